//! A whole lesson as a script: every pupil answers each of a hundred timed questions.

use crate::Result;
use crate::inputs::records;

const QUESTIONS: usize = 100;

pub fn script(file: &str, pupils: usize) -> Result<()> {
    records("roster.csv", "Name\n", pupils, |n| format!("Pupil{n}\n"))?;
    records("lesson.csv", "Question,A,B,C,D,Answer\n", QUESTIONS, |n| {
        format!("Number {n}?,north,south,east,west,B\n")
    })?;
    let start = "quiz start lesson.csv --class roster.csv --time 20s\n";
    records(file, start, QUESTIONS * pupils, |n| {
        let (question, pupil) = (n / pupils, n % pupils);
        let after = match (pupil + 1 == pupils, question + 1 == QUESTIONS) {
            (false, _) if pupil % 10 == 0 => "elapse 100ms\n",
            (false, _) => "",
            (true, false) => "quiz next\n",
            (true, true) => "quiz results\n",
        };
        format!("as Pupil{pupil} answer {}\n{after}", 1 + (pupil + question) % 4)
    })
}
