//! Chess's command table, and the handlers that read each command's arguments and files.

use cozy_chess::{BitBoard, Square};

use super::engine::Level;
use super::event::{Event, Moved};
use super::notation::{self, NotationError, Word, fen};
use super::opponent::commands::{self as computer, with_effort};
use super::pgn;
use super::rules::{self, Match, Position};
use super::table::Table;
use crate::base::diagnostic::Result;
use crate::kernel::Replace;
use crate::kernel::{self, Command, PlayerError, Situation};
use crate::lang::{self, Arg, Args, Param, Signature};

/// Each ply is a level of recursion, and only a nearly locked position could be counted this far.
const DEEPEST_PERFT: u64 = 20;
const FIRST: lang::Position = lang::Position::Param(0);

type Context<'a> = kernel::Context<'a, Table>;
type Events = Result<Vec<Event>>;

pub(super) fn table() -> Vec<Command<Table>> {
    let mut table = playing();
    table.extend(positions_and_files());
    table
}

fn playing() -> Vec<Command<Table>> {
    let new = Signature::new;
    let levels = |_: &Situation<Table>| {
        (1..).map_while(Level::new).map(|it| it.number().to_string()).collect()
    };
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
            new("start", "Begin a new game", "chess start --vs 3 --as black")
                .aliases(&["new"])
                .option("vs", Param::text("LEVEL"), "Play the computer, from 1 (a beginner) to 8")
                .option("as", Param::word(&["white", "black"]), "Your side against the computer")
                .option("fen", Param::text("FEN").repeating(), "Begin from this position")
                .option("960", Param::number(0..=u64::from(Position::CHESS960) - 1).optional(), "Play Chess960, from position N (0 to 959) or a random one"),
            start,
        )
        .offering(lang::Position::Flag("vs"), levels),
        Command::in_play(
            new("vs", "Give the computer the side that is not to move, at level 1 to 8; `off` ends that", "chess e4 e5; chess vs 2").param(Param::text("LEVEL")),
            computer::vs,
        )
        .offering(FIRST, levels),
        Command::in_play(with_effort(new("hint", "Suggest a move", "chess hint --depth 4")), computer::hint),
        Command::in_play(with_effort(new("go", "Let the computer play this move", "chess go --nodes 5000")), computer::go),
        Command::in_play(
            with_effort(new("analyse", "Show who is ahead, and the best line", "chess f3 e5; chess analyse --depth 6")).aliases(&["analyze"]),
            computer::analyse,
        ),
        Command::in_play(new("show", "Draw the board", "chess show").aliases(&["board"]), |_, _, _| Ok(vec![Event::Shown])),
        Command::in_play(
            new("moves", "List the legal moves, or one piece's", "chess moves g1").param(Param::text("SQUARE").optional()),
            moves,
        )
        .offering(FIRST, |situation| {
            let movable = BitBoard::FULL.into_iter().filter(|from| !legal(situation, from.bitboard()).is_empty());
            movable.map(|square| square.to_string()).collect()
        }),
        Command::in_play(new("history", "List the moves so far", "chess d4 d5; chess history"), |table: &mut Table, _, _| {
            Ok(vec![Event::History { moves: table.history() }])
        }),
        Command::in_play(
            new("undo", "Take back a move and any reply by the computer, or a resignation or draw", "chess f3; chess undo").aliases(&["back", "takeback"]),
            undo,
        ),
        Command::in_play(new("flip", "Turn the board round", "chess flip"), flip),
        Command::in_play(new("resign", "Give up, for the side to move", "chess e4; chess resign").a_move(), resign),
        Command::in_play(
            new("draw", "Claim a draw if there is one to claim, or else agree one or offer it to the computer", "chess e4 e5; chess draw").a_move(),
            computer::draw,
        ),
    ]
}

