//! Grades what a player typed, for every kind of question.

use super::amount::Amount;
use super::choice::{Choice, find_option};
use super::key::Key;
use super::typed::Verdict;
use crate::base::diagnostic::Fault;
use crate::base::wording::quote;

/// An answer that made sense, and how it did.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Graded {
    pub verdict: Verdict,
    /// The options chosen, in rising order.
    pub chosen: Vec<Choice>,
    /// The answer in its plainest form, which grades the same: `1 3`.
    pub entry: String,
    /// The answer to be shown: `Tin, Iron`.
    pub text: String,
}

/// Why an answer makes no sense for its question. It costs nothing.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum AnswerError {
    #[error("the answer is empty")]
    Empty,
    #[error("there is no option {}", quote(.typed))]
    NoSuchOption { typed: String, options: usize, meant: Option<Choice> },
    #[error("this question has only one right option")]
    Several,
    #[error("{} is not a number", quote(.0))]
    NotANumber(String),
}

impl Fault for AnswerError {
    fn code(&self) -> &'static str {
        match self {
            Self::NoSuchOption { .. } => "no_such_option",
            Self::Empty | Self::Several | Self::NotANumber(_) => "invalid_answer",
        }
    }

    fn help(&self) -> Option<String> {
        Some(match self {
            Self::Empty => "type it after `answer`".into(),
            Self::NoSuchOption { meant: Some(choice), .. } => {
                format!("options go by number or letter: type `answer {choice}`")
            }
            Self::NoSuchOption { options, .. } => {
                format!("give an option's number, from 1 to {options}, or its letter")
            }
            Self::Several => "give one number or letter".into(),
            Self::NotANumber(_) => "type the number alone, such as `12`, `0.5` or `1/2`".into(),
        })
    }
}

impl Key {
    pub fn grade(&self, typed: &str) -> Result<Graded, AnswerError> {
        let typed = typed.trim();
        let verdict = |is_right| if is_right { Verdict::Right } else { Verdict::Wrong };
        let verdict = match self {
            _ if typed.is_empty() => return Err(AnswerError::Empty),
            Self::Typed(key) => key.judge(typed),
            &Self::Number { value, tolerance } => match &Amount::readings(typed)[..] {
                [] => return Err(AnswerError::NotANumber(typed.into())),
                readings => verdict(readings.iter().any(|it| it.is_within(tolerance, value))),
            },
            Self::Choice(_) | Self::Multi { .. } => {
                let chosen = self.chosen(typed)?;
                let (entry, text) = (entry(&chosen), self.texts_of(&chosen, ", "));
                let is_right = chosen.iter().all(|choice| self.answers().contains(choice))
                    && (self.takes_one() || chosen.len() == self.answers().len());
                return Ok(Graded { verdict: verdict(is_right), chosen, entry, text });
            }
        };
        Ok(Graded { verdict, chosen: Vec::new(), entry: typed.into(), text: typed.into() })
    }

    /// Something to type that is right.
    #[cfg(test)]
    pub fn right_entry(&self) -> String {
        match self {
            Self::Choice(_) | Self::Multi { .. } => entry(self.answers()),
            Self::Typed(_) => self.solution(),
            Self::Number { value, .. } => value.to_string(),
        }
    }

    /// The options named by `2`, `a, c`, `ac` or an option's words.
    ///
    /// Numbers and single letters are always labels. Among `2, 3, 4`, a player who was allowed
    /// to type `4` for the last would go on to type `3` for the second.
    fn chosen(&self, typed: &str) -> Result<Vec<Choice>, AnswerError> {
        let (options, is_multi) = (self.options(), matches!(self, Self::Multi { .. }));
        let exists = |choice: &Choice| choice.index() < options.len();
        let labels = typed.split([' ', ',', ';', '+', '&']);
        let labels = labels.filter(|label| !label.is_empty() && *label != "and");
        let labelled: Option<Vec<Choice>> = labels.map(Choice::parse).collect();
        let meant = find_option(options, typed);
        let run_together = || {
            let labels = typed.split_inclusive(|_| true).map(Choice::parse);
            labels
                .collect::<Option<Vec<_>>>()
                .filter(|it| is_multi && it.is_sorted_by(|a, b| a < b))
        };
        let chosen = labelled.or_else(|| meant.map(|choice| vec![choice])).or_else(run_together);
        let mut chosen =
            chosen.filter(|it| !it.is_empty() && it.iter().all(exists)).ok_or_else(|| {
                AnswerError::NoSuchOption { typed: typed.into(), options: options.len(), meant }
            })?;
        chosen.sort();
        chosen.dedup();
        if chosen.len() > 1 && !is_multi { Err(AnswerError::Several) } else { Ok(chosen) }
    }
}

fn entry(chosen: &[Choice]) -> String {
    chosen.iter().map(Choice::to_string).collect::<Vec<_>>().join(" ")
}
