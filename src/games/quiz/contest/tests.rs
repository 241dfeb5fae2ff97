//! Seeded games played at random, to show what holds in all of them.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde_json::{Value as Json, json};

use super::lifeline::Lifeline;
use super::rules::{Contest, Play, Reply};
use super::setup::{Mode, Options, Setup};
use super::state::plays;
use crate::base::random::Random;
use crate::console::screen::{Look, render};
use crate::games::quiz::game::{Quiz, Saved, Way};
use crate::games::quiz::library::Packs;
use crate::games::quiz::pack::Pack;
use crate::games::quiz::question::{Choice, Level, Question};
use crate::games::quiz::series::{Recipe, Series};
use crate::games::quiz::view::view;
use crate::kernel::{Moment, Players, Situation, Viewer};

fn any_game(random: &mut Random) -> Contest {
    let has_levels = random.chance(50);
    let question = |number: usize| {
        let options = (0..2 + random.below(4)).map(|option| format!("o{option}")).collect();
        let level = has_levels.then(|| Level::Exactly(1 + random.below(15) as u8));
        Question { level, ..Question::new(format!("q{number}"), options, Choice::at(0)) }
    };
    let mut questions: Vec<Question> = (0..50).map(question).collect();
    questions.truncate(3 + random.below(47));
    let mut asked =
        Options { auto: random.chance(30), names: Players::fixed(&["A"]), ..Options::default() };
    if random.chance(70) {
        asked.mode = if random.chance(50) { Mode::Players } else { Mode::Teams };
        asked.names = Players::fixed(&["A", "B", "C"]);
    }
    let pack = Pack { questions, ..Pack::default() };
    let pool = pack.questions.iter().collect();
    Contest::new(Arc::new(Setup::new("any", &pack, pool, asked, random).unwrap().0))
}

fn any_play(random: &mut Random) -> Play {
    match random.below(20) {
        0 => Play::Reply(Reply::Walk),
        1 => Play::Reply(Reply::Answer(Choice::at(random.below(7)))),
        2..=4 => Play::Use(Lifeline::ALL[random.below(3)]),
        5..=12 => Play::Next,
        _ => Play::Reply(Reply::Answer(Choice::at(0))),
    }
}

fn quiz(contest: &Contest) -> Quiz {
    let series = Series::new(Recipe::of_ladder(&contest.setup)).into();
    Quiz::new(Way::Ladder(contest.clone()), series)
}

/// As format 1 had it, with no series.
fn save(contest: &Contest) -> Json {
    let mut saved = json!(Saved::from(&quiz(contest)));
    saved.as_object_mut().unwrap().remove("series");
    saved
}

fn restore(saved: Json) -> Option<Contest> {
    Quiz::try_from(serde_json::from_value::<Saved>(saved).ok()?).ok()?.contest().cloned()
}

#[test]
fn exactly_the_listed_plays_are_accepted_and_a_save_keeps_everything() {
    for seed in 0..40 {
        let mut random = Random::new(seed);
        let mut contest = any_game(&mut random);
        while !contest.is_over() {
            let (before, play) = (contest.clone(), any_play(&mut random));
            let accepted = contest.play(play, &mut random).is_ok();
            assert_eq!(accepted, plays(&before).any(|open| open == play));
            assert_eq!(accepted, contest != before);
            assert_eq!(restore(save(&contest)).as_ref(), Some(&contest));
        }
        assert_eq!(plays(&contest).count(), 0);
        let asked: BTreeSet<_> = contest.turns().map(|turn| &contest.question(turn).text).collect();
        assert_eq!(asked.len(), contest.turns().count(), "a question was asked twice");
    }
}

/// Replaces one value somewhere in the tree.
pub(in crate::games::quiz) fn damage(json: &mut Json, random: &mut Random) {
    let children: Vec<&mut Json> = match json {
        Json::Array(items) if !items.is_empty() && random.chance(85) => items.iter_mut().collect(),
        Json::Object(fields) => fields.values_mut().collect(),
        _ => {
            let values = [
                json!(0),
                json!(2),
                json!(u64::MAX),
                json!([]),
                json!("walk"),
                json!("teams"),
                Json::Null,
            ];
            *json = values[random.below(values.len())].clone();
            return;
        }
    };
    let index = random.below(children.len());
    damage(children.into_iter().nth(index).unwrap(), random);
}

#[test]
fn a_damaged_save_is_refused_or_plays_to_its_end() {
    let mut refused = 0;
    for seed in 0..400 {
        let mut random = Random::new(seed);
        let mut contest = any_game(&mut random);
        for _ in 0..12 {
            let _ = contest.play(any_play(&mut random), &mut random);
        }
        let mut saved = save(&contest);
        damage(&mut saved, &mut random);
        let Some(mut contest) = restore(saved) else {
            refused += 1;
            continue;
        };
        while !contest.is_over() {
            if let Ok(events) = contest.play(any_play(&mut random), &mut random) {
                let (game, viewer, now) =
                    (Some(&quiz(&contest)), Viewer::Everyone, Moment::default());
                let situation =
                    Situation { game, aside: None, library: &Packs::shipped(), viewer, now };
                assert!(!render(&view(&situation, &events), Look::PLAIN).is_empty());
            }
        }
    }
    assert!(refused > 200, "only {refused} were refused");
}
