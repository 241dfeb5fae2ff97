//! The commands that play a game: starting, moving, taking back and ending.

use cozy_chess::{BitBoard, Move, Square};

use super::{
    Command, Context, Events, FIRST, computer, ensure_no_puzzle, ensure_real, letters, puzzle,
    study, with_letters,
};
use crate::base::diagnostic::Result;
use crate::games::chess::clock::{Clock, MOST_MINUTES, MOST_SECONDS};
use crate::games::chess::event::{Event, Moved};
use crate::games::chess::notation::{self, NotationError, Word, epd::Epd};
use crate::games::chess::opponent::Computer;
use crate::games::chess::rules::{self, Ending, Match, Position};
use crate::games::chess::table::Table;
use crate::kernel::{PlayerError, Situation, Spec};
use crate::lang::{self, Arg, Args, Param, Signature};

/// Each ply is a level of recursion, and only a nearly locked position could be counted this far.
const DEEPEST_PERFT: u64 = 20;

pub(super) fn commands() -> Vec<Command> {
    let new = Signature::new;
    vec![
        Command::in_play(
            new("move", "Play one move or several, all or nothing; the word `move` may be left out", "chess 1. e4 e5 2. Nf3")
                .param(Param::text("MOVE").repeating())
                .a_move(),
            play,
        )
        .offering(FIRST, |situation| legal(situation, BitBoard::FULL))
        .short_form(|_, word| notation::looks_like_move(word)),
        Command::anytime(
            with_letters(
                new("start", "Begin a new game", "chess start --vs 3 --as black")
                    .aliases(Spec::START_ALIASES)
                    .option("vs", Param::text("LEVEL"), "Play the computer, from 1 (a beginner) to 8")
                    .option("as", Param::word(&["white", "black"]), "Your side against the computer")
                    .option("clock", Param::text("M+S"), "M minutes for each side, and S seconds more for each move")
                    .option("fen", Param::text("FEN").repeating(), "Begin from this position")
                    .option("960", Param::number(0..=u64::from(Position::CHESS960) - 1).optional(), "Play Chess960, from position N (0 to 959) or a random one"),
            ),
            start,
        )
        .offering(lang::Position::Flag("vs"), computer::levels)
        .offering(lang::Position::Flag("clock"), |_| ["1+0", "3+2", "5+3", "10+5", "15+10"].map(String::from).into()),
        Command::in_play(new("show", "Draw the board", "chess show").aliases(&["board"]), |_, _, _| Ok(vec![Event::Shown])),
        Command::in_play(
            new("moves", "List the legal moves, or one piece's", "chess moves g1").param(Param::text("SQUARE").optional()),
            moves,
        )
        .offering(FIRST, |situation| {
            let movable = BitBoard::FULL.into_iter().filter(|from| !legal(situation, from.bitboard()).is_empty());
            movable.map(|square| square.to_string()).collect()
        }),
        Command::in_play(
            new("undo", "Take back a move and any reply by the computer, a resignation or draw, or a new game", "chess f3; chess undo").aliases(&["takeback", "take back"]),
            undo,
        ),
        Command::in_play(
            new("back", "The same as `undo` at the game's last move, and as `prev` anywhere else", "chess f3; chess back"),
            |table: &mut Table, args, context| {
                if table.tree.is_live() { undo(table, args, context) } else { study::step_back(table, 1, context) }
            },
        ),
        Command::in_play(
            new("recall", "Bring back the game that `import` or a new game replaced", "chess e4; chess start; chess recall"),
            |table, _, context| recall(table, context),
        ),
        Command::anytime(
            new("rematch", "Play again from the same first position, with the same sides, level and clock", "chess start --vs 1; chess rematch")
                .aliases(&["again", "play again"]),
            rematch,
        ),
        Command::in_play(new("flip", "Turn the board round", "chess flip"), flip),
        Command::in_play(new("resign", "Give up, for the side to move", "chess e4; chess resign").a_move(), resign),
        Command::anytime(
            new("fen", "Show the position as FEN, or set one up from FEN or EPD", "chess fen 4k3/8/8/8/8/8/4P3/R3K3 w Q -")
                .param(Param::text("FEN").optional().repeating()),
            show_or_set_fen,
        ),
        Command::in_play(
            new("perft", "Count the series of N legal moves", "chess perft 3").param(Param::number(0..=DEEPEST_PERFT)),
            perft,
        ),
    ]
}

