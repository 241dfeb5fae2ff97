//! Hangman: guess a hidden word or phrase, a letter at a time.

mod commands;
mod deck;
mod error;
mod event;
mod evil;
mod formats;
mod gallows;
mod hint;
mod letters;
mod library;
mod list;
mod options;
mod round;
mod save;
mod series;
mod solver;
mod view;
mod word;

use serde_json::{Value as Json, json};

use super::{About, Command, Content, Fit, Game, Host, Purpose, Report};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::screen::{Look, Screen};
use event::Event;
use library::Library;
use list::List;
use round::Phase;
use save::Saved;
use series::Series;

#[derive(Default)]
pub(crate) struct Hangman {
    library: Library,
    series: Option<Series>,
}

impl Game for Hangman {
    type Event = Event;
    type Staged = List;
    type Saved = Option<Saved>;

    const ABOUT: &'static About = &About {
        name: "hang",
        aliases: &["hangman"],
        summary: "guess the word before the gallows is full",
        first_command: "hang guess e",
        rules: "Guess a hidden word, a letter at a time. Its first and last letters are shown \
                wherever they occur, and the fourth miss loses. A letter tried before costs \
                nothing, nor does a clue or a hint; a wrong `solve` costs one miss.",
        short_form: "a letter such as `e`, `guess LETTERS` or `solve WORD`",
        declares: &[formats::WORD, formats::LIST],
        script_counts: &["words"],
    };
    const COMMANDS: &'static [Command<Self>] = commands::COMMANDS;

    fn is_idle(&self) -> bool {
        self.series.is_none()
    }

    fn short_form(&self, word: &str, _: &Host) -> Option<&'static str> {
        crate::content::text::nfc(word).parse().is_ok_and(letters::is_letter).then_some("guess")
    }

    fn state(&self, _: &Host) -> Json {
        let series = self.series.as_ref();
        let round = series.map(|series| &series.round);
        let status = match round.map(|round| round.phase) {
            None => "idle",
            Some(Phase::Playing) => "playing",
            Some(Phase::Won) => "won",
            Some(Phase::Hanged | Phase::Resigned) => "lost",
        };
        let ended = round.filter(|round| round.is_over());
        let players =
            series.into_iter().flat_map(|one| one.options.players.iter().zip(&one.scores));
        let scores: Json = players.map(|(name, &score)| (name.clone(), score)).collect();
        json!({
            "status": status,
            "over": ended.is_some(),
            "pattern": round.map(round::Round::pattern),
            "misses": round.map_or(0, round::Round::misses),
            "max_misses": round.map(|round| round.max_misses),
            "guessed": round.map_or(&[][..], |round| &round.guessed.keys),
            "word": ended.map(|round| &round.word),
            "suggestion": round.and_then(|round| round.suggestion),
            "player": series.and_then(|series| series.player(0)),
            "scores": scores,
            "actions": series.map_or_else(|| vec!["hang start".into()], actions),
        })
    }

    fn view(&self, events: &[Event], look: Look) -> Screen {
        view::view(self.series.as_ref(), events, look)
    }

    fn standing(&self) -> Option<String> {
        let round = &self.series.as_ref()?.round;
        Some(match round.phase {
            Phase::Playing => format!("{} left", round.max_misses - round.misses()),
            Phase::Won => "won".into(),
            Phase::Hanged | Phase::Resigned => "lost".into(),
        })
    }

    fn complete(&self, placeholder: &str, _: &Host) -> Vec<String> {
        match placeholder {
            commands::LIST => self.library.names().map(String::from).collect(),
            commands::CATEGORY => {
                let lists = self.library.summaries().unwrap_or_default();
                lists.into_iter().flat_map(|list| list.categories).collect()
            }
            _ => Vec::new(),
        }
    }

    fn recognise(content: &Content) -> Fit {
        formats::recognise(content)
    }

    fn read(
        &self,
        content: &Content,
        purpose: Purpose,
        _: &Host,
        report: &mut Report,
    ) -> Result<List> {
        formats::read(content, purpose, report)
    }

    fn install(&mut self, lists: Vec<List>, _: &Host) -> Vec<Diagnostic> {
        for list in lists {
            self.library.add(list);
        }
        Vec::new()
    }

    fn save(&self) -> Option<Saved> {
        self.series.as_ref().map(Saved::of)
    }

    fn restore(&self, saved: Option<Saved>, _: &Host) -> Result<Self> {
        Ok(Self { library: self.library.clone(), series: saved.map(Saved::restore).transpose()? })
    }
}

/// The commands that are open. Taking the first, again and again, always ends the word.
fn actions(series: &Series) -> Vec<String> {
    if series.round.is_over() {
        return vec!["hang next".into()];
    }
    let untried = series.untried_letters();
    let mut actions: Vec<_> = untried.iter().map(|letter| format!("hang guess {letter}")).collect();
    actions.extend((!untried.is_empty()).then(|| "hang hint".into()));
    actions.extend((!series.round.shows_clue && series.clue().is_ok()).then(|| "hang clue".into()));
    actions.push("hang resign".into());
    actions
}
