//! A fight in a save. Characters are numbered: the player is 0, then come the enemies, then the allies.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::check::{check_cells, damaged, ensure, within};
use crate::base::diagnostic::Result;
use crate::games::arena::book::{Book, Placement, Recipe, SpellKind, TunedEffect};
use crate::games::arena::lane::{CELLS, Direction, LARGEST};
use crate::games::arena::name::Name;
use crate::games::arena::rules::{
    Active, Character, Fight, Ground, Intent, MOST_EFFECTS, MOST_GROUND, MOST_ON_A_SIDE, Origin,
    Projectile, STRIDE, Side, Who,
};
use crate::games::arena::scripting::Runner;
use crate::kernel::Inconsistent;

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
    /// In the order in which the fight's opening position lists them, then those summoned.
    enemies: Vec<SavedCharacter>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    allies: Vec<SavedCharacter>,
    projectiles: Vec<SavedProjectile>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    ground: Vec<SavedGround>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedGround {
    x: i64,
    effect: SavedEffect,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedCharacter {
    /// Its kind, unless it was there when the fight began.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    summoned: Option<Name>,
    health: i64,
    mana: i64,
    x: i64,
    facing: Direction,
    speed: i64,
    carry: i64,
    effects: Vec<SavedEffect>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    intent: Option<Intent>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    ready: BTreeMap<Name, i64>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    prices: BTreeMap<Name, i64>,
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
            caster: number(flying.caster, fight),
            x: flying.x,
            direction: flying.direction,
        };
        let ground =
            |it: &Ground| SavedGround { x: it.x, effect: SavedEffect::of(&it.active, fight) };
        Self {
            turn: fight.turn,
            max_health,
            max_mana,
            regen,
            player: SavedCharacter::of(Who::PLAYER, fight),
            enemies: fight.enemies().map(|who| SavedCharacter::of(who, fight)).collect(),
            allies: fight.allies().map(|who| SavedCharacter::of(who, fight)).collect(),
            ground: fight.ground.iter().map(ground).collect(),
            projectiles: fight.projectiles.iter().map(projectile).collect(),
        }
    }

    pub fn restore(self, placed: &[Placement], book: &Book, runner: &mut Runner) -> Result<Fight> {
        let is_own = self.enemies.iter().map(|enemy| enemy.summoned.is_none());
        ensure(
            self.enemies.len() >= placed.len()
                && is_own.enumerate().all(|(index, is_own)| is_own == (index < placed.len())),
            "the enemies are not the fight's own",
        )?;
        let mut fight = Fight::new(Character::wizard(
            within("the player's maximum health", self.max_health, 1..=LARGEST)?,
            within("the player's maximum mana", self.max_mana, 0..=LARGEST)?,
            within("the player's regeneration", self.regen, 0..=LARGEST)?,
        ));
        fight.turn = within("the turn", self.turn, 1..=LARGEST)?;
        for (side, members) in [(Side::Enemy, &self.enemies), (Side::Wizard, &self.allies)] {
            within("the number on one side", members.len() as i64, 0..=MOST_ON_A_SIDE as i64)?;
            for (index, saved) in members.iter().enumerate() {
                let kind = |name: &Name| book.enemies.find(name.as_str()).map_err(damaged);
                let character = if let Some(name) = &saved.summoned {
                    Character::summoned(kind(name)?, 0, saved.facing)
                } else {
                    ensure(side == Side::Enemy, "an ally was never summoned")?;
                    Character::enemy(kind(&placed[index].enemy.name)?, 0, saved.facing)
                };
                fight.roster.join(side, character);
            }
        }
        let saved = [self.player].into_iter().chain(self.enemies).chain(self.allies);
        for (who, saved) in numbered(&fight).zip(saved) {
            saved.restore(who, &mut fight, book)?;
        }
        check_cells(fight.roster.living().map(|who| fight[who].x))?;

        within(
            "the number of effects on the ground",
            self.ground.len() as i64,
            0..=MOST_GROUND as i64,
        )?;
        for SavedGround { x, effect } in self.ground {
            let active = effect.restore(&mut fight, book)?;
            fight.ground.push(Ground { x: within("a position", x, CELLS)?, active });
        }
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
    fn of(who: Who, fight: &Fight) -> Self {
        let character = &fight[who];
        let &Character { health, mana, x, facing, speed, carry, .. } = character;
        Self {
            summoned: character.is_summoned().then(|| character.name.clone()),
            health,
            mana,
            x,
            facing,
            speed,
            carry,
            effects: character
                .effects
                .iter()
                .map(|active| SavedEffect::of(active, fight))
                .collect(),
            intent: character.creature.as_ref().map(|creature| creature.intent.clone()),
            ready: character.ready.clone(),
            prices: character.prices.clone(),
        }
    }

    fn restore(self, who: Who, fight: &mut Fight, book: &Book) -> Result<()> {
        let character = &mut fight[who];
        character.health = within("a character's health", self.health, 0..=character.max_health)?;
        character.mana = within("a character's mana", self.mana, 0..=character.max_mana)?;
        character.x = within("a position", self.x, CELLS)?;
        character.facing = self.facing;
        character.speed = within("a speed", self.speed, 0..=LARGEST)?;
        character.carry = within("the part of a step", self.carry, 0..=STRIDE - 1)?;
        for &number in self.ready.values().chain(self.prices.values()) {
            within("a spell's price or cooldown", number, 0..=LARGEST)?;
        }
        (character.ready, character.prices) = (self.ready, self.prices);
        ensure(
            character.creature.is_some() == self.intent.is_some(),
            "all but the player have an intent",
        )?;
        if let (Some(creature), Some(intent)) = (&mut character.creature, self.intent) {
            creature.intent = intent;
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
    fn of(active: &Active, fight: &Fight) -> Self {
        Self {
            name: active.name().clone(),
            params: active.tuned.values().map(|(name, value)| (name.into(), value)).collect(),
            stacks: active.stacks,
            source: number(active.origin.source, fight),
            spell: active.origin.spell.clone(),
        }
    }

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

fn numbered(fight: &Fight) -> impl Iterator<Item = Who> + use<> {
    [Who::PLAYER].into_iter().chain(fight.enemies()).chain(fight.allies())
}

fn number(who: Who, fight: &Fight) -> usize {
    numbered(fight).take_while(|&other| other != who).count()
}

fn someone(number: usize, fight: &Fight) -> Result<Who> {
    let stranger = || Inconsistent("a spell comes from someone who is not in the fight".into());
    Ok(numbered(fight).nth(number).ok_or_else(stranger)?)
}
