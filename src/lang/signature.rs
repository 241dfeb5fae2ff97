//! How a command is declared. One declaration drives its errors, help, completion and reference.

/// A command's name, arguments, help and example.
///
/// A placeholder in capitals, such as `SPELL`, is completed by the game; one that has `FILE` or `PATH`
/// in it is also completed with paths; one such as `left|right` is completed with its own words.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Signature {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub params: &'static [Param],
    pub flags: &'static [Flag],
    /// One line with no full stop.
    pub summary: &'static str,
    /// Statements that succeed on a fresh console. A test runs them.
    pub example: &'static str,
    /// Whether it works without its game's name, whichever game is in hand.
    pub standalone: bool,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Param {
    pub placeholder: &'static str,
    pub required: bool,
    pub repeats: bool,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Flag {
    /// Without its dashes.
    pub name: &'static str,
    /// A value that repeats takes the words up to the next flag, joined by spaces.
    pub value: Option<Param>,
    pub help: &'static str,
}

impl Signature {
    pub const fn new(name: &'static str, summary: &'static str, example: &'static str) -> Self {
        Self { name, aliases: &[], params: &[], flags: &[], summary, example, standalone: false }
    }

    pub const fn aliases(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    pub const fn params(self, params: &'static [Param]) -> Self {
        Self { params, ..self }
    }

    pub const fn flags(self, flags: &'static [Flag]) -> Self {
        Self { flags, ..self }
    }

    pub const fn standalone(self) -> Self {
        Self { standalone: true, ..self }
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> + use<> {
        std::iter::once(self.name).chain(self.aliases.iter().copied())
    }

    /// Every statement asks this of many commands, so most are ruled out by length, in line.
    #[inline]
    pub fn answers_to(&self, word: &str) -> bool {
        let is_word = |name: &&str| name.len() == word.len() && name.eq_ignore_ascii_case(word);
        is_word(&self.name) || self.aliases.iter().any(is_word)
    }

    /// The words that call it: `quiz answer`, or `cast`. `game` is empty for a general command.
    pub fn title(&self, game: &str) -> String {
        if self.standalone || game.is_empty() {
            self.name.into()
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

    /// The parameter that the positional argument at `index` fills.
    pub fn param_at(&self, index: usize) -> Option<&Param> {
        self.params.get(index).or(self.params.last().filter(|last| last.repeats))
    }

    pub fn flag(&self, name: &str) -> Option<&'static Flag> {
        self.flags.iter().find(|flag| flag.name.eq_ignore_ascii_case(name))
    }
}

impl Param {
    pub const fn required(placeholder: &'static str) -> Self {
        Self { placeholder, required: true, repeats: false }
    }

    pub const fn optional(placeholder: &'static str) -> Self {
        Self { placeholder, required: false, repeats: false }
    }

    /// Takes all the remaining words.
    pub const fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    fn usage(&self) -> String {
        let text = format!("{}{}", self.placeholder, if self.repeats { "..." } else { "" });
        if self.required { text } else { format!("[{text}]") }
    }
}

impl Flag {
    /// For every command that writes a file.
    pub const FORCE: Self = Self::switch("force", "Replace a file that this command did not write");

    pub const fn switch(name: &'static str, help: &'static str) -> Self {
        Self { name, value: None, help }
    }

    pub const fn taking(name: &'static str, value: Param, help: &'static str) -> Self {
        Self { name, value: Some(value), help }
    }

    pub fn usage(&self) -> String {
        match &self.value {
            Some(value) => format!("--{} {}", self.name, value.usage()),
            None => format!("--{}", self.name),
        }
    }
}
