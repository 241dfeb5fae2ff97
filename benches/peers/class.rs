//! A whole lesson as a script: every pupil answers each of a hundred timed questions.

use crate::Result;
use crate::inputs::records;
use crate::measure::{Job, in_turn};
use crate::table::{self, Target};

const QUESTIONS: usize = 100;

pub fn run(is_wanted: impl Fn(&str) -> bool) -> Result<()> {
    let work = "a class of 1,000 answers 100 questions, in seconds";
    if is_wanted(work) {
        script("class.parlor", 1000)?;
        let cost = in_turn(&[&Job::parlor(&["--quiet", "run", "class.parlor"])], 3)?[0];
        table::row(work, cost, "", cost.seconds, Target::AtMost(1.0));
    }
    Ok(())
}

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
