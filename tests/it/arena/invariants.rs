//! What holds in every fight, over random spells and play, and in every save that opens.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::{Value as Json, json};

use super::{Table, number};

fn characters(state: &Json) -> impl Iterator<Item = &Json> {
    std::iter::once(&state["player"])
        .chain(["enemies", "allies"].into_iter().flat_map(|side| state[side].as_array().unwrap()))
}

fn assert_sound(state: &Json) {
    let mut cells = BTreeSet::new();
    for one in characters(state) {
        assert!((0..=number(&one["max_health"])).contains(&number(&one["health"])), "{one}");
        assert!((0..=number(&one["max_mana"])).contains(&number(&one["mana"])), "{one}");
        assert!((0..16).contains(&number(&one["x"])), "{one}");
        assert!(one["health"] == 0 || cells.insert(number(&one["x"])), "a shared cell: {state}");
    }
    for ground in state["ground"].as_array().unwrap() {
        assert!((0..16).contains(&number(&ground["x"])), "{ground}");
    }
}

/// The command that crafts a spell of a few shipped effects, with small numbers.
fn any_spell() -> impl Strategy<Value = String> {
    let effects = select(vec![
        "damage:amount=N",
        "heal:amount=N",
        "damage_over_time:amount=N,turns=T",
        "mana_over_time:amount=N,turns=T",
        "speed_change:percent=N0,turns=T",
        "knock_back:cells=N",
        "life_steal:amount=N",
        "thorns:amount=N,turns=T",
        "shield:points=N,turns=T",
        "bomb:amount=N,turns=T",
        "poison:amount=N,turns=T",
        "stun:turns=T",
        "wet",
        "frost",
        "cleanse",
        "call_imp",
        "blink:cells=N",
        "raise_wall:lasts=T",
        "set_trap:amount=N",
        "mirror:charges=T",
        "blast:amount=N",
    ]);
    let part = (effects, 0..30u8, 1..4u8).prop_map(|(effect, amount, turns)| {
        effect.replace('N', &amount.to_string()).replace('T', &turns.to_string())
    });
    (select(vec!["projectile", "self"]), prop::collection::vec(part, 1..4))
        .prop_map(|(kind, parts)| format!("{kind} {}", parts.join(" ")))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn random_play_keeps_the_rules_and_resumes_identically_from_a_save(
        seed: u64,
        encounter in select(vec!["campaign", "kennels", "chapel", "garden", "forge", "throne", "workshop", "descent", "descent"]),
        spells in prop::collection::vec(any_spell(), 12),
        choices in prop::collection::vec(any::<Index>(), 40),
        save_at in 0..24usize,
    ) {
        let mut table = Table::new(seed);
        for (index, spell) in spells.iter().enumerate() {
            table.play(&format!("arena craft made{index} {spell}"));
        }
        table.play(&format!("arena start {encounter}"));
        let mut twin = None;
        for (step, choice) in choices.iter().enumerate() {
            if step == save_at {
                twin = Some(table.restored());
            }
            let before = table.state();
            let command = match &before["actions"].as_array().unwrap()[..] {
                [] => format!("arena start {encounter}"),
                actions => choice.get(actions).as_str().unwrap().into(),
            };
            if step > save_at {
                // The twin is spared this refusal, so it must leave no trace.
                table.play("fails arena take 99");
            }
            let reply = table.console.run(&command).remove(0);
            prop_assert!(reply.is_ok(), "{}", reply.json());
            assert_sound(&table.state());

            let enemies = before["enemies"].as_array().unwrap().iter().enumerate();
            let dead = enemies.filter(|(_, enemy)| enemy["health"] == 0 && before["status"] == "fighting");
            let mut dead: Vec<Json> = dead.map(|(index, _)| json!(format!("enemies[{index}]"))).collect();
            for event in reply.json()["events"].as_array().unwrap() {
                prop_assert!(!dead.contains(&event["who"]), "the dead took part in {event}");
                if event["type"] == "died" {
                    dead.push(event["who"].clone());
                }
            }
            if let Some(twin) = &mut twin {
                let replies = twin.console.run(&command);
                prop_assert_eq!(replies[0].json(), reply.json());
            }
        }
    }

    #[test]
    fn n_turns_give_n_ticks(turns in 1..12i64, kind in select(vec!["projectile", "self"])) {
        let mut table = Table::new(0);
        table.play(&format!("arena craft itch {kind} damage_over_time:amount=1,turns={turns}"));
        table.play("arena start practice; cast itch; repeat 15 { arena wait }");
        let lost: i64 = characters(&table.state()).map(|one| 100 - number(&one["health"])).sum();
        prop_assert_eq!(lost, turns);
    }

    #[test]
    fn speed_returns_to_its_base_whichever_effect_ends_first(
        changes in prop::collection::vec((10..200i64, 1..6i64), 2..5),
    ) {
        let mut table = Table::new(0);
        let part = |(percent, turns): &(i64, i64)| format!("speed_change:percent={percent},turns={turns}");
        let parts: Vec<String> = changes.iter().map(part).collect();
        table.play(&format!("arena craft mix self {}", parts.join(" ")));
        table.play("arena start practice; cast mix");
        for passed in 0..7 {
            let active = changes.iter().filter(|(_, turns)| *turns > passed);
            let speed = active.fold(100, |speed, (percent, _)| speed * percent / 100);
            prop_assert_eq!(number(&table.state()["player"]["speed"]), speed);
            table.play("arena wait");
        }
    }
}

