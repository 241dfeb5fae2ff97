//! Whole PGN files: telling one from other files, checking or listing its games, and importing one of them.

use std::io::Read;

use encoding_rs_io::DecodeReaderBytes;
use serde::Serialize;

use super::lexer::tag;
use super::reader::Reader;
use super::record::{Keep, Record};
use super::tags::decode_lines;
use super::window::Window;
use super::{PgnError, Tags};
use crate::base::diagnostic::{Diagnostic, Result};

use crate::content::text::{refuse_binary, unicode};
use crate::games::chess::notation::{Letters, Word, word};
use crate::games::chess::rules::{Ending, Match, Verdict};
use crate::games::chess::tree::{Token, Tree};
use crate::kernel::{Content, Fit, Report, Services};

pub(crate) fn recognise(content: &Content) -> Fit {
    if content.extension() == "pgn" {
        return Fit::Certain;
    }
    if starts_with_game(&head(content)) { Fit::Certain } else { Fit::No }
}

/// Whether a game may be added to a file that starts so.
pub(crate) fn is_collection(head: &str) -> bool {
    head.trim().is_empty() || starts_with_game(head.as_bytes())
}

fn starts_with_game(head: &[u8]) -> bool {
    let mut lines = head.split(|byte| matches!(byte, b'\n' | b'\r')).map(<[u8]>::trim_ascii);
    let first =
        lines.find(|line| !matches!(line.first(), None | Some(b'%' | b';'))).unwrap_or_default();
    let words = first.split(u8::is_ascii_whitespace).filter(|text| !text.is_empty()).map(word);
    let words: Option<Vec<Word>> = words.take(6).collect();
    let is_move = |word: &&Word| matches!(word, Word::Move(_));
    let has_moves = words.is_some_and(|words| words.iter().filter(is_move).count() > 1);
    tag(first).is_some() || (first.starts_with(b"1.") && has_moves)
}

fn head(content: &Content) -> Vec<u8> {
    let mut head = Vec::new();
    // Reading from memory cannot fail.
    let _ = unicode(&content.head()[..]).read_to_end(&mut head);
    head
}

/// The games of an open file, numbered from 1.
struct Games<'a> {
    reader: Reader<DecodeReaderBytes<Box<dyn Read>, Vec<u8>>>,
    content: &'a Content,
    services: &'a Services,
    count: usize,
}

impl<'a> Games<'a> {
    fn open(content: &'a Content, letters: Letters, services: &'a Services) -> Result<Self> {
        let (file, size) = content.origin.open()?;
        refuse_binary(&head(content)).map_err(|fault| content.place(fault.into()))?;

        let progress = services.progress(&content.name, size);
        let window = Window::new(unicode(file), services.interrupt.clone(), progress);
        Ok(Self { reader: Reader::new(window, letters), content, services, count: 0 })
    }

    fn next(&mut self, keep: Keep) -> Result<Option<Record>> {
        let origin = &self.content.origin;
        let mut read = || self.reader.next(keep).map_err(|cause| origin.unreadable(cause));
        let mut record = read()?;
        while self.count > 0 && record.as_ref().is_some_and(Record::is_stray) {
            record = read()?;
        }
        self.services.interrupt.check()?;
        self.count += usize::from(record.is_some());
        Ok(record)
    }

    /// Says that a fault is of the game last read.
    fn blame(&self, fault: Diagnostic) -> Diagnostic {
        fault.during(format_args!("game {}", self.count))
    }
}

