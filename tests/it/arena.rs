//! The arena, through the library and the binary.

use std::collections::BTreeSet;
use std::fmt::Write;

use parlor::Console;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::{Value as Json, json};

use crate::support::Scratch;

/// A console, and a folder for its files.
struct Table {
    console: Console,
    scratch: Scratch,
}

impl Table {
    fn new(seed: u64) -> Self {
        Self { console: Console::new(seed), scratch: Scratch::new() }
    }

    /// Runs commands that must succeed, and returns their replies' text and warnings.
    fn play(&mut self, commands: &str) -> String {
        let mut said = String::new();
        for reply in self.console.run(commands) {
            assert!(reply.is_ok(), "{}", reply.json());
            said += reply.text();
            reply.warnings().iter().for_each(|warning| write!(said, "{warning}").unwrap());
        }
        said
    }

    /// A command that takes a file of the folder.
    fn on_file(&self, command: &str, name: &str) -> String {
        format!("{command} '{}'", self.scratch.path(name).display())
    }

    fn load(&mut self, name: &str, text: &str) -> String {
        self.scratch.write(name, text);
        self.play(&self.on_file("load", name))
    }

    /// A fresh console with another seed, which has restored a save of this one.
    fn restored(&mut self) -> Self {
        self.play(&self.on_file("save", "game.yaml"));
        let mut other = Self::new(99);
        other.play(&self.on_file("restore", "game.yaml"));
        other
    }

    fn state(&self) -> Json {
        self.console.state("arena").unwrap()
    }

    fn simulate(&mut self, arguments: &str) -> Json {
        let replies = self.console.run(&format!("arena simulate {arguments}"));
        replies[0].value().unwrap_or_else(|| panic!("{}", replies[0].json())).clone()
    }

    /// The JSON of the error with which a command is refused.
    fn refusal(&mut self, command: &str) -> String {
        let reply = self.console.run(command).pop().unwrap();
        assert!(!reply.is_ok(), "{}", reply.text());
        reply.json().to_string()
    }

