//! A descent between its fights: where the player is, what they carry, and how it ended.

use super::words::{band, plain, title, turns};
use super::{board, catalogue, offer};
use crate::base::wording::{all, count};
use crate::games::arena::book::{Book, Room};
use crate::games::arena::name::Name;
use crate::games::arena::rules::{Descent, Phase, Record, Reward, Run, Who};
use crate::kernel::view::{Block, Role, Style, Text, View};
use crate::lang::quoted;

pub(super) fn heading(view: &mut View, book: &Book, run: &Run, descent: &Descent) {
    let place = descent.dungeon.locate(descent.depth() - 1).filter(|_| descent.class.is_some());
    let Some((number, act, floor)) = place else {
        view.line().add(Role::Title, title(run.encounter.as_str()));
        if let Some(encounter) = book.encounters.get(&run.encounter) {
            view.line().prose(&encounter.description);
        }
        return;
    };
    let (depth, floors) = (descent.depth(), descent.dungeon.floors());
    let line = view.line().add(Role::Title, title(act.name.as_str()));
    line.text(format!(" · act {} · floor {depth} of {floors}", number + 1));
    if floor == 0 && descent.room.is_none() && !act.description.is_empty() {
        view.line().prose(&act.description);
    }
    let mut met: Vec<&Name> =
        descent.stage.iter().flat_map(|it| &it.enemies).map(|it| &it.enemy.name).collect();
    met.sort();
    met.dedup();
    for enemy in met.into_iter().filter_map(|name| book.enemies.get(name)) {
        if run.phase == Phase::Fighting && !enemy.description.is_empty() {
            view.paragraph(Style::Item)
                .strong(title(enemy.name.as_str()))
                .text(": ")
                .prose(&enemy.description);
        }
    }
}

/// The wizard, and all that they have gathered.
pub(super) fn pack(view: &mut View, book: &Book, run: &Run, descent: &Descent) {
    if descent.class.is_none() {
        return;
    }
    let player = run.fight.player();
    let mut wizard = board::character(book, &run.fight, Who::PLAYER);
    wizard.notes.push(format!("+{} a turn", player.regen).into());
    if descent.floor == 0 {
        // Before the first door, a name alone would tell a new player nothing.
        view.add(Block::Panel(vec![wizard]));
        view.gap();
        return catalogue::kit(view, book, Some(run), &run.kit.spells(book));
    }
    let spells: Vec<&Name> = run.kit.spells(book).into_iter().map(|spell| spell.name()).collect();
    let relics = run.kit.relic_names();
    let relics = relics.filter(|name| book.effects.get(name).is_some_and(|it| !it.is_hidden));
    let lists = [
        ("Spells", spells),
        ("Relics", relics.collect()),
        ("Essences", descent.essences.iter().collect()),
    ];
    let lists = lists.into_iter().filter(|(_, names)| !names.is_empty()).map(|(label, names)| {
        board::remark(label, names.into_iter().map(|name| plain(name).into()).collect())
    });
    view.add(Block::Panel([wizard].into_iter().chain(lists).collect()));
}

pub(super) fn choose(
    view: &mut View,
    book: &Book,
    run: &Run,
    descent: &Descent,
    rewards: &[Reward],
) {
    let line = view.line();
    match (descent.room, rewards.first()) {
        (None, _) if descent.class.is_none() => line.text("Who goes down?"),
        (None, _) if rewards.len() == 1 => line.text("There is one way on:"),
        (None, _) => line.text("Choose a door:"),
        (Some(Room::Shrine), _) => line.text("The shrine offers a trade:"),
        (Some(Room::Forge), Some(Reward::Essence { .. })) => {
            line.text("Choose an essence to forge:")
        }
        (Some(Room::Forge), _) => line.text("Add it to a spell, or make it a spell of its own:"),
        (Some(_), _) => line
            .add(Role::Good, format!("You won in {}.", turns(run.fight.turn)))
            .text(" Choose a reward:"),
    };
    view.gap();
    offer::list(view, book, run, rewards);
    view.gap();
    let range = if rewards.len() > 1 { format!(" 1-{}", rewards.len()) } else { " 1".into() };
    let mut hints = vec![Text::new().command("take").text(range).take()];
    if descent.class.is_some() {
        hints.extend([
            Text::of(Role::Command, "spells"),
            Text::new().command("inspect").text(" NAME").take(),
        ]);
    }
    view.add(Block::Hints(Text::new(), hints));
}

pub(super) fn summary(view: &mut View, book: &Book, run: &Run, descent: &Descent) {
    let (floor, floors) = run.progress();
    if run.phase == Phase::Won {
        view.line().add(Role::Good, format!("You came through all {floors} floors."));
    } else {
        let killers = descent.stage.iter().flat_map(|it| &it.enemies).map(|it| &it.enemy.name);
        view.line()
            .add(Role::Bad, format!("You fell on floor {floor} of {floors},"))
            .text(format!(" to {}.", band(&killers)));
    }
    view.gap();
    let Record { fights, elites, bosses, turns: taken } = descent.record;
    let won = [(fights, "fight"), (elites, "elite"), (bosses, "boss")]
        .map(|(it, noun)| count(it.into(), noun));
    let class = descent.class().map_or("", |class| class.name.as_str());
    let (seed, difficulty) = (descent.seed.unwrap_or(0), descent.hardship + 1);
    let spells = run.kit.spells(book).into_iter().map(|spell| plain(spell.name()));
    let rows = [
        ("Score", Text::of(Role::Strong, run.score().to_string())),
        ("Class", format!("{}, at difficulty {difficulty}", title(class)).into()),
        (
            "Won",
            format!("{}, with {} and {}; {} in all", won[0], won[1], won[2], turns(taken.into()))
                .into(),
        ),
        ("Spells", all(spells).into()),
        ("Relics", all(run.kit.relic_names().map(plain)).into()),
        ("Seed", seed.to_string().into()),
    ];
    view.add(Block::Panel(rows.map(|(label, note)| board::remark(label, vec![note])).into()));
    view.gap();
    let start = format!("arena start {}", quoted(run.encounter.as_str()));
    let level = if difficulty > 1 { format!(" --difficulty {difficulty}") } else { String::new() };
    if run.phase == Phase::Won && descent.hardship < descent.dungeon.difficulties.len() {
        view.hint().prose(&format!("`{start} --difficulty {}` is harder.", difficulty + 1));
    } else {
        view.hint().prose(&format!("`{start}{level}` begins a new one."));
    }
    view.hint().prose(&format!("`{start}{level} --seed {seed}` is this one again."));
}
