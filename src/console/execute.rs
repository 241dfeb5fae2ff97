//! Executes one top-level statement: its blocks, its calls of `def`s, and the files it sources.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::Console;
use super::chunks::{each_chunk, parse};
use super::dispatch::Target;
use super::error::ConsoleError;
use super::general::General;
use super::halt::{Failure, Halt, place};
use super::journal::Journal;
use super::response::{Body, Output, Response};
use super::room::Outcome;
use super::variables::Def;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::interrupt::Cancelled;
use crate::base::limits::{self, Limit, MIB};
use crate::base::wording::shorten;
use crate::kernel::view::View;
use crate::kernel::{self, FileSystem, Notes, Played, Viewer, World};
use crate::lang::ast::{Expr, Statement, StatementKind, Word};
use crate::lang::{Arg, Args, Evaluator, Source, Value};

/// Runs work with stack enough for blocks and expressions nested to the limit, as each call of a `def` may have.
pub(super) fn with_room<T>(work: impl FnOnce() -> T) -> T {
    let room = if cfg!(debug_assertions) { 4 * MIB } else { MIB };
    stacker::maybe_grow(room, 4 * room, work)
}

pub(super) struct Execution<'a> {
    console: &'a mut Console,
    notes: Notes,
    output: &'a mut dyn Output,
    pub steps: u64,
    /// The `def`s and sourced files that are running.
    calls: usize,
}

/// Whether a statement's replies are sent, or it stands directly under `fails`, which replies for it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Replies {
    Sent,
    Withheld,
}

/// A statement that is running.
#[derive(Clone, Copy)]
struct Site<'a> {
    source: Source<'a>,
    text: &'a str,
    replies: Replies,
}

impl<'a> Execution<'a> {
    pub fn new(console: &'a mut Console, output: &'a mut dyn Output) -> Self {
        Self { console, notes: Notes::default(), output, steps: 0, calls: 0 }
    }

    pub fn statement(&mut self, source: Source, statement: &Statement) -> Result<(), Halt> {
        self.run(source, statement, Replies::Sent)
    }

    fn run(&mut self, source: Source, statement: &Statement, replies: Replies) -> Result<(), Halt> {
        let site = Site { source, text: statement.text, replies };
        self.step().and_then(|()| self.perform(site, &statement.kind)).map_err(|halt| {
            self.pass_on_notes(site);
            match halt {
                Halt::Failed(failure) if failure.command.is_none() => {
                    Failure::at(source, site.text, failure.error)
                }
                claimed => claimed,
            }
        })
    }

    fn step(&mut self) -> Result<(), Halt> {
        self.steps += 1;
        if self.steps > limits::STEPS {
            return Err(Limit::Steps.into());
        }
        if self.output.is_full() {
            return Err(Limit::Output.into());
        }
        Ok(self.console.services.interrupt.check()?)
    }

    fn evaluator<'e>(&'e self, source: Source<'e>) -> Evaluator<'e, Console> {
        Evaluator { names: self.console, source }
    }

    fn perform(&mut self, site: Site, kind: &StatementKind) -> Result<(), Halt> {
        use StatementKind::{Assert, Command, Def, Fails, For, If, Let, Print, Repeat, While};
        let source = site.source;
        if site.replies == Replies::Sent
            && matches!(kind, Command(_) | Print(_) | Assert(_) | Fails(_) | Let { .. })
        {
            self.output.begin(site.text);
        }
        match kind {
            Command(words) => self.command(site, words),
            Print(expr) => {
                let value = self.evaluator(source).value(expr)?;
                self.respond(site, Body::Printed(&value))
            }
            Assert(claim) => self.assert(site, claim),
            Fails(inner) => self.fails(site, inner),
            Let { name, value } => Ok(self.console.assign(source, name, value)?),
            If { branches, otherwise } => {
                for (condition, body) in branches {
                    if self.evaluator(source).truth(condition)? {
                        return self.block(source, body);
                    }
                }
                self.block(source, otherwise)
            }
            While { condition, body } => {
                while self.evaluator(source).truth(condition)? {
                    self.pass(source, body)?;
                }
                Ok(())
            }
            Repeat { count, body } => {
                (0..self.evaluator(source).count(count)?).try_for_each(|_| self.pass(source, body))
            }
            For { name, items, body } => {
                self.console.check_variable_name(source, name)?;
                self.evaluator(source).items(items)?.try_for_each(|item| {
                    self.console.variables.locals.push(((*name).into(), item));
                    let passed = self.pass(source, body);
                    self.console.variables.locals.pop();
                    passed
                })
            }
            Def { name, params, .. } => Ok(self.console.define(source, site.text, name, params)?),
        }
    }