/// The moves of the pieces on some squares, in the game in play or else in the one that a move would start.
fn legal(situation: &Situation<Table>, from: BitBoard) -> Vec<String> {
    situation.game.map_or_else(
        || notation::legal_sans(Position::standard().board(), from),
        |table| table.legal(from),
    )
}

fn start(slot: &mut Option<Table>, args: &Args, context: &mut Context) -> Events {
    let is_chess960 = args.has("960");
    let position = match (args.value("fen"), args.value("960")) {
        (Some(text), None) => read_fen(text)?,
        (_, Some(number)) => {
            args.at_most_one(&["fen", "960"])?;
            Position::chess960(number.number()?)
        }
        (None, None) if is_chess960 => {
            Position::chess960(context.random.below(Position::CHESS960 as usize) as u32)
        }
        (None, None) => Position::standard(),
    };
    let opponent = computer::requested(args, position.turn())?;
    let clock = args.value("clock").map(read_clock).transpose()?;
    let table =
        Table { clock, letters: letters(args), ..Table::new(Match::new(position, is_chess960)) };
    begin(table, opponent, slot, context)
}

fn rematch(slot: &mut Option<Table>, args: &Args, context: &mut Context) -> Events {
    let last = slot.as_ref().filter(|last| last.attempt.is_none());
    let Some(last) = last else { return start(slot, args, context) };
    let game = Match::new(last.game().start().clone(), last.game().is_chess960());
    let clock = last.clock.map(Clock::reset);
    let table = Table { clock, letters: last.letters, bottom: last.bottom, ..Table::new(game) };
    begin(table, last.computer, slot, context)
}

fn begin(
    table: Table,
    opponent: Option<Computer>,
    slot: &mut Option<Table>,
    context: &mut Context,
) -> Events {
    let table = table.replace(slot, context);
    let mut events = vec![Event::started(table.game())];
    if let Some(computer) = opponent {
        table.add_computer(computer);
        events.push(Event::ComputerJoined(computer));
    }
    computer::with_reply(table, events, context)
}

fn read_clock(arg: &Arg) -> Result<Clock> {
    Clock::parse(&arg.text).ok_or_else(|| {
        arg.invalid(format!("a time such as `5+3`: up to {MOST_MINUTES} minutes, and up to {MOST_SECONDS} seconds a move"))
    })
}

fn show_or_set_fen(slot: &mut Option<Table>, args: &Args, context: &mut Context) -> Events {
    if let Some(text) = args.joined() {
        let table = Table::new(Match::new(read_fen(&text)?, false)).replace(slot, context);
        return computer::with_reply(table, vec![Event::started(table.game())], context);
    }
    let mut events = if slot.is_none() { start(slot, args, context)? } else { Vec::new() };
    events.extend(slot.iter().map(|table| Event::Fen { fen: table.game().position().clone() }));
    Ok(events)
}

fn read_fen(arg: &Arg) -> Result<Position> {
    Epd::read(&arg.text).map(|epd| epd.position).map_err(|fault| arg.fault(fault))
}

fn play(table: &mut Table, args: &Args, context: &mut Context) -> Events {
    if let (Some(_), Some(extra)) = (context.actor, args.get(1)) {
        return Err(extra.fault(PlayerError::NotAnAction("a player makes one move at a time")));
    }
    ensure_real(table, context)?;
    let mut events = Vec::with_capacity(1);
    for arg in args.all() {
        let Some(mv) = read_word(table, &arg.text).map_err(|fault| arg.fault(fault))? else {
            continue;
        };
        if table.open_puzzle().is_none() {
            table.play(mv, context.now);
            table.is_newcomer = false;
            events.extend(Event::moved(table.game()));
        } else if !puzzle::answer(table, mv, &mut events, context)? {
            break;
        }
    }
    if events.is_empty() {
        return Err(args.required(0)?.fault(NotationError::NoMove));
    }
    computer::with_reply(table, events, context)
}

