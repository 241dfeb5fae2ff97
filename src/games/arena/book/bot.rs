//! A script that plays.

use std::sync::Arc;

use super::shelf::Entry;
use crate::games::arena::error::Noun;
use crate::games::arena::name::Name;
use crate::sandbox::{Function, Reach, Script};

/// A script that plays: it is given the arena's state and returns a command.
pub(crate) struct Bot {
    pub name: Name,
    pub function: Function,
    /// The parts of the state that it looks at.
    pub reach: Reach,
    pub script: Arc<Script>,
}

impl Entry for Bot {
    const NOUN: Noun = Noun::Bot;

    fn name(&self) -> &Name {
        &self.name
    }
}
