//! Understands a set of names together: a sheet's headings, or the keys of an object.

use super::fields::{classify, words};
use crate::games::quiz::question::is_among;
use crate::kernel::{AnswerClaim, AnswerStyle, Field, NamedColumns};

/// What stands for `Question` where there is no such name, the likeliest first.
const QUESTION_AT_A_PINCH: [&str; 3] =
    ["text q statement statements allitas aussage texto", "title", "description"];

pub(super) struct Columns {
    pub fields: Vec<Field>,
    /// The column of each option from A on, which is `None` if the names skip its letter.
    pub options: Vec<Option<usize>>,
    /// The columns that say what is right.
    pub answers: Vec<usize>,
    /// How the answers are written, if the names say so.
    pub style: Option<AnswerStyle>,
}

impl Columns {
    pub fn of(names: &[impl AsRef<str>]) -> Self {
        let names: Vec<&str> = names.iter().map(AsRef::as_ref).collect();
        let mut fields: Vec<Field> = names.iter().map(|name| classify(name)).collect();
        find_question(&mut fields, &names);
        find_answers_among_options(&mut fields, &names);
        find_options_among_answers(&mut fields, &names);
        spread_merged_heading(&mut fields, &names);
        find_wrong_options(&mut fields);
        let mut columns = Self::new(fields);
        let heading =
            columns.answers.first().map(|&at| names[at].to_lowercase()).unwrap_or_default();
        // The first is how Kahoot's and Blooket's templates put it.
        if heading.starts_with("correct answer(s)") {
            columns.style = Some(AnswerStyle::Position);
        } else if heading == "answer letter" {
            columns.style = Some(AnswerStyle::Letter);
        }
        columns
    }

    /// The columns that `--columns` names.
    pub fn named(named: &NamedColumns) -> Self {
        let width = named.0.iter().map(|&(_, column)| column + 1).max().unwrap_or(0);
        let mut fields = vec![Field::Unneeded; width];
        for &(field, column) in &named.0 {
            fields[column] = field;
        }
        Self { options: named.all(Field::OPTIONS).map(Some).collect(), ..Self::new(fields) }
    }

    fn new(fields: Vec<Field>) -> Self {
        let claim =
            |field: &Field| if let Field::Answer(claim) = field { Some(*claim) } else { None };
        let best = fields.iter().filter_map(claim).min();
        let answers = (0..fields.len()).filter(|&at| best.is_some() && claim(&fields[at]) == best);
        let answers = answers
            .take(if best == Some(AnswerClaim::OneOfSeveral) { usize::MAX } else { 1 })
            .collect();
        Self { options: option_columns(&fields), answers, style: None, fields }
    }

    pub fn all(&self, field: Field) -> impl Iterator<Item = usize> + Clone {
        (0..self.fields.len()).filter(move |&at| self.fields[at] == field)
    }

    pub fn find(&self, field: Field) -> Option<usize> {
        self.all(field).next()
    }

    pub fn is_complete(&self) -> bool {
        self.find(Field::Question).is_some() && !self.answers.is_empty()
    }
}

/// Beside `Question text`, a `Question name` is only a name.
fn find_question(fields: &mut [Field], names: &[&str]) {
    let questions: Vec<usize> =
        (0..fields.len()).filter(|&at| fields[at] == Field::Question).collect();
    let is_name = |&at: &usize| words(names[at]).iter().any(|word| is_among(word, "name title"));
    let is_text = |at: &usize| words(names[*at]).iter().any(|word| word == "text");
    let stand_in = |list: &str| names.iter().position(|name| is_among(&name.to_lowercase(), list));
    if questions.is_empty() {
        QUESTION_AT_A_PINCH
            .into_iter()
            .find_map(stand_in)
            .into_iter()
            .for_each(|at| fields[at] = Field::Question);
    } else if !questions.iter().all(is_name) {
        let has_text = questions.iter().any(is_text);
        for at in questions.into_iter().filter(|at| is_name(at) || (has_text && !is_text(at))) {
            fields[at] = Field::Unneeded;
        }
    }
}

