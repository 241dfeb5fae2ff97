//! The ways in which a game ends.

use serde::{Deserialize, Serialize};

use super::Side;

/// A result, as PGN writes it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Verdict {
    #[serde(rename = "1-0")]
    WhiteWins,
    #[serde(rename = "0-1")]
    BlackWins,
    #[serde(rename = "1/2-1/2")]
    Drawn,
    #[serde(rename = "*")]
    Open,
}

impl Verdict {
    pub fn text(self) -> &'static str {
        match self {
            Self::WhiteWins => "1-0",
            Self::BlackWins => "0-1",
            Self::Drawn => "1/2-1/2",
            Self::Open => "*",
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Draw {
    InsufficientMaterial,
    Fivefold,
    SeventyFiveMoves,
    Threefold,
    FiftyMoves,
    Agreement,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outcome {
    Checkmate {
        winner: Side,
    },
    Stalemate,
    Draw(Draw),
    /// It is a draw if the other side could never have mated.
    Resignation {
        by: Side,
        is_drawn: bool,
    },
    /// A side ran out of time. This too is a draw if the other could never have mated.
    Timeout {
        by: Side,
        is_drawn: bool,
    },
    /// The result that a PGN file gives, where the board does not show it. No winner is a draw.
    Recorded {
        winner: Option<Side>,
    },
}

/// An end that the moves alone do not show. The position decides what [`Outcome`] it has.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Ending {
    /// By this side.
    Resigned(Side),
    /// This side ran out of time.
    Flagged(Side),
    /// Claimed if the position allows that, and otherwise agreed.
    Drawn,
    /// By the file that the game came from.
    Recorded(Verdict),
}

impl Outcome {
    pub fn verdict(self) -> Verdict {
        let winner = match self {
            Self::Checkmate { winner } => Some(winner),
            Self::Resignation { by, is_drawn } | Self::Timeout { by, is_drawn } => {
                (!is_drawn).then_some(!by)
            }
            Self::Recorded { winner } => winner,
            Self::Stalemate | Self::Draw(_) => None,
        };
        match winner {
            Some(Side::White) => Verdict::WhiteWins,
            Some(Side::Black) => Verdict::BlackWins,
            None => Verdict::Drawn,
        }
    }

    /// The `status` of the game's state.
    pub fn status(self) -> &'static str {
        match self {
            Self::Checkmate { .. } => "checkmate",
            Self::Stalemate => "stalemate",
            Self::Draw(_) | Self::Recorded { winner: None } => "draw",
            Self::Resignation { .. } | Self::Recorded { .. } => "resigned",
            Self::Timeout { .. } => "timeout",
        }
    }

    /// The `reason` of the state and of the `ended` event.
    pub fn reason(self) -> &'static str {
        match self {
            Self::Checkmate { .. } | Self::Stalemate | Self::Timeout { .. } => self.status(),
            Self::Draw(Draw::InsufficientMaterial) => "insufficient_material",
            Self::Draw(Draw::Fivefold) => "fivefold_repetition",
            Self::Draw(Draw::SeventyFiveMoves) => "seventy_five_moves",
            Self::Draw(Draw::Threefold) => "threefold_repetition",
            Self::Draw(Draw::FiftyMoves) => "fifty_moves",
            Self::Draw(Draw::Agreement) => "agreement",
            Self::Resignation { .. } => "resignation",
            Self::Recorded { .. } => "recorded",
        }
    }
}

impl std::fmt::Display for Draw {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(match self {
            Self::InsufficientMaterial => "insufficient material",
            Self::Fivefold => "fivefold repetition",
            Self::SeventyFiveMoves => "the seventy-five-move rule",
            Self::Threefold => "threefold repetition",
            Self::FiftyMoves => "the fifty-move rule",
            Self::Agreement => "agreement",
        })
    }
}

impl std::fmt::Display for Outcome {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        match *self {
            Self::Checkmate { winner } => write!(formatter, "{winner} won by checkmate"),
            Self::Stalemate => write!(formatter, "Drawn by stalemate"),
            Self::Draw(draw) => write!(formatter, "Drawn by {draw}"),
            Self::Resignation { by, is_drawn } | Self::Timeout { by, is_drawn } => {
                let deed = if matches!(self, Self::Timeout { .. }) {
                    "ran out of time"
                } else {
                    "resigned"
                };
                if is_drawn {
                    write!(formatter, "{by} {deed}, but {} cannot mate: drawn", !by)
                } else {
                    write!(formatter, "{by} {deed}: {} won", !by)
                }
            }
            Self::Recorded { winner: Some(winner) } => write!(formatter, "{winner} won"),
            Self::Recorded { winner: None } => write!(formatter, "Drawn"),
        }
    }
}
