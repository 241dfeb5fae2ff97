//! One search: iterative deepening at the root, and what all of its nodes share.

mod node;
mod quiesce;

use cozy_chess::{Board, Move};

use self::node::Node;
use super::eval::evaluate;
use super::history::{Arrival, Recent};
use super::order::{MoveList, Picker};
use super::position::{is_spent, key};
use super::score::{INFINITE, MATE, MAX_PLY};
use super::table::Entry;
use super::{
    Analysis, Engine, Limits, MAX_DEPTH, Position, Score, WATCH_EVERY, Watcher, after, legal_moves,
};

/// The search ran out of nodes, or was told to stop.
struct Stopped;

type Searched<T = i32> = Result<T, Stopped>;

/// What is known about one ply of the line that is being searched.
#[derive(Default)]
struct Frame {
    /// The static evaluation, unless in check.
    eval: Option<i32>,
    /// The move being tried, unless it is a pass.
    played: Option<Arrival>,
    killer: Option<Move>,
    /// The best line from here.
    line: Vec<Move>,
}

pub(super) struct Search<'a> {
    engine: &'a mut Engine,
    limits: &'a Limits,
    watcher: &'a mut dyn Watcher,
    /// The keys of every position before the current one, in the game and then in the search.
    path: Vec<u64>,
    frames: Vec<Frame>,
    spare_lists: Vec<MoveList>,
    /// Moves that have been tried without success, for each node of the line in turn.
    failures: Vec<Move>,
    nodes: u64,
    depth: u8,
    found: Option<Analysis>,
    /// The best moves of this depth so far, which the search for the next best leaves out.
    ranked: Vec<Analysis>,
}

impl<'a> Search<'a> {
    pub fn new(
        engine: &'a mut Engine,
        position: &Position,
        limits: &'a Limits,
        watcher: &'a mut dyn Watcher,
    ) -> Self {
        Self {
            engine,
            limits,
            watcher,
            path: position.earlier().to_vec(),
            frames: std::iter::repeat_with(Frame::default).take(MAX_PLY + 1).collect(),
            spare_lists: Vec::new(),
            failures: Vec::new(),
            nodes: 0,
            depth: 0,
            found: None,
            ranked: Vec::new(),
        }
    }

    /// Searches one ply deeper at a time, until a limit is reached or a mate is beyond doubt.
    pub fn deepen(mut self, board: &Board) -> Option<Analysis> {
        let mut moves = legal_moves(board);
        moves.retain(|&mv| self.limits.allows(mv));
        let any = *moves.first()?;
        let mut values = vec![0; self.limits.lines.clamp(1, moves.len())];
        let mut settled: Vec<Analysis> = Vec::new();
        for depth in 1..=self.limits.depth.clamp(1, MAX_DEPTH) {
            self.depth = depth;
            let is_finished = self.rank(board, &mut values).is_ok();
            // Where this depth was broken off, the last one fills the places that are left.
            settled.retain(|old| self.may_begin_with(old.best));
            settled.splice(..0, self.ranked.drain(..));
            settled.truncate(values.len());
            settled.sort_by_key(|found| std::cmp::Reverse(found.score));
            let is_sure = |value: &i32| i32::from(depth) > 2 * (MATE - value.abs()) + 4;
            let Some(found) = self.report(&settled).filter(|_| is_finished) else { break };
            if !self.watcher.wants_deeper(&found) || values.iter().all(is_sure) {
                break;
            }
        }
        let (score, nodes) = (Score::of(evaluate(board)), self.nodes);
        let unsearched =
            Analysis { best: any, sequel: Vec::new(), score, depth: 0, nodes, others: Vec::new() };
        Some(self.report(&settled).unwrap_or(unsearched))
    }

    /// Finds the best move, then the best of the rest, and so on. `values` has the last value of each.
    fn rank(&mut self, board: &Board, values: &mut [i32]) -> Searched<()> {
        values.iter_mut().try_for_each(|value| {
            let deeper = self.aspire(board, *value);
            self.ranked.extend(self.found.take());
            deeper.map(|deeper| *value = deeper)
        })
    }

    fn report(&self, findings: &[Analysis]) -> Option<Analysis> {
        Analysis::ranked(
            findings.iter().map(|it| Analysis { nodes: self.nodes, ..it.clone() }).collect(),
        )
    }

