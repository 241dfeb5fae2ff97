//! Replays the words, comments and variations that follow a game's tags.
//!
//! A fault in the main line loses the game. One in a variation loses only the rest of that variation.

use super::{Keep, Line, Record, Step, lossy};
use crate::base::diagnostic::Diagnostic;
use crate::base::wording::shorten;
use crate::games::chess::notation::{self, Glyph, Letters, Number, Word};
use crate::games::chess::pgn::PgnError;
use crate::games::chess::pgn::lexicon::Lexicon;
use crate::games::chess::pgn::limits::{DEEPEST_VARIATION, MOST_COMMENT};
use crate::games::chess::rules::{LONGEST_GAME, Verdict};
use crate::games::chess::tree::Token;

impl Record {
    pub fn is_in_variation(&self) -> bool {
        self.skipping > 0 || !self.suspended.is_empty()
    }

    #[inline]
    pub fn read_word(&mut self, text: &[u8], lexicon: &mut Lexicon) -> Step {
        if self.skipping > 0 {
            return Step::Onward;
        }
        let is_main = self.suspended.is_empty();
        if is_main && self.is_misnumbered(text) && self.warnings.is_empty() {
            self.warn(PgnError::Misnumbered);
        }

        let awaited_move = std::mem::take(&mut self.awaits_move);
        let position = &self.current.position;
        let mv = match lexicon.meaning(text) {
            Some(Word::Result(verdict)) if is_main => return self.read_result(verdict),
            _ if self.fault.is_some() => return Step::Onward,
            // After a number, `N` is a knight that has come apart from its square, and no novelty.
            Some(Word::Aside) if awaited_move && text == b"N" => return self.junk(text),
            Some(Word::Aside | Word::Result(_)) => {
                self.awaits_move = text[0].is_ascii_digit();
                return self.keep_signs(text, lexicon.letters);
            }
            None => return self.junk(text),
            Some(Word::Null) if position.is_check() => {
                return self.refuse(text, PgnError::PassInCheck.into());
            }
            Some(Word::Null) => None,
            Some(Word::Move(written)) => match notation::resolve(position.board(), written) {
                Ok(mv) => Some(mv),
                Err(refusal) => return self.refuse(text, refusal.into()),
            },
        };
        self.current.previous = Some(position.clone());
        self.current.position.play(mv);
        self.plies += usize::from(is_main);
        self.all_plies += 1;
        if self.keep != Keep::Everything {
            return Step::Onward;
        }
        self.keep_token(Token::Move(mv));
        self.keep_signs(text, lexicon.letters)
    }

    fn read_result(&mut self, verdict: Verdict) -> Step {
        if verdict != Verdict::Open {
            let tag = std::mem::replace(&mut self.verdict, verdict);
            if ![verdict, Verdict::Open].contains(&tag) {
                self.warn(PgnError::TwoResults { tag, moves: verdict });
            }
        }
        Step::Last
    }

    pub fn read_comment(&mut self, text: &[u8]) -> Step {
        // An empty one takes memory too.
        self.comment_bytes += text.len() + 2;
        if self.comment_bytes > MOST_COMMENT {
            return self.fail(|| PgnError::TooMuchComment.into());
        }
        if self.keep_token(Token::Comment(String::new())) {
            self.comments
                .push(text.iter().map(|&byte| if byte == b'\n' { b' ' } else { byte }).collect());
        }
        Step::Onward
    }

    /// No glyph has a number above 255, so such a one says nothing.
    pub fn read_glyph(&mut self, digits: &[u8]) -> Step {
        if let Ok(number) = lossy(digits).parse() {
            self.keep_token(Token::Glyph(Glyph(number)));
        }
        Step::Onward
    }

    /// Comments before a game's first tag are about the file, or the game before.
    pub fn forget_notes(&mut self) {
        self.tokens.clear();
        self.comments.clear();
    }

    pub fn open_variation(&mut self) -> Step {
        let is_read = self.skipping == 0 && self.fault.is_none();
        let is_too_deep = self.suspended.len() + self.skipping >= DEEPEST_VARIATION;
        if let Some(position) = self.current.previous.clone().filter(|_| is_read && !is_too_deep) {
            self.keep_token(Token::Open);
            self.suspended
                .push(std::mem::replace(&mut self.current, Line { position, previous: None }));
            return Step::Onward;
        }
        self.skipping += 1;
        match (is_too_deep, is_read) {
            (true, _) => self.fail(|| PgnError::TooDeep.into()),
            (false, true) => self.warn(PgnError::EarlyVariation),
            (false, false) => Step::Onward,
        }
    }

    pub fn close_variation(&mut self) -> Step {
        if self.skipping > 0 {
            self.skipping -= 1;
        } else if !self.resume() {
            return self.junk(b")");
        }
        Step::Onward
    }

    /// Goes back to the line that the open variation left, if one is open.
    fn resume(&mut self) -> bool {
        let Some(line) = self.suspended.pop() else { return false };
        self.current = line;
        self.keep_token(Token::Close);
        true
    }

    #[inline]
    fn keep_signs(&mut self, word: &[u8], letters: Letters) -> Step {
        if self.keep != Keep::Everything {
            return Step::Onward;
        }
        for glyph in notation::glyphs(&letters.read(word)) {
            self.keep_token(Token::Glyph(glyph));
        }
        if self.all_plies > LONGEST_GAME {
            self.fail(|| PgnError::TooLong.into())
        } else {
            Step::Onward
        }
    }

    #[inline]
    fn keep_token(&mut self, token: Token) -> bool {
        let is_kept = self.keep == Keep::Everything && self.skipping == 0 && self.fault.is_none();
        // Glyphs and brackets come without moves too, so they need a bound of their own.
        if is_kept && self.tokens.len() == 6 * LONGEST_GAME {
            self.fail(|| PgnError::TooLong.into());
        } else if is_kept {
            self.tokens.push(token);
        }
        is_kept
    }

    /// Whether a word's number shows two games run together, or one cut in two by an early result.
    /// Other slips of numbering are common and harmless.
    #[inline]
    fn is_misnumbered(&self, word: &[u8]) -> bool {
        match word {
            [b'1', b'.', ..] => self.plies > 1 && self.fault.is_none(),
            [b'1'..=b'9', ..] => !self.has_tags && self.plies == 0 && word.contains(&b'.'),
            _ => false,
        }
    }

    #[cold]
    fn junk(&mut self, text: &[u8]) -> Step {
        self.break_off(PgnError::Junk(lossy(text)).into())
    }

    #[cold]
    fn refuse(&mut self, text: &[u8], fault: Diagnostic) -> Step {
        let number = Number(self.current.position.number(), self.current.position.turn());
        let text = lossy(text);
        let numbered = text.split_once('.').filter(|(digits, _)| digits.parse::<u32>().is_ok());
        let name = numbered.map_or(&*text, |(_, name)| name.trim_start_matches('.'));
        self.break_off(fault.during(format_args!("{number} {}", shorten(name, 20))))
    }

    fn break_off(&mut self, fault: Diagnostic) -> Step {
        if !self.resume() {
            return self.fail(|| fault);
        }
        self.skipping = 1;
        self.warn(fault.during("the rest of a variation is left out"))
    }
}
