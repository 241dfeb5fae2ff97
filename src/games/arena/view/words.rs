//! What the arena's screens call things.

use crate::games::arena::rules::{Fight, Who};

/// An effect with more turns left than this is shown as simply being there.
pub(super) const LONG: i64 = 99;

/// A name as it opens a line: `Bone golem` for `bone_golem`.
pub(super) fn title(name: &str) -> String {
    let mut letters = name.chars().map(|letter| if letter == '_' { ' ' } else { letter });
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// What screens call a character. Enemies of one kind are numbered.
pub(super) fn label(fight: &Fight, who: Who) -> String {
    if who == Who::PLAYER {
        return "You".into();
    }
    let name = &fight[who].name;
    let kin: Vec<Who> = fight.enemies().filter(|&other| fight[other].name == *name).collect();
    match kin.iter().position(|&other| other == who) {
        Some(index) if kin.len() > 1 => format!("{} {}", title(name.as_str()), index + 1),
        _ => title(name.as_str()),
    }
}
