//! Carries out one command: a game's, or a general one such as `save` or `source`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde_json::Value as Json;

use super::Console;
use super::chunks::Next;
use super::dispatch::Target;
use super::error::ConsoleError;
use super::general::General;
use super::journal::Journal;
use super::output::Output;
use super::response::{Body, Response};
use super::room::Outcome;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::kernel::view::View;
use crate::kernel::{self, FileSystem, Layout, Notes, Played, World};
use crate::lang::{self, Arg, Args, Effort, Halt, Quit, Site};

/// A console at work on one top-level statement.
pub(super) struct Execution<'a> {
    pub console: &'a mut Console,
    pub output: &'a mut dyn Output,
    notes: Notes,
    /// The `value` of the command that is running.
    value: Option<Json>,
}

impl<'a> Execution<'a> {
    pub fn new(console: &'a mut Console, output: &'a mut dyn Output) -> Self {
        Self { console, output, notes: Notes::default(), value: None }
    }

    /// Runs a command, and gives its `value` if it has one.
    pub fn run(
        &mut self,
        site: Site,
        words: &[Arg],
        effort: &mut Effort,
    ) -> Result<Option<Json>, Halt> {
        match self.console.resolve(words).map_err(|error| lang::advise(words, error))? {
            Target::General(command) => self.general(site, command, &words[1..], effort)?,
            Target::Game { game, command, skip } => {
                self.play(site, game, command, &words[skip..], None)?
            }
            // The interpreter calls these itself.
            Target::Def => {}
        }
        Ok(self.value.take())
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
        let played = games[game]
            .run(
                command,
                words,
                actor,
                World { people: &room.people, services, files, notes: &mut self.notes },
            )
            .map_err(|fault| lang::advise_on_list(words, fault))?;
        let signature = &games[game].spec().commands[command];
        if !signature.is_move && signature.params.last().is_some_and(|last| last.repeats) {
            self.notes.warnings.extend(words.last().and_then(|last| lost_number(site, last)));
        }
        // A player who only looks at another game must not change what everyone's short forms mean.
        if actor.is_none() || signature.is_move {
            *in_hand = Some(game);
        }
        self.respond_for(site, game, &played).map(|()| self.value = played.value)
    }

    fn general(
        &mut self,
        site: Site,
        command: General,
        words: &[Arg],
        effort: &mut Effort,
    ) -> Result<(), Halt> {
        // The words after `as PLAYER`, `room` and `help` are those of another command.
        let own = match command {
            General::As => &words[..words.len().min(2)],
            General::Room | General::Help => &[],
            _ => words,
        };
        let args = Args::bind("", command.signature(), own)?;
        let Self { console, notes, .. } = self;
        let view = match command {
            General::Help => console.help(words)?,
            General::Games => console.list_games(),
            General::Load => {
                let layout = Layout::of(&args)?;
                on_file(&args, |name| console.load(name, layout, notes))?
            }
            General::Reload => console.reload(notes)?,
            General::Save => console.save(args.required(0)?, args.has("force"))?,
            General::Restore => {
                on_file(&args, |name| console.restore(&console.files.content(name)))?
            }
            General::Resume => match args.get(0) {
                Some(game) => console.resume_game(game)?,
                None => console.resume_all(&mut notes.warnings)?,
            },
            General::Record => {
                if effort.steps > 1 || !site.is_shown {
                    let what = "the statement around this `record`";
                    notes.warnings.push(ConsoleError::Unrepeatable(what).into());
                }
                console.journal.record(
                    &console.files,
                    args.required(0)?,
                    args.has("force"),
                    notes,
                )?
            }
            General::Seed => {
                let mut view = View::new();
                match args.get(0) {
                    Some(seed) => console.reseed(seed.number()?),
                    None => drop(view.line().command(format!("seed {}", console.games.seed()))),
                }
                view
            }
            General::Source => self.source(args.required(0)?, effort).map(|()| View::new())?,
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
            General::Clear => {
                if site.is_shown {
                    self.output.clear();
                }
                View::new()
            }
            General::Quit => {
                let status = args.get(0).map_or(Ok(0), Arg::number)?;
                // The status stands even if no one is reading.
                let _ = self.respond(site, Body::Shown(&View::new()));
                return Err(Halt::Quit(Quit { status, ..Quit::default() }));
            }
        };
        self.respond(site, Body::Shown(&view))
    }

