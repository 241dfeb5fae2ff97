//! Runs a script that plays. It is trusted, so it has all of Rhai and no limit but its stack.
//!
//! It has a thread of its own, and asks the caller's thread for commands, state and files.

use std::collections::{BTreeMap, HashMap};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use rhai::packages::{Package, StandardPackage};
use rhai::{
    AST, Array, Dynamic, Engine, EvalAltResult, Module, ModuleResolver, NativeCallContext as Call,
    Position, Scope,
};
use serde_json::Value as Json;

use super::compile::without_shebang;
use super::error::{Outcome, ScriptError};
use super::meter::{self, Account, Allowance, Budget};
use super::names::Checker;
use super::outline::foreign_fields;
use super::source::Source;
use super::{engine, library, run, stack};
use crate::base::diagnostic::{Diagnostic, Result, TextLines};
use crate::base::interrupt::Interrupt;
use crate::base::random::Random;
use crate::base::threads::lock;

/// A call that is put before a driver's last statement, to tell whether it got that far.
const LAST_STATEMENT: &str = "before_the_last_statement";
/// The fields that Rhai gives every error that `catch` takes.
const OF_AN_ERROR: [&str; 5] = ["error", "message", "source", "line", "position"];
/// How often a sleeping driver looks at Ctrl-C.
const DOZE: Duration = Duration::from_millis(20);

/// What a driver asks for.
pub(crate) enum Request {
    Run {
        commands: String,
        line: usize,
    },
    State,
    Print(String),
    /// The file that `import` names, in the driver or else in the module `from`.
    Module {
        path: String,
        from: Option<String>,
    },
}

pub(crate) enum Answer {
    Value(Json),
    Module {
        name: String,
        text: Arc<str>,
    },
    /// The request was refused. The driver may catch this text.
    Throw(String),
    /// The run is over. The script is cancelled.
    Quit,
}

/// How a driver came to its end, if not by a fault of its own.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Finish {
    /// The status that it gave to `exit`, if it called that.
    pub exit: Option<u8>,
    /// It ended by `exit`, `quit` or `return` with statements still to run.
    pub left_statements: bool,
    /// It did not catch the refusal of its last request, or threw that again.
    pub is_refused: bool,
}

/// What the driver's functions share.
struct Link {
    requests: Sender<Request>,
    answers: Mutex<Receiver<Answer>>,
    notes: Mutex<Notes>,
}

#[derive(Default)]
struct Notes {
    exit: Option<u8>,
    has_quit: bool,
    reached_last_statement: bool,
    /// What the last request threw.
    refusal: Option<String>,
    /// The message of the `assert` that failed.
    false_claim: Option<String>,
    /// The text of each imported file, and its module once it has run.
    imports: HashMap<String, (Arc<str>, Option<Arc<Module>>)>,
}

impl Link {
    fn new(requests: Sender<Request>, answers: Receiver<Answer>) -> Arc<Self> {
        Arc::new(Self { requests, answers: Mutex::new(answers), notes: Mutex::default() })
    }

    fn notes(&self) -> MutexGuard<'_, Notes> {
        lock(&self.notes)
    }

    fn ask(&self, request: Request) -> Answer {
        self.notes().refusal = None;
        let sent = self.requests.send(request).ok();
        sent.and_then(|()| self.answers.lock().ok()?.recv().ok()).unwrap_or(Answer::Quit)
    }

    fn value(&self, request: Request) -> Outcome<Dynamic> {
        match self.ask(request) {
            Answer::Value(json) => Ok(to_dynamic(&json)),
            // A command that Ctrl-C or a timeout stopped cannot be caught.
            Answer::Throw(message) => {
                self.notes().refusal = Some(message.clone());
                meter::check_now().and(Err(message.into()))
            }
            Answer::Quit | Answer::Module { .. } => self.quit(None),
        }
    }

    /// The script stops at its next operation, if it has one, which is how statements left are found.
    fn quit(&self, exit: Option<u8>) -> Outcome<Dynamic> {
        let mut notes = self.notes();
        (notes.has_quit, notes.exit) = (true, exit);
        meter::cancel();
        Ok(Dynamic::UNIT)
    }

    /// A false claim cannot be caught, or `try { run(..); assert(false) } catch {}` would always pass.
    fn assert(&self, claim: &Dynamic, message: &Dynamic) -> Outcome<()> {
        self.notes().false_claim = Some(match claim.as_bool() {
            Ok(true) => return Ok(()),
            Ok(false) if message.is_unit() => String::new(),
            Ok(false) => library::brief(message),
            Err(_) => "the claim is neither true nor false".into(),
        });
        meter::cancel();
        meter::afford(0, 0)
    }
}

