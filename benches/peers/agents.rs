//! What a step costs an agent, beside OpenSpiel. The peer's time leaves out its start, and Parlor's does not.

use std::fmt::Write;
use std::fs;

use parlor::internals::Random;

use crate::Result;
use crate::measure::{Job, in_turn, median};
use crate::table::{self, Peer, Target};

const STEPS: usize = 100_000;
const GAMES: &str = "20000";

/// Plays a game at random from Python, and prints the CPU seconds of one step.
const OPEN_SPIEL: &str = "import random, sys, time, pyspiel, open_spiel.python.games.tic_tac_toe
game, steps, start = pyspiel.load_game(sys.argv[1]), 0, time.process_time()
while steps < int(sys.argv[2]):
    state = game.new_initial_state()
    while not state.is_terminal():
        state.apply_action(random.choice(state.legal_actions()))
        steps += 1
print((time.process_time() - start) / steps)";

pub fn run(is_wanted: impl Fn(&str) -> bool) -> Result<()> {
    if is_wanted("agents: tic-tac-toe in Rhai") {
        let commands = format!("tictactoe simulate --runs {GAMES}");
        let job = Job::parlor(&["--seed", "1", "--json", "-c", &commands]);
        let seconds = in_turn(&[&job], 3)?[0].seconds;
        let reply: serde_json::Value = serde_json::from_str(&fs::read_to_string("stdout")?)?;
        let steps = reply["value"]["steps"].as_f64().ok_or("`simulate` counted no steps")?;
        let peer = ("OpenSpiel in Python", open_spiel("python_tic_tac_toe", STEPS / 4));
        row("a step of tic-tac-toe in Rhai", seconds / steps, peer, 0.5);
    }
    if is_wanted("agents: chess and snapshots in `parlor env`") {
        let step = env(&random_chess())? / STEPS as f64;
        row(
            "a step of chess in `parlor env`",
            step,
            ("OpenSpiel's C++", open_spiel("chess", STEPS)),
            1.0,
        );
        let mut requests = reset("chess e4 e5 Nf3 Nc6 Bb5 a6");
        for id in 1..=STEPS {
            writeln!(requests, r#"{{"op":"snapshot"}}"#)?;
            writeln!(requests, r#"{{"op":"restore","id":{id}}}"#)?;
            writeln!(requests, r#"{{"op":"drop","id":{id}}}"#)?;
        }
        row(
            "a snapshot, restored and dropped",
            env(&requests)? / STEPS as f64,
            ("a step", Ok(step)),
            10.0,
        );
    }
    Ok(())
}

fn row(work: &str, ours: f64, (peer, theirs): (&str, Result<f64>), target: f64) {
    let shown = |seconds: f64| format!("{:.1} µs", seconds * 1e6);
    match theirs {
        Ok(theirs) => {
            let beside = format!("{peer}: {}", shown(theirs));
            table::row(work, shown(ours), beside, ours / theirs, Target::AtMost(target));
        }
        Err(error) => {
            Peer { name: "OpenSpiel", install: "pip install open_spiel" }.excuse(work, error)
        }
    }
}

fn open_spiel(game: &str, steps: usize) -> Result<f64> {
    let job = Job::new("python3", &["-c", OPEN_SPIEL, game, &steps.to_string()]);
    let mut times = Vec::new();
    for _ in 0..3 {
        job.seconds()?;
        times.push(fs::read_to_string("stdout")?.trim().parse::<f64>()?);
    }
    Ok(median(times))
}

/// The CPU seconds that these requests take. All of them must succeed.
fn env(requests: &str) -> Result<f64> {
    fs::write("requests", requests)?;
    let seconds = in_turn(&[&Job::parlor(&["env"]).reading("requests")], 5)?[0].seconds;
    if fs::read_to_string("stdout")?.contains(r#""ok":false"#) {
        Err("a request was refused".into())
    } else {
        Ok(seconds)
    }
}

fn reset(start: &str) -> String {
    format!("{}\n", serde_json::json!({ "op": "reset", "start": start, "observe": [] }))
}

/// Whole games of random moves, as the peer plays them.
fn random_chess() -> String {
    let (mut requests, mut random, mut console) =
        (String::new(), Random::new(1), parlor::Console::new(1));
    let mut actions = Vec::new();
    for _ in 0..STEPS {
        let mut open = |command: &str| {
            let replies = console.run(command);
            replies[0].json()["state"]["chess"]["actions"].as_array().cloned().unwrap_or_default()
        };
        if actions.is_empty() {
            requests += &reset("chess start");
            actions = open("chess start");
        }
        let action = actions.swap_remove(random.below(actions.len()));
        actions = open(action.as_str().unwrap_or_default());
        requests.extend([&serde_json::json!({ "op": "step", "action": action }).to_string(), "\n"]);
    }
    requests
}
