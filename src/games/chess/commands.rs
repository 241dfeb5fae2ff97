//! Chess's command table, and the handlers that read each command's arguments and files.

use cozy_chess::{BitBoard, Square};

use super::event::{Event, Moved};
use super::notation::{self, NotationError, Word, fen};
use super::opponent::Mind;
use super::opponent::commands::{self as computer, EFFORT};
use super::rules::{self, Match, Position};
use super::table::Table;
use super::{Chess, pgn};
use crate::base::diagnostic::Result;
use crate::content::files::Replace;
use crate::games::{Command, Context};
use crate::lang::{Arg, Args, Flag, Param, Signature};

/// Each ply is a level of recursion, and only a nearly locked position could be counted this far.
const DEEPEST_PERFT: u8 = 20;

type Events = Result<Vec<Event>>;

pub(super) const COMMANDS: &[Command<Chess>] = &[
    Command {
        signature: Signature::new(
            "move",
            "Play one move or several, all or nothing; the word `move` may be left out",
            "chess 1. e4 e5 2. Nf3",
        )
        .params(&[Param::required("MOVE").repeating()]),
        run: play,
    },
    Command {
        signature: Signature::new("start", "Begin a new game", "chess start --vs 3 --as black")
            .aliases(&["new"])
            .flags(&[
                Flag::taking(
                    "vs",
                    Param::required("LEVEL"),
                    "Play the computer, from 1 (a beginner) to 8",
                ),
                Flag::taking(
                    "as",
                    Param::required("white|black"),
                    "Your side against the computer",
                ),
                Flag::taking("fen", Param::required("FEN").repeating(), "Begin from this position"),
                Flag::taking(
                    "960",
                    Param::optional("N"),
                    "Play Chess960, from position N (0 to 959) or a random one",
                ),
            ]),
        run: start,
    },
    Command {
        signature: Signature::new(
            "vs",
            "Give the computer the side that is not to move, at level 1 to 8; `off` ends that",
            "chess e4 e5; chess vs 2",
        )
        .params(&[Param::required("LEVEL")]),
        run: computer::vs,
    },
    Command {
        signature: Signature::new("hint", "Suggest a move", "chess hint --depth 4").flags(EFFORT),
        run: computer::hint,
    },
    Command {
        signature: Signature::new("go", "Let the computer play this move", "chess go --nodes 5000")
            .flags(EFFORT),
        run: computer::go,
    },
    Command {
        signature: Signature::new(
            "analyse",
            "Show who is ahead, and the best line",
            "chess f3 e5; chess analyse --depth 6",
        )
        .aliases(&["analyze"])
        .flags(EFFORT),
        run: computer::analyse,
    },
    Command {
        signature: Signature::new("show", "Draw the board", "chess show").aliases(&["board"]),
        run: |chess, _, _| chess.at_table(|_| Ok(vec![Event::Shown])),
    },
    Command {
        signature: Signature::new(
            "moves",
            "List the legal moves, or one piece's",
            "chess moves g1",
        )
        .params(&[Param::optional("SQUARE")]),
        run: moves,
    },
    Command {
        signature: Signature::new("history", "List the moves so far", "chess d4 d5; chess history"),
        run: |chess, _, _| {
            chess.at_table(|table| Ok(vec![Event::History { moves: table.history() }]))
        },
    },
    Command {
        signature: Signature::new(
            "undo",
            "Take back a move and any reply by the computer, or a resignation or draw",
            "chess f3; chess undo",
        )
        .aliases(&["back", "takeback"]),
        run: undo,
    },
    Command { signature: Signature::new("flip", "Turn the board round", "chess flip"), run: flip },
    Command {
        signature: Signature::new(
            "resign",
            "Give up, for the side to move",
            "chess e4; chess resign",
        ),
        run: resign,
    },
    Command {
        signature: Signature::new(
            "draw",
            "Claim a draw if there is one to claim, or else agree one or offer it to the computer",
            "chess e4 e5; chess draw",
        ),
        run: computer::draw,
    },
    Command {
        signature: Signature::new(
            "fen",
            "Show the position as FEN, or set one up",
            "chess fen 4k3/8/8/8/8/8/4P3/R3K3 w Q -",
        )
        .params(&[Param::optional("FEN").repeating()]),
        run: show_or_set_fen,
    },
    Command {
        signature: Signature::new(
            "import",
            "Put a game from a PGN file on the board",
            "chess c4 e5; chess export english.pgn; chess import english.pgn",
        )
        .params(&[Param::required("FILE")])
        .flags(&[Flag::taking(
            "game",
            Param::required("N"),
            "Which game of the file, from 1",
        )]),
        run: import,
    },
    Command {
        signature: Signature::new(
            "export",
            "Show the game as PGN, or write it to a file",
            "chess e4 c5; chess export",
        )
        .params(&[Param::optional("FILE")])
        .flags(&[Flag::FORCE]),
        run: export,
    },
    Command {
        signature: Signature::new("perft", "Count the series of N legal moves", "chess perft 3")
            .params(&[Param::required("N")]),
        run: perft,
    },
];

