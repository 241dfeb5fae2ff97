//! `parlor convert`: any readable question bank to another form.

use std::path::{Path, PathBuf};

use clap::ValueEnum;

use super::options::Options;
use super::status::{Abort, Status};
use super::unused::Own;
use crate::app::terminal::Printer;
use crate::base::diagnostic::{Fault, Severity};
use crate::base::harmless::{harmless, is_harmful};
use crate::base::random::fresh_seed;
use crate::base::wording::{count, extension, quote};
use crate::console::files::{self};
use crate::games::quiz::{self, Form};
use crate::kernel::Report;
use crate::kernel::view::{Style, View};
use crate::kernel::{FileSystem, Layout, Replace};

/// The extensions of formats that are not written.
const UNWRITTEN: [&str; 14] = [
    "xls", "xlsm", "ods", "tsv", "md", "html", "pdf", "doc", "docx", "odt", "zip", "rhai", "pgn",
    "parlor",
];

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

    #[command(flatten)]
    layout: Layout,
}

impl Own for Arguments {
    const UNUSED: &[&str] = &["load", "resume", "json", "echo", "engine"];
}

#[derive(Debug, thiserror::Error)]
enum ConvertError {
    #[error("{} is the file being converted", quote(.0))]
    OwnInput(String),
    #[error("{} is a kind of file that `convert` does not write", quote(.0))]
    Unwritten(String),
    #[error("{} is not a name for {}", quote(.0), .1.name())]
    Misnamed(String, Form),
    #[error("a workbook cannot be written to standard output")]
    NoOutput,
    #[error("this form cannot escape control characters, so they were replaced")]
    Controls,
}

impl Fault for ConvertError {
    fn code(&self) -> &'static str {
        match self {
            Self::OwnInput(_) => files::FileError::EXISTS,
            Self::Unwritten(_) | Self::Misnamed(..) | Self::NoOutput => "unknown_format",
            Self::Controls => "control_characters",
        }
    }

    fn help(&self) -> Option<String> {
        let help = match self {
            Self::OwnInput(_) => "give `-o` another name",
            Self::Unwritten(_) => {
                "end the name in .yaml, .json, .csv, .xlsx, .gift, .aiken or .xml"
            }
            Self::Misnamed(_, form) => {
                return Some(format!("end the name in `.{}`", form.extensions()[0]));
            }
            Self::NoOutput => "name a file, as in `-o questions.xlsx`",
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
    let Arguments { file, to, output, layout } = arguments;
    let output = output.as_deref().filter(|&path| path != Path::new("-"));
    let form = form(*to, output)?;
    if let Some(path) = output.filter(|path| is_same_file(path, file)) {
        return Err(ConvertError::OwnInput(path.display().to_string()).into());
    }

    let console = options.console(printer)?;
    let mut content = files::content_at(file, console.files.decoding).with_layout(layout);
    if content.is_script() {
        content.run_script(&console.services.sandbox, options.seed.unwrap_or_else(fresh_seed))?;
    }
    let mut report = Report::default();
    let converted = quiz::convert(&content, form, &mut report);
    report.finish(&content);
    for warning in report.into_warnings(&content.name) {
        printer.complain(Severity::Warning, &warning);
    }
    let mut written = converted.map_err(|fault| content.place(fault))?;
    for loss in &written.losses {
        printer.complain(Severity::Warning, loss);
    }

    let Some(path) = output else {
        let text = String::from_utf8_lossy(&written.bytes);
        if text.contains(is_harmful) {
            printer.complain(Severity::Warning, &ConvertError::Controls.into());
        }
        printer.write(&harmless(&text));
        return Ok(Status::Success);
    };
    // Without the byte-order mark, Excel would take the file for a legacy code page.
    if form == Form::Csv && !written.bytes.is_ascii() {
        written.bytes.splice(..0, "\u{feff}".bytes());
    }
    let name = path.to_string_lossy();
    console.files.write(&name, &written.bytes, Replace::Any)?;
    if !printer.style.quiet && !printer.style.json {
        let mut view = View::new();
        view.paragraph(Style::Notice)
            .strong(name)
            .text(": ")
            .text(count(written.questions, "question"));
        printer.show(&view);
    }
    Ok(Status::Success)
}

fn form(asked: Option<Form>, output: Option<&Path>) -> Result<Form, Abort> {
    let Some(path) = output else {
        let form = asked.unwrap_or(Form::Yaml);
        return if form.is_workbook() {
            Err(Status::Usage.because(ConvertError::NoOutput))
        } else {
            Ok(form)
        };
    };
    let (name, extension) = (path.display().to_string(), extension(path));
    let fits = |form: &Form| form.extensions().contains(&extension.as_str());
    let by_name = Form::value_variants().iter().copied().find(fits);
    let form = asked.or(by_name).unwrap_or(Form::Yaml);
    if UNWRITTEN.contains(&extension.as_str()) {
        Err(Status::Usage.because(ConvertError::Unwritten(name)))
    } else if !fits(&form) && (by_name.is_some() || form.is_workbook()) {
        Err(Status::Usage.because(ConvertError::Misnamed(name, form)))
    } else {
        Ok(form)
    }
}

/// Whether two paths lead to one file. A hard link is safe, since writing replaces only the name.
fn is_same_file(one: &Path, other: &Path) -> bool {
    matches!((one.canonicalize(), other.canonicalize()), (Ok(one), Ok(other)) if one == other)
}
