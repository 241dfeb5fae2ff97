//! What modders meet: loading, reloading, hooks that fail, and the way out of each slip.

use serde_json::{Value as Json, json};

use super::{Table, number};
use crate::support::Scratch;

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
    let file = include_str!("../../transcripts/arena/mistakes.yaml");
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

#[test]
fn a_merlin_table_names_effects_as_students_do() {
    let mut table = Table::new(0);
    table.load(
        "mine.rhai",
        r#"effect("ice_cube", #{ params: #{ a: 1, b: 2 }, cost: |p| p.a * 10 + p.b });"#,
    );
    let said = table.load(
        "spells.csv",
        "a;projectile;;;;slow-10\nb;SelfCast;;;;HealEffect\nc;cast;;;;heal+30\n\
         d;projectile;;;;IceCubeEffect-3x4\ne;projectile;;;;ice-cube-5\nf;projectile;;;;damage-1-2\n",
    );
    assert!(said.contains("spells.csv:6") && said.contains("at most 1 number"), "{said}");
    let spells = &table.state()["spells"];
    assert_eq!(
        ["a", "b", "c", "d", "e"].map(|name| number(&spells[name]["cost"])),
        [15, 28, 42, 34, 52]
    );
}

#[test]
fn the_code_in_the_docs_loads_cleanly_and_the_guides_is_the_shipped_example() {
    let blocks = |page: &'static str| {
        let fenced =
            page.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'));
        fenced.filter(|(language, _)| *language != "transcript")
    };
    let guide: Vec<&str> =
        blocks(include_str!("../../../docs/modding.md")).map(|(_, code)| code).collect();
    let shipped = [
        include_str!("../../../scripts/examples/mire/leeches.rhai"),
        include_str!("../../../scripts/mechanics/blast.rhai"),
        include_str!("../../../scripts/mechanics/trap.rhai"),
        include_str!("../../../scripts/examples/mire/mire.yaml"),
        include_str!("../../../scripts/examples/mire/sulk.rhai"),
        include_str!("../../../scripts/examples/mire.test.parlor"),
    ];
    assert_eq!(guide, shipped);
    let merlin = include_str!("../../../scripts/examples/merlin.csv");
    assert!(include_str!("../../../docs/arena-reference.md").contains(merlin));

    let mut table = Table::new(0);
    let reference = blocks(include_str!("../../../docs/rhai.md")).map(|(_, code)| code);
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

#[test]
fn check_warns_of_a_misspelt_field_in_a_hooks_map_and_in_a_bots_state() {
    let mut table = Table::new(0);
    let said = table.load(
        "slips.rhai",
        r#"effect("chill", #{ on_apply: |e| {
            e.target.apply("slow", #{ turns: 2 });
            place("burning", 3, #{
                amuont: 2 });
        } });
        bot("hasty", |arena| if arena.player.helth < arena.turn { "wait" } else { "left" });"#,
    );
    assert!(said.contains("slips.rhai:4: `burning` has no parameter `amuont`"), "{said}");
    let run = table.scratch.run(&["check", "slips.rhai"]);
    let said = [run.stdout, run.stderr].concat();
    assert!(run.status == 0 && said.contains("did you mean `health`"), "{said}");
    assert_eq!(said.matches("did you mean").count(), 2, "{said}");
}

/// The help of each error and then each warning that `parlor check` finds in a mod's folder.
fn ways_out(script: &str, yaml: &str) -> Vec<String> {
    let scratch = Scratch::new().file("m/a.rhai", script).file("m/b.yaml", yaml);
    let reports = scratch.run(&["check", "--json", "m"]).json();
    let faults = |kind| reports.iter().flat_map(move |it| it[kind].as_array().unwrap());
    let faults = faults("errors").chain(faults("warnings"));
    faults.map(|fault| fault["help"].as_str().unwrap().replace('\\', "/")).collect()
}

#[test]
fn an_error_that_follows_from_another_points_back_to_it() {
    let yaml = "spells: [{name: rash, kind: self, effects: [itch]}]";
    let broken = ways_out(&itch(1).replace("e.target", "amount +"), yaml);
    assert_eq!(broken[1..], ["`m/a.rhai` names it too, but did not load; mend that first"]);
    let yaml = "enemies: [{name: toad, health:4}]
encounters: [{name: pond, enemies: [{enemy: toad, x: 1}]}]";
    let helps = ["write `health: 4`", "its own definition has an error; mend that first"];
    assert_eq!(ways_out(&itch(1), yaml), helps);
}

#[test]
fn check_finds_a_bare_parameter_an_idle_resistance_and_a_shipped_spell_that_is_lost() {
    let toad = |kind| format!("enemies: [{{name: toad, health: 4, resist: {{{kind}: 50}}}}]");
    let bare = itch(1).replace("damage(1)", "damage(turns)");
    assert!(ways_out(&bare, &toad("Lightning"))[0].ends_with("as in `e.turns`"));
    let named = itch(1).replace("e.target.damage(1)", "hit(e)") + "fn hit(it) { turns }";
    assert_eq!(ways_out(&named, &toad("Lightning")), ["did you mean `it.turns`?"]);
    assert_eq!(ways_out(&itch(1), &toad("lightening")), ["did you mean `lightning`?"]);
    let acid = itch(1).replace("damage(1)", r#"damage(1, "acid")"#);
    assert!(ways_out(&acid, &toad("acid")).is_empty());
    let rod = r#"effect("rod", #{ permanent: true, modify_dealt: |e, n, kind| if kind == "fier" { 9 } else { n } });"#;
    assert_eq!(ways_out(rod, &toad("fire")), ["did you mean `fire`?"]);
    assert!(ways_out(&rod.replace("fier", "fire"), &toad("fire")).is_empty());
    let asking = |word| itch(1).replace("damage(1)", &format!(r#"has("{word}")"#));
    assert_eq!(ways_out(&asking("ithc"), &toad("fire")), ["did you mean `itch`?"]);
    assert!(ways_out(&asking("curse"), &toad("fire")).is_empty());
    let own = r#"effect("heal", #{ params: #{ size: 1 } });"#;
    assert_eq!(ways_out(own, &toad("fire"))[0], "choose from `size`");
}

#[test]
fn a_descent_that_is_replaced_can_be_recalled_unless_that_is_a_spell() {
    let commands = "arena start descent --class pyromancer --seed 1; 1; wait; let before = arena
        arena start practice; wait; arena start; save a.yaml; restore a.yaml
        recall; assert arena == before; fails with nothing_to_recall recall
        arena craft recall self heal; arena start practice; recall; print arena.turn";
    assert_eq!(Scratch::new().prints(commands), "2");
}

#[test]
fn an_effect_that_its_file_has_lost_is_warned_of() {
    let mut table = Table::new(0);
    table.load("a.rhai", &itch(1));
    assert!(!table.load("a.rhai", &itch(2)).contains("no longer"));
    let said = table.load("a.rhai", &itch(3).replace("itch", "rash"));
    assert!(said.contains("no longer has the effect `itch`"), "{said}");
}

#[test]
fn a_bot_may_give_the_state_fields_of_its_own() {
    let bot =
        r#"bot("b", |arena| { let me = arena.player; me.hurt = true; if me.hurt { "wait" } });"#;
    assert!(ways_out(bot, "spells: []").is_empty());
    assert_eq!(ways_out(&bot.replace("if me.hurt", "if me.helth"), "spells: []").len(), 1);
}
