//! How a command is declared. One declaration drives its errors, help, completion and reference.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use crate::base::wording::is_same_word;

/// Text that is compiled in, or that came from a script.
type Words = Cow<'static, str>;

/// A command's name, arguments, help and example.
#[derive(Debug, Clone, Default)]
pub(crate) struct Signature {
    pub name: Words,
    /// Its other names. One of several words is what people say, such as `walk away`, and takes no arguments.
    pub aliases: &'static [&'static str],
    pub params: Vec<Param>,
    pub flags: Vec<Flag>,
    /// One line with no full stop.
    pub summary: Words,
    /// Statements that succeed on a fresh console. A test runs them.
    pub example: Words,
    /// Whether it works without its game's name, whichever game is in hand.
    pub standalone: bool,
    /// Whether it plays the game, so that a player may give it through `as`.
    pub is_move: bool,
    /// Whether a short form outranks its name, as a user's spell does a command that is newer.
    pub gives_way: bool,
}

#[derive(Debug, Clone)]
pub(crate) struct Param {
    /// What stands for it in help.
    pub placeholder: Words,
    pub kind: ParamKind,
    pub required: bool,
    pub repeats: bool,
}

/// What an argument must be. It is checked before the command runs.
#[derive(Debug, Clone)]
pub(crate) enum ParamKind {
    /// Anything. The command judges it.
    Text,
    /// Text that may name a file or a folder.
    Path,
    /// An option's value with commas between its items. Spaces beside a comma do not end it.
    List,
    Number(RangeInclusive<u64>),
    /// One of these, in any case.
    Word(&'static [&'static str]),
}

#[derive(Debug, Clone)]
pub(crate) struct Flag {
    /// Without its dashes.
    pub name: Words,
    /// A value that repeats takes the words up to the next flag, joined by spaces.
    pub value: Option<Param>,
    pub help: Words,
}

/// Where an argument stands in a command.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Position<'a> {
    /// The parameter of this index.
    Param(usize),
    /// The value of the flag of this name.
    Flag(&'a str),
}

impl Signature {
    pub fn new(
        name: impl Into<Words>,
        summary: impl Into<Words>,
        example: impl Into<Words>,
    ) -> Self {
        Self {
            name: name.into(),
            summary: summary.into(),
            example: example.into(),
            ..Self::default()
        }
    }

    pub fn aliases(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    pub fn param(mut self, param: Param) -> Self {
        self.params.push(param);
        self
    }

    /// Adds a flag that takes a value.
    pub fn option(mut self, name: impl Into<Words>, value: Param, help: impl Into<Words>) -> Self {
        self.flags.push(Flag { name: name.into(), value: Some(value), help: help.into() });
        self
    }

    /// Adds a flag that takes none.
    pub fn switch(mut self, name: impl Into<Words>, help: impl Into<Words>) -> Self {
        self.flags.push(Flag { name: name.into(), value: None, help: help.into() });
        self
    }

    /// Adds `--force`, which every command that writes a file has.
    pub fn forceable(self) -> Self {
        self.switch("force", "Replace a file that this command did not write")
    }

    pub fn standalone(self) -> Self {
        Self { standalone: true, ..self }
    }

    pub fn giving_way(self) -> Self {
        Self { gives_way: true, ..self }
    }

    pub fn a_move(self) -> Self {
        Self { is_move: true, ..self }
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        std::iter::once(&*self.name).chain(self.other_names())
    }

    /// Its aliases of one word.
    pub fn other_names(&self) -> impl Iterator<Item = &str> {
        self.aliases.iter().copied().filter(|alias| !alias.contains(' '))
    }

    /// Whether these words are one of its aliases, all of them and no more.
    pub fn is_said_as<'a>(&self, words: &(impl ExactSizeIterator<Item = &'a str> + Clone)) -> bool {
        self.aliases.iter().map(|alias| alias.split(' ')).any(|said| {
            said.clone().count() == words.len()
                && said.zip(words.clone()).all(|(one, other)| is_same_word(one, other))
        })
    }

    #[inline]
    pub fn answers_to(&self, word: &str) -> bool {
        is_same_word(&self.name, word) || self.aliases.iter().any(|alias| is_same_word(alias, word))
    }

    /// The words that call it: `quiz answer`, or `cast`. `game` is empty for a general command.
    pub fn title(&self, game: &str) -> String {
        if self.standalone || game.is_empty() {
            self.name.to_string()
        } else {
            format!("{game} {}", self.name)
        }
    }

    /// The call with its placeholders: `quiz answer X`.
    pub fn usage(&self, game: &str) -> String {
        self.params
            .iter()
            .fold(self.title(game), |usage, param| format!("{usage} {}", param.usage()))
    }

    /// The parameter that the positional argument at `index` fills, and that parameter's own index.
    pub fn param_at(&self, index: usize) -> Option<(usize, &Param)> {
        let own = index.min(self.params.len().checked_sub(1)?);
        Some((own, &self.params[own])).filter(|(_, param)| own == index || param.repeats)
    }

    pub fn flag(&self, name: &str) -> Option<&Flag> {
        self.flags.iter().find(|flag| flag.name.eq_ignore_ascii_case(name))
    }
}

impl Param {
    fn new(placeholder: impl Into<Words>, kind: ParamKind) -> Self {
        Self { placeholder: placeholder.into(), kind, required: true, repeats: false }
    }

    pub fn text(placeholder: impl Into<Words>) -> Self {
        Self::new(placeholder, ParamKind::Text)
    }

    pub fn path(placeholder: &'static str) -> Self {
        Self::new(placeholder, ParamKind::Path)
    }

    pub fn list(placeholder: &'static str) -> Self {
        Self::new(placeholder, ParamKind::List)
    }

    pub fn number(range: RangeInclusive<u64>) -> Self {
        Self::new("N", ParamKind::Number(range))
    }

    pub fn word(words: &'static [&'static str]) -> Self {
        Self::new(words.join("|"), ParamKind::Word(words))
    }

    pub fn optional(self) -> Self {
        Self { required: false, ..self }
    }

    /// Takes all the remaining words.
    pub fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    fn usage(&self) -> String {
        let text = format!("{}{}", self.placeholder, if self.repeats { "..." } else { "" });
        if self.required { text } else { format!("[{text}]") }
    }
}

impl Flag {
    pub fn usage(&self) -> String {
        match &self.value {
            Some(value) => format!("--{} {}", self.name, value.usage()),
            None => format!("--{}", self.name),
        }
    }
}
