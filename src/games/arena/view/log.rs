//! The short log of a turn. What befalls a character joins the line about them, as in
//! "Fireball hit Skeleton: 14 damage, burning for 3 turns".

use super::words::{LONG, label, title};
use crate::base::wording::count;
use crate::games::arena::book::SpellKind;
use crate::games::arena::name::Name;
use crate::games::arena::rules::{Fight, Happening, Who};
use crate::kernel::view::{Role, Style, View};

const MOST_LINES: usize = 24;
const MOST_DETAILS: usize = 8;

enum Entry {
    /// A sentence, and whose details may follow it.
    Headline(String, Option<Who>),
    Detail(Who, Role, String),
}

struct Row {
    headline: String,
    subject: Option<Who>,
    details: Vec<(Role, String)>,
}

pub(super) fn is_players_move(happening: &Happening) -> bool {
    use Happening::{Cast, Faced, Moved, Stunned, Waited};
    matches!(
        happening,
        Cast { who, .. } | Faced { who, .. } | Moved { who, .. } | Stunned { who } | Waited { who }
            if *who == Who::PLAYER
    )
}

pub(super) fn write(view: &mut View, fight: &Fight, happenings: &[&Happening]) {
    let mut rows: Vec<Row> = Vec::new();
    for entry in happenings.iter().filter_map(|happening| entry(fight, happening)) {
        match (entry, rows.last_mut()) {
            (Entry::Headline(headline, subject), _) => {
                rows.push(Row { headline, subject, details: Vec::new() });
            }
            (Entry::Detail(who, role, text), Some(row))
                if row.subject == Some(who) && row.details.len() < MOST_DETAILS =>
            {
                row.details.push((role, text));
            }
            (Entry::Detail(who, role, text), _) => {
                let (headline, details) = (label(fight, who), vec![(role, text)]);
                rows.push(Row { headline, subject: Some(who), details });
            }
        }
    }
    for row in rows.iter().take(MOST_LINES) {
        let line = view.paragraph(Style::Item).text(&row.headline);
        for (index, (role, text)) in row.details.iter().enumerate() {
            line.text(if index == 0 { ": " } else { ", " }).add(*role, text);
        }
    }
    if rows.len() > MOST_LINES {
        view.line().dim(format!("and {}", count(rows.len() - MOST_LINES, "more line")));
    }
}

fn entry(fight: &Fight, happening: &Happening) -> Option<Entry> {
    let did = |who, deed: &str| Entry::Headline(format!("{} {deed}", label(fight, who)), None);
    let cells = |from: i64, to: i64| {
        format!("{} {}", from.abs_diff(to), if to < from { "left" } else { "right" })
    };
    Some(match *happening {
        Happening::Cast { who, ref spell, kind, .. } => {
            let target = (kind == SpellKind::SelfCast).then_some(who);
            Entry::Headline(format!("{} cast {spell}", label(fight, who)), target)
        }
        Happening::Fizzled { who, ref spell } => did(who, &format!("could not cast {spell}")),
        Happening::Hit { who, ref spell } => {
            let target = if who == Who::PLAYER { "you".into() } else { label(fight, who) };
            Entry::Headline(format!("{} hit {target}", title(spell.as_str())), Some(who))
        }
        Happening::Missed { ref spell } => {
            Entry::Headline(format!("{} left the lane", title(spell.as_str())), None)
        }
        Happening::Faced { who, direction } => did(who, &format!("turned {}", direction.word())),
        Happening::Moved { who, from, to, blocked } => match (from == to, blocked) {
            (true, true) => did(who, "found the way blocked"),
            (true, false) => did(who, "moved too slowly to reach the next cell"),
            (false, _) => did(who, &format!("walked {}", cells(from, to))),
        },
        Happening::Waited { who: Who::PLAYER } => did(Who::PLAYER, "waited"),
        Happening::Stunned { who } => did(who, "could not act"),
        Happening::Struck { who, landed: true } => {
            Entry::Headline(format!("{} struck you", label(fight, who)), Some(Who::PLAYER))
        }
        Happening::Struck { who, landed: false } => did(who, "struck at the air"),
        Happening::Said { ref text } => Entry::Headline(text.replace('\n', " "), None),
        Happening::Died { who } => did(who, "died"),
        Happening::Pushed { who, from, to } if from == to => {
            Entry::Detail(who, Role::Plain, "no room to be pushed".into())
        }
        Happening::Pushed { who, from, to } => {
            Entry::Detail(who, Role::Plain, format!("pushed {}", cells(from, to)))
        }
        _ => return detail(happening),
    })
}

fn detail(happening: &Happening) -> Option<Entry> {
    // "14 damage from damage" would say nothing more.
    let from = |effect: &Option<Name>, obvious: &str| match effect {
        Some(effect) if effect.key() != obvious => format!(" from {effect}"),
        _ => String::new(),
    };
    let (who, role, text) = match *happening {
        Happening::Damaged { who, amount, absorbed, ref effect, .. } => {
            let absorbed =
                if absorbed > 0 { format!(" ({absorbed} absorbed)") } else { String::new() };
            let role = if who == Who::PLAYER && amount > 0 { Role::Bad } else { Role::Strong };
            (who, role, format!("{amount} damage{}{absorbed}", from(effect, "damage")))
        }
        Happening::Healed { who, amount, ref effect, .. } => {
            (who, Role::Good, format!("+{amount} health{}", from(effect, "heal")))
        }
        Happening::ManaChanged { who, amount, ref effect } => {
            (who, Role::Plain, format!("{amount:+} mana{}", from(effect, "mana")))
        }
        Happening::Applied { who, ref effect, turns: turns @ ..=LONG, stacks } => {
            let stacks = if stacks > 1 { format!(" x{stacks}") } else { String::new() };
            (who, Role::Plain, format!("{effect}{stacks} for {}", count(turns as usize, "turn")))
        }
        Happening::Applied { who, ref effect, .. } => (who, Role::Plain, format!("has {effect}")),
        Happening::Resisted { who, ref effect } => {
            (who, Role::Warn, format!("too many effects for {effect} to take hold"))
        }
        Happening::Expired { who, ref effect } | Happening::Ended { who, ref effect } => {
            (who, Role::Dim, format!("{effect} ended"))
        }
        Happening::Dispelled { who, ref effect } => {
            (who, Role::Plain, format!("{effect} dispelled"))
        }
        _ => return None,
    };
    Some(Entry::Detail(who, role, text))
}
