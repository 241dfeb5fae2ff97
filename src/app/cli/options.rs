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
#[command(next_help_heading = "General options")]
#[expect(clippy::struct_excessive_bools, reason = "they are independent flags")]
pub(super) struct Options {
    /// Draw all random choices from this number, so that a run can be repeated
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,

    /// Load questions, words or spells from a file or folder first; may be repeated
    #[arg(long, value_name = "PATH", value_hint = ValueHint::AnyPath)]
    pub load: Vec<String>,

    /// Read files that are not UTF-8 in this encoding, such as windows-1250, and do not guess
    #[arg(long, value_name = "LABEL", value_parser = encoding)]
    pub encoding: Option<&'static Encoding>,

    /// Go on from the last automatic save of the prompt, or with `host` of the room
    #[arg(long)]
    resume: bool,

    /// Write one line of JSON for each command
    #[arg(long)]
    json: bool,

    /// Show only `print` output, warnings and errors
    #[arg(long, short)]
    quiet: bool,

    /// Show each command before its reply
    #[arg(long)]
    echo: bool,

    /// Go on after an error, and still exit with 1
    #[arg(long)]
    keep_going: bool,

    /// When to use colour [default: auto]
    #[arg(long, value_name = "WHEN")]
    color: Option<ColorChoice>,

    /// Draw boards and bars with ASCII characters only
    #[arg(long)]
    ascii: bool,

    /// Let this UCI chess engine play, hint and analyse
    #[arg(long, value_name = "PROGRAM", value_hint = ValueHint::CommandName)]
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
            color: self.color.unwrap_or_default(),
        }
    }

    pub fn on_error(&self) -> OnError {
        if self.keep_going { OnError::KeepGoing } else { OnError::Stop }
    }

    /// Adds the options that stand after the subcommand.
    pub fn add(&mut self, later: &Self) {
        self.seed = later.seed.or(self.seed);
        self.load.extend_from_slice(&later.load);
        self.encoding = later.encoding.or(self.encoding);
        self.resume |= later.resume;
        self.json |= later.json;
        self.quiet |= later.quiet;
        self.echo |= later.echo;
        self.keep_going |= later.keep_going;
        self.color = later.color.or(self.color);
        self.ascii |= later.ascii;
        self.engine = later.engine.clone().or(self.engine.take());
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
        if let Some(folder) = files::data_folder() {
            console.preload_own(&folder, &mut warnings);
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
