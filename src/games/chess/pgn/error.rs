//! What can be wrong with a PGN file, apart from its moves and positions.

use cozy_chess::Square;

use super::limits::{DEEPEST_VARIATION, LONGEST_TAG, MOST_COMMENT, MOST_TAGS};
use crate::base::diagnostic::Fault;
use crate::base::limits::MIB;
use crate::base::wording::{count, quote, thousands};
use crate::games::chess::notation::Letters;
use crate::games::chess::rules::{LONGEST_GAME, Outcome, Verdict};
use crate::games::chess::tree::Malformed;
use crate::lang::quoted;

#[derive(Debug, thiserror::Error)]
pub(crate) enum PgnError {
    #[error("{} is not a move, a move number or a result", quote(.0))]
    Junk(String),
    #[error("{} is not a tag", quote(.0))]
    BadTag(String),
    #[error("this comment is never closed")]
    OpenComment,
    #[error("this variation is never closed")]
    OpenVariation,
    #[error("{} is another variant of chess", quote(.0))]
    Variant(String),
    #[error("a side that is in check cannot pass")]
    PassInCheck,
    #[error("the game is longer than the limit of {} plies", thousands(LONGEST_GAME as u64))]
    TooLong,
    #[error("the game has more tags than the limit of {MOST_TAGS}")]
    TooManyTags,
    #[error("variations are nested deeper than the limit of {DEEPEST_VARIATION}")]
    TooDeep,
    #[error("the game's comments are longer than the limit of {} MiB", MOST_COMMENT / MIB)]
    TooMuchComment,
    #[error("the game {0}")]
    Malformed(#[from] Malformed),
    #[error("this variation follows no move, and is left out")]
    EarlyVariation,
    #[error("no pawn can just have passed over {0}, so that en-passant square was dropped")]
    DroppedEnPassant(Square),
    #[error("{} cannot be the name of a tag", quote(.0))]
    TagName(String),
    #[error("the tag {} follows from the game itself", quote(.0))]
    DerivedTag(String),
    #[error("the tag is longer than the limit of {LONGEST_TAG} characters")]
    LongTag,
    #[error("the castling rights {} have no rook or king to go with them, and were dropped", quote(.0))]
    DroppedRights(String),
    #[error("the result is given as {}, but the board outranks it: {outcome}", .given.text())]
    OutrankedResult { given: Verdict, outcome: Outcome },
    #[error("the result is given as {} here, but as {} in its tag", .moves.text(), .tag.text())]
    TwoResults { tag: Verdict, moves: Verdict },
    #[error("{} is not a result, so the tag was left out", quote(.0))]
    NoResult(String),
    #[error("this move number does not follow from the moves before it")]
    Misnumbered,
    #[error("the file has no games")]
    Empty,
    #[error("there is no game {wanted}: the file has {}", count(*.games, "game"))]
    NoSuchGame { wanted: usize, games: usize },
    #[error("a file of chess games is imported, not loaded")]
    Loaded(String),
}

impl Fault for PgnError {
    fn code(&self) -> &'static str {
        match self {
            Self::Junk(_)
            | Self::BadTag(_)
            | Self::OpenComment
            | Self::OpenVariation
            | Self::EarlyVariation => "invalid_pgn",
            Self::Variant(_) => "unsupported_variant",
            Self::PassInCheck => "illegal_move",
            Self::TooLong
            | Self::TooManyTags
            | Self::TooDeep
            | Self::TooMuchComment
            | Self::Malformed(_)
            | Self::LongTag => "limit",
            Self::DroppedEnPassant(_) => "en_passant_dropped",
            Self::TagName(_) | Self::DerivedTag(_) => "invalid_argument",
            Self::DroppedRights(_) => "castling_dropped",
            Self::OutrankedResult { .. } | Self::TwoResults { .. } | Self::NoResult(_) => {
                "wrong_result"
            }
            Self::Misnumbered => "misnumbered",
            Self::Empty | Self::NoSuchGame { .. } => "no_such_game",
            Self::Loaded(_) => "not_loadable",
        }
    }

    fn help(&self) -> Option<String> {
        let help = match self {
            Self::Junk(word) if let Some(help) = Letters::suggest(word) => return Some(help),
            Self::TooDeep | Self::Malformed(_) => "split the variations among several games",
            Self::EarlyVariation => "put it after the move that it stands in for",
            Self::DroppedEnPassant(_) => "write `-` as the fourth field of the FEN tag",
            Self::TagName(_) => "use letters, digits and `_`, as in `chess tag White Judit Polgar`",
            Self::DerivedTag(_) => {
                "`chess resign` and `chess draw` give a result, and `chess start` a position"
            }
            Self::LongTag => "put long text in `chess comment`",
            Self::Junk(_) => "correct it, or put it in braces if it is a comment",
            Self::BadTag(_) => "write a tag on one line, as in `[White \"Polgar, Judit\"]`",
            Self::OpenComment => "end it with `}`",
            Self::OpenVariation => "end it with `)`",
            Self::Variant(_) => "Parlor plays standard chess and Chess960",
            Self::PassInCheck => "replace the null move with a move that meets the check",
            Self::TooLong | Self::TooManyTags | Self::TooMuchComment => {
                "shorten it; `parlor check` reads a game of any size"
            }
            Self::DroppedRights(_) => "take them out of the FEN tag",
            Self::OutrankedResult { .. } | Self::TwoResults { .. } => {
                "correct the result in the file"
            }
            Self::NoResult(_) => "write `1-0`, `0-1`, `1/2-1/2` or `*`",
            Self::Misnumbered => "each game ends with its result, and the next starts at move 1",
            Self::Empty => "a PGN file has tags in square brackets, then moves such as `1. e4 e5`",
            Self::NoSuchGame { games, .. } => return Some(format!("give `--game` 1 to {games}")),
            Self::Loaded(file) => return Some(format!("use `chess import {}`", quoted(file))),
        };
        Some(help.into())
    }
}
