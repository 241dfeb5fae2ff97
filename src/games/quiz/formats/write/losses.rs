//! Counts what a form cannot hold.

use std::collections::BTreeMap;

use crate::base::diagnostic::{Diagnostic, Fault};
use crate::base::wording::count;
use crate::games::quiz::pack::Pack;
use crate::games::quiz::question::Question;

#[derive(Default)]
pub(super) struct Losses {
    /// How many questions were left out, for each thing that the form cannot hold.
    whole: BTreeMap<String, usize>,
    /// How many were written without it.
    partial: BTreeMap<&'static str, usize>,
}

#[derive(Debug, thiserror::Error)]
#[error("{form} cannot hold {what}, so {} {outcome}", count(*.questions, "question"))]
struct Loss {
    form: &'static str,
    what: String,
    questions: usize,
    outcome: &'static str,
}

impl Fault for Loss {
    fn code(&self) -> &'static str {
        "not_converted"
    }

    fn help(&self) -> Option<String> {
        Some("YAML, JSON and xlsx hold everything".into())
    }
}

impl Losses {
    /// Takes what was written of a question, or the reason that nothing could be.
    pub fn unless_lost<T>(&mut self, written: Result<T, String>) -> Option<T> {
        written.map_err(|what| *self.whole.entry(what).or_default() += 1).ok()
    }

    pub fn note(&mut self, what: &'static str, is_lost: bool) {
        if is_lost {
            *self.partial.entry(what).or_default() += 1;
        }
    }

    /// Notes what only Parlor's own forms have.
    pub fn note_own(&mut self, pack: &Pack, question: &Question) {
        self.note("levels", question.level.is_some());
        self.note("a ladder of prizes", pack.ladder.is_some());
    }

    /// Notes what a form with only a question, options and an answer lacks.
    pub fn note_details(&mut self, pack: &Pack, question: &Question) {
        self.note_own(pack, question);
        self.note("explanations", question.explanation.is_some());
        self.note("categories", question.category.is_some());
    }

    /// How many questions were left out.
    pub fn questions(&self) -> usize {
        self.whole.values().sum()
    }

    pub fn into_warnings(self, form: &'static str) -> Vec<Diagnostic> {
        let whole = self.whole.into_iter().map(|(what, questions)| {
            let outcome = if questions == 1 { "is left out" } else { "are left out" };
            Loss { form, what, questions, outcome }
        });
        let partial = self.partial.into_iter().map(|(what, questions)| {
            let outcome = if questions == 1 { "is written without" } else { "are written without" };
            Loss { form, what: what.into(), questions, outcome }
        });
        whole.chain(partial).map(Diagnostic::from).collect()
    }
}

/// Why a question's kind cannot be written.
pub(super) fn of_kind(question: &Question) -> String {
    format!("`{}` questions", question.key.name())
}

/// The text under its passage, for forms that have no place for one.
pub(super) fn whole_text(question: &Question) -> String {
    question
        .passage
        .iter()
        .chain([&question.text])
        .map(String::as_str)
        .collect::<Vec<_>>()
        .join("\n")
}
