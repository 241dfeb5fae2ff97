//! Finds where each game of a file starts and ends, and replays its main line.

use std::io::{self, Read};

use cozy_chess::Move;

use super::PgnError;
use super::lexer::{Lexer, Token};
use super::tags::{MOST_TAGS, RawTag};
use super::window::Window;
use crate::diagnostic::{Diagnostic, Result};
use crate::games::chess::notation::{self, Number, Word, fen};
use crate::games::chess::rules::{LONGEST_GAME, Position, Verdict};
use crate::wording::shorten;

/// The names that sites and programs give to standard chess and to Chess960, as letters and digits alone.
const STANDARD: [&str; 7] =
    ["", "standard", "chess", "normal", "classical", "orthodox", "fromposition"];
const CHESS960: [&str; 9] = [
    "chess960",
    "960",
    "fischerandom",
    "fischerrandom",
    "fischerrandomchess",
    "fischer",
    "frc",
    "wildfr",
    "freestyle",
];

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

/// How far into a game the reader is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Before,
    Tags,
    Moves,
}

pub(super) struct Reader<R> {
    lexer: Lexer<R>,
    /// The name of the game's first tag. Meeting it again starts another game, even with no moves between.
    first_tag: Vec<u8>,
}

impl<R: Read> Reader<R> {
    pub fn new(window: Window<R>) -> Self {
        Self { lexer: Lexer::new(window), first_tag: Vec::new() }
    }

    /// The next game, which ends at its result, or failing that where another one starts.
    pub fn next(&mut self, keep: Keep) -> io::Result<Option<Record>> {
        let mut record = Record::new(keep);
        let mut part = Part::Before;
        // How deep in variations the reader is, and the line on which the outermost opened.
        let (mut depth, mut opened) = (0_usize, 0);
        self.first_tag.clear();
        loop {
            let first_tag = &self.first_tag;
            let is_next_game = |name: &[u8]| match part {
                Part::Tags => !name.is_empty() && name == first_tag,
                _ => part == Part::Moves,
            };
            let (reached, step) = match self.lexer.next(is_next_game)? {
                Token::Word(_) | Token::BadTag(_) if depth > 0 => continue,
                Token::Word(text) => (Part::Moves, record.read_word(text)),
                Token::Tag { name, value } => {
                    if part == Part::Before {
                        self.first_tag.extend_from_slice(name);
                    }
                    (Part::Tags, record.read_tag(name, value))
                }
                Token::BadTag(text) => {
                    let reached = if part == Part::Moves { part } else { Part::Tags };
                    (reached, record.fail(|| PgnError::BadTag(lossy(text)).into()))
                }
                Token::Open => {
                    if depth == 0 {
                        opened = self.lexer.line();
                    }
                    depth += 1;
                    (Part::Moves, Step::Onward)
                }
                Token::Close if depth == 0 => (Part::Moves, record.read_word(b")")),
                Token::Close => {
                    depth -= 1;
                    continue;
                }
                Token::OpenComment(line) => {
                    record.fail(|| Diagnostic::from(PgnError::OpenComment).at_line(line));
                    (Part::Moves, Step::Last)
                }
                Token::Gap => {
                    if depth == 0 && record.plies > 0 && self.is_at_first_move() {
                        break;
                    }
                    continue;
                }
                Token::End if part == Part::Before => return Ok(None),
                Token::End => break,
            };
            if std::mem::replace(&mut part, reached) == Part::Before {
                record.line = self.lexer.line();
            }
            match step {
                Step::Onward => {}
                Step::Noted => record.place(self.lexer.line()),
                Step::Last => break,
            }
        }
        if depth > 0 {
            record.fail(|| Diagnostic::from(PgnError::OpenVariation).at_line(opened));
        }
        Ok(Some(record))
    }

    /// Whether White's first move comes next, which after an empty line starts a game that has no tags.
    fn is_at_first_move(&self) -> bool {
        let ahead = self.lexer.ahead();
        let rest = ahead[..ahead.len().min(64)].trim_ascii_start().strip_prefix(b"1.");
        rest.and_then(|rest| rest.trim_ascii_start().first()).is_some_and(u8::is_ascii_alphabetic)
    }
}

/// What a token leaves the reader to do.
enum Step {
    Onward,
    /// Give the record the line of what it has just noted.
    Noted,
    /// The game has ended.
    Last,
}

impl Record {
    fn new(keep: Keep) -> Self {
        Self {
            keep,
            line: 1,
            tags: Vec::new(),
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

    fn fail(&mut self, fault: impl FnOnce() -> Diagnostic) -> Step {
        if self.fault.is_some() {
            return Step::Onward;
        }
        self.fault = Some(fault());
        Step::Noted
    }

    /// Gives this line to whatever has none yet.
    fn place(&mut self, line: usize) {
        for note in [&mut self.fault, &mut self.warning] {
            *note = note.take().map(|note| note.at_line(line));
        }
        if let Some((unplaced @ 0, _)) = &mut self.foreign {
            *unplaced = line;
        }
    }

    fn read_tag(&mut self, name: &[u8], value: &[u8]) -> Step {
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
        self.is_chess960 = CHESS960.contains(&&*plain);
        if self.is_chess960 || STANDARD.contains(&&*plain) {
            return Ok(());
        }
        // Its FEN may have been refused already, but this is the true cause.
        self.fault = None;
        Err(PgnError::Variant(name.into()).into())
    }

    #[inline]
    fn read_word(&mut self, text: &[u8]) -> Step {
        let mv = match notation::word(text) {
            Some(Word::Aside) => return Step::Onward,
            Some(Word::Result(Verdict::Open)) => return Step::Last,
            Some(Word::Result(verdict)) => {
                self.verdict = verdict;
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

    #[cold]
    fn refuse(&mut self, text: &[u8], fault: Diagnostic) -> Step {
        let number = Number(self.position.number(), self.position.turn());
        let text = lossy(text);
        let numbered = text.split_once('.').filter(|(digits, _)| digits.parse::<u32>().is_ok());
        let name = numbered.map_or(&*text, |(_, name)| name.trim_start_matches('.'));
        self.fail(|| fault.during(format_args!("{number} {}", shorten(name, 20))))
    }
}

fn lossy(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}
