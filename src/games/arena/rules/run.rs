//! An encounter being played: the wizard, the fight in hand, and what is on offer between fights.

use std::sync::Arc;

use super::round::{Action, Round};
use super::{
    Campaign, Character, Descent, Fight, Happening, Kit, Order, Phase, Referee, Reward, Settings,
    Side, Who,
};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::games::arena::book::{Book, Encounter, Hook, Part, Plan, Spell, SpellKind, Stage};
use crate::games::arena::error::Refusal;
use crate::games::arena::lane::Direction;
use crate::games::arena::name::{Mention, Name};

/// An order that the rules have allowed.
pub(crate) struct Allowed(Step);

enum Step {
    Act(Action),
    Face(Direction),
    Take(Reward),
    /// Regains this much health from a campaign's reserve.
    Recover(i64),
}

/// How one fight leads to the next. A course says which phase comes next, and the run enters it.
#[derive(Clone)]
pub(crate) enum Course {
    Campaign(Campaign),
    Descent(Box<Descent>),
}

impl Course {
    /// The opening position of the fight in hand, unless the run is between fights.
    pub fn stage(&self) -> Option<&Arc<Stage>> {
        match self {
            Self::Campaign(campaign) => campaign.stages.get(campaign.stage),
            Self::Descent(descent) => descent.stage.as_ref(),
        }
    }
}

#[derive(Clone)]
pub(crate) struct Run {
    pub encounter: Name,
    pub course: Course,
    pub kit: Kit,
    pub fight: Fight,
    pub phase: Phase,
}

impl Run {
    /// An encounter with no enemy on the lane yet. [`Self::begin`] brings them on.
    pub fn prepare(encounter: &Encounter, settings: Settings, book: &Book) -> Result<Self> {
        let fights = encounter.fights(book)?;
        let (own, first) = (&encounter.player, fights.first().map_or(&encounter.player, |f| f.0));
        let names = |list: &Vec<Mention>| list.iter().map(|spell| spell.name.clone()).collect();
        let relics = own.effects.as_ref().or(first.effects.as_ref());
        Ok(Self {
            encounter: encounter.name.clone(),
            course: if let Plan::Descent(dungeon) = &encounter.plan {
                Course::Descent(Descent::new(dungeon, settings).into())
            } else {
                let stages = fights.iter().map(|&(_, stage)| Arc::clone(stage)).collect();
                Course::Campaign(Campaign { stages, stage: 0, reserve: 0 })
            },
            kit: Kit {
                known: own.spells.as_ref().or(first.spells.as_ref()).map(names),
                prizes: match &encounter.plan {
                    Plan::Campaign { rewards, .. } => rewards.as_ref().map(names),
                    Plan::Fight(_) | Plan::Descent(_) => None,
                },
                relics: relics.into_iter().flatten().map(Part::without_line).collect(),
                forged: Vec::new(),
            },
            fight: Fight::new(Character::wizard(
                own.health.or(first.health).unwrap_or(100),
                own.mana.or(first.mana).unwrap_or(100),
                own.regen.or(first.regen).unwrap_or(5),
            )),
            phase: Phase::Fighting,
        })
    }

    pub fn begin(&mut self, referee: &mut Referee) -> Result<()> {
        let phase = match &mut self.course {
            Course::Campaign(_) => Phase::Fighting,
            Course::Descent(descent) => descent.begin(&mut self.kit, &mut self.fight, referee),
        };
        self.enter(phase, referee)?;
        self.conclude(referee)
    }

    pub fn descent(&self) -> Option<&Descent> {
        if let Course::Descent(descent) = &self.course { Some(descent) } else { None }
    }

