//! The commands in which the computer takes part, and its share of the others.

use super::Computer;
use super::mind::{self, Effort, Mind};
use crate::base::diagnostic::{Fault, Result};
use crate::games::Context;
use crate::games::chess::Chess;
use crate::games::chess::engine::{Level, Limits, MAX_DEPTH, Score};
use crate::games::chess::event::{Analysed, Event, Moved};
use crate::games::chess::notation::{San, Uci};
use crate::games::chess::rules::Side;
use crate::games::chess::table::Table;
use crate::lang::{Arg, Args, Flag, Param};

const NODES_FOR_A_MOVE: u64 = 300_000;
const NODES_FOR_ANALYSIS: u64 = 1_000_000;
/// `--depth` alone stops here, since a few plies too many would take years.
const NODES_FOR_A_DEPTH: u64 = 50_000_000;
const MOST_NODES: u64 = 1_000_000_000;

/// The computer takes a draw when it is this many centipawns behind.
const WORRYING: i32 = 100;
/// From this move on, it also takes one unless it is ahead by more than `SLIGHT`.
const LATE: u32 = 30;
const SLIGHT: i32 = 30;

pub(crate) const EFFORT: &[Flag] = &[
    Flag::taking("depth", Param::required("N"), "Look N plies ahead"),
    Flag::taking("nodes", Param::required("N"), "Look at N positions"),
];

type Events = Result<Vec<Event>>;

#[derive(Debug, thiserror::Error)]
#[error("`--as` chooses your side against the computer, so it needs `--vs`")]
struct NoOpponent;

impl Fault for NoOpponent {
    fn code(&self) -> &'static str {
        "missing_argument"
    }

    fn help(&self) -> Option<String> {
        Some("add a level from 1 to 8, such as `--vs 3`".into())
    }
}

#[derive(Debug, thiserror::Error)]
#[error("there is no move of yours to take back")]
pub(crate) struct NoTurnToUndo;

impl Fault for NoTurnToUndo {
    fn code(&self) -> &'static str {
        "nothing_to_undo"
    }

    fn help(&self) -> Option<String> {
        Some("after `chess vs off`, either side's moves can be taken back".into())
    }
}

/// The computer that `--vs` and `--as` ask for, in a game where `first` is to move.
pub(crate) fn requested(args: &Args, first: Side) -> Result<Option<Computer>> {
    let sides = [("white", Side::White), ("black", Side::Black)];
    match (args.value("vs"), args.value("as")) {
        (None, None) => Ok(None),
        (None, Some(side)) => Err(side.fault(NoOpponent)),
        (Some(level), side) => {
            let person = side.map_or(Ok(first), |side| side.choice(&sides))?;
            Ok(Some(Computer { side: !person, level: read_level(level, "")? }))
        }
    }
}

fn read_level(arg: &Arg, or_else: &str) -> Result<Level> {
    let level = arg.text.parse::<u8>().ok().and_then(Level::new);
    level.ok_or_else(|| {
        arg.invalid(format!("a level from 1 to {}{or_else}", Level::STRONGEST.number()))
    })
}

pub(crate) fn vs(chess: &mut Chess, args: &Args, _: &mut Context) -> Events {
    let arg = args.required(0)?;
    let is_off = arg.text.eq_ignore_ascii_case("off");
    let level = (!is_off).then(|| read_level(arg, ", or `off`")).transpose()?;
    chess.at_table(|table| {
        let Some(level) = level else {
            table.computer = None;
            return Ok(vec![Event::ComputerLeft]);
        };
        table.game.ensure_playing()?;
        Ok(vec![table.seat(Computer { side: !table.game.position().turn(), level })])
    })
}

/// Runs `act`, and then lets the computer take its turn. If either fails, every move is taken back.
pub(crate) fn with_reply(
    table: &mut Table,
    mind: &mut Mind,
    act: impl FnOnce(&mut Table, &mut Mind) -> Events,
) -> Events {
    let played = table.game.plies().len();
    let events = act(table, mind).and_then(|mut events| {
        events.extend(reply(table, mind)?);
        events.extend(table.game.outcome().map(Event::ended));
        Ok(events)
    });
    while events.is_err() && table.game.plies().len() > played {
        table.game.pop();
    }
    events
}

