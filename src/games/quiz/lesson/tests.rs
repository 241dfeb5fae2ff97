//! Seeded lessons played at random, to show what holds in all of them.

use std::time::Duration;

use serde_json::{Value as Json, json};

use super::{Format, LEARNER, Lesson, Plan};
use crate::base::random::Random;
use crate::games::quiz::contest::tests::damage;
use crate::kernel::{Moment, Player, Players, RoomChange, Standing};

const NAMES: [&str; 4] = ["Ann", "Bo", "Cy", "Di"];

fn any_lesson(random: &mut Random) -> Lesson {
    let questions = json!([
        { "text": "?", "options": ["a", "b", "c"], "answer": 2 },
        { "kind": "typed", "text": "?", "accept": ["goose"] },
        { "kind": "multi", "text": "?", "options": ["a", "b", "c"], "answers": [1, 3] },
        { "kind": "match", "text": "?", "pairs": [["a", "x"], ["b", "y"]] },
        { "kind": "number", "text": "?", "value": 2 },
    ]);
    let time = random.chance(50).then_some(Duration::from_secs(20));
    let (format, pupils) = match random.below(3) {
        0 => (Format::Practice, 1),
        1 => (Format::Class { time, takes_room: false }, 3),
        _ => (Format::Class { time, takes_room: true }, random.below(3)),
    };
    let questions = serde_json::from_value(questions).unwrap();
    let plan = Plan { pack: "any".into(), format, auto: random.chance(30), questions };
    Lesson::new(plan.into(), Players::fixed(&NAMES[..pupils]), Moment::default())
}

/// Does something, or nothing if it is refused, as the kernel would.
fn play(lesson: &mut Lesson, now: Moment, random: &mut Random) {
    let (mut next, name) = (lesson.clone(), NAMES[random.below(NAMES.len())]);
    let pupil = lesson.names.get(name);
    let played = match (random.below(16), pupil) {
        (0, _) => next.expect_open().map(|()| next.reveal(now)),
        (1, _) => next.undo(pupil, now),
        (2 | 3, Some(pupil)) => next.accept(pupil),
        (4, _) => Ok(next.hear(RoomChange::Joined(name), now)),
        (5, _) => Ok(next.hear(RoomChange::Kicked(name), now)),
        _ => match lesson.current().answers.awaited().last().filter(|_| lesson.current().is_open())
        {
            Some(pupil) => {
                let entry = if random.chance(60) { next.key().right_entry() } else { "1".into() };
                Ok(next.answer(pupil, next.key().grade(&entry).unwrap(), now))
            }
            None => next.next(now),
        },
    };
    if played.is_ok() {
        *lesson = next;
    }
}

/// All that a save must bring back, with what is worked out from it.
fn everything(lesson: &Lesson) -> Json {
    let standings = lesson.standings().best_first().map(|(pupil, it)| (pupil.0, format!("{it:?}")));
    let items: Vec<usize> = lesson.rounds().map(|round| round.item).collect();
    json!([lesson, standings.collect::<Vec<_>>(), items, lesson.rounds_left()])
}

#[test]
fn a_lesson_is_always_what_its_save_replays_to() {
    for seed in 0..60 {
        let (mut random, mut now) = (Random::new(seed), Moment::default());
        let mut lesson = any_lesson(&mut random);
        for _ in 0..60 {
            now = now.after(Duration::from_millis(random.below(3000) as u64));
            play(&mut lesson, now, &mut random);
            let restored: Lesson = serde_json::from_value(json!(lesson)).unwrap();
            assert_eq!(everything(&restored), everything(&lesson), "seed {seed}");
            let pupils = (0..NAMES.len()).map(Player);
            assert!(pupils.filter(|&pupil| lesson.may_move(pupil)).eq(lesson.to_move()));
        }
    }
}

#[test]
fn practice_ends_only_when_every_question_has_been_right() {
    let mut ended = 0;
    for seed in 0..60 {
        let mut random = Random::new(seed);
        let mut lesson = any_lesson(&mut random);
        while lesson.plan.is_practice() && !lesson.is_over() {
            play(&mut lesson, Moment::default(), &mut random);
        }
        if lesson.is_over() {
            let right = lesson.rounds().filter(|round| round.is_right(LEARNER));
            let mut items: Vec<usize> = right.map(|round| round.item).collect();
            items.sort_unstable();
            assert_eq!(items, [0, 1, 2, 3, 4, 5], "seed {seed}");
            ended += 1;
        }
    }
    assert!(ended > 10);
}

#[test]
fn a_damaged_save_is_refused_or_plays_on() {
    let mut refused = 0;
    for seed in 0..400 {
        let mut random = Random::new(seed);
        let mut lesson = any_lesson(&mut random);
        (0..15).for_each(|_| play(&mut lesson, Moment::default(), &mut random));
        let mut saved = json!(lesson);
        damage(&mut saved, &mut random);
        match serde_json::from_value::<Lesson>(saved) {
            Ok(mut lesson) => {
                (0..20).for_each(|_| play(&mut lesson, Moment::default(), &mut random))
            }
            Err(_) => refused += 1,
        }
    }
    assert!(refused > 200, "only {refused} were refused");
}
