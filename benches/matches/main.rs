//! Plays chess matches, to measure the engine against other programs and the levels against each other.
//!
//! ```text
//! cargo bench --bench matches -- parlor glaurung --games 100 --millis 30
//! cargo bench --bench matches -- level-3 level-2 --games 100
//! cargo bench --bench matches -- level-5 stockfish@1900 --millis 20
//! cargo bench --bench matches -- parlor "./older-parlor uci" --nodes 5000
//! ```

mod peer;
mod player;
mod referee;
mod tally;

use std::io;
use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;

use crate::player::{Allowance, Player};
use crate::tally::Tally;
use parlor::internals::Random;

#[derive(Parser)]
#[command(about = "Plays a chess match from varied openings, each with both colours")]
struct Options {
    /// `parlor`, `level-1` to `level-8`, or the command that starts a UCI engine, with any `@ELO`
    #[arg(num_args = 2, value_name = "PLAYER")]
    players: Vec<String>,
    #[arg(long, default_value_t = 200)]
    games: u32,
    /// Time for each move. A level keeps to its own number of nodes
    #[arg(long, default_value_t = 30)]
    millis: u64,
    /// Nodes for each move, in place of time
    #[arg(long, conflicts_with = "millis")]
    nodes: Option<u64>,
    /// Chooses the openings
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Cargo passes this to every benchmark.
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> ExitCode {
    if let Err(error) = run(&Options::parse()) {
        eprintln!("error: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn run(options: &Options) -> io::Result<()> {
    let [first, second] = &options.players[..] else {
        println!("matches: no players; see `cargo bench --bench matches -- --help`");
        return Ok(());
    };
    let time = Allowance::Time(Duration::from_millis(options.millis));
    let allowance = options.nodes.map_or(time, Allowance::Nodes);
    let (mut one, mut other) = (Player::new(first, allowance)?, Player::new(second, allowance)?);
    let mut random = Random::new(options.seed);
    let mut tally = Tally::default();
    for _ in 0..options.games.div_ceil(2) {
        let opening = referee::opening(&mut random);
        let as_white = referee::play(&opening, [&mut one, &mut other], &mut random)?;
        let as_black = 2 - referee::play(&opening, [&mut other, &mut one], &mut random)?;
        tally.add([as_white, as_black]);
        eprint!("\r{tally}  ");
    }
    eprintln!();
    println!("{first} against {second}: {tally}");
    for (name, player) in [(first, one), (second, other)] {
        println!("  {name}: {}", player.spent);
    }
    Ok(())
}
