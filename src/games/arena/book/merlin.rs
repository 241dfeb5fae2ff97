//! The spell tables of the C# "Merlin" course:
//! `name;spelltype;animationpath;animationwidth;animationheight;effects`.

use std::sync::Arc;

use nom::bytes::complete::{tag_no_case, take_till1};
use nom::character::complete::{char, digit1, space0};
use nom::combinator::all_consuming;
use nom::multi::separated_list1;
use nom::sequence::{delimited, preceded};
use nom::{IResult, Parser};

use super::spell::Sprite;
use super::{Animation, Part, Recipe, SpellKind};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::wording::suggest;
use crate::games::arena::error::{Flaw, Noun, Unknown};
use crate::games::arena::lane::LARGEST;
use crate::games::arena::name::{Mention, Name};
use crate::kernel::Report;

/// Each of Merlin's effects: its name, ours, the parameters that its numbers give, and an example.
const EFFECTS: [(&str, &str, &[&str], &str); 5] = [
    ("Damage", "damage", &["amount"], "Damage-10"),
    ("Heal", "heal", &["amount"], "Heal-10"),
    ("DoT", "damage_over_time", &["turns", "amount"], "DoT-3x5"),
    ("HoT", "heal_over_time", &["turns", "amount"], "HoT-3x5"),
    ("SpeedChange", "speed_change", &["percent"], "SpeedChange-20"),
];

/// The lines that have something in them, with their numbers.
fn rows(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines()).filter(|(_, row)| !row.trim_matches([' ', '\t', ';']).is_empty())
}

/// A row's six cells. The last takes the rest of the row, whatever separates the effects in it.
fn cells(row: &str) -> Vec<&str> {
    row.splitn(6, ';').map(|cell| cell.trim().trim_matches('"')).collect()
}

fn kind(word: &str) -> Option<SpellKind> {
    match word.to_ascii_lowercase().as_str() {
        "projectile" => Some(SpellKind::Projectile),
        "selfcast" | "self" => Some(SpellKind::SelfCast),
        _ => None,
    }
}

pub(super) fn is_table(text: &str) -> bool {
    rows(text).take(2).any(|(_, row)| match cells(row)[..] {
        [name, word, _, _, _, _] if !name.starts_with('#') => {
            word.eq_ignore_ascii_case("spelltype") || kind(word).is_some()
        }
        _ => false,
    })
}

pub(super) fn read(text: &str, report: &mut Report) -> Vec<Arc<Recipe>> {
    let mut rows = rows(text).peekable();
    // A heading has no numbers in it, so a first spell with a mistake is not taken for one.
    rows.next_if(|(_, row)| {
        let cells = cells(row);
        cells.get(1).is_none_or(|word| kind(word).is_none())
            && cells.get(3).is_none_or(|width| width.parse::<u32>().is_err())
    });
    let spell = |(line, row)| {
        read_row(row, line).map_err(|fault| report.error(fault.at_line(line))).ok().map(Arc::new)
    };
    rows.filter_map(spell).collect()
}

fn malformed(text: &str, wanted: &'static str, example: &'static str) -> Diagnostic {
    Diagnostic::from(Flaw::Malformed { text: text.into(), wanted, example }).at_word(text)
}

fn read_row(row: &str, line: usize) -> Result<Recipe> {
    let [name, word, path, width, height, effects] = cells(row)[..] else {
        return Err(malformed(row, "a row of six cells", "zap;projectile;zap.png;32;32;Damage-10"));
    };
    let kind =
        kind(word).ok_or_else(|| malformed(word, "`projectile` or `selfcast`", "selfcast"))?;
    let size = |cell: &str| match cell {
        "" => Ok(0),
        _ => cell.parse().map_err(|_| malformed(cell, "a size in pixels", "32")),
    };
    let sprite = Sprite { path: path.into(), width: size(width)?, height: size(height)? };
    let effects = effects.split([',', ';']).map(|effect| effect.trim().trim_matches('"'));
    let parts = effects.filter(|effect| !effect.is_empty()).map(|text| read_part(text, kind, line));
    let name = Mention { name: Name::new(name)?, line: Some(line) };
    let mut recipe = Recipe::new(name, kind, parts.take(Part::MOST + 1).collect::<Result<_>>()?);
    if !path.is_empty() {
        recipe.animation = Some(Animation { sprite: Some(sprite), ..Animation::default() });
    }
    Ok(recipe)
}

fn read_part(text: &str, kind: SpellKind, line: usize) -> Result<Part> {
    let (rest, word) = effect_name(text).unwrap_or(("", text));
    let known = EFFECTS.iter().find(|(theirs, ..)| theirs.eq_ignore_ascii_case(word));
    let &(_, ours, parameters, example) = known.ok_or_else(|| {
        let help = suggest(word, EFFECTS.map(|(theirs, ..)| theirs));
        Diagnostic::from(Unknown { noun: Noun::Effect, name: word.into(), help }).at_word(word)
    })?;
    let numbers = numbers(rest).ok().map(|(_, numbers)| numbers);
    let numbers = numbers
        .filter(|numbers| numbers.len() == parameters.len())
        .ok_or_else(|| malformed(text, "an effect with its numbers", example))?;
    let params = parameters.iter().zip(numbers).map(|(&parameter, number)| {
        let value = match (parameter, kind) {
            ("percent", SpellKind::Projectile) => (100 - number).max(0),
            ("percent", SpellKind::SelfCast) => 100 + number,
            _ => number,
        };
        (parameter.into(), value)
    });
    Ok(Part {
        effect: Mention { name: Name::of(ours), line: Some(line) },
        params: params.collect(),
    })
}

fn effect_name(input: &str) -> IResult<&str, &str> {
    take_till1(|character| character == '-').map(str::trim_end).parse(input)
}

/// `-10` or `-3x5`.
fn numbers(input: &str) -> IResult<&str, Vec<i64>> {
    let number = delimited(space0, digit1, space0)
        .map(|digits: &str| digits.parse().map_or(LARGEST, |number: i64| number.min(LARGEST)));
    all_consuming(preceded(char('-'), separated_list1(tag_no_case("x"), number))).parse(input)
}
