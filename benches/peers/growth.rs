//! Runs each reader, and the interpreter, at a usual size and at ten times that.

use std::fs;

use crate::Result;
use crate::inputs::{self, records, word};
use crate::measure::{Job, in_turn};

/// Files that are a heading and one record after another: the name, the heading and a record.
type Listing = (&'static str, &'static str, fn(usize) -> String);

/// Any other file: its name, how many records it usually has, and how to write it.
type Other = (&'static str, usize, fn(&str, usize) -> Result<()>);

/// How many records a [`Listing`] usually has.
const USUAL: usize = 10_000;

#[rustfmt::skip]
const LISTINGS: &[Listing] = &[
    ("variables.parlor", "", |n| format!("let v{n} = {n}; def d{n} {{ print v{n} }}; d{n}\n")),
    ("append.parlor", "let all = []\n", |n| format!("let all = all + [{n}]\n")),
    ("long.transcript", "", |n| format!("> print {n}\n{n}\n")),
    ("pack.yaml", "questions:\n", inputs::yaml_question),
    ("pack.csv", "Question,A,B,C,Answer\n", |n| format!("Number {n}?,yes,no,maybe,A\n")),
    ("no-headings.csv", "", |n| format!("Number {n}?,a{n},b{n},c{n},C\n")),
    ("pack.gift", "", |n| format!("Number {n}? {{=yes ~no ~maybe}}\n\n")),
    ("kinds.gift", "", |n| format!("Text {n}.\n\nA {{=gap}} in {{#{n}:1}} it.\n\n")),
    ("aiken.txt", "", |n| format!("Number {n}?\nA. yes\nB. no\nANSWER: A\n\n")),
    ("classic.txt", "", |n| format!("Number {n}?\na\nb\nc\nd\n0\nSo.\n<\n")),
    ("trivia.txt", "", |n| format!("#Q Number {n}?\n^ yes\nA yes\nB no\n\n")),
    ("semicolons.txt", "", |n| format!("1;Number {n}?;a;b;c;d;A;Counting\n")),
    ("starred.txt", "", |n| format!("{n}. Number?\n*a) yes\nb) no\n\n")),
    ("pack.md", "", |n| format!("## Number {n}?\n\n- [x] yes\n- [ ] no\n\n")),
    ("words.txt", "", |n| format!("{}\n", word(n))),
    ("words.yaml", "words:\n", |n| format!("  - {{ word: {}, clue: A word }}\n", word(n))),
];

const OTHERS: &[Other] = &[
    ("moodle.xml", USUAL, moodle),
    ("objects.json", USUAL, objects),
    ("opentdb.json", USUAL, open_trivia),
    ("pack.xlsx", USUAL, workbook),
    ("pack.rhai", USUAL, rhai_pack),
    ("cards.parlor", USUAL, cards),
    ("hints.parlor", USUAL, hints),
    ("saves.parlor", USUAL, saves),
    ("class.parlor", 100, crate::class::script),
    ("prints.parlor", 1_000_000, inputs::prints),
    ("moves.parlor", 2000, inputs::chess_script),
    ("games.pgn", 20_000, inputs::pgn),
    ("spells.yaml", 1000, spells),
    ("merlin.csv", 1000, merlin),
];

fn rhai_pack(file: &str, count: usize) -> Result<()> {
    let question = "question(#{ text: `${n}?`, options: [n, n + 1], answer: 1 });";
    Ok(fs::write(file, format!("for n in 0..{count} {{ {question} }}"))?)
}

fn spells(file: &str, count: usize) -> Result<()> {
    records(file, "spells:\n", count, |n| {
        format!("  - {{ name: s{n}, kind: self, effects: [{{ effect: heal }}] }}\n")
    })
}

fn merlin(file: &str, count: usize) -> Result<()> {
    let heading = "name;spelltype;animationpath;animationwidth;animationheight;effects\n";
    records(file, heading, count, |n| format!("s{n};projectile;s.png;8;8;Damage-5\n"))
}

fn saves(file: &str, count: usize) -> Result<()> {
    records("list.txt", "", count, |n| format!("{}\n", word(n)))?;
    Ok(fs::write(file, "hang start list.txt; save s.yaml; restore s.yaml")?)
}

fn open_trivia(file: &str, count: usize) -> Result<()> {
    records(file, "{\"results\": [", count, |n| {
        let fields = r#""type": "multiple", "difficulty": "easy", "category": "Counting", "correct_answer": "yes""#;
        let end = if n + 1 < count { "," } else { "]}" };
        format!(
            "{{{fields}, \"question\": \"Number {n}?\", \"incorrect_answers\": [\"no\"]}}{end}\n"
        )
    })
}

fn moodle(file: &str, count: usize) -> Result<()> {
    records(file, "<quiz>", count, |n| {
        let text = format!("<questiontext format='html'><text>Number {n}?</text></questiontext>");
        let answers =
            "<answer fraction='100'><text>yes</text></answer><answer><text>no</text></answer>";
        let end = if n + 1 < count { "" } else { "</quiz>" };
        format!("<question type='multichoice'>{text}{answers}</question>{end}\n")
    })
}

fn objects(file: &str, count: usize) -> Result<()> {
    records(file, "{\"quiz\": [", count, |n| {
        let end = if n + 1 < count { "," } else { "]}" };
        format!(r#"{{"question": "Number {n}?", "choices": ["yes", "no"], "correct": "yes"}}{end}"#)
    })
}

fn workbook(file: &str, count: usize) -> Result<()> {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let sheet = workbook.add_worksheet().write_row(0, 0, ["Question", "A", "B", "Answer"])?;
    for row in 1..=count as u32 {
        sheet.write_row(row, 0, [&format!("Number {row}?"), "yes", "no", "A"])?;
    }
    Ok(workbook.save(file)?)
}

/// A game on an Anki export of `count` notes.
fn cards(file: &str, count: usize) -> Result<()> {
    records("anki.txt", "#separator:tab\n", count, |n| format!("{}\t<b>{n}</b>\n", word(n)))?;
    Ok(fs::write(file, "quiz start anki.txt --cards --count 10")?)
}

/// Ten hints and ten evil guesses on a list of `count` words.
fn hints(file: &str, count: usize) -> Result<()> {
    records("list.txt", "", count, |n| format!("{}\n", word(n)))?;
    records(file, "load list.txt\n", 10, |_| {
        "hang start list --evil --classic; hang hint; hang guess e\n".into()
    })
}

pub fn run(is_wanted: impl Fn(&str) -> bool) -> Result<()> {
    println!("| Input | Records | Cost | At ten times | Growth of time |\n|---|---|---|---|---|");
    for &(file, heading, record) in LISTINGS.iter().filter(|(file, ..)| is_wanted(file)) {
        row(file, USUAL, |count| records(file, heading, count, record))?;
    }
    for &(file, usual, write) in OTHERS.iter().filter(|(file, ..)| is_wanted(file)) {
        row(file, usual, |count| write(file, count))?;
    }
    Ok(())
}

fn row(file: &str, usual: usize, write: impl Fn(usize) -> Result<()>) -> Result<()> {
    let command = match file.rsplit_once('.') {
        Some((_, "parlor")) => "run",
        Some((_, "transcript")) => "test",
        _ => "check",
    };
    let job = Job::parlor(&["--quiet", "--seed", "1", command, file]);
    let cost = |count| write(count).and_then(|()| in_turn(&[&job], 3)).map(|costs| costs[0]);
    let (small, large) = (cost(usual)?, cost(10 * usual)?);
    println!("| `{file}` | {usual} | {small} | {large} | {:.1} |", large.seconds / small.seconds);
    Ok(())
}
