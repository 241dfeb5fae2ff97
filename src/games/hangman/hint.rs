//! Suggests a letter from the board and the list. The hidden word plays no part.

use std::collections::{BTreeMap, BTreeSet};

use super::deck::Deck;
use super::event::Event;
use super::guessed::BLANK;
use super::round::Round;
use super::solver::{self, Filling};
use super::word::characters;

/// What stands before a word's first letter and after its last.
const EDGE: char = ' ';
/// The most words from which the neighbours of letters are learnt.
const SAMPLED: usize = 2000;
/// What a pair of letters counts for when the list never has it.
const UNSEEN: f64 = 0.2;

/// The best letter, and the event that tells of it. `untried` is drawn on if no word fits.
pub(super) fn suggest(
    round: &Round,
    deck: &Deck,
    untried: &BTreeSet<char>,
) -> Option<(char, Event)> {
    let board: Vec<char> = board_of(&round.word, round).collect();
    let fillings = fillings(&board, round, deck);
    let (letter, having) = solver::best_letter(&fillings, round.max_misses - round.misses())
        .or_else(|| Some((by_neighbours(&board, round, deck, untried)?, 0)))?;
    Some((letter, Event::Hint { letter, having, fitting: fillings.len() }))
}

/// The keys and blanks that the guesses so far would show of a word.
fn board_of(word: &str, round: &Round) -> impl Iterator<Item = char> {
    let alphabet = round.guessed.alphabet;
    let shown = round.guessed.pattern(word).filter(move |&one| !alphabet.is_point(one));
    shown.map(move |one| alphabet.key(one))
}

/// What each word that fits the board would put in its blanks.
fn fillings(board: &[char], round: &Round, deck: &Deck) -> Vec<Filling> {
    let (list, guessed) = (&deck.list, &round.guessed);
    let (length, ruled_out) = (characters(&round.word), round.ruled_out());
    let fits =
        |word: &&str| board_of(word, round).eq(board.iter().copied()) && !ruled_out.spell(word);
    let filling = |word: &str| {
        let in_blanks = guessed.cells(word).filter(|cell| cell.is_hidden);
        in_blanks.map(|cell| guessed.alphabet.key_in(word, cell.character)).collect()
    };
    let of_length = deck.allowed().iter().filter(|&&id| list.characters(id) == length);
    of_length.map(|&id| list.word(id)).filter(fits).map(filling).collect()
}

/// The letter likeliest to fill some blank, going by what the list puts beside its neighbours.
fn by_neighbours(
    board: &[char],
    round: &Round,
    deck: &Deck,
    untried: &BTreeSet<char>,
) -> Option<char> {
    // Pairs are counted as the board would show them, so a blank neighbour tells something too.
    let seen = |key| if round.guessed.hides("", key) { BLANK } else { key };
    let (mut before, mut after) = (BTreeMap::new(), BTreeMap::new());
    let mut alone = BTreeMap::new();
    for id in deck.list.ids().step_by(deck.list.ids().len().div_ceil(SAMPLED)) {
        let keys =
            deck.list.word(id).chars().map(|character| round.guessed.alphabet.key(character));
        for [left, letter, right] in with_neighbours(keys) {
            *alone.entry(letter).or_insert(0.0) += 1.0;
            *before.entry((seen(left), letter)).or_insert(0.0) += 1.0;
            *after.entry((letter, seen(right))).or_insert(0.0) += 1.0;
        }
    }
    let mut absent: Vec<(char, f64)> = untried.iter().map(|&letter| (letter, 1.0)).collect();
    for [left, _, right] in with_neighbours(board.iter().copied()).filter(|place| place[1] == BLANK)
    {
        let weight = |letter: char| {
            let count = |found: Option<&f64>| found.unwrap_or(&0.0) + UNSEEN;
            count(before.get(&(left, letter))) * count(after.get(&(letter, right)))
                / (count(alone.get(&letter)) + 1.0)
        };
        let total: f64 = untried.iter().map(|&letter| weight(letter)).sum();
        for (letter, chance) in &mut absent {
            *chance *= 1.0 - weight(*letter) / total;
        }
    }
    absent.into_iter().min_by(|one, other| one.1.total_cmp(&other.1)).map(|(letter, _)| letter)
}

fn with_neighbours(word: impl Iterator<Item = char>) -> impl Iterator<Item = [char; 3]> {
    let windows = word.chain([EDGE]).scan([EDGE; 3], |window, next| {
        *window = [window[1], window[2], next];
        Some(*window)
    });
    windows.skip(1)
}
