//! The arena in a save: the run, and the book that it plays by. Nothing in one is trusted.

mod book;
mod check;
mod fight;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::game::{Arena, Armoury};

use super::book::{Book, MOST_FIGHTS, Recipe, Stage};

use super::lane::LARGEST;
use super::name::Name;
use super::rules::{Phase, Reward, Run};
use super::scripting::Runner;
use crate::base::diagnostic::Result;

use crate::sandbox::Sandbox;
use book::SavedBook;
use check::{check_cells, ensure, within};
use fight::SavedFight;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Saved {
    crafted: Vec<Arc<Recipe>>,
    run: Option<SavedRun>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedRun {
    encounter: Name,
    /// The fight in hand, counted from 1.
    number: usize,
    /// On offer after a win; with the characters' health, they decide the status.
    rewards: Vec<Reward>,
    known: Option<Arc<[Name]>>,
    prizes: Option<Arc<[Name]>>,
    fight: SavedFight,
    fights: Arc<[Arc<Stage>]>,
    book: SavedBook,
}

impl Saved {
    pub(super) fn of(arena: Option<&Arena>, armoury: &Armoury) -> Self {
        let recipe = |name| {
            let Book { set_aside, spells, .. } = armoury.book();
            set_aside.get(name).or_else(|| Some(&spells.get(name)?.recipe)).cloned()
        };
        let run = arena.map(|Arena { run, book, .. }| SavedRun {
            encounter: run.encounter.clone(),
            number: run.stage + 1,
            rewards: if let Phase::Reward(rewards) = &run.phase {
                rewards.clone()
            } else {
                Vec::new()
            },
            known: run.known.clone(),
            prizes: run.prizes.clone(),
            fight: SavedFight::of(&run.fight),
            fights: Arc::clone(&run.stages),
            book: SavedBook::of(book),
        });
        Self { crafted: armoury.crafted.iter().filter_map(recipe).collect(), run }
    }

    /// The run that plays on from this, if there is one. The crafted spells go to the armoury.
    pub(super) fn restore(self, armoury: &mut Armoury, sandbox: &Sandbox) -> Result<Option<Arena>> {
        let restored = self.run.map(|run| run.restore(sandbox)).transpose()?;
        let mut runner = Runner::new(sandbox);
        for recipe in self.crafted {
            armoury.keep_crafted(recipe, &mut runner);
        }
        Ok(restored.map(|(run, book)| Arena { run, book, is_restored: true }))
    }
}

impl SavedRun {
    fn restore(self, sandbox: &Sandbox) -> Result<(Run, Book)> {
        within("the number of fights", self.fights.len() as i64, 1..=MOST_FIGHTS as i64)?;
        let number = i64::try_from(self.number).unwrap_or(i64::MAX);
        within("the fight's number", number, 1..=self.fights.len() as i64)?;
        for names in [&self.known, &self.prizes].into_iter().flatten() {
            within("the length of a list of spells", names.len() as i64, 0..=2000)?;
        }
        let book = self.book.restore(sandbox)?;
        self.fights.iter().try_for_each(|stage| check_stage(stage, &book))?;
        let stage = self.number - 1;
        let fight = self.fight.restore(&self.fights[stage], &book, &mut Runner::new(sandbox))?;

        within("the number of rewards", self.rewards.len() as i64, 0..=9)?;
        for reward in &self.rewards {
            if let Reward::Rest { amount } | Reward::Vigour { amount } | Reward::Focus { amount } =
                reward
            {
                within("a reward", *amount, 1..=LARGEST)?;
            }
        }
        let is_won = fight.is_decided() && fight.player().is_alive();
        let is_choosing = is_won && self.number < self.fights.len();
        ensure(
            is_choosing != self.rewards.is_empty(),
            "its rewards do not fit how the fight stands",
        )?;
        let phase = match (fight.is_decided(), is_won) {
            _ if is_choosing => Phase::Reward(self.rewards),
            (false, _) => Phase::Fighting,
            (true, true) => Phase::Won,
            (true, false) => Phase::Lost,
        };
        let Self { encounter, known, prizes, fights: stages, .. } = self;
        Ok((Run { encounter, stages, stage, known, prizes, fight, phase }, book))
    }
}

fn check_stage(stage: &Stage, book: &Book) -> Result<()> {
    ensure(!stage.enemies.is_empty(), "a fight has no enemies")?;
    check_cells(stage.enemies.iter().map(|placement| placement.x).chain([stage.x]))?;
    let is_known =
        stage.enemies.iter().all(|placed| book.enemies.get(&placed.enemy.name).is_some());
    ensure(is_known, "a fight has an enemy that the save does not describe")
}
