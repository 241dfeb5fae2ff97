//! Holds a running script to its limits of fuel, memory and time.
//!
//! The meter belongs to the thread rather than to Rhai, whose own count restarts inside callbacks.
//! Once it trips it stays tripped, so nothing that swallows an error can carry on.

use std::cell::{Cell, RefCell};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Once};
use std::time::{Duration, Instant};

use rhai::{EvalAltResult, Position};

use super::error::{MEMORY, Outcome, ScriptError, Stop, WATCHDOG};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::interrupt::Interrupt;
use crate::base::limits::MIB;
use crate::base::memory;
use crate::base::random::Random;

/// What is left of [`MEMORY`] for values, since stacks and the allocator need some.
const USABLE: usize = 216 * MIB;
/// One operation can triple what a script holds, as `text + text` does. So each byte that a running
/// script can reach counts three times, and its peak stays within the limit.
const GROWTH: usize = 3;
/// Operations between looks at the clock and at Ctrl-C.
const POLL: u64 = 16;
/// What a call must leave allocated to be taken for a leak rather than for its results.
const LEAK: isize = 4096;
const PRINTED_LINES: usize = 100;

#[derive(Debug, Clone, Copy)]
pub(super) struct Budget {
    /// Operations for one run, and for all the runs that share an allowance.
    fuel: u64,
    total_fuel: u64,
    memory: usize,
}

impl Budget {
    /// Also a driver's, between two of its commands.
    pub const LOAD: Self = Self { fuel: 40_000_000, total_fuel: 40_000_000, memory: MEMORY };
    const CALL: Self = Self { fuel: 200_000, total_fuel: 10_000_000, memory: 8 * MIB };
}

/// The fuel and time that the script calls of one command share, and what they printed.
#[derive(Debug)]
pub(crate) struct Allowance {
    budget: Budget,
    fuel: u64,
    deadline: Option<Instant>,
    printed: Vec<Diagnostic>,
}

impl Default for Allowance {
    fn default() -> Self {
        Self::new(Budget::CALL)
    }
}

impl Allowance {
    pub(super) fn new(budget: Budget) -> Self {
        Self { budget, fuel: budget.total_fuel, deadline: None, printed: Vec::new() }
    }

    /// What the scripts gave to `print` and `debug`, to show as warnings.
    pub fn take_printed(&mut self) -> Vec<Diagnostic> {
        std::mem::take(&mut self.printed)
    }

    pub(super) fn printed_so_far(&self) -> usize {
        self.printed.len()
    }

    pub(super) fn place_printed(&mut self, from: usize, place: impl Fn(Diagnostic) -> Diagnostic) {
        for note in &mut self.printed[from..] {
            *note = place(note.clone());
        }
    }
}

/// The memory that one console's scripts hold between runs, and its way to stop them.
#[derive(Debug)]
pub(super) struct Account {
    held: AtomicUsize,
    interrupt: Interrupt,
}

/// Memory that counts against an account until this is dropped.
pub(super) struct Charge(Arc<Account>, usize);

impl Account {
    pub fn new(interrupt: Interrupt) -> Self {
        Self { held: AtomicUsize::new(0), interrupt }
    }

    pub fn charge(self: &Arc<Self>, bytes: usize) -> Charge {
        self.held.fetch_add(bytes, Ordering::Relaxed);
        Charge(Arc::clone(self), bytes)
    }
}

impl Drop for Charge {
    fn drop(&mut self) {
        self.0.held.fetch_sub(self.1, Ordering::Relaxed);
    }
}

/// What every operation checks. It is apart from `Run` so that checking needs no borrow.
struct Gauges {
    fuel: Cell<u64>,
    /// The reading of `memory::held` at which the run stops, and the bytes which that allowed it.
    ceiling: Cell<isize>,
    room: Cell<usize>,
    stop: Cell<Option<Stop>>,
}

struct Run {
    account: Arc<Account>,
    deadline: Option<Instant>,
    random: Random,
    printed: Vec<Diagnostic>,
    /// Bytes that the run allocated for its caller, which are therefore no leak.
    handed_over: isize,
}

thread_local! {
    static GAUGES: Gauges = const {
        Gauges { fuel: Cell::new(0), ceiling: Cell::new(0), room: Cell::new(0), stop: Cell::new(None) }
    };
    static RUN: RefCell<Option<Run>> = const { RefCell::new(None) };
}

/// Sets the meter for `work`, and settles the account afterwards.
pub(super) fn run<T>(
    account: &Arc<Account>,
    allowance: &mut Allowance,
    random: &mut Random,
    work: impl FnOnce() -> Result<T>,
) -> Result<T> {
    hush_caught_panics();
    let fuel = allowance.fuel.min(allowance.budget.fuel);
    let room = (USABLE.saturating_sub(account.held.load(Ordering::Relaxed)) / GROWTH)
        .min(allowance.budget.memory);
    let before = memory::held();
    GAUGES.with(|gauges| {
        gauges.fuel.set(fuel);
        gauges.ceiling.set(before.saturating_add(room as isize));
        gauges.room.set(allowance.budget.memory);
        gauges.stop.set(None);
    });
    let (deadline, printed) = (allowance.deadline, allowance.take_printed());
    RUN.set(Some(Run {
        account: Arc::clone(account),
        deadline,
        random: random.clone(),
        printed,
        handed_over: 0,
    }));

    let result = catch_unwind(AssertUnwindSafe(work));

    allowance.fuel -= fuel.saturating_sub(GAUGES.with(|gauges| gauges.fuel.get()));
    if let Some(run) = RUN.take() {
        (*random, allowance.deadline, allowance.printed) = (run.random, run.deadline, run.printed);
        // Closures that capture each other are never freed, so they count for as long as the console lives.
        let handed_over = if matches!(result, Ok(Ok(_))) { run.handed_over } else { 0 };
        let leaked = memory::held() - before - handed_over;
        if leaked > LEAK {
            account.held.fetch_add(leaked as usize, Ordering::Relaxed);
        }
    }
    result.unwrap_or_else(|_| Err(ScriptError::Crashed.into()))
}