    fn block(&mut self, source: Source, body: &[Statement]) -> Result<(), Halt> {
        body.iter().try_for_each(|statement| self.statement(source, statement))
    }

    /// One pass of a loop, which counts as a step even if its block is empty.
    fn pass(&mut self, source: Source, body: &[Statement]) -> Result<(), Halt> {
        self.step().and_then(|()| self.block(source, body))
    }

    fn assert(&mut self, site: Site, claim: &Expr) -> Result<(), Halt> {
        let evaluator = self.evaluator(site.source);
        if evaluator.truth(claim)? {
            return self.respond(site, Body::Shown(&View::new()));
        }
        let (culprit, sides) = evaluator.culprit(claim)?;
        let sides = sides.map(|(left, right)| (left.shown(), right.shown()));
        let error =
            Diagnostic::from(ConsoleError::Assertion { claim: shorten(culprit, 200), sides });
        Err(error.at_span(site.source.span(culprit)).into())
    }

    fn fails(&mut self, site: Site, inner: &Statement) -> Result<(), Halt> {
        match self.run(site.source, inner, Replies::Withheld) {
            // Being stopped from outside is not the command's own refusal.
            Err(Halt::Failed(failure))
                if failure.error.code() != Cancelled::CODE && self.steps <= limits::STEPS =>
            {
                self.respond(site, Body::Refused(&failure.error))
            }
            Err(halt) => Err(halt),
            Ok(()) => Err(ConsoleError::DidNotFail(inner.text.into()).into()),
        }
    }

    fn command(&mut self, site: Site, words: &[Word]) -> Result<(), Halt> {
        let evaluator = self.evaluator(site.source);
        let mut arguments: Vec<Arg> = Vec::with_capacity(words.len());
        let mut size = 0;
        for word in words {
            size += arguments.push_mut(evaluator.argument(word)?).text.len();
            if size > limits::FILE {
                return Err(Limit::Arguments.into());
            }
        }
        match self.console.resolve(&arguments)? {
            Target::General(command) => self.general(site, command, &arguments[1..]),
            Target::Def(def) => {
                let values = words[1..]
                    .iter()
                    .map(|word| evaluator.parameter(word))
                    .collect::<Result<_>>()?;
                self.call(&def, values)
            }
            Target::Game { game, command, skip } => {
                self.play(site, game, command, &arguments[skip..], None)
            }
        }
    }

    fn play(
        &mut self,
        site: Site,
        game: usize,
        command: usize,
        words: &[Arg],
        actor: Option<&Arg>,
    ) -> Result<(), Halt> {
        let Console { games, services, files, in_hand, room, .. } = &mut *self.console;
        let played = games[game].run(
            command,
            words,
            actor,
            World { people: &room.people, services, files, notes: &mut self.notes },
        )?;
        // A player who only looks at another game must not change what everyone's short forms mean.
        if actor.is_none() || games[game].spec().commands[command].is_move {
            *in_hand = Some(game);
        }
        self.respond_for(site, game, &played)
    }

    fn general(&mut self, site: Site, command: General, words: &[Arg]) -> Result<(), Halt> {
        // The words after `as PLAYER` and `room` are those of the command that they pass on.
        let own = match command {
            General::As => &words[..words.len().min(2)],
            General::Room => &[],
            _ => words,
        };
        let args = Args::bind("", command.signature(), own)?;
        let Self { console, notes, .. } = self;
        let view = match command {
            General::Help => console.help(args.all())?,
            General::Games => console.list_games(),
            General::Load => on_file(&args, |name| console.load(name, notes))?,
            General::Reload => console.reload(notes)?,
            General::Save => console.save(args.required(0)?, args.has("force"))?,
            General::Restore => {
                on_file(&args, |name| console.restore(&console.files.content(name)))?
            }
            General::Record => console.journal.record(
                &console.files,
                args.required(0)?,
                args.has("force"),
                notes,
            )?,
            General::Seed => {
                let mut view = View::new();
                match args.get(0) {
                    Some(seed) => console.games.reseed(seed.number()?),
                    None => drop(view.line().command(format!("seed {}", console.games.seed()))),
                }
                view
            }
            General::Source => self.source(args.required(0)?).map(|()| View::new())?,
            General::As => {
                let (game, command, skip) = console.resolve_for_player(&words[1..])?;
                return self.play(site, game, command, &words[1 + skip..], words.first());
            }
            General::Room => {
                let Outcome { view, affected } = console.room_command(words)?;
                self.respond(site, Body::Shown(&view))?;
                return self.respond_for_all(site, affected);
            }
            General::Elapse => return self.elapse(site, kernel::duration(args.required(0)?)?),
            General::Quit => {
                return self.respond(site, Body::Shown(&View::new())).and(Err(Halt::Quit));
            }
        };
        self.respond(site, Body::Shown(&view))
    }

