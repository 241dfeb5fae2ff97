//! Finds what each column of a sheet holds, from headings in the words that people use.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::content::sheet::Row;
use crate::games::quiz::question::{Choice, is_among};

// Each list has English first, then Hungarian, Romanian, German, Spanish, French and Italian,
// without accents.
const QUESTION: &str = "question questions prompt stem kerdes kerdesek intrebare intrebarea frage \
    fragen pregunta domanda";
const ANSWER: &str =
    "answer answers ans valasz raspuns raspunsul antwort respuesta reponse risposta";
const OPTION: &str = "option options opt choice choices alternative lehetoseg opcio varianta \
    optiune optiunea opcion choix opzione";
const RIGHT: &str = "correct right key solution helyes jo megoldas corect corecta richtig richtige \
    losung correcta correcte bonne corretta esatta";
const WRONG: &str = "wrong incorrect distractor distractors rossz hibas gresit falsch falsche \
    incorrecta mauvaise errata sbagliata";
const EXPLANATION: &str = "explanation explanations feedback why rationale reason magyarazat \
    explicatie erklarung explicacion explication spiegazione";
const LEVEL: &str = "level difficulty szint nehezseg nivel dificultate schwierigkeit dificultad \
    niveau difficulte livello difficolta";
const CATEGORY: &str = "category topic subject theme kategoria temakor tema categorie kategorie \
    thema categoria argomento";
/// What stands for `Question` in a sheet that has no such heading.
const QUESTION_AT_A_PINCH: &str = "text q statement statements allitas aussage";
/// Words that add nothing to a heading.
const FILLER: &str = "text the of your optional required letter name title szovege betujele";
/// Columns that quiz sites and our own review have, and that play has no use for.
const UNNEEDED: &str =
    "no nr num number id sorszam time timer seconds points marks score type player chose result";