fn start(chess: &mut Chess, args: &Args, context: &mut Context) -> Events {
    let is_chess960 = args.has("960");
    let position = match (args.value("fen"), args.value("960")) {
        (Some(text), None) => read_fen(text)?,
        (_, Some(number)) => {
            args.at_most_one(&["fen", "960"])?;
            Position::chess960(number.number(0..=Position::CHESS960 - 1)?)
        }
        (None, None) if is_chess960 => {
            Position::chess960(context.random.below(Position::CHESS960 as usize) as u32)
        }
        (None, None) => Position::standard(),
    };
    let opponent = computer::requested(args, position.turn())?;
    let mut table = Table::new(Match::new(position, is_chess960));
    let mut mind = Mind::new(&chess.outside, context);
    let events = computer::with_reply(&mut table, &mut mind, |table, _| {
        let started = Event::started(&table.game);
        Ok([started].into_iter().chain(opponent.map(|it| table.seat(it))).collect())
    })?;
    chess.table = Some(table);
    Ok(events)
}

fn show_or_set_fen(chess: &mut Chess, args: &Args, _: &mut Context) -> Events {
    match args.joined() {
        Some(text) => Ok(chess.begin(Table::new(Match::new(read_fen(&text)?, false)))),
        None => chess.at_table(|table| Ok(vec![Event::Fen { fen: table.game.position().clone() }])),
    }
}

fn read_fen(arg: &Arg) -> Result<Position> {
    fen::read(&arg.text).map_err(|fault| arg.fault(fault))
}

fn play(chess: &mut Chess, args: &Args, context: &mut Context) -> Events {
    chess.thinking(context, |table, mind| {
        computer::with_reply(table, mind, |Table { game, .. }, _| {
            let mut events = Vec::with_capacity(1);
            for arg in args.all() {
                let moved = play_word(game, &arg.text).map_err(|fault| arg.fault(fault))?;
                events.extend(moved.map(Event::Moved));
            }
            if events.is_empty() {
                return Err(args.required(0)?.fault(NotationError::NoMove));
            }
            Ok(events)
        })
    })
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

fn moves(chess: &mut Chess, args: &Args, _: &mut Context) -> Events {
    let square = args.get(0).map(|arg| {
        let square = arg.text.to_ascii_lowercase().parse::<Square>();
        square.map_err(|_| arg.invalid("a square from a1 to h8"))
    });
    let square = square.transpose()?;
    chess.at_table(|table| {
        let moves = table.legal(square.map_or(BitBoard::FULL, Square::bitboard));
        Ok(vec![Event::Listed { square: square.map(|square| square.to_string()), moves }])
    })
}

/// Against the computer, it goes back as far as the person's last turn.
fn undo(chess: &mut Chess, _: &Args, _: &mut Context) -> Events {
    chess.at_table(|table| {
        let (game, mut events) = (&table.game, Vec::new());
        let computer = table.computer.map(|computer| computer.side);
        let person_has_acted = match game.plies() {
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
    })
}

fn flip(chess: &mut Chess, _: &Args, _: &mut Context) -> Events {
    chess.at_table(|table| {
        table.bottom = !table.bottom;
        Ok(vec![Event::Flipped { bottom: table.bottom }])
    })
}

fn resign(chess: &mut Chess, _: &Args, _: &mut Context) -> Events {
    chess
        .at_table(|Table { game, .. }| Ok(vec![Event::ended(game.resign(game.position().turn())?)]))
}

fn import(chess: &mut Chess, args: &Args, context: &mut Context) -> Events {
    let file = args.required(0)?;
    let number = args.value("game").map_or(Ok(1), |arg| arg.number(1..=u32::MAX))? as usize;
    let source = context.host.content(&file.text);
    let found = pgn::import(&source, number, context.host, &mut context.notes.warnings)
        .map_err(|fault| file.fault(fault))?;
    let mut events = chess.begin(Table { tags: found.tags, ..Table::new(found.game) });
    events.insert(1, Event::Imported { file: source.name, game: number, has_next: found.has_next });
    Ok(events)
}

fn export(chess: &mut Chess, args: &Args, context: &mut Context) -> Events {
    chess.at_table(|table| {
        let pgn = pgn::write(&table.game, &table.tags_to_export());
        if let Some(file) = args.get(0) {
            let replace = Replace::own_unless(args.has("force"), pgn::is_our_export);
            let written = context.host.files.write(&file.text, pgn.as_bytes(), replace);
            written.map_err(|fault| file.fault(fault))?;
        }
        Ok(vec![Event::Exported { file: args.get(0).map(|file| file.text.to_string()), pgn }])
    })
}

fn perft(chess: &mut Chess, args: &Args, context: &mut Context) -> Events {
    let depth = args.required(0)?.number(0..=DEEPEST_PERFT)?;
    chess.at_table(|table| {
        let nodes = rules::perft(table.game.position().board(), depth, &context.host.interrupt)?;
        Ok(vec![Event::Counted { depth, nodes }])
    })
}
