//! Reads what a chess program asks of an engine. Whatever is not understood is passed over.

use std::time::Duration;

use cozy_chess::{Board, Color, Move};

use super::super::legal_move;
use crate::games::chess::engine::{Limits, MAX_DEPTH, Position};
use crate::games::chess::notation::fen;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Request<'a> {
    Identify,
    IsReady,
    NewGame,
    Hash(u64),
    Chess960(bool),
    Threads(u64),
    Lines(u64),
    Overhead(u64),
    Position(&'a [&'a str]),
    Go(&'a [&'a str]),
    PonderHit,
    Stop,
    Quit,
}

impl<'a> Request<'a> {
    /// The request that begins at the first word that is a command, as the protocol asks.
    pub fn parse(mut words: &'a [&'a str]) -> Option<Self> {
        loop {
            let rest = words.get(1..)?;
            return Some(match words[0] {
                "uci" => Self::Identify,
                "isready" => Self::IsReady,
                "ucinewgame" => Self::NewGame,
                "setoption" => Self::option(rest)?,
                "position" => Self::Position(rest),
                "go" => Self::Go(rest),
                "ponderhit" => Self::PonderHit,
                "stop" => Self::Stop,
                "quit" => Self::Quit,
                "debug" | "register" => return None,
                _ => {
                    words = rest;
                    continue;
                }
            });
        }
    }

    fn option(words: &[&str]) -> Option<Self> {
        let ["name", name @ .., "value", value] = words else { return None };
        match name.join(" ").to_ascii_lowercase().as_str() {
            "threads" => value.parse().ok().map(Self::Threads),
            "multipv" => value.parse().ok().map(Self::Lines),
            "move overhead" => value.parse().ok().map(Self::Overhead),
            "hash" => value.parse().ok().map(Self::Hash),
            "uci_chess960" => value.to_ascii_lowercase().parse().ok().map(Self::Chess960),
            _ => None,
        }
    }
}

/// The position that the words after `position` describe, or what is wrong with them.
pub(super) fn position(words: &[&str], is_chess960: bool) -> Result<Position, String> {
    let mut parts = words.splitn(2, |&word| word == "moves");
    let board = match parts.next().unwrap_or_default() {
        ["startpos", ..] => Board::default(),
        ["fen", fields @ ..] => {
            let (read, _) =
                fen::read_leniently(&fields.join(" ")).map_err(|fault| fault.to_string())?;
            read.board().clone()
        }
        _ => return Err("expected `startpos` or `fen`".into()),
    };
    let mut position = Position::new(board);
    for (index, &word) in parts.next().unwrap_or_default().iter().enumerate() {
        let illegal = || format!("move {} of the list is not legal", index + 1);
        if word == "0000" {
            position = Position::new(position.board().null_move().ok_or_else(illegal)?);
        } else {
            position.play(legal_move(position.board(), word, is_chess960).ok_or_else(illegal)?);
        }
    }
    Ok(position)
}

/// The options that bear on a search.
#[derive(Debug, Clone, Copy)]
pub(super) struct Settings {
    pub is_chess960: bool,
    pub lines: usize,
    /// Milliseconds kept back from the clock for the answer to reach the other program.
    pub overhead: u64,
}

/// What the words after `go` ask for.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Go {
    pub limits: Limits,
    pub time: Option<Budget>,
    /// Stop at a mate in so many moves.
    pub mate: Option<u64>,
    /// The answer must wait for `stop`.
    pub infinite: bool,
    /// The answer must wait for `stop` or `ponderhit`, and the clock is not running yet.
    pub ponder: bool,
}

/// The time for one move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Budget {
    /// After this, no further depth is begun.
    pub enough: Duration,
    /// After this, the search is broken off.
    pub most: Duration,
}

impl Go {
    pub fn parse(words: &[&str], board: &Board, settings: Settings) -> Self {
        let Settings { is_chess960, lines, overhead } = settings;
        let after = |key| words.iter().skip_while(move |&&word| word != key).skip(1);
        // A clock that has run out may be sent as a negative number.
        let number = |key| Some(after(key).next()?.parse::<i128>().ok()?.clamp(0, 1 << 50) as u64);
        let legal = |word: &&str| legal_move(board, word, is_chess960);
        let among: Vec<Move> = after("searchmoves").filter_map(legal).take(256).collect();
        let depth = number("depth").map_or(MAX_DEPTH, |depth| depth.min(MAX_DEPTH.into()) as u8);
        // Twice the plies of the mate leave room for what the search reduces.
        let depth = number("mate").map_or(depth, |moves| depth.min((4 * moves).min(60) as u8));
        let (clock, increment) = match board.side_to_move() {
            Color::White => (number("wtime"), number("winc")),
            Color::Black => (number("btime"), number("binc")),
        };
        let share = clock.map(|left| {
            Budget::share(
                left.saturating_sub(overhead),
                increment.unwrap_or(0),
                number("movestogo"),
            )
        });
        let fixed = number("movetime").map(|time| Budget::from_millis(time, time));
        let infinite = words.contains(&"infinite");
        Self {
            limits: Limits { depth, nodes: number("nodes").unwrap_or(u64::MAX), among, lines },
            time: share.into_iter().chain(fixed).min_by_key(|it| it.most).filter(|_| !infinite),
            mate: number("mate"),
            infinite,
            ponder: words.contains(&"ponder"),
        }
    }

    /// Whether the search is sure to end without being told to.
    pub fn ends_by_itself(&self) -> bool {
        let is_limited = self.limits.depth < MAX_DEPTH || self.limits.nodes < u64::MAX;
        (is_limited || self.time.is_some()) && !self.infinite && !self.ponder
    }
}

impl Budget {
    fn from_millis(enough: u64, most: u64) -> Self {
        Self { enough: Duration::from_millis(enough), most: Duration::from_millis(most) }
    }

    /// This move's share of the milliseconds that are left.
    fn share(left: u64, increment: u64, moves_to_go: Option<u64>) -> Self {
        let fair = left / moves_to_go.filter(|&moves| moves > 0).map_or(22, |moves| moves.min(22))
            + increment * 3 / 4;
        let most = (3 * fair).min(left * 3 / 4);
        Self::from_millis((fair * 2 / 3).min(most), most)
    }
}

#[cfg(test)]
mod tests {
    use super::{Budget, Request};

    #[test]
    fn unknown_words_before_a_command_are_passed_over() {
        assert_eq!(Request::parse(&["well", "then", "isready"]), Some(Request::IsReady));
        assert_eq!(Request::parse(&["setoption", "name", "quit"]), None);
        assert_eq!(Request::parse(&["nonsense"]), None);
    }

    #[test]
    fn a_move_never_takes_the_whole_clock() {
        for left in [1, 40, 1_000, 1 << 50] {
            for (increment, moves) in [(0, None), (60_000, None), (0, Some(1)), (0, Some(0))] {
                let budget = Budget::share(left, increment, moves);
                assert!(budget.enough <= budget.most && budget.most.as_millis() < left.into());
            }
        }
    }
}