    /// Lets time pass. The games in which something fell due reply.
    fn elapse(&mut self, site: Site, time: Duration) -> Result<(), Halt> {
        let due = self.console.games.affected_by(|slot| slot.elapse(time));
        if due.is_empty() {
            return self.respond(site, Body::Shown(&View::new()));
        }
        self.respond_for_all(site, due)
    }

    /// Sends the replies of games in which something happened that was no one's move.
    fn respond_for_all(&mut self, site: Site, games: Vec<usize>) -> Result<(), Halt> {
        games.into_iter().try_for_each(|game| self.respond_for(site, game, &Played::NEWS))
    }

    /// Runs a script file as part of this statement.
    fn source(&mut self, file: &Arg, effort: &mut Effort) -> Result<(), Halt> {
        let path = self.console.files.locate(&file.text);
        let input =
            crate::console::files::open(&file.text, &path).map_err(|error| file.fault(error))?;
        let run = |this: &mut Self, effort: &mut Effort| {
            let Self { console, output, .. } = this;
            let mut result = Ok(());
            let read =
                console.each_statement(&file.text, input, *output, |it, source, text, output| {
                    result = it.parse(source, text).and_then(|statement| match statement {
                        Some(statement) => {
                            lang::run(Execution::new(it, output), effort, source, &statement)
                        }
                        None => Ok(it.services.interrupt.check()?),
                    });
                    match result {
                        Ok(()) => Next::Statement,
                        Err(Halt::Quit(_)) => Next::Quit,
                        Err(Halt::Failed(_)) => Next::Stop,
                    }
                });
            let left_statements = matches!(read, Ok(true));
            result
                .map_err(|halt| halt.leaving(left_statements))
                .and(read.map(drop).map_err(Halt::from))
        };
        self.in_folder(path.parent().unwrap_or(Path::new("")).into(), |this| {
            Effort::deeper(effort, |effort| effort, |effort| run(this, effort))
        })
    }

    /// Does work whose relative paths start from `folder`.
    pub fn in_folder<T>(&mut self, folder: PathBuf, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.console.files.base, folder);
        let result = work(self);
        self.console.files.base = outer;
        result
    }

    pub fn respond(&mut self, site: Site, body: Body) -> Result<(), Halt> {
        self.pass_on_notes(site);
        deliver(site, body, &mut self.console.journal, self.output)
    }

    /// Sends the reply of a game that has just been played.
    fn respond_for(&mut self, site: Site, game: usize, played: &Played) -> Result<(), Halt> {
        self.pass_on_notes(site);
        let Console { games, journal, .. } = &mut *self.console;
        deliver(site, Body::Played(&games[game], played), journal, self.output)
    }

    #[inline]
    pub fn pass_on_notes(&mut self, site: Site) {
        if let Some(what) = self.notes.unrepeatable.take() {
            self.console.journal.note_unrepeatable(what);
        }
        for warning in std::mem::take(&mut self.notes.warnings) {
            self.output.warn(&site.source.locate(site.text, warning));
        }
    }
}

/// A warning if free text goes on with something like `#1`, which starts a comment.
fn lost_number(site: Site, last: &Arg) -> Option<Diagnostic> {
    let comment =
        site.source.text.get(last.span.end..)?.trim_start_matches(' ').strip_prefix('#')?;
    comment.starts_with(char::is_numeric).then(|| ConsoleError::CommentedOut.into())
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
    if site.is_shown {
        let response = Response { command: site.text, body };
        journal.note_response(&response, output.is_quiet());
        output.respond(&response);
    }
    if output.is_closed() { Err(Halt::Quit(Quit::default())) } else { Ok(()) }
}
