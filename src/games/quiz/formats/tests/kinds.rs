//! Every kind of question, in every format that has it.

use super::assert_reads;
use crate::games::quiz::formats::cards;
use crate::kernel::{Content, Report};

const ALL: &str = "m [*x|y|*z] t <x|y> n #3.5 ± 0.5 p a → x; b → y g ___ ___ <x>[y|*z]";

#[test]
fn each_format_spells_the_same_five_kinds() {
    let yaml = "questions:
- {kind: multi, text: m, options: [x, y, z], answers: [1, 3]}
- {kind: typed, text: t, accept: [x, y]}
- {kind: number, text: n, value: 3.5, tolerance: 0.5}
- {kind: match, text: p, pairs: [[a, x], [b, y]]}
- {kind: gaps, text: g ___ ___, gaps: [{accept: [x]}, {options: [y, z], answer: 2}]}";
    let gift = "m {~%50%x ~y ~%50%z}\n\nt {=x =y =%0%w}\n\nn {#3..4}\n\np {=a -> x =b -> y}\n\ng {=x} {~y =z}";
    let csv = "Question,A,B,C,Answer,Kind\nm,x,y,z,AC\nt,,,,x | y\nn,,,,3.5 ± 0.5\n\
               p,a -> x,b = y,,,match\ng ___ ___,x,y | *z,,,gaps";
    let question = |kind: &str, text: &str, rest: &str| {
        format!(
            "<question type='{kind}'><questiontext><text>{text}</text></questiontext>{rest}</question>"
        )
    };
    let pair = |left, right| {
        format!("<subquestion><text>{left}</text><answer>{right}</answer></subquestion>")
    };
    let xml = [
        question(
            "multichoice",
            "m",
            "<answer fraction='50'>x</answer><answer>y</answer><answer fraction='50'>z</answer>",
        ),
        question(
            "shortanswer",
            "t",
            "<answer fraction='100'>x</answer><answer fraction='100'>y</answer>",
        ),
        question(
            "numerical",
            "n",
            "<answer fraction='100'><text>3.5</text><tolerance>0.5</tolerance></answer>",
        ),
        question("matching", "p", &[pair("a", "x"), pair("b", "y")].concat()),
        question("cloze", "g {1:SA:=x} {1:MC:y#no~%100%z}", ""),
    ];
    assert_reads(
        "bank",
        &[(yaml, ALL), (gift, ALL), (csv, ALL), (&format!("<quiz>{}</quiz>", xml.concat()), ALL)],
    );
}

#[test]
fn a_description_is_the_passage_of_the_questions_below_it() {
    assert_reads(
        "bank.gift",
        &[(
            "Read.\n\nOn.\n\nq {=x}\n\n$CATEGORY: c\n\nr {=y*}\n\ns {}\n\nEnd.",
            "(Read.\nOn.) q <x> r <y|y*> 11:skipped_question 13:skipped_question",
        )],
    );
}

#[test]
fn xml_entities_are_neither_fetched_nor_expanded() {
    assert_reads(
        "bank.xml",
        &[
            ("<!DOCTYPE quiz [<!ENTITY a SYSTEM 'secret.txt'>]><quiz>&a;</quiz>", "1:xml"),
            ("<quiz>\n<question type='essay'>", "2:xml"),
            (&format!("<quiz><question>{}", "<a>".repeat(5000)), "1:xml"),
        ],
    );
}

