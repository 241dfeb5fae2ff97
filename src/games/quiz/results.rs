//! `quiz results`: each player's mark, and the questions from hardest to easiest.

use std::path::Path;

use super::error::QuizError;
use super::event::{Difficulty, Event, Results, Total};
use super::game::Quiz;
use super::markbook::{Mark, Markbook, Marked};
use crate::base::diagnostic::Result;
use crate::base::wording::extension;
use crate::content::sheet::{Cell, write_csv, write_xlsx};
use crate::kernel::{Context, Replace};
use crate::lang::Args;

type Rows = Vec<Vec<Cell>>;

pub(super) fn results(quiz: &Quiz, args: &Args, context: &mut Context<Quiz>) -> Result<Vec<Event>> {
    let book = Markbook::of(quiz);
    let results = book.results();
    context.value = serde_json::to_value(&results).ok();
    let Some(file) = args.get(0) else { return Ok(vec![Event::Results(results)]) };

    let marks = marks_sheet(quiz, &book, &results);
    let bytes = match &*extension(Path::new(&*file.text)) {
        // The mark at the start makes Excel read it as UTF-8.
        "csv" => format!("\u{feff}{}", write_csv(&marks)).into_bytes(),
        "xlsx" => write_xlsx([
            ("Marks", marks),
            ("Answers", answers_sheet(&book)),
            ("Questions", questions_sheet(&results)),
        ])?,
        _ => return Err(file.fault(QuizError::NotASheet(file.text.to_string()))),
    };
    let replace = if args.has("force") { Replace::Any } else { Replace::Never };
    context.files.write(&file.text, &bytes, replace).map_err(|fault| file.fault(fault))?;
    let (players, questions) = (results.players.len(), results.questions.len());
    Ok(vec![Event::ResultsWritten { file: file.text.to_string(), players, questions }])
}

/// For each player the mark, then 1 or 0 for each question that they were asked.
fn marks_sheet(quiz: &Quiz, book: &Markbook, results: &Results) -> Rows {
    let headings = ["Name", "Right", "Asked", "Percent", "Score", "Answered"];
    let mut rows = vec![headings.map(Cell::from).into()];
    let players = results.players.iter().zip(quiz.scores()).zip(&results.answered);
    for (((name, total), (_, score, _)), &answered) in players {
        let percent = total.percent().map_or(Cell::Empty, Cell::from);
        let (right, asked, score) = (total.right.into(), total.asked.into(), score as f64);
        rows.push(vec![name.as_str().into(), right, asked, percent, score.into(), answered.into()]);
    }
    with_questions(rows, book, |mark| usize::from(mark.is_right).into())
}

fn answers_sheet(book: &Markbook) -> Rows {
    let names = std::iter::once("Name").chain(book.names.iter().map(|(_, name)| name));
    let rows = names.map(|name| vec![name.into()]).collect();
    with_questions(rows, book, |mark| mark.gave.map_or(Cell::Empty, Cell::from))
}

/// Adds a column for each question to a row of headings and a row for each player.
fn with_questions(mut rows: Rows, book: &Markbook, cell: fn(&Mark) -> Cell) -> Rows {
    for Marked { place, part, marks, .. } in &book.questions {
        let column = rows[0].len();
        for row in &mut rows {
            row.push(Cell::Empty);
        }
        let within = place.part.map(|number| format!(".{number}")).unwrap_or_default();
        rows[0][column] =
            format!("{}{within}. {}", place.question, part.text.replace('\n', " ")).into();
        for mark in marks {
            rows[mark.player.0 + 1][column] = cell(mark);
        }
    }
    rows
}

fn questions_sheet(results: &Results) -> Rows {
    let headings =
        ["Number", "Question", "Answer", "Got it right", "Answered", "Asked", "Percent", "Part"];
    let rows = results.questions.iter().map(|question| {
        vec![
            question.place.question.into(),
            question.text.as_str().into(),
            question.solution.as_str().into(),
            question.right.into(),
            question.answered.into(),
            question.asked.into(),
            question.total().percent().map_or(Cell::Empty, Cell::from),
            question.place.part.map_or(Cell::Empty, Cell::from),
        ]
    });
    std::iter::once(headings.map(Cell::from).into()).chain(rows).collect()
}

impl Markbook<'_> {
    fn results(&self) -> Results {
        let blank = |name: &String| (name.clone(), Total::default());
        let mut players: Vec<_> = self.names.names().iter().map(blank).collect();
        let mut answered = vec![0; players.len()];
        for mark in self.questions.iter().flat_map(|question| &question.marks) {
            answered[mark.player.0] += usize::from(mark.gave.is_some());
            let (_, total) = &mut players[mark.player.0];
            total.right += usize::from(mark.is_right);
            total.asked += 1;
        }
        let difficulty = |Marked { place, part, marks, .. }: &Marked| Difficulty {
            place: *place,
            text: part.text.clone(),
            solution: part.key.solution(),
            right: marks.iter().filter(|mark| mark.is_right).count(),
            answered: marks.iter().filter(|mark| mark.gave.is_some()).count(),
            asked: marks.len(),
        };
        let mut questions: Vec<Difficulty> = self.questions.iter().map(difficulty).collect();
        let share = |question: &Difficulty| question.right as f64 / question.asked.max(1) as f64;
        questions.sort_by(|one, other| share(one).total_cmp(&share(other)));
        Results { players, answered, questions }
    }
}
