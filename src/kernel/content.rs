//! A file of questions, words or spells on its way in.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::base::diagnostic::{Diagnostic, Result, TextLines};
use crate::content::files;
use crate::content::sheet::{self, Sheet};
use crate::content::shipped::Shipped;
use crate::content::text::decode;
use crate::sandbox::{Loaded, Sandbox, Source};

/// How well a file fits a game. The best fit gets the file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fit {
    No,
    /// It could be read this way if no one has a better claim, as any text could be a word list.
    Possible,
    Likely,
    Certain,
}

/// A file that is read, decoded and split into sheets at most once each, and only if asked.
pub(crate) struct Content {
    /// As the user wrote it, for messages.
    pub name: String,
    pub path: PathBuf,
    /// What it declared, once [`Self::run_script`] has run it.
    pub script: Option<Loaded>,
    bytes: OnceCell<Result<Vec<u8>>>,
    text: OnceCell<Result<(TextLines, Option<Diagnostic>)>>,
    sheets: OnceCell<Result<Vec<Sheet>>>,
}

impl Content {
    pub fn at(name: &str, path: PathBuf) -> Self {
        let (bytes, text, sheets) = Default::default();
        Self { name: name.into(), path, script: None, bytes, text, sheets }
    }

    /// A file that is in memory already.
    pub fn of_bytes(name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        Self { bytes: Ok(bytes.into()).into(), ..Self::at(name, name.into()) }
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
            Some(Ok(bytes)) => bytes.iter().copied().take(8192).collect(),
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
            let decoded = decode(self.bytes()?)
                .map_err(|fault| Diagnostic::from(fault).in_file(&self.name))?;
            Ok((TextLines::new(decoded.text), decoded.warning))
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

    /// What decoding and running the file had to say.
    pub fn warnings(&self) -> impl Iterator<Item = Diagnostic> {
        let decoded = self.text.get().and_then(|decoded| decoded.as_ref().ok());
        let printed = self.script.iter().flat_map(|script| &script.printed);
        decoded.and_then(|(_, warning)| warning.as_ref()).into_iter().chain(printed).cloned()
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
