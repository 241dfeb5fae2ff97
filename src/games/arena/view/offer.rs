//! The choices between fights, and what came of the one that was taken.

use super::catalogue;
use super::words::{band, plain, title};
use crate::base::wording::either;
use crate::games::arena::book::Book;
use crate::games::arena::name::Name;
use crate::games::arena::rules::{Descent, Reward, Run};
use crate::kernel::view::{Block, Choice, Role, Text, View};
use crate::lang::quoted;

pub(super) fn list(view: &mut View, book: &Book, run: &Run, rewards: &[Reward]) {
    let choice = |number: usize, (name, gain): (String, String)| {
        let command = Some(format!("arena take {number}"));
        Choice {
            detail: Some(gain.into()),
            ..Choice::new(number.to_string(), Text::of(Role::Strong, name), command)
        }
    };
    let recovery = run.recovery().map(|amount| {
        choice(
            0,
            ("Recover".into(), format!("regain {amount} health from your reserve, then choose")),
        )
    });
    let rewards = (1..).zip(rewards).map(|(number, it)| choice(number, describe(it, book, run)));
    view.add(Block::Choices(recovery.into_iter().chain(rewards).collect()));
}

/// What a choice is called, and what it gives.
fn describe(reward: &Reward, book: &Book, run: &Run) -> (String, String) {
    let player = run.fight.player();
    let spell = |name: &Name| run.kit.spell(name.as_str(), book).ok();
    let priced =
        |name| spell(name).map(|it| format!("{} mana: {}", it.cost, catalogue::summary(&[it])));
    let power = |relic| catalogue::power(relic, book);
    let against = |enemies: &[Name]| band(&enemies.iter());
    let (name, gain) = match reward {
        Reward::Spell { spell } => (format!("Learn {}", plain(spell)), priced(spell)),
        Reward::Rest { amount } => {
            let gain = match player.wounds() {
                0 => format!("keep {amount} health in reserve, for after a later fight"),
                now if now < *amount => {
                    format!("regain {now} health, and keep {} in reserve", amount - now)
                }
                _ => format!("regain {amount} health"),
            };
            ("Rest".into(), Some(gain))
        }
        Reward::Vigour { amount } => {
            ("Vigour".into(), Some(format!("+{amount} health and maximum health")))
        }
        Reward::Focus { amount } => ("Focus".into(), Some(format!("+{amount} mana a turn"))),
        Reward::Class { class } => {
            let classes = run.descent().into_iter().flat_map(|it| &it.dungeon.classes);
            let mut found = classes.filter(|it| it.name == *class);
            let gain = found.next().map(|it| format!("{} health. {}", it.health, it.description));
            (title(class.as_str()), gain)
        }
        Reward::Fight { enemies } => {
            ("Fight".into(), Some(format!("{}, for a spell", against(enemies))))
        }
        Reward::Elite { enemies } => {
            ("Elite".into(), Some(format!("{}, for a relic", against(enemies))))
        }
        Reward::Boss { enemies } => ("Boss".into(), Some(against(enemies))),
        Reward::Shrine => ("Shrine".into(), Some("give some maximum health for a relic".into())),
        Reward::Forge => ("Forge".into(), Some("work an essence into one of your spells".into())),
        Reward::Relic { relic } => (title(relic.as_str()), power(relic)),
        Reward::Pact { relic, amount } => {
            let gain =
                power(relic).map(|power| format!("{power}. It costs {amount} maximum health"));
            (title(relic.as_str()), gain)
        }
        Reward::Essence { essence } => {
            let recipes = Descent::recipes(essence, &run.kit, player, book);
            let bases = recipes.iter().filter_map(|recipe| match recipe {
                Reward::Forged { spell, .. } => Some(plain(spell)),
                _ => None,
            });
            let uses = match recipes.len() {
                1 => "It fits none of your spells, but can be one itself".into(),
                _ => format!("It fits {}", either(bases)),
            };
            (title(essence.as_str()), priced(essence).map(|it| format!("{it}. {uses}")))
        }
        Reward::Forged { essence, spell: base } => {
            let gain = spell(base).zip(spell(essence)).map(|(base, added)| {
                format!("{} mana: {}", base.cost + added.cost, catalogue::summary(&[base, added]))
            });
            (format!("{} {}", title(essence.as_str()), plain(base)), gain)
        }
        Reward::Leave => ("Leave".into(), Some("go on as you are".into())),
    };
    (name, gain.unwrap_or_default())
}

pub(super) fn took(view: &mut View, reward: &Reward) {
    let news = match reward {
        Reward::Spell { spell } => format!("You learnt {}.", plain(spell)),
        Reward::Rest { .. } => "You rested.".into(),
        Reward::Vigour { amount } => format!("Your maximum health rose by {amount}."),
        Reward::Focus { amount } => format!("You regain {amount} more mana each turn."),
        Reward::Relic { relic } | Reward::Pact { relic, .. } => {
            format!("You took the {}.", plain(relic))
        }
        Reward::Forged { essence, spell } => {
            format!(
                "You forged {} {}. `{}` still casts it.",
                plain(essence),
                plain(spell),
                quoted(spell.as_str())
            )
        }
        _ => return,
    };
    view.line().prose(&news);
}