/// The move that a word is. A move number, or a result that is the true one, is none.
fn read_word(table: &Table, text: &str) -> Result<Option<Move>> {
    let (game, unreadable) = (table.game(), || NotationError::Unreadable(text.into()));
    match notation::word(&table.letters.read(text.as_bytes())).ok_or_else(unreadable)? {
        Word::Move(written) => {
            game.ensure_playing()?;
            Ok(Some(notation::resolve(game.position().board(), written)?))
        }
        Word::Null => Err(NotationError::Pass.into()),
        Word::Result(verdict) if verdict != game.verdict() => {
            Err(NotationError::WrongResult(verdict).into())
        }
        // Typed, this is likelier to be the knight of `N f3` than the sign for a novelty.
        Word::Aside if text == "N" => Err(unreadable().into()),
        Word::Result(_) | Word::Aside => Ok(None),
    }
}

fn moves(table: &mut Table, args: &Args, _: &mut Context) -> Events {
    let square = args.get(0).map(|arg| {
        let square = arg.text.to_ascii_lowercase().parse::<Square>();
        square.map_err(|_| arg.invalid("a square from a1 to h8"))
    });
    let square = square.transpose()?;
    let moves = table.legal(square.map_or(BitBoard::FULL, Square::bitboard));
    Ok(vec![Event::Listed { square: square.map(|square| square.to_string()), moves }])
}

/// Against the computer, it goes back as far as the person's last turn.
fn undo(table: &mut Table, _: &Args, context: &mut Context) -> Events {
    let is_fresh = table.is_as_dealt()
        && table.game().ending().is_none()
        && (table.attempt.is_none() || table.open_puzzle().is_some());
    if is_fresh && table.is_newcomer {
        return recall(table, context);
    }
    ensure_no_puzzle(table)?;
    let (game, computer) = (table.game(), table.computer.map(|computer| computer.side));
    let person_has_acted = match game.last_plies(2)[..] {
        [] => computer != Some(game.position().turn()),
        [only] => computer != Some(only.before.turn()) || game.ending().is_some(),
        _ => true,
    };
    if !person_has_acted {
        return Err(computer::NoTurnToUndo.into());
    }
    let (later, mut events) = (table.tree.sequel().count(), Vec::new());
    while events.is_empty() || computer == Some(table.game().position().turn()) {
        let last = Moved::last(table.game());
        events.push(table.undo(context.now)?.and(last).map_or(Event::Resumed, Event::Undone));
    }
    if later > 0 {
        events.insert(0, Event::Deleted { plies: later });
    }
    Ok(events)
}

fn recall(table: &mut Table, context: &mut Context) -> Events {
    context.recall(table).map(|()| vec![Event::Returned])
}

fn flip(table: &mut Table, _: &Args, _: &mut Context) -> Events {
    table.bottom = !table.bottom;
    Ok(vec![Event::Flipped { bottom: table.bottom }])
}

fn resign(table: &mut Table, _: &Args, context: &mut Context) -> Events {
    ensure_real(table, context)?;
    ensure_no_puzzle(table)?;
    table.end(Ending::Resigned(table.game().position().turn()), context.now)?;
    Ok(Vec::from_iter(table.game().outcome().map(Event::ended)))
}

fn perft(table: &mut Table, args: &Args, context: &mut Context) -> Events {
    let depth = args.required(0)?.number()?;
    let nodes = rules::perft(table.game().position().board(), depth, &context.services.interrupt)?;
    context.value = Some(nodes.into());
    Ok(vec![Event::Counted { depth, nodes }])
}
