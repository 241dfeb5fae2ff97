//! Holds a saved campaign or descent, and what it has on offer, to what play could have reached.

use std::sync::Arc;

use super::check::{check_cells, ensure, within};
use crate::base::diagnostic::Result;
use crate::games::arena::book::{Book, LARGEST_BAND, MOST_FIGHTS, Part, Room, Stage};
use crate::games::arena::lane::LARGEST;
use crate::games::arena::rules::{Campaign, Course, Descent, Fight, Phase, Reward};

fn count(what: &str, number: usize, least: usize, most: usize) -> Result<i64> {
    within(what, i64::try_from(number).unwrap_or(i64::MAX), least as i64..=most as i64)
}

pub(super) fn campaign(
    stages: Arc<[Arc<Stage>]>,
    number: usize,
    reserve: i64,
    book: &Book,
) -> Result<Course> {
    within("the reserve of health", reserve, 0..=LARGEST)?;
    count("the number of fights", stages.len(), 1, MOST_FIGHTS)?;
    count("the fight's number", number, 1, stages.len())?;
    stages.iter().try_for_each(|stage| check_stage(stage, book))?;
    Ok(Course::Campaign(Campaign { stages, stage: number - 1, reserve }))
}

pub(super) fn descent(descent: Box<Descent>, book: &Book) -> Result<Course> {
    let dungeon = &descent.dungeon;
    ensure(dungeon.is_well_formed(), "the dungeon has a part that is empty or too large")?;
    for class in &dungeon.classes {
        within("a class's health", class.health, 1..=LARGEST)?;
        within("a class's mana", class.mana, 0..=LARGEST)?;
        within("a class's regeneration", class.regen, 0..=LARGEST)?;
        count("the number of a class's spells", class.spells.len(), 0, 1000)?;
        count("the number of a class's effects", class.effects.len(), 0, Part::MOST)?;
    }
    within("the seed", descent.seed.map_or(-1, i64::from), 0..=Descent::LAST_SEED.into())?;
    count("the difficulty", descent.hardship, 0, dungeon.difficulties.len())?;
    count("the class", descent.class.unwrap_or(0), 0, dungeon.classes.len() - 1)?;
    count("the floor", descent.floor, usize::from(descent.room.is_some()), dungeon.floors())?;
    count("the number of essences", descent.essences.len(), 0, descent.floor)?;
    ensure(descent.class.is_some() || descent.floor == 0, "the wizard has no class")?;
    let is_a_fight = descent.room.is_some_and(Room::is_a_fight);
    ensure(is_a_fight == descent.stage.is_some(), "the fight does not fit the room")?;
    descent.stage.iter().try_for_each(|stage| check_stage(stage, book))?;
    Ok(Course::Descent(descent))
}

fn check_stage(stage: &Stage, book: &Book) -> Result<()> {
    ensure(!stage.enemies.is_empty(), "a fight has no enemies")?;
    check_cells(stage.enemies.iter().map(|placement| placement.x).chain([stage.x]))?;
    let is_known =
        stage.enemies.iter().all(|placed| book.enemies.get(&placed.enemy.name).is_some());
    ensure(is_known, "a fight has an enemy that the save does not describe")
}

/// The status, which follows from the characters' health and from whether anything is on offer.
pub(super) fn phase(course: &Course, fight: &Fight, rewards: Vec<Reward>) -> Result<Phase> {
    count("the number of rewards", rewards.len(), 0, 9)?;
    rewards.iter().try_for_each(|reward| check_reward(reward, course))?;
    let has_more = match course {
        Course::Campaign(campaign) => campaign.stage + 1 < campaign.stages.len(),
        Course::Descent(descent) => {
            descent.floor < descent.dungeon.floors()
                || matches!(descent.room, Some(Room::Shrine | Room::Forge))
        }
    };
    let is_won = fight.is_decided() && fight.player().is_alive();
    let is_choosing = is_won && has_more;
    ensure(is_choosing != rewards.is_empty(), "its rewards do not fit how the fight stands")?;
    Ok(match (fight.is_decided(), is_won) {
        _ if is_choosing => Phase::Reward(rewards),
        (false, _) => Phase::Fighting,
        (true, true) => Phase::Won,
        (true, false) => Phase::Lost,
    })
}

fn check_reward(reward: &Reward, course: &Course) -> Result<()> {
    match (reward, course) {
        (Reward::Rest { amount } | Reward::Vigour { amount } | Reward::Focus { amount }, _)
        | (Reward::Pact { amount, .. }, Course::Descent(_)) => {
            within("a reward", *amount, 1..=LARGEST).map(drop)
        }
        (Reward::Spell { .. }, _) => Ok(()),
        (_, Course::Campaign(_)) => ensure(false, "a campaign offers what only a descent can"),
        (
            Reward::Fight { enemies } | Reward::Elite { enemies } | Reward::Boss { enemies },
            Course::Descent(descent),
        ) => {
            ensure(descent.class.is_some() && descent.room.is_none(), "a door is out of place")?;
            count("the number of enemies behind a door", enemies.len(), 1, LARGEST_BAND).map(drop)
        }
        (Reward::Class { class }, Course::Descent(descent)) => {
            let is_known = descent.dungeon.classes.iter().any(|it| it.name == *class);
            ensure(is_known && descent.class.is_none(), "a class is out of place")
        }
        (_, Course::Descent(descent)) => ensure(descent.class.is_some(), "the wizard has no class"),
    }
}
