//! The reasons for which a word is not played.

use cozy_chess::{Piece, Square};

use super::Letters;
use crate::base::diagnostic::Fault;
use crate::base::wording::quote;
use crate::games::chess::rules::{Occupant, Side, Verdict, Wing, noun};

/// A word that is no move in any position.
#[derive(Debug, thiserror::Error)]
pub(crate) enum NotationError {
    #[error("{} is not a chess move", quote(.0))]
    Unreadable(String),
    #[error("there is no move here to play")]
    NoMove,
    #[error("a player may not pass")]
    Pass,
    #[error("the moves do not end the game {}", .0.text())]
    WrongResult(Verdict),
}

impl Fault for NotationError {
    fn code(&self) -> &'static str {
        if matches!(self, Self::Pass) { "illegal_move" } else { "unreadable_move" }
    }

    fn help(&self) -> Option<String> {
        let help = match self {
            Self::Unreadable(text) if let Some(help) = Letters::suggest(text) => return Some(help),
            Self::Unreadable(text) if text.contains(char::is_whitespace) => {
                "give each move as a word of its own, with no quotes round them"
            }
            Self::Unreadable(_) | Self::NoMove => {
                "write the piece (K, Q, R, B, N, or none for a pawn) and its new square from a1 to \
                 h8, as in `Nf3` or `e4`; two squares, as in `g1f3`; or `O-O` to castle"
            }
            Self::Pass => "`chess moves` lists what can be played",
            Self::WrongResult(_) => {
                "leave the result out; `chess resign` or `chess draw` ends a game"
            }
        };
        Some(help.into())
    }
}

/// Why a move cannot be played in this position, and what could be played instead.
#[derive(Debug, thiserror::Error)]
#[error("{reason}")]
pub(crate) struct Refusal {
    pub(super) reason: Reason,
    pub(super) help: String,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Reason {
    #[error("there is no piece on {0}")]
    EmptySquare(Square),
    #[error("the {man} is {}'s, and it is {turn}'s turn", !*.turn)]
    NotYours { man: Occupant, turn: Side },
    #[error("{side} has no {}{place}", noun(*.piece))]
    NoSuchPiece { side: Side, piece: Piece, place: String },
    #[error("{who} reach {to}{}", .obstacle.map_or(String::new(), |man| format!(": the {man} is in the way")))]
    Unreachable { who: String, to: Square, obstacle: Option<Occupant> },
    #[error("the {man} cannot go to {to}: a pawn moves diagonally only to capture")]
    NothingToTake { man: Occupant, to: Square },
    #[error("the {man} is pinned to its king by the {by}")]
    Pinned { man: Occupant, by: Occupant },
    #[error("the king is in check from the {0}, and this move leaves it so")]
    InCheck(Occupant),
    #[error("the king would be in check on {to} from the {by}")]
    IntoCheck { to: Square, by: Occupant },
    #[error("taking en passant would put the king in check from the {0}")]
    Uncovers(Occupant),
    #[error("the move is ambiguous: more than one {} can reach {to}", noun(*.piece))]
    Ambiguous { piece: Piece, to: Square },
    #[error("the promotion piece is missing: a pawn that reaches {0} must become something")]
    PromotionMissing(Square),
    #[error("a pawn cannot be promoted to a {}", noun(*.0))]
    WrongPromotion(Piece),
    #[error("only a pawn that reaches the last rank is promoted")]
    NoPromotion,
    #[error("{side} cannot castle {wing}: {bar}")]
    Castling { side: Side, wing: Wing, bar: Bar },
}

/// What forbids castling.
#[derive(Debug, thiserror::Error)]
pub(super) enum Bar {
    #[error("the right is lost once the king or that rook has moved, or the rook is gone")]
    NoRight,
    #[error("the king is in check from the {0}")]
    InCheck(Occupant),
    #[error("the {0} is in the way")]
    Blocked(Occupant),
    #[error("the king would pass through check on {0} from the {1}")]
    Through(Square, Occupant),
    #[error("the king would be in check on {0} from the {1}")]
    Into(Square, Occupant),
}

impl Fault for Refusal {
    fn code(&self) -> &'static str {
        match self.reason {
            Reason::Ambiguous { .. } => "ambiguous_move",
            Reason::PromotionMissing(_) => "promotion_missing",
            _ => "illegal_move",
        }
    }

    fn help(&self) -> Option<String> {
        Some(self.help.clone())
    }
}
