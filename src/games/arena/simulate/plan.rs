//! What is to be simulated.

use crate::games::arena::book::{Book, Bot};
use crate::games::arena::rules::Run;
use crate::kernel::Services;

pub(crate) struct Simulation<'a> {
    pub book: &'a Book,
    /// Prepared, but not begun.
    pub opening: Run,
    pub bot: &'a Bot,
    pub runs: u64,
    pub seed: u64,
    pub services: &'a Services,
}
