//! An encounter being played: one fight, or a campaign's fights with rewards between them.

use std::sync::Arc;

use super::round::{Action, Round};
use super::{Character, Fight, Happening, Order, Referee, Reward, Who};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::games::arena::book::{Book, Encounter, Plan, Spell, Stage};
use crate::games::arena::error::Refusal;
use crate::games::arena::lane::Direction;
use crate::games::arena::name::{Mention, Name};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Phase {
    Fighting,
    Reward(Vec<Reward>),
    Won,
    Lost,
}

impl Phase {
    pub fn word(&self) -> &'static str {
        match self {
            Self::Fighting => "fighting",
            Self::Reward(_) => "reward",
            Self::Won => "won",
            Self::Lost => "lost",
        }
    }

    pub fn is_over(&self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}

/// An order that the rules have allowed.
pub(crate) struct Allowed(Step);

enum Step {
    Act(Action),
    Face(Direction),
    Take(Reward),
}

#[derive(Clone)]
pub(crate) struct Run {
    pub encounter: Name,
    pub stages: Arc<[Arc<Stage>]>,
    /// The index of the fight in hand.
    pub stage: usize,
    /// The player's spells, unless they are all that the book has.
    pub known: Option<Arc<[Name]>>,
    /// The spells that rewards are drawn from, unless they are all that the book has.
    pub prizes: Option<Arc<[Name]>>,
    pub fight: Fight,
    pub phase: Phase,
}

impl Run {
    /// An encounter with no enemy on the lane yet. [`Self::begin`] brings them on.
    pub fn prepare(encounter: &Encounter, book: &Book) -> Result<Self> {
        let fights = encounter.fights(book)?;
        let (own, first) = (&encounter.player, fights.first().map_or(&encounter.player, |f| f.0));
        let names = |list: &Vec<Mention>| list.iter().map(|spell| spell.name.clone()).collect();
        Ok(Self {
            encounter: encounter.name.clone(),
            stages: fights.iter().map(|&(_, stage)| Arc::clone(stage)).collect(),
            stage: 0,
            known: own.spells.as_ref().or(first.spells.as_ref()).map(names),
            prizes: match &encounter.plan {
                Plan::Campaign { rewards, .. } => rewards.as_ref().map(names),
                Plan::Fight(_) => None,
            },
            fight: Fight::new(Character::wizard(
                own.health.or(first.health).unwrap_or(100),
                own.mana.or(first.mana).unwrap_or(100),
                own.regen.or(first.regen).unwrap_or(5),
            )),
            phase: Phase::Fighting,
        })
    }

    /// Sets out the fight in hand. The player keeps their health, and has full mana and no effects.
    pub fn begin(&mut self, referee: &mut Referee) -> Result<()> {
        let stage = &self.stages[self.stage];
        let before = self.fight.player();
        self.fight = Fight::new(Character {
            x: stage.x,
            facing: stage.facing,
            mana: before.max_mana,
            carry: 0,
            effects: Vec::new(),
            ..before.clone()
        });
        for placement in &stage.enemies {
            let kind = referee.book.enemies.resolve(&placement.enemy)?;
            let facing = Direction::between(placement.x, stage.x);
            self.fight.characters.push(Character::enemy(kind, placement.x, facing));
        }
        self.phase = Phase::Fighting;
        referee.events.push(Happening::Started {
            encounter: stage.name.clone(),
            fight: self.stage + 1,
            fights: self.stages.len(),
        });
        Round::new(&mut self.fight, referee).open()?;
        self.conclude(referee);
        Ok(())
    }

