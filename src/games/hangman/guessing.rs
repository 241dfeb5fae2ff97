//! The rules of guessing, which give an evil opponent its chance to dodge.

use super::error::PlayError;
use super::event::Event;
use super::evil::Family;
use super::letters::{Attempts, canonical, is_letter, is_point};
use super::round::{Phase, Round};
use super::word::{LONGEST, tidy};

impl Round {
    /// Wins if the text is the word, and otherwise tries its letters until the word ends.
    pub fn guess(&mut self, text: &str, family: &mut Family) -> Result<Vec<Event>, PlayError> {
        let text = tidy(text);
        let signs =
            || text.chars().filter(|&sign| !is_letter(sign) && !is_point(sign) && sign != ' ');
        let word_has = |sign| self.word.chars().any(|own| canonical(own) == canonical(sign));
        if self.must_be(&text, family) && signs().all(word_has) {
            return Ok(vec![self.end(Phase::Won)]);
        }
        if let Some(sign) = signs().next() {
            return Err(PlayError::NotALetter(sign));
        }
        let keys = self.guessed.alphabet.guesses(&text, &self.word);
        if keys.is_empty() {
            return Err(PlayError::NoLetters);
        }
        if family.deny(&text, self) {
            self.denied.push(text.clone());
        }
        let mut events = Vec::new();
        for key in keys {
            let event = self.try_letter(key, family);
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
        let attempt = Attempts::new(self.guessed.alphabet, [text]);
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
