//! The foot of a fight's screen: how it ended, or what to type next.

use unicode_width::UnicodeWidthStr;

use super::{NARROW, catalogue, line};
use crate::base::screen::{Look, Role, Screen};
use crate::base::wording::count;
use crate::games::arena::Arena;
use crate::games::arena::book::Book;
use crate::games::arena::lane::Direction;
use crate::games::arena::rules::{Phase, Reward, Run};
use crate::lang::quoted;

/// Spells that are named under every turn, and under an opening screen.
const FEW_SPELLS: usize = 12;
const MANY_SPELLS: usize = 40;

pub(super) fn next(screen: &mut Screen, arena: &Arena, run: &Run, is_opening: bool, look: Look) {
    let name = quoted(run.encounter.as_str());
    let is_campaign = run.stages.len() > 1;
    let turns = count(run.fight.turn as usize, "turn");
    match &run.phase {
        Phase::Fighting if run.fight.player().is_stunned() => {
            line(screen).add(Role::Warn, "You are stunned.").prose(" All you can do is `wait`.");
        }
        Phase::Fighting => moves(screen, arena.book(), run, is_opening, look),
        Phase::Reward(rewards) => {
            line(screen).add(Role::Good, format!("You won in {turns}.")).text(" Choose a reward:");
            screen.gap();
            offer(screen, arena.book(), run, rewards, look);
        }
        Phase::Won if is_campaign => {
            let won = format!("You won the last of {} fights.", run.stages.len());
            line(screen).add(Role::Good, won).prose(&format!(" `arena start {name}` plays again."));
        }
        Phase::Won => {
            line(screen).add(Role::Good, format!("You won in {turns}.")).prose(&format!(
                " `arena start {name}` plays again, or try `arena start campaign`."
            ));
        }
        Phase::Lost => {
            let lost = if is_campaign {
                format!("You lost, in fight {} of {}.", run.stage + 1, run.stages.len())
            } else {
                "You lost.".into()
            };
            line(screen).add(Role::Bad, lost).prose(&format!(" `arena start {name}` tries again."));
        }
    }
}

fn moves(screen: &mut Screen, book: &Book, run: &Run, is_opening: bool, look: Look) {
    let player = run.fight.player();
    let known = run.known.as_ref().map_or(book.spells.names().len(), |known| known.len());
    if known <= if is_opening { MANY_SPELLS } else { FEW_SPELLS } {
        let mut row = line(screen).command("cast");
        for (index, spell) in run.spells(book).into_iter().enumerate() {
            let name = quoted(spell.name().as_str());
            let is_affordable = spell.cost <= player.mana;
            let cost = if is_affordable {
                format!(" {}", spell.cost)
            } else {
                format!(" ({})", spell.cost)
            };
            if index > 0 && row.width() + 3 + name.width() + cost.len() > look.width {
                row = screen.line().pad_to(7);
            } else {
                row.dim(if index > 0 { " · " } else { " " });
            }
            row.add(if is_affordable { Role::Command } else { Role::Dim }, name).dim(cost);
        }
    }
    let row = line(screen);
    if known > FEW_SPELLS && !is_opening || known > MANY_SPELLS {
        row.command("cast").text(" SPELL").dim(" · ");
    }
    for command in ["left", "right", "wait"] {
        row.command(command).dim(" · ");
    }
    row.command("spells");
    let mut living =
        run.fight.enemies().map(|who| &run.fight[who]).filter(|enemy| enemy.is_alive());
    if let Some(strongest) = living.clone().max_by_key(|enemy| enemy.max_health) {
        let inspect = format!("inspect {}", quoted(strongest.name.as_str()));
        let fits = row.width() + 3 + inspect.width() <= look.width;
        if fits { row.dim(" · ") } else { line(screen) }.command(inspect);
    }
    if living.any(|enemy| Direction::between(player.x, enemy.x) != player.facing) {
        let way = player.facing.opposite().word();
        line(screen).prose(&format!("An enemy is behind you: `face {way}` is free."));
    }
}

fn offer(screen: &mut Screen, book: &Book, run: &Run, rewards: &[Reward], look: Look) {
    let player = run.fight.player();
    for (number, reward) in (1..).zip(rewards) {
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
        let row = screen.line().text("    ").command(number.to_string()).text("  ").strong(name);
        if look.width < NARROW {
            screen.line().pad_to(7).text(gain).hang(7);
        } else {
            row.pad_to(23).text("  ").text(gain).hang(25);
        }
    }
    screen.gap();
    let enemies = run.stages.get(run.stage + 1).map_or(&[][..], |stage| &stage.enemies);
    let coming = catalogue::roster(enemies);
    line(screen)
        .command("take")
        .text(format!(" 1-{}", rewards.len()))
        .dim(" · ")
        .text(format!("next: {coming}"));
}

pub(super) fn took(screen: &mut Screen, reward: &Reward) {
    line(screen).text(match reward {
        Reward::Spell { spell } => format!("You learnt {spell}."),
        Reward::Rest { .. } => "You rested.".into(),
        Reward::Vigour { amount } => format!("Your maximum health rose by {amount}."),
        Reward::Focus { amount } => format!("You regain {amount} more mana each turn."),
    });
}
