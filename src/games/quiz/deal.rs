//! Chooses a game's questions from a pack, and the order of their options.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::pack::Pack;
use super::question::{Choice, Level, Question, TOP_LEVEL, is_among};
use crate::base::random::Random;

/// How options start that speak of the others, and so make sense only after them.
const CLOSING_WORDS: &str = "all none both neither either any mindegyik mindkettő mindhárom egyik \
    toate niciuna niciunul ambele alle keine beide todas todos ninguna \
    ninguno toutes aucune все";
/// What may follow such a word. "All Saints" and "None but the Brave" are ordinary options.
const CLOSING_TAILS: &str = "of the above these those them other others previous answers options \
    choices listed two three are is correct true right one sem se a fenti \
    fentiek közül de mai sus cele dintre variantele der oben genannten \
    antworten las los anteriores ces réponses перечисленное \
    вышеперечисленное";
/// Words that join letters in an option such as "Both A and C".
const JOINING_WORDS: &str = "both and or only neither nor are correct és și und y et";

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
) -> (Vec<Question>, Dealing) {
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
        let question = dealt.push_mut(Question { shuffle: None, ..original.clone() });
        let by_default = pack.shuffle || order == Order::ShuffledOptions;
        if order != Order::AsInTheFile && original.shuffle.unwrap_or(by_default) {
            shuffle_options(question, random);
        }
    }
    (dealt, if has_levels { Dealing::ByStep } else { Dealing::NextUnseen })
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
        if seen.insert((&question.text, question.option(question.answer))) || spare == 0 {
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

fn shuffle_options(question: &mut Question, random: &mut Random) {
    let words: Vec<Vec<String>> = question.options.iter().map(|option| words(option)).collect();
    if words == [["true"], ["false"]] || words.iter().any(|option| names_letters(option)) {
        return;
    }
    let (closing, mut order): (Vec<Choice>, Vec<Choice>) =
        question.choices().partition(|choice| is_closing(&words[choice.index()]));
    random.shuffle(&mut order);
    order.extend(closing);
    let answer = order.iter().position(|&choice| choice == question.answer);
    question.options = order.iter().map(|&choice| question.option(choice).into()).collect();
    question.answer = answer.map_or(question.answer, Choice::at);
}

fn words(option: &str) -> Vec<String> {
    let words = option.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

/// Whether an option is "All of the above" or its kin.
fn is_closing(words: &[String]) -> bool {
    let speaks_of_above = words.ends_with(&["the".into(), "above".into()]);
    speaks_of_above
        || words.split_first().is_some_and(|(first, rest)| {
            is_among(first, CLOSING_WORDS) && rest.iter().all(|word| is_among(word, CLOSING_TAILS))
        })
}

/// Whether an option names others by their letters, which shuffling would falsify.
fn names_letters(words: &[String]) -> bool {
    let (joining, letters): (Vec<_>, Vec<_>) =
        words.iter().partition(|word| is_among(word, JOINING_WORDS));
    let is_label = |word: &&String| matches!(word.as_bytes(), [b'a'..=b'j']);
    !joining.is_empty() && letters.len() >= 2 && letters.iter().all(is_label)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::{Choice, Level, Order, Pack, Question, Random, deal};

    fn question(text: &str, options: &[&str]) -> Question {
        Question::new(text, options.iter().map(|&option| option.into()).collect(), Choice::at(0))
    }

    fn dealt(questions: Vec<Question>, size: (usize, usize), seed: u64) -> Vec<Question> {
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
                assert_eq!(question.option(question.answer), options[0]);
                question.options.pop().unwrap()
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
