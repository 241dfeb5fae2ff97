//! The Rhai sandbox. It knows no game.
//!
//! A content script runs once, and what it *declares* (`effect(...)`, `question(...)`) comes back as
//! plain data for the games to judge. The functions in that data can be called later. No Rhai value
//! of unknown size or depth ever leaves this module, so none is dropped on a small stack.

mod bare;
mod captures;
mod compile;
mod declare;
mod driver;
mod engine;
mod error;
mod library;
mod meter;
mod names;
mod outline;
mod plain;
mod reach;
mod run;
mod slip;
mod source;
mod stack;
mod stopwatch;

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use rhai::{AST, Dynamic, Engine, FnPtr, Module, NativeCallContext, Position};

use crate::base::diagnostic::{Diagnostic, Result, TextLines};
use crate::base::interrupt::Interrupt;
use crate::base::memory;
use crate::base::random::Random;
pub(crate) use declare::Declaration;
pub(crate) use driver::{Answer, Request, check_driver, drive, fields_of_games};
pub(crate) use meter::Allowance;
use meter::{Account, Budget};
pub(crate) use names::{Shape, Shapes};
pub(crate) use outline::QuotedCall;
pub(crate) use plain::{Plain, as_text, for_the_caller};
pub(crate) use reach::Reach;
pub(crate) use source::Source;
pub(crate) use stack::with_room_for_calls;

/// A script that has run to its end.
pub(crate) struct Script {
    source: Source,
    lines: TextLines,
    ast: AST,
    functions: Vec<FnPtr>,
    constants: engine::Constants,
    /// The number of parameters and the first line of the functions of each name.
    heads: HashMap<String, Vec<(usize, Option<usize>)>>,
    _charge: meter::Charge,
}

/// What running a content script gave.
pub(crate) struct Loaded {
    pub script: Arc<Script>,
    /// In the order made.
    pub declarations: Vec<Declaration>,
    /// What it printed, and what is doubtful in it.
    pub warnings: Vec<Diagnostic>,
    /// Whether it drew from its random stream.
    pub is_random: bool,
    _charge: meter::Charge,
}

/// A function that a script declared, such as a hook or a bot.
#[derive(Clone)]
pub(crate) struct Function {
    script: Arc<Script>,
    pointer: FnPtr,
}

/// What a function returned.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Returned {
    Nothing,
    Integer(i64),
    Fraction(f64),
    Text(String),
    /// Anything else, by the name of its type.
    Other(&'static str),
}

/// The sandbox's library together with one game's own types and functions. Keep it in a static.
pub(crate) struct Api(Engine);

/// One console's sandbox. Making it costs nothing: Rhai starts when the first script runs.
pub(crate) struct Sandbox {
    /// The names of the functions that declare content.
    vocabulary: Vec<&'static str>,
    loader: OnceLock<Engine>,
    account: Arc<Account>,
}

impl Api {
    pub fn new(additions: Module) -> Self {
        Self(engine::build(additions))
    }

    /// Finds the unknown functions, methods, properties and variables in functions of one script
    /// that will be called with this API, and in all that they call. Each fault has its line.
    pub fn check(&self, calls: Vec<(&Function, Shapes)>) -> Vec<Diagnostic> {
        let Some(&(Function { script, .. }, _)) = calls.first() else { return Vec::new() };
        with_room_for_calls(|| {
            let mut checker = names::Checker::new(&self.0, &script.ast, &script.constants);
            for (function, arguments) in calls {
                checker.add_call(&function.pointer, arguments);
            }
            checker.finish()
        })
    }

    /// Of those faults, only the fields that the arguments do not have.
    pub fn unknown_fields(&self, calls: Vec<(&Function, Shapes)>) -> Vec<Diagnostic> {
        let mut found = self.check(calls);
        found.retain(|slip| slip.code() == "unknown_field");
        found
    }

    /// Finds those faults in every function in a declaration, where they are given only plain data.
    pub fn check_all(&self, declaration: &Declaration, script: &Arc<Script>) -> Vec<Diagnostic> {
        let functions: Vec<Function> = declaration
            .functions()
            .into_iter()
            .filter_map(|number| script.function(number))
            .collect();
        self.check(functions.iter().map(|function| (function, Shapes::new())).collect())
    }
}

impl Script {
    pub fn source(&self) -> &Source {
        &self.source
    }

    /// The function behind a [`crate::content::tree::Kind::Function`] of this script.
    pub fn function(self: &Arc<Self>, number: usize) -> Option<Function> {
        Some(Function { script: Arc::clone(self), pointer: self.functions.get(number)?.clone() })
    }

    /// Places a fault that has a line in this script.
    pub fn place(&self, fault: Diagnostic) -> Diagnostic {
        fault.in_text(&self.source.name, &self.lines)
    }
}

