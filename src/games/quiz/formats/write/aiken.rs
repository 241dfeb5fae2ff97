//! Writes Aiken, which has a line for a question and one for each option.

use std::fmt::Write;

use super::losses::{Losses, of_kind, whole_text};
use crate::games::quiz::formats::paper;
use crate::games::quiz::pack::Pack;
use crate::games::quiz::question::{Choice, Key, OneOf, Question};

pub(super) fn write(pack: &Pack, losses: &mut Losses) -> String {
    let mut text = String::new();
    for question in &pack.questions {
        let Some(written) = losses.unless_lost(record(question)) else { continue };
        let options = question.key.keys().iter().flat_map(Key::options);
        losses.note(
            "line breaks",
            options.chain([&whole_text(question)]).any(|it| it.contains('\n')),
        );
        losses.note_details(pack, question);
        text.extend([&written, "\n"]);
    }
    text
}

fn record(question: &Question) -> Result<String, String> {
    let OneOf { options, answer } = question.key.one_of().ok_or_else(|| of_kind(question))?;
    let mut text = whole_text(question).replace('\n', " ") + "\n";
    if !paper::is_plain(&text) {
        return Err("a question that looks like an option or an answer".into());
    }
    for (index, option) in options.iter().enumerate() {
        let _ = writeln!(text, "{}) {}", Choice::at(index).letter(), option.replace('\n', " "));
    }
    Ok(format!("{text}ANSWER: {}\n", answer.letter()))
}
