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
