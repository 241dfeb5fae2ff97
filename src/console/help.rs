//! Help screens, all drawn from the command tables.

use super::Console;
use super::error::ConsoleError;
use super::general::{General, STATEMENTS};
use super::guides::{GUIDES, SIGNPOSTS};
use super::room::{self, Verb};
use crate::base::diagnostic::Result;
use crate::base::wording::{all, either, find_word, nearest, quote};
use crate::kernel::view::{Block, Role, Style, Text, View};
use crate::kernel::{Slot, Spec};
use crate::lang::{Arg, Callee, Def, FUNCTIONS, Function, Signature, blame};

pub(super) const MORE_GAMES: &str = "connect four, liar's dice and more";

/// The commands that `help` lists. `help language` has the rest.
const EVERYDAY: [General; 6] =
    [General::Help, General::Load, General::Save, General::Restore, General::Clear, General::Quit];

/// Words of the language that start no statement, and so have no help of their own.
const SMALL_WORDS: [&str; 8] = ["else", "catch", "with", "in", "and", "or", "not", "args"];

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
    ("7  0.5  [1, 2]  {a: 1}", "Whole numbers, fractions, lists and maps"),
    ("1..5  1..=5  a[1..3]", "Ranges without and with their end, and a slice of a list or text"),
    ("+ - * / %", "Whole numbers divide as whole numbers; `+` also joins text and lists"),
    ("== != < <= > >= in", "Comparisons, which `and`, `or` and `not` combine"),
    ("chess.moves[0]", "State of quiz, hang, chess or arena; `print chess` shows all of it"),
    ("max(a, b)", "A call of your own `def`, or of one that `help functions` lists"),
    ("args", "What follows the file in `parlor exec FILE ...`, as a list of text"),
];

impl Console {
    pub(super) fn help(&self, topic: &[Arg]) -> Result<View> {
        // An option is explained with its command.
        let topic = &topic[..topic.iter().take_while(|word| !word.is_flag).count()];
        let words: Vec<&str> = topic.iter().map(|word| &*word.text).collect();
        let found = match words[..] {
            [] => Some(self.overview()),
            [word] if word.eq_ignore_ascii_case("language") => Some(language()),
            [word] if let Some(def) = self.variables.def(word) => Some(own(def)),
            [word] if word.eq_ignore_ascii_case("functions") => Some(functions()),
            [word]
                if SMALL_WORDS.iter().any(|it| it.eq_ignore_ascii_case(word))
                    && self.games.find(word).is_none() =>
            {
                Some(language())
            }
            [word] => match self.games.find(word) {
                Some(index) => Some(game(self.games[index].spec())),
                None if word.eq_ignore_ascii_case(room::NAME) => Some(the_room()),
                None => {
                    let of_a_function = || Function::named(word).map(function);
                    self.commands_named(word).or_else(of_a_function).or_else(|| self.guide(word))
                }
            },
            [name, verb] if name.eq_ignore_ascii_case(room::NAME) => {
                Verb::named(verb).map(|verb| details([(room::NAME, verb.signature())]))
            }
            [name, verb] => self.games.find(name).and_then(|index| {
                let spec = self.games[index].spec();
                Some(details([(&*spec.name, &spec.commands[spec.find(verb)?])]))
            }),
            _ => None,
        };
        found.ok_or_else(|| {
            let topic_text = words.join(" ");
            let guides = self.guides().filter(|it| find_word(it.1, &topic_text).is_some());
            let guides: Vec<_> = guides.map(|(name, _)| format!("`help {name}`")).collect();
            let help = match nearest(&topic_text, self.topics()) {
                Some(near) => format!("did you mean {}?", quote(&format!("help {near}"))),
                None if guides.is_empty() => "`help` lists the topics".into(),
                None => format!("see {}", either(guides)),
            };
            let error = ConsoleError::UnknownTopic { topic: topic_text, help };
            blame(topic.last(), error.into())
        })
    }

    /// Every command, with the name of its game or nothing.
    pub(super) fn catalogue(&self) -> impl Iterator<Item = (&str, &Signature)> {
        let general = General::ALL.map(General::signature).into_iter().chain(&*STATEMENTS);
        let of_games = self
            .games
            .iter()
            .map(Slot::spec)
            .flat_map(|spec| spec.commands.iter().map(|signature| (&*spec.name, signature)));
        let of_room = Verb::ALL.map(|verb| (room::NAME, verb.signature()));
        general.map(|signature| ("", signature)).chain(of_room).chain(of_games)
    }

    pub(super) fn topics(&self) -> impl Iterator<Item = String> {
        let subjects = self.games.names().chain(["language", "functions"]);
        let defs = self.variables.defs().map(|def| def.name.as_str());
        let functions = FUNCTIONS.iter().map(|it| -> &str { it.name() });
        let guides = self.guides().map(|(name, _)| name);
        let subjects = subjects.chain(guides).chain(defs).chain(functions).map(String::from);
        subjects.chain(self.catalogue().map(|(game, signature)| signature.title(game)))
    }

    fn guides(&self) -> impl Iterator<Item = (&str, &str)> {
        let of_games = self.games.iter().flat_map(|slot| slot.spec().topics);
        GUIDES.iter().chain(of_games).map(|&(name, text)| (name, text))
    }

    fn guide(&self, word: &str) -> Option<View> {
        let (_, text) = self.guides().find(|(name, _)| name.eq_ignore_ascii_case(word))?;
        let mut view = View::new();
        for line in text.lines() {
            match line {
                "" => view.gap(),
                _ if line.starts_with(' ') => _ = view.paragraph(Style::Verbatim).text(line),
                _ => _ = view.line().prose(line),
            }
        }
        Some(view)
    }

