//! `parlor pipe`: exactly one line of JSON for each line of input.

use std::io;

use super::options::Options;
use super::status::{Abort, Status};
use super::unused::Own;
use crate::app::terminal::Printer;
use crate::base::diagnostic::Diagnostic;
use crate::console::files::FileError;
use crate::console::{Body, Ending, Output, Response};
use crate::content::text::LineReader;

#[derive(clap::Args)]
pub(super) struct Arguments {}

impl Own for Arguments {
    const UNUSED: &[&str] = &["quiet"];
}

/// The replies to one line. `ok` comes first in the answer and depends on them all, so they are kept,
/// as text, since a loop may give millions.
struct Answer<'a> {
    replies: String,
    printer: &'a mut Printer,
}

impl Output for Answer<'_> {
    fn respond(&mut self, response: &Response) {
        self.replies.push_str(if self.replies.is_empty() { "" } else { "," });
        self.replies += &crate::base::json::line(&response.to_json(self.printer.look));
    }

    fn warn(&mut self, warning: &Diagnostic) {
        self.printer.warn(warning);
    }

    fn is_full(&self) -> bool {
        self.replies.len() > crate::base::limits::FILE
    }
}

pub(super) fn run(options: &Options, printer: &mut Printer) -> Result<Status, Abort> {
    *printer = Printer::new(crate::app::terminal::Style { json: true, ..options.style() });
    let mut console = options.console(printer)?;
    let mut lines = LineReader::by_line_feeds(io::stdin().lock(), console.files.decoding);

    while let Some(line) = lines.next(|| printer.flush()).map_err(FileError::of_input)? {
        if let Some(warning) = line.warning {
            printer.warn(&warning.in_file("-"));
        }
        let mut answer = Answer { replies: String::new(), printer };
        let ending = match line.text {
            Ok(text) => console.run_lines("-", line.number, &text, &mut answer),
            Err(error) => {
                answer.respond(&Response { command: "", body: Body::Failed(&error) });
                Ending { failed: true, ..Ending::default() }
            }
        };
        let replies = answer.replies;
        printer.write(&format!("{{\"ok\":{},\"replies\":[{replies}]}}\n", !ending.failed));
        if ending.quit || printer.is_closed() {
            return Ok(Status::of(Ending { failed: false, ..ending }));
        }
    }
    Ok(Status::Success)
}
