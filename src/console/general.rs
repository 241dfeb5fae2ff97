//! The commands and statements that belong to no game, as help and completion know them.

use std::sync::LazyLock;

use crate::kernel::Layout;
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
    Resume,
    Source,
    Record,
    Seed,
    As,
    Elapse,
    Room,
    Clear,
    Quit,
}

impl General {
    pub const ALL: [Self; 15] = {
        use General::{
            As, Clear, Elapse, Games, Help, Load, Quit, Record, Reload, Restore, Resume, Room,
            Save, Seed, Source,
        };
        [
            Help, Games, Load, Reload, Save, Restore, Resume, Source, Record, Seed, As, Elapse,
            Room, Clear, Quit,
        ]
    };

    /// Whether no user may take its name. The others give way to a user's own `def` or spell.
    pub fn is_reserved(self) -> bool {
        !matches!(
            self,
            Self::Games | Self::Resume | Self::As | Self::Elapse | Self::Room | Self::Clear
        )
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
            Self::Load => Layout::options(
                new(
                    "load",
                    "Add questions, words, spells or games from a file or folder",
                    "load examples",
                )
                .param(Param::path("PATH")),
            ),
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
            Self::Resume => new(
                "resume",
                "At the prompt, go on from last time, or with one game that you left",
                "fails resume chess",
            )
            .param(Param::text("GAME").optional()),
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
            Self::Clear => new("clear", "Clear the screen", "clear"),
            Self::Quit => new("quit", "Leave, with N as the exit status", "quit")
                .aliases(&["exit"])
                .param(Param::number(0..=u8::MAX.into()).optional()),
        }
    }
}

/// The statements that the parser knows by keyword. They are declared here only for help and the reference.
pub(super) static STATEMENTS: LazyLock<Vec<Signature>> = LazyLock::new(|| {
    #[rustfmt::skip]
    let rows = [
        ("print", "EXPR", "Show a value: text bare, lists and maps as JSON", r#"print "${2 + 3} to go""#),
        ("assert", "EXPR", "Fail unless something is true", r#"chess e4; assert chess.turn == "black""#),
        ("fails", "[with CODE] COMMAND", "Fail unless a command is refused, with that code if one is named", "fails with illegal_move chess Ke5"),
        ("let", "NAME = EXPR", "Make or change a variable, or one of its fields or items", "let score = {ann: 0}; let score.ann = 3"),
        ("local", "NAME = EXPR", "Make a variable that ends with its block", "def twice(n) { local sum = n + n; return sum }"),
        ("do", "COMMAND", "After `=` or `return`: run a command unseen, and give its value", "let count = do chess perft 2"),
        ("if", "EXPR { ... }", "Choose; `else` and `else if` may follow", "if chess.over { chess start } else { chess e4 }"),
        ("for", "NAME in EXPR { ... }", "Go through a list, a range, a map's names or the letters of text", r#"for m in ["e4", "e5"] { chess $m }"#),
        ("while", "EXPR { ... }", "Repeat while something is true", "let n = 0; while n < 3 { let n = n + 1 }"),
        ("repeat", "EXPR { ... }", "Repeat a number of times", "repeat 3 { arena wait }"),
        ("break", "", "Leave a loop", "repeat 9 { arena wait; if arena.turn > 2 { break } }"),
        ("continue", "", "Go on to a loop's next pass", "for n in 1..5 { if n == 2 { continue }; print n }"),
        ("try", "{ ... } catch NAME { ... }", "Catch an error, which has `code`, `message` and `help`", "try { chess Ke5 } catch error { print error.code }"),
        ("def", "NAME(A, B) { ... }", "Make a command or function of your own; a comment above is its help", "def open(a, b) { chess start; chess $a $b }; open d4 d5"),
        ("return", "[EXPR]", "Leave a `def`, and give its value", "def half(n) { return n / 2.0 }; print half(5)"),
    ];
    let declare = |(name, rest, summary, example): (&'static str, &'static str, _, _)| Signature {
        params: (!rest.is_empty()).then(|| Param::text(rest)).into_iter().collect(),
        ..Signature::new(name, summary, example)
    };
    rows.map(declare).into()
});