/// Why the meter has tripped, if it has.
pub(super) fn stop() -> Option<Stop> {
    GAUGES.with(|gauges| gauges.stop.get())
}

/// Charges for work, and says why the script must stop if it must.
pub(super) fn burn(operations: u64) -> Option<Stop> {
    GAUGES.with(|gauges| {
        let before = gauges.fuel.get();
        let fuel = before.saturating_sub(operations);
        gauges.fuel.set(fuel);
        if gauges.stop.get().is_none() {
            gauges.stop.set(if fuel == 0 {
                Some(Stop::Fuel)
            } else if memory::held() > gauges.ceiling.get() {
                Some(out_of_memory(gauges))
            } else if before / POLL != fuel / POLL {
                poll()
            } else {
                None
            });
        }
        gauges.stop.get()
    })
}

/// For a library function: charges for `items` steps and makes sure of room for `bytes`, before the work.
pub(super) fn afford(items: usize, bytes: usize) -> Outcome<()> {
    GAUGES.with(|gauges| {
        if memory::held().saturating_add_unsigned(bytes) > gauges.ceiling.get()
            && gauges.stop.get().is_none()
        {
            gauges.stop.set(Some(out_of_memory(gauges)));
        }
    });
    // A native step costs far less than an interpreted one.
    match burn(1 + items as u64 / 16) {
        Some(_) => Err(EvalAltResult::ErrorTerminated(rhai::Dynamic::UNIT, Position::NONE).into()),
        None => Ok(()),
    }
}

fn out_of_memory(gauges: &Gauges) -> Stop {
    if gauges.room.get() < MEMORY { Stop::CallMemory(gauges.room.get()) } else { Stop::Memory }
}

fn poll() -> Option<Stop> {
    with_run(|run| {
        let now = Instant::now();
        if run.account.interrupt.is_raised() {
            Some(Stop::Cancelled)
        } else {
            (now > *run.deadline.get_or_insert(now + WATCHDOG)).then_some(Stop::Time)
        }
    })?
}

/// Ends the running script at its next operation.
pub(super) fn cancel() {
    GAUGES.with(|gauges| gauges.stop.set(Some(Stop::Cancelled)));
}

/// Gives a driver a full tank and a fresh watchdog.
pub(super) fn renew() {
    GAUGES.with(|gauges| gauges.fuel.set(Budget::LOAD.fuel));
    with_run(|run| run.deadline = None);
}

/// Waits for something outside the script. A long wait does not count against the watchdog.
pub(super) fn off_the_clock<T>(wait: impl FnOnce() -> T) -> T {
    let started = Instant::now();
    let result = wait();
    let waited = started.elapsed().saturating_sub(Duration::from_millis(10));
    with_run(|run| run.deadline = run.deadline.map(|deadline| deadline + waited));
    result
}

/// Does work whose allocations the caller will own, and says how many bytes those are.
pub(super) fn hand_over<T>(work: impl FnOnce() -> T) -> (T, usize) {
    let before = memory::held();
    let result = work();
    let bytes = (memory::held() - before).max(0);
    with_run(|run| run.handed_over += bytes);
    // They are out of the script's reach, so they count only once.
    GAUGES
        .with(|gauges| gauges.ceiling.set(gauges.ceiling.get() + bytes - bytes / GROWTH as isize));
    (result, bytes as usize)
}

/// Draws from the running script's stream.
pub(super) fn draw<T: Default>(draw: impl FnOnce(&mut Random) -> T) -> T {
    with_run(|run| draw(&mut run.random)).unwrap_or_default()
}

/// Keeps a line that a content script printed.
pub(super) fn print(text: &str) {
    hand_over(|| {
        with_run(|run| match run.printed.len() {
            PRINTED_LINES => run.printed.push(ScriptError::PrintedTooMuch(PRINTED_LINES).into()),
            ..PRINTED_LINES => run
                .printed
                .push(ScriptError::Printed(crate::base::wording::shorten(text, 500)).into()),
            _ => {}
        })
    });
}

fn with_run<T>(work: impl FnOnce(&mut Run) -> T) -> Option<T> {
    RUN.with_borrow_mut(|run| run.as_mut().map(work))
}

/// A panic inside Rhai is caught and reported as the script's error, so it must not be printed too.
fn hush_caught_panics() {
    static HUSHED: Once = Once::new();
    HUSHED.call_once(|| {
        let usual = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            let in_script = RUN.try_with(|run| run.try_borrow().map_or(true, |run| run.is_some()));
            if in_script != Ok(true) {
                usual(panic);
            }
        }));
    });
}
