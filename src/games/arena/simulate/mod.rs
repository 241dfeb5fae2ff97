//! Has a bot play an encounter many times. Each run has a stream of its own and the totals are
//! sums of whole numbers, so the result is the same on any number of threads.

mod plan;
mod planner;
mod tally;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

use rhai::Dynamic;

use super::book::Bot;
use super::error::Flaw;
use super::name::Name;
use super::rules::{Allowed, Order, Phase, Referee, Run};
use super::scripting::Runner;
use super::state::{self, Repertoire};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::random::Random;

use crate::sandbox::with_room_for_calls;
pub(super) use plan::{Pilot, Simulation};
pub(crate) use tally::Findings;
use tally::Tally;

/// A fight that is not won in this many turns is lost.
pub(super) const MOST_TURNS: i64 = 200;
/// Each thread has a large stack and a heap of its own. This many fit in 4 GiB of address space.
const MOST_THREADS: usize = 16;
/// Runs that a thread takes at a time.
const BATCH: u64 = 8;

/// A bot's spells as it is shown them, and the list and the prices from which that was made.
struct Shown {
    known: Option<Arc<[Name]>>,
    prices: BTreeMap<Name, i64>,
    repertoire: Repertoire<Dynamic>,
}

/// The findings, and the warnings of the first turn that had any.
pub(super) fn run(simulation: &Simulation, jobs: usize) -> Result<(Findings, Vec<Diagnostic>)> {
    let &Simulation { book, runs, services, .. } = simulation;
    // Running a shipped script takes a very large stack, so the threads are not left to do it.
    book.effects.entries().for_each(drop);
    book.bots.entries().for_each(drop);

    let progress = services.progress("Simulating", runs);
    let (next, first_failure) = (AtomicU64::new(0), AtomicU64::new(runs));
    let work = || {
        let mut tally = Tally::default();
        let mut shown = None;
        loop {
            let first = next.fetch_add(BATCH, Ordering::Relaxed);
            for number in first..first + BATCH {
                // Runs before a failure go on, so that the one reported is always the earliest.
                if number >= first_failure.load(Ordering::Relaxed) {
                    return Ok(tally);
                }
                if let Err(fault) = simulation.play(number, &mut shown, &mut tally) {
                    first_failure.fetch_min(number, Ordering::Relaxed);
                    return Err((number, fault));
                }
            }
            progress.advance(BATCH);
        }
    };
    let work = || with_room_for_calls(work);
    let threads = jobs.min(MOST_THREADS).min(runs.div_ceil(BATCH) as usize);
    let mut results = thread::scope(|scope| {
        // A thread that cannot be had only leaves more runs to the others.
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
        let helpers: Vec<_> = (1..threads).filter_map(spawn).collect();
        let mut results = vec![work()];
        for helper in helpers {
            results.push(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        results
    });
    results.sort_by_key(|result| result.as_ref().err().map(|&(number, _)| number));
    let mut total = Tally::default();
    for result in results {
        total.absorb(result.map_err(|(_, fault)| fault)?);
    }
    Ok(total.into_findings(simulation))
}

impl Simulation<'_> {
    /// The spells to show a bot, which are made afresh only when they have changed.
    fn show<'s>(&self, bot: &Bot, run: &Run, shown: &'s mut Option<Shown>) -> &'s Shown {
        let player = run.fight.player();
        shown.take_if(|it| it.known != run.kit.known || it.prices != player.prices);
        shown.get_or_insert_with(|| Shown {
            known: run.kit.known.clone(),
            prices: player.prices.clone(),
            repertoire: Repertoire::new(&run.kit.spells(self.book), Some(player))
                .kept_for(&bot.reach),
        })
    }

    fn play(&self, number: u64, shown: &mut Option<Shown>, tally: &mut Tally) -> Result<()> {
        let mut random = Random::new(self.seed.wrapping_add(number));
        let mut referee = Referee::new(self.book, Runner::new(&self.services.sandbox), &mut random);
        let mut run = self.opening.clone();
        run.begin(&mut referee)?;
        loop {
            tally.count(referee.events.drain(..));
            let runner =
                std::mem::replace(&mut referee.runner, Runner::new(&self.services.sandbox));
            tally.keep_warnings(number, runner.into_warnings());
            if run.phase.is_over() || (run.phase == Phase::Fighting && run.fight.turn > MOST_TURNS)
            {
                tally.finish(&run);
                return Ok(());
            }
            self.services.interrupt.check()?;
            let allowed = match &self.pilot {
                Pilot::Script(bot) => self
                    .ask(bot, &run, shown, &mut referee, |refusal| tally.refuse(number, refusal))?,
                Pilot::Planner(_, planner) => {
                    let order =
                        planner.choose(&run, self.book, &self.services.sandbox, referee.random)?;
                    run.allow(&order, self.book)?
                }
            };
            tally.turns += u64::from(run.phase == Phase::Fighting);
            run.play(allowed, &mut referee)?;
        }
    }

    /// What a script plays. A command that cannot be played is reported, and another stands in for it.
    fn ask(
        &self,
        bot: &Bot,
        run: &Run,
        shown: &mut Option<Shown>,
        referee: &mut Referee,
        report: impl FnOnce(Flaw),
    ) -> Result<Allowed> {
        let state = state::for_wizard(run, &self.show(bot, run, shown).repertoire, &bot.reach);
        let command = referee.runner.consult(bot, state, referee.random)?;
        self.allow(run, &command).or_else(|reason| {
            report(Flaw::BotRefused { bot: bot.name.clone(), command, reason });
            let is_fighting = run.phase == Phase::Fighting;
            run.allow(if is_fighting { &Order::Wait } else { &Order::Take(1) }, self.book)
        })
    }

    /// A bot's command, or why it cannot be played.
    fn allow(&self, run: &Run, command: &str) -> Result<Allowed, String> {
        match Order::parse(command) {
            None | Some(Order::Face(_)) => Err("that is no command that takes a turn".into()),
            Some(order) => run.allow(&order, self.book).map_err(|fault| fault.message().into()),
        }
    }
}
