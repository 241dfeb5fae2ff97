//! Puts a game's questions to whichever engine is in use. No answer depends on an earlier question.

use cozy_chess::Move;

use crate::games::chess::table::Table;

use super::question::{Effort, Opinion, Question, reversible};
use crate::base::diagnostic::Result;
use crate::base::interrupt::Interrupt;
use crate::base::progress::Progress;
use crate::games::chess::engine::{Engine, Level, Limits, Position, Score, WATCH_EVERY, Watcher};
use crate::games::chess::rules::Match;
use crate::kernel::Context;

const GOES_ON: &str = "a game that is not over has a legal move";

pub(crate) struct Adviser<'a, 'b>(pub &'a mut Context<'b, Table>);

impl Adviser<'_, '_> {
    /// The move that a level plays.
    pub(super) fn choose(&mut self, game: &Match, level: Level) -> Result<Move> {
        game.ensure_playing()?;
        if let Some(opinion) = self.ask_outside(game, &Effort::Usual(level.nodes()), level)? {
            return Ok(opinion.best);
        }
        let services = self.0.services;
        let mut waiting =
            Waiting(&services.interrupt, services.progress("Thinking", level.nodes()));
        let chosen = level.choose(&position(game), self.0.random.draw(), &mut waiting);
        services.interrupt.check()?;
        Ok(chosen.expect(GOES_ON))
    }

    /// The best that can be found. It draws no random number, so later play is the same without it.
    pub(super) fn consider(&mut self, game: &Match, effort: Effort) -> Result<Opinion> {
        game.ensure_playing()?;
        if let Some(opinion) = self.ask_outside(game, &effort, Level::STRONGEST)? {
            return Ok(opinion);
        }
        let limits = match effort {
            Effort::Usual(nodes) => Limits::nodes(nodes),
            Effort::Asked(limits) => limits,
        };
        let services = self.0.services;
        let mut waiting = Waiting(&services.interrupt, services.progress("Thinking", limits.nodes));
        let found = Engine::sized_for(&limits).search(&position(game), &limits, &mut waiting);
        services.interrupt.check()?;
        let found = found.expect(GOES_ON);
        Ok(Opinion {
            best: found.best,
            sequel: found.sequel,
            score: Some(found.score),
            depth: Some(found.depth.into()),
            nodes: Some(found.nodes),
        })
    }

    fn ask_outside(
        &mut self,
        game: &Match,
        effort: &Effort,
        level: Level,
    ) -> Result<Option<Opinion>> {
        let services = self.0.services;
        let Some(program) = &services.engine else { return Ok(None) };
        let question = Question { game, effort, level };
        let opinion = self.0.library.ask(program, &question, &services.interrupt)?;
        self.0.notes.unrepeatable = Some("--engine");
        Ok(Some(opinion))
    }
}

/// About how many centipawns the side to move is ahead, by Parlor's own quick judgement.
pub(super) fn lead(game: &Match) -> i32 {
    let limits = Limits::nodes(30_000);
    let found =
        Engine::sized_for(&limits).search(&position(game), &limits, &mut Interrupt::default());
    match found.map(|found| found.score) {
        Some(Score::Centipawns(lead)) => lead,
        Some(Score::Mate(moves)) => moves.signum() * i32::MAX,
        None => 0,
    }
}

fn position(game: &Match) -> Position {
    let mut now = game.position().board().clone();
    // Once fifty moves have passed and nobody has claimed, it is the seventy-fifth that matters.
    if let Some(spare) = game.position().clock().checked_sub(100) {
        now.set_halfmove_clock(50 + spare.min(49) as u8);
    }
    Position::after(reversible(game).iter().map(|ply| ply.before.board()), now)
}

/// Someone at a terminal, who can see the search go on and can stop it.
struct Waiting<'a>(&'a Interrupt, Progress);

impl Watcher for Waiting<'_> {
    fn wants_stop(&mut self) -> bool {
        self.1.advance(WATCH_EVERY);
        self.0.is_raised()
    }
}
