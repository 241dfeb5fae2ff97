//! How content gets to the games. Loading is read, link, install, so that files may name each
//! other, and a file loads whole or not at all.

use std::collections::BTreeMap;

use super::content::Content;
use super::registry::Registry;
use super::report::Report;
use super::services::Services;
use crate::base::diagnostic::{Diagnostic, Result};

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

/// Loads one kind of content, from files and from Rhai scripts.
pub(crate) trait Library: 'static {
    /// One file's content, read but not yet in use.
    type Staged;

    /// The Rhai functions that declare its content.
    const DECLARES: &[&str];
    /// What `parlor check` counts of those declarations.
    const COUNTS: &[&str];

    /// How sure it is that a file is one of its own. It is not asked about Rhai scripts.
    fn recognise(content: &Content) -> Fit;

    /// Reads a file that it recognised, or a script that made some of its declarations.
    ///
    /// Bad records and counts go in the report; an error means that nothing of the file can be used.
    /// Faults need only their line, as the caller places them in the file.
    fn read(
        content: &Content,
        purpose: Purpose,
        services: &Services,
        report: &mut Report,
    ) -> Result<Self::Staged>;

    /// Checks the names by which files that are loaded together refer to each other and to what is
    /// loaded already. It is given each file's report, and returns the faults that rule a whole file out,
    /// by index. Those files are dropped, and it is asked again about the rest.
    fn link(
        _files: &mut [(&mut Self::Staged, &mut Report)],
        _purpose: Purpose,
        _games: &Registry,
        _services: &Services,
    ) -> Vec<(usize, Diagnostic)> {
        Vec::new()
    }

    /// Puts linked files to use, later definitions replacing earlier ones, and returns any warnings.
    fn install(
        files: Vec<Self::Staged>,
        games: &mut Registry,
        services: &Services,
    ) -> Vec<Diagnostic>;
}

/// One kind of file that the console can read.
pub(crate) struct Reader {
    pub declares: &'static [&'static str],
    pub counts: &'static [&'static str],
    recognise: fn(&Content) -> Fit,
    pub reading: Reading,
}

pub(crate) enum Reading {
    /// Makes an empty batch for a library.
    Load(fn() -> Box<dyn Batch>),
    /// For files that `parlor check` knows, but that a game's own command reads and `load` refuses.
    CheckOnly {
        check: fn(&Content, &Services, &mut Report) -> Result<()>,
        refusal: fn(&Content) -> Diagnostic,
    },
}

impl Reader {
    pub fn of<L: Library>() -> Self {
        let reading = Reading::Load(|| Box::new(Staged::<L>(BTreeMap::new())));
        Self { declares: L::DECLARES, counts: L::COUNTS, recognise: L::recognise, reading }
    }

    pub fn new(recognise: fn(&Content) -> Fit, reading: Reading) -> Self {
        Self { declares: &[], counts: &[], recognise, reading }
    }

    /// How well a file fits. A script fits if it has run and made one of this reader's declarations.
    pub fn fit(&self, content: &Content) -> Fit {
        let Some(script) = &content.script else { return (self.recognise)(content) };
        let mut made = script.declarations.iter();
        if made.any(|made| self.declares.contains(&made.function)) { Fit::Certain } else { Fit::No }
    }
}

/// The files that one [`Library`] has read in one load, each under the index of its report.
pub(crate) trait Batch {
    fn read(
        &mut self,
        file: usize,
        content: &Content,
        purpose: Purpose,
        services: &Services,
        report: &mut Report,
    ) -> Result<()>;

    fn link(
        &mut self,
        reports: &mut [Report],
        purpose: Purpose,
        games: &Registry,
        services: &Services,
    ) -> Vec<(usize, Diagnostic)>;

    fn drop_file(&mut self, file: usize);

    fn install(self: Box<Self>, games: &mut Registry, services: &Services) -> Vec<Diagnostic>;
}

struct Staged<L: Library>(BTreeMap<usize, L::Staged>);

impl<L: Library> Batch for Staged<L> {
    fn read(
        &mut self,
        file: usize,
        content: &Content,
        purpose: Purpose,
        services: &Services,
        report: &mut Report,
    ) -> Result<()> {
        self.0.insert(file, L::read(content, purpose, services, report)?);
        Ok(())
    }

    fn link(
        &mut self,
        reports: &mut [Report],
        purpose: Purpose,
        games: &Registry,
        services: &Services,
    ) -> Vec<(usize, Diagnostic)> {
        let numbers: Vec<usize> = self.0.keys().copied().collect();
        let own = reports.iter_mut().enumerate().filter(|(file, _)| self.0.contains_key(file));
        let own: Vec<&mut Report> = own.map(|(_, report)| report).collect();
        let mut files: Vec<_> = self.0.values_mut().zip(own).collect();
        let faults = L::link(&mut files, purpose, games, services).into_iter();
        faults.filter_map(|(index, fault)| Some((*numbers.get(index)?, fault))).collect()
    }

    fn drop_file(&mut self, file: usize) {
        self.0.remove(&file);
    }

    fn install(self: Box<Self>, games: &mut Registry, services: &Services) -> Vec<Diagnostic> {
        L::install(self.0.into_values().collect(), games, services)
    }
}
