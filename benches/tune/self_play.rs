//! Plays the engine against itself, and writes a line for each calm position: `FEN;score;result`.

use std::fmt::Write as _;
use std::fs::OpenOptions;
use std::io::{self, Write as _};
use std::path::Path;

use cozy_chess::{Board, Color};

use parlor::internals::Interrupt;
use parlor::internals::Random;
use parlor::internals::engine::{Engine, Limits, Position, Score, legal_moves};

/// A game is given up once one side has been this far ahead for a few moves.
const HOPELESS: i32 = 900;

pub fn run(path: &Path, games: u32, nodes: u64, seed: u64) -> io::Result<()> {
    let mut file = OpenOptions::new().create(true).append(true).open(path)?;
    let mut random = Random::new(seed);
    for _ in 0..games {
        let (calm, result) = play(&mut random, &Limits::nodes(nodes));
        let mut lines = String::new();
        for (board, score) in calm {
            let _ = writeln!(lines, "{board};{score};{result}");
        }
        file.write_all(lines.as_bytes())?;
    }
    Ok(())
}

/// The calm positions of one game with White's scores, and White's share of the point.
fn play(random: &mut Random, limits: &Limits) -> (Vec<(Board, i32)>, f32) {
    let mut position = Position::new(Board::default());
    for _ in 0..random.between(6, 9) {
        if let Some(&any) = random.pick(&legal_moves(position.board())) {
            position.play(any);
        }
    }
    let mut engine = Engine::new(1);
    let (mut calm, mut lopsided, mut level) = (Vec::new(), 0, 0);
    while !position.is_drawn() && level < 24 {
        let Some(found) = engine.search(&position, limits, &mut Interrupt::default()) else {
            break;
        };
        let board = position.board().clone();
        let score =
            match if board.side_to_move() == Color::White { found.score } else { -found.score } {
                Score::Mate(moves) => return (calm, f32::from(moves > 0)),
                Score::Centipawns(score) => score,
            };
        lopsided = if score.abs() >= HOPELESS { lopsided + 1 } else { 0 };
        level = if score.abs() <= 10 && board.fullmove_number() > 40 { level + 1 } else { 0 };
        if lopsided == 4 {
            return (calm, f32::from(score > 0));
        }
        position.play(found.best);
        let captures = position.board().occupied().len() < board.occupied().len();
        if board.checkers().is_empty() && !captures && found.best.promotion.is_none() {
            calm.push((board, score));
        }
    }
    (calm, 0.5)
}
