//! A file of questions, words or spells on its way in, and the report on what was found in it.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::base::diagnostic::{Diagnostic, Fault, Result, TextLines};
use crate::base::wording::{count, quote, thousands};
use crate::content::files;
use crate::content::sheet::{self, Sheet};
use crate::content::shipped::Shipped;
use crate::content::text::Decoding;
use crate::sandbox::{Loaded, Sandbox, Source};

/// The most faults of one file that are shown during play. `parlor check` lists them all.
const SHOWN_IN_PLAY: usize = 5;

/// How well a file fits a game. The best fit gets the file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fit {
    No,
    /// It could be read this way if no one has a better claim, as any text could be a word list.
    Possible,
    Likely,
    Certain,
}

/// Why a file is being read. Checking looks for more than play needs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    Play,
    Check,
}

/// A file that is read, decoded and split into sheets at most once each, and only if asked.
pub(crate) struct Content {
    /// As the user wrote it, for messages.
    pub name: String,
    pub path: PathBuf,
    /// What it declared, once [`Self::run_script`] has run it.
    pub script: Option<Loaded>,
    decoding: Decoding,
    bytes: OnceCell<Result<Vec<u8>>>,
    text: OnceCell<Result<(TextLines, Option<Diagnostic>)>>,
    sheets: OnceCell<Result<Vec<Sheet>>>,
}

impl Content {
    pub fn at(name: &str, path: PathBuf, decoding: Decoding) -> Self {
        let (bytes, text, sheets) = Default::default();
        Self { name: name.into(), path, script: None, decoding, bytes, text, sheets }
    }

    /// A file that is in memory already.
    pub fn of_bytes(name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        Self { bytes: Ok(bytes.into()).into(), ..Self::at(name, name.into(), Decoding::default()) }
    }

    /// The same file, as far as its [`Self::head`].
    pub fn start(&self) -> Self {
        Self { decoding: self.decoding, ..Self::of_bytes(&self.name, self.head()) }
    }

    pub fn shipped(file: Shipped) -> Self {
        Self::of_bytes(file.path, file.text)
    }

    /// The file's name without its folder or extension: the default name of a pack or list.
    pub fn stem(&self) -> String {
        crate::content::text::nfc(
            &Path::new(&self.name).file_stem().unwrap_or_default().to_string_lossy(),
        )
        .into_owned()
    }

    /// In lower case, without the dot.
    pub fn extension(&self) -> String {
        files::extension(&self.path)
    }

    /// The first few kilobytes, for recognising a file that may be too large to read whole.
    pub fn head(&self) -> Vec<u8> {
        match self.bytes.get() {
            Some(Ok(bytes)) => files::start(bytes).into(),
            _ => files::head(&self.path),
        }
    }

    pub fn bytes(&self) -> Result<&[u8]> {
        self.bytes
            .get_or_init(|| files::read(&self.name, &self.path))
            .as_deref()
            .map_err(Clone::clone)
    }

    /// The decoded text: NFC, with `\n` line ends.
    pub fn text(&self) -> Result<&Arc<str>> {
        let decoded = self.text.get_or_init(|| {
            let (text, warning) = self
                .decoding
                .file(self.bytes()?)
                .map_err(|fault| Diagnostic::from(fault).in_file(&self.name))?;
            Ok((TextLines::new(text), warning))
        });
        decoded.as_ref().map(|(lines, _)| lines.text()).map_err(Clone::clone)
    }

    pub fn is_workbook(&self) -> bool {
        self.bytes().is_ok_and(sheet::is_workbook)
    }

    /// The file as tables: each sheet of a workbook, or the one table of delimited text.
    pub fn sheets(&self) -> Result<&[Sheet]> {
        let sheets = self.sheets.get_or_init(|| {
            if self.is_workbook() {
                sheet::workbook(self.bytes()?)
            } else {
                Ok(vec![sheet::delimited(self.text()?)?])
            }
        });
        sheets.as_deref().map_err(Clone::clone)
    }

    pub fn is_script(&self) -> bool {
        self.extension() == "rhai"
    }

