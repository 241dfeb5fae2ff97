//! Gives a puzzle its themes, by lichess's names, and a guess at its rating.

use cozy_chess::util::display_uci_move;
use cozy_chess::{BitBoard, Board, GameStatus, Move, Piece};

use crate::line::search;
use parlor::internals::engine::{Engine, Limits, Position, after};

/// The fields after the id: `FEN,Moves,Rating,Themes`.
pub fn row(before: &Board, mistake: Move, solution: &[Move]) -> String {
    let (mut boards, mut names) = (vec![before.clone()], Vec::new());
    for (index, &mv) in [mistake].iter().chain(solution).enumerate() {
        names.push(display_uci_move(&boards[index], mv).to_string());
        boards.push(after(&boards[index], mv));
    }
    let themes = themes(&boards[1..], solution);
    let rating = rating(&boards[1], solution, &themes);
    format!("{before},{},{rating},{}", names.join(" "), themes.join(" "))
}

/// `boards` has the position before each move of the solution, and the one after the last.
fn themes(boards: &[Board], solution: &[Move]) -> Vec<&'static str> {
    let (start, end, length) = (&boards[0], &boards[solution.len()], solution.len() / 2);
    let is_mate = end.status() == GameStatus::Won;
    let pieces = (start.occupied() - start.pieces(Piece::Pawn)).len();
    let solver = start.side_to_move();
    let balance =
        |board: &Board| worth(board, board.colors(solver)) - worth(board, board.colors(!solver));
    let (first, next) = (solution[0], &boards[1]);
    let is_check = !next.checkers().is_empty();
    // The piece that moved first goes on to take another piece, after giving check.
    let is_fork = !is_mate
        && next.checkers().has(first.to)
        && solution.get(2).is_some_and(|mv| mv.from == first.to && boards[2].occupied().has(mv.to));
    let phase = match (pieces, start.fullmove_number()) {
        (..=8, _) => "endgame",
        (_, ..=10) => "opening",
        _ => "middlegame",
    };
    let themes = [
        (phase, true),
        (["oneMove", "short", "long", "veryLong"][length.min(3)], true),
        (if is_mate { "mate" } else { "advantage" }, true),
        (["mateIn1", "mateIn2", "mateIn3", "mateIn4", "mateIn5"][length.min(4)], is_mate),
        ("fork", is_fork),
        ("discoveredAttack", is_check && !next.checkers().has(first.to)),
        ("sacrifice", boards.iter().step_by(2).any(|board| balance(board) <= balance(start) - 2)),
        ("quietMove", !is_check && start.checkers().is_empty() && !start.occupied().has(first.to)),
        ("promotion", solution.iter().step_by(2).any(|mv| mv.promotion.is_some())),
    ];
    themes.into_iter().filter_map(|(theme, holds)| holds.then_some(theme)).collect()
}

fn worth(board: &Board, men: BitBoard) -> i32 {
    let values = Piece::ALL.into_iter().zip([1, 3, 3, 5, 9, 0]);
    values.map(|(piece, value)| (board.pieces(piece) & men).len() as i32 * value).sum()
}

/// No person has been rated on these. Longer, quieter and costlier solutions, and those that the
/// engine is slow to find, count as harder.
fn rating(start: &Board, solution: &[Move], themes: &[&str]) -> usize {
    let position = Position::new(start.clone());
    let misses = [1, 100, 400, 1_600].into_iter().filter(|&nodes| {
        let found = search(&mut Engine::new(1), &position, &Limits::nodes(nodes));
        found.is_none_or(|found| found.best != solution[0])
    });
    let has = |theme| usize::from(themes.contains(&theme));
    700 + 300 * (solution.len() / 2)
        + 100 * misses.count()
        + 250 * (has("sacrifice") + has("quietMove"))
}
