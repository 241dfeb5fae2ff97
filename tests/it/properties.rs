//! Seeded properties of the whole console, over random play in all four games.

use parlor::Console;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value as Json;

const GAMES: [&str; 4] = ["quiz", "hang", "chess", "arena"];

/// Commands that start something, and commands that are often or always refused.
const COMMANDS: &str = "quiz start; quiz start --teams A,B --auto; quiz start magyar --players A,B --ladder uk; quiz start nothing
quiz answer 9; quiz next; quiz fifty; quiz phone; quiz audience; quiz review; quiz start --category nothing
hang start; hang start --evil --classic; hang start --players A,B --length 5-7; hang start --word 7; hang next
hang guess z7; hang guess aeiou; hang solve nothing; hang hint; hang clue; hang resign; hang start --misses 0
chess start --960; chess start --vs 1; chess e4 e5 Ke3; chess undo; chess draw; chess fen 8/8 w; chess hint --nodes 50; chess flip
arena start; arena start campaign; arena start practice; arena start nothing; cast fireball; cast haste; cast nothing
arena take 1; arena craft burn projectile damage_over_time:amount=2; cast burn; arena craft x self heal:amount=-1
2; e; e4; left; undo; next; seed 7; seed x; let v = hang.pattern; hang guess $v; load nothing; restore nothing; print 1 / 0
as white chess e4; as black e5; as A answer 1; as B hang guess e; as wizard cast fireball; as Player undo; elapse 3s";

/// A move in the test: which game, and a number that picks one of its actions or one of the commands.
fn plays() -> impl Strategy<Value = Vec<(usize, usize)>> {
    prop::collection::vec((0..6_usize, 0..10_000_usize), 1..50)
}

fn command(console: &Console, (game, pick): (usize, usize)) -> String {
    let state = GAMES.get(game).and_then(|game| console.state(game)).unwrap_or_default();
    let actions = state["actions"].as_array().into_iter().flatten().filter_map(Json::as_str);
    let mut choices: Vec<&str> = actions.collect();
    if choices.is_empty() {
        choices = COMMANDS.split([';', '\n']).collect();
    }
    choices[pick % choices.len()].trim().into()
}

fn everything(console: &mut Console, file: &std::path::Path) -> (String, Vec<Option<Json>>) {
    assert!(console.run(&format!("save '{}'", file.display()))[0].is_ok());
    (std::fs::read_to_string(file).unwrap(), GAMES.map(|game| console.state(game)).into())
}

fn replies(console: &mut Console, command: &str) -> Vec<Json> {
    console.run(command).iter().map(|reply| reply.json().clone()).collect()
}

#[test]
fn a_state_has_the_same_fields_idle_and_in_play() {
    let mut console = Console::new(0);
    for game in GAMES {
        let fields = |console: &Console| {
            console.state(game).unwrap().as_object().unwrap().keys().cloned().collect::<Vec<_>>()
        };
        let idle = fields(&console);
        console.run(game);
        assert_eq!(fields(&console), idle);
    }
}

proptest! {
    #![proptest_config(Config { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn listed_actions_are_accepted_and_refusals_change_nothing(seed: u64, plays in plays()) {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("save.yaml");
        // The twin is spared every refused command, so any trace of one shows as a difference.
        let (mut console, mut twin) = (Console::new(seed), Console::new(seed));
        for play in plays {
            let command = command(&console, play);
            let answered = replies(&mut console, &command);
            if answered.iter().all(|reply| reply["ok"] == true) {
                prop_assert_eq!(replies(&mut twin, &command), answered);
            } else {
                let is_listed = |game| twin.state(game).unwrap()["actions"].as_array().unwrap().contains(&command.as_str().into());
                prop_assert!(!GAMES.into_iter().any(is_listed), "{}", answered[0]);
            }
        }
        prop_assert_eq!(everything(&mut console, &file), everything(&mut twin, &file));
    }

    #[test]
    fn play_after_a_restore_equals_play_that_never_stopped(seed: u64, before in plays(), after in plays()) {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("save.yaml");
        let (mut console, mut restored) = (Console::new(seed), Console::new(!seed));
        for play in before {
            console.run(&command(&console, play));
        }
        let saved = everything(&mut console, &file);
        let opened = restored.run(&format!("restore '{}'", file.display()));
        prop_assert!(opened[0].is_ok(), "{}", opened[0].json());
        prop_assert_eq!(everything(&mut restored, &file), saved);
        for play in after {
            let command = command(&console, play);
            prop_assert_eq!(replies(&mut restored, &command), replies(&mut console, &command));
        }
    }
}
