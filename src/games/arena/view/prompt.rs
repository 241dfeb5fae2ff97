//! The foot of a fight's screen: how it ended, or what to type next.

use super::catalogue;
use crate::base::wording::count;
use crate::games::arena::book::{Book, Spell};
use crate::games::arena::game::InHand;
use crate::games::arena::lane::Direction;
use crate::games::arena::rules::{Phase, Reward, Run};
use crate::kernel::view::{Block, Choice, Role, Text, View};
use crate::lang::quoted;

/// Spells that are named under every turn, and under an opening screen.
const FEW_SPELLS: usize = 12;
const MANY_SPELLS: usize = 40;

pub(super) fn next(view: &mut View, arena: InHand, run: &Run, is_opening: bool) {
    let name = quoted(run.encounter.as_str());
    let is_campaign = run.stages.len() > 1;
    let turns = count(run.fight.turn as usize, "turn");
    match &run.phase {
        Phase::Fighting if run.fight.player().is_stunned() => {
            view.line().add(Role::Warn, "You are stunned.").prose(" All you can do is `wait`.");
        }
        Phase::Fighting => moves(view, arena.book, run, is_opening),
        Phase::Reward(rewards) => {
            view.line().add(Role::Good, format!("You won in {turns}.")).text(" Choose a reward:");
            view.gap();
            offer(view, arena.book, run, rewards);
        }
        Phase::Won if is_campaign => {
            let won = format!("You won the last of {} fights.", run.stages.len());
            view.line().add(Role::Good, won).prose(&format!(" `arena start {name}` plays again."));
        }
        Phase::Won => {
            view.line().add(Role::Good, format!("You won in {turns}.")).prose(&format!(
                " `arena start {name}` plays again, or try `arena start campaign`."
            ));
        }
        Phase::Lost => {
            let lost = if is_campaign {
                format!("You lost, in fight {} of {}.", run.stage + 1, run.stages.len())
            } else {
                "You lost.".into()
            };
            view.line().add(Role::Bad, lost).prose(&format!(" `arena start {name}` tries again."));
        }
    }
}

fn moves(view: &mut View, book: &Book, run: &Run, is_opening: bool) {
    let player = run.fight.player();
    let known = run.known.as_ref().map_or(book.spells.names().len(), |known| known.len());
    if known <= if is_opening { MANY_SPELLS } else { FEW_SPELLS } {
        let hint = |spell: &std::sync::Arc<Spell>| {
            let (name, cost) = (quoted(spell.name().as_str()), spell.cost);
            if cost <= player.mana {
                Text::new().command(name).dim(format!(" {cost}")).take()
            } else {
                Text::of(Role::Dim, format!("{name} ({cost})"))
            }
        };
        let spells = run.spells(book).into_iter().map(hint).collect();
        view.add(Block::Hints(Text::new().command("cast").text(" ").take(), spells));
    }
    let mut hints = Vec::new();
    if known > FEW_SPELLS && !is_opening || known > MANY_SPELLS {
        hints.push(Text::new().command("cast").text(" SPELL").take());
    }
    hints.extend(
        ["left", "right", "wait", "spells"].map(|command| Text::of(Role::Command, command)),
    );
    let mut living =
        run.fight.enemies().map(|who| &run.fight[who]).filter(|enemy| enemy.is_alive());
    if let Some(strongest) = living.clone().max_by_key(|enemy| enemy.max_health) {
        let inspect = format!("inspect {}", quoted(strongest.name.as_str()));
        hints.push(Text::of(Role::Command, inspect));
    }
    view.add(Block::Hints(Text::new(), hints));
    if living.any(|enemy| Direction::between(player.x, enemy.x) != player.facing) {
        let way = player.facing.opposite().word();
        view.line().prose(&format!("An enemy is behind you: `face {way}` is free."));
    }
}

fn offer(view: &mut View, book: &Book, run: &Run, rewards: &[Reward]) {
    let player = run.fight.player();
    let choice = |(number, reward): (usize, &Reward)| {
        let (name, gain) = match reward {
            Reward::Spell { spell } => {
                let known = book.spells.get(spell);
                let gain = known
                    .map(|spell| format!("{} mana: {}", spell.cost, catalogue::summary(spell)));
                (format!("Learn {spell}"), gain.unwrap_or_default())
            }
            Reward::Rest { amount } => {
                let amount = (player.max_health - player.health).min(*amount);
                ("Rest".into(), format!("regain {amount} health"))
            }
            Reward::Vigour { amount } => {
                ("Vigour".into(), format!("+{amount} health and maximum health"))
            }
            Reward::Focus { amount } => ("Focus".into(), format!("+{amount} mana a turn")),
        };
        let command = Some(format!("arena take {number}"));
        Choice {
            detail: Some(gain.into()),
            ..Choice::new(number.to_string(), Text::of(Role::Strong, name), command)
        }
    };
    view.add(Block::Choices((1..).zip(rewards).map(choice).collect()));
    view.gap();
    let enemies = run.stages.get(run.stage + 1).map_or(&[][..], |stage| &stage.enemies);
    let coming = catalogue::roster(enemies);
    view.line()
        .command("take")
        .text(format!(" 1-{}", rewards.len()))
        .dim(" · ")
        .text(format!("next: {coming}"));
}

pub(super) fn took(view: &mut View, reward: &Reward) {
    view.line().text(match reward {
        Reward::Spell { spell } => format!("You learnt {spell}."),
        Reward::Rest { .. } => "You rested.".into(),
        Reward::Vigour { amount } => format!("Your maximum health rose by {amount}."),
        Reward::Focus { amount } => format!("You regain {amount} more mana each turn."),
    });
}
