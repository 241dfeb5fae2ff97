//! `parlor check`: reads files as play would, and reports everything that it finds.

use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use serde_json::{Value as Json, json};

use super::options::Options;
use super::status::{Abort, Status};
use super::unused::Own;
use crate::app::terminal::Printer;
use crate::base::diagnostic::{Diagnostic, Fault, Severity};
use crate::base::wording::{count, quote};
use crate::console::files;
use crate::console::{Console, ReadFile, ScriptChecker, gather, is_save_file};
use crate::games::chess;
use crate::kernel::view::{Role, Style, View};
use crate::kernel::{Content, Layout, Purpose, Report};

const STANDARD_INPUT: &str = "-";

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Files or folders. They are checked together, so they may name each other; `-` is a script on standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// Fail a file that has a warning
    #[arg(long)]
    strict: bool,

    /// The language of the pieces' letters in PGN
    #[arg(long, value_name = "LANGUAGE", ignore_case = true, value_parser = PossibleValuesParser::new(chess::LETTERS))]
    letters: Option<String>,

    #[command(flatten)]
    layout: Layout,
}

impl Own for Arguments {
    const UNUSED: &[&str] = &["echo", "engine"];
}

#[derive(Debug, thiserror::Error)]
#[error("there is nothing to check in {}", quote(.0))]
struct NothingToCheck(String);

impl Fault for NothingToCheck {
    fn code(&self) -> &'static str {
        "unknown_content"
    }

    fn help(&self) -> Option<String> {
        Some("name question banks, word lists, spells, scripts, saves or PGN files".into())
    }
}

pub(super) fn run(
    arguments: &Arguments,
    options: &Options,
    printer: &mut Printer,
) -> Result<Status, Abort> {
    let mut console = options.console(printer)?;
    console.services.letters.clone_from(&arguments.letters);
    let mut contents = Vec::new();
    for path in &arguments.paths {
        let name = path.to_string_lossy();
        let (found, _) = gather(&name, path, console.files.decoding, |file| {
            stands_alone(file) || console.is_content(file)
        })?;
        if found.is_empty() {
            return Err(Status::Usage.because(NothingToCheck(name.into())));
        }
        contents.extend(found.into_iter().map(|file| file.with_layout(&arguments.layout)));
    }

    let order: Vec<bool> = contents.iter().map(stands_alone).collect();
    let (alone, together): (Vec<_>, Vec<_>) = contents.into_iter().partition(stands_alone);
    let mut together = console.read_batch(together, Purpose::Check).0.into_iter();
    let mut alone = check_programs(&console, alone).into_iter();
    let mut failed = false;
    for file in order
        .into_iter()
        .filter_map(|is_alone| if is_alone { alone.next() } else { together.next() })
    {
        let ReadFile { content, mut report, refusal } = file;
        if let Some(refusal) = refusal {
            report.errors.lead_with(refusal);
        }
        if report.errors.is_empty() {
            crate::console::try_seeds(&content, &mut report);
        }
        failed |= !report.errors.is_empty() || (arguments.strict && !report.warnings.is_empty());
        if printer.style.json {
            printer.write_json(&to_json(&content.name, &report));
        } else {
            show(&content.name, &report, printer);
        }
    }
    Ok(Status::unless(failed))
}

/// Whether a file is checked apart from the content.
fn stands_alone(file: &Content) -> bool {
    is_program(file) || is_save_file(file)
}

/// Restores a save in a console of its own.
fn check_save(content: Content) -> ReadFile {
    let mut console = Console::new(0);
    let refusal = console.restore(&content).err();
    let games = console.games.iter().filter(|slot| slot.game().is_some()).count();
    let report = Report { kind: "save", counts: vec![("games", games)], ..Report::default() };
    ReadFile { content, report, refusal }
}

/// Whether a file is something to run, unlike content.
fn is_program(file: &Content) -> bool {
    let has_shebang = || file.extension().is_empty() && file.head().starts_with(b"#!");
    file.name == STANDARD_INPUT || file.extension() == "parlor" || file.is_driver() || has_shebang()
}

/// Checks scripts, which may use each other's names, and drivers and saves.
fn check_programs(console: &Console, programs: Vec<Content>) -> Vec<ReadFile> {
    let mut checker = ScriptChecker::new(console);
    let mut read = |Content { name, path, .. }: &Content| match name.as_str() {
        STANDARD_INPUT => Ok(checker.read(name, std::io::stdin().lock())),
        _ => files::open(name, path).map(|file| checker.read(name, file)),
    };
    let is_commands = |file: &Content| !file.is_script() && !is_save_file(file);
    let scripts: Vec<_> = programs.iter().map(|it| is_commands(it).then(|| read(it))).collect();
    let conclude = |(content, script)| match script {
        None if is_save_file(&content) => check_save(content),
        None => check_driver(content),
        Some(Ok(script)) => ReadFile { content, report: checker.report(script), refusal: None },
        Some(Err(refusal)) => {
            let report = Report { kind: "script", ..Report::default() };
            ReadFile { content, report, refusal: Some(refusal) }
        }
    };
    programs.into_iter().zip(scripts).map(conclude).collect()
}

fn check_driver(content: Content) -> ReadFile {
    let checked = content.text().and_then(|text| crate::sandbox::check_driver(text));
    let mut report = Report { kind: "driver", ..Report::default() };
    let faults = checked.unwrap_or_else(|error| vec![error]);
    report.errors.extend(faults.into_iter().map(|fault| content.place(fault)));
    ReadFile { content, report, refusal: None }
}

fn to_json(file: &str, report: &Report) -> Json {
    let entry = |fault: &Diagnostic| json!({ "message": fault.message(), "line": fault.line(), "code": fault.code(), "help": fault.help() });
    let errors: Json = report.errors.iter().map(entry).collect();
    let warnings: Json = report.warnings.iter().chain(&report.unlisted()).map(entry).collect();
    let kind = if report.kind.is_empty() { "unknown" } else { report.kind };
    let mut object = json!({ "file": file, "kind": kind, "errors": errors, "warnings": warnings });
    for &(name, number) in &report.counts {
        object[name] = number.into();
    }
    object
}

fn show(file: &str, report: &Report, printer: &mut Printer) {
    for (severity, faults) in
        [(Severity::Error, &report.errors), (Severity::Warning, &report.warnings)]
    {
        for fault in faults {
            printer.complain(severity, fault);
        }
    }
    if let Some(more) = report.unlisted() {
        printer.complain(Severity::Warning, &more);
    }
    let mut view = View::new();
    let line = view.paragraph(Style::Notice).strong(file).text(": ");
    if report.counts.iter().any(|&(_, number)| number > 0) {
        line.text(report.tally()).text(", ");
    }
    match report.errors.total() {
        0 => line.add(Role::Good, "ok"),
        errors => line.add(Role::Bad, count(errors, "error")),
    };
    if !report.warnings.is_empty() {
        line.text(", ").add(Role::Warn, count(report.warnings.total(), "warning"));
    }
    if !printer.style.quiet {
        printer.show(&view);
    }
}