impl Function {
    /// How many arguments it can be called with: one number for a closure, none if it does not exist.
    pub fn arities(&self) -> impl Iterator<Item = usize> {
        self.heads()
            .filter_map(|(parameters, _)| parameters.checked_sub(self.pointer.curry().len()))
    }

    /// Places a fault at this function's first line, unless it has a line already.
    pub fn blame(&self, fault: Diagnostic) -> Diagnostic {
        let first_line = self.heads().find_map(|(_, line)| line);
        self.script.place(first_line.into_iter().fold(fault, Diagnostic::at_line))
    }

    fn heads(&self) -> impl Iterator<Item = (usize, Option<usize>)> {
        self.script.heads.get(self.pointer.fn_name()).into_iter().flatten().copied()
    }
}

impl Sandbox {
    pub fn new(vocabulary: Vec<&'static str>, interrupt: Interrupt) -> Self {
        Self { vocabulary, loader: OnceLock::new(), account: Arc::new(Account::new(interrupt)) }
    }

    /// Runs a content script. An error is placed in the script.
    pub fn load(&self, source: Source) -> Result<Loaded> {
        let engine = self.loader();
        let lines = TextLines::new(Arc::clone(&source.text));
        let place = |fault: Diagnostic| fault.in_text(&source.name, &lines);
        let mut allowance = Allowance::new(Budget::LOAD);
        let mut random = Random::new(source.seed);
        let before = memory::held();
        let ran = stack::with_room_for_a_load(|| {
            run::metered(&self.account, &mut allowance, &mut random, || {
                declare::run(engine, &source.text)
            })
        });
        let declared = ran.map_err(place)?;
        // Whatever outlives the run is charged, however the script came by it.
        let kept = usize::try_from(memory::held() - before).unwrap_or(0);
        let shared = |line| Diagnostic::from(error::ScriptError::SharedInLoop).at_line(line);
        let warnings =
            allowance.take_printed().into_iter().chain(declared.shared_in_loop.map(shared));
        let warnings = warnings.map(place).collect();
        let mut heads: HashMap<String, Vec<_>> = HashMap::new();
        for function in declared.ast.iter_fn_def() {
            let head = (function.params.len(), function.body.start_position().line());
            heads.entry(function.name.to_string()).or_default().push(head);
        }
        let is_random = random.draw() != Random::new(source.seed).draw();
        let script = Script {
            source,
            lines,
            heads,
            ast: declared.ast,
            functions: declared.functions,
            constants: declared.constants,
            _charge: self.account.charge(kept.saturating_sub(declared.declaration_bytes)),
        };
        Ok(Loaded {
            script: Arc::new(script),
            declarations: declared.declarations,
            warnings,
            is_random,
            _charge: self.account.charge(declared.declaration_bytes),
        })
    }

    fn loader(&self) -> &Engine {
        self.loader.get_or_init(|| engine::build(declare::functions(&self.vocabulary)))
    }

    /// Calls a declared function with a fresh copy of what it captured. An error is placed in its script.
    ///
    /// The calls of one command share an [`Allowance`], and run fastest inside [`with_room_for_calls`].
    pub fn call(
        &self,
        api: &Api,
        function: &Function,
        arguments: &mut [Dynamic],
        allowance: &mut Allowance,
        random: &mut Random,
    ) -> Result<Returned> {
        self.call_with(api, function, allowance, random, |call| Ok(Returned::of(&call(arguments)?)))
    }

    /// Lets `work` call the function and read what it returns, all under the meter.
    fn call_with<T>(
        &self,
        api: &Api,
        function: &Function,
        allowance: &mut Allowance,
        random: &mut Random,
        work: impl FnOnce(&dyn Fn(&mut [Dynamic]) -> error::Outcome<Dynamic>) -> error::Outcome<T>,
    ) -> Result<T> {
        let Function { script, pointer } = function;
        let call = || {
            let global = engine::state_for_call(&api.0, &script.ast, &script.constants);
            let context =
                NativeCallContext::from((&api.0, pointer.fn_name(), None, &global, Position::NONE));
            work(&|arguments| Ok(pointer.call_raw(&context, None, arguments)?.flatten()))
        };
        let already_printed = allowance.printed_so_far();
        let returned = with_room_for_calls(|| run::metered(&self.account, allowance, random, call));
        allowance.place_printed(already_printed, |note| script.place(note));
        // Rhai gives no position for a stop inside an empty loop.
        returned.map_err(|fault| function.blame(fault))
    }
}

impl Returned {
    fn of(value: &Dynamic) -> Self {
        if value.is_unit() {
            Self::Nothing
        } else if let Ok(number) = value.as_int() {
            Self::Integer(number)
        } else if let Ok(number) = value.as_float() {
            Self::Fraction(number)
        } else if let Ok(text) = value.as_immutable_string_ref() {
            Self::Text(text.to_string())
        } else {
            Self::Other(value.type_name())
        }
    }
}
