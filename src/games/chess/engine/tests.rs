//! What the engine must know about chess, whatever its weights are.

use cozy_chess::{Board, GameStatus, Move};

use super::eval::evaluate;
use super::{Analysis, Engine, Level, Limits, Position, Score, after, legal_moves};
use crate::base::interrupt::Interrupt;
use crate::base::random::Random;

fn position(fen: &str, moves: &str) -> Position {
    let mut position = Position::new(fen.parse().unwrap());
    moves.split_whitespace().for_each(|text| position.play(text.parse().unwrap()));
    position
}

fn search(position: &Position, nodes: u64) -> Analysis {
    Engine::new(1).search(position, &Limits::nodes(nodes), &mut Interrupt::default()).unwrap()
}

fn choose(level: u8, position: &Position, seed: u64) -> Move {
    Level::new(level).unwrap().choose(position, seed, &mut Interrupt::default()).unwrap()
}

/// Positions from random games of Chess960, none of them over.
fn random_positions(count: usize) -> impl Iterator<Item = Position> {
    let mut random = Random::new(8);
    let games = std::iter::repeat_with(move || {
        let mut position = Position::new(Board::chess960_startpos(random.below(960) as u32));
        for _ in 0..random.below(200) {
            position.play(*random.pick(&legal_moves(position.board()))?);
        }
        (position.board().status() == GameStatus::Ongoing).then_some(position)
    });
    games.flatten().take(count)
}

#[test]
fn a_position_is_worth_the_same_with_the_colours_swapped() {
    let swap_case = |letter: char| {
        if letter.is_ascii_alphabetic() { (letter as u8 ^ 32) as char } else { letter }
    };
    for position in random_positions(200) {
        let fen = format!("{:#}", position.board());
        let fields: Vec<&str> = fen.split(' ').collect();
        let men: String =
            fields[0].rsplit('/').collect::<Vec<_>>().join("/").chars().map(swap_case).collect();
        let rights: String = fields[2].chars().map(swap_case).collect();
        let turn = if fields[1] == "w" { "b" } else { "w" };
        let mirror = Board::from_fen(&format!("{men} {turn} {rights} - 0 1"), true).unwrap();
        assert_eq!(evaluate(&mirror), evaluate(position.board()), "{fen}");
    }
}

#[test]
fn a_search_repeats_itself_and_its_line_is_legal() {
    for position in random_positions(25) {
        let found = search(&position, 1500);
        assert_eq!(search(&position, 1500), found);
        let mut board = position.board().clone();
        assert!(found.line().all(|mv| board.try_play(mv).is_ok()), "{}", position.board());
    }
}

#[test]
fn mates_are_counted_in_moves_for_both_sides() {
    let ladder = "8/7k/R7/8/8/8/8/1R2K3 w - - 0 1";
    assert_eq!(search(&position(ladder, ""), 20_000).score, Score::Mate(2));
    assert_eq!(search(&position(ladder, "b1b7"), 20_000).score, Score::Mate(-1));
}

#[test]
fn a_given_depth_misses_no_mate_that_fits_in_it() {
    let mates_now = |board: &Board, mv| after(board, mv).status() == GameStatus::Won;
    let threatened = |position: &Position, mv| {
        let mut next = position.clone();
        next.play(mv);
        legal_moves(next.board()).into_iter().any(|reply| mates_now(next.board(), reply))
    };
    for position in random_positions(150).filter(|it| it.board().halfmove_clock() < 90) {
        let among: Vec<Move> = legal_moves(position.board())
            .into_iter()
            .filter(|&mv| threatened(&position, mv))
            .collect();
        if !among.is_empty() {
            let limits = Limits { depth: 2, among, ..Limits::NONE };
            let found = Engine::new(1).search(&position, &limits, &mut Interrupt::default());
            assert_eq!(found.unwrap().score, Score::Mate(-1), "{}", position.board());
        }
    }
}

