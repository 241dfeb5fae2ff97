//! Principal variation search, with the pruning, reductions and extensions that shape its tree.

use cozy_chess::{Board, Move, Piece};

use super::super::exchange::gains;
use super::super::order::is_quiet;
use super::super::position::key;
use super::super::score::{DECIDED, INFINITE, MATE, MAX_PLY};
use super::super::table::{Bound, Entry};
use super::{Search, Searched};

/// The question that is asked of one position: where does its value lie against this window?
#[derive(Debug, Clone, Copy)]
pub(super) struct Node {
    ply: usize,
    depth: i32,
    alpha: i32,
    beta: i32,
    /// Whether some move is expected to reach `beta`.
    expects_cut: bool,
    /// A move to leave out, to learn how good the others are.
    without: Option<Move>,
}

impl Node {
    pub fn root(depth: i32, alpha: i32, beta: i32) -> Self {
        Self { ply: 0, depth, alpha, beta, expects_cut: false, without: None }
    }

    /// Whether the exact value is wanted, and not just a yes or a no.
    fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// The same question, as the other side sees it after a move.
    fn child(self, depth: i32) -> Self {
        let expects_cut = !self.is_principal() && !self.expects_cut;
        let (alpha, beta) = (-self.beta, -self.alpha);
        Self { ply: self.ply + 1, depth, alpha, beta, expects_cut, without: None }
    }

    /// Asks only whether a move beats `alpha`.
    fn scout(self, depth: i32, expects_cut: bool) -> Self {
        Self { alpha: -self.alpha - 1, expects_cut, ..self.child(depth) }
    }
}

/// What is known about a position before any of its moves is tried.
#[derive(Debug, Clone, Copy)]
struct Outlook {
    key: u64,
    known: Option<Entry>,
    /// The static evaluation, unless in check.
    eval: Option<i32>,
    /// Whether that is better than on this side's last turn.
    improving: bool,
}

