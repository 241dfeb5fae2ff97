//! Games in Rhai: their faults, their secrets, their saves and the computer that plays them.

use parlor::Console;
use serde_json::{Value as Json, json};

use crate::support::Scratch;

const NIM: &str = include_str!("../../scripts/examples/nim.rhai");

/// Each holds a card unseen, and may show it or guess the other's.
const CARDS: &str = r#"game("cards", #{
    players: ["a", "b"],
    start: |options| #{ held: #{ a: `jack${random(100, 999)}`, b: `king${random(100, 999)}` }, turn: "a", done: false },
    to_move: |s| s.turn,
    commands: #{
        play: #{ choices: |s, player| [s.held[player]], run: |s, player, card| { s.done = true; s } },
        pass: #{ run: |s, player| { s.turn = if player == "a" { "b" } else { "a" }; s } },
    },
    payoffs: |s| if s.done { #{} },
    sees: |s, player| #{ mine: if player != () { s.held[player] } },
});"#;

fn last(console: &mut Console, commands: &str) -> Json {
    console.run(commands).pop().unwrap().json().clone()
}

fn loaded(script: &str) -> (Scratch, Console) {
    let (scratch, mut console) = (Scratch::new().file("g.rhai", script), Console::new(1));
    let reply = last(&mut console, &format!("load '{}'", scratch.path("g.rhai").display()));
    assert_eq!(reply["ok"], true, "{reply}");
    (scratch, console)
}

#[test]
fn the_manual_shows_the_example_as_it_is() {
    assert!(include_str!("../../docs/games.md").contains(NIM));
}