/// Runs a driver to its end, with `serve` answering each of its requests in turn.
pub(crate) fn drive(
    source: &Source,
    arguments: &[String],
    interrupt: Interrupt,
    mut serve: impl FnMut(Request) -> Answer,
) -> Result<Finish> {
    let (requests, asked) = channel();
    let (answer, answers) = channel();
    let link = Link::new(requests, answers);
    let ran = std::thread::scope(|scope| {
        let builder = std::thread::Builder::new().stack_size(stack::FOR_A_LOAD);
        let play = move || play(source, arguments, interrupt, &link);
        let script = builder.spawn_scoped(scope, play).ok()?;
        for request in asked {
            // The script waits for this answer, so it cannot have gone.
            let _ = answer.send(serve(request));
        }
        script.join().ok()
    });
    let result = ran.unwrap_or_else(|| Err(ScriptError::Crashed.into()));
    result.map_err(|fault| fault.in_text(&source.name, &TextLines::new(Arc::clone(&source.text))))
}

/// Compiles a driver without running it, and gives the calls in it that could only fail.
pub(crate) fn check_driver(text: &str) -> Result<Vec<Diagnostic>> {
    let engine = linked_engine(&Link::new(channel().0, channel().1), Array::new());
    stack::with_room_for_a_load(|| {
        let compiled = engine.compile(without_shebang(text));
        let ast = compiled.map_err(|error| run::explain(&error.into(), None))?;
        let mut checker = Checker::new(&engine, &ast, &None);
        checker.add_everything(&ast);
        Ok(checker.finish())
    })
}

/// The fields that a driver reads and that only a game could give it, each with its first line.
pub(crate) fn fields_of_games(text: &str) -> BTreeMap<String, usize> {
    let mut engine = linked_engine(&Link::new(channel().0, channel().1), Array::new());
    // The optimiser would fold a map that is written out into a constant.
    engine.set_optimization_level(rhai::OptimizationLevel::None);
    stack::with_room_for_a_load(|| {
        let Ok(ast) = engine.compile(without_shebang(text)) else { return BTreeMap::new() };
        let (checker, mut fields) = (Checker::new(&engine, &ast, &None), foreign_fields(&ast));
        fields.retain(|name, _| !checker.has_getter(name) && !OF_AN_ERROR.contains(&&**name));
        fields
    })
}

fn play(
    source: &Source,
    arguments: &[String],
    interrupt: Interrupt,
    link: &Arc<Link>,
) -> Result<Finish> {
    let arguments: Array = arguments.iter().cloned().map(Dynamic::from).collect();
    let engine = linked_engine(link, arguments.clone());
    let account = Arc::new(Account::new(interrupt));
    let (mut allowance, mut random) = (Allowance::new(Budget::DRIVER), Random::new(source.seed));
    meter::run(&account, &mut allowance, &mut random, || {
        let mut scope = Scope::new();
        scope.push("args", arguments);
        let ran = compile(&engine, &source.text)
            .and_then(|ast| engine.run_ast_with_scope(&mut scope, &ast));
        let mut notes = link.notes();
        let left_statements = ran.is_err() || !notes.reached_last_statement;
        // An error may have been dropped on the way, as Rhai's `sort` drops those of its comparer.
        let error = match (ran, meter::stop()) {
            _ if notes.has_quit => None,
            (Ok(()), None) => None,
            (Ok(()), Some(_)) => Some(Box::new("".into())),
            (Err(error), _) => Some(error),
        };
        let is_refusal = |error: &EvalAltResult| match (error.unwrap_inner(), &notes.refusal) {
            (EvalAltResult::ErrorRuntime(thrown, _), Some(refusal)) => {
                thrown.as_immutable_string_ref().is_ok_and(|thrown| *thrown == refusal)
            }
            _ => false,
        };
        let is_refused = meter::stop().is_none() && error.as_deref().is_some_and(is_refusal);
        let Some(error) = error.filter(|_| !is_refused) else {
            return Ok(Finish {
                exit: notes.exit,
                left_statements: left_statements && !is_refused,
                is_refused,
            });
        };
        let (module, line) = run::origin(&error);
        let fault = match notes.false_claim.take() {
            Some(claim) => {
                line.into_iter().fold(ScriptError::Assertion(claim).into(), Diagnostic::at_line)
            }
            None => run::explain(&error, meter::stop()),
        };
        Err(match module.and_then(|name| notes.imports.get_key_value(name)) {
            Some((name, (text, _))) => fault.in_text(name, &TextLines::new(Arc::clone(text))),
            None => fault,
        })
    })
}

fn compile(engine: &Engine, text: &str) -> Outcome<AST> {
    let ast = engine.compile(without_shebang(text))?;
    let marker = engine.compile(format!("{LAST_STATEMENT}();"))?;
    let (most, last) = ast.statements().split_at(ast.statements().len().saturating_sub(1));
    Ok(AST::new([most, marker.statements(), last].concat(), Arc::clone(ast.shared_lib())))
}

