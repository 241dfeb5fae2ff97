//! Generates `docs/commands.md` from the command tables, and runs every example in them.

use std::fmt::Write;
use std::path::Path;

use super::Console;
use crate::console::files::Files;
use crate::kernel::Slot;
use crate::lang::{FUNCTIONS, Function, Signature};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn page() -> String {
    let mut page = String::from(
        "# Command reference\n\nThis page is generated from the command tables, as `help` is. \
         `BLESS=1 cargo test reference` rewrites it.\n",
    );
    let console = Console::new(0);
    let mut section = None;
    for (game, signature) in console.catalogue() {
        if section.replace(game) != Some(game) {
            let title = if game.is_empty() { "General" } else { game };
            let _ = write!(page, "\n## {title}\n\n| Command | Does | Example |\n|---|---|---|\n");
        }
        let also: Vec<String> =
            signature.other_names().map(|alias| format!(". Also `{alias}`")).collect();
        let mut row = |usage: String, meaning: String, example: String| {
            let _ = writeln!(
                page,
                "| {} |",
                [usage, meaning, example].map(|cell| cell.replace('|', "\\|")).join(" | ")
            );
        };
        let summary = format!("{}{}", signature.summary, also.concat());
        row(format!("`{}`", signature.usage(game)), summary, format!("`{}`", signature.example));
        for flag in &signature.flags {
            row(format!("&emsp;`{}`", flag.usage()), flag.help.to_string(), String::new());
        }
    }
    page += "\n## Functions\n\n| Function | Gives | Example | Prints |\n|---|---|---|---|\n";
    for Function { usage, summary, example: (call, result), .. } in &FUNCTIONS {
        let _ = writeln!(page, "| `{usage}` | {summary} | `{call}` | `{result}` |");
    }
    page
}

#[test]
fn every_function_gives_what_its_example_says() {
    for function in &FUNCTIONS {
        let (call, result) = function.example;
        assert!(call.starts_with(function.name()), "{call}");
        assert_eq!(Console::new(0).run(&format!("print {call}"))[0].text(), result, "{call}");
    }
}

#[test]
fn the_reference_page_is_up_to_date() {
    let path = Path::new(ROOT).join("docs/commands.md");
    if std::env::var_os("BLESS").is_some() {
        std::fs::write(&path, page()).unwrap();
    }
    let on_disk = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    assert!(on_disk == page(), "run `BLESS=1 cargo test reference`");
}

#[test]
fn every_example_uses_its_command_and_succeeds_on_a_fresh_console() {
    for (game, signature) in Console::new(0).catalogue() {
        let mut console = Console::new(0);
        console.files = Files::scratch(Path::new(ROOT).join("scripts"));
        let replies = console.run(&signature.example);
        let error = replies.iter().find_map(|reply| reply.error());
        assert!(error.is_none(), "`{}`: {error:?}", signature.example);
        let commands = signature.example.split([';', '{', '}', '=']);
        let uses = |command: &str| uses(command, game, signature, &console);
        assert!(commands.into_iter().any(uses), "`{}` is no {}", signature.example, signature.name);
    }
}

/// Whether one command is the one with this signature, by name or by a short form.
fn uses(command: &str, game: &str, signature: &Signature, console: &Console) -> bool {
    let mut words = command.split_whitespace().peekable();
    words.next_if(|&word| word == "fails" && signature.name != word);
    let slot = words.next_if_eq(&game).and_then(|game| console.games.get(game));
    let Some(word) = words.next() else { return false };
    let by_short_form = |slot: &Slot| {
        slot.short_form(word).is_some_and(|it| slot.spec().commands[it].name == signature.name)
    };
    word == signature.name || signature.aliases.contains(&word) || slot.is_some_and(by_short_form)
}

#[test]
fn an_example_of_another_command_does_not_pass() {
    let console = Console::new(0);
    let passed = |command| {
        let catalogue = console.catalogue();
        let used = catalogue.filter(|(game, signature)| uses(command, game, signature, &console));
        used.map(|(game, signature)| signature.title(game)).collect::<Vec<_>>()
    };
    assert_eq!([passed("help save"), passed("chess e4")], [["help"], ["chess move"]]);
}
