//! `parlor test`: the regression run.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::options::Options;
use super::status::{Abort, Status};
use super::unused::Own;
use crate::app::terminal::Printer;
use crate::app::transcript::{self, Setup, Shard};
use crate::base::diagnostic::Severity;
use crate::base::progress::Progress;
use crate::console::files::{FileError, Files};
use crate::content::text::Decoding;
use crate::kernel::{FileSystem, Replace};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Files, or folders to search for *.transcript, *.test.parlor, *.test.rhai and Markdown
    #[arg(value_name = "PATH", default_value = ".")]
    paths: Vec<PathBuf>,

    /// Rewrite expected output to what the commands give now
    #[arg(long)]
    bless: bool,

    /// Fail a test that has a warning
    #[arg(long)]
    strict: bool,

    /// Run only the files whose path has this text in it
    #[arg(long, value_name = "TEXT")]
    filter: Option<String>,

    /// How many files to run at once; by default one for each core
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,

    /// Run only part I of N, counted from 1, to spread a suite over machines
    #[arg(long, value_name = "I/N", value_parser = shard)]
    shard: Option<Shard>,

    /// Fail a file that takes longer than this
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = seconds)]
    timeout: Duration,

    /// Also write a JUnit XML report
    #[arg(long, value_name = "FILE")]
    junit: Option<String>,
}

impl Own for Arguments {
    const UNUSED: &[&str] = &["resume", "echo"];
}

fn shard(text: &str) -> Result<Shard, &'static str> {
    let numbers = text
        .split_once('/')
        .and_then(|(part, of)| Shard::new(part.parse().ok()?, of.parse().ok()?));
    numbers.ok_or("write it as I/N, with I from 1 to N")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("give a number of seconds above 0")
}

pub(super) fn run(
    arguments: &Arguments,
    options: &Options,
    printer: &mut Printer,
) -> Result<Status, Abort> {
    let warn = |warning| printer.complain(Severity::Warning, &warning);
    let found =
        transcript::discover(&arguments.paths, arguments.filter.as_deref(), arguments.strict, warn);
    let mut tests = found.map_err(|error| Status::Usage.because(error))?;
    if let Some(shard) = arguments.shard {
        tests = shard.select(tests);
    }
    let setup = Setup {
        seed: options.seed.unwrap_or(0),
        load: options.load.clone(),
        engine: options.engine.clone(),
        decoding: Decoding::new(options.encoding),
        bless: arguments.bless,
        is_strict: arguments.strict,
        timeout: arguments.timeout,
    };
    let jobs =
        arguments.jobs.or_else(|| std::thread::available_parallelism().ok()).map_or(1, usize::from);
    let progress = Progress::new(printer.style.shows_progress(), "testing", tests.len() as u64);
    let outcomes = transcript::run_all(tests, setup, jobs, &progress);
    drop(progress);

    if printer.style.json {
        transcript::json_report(&outcomes).for_each(|object| printer.write_json(&object));
    } else {
        printer.show(&transcript::text_report(&outcomes, printer.style.quiet));
    }
    if let Some(file) = &arguments.junit {
        let report = transcript::junit_report(&outcomes);
        // If its folder cannot be made, the write says why.
        let _ = Path::new(file).parent().map(std::fs::create_dir_all);
        let written =
            Files::default().write(file, report.as_bytes(), Replace::Own(transcript::is_junit));
        written.map_err(|error| match error.code() {
            FileError::EXISTS => error.with_help(
                "`--junit` takes the name of the report, and replaces only a JUnit file",
            ),
            _ => error,
        })?;
    }
    Ok(Status::unless(outcomes.iter().any(|outcome| !outcome.passed())))
}
