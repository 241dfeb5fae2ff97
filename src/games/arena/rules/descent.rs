//! A run through a dungeon: a class, then on each floor a door, and what lies behind it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Character, Fight, Happening, Kit, Phase, Referee, Reward};
use crate::base::diagnostic::Result;
use crate::base::random::Random;
use crate::games::arena::book::{Book, Class, Dungeon, Part, Placement, Room, Stage};
use crate::games::arena::lane::{CELLS, Direction};
use crate::games::arena::name::{Mention, Name};

/// What may be chosen before a descent begins.
#[derive(Clone, Copy, Default)]
pub(crate) struct Settings {
    /// By its place among the dungeon's classes.
    pub class: Option<usize>,
    /// Steps above the easiest difficulty.
    pub hardship: usize,
    pub seed: Option<u32>,
}

/// What the run has come through.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Record {
    /// Fights won, of every kind.
    pub fights: u16,
    pub elites: u16,
    pub bosses: u16,
    pub turns: u32,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Descent {
    pub dungeon: Arc<Dungeon>,
    /// All of the run's chance follows from it. It is drawn when the run begins, unless it was given.
    pub seed: Option<u32>,
    pub hardship: usize,
    pub class: Option<usize>,
    /// The floors entered so far.
    pub floor: usize,
    /// The room that the player is in, unless they stand before the doors.
    pub room: Option<Room>,
    pub stage: Option<Arc<Stage>>,
    /// Found, and not yet forged.
    pub essences: Vec<Name>,
    pub record: Record,
}

impl Descent {
    /// Six digits are easy to pass on.
    pub const LAST_SEED: u32 = 999_999;

    pub(super) fn new(
        dungeon: &Arc<Dungeon>,
        Settings { class, hardship, seed }: Settings,
    ) -> Self {
        let (dungeon, essences, record) = (Arc::clone(dungeon), Vec::new(), Record::default());
        Self { dungeon, seed, hardship, class, floor: 0, room: None, stage: None, essences, record }
    }

    pub fn class(&self) -> Option<&Class> {
        self.dungeon.classes.get(self.class?)
    }

    /// The floor that the player is on or is about to enter, counted from 1.
    pub fn depth(&self) -> usize {
        (self.floor + usize::from(self.room.is_none())).min(self.dungeon.floors())
    }

    /// `survivor` is the player, once they have come through.
    pub(super) fn score(&self, survivor: Option<&Character>) -> i64 {
        let Record { elites, bosses, turns, .. } = self.record;
        let mut score = 10 * self.floor as i64 + 25 * i64::from(elites) + 50 * i64::from(bosses);
        if let Some(player) = survivor {
            score += 200 + player.health + (300 - i64::from(turns)).max(0);
        }
        score * (4 + self.hardship as i64) / 4
    }

    /// A stream for one draw on one floor, so that no choice and no fight changes what lies ahead.
    pub(super) fn stream(&self, what: &str, number: usize) -> Random {
        Random::named(self.seed.unwrap_or(0).into(), &format!("{what} {number}"))
    }

    pub(super) fn begin(
        &mut self,
        kit: &mut Kit,
        fight: &mut Fight,
        referee: &mut Referee,
    ) -> Phase {
        let draw = || referee.random.between(0, Self::LAST_SEED.into()) as u32;
        self.seed = Some(self.seed.unwrap_or_else(draw));
        if self.class.is_none() {
            let classes = self.dungeon.classes.iter();
            return Phase::Reward(
                classes.map(|it| Reward::Class { class: it.name.clone() }).collect(),
            );
        }
        self.equip(kit, fight);
        self.move_on(kit, fight, referee.book)
    }

    fn equip(&self, kit: &mut Kit, fight: &mut Fight) {
        let Some(class) = self.class() else { return };
        *fight = Fight::new(Character::wizard(class.health, class.mana, class.regen));
        kit.known.get_or_insert_with(|| class.spells.iter().map(|it| it.name.clone()).collect());
        kit.relics = class.effects.iter().map(Part::without_line).collect();
    }