/// The computer's move, if it is its turn and it would not rather claim a draw.
fn reply(table: &mut Table, mind: &mut Mind) -> Result<Option<Event>> {
    let Some(computer) = table.computer_to_move() else { return Ok(None) };
    let game = &mut table.game;
    if game.claim().is_some() && mind::lead(game) <= SLIGHT {
        game.draw()?;
        return Ok(None);
    }
    game.push(Some(mind.choose(game, computer.level)?));
    Ok(Moved::last(game).map(Event::Moved))
}

pub(crate) fn draw(chess: &mut Chess, _: &Args, _: &mut Context) -> Events {
    chess.at_table(|Table { game, computer, .. }| {
        game.ensure_playing()?;
        if computer.is_some() && game.claim().is_none() {
            let its_lead = -mind::lead(game);
            let content_with = if game.position().number() >= LATE { SLIGHT } else { -WORRYING };
            if its_lead > content_with {
                return Ok(vec![Event::DrawDeclined { ahead: its_lead > WORRYING }]);
            }
        }
        Ok(vec![Event::ended(game.draw()?)])
    })
}

pub(crate) fn go(chess: &mut Chess, args: &Args, context: &mut Context) -> Events {
    let effort = effort(args, NODES_FOR_A_MOVE)?;
    chess.thinking(context, |table, mind| {
        with_reply(table, mind, |Table { game, .. }, mind| {
            game.push(Some(mind.consider(game, effort)?.best));
            Ok(Vec::from_iter(Moved::last(game).map(Event::Moved)))
        })
    })
}

pub(crate) fn hint(chess: &mut Chess, args: &Args, context: &mut Context) -> Events {
    let effort = effort(args, NODES_FOR_A_MOVE)?;
    chess.thinking(context, |Table { game, .. }, mind| {
        let (board, best) = (game.position().board(), Some(mind.consider(game, effort)?.best));
        let (san, uci) = (San::of(board, best), Uci::of(board, best, game.is_chess960()));
        Ok(vec![Event::Hinted { san, uci }])
    })
}

pub(crate) fn analyse(chess: &mut Chess, args: &Args, context: &mut Context) -> Events {
    let effort = effort(args, NODES_FOR_ANALYSIS)?;
    chess.thinking(context, |Table { game, .. }, mind| {
        let opinion = mind.consider(game, effort)?;
        let is_white = game.position().turn() == Side::White;
        let (centipawns, mate) =
            match opinion.score.map(|score| if is_white { score } else { -score }) {
                Some(Score::Centipawns(lead)) => (Some(lead), None),
                Some(Score::Mate(moves)) => (None, Some(moves)),
                None => (None, None),
            };
        let mut board = game.position().board().clone();
        let name = |mv| {
            let san = San::of(&board, Some(mv));
            board.play_unchecked(mv);
            san
        };
        let line = std::iter::once(opinion.best).chain(opinion.sequel).map(name).collect();
        let (depth, nodes) = (opinion.depth, opinion.nodes);
        Ok(vec![Event::Analysed(Analysed { centipawns, mate, line, depth, nodes })])
    })
}

fn effort(args: &Args, usual_nodes: u64) -> Result<Effort> {
    let depth = args.value("depth").map(|arg| arg.number(1..=MAX_DEPTH)).transpose()?;
    let nodes = args.value("nodes").map(|arg| arg.number(1..=MOST_NODES)).transpose()?;
    if depth.is_none() && nodes.is_none() {
        return Ok(Effort::Usual(usual_nodes));
    }
    let limits = Limits::nodes(nodes.unwrap_or(NODES_FOR_A_DEPTH));
    Ok(Effort::Asked(Limits { depth: depth.unwrap_or(MAX_DEPTH), ..limits }))
}
