//! Effects at work. Hooks only ask for things; what they ask is queued here and done in order.

use std::collections::{BTreeSet, VecDeque};
use std::mem;

use super::round::Round;
use super::{Active, Happening, MOST_EFFECTS, Origin, Who};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::games::arena::book::{Hook, Spell, Stacking, TunedEffect};
use crate::games::arena::error::Flaw;
use crate::games::arena::lane::{Direction, LARGEST};
use crate::games::arena::name::Name;
use crate::games::arena::scripting::{Change, Cue, Scene, failed_in};

/// Actions that one cause may set off, and that all the causes of one command may.
const LONGEST_CHAIN: usize = 1000;
const MOST_IN_A_COMMAND: usize = 20_000;

pub(super) enum Act {
    Damage(i64),
    Heal(i64),
    ChangeMana(i64),
    Apply(TunedEffect),
    Dispel(String),
    Push(i64),
    Say(String),
}

#[derive(Clone)]
pub(super) struct Cause {
    pub origin: Origin,
    /// The effect that asked, unless this is a plain blow.
    pub effect: Option<Name>,
    /// Whether it comes of an `on_damaged`, and so sets off no other.
    pub quiet: bool,
}

#[derive(Default)]
pub(super) struct Chain {
    actions: VecDeque<(Who, Act, Cause)>,
    /// A spell's effects land one by one, each when all that the last one set off is done.
    arrivals: VecDeque<(Who, TunedEffect, Origin)>,
    /// Actions queued since the queue was last empty, and since the command began.
    length: usize,
    total: usize,
}

impl Chain {
    pub fn queue(&mut self, who: Who, act: Act, cause: Cause) {
        self.length += 1;
        self.total += 1;
        self.actions.push_back((who, act, cause));
    }

    pub fn arrive(&mut self, who: Who, tuned: TunedEffect, origin: Origin) {
        self.arrivals.push_back((who, tuned, origin));
    }

    pub fn deliver(&mut self, spell: &Spell, source: Who, target: Who) {
        for tuned in &spell.effects {
            self.arrive(
                target,
                tuned.clone(),
                Origin { source, spell: Some(spell.name().clone()) },
            );
        }
    }

    /// The limit that has been passed, if one has.
    fn overrun(&self) -> Option<usize> {
        let limits = [(self.length, LONGEST_CHAIN), (self.total, MOST_IN_A_COMMAND)];
        limits.into_iter().find(|(count, most)| count > most).map(|(_, most)| most)
    }
}

impl Round<'_, '_> {
    /// Does all that is queued, and all that this sets off.
    pub fn settle(&mut self) -> Result<()> {
        let mut culprits = BTreeSet::new();
        loop {
            if let Some((who, act, cause)) = self.chain.actions.pop_front() {
                // Whatever is still at work so late in a chain is part of the loop.
                let overrun = self.chain.overrun();
                if self.chain.length > LONGEST_CHAIN / 2 || overrun.is_some() {
                    culprits.extend(cause.effect.clone());
                }
                if let Some(most) = overrun {
                    return Err(self.endless(culprits, most));
                }
                self.perform(who, act, cause)?;
            } else {
                self.chain.length = 0;
                let Some((who, tuned, origin)) = self.chain.arrivals.pop_front() else {
                    return Ok(());
                };
                self.land(who, tuned, origin, false)?;
            }
        }
    }

    fn endless(&self, culprits: BTreeSet<Name>, most: usize) -> Diagnostic {
        let first = culprits.first().and_then(|name| self.referee.book.effects.get(name));
        let fault =
            Diagnostic::from(Flaw::EndlessChain { effects: Vec::from_iter(culprits), most });
        match first {
            Some(effect) => effect.script.place(fault.at_line(effect.line)),
            None => fault,
        }
    }

