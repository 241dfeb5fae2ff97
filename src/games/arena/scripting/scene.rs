//! What a running hook can see and has asked for. Rhai's functions find it on their thread, so the
//! handles that scripts hold are mere numbers, and can keep nothing alive.

use std::cell::RefCell;

use crate::games::arena::book::Hook;
use crate::games::arena::rules::{Active, Character, Who};

/// Something that a hook asks to have done to a character once it has returned.
#[derive(Debug)]
pub(crate) enum Change {
    Damage(i64),
    Heal(i64),
    Mana(i64),
    Apply {
        effect: String,
        params: Vec<(String, i64)>,
        line: Option<usize>,
    },
    /// By the key of an effect's name or of a tag.
    Dispel(String),
    Push(i64),
    Say(String),
}

pub(crate) struct Scene {
    pub hook: Hook,
    pub characters: Vec<Character>,
    pub bearer: Who,
    /// A copy of the instance whose hook this is.
    pub active: Active,
    pub ended: bool,
    pub changes: Vec<(Who, Change)>,
}

thread_local! {
    static SCENE: RefCell<Option<Scene>> = const { RefCell::new(None) };
}

impl Scene {
    /// Lends the scene to Rhai's functions while `work` runs.
    pub(super) fn during<T>(self, work: impl FnOnce() -> T) -> (Self, T) {
        SCENE.set(Some(self));
        let result = work();
        (SCENE.take().expect("nothing else takes the scene, and hooks do not nest"), result)
    }

    /// The scene of the hook that is running, if one is.
    pub(super) fn with<T>(work: impl FnOnce(&mut Self) -> T) -> Option<T> {
        SCENE.with_borrow_mut(|scene| scene.as_mut().map(work))
    }
}
