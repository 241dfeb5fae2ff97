//! Tells of what happens between commands. A thread of its own writes it, so a stalled terminal holds up no game.

use std::io::{self, Write};
use std::sync::mpsc::{Sender, channel};
use std::thread::JoinHandle;

use rustyline::ExternalPrinter;

use crate::app::terminal::{Printer, Style, report};
use crate::base::diagnostic::{Diagnostic, Severity};
use crate::base::json;
use crate::console::screen::Look;
use crate::console::{Body, Output, Response};

/// Writes above the line that is being typed, and draws that line again.
pub(crate) type AbovePrompt = Box<dyn ExternalPrinter + Send>;

enum Item {
    Replies(String),
    Complaint(String),
}

pub(crate) struct News {
    style: Style,
    look: Look,
    /// Replies go out together, so that the prompt is drawn again only once.
    unsent: String,
    items: Sender<Item>,
    /// Absent at a prompt, where the writer may be waiting for a line editor that has gone.
    writer: Option<JoinHandle<()>>,
}

impl News {
    /// News in the printer's style. With no prompt it goes to the standard streams.
    pub fn new(printer: &Printer, mut prompt: Option<AbovePrompt>) -> Self {
        let (items, inbox) = channel();
        let is_awaited = prompt.is_none();
        let writer = std::thread::spawn(move || {
            for item in inbox {
                // The printer reports an output that has failed.
                match (item, &mut prompt) {
                    (Item::Replies(text) | Item::Complaint(text), Some(it)) => drop(it.print(text)),
                    (Item::Replies(text), None) => drop(io::stdout().write_all(text.as_bytes())),
                    (Item::Complaint(text), None) => drop(io::stderr().write_all(text.as_bytes())),
                }
            }
        });
        let (style, look, writer) = (printer.style, printer.look, is_awaited.then_some(writer));
        Self { style, look, unsent: String::new(), items, writer }
    }

    fn complain(&mut self, diagnostic: &Diagnostic, severity: Severity) {
        self.flush();
        let text = report(diagnostic, severity, self.style.look(&io::stderr()));
        let _ = self.items.send(Item::Complaint(text));
    }

    pub(super) fn finish(mut self) {
        self.flush();
        drop(self.items);
        let _ = self.writer.map(JoinHandle::join);
    }
}

impl Output for News {
    fn respond(&mut self, response: &Response) {
        match response.body {
            Body::Failed(error) if !self.style.json => self.complain(error, Severity::Error),
            Body::Shown(_) | Body::Played(..) if self.style.quiet => {}
            _ if self.style.json => {
                self.unsent.extend([&json::line(&response.to_json(self.look)), "\n"]);
            }
            _ => {
                // The terminal may have been resized since the last news.
                if self.unsent.is_empty() {
                    self.look = self.style.look(&io::stdout());
                }
                self.unsent += &response.text(self.look);
            }
        }
    }

    fn warn(&mut self, warning: &Diagnostic) {
        self.complain(warning, Severity::Warning);
    }

    fn flush(&mut self) {
        if !self.unsent.is_empty() {
            let _ = self.items.send(Item::Replies(std::mem::take(&mut self.unsent)));
        }
    }

    fn is_quiet(&self) -> bool {
        self.style.quiet
    }
}