    /// Begins a practice with `probe`, a projectile of one effect that has these fields.
    fn probing(fields: &str) -> Self {
        let mut table = Self::new(1);
        table.load("probe.rhai", &format!(r#"effect("probe", #{{ {fields} }});"#));
        table.play("arena start practice; arena craft probe projectile probe");
        table
    }
}

fn number(value: &Json) -> i64 {
    value.as_i64().unwrap()
}

fn characters(state: &Json) -> impl Iterator<Item = &Json> {
    std::iter::once(&state["player"]).chain(state["enemies"].as_array().unwrap())
}

fn assert_sound(state: &Json) {
    let mut cells = BTreeSet::new();
    for one in characters(state) {
        assert!((0..=number(&one["max_health"])).contains(&number(&one["health"])), "{one}");
        assert!((0..=number(&one["max_mana"])).contains(&number(&one["mana"])), "{one}");
        assert!((0..16).contains(&number(&one["x"])), "{one}");
        assert!(one["health"] == 0 || cells.insert(number(&one["x"])), "a shared cell: {state}");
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
        encounter in select(vec!["campaign", "kennels", "chapel", "garden", "forge", "throne"]),
        spells in prop::collection::vec(any_spell(), 12),
        choices in prop::collection::vec(any::<Index>(), 40),
        save_at in 0..12usize,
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

fn itch(damage: i64) -> String {
    format!(
        r#"effect("itch", #{{ params: #{{ turns: 9 }}, cost: {damage}, on_tick: |e| e.target.damage({damage}) }});
           spell("itch", #{{ kind: "projectile", effects: ["itch"] }});"#
    )
}

#[test]
fn reload_reaches_an_active_effect_and_a_broken_file_leaves_the_old_one() {
    let mut table = Table::new(0);
    table.load("itch.rhai", &itch(1));
    table.play("arena craft twice projectile itch itch; arena start practice; cast itch");
    table.scratch.write("itch.rhai", itch(10));
    table.play("reload; arena wait");
    table
        .scratch
        .write("itch.rhai", itch(50) + r#"spell("x", #{ kind: "self", effects: ["nothing"] });"#);
    table.play("fails reload; arena wait");
    assert_eq!(table.state()["enemies"][0]["health"], 79);
    assert_eq!(table.state()["spells"]["twice"]["cost"], 20);
}

#[test]
fn a_spell_that_no_longer_fits_its_effect_is_dropped_with_a_warning() {
    let mut table = Table::new(0);
    table.play(
        "arena craft slower projectile slow:percent=10; arena start practice; cast slower left",
    );
    let said = table.load("slow.rhai", r#"effect("slow", #{ params: #{ turns: 1 } });"#);
    assert!(said.contains("`slower` is dropped") && said.contains("in the air is gone"), "{said}");
    assert_eq!(table.state()["spells"]["slower"], Json::Null);
}

#[test]
fn a_price_that_runs_away_rules_out_its_script_and_drops_no_spell() {
    let mut table = Table::new(0);
    table.scratch.write(
        "damage.rhai",
        r#"effect("damage", #{ params: #{ amount: 1 }, cost: |p| { loop {} } });"#,
    );
    let before = table.state();
    let replies = table.console.run(&table.on_file("load", "damage.rhai"));
    assert_eq!((replies[0].error().unwrap().code(), table.state()), ("limit", before));
}

#[test]
fn a_restored_fight_keeps_its_own_content_until_a_load_or_a_start() {
    let mut table = Table::new(0);
    table.load("itch.rhai", &itch(1));
    table.play("arena craft zap projectile damage; arena start practice; cast itch");
    let mut other = table.restored();
    other.play("arena wait");
    other.load("itch.rhai", &itch(10).replace("spell(\"itch", "spell(\"rash"));
    other.play("cast itch");
    assert_eq!(other.state()["enemies"][0]["health"], 88);
    other.play("arena start practice; fails cast itch; cast rash; cast zap");
}

#[test]
fn a_failed_hook_takes_back_its_mana_its_turn_and_its_random_draws() {
    let script = r#"
        effect("dice", #{ cost: 5, on_apply: |e| e.target.damage(random(1, 90)) });
        effect("bust", #{ on_apply: |e| { throw "bust"; } });
        spell("roll", #{ kind: "projectile", effects: ["dice"] });
        spell("bust", #{ kind: "projectile", effects: ["dice", "bust"] });"#;
    let [with, without] = ["fails cast bust;", ""].map(|failure| {
        let mut table = Table::new(5);
        table.load("dice.rhai", script);
        table.play(&format!("arena start practice; {failure} cast roll"));
        table.state()
    });
    assert_eq!(with, without);
}

#[test]
fn a_character_holds_a_limited_number_of_effects_and_play_goes_on() {
    let mut table = Table::new(0);
    table.play("arena craft same self speed_change:percent=100,turns=999; arena start practice");
    assert!(table.play("repeat 65 { cast same }").contains("too many effects"));
    assert_eq!(table.state()["player"]["effects"].as_array().unwrap().len(), 64);
}

#[test]
fn check_gives_each_bad_record_its_line_and_counts_the_good_ones() {
    let file = include_str!("../transcripts/arena/mistakes.yaml");
    let run = Scratch::new().file("m.yaml", file).run(&["check", "--json", "m.yaml"]);
    let report: Json = serde_json::from_str(&run.stdout).unwrap();
    let errors = report["errors"].as_array().unwrap();
    let lines: Vec<i64> = errors.iter().map(|error| number(&error["line"])).collect();
    assert_eq!(lines, [8, 12, 13, 14, 15, 17, 18, 19, 21, 22, 23, 24]);
    assert_eq!((run.status, &report["spells"]), (1, &json!(1)));
    for nearest in ["`damage`", "`amount`", "`projectile`", "`chase`", "`fireball`", "`skeleton`"] {
        assert!(run.stdout.contains(&format!("did you mean {nearest}")), "{nearest}");
    }
}

#[test]
fn a_merlin_table_keeps_its_good_rows_and_names_an_unknown_effect() {
    let mut table = Table::new(0);
    let said = table.load(
        "spells.csv",
        "mire;projectile;m.png;8;8;DoT-2x7,speedchange-30\nodd;selfcast;;0;0;Teleport-4\nrun;selfcast;;;;SpeedChange-30,",
    );
    assert!(said.contains("no effect `Teleport`"), "{said}");
    table.play("arena start practice; cast mire; cast run");
    let state = table.state();
    let [player, dummy] = [&state["player"], &state["enemies"][0]];
    assert_eq!([&player["speed"], &dummy["speed"], &dummy["health"]], [130, 70, 86]);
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
    let mut table = Table::new(1);
    table.play("arena start chapel; cast shield; cast tar; cast venom");
    table.restored();
    let save: Json = serde_yaml::from_str(&table.scratch.read("game.yaml")).unwrap();
    let mut paths = Vec::new();
    numbers_in(&save, "", &mut paths);
    let wanted = ["/run/number", "/run/fight/", "/run/fights/", "/run/book/enemies/1/"];
    paths.retain(|path| wanted.iter().any(|part| path.contains(part)));
    assert!(paths.len() > 40, "{paths:?}");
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

#[test]
fn a_simulation_is_the_same_on_any_number_of_threads_and_changes_nothing() {
    let mut table = Table::new(3);
    table.play("arena start");
    let before = table.state();
    let [one, many] = [1, 5].map(|jobs| table.simulate(&format!("chapel --runs 60 --jobs {jobs}")));
    assert_eq!((one, table.state()), (many, before));
}

#[test]
fn a_simulation_adds_up_each_spell_and_counts_free_commands_as_waits() {
    let mut table = Table::new(0);
    table.load(
        "bots.rhai",
        r#"bot("turner", |arena| "arena face left"); bot("broken", |arena| 1 / 0);"#,
    );
    let found = table.simulate("practice --runs 3 --spells lance");
    assert_eq!(
        found["spells"]["lance"],
        json!({"casts": 9, "mana": 252, "damage": 252, "healing": 0})
    );
    let found = table.simulate("practice --runs 2 --bot turner");
    assert_eq!([&found["wins"], &found["timeouts"], &found["refused"]], [0, 2, 400]);
    table.play("fails arena simulate duel --bot broken");
}

#[test]
fn no_one_spell_wins_the_campaign_and_careful_play_mostly_does() {
    let mut table = Table::new(0);
    for spell in table.state()["spells"].as_object().unwrap().keys() {
        assert_eq!(
            table.simulate(&format!("campaign --runs 8 --spells {spell}"))["wins"],
            0,
            "{spell}"
        );
    }
    let found = table.simulate("campaign --runs 40 --bot tactician");
    assert!(number(&found["wins"]) > 20 && found["refused"] == 0, "{found}");
}

#[test]
fn the_code_in_the_docs_loads_cleanly_and_the_guides_is_the_shipped_example() {
    let blocks = |page: &'static str| {
        let fenced =
            page.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'));
        fenced.filter(|(language, _)| *language != "transcript")
    };
    let guide: Vec<&str> =
        blocks(include_str!("../../docs/modding.md")).map(|(_, code)| code).collect();
    let shipped = [
        include_str!("../../scripts/examples/mire/leeches.rhai"),
        include_str!("../../scripts/examples/mire/mire.yaml"),
        include_str!("../../scripts/examples/mire/sulk.rhai"),
        include_str!("../../scripts/examples/merlin.csv"),
    ];
    assert_eq!(guide, shipped);

    let mut table = Table::new(0);
    let reference = blocks(include_str!("../../docs/rhai.md")).map(|(_, code)| code);
    let ours = reference.filter(|code| code.starts_with("effect(") || code.starts_with("bot("));
    table.load("reference.rhai", &ours.collect::<String>());
    table.play("arena craft dare self last_stand damage:amount=100; arena craft hook projectile slow grapple");
    table.play("arena start practice; cast dare");
    assert_eq!(table.state()["player"]["health"], 1);
    table.play("arena start practice; cast hook");
    assert_eq!(table.state()["enemies"][0]["x"], 9);
    assert_eq!(table.simulate("duel --runs 5 --bot sparky")["wins"], 5);
}

#[test]
fn an_effect_that_a_tick_lands_takes_as_many_actions_as_it_has_turns() {
    let mut table = Table::probing(
        r#"params: #{ turns: 1 }, on_tick: |e| e.target.apply("stun", #{ turns: 2 })"#,
    );
    assert_eq!(table.play("cast probe; wait; wait; wait").matches("could not act").count(), 2);
}

#[test]
fn an_effect_that_lands_itself_anew_ticks_once_a_turn() {
    let mut table = Table::probing(
        r#"params: #{ turns: 1 },
           on_tick: |e| { e.end(); e.target.damage(1); e.target.apply("probe"); }"#,
    );
    table.play("cast probe; wait; wait");
    assert_eq!(table.state()["enemies"][0]["health"], 97);
}

#[test]
fn a_cost_is_rounded_up_only_for_a_true_fraction_and_never_up_to_nothing() {
    for (cost, mana) in [("50 * 1.1", 55), ("|p| 50 * 1.1", 55), ("|p| 55.01", 56), ("0.0", 0)] {
        let table = Table::probing(&format!("cost: {cost}"));
        assert_eq!(table.state()["spells"]["probe"]["cost"], mana, "{cost}");
    }
    let mut table = Table::new(1);
    assert!(table.load("gift.rhai", r#"effect("gift", #{ cost: -0.5 });"#).contains("would cost"));
    assert!(table.refusal("arena craft gift self gift").contains("negative_cost"));
}

#[test]
fn a_dropped_spell_returns_when_its_effect_is_mended() {
    let mut table = Table::new(1);
    table.load("mod.rhai", r#"effect("damage", #{ params: #{ amuont: 1 } });"#);
    assert!(table.refusal("cast spark").contains("it returns when"));
    table.load("mod.rhai", r#"effect("damage", #{ params: #{ amount: 1 }, cost: 2 });"#);
    assert_eq!(table.state()["spells"]["spark"]["cost"], 2);
}

#[test]
fn a_crafted_spell_outlasts_saves_made_without_its_effect() {
    let mut table = Table::probing("cost: 3").restored();
    table.play("arena start practice");
    assert!(table.refusal("cast probe").contains("it returns when"));
    let mut table = table.restored();
    table.load("probe.rhai", r#"effect("probe", #{ cost: 4 });"#);
    table.play("arena start practice; cast probe");
    assert_eq!(table.state()["player"]["mana"], 96);
}

#[test]
fn loading_warns_of_a_hook_that_applies_an_unknown_effect() {
    let script = r#"effect("zap", #{ on_apply: |e| {
        // e.target.apply("remark");
        e.target.apply("st" + "un");
        e.target.apply("stnu", #{ turns: 1 });
    } });"#;
    let said = Table::new(1).load("zap.rhai", script);
    assert_eq!(said.matches("there is no effect").count(), 1, "{said}");
    assert!(said.contains("zap.rhai:4") && said.contains("`stnu`"), "{said}");
}

#[test]
fn a_hook_can_say_a_number_and_call_methods_on_what_it_reads() {
    let hook = "on_apply: |e| { say(7001); say(e.source.name.to_upper()); }";
    let said = Table::probing(hook).play("cast probe");
    assert!(said.contains("7001") && said.contains("WIZARD"), "{said}");
}

#[test]
fn the_usual_slips_are_told_the_way_out() {
    for (hook, help) in
        [("e.target.health -= 3", "use `damage(n)`"), ("e.heal(3)", "e.target.heal")]
    {
        let refusal = Table::probing(&format!("on_apply: |e| {{ {hook}; }}")).refusal("cast probe");
        assert!(refusal.contains(help), "{refusal}");
    }
    let mut table = Table::new(1);
    for (command, help) in [
        ("cast poison", "arena craft poison projectile poison"),
        ("arena craft zap projectile damage amount=3", "is not an effect"),
        ("arena simulate --spells ,", "a list of spells"),
    ] {
        assert!(table.refusal(command).contains(help), "{command}");
    }
    table.scratch.write(
        "slips.yaml",
        "spells: [{ name: a, kind: self, cost: 1, effects: heal }, { name: b, kind: self, effects: heal }]\n\
         encounters: [{ name: c, enemies: [wolf] }]",
    );
    let said = table.scratch.run(&["check", "--json", "slips.yaml"]).stdout;
    assert!(said.contains("what its effects do") && said.contains("x: 12"), "{said}");
}

#[test]
fn an_enemy_can_be_fought_by_its_name_alone() {
    let mut table = Table::new(1);
    table.play("arena start Troll; wait");
    assert_eq!(table.restored().state()["enemies"][0]["name"], "troll");
    assert_eq!(table.simulate("wolf --runs 2")["encounter"], "wolf");
}
