//! What carries from one fight of a campaign to the next.

use super::Table;

const TRAIL: &str = r#"
    enemy("crate", #{ health: 1, behaviour: "still" });
    spell("ouch", #{ kind: "self", effects: [#{ effect: "damage", amount: 25 }] });
    encounter("yard", #{ player: #{ spells: ["spark", "ouch"] }, enemies: [#{ enemy: "crate", x: 9 }] });
    encounter("trail", #{ fights: ["yard", "yard", "yard", "yard"], rewards: [] });"#;

#[test]
fn what_a_rest_does_not_need_is_kept_for_after_a_later_fight() {
    let mut table = Table::new(0);
    table.load("trail.rhai", TRAIL);
    let offer = table.play("arena start trail; spark");
    assert!(offer.contains("keep 40 health in reserve"), "{offer}");
    assert!(table.refusal("take 0").contains("no_reward"));
    table.play("take 1; ouch");
    assert!(table.refusal("take 0").contains("no_reward"));
    assert!(table.play("spark").contains("regain 25 health from your reserve"));

    let mut table = table.restored();
    let before = table.state();
    table.play("0");
    let after = table.state();
    assert_eq!([&before["player"]["health"], &before["reserve"]], [75, 40]);
    assert_eq!([&after["player"]["health"], &after["reserve"]], [100, 15]);
    assert_eq!([&after["rewards"], &after["actions"]], [&before["rewards"], &before["actions"]]);
}
