//! The order of play: the player's action, the projectiles, each enemy's turn, the player's next ticks.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::chain::{Act, Cause, Chain};
use super::{Fight, Happening, Intent, Origin, Projectile, Who};
use crate::base::diagnostic::Result;
use crate::base::random::Random;
use crate::games::arena::book::{Book, Delivery, Hook, Spell};
use crate::games::arena::lane::{CELLS, Direction, LARGEST};
use crate::games::arena::name::Name;
use crate::games::arena::scripting::{Cue, Runner};

/// What the rules work with during one command, and their record of it.
pub(crate) struct Referee<'a> {
    pub book: &'a Book,
    pub runner: Runner<'a>,
    pub random: &'a mut Random,
    pub events: Vec<Happening>,
}

impl<'a> Referee<'a> {
    pub fn new(book: &'a Book, runner: Runner<'a>, random: &'a mut Random) -> Self {
        Self { book, runner, random, events: Vec::with_capacity(12) }
    }
}

/// Something that takes a character's turn, and that the rules have allowed.
pub(super) enum Action {
    Cast(Arc<Spell>, Direction),
    Move(Direction),
    Strike,
    Wait,
}

/// A fight while a command runs. After an error the fight is half changed, and must be thrown away.
pub(super) struct Round<'r, 'a> {
    pub fight: &'r mut Fight,
    pub referee: &'r mut Referee<'a>,
    pub chain: Chain,
}

impl<'r, 'a> Round<'r, 'a> {
    pub fn new(fight: &'r mut Fight, referee: &'r mut Referee<'a>) -> Self {
        Self { fight, referee, chain: Chain::default() }
    }

    pub fn tell(&mut self, happening: Happening) {
        self.referee.events.push(happening);
    }

    /// Gives the enemies the effects that they begin with, and their first intents.
    pub fn open(mut self) -> Result<()> {
        for who in self.fight.enemies() {
            let Some(foe) = self.fight[who].foe.clone() else { continue };
            for part in &foe.kind.effects {
                match part.measure(&self.referee.book.effects) {
                    Ok(tuned) => self.chain.arrive(who, tuned, Origin { source: who, spell: None }),
                    // The effect has been replaced by one that takes other parameters.
                    Err(fault) => self.referee.runner.warn(fault.during(format!(
                        "`{}` goes without `{}`",
                        foe.kind.name, part.effect.name
                    ))),
                }
            }
        }
        self.settle()?;
        self.look_ahead()
    }

    /// Plays everything from the player's action to the player's next.
    pub fn play(mut self, action: Action) -> Result<()> {
        self.act(Who::PLAYER, action)?;
        self.expire(Who::PLAYER)?;
        let flying: Vec<u64> = self.fight.projectiles.iter().map(|flying| flying.id).collect();
        for id in flying {
            self.fly(id)?;
        }
        for enemy in self.fight.enemies() {
            self.begin_turn(enemy)?;
            if self.is_in_play(enemy) {
                let action = self.action_of(enemy);
                self.act(enemy, action)?;
            }
            self.expire(enemy)?;
        }
        if !self.fight.is_decided() {
            self.fight.turn = (self.fight.turn + 1).min(LARGEST);
        }
        self.begin_turn(Who::PLAYER)?;
        self.look_ahead()
    }

    /// Derives the speeds to show, and has each enemy decide what it will do.
    fn look_ahead(&mut self) -> Result<()> {
        self.derive_speeds()?;
        for enemy in self.fight.enemies() {
            let intent = if self.is_in_play(enemy) { self.decide(enemy)? } else { Intent::Wait };
            if let Some(foe) = &mut self.fight[enemy].foe {
                foe.intent = intent;
            }
        }
        Ok(())
    }

    /// Only a real move may change an effect's memory or draw a number, so this is a rehearsal.
    pub fn derive_speeds(&mut self) -> Result<()> {
        for who in self.fight.everyone() {
            self.fight[who].speed = if self.hooked(who, Hook::ModifySpeed).is_empty() {
                100
            } else {
                let (effects, random) =
                    (self.fight[who].effects.clone(), self.referee.random.clone());
                let told = self.referee.events.len();
                let speed = self.modify(who, Hook::ModifySpeed, 100);
                (self.fight[who].effects, *self.referee.random) = (effects, random);
                self.referee.events.truncate(told);
                speed?
            };
        }
        Ok(())
    }

    fn is_in_play(&self, who: Who) -> bool {
        self.fight[who].is_alive() && !self.fight.is_decided()
    }

    /// The instances on a character, oldest first.
    fn instances(&self, who: Who) -> Vec<u64> {
        self.fight[who].effects.iter().map(|active| active.id).collect()
    }

    fn begin_turn(&mut self, who: Who) -> Result<()> {
        let (mut due, mut have_run) = (self.instances(who), BTreeSet::new());
        while !due.is_empty() {
            let watermark = self.fight.fresh_id();
            for id in due {
                have_run.extend(self.tick(who, id)?);
            }
            // What these ticks have landed covers the coming action, so it ticks too. An effect
            // that lands itself must wait for the next turn, or this one would never end.
            let landed = self.fight[who].effects.iter().filter(|active| active.id > watermark);
            due = landed.filter(|new| !have_run.contains(new.name())).map(|new| new.id).collect();
        }
        if self.is_in_play(who) {
            let character = &mut self.fight[who];
            character.mana = (character.mana + character.regen).min(character.max_mana);
        }
        Ok(())
    }

