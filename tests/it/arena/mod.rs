//! The arena, through the library and the binary.

mod campaign;
mod descent;
mod field;
mod invariants;
mod mods;
mod simulation;

use std::fmt::Write;

use parlor::Console;
use serde_json::Value as Json;

use crate::support::Scratch;

/// A console, and a folder for its files.
struct Table {
    console: Console,
    scratch: Scratch,
}

impl Table {
    fn new(seed: u64) -> Self {
        Self { console: Console::new(seed), scratch: Scratch::new() }
    }

    /// Runs commands that must succeed, and returns their replies' text and warnings.
    fn play(&mut self, commands: &str) -> String {
        let mut said = String::new();
        for reply in self.console.run(commands) {
            assert!(reply.is_ok(), "{}", reply.json());
            said += reply.text();
            reply.warnings().iter().for_each(|warning| write!(said, "{warning}").unwrap());
        }
        said
    }

    /// A command that takes a file of the folder.
    fn on_file(&self, command: &str, name: &str) -> String {
        format!("{command} '{}'", self.scratch.path(name).display())
    }

    fn load(&mut self, name: &str, text: &str) -> String {
        self.scratch.write(name, text);
        self.play(&self.on_file("load", name))
    }

    /// A fresh console with another seed, which has restored a save of this one.
    fn restored(&mut self) -> Self {
        self.play(&self.on_file("save", "game.yaml"));
        let mut other = Self::new(99);
        other.play(&self.on_file("restore", "game.yaml"));
        other
    }

    fn state(&self) -> Json {
        self.console.state("arena").unwrap()
    }

    fn simulate(&mut self, arguments: &str) -> Json {
        let replies = self.console.run(&format!("arena simulate {arguments}"));
        replies[0].value().unwrap_or_else(|| panic!("{}", replies[0].json())).clone()
    }

    /// The JSON of the error with which a command is refused.
    fn refusal(&mut self, command: &str) -> String {
        let reply = self.console.run(command).pop().unwrap();
        assert!(!reply.is_ok(), "{}", reply.text());
        reply.json().to_string()
    }

    /// Begins a practice with `probe`, a projectile of one effect that has these fields.
    fn probing(fields: &str) -> Self {
        let mut table = Self::new(1);
        table.load("probe.rhai", &format!(r#"effect("probe", #{{ {fields} }});"#));
        table.play("arena start practice; arena craft probe projectile probe");
        table
    }
}

fn number(value: &Json) -> i64 {
    value.as_i64().unwrap()
}
