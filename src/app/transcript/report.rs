//! A run's outcomes as text and as JSON. Neither has times in it, so both are the same on every run.

use serde_json::{Value as Json, json};

use super::outcome::{Failure, Outcome};
use crate::base::screen::{Role, Screen};
use crate::base::wording::{count, shorten};

/// The most lines of one diff, and characters of one line, that the text report shows.
const DIFF_LINES: usize = 200;
const LINE_LENGTH: usize = 500;

pub(crate) fn text_report(outcomes: &[Outcome], only_failures: bool) -> Screen {
    let mut screen = Screen::new();
    for outcome in outcomes.iter().filter(|outcome| !(only_failures && outcome.passed())) {
        let (role, verdict) = match outcome {
            Outcome { blessed: true, .. } => (Role::Warn, "blessed"),
            _ if outcome.passed() => (Role::Good, "ok"),
            _ => (Role::Bad, "FAILED"),
        };
        screen.line().add(role, verdict).pad_to(8).text(&outcome.file).rigid();
        for failure in &outcome.failures {
            show(failure, &outcome.file, &mut screen);
        }
    }
    screen.gap();
    let (passed, failed) = totals(outcomes);
    screen.line().add(
        if failed == 0 { Role::Good } else { Role::Bad },
        format!("{passed} passed, {failed} failed"),
    );
    screen
}

fn show(failure: &Failure, file: &str, screen: &mut Screen) {
    screen.gap();
    screen.line().strong(failure.heading(file)).rigid();
    for (sign, text) in failure.diff.iter().take(DIFF_LINES) {
        let role = match sign {
            '-' => Role::Bad,
            '+' => Role::Good,
            _ => Role::Plain,
        };
        screen.line().add(role, format!("{sign} {}", shorten(text, LINE_LENGTH))).rigid();
    }
    if failure.diff.len() > DIFF_LINES {
        screen.line().dim(format!("  and {}", count(failure.diff.len() - DIFF_LINES, "more line")));
    }
    screen.gap();
}

/// One object for each file, then one with the totals.
pub(crate) fn json_report(outcomes: &[Outcome]) -> impl Iterator<Item = Json> {
    let failure = |failure: &Failure| json!({ "line": failure.line, "message": failure.message, "diff": failure.diff_text() });
    let files = outcomes.iter().map(move |outcome| {
        let failures: Json = outcome.failures.iter().map(failure).collect();
        json!({ "file": outcome.file, "ok": outcome.passed(), "blessed": outcome.blessed, "failures": failures })
    });
    let (passed, failed) = totals(outcomes);
    files.chain([json!({ "ok": failed == 0, "passed": passed, "failed": failed })])
}

pub(super) fn totals(outcomes: &[Outcome]) -> (usize, usize) {
    let passed = outcomes.iter().filter(|outcome| outcome.passed()).count();
    (passed, outcomes.len() - passed)
}

impl Failure {
    pub(super) fn diff_text(&self) -> String {
        self.diff.iter().map(|(sign, text)| format!("{sign} {text}")).collect::<Vec<_>>().join("\n")
    }
}
