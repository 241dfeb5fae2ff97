//! Rows of text in columns.

use super::text::Text;

#[derive(Debug, Clone)]
pub(crate) struct Table {
    pub columns: Vec<Column>,
    pub rows: Vec<Vec<Text>>,
    /// Whether it tells more about the paragraph before it.
    pub is_detail: bool,
}

impl Table {
    pub fn new(
        columns: impl Into<Vec<Column>>,
        rows: impl IntoIterator<Item: Into<Vec<Text>>>,
    ) -> Self {
        let rows = rows.into_iter().map(Into::into).collect();
        Self { columns: columns.into(), rows, is_detail: false }
    }
}

/// How a column would like to be set. Sizes are in characters, and a renderer may ignore them.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Column {
    pub align: Align,
    /// The space before it, unless it is the first.
    pub gap: usize,
    pub least: usize,
    /// A wider cell pushes on the rest of its own row, and not the whole column.
    pub most: usize,
    pub narrow: Narrow,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Right,
}

/// What becomes of a column on a narrow screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Narrow {
    Stays,
    GoesUnderneath,
    IsLeftOut,
}

impl Column {
    pub const LEFT: Self =
        Self { align: Align::Left, gap: 2, least: 0, most: usize::MAX, narrow: Narrow::Stays };
    pub const RIGHT: Self = Self { align: Align::Right, ..Self::LEFT };
    /// For sentences, in the last column.
    pub const PROSE: Self = Self { narrow: Narrow::GoesUnderneath, ..Self::LEFT };

    pub const fn gap(self, gap: usize) -> Self {
        Self { gap, ..self }
    }

    pub const fn least(self, least: usize) -> Self {
        Self { least, ..self }
    }

    pub const fn most(self, most: usize) -> Self {
        Self { most, ..self }
    }
}