/// Beside options `A` to `D`, `Answer 1` and `Answer 2` say which are right. So does a lone `a`.
fn find_answers_among_options(fields: &mut [Field], names: &[&str]) {
    if fields.iter().any(|field| matches!(field, Field::Answer(_))) {
        return;
    }
    let option = |index| Field::Option(Some(index));
    let is_numbered_answer = |at: usize| {
        matches!(fields[at], Field::Option(Some(_)))
            && words(names[at])
                .first()
                .is_some_and(|word| classify(word) == Field::Answer(AnswerClaim::Answer))
    };
    let answers: Vec<usize> = (0..fields.len()).filter(|&at| is_numbered_answer(at)).collect();
    if (0..fields.len()).any(|at| fields[at] == option(1) && !answers.contains(&at)) {
        for at in answers {
            fields[at] = Field::Answer(AnswerClaim::OneOfSeveral);
        }
    } else if !fields.contains(&option(1))
        && let Some(at) = names.iter().position(|name| name.eq_ignore_ascii_case("a"))
    {
        fields[at] = Field::Answer(AnswerClaim::Answer);
    }
}

/// Beside `Correct`, several `Answer` columns are the options, and so is one called `Answers`.
fn find_options_among_answers(fields: &mut [Field], names: &[&str]) {
    let plain: Vec<usize> =
        (0..fields.len()).filter(|&at| fields[at] == Field::Answer(AnswerClaim::Answer)).collect();
    let has_key =
        fields.iter().any(|it| matches!(it, Field::Answer(claim) if *claim != AnswerClaim::Answer));
    let has_options = fields.iter().any(|field| matches!(field, Field::Option(_) | Field::Wrong));
    let is_plural = |&at: &usize| names[at].to_lowercase().ends_with(['s', 'n']);
    if has_key && (plain.len() > 1 || (!has_options && plain.iter().all(is_plural))) {
        for at in plain {
            fields[at] = Field::Option(None);
        }
    }
    // Options that are numbered from 0 are taken in the order written.
    let is_zeroth = |at: usize| fields[at] == Field::Option(None) && names[at].ends_with('0');
    if (0..fields.len()).any(is_zeroth) {
        fields
            .iter_mut()
            .filter(|it| matches!(it, Field::Option(_)))
            .for_each(|it| *it = Field::Option(None));
    }
}

/// A lone `Options` or `Wrong answers` that is merged over several columns heads them all.
fn spread_merged_heading(fields: &mut [Field], names: &[&str]) {
    let mut lists =
        (0..fields.len()).filter(|&at| matches!(fields[at], Field::Option(_) | Field::Wrong));
    if let (Some(first), None) = (lists.next(), lists.next())
        && let field @ (Field::Option(None) | Field::Wrong) = fields[first]
    {
        let blanks = names[first + 1..].iter().take_while(|name| name.is_empty()).count();
        fields[first..=first + blanks].fill(field);
    }
}

/// In `Correct answer, Answer 2, Answer 3`, the right one is the first, so the rest are wrong.
fn find_wrong_options(fields: &mut [Field]) {
    let option = |index| Field::Option(Some(index));
    let follows_answer = |pair: &[Field]| {
        matches!(pair[0], Field::Answer(claim) if claim != AnswerClaim::Answer)
            && pair[1] == option(1)
    };
    if !fields.contains(&option(0)) && fields.windows(2).any(follows_answer) {
        fields
            .iter_mut()
            .filter(|it| matches!(it, Field::Option(_)))
            .for_each(|it| *it = Field::Wrong);
    }
}

/// Each option stays at its own letter, or one misspelt heading would shift the answers after it.
fn option_columns(fields: &[Field]) -> Vec<Option<usize>> {
    let (mut columns, mut unlettered) = (Vec::new(), Vec::new());
    for (column, field) in fields.iter().enumerate() {
        match field {
            Field::Option(Some(place)) => {
                columns.resize(columns.len().max(place + 1), None);
                columns[*place] = Some(column);
            }
            Field::Option(None) => unlettered.push(column),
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
