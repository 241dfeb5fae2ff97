//! The search past its nominal depth, which plays out captures until the position is calm.

use cozy_chess::Board;

use super::super::exchange::gains;
use super::super::position::{is_spent, key};
use super::super::score::{DECIDED, MATE, MAX_PLY};
use super::super::table::{Bound, Entry};
use super::{Search, Searched};

impl Search<'_> {
    pub(super) fn quiesce(&mut self, board: &Board, ply: usize, alpha: i32, beta: i32) -> Searched {
        self.count_node()?;
        if is_spent(board) {
            return Ok(0);
        }
        let key = key(board);
        let known = self.engine.table.get(key, ply);
        if let Some(entry) = known
            && beta - alpha == 1
            && entry.bound.settles(entry.value, beta)
        {
            return Ok(entry.value);
        }
        let (raw, eval) = self.judge(board, known);
        if ply >= MAX_PLY {
            return Ok(eval);
        }

        // A side that is not in check may decline every capture.
        let in_check = !board.checkers().is_empty();
        let mut value = if in_check { ply as i32 - MATE } else { eval };
        let mut best = None;
        let mut picker = self.picker(ply, known);
        while value < beta {
            if value > -DECIDED {
                picker.skip_quiets(board);
            }
            let Some(mv) = picker.next(board, &self.engine.history) else { break };
            if !in_check && eval + 120 <= alpha && !gains(board, mv, 1) {
                continue;
            }
            let next = self.after(board, mv, ply);
            let reply = -self.quiesce(&next, ply + 1, -beta, -alpha.max(value))?;
            if reply > value {
                value = reply;
                best = (value > alpha).then_some(mv);
            }
        }
        self.spare_lists.push(picker.into_list());

        let bound = if value >= beta { Bound::AtLeast } else { Bound::AtMost };
        self.engine.table.put(key, ply, Entry { best, value, bound, depth: 0, eval: raw });
        Ok(value)
    }
}