    /// Lets time pass. The games in which something fell due reply.
    fn elapse(&mut self, site: Site, time: Duration) -> Result<(), Halt> {
        let games = self.console.games.iter_mut();
        let due: Vec<_> =
            games.filter_map(|(game, slot)| slot.elapse(time).then_some(game)).collect();
        if due.is_empty() {
            return self.respond(site, Body::Shown(&View::new()));
        }
        self.respond_for_all(site, due)
    }

    /// Sends the replies of games in which something happened that was no one's move.
    fn respond_for_all(&mut self, site: Site, games: Vec<usize>) -> Result<(), Halt> {
        let played = Played { viewer: Viewer::Everyone, value: None };
        games.into_iter().try_for_each(|game| self.respond_for(site, game, &played))
    }

    fn call(&mut self, def: &Arc<Def>, values: Vec<Value>) -> Result<(), Halt> {
        let source = def.source();
        let Some(Statement { kind: StatementKind::Def { name, params, body }, .. }) =
            parse(source, source.text)?
        else {
            return Ok(());
        };
        let params: Vec<String> = params.into_iter().map(String::from).collect();
        if params.len() != values.len() {
            return Err(ConsoleError::ArgumentCount {
                name: name.into(),
                params,
                given: values.len(),
            }
            .into());
        }
        self.enter(def.folder.clone(), params.into_iter().zip(values).collect(), |this| {
            this.block(source, &body)
        })
    }

    /// Runs a script file as part of this statement.
    fn source(&mut self, file: &Arg) -> Result<(), Halt> {
        let path = self.console.files.locate(&file.text);
        let input =
            crate::console::files::open(&file.text, &path).map_err(|error| file.fault(error))?;
        self.enter(path.parent().unwrap_or(Path::new("")).into(), Vec::new(), |this| {
            let Self { console, output, steps, calls, .. } = this;
            let mut result = Ok(());
            let decoding = console.files.decoding;
            each_chunk(&file.text, input, decoding, *output, |chunk, output| {
                let mut inner = Execution {
                    console,
                    notes: Notes::default(),
                    output,
                    steps: *steps,
                    calls: *calls,
                };
                result = chunk.statements().try_for_each(|text| match parse(chunk.source, text)? {
                    Some(statement) => inner.statement(chunk.source, &statement),
                    None => Ok(inner.console.services.interrupt.check()?),
                });
                *steps = inner.steps;
                result.is_ok()
            })?;
            result
        })
    }

    /// Runs a `def` or a file, which has its own folder and sees none of its caller's locals.
    fn enter(
        &mut self,
        mut folder: PathBuf,
        mut locals: Vec<(String, Value)>,
        work: impl FnOnce(&mut Self) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        if self.calls >= limits::NESTING {
            return Err(Limit::Nesting.into());
        }
        let mut swap = |console: &mut Console| {
            std::mem::swap(&mut console.files.base, &mut folder);
            std::mem::swap(&mut console.variables.locals, &mut locals);
        };
        swap(self.console);
        self.calls += 1;
        let result = with_room(|| work(self));
        self.calls -= 1;
        swap(self.console);
        result
    }

    fn respond(&mut self, site: Site, body: Body) -> Result<(), Halt> {
        self.pass_on_notes(site);
        deliver(site, body, &mut self.console.journal, self.output)
    }

    /// Sends the reply of a game that has just been played.
    fn respond_for(&mut self, site: Site, game: usize, played: &Played) -> Result<(), Halt> {
        self.pass_on_notes(site);
        let Console { games, journal, .. } = &mut *self.console;
        deliver(site, Body::Played(&games[game], played), journal, self.output)
    }

    fn pass_on_notes(&mut self, site: Site) {
        if let Some(what) = self.notes.unrepeatable.take() {
            self.console.journal.note_unrepeatable(what);
        }
        for warning in self.notes.warnings.drain(..) {
            self.output.warn(&place(site.source, site.text, warning));
        }
    }
}

/// Works on the file that the first argument names, and blames that argument for any fault.
fn on_file(args: &Args, work: impl FnOnce(&str) -> Result<View>) -> Result<View> {
    let file = args.required(0)?;
    work(&file.text).map_err(|error| file.fault(error))
}

fn deliver(
    site: Site,
    body: Body,
    journal: &mut Journal,
    output: &mut dyn Output,
) -> Result<(), Halt> {
    if site.replies == Replies::Sent {
        let response = Response { command: site.text, body };
        journal.note_response(&response, output.is_quiet());
        output.respond(&response);
    }
    if output.is_closed() { Err(Halt::Quit) } else { Ok(()) }
}
