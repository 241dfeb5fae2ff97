//! The opponent, through the library and the binary.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Stdio};

use serde_json::Value as Json;

use crate::support::Scratch;

const GAME: &str = "chess start --vs 2; chess e4; chess go --depth 2; chess go --depth 2";

fn moves(seed: u64, commands: &str) -> Json {
    let run = Scratch::new().run(&["--json", "--seed", &seed.to_string(), "-c", commands]);
    assert_eq!(run.status, 0, "{}", run.stdout);
    run.json().pop().unwrap()["state"]["chess"]["moves"].take()
}

#[test]
fn a_seed_repeats_the_game_and_other_seeds_vary_it() {
    let game = moves(1, GAME);
    assert_eq!(game.as_array().unwrap().len(), 6);
    assert_eq!(moves(1, GAME), game);
    assert!((2..6).any(|seed| moves(seed, GAME) != game));
}

#[test]
fn advice_and_saving_do_not_change_later_play() {
    let asides = "; chess hint --nodes 3000; chess analyse --depth 4; save it; restore it;";
    assert_eq!(moves(1, &GAME.replace(';', asides)), moves(1, GAME));
}

/// `parlor uci`, with its input held open.
struct Engine {
    child: Child,
    output: Lines<BufReader<ChildStdout>>,
}

impl Engine {
    fn start() -> Self {
        let mut command = Scratch::new().command();
        command.current_dir(".").arg("uci").stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        Self { output: BufReader::new(child.stdout.take().unwrap()).lines(), child }
    }

    /// The next line that is not `info`.
    fn ask(&mut self, request: &str) -> String {
        writeln!(self.child.stdin.as_ref().unwrap(), "{request}").unwrap();
        self.output.by_ref().map(Result::unwrap).find(|line| !line.starts_with("info")).unwrap()
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        self.child.wait().unwrap();
    }
}

const BACK_RANK: &str = "position fen 6k1/5ppp/8/8/8/8/8/R3K3 w Q -";

#[test]
fn uci_holds_its_move_until_it_is_due_and_stays_ready_meanwhile() {
    let mut engine = Engine::start();
    for (go, release) in [("infinite", "stop"), ("ponder movetime 1", "ponderhit")] {
        assert_eq!(engine.ask(&format!("{BACK_RANK}\ngo {go}\nisready")), "readyok");
        assert_eq!(engine.ask("isready"), "readyok");
        assert_eq!(engine.ask(release), "bestmove a1a8");
    }
}

#[test]
fn uci_answers_under_every_kind_of_limit() {
    let mut engine = Engine::start();
    for limit in
        ["depth 0", "nodes 1", "movetime 5", "wtime -3 btime 9", "wtime 99 winc 5 movestogo 1"]
    {
        assert!(engine.ask(&format!("go {limit}")).starts_with("bestmove "), "{limit}");
    }
    assert_eq!(engine.ask(&format!("{BACK_RANK}\ngo mate 1")), "bestmove a1a8");
}

#[test]
fn uci_ends_a_search_for_a_mate_whether_or_not_there_is_one() {
    let mut engine = Engine::start();
    assert!(engine.ask("go mate 1").starts_with("bestmove "));
    assert!(
        engine
            .ask("position fen 8/7k/R7/8/8/8/8/1R2K3 w - -\ngo mate 2")
            .starts_with("bestmove b1b7")
    );
}

#[test]
fn uci_stops_one_search_to_begin_another() {
    let said = Scratch::new().feed(&["uci"], "go depth 60\ngo depth 1\n").stdout;
    assert_eq!(said.matches("bestmove ").count(), 2);
}

#[test]
fn uci_writes_castling_as_the_variant_asks() {
    let mut engine = Engine::start();
    let castle = format!("{BACK_RANK}\ngo depth 1 searchmoves e1a1");
    assert!(engine.ask(&castle).starts_with("bestmove e1c1"));
    let chess960 = format!("setoption name UCI_Chess960 value true\n{castle}");
    assert!(engine.ask(&chess960).starts_with("bestmove e1a1"));
}

#[test]
fn uci_ignores_junk_and_never_moves_in_a_position_that_it_refused() {
    let junk = b"\xff\0\nsetoption name Hash value -1\nposition startpos moves e2e5\ngo depth 1\nso isready\n";
    let said = Scratch::new().feed(&["uci"], junk).stdout;
    assert_eq!(
        said,
        "info string bad position: move 1 of the list is not legal\nbestmove 0000\nreadyok\n"
    );
}

