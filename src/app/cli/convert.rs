//! `parlor convert`: any readable question bank to another form.

use std::path::{Path, PathBuf};

use clap::ValueEnum;

use super::options::Options;
use super::status::{Abort, Status};
use crate::app::terminal::Printer;
use crate::base::diagnostic::{Fault, Severity};
use crate::base::harmless::{harmless, is_harmful};
use crate::base::random::fresh_seed;
use crate::base::wording::quote;
use crate::console::files::{self};
use crate::games::quiz::{self, Form};
use crate::kernel::Report;
use crate::kernel::view::{Style, View};
use crate::kernel::{FileSystem, Replace};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A question bank in any format that the quiz reads
    file: PathBuf,

    /// The form to write; by default that of OUT's extension, or else YAML
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Option<Form>,

    /// Write to this file rather than to standard output
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
}

#[derive(Debug, thiserror::Error)]
enum ConvertError {
    #[error("{} is the file being converted", quote(.0))]
    OwnInput(String),
    #[error("{} is a kind of file that `convert` does not write", quote(.0))]
    Workbook(String),
    #[error("CSV cannot escape control characters, so they were replaced")]
    Controls,
}

impl Fault for ConvertError {
    fn code(&self) -> &'static str {
        match self {
            Self::OwnInput(_) => "file_exists",
            Self::Workbook(_) => "unknown_format",
            Self::Controls => "control_characters",
        }
    }

    fn help(&self) -> Option<String> {
        let help = match self {
            Self::OwnInput(_) => "give `-o` another name",
            Self::Workbook(_) => "end the name in `.csv`, which every spreadsheet program opens",
            Self::Controls => "write to a file with `-o` to keep them",
        };
        Some(help.into())
    }
}

pub(super) fn run(
    arguments: &Arguments,
    options: &Options,
    printer: &mut Printer,
) -> Result<Status, Abort> {
    let Arguments { file, to, output } = arguments;
    let output = output.as_deref().filter(|&path| path != Path::new("-"));
    let form = form(*to, output)?;
    if let Some(path) = output.filter(|path| is_same_file(path, file)) {
        return Err(ConvertError::OwnInput(path.display().to_string()).into());
    }

    let console = options.console(printer)?;
    let mut content = files::content(&file.to_string_lossy(), file.clone(), console.files.decoding);
    if content.is_script() {
        content.run_script(&console.services.sandbox, options.seed.unwrap_or_else(fresh_seed))?;
    }
    let mut report = Report::default();
    let converted = quiz::convert(&content, form, &mut report);
    report.finish(&content);
    let tally = report.tally();
    for warning in report.into_warnings(&content.name) {
        printer.complain(Severity::Warning, &warning);
    }
    let text = converted.map_err(|fault| content.place(fault))?;

    let Some(path) = output else {
        if text.contains(is_harmful) {
            printer.complain(Severity::Warning, &ConvertError::Controls.into());
        }
        printer.write(&harmless(&text));
        return Ok(Status::Success);
    };
    // Without the byte-order mark, Excel would take the file for a legacy code page.
    let text = if form == Form::Csv && !text.is_ascii() { format!("\u{feff}{text}") } else { text };
    let name = path.to_string_lossy();
    console.files.write(&name, text.as_bytes(), Replace::Any)?;
    if !printer.style.quiet && !printer.style.json {
        let mut view = View::new();
        view.paragraph(Style::Notice).strong(name).text(": ").text(tally);
        printer.show(&view);
    }
    Ok(Status::Success)
}

fn form(asked: Option<Form>, output: Option<&Path>) -> Result<Form, Abort> {
    let extension = output.map(files::extension).unwrap_or_default();
    if let (Some(path), "xlsx" | "xls" | "ods") = (output, extension.as_str()) {
        return Err(Status::Usage.because(ConvertError::Workbook(path.display().to_string())));
    }
    Ok(asked.or(Form::from_str(&extension, true).ok()).unwrap_or(Form::Yaml))
}

/// Whether two paths lead to one file. A hard link is safe, since writing replaces only the name.
fn is_same_file(one: &Path, other: &Path) -> bool {
    matches!((one.canonicalize(), other.canonicalize()), (Ok(one), Ok(other)) if one == other)
}
