//! How a game introduces itself. Help, completion and dispatch are all drawn from this.

use std::borrow::Cow;

use super::players::Players;
use crate::lang::Signature;

/// A game's name, help and commands. It owns its text, so a game can be made at run time.
#[derive(Debug, Default)]
pub(crate) struct Spec {
    /// The first word of its commands, and the name of its state.
    pub name: Cow<'static, str>,
    pub aliases: &'static [&'static str],
    /// A few words, for the opening screen.
    pub summary: Cow<'static, str>,
    /// A command for a newcomer to try.
    pub first_command: Cow<'static, str>,
    /// A short paragraph for `help GAME`.
    pub rules: Cow<'static, str>,
    /// What can be typed bare while it is in hand, as in "a move, such as `Nf3`".
    pub short_form: Cow<'static, str>,
    /// Further subjects for `help`, each with its text. Indented lines are shown as they stand.
    pub topics: &'static [(&'static str, &'static str)],
    /// Whether its views offer every move, so that a phone needs no box to type others into.
    pub offers_every_move: bool,
    /// Who plays when no one is named.
    pub players: Players,
    /// Filled in when the game is registered. Commands are known by their index here.
    pub commands: Vec<Signature>,
}

impl Spec {
    /// The command that begins a game. The kernel runs it, with no arguments, when an idle game is played.
    pub const START: &str = "start";
    /// The command that shows a game. Any player may use it at any time.
    pub const SHOW: &str = "show";

    pub fn answers_to(&self, word: &str) -> bool {
        self.name.eq_ignore_ascii_case(word)
            || self.aliases.iter().any(|alias| alias.eq_ignore_ascii_case(word))
    }

    /// The index of the command of this name or alias.
    pub fn find(&self, verb: &str) -> Option<usize> {
        self.commands.iter().position(|command| command.answers_to(verb))
    }
}
