//! Decides which command a line's words mean, and what to suggest when they mean none.

use std::sync::Arc;

use super::Console;
use super::error::ConsoleError;
use super::general::{GENERAL, General};
use super::variables::Def;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::wording::{nearest, quote};
use crate::games::Seat;
use crate::lang::{Arg, KEYWORDS, Signature, Source, quoted};

pub(super) enum Target {
    General(&'static General),
    Def(Arc<Def>),
    Game {
        seat: usize,
        command: usize,
        signature: &'static Signature,
        /// The words that named the command. The rest are its arguments.
        skip: usize,
    },
}

impl Console {
    pub(super) fn resolve(&self, words: &[Arg]) -> Result<Target> {
        let Some(first) = words.first() else { return Err(self.unknown_command("")) };
        let word = &*first.text;
        if let Some(seat) = self.seat_named(word) {
            return self.resolve_in_game(seat, words);
        }
        if let Some(command) = GENERAL.iter().find(|command| command.signature.answers_to(word)) {
            return Ok(Target::General(command));
        }
        let target =
            self.standalone(word).or_else(|| self.variables.def(word).cloned().map(Target::Def));
        let target = target.or_else(|| self.verb_or_short_form(self.in_hand?, word, 0));
        target.ok_or_else(|| first.fault(self.unknown_command(word)))
    }

    pub(super) fn seat_named(&self, word: &str) -> Option<usize> {
        self.seats().map(Seat::about).position(|about| {
            about.name.eq_ignore_ascii_case(word)
                || about.aliases.iter().any(|alias| alias.eq_ignore_ascii_case(word))
        })
    }

    fn resolve_in_game(&self, seat: usize, words: &[Arg]) -> Result<Target> {
        let game = &*self.seats[seat];
        let target = match words.get(1) {
            None if !game.is_idle() => {
                game.find("show").and_then(|show| self.target(seat, show, 1))
            }
            Some(verb) if !verb.is_flag => self.verb_or_short_form(seat, &verb.text, 1),
            None => game.find("start").and_then(|start| self.target(seat, start, 1)),
            Some(_) => None,
        };
        let culprit = &words[words.len().min(2) - 1];
        target.ok_or_else(|| culprit.fault(unknown_verb(game, &culprit.text)))
    }

    /// The command that `word` names, or is the short form of. `skip` words come before it.
    fn verb_or_short_form(&self, seat: usize, word: &str, skip: usize) -> Option<Target> {
        match self.seats[seat].find(word) {
            Some(command) => self.target(seat, command, skip + 1),
            None => self.target(seat, self.seats[seat].short_form(word, &self.host)?, skip),
        }
    }

    fn target(&self, seat: usize, command: usize, skip: usize) -> Option<Target> {
        Some(Target::Game { seat, command, signature: self.seats[seat].signature(command)?, skip })
    }

    fn standalone(&self, word: &str) -> Option<Target> {
        let mut targets = (0..self.seats.len())
            .filter_map(|seat| self.target(seat, self.seats[seat].find(word)?, 1));
        targets
            .find(|target| matches!(target, Target::Game { signature, .. } if signature.standalone))
    }

    /// The words that start a command whichever game is in hand.
    pub(super) fn fixed_words(&self) -> impl Iterator<Item = &'static str> {
        let games = self.seats().flat_map(|seat| {
            let standalone = seat
                .signatures()
                .filter(|signature| signature.standalone)
                .flat_map(Signature::names);
            [seat.about().name]
                .into_iter()
                .chain(standalone)
                .chain(seat.about().aliases.iter().copied())
        });
        games.chain(GENERAL.iter().flat_map(|command| command.signature.names())).chain(KEYWORDS)
    }

    /// The words that start a command now.
    pub(crate) fn command_words(&self) -> impl Iterator<Item = &str> {
        let verbs = self
            .game_in_hand()
            .into_iter()
            .flat_map(|seat| seat.signatures().flat_map(Signature::names));
        let built_in = verbs.chain(self.fixed_words()).map(|word| -> &str { word });
        built_in.chain(self.variables.defs.keys().map(String::as_str))
    }

    fn unknown_command(&self, word: &str) -> Diagnostic {
        let in_game = |seat: &dyn Seat| {
            format!("did you mean {}?", quote(&format!("{} {}", seat.about().name, quoted(word))))
        };
        let with_verb: Vec<_> = self.seats().filter(|seat| seat.find(word).is_some()).collect();
        let help = if KEYWORDS.iter().any(|keyword| keyword.eq_ignore_ascii_case(word)) {
            "a keyword must be typed bare, not quoted or taken from a value".into()
        } else if let [seat] = with_verb[..] {
            in_game(seat)
        } else if !with_verb.is_empty() {
            let choices = with_verb.iter().map(|seat| format!("`{} {word}`", seat.about().name));
            format!("say which game: {}", crate::base::wording::either(choices))
        } else if let Some(near) = nearest(word, self.command_words()) {
            format!("did you mean {}?", quote(near))
        } else if let Some(seat) =
            self.seats().find(|seat| word.len() > 1 && seat.short_form(word, &self.host).is_some())
        {
            in_game(seat)
        } else if let Some(about) = self.game_in_hand().map(Seat::about) {
            format!("{} takes {}; `help {0}` lists its commands", about.name, about.short_form)
        } else {
            "`help` lists the games and commands".into()
        };
        ConsoleError::UnknownCommand { word: word.into(), help }.into()
    }

    /// A variable may not hide a game's state.
    pub(super) fn check_variable_name(&self, source: Source, name: &str) -> Result<()> {
        if self.seats().any(|seat| seat.about().name == name) {
            return Err(taken(source, name, "a game"));
        }
        Ok(())
    }

    /// Keeps the statement `text` as the `def` of `name`.
    pub(super) fn define(
        &mut self,
        source: Source,
        text: &str,
        name: &str,
        params: &[&str],
    ) -> Result<()> {
        if self.fixed_words().any(|word| word.eq_ignore_ascii_case(name)) {
            return Err(taken(source, name, "a command"));
        }
        params.iter().try_for_each(|param| self.check_variable_name(source, param))?;
        let line = source.place(&source.span(text)).line.unwrap_or(source.first_line);
        let def = Def {
            text: text.into(),
            file: source.file.into(),
            line,
            folder: self.host.files.base.clone(),
        };
        self.variables.defs.insert(name.to_lowercase(), Arc::new(def));
        Ok(())
    }
}

fn taken(source: Source, name: &str, what: &'static str) -> Diagnostic {
    Diagnostic::from(ConsoleError::NameTaken { name: name.into(), what }).at_span(source.span(name))
}

fn unknown_verb(seat: &(dyn Seat + 'static), word: &str) -> ConsoleError {
    let game = seat.about().name;
    let help = match nearest(word, seat.signatures().flat_map(Signature::names)) {
        _ if word.eq_ignore_ascii_case("help") || word == "--help" => {
            format!("`help {game}` lists its commands")
        }
        _ if word.starts_with("--") || word.contains(['/', '.']) => {
            format!("did you mean {}?", quote(&format!("{game} start {word}")))
        }
        Some(verb) => format!("did you mean `{game} {verb}`?"),
        None => {
            format!("{game} takes {}; `help {game}` lists its commands", seat.about().short_form)
        }
    };
    ConsoleError::UnknownVerb { game, word: word.into(), help }
}
