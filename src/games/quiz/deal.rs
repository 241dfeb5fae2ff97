//! Chooses a game's questions from a pack, and the order of their options.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::pack::Pack;
use super::question::{ChoiceQuestion, Level, Question, TOP_LEVEL};
use crate::base::random::Random;

/// What the command line says about order.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Order {
    #[default]
    AsThePackSays,
    ShuffledOptions,
    AsInTheFile,
}

/// Which question a contestant gets next.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Dealing {
    /// The first that no one has seen.
    NextUnseen,
    /// Their own for the step: the questions stand step by step, one for each contestant.
    ByStep,
}

/// Takes `steps` questions for each contestant from `pool`, or an equal share if it has too few.
pub(super) fn deal(
    pack: &Pack,
    mut pool: Vec<&Question>,
    (steps, contestants): (usize, usize),
    order: Order,
    random: &mut Random,
) -> (Vec<ChoiceQuestion>, Dealing) {
    let fits = pool.len() <= steps * contestants;
    let steps = steps.min(pool.len() / contestants);
    let needed = steps * contestants;
    let may_draw = order != Order::AsInTheFile && !pack.sequential;
    let has_levels = may_draw && pool.iter().any(|question| question.level.is_some());
    if has_levels || (may_draw && !fits) {
        pool = draw(&pool, steps, contestants, random);
    }
    let mut dealt = Vec::with_capacity(needed);
    for original in pool.into_iter().take(needed) {
        dealt.extend(as_shown(original, pack, order, random).into_choice());
    }
    (dealt, if has_levels { Dealing::ByStep } else { Dealing::NextUnseen })
}

/// The questions of a lesson: all of `pool`, or `count` of them, at random and then from easy to hard.
/// Those that share a passage stay together and in order.
pub(super) fn lesson(
    pack: &Pack,
    pool: &[&Question],
    count: Option<usize>,
    order: Order,
    random: &mut Random,
) -> Vec<Question> {
    let groups = pool.chunk_by(|one, next| one.passage.is_some() && one.passage == next.passage);
    let mut groups: Vec<&[&Question]> = groups.collect();
    let may_draw = order != Order::AsInTheFile && !pack.sequential;
    if may_draw {
        random.shuffle(&mut groups);
    }
    let ranked = groups.into_iter().flat_map(|group| {
        let level = group[0].level.map_or(TOP_LEVEL / 2, |level| level.span().0);
        group.iter().map(move |&question| (level, question))
    });
    let mut ranked: Vec<_> = ranked.take(count.unwrap_or(usize::MAX)).collect();
    if may_draw {
        ranked.sort_by_key(|&(level, _)| level);
    }
    ranked.into_iter().map(|(_, question)| as_shown(question, pack, order, random)).collect()
}

/// A question with its options in the order in which they are played.
fn as_shown(original: &Question, pack: &Pack, order: Order, random: &mut Random) -> Question {
    let mut question = Question { shuffle: None, ..original.clone() };
    let by_default = pack.shuffle || order == Order::ShuffledOptions;
    if order != Order::AsInTheFile && original.shuffle.unwrap_or(by_default) {
        question.shuffle_options(random);
    }
    question
}

/// Draws for each step from its level or the nearest, and puts the result in rising order.
fn draw<'a>(
    pool: &[&'a Question],
    steps: usize,
    contestants: usize,
    random: &mut Random,
) -> Vec<&'a Question> {
    let mut piles: Vec<(Option<Level>, Vec<&Question>)> = Vec::new();
    for &question in pool {
        match piles.iter_mut().find(|(level, _)| *level == question.level) {
            Some((_, pile)) => pile.push(question),
            None => piles.push((question.level, vec![question])),
        }
    }
    let needed = steps * contestants;
    let mut spare = pool.len().saturating_sub(needed);
    let mut seen = HashSet::new();
    let mut drawn = Vec::with_capacity(needed);
    while drawn.len() < needed {
        let wanted = (drawn.len() / contestants + 1).min(TOP_LEVEL);
        let Some(question) = take_nearest(&mut piles, wanted, random) else { break };
        // Large banks repeat themselves, and a repeat is asked only if nothing else is left.
        if seen.insert((&question.text, question.key.solution())) || spare == 0 {
            drawn.push((played_at(question.level, wanted), question));
        } else {
            spare -= 1;
        }
    }
    // Once a level runs dry its neighbours stand in, which could leave easy questions for last.
    drawn.sort_by_key(|&(level, _)| level);
    drawn.into_iter().map(|(_, question)| question).collect()
}

