//! Runs a script that plays. It has a thread of its own, and asks the caller's thread for all else.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};

use rhai::{Dynamic, Module, NativeCallContext};
use serde_json::Value as Json;

use super::error::{Outcome, ScriptError};
use super::meter::{self, Account, Allowance, Budget};
use super::source::Source;
use super::{compile, engine, run, stack};
use crate::base::diagnostic::{Diagnostic, Result, TextLines};
use crate::base::interrupt::Interrupt;
use crate::base::random::Random;

/// What a driver asks for.
pub(crate) enum Request {
    Run { commands: String, line: usize },
    State,
    Print(String),
}

pub(crate) enum Answer {
    Value(Json),
    /// The command was refused. The driver may catch this text.
    Throw(String),
    /// The run is over. The script is cancelled.
    Quit,
}

struct Link {
    requests: Sender<Request>,
    answers: Mutex<Receiver<Answer>>,
}

impl Link {
    fn ask(&self, request: Request) -> Outcome<Dynamic> {
        let answer =
            self.requests.send(request).ok().and_then(|()| self.answers.lock().ok()?.recv().ok());
        match answer {
            Some(Answer::Value(json)) => Ok(to_dynamic(&json)),
            Some(Answer::Throw(message)) => Err(message.into()),
            Some(Answer::Quit) | None => {
                meter::cancel();
                Ok(Dynamic::UNIT)
            }
        }
    }
}

/// Runs a driver to its end, with `serve` answering each of its requests in turn.
pub(crate) fn drive(
    source: &Source,
    interrupt: Interrupt,
    mut serve: impl FnMut(Request) -> Answer,
) -> Result<()> {
    let (requests, asked) = channel();
    let (answer, answers) = channel();
    let link = Arc::new(Link { requests, answers: Mutex::new(answers) });
    let ran = std::thread::scope(|scope| {
        let builder = std::thread::Builder::new().stack_size(stack::FOR_A_LOAD);
        let script = builder.spawn_scoped(scope, move || play(source, interrupt, link)).ok()?;
        for request in asked {
            // The script waits for this answer, so it cannot have gone.
            let _ = answer.send(serve(request));
        }
        script.join().ok()
    });
    let result = ran.unwrap_or_else(|| Err(ScriptError::Crashed.into()));
    result.map_err(|fault: Diagnostic| {
        fault.in_text(&source.name, &TextLines::new(Arc::clone(&source.text)))
    })
}

fn play(source: &Source, interrupt: Interrupt, link: Arc<Link>) -> Result<()> {
    let mut api = Module::new();
    let [for_run, for_state, for_debug] = [(); 3].map(|()| Arc::clone(&link));
    api.set_native_fn("run", move |call: NativeCallContext, commands: &str| {
        meter::afford(0, 0)?;
        let reply = for_run.ask(Request::Run {
            commands: commands.into(),
            line: call.call_position().line().unwrap_or(1),
        });
        meter::renew();
        reply
    });
    api.set_native_fn("state", move || for_state.ask(Request::State));

    let mut engine = engine::build(api);
    // Waiting for a slow reader is not the script's time.
    let print = |link: &Link, text: &str| {
        drop(meter::off_the_clock(|| link.ask(Request::Print(text.into()))))
    };
    engine
        .on_debug(move |text, _, _| print(&for_debug, text))
        .on_print(move |text| print(&link, text));

    let account = Arc::new(Account::new(interrupt));
    run::metered(&account, &mut Allowance::new(Budget::LOAD), &mut Random::new(source.seed), || {
        engine.run_ast(&compile::compile(&engine, &source.text)?)
    })
}

/// Game state as a script sees it.
fn to_dynamic(json: &Json) -> Dynamic {
    match json {
        Json::Null => Dynamic::UNIT,
        Json::Bool(truth) => (*truth).into(),
        Json::Number(number) => {
            number.as_i64().map_or_else(|| number.as_f64().unwrap_or(0.0).into(), Dynamic::from)
        }
        Json::String(text) => text.as_str().into(),
        Json::Array(items) => Dynamic::from_array(items.iter().map(to_dynamic).collect()),
        Json::Object(fields) => Dynamic::from_map(
            fields.iter().map(|(name, value)| (name.into(), to_dynamic(value))).collect(),
        ),
    }
}
