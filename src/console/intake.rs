//! Reads files as one batch, so that they may name each other in any order. `load` goes on to
//! install the batch; `parlor check` only reads its reports.

use std::path::Path;

use super::Console;
use super::error::ConsoleError;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::random::{Random, digest};
use crate::content::files;
use crate::content::text::Decoding;
use crate::content::yaml;
use crate::games::{Content, Fit, Purpose, Report};

/// One file of a batch, and what became of it.
pub(crate) struct Intake {
    pub content: Content,
    pub report: Report,
    /// The fault that ruled the whole file out.
    pub refusal: Option<Diagnostic>,
}

/// The files that a path stands for, and the names of those in a folder that are no content.
pub(crate) fn gather(
    name: &str,
    path: &Path,
    decoding: Decoding,
    wanted: impl Fn(&Content) -> bool,
) -> Result<(Vec<Content>, Vec<String>)> {
    if !path.is_dir() {
        return Ok((vec![Content::at(name, path.into(), decoding)], Vec::new()));
    }
    let (mut found, mut passed_over) = (Vec::new(), Vec::new());
    for file in files::walk(path)? {
        let shown = Path::new(name).join(file.strip_prefix(path).unwrap_or(&file));
        let content = Content::at(&shown.display().to_string(), file, decoding);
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
            "yaml" | "yml" => !content.text().is_ok_and(|text| super::save::is_save(text)),
            "json" | "csv" | "tsv" | "xlsx" | "txt" => true,
            "md" | "parlor" | "transcript" => false,
            _ => self.fits(content).into_iter().any(|fit| fit > Fit::Possible),
        }
    }

    /// Reads and links files. Those that pass stay staged in their games, under their index.
    pub(crate) fn take_in(&mut self, mut contents: Vec<Content>, purpose: Purpose) -> Vec<Intake> {
        let mut reports: Vec<Report> = contents.iter().map(|_| Report::default()).collect();
        let mut refusals = vec![None; contents.len()];
        let staged = contents.iter_mut().zip(&mut reports).enumerate();
        let mut faults: Vec<_> = staged
            .filter_map(|(file, (content, report))| {
                Some((file, self.stage(file, content, purpose, report).err()?))
            })
            .collect();
        // Dropping a file can leave another without something it names, so link until all is quiet.
        loop {
            for (file, fault) in faults {
                self.seats.iter_mut().for_each(|seat| seat.unstage(file));
                match &refusals[file] {
                    None => refusals[file] = Some(contents[file].place(fault)),
                    Some(_) => reports[file].error(fault),
                }
            }
            faults = self
                .seats
                .iter_mut()
                .flat_map(|seat| seat.link(&mut reports, &self.host))
                .collect();
            if faults.is_empty() {
                break;
            }
        }
        let files = contents.into_iter().zip(reports).zip(refusals);
        let finish = |((content, mut report), refusal): ((Content, Report), _)| {
            report.finish(&content);
            // The counts are of what loaded.
            report
                .counts
                .iter_mut()
                .filter(|_| Option::is_some(&refusal))
                .for_each(|(_, number)| *number = 0);
            Intake { content, report, refusal }
        };
        files.map(finish).collect()
    }

    /// How well a file fits each game. If its start settles that, the rest is left unread, to be streamed.
    fn fits(&self, content: &Content) -> Vec<Fit> {
        let judge = |content: &Content| {
            self.seats().map(|seat| seat.recognise(content)).collect::<Vec<Fit>>()
        };
        let by_its_start = content.script.is_none().then(|| judge(&content.start()));
        by_its_start.filter(|fits| fits.contains(&Fit::Certain)).unwrap_or_else(|| judge(content))
    }

    fn stage(
        &mut self,
        file: usize,
        content: &mut Content,
        purpose: Purpose,
        report: &mut Report,
    ) -> Result<()> {
        self.host.interrupt.check()?;
        if content.is_script() {
            report.kind = "rhai";
            // A load's stream depends on the seed and the text alone, so no game's stream is touched.
            let seed = Random::new(self.seed ^ digest(content.text()?.as_bytes())).draw();
            let all_counts =
                self.seats().flat_map(|seat| seat.about().script_counts).map(|&name| (name, 0));
            content
                .run_script(&self.host.sandbox, seed)
                .inspect_err(|_| report.counts.extend(all_counts))?;
        } else if !content.path.exists() {
            content.bytes()?;
        }
        let fits = self.fits(content);
        let best = fits.iter().copied().max().unwrap_or(Fit::No);
        if best == Fit::No {
            return unclaimed(content, report);
        }
        // A script may feed several games. Any other file goes to the first of those it fits best.
        let takers = self.seats.iter_mut().zip(fits).filter(|&(_, fit)| fit == best);
        for (seat, _) in takers.take(if content.is_script() { usize::MAX } else { 1 }) {
            let mut part = Report::default();
            let read = seat.stage(file, content, purpose, &self.host, &mut part);
            report.absorb(part);
            read?;
        }
        Ok(())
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
