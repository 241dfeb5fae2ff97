//! Puts a game's questions to whichever engine is in use. No answer depends on an earlier question.

use std::ffi::OsString;

use cozy_chess::Move;

use super::Outside;
use super::question::{Effort, Line, Opinion, Question, position};
use crate::base::diagnostic::Result;
use crate::base::interrupt::Interrupt;
use crate::base::progress::Progress;
use crate::base::random::Random;
use crate::games::chess::engine::{Engine, Level, Limits, Score, WATCH_EVERY, Watcher};
use crate::games::chess::opening::Openings;
use crate::games::chess::rules::{Match, RuleError};
use crate::kernel::{Notes, Services};

const GOES_ON: &str = "a position that is no dead end has a legal move";
/// Each level knows the openings for this many more moves than the one below.
const BOOK_MOVES: u32 = 2;

pub(crate) struct Adviser<'a> {
    pub services: &'a Services,
    pub outside: &'a Outside,
    pub openings: &'a Openings,
    pub notes: &'a mut Notes,
}

impl Adviser<'_> {
    /// The move that a level plays.
    pub fn choose(&mut self, game: &Match, level: Level, random: &mut Random) -> Result<Move> {
        game.ensure_playing()?;
        let services = self.services;
        if let Some(program) = &services.engine {
            let question =
                Question { game, effort: &Effort::Usual(level.nodes()), level, lines: 1 };
            return Ok(self.ask_outside(program, &question)?.best.first);
        }
        let mut waiting =
            Waiting(&services.interrupt, services.progress("Thinking", level.nodes()));
        let chosen = own_move(game, level, self.openings, random.draw(), &mut waiting);
        services.interrupt.check()?;
        Ok(chosen.expect(GOES_ON))
    }

    /// The best moves that can be found, wherever one is legal. It draws no random number, so later
    /// play is the same without it.
    pub fn consider(&mut self, game: &Match, effort: Effort, lines: usize) -> Result<Opinion> {
        if let Some(outcome) = game.position().dead_end() {
            return Err(RuleError::Over(outcome).into());
        }
        let services = self.services;
        if let Some(program) = &services.engine {
            return self.ask_outside(
                program,
                &Question { game, effort: &effort, level: Level::STRONGEST, lines },
            );
        }
        let limits = match effort {
            Effort::Usual(nodes) => Limits { lines, ..Limits::nodes(nodes) },
            Effort::Asked(limits) => Limits { lines, ..limits },
        };
        let mut waiting = Waiting(&services.interrupt, services.progress("Thinking", limits.nodes));
        let found = Engine::sized_for(&limits).solve(&position(game), &limits, &mut waiting);
        services.interrupt.check()?;
        let found = found.expect(GOES_ON);
        Ok(Opinion {
            best: Line::from(&found),
            others: found.others.iter().map(Line::from).collect(),
            depth: Some(found.depth.into()),
            nodes: Some(found.nodes),
        })
    }

    fn ask_outside(&mut self, program: &OsString, question: &Question) -> Result<Opinion> {
        let opinion = self.outside.ask(program, question, &self.services.interrupt)?;
        self.notes.unrepeatable = Some("--engine");
        Ok(opinion)
    }
}

/// The move of one of Parlor's own levels: from the openings for as long as it knows them.
pub(super) fn own_move(
    game: &Match,
    level: Level,
    openings: &Openings,
    seed: u64,
    watcher: &mut dyn Watcher,
) -> Option<Move> {
    let knows = game.position().number() <= BOOK_MOVES * u32::from(level.number()) + 1;
    let known = knows.then(|| openings.choose(game.position(), &mut Random::new(seed)));
    known.flatten().or_else(|| level.choose(&position(game), seed, watcher))
}

/// About how many centipawns the side to move is ahead, by Parlor's own quick judgement.
pub(crate) fn lead(game: &Match) -> i32 {
    let limits = Limits::nodes(30_000);
    let found =
        Engine::sized_for(&limits).search(&position(game), &limits, &mut Interrupt::default());
    match found.map(|found| found.score) {
        Some(Score::Centipawns(lead)) => lead,
        Some(Score::Mate(moves)) => moves.signum() * i32::MAX,
        None => 0,
    }
}

/// Someone at a terminal, who can see the search go on and can stop it.
struct Waiting<'a>(&'a Interrupt, Progress);

impl Watcher for Waiting<'_> {
    fn wants_stop(&mut self) -> bool {
        self.1.advance(WATCH_EVERY);
        self.0.is_raised()
    }
}
