//! One line of a test paper, and what it looks like: an option, an answer, a row of the key.

use nom::character::complete::{char, one_of, satisfy};
use nom::combinator::opt;
use nom::sequence::delimited;
use nom::{IResult, Parser};

use crate::games::quiz::formats::fields::classify;
use crate::games::quiz::formats::lines::{Line, Look, numbered, run_together};
use crate::games::quiz::question::{is_among, whole_number};
use crate::kernel::Field;

/// The letters that label options, in order.
const ALPHABETS: [&str; 2] = ["abcdefghijklmnopqrstuvwxyz", "абвгде"];
/// What is written before or after a right option.
const TICKS: [&str; 7] = ["✅", "✓", "✔", "☑", "(correct)", "(correct answer)", "[correct]"];
const CROSSES: [&str; 2] = ["❌", "✗"];
/// The most bytes in a name such as `Correct answer`.
const LONGEST_NAME: usize = 40;

/// An option as it is written.
pub(super) struct Offer {
    /// As it is written, such as `(a)`.
    pub label: String,
    /// In lower case. A box has none.
    pub letter: Option<char>,
    pub text: String,
    pub is_marked: bool,
    pub is_bold: bool,
    /// A space after the letter tells a label from the start of "e.g." or "U.S.".
    pub is_spaced: bool,
}

impl Offer {
    /// `option = [ bullet ] [ mark ] ( label | "[ ]" | "[*]" ) text [ mark ]`
    pub fn of(line: Line) -> Option<Self> {
        let text = line.prose()?.trim_start_matches(['-', '•', ' ']);
        let (is_starred, text) = text.strip_prefix('*').map_or((false, text), |it| (true, it));
        let (is_ticked, text) = unmarked(text.trim_start());
        let boxed = ["[ ] ", "[*] ", "[x] "].into_iter().find(|it| text.starts_with(it));
        let (letter, rest) = match boxed {
            Some(boxed) => (None, &text[boxed.len()..]),
            None => labelled(text).map(|(letter, rest)| (Some(letter), rest))?,
        };
        let label = text[..text.len() - rest.len()].into();
        let (is_ticked_inside, text) = unmarked(rest.trim());
        let is_checked = boxed.is_some_and(|it| it != "[ ] ");
        Some(Self {
            label,
            letter,
            text: text.into(),
            is_marked: is_starred || is_ticked || is_ticked_inside || is_checked,
            is_bold: line.look == Look::Bold,
            is_spaced: rest.starts_with(char::is_whitespace),
        })
    }

    /// Counted from 0.
    pub fn place(&self) -> Option<usize> {
        let letter = self.letter?;
        ALPHABETS.into_iter().find_map(|letters| letters.chars().position(|it| it == letter))
    }
}

/// `label = [ "(" ] letter ( ")" | "." | ":" )`. The letter is given in lower case.
pub(super) fn labelled(text: &str) -> Option<(char, &str)> {
    let parsed: IResult<_, _, ()> =
        delimited(opt(char('(')), satisfy(char::is_alphabetic), one_of(").:）．、")).parse(text);
    let (rest, letter) = parsed.ok()?;
    let letter = letter.to_lowercase().next()?;
    ALPHABETS.iter().any(|letters| letters.contains(letter)).then_some((letter, rest))
}

/// Whether a text has a tick, and the text without it or a cross.
fn unmarked(text: &str) -> (bool, &str) {
    let without = |mark: &str| {
        let end = text.trim_end_matches('\u{fe0f}');
        let after = end.split_at_checked(end.len().saturating_sub(mark.len()));
        let after = after.filter(|(_, last)| last.eq_ignore_ascii_case(mark)).map(|it| it.0);
        let rest = after.or_else(|| text.strip_prefix(mark))?;
        Some(rest.trim_matches([' ', '\u{fe0f}'])).filter(|rest| !rest.is_empty())
    };
    match TICKS.into_iter().find_map(without) {
        Some(rest) => (true, rest),
        None => (false, CROSSES.into_iter().find_map(without).unwrap_or(text)),
    }
}

