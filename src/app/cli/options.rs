//! The options that every subcommand shares, and the console that they describe.

use std::ffi::OsString;
use std::io::{self, IsTerminal};

use clap::ValueHint;
use encoding_rs::Encoding;

use crate::app::repl;
use crate::app::terminal::{ColorChoice, Printer, Style};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::random;
use crate::console::files;
use crate::console::{Console, OnError, Output};
use crate::content::text::Decoding;

#[derive(clap::Args)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent flags")]
pub(super) struct Options {
    /// Draw all random choices from this number, so that a run can be repeated
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,

    /// Load questions, words or spells from a file or folder first; may be repeated
    #[arg(long, global = true, value_name = "PATH", value_hint = ValueHint::AnyPath)]
    pub load: Vec<String>,

    /// Read files that are not UTF-8 in this encoding, such as windows-1250, and do not guess
    #[arg(long, global = true, value_name = "LABEL", value_parser = encoding)]
    pub encoding: Option<&'static Encoding>,

    /// Go on from the last automatic save of the prompt, or with `host` of the room
    #[arg(long, global = true)]
    resume: bool,

    /// Write one line of JSON for each command
    #[arg(long, global = true)]
    json: bool,

    /// Show only `print` output, warnings and errors
    #[arg(long, short, global = true)]
    quiet: bool,

    /// Show each command before its reply
    #[arg(long, global = true)]
    echo: bool,

    /// Go on after an error, and still exit with 1
    #[arg(long, global = true)]
    keep_going: bool,

    /// When to use colour
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    color: ColorChoice,

    /// Draw boards and bars with ASCII characters only
    #[arg(long, global = true)]
    ascii: bool,

    /// Let this UCI chess engine play, hint and analyse
    #[arg(long, global = true, value_name = "PROGRAM", value_hint = ValueHint::CommandName)]
    pub engine: Option<OsString>,
}

fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("give the name of an encoding, such as windows-1250, latin2 or shift_jis")
}

impl Options {
    pub fn style(&self) -> Style {
        Style {
            json: self.json,
            quiet: self.quiet,
            echo: self.echo,
            ascii: self.ascii,
            color: self.color,
        }
    }

    pub fn on_error(&self) -> OnError {
        if self.keep_going { OnError::KeepGoing } else { OnError::Stop }
    }

    /// clap lets a `--load` after the subcommand replace those before it, so they are gathered again.
    /// The last `passed_on` arguments are a script's.
    pub fn recover_early_loads(&mut self, passed_on: usize) {
        if self.load.is_empty() {
            return;
        }
        let arguments = std::env::args_os()
            .take(std::env::args_os().len() - passed_on)
            .skip(1)
            .map(|argument| argument.to_string_lossy().into_owned());
        let mut arguments = arguments.take_while(|argument| argument != "--");
        self.load.clear();
        while let Some(argument) = arguments.next() {
            match argument.as_str() {
                "--load" => self.load.extend(arguments.next()),
                "-c" => drop(arguments.next()),
                other => self.load.extend(other.strip_prefix("--load=").map(String::from)),
            }
        }
    }

    /// A console with the user's own content, then `--load`, then `--resume`.
    pub fn console(&self, printer: &mut Printer) -> Result<Console> {
        self.console_resumed_by(printer, repl::resume)
    }

    /// The same, for a subcommand that has saves of its own to resume.
    pub fn console_resumed_by(
        &self,
        printer: &mut Printer,
        resume: impl FnOnce(&mut Console, &mut Vec<Diagnostic>) -> Result<()>,
    ) -> Result<Console> {
        let mut console = Console::new(self.seed.unwrap_or_else(random::fresh_seed));
        console.services.engine.clone_from(&self.engine);
        let decoding = Decoding::new(self.encoding);
        let hinted = sys_locale::get_locales().find_map(|locale| decoding.in_locale(&locale));
        console.files.decoding = hinted.unwrap_or(decoding);
        console.services.shows_progress = self.style().shows_progress();
        console.services.ask = io::stdin().is_terminal().then_some(repl::ask_unseen);

        let mut warnings = Vec::new();
        let own = files::data_folder().filter(|folder| console.has_content(folder));
        // A broken file of the user's own must not keep them from playing at all.
        if let Some(Err(error)) =
            own.map(|folder| console.preload(&folder.to_string_lossy(), &mut warnings))
        {
            warnings.push(error.during("not loaded"));
        }
        let loaded = self.load.iter().try_for_each(|path| console.preload(path, &mut warnings));
        let resumed = loaded
            .and_then(|()| if self.resume { resume(&mut console, &mut warnings) } else { Ok(()) });
        for warning in &warnings {
            printer.warn(warning);
        }
        resumed.map(|()| console)
    }
}
