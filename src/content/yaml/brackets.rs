//! Finds where YAML's brackets may be nested very deep, in one pass and without parsing.
//!
//! Inside brackets YAML is simple to read, but whether a bracket opens a collection or is only text
//! depends on indentation. So each bracket that might is taken both ways, and the deepest reading is kept for
//! each lexical state. The true depth is never more than that.

/// Far past the real limit, so that stray brackets in text seldom raise a false alarm.
const SUSPECT: u32 = 256;

#[derive(Clone, Copy)]
enum State {
    BetweenTokens,
    Plain,
    /// An anchor, alias or tag, after which a quote may still open.
    Property,
    Single,
    Double,
    Escape,
    Comment,
}

const STATES: [State; 7] = [
    State::BetweenTokens,
    State::Plain,
    State::Property,
    State::Single,
    State::Double,
    State::Escape,
    State::Comment,
];

/// The ends of the prefixes of `text` that may end in too many open brackets.
pub(super) fn suspects(text: &str) -> impl Iterator<Item = usize> {
    let mut depths = [0; STATES.len()];
    let mut position = 0;
    let scan_one = move || {
        if depths == [0; STATES.len()] {
            position = next_opening(text, position)?;
        }
        let index = position;
        let (before, character) =
            (text[..index].chars().next_back().unwrap_or(' '), text[index..].chars().next()?);
        position += character.len_utf8();
        if before.is_ascii_alphanumeric() && character.is_ascii_alphanumeric() {
            return Some(None);
        }
        let opens = matches!(character, '[' | '{');
        let after = text[position..].chars().next().unwrap_or(' ');
        let mut next = [0; STATES.len()];
        next[State::BetweenTokens as usize] = u32::from(opens && may_start_a_value(&text[..index]));
        for (state, depth) in STATES.into_iter().zip(depths).filter(|&(_, depth)| depth > 0) {
            let (state, depth) = step(state, depth, [before, character, after]);
            next[state as usize] = next[state as usize].max(depth);
        }
        let is_suspect = opens && next[State::BetweenTokens as usize] > SUSPECT;
        // If the caller goes on, the parser has found the true depth to be within the limit.
        depths = if is_suspect {
            next.map(|depth| depth.min(crate::base::limits::NESTING as u32))
        } else {
            next
        };
        Some(is_suspect.then_some(position))
    };
    std::iter::from_fn(scan_one).flatten()
}

/// The next opening bracket, passing over those that plainly close before anything else can happen.
fn next_opening(text: &str, from: usize) -> Option<usize> {
    let mut openings =
        memchr::memchr2_iter(b'[', b'{', &text.as_bytes()[from..]).map(|offset| from + offset);
    openings.find(|&index| {
        let next_sign = text[index + 1..]
            .bytes()
            .find(|byte| matches!(byte, b'[' | b']' | b'{' | b'}' | b'"' | b'\'' | b'#' | b'!'));
        !matches!(next_sign, Some(b']' | b'}'))
    })
}

/// Whether a value could start after this text, outside all brackets.
fn may_start_a_value(before: &str) -> bool {
    let line = before.trim_end_matches([' ', '\t']);
    let follows_property =
        || line.rsplit([' ', '\t', '\n']).next().is_some_and(|word| word.contains(['&', '!']));
    line.chars().next_back().is_none_or(|last| last.is_whitespace() || "-:?\u{feff}".contains(last))
        || (line.len() < before.len() && follows_property())
}

fn step(state: State, depth: u32, [before, character, after]: [char; 3]) -> (State, u32) {
    let is_break =
        |character| matches!(character, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}');
    let is_blank = |character| matches!(character, ' ' | '\t') || is_break(character);
    let state = match (state, character) {
        (State::Single, '\'') | (State::Double, '"') => State::BetweenTokens,
        (State::Double, '\\') => State::Escape,
        (State::Double | State::Escape, _) => State::Double,
        (State::Comment, _) if is_break(character) => State::BetweenTokens,
        (State::Single | State::Comment, _) => state,
        (_, '[' | '{') => return (State::BetweenTokens, depth + 1),
        (_, ']' | '}') => return (State::BetweenTokens, depth - 1),
        (_, ',')
        | (State::Property, ':' | '?')
        | (State::BetweenTokens, ':' | '?' | '\u{feff}') => State::BetweenTokens,
        (State::Plain, ':') | (State::BetweenTokens, '-') if is_blank(after) => {
            State::BetweenTokens
        }
        (State::Plain, '#') if is_blank(before) => State::Comment,
        (State::Plain, _) => State::Plain,
        (_, _) if is_blank(character) => State::BetweenTokens,
        (State::Property, _) | (State::BetweenTokens, '&' | '*' | '!') => State::Property,
        (State::BetweenTokens, '\'') => State::Single,
        (State::BetweenTokens, '"') => State::Double,
        (State::BetweenTokens, '#') => State::Comment,
        (State::BetweenTokens, _) => State::Plain,
    };
    (state, depth)
}