/// `named = name [ ( ":" | "is" ) value ]`, where the name is one that a column could have.
pub(super) fn named(line: Line<'_>) -> Option<(Field, &str)> {
    let text = line.prose()?;
    let start = &text[..text.floor_char_boundary(LONGEST_NAME)];
    let cut = [":", "：", " is "].into_iter().find_map(|mark| Some((start.find(mark)?, mark)));
    let (name, value) = match cut {
        Some((at, mark)) => (&text[..at], &text[at + mark.len()..]),
        None if start == text && !text.contains('?') => (text, ""),
        None => return None,
    };
    // A page that folds its answers away says how to unfold them.
    let is_asked_for =
        |word: &&str| is_among(&word.to_lowercase(), "click to show see view reveal");
    let name: Vec<&str> = name.split(' ').skip_while(is_asked_for).collect();
    let field = classify(&name.join(" "));
    let is_sentence = cut.is_some_and(|it| it.1 == " is ") && !matches!(field, Field::Answer(_));
    let is_name = !is_sentence && !name.is_empty() && !name.concat().contains(['(', '-', '.']);
    (is_name && field != Field::Unknown)
        .then(|| (field, if value.trim_matches([' ', '_']).is_empty() { "" } else { value.trim() }))
}

/// Whether a name gives its line a part of its own.
pub(super) fn is_heeded(field: Field) -> bool {
    matches!(field, Field::Answer(_) | Field::Explanation | Field::Option(None))
}

/// Whether a line is about a question and no part of it, as `Points: 2` is.
pub(super) fn is_detail(line: Line) -> bool {
    let is_title = |(name, _): (&str, &str)| {
        name.to_lowercase().split(' ').all(|word| is_among(word, "quiz title description"))
    };
    matches!(named(line), Some((Field::Unneeded | Field::Kind | Field::Level | Field::Category, _)))
        || line.prose().and_then(|text| text.split_once(':')).is_some_and(is_title)
}

/// The numbers and answers in a row of the key: `3. B - because ...`, `1-A, 2-C` or `| 4 | D |`.
pub(super) fn key_row(line: Line<'_>) -> Vec<(usize, &str)> {
    let words = line.text.split(|next: char| !next.is_alphanumeric()).flat_map(|word| {
        let word = word.trim_start_matches('Q');
        let letters = word.trim_start_matches(|next: char| next.is_ascii_digit());
        [&word[..word.len() - letters.len()], letters]
    });
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let pairs = words.chunks(2).map(|pair| {
        let letter = *pair.get(1).filter(|it| it.chars().all(char::is_alphabetic))?;
        Some((whole_number(pair[0])?, letter)).filter(|_| letter.chars().count() == 1)
    });
    pairs.collect::<Option<_>>().unwrap_or_else(|| {
        let row = numbered(line.text).map(|(number, text)| match named(Line { text, ..line }) {
            Some((Field::Answer(_), answer)) => (number, answer),
            _ => (number, text),
        });
        row.into_iter().filter(|(_, answer)| !answer.is_empty()).collect()
    })
}

/// The parts of a line that holds a whole question: `Which? A) Tin B) Neon C) Iron Answer: A`.
pub(super) fn unfolded(line: Line<'_>) -> Option<Vec<Line<'_>>> {
    let text = line.prose()?;
    let start = [" A) ", " a) ", " A. ", " (a) ", " (A) "].iter().find_map(|it| text.find(it))?;
    let (stem, options) = (text[..start].trim_end(), &text[start + 1..]);
    let pieces = run_together(options);
    if pieces.len() < 3 || !(stem.ends_with(['?', ':']) || line.numbered().is_some()) {
        return None;
    }
    let part = |text| Line { text, look: Look::Text, ..line };
    let is_answer =
        |&at: &usize| matches!(named(part(&options[at + 1..])), Some((Field::Answer(_), _)));
    // Its name is at most two words, the longer being the likelier.
    let spaces = options[..options.rfind(':').unwrap_or(0)].rmatch_indices(' ').take(2);
    let end = spaces.map(|it| it.0).filter(is_answer).min().unwrap_or(options.len());
    let parts = [stem, &options[..end], options[end..].trim_start()];
    Some(parts.into_iter().filter(|it| !it.is_empty()).map(part).collect())
}
