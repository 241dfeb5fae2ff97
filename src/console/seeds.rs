//! Runs a script that draws at random under many seeds, for `parlor check`.

use std::time::{Duration, Instant};

use super::Console;
use super::batch::Staged;
use crate::base::diagnostic::Fault;
use crate::base::wording::count;
use crate::kernel::{Content, Purpose, Report};

const SEEDS: u64 = 50;
/// After this long no further seed is tried, so that a slow script does not take minutes to check.
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Debug, thiserror::Error)]
#[error("the script is slow, so it was tried under only {} of {SEEDS}", count(*.0 as usize, "seed"))]
struct FewSeeds(u64);

impl Fault for FewSeeds {
    fn code(&self) -> &'static str {
        "few_seeds"
    }

    fn help(&self) -> Option<String> {
        Some("check it again with `--seed N` to try another".into())
    }
}

/// Adds the errors of the first seed under which the script has any. A script that drew nothing
/// is the same under every seed.
pub(crate) fn try_seeds(content: &Content, report: &mut Report) {
    let Some(loaded) = content.script.as_ref().filter(|loaded| loaded.is_random) else { return };
    let started = Instant::now();
    for seed in 0..SEEDS {
        if started.elapsed() > PATIENCE {
            return report.warn(content.place(FewSeeds(seed).into()));
        }
        let mut copy = Content::of_bytes(&content.name, loaded.script.source().text.as_bytes());
        let (mut found, mut staged) = (Report::default(), Staged::default());
        let read = Console::new(seed).stage(0, &mut copy, Purpose::Check, &mut found, &mut staged);
        let errors = read.err().into_iter().chain(found.errors.iter().cloned());
        let errors =
            errors.map(|error| content.place(error.during(format!("with `--seed {seed}`"))));
        report.errors.extend(errors);
        if !report.errors.is_empty() {
            return;
        }
    }
}