    /// Which fight or floor this is, counted from 1, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        match &self.course {
            Course::Campaign(campaign) => (campaign.stage + 1, campaign.stages.len()),
            Course::Descent(descent) => (descent.floor, descent.dungeon.floors()),
        }
    }

    /// Whether it is a run of several fights that has got somewhere, and has not ended.
    pub fn is_under_way(&self) -> bool {
        let has_begun = match &self.course {
            Course::Campaign(it) => it.stage > 0 || self.phase != Phase::Fighting,
            Course::Descent(descent) => descent.floor > 0,
        };
        has_begun && !self.phase.is_over()
    }

    /// A descent's score as it stands.
    pub fn score(&self) -> i64 {
        let survivor = (self.phase == Phase::Won).then(|| self.fight.player());
        self.descent().map_or(0, |descent| descent.score(survivor))
    }

    /// The health that earlier rests did not need to restore.
    pub fn reserve(&self) -> i64 {
        if let Course::Campaign(campaign) = &self.course { campaign.reserve } else { 0 }
    }

    /// The health that `take 0` would regain from the reserve, if it may be taken.
    pub fn recovery(&self) -> Option<i64> {
        let amount = self.reserve().min(self.fight.player().wounds());
        (amount > 0 && matches!(self.phase, Phase::Reward(_))).then_some(amount)
    }

    /// Judges an order without changing anything.
    pub fn allow(&self, order: &Order, book: &Book) -> Result<Allowed> {
        let player = self.fight.player();
        let step = match (&self.phase, order) {
            (Phase::Won | Phase::Lost, _) => Err(Refusal::Over),
            (_, Order::Take(0)) if let Some(amount) = self.recovery() => Ok(Step::Recover(amount)),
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
                let spell = self.kit.spell(spell, book)?;
                let cast =
                    || Action::Cast(Arc::clone(spell), toward.unwrap_or_else(|| self.aim(spell)));
                self.can_cast(spell, book).map(|()| Step::Act(cast()))
            }
        };
        step.map(Allowed).map_err(Diagnostic::from)
    }

    /// The way that a spell goes when none is given. In a descent, where enemies come from both
    /// sides, the player turns round rather than throw it where there is no one.
    fn aim(&self, spell: &Spell) -> Direction {
        let facing = self.fight.player().facing;
        let is_thrown = self.descent().is_some() && spell.recipe.kind == SpellKind::Projectile;
        if is_thrown && !self.fight.has_enemy(facing) { facing.opposite() } else { facing }
    }

    fn can_cast(&self, spell: &Spell, book: &Book) -> Result<(), Refusal> {
        let player = self.fight.player();
        let (cost, turns) = (player.price(spell), player.cooling(spell, self.fight.turn));
        if !self.kit.knows(spell.name(), book) {
            return Err(Refusal::NotLearnt(spell.name().clone()));
        }
        if turns > 0 {
            return Err(Refusal::CoolingDown { spell: spell.name().clone(), turns });
        }
        if cost > player.mana {
            let comes_back = player.regen > 0 && cost <= player.max_mana;
            let (spell, mana) = (spell.name().clone(), player.mana);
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
            Step::Act(action) => Round::new(&mut self.fight, referee).play(action)?,
            Step::Take(reward) => self.take(&reward, referee)?,
            Step::Recover(amount) => {
                if let Course::Campaign(campaign) = &mut self.course {
                    campaign.reserve -= amount;
                }
                referee.events.push(self.fight.mend(amount));
            }
        }
        self.conclude(referee)
    }

    fn take(&mut self, reward: &Reward, referee: &mut Referee) -> Result<()> {
        let Self { course, kit, fight, .. } = self;
        let wounds = fight.player().wounds();
        reward.strengthen(&mut fight[Who::PLAYER]);
        if let Reward::Spell { spell } = reward {
            kit.learn(spell);
        }
        referee.events.push(Happening::Took { reward: reward.clone() });
        let phase = match course {
            Course::Campaign(campaign) => campaign.take(reward, wounds),
            Course::Descent(descent) => descent.take(reward, kit, fight, referee)?,
        };
        self.enter(phase, referee)
    }

    /// Makes ready for the player's next turn, or else ends the fight.
    fn conclude(&mut self, referee: &mut Referee) -> Result<()> {
        if self.phase != Phase::Fighting {
            return Ok(());
        }
        if !self.fight.is_decided() {
            return self.derive_prices(referee);
        }
        self.fight.projectiles.clear();
        self.fight.ground.clear();
        let Self { course, kit, fight, .. } = self;
        let phase = match course {
            Course::Campaign(campaign) => campaign.conclude(kit, fight.player(), referee),
            Course::Descent(descent) => descent.conclude(kit, fight, referee),
        };
        self.enter(phase, referee)
    }

    fn enter(&mut self, phase: Phase, referee: &mut Referee) -> Result<()> {
        self.phase = phase;
        referee.events.push(match &self.phase {
            Phase::Fighting => return self.set_out(referee),
            Phase::Reward(rewards) => Happening::Offered { rewards: rewards.clone() },
            Phase::Won => Happening::Won,
            Phase::Lost => Happening::Lost,
        });
        Ok(())
    }

    /// Sets out the fight in hand. The player keeps their health, and has full mana and no effects
    /// but relics.
    fn set_out(&mut self, referee: &mut Referee) -> Result<()> {
        let Some(stage) = self.course.stage() else { return Ok(()) };
        let player = self.fight.player().refreshed();
        self.fight = Fight::new(Character { x: stage.x, facing: stage.facing, ..player });
        for placement in &stage.enemies {
            let kind = referee.book.enemies.resolve(&placement.enemy)?;
            let facing = Direction::between(placement.x, stage.x);
            self.fight.roster.join(Side::Enemy, Character::enemy(kind, placement.x, facing));
        }
        let (fight, fights) = self.progress();
        referee.events.push(Happening::Started { encounter: stage.name.clone(), fight, fights });
        let on_enemies = match &self.course {
            Course::Campaign(_) => &[],
            Course::Descent(descent) => &descent.dungeon.difficulties[..descent.hardship],
        };
        Round::new(&mut self.fight, referee).open(&self.kit.relics, on_enemies)
    }

    pub fn derive_prices(&mut self, referee: &mut Referee) -> Result<()> {
        let player = self.fight.player();
        if !player.has_hook(Hook::ModifyCost) && player.prices.is_empty() {
            return Ok(());
        }
        let spells = self.kit.spells(referee.book);
        Round::new(&mut self.fight, referee).derive_prices(Who::PLAYER, &spells)
    }

    /// Makes the run follow the book's new definitions. A hook that fails here is only a warning.
    pub fn follow(&mut self, referee: &mut Referee) {
        let Referee { book, runner, .. } = referee;
        self.fight.follow(book, runner);
        self.kit.forged.retain_mut(|spell| {
            let dropped = format!("the spell `{}` is dropped", spell.name());
            let built = book.build(&spell.recipe, runner);
            built.map(|it| *spell = it.into()).map_err(|it| runner.warn(it.during(dropped))).is_ok()
        });
        let speeds = Round::new(&mut self.fight, referee).derive_speeds();
        if let Err(fault) = speeds.and_then(|()| self.derive_prices(referee)) {
            referee.runner.warn(fault);
        }
    }
}