#[test]
fn a_short_mate_is_found_with_no_search_at_all_even_by_a_quiet_move() {
    for (fen, moves) in [
        ("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1", 2),
        ("7k/8/5K2/8/8/8/8/6R1 w - - 0 1", 2),
        ("7k/8/8/5K2/8/8/8/6R1 w - - 0 1", 3),
    ] {
        let position = position(fen, "");
        let found =
            Engine::new(1).solve(&position, &Limits::nodes(1), &mut Interrupt::default()).unwrap();
        let mut board = position.board().clone();
        found.line().for_each(|mv| board.play(mv));
        assert_eq!((found.score, board.status()), (Score::Mate(moves), GameStatus::Won), "{fen}");
    }
}

#[test]
fn several_lines_start_with_different_moves_and_come_best_first() {
    for position in random_positions(10) {
        let limits = Limits { lines: 3, ..Limits::nodes(3000) };
        let found = Engine::new(1).solve(&position, &limits, &mut Interrupt::default()).unwrap();
        let firsts: std::collections::HashSet<Move> = found.ranking().map(|it| it.best).collect();
        assert_eq!(firsts.len(), legal_moves(position.board()).len().min(3));
        assert!(found.ranking().is_sorted_by(|a, b| a.score >= b.score), "{found:?}");
    }
}

#[test]
fn a_losing_side_repeats_a_position_for_the_third_time() {
    let shuffle = "g8f6 d1d2 f6g8 d2d1 g8f6 d1d2 f6g8 d2d1";
    let found = search(&position("6nk/6pp/8/8/8/8/5PPP/3Q2K1 b - - 0 1", shuffle), 3000);
    assert_eq!((found.best.to_string().as_str(), found.score), ("g8f6", Score::Centipawns(0)));
}

#[test]
fn the_fiftieth_move_draws_unless_it_mates_or_moves_a_pawn() {
    let best = |fen| {
        let found = search(&position(fen, ""), 3000);
        (found.best.from.to_string(), found.score)
    };
    assert_eq!(best("8/8/3k4/8/8/8/8/R3K3 w - - 99 80").1, Score::Centipawns(0));
    assert_eq!(best("4k3/8/4K3/8/8/8/8/R7 w - - 99 80").1, Score::Mate(1));
    assert_eq!(best("8/8/3k4/8/8/8/7P/R3K3 w - - 99 80").0, "h2");
}

#[test]
fn even_the_first_level_mates_with_a_queen_or_a_rook() {
    for fen in ["8/8/8/4k3/8/8/8/KQ6 w - - 0 1", "8/8/8/4k3/8/8/8/KR6 w - - 0 1"] {
        let mut position = position(fen, "");
        while position.board().status() == GameStatus::Ongoing {
            position.play(choose(1, &position, 0));
        }
        assert_eq!(position.board().status(), GameStatus::Won, "{fen}");
    }
}

#[test]
fn every_level_takes_a_mate_in_one() {
    let tempted = position("6k1/5ppp/8/q7/1P6/8/5PPP/4R1K1 w - - 0 1", "");
    for (level, seed) in (1..=8).flat_map(|level| (0..10).map(move |seed| (level, seed))) {
        assert_eq!(choose(level, &tempted, seed).to_string(), "e1e8");
    }
}

#[test]
fn the_first_level_takes_a_free_queen_but_may_overlook_a_threat() {
    let start = Board::default().to_string();
    let offered = position(&start, "e2e4 g8f6 d1h5");
    assert!((0..20).all(|seed| choose(1, &offered, seed).to_string() == "f6h5"));

    let threatened = position(&start, "e2e4 e7e5 f1c4 b8c6 d1h5");
    let is_mated = |level, seed| {
        let mut position = threatened.clone();
        position.play(choose(level, &threatened, seed));
        search(&position, 1).score == Score::Mate(1)
    };
    assert!((0..20).any(|seed| is_mated(1, seed)));
    assert!(!(0..5).any(|seed| is_mated(5, seed)));
}

#[test]
fn a_stopped_search_of_a_board_full_of_queens_still_gives_a_legal_move() {
    let crowded = position("k7/pp1qqqqq/1qqqqq2/8/8/1QQQQQ2/PP1QQQQQ/K7 w - - 0 1", "");
    let mut stopped = Interrupt::default();
    stopped.raise();
    let found = Engine::new(1).search(&crowded, &Limits::NONE, &mut stopped).unwrap();
    assert!(crowded.board().is_legal(found.best));
}
