//! One game of a PGN file, replayed tag by tag and word by word as it is read.

mod movetext;

use super::PgnError;
use super::limits::MOST_TAGS;
use super::tags::RawTag;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::games::chess::notation::{self, fen};
use crate::games::chess::rules::{Position, Verdict};
use crate::games::chess::tree::Token;

/// The names that sites and programs give to standard chess and to Chess960, as letters and digits
/// alone and without the word "chess".
const STANDARD: [&str; 6] = ["", "standard", "normal", "classical", "orthodox", "fromposition"];
const CHESS960: [&str; 7] =
    ["960", "fischerandom", "fischerrandom", "fischer", "frc", "wildfr", "freestyle"];

/// How much of a game to remember.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Keep {
    /// Enough to count it, in constant memory.
    Counts,
    /// Enough to list it.
    Tags,
    Everything,
}

/// The most warnings that one game is given.
const MOST_WARNINGS: usize = 5;

/// Where one line of play has got to.
struct Line {
    position: Position,
    /// The position before its last move, from which a variation would start.
    previous: Option<Position>,
}

/// One game of a file, as far as it could be replayed.
pub(super) struct Record {
    keep: Keep,
    /// Where it starts.
    pub line: usize,
    pub tags: Vec<RawTag>,
    has_tags: bool,
    /// The line and the value of its first tag that is not UTF-8.
    pub foreign: Option<(usize, Vec<u8>)>,
    pub start: Position,
    pub is_chess960: bool,
    /// Its comments are empty until they are decoded, and their bytes are in `comments`.
    pub tokens: Vec<Token>,
    pub comments: Vec<Vec<u8>>,
    comment_bytes: usize,
    /// Of the main line, and of all lines.
    pub plies: usize,
    all_plies: usize,
    pub verdict: Verdict,
    current: Line,
    /// The lines that the open variations have left, outermost first.
    suspended: Vec<Line>,
    /// How many brackets must close before words are read again, after a variation has gone wrong.
    skipping: usize,
    /// Whether the last word was a move number.
    awaits_move: bool,
    /// The first thing wrong with it. Nothing after that is replayed.
    pub fault: Option<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
}

/// What a token leaves the reader to do.
pub(super) enum Step {
    Onward,
    /// Give the record the line of what it has just noted.
    Noted,
    /// The game has ended.
    Last,
}

impl Record {
    pub fn new(keep: Keep) -> Self {
        Self {
            keep,
            line: 1,
            tags: Vec::new(),
            has_tags: false,
            foreign: None,
            start: Position::standard(),
            is_chess960: false,
            tokens: Vec::new(),
            comments: Vec::new(),
            comment_bytes: 0,
            plies: 0,
            all_plies: 0,
            verdict: Verdict::Open,
            current: Line { position: Position::standard(), previous: None },
            suspended: Vec::new(),
            skipping: 0,
            awaits_move: false,
            fault: None,
            warnings: Vec::new(),
        }
    }

    pub fn fail(&mut self, fault: impl FnOnce() -> Diagnostic) -> Step {
        if self.fault.is_some() {
            return Step::Onward;
        }
        self.fault = Some(fault());
        Step::Noted
    }

    fn warn(&mut self, warning: impl Into<Diagnostic>) -> Step {
        if self.warnings.len() < MOST_WARNINGS {
            self.warnings.push(warning.into());
        }
        Step::Noted
    }

    /// Gives this line to whatever has none yet.
    pub fn place(&mut self, line: usize) {
        self.fault = self.fault.take().map(|fault| fault.at_line(line));
        self.warnings = self.warnings.drain(..).map(|warning| warning.at_line(line)).collect();
        if let Some((unplaced @ 0, _)) = &mut self.foreign {
            *unplaced = line;
        }
    }

    pub fn read_tag(&mut self, name: &[u8], value: &[u8]) -> Step {
        self.has_tags = true;
        let mut step = Step::Onward;
        if !value.is_ascii() && self.foreign.is_none() && std::str::from_utf8(value).is_err() {
            (self.foreign, step) = (Some((0, value.into())), Step::Noted);
        }
        if self.keep != Keep::Counts {
            if self.tags.len() == MOST_TAGS {
                return self.fail(|| PgnError::TooManyTags.into());
            }
            self.tags.push(RawTag { name: lossy(name), value: value.into() });
        }
        let understood = if name.eq_ignore_ascii_case(b"Result") {
            let verdict = notation::verdict(value.trim_ascii());
            self.verdict = verdict.unwrap_or(Verdict::Open);
            let is_blank = matches!(value.trim_ascii(), b"" | b"?");
            return if verdict.is_some() || is_blank {
                step
            } else {
                self.warn(PgnError::NoResult(lossy(value)))
            };
        } else if name.eq_ignore_ascii_case(b"FEN") && !value.trim_ascii().is_empty() {
            self.set_up(&lossy(value))
        } else if name.eq_ignore_ascii_case(b"Variant") {
            self.choose_variant(&lossy(value))
        } else {
            return step;
        };
        if let Err(fault) = understood {
            self.fault.get_or_insert(fault);
        }
        Step::Noted
    }

    fn set_up(&mut self, text: &str) -> Result<()> {
        let (position, dropped) = fen::read_leniently(text)?;
        if !dropped.rights.is_empty() {
            self.warn(PgnError::DroppedRights(dropped.rights));
        }
        if let Some(square) = dropped.en_passant {
            self.warn(PgnError::DroppedEnPassant(square));
        }
        (self.start, self.current.position) = (position.clone(), position);
        Ok(())
    }

    fn choose_variant(&mut self, name: &str) -> Result<()> {
        let plain = name.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "");
        let plain = plain.replace("chess", "");
        self.is_chess960 = CHESS960.contains(&&*plain);
        if self.is_chess960 || STANDARD.contains(&&*plain) {
            return Ok(());
        }
        // Its FEN may have been refused already, but this is the true cause.
        self.fault = None;
        Err(PgnError::Variant(name.into()).into())
    }

    /// Holds the result against the board, once all is read.
    pub fn finish(&mut self) {
        let is_decided =
            self.verdict != Verdict::Open && self.fault.is_none() && !self.is_in_variation();
        if let Some(outcome) = is_decided.then(|| self.current.position.dead_end()).flatten()
            && outcome.verdict() != self.verdict
        {
            self.warn(PgnError::OutrankedResult { given: self.verdict, outcome });
        }
        self.place(self.line);
    }

    /// Whether there is nothing to it but a stray result or variation.
    pub fn is_stray(&self) -> bool {
        !self.has_tags && self.plies == 0 && self.fault.is_none()
    }
}

pub(super) fn lossy(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}
