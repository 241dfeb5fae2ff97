//! `arena simulate`, and the balance of the shipped campaign.

use serde_json::json;

use super::{Table, number};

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

/// What a bot prints on its first two turns. Its script is `body`, and then a wait.
fn printed_by(body: &str) -> String {
    let mut table = Table::new(0);
    let bot = format!(
        r#"fn peek() {{ arena.turn }}
        bot("spy", |arena| {{ let seen = {{ {body} }}; if arena.turn == 2 {{ print(seen); }} "wait" }});"#
    );
    table.load("spy.rhai", &bot);
    let replies = table.console.run("arena simulate duel --runs 1 --bot spy --spells spark");
    assert!(replies[0].is_ok(), "{}", replies[0].json());
    replies[0].warnings()[0].to_string()
}

#[test]
fn a_bot_sees_the_whole_state_however_it_comes_at_it() {
    for (body, seen) in [
        ("arena.player.max_mana + 1000", "1100"),
        ("arena.player.x; arena.player.len() + 1000", "1010"),
        (r#"arena["enc" + "ounter"]"#, "duel"),
        ("let copy = arena; copy.enemies[0].name", "skeleton"),
        ("let name = || arena.player.name; name.call()", "wizard"),
        ("loop { break arena.player.facing; }", "right"),
        ("`${arena.player}`.contains(\"max_mana\")", "true"),
        (
            "let all = 0; for it in arena.enemies { all += it.health + it.len(); } all + 1000",
            "1040",
        ),
        ("let last; for it in arena.enemies { last = it; } last.name", "skeleton"),
        ("let name; for arena in arena.enemies { name = arena.name; } name", "skeleton"),
        ("let all = 0; for it in arena.enemies { all += it.x; } arena.enemies[0].name", "skeleton"),
        ("peek!() + 1000", "1002"),
        (r#"arena.spells["spark"]?.kind"#, "projectile"),
    ] {
        assert!(printed_by(body).contains(seen), "{body}: {}", printed_by(body));
    }
}

#[test]
fn what_a_bot_changes_in_its_state_is_gone_by_its_next_turn() {
    for change in [
        r#"arena.spells["spark"].cost += 1000"#,
        r#"arena.spells["spark"].mixin(#{ cost: arena.spells["spark"].cost + 1000 })"#,
        r#"arena.spells["spark"]["cost"] += 1000"#,
    ] {
        let said = printed_by(&format!(r#"{change}; arena.spells["spark"].cost"#));
        assert!(said.contains("1007"), "{change}: {said}");
    }
}
