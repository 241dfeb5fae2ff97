//! How a game introduces itself. Help, completion and dispatch are all drawn from this.

use std::borrow::Cow;
use std::ops::Deref;

use super::players::Players;
use crate::base::wording::is_same_word;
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
    /// Tells one version of a game's script from another.
    pub version: u64,
    /// Who plays when no one is named.
    pub players: Players,
    /// Filled in when the game is registered. Commands are known by their index here.
    pub commands: Commands,
}

impl Spec {
    /// The command that begins a game. The kernel runs it, with no arguments, when an idle game is played.
    pub const START: &str = "start";
    pub const START_ALIASES: &[&str] = &["new", "new game"];
    /// The command that shows a game. Any player may use it at any time.
    pub const SHOW: &str = "show";

    #[inline]
    pub fn answers_to(&self, word: &str) -> bool {
        is_same_word(&self.name, word) || self.aliases.iter().any(|alias| is_same_word(alias, word))
    }

    /// The index of the command of this name or alias.
    pub fn find(&self, verb: &str) -> Option<usize> {
        let Commands { signatures, outlines, owners } = &self.commands;
        let mut likely = memchr::memchr_iter(outline(verb), outlines).map(|at| owners[at]);
        likely.find(|&command| signatures[command].answers_to(verb))
    }
}

/// The signatures of a game's commands. Every move is first looked up as a verb, so they have an index.
#[derive(Debug, Default)]
pub(crate) struct Commands {
    signatures: Vec<Signature>,
    /// For each name and alias, its [`outline`] and the command that has it.
    outlines: Vec<u8>,
    owners: Vec<usize>,
}

/// A byte that is the same for a word in any case, and seldom for two words.
fn outline(word: &str) -> u8 {
    let mut bytes = word.bytes().map(|byte| byte.to_ascii_lowercase());
    let (first, last) = (bytes.next().unwrap_or(0), bytes.next_back().unwrap_or(0));
    (word.len() as u8).wrapping_mul(67) ^ first.wrapping_mul(37) ^ last
}

impl From<Vec<Signature>> for Commands {
    fn from(signatures: Vec<Signature>) -> Self {
        let rows = signatures.iter().enumerate();
        let names = rows.flat_map(|(owner, it)| it.names().map(move |name| (outline(name), owner)));
        let (outlines, owners) = names.unzip();
        Self { signatures, outlines, owners }
    }
}

impl Deref for Commands {
    type Target = [Signature];

    fn deref(&self) -> &[Signature] {
        &self.signatures
    }
}