/// No heading is longer than this, so longer cells are not worth taking apart.
const LONGEST: usize = 200;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Column {
    Question,
    /// One option, with the place that its heading gives it.
    Option(Option<Choice>),
    /// A wrong option, beside an answer column that has the right one's text.
    Wrong,
    /// Says which option is right. It is `certain` if headed "Correct", and not just "Answer".
    Answer {
        certain: bool,
    },
    Explanation,
    Level,
    Category,
    Shuffle,
    /// One of the pack's own fields, which `convert` writes in the first row.
    Pack(&'static str),
    Unneeded,
    Unknown,
}

/// A row of headings, understood.
pub(super) struct Columns {
    pub kinds: Vec<Column>,
    /// The column of each option from A on, which is `None` if the headings skip its letter.
    pub options: Vec<Option<usize>>,
    /// Whether this is Kahoot's or Blooket's template, whose answers are always positions.
    pub is_template: bool,
}

impl Columns {
    pub fn of(row: &Row) -> Self {
        let mut kinds: Vec<Column> = row.cells.iter().map(|cell| classify(cell)).collect();
        let (certain, plain) =
            (Column::Answer { certain: true }, Column::Answer { certain: false });
        let has = |kinds: &[Column], kind| kinds.contains(&kind);
        if has(&kinds, certain) && kinds.iter().filter(|&&kind| kind == plain).count() > 1 {
            kinds
                .iter_mut()
                .filter(|kind| **kind == plain)
                .for_each(|kind| *kind = Column::Option(None));
        }
        let stands_in = |cell: &String| is_among(&bare(cell), QUESTION_AT_A_PINCH);
        if !has(&kinds, Column::Question)
            && let Some(index) = row.cells.iter().position(stands_in)
        {
            kinds[index] = Column::Question;
        }
        spread_merged_heading(&mut kinds, row);
        find_wrong_options(&mut kinds);
        let options = option_columns(&kinds);
        let is_template =
            row.cells.iter().any(|cell| cell.to_lowercase().starts_with("correct answer(s)"));
        Self { kinds, options, is_template }
    }

    pub fn find(&self, kind: Column) -> Option<usize> {
        self.kinds.iter().position(|&own| own == kind)
    }

    pub fn answer(&self) -> Option<usize> {
        self.find(Column::Answer { certain: true }).or(self.find(Column::Answer { certain: false }))
    }

    pub fn is_complete(&self) -> bool {
        self.find(Column::Question).is_some() && self.answer().is_some()
    }
}

/// A lone `Options` or `Wrong answers` that is merged over several columns heads them all.
fn spread_merged_heading(kinds: &mut [Column], row: &Row) {
    let mut lists =
        (0..kinds.len()).filter(|&index| matches!(kinds[index], Column::Option(_) | Column::Wrong));
    if let (Some(first), None) = (lists.next(), lists.next())
        && let kind @ (Column::Option(None) | Column::Wrong) = kinds[first]
    {
        let blanks = row.cells[first + 1..].iter().take_while(|cell| cell.is_empty()).count();
        kinds[first..=first + blanks].fill(kind);
    }
}

/// In `Correct answer, Answer 2, Answer 3`, the right one is the first, so the rest are wrong.
fn find_wrong_options(kinds: &mut [Column]) {
    let option = |index| Column::Option(Some(Choice::at(index)));
    let follows_answer = |pair: &[Column]| pair == [Column::Answer { certain: true }, option(1)];
    if !kinds.contains(&option(0)) && kinds.windows(2).any(follows_answer) {
        for kind in kinds.iter_mut().filter(|kind| matches!(kind, Column::Option(_))) {
            *kind = Column::Wrong;
        }
    }
}

/// Each option stays at its own letter, or one misspelt heading would shift the answers after it.
fn option_columns(kinds: &[Column]) -> Vec<Option<usize>> {
    let (mut columns, mut unlettered) = (Vec::new(), Vec::new());
    for (column, kind) in kinds.iter().enumerate() {
        match kind {
            Column::Option(Some(place)) => {
                columns.resize(columns.len().max(place.index() + 1), None);
                columns[place.index()] = Some(column);
            }
            Column::Option(None) => unlettered.push(column),
            _ => {}
        }
    }
    let mut unlettered = unlettered.into_iter();
    for gap in columns.iter_mut().filter(|column| column.is_none()) {
        *gap = unlettered.next();
    }
    columns.extend(unlettered.map(Some));
    columns
}

/// Text in lower case, without its accents.
pub(super) fn bare(text: &str) -> String {
    text.nfd().filter(|&next| !is_combining_mark(next)).flat_map(char::to_lowercase).collect()
}

/// A heading's words and numbers, in lower case and without accents or remarks.
fn words(heading: &str) -> Vec<String> {
    let heading = heading.trim_start_matches('(');
    let heading = ["(", " - ", " – "]
        .iter()
        .fold(heading, |kept, mark| kept.split(mark).next().unwrap_or(kept));
    let mut spaced = String::new();
    let mut previous = ' ';
    for next in heading.nfd().filter(|&next| !is_combining_mark(next)) {
        let starts_word = (previous.is_lowercase() && next.is_uppercase())
            || previous.is_numeric() != next.is_numeric();
        spaced.extend(starts_word.then_some(' '));
        match next {
            '#' => spaced.push_str(" number "),
            _ if next.is_alphanumeric() => spaced.extend(next.to_lowercase()),
            _ => spaced.push(' '),
        }
        previous = next;
    }
    spaced.split_whitespace().filter(|word| !is_among(word, FILLER)).map(String::from).collect()
}

fn classify(heading: &str) -> Column {
    if heading.len() > LONGEST {
        return Column::Unknown;
    }
    let words = words(heading);
    let any = |list: &str| words.iter().any(|word| is_among(word, list));
    let is_label = |word: &str| Choice::parse(word).filter(|choice| choice.index() < 16);
    let only = |lists: &[&str]| {
        words
            .iter()
            .all(|word| is_label(word).is_some() || lists.iter().any(|list| is_among(word, list)))
    };
    let label = words.iter().rev().find_map(|word| is_label(word));
    let pack_field = ["name", "ladder", "shuffle", "sequential"].into_iter().find(|field| {
        heading.split_once(' ').is_some_and(|(pack, own)| {
            pack.eq_ignore_ascii_case("pack") && own.eq_ignore_ascii_case(field)
        })
    });
    match pack_field {
        Some(field) => Column::Pack(field),
        None if heading.is_empty() => Column::Unneeded,
        None if words.is_empty() || words.len() > 4 => Column::Unknown,
        None if is_among(&words.concat(), "trueorfalse truefalse tf torf") => {
            Column::Answer { certain: false }
        }
        None if any(EXPLANATION) => Column::Explanation,
        None if any(WRONG) && only(&[WRONG, ANSWER, OPTION]) => Column::Wrong,
        None if any(RIGHT) && only(&[RIGHT, ANSWER, OPTION, "number no index position"]) => {
            Column::Answer { certain: true }
        }
        None if any(LEVEL) => Column::Level,
        None if any(CATEGORY) => Column::Category,
        None if any(UNNEEDED) && !any(ANSWER) => Column::Unneeded,
        None if any(QUESTION) && label.is_none() && only(&[QUESTION, "quiz"]) => Column::Question,
        None if only(&[ANSWER, OPTION]) && (label.is_some() || any(OPTION)) => {
            Column::Option(label)
        }
        None if only(&[ANSWER, "number no index"]) => Column::Answer { certain: false },
        None if words == ["shuffle"] => Column::Shuffle,
        None => Column::Unknown,
    }
}

#[cfg(test)]
mod tests {
    use super::{Choice, Column, classify};

    #[test]
    fn headings_are_known_however_they_are_spelled() {
        let second = Column::Option(Some(Choice::at(1)));
        let expected = [
            (
                Column::Question,
                "QUESTION:|Question Text|Kérdés|Întrebare|Question - max 95 characters",
            ),
            (second, "b|(B)|2|Option B|optionB|choice_2|Answer 2\n(Optional)|B válasz|A2"),
            (Column::Answer { certain: true }, "Correct|Answer key|correctAnswer|Helyes válasz"),
            (Column::Wrong, "Incorrect Answer 1|Distractor"),
            (Column::Unneeded, "#|Question #|Question type|Time limit (sec)"),
            (Column::Unknown, "Questions for class 7|Teacher"),
        ];
        for (column, headings) in expected {
            headings
                .split('|')
                .for_each(|heading| assert_eq!(classify(heading), column, "{heading}"));
        }
    }
}
