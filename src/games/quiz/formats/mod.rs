//! Question banks in every form that people bring, read into one [`Pack`] and written out again.

mod aiken;
mod bank;
mod cards;
mod classic;
mod detect;
mod error;
mod gift;
mod html;
mod hungarian;
mod json;
mod lines;
mod opentdb;
mod table;
#[cfg(test)]
mod tests;
mod tree;
mod triviaqa;
mod write;

use super::pack::Pack;

use crate::base::diagnostic::Result;
use crate::kernel::{Content, Purpose, Report};
use bank::Bank;
pub(super) use cards::cards;
use detect::Format;
pub(super) use detect::recognise;
use error::BankError;
pub(crate) use write::Form;
pub(super) use write::{is_review, review, review_parts};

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