/// Replays every game. A bad one is reported, and counts as a game but not for its plies.
pub(crate) fn check(content: &Content, services: &Services, report: &mut Report) -> Result<()> {
    report.kind = "pgn";
    let letters = services.letters.as_deref().and_then(Letters::of).unwrap_or_default();
    let mut games = Games::open(content, letters, services)?;
    let (mut plies, mut foreign) = (0, Vec::new());
    while let Some(record) = games.next(Keep::Counts)? {
        plies += if record.fault.is_none() { record.plies } else { 0 };
        foreign.extend(record.foreign.filter(|_| foreign.len() < 100));
        report.errors.extend(record.fault.map(|fault| games.blame(fault)));
        report.warnings.extend(record.warnings.into_iter().map(|warning| games.blame(warning)));
    }
    if let Some(&(line, _)) = foreign.first() {
        let values: Vec<&[u8]> = foreign.iter().map(|(_, value)| &value[..]).collect();
        report
            .warnings
            .extend(decode_lines(&values, content.decoding).1.map(|guess| guess.at_line(line)));
    }
    if games.count == 0 {
        report.warn(PgnError::Empty);
    }
    report.counts = vec![("games", games.count), ("plies", plies)];
    Ok(())
}

/// One game of a file, ready to be played on.
pub(crate) struct Imported {
    pub tree: Tree,
    pub tags: Tags,
    /// Whether the file has another game after it.
    pub has_next: bool,
}

/// Reads as far as the game of this number. Faults of the games before it do not matter.
pub(crate) fn import(
    content: &Content,
    wanted: usize,
    letters: Letters,
    services: &Services,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Imported> {
    let mut games = Games::open(content, letters, services)?;
    let record = loop {
        let is_wanted = games.count + 1 == wanted;
        match games.next(if is_wanted { Keep::Everything } else { Keep::Counts })? {
            Some(record) if is_wanted => break record,
            Some(_) => {}
            None if games.count == 0 => return Err(PgnError::Empty.into()),
            None => return Err(PgnError::NoSuchGame { wanted, games: games.count }.into()),
        }
    };
    let place = |fault| games.blame(fault).in_file(&content.name);
    if let Some(fault) = record.fault {
        return Err(place(fault));
    }

    let values = record.tags.iter().map(|tag| &tag.value).chain(&record.comments);
    let (text, guess) =
        decode_lines(&values.map(Vec::as_slice).collect::<Vec<_>>(), content.decoding);
    let mut values = text.split('\n');
    let tags = Tags::decoded(&record.tags, &mut values);
    let tokens = record.tokens.into_iter().map(|token| match token {
        Token::Comment(_) => Token::Comment(values.next().unwrap_or_default().into()),
        other => other,
    });
    let mut tree = Tree::grow(Match::new(record.start, record.is_chess960), tokens)
        .map_err(|fault| place(Diagnostic::from(PgnError::from(fault)).at_line(record.line)))?;
    // A result that the board outranks has had its warning.
    let _ = tree.end(Ending::Recorded(record.verdict));
    let guess =
        guess.map(|guess| guess.at_line(record.foreign.map_or(record.line, |(line, _)| line)));
    let noted: Vec<_> = guess.into_iter().chain(record.warnings).map(place).collect();
    let has_next = games.next(Keep::Counts)?.is_some();
    warnings.extend(noted);
    Ok(Imported { tree, tags, has_next })
}

/// One game of a file, as a list shows it. What its tags do not say is `None`.
#[derive(Debug, Serialize)]
pub(crate) struct Entry {
    pub game: usize,
    pub white: Option<String>,
    pub black: Option<String>,
    pub event: Option<String>,
    pub date: Option<String>,
    pub result: Verdict,
    /// `None` if its moves cannot be replayed.
    pub plies: Option<usize>,
}

/// Shows each game of a file in turn.
pub(crate) fn list(
    content: &Content,
    letters: Letters,
    services: &Services,
    mut see: impl FnMut(Entry),
) -> Result<()> {
    let mut games = Games::open(content, letters, services)?;
    while let Some(record) = games.next(Keep::Tags)? {
        let values: Vec<&[u8]> = record.tags.iter().map(|tag| &tag.value[..]).collect();
        let tags =
            Tags::decoded(&record.tags, decode_lines(&values, content.decoding).0.split('\n'));
        let [white, black, event, date] =
            ["White", "Black", "Event", "Date"].map(|name| tags.known(name).map(String::from));
        let plies = record.fault.is_none().then_some(record.plies);
        see(Entry { game: games.count, white, black, event, date, result: record.verdict, plies });
    }
    if games.count == 0 { Err(PgnError::Empty.into()) } else { Ok(()) }
}
