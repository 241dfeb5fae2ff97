//! The commands and statements that belong to no game, as help and completion know them.

use std::sync::LazyLock;

use crate::lang::{Param, Signature};

/// In the order in which help lists them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum General {
    Help,
    Games,
    Load,
    Reload,
    Save,
    Restore,
    Source,
    Record,
    Seed,
    As,
    Elapse,
    Room,
    Quit,
}

impl General {
    pub const ALL: [Self; 13] = {
        use General::{
            As, Elapse, Games, Help, Load, Quit, Record, Reload, Restore, Room, Save, Seed, Source,
        };
        [Help, Games, Load, Reload, Save, Restore, Source, Record, Seed, As, Elapse, Room, Quit]
    };

    /// Whether no user may take its name. The others give way to a user's own `def` or spell.
    pub fn is_reserved(self) -> bool {
        !matches!(self, Self::Games | Self::As | Self::Elapse | Self::Room)
    }

    pub fn signature(self) -> &'static Signature {
        static SIGNATURES: LazyLock<[Signature; General::ALL.len()]> =
            LazyLock::new(|| General::ALL.map(General::declare));
        &SIGNATURES[self as usize]
    }

    fn declare(self) -> Signature {
        let (new, file) = (Signature::new, || Param::path("FILE"));
        match self {
            Self::Help => {
                new("help", "Explain a game, a command or the language", "help chess moves")
                    .aliases(&["?"])
                    .param(Param::text("TOPIC").optional().repeating())
            }
            Self::Games => new("games", "List every game, with a command to start it", "games"),
            Self::Load => new(
                "load",
                "Add questions, words, spells or games from a file or folder",
                "load examples",
            )
            .param(Param::path("PATH")),
            Self::Reload => {
                new("reload", "Read again all that was loaded, even in mid-fight", "reload")
            }
            Self::Save => new("save", "Write every game to a file", "chess e4; save game.yaml")
                .param(file())
                .forceable(),
            Self::Restore => {
                new("restore", "Go on from a save", "save game.yaml; restore game.yaml")
                    .param(file())
            }
            Self::Source => {
                new("source", "Run a script in this console", "source examples/tour.parlor")
                    .param(file())
            }
            Self::Record => new(
                "record",
                "Write all that was played as a test",
                "chess e4; record e4.transcript",
            )
            .param(file())
            .forceable(),
            Self::Seed => new(
                "seed",
                "Show the seed, or start every random stream afresh from one",
                "seed 42",
            )
            .param(Param::number(0..=u64::MAX).optional()),
            Self::As => new(
                "as",
                "Make one move as a player, or `show` what they may see",
                "as white chess e4",
            )
            .param(Param::text("PLAYER"))
            .param(Param::text("COMMAND")),
            Self::Elapse => new("elapse", "Let time pass in a timed game", "elapse 90s")
                .param(Param::text("TIME")),
            Self::Room => new("room", "Show who has joined, and the address to join at", "room"),
            Self::Quit => new("quit", "Leave", "quit").aliases(&["exit"]),
        }
    }
}

/// The statements that the parser knows by keyword. They are declared here only for help and the reference.
pub(super) static STATEMENTS: LazyLock<Vec<Signature>> = LazyLock::new(|| {
    vec![
        Signature::new(
            "print",
            "Show a value: text bare, lists and maps as JSON",
            "print \"${2 + 3} to go\"",
        )
        .param(Param::text("EXPR")),
        Signature::new(
            "assert",
            "Fail unless something is true",
            "chess e4; assert chess.turn == \"black\"",
        )
        .param(Param::text("EXPR")),
        Signature::new("fails", "Fail unless a command is refused", "fails chess Ke5")
            .param(Param::text("COMMAND")),
        Signature::new(
            "let",
            "Make or change a variable",
            "let word = \"ice cream\"; hang start --word $word",
        )
        .param(Param::text("NAME = EXPR")),
        Signature::new(
            "if",
            "Choose; `else` and `else if` may follow",
            "if chess.over { chess start } else { chess e4 }",
        )
        .param(Param::text("EXPR { ... }")),
        Signature::new(
            "for",
            "Go through a list, a map's names or the letters of text",
            "for m in [\"e4\", \"e5\"] { chess $m }",
        )
        .param(Param::text("NAME in EXPR { ... }")),
        Signature::new(
            "while",
            "Repeat while something is true",
            "let n = 0; while n < 3 { let n = n + 1 }",
        )
        .param(Param::text("EXPR { ... }")),
        Signature::new("repeat", "Repeat a number of times", "repeat 3 { arena wait }")
            .param(Param::text("EXPR { ... }")),
        Signature::new(
            "def",
            "Make a command of your own",
            "def open(a, b) { chess start; chess $a $b }; open d4 d5",
        )
        .param(Param::text("NAME(A, B) { ... }")),
    ]
});
