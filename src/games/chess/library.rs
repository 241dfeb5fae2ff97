//! What outlasts any one game of chess.

use std::sync::Arc;

use super::opening::Openings;
use super::opponent::Outside;
use super::puzzle::Training;

#[derive(Clone, Default)]
pub(crate) struct Library {
    pub(super) outside: Outside,
    pub(super) openings: Openings,
    pub(super) training: Arc<Training>,
}