    /// Ticks an instance and counts it down. Gives its name if it has an `on_tick`.
    fn tick(&mut self, who: Who, id: u64) -> Result<Option<Name>> {
        let is_in_play = self.is_in_play(who);
        let active = self.active(who, id).filter(|active| is_in_play && active.turns() > 0);
        let Some(active) = active else { return Ok(None) };
        let name = active.tuned.effect.hook(Hook::OnTick).map(|_| active.name().clone());
        self.run_hook(who, id, Hook::OnTick, Cue::Nothing, false)?;
        if let Some(active) = self.active(who, id) {
            active.tuned.count_down();
        }
        self.settle()?;
        Ok(name)
    }

    fn expire(&mut self, who: Who) -> Result<()> {
        for id in self.instances(who) {
            let effects = &self.fight[who].effects;
            let spent = effects.iter().position(|active| active.id == id && active.turns() == 0);
            if let Some(index) = spent.filter(|_| self.is_in_play(who)) {
                let active = self.fight[who].effects.remove(index);
                self.tell(Happening::Expired { who, effect: active.name().clone() });
                self.run_detached(who, active, Hook::OnExpire, false)?;
                self.settle()?;
            }
        }
        Ok(())
    }

    fn act(&mut self, who: Who, action: Action) -> Result<()> {
        match action {
            _ if self.fight[who].is_stunned() => self.tell(Happening::Stunned { who }),
            Action::Wait => self.tell(Happening::Waited { who }),
            Action::Cast(spell, toward) => self.cast(who, spell, toward),
            Action::Move(direction) => self.walk(who, direction)?,
            Action::Strike => self.strike(who),
        }
        self.settle()
    }

    fn cast(&mut self, who: Who, spell: Arc<Spell>, toward: Direction) {
        let caster = &mut self.fight[who];
        caster.facing = toward;
        caster.mana -= spell.cost;
        let x = caster.x;
        let (kind, cost) = (spell.recipe.kind, spell.cost);
        self.tell(Happening::Cast { who, spell: spell.name().clone(), kind, cost });
        match spell.delivery {
            Delivery::SelfCast => self.chain.deliver(&spell, who, who),
            Delivery::Projectile { .. } => {
                let id = self.fight.fresh_id();
                self.fight.projectiles.push(Projectile {
                    id,
                    spell,
                    caster: who,
                    x,
                    direction: toward,
                });
            }
        }
    }

    fn walk(&mut self, who: Who, direction: Direction) -> Result<()> {
        let percent = self.modify(who, Hook::ModifySpeed, 100)?;
        let walker = &mut self.fight[who];
        let (cells, carry) = walker.stride(percent);
        (walker.facing, walker.carry) = (direction, carry);
        self.shift(who, direction, cells, |from, to| Happening::Moved {
            who,
            from,
            to,
            blocked: (to - from).abs() < cells,
        });
        Ok(())
    }

    /// Moves a character as far as it can go, into whatever projectiles lie on the way.
    pub fn shift(
        &mut self,
        who: Who,
        direction: Direction,
        cells: i64,
        report: impl FnOnce(i64, i64) -> Happening,
    ) {
        let from = self.fight[who].x;
        let ahead = (1..=cells).map(|steps| from + steps * direction.step());
        let path: Vec<i64> = ahead.take_while(|&x| self.fight.is_free(x)).collect();
        self.fight[who].x = path.last().copied().unwrap_or(from);
        self.tell(report(from, self.fight[who].x));
        for x in path {
            while let Some(index) = self.fight.projectiles.iter().position(|flying| flying.x == x) {
                self.hit(index, who);
            }
        }
    }

    fn strike(&mut self, who: Who) {
        let (x, target) = (self.fight[who].x, self.fight.player().x);
        let landed = x.abs_diff(target) == 1;
        self.fight[who].facing = Direction::between(x, target);
        self.tell(Happening::Struck { who, landed });
        if landed && let Some(foe) = &self.fight[who].foe {
            let cause =
                Cause { origin: Origin { source: who, spell: None }, effect: None, quiet: false };
            self.chain.queue(Who::PLAYER, Act::Damage(foe.kind.strike), cause);
        }
    }

    fn fly(&mut self, id: u64) -> Result<()> {
        let index = self.fight.projectiles.iter().position(|flying| flying.id == id);
        let Some(index) = index.filter(|_| !self.fight.is_decided()) else { return Ok(()) };
        let flying = &self.fight.projectiles[index];
        let (spell, from, step) = (Arc::clone(&flying.spell), flying.x, flying.direction.step());
        let mut path = (1..=flying.speed()).map(|cells| from + cells * step);
        let end = path.find(|&x| !self.fight.is_free(x)).unwrap_or(from + flying.speed() * step);
        let to = end.clamp(*CELLS.start(), *CELLS.end());
        self.fight.projectiles[index].x = to;
        self.tell(Happening::Flew { spell, from, to });
        if to != end {
            let gone = self.fight.projectiles.remove(index);
            self.tell(Happening::Missed { spell: gone.spell.name().clone() });
        } else if let Some(who) = self.fight.at(to) {
            self.hit(index, who);
        }
        self.settle()
    }

    fn hit(&mut self, projectile: usize, who: Who) {
        let Projectile { spell, caster, .. } = self.fight.projectiles.remove(projectile);
        self.tell(Happening::Hit { who, spell: spell.name().clone() });
        self.chain.deliver(&spell, caster, who);
    }
}
