//! Mines puzzles from the engine's own games, and prints those that Stockfish confirms as lichess's CSV.
//!
//! ```text
//! cargo bench --bench puzzles -- --games 0..1140 > scripts/puzzles/parlor.csv
//! ```
//!
//! Each game depends on its number alone, and every search is counted in nodes, so one version of the
//! engine always mines the same puzzles.

mod describe;
mod line;
#[path = "../matches/peer.rs"]
mod peer;

use std::io;
use std::ops::Range;

use clap::Parser;
use cozy_chess::{Board, Move, Piece};

use crate::line::{Judge, LEVEL, WINNING, centipawns, search};
use crate::peer::Peer;
use parlor::internals::Random;
use parlor::internals::engine::{Engine, Limits, Position, Score, after, legal_moves};

/// The nodes with which every position of a game is looked over.
const GLANCE: u64 = 500;
/// The nodes with which the checks alone are looked over.
const PEEK: u64 = 60;

#[derive(Parser)]
#[command(about = "Mines chess puzzles from the engine's own games")]
struct Options {
    /// The numbers of the games to play, such as 0..500
    #[arg(long, value_parser = range)]
    games: Option<Range<u64>>,
    /// Stockfish's nodes for each move of a solution
    #[arg(long, default_value_t = 40_000)]
    nodes: u64,
    /// Cargo passes this to every benchmark.
    #[arg(long, hide = true)]
    bench: bool,
}

fn range(text: &str) -> Result<Range<u64>, &'static str> {
    let ends = text.split_once("..").and_then(|(from, to)| from.parse().ok().zip(to.parse().ok()));
    ends.map(|(from, to)| from..to).ok_or("write two numbers, as in 0..500")
}

fn main() -> io::Result<()> {
    let options = Options::parse();
    let Some(games) = options.games else {
        println!("puzzles: no games; see `cargo bench --bench puzzles -- --help`");
        return Ok(());
    };
    let mut stockfish = Judge::Stockfish(Peer::start("stockfish")?, options.nodes);
    println!("PuzzleId,FEN,Moves,Rating,Themes");
    for number in games {
        mine(number, &mut stockfish)?;
    }
    Ok(())
}

/// Plays one game. At each turn it tries the other moves too, and prints any that loses to a trick.
fn mine(game: u64, stockfish: &mut Judge) -> io::Result<()> {
    let mut random = Random::new(game);
    let (mut position, mut engine) = (Position::new(Board::default()), Engine::new(1));
    let mut parlor = Judge::Parlor(Engine::new(1));
    // A trick often stays on the board for some moves, so each is judged once in a game.
    let (mut judged, mut resting_until) = (Vec::new(), 12);
    for ply in 1..140 {
        let before = position.board().clone();
        let Some(found) = search(&mut engine, &position, &Limits::nodes(GLANCE)) else { break };
        let lead = centipawns(found.score);
        if position.is_drawn() || lead.abs() > 4 * WINNING {
            break;
        }
        let mut moves = legal_moves(&before);
        random.shuffle(&mut moves);
        position.play(if ply <= 3 { moves[0] } else { found.best });
        if ply < resting_until || lead < -LEVEL / 2 {
            continue;
        }
        for (index, &mistake) in moves.iter().enumerate() {
            let board = after(&before, mistake);
            // Most tricks start with a check, and those are far cheaper to look for.
            let trick = trick(&mut engine, &board, index > 0);
            let Some(trick) = trick.filter(|mv| !judged.contains(mv)) else { continue };
            judged.push(trick);
            // Our own engine is the cheaper judge, so it goes first.
            if parlor.solution(&board)?.is_some()
                && let Some(solution) = stockfish.solution(&board)?
            {
                println!("g{game}p{ply},{}", describe::row(&before, mistake, &solution));
                resting_until = ply + 12;
                break;
            }
        }
    }
    Ok(())
}

/// A move that seems to win, by more than taking something that was left to be taken.
fn trick(engine: &mut Engine, board: &Board, must_check: bool) -> Option<Move> {
    let position = Position::new(board.clone());
    let checks = |&mv: &Move| !after(board, mv).checkers().is_empty();
    let among: Vec<Move> =
        legal_moves(board).into_iter().filter(|mv| !must_check || checks(mv)).collect();
    among.first()?;
    let limits = Limits { among, ..Limits::nodes(if must_check { PEEK } else { GLANCE }) };
    let found = search(engine, &position, &limits).filter(|it| centipawns(it.score) >= WINNING)?;
    let takes_piece = board.piece_on(found.best.to).is_some_and(|piece| piece != Piece::Pawn);
    (!takes_piece || matches!(found.score, Score::Mate(_))).then_some(found.best)
}
