//! The ways in for the targets in `fuzz/`. Each feeds bytes to a fresh console, and must not panic or hang.

use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use crate::base::diagnostic::{Diagnostic, Severity};
use crate::console::screen::Look;
use crate::console::{Body, Console, Output, Response, check_syntax};
use crate::kernel::{Content, Purpose};
use crate::lang::quoted;

const NARROW: Look = Look { width: 20, wrap: true, color: true, ascii: false };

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
pub fn commands(bytes: &[u8]) {
    let _ = check_syntax("fuzz", bytes, crate::content::text::Decoding::default(), &mut Draw);
    let Ok(text) = std::str::from_utf8(bytes) else { return };
    let mut console = Console::new(0);
    console.files = crate::console::files::Files::scratch("no-such-folder".into());
    if text.contains(['/', '~', '\\']) || text.contains("..") {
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
pub fn transcripts(bytes: &[u8]) {
    crate::app::transcript::fuzz(&String::from_utf8_lossy(bytes));
}

/// Takes the first line as a FEN and each further line as a move.
pub fn moves(bytes: &[u8]) {
    let mut console = Console::new(0);
    for (index, line) in String::from_utf8_lossy(bytes).lines().enumerate() {
        play(
            &mut console,
            &format!("chess {} {}", if index == 0 { "fen" } else { "move" }, quoted(line)),
        );
    }
    play(&mut console, "chess moves; chess export; chess undo; chess perft 2");
}

/// Checks the bytes as a file of this name.
pub fn file(name: &str, bytes: &[u8]) {
    // PGN is streamed from the disk, so the file must really be there.
    let path = std::env::temp_dir().join(format!("parlor-fuzz-{}-{name}", std::process::id()));
    std::fs::write(&path, bytes).expect("the temporary folder can be written to");
    for file in Console::new(0)
        .read_batch(
            vec![crate::console::files::content(
                name,
                path.clone(),
                crate::content::text::Decoding::default(),
            )],
            Purpose::Check,
        )
        .0
    {
        let faults = file.refusal.iter().chain(&file.report.errors).chain(&file.report.warnings);
        faults.take(3).for_each(|fault| Draw.warn(fault));
        let verb = match file.report.kind {
            "quiz" => "quiz start FILE; quiz fifty; quiz audience; quiz answer 1; quiz review",
            "words" => "hang start FILE --evil; hang hint; hang guess ea; hang clue; hang resign",
            "pgn" => "chess import FILE; chess export",
            _ => "load FILE",
        };
        play(&mut Console::new(0), &verb.replace("FILE", &quoted(&path.to_string_lossy())));
    }
    let _ = std::fs::remove_file(path);
}

/// Restores a save, with its checksum waived, and plays on in every game.
pub fn save(bytes: &[u8]) {
    let mut console = Console::new(0);
    match console.restore(&Content::of_bytes("save.yaml", [bytes, b"\nchecksum: none\n"].concat()))
    {
        Err(refusal) => Draw.warn(&refusal),
        Ok(_) => {
            let commands = "quiz; fifty; answer 1; next; walk; review; hang; hint; e; resign; next; chess; undo; e4";
            play(&mut console, &format!("{commands}; arena; wait; left; cast fireball; take 1"));
            let _ = console.draft().into_text();
        }
    }
}