fn stock_engine(additions: Module) -> Engine {
    static STANDARD: LazyLock<Arc<Module>> = LazyLock::new(|| {
        let mut module = Module::new();
        StandardPackage::init(&mut module);
        library::extras(module.register_lazy_functions());
        module.into()
    });
    let mut engine = engine::with([Arc::clone(&STANDARD), additions.into()]);
    // The meter watches the stack itself.
    engine.set_max_call_levels(usize::MAX);
    engine
}

// Rhai marks its hook for variables as deprecated to say that it may change.
#[expect(deprecated)]
fn linked_engine(link: &Arc<Link>, arguments: Array) -> Engine {
    let print = |link: Arc<Link>| move |text: &str| drop(link.value(Request::Print(text.into())));
    let debug = print(Arc::clone(link));
    let mut engine = stock_engine(functions(link));
    engine
        .set_module_resolver(Importer(Arc::clone(link)))
        .on_print(print(Arc::clone(link)))
        .on_debug(move |text, _, _| debug(text))
        .on_var(move |name, index, context| {
            if index > 0 || context.scope().contains(name) {
                return Ok(None);
            }
            let arguments = || (name == "args").then(|| arguments.clone().into());
            Ok(engine::constant(name, &context).or_else(arguments))
        });
    engine
}

fn functions(link: &Arc<Link>) -> Module {
    let mut api = Module::new();
    macro_rules! linked {
        ($name:expr, |$link:ident $(, $parameter:ident: $kind:ty)*| $body:expr) => {
            let $link = Arc::clone(link);
            api.set_native_fn($name, move |$($parameter: $kind),*| $body);
        };
    }
    linked!("run", |link, call: Call, commands: &str| {
        let line = call.call_position().line().unwrap_or(1);
        link.value(Request::Run { commands: commands.into(), line })
    });
    linked!("state", |link| link.value(Request::State));
    linked!("assert", |link, claim: Dynamic| link.assert(&claim, &Dynamic::UNIT));
    linked!("assert", |link, claim: Dynamic, message: Dynamic| link.assert(&claim, &message));
    linked!("exit", |link| link.quit(Some(0)));
    linked!("exit", |link, status: Dynamic| match u8::try_from(status.as_int().unwrap_or(0)) {
        Ok(status) => link.quit(Some(status)),
        Err(_) => Err("an exit status is from 0 to 255".into()),
    });
    linked!(LAST_STATEMENT, |link| {
        link.notes().reached_last_statement = true;
        Ok(())
    });
    api.set_native_fn("sleep", sleep);
    api.set_native_fn("sleep", |seconds: i64| sleep(seconds as f64));
    api
}

/// Unlike Rhai's own, it can be interrupted.
fn sleep(seconds: f64) -> Outcome<()> {
    let wanted = Duration::try_from_secs_f64(seconds.max(0.0)).unwrap_or(Duration::MAX);
    let started = Instant::now();
    while let Some(left) = wanted.checked_sub(started.elapsed()) {
        std::thread::sleep(left.min(DOZE));
        meter::check_now()?;
    }
    Ok(())
}

/// Serves `import`. Each file is run once.
struct Importer(Arc<Link>);

impl ModuleResolver for Importer {
    fn resolve(
        &self,
        engine: &Engine,
        from: Option<&str>,
        path: &str,
        at: Position,
    ) -> Outcome<Arc<Module>> {
        let refuse = |cause: String| Err(EvalAltResult::ErrorRuntime(cause.into(), at).into());
        let request = Request::Module { path: path.into(), from: from.map(String::from) };
        let (name, text) = match self.0.ask(request) {
            Answer::Module { name, text } => (name, text),
            Answer::Throw(message) => return refuse(message),
            Answer::Quit | Answer::Value(_) => return refuse(String::new()),
        };
        let known = self.0.notes().imports.get(&name).map(|(_, module)| module.clone());
        match known {
            Some(Some(module)) => return Ok(module),
            Some(None) => return refuse(format!("`{name}` imports itself, or has failed before")),
            None => self.0.notes().imports.insert(name.clone(), (Arc::clone(&text), None)),
        };
        let run = || -> Outcome<Module> {
            let mut ast = engine.compile(without_shebang(&text))?;
            Module::eval_ast_as_new(Scope::new(), ast.set_source(&name), engine)
        };
        let module =
            run().map_err(|cause| EvalAltResult::ErrorInModule(name.clone(), cause, at))?;
        let module = Arc::new(module);
        self.0.notes().imports.insert(name, (text, Some(Arc::clone(&module))));
        Ok(module)
    }
}

/// Game state as a script sees it.
pub(super) fn to_dynamic(json: &Json) -> Dynamic {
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
