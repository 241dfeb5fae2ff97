//! Runs each reader, and the interpreter, at a usual size and at ten times that.

use crate::Result;
use crate::inputs::{self, records, word};
use crate::measure::{Job, in_turn};

/// A file, how many records it usually has, how to write it, and the command that reads it.
type Work = (&'static str, usize, fn(&str, usize) -> Result<()>, &'static str);

const WORK: &[Work] = &[
    (
        "prints.parlor",
        1_000_000,
        |file, count| records(file, "", count, |n| format!("print {n} + 1\n")),
        "run",
    ),
    (
        "variables.parlor",
        20_000,
        |file, count| {
            records(file, "", count, |n| {
                format!("let v{n} = {n}; def d{n} {{ print v{n} }}; d{n}\n")
            })
        },
        "run",
    ),
    (
        "append.parlor",
        100_000,
        |file, count| {
            records(file, "let all = []\n", count, |n| format!("let all = all + [{n}]\n"))
        },
        "run",
    ),
    ("moves.parlor", 2000, inputs::chess_script, "run"),
    (
        "long.transcript",
        20_000,
        |file, count| records(file, "", count, |n| format!("> print {n}\n{n}\n")),
        "test",
    ),
    ("games.pgn", 20_000, inputs::pgn, "check"),
    (
        "pack.yaml",
        10_000,
        |file, count| records(file, "questions:\n", count, inputs::yaml_question),
        "check",
    ),
    (
        "pack.csv",
        10_000,
        |file, count| {
            records(file, "Question,A,B,C,Answer\n", count, |n| {
                format!("Number {n}?,yes,no,maybe,A\n")
            })
        },
        "check",
    ),
    (
        "pack.gift",
        10_000,
        |file, count| records(file, "", count, |n| format!("Number {n}? {{=yes ~no ~maybe}}\n\n")),
        "check",
    ),
    (
        "aiken.txt",
        10_000,
        |file, count| {
            records(file, "", count, |n| format!("Number {n}?\nA. yes\nB. no\nANSWER: A\n\n"))
        },
        "check",
    ),
    (
        "classic.txt",
        10_000,
        |file, count| records(file, "", count, |n| format!("Number {n}?\na\nb\nc\nd\n0\nSo.\n<\n")),
        "check",
    ),
    (
        "trivia.txt",
        10_000,
        |file, count| {
            records(file, "", count, |n| format!("#Q Number {n}?\n^ yes\nA yes\nB no\n\n"))
        },
        "check",
    ),
    (
        "semicolons.txt",
        10_000,
        |file, count| records(file, "", count, |n| format!("1;Number {n}?;a;b;c;d;A;Counting\n")),
        "check",
    ),
    (
        "starred.txt",
        10_000,
        |file, count| records(file, "", count, |n| format!("{n}. Number?\n*a) yes\nb) no\n\n")),
        "check",
    ),
    (
        "pack.md",
        10_000,
        |file, count| {
            records(file, "", count, |n| format!("## Number {n}?\n\n- [x] yes\n- [ ] no\n\n"))
        },
        "check",
    ),
    (
        "no-headings.csv",
        10_000,
        |file, count| records(file, "", count, |n| format!("Number {n}?,a{n},b{n},c{n},C\n")),
        "check",
    ),
    (
        "kinds.gift",
        10_000,
        |file, count| {
            records(file, "", count, |n| format!("Text {n}.\n\nA {{=gap}} in {{#{n}:1}} it.\n\n"))
        },
        "check",
    ),
    ("moodle.xml", 10_000, moodle, "check"),
    ("objects.json", 10_000, objects, "check"),
    ("pack.xlsx", 10_000, workbook, "check"),
    ("cards.parlor", 10_000, cards, "run"),
    ("opentdb.json", 10_000, open_trivia, "check"),
    (
        "pack.rhai",
        10_000,
        |file, count| {
            let script = format!(
                "for n in 0..{count} {{ question(#{{ text: `${{n}}?`, options: [n, n + 1], answer: 1 }}); }}"
            );
            records(file, &script, 0, |_| String::new())
        },
        "check",
    ),
    (
        "words.txt",
        10_000,
        |file, count| records(file, "", count, |n| format!("{}\n", word(n))),
        "check",
    ),
    (
        "words.yaml",
        10_000,
        |file, count| {
            records(file, "words:\n", count, |n| {
                format!("  - {{ word: {}, clue: A word }}\n", word(n))
            })
        },
        "check",
    ),
    ("hints.parlor", 10_000, hints, "run"),
    ("class.parlor", 100, crate::class::script, "run"),
    (
        "spells.yaml",
        1000,
        |file, count| {
            records(file, "spells:\n", count, |n| {
                format!("  - {{ name: s{n}, kind: self, effects: [{{ effect: heal }}] }}\n")
            })
        },
        "check",
    ),
    (
        "merlin.csv",
        1000,
        |file, count| {
            let heading = "name;spelltype;animationpath;animationwidth;animationheight;effects\n";
            records(file, heading, count, |n| format!("s{n};projectile;s.png;8;8;Damage-5\n"))
        },
        "check",
    ),
    (
        "saves.parlor",
        10_000,
        |file, count| {
            records("list.txt", "", count, |n| format!("{}\n", word(n)))?;
            records(file, "hang start list.txt; save s.yaml; restore s.yaml", 0, |_| String::new())
        },
        "run",
    ),
];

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
    records(file, "quiz start anki.txt --cards --count 10", 0, |_| String::new())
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
    for &(file, usual, write, command) in WORK.iter().filter(|(file, ..)| is_wanted(file)) {
        let job = Job::parlor(&["--quiet", "--seed", "1", command, file]);
        let [small, large] =
            [usual, 10 * usual].map(|count| write(file, count).and_then(|()| in_turn(&[&job], 3)));
        let (small, large) = (small?[0], large?[0]);
        println!(
            "| `{file}` | {usual} | {small} | {large} | {:.1} |",
            large.seconds / small.seconds
        );
    }
    Ok(())
}
