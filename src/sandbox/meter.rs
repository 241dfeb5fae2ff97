//! Holds a running script to its limits of fuel, memory, depth and time.
//!
//! The meter belongs to the thread rather than to Rhai, whose own count restarts inside callbacks.
//! Once it trips it stays tripped, so nothing that swallows an error can carry on.

use std::cell::{Cell, RefCell};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use rhai::{EvalAltResult, Position};

use super::captures;
use super::error::{MEMORY, Outcome, ScriptError, Stop, WATCHDOG};
use super::stopwatch::Stopwatch;
use crate::base::contain::contain;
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
/// Operations between looks at the clock, the stack and Ctrl-C.
const POLL: u64 = 16;
const PRINTED_LINES: usize = 100;

#[derive(Debug, Clone, Copy)]
pub(super) struct Budget {
    /// Operations for one run, and for all the runs that share an allowance.
    fuel: u64,
    total_fuel: u64,
    memory: usize,
    /// Bytes of stack. Rhai counts only the depth of a script's own functions, and not of its library's.
    stack: usize,
    /// Whether memory and time have no limit.
    is_trusted: bool,
}

impl Budget {
    pub const LOAD: Self = Self {
        fuel: 40_000_000,
        total_fuel: 40_000_000,
        memory: MEMORY,
        stack: 8 * MIB,
        is_trusted: false,
    };
    const CALL: Self =
        Self { fuel: 200_000, total_fuel: 10_000_000, memory: 8 * MIB, ..Self::LOAD };
    pub const DRIVER: Self = Self {
        fuel: u64::MAX,
        total_fuel: u64::MAX,
        stack: 128 * MIB,
        is_trusted: true,
        ..Self::LOAD
    };
}

/// The fuel and time that the script calls of one command share, and what they printed.
#[derive(Debug)]
pub(crate) struct Allowance {
    budget: Budget,
    fuel: u64,
    stopwatch: Stopwatch,
    printed: Vec<Diagnostic>,
}

impl Default for Allowance {
    fn default() -> Self {
        Self::new(Budget::CALL)
    }
}

impl Allowance {
    pub(super) fn new(budget: Budget) -> Self {
        Self {
            budget,
            fuel: budget.total_fuel,
            stopwatch: Stopwatch::default(),
            printed: Vec::new(),
        }
    }

    /// The Rhai operations so far.
    pub fn spent(&self) -> u64 {
        self.budget.total_fuel - self.fuel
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
    /// A driver has none.
    stopwatch: Option<Stopwatch>,
    /// The bytes of stack that must remain.
    stack_floor: usize,
    random: Random,
    printed: Vec<Diagnostic>,
}

thread_local! {
    static GAUGES: Gauges = const {
        Gauges { fuel: Cell::new(0), ceiling: Cell::new(0), room: Cell::new(0), stop: Cell::new(None) }
    };
    static RUN: RefCell<Option<Run>> = const { RefCell::new(None) };
}

/// Sets the meter for `work`, and afterwards frees all that the script left behind.
pub(super) fn run<T>(
    account: &Arc<Account>,
    allowance: &mut Allowance,
    random: &mut Random,
    work: impl FnOnce() -> Result<T>,
) -> Result<T> {
    let budget = allowance.budget;
    let fuel = allowance.fuel.min(budget.fuel);
    let room =
        (USABLE.saturating_sub(account.held.load(Ordering::Relaxed)) / GROWTH).min(budget.memory);
    let before = memory::held();
    GAUGES.with(|gauges| {
        gauges.fuel.set(fuel);
        gauges.ceiling.set(if budget.is_trusted { isize::MAX } else { before + room as isize });
        gauges.room.set(budget.memory);
        gauges.stop.set(None);
    });
    RUN.set(Some(Run {
        account: Arc::clone(account),
        stopwatch: (!budget.is_trusted).then_some(allowance.stopwatch),
        stack_floor: stacker::remaining_stack().unwrap_or(0).saturating_sub(budget.stack),
        random: random.clone(),
        printed: allowance.take_printed(),
    }));

    let result = contain(work);

    captures::release();
    allowance.fuel -= fuel.saturating_sub(GAUGES.with(|gauges| gauges.fuel.get()));
    if let Some(run) = RUN.take() {
        (*random, allowance.printed) = (run.random, run.printed);
        allowance.stopwatch = run.stopwatch.unwrap_or_default();
    }
    result.unwrap_or_else(|_| {
        // A panic can leave a value locked for good. It then counts for as long as the console lives.
        account.held.fetch_add((memory::held() - before).max(0) as usize, Ordering::Relaxed);
        Err(ScriptError::Crashed.into())
    })
}

/// Why the meter has tripped, if it has.
pub(super) fn stop() -> Option<Stop> {
    GAUGES.with(|gauges| gauges.stop.get())
}

/// Charges for work, and says why the script must stop if it must.
#[inline]
pub(super) fn burn(operations: u64) -> Option<Stop> {
    GAUGES.with(|gauges| {
        let before = gauges.fuel.get();
        let fuel = before.saturating_sub(operations);
        gauges.fuel.set(fuel);
        let is_due = before / POLL != fuel / POLL;
        if is_due || fuel == 0 || memory::held() > gauges.ceiling.get() {
            inspect(gauges);
        }
        gauges.stop.get()
    })
}

/// The rare half of [`burn`], which every operation calls.
#[cold]
fn inspect(gauges: &Gauges) {
    if gauges.stop.get().is_none() {
        gauges.stop.set(if gauges.fuel.get() == 0 {
            Some(Stop::Fuel)
        } else if memory::held() > gauges.ceiling.get() {
            Some(out_of_memory(gauges))
        } else {
            poll()
        });
    }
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

/// For a function that waits: looks at Ctrl-C at once.
pub(super) fn check_now() -> Outcome<()> {
    burn(POLL);
    afford(0, 0)
}

fn out_of_memory(gauges: &Gauges) -> Stop {
    if gauges.room.get() < MEMORY { Stop::CallMemory(gauges.room.get()) } else { Stop::Memory }
}

fn poll() -> Option<Stop> {
    with_run(|run| {
        if run.account.interrupt.is_raised() {
            Some(Stop::Cancelled)
        } else if stacker::remaining_stack().is_some_and(|left| left < run.stack_floor) {
            Some(Stop::Depth)
        } else {
            (run.stopwatch.as_mut()?.read() > WATCHDOG).then_some(Stop::Time)
        }
    })?
}

/// Ends the running script at its next operation.
pub(super) fn cancel() {
    GAUGES.with(|gauges| gauges.stop.set(Some(Stop::Cancelled)));
}

/// Does work whose allocations the caller will own, and says how many bytes those are.
pub(super) fn hand_over<T>(work: impl FnOnce() -> T) -> (T, usize) {
    let before = memory::held();
    let result = work();
    let bytes = (memory::held() - before).max(0);
    // They are out of the script's reach, so they count only once.
    move_ceiling(bytes - bytes / GROWTH as isize);
    (result, bytes as usize)
}

/// Counts, for the rest of the run, bytes that the caller will need for what it has been handed.
pub(super) fn reserve(bytes: usize) {
    move_ceiling(-((bytes / GROWTH) as isize));
}

fn move_ceiling(bytes: isize) {
    GAUGES.with(|gauges| gauges.ceiling.set(gauges.ceiling.get().saturating_add(bytes)));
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
