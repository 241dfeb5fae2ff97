//! Writes the sheet that Kahoot imports, with each heading in the cell that its template has it in.

use super::losses::{Losses, of_kind, whole_text};
use crate::content::sheet::Cell;
use crate::games::quiz::pack::Pack;
use crate::games::quiz::question::{Choice, Key, Kind, Question};

const HEADING_ROW: usize = 8;
const MOST_OPTIONS: usize = 4;
const LONGEST_QUESTION: usize = 120;
const LONGEST_OPTION: usize = 75;
/// One of the time limits that Kahoot allows.
const SECONDS: usize = 20;

pub(super) fn rows(pack: &Pack, losses: &mut Losses) -> Vec<Vec<Cell>> {
    let mut rows = vec![Vec::new(); HEADING_ROW - 1];
    let mut headings =
        vec![Cell::Empty, format!("Question - max {LONGEST_QUESTION} characters").into()];
    headings.extend(
        (1..=MOST_OPTIONS)
            .map(|it| format!("Answer {it} - max {LONGEST_OPTION} characters").into()),
    );
    headings.push("Time limit (sec) – 5, 10, 20, 30, 60, 90, 120, or 240 secs".into());
    headings.push("Correct answer(s) - choose at least one".into());
    rows.push(headings);
    for question in &pack.questions {
        let Some(cells) = losses.unless_lost(cells(question)) else { continue };
        losses.note_details(pack, question);
        let needs_all = |key: &Key| key.answers().len() > 1 && !key.takes_one();
        losses
            .note("the need to pick every right option", question.key.keys().iter().any(needs_all));
        rows.push([Cell::from(rows.len() + 1 - HEADING_ROW)].into_iter().chain(cells).collect());
    }
    rows
}

fn cells(question: &Question) -> Result<Vec<Cell>, String> {
    let key = match &question.key {
        Kind::Single(key) if !key.options().is_empty() => key,
        _ => return Err(of_kind(question)),
    };
    let (text, options) = (whole_text(question), key.options());
    if options.len() > MOST_OPTIONS {
        return Err(format!("more than {MOST_OPTIONS} options"));
    } else if text.chars().count() > LONGEST_QUESTION {
        return Err(format!("a question of over {LONGEST_QUESTION} characters"));
    } else if options.iter().any(|option| option.chars().count() > LONGEST_OPTION) {
        return Err(format!("an option of over {LONGEST_OPTION} characters"));
    }
    let mut cells = vec![text.into()];
    cells.extend(
        (0..MOST_OPTIONS).map(|index| options.get(index).cloned().unwrap_or_default().into()),
    );
    let answers: Vec<String> = key.answers().iter().map(Choice::to_string).collect();
    cells.extend([SECONDS.into(), answers.join(",").into()]);
    Ok(cells)
}