/// Every path in a tree that leads to a number.
fn numbers_in(value: &Json, path: &str, found: &mut Vec<String>) {
    match value {
        Json::Number(_) => found.push(path.into()),
        Json::Array(items) => {
            (0..)
                .zip(items)
                .for_each(|(index, item)| numbers_in(item, &format!("{path}/{index}"), found));
        }
        Json::Object(fields) => {
            fields
                .iter()
                .for_each(|(name, field)| numbers_in(field, &format!("{path}/{name}"), found));
        }
        _ => {}
    }
}

#[test]
fn a_save_with_any_number_changed_is_refused_or_plays_by_the_rules() {
    let wanted = ["/run/number", "/run/fight/", "/run/fights/", "/run/book/enemies/1/"];
    tamper("arena start chapel; cast shield; cast tar; cast venom", &wanted, 40);
}

#[test]
fn so_is_a_descent_with_an_ally_and_marks_on_the_ground() {
    let wanted = [
        "/descent/floor",
        "/descent/class",
        "/descent/hardship",
        "/descent/seed",
        "/allies/0/",
        "/ground/0/",
        "/ready/",
    ];
    tamper("arena start descent --class necromancer --seed 1; 1; cast call_imp", &wanted, 12);
}

/// Changes each number of a save whose path has one of these parts.
fn tamper(commands: &str, wanted: &[&str], fewest: usize) {
    let mut table = Table::new(1);
    table.play(commands);
    table.restored();
    let save: Json = serde_yaml::from_str(&table.scratch.read("game.yaml")).unwrap();
    let mut paths = Vec::new();
    numbers_in(&save, "", &mut paths);
    paths.retain(|path| wanted.iter().any(|part| path.contains(part)));
    assert!(paths.len() > fewest, "{paths:?}");
    for (path, value) in paths.iter().flat_map(|path| [(path, -1), (path, 0), (path, i64::MAX)]) {
        let mut damaged = save.clone();
        *damaged.pointer_mut(path).unwrap() = json!(value);
        table.scratch.write("damaged.yaml", serde_yaml::to_string(&damaged).unwrap());
        let before = table.state();
        if table.console.run(&table.on_file("restore", "damaged.yaml"))[0].is_ok() {
            assert!(
                value == 0 || path.contains("/params/") || path.ends_with("/spell/speed"),
                "{path} = {value}"
            );
            table.console.run("arena show; arena move right; cast spark; arena wait");
            assert_sound(&table.state());
        } else {
            assert_eq!(table.state(), before, "{path} = {value}");
        }
    }
}
