//! The prompt: line editing, history, Ctrl-C and the automatic save, round the same console as ever.

mod arrows;
mod autosave;
mod helper;
mod highlight;
mod secret;

use std::io;
use std::path::PathBuf;

use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{Behavior, CompletionType, Config, Editor};

use crate::app::live::{AbovePrompt, Live, News};
use crate::app::terminal::{Printer, TYPED, is_dumb};
use crate::base::diagnostic::{Fault, Result};
use crate::console::files;
use crate::console::screen::{Look, render};
use crate::console::{Console, Output};
use crate::kernel::Slot;
use crate::kernel::view::{Role, Style, View};
use crate::lang::Chunker;
use arrows::Arrows;
use autosave::Autosave;
pub(crate) use autosave::resume;
use helper::Helper;
pub(crate) use secret::ask_unseen;

const HISTORY_LINES: usize = 5000;

#[derive(Debug, thiserror::Error)]
enum ReplError {
    #[error("cannot read from the terminal: {0}")]
    Terminal(#[from] ReadlineError),
    #[error("this line is not UTF-8, so it was not run")]
    NotUnicode,
    #[error("the history cannot be kept: {0}")]
    History(String),
    #[error("this looks like the text of a file, so no more of it was run")]
    PastedFile,
}

impl Fault for ReplError {
    fn code(&self) -> &'static str {
        "terminal"
    }

    fn help(&self) -> Option<String> {
        Some(match self {
            Self::Terminal(_) => "`parlor run -` reads commands without line editing".into(),
            Self::NotUnicode => "set the terminal to UTF-8".into(),
            Self::History(_) => autosave::STATE_HELP.into(),
            Self::PastedFile => {
                "save it as a file, and give its name to `chess import`, `quiz start` or `load`"
                    .into()
            }
        })
    }
}

struct Repl<'a> {
    /// Shared with the editor's helper, which looks at it only while a line is being typed.
    console: &'a Live,
    editor: Editor<Helper<'a>, FileHistory>,
    arrows: Arrows,
    /// Absent once writing to it has failed.
    history: Option<PathBuf>,
    printer: &'a mut Printer,
}

/// Plays at the terminal, with the opening screen and the automatic save.
pub(crate) fn run(mut console: Console, printer: &mut Printer) -> Result<()> {
    console.earlier = autosave::earlier();
    greet(&console, printer);
    prompt(&Live::new(console, Autosave::start()), printer)
}

fn greet(console: &Console, printer: &mut Printer) {
    if !(printer.style.quiet || printer.style.json) && printer.look.wrap {
        let game = console.game_in_play().map(Slot::name);
        let mut screen = if game.is_some() { View::new() } else { console.welcome() };
        match game {
            Some(game) => {
                screen
                    .line()
                    .prose(&format!("Your games are back: `{game}` shows where you were."));
            }
            None if !console.earlier.is_empty() => {
                screen
                    .line()
                    .command("resume")
                    .dim(" goes on from last time, and ")
                    .command("resume GAME")
                    .dim(" with a game from before that.");
            }
            None => {}
        }
        printer.show(&screen);
    }
}

/// Takes commands at the terminal until `quit` or Ctrl-D.
pub(crate) fn prompt(console: &Live, printer: &mut Printer) -> Result<()> {
    let interrupt = console.glance().services.interrupt.clone();
    // Without a handler Ctrl-C ends the program, and even then the automatic save has the games.
    let _ = ctrlc::set_handler(move || interrupt.raise());
    printer.animates = printer.look.wrap && !is_dumb();

    let config =
        Config::builder().completion_type(CompletionType::List).max_history_size(HISTORY_LINES);
    // When replies go to a file or a pipe, the prompt must still go to the terminal, and only there.
    let replies_at_terminal = io::IsTerminal::is_terminal(&io::stdout());
    let behavior = if replies_at_terminal { Behavior::Stdio } else { Behavior::PreferTerm };
    let mut editor = config
        .and_then(|config| Editor::with_config(config.behavior(behavior).build()))
        .map_err(ReplError::from)?;
    editor.set_helper(Some(Helper::new(console, printer.look.color)));
    let arrows = Arrows::bind(&mut editor);
    let history = files::state_folder().map(|folder| folder.join("history"));
    // There is no history the first time, and one that cannot be written is reported when it is.
    let _ = history.as_ref().map(|path| editor.load_history(path));

    // A terminal that cannot move its cursor has none, and gets its news as a pipe does.
    let above_prompt = editor.create_external_printer().ok().filter(|_| replies_at_terminal);
    let news = News::new(printer, above_prompt.map(|it| Box::new(it) as AbovePrompt));
    console.during(news, || Repl { console, editor, arrows, history, printer }.converse())
}

