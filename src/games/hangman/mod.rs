//! The hangman game's seat at the console. It has no commands yet.

use super::{About, Command, Content, Fit, Game, Host, Purpose, Report};
use crate::diagnostic::{Diagnostic, Result};
use crate::screen::{Look, Screen};

#[derive(Default)]
pub(crate) struct Hangman;

impl Game for Hangman {
    type Event = ();
    type Staged = ();
    type Saved = ();
    const ABOUT: &'static About = &About {
        name: "hang",
        aliases: &[],
        summary: "",
        first_command: "hang",
        rules: "",
        short_form: "",
        declares: &[],
    };
    const COMMANDS: &'static [Command<Self>] = &[];
    fn is_idle(&self) -> bool {
        true
    }
    fn short_form(&self, _: &str, _: &Host) -> Option<&'static str> {
        None
    }
    fn state(&self, _: &Host) -> serde_json::Value {
        serde_json::json!({"status": "idle", "over": false, "actions": []})
    }
    fn view(&self, _: &[()], _: Look) -> Screen {
        Screen::new()
    }
    fn standing(&self) -> Option<String> {
        None
    }
    fn complete(&self, _: &str, _: &Host) -> Vec<String> {
        Vec::new()
    }
    fn recognise(_: &Content) -> Fit {
        Fit::No
    }
    fn read(&self, _: &Content, _: Purpose, _: &Host, _: &mut Report) -> Result<()> {
        Ok(())
    }
    fn install(&mut self, _: Vec<()>, _: &Host) -> Vec<Diagnostic> {
        Vec::new()
    }
    fn save(&self) {}
    fn restore(&self, (): (), _: &Host) -> Result<Self> {
        Ok(Self)
    }
}
