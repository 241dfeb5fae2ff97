//! A class, practice and their results, through the library and the binary.

use std::collections::BTreeSet;

use calamine::{Reader, Xlsx};
use parlor::Console;
use serde_json::json;

use crate::support::Scratch;

const SHEET: &str = "Question,A,B,Answer,Explanation\n\
    Largest moon?,Titan,Ganymede,B,Wider than Mercury\n\
    Hottest planet?,Venus,Mercury,A,Its air traps heat\n";
const CARDS: &str = "Baum\ttree\nHaus\thouse\nFluss\triver\nBerg\tmountain\nSee\tlake\n";

fn scratch() -> Scratch {
    Scratch::new().file("q.csv", SHEET).file("cards.txt", CARDS)
}

#[test]
fn no_reply_tells_an_answer_before_its_question_closes() {
    let commands = "quiz start cards.txt --cards --class Ann,Bo,Cy --in-order; quiz; quiz results
        as Bo show; as Bo answer shrub; quiz; print quiz; as Ann show; quiz review; quiz results";
    let replies = scratch().run(&["--json", "-c", commands]).json();
    assert_eq!(replies.len(), 10);
    for reply in replies {
        let text = reply.to_string();
        assert!(reply["ok"] == true && !text.contains("tree"), "{text}");
        assert_eq!(text.contains("shrub"), reply["command"] == "as Bo answer shrub", "{text}");
    }
}

#[test]
fn a_pupils_screen_does_not_change_when_another_answers() {
    let commands = "quiz start q.csv --class Ann,Bo,Cy; as Ann show; as Bo 1; as Ann show";
    let replies = scratch().run(&["--json", "-c", commands]).json();
    assert_eq!(replies[1]["text"], replies[3]["text"]);
}

#[test]
fn points_fall_evenly_to_half_at_the_limit() {
    let commands = "quiz start q.csv --class A,B,C,D,E --time 10s --in-order; as A 2; elapse 1s
        as B 2; as C 1; elapse 8999ms; as D 2; elapse 1ms; print [quiz.status, quiz.scores]";
    assert_eq!(
        scratch().prints(commands),
        r#"["answered",{"A":1000,"B":950,"C":0,"D":500,"E":0}]"#
    );
}

#[test]
fn results_keep_text_as_text_and_leave_out_what_a_latecomer_was_not_asked() {
    let scratch = scratch();
    scratch.prints(
        "room join =Ann; room join Bo; quiz start cards.txt --cards --class --count 2 --in-order
        as =Ann answer tree; as Bo answer =1+1; room join Cy; next; as Cy answer house; reveal
        results r.csv; results r.xlsx",
    );
    assert_eq!(
        scratch.read("r.csv"),
        "\u{feff}Name,Right,Asked,Percent,Score,Answered,1. Baum,2. Haus\n\
        '=Ann,1,2,50,1000,1,1,0\nBo,0,2,0,0,1,0,0\nCy,1,1,100,1000,1,,1\n"
    );
    let mut workbook: Xlsx<_> = calamine::open_workbook(scratch.path("r.xlsx")).unwrap();
    let mut rows = |sheet| {
        assert!(workbook.worksheet_formula(sheet).unwrap().is_empty());
        let cells = workbook.worksheet_range(sheet).unwrap();
        let row = |row: &[_]| row.iter().map(ToString::to_string).collect::<Vec<_>>().join("|");
        cells.rows().skip(1).map(row).collect::<Vec<_>>()
    };
    assert_eq!(rows("Marks")[0], "=Ann|1|2|50|1000|1|1|0");
    assert_eq!(rows("Answers"), ["=Ann|tree|", "Bo|=1+1|", "Cy||house"]);
    assert_eq!(rows("Questions"), ["2|Haus|house|1|1|3|33|", "1|Baum|tree|1|2|2|50|"]);
}

#[test]
fn results_replace_no_file_unless_forced() {
    let scratch = scratch();
    let commands = "quiz start q.csv --class Ann; 1; results r.csv; fails results r.csv
        fails results q.csv; next; 1; results r.csv --force";
    scratch.prints(commands);
    assert_eq!(scratch.read("q.csv"), SHEET);
    assert!(scratch.read("r.csv").contains("2. "));
}

#[test]
fn the_value_of_results_has_the_players_and_the_hardest_question_first() {
    let commands = "quiz start q.csv --class Ann,Bo --in-order; 2; 2; next; 2; reveal; results";
    let replies = scratch().run(&["--json", "-c", commands]).json();
    let expected = json!({
        "players": { "Ann": { "right": 1, "asked": 2 }, "Bo": { "right": 1, "asked": 2 } },
        "questions": [
            { "text": "Hottest planet?", "right": 0, "answered": 1 },
            { "text": "Largest moon?", "right": 2, "answered": 2 },
        ],
    });
    assert_eq!(replies.last().unwrap()["value"], expected);
}

