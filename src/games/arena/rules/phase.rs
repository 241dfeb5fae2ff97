//! Whether a run is in a fight, at a choice, or over.

use super::Reward;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Phase {
    Fighting,
    Reward(Vec<Reward>),
    Won,
    Lost,
}

impl Phase {
    pub fn word(&self) -> &'static str {
        match self {
            Self::Fighting => "fighting",
            Self::Reward(_) => "reward",
            Self::Won => "won",
            Self::Lost => "lost",
        }
    }

    pub fn is_over(&self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}
