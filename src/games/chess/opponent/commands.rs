//! The commands in which the computer takes part, and its share of the others.

use super::Computer;
use super::adviser::{self, Adviser};
use super::question::Effort;
use crate::base::diagnostic::{Fault, Result};
use crate::kernel::{self, PlayerError};

use crate::games::chess::engine::{Level, Limits, MAX_DEPTH, Score};
use crate::games::chess::event::{Analysed, Event, Moved};
use crate::games::chess::notation::{San, Uci};
use crate::games::chess::rules::Side;
use crate::games::chess::table::Table;
use crate::lang::{Arg, Args, Param, Signature};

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

type Context<'a> = kernel::Context<'a, Table>;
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

pub(crate) fn vs(table: &mut Table, args: &Args, _: &mut Context) -> Events {
    let arg = args.required(0)?;
    if arg.text.eq_ignore_ascii_case("off") {
        table.computer = None;
        return Ok(vec![Event::ComputerLeft]);
    }
    let level = read_level(arg, ", or `off`")?;
    table.game.ensure_playing()?;
    Ok(vec![table.add_computer(Computer { side: !table.game.position().turn(), level })])
}

/// Follows a command's events with the computer's reply and the end of the game, if there are any.
pub(crate) fn with_reply(
    table: &mut Table,
    mut events: Vec<Event>,
    context: &mut Context,
) -> Events {
    events.extend(reply(table, context)?);
    events.extend(table.game.outcome().map(Event::ended));
    Ok(events)
}

/// The computer's move, if it is its turn and it would not rather claim a draw.
fn reply(table: &mut Table, context: &mut Context) -> Result<Option<Event>> {
    let Some(computer) = table.computer_to_move() else { return Ok(None) };
    let game = &mut table.game;
    if game.claim().is_some() && adviser::lead(game) <= SLIGHT {
        game.draw()?;
        return Ok(None);
    }
    game.push(Some(Adviser(context).choose(game, computer.level)?));
    Ok(Moved::last(game).map(Event::Moved))
}

pub(crate) fn draw(
    Table { game, computer, .. }: &mut Table,
    _: &Args,
    context: &mut Context,
) -> Events {
    game.ensure_playing()?;
    if context.actor.is_some() && computer.is_none() && game.claim().is_none() {
        return Err(PlayerError::NotAnAction("one player cannot agree a draw for both").into());
    }
    if computer.is_some() && game.claim().is_none() {
        let its_lead = -adviser::lead(game);
        let content_with = if game.position().number() >= LATE { SLIGHT } else { -WORRYING };
        if its_lead > content_with {
            return Ok(vec![Event::DrawDeclined { ahead: its_lead > WORRYING }]);
        }
    }
    Ok(vec![Event::ended(game.draw()?)])
}

pub(crate) fn go(table: &mut Table, args: &Args, context: &mut Context) -> Events {
    let best = Adviser(context).consider(&table.game, effort(args, NODES_FOR_A_MOVE)?)?.best;
    table.game.push(Some(best));
    with_reply(table, Vec::from_iter(Moved::last(&table.game).map(Event::Moved)), context)
}

pub(crate) fn hint(Table { game, .. }: &mut Table, args: &Args, context: &mut Context) -> Events {
    let best = Some(Adviser(context).consider(game, effort(args, NODES_FOR_A_MOVE)?)?.best);
    let board = game.position().board();
    let (san, uci) = (San::of(board, best), Uci::of(board, best, game.is_chess960()));
    Ok(vec![Event::Hinted { san, uci }])
}

pub(crate) fn analyse(
    Table { game, .. }: &mut Table,
    args: &Args,
    context: &mut Context,
) -> Events {
    let opinion = Adviser(context).consider(game, effort(args, NODES_FOR_ANALYSIS)?)?;
    let is_white = game.position().turn() == Side::White;
    let (centipawns, mate) = match opinion.score.map(|score| if is_white { score } else { -score })
    {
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
}

/// Adds the options that say how hard to think.
pub(crate) fn with_effort(signature: Signature) -> Signature {
    signature.option("depth", Param::number(1..=MAX_DEPTH.into()), "Look N plies ahead").option(
        "nodes",
        Param::number(1..=MOST_NODES),
        "Look at N positions",
    )
}

fn effort(args: &Args, usual_nodes: u64) -> Result<Effort> {
    let depth = args.value("depth").map(Arg::number).transpose()?;
    let nodes = args.value("nodes").map(Arg::number).transpose()?;
    if depth.is_none() && nodes.is_none() {
        return Ok(Effort::Usual(usual_nodes));
    }
    let limits = Limits::nodes(nodes.unwrap_or(NODES_FOR_A_DEPTH));
    Ok(Effort::Asked(Limits { depth: depth.unwrap_or(MAX_DEPTH), ..limits }))
}
