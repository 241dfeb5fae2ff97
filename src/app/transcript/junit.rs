//! A run's outcomes as JUnit XML, which CI services read.

use std::fmt::Write;

use super::outcome::Outcome;
use super::report::totals;
use crate::base::harmless::harmless;

pub(crate) fn junit_report(outcomes: &[Outcome]) -> String {
    let time: f64 = outcomes.iter().map(|outcome| outcome.time.as_secs_f64()).sum();
    let counts = format!(
        r#"tests="{}" failures="{}" errors="0" time="{time:.3}""#,
        outcomes.len(),
        totals(outcomes).1
    );
    let mut xml = format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {counts}>\n");
    let _ = writeln!(xml, "  <testsuite name=\"parlor\" {counts}>");
    for outcome in outcomes {
        let (file, time) = (escape(&outcome.file), outcome.time.as_secs_f64());
        let _ = write!(
            xml,
            r#"    <testcase name="{file}" classname="parlor" file="{file}" time="{time:.3}">"#
        );
        if let Some(first) = outcome.verdict.failures.first() {
            let each = outcome.verdict.failures.iter().map(|failure| {
                format!("{}\n{}", failure.heading(&outcome.file), failure.diff_text())
            });
            let details = escape(&each.collect::<Vec<_>>().join("\n\n"));
            let _ = write!(
                xml,
                r#"<failure message="{}">{details}</failure>"#,
                escape(&first.heading(&outcome.file))
            );
        }
        if outcome.verdict.warning_count > 0 {
            let lines = escape(&outcome.warning_lines().collect::<Vec<_>>().join("\n"));
            let _ = write!(xml, "<system-err>{lines}</system-err>");
        }
        xml += "</testcase>\n";
    }
    xml + "  </testsuite>\n</testsuites>\n"
}

/// Whether a file that starts so may be replaced by a report: it is one, or it is empty.
pub(crate) fn is_junit(start: &str) -> bool {
    let start = start.trim_start();
    start.is_empty()
        || (start.starts_with('<')
            && start.split('<').take(5).any(|tag| tag.starts_with("testsuite")))
}

/// XML has no way at all to write most control characters, or the two non-characters.
fn escape(text: &str) -> String {
    html_escape::encode_double_quoted_attribute(
        &harmless(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}"),
    )
    .into_owned()
}
