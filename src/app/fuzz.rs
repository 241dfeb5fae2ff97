//! The ways in for the fuzzer in `fuzz/`. None may panic or hang.

use std::io::{Cursor, Write};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use clap::ValueEnum;

use crate::base::diagnostic::{Diagnostic, Severity};
use crate::console::screen::Look;
use crate::console::{Body, Console, Output, Response, ScriptChecker};
use crate::games::{self, quiz};
use crate::kernel::{Content, Fit, Layout, Purpose, Reader, Reading, Registry, Report, Services};
use crate::lang::quoted;

const NARROW: Look = Look { width: 20, wrap: true, color: true, ascii: false };

/// The way in for the kind of input that has this folder in `fuzz/seeds`.
#[must_use]
pub fn target(name: &str) -> Option<fn(&[u8])> {
    Some(match name {
        "commands" => commands,
        "converted" => converted,
        "env" => env,
        "games" | "rhai" => script,
        "gift" => |bytes| file("bank.gift", bytes),
        "json" => |bytes| file("bank.json", bytes),
        "markdown" => |bytes| file("bank.md", bytes),
        "merlin" | "sheets" => |bytes| file("sheet.csv", bytes),
        "moodle" | "xml" => |bytes| file("bank.xml", bytes),
        "moves" => moves,
        "ods" => |parts| workbook("book.ods", parts),
        "pgn" => pgn,
        "played" => played,
        "puzzles" => |bytes| file("puzzles.epd", bytes),
        "saves" => save,
        "papers" | "text_banks" => |bytes| file("bank.txt", bytes),
        "transcripts" => transcripts,
        "words" => |bytes| file("words.dic", bytes),
        "workbooks" => |bytes| file("book.xlsx", bytes),
        "xlsx" => |parts| workbook("book.xlsx", parts),
        "yaml" => |bytes| file("content.yaml", bytes),
        _ => return None,
    })
}

/// Draws everything, since drawing is where positions and widths go wrong.
struct Draw;

impl Output for Draw {
    fn respond(&mut self, response: &Response) {
        response.text(NARROW);
        response.to_json(Look::PLAIN);
        if let Body::Failed(error) = response.body {
            self.warn(error);
        }
    }

    fn warn(&mut self, warning: &Diagnostic) {
        crate::app::terminal::report(warning, Severity::Warning, NARROW);
    }
}

fn play(console: &mut Console, commands: &str) {
    console.run_script("fuzz", commands.as_bytes(), crate::console::OnError::KeepGoing, &mut Draw);
}

/// Parses, completes and runs a script. One that might touch a file is only parsed.
fn commands(bytes: &[u8]) {
    let unused = Console::new(0);
    let mut checker = ScriptChecker::new(&unused);
    let script = checker.read("fuzz", bytes);
    checker.report(script).errors.iter().take(3).for_each(|fault| Draw.warn(fault));
    let Ok(text) = std::str::from_utf8(bytes) else { return };
    let mut console = Console::new(0);
    console.files = crate::console::files::Files::scratch("no-such-folder".into());
    if text.contains(['/', '~', '\\']) {
        return;
    }
    console.complete(text);
    // A loop may rightly run for seconds, so it is cancelled as Ctrl-C would.
    let (_running, ended) = channel::<()>();
    let interrupt = console.services.interrupt.clone();
    std::thread::spawn(move || {
        if ended.recv_timeout(Duration::from_millis(20)) == Err(RecvTimeoutError::Timeout) {
            interrupt.raise();
        }
    });
    play(&mut console, text);
}

/// Parses and blesses a transcript, alone and inside Markdown.
fn transcripts(bytes: &[u8]) {
    crate::app::transcript::fuzz(&String::from_utf8_lossy(bytes));
}

/// Takes the first line as a FEN and each further line as a move.
fn moves(bytes: &[u8]) {
    let mut console = Console::new(0);
    for (index, line) in String::from_utf8_lossy(bytes).lines().enumerate() {
        play(
            &mut console,
            &format!("chess {} {}", if index == 0 { "fen" } else { "move" }, quoted(line)),
        );
    }
    play(&mut console, "chess moves; chess export; chess undo; chess perft 2");
}

/// All that reading needs. No reader changes any of it, so it is made once.
struct Readers {
    readers: Vec<Reader>,
    games: Registry,
    services: Services,
}

thread_local! {
    static READERS: Readers = Readers {
        readers: games::readers(),
        games: games::registry(0, Vec::new),
        services: Services::new(Vec::new()),
    };
}

