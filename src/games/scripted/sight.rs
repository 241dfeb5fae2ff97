//! What each viewer gets of a position. It is all worked out while the command runs, so that a hook
//! which fails refuses that command, and showing the game later cannot fail.

use std::sync::Arc;

use serde_json::{Map, Value as Json};

use super::api::GRID;
use super::error::Flaw;
use super::referee::{Open, Position, Referee, Turn, nonsense};
use super::rules::Hook;
use crate::base::diagnostic::Result;
use crate::base::wording::either;
use crate::kernel::Player;
use crate::kernel::view::{Color, Role, Text};
use crate::sandbox::Plain;

/// A state's fields of these names give way to those that every game has.
pub(super) const HIDDEN_FIELDS: [&str; 3] = ["status", "over", "actions"];

const COLORS: [(&str, Color); 9] = [
    ("gray", Color::Gray),
    ("grey", Color::Gray),
    ("red", Color::Red),
    ("green", Color::Green),
    ("yellow", Color::Yellow),
    ("blue", Color::Blue),
    ("magenta", Color::Magenta),
    ("cyan", Color::Cyan),
    ("white", Color::White),
];

#[derive(Clone)]
pub(super) struct Sight {
    pub seen: Arc<Map<String, Json>>,
    pub parts: Arc<[Part]>,
    /// A player's own moves. For everyone, those of the first to move that give no secret away.
    pub open: Open,
}

/// A piece of what `view` returned.
pub(super) enum Part {
    Line(Text),
    /// Each cell may carry a command.
    Grid(Vec<Vec<(Text, Option<String>)>>),
}

pub(super) struct Sights {
    pub everyone: Sight,
    pub players: Vec<Sight>,
}

impl Sights {
    pub fn of(position: &Position, referee: &mut Referee) -> Result<Self> {
        let Position { state, turn } = position;
        let to_move = if let Turn::Of(players) = turn { &players[..] } else { &[] };
        let has_secrets = referee.rules.sees.is_some();
        let public = referee.seen(state, None)?;
        let mut everyone = Sight::of(&public, referee)?;
        let mut players = Vec::new();
        for player in (0..referee.players.len()).map(Player) {
            let mut sight = everyone.clone();
            if has_secrets {
                sight = Sight::of(&referee.seen(state, Some(player))?, referee)?;
            }
            if to_move.contains(&player) {
                sight.open = referee.open(state, player)?;
            }
            players.push(sight);
        }
        let Some(&first) = to_move.first() else { return Ok(Self { everyone, players }) };
        if players.iter().all(|it| it.open.moves.is_empty() && it.open.free_text.is_empty()) {
            let names = either(to_move.iter().map(|&player| &referee.players[player]));
            return Err(referee.rules.blame(Flaw::NoAction(names)));
        }
        let own = &players[first.0].open;
        everyone.open = if has_secrets {
            // A list of choices can be a hand of cards. Those that follow from the public state alone are none.
            let guessed = referee.open(&public, first).unwrap_or_default();
            let written = |open: &Open| open.moves.iter().map(|it| (it.verb, it.word())).collect();
            let [guess, truth]: [std::collections::BTreeSet<_>; 2] = [&guessed, own].map(written);
            if guess.is_subset(&truth) { guessed } else { Open::default() }
        } else {
            own.clone()
        };
        Ok(Self { everyone, players })
    }
}

impl Sight {
    fn of(seen: &Plain, referee: &mut Referee) -> Result<Self> {
        let fields = if let Json::Object(fields) = seen.to_json() { fields } else { Map::new() };
        let parts = match &referee.rules.view {
            Some(hook) => match referee.ask(hook, &[seen])?.to_json() {
                Json::Array(parts) => {
                    parts.iter().map(|it| part(hook, it)).collect::<Result<_>>()?
                }
                one => vec![part(hook, &one)?],
            },
            None => fields.iter().map(|(name, value)| field(name, value)).collect(),
        };
        Ok(Self { seen: fields.into(), parts: parts.into(), open: Open::default() })
    }
}

fn field(name: &str, value: &Json) -> Part {
    let value = value.as_str().map_or_else(|| value.to_string(), String::from);
    Part::Line(Text::new().dim(name).dim(": ").text(value).take())
}

fn part(hook: &Hook, part: &Json) -> Result<Part> {
    let Some(rows) = part.get(GRID).and_then(Json::as_array) else {
        return Ok(Part::Line(cell(hook, part)?.0));
    };
    let row = |row: &Json| {
        let cells =
            row.as_array().ok_or_else(|| nonsense(hook, row, "an array for each row of a grid"))?;
        cells.iter().map(|one| cell(hook, one)).collect()
    };
    rows.iter().map(row).collect::<Result<_>>().map(Part::Grid)
}

fn cell(hook: &Hook, cell: &Json) -> Result<(Text, Option<String>)> {
    let wanted = "text, `grid(rows)`, or a map of `text`, `color` and `command`";
    let shown = |value: &Json| match value {
        Json::Null => Ok(String::new()),
        Json::String(text) => Ok(text.clone()),
        Json::Array(_) | Json::Object(_) => Err(nonsense(hook, value, wanted)),
        scalar => Ok(scalar.to_string()),
    };
    let Json::Object(fields) = cell else { return Ok((shown(cell)?.into(), None)) };
    let (mut text, mut role, mut command) = (String::new(), Role::Plain, None);
    for (name, value) in fields.iter().filter(|(_, value)| !value.is_null()) {
        match name.as_str() {
            "text" => text = shown(value)?,
            "command" => command = Some(shown(value)?),
            "color" | "colour" => {
                let found = COLORS.iter().find(|(name, _)| value.as_str() == Some(name));
                let wanted = "red, green, yellow, blue, magenta, cyan, white or gray";
                role = Role::Color(found.ok_or_else(|| nonsense(hook, value, wanted))?.1);
            }
            _ => return Err(nonsense(hook, &name.as_str().into(), wanted)),
        }
    }
    Ok((Text::of(role, text), command))
}
