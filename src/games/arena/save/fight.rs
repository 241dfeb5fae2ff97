//! A fight in a save. Characters are numbered: the player is 0, and the enemies count from 1.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::check::{check_cells, damaged, ensure, within};
use crate::base::diagnostic::Result;
use crate::games::arena::book::{Book, Recipe, SpellKind, Stage, TunedEffect};
use crate::games::arena::lane::{CELLS, Direction, LARGEST};
use crate::games::arena::name::Name;
use crate::games::arena::rules::{
    Active, Character, Fight, Intent, MOST_EFFECTS, Origin, Projectile, STRIDE, Who,
};
use crate::games::arena::scripting::Runner;

/// More than sixteen characters could keep in the air, casting the slowest spell every turn.
const MOST_PROJECTILES: i64 = 16 * 17;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedFight {
    turn: i64,
    max_health: i64,
    max_mana: i64,
    regen: i64,
    player: SavedCharacter,
    /// In the order in which the fight's opening position lists them.
    enemies: Vec<SavedCharacter>,
    projectiles: Vec<SavedProjectile>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedCharacter {
    health: i64,
    mana: i64,
    x: i64,
    facing: Direction,
    speed: i64,
    carry: i64,
    effects: Vec<SavedEffect>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    intent: Option<Intent>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedEffect {
    name: Name,
    params: BTreeMap<String, i64>,
    stacks: i64,
    source: usize,
    spell: Option<Name>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedProjectile {
    /// The whole recipe, since the spell of that name may have been replaced while it flew.
    spell: Arc<Recipe>,
    caster: usize,
    x: i64,
    direction: Direction,
}

impl SavedFight {
    pub fn of(fight: &Fight) -> Self {
        let &Character { max_health, max_mana, regen, .. } = fight.player();
        let projectile = |flying: &Projectile| SavedProjectile {
            spell: Arc::clone(&flying.spell.recipe),
            caster: flying.caster.index(),
            x: flying.x,
            direction: flying.direction,
        };
        Self {
            turn: fight.turn,
            max_health,
            max_mana,
            regen,
            player: SavedCharacter::of(fight.player()),
            enemies: fight.enemies().map(|who| SavedCharacter::of(&fight[who])).collect(),
            projectiles: fight.projectiles.iter().map(projectile).collect(),
        }
    }

    pub fn restore(self, stage: &Stage, book: &Book, runner: &mut Runner) -> Result<Fight> {
        ensure(self.enemies.len() == stage.enemies.len(), "the enemies are not the fight's own")?;
        let mut fight = Fight::new(Character::wizard(
            within("the player's maximum health", self.max_health, 1..=LARGEST)?,
            within("the player's maximum mana", self.max_mana, 0..=LARGEST)?,
            within("the player's regeneration", self.regen, 0..=LARGEST)?,
        ));
        fight.turn = within("the turn", self.turn, 1..=LARGEST)?;
        for placement in &stage.enemies {
            let kind = book.enemies.resolve(&placement.enemy).map_err(damaged)?;
            fight.characters.push(Character::enemy(kind, placement.x, stage.facing));
        }
        for (who, saved) in fight.everyone().zip([self.player].into_iter().chain(self.enemies)) {
            saved.restore(who, &mut fight, book)?;
        }
        check_cells(fight.characters.iter().filter(|one| one.is_alive()).map(|one| one.x))?;

        within("the number of projectiles", self.projectiles.len() as i64, 0..=MOST_PROJECTILES)?;
        for SavedProjectile { spell, caster, x, direction } in self.projectiles {
            ensure(spell.kind == SpellKind::Projectile, "a self-cast spell is in the air")?;
            let projectile = Projectile {
                id: fight.fresh_id(),
                spell: book.build(&spell, runner).map_err(damaged)?.into(),
                caster: someone(caster, &fight)?,
                x: within("a projectile's position", x, CELLS)?,
                direction,
            };
            fight.projectiles.push(projectile);
        }
        Ok(fight)
    }
}

impl SavedCharacter {
    fn of(character: &Character) -> Self {
        let &Character { health, mana, x, facing, speed, carry, .. } = character;
        let effects = character.effects.iter().map(|active| SavedEffect {
            name: active.name().clone(),
            params: active.tuned.values().map(|(name, value)| (name.into(), value)).collect(),
            stacks: active.stacks,
            source: active.origin.source.index(),
            spell: active.origin.spell.clone(),
        });
        let intent = character.foe.as_ref().map(|foe| foe.intent.clone());
        Self { health, mana, x, facing, speed, carry, effects: effects.collect(), intent }
    }

    fn restore(self, who: Who, fight: &mut Fight, book: &Book) -> Result<()> {
        let character = &mut fight[who];
        character.health = within("a character's health", self.health, 0..=character.max_health)?;
        character.mana = within("a character's mana", self.mana, 0..=character.max_mana)?;
        character.x = within("a position", self.x, CELLS)?;
        character.facing = self.facing;
        character.speed = within("a speed", self.speed, 0..=LARGEST)?;
        character.carry = within("the part of a step", self.carry, 0..=STRIDE - 1)?;
        ensure(
            character.foe.is_some() == self.intent.is_some(),
            "only enemies have an intent, and all do",
        )?;
        if let (Some(foe), Some(intent)) = (&mut character.foe, self.intent) {
            foe.intent = intent;
        }
        let room = if character.is_alive() { MOST_EFFECTS as i64 } else { 0 };
        within("the number of a character's effects", self.effects.len() as i64, 0..=room)?;
        for saved in self.effects {
            let active = saved.restore(fight, book)?;
            fight[who].effects.push(active);
        }
        Ok(())
    }
}

impl SavedEffect {
    fn restore(self, fight: &mut Fight, book: &Book) -> Result<Active> {
        let effect = book.effects.find(self.name.as_str()).map_err(damaged)?;
        let given = || self.params.iter().map(|(name, &value)| (name.as_str(), value));
        let tuned = TunedEffect::new(effect, given()).map_err(damaged)?;
        let is_exact = tuned.values().collect::<BTreeMap<_, _>>() == given().collect();
        ensure(is_exact, "an effect's parameters are missing or out of range")?;
        ensure(tuned.turns().is_some(), "an instant effect is active")?;
        Ok(Active {
            id: fight.fresh_id(),
            tuned,
            stacks: within("an effect's stacks", self.stacks, 1..=LARGEST)?,
            origin: Origin { source: someone(self.source, fight)?, spell: self.spell },
        })
    }
}

fn someone(number: usize, fight: &Fight) -> Result<Who> {
    ensure(number < fight.characters.len(), "a spell comes from someone who is not in the fight")?;
    Ok(Who(number))
}
