//! A board of squares, and a graph of how a game went.

use super::text::Text;

#[derive(Debug, Clone, Default)]
pub(crate) struct Grid {
    /// From the top down, each from left to right.
    pub rows: Vec<Vec<Cell>>,
    pub row_labels: Vec<String>,
    pub column_labels: Vec<String>,
    /// What is said of the player at the top, and of the one at the bottom. Either may be empty.
    pub notes: [Text; 2],
    /// Short lines to stand beside it where there is room, such as the latest moves.
    pub aside: Vec<Text>,
}

/// Which of two players was ahead at each point of a game.
#[derive(Debug, Clone)]
pub(crate) struct Graph {
    /// From -1, when the player at the bottom has won, to 1, when the one at the top has.
    pub leads: Vec<f64>,
    /// The player at the top, and the one at the bottom.
    pub players: [&'static str; 2],
    /// Labels for some of the points, by index and in order. Those that do not fit are left out.
    pub ticks: Vec<(usize, String)>,
}

impl Grid {
    /// Cells of any text, with no labels and no chequered ground.
    pub fn plain(rows: Vec<Vec<Cell>>) -> Self {
        Self { rows, ..Self::default() }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Cell {
    /// Empty for a vacant square.
    pub content: Text,
    pub is_dark: bool,
    pub mark: Mark,
    pub picks: Vec<Pick>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mark {
    None,
    /// The last move touched it.
    Changed,
    /// What stands on it is in danger.
    Threatened,
}

/// A command that starts by picking a cell.
#[derive(Debug, Clone)]
pub(crate) struct Pick {
    /// The row and column of a second cell to pick, as for a piece's move.
    pub then: Option<(usize, usize)>,
    /// What tells it from other commands between the same cells, such as `queen`.
    pub label: &'static str,
    pub command: String,
}