    /// The spells that the player can name, in the encounter's order or else the alphabet's.
    pub fn spells<'a>(&self, book: &'a Book) -> Vec<&'a Arc<Spell>> {
        match &self.known {
            Some(known) => known.iter().filter_map(|name| book.spells.get(name)).collect(),
            None => book.spells.entries().collect(),
        }
    }

    pub fn knows(&self, spell: &Name) -> bool {
        self.known.as_ref().is_none_or(|known| known.contains(spell))
    }

    /// Judges an order without changing anything.
    pub fn allow(&self, order: &Order, book: &Book) -> Result<Allowed> {
        let player = self.fight.player();
        let step = match (&self.phase, order) {
            (Phase::Won | Phase::Lost, _) => Err(Refusal::Over),
            (Phase::Reward(offer), &Order::Take(number)) => {
                let reward = number.checked_sub(1).and_then(|index| offer.get(index));
                let missing = Refusal::NoSuchReward { number, offered: offer.len() };
                reward.cloned().map(Step::Take).ok_or(missing)
            }
            (Phase::Reward(_), _) => Err(Refusal::RewardWaiting),
            (Phase::Fighting, Order::Take(_)) => Err(Refusal::NoReward),
            (Phase::Fighting, Order::Wait) => Ok(Step::Act(Action::Wait)),
            (Phase::Fighting, _) if player.is_stunned() => Err(Refusal::Stunned),
            (Phase::Fighting, &Order::Move(direction)) => Ok(Step::Act(Action::Move(direction))),
            (Phase::Fighting, &Order::Face(direction)) => Ok(Step::Face(direction)),
            (Phase::Fighting, Order::Cast { spell, toward }) => {
                let spell = book.spell(spell)?;
                let cast = || Action::Cast(Arc::clone(spell), toward.unwrap_or(player.facing));
                self.can_cast(spell).map(|()| Step::Act(cast()))
            }
        };
        step.map(Allowed).map_err(Diagnostic::from)
    }

    fn can_cast(&self, spell: &Spell) -> Result<(), Refusal> {
        let &Character { mana, max_mana, regen, .. } = self.fight.player();
        if !self.knows(spell.name()) {
            return Err(Refusal::NotLearnt(spell.name().clone()));
        }
        if spell.cost > mana {
            let comes_back = regen > 0 && spell.cost <= max_mana;
            let (spell, cost) = (spell.name().clone(), spell.cost);
            return Err(Refusal::NoMana { spell, cost, mana, comes_back });
        }
        Ok(())
    }

    /// Only a script can make this fail. The run is then half changed, and must be thrown away.
    pub fn play(&mut self, Allowed(step): Allowed, referee: &mut Referee) -> Result<()> {
        match step {
            Step::Face(direction) => {
                self.fight[Who::PLAYER].facing = direction;
                referee.events.push(Happening::Faced { who: Who::PLAYER, direction });
            }
            Step::Act(action) => {
                Round::new(&mut self.fight, referee).play(action)?;
                self.conclude(referee);
            }
            Step::Take(reward) => {
                reward.strengthen(&mut self.fight[Who::PLAYER]);
                if let (Reward::Spell { spell }, Some(known)) = (&reward, &mut self.known) {
                    *known = known.iter().chain([spell]).cloned().collect();
                }
                referee.events.push(Happening::Took { reward });
                self.stage += 1;
                self.begin(referee)?;
            }
        }
        Ok(())
    }

    fn conclude(&mut self, referee: &mut Referee) {
        if !self.fight.is_decided() {
            return;
        }
        self.fight.projectiles.clear();
        let (phase, happening) = if !self.fight.player().is_alive() {
            (Phase::Lost, Happening::Lost)
        } else if self.stage + 1 == self.stages.len() {
            (Phase::Won, Happening::Won)
        } else {
            let book = referee.book;
            let mut spells: Vec<Name> = match &self.prizes {
                Some(prizes) => prizes.to_vec(),
                None => book.spells.names().cloned().collect(),
            };
            spells.retain(|spell| !self.knows(spell) && book.spells.get(spell).is_some());
            let rewards = Reward::offer(spells, self.fight.player(), referee.random);
            (Phase::Reward(rewards.clone()), Happening::Offered { rewards })
        };
        self.phase = phase;
        referee.events.push(happening);
    }

    /// Makes the fight follow the book's new definitions. A hook that fails here is only a warning.
    pub fn follow(&mut self, referee: &mut Referee) {
        self.fight.follow(referee.book, &mut referee.runner);
        if let Err(fault) = Round::new(&mut self.fight, referee).derive_speeds() {
            referee.runner.warn(fault);
        }
    }
}
