//! An encounter being played: the wizard, the fight in hand, and what is on offer between fights.

use std::sync::Arc;

use super::round::{Action, Round};
use super::{
    Campaign, Character, Descent, Fight, Happening, Order, Referee, Reward, Settings, Side, Who,
};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::games::arena::book::{Book, Encounter, Hook, Part, Plan, Spell, Stage};
use crate::games::arena::error::{Refusal, Unknown};
use crate::games::arena::lane::Direction;
use crate::games::arena::name::{Mention, Name, key};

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

/// How one fight leads to the next.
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
    /// The player's spells, unless they are all the common ones.
    pub known: Option<Arc<[Name]>>,
    /// The spells that rewards are drawn from, if not the usual ones.
    pub prizes: Option<Arc<[Name]>>,
    /// The effects that the player begins every fight with.
    pub relics: Arc<[Part]>,
    /// Spells made at a forge, which only this run has.
    pub forged: Vec<Arc<Spell>>,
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
                Course::Campaign(Campaign { stages, stage: 0 })
            },
            known: own.spells.as_ref().or(first.spells.as_ref()).map(names),
            prizes: match &encounter.plan {
                Plan::Campaign { rewards, .. } => rewards.as_ref().map(names),
                Plan::Fight(_) | Plan::Descent(_) => None,
            },
            relics: relics.into_iter().flatten().map(Part::without_line).collect(),
            forged: Vec::new(),
            fight: Fight::new(Character::wizard(
                own.health.or(first.health).unwrap_or(100),
                own.mana.or(first.mana).unwrap_or(100),
                own.regen.or(first.regen).unwrap_or(5),
            )),
            phase: Phase::Fighting,
        })
    }

    pub fn begin(&mut self, referee: &mut Referee) -> Result<()> {
        self.steer(|course, run| match course {
            Course::Campaign(campaign) => campaign.begin(run, referee),
            Course::Descent(descent) => descent.begin(run, referee),
        })?;
        self.conclude(referee)
    }

    /// Lets the course change both itself and the rest of the run.
    fn steer(&mut self, work: impl FnOnce(&mut Course, &mut Self) -> Result<()>) -> Result<()> {
        let mut course = self.course.clone();
        work(&mut course, self)?;
        self.course = course;
        Ok(())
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

    /// Sets out a fight. The player keeps their health, and has full mana and no effects but relics.
    pub(super) fn set_out(
        &mut self,
        stage: &Stage,
        (fight, fights): (usize, usize),
        on_enemies: &[Part],
        referee: &mut Referee,
    ) -> Result<()> {
        let player = self.fight.player().refreshed();
        self.fight = Fight::new(Character { x: stage.x, facing: stage.facing, ..player });
        for placement in &stage.enemies {
            let kind = referee.book.enemies.resolve(&placement.enemy)?;
            let facing = Direction::between(placement.x, stage.x);
            self.fight.roster.join(Side::Enemy, Character::enemy(kind, placement.x, facing));
        }
        self.phase = Phase::Fighting;
        referee.events.push(Happening::Started { encounter: stage.name.clone(), fight, fights });
        Round::new(&mut self.fight, referee).open(&self.relics, on_enemies)
    }

    /// The spells that the player can name, in the order learnt or else the alphabet's.
    pub fn spells<'a>(&'a self, book: &'a Book) -> Vec<&'a Arc<Spell>> {
        spells(self.known.as_deref(), &self.forged, book)
    }

    /// The spell that someone has asked for, whether or not the player knows it.
    pub fn spell<'a>(&'a self, typed: &str, book: &'a Book) -> Result<&'a Arc<Spell>, Unknown> {
        let forged = self.forged.iter().find(|spell| spell.name().key() == key(typed));
        forged.map_or_else(|| book.spell(typed), Ok)
    }

    pub fn knows(&self, spell: &Name, book: &Book) -> bool {
        self.known.as_ref().map_or_else(|| book.is_common(spell), |known| known.contains(spell))
    }

    pub(super) fn learn(&mut self, spell: &Name) {
        if let Some(known) = &mut self.known {
            *known = known.iter().chain([spell]).cloned().collect();
        }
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
                let spell = self.spell(spell, book)?;
                let cast = || Action::Cast(Arc::clone(spell), toward.unwrap_or(player.facing));
                self.can_cast(spell, book).map(|()| Step::Act(cast()))
            }
        };
        step.map(Allowed).map_err(Diagnostic::from)
    }

    fn can_cast(&self, spell: &Spell, book: &Book) -> Result<(), Refusal> {
        let player = self.fight.player();
        let (cost, turns) = (player.price(spell), player.cooling(spell, self.fight.turn));
        if !self.knows(spell.name(), book) {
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
            Step::Take(reward) => {
                reward.strengthen(&mut self.fight[Who::PLAYER]);
                if let Reward::Spell { spell } = &reward {
                    self.learn(spell);
                }
                referee.events.push(Happening::Took { reward: reward.clone() });
                self.steer(|course, run| match course {
                    Course::Campaign(campaign) => campaign.go_on(run, referee),
                    Course::Descent(descent) => descent.take(&reward, run, referee),
                })?;
            }
        }
        self.conclude(referee)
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
        self.steer(|course, run| {
            let phase = match course {
                Course::Campaign(campaign) => campaign.conclude(run, referee),
                Course::Descent(descent) => descent.conclude(run, referee),
            };
            run.enter(phase, referee);
            Ok(())
        })
    }

    pub(super) fn enter(&mut self, phase: Phase, referee: &mut Referee) {
        referee.events.extend(match &phase {
            Phase::Fighting => None,
            Phase::Reward(rewards) => Some(Happening::Offered { rewards: rewards.clone() }),
            Phase::Won => Some(Happening::Won),
            Phase::Lost => Some(Happening::Lost),
        });
        self.phase = phase;
    }

    pub fn derive_prices(&mut self, referee: &mut Referee) -> Result<()> {
        let player = self.fight.player();
        if !player.has_hook(Hook::ModifyCost) && player.prices.is_empty() {
            return Ok(());
        }
        let spells = spells(self.known.as_deref(), &self.forged, referee.book);
        Round::new(&mut self.fight, referee).derive_prices(Who::PLAYER, &spells)
    }

    /// Makes the run follow the book's new definitions. A hook that fails here is only a warning.
    pub fn follow(&mut self, referee: &mut Referee) {
        let Referee { book, runner, .. } = referee;
        self.fight.follow(book, runner);
        self.forged.retain_mut(|spell| {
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

fn spells<'a>(
    known: Option<&[Name]>,
    forged: &'a [Arc<Spell>],
    book: &'a Book,
) -> Vec<&'a Arc<Spell>> {
    let find = |name| forged.iter().find(|it| it.name() == name).or_else(|| book.spells.get(name));
    match known {
        Some(known) => known.iter().filter_map(find).collect(),
        None => book.common_spells().collect(),
    }
}
