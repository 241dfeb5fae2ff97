//! Reads files as one batch, so that they may name each other in any order. `load` goes on to
//! install the batch; `parlor check` only reads its reports.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use super::Console;
use super::error::ConsoleError;
use super::save::is_save_file;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::interrupt::Cancelled;
use crate::base::random::{Random, digest};
use crate::base::wording::quote;
use crate::console::files;
use crate::content::text::Decoding;
use crate::content::yaml;
use crate::kernel::{Batch, Content, Fit, Purpose, Reading, Report};
use crate::lang::quoted;

/// One file of a batch, and what became of it.
pub(crate) struct ReadFile {
    pub content: Content,
    pub report: Report,
    /// The fault that ruled the whole file out.
    pub refusal: Option<Diagnostic>,
}

/// The content that has passed, by the index of its reader. Dropping this installs nothing.
#[derive(Default)]
pub(crate) struct Staged(pub(super) BTreeMap<usize, Box<dyn Batch>>);

/// The files that a path stands for, and the names of those in a folder that are no content.
pub(crate) fn gather(
    name: &str,
    path: &Path,
    decoding: Decoding,
    wanted: impl Fn(&Content) -> bool,
) -> Result<(Vec<Content>, Vec<String>)> {
    if !path.is_dir() {
        return Ok((vec![files::content(name, path.into(), decoding)], Vec::new()));
    }
    let (mut found, mut passed_over) = (Vec::new(), Vec::new());
    for file in files::walk(path)? {
        let shown = Path::new(name).join(file.strip_prefix(path).unwrap_or(&file));
        let content = files::content(&shown.display().to_string(), file, decoding);
        if wanted(&content) {
            found.push(content);
        } else {
            passed_over.push(content.name);
        }
    }
    Ok((found, passed_over))
}

impl Console {
    /// Whether a file that was only found in a folder is meant as content, unlike a licence or a picture.
    pub(crate) fn is_content(&self, content: &Content) -> bool {
        match content.extension().as_str() {
            "rhai" => !content.is_driver(),
            "yaml" | "yml" => !is_save_file(content),
            "json" | "csv" | "tsv" | "xlsx" | "txt" => true,
            "md" | "parlor" | "transcript" => false,
            // One that is too large to tell is kept, so that its refusal is seen.
            _ => (content.budget().enforce(|| self.fits(content)))
                .map_or(true, |fits| fits.into_iter().any(|fit| fit > Fit::Possible)),
        }
    }

    /// Whether some text that was pasted is plainly a game, a question bank or the like.
    pub(crate) fn is_text_of_a_file(&self, text: &str) -> bool {
        let start = Content::of_bytes("pasted.txt", text).start();
        self.readers.iter().any(|reader| reader.fit(&start) == Fit::Certain)
    }

    /// Reads and links files.
    pub(crate) fn read_batch(
        &self,
        mut contents: Vec<Content>,
        purpose: Purpose,
    ) -> (Vec<ReadFile>, Staged) {
        let mut staged = Staged::default();
        let mut reports: Vec<Report> = contents.iter().map(|_| Report::default()).collect();
        let mut refusals = vec![None; contents.len()];
        let files = contents.iter_mut().zip(&mut reports).enumerate();
        let mut faults: Vec<_> = files
            .filter_map(|(file, (content, report))| {
                let budget = content.budget();
                let stage = || self.stage(file, content, purpose, report, &mut staged);
                Some((file, self.services.interrupt.watch(|| budget.enforce(stage)?).err()?))
            })
            .collect();
        // Dropping a file can leave another without something it names, so link until all is quiet.
        loop {
            for (file, fault) in faults {
                staged.0.values_mut().for_each(|batch| batch.drop_file(file));
                match &refusals[file] {
                    None => refusals[file] = Some(contents[file].place(fault)),
                    Some(_) => reports[file].error(fault),
                }
            }
            let link = |batch: &mut Box<dyn Batch>| {
                batch.link(&mut reports, purpose, &self.games, &self.services)
            };
            let link_all = || Ok(staged.0.values_mut().flat_map(link).collect());
            faults = self.services.interrupt.watch(link_all).unwrap_or_else(|Cancelled| {
                let standing = (0..contents.len()).filter(|&file| refusals[file].is_none());
                standing.map(|file| (file, Cancelled.into())).collect()
            });
            if faults.is_empty() {
                break;
            }
        }
        trace_to_refused_scripts(&contents, &mut reports, &mut refusals);
        let files = contents.into_iter().zip(reports).zip(refusals);
        let finish = |((content, mut report), refusal): ((Content, Report), _)| {
            report.finish(&content);
            // The counts are of what loaded.
            report
                .counts
                .iter_mut()
                .filter(|_| Option::is_some(&refusal))
                .for_each(|(_, number)| *number = 0);
            ReadFile { content, report, refusal }
        };
        (files.map(finish).collect(), staged)
    }