    /// Does the rest of what taking a reward means, once the player has its numbers or its spell.
    pub(super) fn take(
        &mut self,
        reward: &Reward,
        kit: &mut Kit,
        fight: &mut Fight,
        referee: &mut Referee,
    ) -> Result<Phase> {
        let is_door = self.room.is_none() && self.class.is_some();
        self.floor = (self.floor + usize::from(is_door)).min(self.dungeon.floors());
        let (book, player) = (referee.book, fight.player());
        let (room, offer) = match reward {
            Reward::Fight { enemies } => {
                return Ok(self.meet(Room::Fight, enemies, referee.random));
            }
            Reward::Elite { enemies } => {
                return Ok(self.meet(Room::Elite, enemies, referee.random));
            }
            Reward::Boss { enemies } => return Ok(self.meet(Room::Boss, enemies, referee.random)),
            Reward::Shrine => (Room::Shrine, self.pacts(kit, player, book)),
            Reward::Forge => (Room::Forge, self.ingredients(book)),
            Reward::Essence { essence } => (Room::Forge, Self::recipes(essence, kit, player, book)),
            _ => {
                self.gain(reward, kit, fight, referee)?;
                return Ok(self.move_on(kit, fight, book));
            }
        };
        self.room = Some(room);
        Ok(Phase::Reward(offer))
    }

    fn gain(
        &mut self,
        reward: &Reward,
        kit: &mut Kit,
        fight: &mut Fight,
        referee: &mut Referee,
    ) -> Result<()> {
        match reward {
            Reward::Class { class } => {
                self.class = self.dungeon.classes.iter().position(|it| it.name == *class);
                self.equip(kit, fight);
            }
            Reward::Relic { relic } | Reward::Pact { relic, .. } => {
                kit.relics = kit.relics.iter().cloned().chain([Part::of(relic)]).collect();
            }
            Reward::Spell { spell } => self.essences.retain(|essence| essence != spell),
            Reward::Forged { essence, spell } => {
                let book = referee.book;
                let (added, base) =
                    (book.spell(essence.as_str())?, kit.spell(spell.as_str(), book)?);
                let made = book.build(&base.recipe.blended(&added.recipe)?, &mut referee.runner)?;
                kit.reforge(spell, made);
                self.essences.retain(|other| other != essence);
            }
            _ => {}
        }
        Ok(())
    }

    /// Leaves the room, for the next floor's doors or the way out.
    fn move_on(&mut self, kit: &Kit, fight: &mut Fight, book: &Book) -> Phase {
        (self.room, self.stage) = (None, None);
        *fight = Fight::new(fight.player().refreshed());
        self.doors(kit, fight.player(), book).map_or(Phase::Won, Phase::Reward)
    }

    /// Enters a room with enemies. The fight draws from a stream of the floor's.
    fn meet(&mut self, room: Room, enemies: &[Name], random: &mut Random) -> Phase {
        (self.room, self.stage) = (Some(room), Some(self.arrange(enemies).into()));
        *random = self.stream("fight", self.floor);
        Phase::Fighting
    }

    /// Stands the player near the middle, and the enemies on each side by turns, the first nearest.
    fn arrange(&self, enemies: &[Name]) -> Stage {
        let mut random = self.stream("cells", self.floor);
        let x = random.between(7, 8);
        let facing = if random.chance(50) { Direction::Left } else { Direction::Right };
        let mut reached = [random.between(2, 3), random.between(2, 4)];
        let place = |(index, enemy): (usize, &Name)| {
            let direction = if index % 2 == 0 { facing } else { facing.opposite() };
            let behind = (enemies.len() - 1 - index) as i64 / 2;
            let room = *CELLS.end() / 2 - behind;
            let distance = &mut reached[index % 2];
            *distance = (*distance + random.between(1, 2)).min(room);
            Placement { enemy: Mention::from(enemy.clone()), x: x + *distance * direction.step() }
        };
        let placed = enemies.iter().enumerate().map(place).collect();
        let name = enemies.first().cloned().unwrap_or_else(|| Name::of("fight"));
        Stage { name, description: String::new(), x, facing, enemies: placed }
    }

    /// What follows a fight that has been decided.
    pub(super) fn conclude(
        &mut self,
        kit: &Kit,
        fight: &mut Fight,
        referee: &mut Referee,
    ) -> Phase {
        let record = &mut self.record;
        record.turns = record.turns.saturating_add(fight.turn as u32);
        if !fight.player().is_alive() {
            return Phase::Lost;
        }
        record.fights = record.fights.saturating_add(1);
        record.elites = record.elites.saturating_add((self.room == Some(Room::Elite)).into());
        record.bosses = record.bosses.saturating_add((self.room == Some(Room::Boss)).into());
        if self.floor == self.dungeon.floors() {
            return Phase::Won;
        }
        // A boss's fall mends half of the player's wounds.
        let amount = fight.player().wounds() / 2;
        if self.room == Some(Room::Boss) && amount > 0 {
            referee.events.push(fight.mend(amount));
        }
        if let Some(essence) = self.find_essence(kit, fight.player(), referee.book) {
            self.essences.push(essence.clone());
            referee.events.push(Happening::Found { essence });
        }
        Phase::Reward(self.spoils(kit, fight.player(), referee.book))
    }
}
