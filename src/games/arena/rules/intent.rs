//! How enemies and allies decide. They decide a turn ahead and keep to it, so what the screen promises is what
//! happens, and a player who reads it can step out of the way.

use std::sync::Arc;

use super::round::{Action, Round};
use super::{Happening, Intent, Order, Who};
use crate::base::diagnostic::Result;
use crate::games::arena::book::{Behaviour, Delivery, Enemy, Hook, Spell};
use crate::games::arena::error::Flaw;
use crate::games::arena::lane::Direction;
use crate::games::arena::name::Mention;
use crate::games::arena::state;

impl Round<'_, '_> {
    pub fn decide(&mut self, who: Who) -> Result<Intent> {
        let Some(creature) = &self.fight[who].creature else { return Ok(Intent::Wait) };
        let kind = Arc::clone(&creature.kind);
        let character = &self.fight[who];
        if character.has_hook(Hook::ModifyCost) || !character.prices.is_empty() {
            self.derive_prices(who, &self.referee.book.spells_of(&kind))?;
        }
        if self.fight[who].is_stunned() {
            // It may yet be freed before its turn, but not in time to think of anything.
            return Ok(Intent::Wait);
        }
        match &kind.behaviour {
            Behaviour::Bot(bot) => self.ask_bot(who, &kind, bot),
            Behaviour::Still => Ok(self.attack(who, &kind).unwrap_or(Intent::Wait)),
            Behaviour::Chase => {
                Ok(self.attack(who, &kind).unwrap_or_else(|| self.roam(who, &kind)))
            }
        }
    }

    /// What a creature's intent comes to, now that its turn is here.
    pub fn action_of(&mut self, who: Who) -> Action {
        let character = &self.fight[who];
        match character.creature.as_ref().map_or(Intent::Wait, |creature| creature.intent.clone()) {
            Intent::Walk { toward } => Action::Move(toward),
            Intent::Strike => Action::Strike,
            Intent::Cast { spell, toward } if !character.is_stunned() => {
                let found = self.referee.book.spells.get(&spell);
                if let Some(spell) =
                    found.filter(|spell| character.can_cast(spell, self.fight.turn))
                {
                    return Action::Cast(Arc::clone(spell), toward);
                }
                self.tell(Happening::Fizzled { who, spell });
                Action::Wait
            }
            Intent::Cast { .. } | Intent::Wait => Action::Wait,
        }
    }

    /// The way to the nearest foe, and how far it is.
    fn bearing(&self, who: Who) -> (Direction, i64) {
        let foe = self.fight.nearest_foe(who).unwrap_or(who);
        let (x, target) = (self.fight[who].x, self.fight[foe].x);
        (Direction::between(x, target), (x - target).abs())
    }

    fn attack(&mut self, who: Who, kind: &Enemy) -> Option<Intent> {
        let (toward, distance) = self.bearing(who);
        if distance == 1 && kind.strike > 0 {
            return Some(Intent::Strike);
        }
        let mut useful = self.referee.book.spells_of(kind);
        useful.retain(|spell| self.is_worth_casting(who, spell));
        if distance > kind.sight || useful.is_empty() {
            return None;
        }
        let spell = self.referee.random.pick(&useful)?.name().clone();
        Some(Intent::Cast { spell, toward })
    }

    /// A projectile needs a clear line. A self-cast spell needs a wound, a lasting effect to add,
    /// or an attack.
    fn is_worth_casting(&self, who: Who, spell: &Spell) -> bool {
        let (caster, (toward, distance)) = (&self.fight[who], self.bearing(who));
        caster.can_cast(spell, self.fight.turn)
            && match spell.delivery {
                Delivery::Projectile { .. } => {
                    (1..distance).all(|cells| self.fight.is_free(caster.x + cells * toward.step()))
                }
                Delivery::SelfCast => spell.effects.iter().any(|tuned| match tuned.turns() {
                    _ if tuned.effect.is_attack() => true,
                    Some(_) => !caster.has(tuned.effect.name.key()),
                    None => caster.health < caster.max_health,
                }),
            }
    }

    fn roam(&mut self, who: Who, kind: &Enemy) -> Intent {
        let (mut toward, distance) = self.bearing(who);
        if distance > kind.sight {
            toward =
                if self.referee.random.chance(50) { Direction::Left } else { Direction::Right };
            if !self.fight.is_free(self.fight[who].x + toward.step()) {
                toward = toward.opposite();
            }
        }
        if distance == 1 && kind.sight > 0 { Intent::Wait } else { Intent::Walk { toward } }
    }

    /// A bot strikes by moving into a foe. A command that it may not play is a wait.
    fn ask_bot(&mut self, who: Who, kind: &Enemy, bot: &Mention) -> Result<Intent> {
        let book = self.referee.book;
        let bot = book.bots.resolve(bot)?;
        let known = book.spells_of(kind);
        let state = state::for_creature(self.fight, who, &known, &bot.reach);
        let command = self.referee.runner.consult(bot, state, self.referee.random)?;
        let caster = &self.fight[who];
        let is_foe = |toward: Direction| {
            self.fight.at(caster.x + toward.step()).is_some_and(|other| other.side != who.side)
        };
        let reason = match Order::parse(&command) {
            Some(Order::Wait) => return Ok(Intent::Wait),
            Some(Order::Move(toward)) if is_foe(toward) && kind.strike > 0 => {
                return Ok(Intent::Strike);
            }
            Some(Order::Move(toward)) => return Ok(Intent::Walk { toward }),
            Some(Order::Cast { spell, toward }) => {
                let spell = book.spells.lookup(&spell);
                match spell.filter(|spell| known.iter().any(|known| Arc::ptr_eq(known, spell))) {
                    Some(spell) if caster.cooling(spell, self.fight.turn) > 0 => {
                        "it is cooling down"
                    }
                    Some(spell) if caster.price(spell) <= caster.mana => {
                        let toward = toward.unwrap_or(caster.facing);
                        return Ok(Intent::Cast { spell: spell.name().clone(), toward });
                    }
                    Some(_) => "it has too little mana",
                    None => "it knows no such spell",
                }
            }
            _ => "that is no command that takes a turn",
        };
        let refused = Flaw::BotRefused { bot: bot.name.clone(), command, reason: reason.into() };
        self.referee.runner.warn(refused);
        Ok(Intent::Wait)
    }
}