    /// How well a file fits each reader. If its start settles that, the rest is left unread, to be streamed.
    fn fits(&self, content: &Content) -> Vec<Fit> {
        let judge = |content: &Content| {
            self.readers.iter().map(|reader| reader.fit(content)).collect::<Vec<Fit>>()
        };
        let by_its_start = content.script.is_none().then(|| judge(&content.start()));
        by_its_start.filter(|fits| fits.contains(&Fit::Certain)).unwrap_or_else(|| judge(content))
    }

    pub(super) fn stage(
        &self,
        file: usize,
        content: &mut Content,
        purpose: Purpose,
        report: &mut Report,
        staged: &mut Staged,
    ) -> Result<()> {
        self.services.interrupt.check()?;
        if content.is_script() {
            report.kind = "rhai";
            // A load's stream depends on the seed and the text alone, so no game's stream is touched.
            let seed = Random::new(self.games.seed() ^ digest(content.text()?.as_bytes())).draw();
            let all_counts =
                self.readers.iter().flat_map(|reader| reader.counts).map(|&name| (name, 0));
            content
                .run_script(&self.services.sandbox, seed)
                .inspect_err(|_| report.counts.extend(all_counts))?;
        } else if !content.path.exists() {
            content.bytes()?;
        }
        if is_save_file(content) {
            let help = format!("it is a save, which `restore {}` opens", quoted(&content.name));
            return Err(Diagnostic::from(ConsoleError::UnknownContent).with_help(help));
        }
        if content.extension() == "transcript" {
            let help = format!("it is a test, which `parlor test {}` runs", quoted(&content.name));
            return Err(Diagnostic::from(ConsoleError::UnknownContent).with_help(help));
        }
        let fits = self.fits(content);
        let best = fits.iter().copied().max().unwrap_or(Fit::No);
        if best == Fit::No {
            return unclaimed(content, report);
        }
        // A script may feed several games. Any other file goes to the first of those it fits best.
        let takers = self.readers.iter().enumerate().filter(|&(index, _)| fits[index] == best);
        for (index, reader) in takers.take(if content.is_script() { usize::MAX } else { 1 }) {
            let (mut part, services) = (Report::default(), &self.services);
            let read = match (&reader.reading, purpose) {
                (Reading::Load(new_batch), _) => {
                    let batch = staged.0.entry(index).or_insert_with(new_batch);
                    batch.read(file, content, purpose, services, &mut part)
                }
                (Reading::CheckOnly { check, .. }, Purpose::Check) => {
                    check(content, services, &mut part)
                }
                (Reading::CheckOnly { refusal, .. }, Purpose::Play) => Err(refusal(content)),
            };
            report.absorb(part);
            read?;
        }
        Ok(())
    }
}

/// A script that is ruled out takes its definitions with it. Where another file misses a name that
/// such a script has in quotes, the way out is to mend the script.
fn trace_to_refused_scripts(
    contents: &[Content],
    reports: &mut [Report],
    refusals: &mut [Option<Diagnostic>],
) {
    let mut quoted_in = HashMap::new();
    for (file, script) in contents.iter().enumerate() {
        if script.is_script()
            && refusals[file].is_some()
            && let Ok(text) = script.text()
        {
            let first_arguments = text.split("(\"").skip(1).filter_map(|it| it.split('"').next());
            first_arguments.for_each(|name| _ = quoted_in.entry(name).or_insert(file));
        }
    }
    for (file, (report, refusal)) in reports.iter_mut().zip(refusals).enumerate() {
        let trace = |fault: Diagnostic| match fault.unknown_name().and_then(|it| quoted_in.get(it))
        {
            Some(&script) if script != file => {
                let name = quote(&contents[script].name);
                fault.with_help(format!("{name} names it too, but did not load; mend that first"))
            }
            _ => fault,
        };
        report.errors.change(trace);
        report.warnings.change(trace);
        *refusal = refusal.take().map(trace);
    }
}

/// The most useful thing to say of a file that no game wants.
fn unclaimed(content: &Content, report: &mut Report) -> Result<()> {
    if content.is_script() {
        report.warn(ConsoleError::DeclaresNothing);
        return Ok(());
    }
    if content.is_workbook() {
        content.sheets()?;
    } else if ["yaml", "yml"].contains(&content.extension().as_str()) {
        yaml::read(content.text()?)?;
    } else {
        content.text()?;
    }
    Err(ConsoleError::UnknownContent.into())
}
