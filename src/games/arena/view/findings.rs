//! The report of a simulation.

use super::words::plain;
use crate::base::wording::{all, count, thousands};
use crate::games::arena::simulate::{Findings, MOST_TURNS};
use crate::kernel::view::{Block, Column, Narrow, Role, Style, Table, Text, View};

pub(super) fn show(view: &mut View, found: &Findings) {
    let runs = |number: u64| count(number as usize, "run");
    let title = view.line().add(Role::Title, &found.encounter);
    title.text(format!(" · {} by {}", runs(found.runs), found.bot));
    let [rate, low, high] =
        [found.win_rate, found.interval[0], found.interval[1]].map(|rate| rate * 100.0);
    view.line().strong(format!("Won {rate:.1}%")).text(format!(
        " (95% interval {low:.1} to {high:.1}) · {:.1} turns a run",
        found.mean_turns
    ));
    if (found.fights.len() > 1 || !found.picks.is_empty()) && found.wins < found.runs {
        let lost = found.fights.iter().filter(|fight| fight.losses > 0);
        let lost =
            lost.map(|fight| format!("{} at {}", thousands(fight.losses), plain(&fight.name)));
        view.paragraph(Style::Item).text(format!("Lost {}", all(lost)));
    }
    let mut picks: Vec<_> = found.picks.iter().filter(|(_, picks)| picks.wins > 0).collect();
    picks.sort_by_key(|(_, picks)| std::cmp::Reverse(picks.wins));
    if !picks.is_empty() {
        let shares = picks
            .iter()
            .take(5)
            .map(|(name, picks)| format!("{} {}%", plain(name), picks.wins * 100 / found.wins));
        view.paragraph(Style::Item).text(format!("Taken most often in the wins: {}", all(shares)));
    }
    if found.timeouts > 0 {
        view.line().text(format!(
            "{} passed the limit of {MOST_TURNS} turns for a fight",
            runs(found.timeouts)
        ));
    }
    if found.refused > 0 {
        let refused = count(found.refused as usize, "command");
        view.line().add(Role::Warn, format!("{refused} refused or free, and counted as waits"));
    }

    let (cast, mut unused): (Vec<_>, Vec<_>) =
        found.spells.iter().partition(|(_, figures)| figures.casts > 0);
    // An enemy's spell that was sent back has done damage, and is none of the bot's.
    unused.retain(|(_, figures)| figures.damage == 0);
    let headings = ["Each run", "casts", "mana", "damage", "healed", "per mana"];
    let mut rows = vec![headings.map(|heading| Text::of(Role::Dim, heading))];
    for (name, figures) in cast {
        let mean = |total: u64| format!("{:.1}", total as f64 / found.runs as f64);
        let worth = match figures.mana {
            0 => "-".into(),
            mana => {
                format!("{:.2}", (figures.damage as f64 + figures.healing as f64) / mana as f64)
            }
        };
        let cells = [
            name.to_string(),
            mean(figures.casts),
            mean(figures.mana),
            mean(figures.damage),
            mean(figures.healing),
            worth,
        ];
        rows.push(cells.map(Text::from));
    }
    if rows.len() > 1 {
        let figure = Column::RIGHT.gap(1).least(8);
        // The last column follows from the others.
        let last = Column { narrow: Narrow::IsLeftOut, ..figure };
        view.gap();
        view.add(Block::Table(Table::new(
            [Column::LEFT.least(9), figure, figure, figure, figure, last],
            rows,
        )));
    }
    if !unused.is_empty() {
        view.gap();
        view.paragraph(Style::Item)
            .dim(format!("Never cast: {}", all(unused.iter().map(|(name, _)| name))));
    }
}