    /// Whether it is a Rhai script that says, by a `#!` line, that it is to be run and not loaded.
    pub fn is_driver(&self) -> bool {
        self.is_script() && self.text().is_ok_and(|text| text.starts_with("#!"))
    }

    /// Runs the file as a Rhai content script, with a random stream of its own.
    pub fn run_script(&mut self, sandbox: &Sandbox, seed: u64) -> Result<()> {
        let source = Source { name: self.name.clone(), seed, text: Arc::clone(self.text()?) };
        self.script = Some(sandbox.load(source)?);
        Ok(())
    }

    /// Places a fault in this file, quoting its line if it has one.
    pub fn place(&self, fault: Diagnostic) -> Diagnostic {
        match self.text.get() {
            _ if matches!(self.bytes.get(), Some(Err(_))) => fault,
            Some(Ok((lines, _))) => fault.in_text(&self.name, lines),
            _ => fault.in_file(&self.name),
        }
    }
}

/// What reading one file found.
#[derive(Debug, Default)]
pub(crate) struct Report {
    /// What the file is, for `parlor check`: `quiz`, `words`, `arena`, `pgn`.
    pub kind: &'static str,
    /// Plural nouns, as JSON names them, and how many there were.
    pub counts: Vec<(&'static str, usize)>,
    /// Records that could not be used.
    pub errors: Vec<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
    /// A command that plays what was loaded, such as `quiz start capitals`.
    pub next: Option<String>,
}

#[derive(Debug, thiserror::Error)]
#[error("{} has {}", quote(.file), count(*.more, "more problem"))]
struct MoreProblems {
    file: String,
    more: usize,
}

impl Fault for MoreProblems {
    fn code(&self) -> &'static str {
        "more_problems"
    }

    fn help(&self) -> Option<String> {
        Some(format!("`parlor check {}` lists them all", crate::lang::quoted(&self.file)))
    }
}

impl Report {
    pub fn error(&mut self, fault: impl Into<Diagnostic>) {
        self.errors.push(fault.into());
    }

    pub fn warn(&mut self, fault: impl Into<Diagnostic>) {
        self.warnings.push(fault.into());
    }

    /// Adds one game's findings to those of the whole file.
    pub fn absorb(&mut self, part: Self) {
        if self.kind.is_empty() {
            self.kind = part.kind;
        }
        self.counts.extend(part.counts);
        self.errors.extend(part.errors);
        self.warnings.extend(part.warnings);
        self.next = self.next.take().or(part.next);
    }

    /// The counts in words: `12 questions, 1 skipped`.
    pub fn tally(&self) -> String {
        let words =
            self.counts.iter().filter(|&&(_, number)| number > 0).map(|&(plural, number)| {
                match (number, plural.strip_suffix("ies"), plural.strip_suffix('s')) {
                    (1, Some(stem), _) => format!("1 {stem}y"),
                    (1, _, Some(singular)) => format!("1 {singular}"),
                    _ => format!("{} {plural}", thousands(number as u64)),
                }
            });
        let words: Vec<String> = words.collect();
        if words.is_empty() { "nothing".into() } else { words.join(", ") }
    }

    /// Adds what decoding and running the file had to say, places every fault, and sorts them by line.
    pub fn finish(&mut self, content: &Content) {
        if let Some(Ok((_, warning))) = content.text.get() {
            self.warnings.extend(warning.clone());
        }
        self.warnings.extend(content.script.iter().flat_map(|script| script.printed.clone()));
        for faults in [&mut self.errors, &mut self.warnings] {
            *faults =
                std::mem::take(faults).into_iter().map(|fault| content.place(fault)).collect();
            faults.sort_by_key(Diagnostic::line);
        }
    }

    /// The faults as a player is told of them: the first few, and how many more there are.
    pub fn into_warnings(self, file: &str) -> Vec<Diagnostic> {
        let left_out = self.errors.into_iter().map(|fault| fault.during("left out"));
        let mut faults: Vec<Diagnostic> = left_out.chain(self.warnings).collect();
        if faults.len() > SHOWN_IN_PLAY + 1 {
            let more = faults.drain(SHOWN_IN_PLAY..).count();
            faults.push(MoreProblems { file: file.into(), more }.into());
        }
        faults
    }
}
