//! Keeps replies off the screen until they are saved, so that whoever has seen one can count on it.

use std::time::{Duration, Instant};

use super::{Companion, Live, Shared};
use crate::app::terminal::Printer;
use crate::base::diagnostic::Diagnostic;
use crate::console::{Console, Ending, Handled, Output, Response};
use crate::lang::Chunk;

/// A line is saved between its commands for this long, and beyond that for a tenth of its time.
/// So a long loop shows its replies in batches, and is hardly slowed.
const FREE_SAVING: Duration = Duration::from_millis(100);
const SHARE: u32 = 10;

struct Held<'a> {
    printer: &'a mut Printer,
    companion: &'a mut dyn Companion,
    started: Instant,
    spent_saving: Duration,
}

impl Live {
    /// Runs an entry as [`Self::run`] would, but shows its replies while it is still running.
    /// It gives how that ended, and whether Ctrl-C was pressed.
    pub fn enter(&self, chunk: Chunk, printer: &mut Printer) -> (Ending, bool) {
        printer.hold();
        let shared = &mut *self.lock();
        shared.catch_up(printer);
        let Shared { clocked, companion, .. } = shared;
        let (started, spent_saving) = (Instant::now(), Duration::ZERO);
        let mut held = Held { printer, companion: &mut **companion, started, spent_saving };
        let outcome = clocked.run(|console| {
            let ending = console.run_entry(chunk, &mut held);
            held.save_and_show(console);
            (ending, console.services.interrupt.is_raised())
        });
        self.bell.ring();
        outcome
    }
}

impl Held<'_> {
    fn save_and_show(&mut self, console: &mut Console) {
        let start = Instant::now();
        self.companion.settle(console, self.printer);
        self.spent_saving += start.elapsed();
        self.printer.release();
    }
}

impl Output for Held<'_> {
    fn between_commands(&mut self, console: &mut Console) {
        if self.printer.has_held()
            && self.spent_saving < FREE_SAVING + self.started.elapsed() / SHARE
        {
            self.save_and_show(console);
            self.printer.flush();
            self.printer.hold();
        }
    }

    fn begin(&mut self, command: &str) {
        self.printer.begin(command);
    }

    fn respond(&mut self, response: &Response) {
        self.printer.respond(response);
    }

    fn note(&mut self, handled: Handled) {
        self.printer.note(handled);
    }

    fn clear(&mut self) {
        self.printer.clear();
    }

    fn warn(&mut self, warning: &Diagnostic) {
        self.printer.warn(warning);
    }

    fn is_closed(&self) -> bool {
        self.printer.is_closed()
    }

    fn is_quiet(&self) -> bool {
        self.printer.is_quiet()
    }
}
