//! What is written reads back.

use super::{awkward_text, load};
use crate::base::harmless::is_harmful;
use crate::base::random::Random;
use crate::games::quiz::formats::Form;
use crate::games::quiz::ladder::{Ladder, Plan};
use crate::games::quiz::pack::Pack;
use crate::games::quiz::question::{Amount, Choice, Key, Kind, Level, Matching, Question, Typed};

fn awkward_key(random: &mut Random) -> Key {
    let mut texts: Vec<String> = (0..random.below(9)).map(|_| awkward_text(random)).collect();
    texts.extend(["1".into(), "B".into()]);
    texts.sort();
    texts.dedup();
    random.shuffle(&mut texts);
    let answers = [0, 1].map(|_| Choice::at(random.below(texts.len())));
    let amount = |text| Amount::parse(text).unwrap();
    match random.below(5) {
        0 => Key::multi(texts, answers.into(), answers[0] != answers[1] && random.chance(30)),
        1 => {
            Key::Typed(Typed { accept: texts, patterns: Vec::new(), match_case: random.chance(20) })
        }
        2 => {
            Key::Number { value: amount("-1.25"), tolerance: amount(["0", "0.5"][random.below(2)]) }
        }
        _ => Key::among(texts, vec![answers[0]]),
    }
}

fn awkward_question(random: &mut Random) -> Question {
    let text = awkward_text(random);
    let question = match random.below(6) {
        0 => Question::of(
            format!("{text} ___ ___"),
            Kind::Gaps(vec![awkward_key(random), awkward_key(random)]),
        ),
        1 => {
            let pairs =
                ["p", "q"].map(|side| (awkward_text(random) + side, awkward_text(random) + side));
            Question::of(
                text,
                Kind::Match(Matching { pairs: pairs.into(), decoys: vec![awkward_text(random)] }),
            )
        }
        _ => Question::of(text, awkward_key(random)),
    };
    Question {
        passage: random.chance(30).then(|| awkward_text(random)),
        explanation: random.chance(50).then(|| awkward_text(random)),
        level: [None, Some(Level::Hard), Some(Level::Exactly(7))][random.below(3)],
        category: random.chance(50).then(|| awkward_text(random)),
        shuffle: random.chance(30).then(|| random.chance(50)),
        ..question
    }
}

fn awkward_pack(random: &mut Random) -> Pack {
    let questions = (0..3).map(|_| awkward_question(random)).collect();
    let own = Plan { currency: awkward_text(random), steps: vec![1, 5], safe: vec![1] };
    Pack {
        name: random.chance(50).then(|| awkward_text(random)),
        shuffle: random.chance(50),
        sequential: random.chance(50),
        ladder: [None, Ladder::named("uk"), own.try_into().ok()][random.below(3)].clone(),
        questions,
    }
}

fn read_back(form: Form, pack: &Pack) -> Pack {
    load(&format!("a.{}", form.extensions()[0]), form.write(pack).unwrap().bytes).0
}

#[test]
fn parlors_own_forms_read_back_unchanged() {
    let mut whole_in_csv = 0;
    for seed in 0..400 {
        let mut pack = awkward_pack(&mut Random::new(seed));
        pack.questions.truncate(1 + seed as usize % 3);
        for form in [Form::Yaml, Form::Csv, Form::Json] {
            let written = form.write(&pack).unwrap();
            let text = String::from_utf8(written.bytes).unwrap();
            assert!(!text.replace("\r\n", "").contains(is_harmful));
            // CSV has no escapes, so it loses control characters and says so.
            if form != Form::Csv || written.losses.is_empty() {
                assert_eq!(read_back(form, &pack), pack, "{text}");
                whole_in_csv += usize::from(form == Form::Csv);
            }
        }
        assert!(seed >= 10 || read_back(Form::Xlsx, &pack) == pack, "{seed}");
    }
    assert!(whole_in_csv > 20, "{whole_in_csv}");
}

#[test]
fn other_forms_keep_the_key_or_leave_the_question_out() {
    let words = |text: String| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let gist = |question: &Question| {
        let options = question.key.keys().iter().flat_map(Key::options).cloned();
        // Kahoot takes any right option, and the other forms say which is wanted.
        let right = |key: &Key| match key.answers() {
            [] => key.solution(),
            answers => format!("{answers:?}"),
        };
        let pairs = matches!(question.key, Kind::Match(_)).then(|| question.key.solution());
        options
            .chain(question.key.keys().iter().map(right))
            .chain(pairs)
            .map(words)
            .collect::<Vec<_>>()
    };
    for seed in 0..400 {
        let pack =
            Pack { questions: vec![awkward_question(&mut Random::new(seed))], ..Pack::default() };
        for form in [Form::Gift, Form::Moodle, Form::Aiken, Form::Kahoot] {
            let Ok(written) = form.write(&pack) else { continue };
            if !written.losses.iter().any(|loss| loss.message().contains("control")) {
                let read: Vec<_> = read_back(form, &pack).questions.iter().map(gist).collect();
                assert_eq!(
                    read,
                    [gist(&pack.questions[0])],
                    "{}",
                    String::from_utf8_lossy(&written.bytes)
                );
            }
        }
    }
}

#[test]
fn passages_and_categories_start_and_end_where_they_did() {
    let text =
        "Question,Answer,Passage,Category\na,T,,\nb,T,P,x/y\nc,T,P,x/y\nd,T,,x/y\ne,T,Q,\nf,T,R,";
    let outline = |pack: Pack| {
        pack.questions.into_iter().map(|it| (it.passage, it.category)).collect::<Vec<_>>()
    };
    let (pack, _) = load("a.csv", text);
    for form in [Form::Gift, Form::Moodle] {
        assert_eq!(outline(read_back(form, &pack)), outline(pack.clone()));
    }
}

#[test]
fn a_byte_order_mark_inside_a_text_does_not_upset_the_round_trip() {
    let (pack, _) = load("a.json", r#"[{"text": "\ufeffq", "options": [1, 2], "answer": 1}]"#);
    assert_eq!(pack.questions.len(), 1);
    assert_eq!(read_back(Form::Csv, &pack), pack);
}
