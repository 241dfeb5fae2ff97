//! The table of results, in Markdown, as docs/performance.md has it.

use std::fmt::Display;

use crate::Result;
use crate::measure::{Job, in_turn};

/// Another program that does the same work.
#[derive(Clone, Copy)]
pub struct Peer {
    pub name: &'static str,
    /// The command that installs it.
    pub install: &'static str,
}

/// What a figure is held to.
#[derive(Clone, Copy)]
pub enum Target {
    AtMost(f64),
    AtLeast(f64),
    /// It is shown only for comparison.
    None,
}

pub fn heading() {
    println!("| Work | Parlor | Beside | Figure | Target | |\n|---|---|---|---|---|---|");
}

/// `figure` is the ratio to what Parlor is measured `beside`, or else is in the unit that `work` names.
pub fn row(work: &str, ours: impl Display, beside: impl Display, figure: f64, target: Target) {
    let verdict = |is_met| if is_met { "met" } else { "missed" };
    let target = match target {
        Target::AtMost(most) => format!("{most} | {}", verdict(figure <= most)),
        Target::AtLeast(least) => format!("at least {least} | {}", verdict(figure >= least)),
        Target::None => "|".into(),
    };
    let digits = (2.0 - figure.log10().floor()).clamp(0.0, 4.0) as usize;
    println!("| {work} | {ours} | {beside} | {figure:.digits$} | {target} |");
}

/// Runs Parlor's job and the peer's in turn, and gives the ratio of their CPU times.
pub fn race(
    work: &str,
    [ours, theirs]: [&Job; 2],
    peer: Peer,
    runs: usize,
    target: Target,
) -> Result<()> {
    if let Err(error) = theirs.seconds() {
        peer.excuse(work, error);
        return Ok(());
    }
    let costs = in_turn(&[ours, theirs], runs)?;
    let beside = format!("{}: {}", peer.name, costs[1]);
    row(work, costs[0], beside, costs[0].seconds / costs[1].seconds, target);
    Ok(())
}

impl Peer {
    /// The row of a race in which the peer did not run.
    pub fn excuse(self, work: &str, error: impl Display) {
        println!("| {work} | | {} did not run; is it there? `{}` | | | |", self.name, self.install);
        eprintln!("{error}");
    }
}
