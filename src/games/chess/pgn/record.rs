//! One game of a PGN file, replayed tag by tag and word by word as it is read.

use cozy_chess::Move;

use super::PgnError;
use super::tags::{MOST_TAGS, RawTag};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::wording::shorten;
use crate::games::chess::notation::{self, Number, Word, fen};
use crate::games::chess::rules::{LONGEST_GAME, Position, Verdict};

/// The names that sites and programs give to standard chess and to Chess960, as letters and digits alone.
const STANDARD: [&str; 7] =
    ["", "standard", "chess", "normal", "classical", "orthodox", "fromposition"];
const CHESS960: [&str; 8] =
    ["chess960", "960", "fischerandom", "fischerrandom", "fischer", "frc", "wildfr", "freestyle"];

/// How much of a game to remember.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Keep {
    /// Enough to count it, in constant memory.
    Counts,
    Everything,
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
    pub moves: Vec<Option<Move>>,
    pub plies: usize,
    pub verdict: Verdict,
    position: Position,
    /// The first thing wrong with it. Nothing after that is replayed.
    pub fault: Option<Diagnostic>,
    pub warning: Option<Diagnostic>,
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
            moves: Vec::new(),
            plies: 0,
            verdict: Verdict::Open,
            position: Position::standard(),
            fault: None,
            warning: None,
        }
    }

    pub fn fail(&mut self, fault: impl FnOnce() -> Diagnostic) -> Step {
        if self.fault.is_some() {
            return Step::Onward;
        }
        self.fault = Some(fault());
        Step::Noted
    }

    /// Gives this line to whatever has none yet.
    pub fn place(&mut self, line: usize) {
        for note in [&mut self.fault, &mut self.warning] {
            *note = note.take().map(|note| note.at_line(line));
        }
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
        if self.keep == Keep::Everything {
            if self.tags.len() == MOST_TAGS {
                return self.fail(|| PgnError::TooManyTags.into());
            }
            self.tags.push(RawTag { name: lossy(name), value: value.into() });
        }
        let understood = if name.eq_ignore_ascii_case(b"Result") {
            self.verdict = notation::verdict(value.trim_ascii()).unwrap_or(Verdict::Open);
            return step;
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
        let (position, dropped) = fen::read_dropping_rights(text)?;
        self.warning = (!dropped.is_empty()).then(|| PgnError::DroppedRights(dropped).into());
        (self.start, self.position) = (position.clone(), position);
        Ok(())
    }

    fn choose_variant(&mut self, name: &str) -> Result<()> {
        let plain = name.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "");
        self.is_chess960 = CHESS960.contains(&plain.trim_end_matches("chess"));
        if self.is_chess960 || STANDARD.contains(&&*plain) {
            return Ok(());
        }
        // Its FEN may have been refused already, but this is the true cause.
        self.fault = None;
        Err(PgnError::Variant(name.into()).into())
    }

    #[inline]
    pub fn read_word(&mut self, text: &[u8]) -> Step {
        if self.warning.is_none() && self.is_misnumbered(text) {
            self.warning = Some(PgnError::Misnumbered.into());
        }
        let mv = match notation::word(text) {
            Some(Word::Aside) => return Step::Onward,
            Some(Word::Result(Verdict::Open)) => return Step::Last,
            Some(Word::Result(verdict)) => {
                let tag = std::mem::replace(&mut self.verdict, verdict);
                if ![verdict, Verdict::Open].contains(&tag) {
                    self.warning
                        .get_or_insert_with(|| PgnError::TwoResults { tag, moves: verdict }.into());
                }
                return Step::Last;
            }
            _ if self.fault.is_some() => return Step::Onward,
            None => return self.fail(|| PgnError::Junk(lossy(text)).into()),
            Some(Word::Null) if self.position.is_check() => {
                return self.refuse(text, PgnError::PassInCheck.into());
            }
            Some(Word::Null) => None,
            Some(Word::Move(written)) => match notation::resolve(self.position.board(), written) {
                Ok(mv) => Some(mv),
                Err(refusal) => return self.refuse(text, refusal.into()),
            },
        };
        if self.keep == Keep::Everything {
            if self.plies == LONGEST_GAME {
                return self.fail(|| PgnError::TooLong.into());
            }
            self.moves.push(mv);
        }
        self.position.play(mv);
        self.plies += 1;
        Step::Onward
    }

    /// Whether a word's number shows two games run together, or one cut in two by an early result.
    /// Other slips of numbering are common and harmless.
    fn is_misnumbered(&self, word: &[u8]) -> bool {
        match word {
            [b'1', b'.', ..] => self.plies > 1 && self.fault.is_none(),
            [b'1'..=b'9', ..] => !self.has_tags && self.plies == 0 && word.contains(&b'.'),
            _ => false,
        }
    }

    /// Whether there is nothing to it but a stray result or variation.
    pub fn is_stray(&self) -> bool {
        !self.has_tags && self.plies == 0 && self.fault.is_none()
    }

    #[cold]
    fn refuse(&mut self, text: &[u8], fault: Diagnostic) -> Step {
        let number = Number(self.position.number(), self.position.turn());
        let text = lossy(text);
        let numbered = text.split_once('.').filter(|(digits, _)| digits.parse::<u32>().is_ok());
        let name = numbered.map_or(&*text, |(_, name)| name.trim_start_matches('.'));
        self.fail(|| fault.during(format_args!("{number} {}", shorten(name, 20))))
    }
}

pub(super) fn lossy(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}
