//! The eight levels, which differ in how far they look, how well they judge and how often they are careless.

use cozy_chess::{Board, GameStatus, Move};
use serde::{Deserialize, Serialize};

use super::eval::{Blur, evaluate, mop_up};
use super::exchange::gains;
use super::{Engine, Limits, Position, Watcher, after, legal_moves};
use crate::base::random::Random;

/// A strength, from 1 to 8.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Level(u8);

struct Habits {
    nodes: u64,
    /// The most by which a position is misjudged, in centipawns.
    blur: u16,
    /// The percentage of moves that are played without asking what the other side threatens.
    careless: u32,
}

const HABITS: [Habits; 8] = [
    Habits { nodes: 1, blur: 200, careless: 60 },
    Habits { nodes: 100, blur: 150, careless: 25 },
    Habits { nodes: 400, blur: 110, careless: 8 },
    Habits { nodes: 1_200, blur: 70, careless: 2 },
    Habits { nodes: 4_000, blur: 40, careless: 0 },
    Habits { nodes: 20_000, blur: 20, careless: 0 },
    Habits { nodes: 120_000, blur: 8, careless: 0 },
    Habits { nodes: 1_000_000, blur: 3, careless: 0 },
];

const RATINGS: [u16; 8] = [700, 900, 1350, 1700, 1900, 2050, 2350, 2450];

impl Level {
    pub const STRONGEST: Self = Self(HABITS.len() as u8);

    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::STRONGEST.0).contains(&number).then_some(Self(number))
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// Roughly how strong it is, on the scale of Stockfish's `UCI_Elo`. docs/opponent.md has the games.
    pub fn rating(self) -> u16 {
        RATINGS[usize::from(self.0) - 1]
    }

    /// How many nodes it searches for a move.
    pub fn nodes(self) -> u64 {
        self.habits().nodes
    }

    fn habits(self) -> &'static Habits {
        &HABITS[usize::from(self.0) - 1]
    }

    /// The move that this level plays. It depends on the position and the seed, and on nothing else.
    pub fn choose(self, position: &Position, seed: u64, watcher: &mut dyn Watcher) -> Option<Move> {
        let board = position.board();
        let moves = legal_moves(board);
        let mates = |&&mv: &&Move| after(board, mv).status() == GameStatus::Won;
        if let Some(&obvious) =
            moves.iter().find(mates).or(moves.first().filter(|_| moves.len() == 1))
        {
            return Some(obvious);
        }
        let habits = self.habits();
        let mut random = Random::new(seed);
        let mut blur = Blur { seed: random.draw(), centipawns: habits.blur };
        let mut limits = Limits::nodes(habits.nodes);
        if mop_up(board).is_some() {
            // Nobody enjoys being chased round the board for fifty moves.
            blur = Blur::NONE;
            limits.nodes = limits.nodes.max(10_000);
        } else if random.chance(habits.careless) {
            return glance(board, &moves, blur);
        }
        let mut engine = Engine { blur, ..Engine::sized_for(&limits) };
        engine.search(position, &limits, watcher).map(|found| found.best)
    }
}

impl TryFrom<u8> for Level {
    type Error = String;

    fn try_from(number: u8) -> Result<Self, String> {
        Self::new(number).ok_or_else(|| format!("there is no chess level {number}"))
    }
}

/// A beginner's move: it looks good and puts nothing where it can be taken, but the reply is not
/// considered, so whatever was threatened before may well be threatened still.
fn glance(board: &Board, moves: &[Move], blur: Blur) -> Option<Move> {
    moves.iter().copied().max_by_key(|&mv| {
        let next = after(board, mv);
        // The side that has just moved is judged as if nothing of its own could be taken next.
        let looks = next.null_move().map_or_else(|| -evaluate(&next), |again| evaluate(&again));
        (gains(board, mv, 0), looks + blur.of(next.hash()) / 2)
    })
}
