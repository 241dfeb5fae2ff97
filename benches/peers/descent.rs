//! How long `planner` takes over a whole descent.

use crate::Result;
use crate::measure::{Job, in_turn};

const RUNS: u32 = 12;
const TARGET: f64 = 0.5;

pub fn run(is_wanted: impl Fn(&str) -> bool) -> Result<()> {
    if is_wanted("planned descents") {
        let command = format!("arena simulate descent --bot planner --runs {RUNS} --jobs 1");
        let cost = in_turn(&[&Job::parlor(&["--seed", "1", "-c", &command])], 1)?[0];
        let each = cost.seconds / f64::from(RUNS);
        let verdict = if each <= TARGET { "met" } else { "missed" };
        println!(
            "| {RUNS} planned descents | {cost} | | {each:.2} s each | {TARGET} | {verdict} |"
        );
    }
    Ok(())
}
