//! Help screens and the opening screen, all drawn from the command tables.

use super::Console;
use super::error::ConsoleError;
use super::general::{GENERAL, STATEMENTS};
use crate::base::diagnostic::Result;
use crate::base::screen::{Role, Screen};
use crate::base::wording::{all, nearest, quote};
use crate::games::Seat;
use crate::lang::{Arg, Signature, blame};

/// The widest first column of a table. A longer entry puts its description on the next line.
const COLUMN: usize = 28;

const LANGUAGE: &[(&str, &str)] = &[
    (
        "a; b  # note",
        "Statements end at a line's end or `;`, and a word that starts with `#` starts a comment",
    ),
    (
        "\"text ${EXPR}\"",
        "Quoted text, with escapes such as \\n; 'single quotes' take text as it stands",
    ),
    ("$name  ${EXPR}", "A value as exactly one argument"),
    ("+ - * / %", "Whole numbers; `+` also joins text and lists"),
    ("== != < <= > >= in", "Comparisons, which `and`, `or` and `not` combine"),
    (
        "chess.moves[0]",
        "State of quiz, hang, chess or arena; `print chess` shows all of it, and `len()` counts",
    ),
];

impl Console {
    /// What the REPL opens with.
    pub(crate) fn welcome(&self) -> Screen {
        let mut screen = Screen::new();
        screen.line().add(Role::Title, "  Parlor").dim(" · four games, one language");
        screen.gap();
        table(
            &mut screen,
            self.seats().map(Seat::about).map(|about| (about.first_command.into(), about.summary)),
        );
        screen.gap();
        screen
            .line()
            .text("  Type one of those. ")
            .command("help")
            .text(" explains, Tab completes, Ctrl-D leaves.");
        screen
    }

    pub(super) fn help(&self, topic: &[Arg]) -> Result<Screen> {
        let words: Vec<&str> = topic.iter().map(|word| &*word.text).collect();
        let found = match words[..] {
            [] => Some(self.overview()),
            [word] if word.eq_ignore_ascii_case("language") => Some(language()),
            [word] => self
                .seat_named(word)
                .map(|seat| game(&*self.seats[seat]))
                .or_else(|| self.commands_named(word)),
            [name, verb] => self.seat_named(name).and_then(|seat| {
                let seat = &self.seats[seat];
                Some(details([(seat.about().name, seat.signature(seat.find(verb)?)?)]))
            }),
            _ => None,
        };
        found.ok_or_else(|| {
            let topic_text = words.join(" ");
            let help = match nearest(&topic_text, self.topics()) {
                Some(near) => format!("did you mean {}?", quote(&format!("help {near}"))),
                None => "`help` lists the topics".into(),
            };
            let error = ConsoleError::UnknownTopic { topic: topic_text, help };
            blame(topic.last(), error.into())
        })
    }

    /// Every command, with the name of its game or nothing.
    pub(super) fn catalogue(&self) -> impl Iterator<Item = (&'static str, &'static Signature)> {
        let general = GENERAL
            .iter()
            .map(|command| &command.signature)
            .chain(STATEMENTS)
            .map(|signature| ("", signature));
        general.chain(
            self.seats()
                .flat_map(|seat| seat.signatures().map(|signature| (seat.about().name, signature))),
        )
    }

    pub(super) fn topics(&self) -> impl Iterator<Item = String> {
        let subjects =
            self.seats().map(|seat| seat.about().name).chain(["language"]).map(String::from);
        subjects.chain(self.catalogue().map(|(game, signature)| signature.title(game)))
    }

    /// The commands of one name. The game in hand speaks for all the games if it has one.
    fn commands_named(&self, word: &str) -> Option<Screen> {
        let in_hand = self
            .game_in_hand()
            .filter(|seat| seat.find(word).is_some())
            .map(|seat| seat.about().name);
        let named = self.catalogue().filter(|(_, signature)| signature.answers_to(word));
        let named: Vec<_> =
            named.filter(|&(game, _)| in_hand.is_none_or(|in_hand| in_hand == game)).collect();
        (!named.is_empty()).then(|| details(named))
    }

    fn overview(&self) -> Screen {
        let mut screen = Screen::new();
        heading(&mut screen, "Games");
        table(
            &mut screen,
            self.seats()
                .map(Seat::about)
                .map(|about| (format!("help {}", about.name), about.summary)),
        );
        screen.gap();
        screen.line().text("  A game's name alone starts or shows it. After that its commands work without the name.");
        heading(&mut screen, "Commands");
        let general =
            GENERAL.iter().map(|command| (command.signature.usage(""), command.signature.summary));
        table(
            &mut screen,
            general.chain([("help language".into(), "Variables, loops and tests, for scripts")]),
        );
        screen
    }
}

fn game(seat: &(dyn Seat + 'static)) -> Screen {
    let about = seat.about();
    let mut screen = Screen::new();
    screen.line().text("  ").prose(about.rules);
    screen.gap();
    table(
        &mut screen,
        seat.signatures().map(|signature| (signature.usage(about.name), signature.summary)),
    );
    screen.gap();
    let name = about.name;
    screen
        .line()
        .text("  ")
        .prose(&format!("In play, leave out `{name}`, or just type {}.", about.short_form));
    screen.line().text("  ").prose(&format!("For a command's options: `help {name} start`."));
    screen
}

fn language() -> Screen {
    let mut screen = Screen::new();
    heading(&mut screen, "Statements");
    table(&mut screen, STATEMENTS.iter().map(|signature| (signature.usage(""), signature.summary)));
    heading(&mut screen, "Words and values");
    table(&mut screen, LANGUAGE.iter().map(|&(syntax, meaning)| (syntax.into(), meaning)));
    screen
}

fn details(commands: impl IntoIterator<Item = (&'static str, &'static Signature)>) -> Screen {
    let mut screen = Screen::new();
    for (game, signature) in commands {
        heading(&mut screen, &signature.usage(game));
        let line = screen.line().text("  ").prose(signature.summary).text(".");
        if !signature.aliases.is_empty() {
            line.prose(&format!(
                " Also {}.",
                all(signature.aliases.iter().map(|alias| quote(alias)))
            ));
        }
        screen.gap();
        table(&mut screen, signature.flags.iter().map(|flag| (flag.usage(), flag.help)));
        screen.gap();
        screen.line().dim("  Example: ").command(signature.example).hang(4);
    }
    screen
}

fn heading(screen: &mut Screen, title: &str) {
    screen.gap();
    screen.line().text("  ").add(Role::Title, title);
}

fn table<'a>(screen: &mut Screen, rows: impl Iterator<Item = (String, &'a str)>) {
    let rows: Vec<_> = rows.collect();
    let widths = rows.iter().map(|(usage, _)| usage.chars().count() + 4);
    let column = widths.filter(|&width| width <= COLUMN).max().unwrap_or(COLUMN);
    for (usage, meaning) in rows {
        screen.entry(&usage, meaning, column);
    }
}
