//! Who Wants to Be a Millionaire, for one player, several, or a classroom of teams.

mod commands;
mod deal;
mod error;
mod event;
mod formats;
mod ladder;
mod lifeline;
mod pack;
mod question;
mod rules;
mod saved;
mod setup;
mod shelf;
mod state;
#[cfg(test)]
mod tests;
mod view;

use serde_json::Value as Json;

use super::{About, Command, Content, Fit, Game, Host, Purpose, Report};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::screen::{Look, Screen, harmless};
use crate::base::wording::shorten;
use crate::lang::quoted;
use event::Event;
pub(crate) use formats::{Form, convert};
use question::{Choice, OPTIONS};
use rules::{Contest, Status};
use saved::Saved;
use setup::Mode;
use shelf::{Entry, Shelf};

#[derive(Default)]
pub(crate) struct Quiz {
    shelf: Shelf,
    contest: Option<Contest>,
}

impl Game for Quiz {
    type Event = Event;
    /// Nothing for a script whose `pack` names another game's content.
    type Staged = Option<Entry>;
    type Saved = Option<Saved>;

    const ABOUT: &'static About = &About {
        name: "quiz",
        aliases: &["millionaire"],
        summary: "climb fifteen questions to become a millionaire",
        first_command: "quiz start",
        rules: "Climb a ladder of fifteen questions of rising difficulty. Answer each once, or walk \
                away with what you have won. A wrong answer ends the climb and pays the last safe \
                step. Each of the three lifelines works once. `quiz start FILE` plays your own \
                questions from a spreadsheet, YAML, GIFT, Aiken and more.",
        short_form: "an option, such as `2` or `b`",
        declares: &["pack", "question"],
        script_counts: &["questions", "skipped"],
    };
    const COMMANDS: &'static [Command<Self>] = commands::COMMANDS;

    fn is_idle(&self) -> bool {
        self.contest.is_none()
    }

    fn short_form(&self, word: &str, _: &Host) -> Option<&'static str> {
        let is_letter =
            Choice::of_letter(word).is_some_and(|choice| choice.index() < *OPTIONS.end());
        let is_number = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
        (is_letter || is_number).then_some("answer")
    }

    fn state(&self, _: &Host) -> Json {
        state::state(self.contest.as_ref())
    }

    fn view(&self, events: &[Event], look: Look) -> Screen {
        view::view(self.contest.as_ref(), events, look)
    }

    fn standing(&self) -> Option<String> {
        let contest = self.contest.as_ref().filter(|contest| !contest.is_over())?;
        let place = format!("{}/{}", contest.depth(), contest.setup.ladder.steps());
        Some(match contest.setup.mode {
            Mode::Solo => place,
            Mode::Players | Mode::Teams => {
                let name = shorten(contest.name(contest.current()), 12).replace(['\n', '\t'], " ");
                format!("{} {place}", harmless(&name))
            }
        })
    }

    fn complete(&self, placeholder: &str, _: &Host) -> Vec<String> {
        match (placeholder, &self.contest) {
            (commands::PACK, _) => self.shelf.names().into_iter().map(String::from).collect(),
            (commands::CATEGORY, _) => {
                let packs = self.shelf.listings().unwrap_or_default();
                let all = packs.into_iter().flat_map(|pack| pack.categories);
                all.collect::<std::collections::BTreeSet<_>>().into_iter().collect()
            }
            (commands::OPTION, Some(contest)) if contest.status() == Status::Asking => {
                contest.open_options().iter().map(Choice::to_string).collect()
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
    ) -> Result<Option<Entry>> {
        let made = || content.script.iter().flat_map(|script| &script.declarations);
        if made().any(|one| one.function != "pack") && made().all(|one| one.function != "question")
        {
            return Ok(None);
        }
        let entry = Entry::read(content, purpose, report)?;
        report.next = Some(format!("quiz start {}", quoted(&entry.name)));
        Ok(Some(entry))
    }

    fn install(&mut self, files: Vec<Option<Entry>>, _: &Host) -> Vec<Diagnostic> {
        for entry in files.into_iter().flatten() {
            self.shelf.add(entry);
        }
        Vec::new()
    }

    fn save(&self) -> Option<Saved> {
        self.contest.as_ref().map(Saved::from)
    }

    fn restore(&self, saved: Option<Saved>, _: &Host) -> Result<Self> {
        Ok(Self { shelf: self.shelf.clone(), contest: saved.map(Contest::try_from).transpose()? })
    }
}
