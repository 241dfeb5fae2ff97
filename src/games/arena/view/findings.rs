//! The report of a simulation.

use unicode_width::UnicodeWidthStr;

use super::line;
use crate::base::screen::{Look, Role, Screen};
use crate::base::wording::{all, count, thousands};
use crate::games::arena::simulate::{Findings, MOST_TURNS};

pub(super) fn show(screen: &mut Screen, found: &Findings, look: Look) {
    let runs = |number: u64| count(number as usize, "run");
    let title = line(screen).add(Role::Title, &found.encounter);
    title.text(format!(" · {} by {}", runs(found.runs), found.bot));
    let [rate, low, high] =
        [found.win_rate, found.interval[0], found.interval[1]].map(|rate| rate * 100.0);
    line(screen).strong(format!("Won {rate:.1}%")).text(format!(
        " (95% interval {low:.1} to {high:.1}) · {:.1} turns a run",
        found.mean_turns
    ));
    if found.fights.len() > 1 && found.wins < found.runs {
        let lost = found.fights.iter().filter(|fight| fight.losses > 0);
        let lost = lost.map(|fight| format!("{} at {}", thousands(fight.losses), fight.name));
        line(screen).text(format!("Lost {}", all(lost))).hang(4);
    }
    if found.timeouts > 0 {
        line(screen).text(format!(
            "{} passed the limit of {MOST_TURNS} turns for a fight",
            runs(found.timeouts)
        ));
    }
    if found.refused > 0 {
        let refused = count(found.refused as usize, "command");
        line(screen).add(Role::Warn, format!("{refused} refused or free, and counted as waits"));
    }

    let (cast, unused): (Vec<_>, Vec<_>) =
        found.spells.iter().partition(|(_, figures)| figures.casts > 0);
    let margin = cast.iter().map(|(name, _)| name.as_str().width()).max().unwrap_or(0).max(9) + 2;
    // The last column goes first when the screen is narrow, since it follows from the others.
    let (columns, width) = if look.width < margin + 50 { (4, 7) } else { (5, 9) };
    let mut row = |name: &str, role, cells: [String; 5]| {
        let row = line(screen).add(role, name).pad_to(margin).rigid();
        for cell in &cells[..columns] {
            row.add(role, format!(" {cell:>0$}", width - 1));
        }
    };
    if !cast.is_empty() {
        row("", Role::Plain, Default::default());
        row(
            "Each run",
            Role::Dim,
            ["casts", "mana", "damage", "healed", "per mana"].map(String::from),
        );
    }
    for (name, figures) in cast {
        let mean = |total: u64| format!("{:.1}", total as f64 / found.runs as f64);
        let worth = match figures.mana {
            0 => "-".into(),
            mana => {
                format!("{:.2}", (figures.damage as f64 + figures.healing as f64) / mana as f64)
            }
        };
        let cells = [
            mean(figures.casts),
            mean(figures.mana),
            mean(figures.damage),
            mean(figures.healing),
            worth,
        ];
        row(name.as_str(), Role::Plain, cells);
    }
    if !unused.is_empty() {
        screen.gap();
        line(screen)
            .dim(format!("Never cast: {}", all(unused.iter().map(|(name, _)| name))))
            .hang(4);
    }
}
