//! The table of commands that belong to no game.

use super::execute::{Execution, Halt};
use super::{journal, save};
use crate::base::screen::Screen;
use crate::content::files::Replace;
use crate::lang::{Args, Flag, Param, Signature, quoted};

pub(super) struct General {
    pub signature: Signature,
    pub run: fn(&mut Execution, &Args) -> Result<Screen, Halt>,
}

const FILE: &[Param] = &[Param::required("FILE")];

pub(super) const GENERAL: &[General] = &[
    General {
        signature: Signature::new(
            "help",
            "Explain a game, a command or the language",
            "help chess moves",
        )
        .aliases(&["?"])
        .params(&[Param::optional("TOPIC").repeating()]),
        run: |run, args| Ok(run.console.help(args.all())?),
    },
    General {
        signature: Signature::new(
            "load",
            "Add questions, words or spells from a file or folder",
            "load examples",
        )
        .params(&[Param::required("PATH")]),
        run: |run, args| {
            let path = args.required(0)?;
            Ok(run.console.load(&path.text, &mut run.notes).map_err(|error| path.fault(error))?)
        },
    },
    General {
        signature: Signature::new(
            "reload",
            "Read again all that was loaded, even in mid-fight",
            "reload",
        ),
        run: |run, _| Ok(run.console.reload(&mut run.notes)?),
    },
    General {
        signature: Signature::new(
            "save",
            "Write all four games to a file",
            "chess e4; save game.yaml",
        )
        .params(FILE)
        .flags(&[Flag::FORCE]),
        run: save,
    },
    General {
        signature: Signature::new(
            "restore",
            "Go on from a save",
            "save game.yaml; restore game.yaml",
        )
        .params(FILE),
        run: |run, args| {
            let file = args.required(0)?;
            let content = run.console.host.content(&file.text);
            Ok(run.console.restore(&content).map_err(|error| file.fault(error))?)
        },
    },
    General {
        signature: Signature::new(
            "source",
            "Run a script in this console",
            "source examples/tour.parlor",
        )
        .params(FILE),
        run: |run, args| run.source(args.required(0)?).map(|()| Screen::new()),
    },
    General {
        signature: Signature::new(
            "record",
            "Write all that was played as a test",
            "chess e4; record e4.transcript",
        )
        .params(FILE)
        .flags(&[Flag::FORCE]),
        run: record,
    },
    General {
        signature: Signature::new(
            "seed",
            "Show the seed, or start every random stream afresh from one",
            "seed 42",
        )
        .params(&[Param::optional("N")]),
        run: seed,
    },
    General {
        signature: Signature::new("quit", "Leave", "quit").aliases(&["exit"]),
        run: |_, _| Err(Halt::Quit),
    },
];

/// The statements that the parser knows by keyword. They are declared here only for help and the reference.
pub(super) const STATEMENTS: &[Signature] = &[
    Signature::new(
        "print",
        "Show a value: text bare, lists and maps as JSON",
        "print \"${2 + 3} to go\"",
    )
    .params(&[Param::required("EXPR")]),
    Signature::new(
        "assert",
        "Fail unless something is true",
        "chess e4; assert chess.turn == \"black\"",
    )
    .params(&[Param::required("EXPR")]),
    Signature::new("fails", "Fail unless a command is refused", "fails chess Ke5")
        .params(&[Param::required("COMMAND")]),
    Signature::new(
        "let",
        "Make or change a variable",
        "let word = \"ice cream\"; hang start --word $word",
    )
    .params(&[Param::required("NAME = EXPR")]),
    Signature::new(
        "if",
        "Choose; `else` and `else if` may follow",
        "if chess.over { chess start } else { chess e4 }",
    )
    .params(&[Param::required("EXPR { ... }")]),
    Signature::new(
        "for",
        "Go through a list, a map's names or the letters of text",
        "for m in [\"e4\", \"e5\"] { chess $m }",
    )
    .params(&[Param::required("NAME in EXPR { ... }")]),
    Signature::new(
        "while",
        "Repeat while something is true",
        "let n = 0; while n < 3 { let n = n + 1 }",
    )
    .params(&[Param::required("EXPR { ... }")]),
    Signature::new("repeat", "Repeat a number of times", "repeat 3 { arena wait }")
        .params(&[Param::required("EXPR { ... }")]),
    Signature::new(
        "def",
        "Make a command of your own",
        "def open(a, b) { chess start; chess $a $b }; open d4 d5",
    )
    .params(&[Param::required("NAME(A, B) { ... }")]),
];

fn save(run: &mut Execution, args: &Args) -> Result<Screen, Halt> {
    let file = args.required(0)?;
    let replace = Replace::own_unless(args.has("force"), save::is_save);
    let text = run.console.draft().into_text()?;
    run.console
        .host
        .files
        .write(&file.text, text.as_bytes(), replace)
        .map_err(|error| file.fault(error))?;
    let mut screen = Screen::new();
    screen
        .line()
        .text("  Saved. To come back to it: ")
        .command(format!("restore {}", quoted(&file.text)));
    Ok(screen)
}

fn record(run: &mut Execution, args: &Args) -> Result<Screen, Halt> {
    let file = args.required(0)?;
    let files = &run.console.host.files;
    let text = run.console.journal.transcript(files, &file.text, &mut run.notes)?;
    let replace = Replace::own_unless(args.has("force"), journal::is_recording);
    files.write(&file.text, text.as_bytes(), replace).map_err(|error| file.fault(error))?;
    let mut screen = Screen::new();
    screen
        .line()
        .text("  Recorded. From a shell: ")
        .command(format!("parlor test {}", quoted(&file.text)));
    Ok(screen)
}

fn seed(run: &mut Execution, args: &Args) -> Result<Screen, Halt> {
    let mut screen = Screen::new();
    match args.get(0) {
        None => drop(screen.line().text("  ").command(format!("seed {}", run.console.seed))),
        Some(number) => {
            let seed = number.number(0..=u64::MAX)?;
            run.console.seed = seed;
            run.console.seats.iter_mut().for_each(|seat| seat.reseed(seed));
        }
    }
    Ok(screen)
}
