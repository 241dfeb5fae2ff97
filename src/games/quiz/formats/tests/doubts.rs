//! Files in which two things could each be the key, or each be an option's text.

use super::{assert_reads, digest, load};

const REFUSED: &str = "0:no_questions 1:bad_question";

fn object(fields: &str) -> String {
    digest("bank.json", format!(r#"[{{"question": "q?", {fields}}}]"#))
}

/// Options that are objects of two fields.
fn options(names: [&str; 2], values: &[[&str; 2]]) -> String {
    let [one, other] = names;
    let option = |[a, b]: &[&str; 2]| format!(r#"{{"{one}": "{a}", "{other}": "{b}"}}"#);
    format!(r#""options": [{}]"#, values.iter().map(option).collect::<Vec<_>>().join(","))
}

#[test]
fn a_letter_is_an_options_text_only_if_nothing_else_can_be() {
    let labelled = |values, answer| {
        object(&format!(r#"{}, "answer": "{answer}""#, options(["label", "value"], values)))
    };
    assert_eq!(labelled(&[["A", "true"], ["B", "false"]], "B"), "q? [true|*false]");
    assert_eq!(labelled(&[["A", "x"], ["C", "tin"], ["B", "z"]], "tin"), "q? [x|*tin|z]");
    assert_eq!(labelled(&[["Java", "0"], ["C", "1"]], "C"), "q? [Java|*C]");
    let keyed =
        r#""options": {"A": {"label": "A", "value": "tin"}, "B": {"label": "B", "value": "zinc"}}"#;
    assert_eq!(object(&format!(r#"{keyed}, "answer": "B""#)), "q? [tin|*zinc]");
    let praised = r#""options": [{"answer": "1", "correct": false, "description": "Too few"},
        {"answer": "2", "correct": true, "description": "Well done"}]"#;
    assert_eq!(object(praised), "q? [1|*2]");
}

#[test]
fn only_a_bare_correct_can_be_a_score() {
    let both = r#""options": ["Yes", "No"], "answer": "No", "correctAnswer": "Yes""#;
    assert_eq!(object(both), "q? [*Yes|No]");
    let judged =
        r#"[{"question": "The sun is a planet.", "correct": false, "answer": "It is a star"}]"#;
    assert_eq!(digest("bank.json", judged), REFUSED);
    for name in ["Correct answer", "Correct"] {
        let sheet = format!("Question,A,B,Answer,{name}\nq,x,y,B,A\nr,x,y,A,A");
        assert_eq!(digest("bank.csv", sheet), "q [*x|y] r [*x|y] 1:unused_text");
    }
}

#[test]
fn answers_in_a_list_of_their_own_are_moved_only_by_ids_that_number_them() {
    let bank = |first, second| {
        let answers =
            format!(r#"[{{"id": {first}, "text": "x"}}, {{"id": {second}, "text": "y"}}]"#);
        digest("bank.json", format!(r#"{{"questions": ["q?", "r?"], "answers": {answers}}}"#))
    };
    assert_eq!([bank(17, 4), bank(2, 1)], ["q? <x> r? <y>", "q? <y> r? <x>"]);
}

#[test]
fn an_initial_is_no_verdict() {
    let poets = "Question,Answer\nq,T. S. Eliot\nr,F. Scott Fitzgerald\ns,No. 5";
    assert_reads("bank.csv", &[(poets, "q <T. S. Eliot> r <F. Scott Fitzgerald> s <No. 5>")]);
}

#[test]
fn an_option_that_says_it_is_wrong_is_wrong() {
    let active = r#""options": [{"text": "x", "status": 1, "correct": false},
        {"text": "y", "correct": true, "status": 1}, {"text": "z", "status": 0}]"#;
    assert_eq!(object(active), "q? [x|*y|z]");
    let scored = r#""options": [{"text": "x", "correct": false, "points": 10}, {"text": "y"}]"#;
    assert_eq!(object(scored), REFUSED);
    assert_eq!(object(&options(["text", "answer"], &[["x", "0"], ["y", "1"]])), "q? [x|*y]");
}

#[test]
fn a_mark_and_an_answer_must_agree() {
    let marked = options(["text", "fraction"], &[["tin", "100"], ["zinc", "0"]]);
    assert_eq!(object(&format!(r#"{marked}, "answer": "zinc""#)), REFUSED);
    assert_eq!(object(&format!(r#"{marked}, "answer": "tin""#)), "q? [*tin|zinc]");
    let page = |answer| format!("q?\n- [x] x\n- [ ] y\n\nAnswer: {answer}\n\nr?\n- [x] x\n- [ ] y");
    for answer in ["B", "y."] {
        assert_eq!(digest("bank.md", page(answer)), "r? [*x|y] 1:bad_question");
    }
    assert_eq!(digest("bank.md", page("A")), "q? [*x|y] r? [*x|y]");
}

#[test]
fn a_key_is_an_id_only_before_the_question() {
    let cases = [
        ("Question,key,Solution\nq,Lima,Since 1535", "q <Lima> 1:unused_text"),
        ("key,Question,Solution\nq1,q,Lima", "q <Lima>"),
    ];
    assert_reads("bank.csv", &cases);
}

#[test]
fn accepted_answers_may_all_be_typed() {
    assert_eq!(object(r#""answer": "x", "acceptedAnswers": ["x", "ex"]"#), "q? <x|ex>");
    assert_eq!(object(r#""accepted_answers": ["x", "ex"]"#), "q? <x|ex>");
    assert_reads("bank.csv", &[("Question,Answer,Aliases\nq,2,two|ii\nr,3,", "q <2|two|ii> r #3")]);
}

#[test]
fn a_paper_is_not_played_by_a_guess() {
    let first = "p?\nA) x\nB) y\nAnswer: B\n\n";
    let after_first = |rest: &str| {
        let all = digest("bank.txt", format!("{first}{rest}"));
        all.strip_prefix("p? [x|*y] ").unwrap_or(&all).to_owned()
    };
    let cases = [
        ("How many?\n(1) Neon (2) Argon (3) Iron\nAnswer: 1", "6:bad_question"),
        ("q?\nA) x\nB) y\nC) z\nAnswer: A—C", "10:bad_question"),
        ("q?\nChoose one\nx\ny\nz\nAnswer: B", "6:bad_question"),
        ("q?\n- Washington D.C.\n- Rome\nAnswer: B", "q? [Washington D.C.|*Rome]"),
        ("q?\nA) x\nB) y\nAnswer: B, A", "6:skipped_question"),
        (
            "q?\nA) x\nB) y\nC) z\n\nr?\nA) x\nB) y\nC) z\nAnswers: A, B",
            "6:bad_question 11:bad_question",
        ),
        (
            "q?\nA) It says\nDanger: rocks\nB) Tin\nHint: think of\ncans\nAnswer: A",
            "q? [*It says Danger: rocks|Tin]",
        ),
    ];
    for (rest, expected) in cases {
        assert_eq!(after_first(rest), expected, "{rest}");
    }
}

#[test]
fn a_sheet_for_the_pupil_to_fill_in_is_no_key() {
    let paper = "1. q?\nA) x\nB) y\n\n2. r?\nA) x\nB) y\nC) z\n\nAnswers\n";
    let with = |key| digest("bank.txt", format!("{paper}{key}"));
    assert_eq!(with("1. A B\n2. A B C"), "0:no_questions 1:bad_question 5:bad_question");
    assert_eq!(with("1. A, B\n2. A, B"), "q? [*x|*y] r? [*x|*y|z]");
}

#[test]
fn any_tag_in_the_midst_of_words_keeps_its_own() {
    let own =
        "<quiz><question>Who wrote <cite>Emma</cite>?<answer>Austen</answer></question></quiz>";
    let moodle = "<quiz><question type='shortanswer'><questiontext format='html'><text>Is \
        <code>&lt;p&gt;</code> a tag?</text></questiontext><answer fraction='100'>yes</answer></question></quiz>";
    assert_reads("bank.xml", &[(own, "Who wrote Emma? <Austen>"), (moodle, "Is <p> a tag? <yes>")]);
}

#[test]
fn an_answers_place_and_its_text_must_agree() {
    let both = |text| {
        object(&format!(
            r#""options": ["x", "tin", "zinc"], "correct_option": 1, "answer": "{text}""#
        ))
    };
    assert_eq!([both("tin"), both("zinc")], ["q? [x|*tin|zinc]", REFUSED]);
    let sheet = "Question,A,B,Correct,Answer\nq,tin,zinc,A,tin\nr,tin,zinc,A,zinc";
    assert_eq!(digest("bank.csv", sheet), "q [*tin|zinc] 3:bad_question");
}

#[test]
fn options_are_never_an_answer_to_type() {
    let cases = [
        (
            "frage,antworten\nq,\"['x', 'y']\"\nr,\"['x', 'y']\"\ns,\"['x', 'y']\"",
            "0:no_questions 2:bad_question 3:bad_question 4:bad_question",
        ),
        ("Question,Answer\nq,\"['x', 'y']\"\nr,z", "q <['x', 'y']> r <z>"),
        ("Question,Type,A,B,Answer\nq,Multiple Choice,,,2\nr,,,,2", "r #2 2:bad_question"),
    ];
    assert_reads("bank.csv", &cases);
}

#[test]
fn a_verdict_in_the_first_row_is_no_heading() {
    let sheet =
        "Es itu dingin.,Benar\nApi itu basah.,Salah\nAir itu cair.,Benar\nBatu itu lunak.,Salah";
    let read = digest("bank.csv", sheet);
    assert!(read.starts_with("Es itu dingin. [*Benar|Salah]"), "{read}");
}

#[test]
fn markup_is_no_answer_and_gives_none_away() {
    let fenced = "# Metals\n\n1. Which q?\n\n```txt\nTin\n```\n\n2. Which r?\n\n```txt\nZinc\n```\n\n\
        ## Gases\n\n3. Which s?\n\n```txt\nNeon\n```";
    let cases = [
        (fenced, "Which q? <Tin> Which r? <Zinc> Which s? <Neon> 3:guessed_columns"),
        ("q?\n- [ ] x\n- [x] y (Correct Answer)", "q? [x|*y]"),
    ];
    assert_reads("bank.md", &cases);
    let spoken = "dog\tHund[sound:a.mp3]\ncat\tKatze\ncow\tKuh";
    assert_reads("bank.txt", &[(spoken, "dog <Hund> cat <Katze> cow <Kuh>")]);
}

#[test]
fn a_list_inside_a_list_is_a_questions_options_or_an_options_feedback() {
    let cases = [
        (
            "* q?\n  - x\n  - **y**\n* Name r.\n  - **x**\n  - y\n* s?\n  - x\n  - **y**",
            "q? [x|*y] Name r. [*x|y] s? [x|*y]",
        ),
        ("q?\n- x\n  - no, too soft\n- y\n\nAnswer: B", "q? [x|*y]"),
        ("q?\n- x\n  - red, blue\n- y\n\nAnswer: B", "q? [x (red, blue)|*y]"),
        ("q?\n- [ ] x\n  - no, too soft\n- [x] y", "q? [x|*y]"),
    ];
    assert_reads("bank.md", &cases);
}

#[test]
fn an_answer_to_type_is_never_cut_short() {
    let sheet =
        "Which q?,Tin\nWhich r?,Zinc\nWhich s?,Neon\nWhich t?,Lead\nWhich u?,Iron, or steel";
    let expected = "Which q? <Tin> Which r? <Zinc> Which s? <Neon> Which t? <Lead> 5:bad_question 1:guessed_columns";
    assert_reads("bank.csv", &[(sheet, expected)]);
}

#[test]
fn a_verdict_may_be_a_cross_under_its_heading() {
    let cases = [
        ("Statement,True,False\nq,x,\nr,,X\ns,,", "q [*True|False] r [True|*False] 4:bad_question"),
        ("Aussage;Richtig;Falsch\nq;;x\nr;Lima;Quito", "q [Richtig|*Falsch] r [*Lima|Quito]"),
    ];
    assert_reads("bank.csv", &cases);
}

#[test]
fn a_box_may_be_empty_of_even_a_space_and_needs_no_letter() {
    assert_reads("bank.txt", &[("1. q?\n[*] x\n[] y\n[*] z\n[] w", "q? [*x|y|*z|w]")]);
    assert_reads("bank.md", &[("q?\n- [ ] a. x\n- [x] b. y", "q? [x|*y]")]);
}

#[test]
fn a_translation_beside_an_answer_is_not_the_answer() {
    let sheet =
        "German,English,Answer\nEis ist kalt.,Ice is cold,TRUE\nFeuer ist nass.,Fire is wet,FALSE";
    let expected = "Eis ist kalt. [*True|False] Feuer ist nass. [True|*False] 2:guessed_columns";
    assert_reads("bank.csv", &[(sheet, expected)]);
}

#[test]
fn the_last_heading_may_stand_for_several_cells_in_rows_with_stray_quotes() {
    let sheet =
        "question,correct,wrong answers\nq?,x,y,z\nr?,x,y,z\ns?,x,y,z\n\"In \"Emma\", who?\",x,y,z";
    assert_reads(
        "bank.csv",
        &[(sheet, "q? [*x|y|z] r? [*x|y|z] s? [*x|y|z] In \"Emma\", who? [*x|y|z]")],
    );
}

#[test]
fn praise_is_no_explanation_since_those_who_were_wrong_see_it_too() {
    let explanation = |feedback: &str| {
        load("bank.gift", format!("q {{=x#{feedback} ~y}}")).0.questions[0].explanation.clone()
    };
    assert_eq!(explanation("Well done!"), None);
    assert_eq!(explanation("That is correct. Tin melts early.").unwrap(), "Tin melts early.");
    for kept in ["Tin, a metal, melts early.", "Whales are mammals!", "n! is a product."] {
        assert_eq!(explanation(kept).unwrap(), kept);
    }
}

#[test]
fn a_question_whose_answer_is_a_list_to_put_in_order_is_not_lost_in_silence() {
    let page = "q?\n\nAnswer:\n- x\n- y\n\n***\n\nr?\n\nA) x\nB) y\n\nAnswer: B";
    assert_reads("bank.md", &[(page, "r? [x|*y] 1:bad_question")]);
}

#[test]
fn a_field_that_only_speaks_the_front_is_not_the_back() {
    let deck = "#separator:tab\ndog\tdog [sound:a.mp3]\tHund\ncat\tcat [sound:b.mp3]\tKatze";
    assert_reads("bank.txt", &[(deck, "dog <Hund> cat <Katze>")]);
}

#[test]
fn the_number_of_a_row_is_neither_its_answer_nor_its_question() {
    let cases = [
        (
            "1,Which q?,x,y,z,1\n2,Which r?,u,v,w,2\n3,Which s?,k,l,m,3\n4,Which t?,n,o,p,1",
            "Which q? [*x|y|z] Which r? [u|*v|w] Which s? [k|l|*m] Which t? [*n|o|p] 1:guessed_columns",
        ),
        ("Question,Prompt,Answer\n1,q,x\n2,r,y", "q <x> r <y>"),
    ];
    assert_reads("bank.csv", &cases);
}

#[test]
fn a_sign_on_most_options_is_no_mark() {
    let sheet = "Question,A,B,C\nq,* x,* y,z\nr,x,* y,* z";
    assert!(load("bank.csv", sheet).0.questions.is_empty());
    let counted =
        "Which q?\n5\nv\nw\nx\ny\nz\n2\n0\nWhich r?\n2\nx\ny\n1\n0\nWhich s?\n4\nw\nx\ny\nz\n3\n0";
    assert!(load("bank.txt", counted).0.questions.is_empty());
}

#[test]
fn an_options_mark_may_be_a_word_but_it_has_no_options_itself() {
    assert_eq!(object(&options(["correta", "valor"], &[["nao", "x"], ["sim", "y"]])), "q? [x|*y]");
    let unclosed =
        r#""options": [{"text": "x", "correct": true}, {"question": "r?", "options": ["u", "v"]}]"#;
    assert_eq!(object(unclosed), REFUSED);
}

#[test]
fn the_last_side_of_a_card_keeps_its_commas() {
    assert_reads(
        "bank.csv",
        &[("Term,Description\nq,1 tin, 2 zinc\nr,x", "q <1 tin, 2 zinc> r <x>")],
    );
}

#[test]
fn a_sign_that_is_part_of_a_text_stays_there() {
    let cards = "std::vec - a list\nstd::map - a table\nstd::set - a bag";
    let hashed = "Which q?\n# x\ny\nz\n\nWhich r?\nx\n# y\nz";
    let cases = [
        (cards, "std::vec <a list> std::map <a table> std::set <a bag>"),
        ("a -> x: 1\nb -> y: 2\nc -> z: 3", "a <x: 1> b <y: 2> c <z: 3>"),
        ("a: x -> 1\nb: y -> 2\nc: z -> 3", "a <x -> 1> b <y -> 2> c <z -> 3>"),
        ("q?\nA) x\nB) y\nCommon error: y is soft\nAnswer: A", "q? [*x|y]"),
        (hashed, "Which q? [*x|y|z] Which r? [x|*y|z] 1:guessed_columns"),
        ("q?\na) (1,)\nb) [1]\nc) {1}", REFUSED),
        ("q?\na) <7\nb) 7\nc) >7", REFUSED),
        ("q?\nA) x\nB) y\nFun fact: x is soft\nAnswer: A", "q? [*x|y]"),
        (
            "q?\nA) x\nB) A film called\nRed Moon: Part Two\nAnswer: A",
            "q? [*x|A film called Red Moon: Part Two]",
        ),
    ];
    assert_reads("bank.txt", &cases);
    assert_reads(
        "bank.md",
        &[
            ("q?\n- [x] A. oryzae\n- [ ] B. cereus", "q? [*A. oryzae|B. cereus]"),
            ("q?\n- [x] A:B\n- [ ] B:A", "q? [*A:B|B:A]"),
            ("q?\n- [x] (a) x\n- [ ] (b) y", "q? [*x|y]"),
            ("q?\n- [x] ✓ sign\n- [ ] ✗ sign", "q? [*✓ sign|✗ sign]"),
        ],
    );
}

#[test]
fn a_column_of_notes_or_of_flags_is_no_option_and_no_answer() {
    let cases = [
        ("Question,Answer,Wrong answer\nq,x,y,note", "q [*x|y] 2:unused_text"),
        ("Question,Answer,Accepted\nq,x,yes", "q <x>"),
        (
            "Question,Answer,Correct\nName her.,Ann Mary Lee,TRUE",
            "Name her. <Ann Mary Lee> 1:unused_text",
        ),
        ("Question,Answer,Accepted\nq,Fluorine,F", "q <Fluorine|F>"),
        (
            "Question,Correct,Answer\nTin floats.,FALSE,It is dense",
            "Tin floats. [True|*False] 1:unused_text",
        ),
        ("Question,Answer,Tolerance,Accepted\nq,3,1,three", "q #3 ± 1"),
        ("Statement,True,False\nq,0,1", "q [True|*False]"),
        ("Term,Definition\nHund,dog,noun\nKuh,cow,noun", "Hund <dog> Kuh <cow>"),
        (
            "Term,Definition\nq,hot, very dry\nr,cold, very wet",
            "q <hot, very dry|hot|very dry> r <cold, very wet|cold|very wet>",
        ),
    ];
    assert_reads("bank.csv", &cases);
}
