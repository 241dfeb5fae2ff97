//! What can keep a room from opening, or from being kept.

use std::io::{self, ErrorKind};
use std::net::SocketAddr;

use crate::base::diagnostic::Fault;
use crate::console::files::describe;

#[derive(Debug, thiserror::Error)]
pub(super) enum HostError {
    #[error("this machine is on no network, so no phone could reach it")]
    NoNetwork,
    #[error("{}", cannot_listen(*.0, .1))]
    Listen(SocketAddr, io::Error),
    #[error("the system gave no random numbers to make keys from: {0}")]
    Randomness(getrandom::Error),
    #[error("there is no room to resume")]
    NothingToResume,
    #[error("the list of this room's keys is damaged")]
    DamagedKeys,
    #[error("the room cannot be saved: {0}")]
    Unsaved(String),
    #[error("{names} can only watch {game}, for want of a player's name or seat")]
    Unseated { names: String, game: String, example: String },
    #[error("the clock is running, but no one has joined yet")]
    RunningEmpty,
}

fn cannot_listen(socket: SocketAddr, cause: &io::Error) -> String {
    match cause.kind() {
        ErrorKind::AddrInUse => format!("port {} is in use", socket.port()),
        ErrorKind::AddrNotAvailable => format!("{} is not an address of this machine", socket.ip()),
        _ => format!("cannot listen on {socket}: {}", describe(cause)),
    }
}

impl Fault for HostError {
    fn code(&self) -> &'static str {
        match self {
            Self::NoNetwork | Self::Listen(..) | Self::Randomness(_) => "cannot_host",
            Self::NothingToResume | Self::Unsaved(_) => "autosave",
            Self::DamagedKeys => "damaged_save",
            Self::Unseated { .. } | Self::RunningEmpty => "no_one_seated",
        }
    }

    fn help(&self) -> Option<String> {
        Some(match self {
            Self::NoNetwork => {
                "join a Wi-Fi network or a phone's hotspot; `--bind 127.0.0.1` tries it on this machine alone".into()
            }
            Self::Listen(_, cause) if cause.kind() == ErrorKind::AddrNotAvailable => {
                "`--bind 0.0.0.0` listens on all of its addresses".into()
            }
            Self::Listen(..) => "`--port 0` picks a free one".into(),
            Self::Randomness(_) => return None,
            Self::NothingToResume | Self::DamagedKeys => "start without `--resume`".into(),
            Self::Unsaved(_) => {
                "play goes on, but `--resume` will not have it; use `save FILE`, or set XDG_STATE_HOME".into()
            }
            Self::Unseated { example, .. } => format!("to let a phone play: `{example}`"),
            Self::RunningEmpty => "wait until everyone has, and then start the game afresh".into(),
        })
    }
}
