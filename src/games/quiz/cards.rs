//! Turns a vocabulary list into questions.

use indexmap::{IndexMap, IndexSet};

use super::pack::{Card, Pack};
use super::question::{Choice, Key, Question};
use crate::base::random::Random;

/// How many of the list's answers are tried as wrong options for one card.
const CANDIDATES: usize = 100;

/// `choices` is the number of options to offer, if answers are not to be typed.
pub(super) fn pack(
    cards: Vec<Card>,
    is_reversed: bool,
    choices: Option<usize>,
    random: &mut Random,
) -> Pack {
    // Cards with the same front are one question, or a right answer could be marked wrong.
    let mut backs: IndexMap<String, IndexSet<String>> = IndexMap::new();
    for Card { front, back } in cards {
        let (front, back) = if is_reversed { (back, front) } else { (front, back) };
        backs.entry(front).or_default().insert(back);
    }
    let answers: IndexSet<&String> = backs.values().flatten().collect();
    let answers: Vec<&String> = answers.into_iter().collect();
    let question = |(front, backs): (&String, &IndexSet<String>)| {
        let key = Key::typed(backs.iter().flat_map(|back| accepted(back)).collect());
        let mut options = choices.map_or_else(Vec::new, |n| wrong(&key, &answers, n - 1, random));
        if options.is_empty() {
            return Question::of(front, key);
        }
        let place = random.below(options.len() + 1);
        options.insert(place, key.solution());
        Question::new(front, options, Choice::at(place))
    };
    Pack { questions: backs.iter().map(question).collect(), ..Pack::default() }
}

fn accepted(back: &str) -> Vec<String> {
    if let Key::Typed(typed) = Key::card(back) { typed.accept } else { Vec::new() }
}

/// Up to `wanted` of the list's answers, no piece of which would be right.
fn wrong(key: &Key, answers: &[&String], wanted: usize, random: &mut Random) -> Vec<String> {
    let is_right = |piece: &String| key.grade(piece).is_ok_and(|it| it.verdict.is_right());
    let (mut tried, mut wrong) = (Vec::new(), Vec::new());
    while wrong.len() < wanted && tried.len() < answers.len().min(CANDIDATES) {
        let index = random.below(answers.len());
        if !tried.contains(&index) {
            tried.push(index);
            if !accepted(answers[index]).iter().any(is_right) {
                wrong.push(answers[index].clone());
            }
        }
    }
    wrong
}
