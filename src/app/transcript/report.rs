//! A run's outcomes as text and as JSON. Neither has times in it, so both are the same on every run.

use serde_json::{Value as Json, json};

use super::outcome::{Failure, Outcome};
use crate::base::wording::{count, shorten};
use crate::kernel::view::{Role, Style, View};

/// The most lines of one diff, and characters of one line, that the text report shows.
const DIFF_LINES: usize = 200;
const LINE_LENGTH: usize = 500;

pub(crate) fn text_report(outcomes: &[Outcome], only_failures: bool) -> View {
    let mut view = View::new();
    for outcome in outcomes.iter().filter(|outcome| !(only_failures && outcome.passed())) {
        let (role, verdict) = match outcome {
            Outcome { blessed: true, .. } => (Role::Warn, "blessed"),
            _ if outcome.passed() => (Role::Good, "ok"),
            _ => (Role::Bad, "FAILED"),
        };
        view.paragraph(Style::Verbatim)
            .add(role, verdict)
            .text(" ".repeat(8 - verdict.len()))
            .text(&outcome.file);
        for failure in &outcome.failures {
            show(failure, &outcome.file, &mut view);
        }
    }
    view.gap();
    let (passed, failed) = totals(outcomes);
    view.paragraph(Style::Verbatim).add(
        if failed == 0 { Role::Good } else { Role::Bad },
        format!("{passed} passed, {failed} failed"),
    );
    view
}

fn show(failure: &Failure, file: &str, view: &mut View) {
    view.gap();
    view.paragraph(Style::Verbatim).strong(failure.heading(file));
    for (sign, text) in failure.diff.iter().take(DIFF_LINES) {
        let role = match sign {
            '-' => Role::Bad,
            '+' => Role::Good,
            _ => Role::Plain,
        };
        view.paragraph(Style::Verbatim).add(role, format!("{sign} {}", shorten(text, LINE_LENGTH)));
    }
    if failure.diff.len() > DIFF_LINES {
        view.paragraph(Style::Verbatim)
            .dim(format!("  and {}", count(failure.diff.len() - DIFF_LINES, "more line")));
    }
    view.gap();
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
