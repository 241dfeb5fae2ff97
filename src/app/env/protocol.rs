//! What an agent may ask, what it is told, and why a request is refused.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json};

use crate::base::diagnostic::Fault;
use crate::base::limits::Limit;
use crate::base::wording::{shorten, thousands};

pub(super) const MOST_SNAPSHOTS: usize = 10_000;

#[derive(Deserialize)]
#[serde(tag = "op", rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum Request<'a> {
    Reset {
        start: String,
        seed: Option<u64>,
        observe: Option<Vec<Observe>>,
    },
    Step {
        #[serde(borrow)]
        action: Cow<'a, str>,
        player: Option<String>,
    },
    Snapshot {},
    Restore {
        id: u64,
    },
    Drop {
        id: u64,
    },
}

#[derive(Deserialize, PartialEq, Eq)]
#[serde(rename_all = "snake_case")]
pub(super) enum Observe {
    Text,
    State,
}

#[derive(Serialize)]
pub(super) struct Observation<'a> {
    pub ok: bool,
    pub player: Option<&'a str>,
    pub actions: Vec<String>,
    pub over: bool,
    pub payoffs: Map<String, Json>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub state: Option<Json>,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum EnvError {
    #[error("this is not a request: {}", shorten(&.0.to_string(), 200))]
    Malformed(serde_json::Error),
    #[error("no game is in play")]
    NoGame,
    #[error("`start` did not start a game")]
    StartsNothing,
    #[error("the game is over")]
    Over,
    #[error("there is no snapshot {0}")]
    NoSnapshot(u64),
    #[error("there would be more snapshots than the limit of {}", thousands(MOST_SNAPSHOTS as u64))]
    TooManySnapshots,
}

impl Fault for EnvError {
    fn code(&self) -> &'static str {
        match self {
            Self::Malformed(_) => "invalid_request",
            Self::NoGame | Self::StartsNothing => "no_game",
            Self::Over => "game_over",
            Self::NoSnapshot(_) => "unknown_snapshot",
            Self::TooManySnapshots => Limit::CODE,
        }
    }

    fn help(&self) -> Option<String> {
        let help = match self {
            Self::Malformed(_) => {
                r#"send one object a line, as in {"op":"step","action":"chess e4"}; `op` is `reset`, `step`, `snapshot`, `restore` or `drop`"#
            }
            Self::NoGame | Self::StartsNothing | Self::Over => {
                r#"send {"op":"reset","start":"chess start"}, or the like"#
            }
            Self::NoSnapshot(_) => {
                "give an `id` that `snapshot` gave, and that has not been dropped"
            }
            Self::TooManySnapshots => "`drop` those that are done with",
        };
        Some(help.into())
    }
}
