//! The descent: what a seed decides, what it leaves alone, and a whole run in a small dungeon.

use serde_json::json;

use super::{Table, number};

const CELLAR: &str = r#"
    enemy("crate", #{ health: 1, behaviour: "still" });
    effect("lamp", #{ permanent: true, modify_cost: |e, cost| cost - 1 });
    effect("rope", #{ permanent: true });
    encounter("cellar", #{
        classes: [#{ name: "cook", health: 50, spells: ["spark"] }],
        relics: ["lamp", "rope"], rewards: ["heal"], essences: ["venomous"], difficulties: ["warded"],
        acts: [#{ name: "stairs", route: ["fight", "forge", "shrine", "elite", "boss"],
                  fights: ["crate"], elites: ["crate"], bosses: [["crate", "crate"]] }],
    });"#;

#[test]
fn a_modders_dungeon_plays_through_every_room_and_resumes_from_each() {
    let mut table = Table::new(0);
    table.load("cellar.rhai", CELLAR);
    let mut screen = table.play("arena start cellar --seed 5");
    let mut taken = Vec::new();
    while table.state()["over"] == false {
        let state = table.state();
        table = table.restored();
        assert_eq!(table.state(), state);
        screen = if state["status"] == "reward" {
            taken.push(state["rewards"][0]["kind"].as_str().unwrap().to_string());
            table.play("take 1")
        } else {
            let enemies = state["enemies"].as_array().unwrap();
            let enemy = enemies.iter().find(|enemy| enemy["health"] != 0).unwrap();
            let is_left = number(&enemy["x"]) < number(&state["player"]["x"]);
            let cast = state["actions"][0].as_str().unwrap();
            table.play(&format!("{cast} {}", if is_left { "left" } else { "right" }))
        };
    }
    assert_eq!(
        taken.join(" "),
        "class fight spell forge essence forged shrine pact elite relic boss"
    );
    let state = table.restored().state();
    assert_eq!(
        state["spells"].as_object().unwrap().keys().collect::<Vec<_>>(),
        ["venomous_spark", "heal"]
    );
    assert_eq!([&state["status"], &state["descent"]["score"]], [&json!("won"), &json!(667)]);
    assert!(screen.contains("667") && screen.contains("arena start cellar --seed 5"), "{screen}");
}

#[test]
fn a_seed_gives_the_same_run_in_any_console_and_another_seed_does_not() {
    let opening = |console, seed| {
        let mut table = Table::new(console);
        table.play(&format!("arena start descent --seed {seed}; 1; 1; wait; wait; wait"));
        table.state()
    };
    assert_eq!(opening(1, 7), opening(2, 7));
    assert_ne!(opening(1, 7)["enemies"], opening(1, 8)["enemies"]);
}

#[test]
fn the_descents_content_reaches_no_other_encounter_or_its_save() {
    let [fresh, after] = ["", "arena start descent; 1; inspect blast"].map(|first| {
        let mut table = Table::new(0);
        table.play(first);
        table.play("arena start duel");
        assert!(table.refusal("cast blast").contains("unknown_spell"));
        table.restored();
        assert!(!table.scratch.read("game.yaml").contains("slinger"));
        table.state()
    });
    assert_eq!(fresh, after);
}

#[test]
fn a_mod_that_borrows_from_the_descent_changes_no_wizards_spells_and_no_offer() {
    let [plain, borrowing] =
        ["", "enemies: [{ name: moth, health: 1, spells: [ember] }]"].map(|text| {
            let mut table = Table::new(3);
            table.load("mod.yaml", if text.is_empty() { "enemies: []" } else { text });
            table.play("arena start duel");
            let spells = table.restored().state()["spells"].clone();
            table.play(r#"arena start campaign; while arena.status == "fighting" { cast spark }"#);
            (spells, table.state()["rewards"].clone())
        });
    assert_eq!(plain, borrowing);
}

#[test]
fn a_users_own_definitions_outrank_the_descents_and_it_says_so() {
    let mut table = Table::new(0);
    table.load(
        "mine.rhai",
        r#"spell("ember", #{ kind: "self", effects: ["heal"] }); effect("blast", #{ cost: 1 });"#,
    );
    let said = table.play("arena start descent --class pyromancer");
    for news in ["the spell `ember`", "the effect `blast`", "the spell `meteor` is dropped"] {
        assert!(said.contains(news), "{said}");
    }
    table.play("1; reload");
    let spells = &table.state()["spells"];
    assert_eq!(
        [&spells["ember"]["cost"], &spells["blast"]["cost"], &spells["nova"]["cost"]],
        [28, 1, 14]
    );
}

#[test]
fn no_one_is_staggered_for_two_turns_in_a_row() {
    let mut table = Table::new(0);
    table.play("arena craft bonk projectile stagger; arena start practice");
    let lost = [0; 6].map(|_| table.play("bonk").contains("could not act"));
    assert_eq!(lost, [true, false, true, false, true, false]);
}

#[test]
fn the_options_of_a_descent_are_checked() {
    let mut table = Table::new(0);
    for (options, help) in [
        ("descent --class pyro", "did you mean `pyromancer`"),
        ("descent --difficulty 6", "from 1 to 5"),
        ("duel --class pyromancer", "only for a descent"),
        ("decsent", "did you mean `descent`"),
    ] {
        assert!(table.refusal(&format!("arena start {options}")).contains(help), "{options}");
    }
    table.play("arena start descent --class Pyromancer --difficulty 3; 1");
    let effects = table.state()["enemies"][0]["effects"].to_string();
    assert!(effects.contains("fierce") && effects.contains("shield") && !effects.contains("swift"));
}

#[test]
fn the_planner_wins_with_a_mod_that_it_has_never_seen_on_any_number_of_threads() {
    let mut table = Table::new(0);
    table.load("cellar.rhai", CELLAR);
    let [one, many] =
        [1, 2].map(|jobs| table.simulate(&format!("cellar --bot planner --runs 9 --jobs {jobs}")));
    assert_eq!((&one["wins"], &one), (&json!(9), &many));
    table.load("mine.rhai", r#"bot("planner", |arena| "wait");"#);
    assert_eq!(table.simulate("duel --bot planner --runs 2")["wins"], 0);
}

#[test]
fn a_save_holds_only_as_much_of_the_descent_as_a_mod_leads_to() {
    let mut table = Table::new(0);
    table.load(
        "mod.rhai",
        r#"effect("odd", #{ on_apply: |e| summon("gh" + "oul", 0) });
        spell("odd", #{ kind: "self", effects: ["odd", "call_imp"] });"#,
    );
    table.play("arena start practice");
    let mut restored = table.restored();
    let saved = table.scratch.read("game.yaml");
    assert!(saved.contains("Small, eager") && !saved.contains("ghoul"), "{saved}");
    for table in [&mut table, &mut restored] {
        table.play("odd");
    }
    assert_eq!(restored.state()["allies"][0]["name"], "ghoul");
    assert_eq!(restored.state(), table.state());
}

#[test]
fn only_in_a_descent_does_the_wizard_turn_rather_than_throw_at_no_one() {
    let mut table = Table::new(0);
    table.load("cellar.rhai", CELLAR);
    table.play("arena start cellar --class cook; 1");
    let behind = if table.state()["player"]["facing"] == "left" { "right" } else { "left" };
    table.play(&format!("spark {behind}"));
    assert_eq!(table.state()["player"]["facing"], behind);
    table.play("spark");
    assert_ne!(table.state()["player"]["facing"], behind);
    table.play("arena start practice; face left; spark");
    assert_eq!(table.state()["player"]["facing"], "left");
}

#[test]
fn a_forged_spell_answers_to_its_old_name() {
    let mut table = Table::new(0);
    table.load("cellar.rhai", CELLAR);
    table.play(
        "arena start cellar --class cook; 1; spark; while arena.status == \"fighting\" { wait }",
    );
    assert!(table.play("repeat 7 { take 1 }").contains("cast spark 10"));
    assert!(table.play("spark").contains("You cast venomous spark"));
}

#[test]
fn the_screen_warns_while_there_is_still_time_to_walk_out_of_a_wide_mark() {
    let mut table = Table::new(0);
    table.play("arena start digger");
    assert!(table.play("wait").contains("Start moving now"));
    let screen = table.play("left");
    assert!(screen.contains("left · right (18 damage) · wait (18 damage)"), "{screen}");
    table.play("left");
    assert_eq!(table.state()["player"]["health"], 100);
}

#[test]
fn the_twins_the_lodestone_and_the_worm_do_what_they_say() {
    let mut table = Table::new(0);
    table.load(
        "ring.rhai",
        r#"encounter("twins", #{ player: #{ x: 4 }, enemies: [#{ enemy: "bone_twin", x: 8 }, #{ enemy: "bone_twin", x: 15 }] });
        effect("smite", #{ on_apply: |e| e.target.damage(70) });
        spell("smite", #{ kind: "projectile", speed: 16, effects: ["smite"] });"#,
    );
    table.play("arena start twins; smite");
    assert_eq!(table.state()["enemies"][1]["speed"], 300);
    assert!(table.play("arena start lodestone; repeat 4 { wait }").contains("pushed 3 right"));
    table.play("arena start deep_worm; smite");
    let state = table.state();
    assert!(number(&state["enemies"][0]["x"]) < number(&state["player"]["x"]), "{state}");
}
