//! The commands that ask the computer for a move or an opinion, and its replies to the player's moves.

use cozy_chess::Move;

use super::{Command, Context, Events, FIRST, ensure_no_puzzle, ensure_real, puzzle};
use crate::base::diagnostic::{Fault, Result};
use crate::games::chess::engine::{Level, Limits, MAX_DEPTH, Score};
use crate::games::chess::event::{Analysed, Event, Scored};
use crate::games::chess::notation::{San, Uci, sans};
use crate::games::chess::opponent::{self, Adviser, Computer, Effort, Line};
use crate::games::chess::rules::{Ending, Match, Side};
use crate::games::chess::table::Table;
use crate::kernel::{PlayerError, Situation};
use crate::lang::{Arg, Args, Param, Signature};

const NODES_FOR_A_MOVE: u64 = 300_000;
const NODES_FOR_ANALYSIS: u64 = 1_000_000;
/// `--depth` alone stops here, since a few plies too many would take years.
const NODES_FOR_A_DEPTH: u64 = 50_000_000;
pub(super) const MOST_NODES: u64 = 1_000_000_000;
const MOST_LINES: u64 = 20;

/// The computer takes a draw when it is this many centipawns behind.
const WORRYING: i32 = 100;
/// From this move on, it also takes one unless it is ahead by more than `SLIGHT`.
const LATE: u32 = 30;
const SLIGHT: i32 = 30;

pub(super) fn commands() -> Vec<Command> {
    let new = Signature::new;
    vec![
        Command::in_play(
            new("draw", "Claim a draw if there is one to claim, or else agree one or offer it to the computer", "chess e4 e5; chess draw").aliases(&["offer draw", "offer a draw"]).a_move(),
            draw,
        ),
        Command::in_play(
            new("vs", "Give the computer the side that is not to move, at level 1 to 8; `off` ends that", "chess e4 e5; chess vs 2").param(Param::text("LEVEL")),
            vs,
        )
        .offering(FIRST, levels),
        Command::in_play(with_effort(new("hint", "Suggest a move, or in a puzzle name the piece", "chess hint --depth 4")), hint),
        Command::in_play(with_effort(new("go", "Let the computer play this move", "chess go --nodes 5000")), go),
        Command::in_play(
            with_effort(new("analyse", "Show who is ahead, and the best line", "chess f3 e5; chess analyse --depth 6"))
                .option("lines", Param::number(1..=MOST_LINES), "Show the N best moves")
                .aliases(&["analyze"]),
            analyse,
        ),
    ]
}

pub(super) fn levels(_: &Situation<Table>) -> Vec<String> {
    (1..).map_while(Level::new).map(|it| it.number().to_string()).collect()
}

fn adviser<'a>(context: &'a mut Context) -> Adviser<'a> {
    let (services, library) = (context.services, &*context.library);
    Adviser {
        services,
        outside: &library.outside,
        openings: &library.openings,
        notes: context.notes,
    }
}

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
pub(super) struct NoTurnToUndo;

impl Fault for NoTurnToUndo {
    fn code(&self) -> &'static str {
        "nothing_to_undo"
    }

    fn help(&self) -> Option<String> {
        Some("after `chess vs off`, either side's moves can be taken back".into())
    }
}