/// Hands the bytes, as a file of this name, straight to each reader that claims them, and to one
/// other, since a game's own command reads even a file that the game would not claim.
fn file(name: &str, bytes: &[u8]) {
    let content = Content::of_bytes(name, bytes);
    READERS.with(|Readers { readers, games, services }| {
        for (index, reader) in readers.iter().enumerate() {
            if reader.fit(&content) == Fit::No && index != bytes.len() % readers.len() {
                continue;
            }
            let mut reports = [Report::default()];
            let mut refusals = Vec::new();
            let read = match reader.reading {
                Reading::Load(new_batch) => {
                    let mut batch = new_batch();
                    let read = batch.read(0, &content, Purpose::Check, services, &mut reports[0]);
                    read.map(|()| {
                        refusals = batch.link(&mut reports, Purpose::Check, games, services)
                    })
                }
                Reading::CheckOnly { check, .. } => check(&content, services, &mut reports[0]),
            };
            let [report] = reports;
            let refusals = refusals.into_iter().map(|(_, fault)| fault).chain(read.err());
            for fault in refusals.chain(report.into_warnings(name)).take(1) {
                Draw.warn(&content.place(fault));
            }
        }
    });
}

/// Converts a bank, and reads the result back. The first line has the file's name, the form to
/// write, and perhaps values for `--answers` and `--columns`.
fn converted(bytes: &[u8]) {
    let (head, bank) = bytes.split_at(memchr::memchr(b'\n', bytes).map_or(0, |end| end + 1));
    let head = String::from_utf8_lossy(head);
    let mut words = head.split_whitespace();
    let [name, form, answers, columns] = [(); 4].map(|()| words.next().unwrap_or_default());
    let Ok(form) = quiz::Form::from_str(form, false) else { return };
    let answers = ValueEnum::from_str(answers, false).ok();
    let content = Content::of_bytes(name, bank);
    let content = content.with_layout(&Layout { columns: columns.parse().ok(), answers });
    if let Ok(written) = quiz::convert(&content, form, &mut Report::default()) {
        file(&format!("written.{}", form.extensions()[0]), &written.bytes);
    }
}

/// Zips parts and reads them as a workbook, since a changed zip file would only fail its checksums.
/// Each part is its name, a line break and its content, and a form feed ends it.
fn workbook(name: &str, parts: &[u8]) {
    let stored =
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for part in parts.split(|&byte| byte == b'\x0c') {
        let (name, content) = part.split_at(memchr::memchr(b'\n', part).map_or(0, |end| end + 1));
        if archive.start_file(String::from_utf8_lossy(name).trim(), stored).is_ok() {
            archive.write_all(content).expect("memory can be written to");
        }
    }
    if let Ok(zipped) = archive.finish() {
        file(name, zipped.get_ref());
    }
}

/// Loads a YAML file in a console, and plays whatever it holds.
fn played(bytes: &[u8]) {
    let mut console = Console::new(0);
    console.files = crate::console::files::Files::scratch("no-such-folder".into());
    let path = console.files.destination("own.yaml").expect("there is a temporary folder");
    std::fs::write(path, bytes).expect("the temporary folder can be written to");
    for commands in [
        "load own.yaml; arena start",
        "quiz start own.yaml; fifty; audience; answer 1; review",
        "hang start own.yaml --evil; hint; guess ea; clue; resign",
    ] {
        play(&mut console, commands);
    }
}

fn pgn(bytes: &[u8]) {
    file("games.pgn", bytes);
    READERS.with(|readers| games::chess::fuzz::tree(bytes, &readers.services));
}

/// Restores a save, with its checksum waived, and plays on in every game.
fn save(bytes: &[u8]) {
    let mut console = Console::new(0);
    match console.restore(&Content::of_bytes("save.yaml", [bytes, b"\nchecksum: none\n"].concat()))
    {
        Err(refusal) => Draw.warn(&refusal),
        Ok(_) => {
            let commands = "quiz; fifty; answer 1; next; walk; review; hang; hint; e; resign; next; chess; undo; e4";
            play(
                &mut console,
                &format!("{commands}; arena; wait; left; cast fireball; take 1; mark 5; bid 2x3"),
            );
            let _ = console.save_text();
        }
    }
}

/// Checks the bytes as a Rhai script, which plays any game in it at random.
fn script(bytes: &[u8]) {
    Console::new(0).read_batch(vec![Content::of_bytes("game.rhai", bytes)], Purpose::Check);
}

/// Answers each line as `parlor env` does. Lines that might name a file or run for long are left out.
fn env(bytes: &[u8]) {
    let mut env = super::env::Env::new(Console::new(0), Look::PLAIN);
    let is_tame = |line: &&str| {
        !["/", "\\u", "while", "repeat", "for", "perft", "simulate"]
            .iter()
            .any(|it| line.contains(it))
    };
    for line in String::from_utf8_lossy(bytes).lines().filter(is_tame) {
        assert!(!env.answer(Ok(line)).contains('\n'));
    }
}
