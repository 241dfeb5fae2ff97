//! Plays one test in a console of its own.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use super::bless::Rewrite;
use super::compare::{Edit, Given, align, matches};
use super::discover::{Kind, Test};
use super::outcome::Failure;
use super::parse::{self, Pattern, Step};
use crate::base::diagnostic::Diagnostic;
use crate::base::harmless::harmless;
use crate::base::limits;
use crate::console::files::{self, Files};
use crate::console::screen::Look;
use crate::console::{Body, Console, OnError, Output, Response, is_false_claim};
use crate::content::text::Decoding;
use crate::kernel::Content;
use crate::lang::Chunker;

/// How every test of a run is played.
#[derive(Debug)]
pub(crate) struct Setup {
    pub seed: u64,
    pub load: Vec<String>,
    pub engine: Option<OsString>,
    pub decoding: Decoding,
    pub bless: bool,
    pub timeout: Duration,
}

/// What a file's failures are, or else whether it was blessed.
pub(super) type Verdict = Result<bool, Vec<Failure>>;

/// Keeps what one step gave.
#[derive(Default)]
struct Capture {
    lines: Vec<Given>,
    size: usize,
    error: Option<Diagnostic>,
    /// A script's output is not compared, so it is not kept.
    is_discarding: bool,
}

impl Output for Capture {
    fn respond(&mut self, response: &Response) {
        let mut add = |text: &str, is_error, follows_blank| {
            self.size += size_of::<Given>() + text.len();
            self.lines.push(Given {
                text: crate::content::text::nfc(text.trim_end()).into(),
                is_error,
                follows_blank,
            });
        };
        if let Body::Failed(error) = response.body {
            add(&harmless(&error.summary()), true, false);
            self.error = Some(error.clone());
        } else if !self.is_discarding {
            let mut follows_blank = false;
            for line in response.text(Look::PLAIN).lines() {
                let is_blank = line.trim().is_empty();
                if !is_blank {
                    add(line, false, follows_blank);
                }
                follows_blank = is_blank;
            }
        }
    }

    fn warn(&mut self, _: &Diagnostic) {}

    fn is_full(&self) -> bool {
        self.size > limits::FILE
    }

    fn is_quiet(&self) -> bool {
        self.is_discarding
    }
}

impl From<Diagnostic> for Failure {
    fn from(error: Diagnostic) -> Self {
        Self::new(None, error.summary())
    }
}

pub(super) fn play(test: &Test, setup: &Setup, console: &mut Console) -> Verdict {
    let one = |failure: Failure| vec![failure];
    let file = test.content(setup.decoding);
    let folder = test.path.parent().unwrap_or(Path::new(""));
    console.services.engine.clone_from(&setup.engine);
    console.files.decoding = setup.decoding;
    for path in &setup.load {
        console.preload(path, &mut Vec::new()).map_err(|error| one(error.into()))?;
    }
    console.files = Files::scratch(folder.into());
    console.files.decoding = setup.decoding;
    if test.kind == Kind::Script {
        return play_script(&file, console).map(|()| false).map_err(one);
    }

    let text = file.text().map_err(|error| one(error.into()))?;
    let steps =
        if test.kind == Kind::Markdown { parse::markdown(text) } else { parse::transcript(text) };
    let rewrite = play_steps(&steps.map_err(one)?, &file.name, folder, setup.bless, console)?;
    if !rewrite.is_empty() {
        rewrite.apply(&file).map_err(|error| one(error.into()))?;
    }
    Ok(!rewrite.is_empty())
}

fn play_script(file: &Content, console: &mut Console) -> Result<(), Failure> {
    let mut capture = Capture { is_discarding: true, ..Capture::default() };
    if file.is_script() {
        console.drive(file, &mut capture);
    } else {
        console.run_script(
            &file.name,
            files::open(&file.name, &file.path)?,
            OnError::Stop,
            &mut capture,
        );
    }
    capture.error.map_or(Ok(()), |error| match error.place() {
        Some(place) if place.file == file.name => Err(Failure::new(place.line, error.message())),
        Some(place) => Err(Failure::new(None, format!("{place}: {}", error.message()))),
        None => Err(error.into()),
    })
}

