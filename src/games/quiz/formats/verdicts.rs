//! Answers such as `True` and `No`, which need no options beside them.

use std::sync::LazyLock;

use super::lines::asks;
use super::vocabulary::bare;
use crate::games::quiz::question::Choice;

/// The most bytes in any of the words.
const LONGEST: usize = 16;
/// The two options of a question that is answered by one of them alone.
const VERDICTS: [[&str; 2]; 25] = [
    ["True", "False"],
    ["Yes", "No"],
    ["Igaz", "Hamis"],
    ["Igen", "Nem"],
    ["Adevărat", "Fals"],
    ["Wahr", "Falsch"],
    ["Ja", "Nein"],
    ["Richtig", "Falsch"],
    ["Verdadero", "Falso"],
    ["Vrai", "Faux"],
    ["Oui", "Non"],
    ["Verdadeiro", "Falso"],
    ["Prawda", "Fałsz"],
    ["Tak", "Nie"],
    ["Sim", "Não"],
    ["Vero", "Falso"],
    ["Doğru", "Yanlış"],
    ["Benar", "Salah"],
    ["Đúng", "Sai"],
    ["Да", "Нет"],
    ["Верно", "Неверно"],
    ["对", "错"],
    ["正确", "错误"],
    ["○", "×"],
    ["صح", "خطأ"],
];

/// The options that an answer such as `TRUE`, `F` or `nein` implies, and which of them it is.
pub(super) fn verdict(answer: &str) -> Option<([&'static str; 2], Choice)> {
    static WORDS: LazyLock<[[String; 2]; VERDICTS.len()]> =
        LazyLock::new(|| VERDICTS.map(|pair| pair.map(bare)));
    let answer = bare(Some(answer).filter(|it| it.len() <= LONGEST)?);
    let word = match answer.as_str() {
        "t" | "v" => "true",
        "f" => "false",
        word => word,
    };
    VERDICTS.into_iter().zip(&*WORDS).find_map(|(pair, words)| {
        Some((pair, Choice::at(words.iter().position(|option| option == word)?)))
    })
}

/// The verdict alone, of an answer such as `False, they are mammals`.
pub(super) fn before_reason(answer: &str) -> Option<&str> {
    let (first, reason) =
        answer.split_once([',', '.', ':', ';', '(', '–', '—']).unwrap_or((answer, ""));
    // `T. S. Eliot` and `No. 5` start with no verdict.
    let is_short_for = first.len() == 1 || reason.trim_start().starts_with(char::is_numeric);
    if is_short_for && !reason.is_empty() && answer[first.len()..].starts_with('.') {
        return None;
    }
    let first = first.split(" - ").next()?;
    Some(first.trim()).filter(|first| verdict(first).is_some())
}

/// Whether an answer beside a verdict is long enough to be only the reason for that verdict.
pub(super) fn is_reason(answer: &str) -> bool {
    answer.split(' ').count() >= 5
}

/// Whether it could be, since it is no answer to a question, and reads as a sentence and not as a name.
pub(super) fn may_be_reason(statement: &str, answer: &str) -> bool {
    !asks(statement)
        && answer.split(' ').filter(|it| it.starts_with(char::is_lowercase)).count() > 1
}
