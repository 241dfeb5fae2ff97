//! What can be wrong with a FEN: its form, or the position that it describes.

use cozy_chess::Square;

use crate::base::diagnostic::Fault;
use crate::base::wording::{count, quote};
use crate::games::chess::rules::Side;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum FenError {
    #[error("a FEN has four to six fields, but this has {0}")]
    Fields(usize),
    #[error("the board has {}, not 8", count(*.0, "rank"))]
    Ranks(usize),
    #[error("rank {rank} has {}, not 8", count(*.squares, "square"))]
    RankLength { rank: usize, squares: usize },
    #[error("{} is neither a piece nor a number of empty squares", quote(&.0.to_string()))]
    Piece(char),
    #[error("{} is not {wanted}", quote(.text))]
    Field { text: String, wanted: &'static str },
    #[error("the position is impossible: {0}")]
    Impossible(#[from] Impossible),
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Impossible {
    #[error("{0} has {kings}, not one", kings = count(*.1, "king"))]
    Kings(Side, usize),
    #[error("{0} has more than 8 pawns")]
    Pawns(Side),
    #[error("{0} has more than 16 pieces")]
    Pieces(Side),
    #[error("a pawn stands on {0}")]
    PawnOnEdge(Square),
    #[error("the kings stand next to each other")]
    KingsTouch,
    #[error("{0} is in check, but it is {other}'s turn", other = !*.0)]
    WaitingInCheck(Side),
    #[error("no move could have given all the checks that {0} is in")]
    Checks(Side),
    #[error("the castling right `{0}` needs a king and a rook on their first rank")]
    Castling(char),
    #[error("no pawn can just have passed over {0}")]
    EnPassant(Square),
}

impl Fault for FenError {
    fn code(&self) -> &'static str {
        if matches!(self, Self::Impossible(_)) { "impossible_position" } else { "invalid_fen" }
    }

    fn help(&self) -> Option<String> {
        let help = match self {
            Self::Impossible(Impossible::Castling(_)) => {
                "take that letter out of the third field; `-` there means that no one may castle"
            }
            Self::Impossible(Impossible::EnPassant(_)) => "write `-` as the fourth field",
            Self::Impossible(Impossible::WaitingInCheck(_)) => {
                "the second field gives the side to move, `w` or `b`"
            }
            Self::Impossible(_) => {
                "the ranks run from 8 down to 1, and White's pieces are the capital letters"
            }
            _ => {
                "give the board, the side to move, castling and the en-passant square, as in \
                 `4k3/8/8/8/8/8/4P3/R3K3 w Q -`"
            }
        };
        Some(help.into())
    }
}
