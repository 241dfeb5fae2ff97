//! Text that is marked by meaning.

/// What a piece of text means.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Role {
    #[default]
    Plain,
    Title,
    Strong,
    Dim,
    Good,
    Bad,
    Warn,
    /// Something that can be typed as it stands.
    Command,
    /// Chess figurines, which a renderer that cannot draw them turns into letters.
    Pieces,
    /// Something whose colour its author chose, such as a spell.
    Color(Color),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Color {
    Gray,
    Red,
    Green,
    Yellow,
    Blue,
    Magenta,
    Cyan,
    White,
}

/// A run of text, built from left to right. It may hold anything that a user typed.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Text(Vec<(Role, String)>);

impl Text {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn of(role: Role, text: impl Into<String>) -> Self {
        Self(vec![(role, text.into())])
    }

    pub fn spans(&self) -> impl Iterator<Item = (Role, &str)> {
        self.0.iter().map(|(role, text)| (*role, text.as_str()))
    }

    pub fn is_empty(&self) -> bool {
        self.spans().all(|(_, text)| text.is_empty())
    }

    pub fn add(&mut self, role: Role, text: impl AsRef<str>) -> &mut Self {
        match self.0.last_mut() {
            Some((last, so_far)) if *last == role => so_far.push_str(text.as_ref()),
            _ => self.0.push((role, text.as_ref().into())),
        }
        self
    }

    pub fn text(&mut self, text: impl AsRef<str>) -> &mut Self {
        self.add(Role::Plain, text)
    }

    pub fn strong(&mut self, text: impl AsRef<str>) -> &mut Self {
        self.add(Role::Strong, text)
    }

    pub fn dim(&mut self, text: impl AsRef<str>) -> &mut Self {
        self.add(Role::Dim, text)
    }

    pub fn command(&mut self, text: impl AsRef<str>) -> &mut Self {
        self.add(Role::Command, text)
    }

    /// Adds our own sentences, marking whatever stands in backticks as a command.
    pub fn prose(&mut self, text: &str) -> &mut Self {
        for (index, part) in text.split('`').enumerate() {
            if index > 0 {
                self.text("`");
            }
            self.add(if index % 2 == 1 { Role::Command } else { Role::Plain }, part);
        }
        self
    }

    /// Ends a chain of calls by taking the text that it built.
    pub fn take(&mut self) -> Self {
        std::mem::take(self)
    }
}

impl<T: Into<String>> From<T> for Text {
    fn from(text: T) -> Self {
        Self::of(Role::Plain, text)
    }
}
