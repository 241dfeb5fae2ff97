//! The races against peers, each with its target.

use std::fs;

use crate::measure::{Job, in_turn};
use crate::table::{self, Peer, Target};
use crate::{Result, inputs, yaml_alone};

const DUELS: usize = 20_000;

/// Replays a script of `chess start` and `chess MOVE` lines with python-chess.
const PYTHON_CHESS: &str = "import sys, chess
for line in sys.stdin:
    word = line.split()[1]
    if word == 'start': board = chess.Board()
    else: board.push_san(word)";

struct Race {
    name: &'static str,
    peer: Peer,
    /// The most that Parlor's CPU time may be, as a share of the peer's.
    target: f64,
    runs: usize,
    /// Writes the input, and gives Parlor's job and the peer's.
    prepare: fn() -> Result<[Job; 2]>,
}

const RACES: &[Race] = &[
    Race {
        name: "start-up, `chess e4`",
        peer: Peer { name: "sqlite3", install: "apt-get install sqlite3" },
        target: 1.0,
        runs: 501,
        prepare: || Ok(start_up("chess e4")),
    },
    Race {
        name: "start-up, `cast fireball`",
        peer: Peer { name: "sqlite3", install: "apt-get install sqlite3" },
        target: 1.5,
        runs: 501,
        prepare: || Ok(start_up("cast fireball")),
    },
    Race {
        name: "1,000,000 prints",
        peer: Peer { name: "dash", install: "apt-get install dash" },
        target: 0.25,
        runs: 5,
        prepare: prints,
    },
    Race {
        name: "200 transcripts of 20 commands",
        peer: Peer { name: "cram", install: "pip install cram" },
        target: 0.02,
        runs: 5,
        prepare: transcripts,
    },
    Race {
        name: "20,000 games of PGN",
        peer: Peer { name: "pgn-extract", install: "apt-get install pgn-extract" },
        target: 0.16,
        runs: 5,
        prepare: pgn,
    },
    Race {
        name: "perft 6",
        peer: Peer { name: "Stockfish", install: "apt-get install stockfish" },
        target: 0.8,
        runs: 5,
        prepare: perft,
    },
    Race {
        name: "a quiet script of 2,000 games' moves",
        peer: Peer { name: "python-chess", install: "pip install chess" },
        target: 0.05,
        runs: 3,
        prepare: moves,
    },
    Race {
        name: "100,000 YAML questions",
        peer: Peer { name: "serde_yaml", install: "cargo build" },
        target: 1.3,
        runs: 5,
        prepare: questions,
    },
];

pub fn run(is_wanted: impl Fn(&str) -> bool) -> Result<()> {
    for race in RACES.iter().filter(|race| is_wanted(race.name)) {
        let jobs = (race.prepare)()?;
        table::race(race.name, jobs.each_ref(), race.peer, race.runs, Target::AtMost(race.target))?;
    }
    if is_wanted("simulated duels") {
        let job =
            Job::parlor(&["--seed", "1", "-c", &format!("arena simulate duel --runs {DUELS}")]);
        let cost = in_turn(&[&job], 3)?[0];
        let rate = DUELS as f64 / cost.seconds;
        table::row("simulated duels a CPU second", cost, "", rate, Target::AtLeast(10_000.0));
    }
    Ok(())
}

fn start_up(command: &str) -> [Job; 2] {
    [Job::parlor(&["-c", command]), Job::new("sqlite3", &[":memory:", "select 1"])]
}

fn prints() -> Result<[Job; 2]> {
    inputs::prints("prints.parlor", 1_000_000)?;
    inputs::records("prints.sh", "", 1_000_000, |n| format!("echo $(({n} + 1))\n"))?;
    Ok([Job::parlor(&["run", "prints.parlor"]), Job::new("dash", &["prints.sh"])])
}

fn transcripts() -> Result<[Job; 2]> {
    fs::create_dir_all("suite")?;
    for file in 0..200 {
        inputs::records(&format!("suite/{file}.transcript"), "", 20, |n| {
            format!("> print {n} + {file}\n{}\n", n + file)
        })?;
        inputs::records(&format!("suite/{file}.t"), "", 20, |n| {
            format!("  $ echo $(({n} + {file}))\n  {}\n", n + file)
        })?;
    }
    Ok([Job::parlor(&["test", "suite"]), Job::new("cram", &["suite"])])
}

fn pgn() -> Result<[Job; 2]> {
    inputs::pgn("games.pgn", 20_000)?;
    Ok([Job::parlor(&["check", "games.pgn"]), Job::new("pgn-extract", &["-s", "-r", "games.pgn"])])
}

fn perft() -> Result<[Job; 2]> {
    Ok([Job::parlor(&["-c", "chess perft 6"]), Job::new("stockfish", &["go", "perft", "6"])])
}

fn moves() -> Result<[Job; 2]> {
    inputs::chess_script("moves.parlor", 2000)?;
    Ok([
        Job::parlor(&["--quiet", "run", "moves.parlor"]),
        Job::new("python3", &["-c", PYTHON_CHESS]).reading("moves.parlor"),
    ])
}

fn questions() -> Result<[Job; 2]> {
    inputs::records("pack.yaml", "questions:\n", 100_000, inputs::yaml_question)?;
    let this_program = std::env::current_exe()?;
    Ok([
        Job::parlor(&["-c", "load pack.yaml"]),
        Job::new(&this_program.to_string_lossy(), &[yaml_alone::MODE, "pack.yaml"]),
    ])
}