    /// Searches in a narrow window round the last value, and widens it for as long as it misses.
    fn aspire(&mut self, board: &Board, guess: i32) -> Searched {
        let mut width = if self.depth < 4 { 2 * INFINITE } else { 14 + guess.abs() / 16 };
        let (mut alpha, mut beta) = (guess - width, guess + width);
        loop {
            let root = Node::root(self.depth.into(), alpha.max(-INFINITE), beta.min(INFINITE));
            let value = self.search(board, root)?;
            if value <= alpha {
                alpha = value - width;
            } else if value >= beta {
                beta = value + width;
            } else {
                return Ok(value);
            }
            width *= 2;
        }
    }

    /// Whoever asks for a depth expects every short mate within it, so the first depths prune nothing.
    fn is_selective(&self) -> bool {
        self.limits.depth == MAX_DEPTH || self.depth > 5
    }

    fn may_begin_with(&self, mv: Move) -> bool {
        self.limits.allows(mv) && self.ranked.iter().all(|found| found.best != mv)
    }

    /// Notes a new best move. At the root it counts at once, even if this depth is never finished.
    fn extend_line(&mut self, ply: usize, best: Move, value: i32) {
        let (here, deeper) = self.frames.split_at_mut(ply + 1);
        let (line, sequel) = (&mut here[ply].line, &deeper[0].line);
        line.clear();
        line.push(best);
        line.extend(sequel);
        if ply == 0 {
            let (score, depth, nodes) = (Score::of(value), self.depth, self.nodes);
            self.found = Some(Analysis {
                best,
                sequel: sequel.clone(),
                score,
                depth,
                nodes,
                others: Vec::new(),
            });
        }
    }

    fn count_node(&mut self) -> Searched<()> {
        // The first ply takes a few hundred nodes, except on boards that are crowded with queens.
        let may_stop = self.depth > 1 || self.nodes > 20_000;
        let is_due = self.nodes.is_multiple_of(WATCH_EVERY);
        if may_stop && (self.nodes >= self.limits.nodes || is_due && self.watcher.wants_stop()) {
            return Err(Stopped);
        }
        self.nodes += 1;
        Ok(())
    }

    /// One repetition within the search is as good as a draw, since it could be made again.
    fn is_drawn(&self, board: &Board, key: u64, ply: usize) -> bool {
        let reversible = self.path.iter().rev().take(board.halfmove_clock().into());
        let mut repeats = reversible.enumerate().skip(1).step_by(2).filter(|&(_, &old)| old == key);
        is_spent(board)
            || repeats.next().is_some_and(|(ago, _)| ago + 1 < ply || repeats.next().is_some())
    }

    /// The static evaluation as the table keeps it, and as the search should believe it.
    fn judge(&self, board: &Board, known: Option<Entry>) -> (i32, i32) {
        let raw =
            known.map_or_else(|| evaluate(board) + self.engine.blur.of(key(board)), |it| it.eval);
        // A lead counts for less as the fifty-move rule draws near, which rewards progress.
        let faded = raw * (256 - i32::from(board.halfmove_clock())) / 256;
        (raw, faded)
    }

    fn recent(&self, ply: usize) -> Recent {
        [1, 2].map(|ago| self.frames[ply.checked_sub(ago)?].played)
    }

    fn picker(&mut self, ply: usize, known: Option<Entry>) -> Picker {
        let list = self.spare_lists.pop().unwrap_or_default();
        let remembered = known.and_then(|entry| entry.best);
        Picker::new(list, remembered, self.frames[ply].killer, self.recent(ply))
    }

    /// The board after a move, which is noted for the plies below.
    fn after(&mut self, board: &Board, mv: Move, ply: usize) -> Board {
        self.frames[ply].played = Some(Arrival::of(board, mv));
        after(board, mv)
    }
}

impl Engine {
    /// The best move that the limits allow, or `None` if there is no legal move.
    pub fn search(
        &mut self,
        position: &Position,
        limits: &Limits,
        watcher: &mut dyn Watcher,
    ) -> Option<Analysis> {
        self.table.age();
        Search::new(self, position, limits, watcher).deepen(position.board())
    }
}