impl Search<'_> {
    pub(super) fn search(&mut self, board: &Board, node: Node) -> Searched {
        let (ply, key) = (node.ply, key(board));
        self.frames[ply].line.clear();
        if ply > 0 {
            if self.is_drawn(board, key, ply) {
                return Ok(0);
            }
            // No line from here can beat a mate that is already nearer.
            if node.alpha >= MATE - ply as i32 - 1 {
                return Ok(node.alpha);
            }
        }
        if node.depth <= 0 || ply >= MAX_PLY {
            return self.quiesce(board, ply, node.alpha, node.beta);
        }
        self.count_node()?;

        let known = self.engine.table.get(key, ply);
        if let Some(entry) = known
            && !node.is_principal()
            && node.without.is_none()
            && entry.depth >= node.depth
            && entry.bound.settles(entry.value, node.beta)
            && board.halfmove_clock() < 90
        {
            return Ok(entry.value);
        }

        let (raw, eval) = self.judge(board, known);
        let eval = board.checkers().is_empty().then_some(eval);
        let improving = ply >= 2 && eval > self.frames[ply - 2].eval;
        let outlook = Outlook { key, known, eval, improving };
        self.frames[ply].eval = eval;
        self.frames[ply + 1].killer = None;
        if let Some(value) = self.cut_early(board, node, outlook)? {
            return Ok(value);
        }

        let (value, best) = self.try_moves(board, node, outlook)?;
        if node.without.is_none() && (ply > 0 || self.ranked.is_empty()) {
            let bound = match best {
                None => Bound::AtMost,
                Some(_) if value >= node.beta => Bound::AtLeast,
                Some(_) => Bound::Exact,
            };
            let entry = Entry { best, value, bound, depth: node.depth, eval: raw };
            self.engine.table.put(key, ply, entry);
        }
        Ok(value)
    }

    /// The value of a position that is so good that its moves need not be searched.
    fn cut_early(&mut self, board: &Board, node: Node, outlook: Outlook) -> Searched<Option<i32>> {
        let Node { ply, depth, beta, .. } = node;
        let may_cut = self.is_selective()
            && !node.is_principal()
            && node.without.is_none()
            && beta.abs() < DECIDED;
        let Some(eval) = outlook.eval.filter(|_| may_cut) else { return Ok(None) };
        let better =
            |entry: &Entry| entry.value.abs() < DECIDED && entry.bound.settles(entry.value, eval);
        let guess = outlook.known.filter(better).map_or(eval, |entry| entry.value);

        // Reverse futility: the lead is more than the remaining plies are likely to undo.
        if depth <= 7 && guess - 70 * depth + 50 * i32::from(outlook.improving) >= beta {
            return Ok(Some(guess.midpoint(beta)));
        }
        // Null move: even a pass would hold. With only pawns left, a pass may be better than any move.
        let pieces = board.colors(board.side_to_move()) - board.pieces(Piece::Pawn);
        if depth >= 3
            && guess >= beta
            && pieces.len() > 1
            && self.recent(ply)[0].is_some()
            && let Some(passed) = board.null_move()
        {
            self.frames[ply].played = None;
            let reduction = 4 + depth / 4 + ((guess - beta) / 160).min(3);
            let value = self.descend(outlook.key, &passed, node.child(depth - reduction))?;
            if value >= beta {
                return Ok(Some(if value >= DECIDED { beta } else { value }));
            }
        }
        Ok(None)
    }

    /// The position's value, and the best move if any beat `alpha`.
    fn try_moves(
        &mut self,
        board: &Board,
        mut node: Node,
        outlook: Outlook,
    ) -> Searched<(i32, Option<Move>)> {
        let (ply, is_principal) = (node.ply, node.is_principal());
        let mut picker = self.picker(ply, outlook.known);
        let first_failure = self.failures.len();
        let (mut value, mut best, mut count) = (-INFINITE, None, 0);

        while let Some(mv) = picker.next(board, &self.engine.history) {
            if Some(mv) == node.without || (ply == 0 && !self.may_begin_with(mv)) {
                continue;
            }
            count += 1;
            let history = is_quiet(board, mv)
                .then(|| self.engine.history.of_quiet(board, mv, self.recent(ply)));
            let reduction = late_move_reduction(node, outlook, count, history);
            if self.is_selective() && ply > 0 && value > -DECIDED {
                let depth = (node.depth - reduction).max(0);
                if history.is_some() && quiets_are_futile(node, outlook, depth) {
                    picker.skip_quiets(board);
                    continue;
                }
                let affordable =
                    if history.is_some() { 25 * depth * depth } else { 90 * node.depth };
                if node.depth <= 8 && !gains(board, mv, -affordable) {
                    continue;
                }
            }

            let singular = if count == 1 { self.singularity(board, node, outlook, mv)? } else { 0 };
            let next = self.after(board, mv, ply);
            let depth = node.depth - 1 + singular;
            let reply = if count == 1 {
                self.descend(outlook.key, &next, node.child(depth))?
            } else {
                self.challenge(outlook.key, &next, node, depth, reduction)?
            };

            value = value.max(reply);
            if reply > node.alpha {
                best = Some(mv);
                if is_principal {
                    self.extend_line(ply, mv, reply);
                }
                if reply >= node.beta {
                    self.learn(board, node, mv, first_failure);
                    break;
                }
                node.alpha = reply;
            }
            self.failures.push(mv);
        }
        self.failures.truncate(first_failure);
        self.spare_lists.push(picker.into_list());

        if count == 0 {
            value = match (node.without, outlook.eval) {
                (Some(_), _) => node.alpha,
                (None, Some(_)) => 0,
                (None, None) => ply as i32 - MATE,
            };
        }
        Ok((value, best))
    }

    /// The value of `next` for the side that has just left the position with this key.
    fn descend(&mut self, key: u64, next: &Board, child: Node) -> Searched {
        self.path.push(key);
        let value = -self.search(next, child)?;
        self.path.pop();
        Ok(value)
    }

    /// Searches a move after the first. It is probably worse, so it must pass cheaper tests first.
    fn challenge(
        &mut self,
        key: u64,
        next: &Board,
        node: Node,
        depth: i32,
        reduction: i32,
    ) -> Searched {
        let reduced = (depth - reduction).max(1);
        if self.is_selective() && reduced < depth {
            let value = self.descend(key, next, node.scout(reduced, true))?;
            if value <= node.alpha {
                return Ok(value);
            }
        }
        let value = self.descend(key, next, node.scout(depth, !node.expects_cut))?;
        if value > node.alpha && node.is_principal() {
            return self.descend(key, next, node.child(depth));
        }
        Ok(value)
    }

    /// Plies to add to the remembered move: one if no other comes near it, less if others do as well.
    fn singularity(&mut self, board: &Board, node: Node, outlook: Outlook, mv: Move) -> Searched {
        let Some(entry) = outlook.known.filter(|entry| {
            (1..2 * usize::from(self.depth)).contains(&node.ply)
                && node.depth >= 6
                && entry.best == Some(mv)
                && entry.bound != Bound::AtMost
                && entry.depth >= node.depth - 3
                && entry.value.abs() < DECIDED
        }) else {
            return Ok(0);
        };
        let beta = entry.value - 2 * node.depth;
        let depth = (node.depth - 1) / 2;
        let others =
            self.search(board, Node { depth, alpha: beta - 1, beta, without: Some(mv), ..node })?;
        Ok(if others < beta { 1 } else { -i32::from(entry.value >= node.beta) })
    }

    /// Favours a move that caused a cut, at the expense of those that were tried before it.
    fn learn(&mut self, board: &Board, node: Node, best: Move, first_failure: usize) {
        let recent = self.recent(node.ply);
        let bonus = (250 * node.depth - 100).min(2000);
        let best_is_quiet = is_quiet(board, best);
        if best_is_quiet {
            self.frames[node.ply].killer = Some(best);
        }
        let failures = self.failures[first_failure..].iter().map(|&mv| (mv, -bonus));
        for (mv, bonus) in failures.chain([(best, bonus)]) {
            if !is_quiet(board, mv) {
                self.engine.history.reward_capture(board, mv, bonus);
            } else if best_is_quiet {
                self.engine.history.reward_quiet(board, mv, recent, bonus);
            }
        }
    }
}

/// Whether the side is so far behind that no quiet move will help.
fn quiets_are_futile(node: Node, outlook: Outlook, reduced_depth: i32) -> bool {
    let is_far_behind = |eval| eval + 90 + 80 * reduced_depth <= node.alpha;
    reduced_depth <= 6 && outlook.eval.is_some_and(is_far_behind)
}

/// Plies to take from the move that comes `count`th. Only quiet moves have a `history`.
fn late_move_reduction(node: Node, outlook: Outlook, count: i32, history: Option<i32>) -> i32 {
    // The sum is kept in 1024ths of a ply.
    let base = 700 + logarithm(node.depth) * logarithm(count) * 4 / 5;
    let doubt = 1024 * (i32::from(node.expects_cut) - i32::from(node.is_principal()))
        + 512 * i32::from(!outlook.improving);
    (history.map_or(base / 3, |history| base - history / 10) + doubt).max(0) / 1024
}

/// Sixteen times the binary logarithm, nearly. Integers give the same answer on every machine.
fn logarithm(number: i32) -> i32 {
    let whole = number.ilog2() as i32;
    16 * whole + ((16 * number) >> whole) - 16
}
