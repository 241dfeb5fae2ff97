//! Follows a position for as long as one move wins and no other does.

use std::io;

use cozy_chess::util::parse_uci_move;
use cozy_chess::{Board, GameStatus, Move};

use crate::peer::{self, Peer};
use parlor::internals::Interrupt;
use parlor::internals::engine::{Analysis, Engine, Limits, Position, Score, legal_moves};

/// The solver's move must lead by this many centipawns, and the next best by no more than `LEVEL`.
pub const WINNING: i32 = 250;
pub const LEVEL: i32 = 100;
const MATE: i32 = 10_000;
const LONGEST: usize = 9;
const OWN_NODES: u64 = 2_500;

pub enum Judge {
    Parlor(Engine),
    /// With its nodes for each position.
    Stockfish(Peer, u64),
}

/// The best move with the reply that is expected, its score, and the score of the next best.
struct Ranking {
    line: Vec<Move>,
    best: i32,
    second: Option<i32>,
}

pub fn centipawns(score: Score) -> i32 {
    match score {
        Score::Centipawns(lead) => lead,
        Score::Mate(moves) => moves.signum() * MATE,
    }
}

pub fn search(engine: &mut Engine, position: &Position, limits: &Limits) -> Option<Analysis> {
    engine.search(position, limits, &mut Interrupt::default())
}

impl Judge {
    /// The solver's moves with the replies between them. It ends in mate, or has two moves or more.
    pub fn solution(&mut self, start: &Board) -> io::Result<Option<Vec<Move>>> {
        let (mut board, mut moves, mut promises_mate) = (start.clone(), Vec::new(), false);
        while moves.len() < LONGEST {
            let Some(Ranking { line, best, second }) = self.rank(&board)? else { break };
            let has_choice = second.is_some();
            board.play_unchecked(line[0]);
            let is_only_win = has_choice && best >= WINNING && second <= Some(LEVEL);
            if board.status() == GameStatus::Won && (is_only_win || !moves.is_empty()) {
                moves.push(line[0]);
                return Ok(Some(moves));
            }
            let (true, Some(&reply)) = (is_only_win, line.get(1)) else { break };
            promises_mate = best == MATE;
            moves.extend([line[0], reply]);
            board.play_unchecked(reply);
        }
        moves.pop();
        Ok((moves.len() >= 3 && !promises_mate).then_some(moves))
    }

    fn rank(&mut self, board: &Board) -> io::Result<Option<Ranking>> {
        let (stockfish, nodes) = match self {
            Self::Parlor(engine) => return Ok(rank_by_parlor(engine, board)),
            Self::Stockfish(stockfish, nodes) => (stockfish, nodes),
        };
        stockfish.ask("setoption name MultiPV value 2\nucinewgame\nisready", "readyok")?;
        let said = stockfish.ask(&format!("position fen {board}\ngo nodes {nodes}"), "bestmove")?;
        let ranked = |key| said.lines().rfind(|line| line.contains(key) && !line.contains("bound"));
        let score = |line| peer::score(line).map(centipawns);
        let Some(first) = ranked(" multipv 1 ") else { return Ok(None) };
        let mut board = board.clone();
        let play =
            |text| parse_uci_move(&board, text).ok().filter(|&mv| board.try_play(mv).is_ok());
        let line: Vec<Move> = peer::after(first, " pv ").take(2).map_while(play).collect();
        let second = ranked(" multipv 2 ").and_then(score);
        Ok(score(first).filter(|_| !line.is_empty()).map(|best| Ranking { line, best, second }))
    }
}

fn rank_by_parlor(engine: &mut Engine, board: &Board) -> Option<Ranking> {
    let position = Position::new(board.clone());
    let first = search(engine, &position, &Limits::nodes(OWN_NODES))?;
    let mut among = legal_moves(board);
    among.retain(|&mv| mv != first.best);
    let others = (!among.is_empty()).then_some(Limits { among, ..Limits::nodes(OWN_NODES) });
    let second = others.and_then(|limits| search(engine, &position, &limits));
    Some(Ranking {
        line: first.line().collect(),
        best: centipawns(first.score),
        second: second.map(|found| centipawns(found.score)),
    })
}
