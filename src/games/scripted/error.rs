//! What can be wrong with a game's script, and why one of its commands is refused.

use crate::base::diagnostic::Fault;
use crate::base::limits::Limit;
use crate::base::wording::{count, quote, thousands};

/// A game that goes on for longer than this is taken never to end.
pub(super) const LONGEST_GAME: usize = 10_000;

/// A mistake in the script.
#[derive(Debug, thiserror::Error)]
pub(super) enum Flaw {
    #[error("`game` takes a name and a map")]
    Arguments,
    #[error("{} cannot be the name of {what}", quote(.name))]
    BadName { name: String, what: &'static str },
    #[error("{} is already the name of {what}", quote(.name))]
    NameTaken { name: String, what: &'static str },
    #[error("this must be a function of the form `{0}`")]
    WrongFunction(String),
    #[error("a script may declare at most {0} games")]
    TooManyGames(usize),
    #[error("a game needs at least one command")]
    NoCommands,
    #[error("`imagine` has nothing to do in a game without `sees`")]
    NothingToImagine,
    #[error("it returned {found}, and not {wanted}")]
    Returned { found: String, wanted: &'static str },
    #[error("it named {}, who is not one of the players", quote(.name))]
    NoSuchPlayer { name: String, help: String },
    #[error("the game is not over, but {0} has no action")]
    NoAction(String),
    #[error("the game did not end within the limit of {} moves", thousands(LONGEST_GAME as u64))]
    Endless,
    #[error("{} is offered, but `run` refuses it", quote(.0))]
    OffersRefused(String),
    #[error("the state's field `{0}` is hidden by the one that every game has")]
    HiddenField(&'static str),
    #[error("in {0} games of random play, every payoff was 0")]
    AlwaysDrawn(usize),
    #[error("in random play, `sees` showed everyone the whole state")]
    HidesNothing,
}

impl Fault for Flaw {
    fn code(&self) -> &'static str {
        match self {
            Self::Arguments | Self::WrongFunction(_) | Self::Returned { .. } => "wrong_type",
            Self::BadName { .. } => "invalid_name",
            Self::NameTaken { .. } | Self::HiddenField(_) => "name_taken",
            Self::NoCommands | Self::NothingToImagine => "missing_field",
            Self::NoSuchPlayer { .. } => "script_failed",
            Self::NoAction(_) | Self::OffersRefused(_) => "no_action",
            Self::Endless | Self::TooManyGames(_) => Limit::CODE,
            Self::AlwaysDrawn(_) | Self::HidesNothing => "idle_hook",
        }
    }

    fn help(&self) -> Option<String> {
        let help = match self {
            Self::Arguments => r#"write `game("name", #{ ... })`"#,
            Self::BadName { .. } => "use up to 30 letters, digits and `_`, starting with a letter",
            Self::NameTaken { .. } | Self::HiddenField(_) => "choose another name",
            Self::WrongFunction(_) => "give it those parameters, even if it does not use them all",
            Self::TooManyGames(_) => "split it into several files",
            Self::NoCommands => "add `commands: #{ pass: #{ run: |s, player| s } }`",
            Self::NothingToImagine => "add `sees`, or remove `imagine`",
            Self::Returned { found, .. } if found == "nothing" => {
                "a function returns its last line, so end it with the value, such as `s`"
            }
            Self::Returned { .. } => "correct the function, then `reload`",
            Self::NoSuchPlayer { help, .. } => {
                return Some(format!("{help} (`start` gets their names as `options.players`)"));
            }
            Self::NoAction(_) => "end the game there in `payoffs`, or add a command such as `pass`",
            Self::Endless => "`payoffs` must return a map once the game is over",
            Self::OffersRefused(_) => "leave it out of `choices`, or close the command with `when`",
            Self::AlwaysDrawn(_) => "pay a winner more than 0, and a loser less",
            Self::HidesNothing => "leave the secrets out of what it returns, or remove `sees`",
        };
        Some(help.into())
    }
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Refusal {
    #[error("this game is over")]
    Over { game: String },
    #[error("{why}")]
    Illegal { why: String, help: String },
    #[error("there is no move of yours to take back")]
    NothingToUndo,
    #[error("a game with secrets cannot be taken back")]
    Secrets,
    #[error("{} takes any text, so the computer cannot think of a move", quote(.0))]
    FreeText(String),
    #[error("`--as` chooses your place against the computer, so it needs `--vs`")]
    NoOpponent,
    #[error("this game is for {}", if .least == .most { count(*.most, "player") } else { format!("{least} to {most} players") })]
    PlayerCount { least: usize, most: usize },
}

impl Fault for Refusal {
    fn code(&self) -> &'static str {
        match self {
            Self::Over { .. } => "game_over",
            Self::Illegal { .. } => "illegal_action",
            Self::NothingToUndo => "nothing_to_undo",
            Self::Secrets => "cannot_undo",
            Self::FreeText(_) => "no_action",
            Self::NoOpponent => "missing_argument",
            Self::PlayerCount { .. } => "bad_names",
        }
    }

    fn help(&self) -> Option<String> {
        Some(match self {
            Self::Over { game } => format!("`{game} start` begins another"),
            Self::Illegal { help, .. } => help.clone(),
            Self::NothingToUndo => "play a move first".into(),
            Self::Secrets => "what has been seen cannot be unseen, so play on".into(),
            Self::FreeText(_) => "give that command `choices`, or let people play".into(),
            Self::NoOpponent => "add a level from 1 to 8, such as `--vs 3`".into(),
            Self::PlayerCount { .. } => "name them with commas between, as in `Ann,Bo`".into(),
        })
    }
}
