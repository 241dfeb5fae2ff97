//! One `go`, carried out on a thread of its own so that `stop` and `isready` are still heard.

use std::fmt::Write as _;
use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::request::{Budget, Go};
use crate::base::interrupt::Interrupt;
use crate::games::chess::engine::{Analysis, Engine, Position, Score, Watcher};
use crate::games::chess::notation::Uci;

/// Sends whole lines to the other program. Two threads use it.
pub(super) type Say = fn(&str);

pub(super) struct Thinker {
    thread: JoinHandle<Engine>,
    stop: Interrupt,
    /// When the engine's own clock began to run, which is not until `ponderhit` if it is pondering.
    clock_began: Arc<OnceLock<Instant>>,
    ends_by_itself: bool,
}

struct Task {
    go: Go,
    position: Position,
    is_chess960: bool,
    say: Say,
    stop: Interrupt,
    began: Instant,
    clock_began: Arc<OnceLock<Instant>>,
}

impl Thinker {
    pub fn start(
        mut engine: Engine,
        position: Position,
        go: Go,
        is_chess960: bool,
        say: Say,
    ) -> Self {
        let (began, stop) = (Instant::now(), Interrupt::default());
        let clock_began = Arc::new(if go.ponder { OnceLock::new() } else { began.into() });
        let ends_by_itself = go.ends_by_itself();
        let mut task = Task {
            go,
            position,
            is_chess960,
            say,
            stop: stop.clone(),
            began,
            clock_began: Arc::clone(&clock_began),
        };
        let thread = thread::spawn(move || {
            task.run(&mut engine);
            engine
        });
        Self { thread, stop, clock_began, ends_by_itself }
    }

    pub fn start_clock(&self) {
        self.clock_began.get_or_init(Instant::now);
        self.thread.thread().unpark();
    }

    pub fn stop(&self) {
        self.stop.raise();
        self.thread.thread().unpark();
    }

    /// Waits for the answer to be given, stopping a search that has no end, and hands the engine back.
    pub fn finish(self) -> Option<Engine> {
        if !self.ends_by_itself {
            self.stop();
        }
        self.thread.join().ok()
    }
}

impl Task {
    fn run(&mut self, engine: &mut Engine) {
        // On the clock there is no time to spare for proving that there is no short mate.
        let think = if self.go.time.is_some() { Engine::search } else { Engine::solve };
        let found = think(engine, &self.position.clone(), &self.go.limits.clone(), self);
        while (self.go.infinite || self.clock_began.get().is_none()) && !self.stop.is_raised() {
            thread::park();
        }
        let Some(found) = found else {
            let score = if self.position.board().checkers().is_empty() { "cp 0" } else { "mate 0" };
            return (self.say)(&format!("info depth 0 score {score}\nbestmove 0000"));
        };
        let line = self.line(&found);
        let ponder = line.get(1).map(|reply| format!(" ponder {reply}")).unwrap_or_default();
        (self.say)(&format!("{}\nbestmove {}{ponder}", self.info(&found), line[0]));
    }

    fn line(&self, found: &Analysis) -> Vec<Uci> {
        let mut board = self.position.board().clone();
        let name = |mv| {
            let name = Uci::of(&board, Some(mv), self.is_chess960);
            board.play_unchecked(mv);
            name
        };
        found.line().map(name).collect()
    }

    fn info(&self, found: &Analysis) -> String {
        let lines = (1..).zip(found.ranking()).map(|(rank, line)| self.info_on(line, rank));
        lines.collect::<Vec<_>>().join("\n")
    }

    fn info_on(&self, found: &Analysis, rank: usize) -> String {
        let rank =
            if self.go.limits.lines > 1 { format!(" multipv {rank}") } else { String::new() };
        let Analysis { depth, nodes, .. } = *found;
        let score = match found.score {
            Score::Centipawns(lead) => format!("cp {lead}"),
            Score::Mate(moves) => format!("mate {moves}"),
        };
        let taken = self.began.elapsed();
        let (time, speed) =
            (taken.as_millis(), u128::from(nodes) * 1_000_000 / taken.as_micros().max(1));
        let mut info = format!(
            "info depth {depth}{rank} score {score} nodes {nodes} nps {speed} time {time} pv"
        );
        for name in self.line(found) {
            let _ = write!(info, " {name}");
        }
        info
    }

    fn has_used(&self, part: fn(Budget) -> Duration) -> bool {
        let running = self.go.time.zip(self.clock_began.get());
        running.is_some_and(|(budget, began)| began.elapsed() >= part(budget))
    }
}

impl Watcher for Task {
    fn wants_stop(&mut self) -> bool {
        self.stop.is_raised() || self.has_used(|budget| budget.most)
    }

    fn wants_deeper(&mut self, found: &Analysis) -> bool {
        (self.say)(&self.info(found));
        let has_mate =
            matches!(found.score, Score::Mate(moves @ 1..) if self.go.mate >= Some(moves as u64));
        !has_mate && !self.has_used(|budget| budget.enough)
    }
}
