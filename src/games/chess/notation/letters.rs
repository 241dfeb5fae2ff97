//! The letters that other languages give the pieces.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::base::wording::{either, quote};

const ENGLISH: [u8; 5] = *b"KQRBN";

/// A language's letters for the pieces.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Letters {
    #[default]
    En,
    Fr,
    De,
    Es,
    It,
    Nl,
    Hu,
    Ro,
}

impl Letters {
    /// In the order of [`Self::ALL`].
    pub const CODES: &[&str] = &["en", "fr", "de", "es", "it", "nl", "hu", "ro"];
    const ALL: [Self; 8] =
        [Self::En, Self::Fr, Self::De, Self::Es, Self::It, Self::Nl, Self::Hu, Self::Ro];

    pub fn of(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|letters| letters.code().eq_ignore_ascii_case(code))
    }

    pub fn code(self) -> &'static str {
        Self::CODES[self as usize]
    }

    /// The language, and its king, queen, rook, bishop and knight.
    fn language(self) -> (&'static str, [u8; 5]) {
        match self {
            Self::En => ("English", ENGLISH),
            Self::Fr => ("French", *b"RDTFC"),
            Self::De => ("German", *b"KDTLS"),
            Self::Es => ("Spanish", *b"RDTAC"),
            Self::It => ("Italian", *b"RDTAC"),
            Self::Nl => ("Dutch", *b"KDTLP"),
            Self::Hu => ("Hungarian", *b"KVBFH"),
            Self::Ro => ("Romanian", *b"RDTNC"),
        }
    }

    /// A word with these letters turned into the English ones.
    #[inline]
    pub fn read(self, word: &[u8]) -> Cow<'_, [u8]> {
        if self == Self::En {
            return word.into();
        }
        let mut english = word.to_vec();
        for place in piece_places(word) {
            english[place] = swap(word[place], self.language().1, ENGLISH);
        }
        english.into()
    }

    /// A move in standard notation, as it is typed with these letters.
    #[inline]
    pub fn spell(self, san: String) -> String {
        if self == Self::En {
            return san;
        }
        let own = |byte: u8| {
            if byte.is_ascii_uppercase() { swap(byte, ENGLISH, self.language().1) } else { byte }
        };
        san.bytes().map(own).map(char::from).collect()
    }

    /// The way out for a word that would be a move in some other languages.
    pub fn suggest(word: &str) -> Option<String> {
        let word = word.as_bytes();
        let capital =
            piece_places(word).map(|place| word[place]).find(|it| !b"KQRBNP".contains(it))?;
        let is_move = |word: &[u8]| matches!(super::word(word), Some(super::Word::Move(_)));
        if !capital.is_ascii_uppercase() {
            return None;
        }
        let fitting: Vec<Self> =
            Self::ALL.into_iter().filter(|it| is_move(&it.read(word))).collect();
        let capital = quote(&char::from(capital).to_string());
        let as_pawn =
            is_move(&word.to_ascii_lowercase()).then_some("a pawn's file is a small letter");
        if fitting.is_empty() {
            return as_pawn.map(|advice| format!("{capital} is no piece, and {advice}"));
        }
        Some(format!(
            "{capital} is a piece in {}: give `--letters {}` to `chess start`, `chess import` or `parlor check`{}",
            either(fitting.iter().map(|it| it.language().0)),
            fitting.iter().map(|it| it.code()).collect::<Vec<_>>().join("|"),
            as_pawn.map_or(String::new(), |advice| format!("; {advice}")),
        ))
    }
}

fn swap(letter: u8, from: [u8; 5], to: [u8; 5]) -> u8 {
    let found = from.iter().position(|own| own.eq_ignore_ascii_case(&letter));
    found.map_or(letter, |index| to[index])
}

/// Where a word may name a piece: at its first letter if a square follows, and after its last square.
/// A small letter that could be a file, or the promotion of a move in UCI, names none.
fn piece_places(word: &[u8]) -> impl Iterator<Item = usize> {
    let is_square = |pair: &[u8]| matches!(pair, [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8']);
    let target = word.windows(2).rposition(is_square);
    let mover = word.iter().position(u8::is_ascii_alphabetic);
    let mover = mover.filter(|&place| Some(place) < target && !matches!(word[place], b'a'..=b'h'));
    let promotion = target.and_then(|target| match word[target + 2..] {
        [b'=' | b'/' | b'(', _, ..] => Some(target + 3),
        [b'A'..=b'Z', ..] => Some(target + 2),
        _ => None,
    });
    mover.into_iter().chain(promotion)
}

#[cfg(test)]
mod tests {
    use super::Letters;

    #[test]
    fn only_the_letters_of_pieces_are_translated() {
        for (code, word, english) in [
            ("fr", "2.Cc3", "2.Nc3"),
            ("fr", "Rxe2", "Kxe2"),
            ("fr", "re2", "Ke2"),
            ("fr", "dxc8=D+", "dxc8=Q+"),
            ("fr", "e7e8r", "e7e8r"),
            ("fr", "D4", "D4"),
            ("hu", "Bad1", "Rad1"),
            ("hu", "bxc3", "bxc3"),
            ("nl", "Pf3", "Nf3"),
            ("ro", "Nb5", "Bb5"),
            ("de", "O-O", "O-O"),
        ] {
            assert_eq!(
                Letters::of(code).unwrap().read(word.as_bytes()),
                english.as_bytes(),
                "{word}"
            );
        }
    }
}
