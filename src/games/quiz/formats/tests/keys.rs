//! A question plays with the key that its author meant, or not at all.

use super::{assert_reads, load, read};
use crate::base::diagnostic::Diagnostic;
use crate::kernel::{AnswerStyle, Content, Layout, Purpose, Report};

#[test]
fn a_letter_that_is_also_an_option_is_read_as_the_other_rows_show() {
    assert_reads(
        "bank.csv",
        &[
            ("Question,A,B,C,Answer\nq,C,D,A,C", "0:no_questions 2:ambiguous_answer"),
            ("Question,A,B,C,Answer\nq,C,D,A,C\nr,x,y,z,y", "q [*C|D|A] r [x|*y|z]"),
            ("Question,A,B,C,Answer\nq,C,D,A,C\nr,x,y,z,B", "q [C|D|*A] r [x|*y|z]"),
        ],
    );
    assert_reads(
        "bank.yaml",
        &[
            ("- {text: q, options: [C, D, A], answer: C}", "q [C|D|*A] 1:ambiguous_answer"),
            ("- {text: q, options: [C, D, K], answer: K}", "q [C|D|*K]"),
        ],
    );
}

#[test]
fn answers_that_count_from_0_are_all_read_from_0_or_refused() {
    assert_reads(
        "bank",
        &[
            (
                "Question,A,B,C,Answer\nq,x,y,z,1\nr,x,y,z,0",
                "q [x|*y|z] r [*x|y|z] 2:answer_counting",
            ),
            (
                "Question,A,B,C,Answer\nq,x,y,z,1\nr,5,0,7,0",
                "q [x|*y|z] r [*5|0|7] 2:answer_counting",
            ),
            ("Question,A,B,C,Answer\nq,x,y,z,3\nr,x,y,z,0", "0:ambiguous_answer"),
            (
                "questions:\n- {text: q, options: [x, y, z], answer: 1}\n- {text: r, options: [x, y], answer: 0}",
                "q [x|*y|z] r [*x|y] 1:answer_counting",
            ),
            (
                r#"[{"question": "q", "choices": ["x", "y", "z"], "answer": 1}]"#,
                "0:ambiguous_answer",
            ),
            (r#"[{"question": "q", "choices": ["x", "y", "z"], "answer": 3}]"#, "q [x|y|*z]"),
            (r#"[{"question": "q", "choice1": "x", "choice2": "y", "answer": 1}]"#, "q [*x|y]"),
        ],
    );
}

#[test]
fn a_mistyped_number_among_numbers_is_not_taken_for_a_position() {
    assert_reads(
        "bank.csv",
        &[("Question,A,B,C,Answer\nq,4,5,6,3\nr,x,y,z,y", "r [x|*y|z] 2:bad_question")],
    );
}

#[test]
fn a_label_is_never_the_answer_to_type() {
    assert_reads(
        "bank.csv",
        &[
            ("Question,Eins,Zwei,Drei,Answer\nq?,x,y,z,C", "q? [x|y|*z] 1:guessed_columns"),
            ("Question,Eins,Zwei,Drei,Answer\nq?,x,y,z,2", "0:ambiguous_answer 1:guessed_columns"),
            ("Question,Answer\nq,B\nr,C", "0:no_questions 2:bad_question 3:bad_question"),
            ("Question,Answer\nq,F\nr,Fe\ns,Au", "q <F> r <Fe> s <Au>"),
        ],
    );
}

#[test]
fn a_sheet_with_no_headings_is_read_only_if_its_layout_is_plain() {
    assert_reads(
        "bank.csv",
        &[
            ("q?;w;x;y;z;B\nr?;w;x;y;z;D", "q? [w|*x|y|z] r? [w|x|y|*z] 1:guessed_columns"),
            ("q?;x;y;z;y\nr?;u;v;w;u", "q? [x|*y|z] r? [*u|v|w] 1:guessed_columns"),
            ("q?;Maths;w;x;y;z;B\nr?;Art;w;x;y;z;D", "0:bad_headings"),
            ("q?;w;x;y;z;2\nr?;w;x;y;z;3", "0:ambiguous_answer 1:guessed_columns"),
        ],
    );
}

#[test]
fn headings_that_look_alike_are_told_apart() {
    assert_reads(
        "bank.csv",
        &[
            (
                "Question name,questiontext,A,B,Answer 1,Answer 2\nn,q,x,y,B,\nn,r,x,y,A,B",
                "q [x|*y] r [*x|*y]",
            ),
            ("Question,Answers,Correct\nq,a;b;||,b\nr,c;d,c", "q [a|*b|||] r [*c|d]"),
            ("Question,Options,Answer\nq,\"['a) x, y', 'b) z']\",b) z", "q [x, y|*z]"),
        ],
    );
}

#[test]
fn an_unescaped_sign_makes_no_second_answer_in_gift() {
    assert_reads(
        "bank.gift",
        &[("q {=x = 2}\n\nr {~a ~x=2 =b}\n\ns {=a =b}", "s <a|b> 1:bad_question 3:bad_question")],
    );
}

#[test]
fn one_0_among_many_answers_does_not_move_the_others() {
    let sheet =
        |answers: &str| format!("Question,A,B,C,D,Answer {answers}").replace(' ', "\nq,w,x,y,z,");
    assert_reads("bank.csv", &[(&sheet("1 2 3 0 2 1 3 2"), "0:ambiguous_answer")]);
    for (answers, first) in [("1 2 3 0 2 1 3 0", "x"), ("1 4 4 0 2 1 4 2", "w")] {
        assert_eq!(load("bank.csv", sheet(answers)).0.questions[0].key.solution(), first);
    }
}

#[test]
fn where_one_option_is_picked_any_with_full_marks_is_right() {
    let xml = |single| {
        format!(
            "<quiz><question type='multichoice'><name><text>q</text></name><single>{single}</single>\
             <answer fraction='100'>x</answer><answer>y</answer><answer fraction='100'>z</answer>\
             </question></quiz>"
        )
    };
    let kahoot = "Question,Answer 1,Answer 2,Answer 3,Correct answer(s)\nq,x,y,z,\"1,3\"";
    let files = [(&*xml(true), true), (&xml(false), false), ("q {=x ~y =z}", true), (kahoot, true)];
    for (text, any) in files {
        let (pack, _) = load("bank", text);
        let is_right = |it| pack.questions[0].key.keys()[0].grade(it).unwrap().verdict.is_right();
        assert_eq!(["1", "3", "1 3", "2", "1 2"].map(is_right), [any, any, true, false, false]);
    }
}

#[test]
fn a_sheet_may_spell_its_options_and_its_kind_in_other_ways() {
    let blooket = "Question Text,Answer 1,Answer 2,Correct Answer(s),,\nq,4,x=4,,,typing";
    assert_reads(
        "bank.csv",
        &[(blooket, "q <4|x=4>"), ("Question,Options,Answer\nq,\"A. x, y B. z\",B", "q [x, y|*z]")],
    );
    let rows: Vec<String> = (0..8).map(|it| format!("q{it}?,{it},Sums\n")).collect();
    let first = load("bank.csv", rows.concat()).0.questions.remove(0);
    assert_eq!((first.key.solution(), first.category), ("0".into(), Some("Sums".into())));
}

#[test]
fn explanations_and_names_show_where_a_programs_numbers_count_from() {
    let first_key = |name: &str, text: String| {
        let (pack, report) = load(name, text);
        let faults = report.errors.iter().chain(&report.warnings);
        let faults = faults.map(Diagnostic::code).find(|it| it.contains("answer"));
        (pack.questions.first().map(|it| it.key.solution()), faults)
    };
    let sheet = |heading: &str, why: &str| {
        let rows = (0..3).map(|n| format!("q{n},tin|zinc|iron|gold,2,{why}\n"));
        format!("question,options,{heading},explanation\n{}", rows.collect::<String>())
    };
    let cases = [
        ("correct_answer", "", (None, Some("ambiguous_answer"))),
        ("correct_answer", "Zinc and iron", (None, Some("ambiguous_answer"))),
        ("correct_answer", "Iron rusts", (Some("iron".into()), Some("answer_counting"))),
        ("correct_answer", "Zinc does", (Some("zinc".into()), Some("answer_counting"))),
        ("Answer", "Iron rusts", (Some("iron".into()), Some("answer_counting"))),
        ("correctIndex", "", (Some("iron".into()), Some("answer_counting"))),
    ];
    for (heading, why, expected) in cases {
        assert_eq!(first_key("bank.csv", sheet(heading, why)), expected, "{heading} {why}");
    }
    let unspaced = sheet("correct_answer", "因为铁会生锈").replace("iron", "铁会生锈的");
    assert_eq!(first_key("bank.csv", unspaced).0.as_deref(), Some("铁会生锈的"));
}

#[test]
fn what_could_give_a_wrong_key_is_refused() {
    let cases = [
        // The 4 may be meant for `4%`, so it does not show that the numbers count from 1.
        (
            r#"[{"q": "q", "choices": ["1%", "2%", "3%", "4%"], "answer": 4}]"#,
            "0:no_questions 1:ambiguous_answer",
        ),
        (r#"[{"q": "q", "choices": ["x", "y"], "answer": "Yg=="}]"#, "0:no_questions"),
        (
            r#"{"questions": ["q?", "r?"], "answers": [{"id": 2, "text": "y"}, {"id": 1, "text": "x"}]}"#,
            "q? <x> r? <y>",
        ),
        (
            r#"{"questions": ["q?", "r?", "s?"], "answers": ["x", "y"]}"#,
            "0:no_questions 1:bad_question",
        ),
        ("q?\nw\nx\ny\nz\n1\nr?\nw\nx\ny\nz\n3", "0:ambiguous_answer 1:guessed_columns"),
        ("Question,A,B,Answer\nq,1,000,2,1\nr,x,y,A", "r [*x|y] 2:bad_question 2:unused_text"),
        ("Question,A,B,Answer\nq,*p,p,\nr,x,y,A", "r [*x|y] 2:bad_question"),
    ];
    assert_reads("bank", &cases);
    for text in ["q?>x||y|z\nr?>u||v|w", "q?;w,x,y,z\nr?;s,t,u,v"] {
        assert!(load("bank.txt", text).0.questions.is_empty(), "{text}");
    }
    let ambiguous = ["q?,w,x,y,z\nr?,s,t,u,v", "q?,w,x,y,2,3\nr?,t,u,v,3,1"];
    assert_reads("bank.csv", &ambiguous.map(|sheet| (sheet, "0:bad_headings")));
}

#[test]
fn a_sign_is_a_mark_only_if_most_questions_have_one() {
    let keyless = [
        r#"[{"q": "q?", "answers": ["K", "Na+"]}, {"q": "r?", "answers": ["x", "y"]}]"#,
        r#"[{"q": "q?", "answers": ["Java", "C++"]}]"#,
        "1. q?\na) x\nb) y\n2. r?\na) int\nb) int*",
        "q?\n- #id\n- .id\n\nr?\na) x\nb) y",
        "Question,A,B,Answer\nq,5,+5,\nr,x,y,",
    ];
    for text in keyless {
        assert!(load("bank", text).0.questions.is_empty(), "{text}");
    }
    assert_reads(
        "bank",
        &[
            ("1. q?\n*a) x\nb) y\n2. r?\na) K\nb) Na+", "q? [*x|y] 4:bad_question"),
            ("q?\n- O-\n- A+\n- B\nAnswer: O-", "q? [*O-|A+|B]"),
            ("1. q?\na) x+\nb) y\n2. r?\na) u\nb) v+", "q? [*x|y] r? [u|*v]"),
        ],
    );
}

#[test]
fn the_first_option_is_right_only_if_the_user_says_so() {
    let files = [
        r#"[{"question": "q?", "answers": ["x", "y"]}]"#,
        "q?,x,y,z\nr?,u,v,w",
        "q?\nx\ny\nz\n\nr?\nu\nv\nw",
    ];
    for text in files {
        let (pack, report) = load("bank", text);
        assert!(pack.questions.is_empty(), "{text}");
        assert!(report.errors[0].help().unwrap().contains("--answers first"), "{text}");
        let layout = Layout { answers: Some(AnswerStyle::First), columns: None };
        let content = Content::of_bytes("bank", text).with_layout(&layout);
        let pack = read(&content, Purpose::Play, &mut Report::default()).unwrap();
        assert_eq!((pack.questions[0].key.solution(), pack.shuffle), ("x".into(), true), "{text}");
    }
}

#[test]
fn a_column_before_the_options_shifts_no_answer() {
    let long = "one that is very much longer than the rest";
    let first_key =
        |name, text: String| load(name, text).0.questions.first().map(|it| it.key.solution());
    let rows = |row: fn(usize) -> String| (0..5).map(row).collect::<String>();
    let with_topics = rows(|n| format!("q{n}?,topic{},x{n},y{n},z{n},B\n", n % 4));
    assert_eq!(first_key("bank.csv", with_topics), None);
    let one_topic = rows(|n| format!("q{n}?,topic,x{n},y{n},z{n},B\n"));
    assert_eq!(first_key("bank.csv", one_topic), Some("y0".into()));
    let long_first = format!("q?,{long},x,y,z,A\nr?,{long}!,u,v,w,A");
    assert_eq!(first_key("bank.csv", long_first), Some(long.into()));
    let tags = "Which tag?\n<a>\n<b>\n<c>\n<d>\n1\nr?\nw\nx\ny\nz\n4\ns?\nt\nu\nv\nw\n2";
    assert_eq!(first_key("bank.txt", tags.into()), Some("<a>".into()));
}

#[test]
fn an_options_id_or_value_is_no_mark_and_no_text() {
    let objects = [
        r#""answers": [{"answerId": 1, "text": "x"}, {"answerId": 2, "text": "y"}], "correctAnswerId": 2"#,
        r#""options": [{"key": 1, "text": "x"}, {"key": 2, "text": "y"}], "answer": 2"#,
        r#""answers": [{"answer_id": 1, "answer": "x", "is_correct": false}, {"answer_id": 2, "answer": "y", "is_correct": true}]"#,
        r#""options": [{"text": "x", "points": 0}, {"text": "y", "points": 3}]"#,
        r#""options": [{"id": 1, "text": "x"}, {"id": 2, "text": "y"}], "correctIndex": 1"#,
        r#""options": [{"label": "A", "value": "x"}, {"label": "B", "value": "y"}], "answer": "B""#,
        r#""options": ["x", "y"], "answer": "y", "isCorrect": false"#,
        r#""options": ["x", "y"], "answer": "y", "correct": 0"#,
        r#""options": ["x", "y"], "key": 1, "solution": "y""#,
        r#""options": [{"option": "A", "value": "x"}, {"option": "B", "value": "y"}], "answer": "B""#,
        r#""options": [{"feedbackText": "No", "label": "x"}, {"feedbackText": "Yes", "label": "y"}], "answer": "y""#,
        r#""options": [{"text": "x", "weight": 1}, {"text": "y", "weight": 0}], "answer": "y""#,
        r#""options": [{"answer": 1, "text": "x"}, {"answer": 2, "text": "y"}], "correct": 2"#,
        r#""options": {"1": "x", "2": "y"}, "correctIndex": 2"#,
    ];
    let first = |fields: &str| {
        let (pack, _) = load("bank.json", format!(r#"[{{"question": "q?", {fields}}}]"#));
        super::outline(&pack.questions[0].key.keys()[0])
    };
    for fields in objects {
        assert_eq!(first(fields), "[x|*y]", "{fields}");
    }
    let valued = r#""options": [{"value": "true", "label": "True"}, {"value": "false", "label": "False"}], "answer": "false""#;
    assert_eq!(first(valued), "[True|*False]");
}

#[test]
fn a_number_that_may_be_a_value_is_not_taken_for_a_place() {
    assert_reads(
        "bank.csv",
        &[
            (
                "Question,A,B,C,Answer\nq,3 cm,6 cm,2 cm,3\nr,x,y,z,y",
                "r [x|*y|z] 2:ambiguous_answer",
            ),
            (
                "Question,A,B,C,Answer\nq,$1.00,$3.00,$2.00,2\nr,x,y,z,y",
                "q [$1.00|$3.00|*$2.00] r [x|*y|z]",
            ),
            ("Question,A,B,C,Answer\nq,¼,¾,½,1/2\nr,x,y,z,y", "r [x|*y|z] 2:bad_question"),
            ("Question,A,B,C,Correct answer(s)\nq,2,4,5,2\nr,x,y,z,y", "q [*2|4|5] r [x|*y|z]"),
        ],
    );
}

#[test]
fn only_the_column_of_the_key_gives_it() {
    assert_reads(
        "bank.csv",
        &[
            ("Question,A,B,Your answer,Answer\nq,x,y,A,B", "q [x|*y]"),
            ("Question,Answer,Correct?\nq,Lima,Yes\nr,Rome,No", "q <Lima> r <Rome> 1:unused_text"),
            ("Question,Answer,Answer 2,Correct\nq,x,y,2", "q [x|*y]"),
            ("Question,Answer\nq,No-fly zone\nr,Yes", "q <No-fly zone> r [*Yes|No]"),
            ("Вопрос,А,Б,В,Ответ\nq,x,y,z,В", "q [x|y|*z]"),
            ("Question,Answer\nq,\"False, it is not\"\nr,True", "q [True|*False] r [*True|False]"),
            ("Question,Answer\nq,P(A|B)", "q <P(A|B)>"),
        ],
    );
    let levelled =
        "Is it q?,tin,zinc,iron,A,zinc\nIs it r?,oak,elm,ash,B,ash\nIs it s?,red,tan,blue,B,red";
    assert_eq!(load("bank.csv", levelled).0.questions[0].key.solution(), "zinc");
    let single = "<quiz><question type='multichoice'><name><text>q</text></name><single>true</single>\
        <answer fraction='20'>x</answer><answer fraction='90'>y</answer></question></quiz>";
    assert_reads("bank.xml", &[(single, "q [x|*y] 1:part_marks")]);
}

#[test]
fn what_moodle_would_mark_otherwise_is_not_played() {
    let excepting = "<quiz><question type='shortanswer'><name><text>q</text></name>\
        <answer fraction='0'>*not*</answer><answer fraction='100'>*acid*</answer></question></quiz>";
    assert_reads("bank.xml", &[(excepting, "0:no_questions 1:skipped_question")]);
    assert_reads("bank.gift", &[("q {=C# ~D}\n\nr {#1,000}", "q [*C#|D] 3:bad_question")]);
}

#[test]
fn statements_and_vocabulary_are_known_without_question_marks() {
    let statements = "Ice is cold water:True\nFire is wet too:False\nSnow is not black:True";
    assert_eq!(load("bank.txt", statements).0.questions[1].key.solution(), "False");
    let nouns = "mot_latin,traduction_fr,forme,genre\nporta,la porte,\"porta, ae, f\",f\nmurus,le mur,\"murus, i, m\",m";
    assert_reads("bank.csv", &[(nouns, "porta <la porte> murus <le mur>")]);
}

#[test]
fn no_question_is_lost_under_a_name_that_could_be_an_options() {
    let part = |n| {
        format!(r#""ch{n}": {{"all": [{{"q": "q{n}", "choices": ["x", "y"], "answer": "y"}}]}}"#)
    };
    let bank = format!("{{{}}}", [0, 1, 2].map(part).join(","));
    assert_reads("bank.json", &[(&bank, "q0 [x|*y] q1 [x|*y] q2 [x|*y]")]);
}

#[test]
fn numbers_too_may_stand_apart_from_their_wrong_options() {
    let sheet = "Question,Correct,Option 1,Option 2\nq,2,4,5\nr,8,6,10\ns,7,6,5\nt,56,54,64";
    assert_eq!(load("bank.csv", sheet).0.questions[0].key.solution(), "2");
}

#[test]
fn the_side_of_a_card_that_has_a_gap_is_asked() {
    assert_reads(
        "bank.txt",
        &[("am|I ___\nis|He ___\nare|We ___", "I ___ <am> He ___ <is> We ___ <are>")],
    );
}

#[test]
fn xml_keeps_every_word_of_a_question() {
    let xml = "<quiz><item><question>Is <code>&lt;p&gt;</code> <span>not</span> it?</question>\
               <answer>No</answer></item></quiz>";
    assert_reads("bank.xml", &[(xml, "Is <p> not it? [Yes|*No]")]);
}
