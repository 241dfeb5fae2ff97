//! Whole PGN files: telling one from other files, checking all its games, and importing one of them.

use std::io::Read;

use encoding_rs_io::DecodeReaderBytes;

use super::lexer::tag;
use super::reader::Reader;
use super::record::{Keep, Record};
use super::tags::decode_lines;
use super::window::Window;
use super::{PgnError, Tags};
use crate::base::diagnostic::{Diagnostic, Result};

use crate::content::text::{refuse_binary, unicode};
use crate::games::chess::notation::{Word, word};
use crate::games::chess::rules::Match;
use crate::kernel::{Content, Fit, Report, Services};

/// The most errors, and the most warnings, that a check keeps, so that its memory has a bound.
const MOST_LISTED: usize = 100_000;

pub(crate) fn recognise(content: &Content) -> Fit {
    if content.extension() == "pgn" {
        return Fit::Certain;
    }
    let head = head(content);
    let mut lines = head.split(|byte| matches!(byte, b'\n' | b'\r')).map(<[u8]>::trim_ascii);
    let first =
        lines.find(|line| !matches!(line.first(), None | Some(b'%' | b';'))).unwrap_or_default();
    let words = first.split(u8::is_ascii_whitespace).filter(|text| !text.is_empty()).map(word);
    let words: Option<Vec<Word>> = words.take(6).collect();
    let is_move = |word: &&Word| matches!(word, Word::Move(_));
    let has_moves = words.is_some_and(|words| words.iter().filter(is_move).count() > 1);
    if tag(first).is_some() || (first.starts_with(b"1.") && has_moves) {
        Fit::Certain
    } else {
        Fit::No
    }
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
    fn open(content: &'a Content, services: &'a Services) -> Result<Self> {
        let (file, size) = content.origin.open()?;
        refuse_binary(&head(content)).map_err(|fault| content.place(fault.into()))?;

        let progress = services.progress(&content.name, size);
        let window = Window::new(unicode(file), services.interrupt.clone(), progress);
        Ok(Self { reader: Reader::new(window), content, services, count: 0 })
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
    let mut games = Games::open(content, services)?;
    let (mut plies, mut unlisted, mut foreign) = (0, 0, Vec::new());
    while let Some(record) = games.next(Keep::Counts)? {
        plies += if record.fault.is_none() { record.plies } else { 0 };
        foreign.extend(record.foreign.filter(|_| foreign.len() < 100));
        for (fault, list) in
            [(record.fault, &mut report.errors), (record.warning, &mut report.warnings)]
        {
            match fault {
                Some(fault) if list.len() < MOST_LISTED => list.push(games.blame(fault)),
                Some(_) => unlisted += 1,
                None => {}
            }
        }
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
    if unlisted > 0 {
        report.warn(PgnError::Unlisted(unlisted));
    }
    report.counts = vec![("games", games.count), ("plies", plies)];
    Ok(())
}

/// One game of a file, ready to be played on.
pub(crate) struct Imported {
    pub game: Match,
    pub tags: Tags,
    /// Whether the file has another game after it.
    pub has_next: bool,
}

/// Reads as far as the game of this number. Faults of the games before it do not matter.
pub(crate) fn import(
    content: &Content,
    wanted: usize,
    services: &Services,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Imported> {
    let mut games = Games::open(content, services)?;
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

    let mut game = Match::new(record.start, record.is_chess960);
    for mv in record.moves {
        game.push(mv);
    }
    let outranked = if game.record(record.verdict) { None } else { game.outcome() };
    let outranked = outranked.map(|outcome| {
        Diagnostic::from(PgnError::OutrankedResult { given: record.verdict, outcome })
            .at_line(record.line)
    });
    let (tags, guess) = Tags::decode(&record.tags, content.decoding);
    let guess =
        guess.map(|guess| guess.at_line(record.foreign.map_or(record.line, |(line, _)| line)));
    let noted: Vec<_> =
        [guess, record.warning, outranked].into_iter().flatten().map(place).collect();
    let has_next = games.next(Keep::Counts)?.is_some();
    warnings.extend(noted);
    Ok(Imported { game, tags, has_next })
}
