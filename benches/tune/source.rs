//! Writes weights as the Rust source that the engine is built with.

use std::fmt::Write as _;

use cozy_chess::Piece;

use crate::fit::Weights;
use parlor::internals::engine::terms::{ALL, PLACEMENT};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/games/chess/engine/weights.rs");

const HEAD: &str = "\
//! The weight of each term in the opening and in the ending, in centipawns.
//! `cargo bench --bench tune` writes this file from the engine's own games.

#[rustfmt::skip]
pub(super) static WEIGHTS: [(i16, i16); super::terms::COUNT] = [
";

pub fn write(weights: &Weights) -> std::io::Result<()> {
    let mut text = String::from(HEAD);
    for term in ALL {
        let _ = writeln!(text, "    // {}", term.name);
        let columns = if term.len.is_multiple_of(4) { 4 } else { 5 };
        for (row, pairs) in weights[term.start..][..term.len].chunks(columns).enumerate() {
            if *term == PLACEMENT && row % 8 == 0 {
                let _ = writeln!(text, "    // {:?}", Piece::index(row / 8));
            }
            let cell = |pair: &[f32; 2]| {
                let [opening, ending] = pair.map(|weight| weight.round() as i16);
                format!("({opening:4}, {ending:4}),")
            };
            let _ = writeln!(text, "    {}", pairs.iter().map(cell).collect::<Vec<_>>().join(" "));
        }
    }
    std::fs::write(PATH, text + "];\n")
}
