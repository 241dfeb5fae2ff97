//! Finds short mates by trying every move. The search prunes, and so misses those that need a quiet
//! move or a zugzwang.

use cozy_chess::{Board, Move};

use super::position::is_spent;
use super::{Analysis, Engine, Limits, Position, Score, Watcher, after, legal_moves};

/// The longest mate that is sure to be found, in moves.
const LONGEST: u8 = 3;
/// These nodes cost a tenth of the search's, so the watcher is asked more seldom.
const WATCH_EVERY: u64 = 16 * super::WATCH_EVERY;

struct Prover<'a> {
    watcher: &'a mut dyn Watcher,
    nodes: u64,
    is_stopped: bool,
}

impl Prover<'_> {
    fn after(&mut self, board: &Board, mv: Move) -> Board {
        self.nodes += 1;
        self.is_stopped |= self.nodes.is_multiple_of(WATCH_EVERY) && self.watcher.wants_stop();
        after(board, mv)
    }

    /// A move that mates within so many moves, whatever the defence.
    fn attack(
        &mut self,
        board: &Board,
        moves: u8,
        is_allowed: impl Fn(Move) -> bool,
    ) -> Option<Move> {
        let mut found = None;
        board.generate_moves(|batch| {
            found = batch.into_iter().filter(|&mv| is_allowed(mv)).find(|&mv| {
                let next = self.after(board, mv);
                self.is_lost(&next, moves - 1)
            });
            found.is_some() || self.is_stopped
        });
        found.filter(|_| !self.is_stopped)
    }

    /// Whether the side to move is mated now, or after so many more moves of the other.
    fn is_lost(&mut self, board: &Board, moves: u8) -> bool {
        let is_check = !board.checkers().is_empty();
        if moves == 0 || is_spent(board) {
            return is_check && !board.generate_moves(|_| true);
        }
        let mut has_moves = false;
        let escapes = board.generate_moves(|batch| {
            has_moves = true;
            batch.into_iter().any(|mv| {
                let next = self.after(board, mv);
                is_spent(&next) || self.attack(&next, moves, |_| true).is_none()
            })
        });
        !escapes && (has_moves || is_check)
    }

    /// The quickest mate, and how many moves it takes.
    fn shortest(&mut self, board: &Board, most: u8, limits: &Limits) -> Option<(Move, u8)> {
        (1..=most)
            .find_map(|moves| Some((self.attack(board, moves, |mv| limits.allows(mv))?, moves)))
    }

    /// The longest defence to a move that mates in so many, and the rest of the mate.
    fn sequel(&mut self, board: &Board, mut attack: Move, moves: u8) -> Vec<Move> {
        let (mut board, mut line) = (board.clone(), Vec::new());
        for left in (1..moves).rev() {
            board.play_unchecked(attack);
            let defences = legal_moves(&board).into_iter().filter_map(|defence| {
                let next = self.after(&board, defence);
                Some((defence, self.shortest(&next, left, &Limits::NONE)?))
            });
            let Some((defence, (answer, _))) = defences.max_by_key(|&(_, (_, moves))| moves) else {
                break;
            };
            board.play_unchecked(defence);
            line.extend([defence, answer]);
            attack = answer;
        }
        line
    }
}

impl Engine {
    /// As [`Self::search`], but it finds the shortest mate within three moves whatever the limits are.
    pub fn solve(
        &mut self,
        position: &Position,
        limits: &Limits,
        watcher: &mut dyn Watcher,
    ) -> Option<Analysis> {
        let (board, mut prover) =
            (position.board(), Prover { watcher, nodes: 0, is_stopped: false });
        let Some((best, moves)) = prover.shortest(board, LONGEST, limits) else {
            return self.search(position, limits, watcher);
        };
        let (sequel, score) = (prover.sequel(board, best, moves), Score::Mate(moves.into()));
        let mut mate = Analysis {
            best,
            sequel,
            score,
            depth: 2 * moves - 1,
            nodes: prover.nodes,
            others: Vec::new(),
        };
        let mut among = legal_moves(board);
        among.retain(|&mv| mv != best && limits.allows(mv));
        if limits.lines > 1
            && !among.is_empty()
            && let Some(mut rest) =
                self.solve(position, &Limits { among, lines: limits.lines - 1, ..*limits }, watcher)
        {
            mate.nodes += rest.nodes;
            mate.others = std::mem::take(&mut rest.others);
            mate.others.insert(0, rest);
        }
        Some(mate)
    }
}