fn positions_and_files() -> Vec<Command<Table>> {
    let new = Signature::new;
    vec![
        Command::anytime(
            new(
                "fen",
                "Show the position as FEN, or set one up",
                "chess fen 4k3/8/8/8/8/8/4P3/R3K3 w Q -",
            )
            .param(Param::text("FEN").optional().repeating()),
            show_or_set_fen,
        ),
        Command::anytime(
            new(
                "import",
                "Put a game from a PGN file on the board",
                "chess c4 e5; chess export english.pgn; chess import english.pgn",
            )
            .param(Param::path("FILE"))
            .option(
                "game",
                Param::number(1..=u32::MAX.into()),
                "Which game of the file, from 1",
            ),
            import,
        ),
        Command::in_play(
            new(
                "export",
                "Show the game as PGN, or write it to a file",
                "chess e4 c5; chess export",
            )
            .param(Param::path("FILE").optional())
            .forceable(),
            export,
        ),
        Command::in_play(
            new("perft", "Count the series of N legal moves", "chess perft 3")
                .param(Param::number(0..=DEEPEST_PERFT)),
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

/// Replaces the game in play.
fn begin(slot: &mut Option<Table>, table: Table) -> Vec<Event> {
    let game = &slot.insert(table).game;
    std::iter::once(Event::started(game)).chain(game.outcome().map(Event::ended)).collect()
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
    let table = slot.insert(Table::new(Match::new(position, is_chess960)));
    let mut events = vec![Event::started(&table.game)];
    events.extend(opponent.map(|computer| table.add_computer(computer)));
    computer::with_reply(table, events, context)
}

fn show_or_set_fen(slot: &mut Option<Table>, args: &Args, context: &mut Context) -> Events {
    if let Some(text) = args.joined() {
        return Ok(begin(slot, Table::new(Match::new(read_fen(&text)?, false))));
    }
    let mut events = if slot.is_none() { start(slot, args, context)? } else { Vec::new() };
    events.extend(slot.iter().map(|table| Event::Fen { fen: table.game.position().clone() }));
    Ok(events)
}

fn read_fen(arg: &Arg) -> Result<Position> {
    fen::read(&arg.text).map_err(|fault| arg.fault(fault))
}

fn play(table: &mut Table, args: &Args, context: &mut Context) -> Events {
    if let (Some(_), Some(extra)) = (context.actor, args.get(1)) {
        return Err(extra.fault(PlayerError::NotAnAction("a player makes one move at a time")));
    }
    let mut events = Vec::with_capacity(1);
    for arg in args.all() {
        let moved = play_word(&mut table.game, &arg.text).map_err(|fault| arg.fault(fault))?;
        events.extend(moved.map(Event::Moved));
    }
    if events.is_empty() {
        return Err(args.required(0)?.fault(NotationError::NoMove));
    }
    computer::with_reply(table, events, context)
}

/// Plays the word if it is a move, and passes over a move number, or a result that is the true one.
fn play_word(game: &mut Match, text: &str) -> Result<Option<Moved>> {
    match notation::word(text.as_bytes()).ok_or_else(|| NotationError::Unreadable(text.into()))? {
        Word::Move(written) => {
            game.ensure_playing()?;
            game.push(Some(notation::resolve(game.position().board(), written)?));
            Ok(Moved::last(game))
        }
        Word::Null => Err(NotationError::Pass.into()),
        Word::Result(verdict) if verdict != game.verdict() => {
            Err(NotationError::WrongResult(verdict).into())
        }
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
fn undo(table: &mut Table, _: &Args, _: &mut Context) -> Events {
    let (game, mut events) = (&table.game, Vec::new());
    let computer = table.computer.map(|computer| computer.side);
    let person_has_acted = match game.last_plies(2)[..] {
        [] => computer != Some(game.position().turn()),
        [only] => computer != Some(only.before.turn()) || game.declared().is_some(),
        _ => true,
    };
    if !person_has_acted {
        return Err(computer::NoTurnToUndo.into());
    }
    while events.is_empty() || computer == Some(table.game.position().turn()) {
        let last = Moved::last(&table.game);
        events.push(table.game.undo()?.and(last).map_or(Event::Resumed, Event::Undone));
    }
    Ok(events)
}

fn flip(table: &mut Table, _: &Args, _: &mut Context) -> Events {
    table.bottom = !table.bottom;
    Ok(vec![Event::Flipped { bottom: table.bottom }])
}

fn resign(table: &mut Table, _: &Args, _: &mut Context) -> Events {
    Ok(vec![Event::ended(table.game.resign(table.game.position().turn())?)])
}

fn import(slot: &mut Option<Table>, args: &Args, context: &mut Context) -> Events {
    let file = args.required(0)?;
    let number = args.value("game").map_or(Ok(1), Arg::number)?;
    let source = context.files.content(&file.text);
    let found = pgn::import(&source, number, context.services, &mut context.notes.warnings)
        .map_err(|fault| file.fault(fault))?;
    let mut events = begin(slot, Table { tags: found.tags, ..Table::new(found.game) });
    events.insert(1, Event::Imported { file: source.name, game: number, has_next: found.has_next });
    Ok(events)
}

fn export(table: &mut Table, args: &Args, context: &mut Context) -> Events {
    let pgn = pgn::write(&table.game, &table.tags_to_export());
    if let Some(file) = args.get(0) {
        let replace = Replace::own_unless(args.has("force"), pgn::is_our_export);
        let written = context.files.write(&file.text, pgn.as_bytes(), replace);
        written.map_err(|fault| file.fault(fault))?;
    }
    Ok(vec![Event::Exported { file: args.get(0).map(|file| file.text.to_string()), pgn }])
}

fn perft(table: &mut Table, args: &Args, context: &mut Context) -> Events {
    let depth = args.required(0)?.number()?;
    let nodes = rules::perft(table.game.position().board(), depth, &context.services.interrupt)?;
    context.value = Some(nodes.into());
    Ok(vec![Event::Counted { depth, nodes }])
}
