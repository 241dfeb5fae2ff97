//! Encounters: who stands where when a fight begins, which fights make up a campaign, or what a
//! descent is drawn from.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::shelf::Entry;
use super::{Dungeon, Enemy, Part, fields};
use crate::base::diagnostic::Result;
use crate::content::tree::{Fields, Node};
use crate::games::arena::error::{Flaw, Noun};
use crate::games::arena::lane::{CELLS, Direction};
use crate::games::arena::name::{Mention, Name};

pub(crate) const MOST_FIGHTS: usize = 100;
const USUAL_CELL: i64 = 8;

/// The opening position of one fight.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Stage {
    pub name: Name,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub description: String,
    /// The player's cell.
    pub x: i64,
    pub facing: Direction,
    pub enemies: Vec<Placement>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Placement {
    pub enemy: Mention,
    pub x: i64,
}

/// What an encounter says of the player. A campaign takes what it leaves out from its first fight.
#[derive(Debug, Default)]
pub(crate) struct Wizard {
    pub health: Option<i64>,
    pub mana: Option<i64>,
    pub regen: Option<i64>,
    pub spells: Option<Vec<Mention>>,
    /// What the player has on them as each fight begins.
    pub effects: Option<Vec<Part>>,
}

#[derive(Debug)]
pub(crate) enum Plan {
    Fight(Arc<Stage>),
    /// `rewards` are the spells that may be offered, if not all of them.
    Campaign {
        fights: Vec<Mention>,
        rewards: Option<Vec<Mention>>,
    },
    Descent(Arc<Dungeon>),
}

#[derive(Debug)]
pub(crate) struct Encounter {
    pub name: Name,
    pub description: String,
    pub player: Wizard,
    pub plan: Plan,
}

impl Entry for Encounter {
    const NOUN: Noun = Noun::Encounter;

    fn name(&self) -> &Name {
        &self.name
    }
}

impl Encounter {
    /// A fight with one enemy, for trying it out.
    pub fn against(enemy: &Enemy) -> Self {
        let (name, description) = (enemy.name.clone(), enemy.description.clone());
        let stage = Stage {
            name: name.clone(),
            description: description.clone(),
            x: 4,
            facing: Direction::Right,
            enemies: vec![Placement { enemy: name.clone().into(), x: 11 }],
        };
        Self { name, description, player: Wizard::default(), plan: Plan::Fight(stage.into()) }
    }

    /// Reads an encounter's fields. A script gives the name apart from them.
    pub(super) fn read(name: Option<Name>, node: &Node) -> Result<Self> {
        let mut known = vec!["name", "description", "player", "enemies", "fights", "rewards"];
        known.extend(Dungeon::FIELDS);
        let fields = node.fields(&known[usize::from(name.is_some())..])?;
        let name = name.map_or_else(|| fields::name(fields.require("name")?), Ok)?;
        let description = fields::description(fields)?;
        let player = fields.read("player", |node| {
            node.fields(&["x", "facing", "health", "mana", "regen", "spells", "effects"])
        })?;
        let forbid = |fields: Option<Fields>, field, owner| match fields.and_then(|f| f.get(field))
        {
            Some(node) => Err(node.fault(Flaw::Misplaced { field, owner })),
            None => Ok(()),
        };
        if fields.get("acts").is_none() {
            let owner = "descents, which have `acts`";
            let to_wear = "to wear one in a fight, write `player: { effects: [NAME] }`";
            forbid(Some(fields), "relics", owner).map_err(|fault| fault.with_help(to_wear))?;
            Dungeon::FIELDS.into_iter().try_for_each(|field| forbid(Some(fields), field, owner))?;
        }
        let plan = if fields.get("acts").is_some() {
            for field in ["player", "enemies", "fights"] {
                forbid(Some(fields), field, "single fights and campaigns, and this is a descent")?;
            }
            Plan::Descent(Dungeon::read(fields)?.into())
        } else if let Some(fights) = fields.get("fights") {
            for (fields, field) in [(Some(fields), "enemies"), (player, "x"), (player, "facing")] {
                forbid(fields, field, "single fights, and this is a campaign")?;
            }
            Plan::Campaign {
                fights: fields::filled_list(fights, "fights", MOST_FIGHTS, fields::mention)?,
                rewards: fields.read("rewards", fields::spell_list)?,
            }
        } else {
            forbid(Some(fields), "rewards", "campaigns")?;
            let enemies = fields.require("enemies")?;
            Plan::Fight(Arc::new(Stage::read(name.clone(), description.clone(), player, enemies)?))
        };
        let player = player.map(Wizard::read).transpose()?.unwrap_or_default();
        Ok(Self { name, description, player, plan })
    }
}

impl Wizard {
    fn read(fields: Fields) -> Result<Self> {
        Ok(Self {
            health: fields::at_least(fields, "health", 1)?,
            mana: fields::at_least(fields, "mana", 0)?,
            regen: fields::at_least(fields, "regen", 0)?,
            spells: fields.read("spells", fields::spell_list)?,
            effects: fields.read("effects", Part::read_list)?,
        })
    }
}

impl Stage {
    fn read(name: Name, description: String, player: Option<Fields>, list: &Node) -> Result<Self> {
        let of_player = |field| player.and_then(|fields| fields.get(field));
        let x = of_player("x").map_or(Ok(USUAL_CELL), fields::cell)?;
        let mut taken = vec![x];
        let enemies = fields::filled_list(list, "enemies", CELLS.count() - 1, |node| {
            node.entries()
                .map_err(|fault| fault.with_help("write `{ enemy: skeleton, x: 12 }`"))?;
            let fields = node.fields(&["enemy", "x"])?;
            let enemy = fields::mention(fields.require("enemy")?)?;
            let cell = fields.require("x")?;
            let x = fields::cell(cell)?;
            if taken.contains(&x) {
                return Err(cell.fault(Flaw::SharedCell(x)));
            }
            taken.push(x);
            Ok(Placement { enemy, x })
        })?;
        let facing = if let Some(node) = of_player("facing") {
            fields::choice(node, "a direction", &Direction::WORDS)?
        } else {
            let nearest = enemies.iter().map(|enemy| enemy.x).min_by_key(|cell| cell.abs_diff(x));
            Direction::between(x, nearest.unwrap_or(x))
        };
        Ok(Self { name, description, x, facing, enemies })
    }
}
