//! What a descent offers at each stop. Nothing is offered that would be of no use.

use super::{Character, Descent, Kit, Reward};
use crate::games::arena::book::{Book, Class, Part, Room};
use crate::games::arena::name::{Mention, Name};

const MOST_DOORS: usize = 3;
/// The most choices in one offer, so that each is a single digit.
const MOST_CHOICES: usize = 9;
/// Percentages of the player's maximum health.
const REST: i64 = 35;
const SHORT_REST: i64 = 15;
const VIGOUR: i64 = 8;
const PACT: i64 = 8;

fn share(player: &Character, percent: i64) -> i64 {
    (player.max_health * percent / 100).max(1)
}

/// A rest, or vigour for someone whom that would do as much good.
fn comfort(player: &Character, percent: i64) -> Reward {
    let (wounds, vigour) = (player.wounds(), share(player, VIGOUR));
    if wounds > vigour {
        Reward::Rest { amount: share(player, percent).min(wounds) }
    } else {
        Reward::Vigour { amount: vigour }
    }
}

impl Descent {
    /// The doors of the next floor, if there is one.
    pub(super) fn doors(&self, kit: &Kit, player: &Character, book: &Book) -> Option<Vec<Reward>> {
        let (number, act, floor) = self.dungeon.locate(self.floor)?;
        let rooms = &act.route[floor];
        let mut slots: Vec<usize> = (0..rooms.len()).collect();
        self.stream("doors", self.floor).shuffle(&mut slots);
        let mut doors = Vec::new();
        for slot in slots {
            let room = rooms[slot];
            // An act's bands are dealt from a shuffled pack, so none returns until all have been seen.
            let band = || {
                let mut pack: Vec<&Vec<Mention>> = act.bands(room).iter().collect();
                self.stream(room.word(), number).shuffle(&mut pack);
                let earlier = act.route[..floor].iter().flatten().chain(&rooms[..slot]);
                let dealt = earlier.filter(|&&other| other == room).count();
                pack[dealt % pack.len()].iter().map(|enemy| enemy.name.clone()).collect()
            };
            let door = match room {
                Room::Fight => Reward::Fight { enemies: band() },
                Room::Elite => Reward::Elite { enemies: band() },
                Room::Boss => Reward::Boss { enemies: band() },
                Room::Shrine if !self.relics(kit, book).is_empty() => Reward::Shrine,
                Room::Forge if !self.essences.is_empty() => Reward::Forge,
                Room::Rest | Room::Shrine | Room::Forge => comfort(player, REST),
            };
            if doors.len() < MOST_DOORS && !doors.contains(&door) {
                doors.push(door);
            }
        }
        Some(doors)
    }

    /// What a won fight offers: relics after an elite or a boss, and otherwise spells.
    pub(super) fn spoils(&self, kit: &Kit, player: &Character, book: &Book) -> Vec<Reward> {
        let mut offer: Vec<Reward> = if self.room == Some(Room::Fight) {
            let spells = self.spells(kit, player, book).into_iter().take(3);
            spells.map(|spell| Reward::Spell { spell }).collect()
        } else {
            let relics = self.relics(kit, book).into_iter().take(3);
            relics.map(|relic| Reward::Relic { relic }).collect()
        };
        let is_focus = self.stream("gain", self.floor).chance(40);
        offer.push(if is_focus {
            Reward::Focus { amount: 1 }
        } else {
            comfort(player, SHORT_REST)
        });
        offer
    }

    pub(super) fn pacts(&self, kit: &Kit, player: &Character, book: &Book) -> Vec<Reward> {
        let relics = self.relics(kit, book).into_iter().take(3);
        let pacts = relics.map(|relic| Reward::Pact { relic, amount: share(player, PACT) });
        pacts.chain([Reward::Leave]).collect()
    }

    /// The newest essences.
    pub(super) fn ingredients(&self, book: &Book) -> Vec<Reward> {
        let essences = self.essences.iter().rev().filter(|name| book.spells.get(name).is_some());
        let essences = essences.map(|name| Reward::Essence { essence: name.clone() });
        essences.take(MOST_CHOICES - 1).chain([Reward::Leave]).collect()
    }

    /// The spells that an essence could join and that the player could then pay for, or the essence alone.
    pub fn recipes(essence: &Name, kit: &Kit, player: &Character, book: &Book) -> Vec<Reward> {
        let Some(added) = book.spells.get(essence) else { return vec![Reward::Leave] };
        let mut spells = kit.spells(book);
        spells.retain(|base| {
            base.recipe.kind == added.recipe.kind
                && base.cost + added.cost <= player.max_mana
                && base
                    .recipe
                    .blended(&added.recipe)
                    .is_ok_and(|it| !kit.knows(&it.name.name, book))
        });
        let blend = |name: &Name| Reward::Forged { essence: essence.clone(), spell: name.clone() };
        let blends = spells.iter().take(MOST_CHOICES - 1).map(|base| blend(base.name()));
        blends.chain([Reward::Spell { spell: essence.clone() }]).collect()
    }

    pub(super) fn find_essence(&self, kit: &Kit, player: &Character, book: &Book) -> Option<Name> {
        let mut essences = self.shuffled("essences", &self.dungeon.essences, |_| &[]);
        essences.retain(|name| !self.essences.contains(name) && is_new(name, kit, player, book));
        essences.into_iter().next()
    }

    fn spells(&self, kit: &Kit, player: &Character, book: &Book) -> Vec<Name> {
        let mut spells = self.shuffled("spells", &self.dungeon.rewards, |it| &it.rewards);
        let is_prize = |name: &Name| kit.prizes.as_ref().is_none_or(|prizes| prizes.contains(name));
        spells.retain(|name| is_prize(name) && is_new(name, kit, player, book));
        spells
    }

    fn relics(&self, kit: &Kit, book: &Book) -> Vec<Name> {
        let mut relics = self.shuffled("relics", &self.dungeon.relics, |it| &it.relics);
        let is_held = |name: &Name| kit.relic_names().any(|held| held == name);
        let has_room = kit.relics.len() < Part::MOST;
        relics.retain(|name| has_room && !is_held(name) && book.effects.get(name).is_some());
        relics
    }

    /// What every class may find and what this one may, in the order of the floor's draw.
    fn shuffled(&self, what: &str, common: &[Mention], own: fn(&Class) -> &[Mention]) -> Vec<Name> {
        let all = common.iter().chain(self.class().into_iter().flat_map(own));
        let mut names: Vec<Name> = all.map(|mention| mention.name.clone()).collect();
        names.sort();
        names.dedup();
        self.stream(what, self.floor).shuffle(&mut names);
        names
    }
}

/// Whether a spell is one that the player lacks, and could pay for.
fn is_new(name: &Name, kit: &Kit, player: &Character, book: &Book) -> bool {
    !kit.knows(name, book)
        && kit.forged_as(name.as_str()).is_none()
        && book.spells.get(name).is_some_and(|spell| spell.cost <= player.max_mana)
}
