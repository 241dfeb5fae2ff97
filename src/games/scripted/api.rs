//! The functions that a game's hooks get beside the sandbox's library: `say`, `refuse` and `grid`.

use std::cell::RefCell;
use std::sync::LazyLock;

use rhai::{Array, Dynamic, EvalAltResult, ImmutableString, Map, Module};

use crate::base::wording::shorten;
use crate::sandbox::{Api, as_text, for_the_caller};

/// The lines that one hook may say, and the characters of each that are kept.
const MOST_SAYINGS: usize = 50;
const LONGEST_SAYING: usize = 300;

/// The key of the map that `grid` makes.
pub(super) const GRID: &str = "grid";

type Outcome<T> = Result<T, Box<EvalAltResult>>;

/// What the running hook has said, and why it refused, if it did.
#[derive(Default)]
pub(super) struct Spoken {
    pub said: Vec<String>,
    pub refusal: Option<String>,
}

thread_local! {
    static SPOKEN: RefCell<Spoken> = RefCell::default();
}

/// What was spoken since this was last called.
pub(super) fn take_spoken() -> Spoken {
    SPOKEN.take()
}

pub(super) static API: LazyLock<Api> = LazyLock::new(|| {
    let mut module = Module::new();
    module.set_native_fn("say", |value: Dynamic| -> Outcome<()> {
        let text = as_text(&value)?;
        SPOKEN.with_borrow_mut(|spoken| {
            if spoken.said.len() == MOST_SAYINGS {
                return Err(format!("one move may say at most {MOST_SAYINGS} lines").into());
            }
            for_the_caller(|| spoken.said.push(shorten(&text, LONGEST_SAYING)));
            Ok(())
        })
    });
    module.set_native_fn("refuse", |why: ImmutableString| -> Outcome<()> {
        let kept = || SPOKEN.with_borrow_mut(|it| it.refusal = Some(shorten(&why, LONGEST_SAYING)));
        for_the_caller(kept);
        Err("only a command's `run`, or `start`, can refuse".into())
    });
    module.set_native_fn(GRID, |rows: Array| -> Outcome<Map> {
        Ok(Map::from([(GRID.into(), rows.into())]))
    });
    Api::new(module)
});
