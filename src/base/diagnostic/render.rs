//! Draws a diagnostic for people: the cause, each place with a caret, and the way out.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::{Diagnostic, Place, Severity};
use crate::base::screen::{Look, Role, Screen, harmless};

/// The name of a place that is the line just typed, which needs no file and line.
const TYPED: &str = "";

impl Diagnostic {
    /// The whole report, ending in a newline.
    pub fn render(&self, severity: Severity, look: Look) -> String {
        let (label, role) = match severity {
            Severity::Error => ("error", Role::Bad),
            Severity::Warning => ("warning", Role::Warn),
        };
        let mut title = Screen::new();
        title.line().add(role, label).strong(": ").strong(self.message()).hang(2);
        let mut report = title.render(look);

        // A warning about a file is about that file alone, whichever command read it.
        let is_about_content = severity == Severity::Warning && self.0.in_content.is_some();
        let command = self.0.in_command.as_ref().filter(|_| !is_about_content);
        for place in self.0.in_content.iter().chain(command) {
            report += &draw(place, severity, look);
        }

        if let Some(help) = self.help() {
            let mut footer = Screen::new();
            footer.line().dim("  = ").strong("help").text(": ").prose(help).hang(4);
            report += &footer.render(look);
        }
        report
    }
}

fn draw(place: &Place, severity: Severity, look: Look) -> String {
    let level = match severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
    };
    let file = harmless(&place.file).replace('\n', " ");
    let group = match (&place.excerpt, place.line) {
        (Some((text, span)), Some(line)) => {
            let [before, marked, after] =
                [&text[..span.start], &text[span.clone()], &text[span.end..]].map(harmless);
            let span = before.len()..before.len() + marked.len();
            let snippet = Snippet::source(format!("{before}{marked}{after}"))
                .line_start(line)
                .path((file != TYPED).then_some(file))
                .annotation(AnnotationKind::Primary.span(span));
            Group::with_level(level).element(snippet)
        }
        _ => return format!(" --> {}\n", Place::bare(&file, place.line)),
    };
    let renderer = if look.color { Renderer::styled() } else { Renderer::plain() };
    renderer.term_width(look.width.max(40)).render(&[group]) + "\n"
}
