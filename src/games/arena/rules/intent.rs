//! How enemies decide. They decide a turn ahead and keep to it, so what the screen promises is what
//! happens, and a player who reads it can step out of the way.

use std::sync::Arc;

use super::round::{Action, Round};
use super::{Happening, Intent, Order, Who};
use crate::base::diagnostic::Result;
use crate::games::arena::book::{Behaviour, Delivery, Enemy, Spell};
use crate::games::arena::error::Flaw;
use crate::games::arena::lane::Direction;
use crate::games::arena::name::Mention;
use crate::games::arena::state;

impl Round<'_, '_> {
    pub fn decide(&mut self, who: Who) -> Result<Intent> {
        let Some(foe) = &self.fight[who].foe else { return Ok(Intent::Wait) };
        let kind = Arc::clone(&foe.kind);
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

    /// What an enemy's intent comes to, now that its turn is here.
    pub fn action_of(&mut self, who: Who) -> Action {
        let character = &self.fight[who];
        match character.foe.as_ref().map_or(Intent::Wait, |foe| foe.intent.clone()) {
            Intent::Walk { toward } => Action::Move(toward),
            Intent::Strike => Action::Strike,
            Intent::Cast { spell, toward } if !character.is_stunned() => {
                let found = self.referee.book.spells.get(&spell);
                if let Some(spell) = found.filter(|spell| spell.cost <= character.mana) {
                    return Action::Cast(Arc::clone(spell), toward);
                }
                self.tell(Happening::Fizzled { who, spell });
                Action::Wait
            }
            Intent::Cast { .. } | Intent::Wait => Action::Wait,
        }
    }

    /// The way to the player, and how far it is.
    fn bearing(&self, who: Who) -> (Direction, i64) {
        let (x, target) = (self.fight[who].x, self.fight.player().x);
        (Direction::between(x, target), (x - target).abs())
    }

    fn attack(&mut self, who: Who, kind: &Enemy) -> Option<Intent> {
        let (toward, distance) = self.bearing(who);
        if distance == 1 && kind.strike > 0 {
            return Some(Intent::Strike);
        }
        let spells =
            kind.spells.iter().filter_map(|spell| self.referee.book.spells.get(&spell.name));
        let useful: Vec<_> = spells.filter(|spell| self.is_worth_casting(who, spell)).collect();
        if distance > kind.sight || useful.is_empty() {
            return None;
        }
        let spell = self.referee.random.pick(&useful)?.name().clone();
        Some(Intent::Cast { spell, toward })
    }

    /// A projectile needs a clear line. A self-cast spell needs a wound, or a lasting effect to add.
    fn is_worth_casting(&self, who: Who, spell: &Spell) -> bool {
        let (caster, (toward, distance)) = (&self.fight[who], self.bearing(who));
        spell.cost <= caster.mana
            && match spell.delivery {
                Delivery::Projectile { .. } => {
                    (1..distance).all(|cells| self.fight.is_free(caster.x + cells * toward.step()))
                }
                Delivery::SelfCast => spell.effects.iter().any(|tuned| match tuned.turns() {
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

    /// A bot strikes by moving into the player. A command that it may not play is a wait.
    fn ask_bot(&mut self, who: Who, kind: &Enemy, bot: &Mention) -> Result<Intent> {
        let book = self.referee.book;
        let bot = book.bots.resolve(bot)?;
        let known: Vec<_> = kind.spells.iter().filter_map(|s| book.spells.get(&s.name)).collect();
        let state = state::for_enemy(self.fight, who, &known);
        let command = self.referee.runner.consult(bot, state, self.referee.random)?;
        let (caster, bearing) = (&self.fight[who], self.bearing(who));
        let reason = match Order::parse(&command) {
            Some(Order::Wait) => return Ok(Intent::Wait),
            Some(Order::Move(toward)) if bearing == (toward, 1) && kind.strike > 0 => {
                return Ok(Intent::Strike);
            }
            Some(Order::Move(toward)) => return Ok(Intent::Walk { toward }),
            Some(Order::Cast { spell, toward }) => {
                let spell = book.spells.lookup(&spell);
                match spell.filter(|spell| known.iter().any(|known| Arc::ptr_eq(known, spell))) {
                    Some(spell) if spell.cost <= caster.mana => {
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