/// The computer that `--vs` and `--as` ask for, in a game where `first` is to move.
pub(super) fn requested(args: &Args, first: Side) -> Result<Option<Computer>> {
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

pub(super) fn read_level(arg: &Arg, or_else: &str) -> Result<Level> {
    let level = arg.text.parse::<u8>().ok().and_then(Level::new);
    level.ok_or_else(|| {
        arg.invalid(format!("a level from 1 to {}{or_else}", Level::STRONGEST.number()))
    })
}

fn vs(table: &mut Table, args: &Args, _: &mut Context) -> Events {
    let arg = args.required(0)?;
    if arg.text.eq_ignore_ascii_case("off") {
        table.computer = None;
        return Ok(vec![Event::ComputerLeft]);
    }
    let computer =
        Computer { side: !table.game().position().turn(), level: read_level(arg, ", or `off`")? };
    ensure_no_puzzle(table)?;
    table.game().ensure_playing()?;
    table.add_computer(computer);
    Ok(vec![Event::ComputerJoined(computer)])
}

/// Follows a command's events with the computer's reply and the end of the game, if there are any.
pub(super) fn with_reply(
    table: &mut Table,
    mut events: Vec<Event>,
    context: &mut Context,
) -> Events {
    events.extend(reply(table, context)?);
    events.extend(table.game().outcome().map(Event::ended));
    Ok(events)
}

/// The computer's move, if it is its turn and it would not rather claim a draw.
/// Where the game has a reply already, it plays that again.
fn reply(table: &mut Table, context: &mut Context) -> Result<Option<Event>> {
    let Some(computer) = table.computer_to_move() else { return Ok(None) };
    if table.tree.forward(0) {
        return Ok(Event::moved(table.game()));
    }
    if table.game().claim().is_some() && opponent::lead(table.game()) <= SLIGHT {
        table.end(Ending::Drawn, context.now)?;
        return Ok(None);
    }
    let mut random = context.random.clone();
    let chosen = adviser(context).choose(table.game(), computer.level, &mut random)?;
    context.random = random;
    table.play(chosen, context.now);
    Ok(Event::moved(table.game()))
}

fn draw(table: &mut Table, _: &Args, context: &mut Context) -> Events {
    ensure_real(table, context)?;
    ensure_no_puzzle(table)?;
    let game = table.game().clone();
    let mut drawn = table.clone();
    drawn.end(Ending::Drawn, context.now)?;
    if context.actor.is_some() && table.computer.is_none() && game.claim().is_none() {
        return Err(PlayerError::NotAnAction("one player cannot agree a draw for both").into());
    }
    if table.computer.is_some() && game.claim().is_none() {
        let its_lead = -opponent::lead(&game);
        let content_with = if game.position().number() >= LATE { SLIGHT } else { -WORRYING };
        if its_lead > content_with {
            return Ok(vec![Event::DrawDeclined { ahead: its_lead > WORRYING }]);
        }
    }
    *table = drawn;
    Ok(Vec::from_iter(table.game().outcome().map(Event::ended)))
}

fn best_move(game: &Match, args: &Args, context: &mut Context) -> Result<Move> {
    game.ensure_playing()?;
    Ok(adviser(context).consider(game, effort(args, NODES_FOR_A_MOVE)?, 1)?.best.first)
}

fn go(table: &mut Table, args: &Args, context: &mut Context) -> Events {
    ensure_no_puzzle(table)?;
    table.play(best_move(table.game(), args, context)?, context.now);
    table.is_newcomer = false;
    with_reply(table, Vec::from_iter(Event::moved(table.game())), context)
}

fn hint(table: &mut Table, args: &Args, context: &mut Context) -> Events {
    if table.open_puzzle().is_some() {
        return puzzle::hint(table);
    }
    let game = table.game();
    let (best, board) = (Some(best_move(game, args, context)?), game.position().board());
    Ok(vec![Event::Hinted {
        san: San::of(board, best),
        uci: Uci::of(board, best, game.is_chess960()),
    }])
}

fn analyse(table: &mut Table, args: &Args, context: &mut Context) -> Events {
    ensure_no_puzzle(table)?;
    let (position, lines) =
        (table.game().position(), args.value("lines").map_or(Ok(1), Arg::number)?);
    let opinion =
        adviser(context).consider(table.game(), effort(args, NODES_FOR_ANALYSIS)?, lines)?;
    let scored = |Line { first, sequel, score }| {
        let (centipawns, mate) =
            match score.map(|it| if position.turn() == Side::White { it } else { -it }) {
                Some(Score::Centipawns(lead)) => (Some(lead), None),
                Some(Score::Mate(moves)) => (None, Some(moves)),
                None => (None, None),
            };
        Scored {
            centipawns,
            mate,
            line: sans(position.board(), std::iter::once(first).chain(sequel)),
        }
    };
    let best = scored(opinion.best);
    let lines =
        std::iter::once(best.clone()).chain(opinion.others.into_iter().map(scored)).collect();
    Ok(vec![Event::Analysed(Analysed { best, depth: opinion.depth, nodes: opinion.nodes, lines })])
}

/// Adds the options that say how hard to think.
fn with_effort(signature: Signature) -> Signature {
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
