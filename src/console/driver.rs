//! Serves a Rhai driver: runs its commands, and shows it the games.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use serde_json::{Value as Json, json};

use super::screen::Look;
use super::{Body, Console, Ending, Handled, Output, Response, files};
use crate::base::diagnostic::{Diagnostic, Fault, Result};
use crate::base::random::Random;
use crate::base::wording::{find_word, quote};
use crate::kernel::{Content, Viewer};
use crate::lang::{Value, is_false_claim};
use crate::sandbox::{self, Answer, Request, Source};

/// Passes responses on, and keeps the last for the driver. A refusal goes to the driver alone.
struct Relay<'a> {
    output: &'a mut dyn Output,
    last: Json,
    refusal: Option<(String, Diagnostic)>,
}

impl Output for Relay<'_> {
    fn begin(&mut self, command: &str) {
        self.output.begin(command);
    }

    fn respond(&mut self, response: &Response) {
        if let Body::Failed(error) = response.body {
            self.refusal = Some((response.command.into(), error.clone()));
        } else {
            self.last = response.to_json(Look::PLAIN);
            self.output.respond(response);
        }
    }

    fn warn(&mut self, warning: &Diagnostic) {
        self.output.warn(warning);
    }

    fn note(&mut self, handled: Handled) {
        self.output.note(handled);
    }

    fn clear(&mut self) {
        self.output.clear();
    }

    fn flush(&mut self) {
        self.output.flush();
    }

    fn reads_past_quit(&self) -> bool {
        self.output.reads_past_quit()
    }

    fn is_closed(&self) -> bool {
        self.output.is_closed()
    }

    fn is_quiet(&self) -> bool {
        self.output.is_quiet()
    }
}

/// A driver's run.
struct Drive<'a> {
    console: &'a mut Console,
    file: &'a str,
    output: &'a mut dyn Output,
    /// The command that was last refused, until it is known whether the driver caught that.
    thrown: Option<(String, Diagnostic)>,
    /// How the last commands ended.
    ending: Ending,
    /// In a test, the fields that it reads and that nothing has had yet, each with its line.
    unmet: BTreeMap<String, usize>,
}

/// Rhai reads a field that is not there as `()`, so a claim about one may hold by mistake.
#[derive(Debug, thiserror::Error)]
#[error("no state or reply had a field {}, so it was read as `()`", quote(.0))]
struct UnmetField(String);

impl Fault for UnmetField {
    fn code(&self) -> &'static str {
        "unknown_field"
    }

    fn help(&self) -> Option<String> {
        Some(r#"check its spelling; to claim that it is missing, write `"name" !in map`"#.into())
    }
}

impl Console {
    /// Runs a Rhai script that plays.
    pub(crate) fn drive(&mut self, file: &Content, output: &mut dyn Output) -> Ending {
        let (seed, interrupt) =
            (Random::named(self.games.seed(), "driver").draw(), self.services.interrupt.clone());
        let arguments = self.variables.args.as_items().unwrap_or_default();
        let arguments: Vec<String> = arguments.iter().map(|it| it.printed().into()).collect();
        let mut drive = Drive {
            console: self,
            file: &file.name,
            output,
            thrown: None,
            ending: Ending::default(),
            unmet: BTreeMap::new(),
        };
        let played = file.text().and_then(|text| {
            file.warnings().for_each(|warning| drive.output.warn(&warning));
            if file.name.ends_with(".test.rhai") {
                drive.unmet = sandbox::fields_of_games(text);
            }
            let source = Source { name: file.name.clone(), seed, text: Arc::clone(text) };
            sandbox::drive(&source, &arguments, interrupt, |request| drive.serve(request))
        });
        let finish = played.as_ref().copied().unwrap_or_default();
        // A refusal that was not caught is reported as itself, with its own code and help.
        let uncaught = drive.thrown.take_if(|_| finish.is_refused);
        let failure = uncaught.or(played.err().map(|error| (file.name.clone(), error)));
        drive.note_caught();
        let has_run = failure.as_ref().is_none_or(|(_, error)| is_false_claim(error));
        let last_line = failure.as_ref().and_then(|(_, error)| error.line()).unwrap_or(usize::MAX);
        for (name, &line) in drive.unmet.iter().filter(|&(_, &line)| has_run && line <= last_line) {
            let fault = Diagnostic::from(UnmetField(name.clone())).at_line(line).at_word(name);
            drive.output.warn(&file.place(fault));
        }
        if let Some((command, error)) = &failure {
            drive.output.respond(&Response { command, body: Body::Failed(error) });
        }
        let Ending { quit, status, left_statements, .. } = drive.ending;
        Ending {
            failed: failure.is_some(),
            quit: quit || finish.exit.is_some(),
            status: finish.exit.unwrap_or(status),
            left_statements: (quit && left_statements) || finish.left_statements,
        }
    }
}

impl Drive<'_> {
    fn serve(&mut self, request: Request) -> Answer {
        self.note_caught();
        let answer = match request {
            Request::State => {
                let states = self
                    .console
                    .games
                    .iter()
                    .map(|slot| (slot.name(), slot.state(Viewer::Everyone)));
                Answer::Value(states.collect())
            }
            Request::Print(text) => {
                self.output.respond(&Response {
                    command: "print",
                    body: Body::Printed(&Value::text(text)),
                });
                Answer::Value(Json::Null)
            }
            Request::Module { path, from } => self
                .module(&path, from.as_deref())
                .unwrap_or_else(|error| Answer::Throw(error.summary())),
            Request::Run { commands, line } => {
                let last = json!({ "ok": true, "command": commands, "text": "", "events": [] });
                let mut relay = Relay { output: self.output, last, refusal: None };
                self.ending = self.console.run_lines(self.file, line, &commands, &mut relay);
                self.thrown = relay.refusal;
                self.thrown
                    .as_ref()
                    .map_or(Answer::Value(relay.last), |(_, error)| Answer::Throw(error.summary()))
            }
        };
        match &answer {
            Answer::Value(json) => self.meet_fields(json),
            Answer::Module { text, .. } => self.unmet.retain(|it, _| find_word(text, it).is_none()),
            Answer::Throw(_) | Answer::Quit => {}
        }
        self.ending.quit |= self.output.is_closed();
        if self.ending.quit { Answer::Quit } else { answer }
    }

    fn meet_fields(&mut self, json: &Json) {
        match json {
            _ if self.unmet.is_empty() => {}
            // A driver may make a key of it.
            Json::String(text) => _ = self.unmet.remove(text),
            Json::Array(items) => items.iter().for_each(|item| self.meet_fields(item)),
            Json::Object(fields) => {
                for (name, field) in fields {
                    self.unmet.remove(name);
                    self.meet_fields(field);
                }
            }
            _ => {}
        }
    }

    /// Reads the file that `import` names, from beside the driver or the module that imports it.
    fn module(&mut self, path: &str, from: Option<&str>) -> Result<Answer> {
        let beside = Path::new(from.unwrap_or(self.file)).with_file_name(path);
        let name = beside.to_string_lossy();
        let name = format!("{}.rhai", name.strip_suffix(".rhai").unwrap_or(&name));
        let file = files::content_at(name.as_ref(), self.console.files.decoding);
        let text = Arc::clone(file.text()?);
        file.warnings().for_each(|warning| self.output.warn(&warning));
        Ok(Answer::Module { name, text })
    }

    fn note_caught(&mut self) {
        if let Some((command, error)) = &self.thrown.take() {
            let dropped_statements = self.ending.left_statements;
            self.output.note(Handled::Driver { command, error, dropped_statements });
        }
    }
}