    fn perform(&mut self, who: Who, act: Act, cause: Cause) -> Result<()> {
        let character = &mut self.fight[who];
        match act {
            Act::Say(text) => self.tell(Happening::Said { text }),
            _ if !character.is_alive() => {}
            Act::Damage(amount) => self.damage(who, amount, cause)?,
            Act::Heal(amount) => {
                let amount = amount.clamp(0, character.max_health - character.health);
                character.health += amount;
                if amount > 0 {
                    let Cause { origin, effect, .. } = cause;
                    self.tell(Happening::Healed { who, amount, effect, origin });
                }
            }
            Act::ChangeMana(amount) => {
                let amount = amount.clamp(-character.mana, character.max_mana - character.mana);
                character.mana += amount;
                if amount != 0 {
                    self.tell(Happening::ManaChanged { who, amount, effect: cause.effect });
                }
            }
            Act::Apply(tuned) => self.land(who, tuned, cause.origin, cause.quiet)?,
            Act::Dispel(key) => {
                let gone =
                    character.effects.extract_if(.., |active| active.tuned.effect.answers_to(&key));
                let told =
                    gone.map(|active| Happening::Dispelled { who, effect: active.name().clone() });
                self.referee.events.extend(told);
            }
            Act::Push(cells) => self.push(who, cells, cause.origin.source),
        }
        Ok(())
    }

    fn damage(&mut self, who: Who, dealt: i64, cause: Cause) -> Result<()> {
        if dealt <= 0 {
            return Ok(());
        }
        let taken = self.modify(who, Hook::ModifyDamage, dealt)?;
        let amount = taken.min(self.fight[who].health);
        self.fight[who].health -= amount;
        let Cause { origin, effect, quiet } = cause;
        let blow = Cue::Blow { amount, attacker: origin.source };
        self.tell(Happening::Damaged {
            who,
            amount,
            absorbed: (dealt - taken).max(0),
            effect,
            origin,
        });
        if amount > 0 && !quiet {
            for id in self.hooked(who, Hook::OnDamaged) {
                self.run_hook(who, id, Hook::OnDamaged, blow, true)?;
            }
        }
        if !self.fight[who].is_alive() {
            self.fight[who].effects.clear();
            self.tell(Happening::Died { who });
        }
        Ok(())
    }

    /// Someone who is their own source is pushed backwards.
    fn push(&mut self, who: Who, cells: i64, source: Who) {
        let (from, target) = (self.fight[source].x, &self.fight[who]);
        let away = if from == target.x {
            target.facing.opposite()
        } else {
            Direction::between(from, target.x)
        };
        let direction = if cells < 0 { away.opposite() } else { away };
        self.shift(who, direction, cells.abs(), |from, to| Happening::Pushed { who, from, to });
    }

    fn land(&mut self, who: Who, tuned: TunedEffect, origin: Origin, quiet: bool) -> Result<()> {
        let mut landed = Active { id: self.fight.fresh_id(), tuned, stacks: 1, origin };
        // An instant effect runs even on the dead, since it may act on its source too.
        let Some(turns) = landed.tuned.turns() else {
            return self.run_detached(who, landed, Hook::OnApply, quiet);
        };
        if !self.fight[who].is_alive() {
            return Ok(());
        }
        let (effect, stacking) = (landed.name().clone(), landed.tuned.effect.stacking);
        let effects = &mut self.fight[who].effects;
        let earlier = effects.iter().position(|active| *active.name() == effect);
        let index = match earlier.filter(|_| stacking != Stacking::Independent) {
            Some(index) => {
                landed.id = effects[index].id;
                if let Stacking::Stack { most } = stacking {
                    landed.stacks = (effects[index].stacks + 1).min(most);
                }
                effects[index] = landed;
                index
            }
            None if effects.len() < MOST_EFFECTS => {
                effects.push(landed);
                effects.len() - 1
            }
            None => {
                self.tell(Happening::Resisted { who, effect });
                return Ok(());
            }
        };
        let Active { id, stacks, .. } = effects[index];
        self.tell(Happening::Applied { who, effect, turns, stacks });
        self.run_hook(who, id, Hook::OnApply, Cue::Nothing, quiet).map(drop)
    }

