//! Finds the best letter to guess. It is given the words that fit the board, and never the secret.

use std::cmp::Reverse;
use std::collections::BTreeMap;

/// How many of the commonest letters are played out to see which wins most often.
const TRIED: usize = 6;
/// The most blanks, over all the words, for which that is done. With more, the commonest letter is best.
const PLAYED_OUT: usize = 6000;

/// The keys of the letters that one word would put in the blanks, from left to right.
pub(super) type Filling = Vec<char>;

/// The letter that wins most of these words with the misses that are left, and how many have it.
pub(super) fn best_letter(fillings: &[Filling], misses_left: usize) -> Option<(char, usize)> {
    let words: Vec<&[char]> = fillings.iter().map(Vec::as_slice).collect();
    let mut ranked = by_frequency(&words, &[]);
    let is_certain = ranked.first()?.1 == words.len();
    let is_large = words.iter().map(|word| word.len()).sum::<usize>() > PLAYED_OUT;
    ranked.truncate(if is_certain || is_large { 1 } else { TRIED });
    if let [only] = ranked[..] {
        return Some(only);
    }
    // The first of equals is kept, so a rarer letter is chosen only if it wins more.
    ranked.into_iter().min_by_key(|&(letter, _)| {
        Reverse(wins_after(letter, &words, &mut Vec::new(), misses_left))
    })
}

/// The letters not yet tried, each with the number of words that have it, commonest first.
fn by_frequency(words: &[&[char]], tried: &[char]) -> Vec<(char, usize)> {
    let mut counts = BTreeMap::<char, usize>::new();
    for word in words {
        for (place, letter) in word.iter().enumerate() {
            if !word[..place].contains(letter) && !tried.contains(letter) {
                *counts.entry(*letter).or_default() += 1;
            }
        }
    }
    let mut ranked: Vec<(char, usize)> = counts.into_iter().collect();
    ranked.sort_by_key(|&(_, count)| Reverse(count));
    ranked
}

/// How many of the words are won by guessing one letter, and from then on always the commonest.
fn wins_after(letter: char, words: &[&[char]], tried: &mut Vec<char>, misses_left: usize) -> usize {
    let places = |word| places_of(letter, word);
    let mut words = words.to_vec();
    words.sort_by(|one, other| places(one).cmp(places(other)));
    tried.push(letter);
    let answers = words.chunk_by(|one, other| places(one).eq(places(other)));
    let wins = answers.map(|words| {
        match misses_left - usize::from(!words[0].contains(&letter)) {
            0 => 0,
            // Each miss rules out at least one word.
            left if words.len() <= left => words.len(),
            left => by_frequency(words, tried)
                .first()
                .map_or(words.len(), |&(next, _)| wins_after(next, words, tried, left)),
        }
    });
    let wins = wins.sum();
    tried.pop();
    wins
}

fn places_of(letter: char, word: &[char]) -> impl Iterator<Item = bool> {
    word.iter().map(move |&own| own == letter)
}

#[cfg(test)]
mod tests {
    use super::best_letter;

    fn best(fillings: &str, misses_left: usize) -> Option<(char, usize)> {
        let fillings: Vec<_> =
            fillings.split_whitespace().map(|one| one.chars().collect()).collect();
        best_letter(&fillings, misses_left)
    }

    #[test]
    fn a_letter_counts_once_for_each_word_that_has_it() {
        assert_eq!(best("zzzo bcdo efgo", 4), Some(('o', 3)));
        assert_eq!(best("", 4), None);
    }

    #[test]
    fn a_rarer_letter_is_chosen_when_it_tells_the_words_apart() {
        // After `a`, the last miss would be a toss-up among three words. After `z` there is no doubt.
        assert_eq!(best("ab ac ad zy xz", 1), Some(('z', 2)));
    }
}
