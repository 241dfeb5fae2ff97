//! The terms of the evaluation, and where each one's weights lie in the tuned list.

/// A run of weights. Ranks are counted from the owner's side of the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Term {
    pub name: &'static str,
    pub start: usize,
    pub len: usize,
}

macro_rules! terms {
    ($($(#[$doc:meta])* $name:ident[$len:expr],)*) => {
        terms!(@from 0; $($(#[$doc])* $name[$len],)*);

        /// Every term, in the order of its weights.
        pub const ALL: &[Term] = &[$($name),*];
    };
    (@from $start:expr; $(#[$doc:meta])* $name:ident[$len:expr], $($rest:tt)*) => {
        $(#[$doc])*
        pub const $name: Term = Term { name: stringify!($name), start: $start, len: $len };
        terms!(@from $name.start + $name.len; $($rest)*);
    };
    (@from $start:expr;) => {};
}

/// How many weights there are in all.
pub const COUNT: usize = ALL[ALL.len() - 1].start + ALL[ALL.len() - 1].len;

terms! {
    /// By piece.
    MATERIAL[5],
    /// By piece, rank and distance from the edge.
    PLACEMENT[6 * 32],
    /// Having the move.
    TEMPO[1],
    BISHOP_PAIR[1],
    /// By piece, for each pawn of its own side above or below five.
    PAWN_COMPANY[5],
    /// By the number of safe squares.
    KNIGHT_MOBILITY[9],
    BISHOP_MOBILITY[14],
    ROOK_MOBILITY[15],
    QUEEN_MOBILITY[20],
    /// A knight or a bishop that no pawn can drive away, without and with a pawn's support.
    OUTPOST[4],
    MINOR_BEHIND_PAWN[1],
    /// For each of its own pawns on a bishop's colour, and again for each that is blocked.
    BISHOP_PAWNS[2],
    /// Half open, and open.
    ROOK_FILE[2],
    /// By piece, for each step from its own king.
    NEAR_OWN_KING[5],
    /// By piece, for each step from the other king.
    NEAR_ENEMY_KING[5],
    DOUBLED[1],
    /// On a closed file, and on a half-open one.
    ISOLATED[2],
    BACKWARD[2],
    /// Pawns side by side, by rank.
    PHALANX[8],
    /// A pawn that a pawn defends, by rank.
    SUPPORTED[8],
    /// By rank, as are the next five.
    PASSED[8],
    PASSED_BLOCKED[8],
    /// The square ahead is empty and not attacked.
    PASSED_MAY_STEP[8],
    /// So is every square ahead.
    PASSED_MAY_RUN[8],
    /// For each step between a king and the square ahead.
    PASSED_OWN_KING[8],
    PASSED_ENEMY_KING[8],
    /// Only the king could catch it, and is too far away.
    UNSTOPPABLE[1],
    /// The nearest own pawn on a file beside the king, then on its file, by rank (0 for none).
    SHELTER[16],
    /// The nearest enemy pawn on each of those files, free and then blocked, by rank.
    STORM[16],
    /// By the number of squares from which a queen could see the king past its own men.
    KING_EXPOSURE[1],
    CASTLING_RIGHTS[1],
    /// By piece, for each square by the enemy king that it attacks.
    KING_PRESSURE[5],
    /// By how many pieces do so, without a queen and with one.
    KING_ATTACKERS[10],
    /// By how many of those squares have no defender but the king, without a queen and with one.
    KING_HOLES[12],
    /// By piece, without a queen and with one.
    SAFE_CHECK[10],
    /// By victim, when waiting and when on the move, as are the next three.
    PAWN_THREAT[10],
    MINOR_THREAT[10],
    ROOK_THREAT[10],
    HANGING[10],
    /// A safe pawn move would attack a piece.
    PUSH_THREAT[1],
    /// For each pinned man of the side to move.
    PINNED[1],
    /// For each square that both sides attack and the enemy does not hold firmly.
    CONTESTED[1],
}
