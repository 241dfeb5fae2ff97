//! What a command shows, as data. A view says what things are; a renderer decides how they look,
//! so a view knows no width, no colour code and no escaping. Whatever can be picked carries its command.

mod choice;
mod grid;
mod panel;
mod table;
mod text;

use std::time::Duration;

pub(crate) use choice::{Choice, Entry, Several, Share, Verdict};
pub(crate) use grid::{Cell, Graph, Grid, Mark, Pick};
pub(crate) use panel::{Gauge, Glyph, Meter, PanelRow, Track};
pub(crate) use table::{Align, Column, Narrow, Table};
pub(crate) use text::{Color, Role, Text};

#[derive(Debug, Clone, Default)]
pub(crate) struct View {
    blocks: Vec<Block>,
}

#[derive(Debug, Clone)]
pub(crate) enum Block {
    Paragraph(Style, Text),
    /// The end of one group of blocks.
    Gap,
    /// What to type next, after a label that may be empty.
    Hints(Text, Vec<Text>),
    /// Commands, each with its meaning.
    Terms(Vec<(String, Text)>),
    /// A long list of short entries, none wider than this many characters, such as a game's moves.
    List(usize, Vec<Text>),
    Table(Table),
    Choices(Vec<Choice>),
    Several(Several),
    Entry(Entry),
    /// Small things to pick, such as letters. They are for devices with no keyboard.
    Keys(Vec<Choice>),
    /// How a vote was split.
    Shares(Vec<Share>),
    Grid(Grid),
    Graph(Graph),
    Panel(Vec<PanelRow>),
    Figure(Figure),
    /// Source code, whose lines and spaces matter.
    Code(String),
    /// The time until a deadline. A renderer that can will keep it running.
    Countdown {
        left: Duration,
        limit: Duration,
    },
    /// So many of so many have done what the label says, such as `answered`.
    Progress {
        done: usize,
        total: usize,
        label: &'static str,
    },
    /// Who is ahead so far.
    Leaders(Vec<Rank>),
    /// Who came first in the end.
    Podium(Vec<Rank>),
}

/// What a paragraph is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Style {
    Body,
    /// Where the game has got to, such as the question's number.
    Heading,
    /// The news of the moment, such as being right. The role of its first span says if it is good.
    Banner,
    /// Text to read beside the lead, such as a passage or an explanation.
    Aside,
    /// The thing to read first, such as a question.
    Lead,
    /// One of a list, such as a line of a log.
    Item,
    /// More about the paragraph before it.
    Detail,
    /// What to type next. It is of no use to someone who cannot type.
    Hint,
    /// A message from the program itself, outside any game's screen.
    Notice,
    /// Text to copy as it stands, such as a FEN.
    Verbatim,
}

/// One row of a league table.
#[derive(Debug, Clone)]
pub(crate) struct Rank {
    /// Counted from 1. Those who are level share one.
    pub place: usize,
    pub name: String,
    pub score: i64,
    /// What the last round added.
    pub gain: i64,
    pub is_viewer: bool,
}

/// A drawing in characters, with a word that is spelled out letter by letter, and a caption.
#[derive(Debug, Clone)]
pub(crate) struct Figure {
    pub drawing: Vec<String>,
    pub ink: Role,
    pub word: String,
    /// Its first part is short, and the rest may be of any length.
    pub caption: Text,
}

impl View {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    pub fn add(&mut self, block: Block) {
        self.blocks.push(block);
    }

    /// Starts a paragraph.
    pub fn paragraph(&mut self, style: Style) -> &mut Text {
        match self.blocks.push_mut(Block::Paragraph(style, Text::new())) {
            Block::Paragraph(_, text) => text,
            _ => unreachable!("a paragraph has just been added"),
        }
    }

    /// Starts an ordinary paragraph.
    pub fn line(&mut self) -> &mut Text {
        self.paragraph(Style::Body)
    }

    /// Starts a paragraph that says what to type next.
    pub fn hint(&mut self) -> &mut Text {
        self.paragraph(Style::Hint)
    }

    /// The same view for someone who can only watch: nothing to pick, and nothing to type.
    pub fn without_commands(mut self) -> Self {
        self.blocks.retain_mut(|block| {
            match block {
                Block::Paragraph(Style::Hint, _)
                | Block::Hints(..)
                | Block::Keys(_)
                | Block::Entry(_) => {
                    return false;
                }
                Block::Choices(choices) => choices.iter_mut().for_each(|it| it.command = None),
                Block::Several(several) => several.command = None,
                Block::Grid(grid) => grid.rows.iter_mut().flatten().for_each(|it| it.picks.clear()),
                _ => {}
            }
            true
        });
        while self.blocks.pop_if(|last| matches!(last, Block::Gap)).is_some() {}
        self
    }

    /// Ends a group of blocks. Renderers leave at most one gap, and none at the top.
    pub fn gap(&mut self) {
        self.add(Block::Gap);
    }
}
