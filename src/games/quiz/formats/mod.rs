//! Question banks in every form that people bring, read into one [`Pack`] and written out again.

mod aiken;
mod bank;
mod classic;
mod detect;
mod error;
mod gift;
mod html;
mod hungarian;
mod json;
mod opentdb;
mod table;
#[cfg(test)]
mod tests;
mod tree;
mod triviaqa;
mod write;

use super::pack::Pack;
use super::question::{Choice, OPTIONS};
use crate::base::diagnostic::Result;
use crate::kernel::{Content, Purpose, Report};
use bank::Bank;
use detect::Format;
pub(super) use detect::recognise;
use error::BankError;
pub(crate) use write::Form;
pub(super) use write::{is_review, review};

/// Reads a bank, or what a script that has run declared. A pack has at least one question.
pub(super) fn read(content: &Content, purpose: Purpose, report: &mut Report) -> Result<Pack> {
    report.kind = "quiz";
    report.counts = vec![("questions", 0), ("skipped", 0)];
    let mut bank = Bank::new(purpose, report);
    if let Some(script) = &content.script {
        tree::read_script(&script.declarations, &mut bank)?;
        return bank.finish();
    }
    match detect::format(content)?.ok_or(BankError::UnknownFormat)?.0 {
        Format::Yaml => tree::read_yaml(content.text()?, &mut bank)?,
        Format::Json => json::read(content.text()?, content.extension() == "json", &mut bank)?,
        Format::Table => table::read(content.sheets()?, &mut bank)?,
        Format::Hungarian => hungarian::read(content.text()?, &mut bank),
        Format::Classic => classic::read(content.text()?, &mut bank),
        Format::Gift => gift::read(content.text()?, &mut bank),
        Format::Aiken => aiken::read(content.text()?, &mut bank),
        Format::TriviaQa => triviaqa::read(content.text()?, &mut bank),
    }
    bank.finish()
}

/// A bank in another form. A script must have run.
pub(crate) fn convert(content: &Content, form: Form, report: &mut Report) -> Result<String> {
    Ok(form.write(&read(content, Purpose::Play, report)?))
}

/// A line of text, and its number from 1.
type Numbered<'a> = (usize, &'a str);

/// The lines that have something on them, trimmed.
fn filled_lines(text: &str) -> impl Iterator<Item = Numbered<'_>> + Clone {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
}

fn join_lines(lines: &[Numbered]) -> String {
    lines.iter().map(|&(_, line)| line).collect::<Vec<_>>().join("\n")
}

/// Whether an answer lists several options, as `1,3` and `A and C` do.
fn names_several(answer: &str) -> bool {
    let parts = answer.split([',', ';', ' ', '&', '+', '/', '|', '.']);
    let parts = parts.filter(|part| !part.is_empty() && !part.eq_ignore_ascii_case("and"));
    let is_option =
        |part| Choice::parse(part).is_some_and(|choice| choice.index() < *OPTIONS.end());
    parts.clone().count() > 1 && parts.into_iter().all(is_option)
}