#[test]
fn a_saved_class_or_vote_plays_on_without_its_file() {
    let games = [
        ("quiz start q.csv --class A,B --time 9s; 1; 2; next; elapse 2s; as B 1", "elapse 1s; 1"),
        ("room join A; room join B; room join C; quiz start q.csv; audience; as B 2", "reveal"),
    ];
    for (first, second) in games {
        let scratch = scratch();
        let unbroken = scratch.prints(&format!("{first}; save s.yaml; {second}; print quiz"));
        std::fs::remove_file(scratch.path("q.csv")).unwrap();
        assert_eq!(scratch.prints(&format!("restore s.yaml; {second}; print quiz")), unbroken);
    }
}

#[test]
fn again_repeats_no_question_even_after_a_save() {
    let scratch = scratch();
    let mut asked =
        scratch.prints("quiz start cards.txt --cards --count 1; print quiz.question; save s.yaml");
    for _ in 0..4 {
        asked.push(' ');
        asked.push_str(
            &scratch.prints("restore s.yaml; quiz again; print quiz.question; save s.yaml"),
        );
    }
    assert_eq!(asked.split(' ').collect::<BTreeSet<_>>().len(), 5, "{asked}");
}

#[test]
fn again_takes_the_room_as_it_is_and_totals_follow_a_new_name() {
    let commands = "room join xX; quiz start q.csv --class --count 1 --in-order; 2; quiz again
        room rename xX Ann; room join Bo; 1; 1; print quiz.totals";
    assert_eq!(scratch().prints(commands), r#"{"Ann":2000,"Bo":1000}"#);
}

#[test]
fn questions_on_one_passage_stay_together_and_in_order() {
    let question = |text, passage| json!({ "text": text, "passage": passage, "options": ["x", "y"], "answer": 1 });
    let questions = [("a", "P"), ("b", "P"), ("c", "Q"), ("d", "Q"), ("e", "R")];
    let pack = json!({ "questions": questions.map(|(text, passage)| question(text, passage)) });
    let scratch = Scratch::new().file("q.json", pack.to_string());
    let order = |seed| {
        let play = "quiz start q.json --practice --auto; repeat 5 { print quiz.question; 1 }";
        scratch.prints(&format!("seed {seed}; {play}")).replace('\n', "")
    };
    let orders: BTreeSet<String> = (0..6).map(order).collect();
    assert!(orders.len() > 1 && orders.iter().all(|it| it.contains("ab") && it.contains("cd")));
}

#[test]
fn a_card_offers_no_wrong_option_that_would_be_right() {
    let scratch =
        Scratch::new().file("c.txt", "sehen\tto see\ntreffen\tto meet, to see\nHaus\thouse\n");
    for seed in 0..4 {
        let start = format!("seed {seed}; quiz start c.txt --cards --choices 4 --in-order");
        let options = scratch.prints(&format!("{start}; print quiz.options"));
        assert!(
            matches!(&*options, r#"["to see","house"]"# | r#"["house","to see"]"#),
            "{options}"
        );
    }
}

#[test]
fn a_class_has_at_most_a_thousand_pupils() {
    let is_accepted = |pupils: usize| {
        let names: Vec<String> = (0..pupils).map(|number| format!("p{number}")).collect();
        Console::new(0).run(&format!("quiz start --class {}", names.join(",")))[0].is_ok()
    };
    assert_eq!([1000, 1001].map(is_accepted), [true, false]);
}

#[test]
fn starting_a_quiz_shows_no_answer_of_a_question_that_it_leaves_out() {
    let bank =
        "Sky? {=blue ~red}\n\nWhy? {####ferrum}\n\nIron? {=ferrum =iron}\n\nBroken? {=ferrum ~x\n";
    let run = Scratch::new().file("q.gift", bank).run(&["-c", "quiz start q.gift"]);
    assert!(run.stderr.contains("q.gift:3"), "{}", run.stderr);
    assert!(!run.stdout.contains("ferrum") && !run.stderr.contains("ferrum"), "{}", run.stderr);
}

#[test]
fn recall_brings_back_a_class_that_another_was_started_over() {
    let commands = "quiz start q.csv --class Ann,Bo --in-order; as Ann 2; as Bo 1
        quiz start; quiz start cards.txt --cards; quiz recall; print [quiz.status, quiz.marks]";
    assert_eq!(scratch().prints(commands), r#"["answered",{"Ann":1,"Bo":0}]"#);
}

#[test]
fn undo_takes_back_an_accept_before_its_answer() {
    let commands = "quiz start cards.txt --cards --class Ann,Bo --in-order; as Ann answer shrub
        as Bo answer bush; quiz next; accept Bo; accept Ann; fails undo; undo Bo; undo
        print [quiz.status, quiz.level, quiz.marks]";
    assert_eq!(scratch().prints(commands), r#"["asking",2,{"Ann":0,"Bo":0}]"#);
}

#[test]
fn the_results_number_questions_and_their_parts_as_the_screen_did() {
    let pack =
        "questions:\n- {kind: match, text: m, pairs: [[a, x], [b, y]]}\n- {text: q, accept: [z]}";
    let scratch = Scratch::new().file("p.yaml", pack);
    scratch.prints("quiz start p.yaml --class Ann --in-order; repeat 2 { reveal; next }; reveal; results r.csv");
    let sheet = scratch.read("r.csv");
    let numbers =
        sheet.lines().next().unwrap().split(',').skip(6).map(|it| it.split(' ').next().unwrap());
    assert_eq!(numbers.collect::<Vec<_>>(), ["1.1.", "1.2.", "2."]);
}

#[test]
fn a_review_is_not_written_as_csv_under_a_workbooks_name() {
    let scratch = scratch();
    scratch
        .prints("quiz start q.csv --practice; 1; fails with invalid_argument quiz review r.xlsx");
    assert!(!scratch.path("r.xlsx").exists());
}

#[test]
fn a_card_is_split_at_commas_only_if_it_is_a_list() {
    let cards = "a\tSorry, I do not know\nb\tto look forward (to)\nc\tto meet, to see\n";
    let commands = "quiz start c.txt --cards --in-order; answer sorry; next; print quiz.marks
        answer to look forward to; next; answer to see; print quiz.marks";
    assert_eq!(
        Scratch::new().file("c.txt", cards).prints(commands),
        "{\"Player\":0}\n{\"Player\":2}"
    );
}

#[test]
fn again_finds_a_shipped_list_of_cards_from_any_folder() {
    let scratch = Scratch::new().file("sub/a.parlor", "quiz start english --cards --count 1");
    assert_eq!(scratch.prints("source sub/a.parlor; quiz again; print quiz.pack"), "english");
}

#[test]
fn two_classes_with_marks_change_places_even_across_a_save() {
    let commands = "quiz start q.csv --class Ann --in-order --count 1; 2; quiz again; 2
        save a.yaml; restore a.yaml; repeat 2 { quiz recall; print quiz.marks }";
    assert_eq!(scratch().prints(commands), "{\"Ann\":1}\n{\"Ann\":0}");
}

#[test]
fn a_class_that_is_aside_loses_neither_time_nor_pupils() {
    let commands = "room join Ann; room join Bo; quiz start q.csv --class --time 20s --in-order
        as Ann 2; as Bo 2; next; elapse 5s; quiz start --class --time 60s; elapse 50s; room kick Bo
        room kick Ann; room join Ann; room rename Ann Cy
        save a.yaml; restore a.yaml; quiz recall; elapse 14s; print [quiz.status, quiz.marks]
        elapse 1s; print quiz.status";
    assert_eq!(scratch().prints(commands), "[\"asking\",{\"Ann\":1,\"Bo\":1,\"Cy\":0}]\nfinished");
}

#[test]
fn a_miss_whose_accept_is_taken_back_comes_round_again() {
    let commands = "quiz start cards.txt --cards --in-order --count 2; answer shrub; accept; next
        undo; answer house; next; save a.yaml; restore a.yaml; print quiz.question";
    assert_eq!(scratch().prints(commands), "Baum");
}

#[test]
fn the_results_tell_an_absent_pupil_from_one_who_was_wrong() {
    let scratch = scratch();
    let commands =
        "quiz start q.csv --class Ann,Bo --in-order; as Ann 1; reveal; results r.csv; results";
    assert_eq!(scratch.run(&["-c", commands]).stdout.matches("no answers").count(), 1);
    let sheet = scratch.read("r.csv");
    assert_eq!(sheet.lines().skip(1).collect::<Vec<_>>(), ["Ann,0,1,0,0,1,0", "Bo,0,1,0,0,0,0"]);
}

#[test]
fn part_marks_are_warned_of_once_but_not_those_of_a_multi() {
    let lines = |gift: &str| {
        let report = Scratch::new().file("q.gift", gift).run(&["check", "--json", "q.gift"]).json();
        let warnings = report[0]["warnings"].as_array().unwrap().iter();
        warnings.map(|it| (it["code"].clone(), it["line"].clone())).collect::<Vec<_>>()
    };
    let multi = "m {~%50%x ~%50%y ~%-100%z}\n\n";
    assert_eq!(lines(multi), []);
    let bank = format!("{multi}q {{=x ~%50%y ~z}}\n\nr {{=x =%25%y}}");
    assert_eq!(lines(&bank), [(json!("part_marks"), json!(3))]);
}

#[test]
fn a_number_may_have_the_unit_that_its_question_names_and_no_other() {
    let scratch = Scratch::new().file("q.csv", "Question,Answer\nHow long? (m),2.5\n");
    let commands =
        "quiz start q.csv --practice; fails answer 2.5 cm; answer 2.5 m; print quiz.marks";
    assert_eq!(scratch.prints(commands), r#"{"Player":1}"#);
}