impl Repl<'_> {
    fn converse(&mut self) -> Result<()> {
        while !self.printer.is_closed() {
            if !self.printer.style.json && self.printer.look.wrap {
                self.printer.write("\n");
            }
            self.printer.flush();
            let (plain, colored) = self.prompt();
            self.arrows.aim(self.console.glance().game_in_hand());
            match self.editor.readline(&(plain, colored)) {
                Ok(entry) if self.enter(&entry) => break,
                Ok(_) | Err(ReadlineError::Interrupted) => {}
                Err(ReadlineError::Eof) => break,
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    self.printer.warn(&ReplError::NotUnicode.into());
                }
                Err(error) => return Err(ReplError::from(error).into()),
            }
        }
        Ok(())
    }

    /// The game in hand and how it stands, without colour and with it.
    fn prompt(&self) -> (String, String) {
        let console = self.console.glance();
        let game = console.game_in_hand();
        let mut view = View::new();
        let line =
            view.paragraph(Style::Verbatim).add(Role::Title, game.map_or("parlor", Slot::name));
        // A phone's move would make it stale, as a prompt cannot change while a line is typed.
        let standing = game.and_then(|slot| slot.game()?.brief());
        if let Some(standing) = standing.filter(|_| console.room.hosting.is_none()) {
            line.dim(format!(
                " {}",
                crate::base::wording::shorten(&standing, 30).replace(['\n', '\t'], " ")
            ));
        }
        line.add(Role::Title, ">");
        let prompt =
            |color| format!("{} ", render(&view, Look { color, ..self.printer.look }).trim_end());
        (prompt(false), prompt(self.printer.look.color))
    }

    /// Runs what was typed or pasted, and says whether to leave.
    fn enter(&mut self, entry: &str) -> bool {
        let entry = if entry.trim().is_empty() {
            let meant = self.arrows.take().or_else(|| self.console.glance().on_empty_line());
            let Some(command) = meant else { return false };
            &command.clone()
        } else {
            self.remember(entry);
            entry
        };
        if !self.printer.style.json {
            self.printer.look = self.printer.style.look(&io::stdout());
        }
        let (mut chunker, mut is_first) = (Chunker::default(), true);
        for (number, line) in
            (1..).zip(crate::content::text::nfc(entry).replace("\r\n", "\n").split(['\n', '\r']))
        {
            let Some(chunk) = chunker.push(TYPED, number, line) else { continue };
            let (ending, is_cancelled) = self.console.enter(chunk, self.printer);
            if ending.quit || is_cancelled {
                return ending.quit;
            }
            if std::mem::take(&mut is_first)
                && ending.failed
                && entry.contains(['\n', '\r'])
                && self.console.glance().is_text_of_a_file(entry)
            {
                self.printer.warn(&ReplError::PastedFile.into());
                return false;
            }
        }
        if let Some(unclosed) = chunker.finish(TYPED) {
            self.console.enter(unclosed, self.printer);
        }
        false
    }

    /// Appends to the history at once, so that two prompts share it and a crash loses nothing.
    fn remember(&mut self, entry: &str) {
        let added = self.editor.add_history_entry(entry);
        let Some(path) = &self.history else { return };
        let folder_made =
            std::fs::create_dir_all(files::folder_of(path)).map_err(ReadlineError::from);
        if let Err(error) = added.and(folder_made).and_then(|()| self.editor.append_history(path)) {
            let cause = if let ReadlineError::Io(cause) = &error {
                files::describe(cause)
            } else {
                error.to_string()
            };
            self.printer.warn(&ReplError::History(cause).into());
            self.history = None;
        }
    }
}
