//! Parlor's engine as other chess programs see it, through the Universal Chess Interface.

mod request;
mod thinker;

use std::io::{self, BufRead};

use cozy_chess::Board;

use self::request::{Go, Request, Settings};
use self::thinker::{Say, Thinker};
use super::read_line;
use crate::games::chess::engine::{Engine, Position};

const DEFAULT_HASH: u64 = 16;
const LARGEST_HASH: u64 = 1024;
const DEFAULT_OVERHEAD: u64 = 30;
const LONGEST_OVERHEAD: u64 = 5000;
const MOST_LINES: u64 = 256;

struct Server {
    say: Say,
    /// `None` after a position that was refused: no move is better than a move for another board.
    position: Option<Position>,
    hash: u64,
    settings: Settings,
    /// The latest search, finished or not, which holds the engine.
    thinker: Option<Thinker>,
    /// Whether the next search may build on what the last one learnt.
    remembers: bool,
}

/// Answers requests until `quit`, or until the input ends and the last search has given its move.
pub(crate) fn serve(mut input: impl BufRead, say: Say) -> io::Result<()> {
    let mut server = Server {
        say,
        position: Some(Position::new(Board::default())),
        hash: DEFAULT_HASH,
        settings: Settings { is_chess960: false, lines: 1, overhead: DEFAULT_OVERHEAD },
        thinker: None,
        remembers: false,
    };
    while let Some(line) = read_line(&mut input)? {
        let words: Vec<&str> = line.split_whitespace().collect();
        let Some(request) = Request::parse(&words) else { continue };
        server.obey(&request);
        if request == Request::Quit {
            break;
        }
    }
    server.thinker.and_then(Thinker::finish);
    Ok(())
}

impl Server {
    fn obey(&mut self, request: &Request) {
        match *request {
            // The search has one thread. `Threads` is text, because a range above 1 would be untrue, and
            // python-chess fails on a value out of range, such as lichess-bot's default.
            Request::Identify => (self.say)(&format!(
                "id name Parlor {}\n\
                 id author the Parlor project\n\
                 option name Hash type spin default {DEFAULT_HASH} min 1 max {LARGEST_HASH}\n\
                 option name Threads type string default 1\n\
                 option name Move Overhead type spin default {DEFAULT_OVERHEAD} min 0 max {LONGEST_OVERHEAD}\n\
                 option name MultiPV type spin default 1 min 1 max {MOST_LINES}\n\
                 option name Ponder type check default false\n\
                 option name UCI_Chess960 type check default false\n\
                 uciok",
                env!("CARGO_PKG_VERSION")
            )),
            Request::IsReady => (self.say)("readyok"),
            Request::NewGame => self.remembers = false,
            Request::Hash(megabytes) => {
                (self.hash, self.remembers) = (megabytes.clamp(1, LARGEST_HASH), false);
            }
            Request::Chess960(is_on) => self.settings.is_chess960 = is_on,
            Request::Threads(..=1) => {}
            Request::Threads(_) => (self.say)("info string Parlor searches on one thread"),
            Request::Lines(lines) => self.settings.lines = lines.clamp(1, MOST_LINES) as usize,
            Request::Overhead(time) => self.settings.overhead = time.min(LONGEST_OVERHEAD),
            Request::Position(words) => {
                let complain =
                    |why: &String| (self.say)(&format!("info string bad position: {why}"));
                self.position =
                    request::position(words, self.settings.is_chess960).inspect_err(complain).ok();
            }
            Request::Go(words) => self.go(words),
            Request::PonderHit => self.thinker.iter().for_each(Thinker::start_clock),
            Request::Stop | Request::Quit => self.thinker.iter().for_each(Thinker::stop),
        }
    }

    fn go(&mut self, words: &[&str]) {
        self.thinker.iter().for_each(Thinker::stop);
        let engine = self.thinker.take().and_then(Thinker::finish).filter(|_| self.remembers);
        let Some(position) = self.position.clone() else { return (self.say)("bestmove 0000") };
        let go = Go::parse(words, position.board(), self.settings);
        let engine = engine.unwrap_or_else(|| Engine::new(self.hash as usize));
        self.thinker =
            Some(Thinker::start(engine, position, go, self.settings.is_chess960, self.say));
        self.remembers = true;
    }
}
