//! Tunes the chess evaluation from the engine's own games.
//!
//! ```text
//! cargo bench --bench tune -- reset                   # back to plain material values
//! cargo bench --bench tune -- play games.txt --games 2000 --nodes 3000 --seed 1
//! cargo bench --bench tune -- fit games.txt           # rewrites the engine's weights.rs
//! ```
//!
//! Each run is built with the weights that the last one wrote, so `play` and `fit` go in turns.

mod fit;
mod sample;
mod self_play;
mod source;

use std::path::PathBuf;

use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(about = "Tunes the chess evaluation from the engine's own games")]
struct Options {
    #[command(subcommand)]
    task: Option<Task>,
    /// Cargo passes this to every benchmark.
    #[arg(long, global = true, hide = true)]
    bench: bool,
}

#[derive(Subcommand)]
enum Task {
    /// Write plain material values as the weights
    Reset,
    /// Play games, and append their calm positions to a file
    Play {
        file: PathBuf,
        #[arg(long, default_value_t = 1000)]
        games: u32,
        /// Nodes for each move
        #[arg(long, default_value_t = 3000)]
        nodes: u64,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Write the weights that best predict those games
    Fit {
        #[arg(required = true)]
        files: Vec<PathBuf>,
        #[arg(long, default_value_t = 20)]
        epochs: u32,
        /// How much of the target is the game's result; the rest is the search's score
        #[arg(long, default_value_t = 0.5)]
        result_share: f32,
    },
}

fn main() -> std::io::Result<()> {
    match Options::parse().task {
        None => println!("tune: nothing to do; see `cargo bench --bench tune -- --help`"),
        Some(Task::Reset) => source::write(&fit::material())?,
        Some(Task::Play { file, games, nodes, seed }) => self_play::run(&file, games, nodes, seed)?,
        Some(Task::Fit { files, epochs, result_share }) => {
            source::write(&fit::run(sample::read(&files, result_share)?, epochs))?;
        }
    }
    Ok(())
}