#[test]
fn uci_offers_no_range_of_threads_and_says_that_it_has_one() {
    let said = |request| Scratch::new().feed(&["uci"], request).stdout;
    assert!(said("uci\n").contains("option name Threads type string default 1\n"));
    assert_eq!(said("setoption name Threads value 1\n"), "");
    assert_eq!(
        said("setoption name Threads value 4\n"),
        "info string Parlor searches on one thread\n"
    );
}

#[test]
fn uci_finishes_a_limited_search_when_its_input_ends() {
    let said = Scratch::new().feed(&["uci"], "go depth 4\n").stdout;
    assert!(said.contains("info depth 4 score cp ") && said.contains("\nbestmove "), "{said}");
}

#[cfg(unix)]
mod outside {
    use std::os::unix::fs::PermissionsExt;

    use serde_json::json;

    use super::{Json, Scratch};

    /// A folder with an engine that logs what it hears, and runs `on_go` when asked to think.
    fn engine(on_go: &str) -> Scratch {
        let script = format!(
            "#!/bin/sh\nwhile read -r line; do\n echo \"$line\" >> heard\n case $line in\n\
             uci) echo 'option name UCI_Elo type spin default 1000 min 1000 max 2400'; echo uciok;;\n\
             isready) echo readyok;;\n go*) {on_go};;\n quit) exit;;\n esac\ndone\n"
        );
        let scratch = Scratch::new().file("engine", script);
        std::fs::set_permissions(scratch.path("engine"), PermissionsExt::from_mode(0o755)).unwrap();
        scratch
    }

    /// The reply to each line.
    fn play(scratch: &Scratch, lines: &str) -> Vec<Json> {
        let answers = scratch.feed(&["pipe", "--engine", "./engine"], lines).json();
        answers.into_iter().map(|mut answer| answer["replies"][0].take()).collect()
    }

    #[test]
    fn it_starts_when_needed_outlives_a_restore_and_is_told_to_quit() {
        let scratch = engine("echo bestmove h7h5");
        play(&scratch, "chess start --vs 3\n");
        assert!(!scratch.path("heard").exists());
        let replies =
            play(&scratch, "chess start --vs 3\nsave it\nchess e4\nrestore it\nchess d4\n");
        assert_eq!(replies[4]["state"]["chess"]["moves"], json!(["d4", "h5"]));
        let heard = scratch.read("heard");
        assert_eq!(heard.lines().filter(|&line| line == "uci").count(), 1);
        assert!(heard.contains("UCI_Elo value 1400\n") && heard.ends_with("quit\n"), "{heard}");
    }

    #[test]
    fn its_analysis_is_given_for_white_and_as_far_as_it_is_legal() {
        let scratch = engine("echo info depth 9 score cp 25 pv e7e5 g1f3 a1a8; echo bestmove e7e5");
        let found = &play(&scratch, "chess e4\nchess analyse\n")[1]["events"][0];
        assert_eq!((&found["centipawns"], &found["line"]), (&json!(-25), &json!(["e5", "Nf3"])));
    }

    #[test]
    fn a_failure_is_named_and_takes_back_the_move_that_led_to_it() {
        for (scratch, code) in [
            (Scratch::new(), "engine_missing"),
            (engine("exit 1"), "engine_died"),
            (engine("echo bestmove e7e4"), "engine_illegal_move"),
            (engine("sleep 60"), "engine_stalled"),
        ] {
            let replies = play(&scratch, "chess start --vs 1\nchess e4\nchess show\n");
            assert_eq!(replies[1]["error"]["code"], code);
            assert_eq!(replies[2]["state"], replies[0]["state"]);
        }
    }

    #[test]
    fn one_that_died_is_started_afresh() {
        let scratch = engine("mkdir died && exit; echo bestmove g1f3");
        let replies = play(&scratch, "chess hint\nchess hint\n");
        assert_eq!(
            (&replies[0]["ok"], &replies[1]["events"][1]["san"]),
            (&json!(false), &json!("Nf3"))
        );
    }

    #[test]
    fn chess960_is_refused_for_one_that_does_not_offer_it() {
        let replies =
            play(&engine("echo bestmove a2a3"), "chess start --960 7 --vs 1 --as black\n");
        assert_eq!(replies[0]["error"]["code"], "engine_unsupported");
    }
}