    pub fn active(&mut self, who: Who, id: u64) -> Option<&mut Active> {
        self.fight[who].effects.iter_mut().find(|active| active.id == id)
    }

    /// The instances on a character that have a hook, oldest first.
    pub fn hooked(&self, who: Who, hook: Hook) -> Vec<u64> {
        let effects = self.fight[who].effects.iter();
        effects.filter(|active| active.tuned.effect.hook(hook).is_some()).map(|a| a.id).collect()
    }

    /// Passes a value through each of a character's modifiers in turn.
    pub fn modify(&mut self, who: Who, hook: Hook, value: i64) -> Result<i64> {
        self.hooked(who, hook).into_iter().try_fold(value, |value, id| {
            Ok(self.run_hook(who, id, hook, Cue::Value(value), false)?.unwrap_or(value))
        })
    }

    /// Runs a hook of an instance that is on a character, if it is still there and has that hook.
    pub fn run_hook(
        &mut self,
        who: Who,
        id: u64,
        hook: Hook,
        cue: Cue,
        quiet: bool,
    ) -> Result<Option<i64>> {
        let hooked = self.active(who, id).filter(|active| active.tuned.effect.hook(hook).is_some());
        let Some(active) = hooked.cloned() else { return Ok(None) };
        let (scene, value) = self.call(who, active, hook, cue, quiet)?;
        if scene.ended {
            self.fight[who].effects.retain(|active| active.id != id);
            self.tell(Happening::Ended { who, effect: scene.active.name().clone() });
        } else if let Some(active) = self.active(who, id) {
            *active = scene.active;
        }
        Ok(Some(value))
    }

    /// Runs a hook of an instance that is on no one: an instant effect, or one that has expired.
    pub fn run_detached(
        &mut self,
        who: Who,
        active: Active,
        hook: Hook,
        quiet: bool,
    ) -> Result<()> {
        self.call(who, active, hook, Cue::Nothing, quiet).map(drop)
    }

    fn call(
        &mut self,
        bearer: Who,
        active: Active,
        hook: Hook,
        cue: Cue,
        quiet: bool,
    ) -> Result<(Scene, i64)> {
        let characters = mem::take(&mut self.fight.characters);
        let scene = Scene { hook, characters, bearer, active, ended: false, changes: Vec::new() };
        let (mut scene, value) = self.referee.runner.hook(scene, cue, self.referee.random);
        self.fight.characters = mem::take(&mut scene.characters);
        let value = value?;
        let Active { tuned, origin, .. } = &scene.active;
        for (who, change) in mem::take(&mut scene.changes) {
            let act = self.act_for(change).map_err(|fault| {
                failed_in(tuned.effect.script.place(fault), &tuned.effect.name, hook)
            })?;
            match act {
                // A modifier's words belong with the number that it changes.
                Act::Say(text) if hook.is_modifier() => self.tell(Happening::Said { text }),
                act => {
                    let effect = Some(tuned.effect.name.clone());
                    self.chain.queue(who, act, Cause { origin: origin.clone(), effect, quiet });
                }
            }
        }
        Ok((scene, value))
    }

    fn act_for(&self, change: Change) -> Result<Act> {
        Ok(match change {
            Change::Damage(amount) => Act::Damage(amount),
            Change::Heal(amount) => Act::Heal(amount),
            Change::Mana(amount) => Act::ChangeMana(amount),
            Change::Dispel(key) => Act::Dispel(key),
            Change::Push(cells) => Act::Push(cells),
            Change::Say(text) => Act::Say(text),
            Change::Apply { effect, params, line } => {
                let tuned = || -> Result<TunedEffect> {
                    let given = params.iter().map(|(name, value)| (name.as_str(), *value));
                    let tuned = TunedEffect::new(self.referee.book.effects.find(&effect)?, given)?;
                    tuned.check(-LARGEST)?;
                    Ok(tuned)
                };
                Act::Apply(tuned().map_err(|fault| fault.at_line(line.unwrap_or(1)))?)
            }
        })
    }
}
