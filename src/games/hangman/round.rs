//! One word, from its first blanks to its end: the rules of guessing.

use super::error::PlayError;
use super::event::Event;
use super::evil::Family;
use super::letters::{Attempts, canonical, is_letter};
use super::list::WordId;
use super::word::{Guessed, LONGEST, letters, tidy};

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
        Attempts::new(self.guessed.accents, texts.map(String::as_str))
    }

    /// Wins if the text is the word, and otherwise tries its letters until the word ends.
    pub fn guess(&mut self, text: &str, family: &mut Family) -> Result<Vec<Event>, PlayError> {
        let text = tidy(text);
        let signs = || text.chars().filter(|&sign| !is_letter(sign) && sign != ' ');
        let word_has = |sign| self.word.chars().any(|own| canonical(own) == canonical(sign));
        if self.must_be(&text, family) && signs().all(word_has) {
            return Ok(vec![self.end(Phase::Won)]);
        }
        if let Some(sign) = signs().next() {
            return Err(PlayError::NotALetter(sign));
        }
        if text.is_empty() {
            return Err(PlayError::NoLetters);
        }
        if family.deny(&text, self) {
            self.denied.push(text.clone());
        }
        let mut events = Vec::new();
        for letter in letters(&text) {
            let event = self.try_letter(self.guessed.accents.key(letter), family);
            // Once is enough to be told that a letter was tried, however long the guess.
            if !events.contains(&event) {
                events.push(event);
                events.extend(self.end_if_decided());
            }
            if self.is_over() {
                break;
            }
        }
        Ok(events)
    }

    /// Wins if the text is the word, and otherwise costs one miss.
    pub fn solve(&mut self, text: &str, family: &mut Family) -> Result<Vec<Event>, PlayError> {
        let text = tidy(text);
        if !text.contains(is_letter) {
            return Err(PlayError::NoLetters);
        }
        if text.chars().count() > LONGEST {
            return Err(PlayError::TooLong);
        }
        if self.must_be(&text, family) {
            return Ok(vec![self.end(Phase::Won)]);
        }
        family.deny(&text, self);
        self.wrong_solutions.push(text.clone());
        Ok([Event::WrongSolution { text }].into_iter().chain(self.end_if_decided()).collect())
    }

    pub fn resign(&mut self) -> Vec<Event> {
        vec![self.end(Phase::Resigned)]
    }

    fn must_be(&self, text: &str, family: &Family) -> bool {
        let attempt = Attempts::new(self.guessed.accents, [text]);
        attempt.spell(&self.word) && family.words().all(|word| attempt.spell(word))
    }

    fn try_letter(&mut self, letter: char, family: &mut Family) -> Event {
        if self.guessed.keys.contains(&letter) {
            return Event::Repeated { letter };
        }
        self.guessed.keys.push(letter);
        family.dodge(letter, self);
        match self.guessed.occurrences(letter, &self.word) {
            0 => Event::Missed { letter },
            count => Event::Hit { letter, count },
        }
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

    fn end_if_decided(&mut self) -> Option<Event> {
        let verdict = self.verdict();
        (verdict != Phase::Playing).then(|| self.end(verdict))
    }

    fn end(&mut self, phase: Phase) -> Event {
        self.phase = phase;
        let word = self.word.clone();
        match phase {
            Phase::Won => Event::Won { word },
            _ => Event::Lost { word, resigned: phase == Phase::Resigned },
        }
    }
}
