//! How answers are graded, and how questions are split and shuffled.

use super::typed::{Slip, Verdict};
use super::{Amount, Choice, Key, Kind, Matching, Question, Typed};
use crate::base::random::Random;

fn texts(list: &str) -> Vec<String> {
    list.split('|').map(String::from).collect()
}

fn verdict(key: &Key, typed: &str) -> Option<Verdict> {
    key.grade(typed).ok().map(|graded| graded.verdict)
}

fn is_right(key: &Key, typed: &str) -> bool {
    key.grade(typed).unwrap().verdict.is_right()
}

#[test]
fn a_multi_needs_exactly_the_right_set() {
    let key = Key::multi(texts("Tin|Neon|Iron"), vec![Choice::at(2), Choice::at(0)], false);
    for right in ["1 3", "3,1", "a and C", "ac", "1 1 3"] {
        assert!(is_right(&key, right), "{right}");
    }
    assert!(["1", "1 2 3", "neon"].iter().all(|wrong| !is_right(&key, wrong)));
    assert!(["", "4", "1 x", ","].iter().all(|senseless| verdict(&key, senseless).is_none()));
}

#[test]
fn a_number_typed_for_a_choice_is_never_an_options_text() {
    let key = Key::among(texts("2|3|4"), vec![Choice::at(2)]);
    assert_eq!(
        ["3", "4", "1 2"].map(|typed| verdict(&key, typed)),
        [Some(Verdict::Right), None, None]
    );
}

#[test]
fn typed_text_is_compared_without_case_spacing_or_the_style_of_quotes() {
    let key = Key::typed(texts("don't go|Straße|café"));
    assert!([" DON’T   go ", "STRASSE", "cafe\u{301}"].iter().all(|right| is_right(&key, right)));
    let misses = ["cafe", "dont go", "cafés"].map(|typed| verdict(&key, typed).unwrap());
    assert_eq!(
        misses,
        [Verdict::Near(Slip::Accents), Verdict::Near(Slip::Spelling), Verdict::Wrong]
    );
}

#[test]
fn capitals_count_where_the_author_says_so_and_a_star_is_any_text() {
    let key =
        Key::Typed(Typed { accept: texts("Co"), patterns: texts("co*a*t"), match_case: true });
    assert_eq!(verdict(&key, "CO"), Some(Verdict::Near(Slip::Case)));
    assert_eq!(["cobalt", "coat", "cot"].map(|typed| is_right(&key, typed)), [true, true, false]);
}

#[test]
fn a_number_is_right_within_its_tolerance_however_it_is_written() {
    let key = |value, tolerance| Key::Number {
        value: Amount::parse(value).unwrap(),
        tolerance: Amount::parse(tolerance).unwrap(),
    };
    let pi = key("3.14", "0.01");
    assert!(["3,14", "3.15", "3.13", "22/7", "3 1/7"].iter().all(|right| is_right(&pi, right)));
    assert!(["3.151", "314", "-3.14"].iter().all(|wrong| !is_right(&pi, wrong)));
    assert!(["pi", "nan", "1/0", "3 cm"].iter().all(|senseless| verdict(&pi, senseless).is_none()));
    assert!(["1,500", "1 500", "1.5e3"].iter().all(|right| is_right(&key("1500", "0"), right)));
    assert!(!is_right(&key("1500", "0"), "1.500"));
}

#[test]
fn either_meaning_of_a_card_is_right() {
    let key = Key::card("to meet, to see (someone, at home)");
    assert!(["to meet", "to see", "to meet, to see"].iter().all(|right| is_right(&key, right)));
    assert!(!is_right(&key, "at home") && !is_right(&Key::card("1,000"), "1"));
}

#[test]
fn each_pair_is_a_choice_that_offers_its_own_answer() {
    for count in [2, 10, 11, 35] {
        let pairs = (0..count).map(|number| (format!("l{number}"), format!("r{number}"))).collect();
        let parts =
            Question::of("Match", Kind::Match(Matching { pairs, decoys: Vec::new() })).parts();
        assert_eq!(parts.len(), count);
        for (number, part) in parts.iter().enumerate() {
            assert_eq!((part.check(), part.key.solution()), (Ok(()), format!("r{number}")));
            assert!(is_right(&part.key, &part.key.right_entry()));
        }
    }
}

#[test]
fn gaps_are_asked_one_at_a_time() {
    let gaps = Kind::Gaps(vec![Key::typed(texts("am")), Key::typed(texts("is"))]);
    let parts = Question::of("I ___ and she _____.", gaps).parts();
    assert_eq!([&parts[0].text, &parts[1].text], ["I [ ? ] and she ___.", "I ___ and she [ ? ]."]);
}

#[test]
fn options_that_name_others_stay_in_their_order() {
    let stays = |option: &str| {
        let question = Question::new("?", texts(&format!("x|y|z|{option}")), Choice::at(0));
        (0..10).all(|seed| {
            let mut shuffled = question.clone();
            shuffled.shuffle_options(&mut Random::new(seed));
            shuffled == question
        })
    };
    for option in ["Both 1 and 2", "The first two", "A & B", "Options 1 and 3", "a, b and c"] {
        assert!(stays(option), "{option}");
    }
    for option in ["1 and 2", "Vitamin A and C", "First", "All of the above", "The first man"] {
        assert!(!stays(option), "{option}");
    }
}
