//! One word, from its first blanks to its end.

use super::guessed::Guessed;
use super::letters::Attempts;
use super::list::WordId;

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Phase {
    Playing,
    Won,
    Hanged,
    Resigned,
}

#[derive(Debug, Clone)]
pub(super) struct Round {
    /// Under `--evil` this is only one of the words that fit every answer so far.
    pub word: String,
    /// Where the list has it, unless someone chose it.
    pub id: Option<WordId>,
    /// The clue that came with a word that someone chose, or else nothing.
    pub clue: String,
    pub guessed: Guessed,
    /// Each of these cost a miss.
    pub wrong_solutions: Vec<String>,
    /// Words that `--evil` denied at no cost, as they were also guesses of their letters.
    pub denied: Vec<String>,
    pub max_misses: usize,
    pub phase: Phase,
    pub suggestion: Option<char>,
    pub shows_clue: bool,
}

impl Round {
    pub fn new(word: String, id: Option<WordId>, guessed: Guessed, max_misses: usize) -> Self {
        Self {
            word,
            id,
            clue: String::new(),
            guessed,
            wrong_solutions: Vec::new(),
            denied: Vec::new(),
            max_misses,
            phase: Phase::Playing,
            suggestion: None,
            shows_clue: false,
        }
    }

    pub fn is_over(&self) -> bool {
        self.phase != Phase::Playing
    }

    pub fn pattern(&self) -> String {
        match self.phase {
            Phase::Won => self.word.clone(),
            _ => self.guessed.pattern(&self.word).collect(),
        }
    }

    pub fn wrong_letters(&self) -> impl Iterator<Item = char> {
        let keys = self.guessed.keys.iter().copied();
        keys.filter(|&key| self.guessed.occurrences(key, &self.word) == 0)
    }

    pub fn misses(&self) -> usize {
        self.wrong_letters().count() + self.wrong_solutions.len()
    }

    /// What the player has been told is not the word.
    pub fn ruled_out(&self) -> Attempts<'_> {
        let texts = self.wrong_solutions.iter().chain(&self.denied);
        Attempts::new(self.guessed.alphabet, texts.map(String::as_str))
    }

    /// How the letters and misses so far leave the word.
    pub fn verdict(&self) -> Phase {
        if self.misses() >= self.max_misses {
            Phase::Hanged
        } else if self.guessed.solves(&self.word) {
            Phase::Won
        } else {
            Phase::Playing
        }
    }
}
