//! What is about to happen, found by playing it on copies of the fight. So it holds for any mod.

use std::collections::{BTreeMap, BTreeSet};

use super::round::Round;
use super::{Fight, Happening, Intent, Projectile, Referee, Side, Who};
use crate::base::diagnostic::Result;
use crate::base::random::Random;
use crate::games::arena::book::Book;
use crate::games::arena::lane::CELLS;
use crate::games::arena::name::Name;
use crate::games::arena::scripting::Runner;
use crate::sandbox::{Sandbox, with_room_for_calls};

#[derive(Default)]
pub(crate) struct Forecast {
    /// The cells on which the player would be hit next turn, each with the health that it would cost.
    pub danger: BTreeMap<i64, i64>,
    /// Whether the player is safe where they stand, but only for one more turn, and one step will
    /// not then be enough.
    pub is_closing_in: bool,
    /// One for each projectile, in their order.
    pub impacts: Vec<Impact>,
}

/// How a projectile's flight ends if no one moves.
pub(crate) struct Impact {
    pub obstacle: Obstacle,
    pub turns: i64,
    /// The damage that it does on landing, shields aside. It is unknown if a hook would fail.
    pub damage: Option<i64>,
}

pub(crate) enum Obstacle {
    Character(Who),
    Wall(Name),
    None,
}

impl Forecast {
    /// The copies have chance of their own, so the forecast gives away none of the real fight's.
    pub fn of(fight: &Fight, book: &Book, sandbox: &Sandbox) -> Self {
        let cells = threatened(fight);
        if fight.is_decided() || (cells.is_empty() && fight.projectiles.is_empty()) {
            return Self::default();
        }
        let mut random = Random::new(0);
        let mut referee = Referee::new(book, Runner::new(sandbox), &mut random);
        with_room_for_calls(|| {
            let harm = |x| Some((x, harm_at(x, fight.clone(), &mut referee).ok()??));
            let danger: BTreeMap<i64, i64> = cells.into_iter().filter_map(harm).collect();
            let is_closing_in = !fight.ground.is_empty()
                && !danger.contains_key(&fight.player().x)
                && is_closing_in(fight.clone(), &mut referee).unwrap_or(false);
            let impacts = fight.projectiles.iter().map(|it| impact(it, fight, &mut referee));
            Self { danger, is_closing_in, impacts: impacts.collect() }
        })
    }
}

/// The cells that are worth trying: those that something could reach, and where the player could stand.
fn threatened(fight: &Fight) -> BTreeSet<i64> {
    let here = fight.player().x;
    let mut cells: BTreeSet<i64> = fight.ground.iter().map(|ground| ground.x).collect();
    for flying in fight.projectiles.iter().filter(|flying| flying.caster != Who::PLAYER) {
        let reach = flying.speed().min(*CELLS.end());
        cells.extend((0..=reach).map(|cells| flying.x + cells * flying.direction.step()));
    }
    for enemy in fight.enemies().map(|who| &fight[who]) {
        match enemy.creature.as_ref().map(|creature| &creature.intent) {
            Some(Intent::Strike) => cells.extend([enemy.x - 1, enemy.x + 1]),
            Some(Intent::Cast { .. }) => cells.extend(here - 1..=here + 1),
            _ => {}
        }
    }
    if !cells.is_empty() {
        cells.insert(here);
    }
    cells.retain(|&x| x == here || fight.is_free(x));
    cells
}

/// The health that the player would lose by going to a cell, if anything would hit them there.
fn harm_at(x: i64, mut fight: Fight, referee: &mut Referee) -> Result<Option<i64>> {
    let mut round = Round::new(&mut fight, referee);
    round.referee.events.clear();
    round.teleport(Who::PLAYER, x)?;
    round.settle()?;
    round.answer()?;
    let losses = referee.events.iter().filter_map(|happening| match happening {
        Happening::Damaged { who: Who::PLAYER, amount, .. } => Some(*amount),
        Happening::Hit { who: Who::PLAYER, .. } => Some(0),
        _ => None,
    });
    Ok(losses.reduce(|sum, amount| sum + amount))
}

/// Whether, after a wait, what is on the ground now would hurt on every cell within a step.
fn is_closing_in(mut fight: Fight, referee: &mut Referee) -> Result<bool> {
    let lying: BTreeSet<u64> = fight.ground.iter().map(|it| it.active.id).collect();
    Round::new(&mut fight, referee).answer()?;
    fight.ground.retain(|it| lying.contains(&it.active.id));
    // What the creatures do after that is not decided yet.
    for who in fight.everyone() {
        if let Some(creature) = &mut fight[who].creature {
            creature.intent = Intent::Wait;
        }
    }
    let here = fight.player().x;
    for x in [here, here - 1, here + 1].into_iter().filter(|&x| x == here || fight.is_free(x)) {
        if harm_at(x, fight.clone(), referee)?.unwrap_or(0) == 0 {
            return Ok(false);
        }
    }
    Ok(true)
}

fn impact(flying: &Projectile, fight: &Fight, referee: &mut Referee) -> Impact {
    let cell = |cells: i64| flying.x + cells * flying.direction.step();
    let distance =
        (1..=*CELLS.end() + 1).find(|&cells| fight.stops(flying, cell(cells))).unwrap_or(1);
    let obstacle = match (fight.at(cell(distance)), fight.wall(cell(distance))) {
        (Some(who), _) => Obstacle::Character(who),
        (None, Some(wall)) => Obstacle::Wall(wall.name().clone()),
        (None, None) => Obstacle::None,
    };
    // One that has no one in its way is measured against someone it might be meant for.
    let victim = match obstacle {
        Obstacle::Character(who) => Some(who),
        _ if flying.caster.side == Side::Enemy => Some(Who::PLAYER),
        _ => fight.nearest_foe(flying.caster),
    };
    let damage = victim.and_then(|victim| blow(flying, victim, fight.clone(), referee).ok());
    let speed = flying.speed().max(1);
    Impact { obstacle, turns: (distance + speed - 1) / speed, damage }
}

fn blow(flying: &Projectile, victim: Who, mut fight: Fight, referee: &mut Referee) -> Result<i64> {
    let mut round = Round::new(&mut fight, referee);
    round.referee.events.clear();
    round.chain.deliver(&flying.spell, flying.caster, victim);
    round.settle()?;
    let blows = referee.events.iter().filter_map(|happening| match *happening {
        Happening::Damaged { who, amount, absorbed, .. } if who == victim => {
            Some(amount + absorbed)
        }
        _ => None,
    });
    Ok(blows.sum())
}