#[test]
fn a_hook_that_fails_names_its_line_and_changes_nothing() {
    let next = "#{ sticks: s.sticks - n, next: s.last, last: player }";
    for (broken, code, line) in [
        (r#"throw "no";"#, "script_failed", 13),
        ("loop {}", "limit", 11),
        ("s.sticks -= n;", "wrong_type", 11),
        ("s.f = || 1; s", "wrong_type", 11),
        ("s.all = 0..1000000000; s", "limit", 11),
        ("for i in 0..40 { s.last = [s.last]; } s", "limit", 11),
        (r#"s.next = "nobody"; s"#, "script_failed", 6),
        ("s.next = []; s", "wrong_type", 6),
    ] {
        let (_scratch, mut console) = loaded(&NIM.replace(next, broken));
        console.run("nim start");
        let (before, error) = (console.state("nim"), last(&mut console, "take 1")["error"].clone());
        assert_eq!(
            (&error["code"], &error["line"]),
            (&json!(code), &json!(line)),
            "{broken}: {error}"
        );
        assert_eq!(console.state("nim"), before);
    }
}

#[test]
fn a_declaration_that_makes_no_sense_is_refused_at_load() {
    for (from, to, code) in [
        ("\"nim\"", "\"chess\"", "name_taken"),
        ("\"nim\"", "\"print\"", "name_taken"),
        ("\"nim\"", "\"two words\"", "invalid_name"),
        ("take: #", "undo: #", "name_taken"),
        ("to_move", "to_mvoe", "unknown_field"),
        ("|s, player, n|", "|s, player, n, m|", "wrong_type"),
        ("\"right\"", "\"LEFT\"", "bad_names"),
    ] {
        let scratch = Scratch::new().file("g.rhai", NIM.replace(from, to));
        assert_eq!(
            scratch.run(&["--json", "-c", "load g.rhai"]).json()[0]["error"]["code"],
            code,
            "{to}"
        );
    }
}

#[test]
fn check_plays_a_game_to_find_its_faults() {
    let code = |script: &str| {
        let report =
            Scratch::new().file("g.rhai", script).run(&["check", "--json", "g.rhai"]).json();
        report[0]["errors"][0]["code"].clone()
    };
    assert_eq!([code(NIM), code(CARDS)], [Json::Null, Json::Null]);
    assert_eq!(
        code(&NIM.replace("[`Sticks", "[if s.sticks == 2 { 1 / 0 }, `Sticks")),
        "script_failed"
    );
    assert_eq!(code(&NIM.replace("s.sticks <= 0", "false")), "no_action");
    assert_eq!(code(&NIM.replace("s.sticks - n", "s.sticks")), "limit");
}

#[test]
fn check_doubts_an_unknown_field_endless_draws_and_a_sees_that_hides_nothing() {
    let doubts = |script: &str| {
        let run = Scratch::new().file("g.rhai", script).run(&["check", "--json", "g.rhai"]);
        let warnings = run.json()[0]["warnings"].as_array().cloned().unwrap();
        warnings.iter().map(|it| it["message"].as_str().unwrap()).collect::<Vec<_>>().join("; ")
    };
    assert_eq!(doubts(NIM), "");
    let misspelt = NIM.replace("[`Sticks", "[s.stick, `Sticks");
    assert_eq!(doubts(&misspelt), "the state has no `stick`");
    assert_eq!(doubts(CARDS), "in 200 games of random play, every payoff was 0");
    let blind = CARDS.replace("sees:", "view: |s| [s.held], sees:");
    assert!(doubts(&blind).contains("what `sees` returns has no `held`"));
    let open =
        CARDS.replace("#{ mine: if player != () { s.held[player] } }", "{ s.me = player; s }");
    assert!(doubts(&open).ends_with("in random play, `sees` showed everyone the whole state"));
}

#[test]
fn a_secret_shows_in_no_reply_to_anyone_else() {
    let (_scratch, mut console) = loaded(CARDS);
    let own = last(&mut console, "cards start; as a show");
    let card = own["state"]["cards"]["mine"].as_str().unwrap();
    assert_eq!(
        own["state"]["cards"]["actions"],
        json!(["cards pass", format!("cards play {card}")])
    );
    for command in ["as b show", "print cards", "as b play x", "as a pass", "as b play x"] {
        let reply = last(&mut console, command);
        assert!(command.starts_with("as a") || !reply.to_string().contains(card), "{reply}");
    }
    let right = last(&mut console, &format!("as b pass; as b {card}"));
    assert_eq!(right["error"]["code"], last(&mut console, "as b jack0")["error"]["code"]);
    assert_eq!(last(&mut console, "undo")["error"]["code"], "cannot_undo");
}

#[test]
fn the_computer_plays_the_same_whatever_is_hidden_from_it() {
    let dice = include_str!("../../scripts/games/dice.rhai");
    let reply = |hand: &str| {
        let rigged = dice.replace(
            "deal(options.players, counts, 0)",
            &format!("let s = deal(options.players, [3, 3], 0); s.hands[0] = {hand}; s"),
        );
        assert_ne!(rigged, dice);
        let (_scratch, mut console) = loaded(&rigged);
        last(&mut console, "dice start --vs 4; bid 3 6")["events"][3].clone()
    };
    let against_a_bluff = reply("[1, 2, 3]");
    assert_eq!(against_a_bluff["type"], "said");
    assert_eq!(against_a_bluff, reply("[6, 6, 6]"));
}

#[test]
fn a_save_outlives_its_file_and_plays_on_the_same() {
    let (scratch, mut console) = loaded(NIM);
    let file = scratch.path("s.yaml").display().to_string();
    console.run(&format!(
        "dice start --vs 1 --players A,B,C; nim start --vs 2; take 1; save '{file}'"
    ));
    std::fs::remove_file(scratch.path("g.rhai")).unwrap();
    let mut restored = Console::new(9);
    assert!(restored.run(&format!("restore '{file}'"))[0].is_ok());
    for command in ["take 2", "undo", "undo", "dice bid 1 1", "dice show", "print dice"] {
        let reply = last(&mut console, command);
        assert_eq!((&reply["ok"], &reply), (&json!(true), &last(&mut restored, command)));
    }
}

#[test]
fn reload_keeps_the_game_in_play_unless_it_no_longer_fits() {
    let (scratch, mut console) = loaded(NIM);
    console.run("nim take 3");
    scratch.write("g.rhai", NIM.replace("min(3,", "min(5,"));
    assert_eq!(last(&mut console, "reload; take 5; print nim.sticks")["value"], 5);
    scratch.write("g.rhai", NIM.replace("${s.sticks}`]", "${s.stick.len()}`]"));
    assert_eq!(last(&mut console, "reload")["error"]["line"], 18);
    assert_eq!(console.state("nim").unwrap()["sticks"], 5);
    scratch.write("g.rhai", NIM.replace("next", "mover"));
    assert!(console.run("reload")[0].warnings()[0].to_string().contains("has ended"));
    assert_eq!(console.state("nim").unwrap()["status"], "idle");
}

#[test]
fn a_users_own_name_outranks_a_shipped_game() {
    let (_scratch, mut console) = loaded(&NIM.replace("\"nim\"", "\"connect4\""));
    assert_eq!(last(&mut console, "connect4 take 1; print connect4.sticks")["value"], 12);
    assert_eq!(
        last(&mut console, "let dice = 3; def tictactoe { print dice }; tictactoe")["value"],
        3
    );
    let spell = "arena start; arena craft dice self heal:amount=1; dice; print arena.turn";
    assert_eq!(last(&mut console, spell)["value"], 2);
}

#[test]
fn the_strongest_level_escapes_the_classic_traps_of_tictactoe() {
    for (marks, safe) in [("1", "5"), ("5", "1 3 7 9"), ("1; mark 9", "2 4 6 8")] {
        let reply = last(&mut Console::new(3), &format!("tictactoe start --vs 8; mark {marks}"));
        let action = reply["events"][1]["action"].as_str().unwrap();
        assert!(safe.contains(&action["mark ".len()..]), "{marks}: {action}");
    }
}

#[test]
fn simulate_counts_the_winners_that_the_screen_names() {
    let payoffs = "let p = #{}; p[s.last] = 1; p[s.next] = -1; p";
    for (paid, verdict, wins, draws) in [
        ("#{ left: 3, right: 7 }", "right wins!", [0, 5], 0),
        ("#{ left: 2, right: 2 }", "left and right win!", [5, 5], 0),
        ("#{ right: -1 }", "left wins!", [5, 0], 0),
        ("#{ left: -1, right: -2 }", "The game is lost.", [0, 0], 5),
        ("#{}", "It is a draw.", [0, 0], 5),
    ] {
        let (_scratch, mut console) = loaded(&NIM.replace(payoffs, paid));
        let end = last(&mut console, "nim start --sticks 1; take 1");
        assert!(end["text"].as_str().unwrap().contains(verdict), "{end}");
        let odds = last(&mut console, "nim simulate --runs 5")["value"].take();
        assert_eq!(odds["wins"], json!({ "left": wins[0], "right": wins[1] }), "{paid}");
        assert_eq!(odds["draws"], draws, "{paid}");
    }
}

#[test]
fn restore_says_so_if_it_brings_back_other_rules_than_those_loaded() {
    let scratch = Scratch::new().file("g.rhai", NIM);
    scratch.prints("load g.rhai; nim start; save s.yaml");
    let says_so = || {
        let replies = scratch.run(&["--json", "-c", "load g.rhai; restore s.yaml"]).json();
        replies[1]["text"].as_str().unwrap().contains("reload")
    };
    assert!(!says_so());
    scratch.write("g.rhai", format!("{NIM}\n// Changed."));
    assert!(says_so());
}
