//! Serves a Rhai driver: runs its commands, and shows it the games.

use std::sync::Arc;

use serde_json::{Value as Json, json};

use super::{Body, Console, Ending, Output, Response};
use crate::diagnostic::Diagnostic;
use crate::games::Content;
use crate::lang::Value;
use crate::random::Random;
use crate::screen::Look;
use crate::script::{self, Answer, Request, Source};

/// Passes responses on, and keeps the last for the driver. A refusal goes to the driver alone.
struct Relay<'a> {
    output: &'a mut dyn Output,
    last: Json,
    refusal: Option<Diagnostic>,
}

impl Output for Relay<'_> {
    fn begin(&mut self, command: &str) {
        self.output.begin(command);
    }

    fn respond(&mut self, response: &Response) {
        if let Body::Failed(error) = response.body {
            self.refusal = Some(error.clone());
            self.output.note_caught(response);
        } else {
            self.last = response.to_json(Look::PLAIN);
            self.output.respond(response);
        }
    }

    fn warn(&mut self, warning: &Diagnostic) {
        self.output.warn(warning);
    }

    fn is_closed(&self) -> bool {
        self.output.is_closed()
    }

    fn is_quiet(&self) -> bool {
        self.output.is_quiet()
    }
}

impl Console {
    /// Runs a Rhai script that plays.
    pub(crate) fn drive(&mut self, file: &Content, output: &mut dyn Output) -> Ending {
        let mut quit = false;
        let seed = Random::named(self.seed, "driver").draw();
        let played = file.text().and_then(|text| {
            let source = Source { name: file.name.clone(), seed, text: Arc::clone(text) };
            script::drive(&source, self.host.interrupt.clone(), |request| {
                let answer =
                    if quit { Answer::Quit } else { self.serve(&file.name, request, output) };
                quit = matches!(answer, Answer::Quit) || output.is_closed();
                answer
            })
        });
        if let Err(error) = &played {
            output.respond(&Response { command: &file.name, body: Body::Failed(error) });
        }
        Ending { failed: played.is_err(), quit }
    }

    fn serve(&mut self, file: &str, request: Request, output: &mut dyn Output) -> Answer {
        match request {
            Request::State => Answer::Value(
                self.seats().map(|seat| (seat.about().name, seat.state(&self.host))).collect(),
            ),
            Request::Print(text) => {
                output.respond(&Response {
                    command: "print",
                    body: Body::Printed(&Value::text(text)),
                });
                Answer::Value(Json::Null)
            }
            Request::Run { commands, line } => {
                let last = json!({ "ok": true, "command": commands, "text": "", "events": [] });
                let mut relay = Relay { output, last, refusal: None };
                let ending = self.run_lines(file, line, &commands, &mut relay);
                match relay.refusal {
                    Some(error) => Answer::Throw(error.summary()),
                    None if ending.quit => Answer::Quit,
                    None => Answer::Value(relay.last),
                }
            }
        }
    }
}
