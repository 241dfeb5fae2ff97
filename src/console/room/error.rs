//! What the room refuses.

use super::limits::{LONGEST_NAME, MOST_PEOPLE};
use crate::base::diagnostic::Fault;
use crate::base::limits::Limit;
use crate::base::wording::{quote, suggest, thousands};
use crate::kernel::{NameError, Players};

#[derive(Debug, thiserror::Error)]
pub(super) enum RoomError {
    #[error("a name needs at least one character that can be seen")]
    BlankName,
    #[error("this name is longer than the limit of {LONGEST_NAME} characters")]
    LongName,
    #[error("this name has a control character in it")]
    ControlInName,
    #[error("the name {} is taken", quote(.0))]
    NameTaken(String),
    #[error("the room is locked")]
    Locked,
    #[error("the room has reached its limit of {} people", thousands(MOST_PEOPLE as u64))]
    Full,
    #[error("there is no one called {} in the room", quote(.name))]
    Unknown { name: String, help: String },
    #[error("{} is a player of this game already", quote(.0))]
    PlaysAlready(String),
    #[error("this could be {} or {}", quote(&.0[0]), quote(&.0[1]))]
    Unclear([String; 2]),
}

impl RoomError {
    pub fn unknown(name: &str, people: &Players) -> Self {
        Self::Unknown { name: name.into(), help: suggest(name, people.names()) }
    }

    pub fn naming(error: &NameError, name: &str) -> Self {
        match error {
            NameError::Repeated(_) => Self::NameTaken(name.into()),
            _ => Self::BlankName,
        }
    }
}

impl Fault for RoomError {
    fn code(&self) -> &'static str {
        match self {
            Self::BlankName | Self::LongName | Self::ControlInName => "bad_names",
            Self::NameTaken(_) => "name_taken",
            Self::Locked => "room_locked",
            Self::Full => Limit::CODE,
            Self::Unknown { .. } => "unknown_person",
            Self::PlaysAlready(_) | Self::Unclear(_) => "invalid_argument",
        }
    }

    fn help(&self) -> Option<String> {
        Some(match self {
            Self::BlankName | Self::LongName | Self::ControlInName => "choose another name".into(),
            Self::NameTaken(_) => {
                "choose another, or if it is yours ask the host for `room readmit`".into()
            }
            Self::Locked => "the host can open it with `room unlock`".into(),
            Self::Full => "the host can make space with `room kick`".into(),
            Self::Unknown { help, .. } => help.clone(),
            Self::PlaysAlready(_) => "seat someone who is only watching".into(),
            Self::Unclear(_) => "put quotes round each of the two names".into(),
        })
    }
}