    /// The commands of one name. The game in hand speaks for all the games if it has one.
    fn commands_named(&self, word: &str) -> Option<View> {
        let in_hand =
            self.game_in_hand().filter(|slot| slot.spec().find(word).is_some()).map(Slot::name);
        let named = self.catalogue().filter(|(_, signature)| signature.answers_to(word));
        let named: Vec<_> =
            named.filter(|&(game, _)| in_hand.is_none_or(|in_hand| in_hand == game)).collect();
        (!named.is_empty()).then(|| details(named))
    }

    fn overview(&self) -> View {
        let mut view = View::new();
        heading(&mut view, "Games");
        table(
            &mut view,
            self.games
                .iter()
                .map(|slot| (format!("help {}", slot.name()), &*slot.spec().summary))
                .chain([("games".into(), MORE_GAMES)]),
        );
        view.gap();
        view.line().text("A game's name alone starts or shows it. After that its commands work without the name.");
        heading(&mut view, "Commands");
        table(&mut view, EVERYDAY.into_iter().map(|it| term(it.signature(), "")));
        view.gap();
        view.line().prose("There are also `resume`, `reload`, `source`, `record` and `seed`. `help NAME` explains any command.");
        heading(&mut view, "Going further");
        table(&mut view, signposts());
        let mut defs: Vec<_> = self.variables.defs().collect();
        if !defs.is_empty() {
            defs.sort_by_key(|def| &def.name);
            heading(&mut view, "Your own");
            table(
                &mut view,
                defs.into_iter()
                    .map(|def| (def_usage(def), def.saved.help.lines().next().unwrap_or_default())),
            );
        }
        view
    }
}

pub(super) fn signposts() -> impl Iterator<Item = (String, &'static str)> {
    SIGNPOSTS.into_iter().map(|(name, summary)| (format!("help {name}"), summary))
}

fn game(spec: &Spec) -> View {
    let mut view = View::new();
    view.line().prose(&spec.rules);
    view.gap();
    table(&mut view, spec.commands.iter().map(|signature| term(signature, &spec.name)));
    view.gap();
    let name = &spec.name;
    view.line().prose(&format!("In play, leave out `{name}`, or just type {}.", spec.short_form));
    view.line().prose(&format!("For a command's options: `help {name} start`."));
    view
}

fn the_room() -> View {
    let mut view = View::new();
    view.line().prose("From a shell, `parlor host` lets people join and play from their phones.");
    view.gap();
    let verbs = Verb::ALL.map(|verb| term(verb.signature(), room::NAME));
    table(&mut view, [term(General::Room.signature(), "")].into_iter().chain(verbs));
    view.gap();
    view.line().prose("For a quiz that everyone answers: `quiz start FILE --class --time 20s`.");
    view
}

fn language() -> View {
    let mut view = View::new();
    heading(&mut view, "Statements");
    table(&mut view, STATEMENTS.iter().map(|signature| term(signature, "")));
    heading(&mut view, "Commands");
    let others =
        General::ALL.into_iter().filter(|it| !EVERYDAY.contains(it) && *it != General::Games);
    table(&mut view, others.map(|it| term(it.signature(), "")));
    heading(&mut view, "Words and values");
    table(&mut view, LANGUAGE.iter().map(|&(syntax, meaning)| (syntax.into(), meaning)));
    view
}

fn functions() -> View {
    let mut view = View::new();
    table(&mut view, FUNCTIONS.iter().map(|function| (function.usage.into(), function.summary)));
    view
}

fn function(function: &Function) -> View {
    let (mut view, (call, result)) = (View::new(), function.example);
    heading(&mut view, function.usage);
    view.line().prose(function.summary).text(".");
    view.gap();
    let line = view.paragraph(Style::Item).dim("Example: ").command(format!("print {call}"));
    line.dim(" shows ").text(result);
    view
}

fn def_usage(def: &Def) -> String {
    Callee::Command(&def.name, &def.params).usage()
}

/// The help of a `def`, which is the comment above it.
fn own(def: &Def) -> View {
    let mut view = View::new();
    heading(&mut view, &def_usage(def));
    for line in def.saved.help.lines() {
        view.line().prose(line);
    }
    if def.saved.help.is_empty() {
        view.line()
            .prose("A `def` of your own. A comment on the line above it would be shown here.");
    }
    view
}

fn details<'a>(commands: impl IntoIterator<Item = (&'a str, &'a Signature)>) -> View {
    let mut view = View::new();
    for (game, signature) in commands {
        heading(&mut view, &signature.usage(game));
        let line = view.line().prose(&signature.summary).text(".");
        if signature.other_names().next().is_some() {
            line.prose(&format!(" Also {}.", all(signature.other_names().map(quote))));
        }
        view.gap();
        table(&mut view, signature.flags.iter().map(|flag| (flag.usage(), &*flag.help)));
        view.gap();
        view.paragraph(Style::Item).dim("Example: ").command(&signature.example);
    }
    view
}

fn heading(view: &mut View, title: &str) {
    view.gap();
    view.line().add(Role::Title, title);
}

fn term<'a>(signature: &'a Signature, game: &str) -> (String, &'a str) {
    (signature.usage(game), &signature.summary)
}

pub(super) fn table<'a>(view: &mut View, rows: impl Iterator<Item = (String, &'a str)>) {
    let terms = rows.map(|(usage, meaning)| (usage, Text::new().prose(meaning).take()));
    view.add(Block::Terms(terms.collect()));
}
