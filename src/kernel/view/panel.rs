//! Labelled rows that show how things stand at a glance: meters, and places along a track.

use super::text::{Role, Text};

#[derive(Debug, Clone)]
pub(crate) struct PanelRow {
    pub label: Text,
    pub gauge: Gauge,
    /// Short remarks.
    pub notes: Vec<Text>,
}

#[derive(Debug, Clone)]
pub(crate) enum Gauge {
    None,
    /// The first matters most.
    Meters(Vec<Meter>),
    Track(Track),
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Meter {
    /// Empty for one that the row's label names.
    pub name: &'static str,
    pub value: i64,
    pub most: i64,
    pub role: Role,
}

/// A row of cells and the edges round them: an edge, a cell, an edge, and so on to a last edge.
#[derive(Debug, Clone)]
pub(crate) struct Track {
    pub places: Vec<Glyph>,
    /// How it came to look so: pictures to flash first, where a renderer can.
    pub frames: Vec<Vec<Glyph>>,
}

/// One character. A wide one covers the next place too.
#[derive(Debug, Clone)]
pub(crate) struct Glyph {
    pub role: Role,
    pub text: compact_str::CompactString,
    /// What stands for it where only ASCII can be drawn.
    pub ascii: char,
}
