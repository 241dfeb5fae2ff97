//! `parlor convert`: any readable question bank to another form.

use std::path::PathBuf;

use super::{Abort, Options, Status};
use crate::printer::Printer;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A question bank in any format that the quiz reads
    file: PathBuf,

    /// The form to write; by default that of OUT's extension, or else YAML
    #[arg(long, value_name = "FORMAT")]
    to: Option<Form>,

    /// Write to this file rather than to standard output
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Form {
    Yaml,
    Csv,
    Json,
}

pub(super) fn run(
    _arguments: &Arguments,
    _options: &Options,
    _printer: &mut Printer,
) -> Result<Status, Abort> {
    Ok(Status::Usage)
}