/// The level nearest to `wanted` that a question suits. One with no level suits all.
fn played_at(level: Option<Level>, wanted: usize) -> usize {
    level.map(Level::span).map_or(wanted, |(low, high)| wanted.clamp(low, high))
}

fn take_nearest<'a>(
    piles: &mut Vec<(Option<Level>, Vec<&'a Question>)>,
    wanted: usize,
    random: &mut Random,
) -> Option<&'a Question> {
    piles.retain(|(_, pile)| !pile.is_empty());
    // Of two levels that are equally far, the easier is nearer.
    let distance = |level: Option<Level>| {
        let played = played_at(level, wanted);
        (played.abs_diff(wanted), played)
    };
    let least = piles.iter().map(|&(level, _)| distance(level)).min()?;
    let nearest = piles.iter_mut().filter(|(level, _)| distance(*level) == least);
    let nearest: Vec<_> = nearest.map(|(_, pile)| pile).collect();
    let mut index = random.below(nearest.iter().map(|pile| pile.len()).sum());
    for pile in nearest {
        if index < pile.len() {
            return Some(pile.swap_remove(index));
        }
        index -= pile.len();
    }
    None
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::{ChoiceQuestion, Level, Order, Pack, Question, Random, deal};
    use crate::games::quiz::question::Choice;

    fn question(text: &str, options: &[&str]) -> Question {
        Question::new(text, options.iter().map(|&option| option.into()).collect(), Choice::at(0))
    }

    fn dealt(questions: Vec<Question>, size: (usize, usize), seed: u64) -> Vec<ChoiceQuestion> {
        let pack = Pack { questions, shuffle: true, ..Pack::default() };
        let pool = pack.questions.iter().collect();
        deal(&pack, pool, size, Order::default(), &mut Random::new(seed)).0
    }

    fn levels_dealt(levels: &[u8], size: (usize, usize)) -> Vec<usize> {
        let questions = levels.iter().enumerate().map(|(number, &level)| Question {
            level: Some(Level::Exactly(level)),
            ..question(&number.to_string(), &["a", "b"])
        });
        let dealt = dealt(questions.collect(), size, 1);
        dealt.iter().map(|question| question.level.unwrap().span().0).collect()
    }

    #[test]
    fn each_step_draws_from_its_level_or_the_nearest() {
        assert_eq!(levels_dealt(&[9, 3, 3, 2, 2, 2, 1, 1, 1], (3, 2)), [1, 1, 2, 2, 3, 3]);
        assert_eq!(levels_dealt(&[15, 5, 5, 5, 1, 1, 1], (5, 1)), [1, 1, 1, 5, 5]);
    }

    #[test]
    fn questions_never_get_easier_when_a_level_runs_dry() {
        assert_eq!(levels_dealt(&[1, 1, 1, 2, 2, 3], (6, 1)), [1, 1, 1, 2, 2, 3]);
    }

    #[test]
    fn a_repeated_question_is_drawn_once() {
        for seed in 0..20 {
            let questions = ["x", "x", "x", "x", "y", "z"].map(|text| question(text, &["a", "b"]));
            let dealt = dealt(questions.into(), (3, 1), seed);
            assert_eq!(
                dealt.iter().map(|question| &question.text).collect::<BTreeSet<_>>().len(),
                3
            );
        }
    }

    #[test]
    fn shuffling_keeps_the_answer_and_the_sense_of_the_options() {
        let last_options = |options: &[&str]| -> BTreeSet<String> {
            let last = |seed| {
                let mut question = dealt(vec![question("?", options)], (1, 1), seed).remove(0);
                assert_eq!(question.option(question.key.answer), options[0]);
                question.key.options.pop().unwrap()
            };
            (0..30).map(last).collect()
        };
        for fixed in ["None of these.", "ALL THE ABOVE", "Egyik sem", "Both A and B"] {
            assert_eq!(last_options(&["x", "y", fixed]), BTreeSet::from([fixed.into()]));
        }
        assert_eq!(last_options(&["True", "False"]).len(), 1);
        assert_eq!(last_options(&["x", "y", "All Saints"]).len(), 3);
    }
}
