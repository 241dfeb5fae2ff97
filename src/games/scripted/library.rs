//! Adds games to the registry: from a user's script, from a save, or from those that ship with Parlor.

use std::sync::{Arc, LazyLock};

use super::api::API;
use super::check::check;
use super::commands::slot;
use super::error::Flaw;
use super::game::Scripted;
use super::referee::Referee;
use super::rules::{DECLARES, Rules};
use super::save::Saved;
use super::trial::opening;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::interrupt::Interrupt;
use crate::base::random::Random;
use crate::content::shelf::{Named, Shelf};
use crate::content::shipped::Shipped;
use crate::kernel::{
    Claim, Content, Fit, Inconsistent, Library, Maker, Purpose, Reader, Registry, Report, Services,
};
use crate::sandbox::{Sandbox, with_room_for_calls};

/// The most games that one script may declare.
const MOST_GAMES: usize = 100;

/// Each is read when it is first named, once for all consoles.
static SHIPPED: LazyLock<Shelf<Rules>> =
    LazyLock::new(|| Shelf::shipped("games", str::to_owned, read_shipped));

pub(crate) const MAKER: Maker = Maker {
    open: |name| slot(Arc::clone(SHIPPED.lookup(name).expect("a test opens every shipped game"))),
    revive: |name, saved, services| {
        let rules = Saved::rules(name, saved, services)?;
        let claim = if rules.is_shipped { Claim::Shipped } else { Claim::User };
        Ok((slot(rules.into()), claim))
    },
};

pub(crate) fn shipped_names() -> impl Iterator<Item = &'static str> {
    SHIPPED.names().map(String::as_str)
}

pub(crate) fn reader() -> Reader {
    Reader::of::<Rules>()
}

fn read_shipped(file: Shipped) -> Option<Arc<Rules>> {
    // What is read here serves every console, so no one console's Ctrl-C or memory limit may spoil it.
    let mut content = Content::shipped(file);
    content.run_script(&Sandbox::new(DECLARES.into(), Interrupt::default()), 0).ok()?;
    let loaded = content.script.as_ref()?;
    let rules = Rules::read(loaded.declarations.first()?, &loaded.script).ok()?;
    Some(Rules { is_shipped: true, ..rules }.into())
}

impl Named for Rules {
    type Name = String;

    fn name(&self) -> &String {
        &self.name
    }

    fn key(typed: &str) -> String {
        typed.to_lowercase()
    }
}

impl Library for Rules {
    type Staged = Vec<Arc<Self>>;

    const DECLARES: &[&str] = DECLARES;
    const COUNTS: &[&str] = &[];

    fn recognise(_: &Content) -> Fit {
        Fit::No
    }

    fn read(
        content: &Content,
        purpose: Purpose,
        services: &Services,
        report: &mut Report,
    ) -> Result<Self::Staged> {
        let Some(loaded) = &content.script else { return Ok(Vec::new()) };
        let mut games: Self::Staged = Vec::new();
        for declared in loaded.declarations.iter().filter(|it| DECLARES.contains(&it.function)) {
            let rules = Self::read(declared, &loaded.script)?;
            if games.iter().any(|earlier| earlier.name.eq_ignore_ascii_case(&rules.name)) {
                let taken =
                    Flaw::NameTaken { name: rules.name.clone(), what: "a game in this script" };
                return Err(rules.blame(taken));
            }
            if games.len() == MOST_GAMES {
                return Err(rules.blame(Flaw::TooManyGames(MOST_GAMES)));
            }
            if purpose == Purpose::Check {
                match API.check_all(declared, &loaded.script) {
                    slips if slips.is_empty() => {
                        with_room_for_calls(|| check(&rules, services, report))
                    }
                    slips => report.errors.extend(slips),
                }
            }
            games.push(rules.into());
        }
        report.counts.push(("games", games.len()));
        report.next = games.first().map(|rules| format!("{} start", rules.name));
        Ok(games)
    }

    /// A slip in a script must not cost the game in play. So if that game cannot follow the new rules,
    /// and a new game cannot start under them either, the script is refused.
    fn link(
        files: &mut [(&mut Self::Staged, &mut Report)],
        _: Purpose,
        games: &Registry,
        services: &Services,
    ) -> Vec<(usize, Diagnostic)> {
        let fault = |rules: &Arc<Self>| {
            if games.is_reserved(&rules.name) {
                let name = rules.name.clone();
                return Some(
                    rules.blame(Flaw::NameTaken { name, what: "one of Parlor's own commands" }),
                );
            }
            follow(games.in_play::<Scripted>(&rules.name)?, rules, services).err()?;
            let mut referee = Referee::new(rules, &rules.players, &services.sandbox);
            let options = rules.options.iter().cloned().collect();
            let opened = opening(&mut referee, options, &mut Random::new(0));
            opened.and_then(|(position, _)| Scripted::new(rules, position, &mut referee)).err()
        };
        let faults = files.iter().enumerate();
        faults
            .filter_map(|(index, (file, _))| Some((index, file.iter().find_map(fault)?)))
            .collect()
    }

    fn install(
        files: Vec<Self::Staged>,
        games: &mut Registry,
        services: &Services,
    ) -> Vec<Diagnostic> {
        let mut warnings = Vec::new();
        for rules in files.into_iter().flatten() {
            let followed =
                games.in_play::<Scripted>(&rules.name).map(|game| follow(game, &rules, services));
            let game = followed.transpose().unwrap_or_else(|fault| {
                warnings.push(
                    fault.during("the game in play does not fit the new rules, so it has ended"),
                );
                None
            });
            games.put(slot(rules).with_game(game), Claim::User);
        }
        warnings
    }
}

/// The same game under new rules.
fn follow(game: &Scripted, rules: &Arc<Rules>, services: &Services) -> Result<Scripted> {
    let mut referee = Referee::new(rules, &game.players, &services.sandbox);
    let position = referee.judge(game.position.state.clone())?;
    let Scripted { position, sights, .. } = Scripted::new(rules, position, &mut referee)?;
    let followed = Scripted { rules: Arc::clone(rules), position, sights, ..game.clone() };
    if followed.awaits_the_computer()
        || !(rules.players.len()..=rules.max_players).contains(&game.players.len())
    {
        return Err(Inconsistent("its players or its turn have changed".into()).into());
    }
    Ok(followed)
}

#[cfg(test)]
mod tests {
    use super::{SHIPPED, shipped_names};

    #[test]
    fn every_shipped_game_is_named_after_its_file() {
        let opened: Vec<&str> = SHIPPED.entries().map(|rules| rules.name.as_str()).collect();
        assert_eq!(opened, shipped_names().collect::<Vec<_>>());
    }
}
