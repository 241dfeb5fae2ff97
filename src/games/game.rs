//! The one trait behind which every game stands.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value as Json;

use super::{Content, Context, Fit, Host, Purpose, Report};
use crate::base::diagnostic::{Diagnostic, Fault, Result};
use crate::base::screen::{Look, Screen};
use crate::lang::{Args, Signature};

/// How a game introduces itself.
#[derive(Debug)]
pub(crate) struct About {
    /// The first word of its commands, and the name of its state.
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    /// A few words, for the opening screen.
    pub summary: &'static str,
    /// A command for a newcomer to try.
    pub first_command: &'static str,
    /// A short paragraph for `help GAME`.
    pub rules: &'static str,
    /// What can be typed bare while it is in hand, as in "a move, such as `Nf3`".
    pub short_form: &'static str,
    /// The Rhai functions that declare its content.
    pub declares: &'static [&'static str],
    /// What `parlor check` counts of those declarations.
    pub script_counts: &'static [&'static str],
}

/// Carries out a command: reads its arguments and files, then asks the rules.
pub(crate) type Handler<G> = fn(&mut G, &Args, &mut Context) -> Result<Vec<<G as Game>::Event>>;

/// One row of a game's command table.
pub(crate) struct Command<G: Game> {
    pub signature: Signature,
    /// On a refusal it must leave the game as it was, still idle if it was idle.
    /// The random stream is put back by the caller.
    pub run: Handler<G>,
}

/// An engine object: the content that a game knows, and the game being played, if any.
///
/// `Default` gives the idle game and must do no work, since every run of Parlor makes all of them.
pub(crate) trait Game: Default + Send + 'static {
    /// Something that happened. It is serialized with a snake-case `type`, and gives away no hidden answer.
    type Event: Serialize + Send;
    /// One file's content, read but not yet in use.
    type Staged: Send;
    /// All that the game being played needs, whatever happens to the files it came from.
    type Saved: Serialize + DeserializeOwned + Send;

    const ABOUT: &'static About;
    /// It must have `start` and `show`, one of which the game's name alone runs.
    const COMMANDS: &'static [Command<Self>];

    fn is_idle(&self) -> bool;

    /// The command that takes `word` as its first argument, if the word is this game's short form.
    /// A mistyped command must never pass for one.
    fn short_form(&self, word: &str, host: &Host) -> Option<&'static str>;

    /// What expressions and JSON replies see. It always has the same fields, `status`, `over` and
    /// `actions` among them, and no fractions.
    fn state(&self, host: &Host) -> Json;

    /// The screen for the events of the command that has just run. It says what to type next.
    fn view(&self, events: &[Self::Event], look: Look) -> Screen;

    /// Pictures to flash, each replacing the last, before that screen. Only a terminal shows them.
    fn frames(&self, _events: &[Self::Event], _look: Look) -> Vec<Screen> {
        Vec::new()
    }

    /// The `value` of the JSON reply that has this event.
    fn value(_event: &Self::Event) -> Option<Json> {
        None
    }

    /// A few words for the prompt on how the game stands, such as `6/15` or `black`.
    fn standing(&self) -> Option<String>;

    /// What could stand for a placeholder of [`Self::COMMANDS`] right now, unquoted.
    fn complete(&self, placeholder: &str, host: &Host) -> Vec<String>;

    /// How sure this game is that a file is one of its own. It is not asked about Rhai scripts.
    fn recognise(content: &Content) -> Fit;

    /// Reads a file that it recognised, or a script that made some of its declarations.
    ///
    /// Bad records and counts go in the report; an error means that nothing of the file can be used.
    /// Faults need only their line, as the caller places them in the file.
    fn read(
        &self,
        content: &Content,
        purpose: Purpose,
        host: &Host,
        report: &mut Report,
    ) -> Result<Self::Staged>;

    /// Checks the names by which files that are loaded together refer to each other and to what is
    /// loaded already. It is given each file's report, and returns the faults that rule a whole file out,
    /// by index. Those files are dropped, and it is asked again about the rest.
    fn link(
        &self,
        _files: &mut [(&mut Self::Staged, &mut Report)],
        _host: &Host,
    ) -> Vec<(usize, Diagnostic)> {
        Vec::new()
    }

    /// Puts linked files to use, later definitions replacing earlier ones, and returns any warnings.
    fn install(&mut self, files: Vec<Self::Staged>, host: &Host) -> Vec<Diagnostic>;

    /// This runs after every command at the prompt, so large parts should be shared, not copied.
    fn save(&self) -> Self::Saved;

    /// A game that plays on from a save, with the content that this one has loaded.
    /// A save is input like any other: one that makes no sense is refused as [`Inconsistent`].
    fn restore(&self, saved: Self::Saved, host: &Host) -> Result<Self>;
}

/// What is wrong with a saved game that parses but could never have been played.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct Inconsistent(pub String);

impl Fault for Inconsistent {
    fn code(&self) -> &'static str {
        "damaged_save"
    }

    fn help(&self) -> Option<String> {
        Some("restore an earlier save; the games in hand are as they were".into())
    }
}
