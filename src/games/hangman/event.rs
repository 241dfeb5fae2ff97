//! What can happen in hangman. Only the end of a word gives the word away.

use serde::Serialize;

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Event {
    /// Every word has been played, so they may all be drawn again.
    ListUsedUp,
    /// A new word is on the board.
    Started {
        pattern: String,
        player: Option<String>,
    },
    Shown,
    Hit {
        letter: char,
        count: usize,
    },
    Missed {
        letter: char,
    },
    Repeated {
        letter: char,
    },
    WrongSolution {
        text: String,
    },
    Won {
        word: String,
    },
    Lost {
        word: String,
        resigned: bool,
    },
    Clue {
        text: String,
    },
    /// `fitting` words of the list could be the one, and `having` of them have the letter.
    Hint {
        letter: char,
        having: usize,
        fitting: usize,
    },
    Lists {
        lists: Vec<Summary>,
    },
}

/// A list, as `hang lists` describes it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub(crate) struct Summary {
    pub name: String,
    pub words: usize,
    pub categories: Vec<String>,
}