#[test]
fn json_options_may_say_which_of_them_are_right() {
    assert_reads(
        "bank.json",
        &[
            (
                r#"[{"title": "q", "answers": [{"text": "x", "isCorrect": true}, {"text": "y"}]}]"#,
                "q [*x|y]",
            ),
            (
                r#"[{"q": "q", "options": [{"id": 7, "text": "x"}, {"id": 1, "text": "y"}], "answer": 1}]"#,
                "q [x|*y]",
            ),
            (r#"[{"question": "q", "answers": {"x": false, "y": true}}]"#, "q [x|*y]"),
            (
                r#"[{"question": "q", "answers": ["x", "y"], "answer": "y", "tags": ["a", "b"]}]"#,
                "q [x|*y]",
            ),
            (r#"[{"mcq": "q?", "options": ["x", "y"], "goodAnswer": "y"}]"#, "q? [x|*y]"),
            (r#"[{"question": "q", "correct": "x", "incorrect": ["y"]}]"#, "q [*x|y]"),
            (
                r#"[{"question": "q", "answer": false}, {"question": "r", "answers": ["x", "y"]}]"#,
                "q [True|*False] 1:bad_question",
            ),
        ],
    );
}

#[test]
fn an_object_that_has_lost_its_question_is_named_and_its_options_are_no_questions() {
    let text = r#"[{"q": "q", "answer": "x"},
        {"question": "", "answers": [{"text": "y", "correct": true}, {"text": "z"}]}]"#;
    assert_reads("bank.json", &[(text, "q <x> 2:bad_question")]);
}

#[test]
fn code_keeps_its_lines_in_markdown_and_in_starred_text() {
    assert_reads(
        "bank",
        &[
            (
                "## 1. q\n\n```\nif a:\n  b\n```\n\n- [ ] A\n\n```\nx\n y\n```\n\n- [x] B\n\n```\nz\n```",
                "q\nif a:\n  b [x\n y|*z]",
            ),
            (
                "# Title\n\n1. 2<sup>3</sup>?\n- [x] `<b>`\n- [x] y\n\n2. r\n- [ ] x\n- [ ] y",
                "2³? [*<b>|*y] 7:bad_question",
            ),
            (
                "Title\n\n1. q\n```\nif a:\n  b\n```\n*a) x\nb) y",
                "q\nif a:\n  b [*x|y] 1:unused_text",
            ),
        ],
    );
}

#[test]
fn a_vocabulary_list_is_read_as_people_keep_it() {
    let lists = [
        ("v.txt", "Hund\tdog, hound\nKatze\tcat\n"),
        ("v.txt", "Week 1\nHund - dog, hound\nKatze - cat\nKatze - cat\nKatze - cat\n"),
        ("v.csv", "German,English\nHund,\"dog, hound\"\nKatze,cat\n"),
        ("v.csv", "Word;Clue\ndog, hound;Hund\ncat;Katze\n"),
        (
            "v.yaml",
            "words:\n- {word: 'dog, hound', clue: Hund}\n- {word: cat, clue: Katze}\n- bare\n",
        ),
        (
            "v.txt",
            "#separator:Pipe\n#deck column:1\nA|Hund [sound:h.mp3]|<b>dog</b>, hound\nA|Katze|cat\n",
        ),
    ];
    for (name, text) in lists {
        let cards = cards(&Content::of_bytes(name, text), &mut Report::default()).unwrap();
        let mut sides: Vec<_> = cards.iter().map(|card| [&card.front, &card.back]).collect();
        sides.dedup();
        assert_eq!(sides, [["Hund", "dog, hound"], ["Katze", "cat"]], "{text}");
    }
}

#[test]
fn an_object_keeps_its_code_and_its_pairs() {
    let text = r#"[{"description": "q", "code": "f(1)", "answers": {"1": "x", "2": "y"}, "correct": "2"},
        {"prompt": "r", "code": "R-7", "pairs": [["a", "x"], ["b", "y"]]}]"#;
    assert_reads("bank.json", &[(text, "(```\nf(1)\n```) q [x|*y] r a → x; b → y")]);
}

#[test]
fn json_that_is_broken_is_refused_at_its_line() {
    let cases = [
        ("[{\"q\": 1\n\"a\": 2}]", "2:json"),
        ("[{\"q\":\n[1,", "2:json"),
        ("[\n{\"q\": f(1)}]", "2:json"),
    ];
    assert_reads("bank.json", &cases);
}

#[test]
fn a_calculated_question_is_asked_with_its_first_values() {
    let question = |kind: &str, answers: &str| {
        format!(
            "<quiz><question type='{kind}'><questiontext><text>{{a}} of {{={{a}}*2}} {{b}}</text></questiontext>
            {answers}<dataset_definitions><dataset_definition><name><text>a</text></name><dataset_items>
            <dataset_item><number>2</number><value>9</value></dataset_item>
            <dataset_item><number>1</number><value>-4</value></dataset_item>
            </dataset_items></dataset_definition></dataset_definitions></question></quiz>"
        )
    };
    let right = |text: &str, rest: &str| {
        format!("<answer fraction='100'><text>{text}</text>{rest}</answer>")
    };
    let within = |kind| format!("<tolerance>0.1</tolerance><tolerancetype>{kind}</tolerancetype>");
    let places =
        "<correctanswerformat>1</correctanswerformat><correctanswerlength>2</correctanswerlength>";
    let cases = [
        ("calculated", right("pow({a}, 2)", &within(1)), "-4 of -8 {b} #16 ± 1.6"),
        ("calculatedsimple", right("{a} / 3", &within(2)), "-4 of -8 {b} #-1.3333 ± 0.1"),
        (
            "calculatedmulti",
            right("{={a}/3} m", places) + "<answer>{a}</answer>",
            "-4 of -8 {b} [*-1.33 m|-4]",
        ),
        ("calculated", right("{a} ^ 2", ""), "0:no_questions 1:skipped_question"),
    ];
    for (kind, answers, expected) in cases {
        assert_reads("bank.xml", &[(&question(kind, &answers), expected)]);
    }
}
