//! The arena in a save: the run, and the book that it plays by. Nothing in one is trusted.

mod book;
mod check;
mod course;
mod fight;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::game::{Arena, Armoury};

use super::book::{Book, Part, Recipe, Stage};

use super::name::Name;
use super::rules::{Course, Descent, Kit, Phase, Reward, Run};
use super::scripting::Runner;
use crate::base::diagnostic::Result;

use crate::sandbox::Sandbox;
use book::SavedBook;
use check::{damaged, within};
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
    /// A campaign's fight in hand, counted from 1.
    number: usize,
    /// On offer after a win; with the characters' health, they decide the status.
    rewards: Vec<Reward>,
    known: Option<Arc<[Name]>>,
    prizes: Option<Arc<[Name]>>,
    fight: SavedFight,
    fights: Arc<[Arc<Stage>]>,
    #[serde(default, skip_serializing_if = "<[Part]>::is_empty")]
    relics: Arc<[Part]>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    forged: Vec<Arc<Recipe>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    reserve: Option<i64>,
    /// In place of `fights`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    descent: Option<Box<Descent>>,
    book: SavedBook,
}

impl Saved {
    pub(super) fn of(arena: Option<&Arena>, armoury: &Armoury) -> Self {
        let recipe = |name| {
            let Book { set_aside, spells, .. } = armoury.book();
            set_aside.get(name).or_else(|| Some(&spells.get(name)?.recipe)).cloned()
        };
        let run = arena.map(|arena| SavedRun::of(&arena.run, &arena.book));
        Self { crafted: armoury.crafted.iter().filter_map(recipe).collect(), run }
    }

    /// The run that plays on from this, if there is one. The crafted spells go to the armoury.
    pub(super) fn restore(self, armoury: &mut Armoury, sandbox: &Sandbox) -> Result<Option<Arena>> {
        let restored = self.run.map(|run| run.restore(sandbox)).transpose()?;
        let mut runner = Runner::new(sandbox);
        for recipe in self.crafted {
            armoury.keep_crafted(recipe, &mut runner);
        }
        Ok(restored.map(|(run, book)| Arena::new(run, book, true, sandbox)))
    }
}

impl SavedRun {
    fn of(run: &Run, book: &Book) -> Self {
        let (number, fights, descent) = match &run.course {
            Course::Campaign(it) => (it.stage + 1, Arc::clone(&it.stages), None),
            Course::Descent(descent) => (0, [].into(), Some(descent.clone())),
        };
        Self {
            encounter: run.encounter.clone(),
            number,
            rewards: if let Phase::Reward(rewards) = &run.phase {
                rewards.clone()
            } else {
                Vec::new()
            },
            known: run.kit.known.clone(),
            prizes: run.kit.prizes.clone(),
            fight: SavedFight::of(&run.fight),
            fights,
            relics: Arc::clone(&run.kit.relics),
            forged: run.kit.forged.iter().map(|spell| Arc::clone(&spell.recipe)).collect(),
            reserve: Some(run.reserve()).filter(|&reserve| reserve > 0),
            descent,
            book: SavedBook::of(&book.trimmed(named_by(run))),
        }
    }

    fn restore(self, sandbox: &Sandbox) -> Result<(Run, Book)> {
        for names in [&self.known, &self.prizes].into_iter().flatten() {
            within("the length of a list of spells", names.len() as i64, 0..=2000)?;
        }
        within("the number of relics", self.relics.len() as i64, 0..=Part::MOST as i64)?;
        within("the number of forged spells", self.forged.len() as i64, 0..=2000)?;
        let (book, mut runner) = (self.book.restore(sandbox)?, Runner::new(sandbox));
        let course = match self.descent {
            Some(descent) => course::descent(descent, &book)?,
            None => course::campaign(self.fights, self.number, self.reserve.unwrap_or(0), &book)?,
        };
        let placed = course.stage().map_or(&[][..], |stage| &stage.enemies);
        let fight = self.fight.restore(placed, &book, &mut runner)?;
        let phase = course::phase(&course, &fight, self.rewards)?;
        let build = |recipe| book.build(recipe, &mut runner).map(Arc::new).map_err(damaged);
        let forged = self.forged.iter().map(build).collect::<Result<_>>()?;
        let Self { encounter, known, prizes, relics, .. } = self;
        Ok((
            Run { encounter, course, kit: Kit { known, prizes, relics, forged }, fight, phase },
            book,
        ))
    }
}

/// The spells, relics and enemies that a run has, or may yet come to.
fn named_by(run: &Run) -> Vec<&Name> {
    let Kit { known, prizes, .. } = &run.kit;
    let spells = [known, prizes].into_iter().flatten().flat_map(|names| names.iter());
    let mut names: Vec<&Name> = spells.chain(run.kit.relic_names()).collect();
    match &run.course {
        Course::Campaign(campaign) => {
            let placed = campaign.stages.iter().flat_map(|stage| &stage.enemies);
            names.extend(placed.map(|it| &it.enemy.name));
        }
        Course::Descent(descent) => {
            names.extend(descent.dungeon.mentions().map(|(_, it)| &it.name));
            names.extend(descent.dungeon.parts().map(|it| &it.effect.name));
        }
    }
    names
}