fn play_steps(
    steps: &[Step],
    file: &str,
    folder: &Path,
    bless: bool,
    console: &mut Console,
) -> Result<Rewrite, Vec<Failure>> {
    let (mut failures, mut rewrite) = (Vec::new(), Rewrite::default());
    let mut chunker = Chunker::default();
    let mut has_quit = false;
    for step in steps {
        if has_quit {
            failures
                .push(Failure::new(Some(step.line), "this comes after `quit`, so it never runs"));
            break;
        }
        if let Some(path) = step.folder {
            console.files.base = folder.join(path);
        }
        let mut capture = Capture::default();
        if let Some(chunk) = chunker.push(file, step.line, step.input) {
            has_quit = console.run_entry(chunk, &mut capture).quit;
        }
        if let Some(unclosed) = step.is_last.then(|| chunker.finish(file)).flatten() {
            console.run_entry(unclosed, &mut capture);
        }
        if console.services.interrupt.is_raised() {
            failures
                .push(Failure::new(Some(step.line), crate::base::interrupt::Cancelled.to_string()));
            break;
        }

        let expected: Vec<Pattern> = step.expected.iter().map(|&(_, pattern)| pattern).collect();
        if matches(&expected, &capture.lines) {
            continue;
        }
        let edits = align(&expected, &capture.lines);
        let expects_error = expected.iter().any(|pattern| matches!(pattern, Pattern::Error(_)));
        let drops_input = |edit: &Edit| matches!(*edit, Edit::Remove(index) if matches!(expected[index], Pattern::Output(text) if text.starts_with('>')));
        let message = match &capture.error {
            Some(error) if is_false_claim(error) => "the test's own claim is false",
            Some(_) if !expects_error && bless => {
                "a new error is never blessed; if it is meant, add `! [..]`"
            }
            Some(_) if !expects_error => "the command failed",
            _ if edits.iter().any(drops_input) => {
                "a line starts with `>` and no space; if it is input, add the space"
            }
            _ if bless => {
                rewrite.note(step, &capture.lines, &edits);
                continue;
            }
            None if expects_error => "an error was expected, but there was none",
            _ => "the output differs",
        };
        failures.push(Failure {
            line: Some(step.line),
            message: message.into(),
            diff: diff(step, &capture.lines, &edits),
        });
    }
    if failures.is_empty() { Ok(rewrite) } else { Err(failures) }
}

fn diff(step: &Step, given: &[Given], edits: &[Edit]) -> Vec<(char, String)> {
    let changes = edits.iter().map(|&edit| match edit {
        Edit::Keep(index) => (' ', step.expected[index].1.written()),
        Edit::Remove(index) => ('-', step.expected[index].1.written()),
        Edit::Add(index) => ('+', given[index].written()),
    });
    std::iter::once((' ', format!("> {}", step.input))).chain(changes).collect()
}

/// Parses any text as a transcript and as Markdown, and blesses it against its own lines.
#[cfg(fuzzing)]
pub(crate) fn fuzz(text: &str) {
    let given = text.lines().rev().take(8).map(|line| Given {
        text: line.into(),
        is_error: false,
        follows_blank: true,
    });
    let given: Vec<Given> = given.collect();
    for steps in [parse::transcript(text), parse::markdown(text)].into_iter().flatten() {
        let mut rewrite = Rewrite::default();
        for step in &steps {
            let expected: Vec<Pattern> =
                step.expected.iter().map(|&(_, pattern)| pattern).collect();
            if !matches(&expected, &given) {
                rewrite.note(step, &given, &align(&expected, &given));
            }
        }
        rewrite.rewritten(text);
    }
}
