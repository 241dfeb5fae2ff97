//! Chooses openings, and sees one game through to its result.

use std::io;

use cozy_chess::{Board, Color, Move};

use crate::player::Player;
use parlor::internals::Interrupt;
use parlor::internals::Random;
use parlor::internals::engine::{Engine, Limits, Position, Score, legal_moves};

/// A game is over once both players have seen this lead, in centipawns, for three moves each.
const HOPELESS: i32 = 700;
/// It is drawn once both have seen no more than this for eight moves each, after the fortieth.
const LEVEL: i32 = 15;

/// Six random plies that leave the game about even.
pub fn opening(random: &mut Random) -> Vec<Move> {
    let limits = Limits::nodes(10_000);
    loop {
        let mut position = Position::new(Board::default());
        let mut step = || {
            let any = *random.pick(&legal_moves(position.board()))?;
            position.play(any);
            Some(any)
        };
        let moves = (0..6).map_while(|_| step()).collect();
        let found = Engine::new(1).search(&position, &limits, &mut Interrupt::default());
        if found.is_some_and(|found| matches!(found.score, Score::Centipawns(-70..=70))) {
            return moves;
        }
    }
}

/// White's half points. The players are White and then Black.
pub fn play(
    opening: &[Move],
    mut players: [&mut Player; 2],
    random: &mut Random,
) -> io::Result<u8> {
    let mut position = Position::new(Board::default());
    let mut moves = opening.to_vec();
    for &mv in opening {
        position.play(mv);
    }
    for player in &mut players {
        player.new_game()?;
    }
    let mut leads: Vec<Option<i32>> = Vec::new();
    while !position.is_drawn() {
        let board = position.board();
        let is_white = board.side_to_move() == Color::White;
        if legal_moves(board).is_empty() {
            return Ok(if board.checkers().is_empty() { 1 } else { 2 * u8::from(!is_white) });
        }
        let agree = |plies: usize, holds: fn(i32) -> bool| {
            leads.iter().rev().take_while(|lead| lead.is_some_and(holds)).count() >= plies
        };
        if agree(6, |lead| lead >= HOPELESS) {
            return Ok(2);
        } else if agree(6, |lead| lead <= -HOPELESS) {
            return Ok(0);
        } else if board.fullmove_number() > 48 && agree(16, |lead| lead.abs() <= LEVEL) {
            break;
        }
        let player = &mut *players[board.side_to_move() as usize];
        let (mv, score) = player.choose(&position, &moves, random.draw())?;
        leads.push(score.map(|score| match if is_white { score } else { -score } {
            Score::Centipawns(lead) => lead,
            Score::Mate(moves) => moves.signum() * HOPELESS,
        }));
        position.play(mv);
        moves.push(mv);
    }
    Ok(1)
}
