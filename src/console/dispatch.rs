//! Decides which command a line's words mean, and what to suggest when they mean none.

use super::Console;
use super::error::ConsoleError;
use super::files::SEPARATORS;
use super::general::General;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::wording::{either, nearest, quote};
use crate::kernel::{Claim, PlayerError, Slot, Spec};
use crate::lang::{Arg, KEYWORDS, Position, Signature, Source, quoted};

pub(super) enum Target {
    General(General),
    Def,
    Game {
        game: usize,
        command: usize,
        /// The words that named the command. The rest are its arguments.
        skip: usize,
    },
}

/// The general commands and the keywords that no user may take.
pub(super) fn reserved_words() -> Vec<&'static str> {
    let general = General::ALL.into_iter().filter(|command| command.is_reserved());
    general.flat_map(|command| command.signature().names()).chain(KEYWORDS).collect()
}

impl Console {
    /// Reserved words come first, then the user's own, then the game in hand, then Parlor's other words.
    pub(super) fn resolve(&self, words: &[Arg]) -> Result<Target> {
        let Some(first) = words.first() else { return Err(self.unknown_command("")) };
        let word = &*first.text;
        let named = self.games.find(word);
        let game = |claim| {
            let game = named.filter(|&game| self.games.claim(game) == claim)?;
            Some(self.resolve_in_game(game, words))
        };
        let general = |is_reserved| {
            let mut commands =
                General::ALL.into_iter().filter(|it| it.is_reserved() == is_reserved);
            commands.find(|it| it.signature().answers_to(word)).map(Target::General).map(Ok)
        };
        (game(Claim::Reserved).or_else(|| general(true)))
            .or_else(|| self.standalone(word).map(Ok))
            .or_else(|| self.variables.def(word).map(|_| Ok(Target::Def)))
            .or_else(|| game(Claim::User))
            .or_else(|| general(false).filter(|_| self.is_incomplete_verb(words)))
            .or_else(|| self.verb_or_short_form(self.in_hand?, words, 0).map(Ok))
            .or_else(|| general(false).or_else(|| game(Claim::Shipped)))
            .unwrap_or_else(|| Err(first.fault(self.unknown_command(word))))
    }

    /// The game, the command and the number of words that name them, for the words after `as PLAYER`.
    pub(super) fn resolve_for_player(&self, words: &[Arg]) -> Result<(usize, usize, usize)> {
        let mut refusal = Diagnostic::from(PlayerError::not_a_move());
        match self.resolve(words) {
            Ok(Target::Game { game, command, skip }) => return Ok((game, command, skip)),
            Ok(_) => {}
            Err(_)
                if self.in_hand.is_none()
                    && words.first().is_some_and(|it| self.games.find(&it.text).is_none()) =>
            {
                refusal =
                    refusal.with_help("no game is in hand, so name one, as in `as white chess e4`")
            }
            Err(unknown) => {
                refusal = unknown.help().into_iter().fold(refusal, Diagnostic::with_help)
            }
        }
        Err(crate::lang::blame(words.first(), refusal))
    }

    fn resolve_in_game(&self, game: usize, words: &[Arg]) -> Result<Target> {
        let slot = &self.games[game];
        let target = match words.get(1) {
            None => {
                let verb = if slot.game().is_some() { Spec::SHOW } else { Spec::START };
                slot.spec().find(verb).map(|command| Target::Game { game, command, skip: 1 })
            }
            Some(verb) if !verb.is_flag => self.verb_or_short_form(game, &words[1..], 1),
            Some(_) => None,
        };
        let culprit = &words[words.len().min(2) - 1];
        target.ok_or_else(|| culprit.fault(unknown_verb(slot.spec(), &culprit.text)))
    }

    /// The command that the words name, or that the first is the short form of. `skip` words come before them.
    fn verb_or_short_form(&self, game: usize, words: &[Arg], skip: usize) -> Option<Target> {
        let slot = &self.games[game];
        let found = slot.command_for(&words.first()?.text);
        // In `quiz new game`, a pack or a file that is called `game` outranks the phrase.
        let is_said = |&command: &usize| {
            let offers = || slot.offers(command, Position::Param(0));
            words.len() > 1
                && slot.spec().commands[command].is_said_as(&words.iter().map(|it| &*it.text))
                && !offers().iter().any(|offer| offer.eq_ignore_ascii_case(&words[1].text))
                && !self.files.resolve(&words[1].text).is_file()
        };
        let said = match found {
            Some((command, _)) => Some(command).filter(is_said),
            None => (0..slot.spec().commands.len()).find(is_said),
        };
        let (command, used) = said.map(|command| (command, words.len())).or(found)?;
        Some(Target::Game { game, command, skip: skip + used })
    }

