//! What a player can ask for, and how a bot's text becomes that.

use std::borrow::Cow;

use crate::games::arena::lane::Direction;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Order<'a> {
    Cast {
        spell: Cow<'a, str>,
        toward: Option<Direction>,
    },
    Move(Direction),
    Wait,
    Face(Direction),
    /// Counted from 1. 0 is a campaign's reserve of health.
    Take(usize),
}

impl<'a> Order<'a> {
    /// Reads a play command in its long or short form. Any other word is taken for a spell's name.
    pub fn parse(command: &'a str) -> Option<Self> {
        let command = match first_word(command) {
            (game, rest) if game.eq_ignore_ascii_case("arena") => rest,
            _ => command.trim(),
        };
        let (verb, rest) = first_word(command);
        let is = |word: &str| verb.eq_ignore_ascii_case(word);
        if is("cast") {
            Self::cast(rest)
        } else if is("move") {
            Direction::parse(rest).map(Self::Move)
        } else if is("face") {
            Direction::parse(rest).map(Self::Face)
        } else if is("take") {
            rest.parse().ok().map(Self::Take)
        } else if is("wait") {
            rest.is_empty().then_some(Self::Wait)
        } else if let Some(direction) = Direction::parse(verb) {
            rest.is_empty().then_some(Self::Move(direction))
        } else if let Ok(number) = command.parse() {
            Some(Self::Take(number))
        } else {
            Self::cast(command)
        }
    }

    fn cast(words: &'a str) -> Option<Self> {
        let aimed = words
            .rsplit_once(' ')
            .and_then(|(spell, last)| Some((spell.trim_end(), Some(Direction::parse(last)?))));
        let (spell, toward) = aimed.unwrap_or((words, None));
        (!spell.is_empty()).then(|| Self::Cast { spell: unquoted(spell), toward })
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    text.split_once(' ').map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

/// A name without the quotes and escapes that `actions` gives it.
fn unquoted(word: &str) -> Cow<'_, str> {
    let inside = |quote| word.strip_prefix(quote)?.strip_suffix(quote);
    match inside('"') {
        Some(escaped) => {
            let mut letters = escaped.chars();
            let next =
                || letters.next().and_then(|l| if l == '\\' { letters.next() } else { Some(l) });
            std::iter::from_fn(next).collect::<String>().into()
        }
        None => inside('\'').unwrap_or(word).into(),
    }
}

#[cfg(test)]
mod tests {
    use super::{Direction, Order};

    #[test]
    fn a_bot_may_use_long_and_short_forms() {
        let cast = |toward| Some(Order::Cast { spell: "ice bolt".into(), toward });
        assert_eq!(Order::parse("arena move LEFT"), Order::parse("left"));
        assert_eq!(Order::parse("cast ice bolt right"), cast(Some(Direction::Right)));
        assert_eq!(Order::parse("'ice bolt'"), cast(None));
        assert_eq!(Order::parse("arena ice bolt left"), cast(Some(Direction::Left)));
        assert_eq!(Order::parse("2"), Some(Order::Take(2)));
        assert_eq!(Order::parse("arena move up"), None);
    }

    #[test]
    fn any_name_survives_the_quoting_that_actions_give_it() {
        for name in ["a \"b\" c", "$x; y", "it's \\ left", "#1"] {
            let command = format!("cast {}", crate::lang::quoted(name));
            assert_eq!(
                Order::parse(&command),
                Some(Order::Cast { spell: name.into(), toward: None })
            );
        }
    }
}
