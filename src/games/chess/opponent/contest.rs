//! One game between two of Parlor's own levels.

use super::adviser::own_move;
use crate::base::interrupt::Interrupt;
use crate::base::random::Random;
use crate::games::chess::engine::Level;
use crate::games::chess::opening::Openings;
use crate::games::chess::rules::{Ending, Match, Position};

/// Plays until the game ends or is interrupted. The levels are White's and Black's, and each claims any draw.
pub(crate) fn play_out(
    levels: [Level; 2],
    openings: &Openings,
    seed: u64,
    mut interrupt: Interrupt,
) -> Match {
    let (mut game, mut random) = (Match::new(Position::standard(), false), Random::new(seed));
    while game.outcome().is_none() && !interrupt.is_raised() {
        if game.claim().is_none() || game.end(Ending::Drawn).is_err() {
            let level = levels[game.position().turn() as usize];
            game.push(own_move(&game, level, openings, random.draw(), &mut interrupt));
        }
    }
    game
}