    /// Whether the words are a verb of the game in hand without the argument that it needs.
    fn is_incomplete_verb(&self, words: &[Arg]) -> bool {
        let ([word], Some(slot)) = (words, self.game_in_hand()) else { return false };
        let verb = slot.spec().find(&word.text).map(|verb| &slot.spec().commands[verb]);
        verb.is_some_and(|verb| verb.params.iter().any(|param| param.required))
    }

    fn standalone(&self, word: &str) -> Option<Target> {
        self.games.reserved().enumerate().find_map(|(game, slot)| {
            let mut commands = slot.spec().commands.iter();
            let command = commands.position(|it| it.standalone && it.answers_to(word))?;
            Some(Target::Game { game, command, skip: 1 })
        })
    }

    /// The words that start a command now.
    pub(crate) fn command_words(&self) -> impl Iterator<Item = &str> {
        let verbs = self.game_in_hand().into_iter().flat_map(|slot| slot.spec().commands.iter());
        let others = General::ALL.into_iter().filter(|command| !command.is_reserved());
        (verbs.flat_map(Signature::names))
            .chain(self.games.reserved_words())
            .chain(self.variables.defs().map(|def| def.name.as_str()))
            .chain(others.flat_map(|command| command.signature().names()))
            .chain(self.games.names().skip(self.games.reserved().count()))
    }

    fn unknown_command(&self, word: &str) -> Diagnostic {
        let in_game = |slot: &Slot| {
            format!("did you mean {}?", quote(&format!("{} {}", slot.name(), quoted(word))))
        };
        let with_verb: Vec<_> =
            self.games.iter().filter(|slot| slot.spec().find(word).is_some()).collect();
        let help = if KEYWORDS.iter().any(|keyword| keyword.eq_ignore_ascii_case(word)) {
            "a keyword must be typed bare, not quoted or taken from a value".into()
        } else if word.split_once(' ').is_some_and(|(first, _)| self.games.find(first).is_some()) {
            "a value is one word, even with spaces in it; `split` it, and give each part".into()
        } else if word.contains(SEPARATORS)
            || (word.contains('.') && self.files.resolve(word).is_file())
        {
            "put a command before a file, such as `quiz start`, `chess import` or `load`".into()
        } else if let [slot] = with_verb[..] {
            match self.game_in_play() {
                Some(own) if slot.game().is_none() => {
                    format!("{} takes {}; or {}", own.name(), own.spec().short_form, in_game(slot))
                }
                _ => in_game(slot),
            }
        } else if !with_verb.is_empty() {
            let choices = with_verb.iter().map(|slot| format!("`{} {word}`", slot.name()));
            format!("say which game: {}", either(choices))
        } else if let Some(verb) = self.game_in_hand().and_then(|it| it.game()?.verb_for_words()) {
            let near = nearest(word, self.command_words());
            let or = near.map(|near| format!("; or did you mean {}?", quote(near)));
            format!("if that is your answer, type `{verb}` before it{}", or.unwrap_or_default())
        } else if let Some(near) = nearest(word, self.command_words()) {
            format!("did you mean {}?", quote(near))
        } else if let Some(slot) =
            self.games.iter().find(|slot| word.len() > 1 && slot.short_form(word).is_some())
        {
            in_game(slot)
        } else if let Some(spec) = self.game_in_hand().map(Slot::spec) {
            format!("{} takes {}; `help {0}` lists its commands", spec.name, spec.short_form)
        } else {
            "`help` lists the games and commands".into()
        };
        ConsoleError::UnknownCommand { word: word.into(), help }.into()
    }

    /// A variable may not hide the state of a game whose name is reserved.
    pub(super) fn check_variable_name(&self, source: Source, name: &str) -> Result<()> {
        let is_taken = self.games.reserved().any(|slot| slot.name() == name);
        if is_taken { Err(taken(source, name, "a game")) } else { Ok(()) }
    }

    /// A `def` may not hide a command that it could never outrank.
    pub(super) fn check_def_name(&self, source: Source, name: &str) -> Result<()> {
        if self.games.is_reserved(name) { Err(taken(source, name, "a command")) } else { Ok(()) }
    }
}

fn taken(source: Source, name: &str, what: &'static str) -> Diagnostic {
    Diagnostic::from(ConsoleError::NameTaken { name: name.into(), what }).at_span(source.span(name))
}

fn unknown_verb(spec: &Spec, word: &str) -> ConsoleError {
    let game = &spec.name;
    let help = match nearest(word, spec.commands.iter().flat_map(Signature::names)) {
        _ if word.eq_ignore_ascii_case("help") || word == "--help" => {
            format!("`help {game}` lists its commands")
        }
        _ if word.starts_with("--") || word.contains(['/', '\\', '.']) => {
            format!("did you mean {}?", quote(&format!("{game} start {word}")))
        }
        Some(verb) => format!("did you mean `{game} {verb}`?"),
        None => {
            format!("{game} takes {}; `help {game}` lists its commands", spec.short_form)
        }
    };
    ConsoleError::UnknownVerb { game: game.to_string(), word: word.into(), help }
}
