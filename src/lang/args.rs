//! Matches a command's words to its signature.

use std::borrow::Cow;
use std::iter::Peekable;
use std::ops::Range;
use std::slice::Iter;
use std::str::FromStr;

use super::path;
use super::signature::{Flag, Param, ParamKind, Signature};

use crate::base::diagnostic::{Diagnostic, Fault, Result};
use crate::base::wording::{either, quote, suggest};

#[derive(Debug, thiserror::Error)]
pub(crate) enum UsageError {
    #[error("`{title}` needs {what}")]
    Missing { title: String, what: String, example: String },
    #[error("{} is one argument too many", quote(.word))]
    Extra { word: String, help: String },
    #[error("`{title}` has no option {}", quote(.word))]
    UnknownFlag { title: String, word: String, help: String },
    #[error("`--{0}` is given twice")]
    RepeatedFlag(String),
    #[error("`--{0}` and `--{1}` cannot be used together")]
    Conflict(String, String),
    #[error("`--{}` {}", .0.name, if .0.value.is_some() { "needs a value" } else { "takes no value" })]
    FlagValue(Flag),
    #[error("{} is not {wanted}", quote(.word))]
    Invalid { word: String, wanted: String },
    #[error("double quotes have made escapes of the backslashes in this path")]
    EscapedPath,
}

impl UsageError {
    pub const UNKNOWN_OPTION: &str = "unknown_option";
    pub const INVALID: &str = "invalid_argument";
}

impl Fault for UsageError {
    fn code(&self) -> &'static str {
        match self {
            Self::Missing { .. } | Self::FlagValue(_) => "missing_argument",
            Self::Extra { .. } => "extra_argument",
            Self::UnknownFlag { .. } => Self::UNKNOWN_OPTION,
            Self::RepeatedFlag(_) | Self::Conflict(..) => "conflicting_options",
            Self::Invalid { .. } | Self::EscapedPath => Self::INVALID,
        }
    }

    fn help(&self) -> Option<String> {
        Some(match self {
            Self::Missing { example, .. } => format!("for example, `{example}`"),
            Self::Extra { help, .. } | Self::UnknownFlag { help, .. } => help.clone(),
            Self::RepeatedFlag(_) | Self::Conflict(..) => "remove one of them".into(),
            Self::FlagValue(flag) => format!("write `{}`", flag.usage()),
            Self::Invalid { wanted, .. } => format!("give {wanted}"),
            Self::EscapedPath => r"put it in single quotes, as in 'C:\temp\new quiz.csv'".into(),
        })
    }
}

/// One argument, evaluated. It is never split or parsed again.
#[derive(Debug, Clone)]
pub(crate) struct Arg<'a> {
    pub text: Cow<'a, str>,
    pub span: Range<usize>,
    /// Only dashes typed bare make a flag; quoted text and values never do.
    pub is_flag: bool,
}

impl<'a> Arg<'a> {
    /// An argument that stands in no source text, and is no flag.
    pub fn plain(text: &'a str) -> Self {
        Self { text: text.into(), span: 0..0, is_flag: false }
    }

    /// Some arguments as one, with spaces between them.
    pub fn join(words: &[Self]) -> Option<Self> {
        let span = words.first()?.span.start..words.last()?.span.end;
        let words: Vec<&str> = words.iter().map(|word| &*word.text).collect();
        Some(Self { text: words.join(" ").into(), span, is_flag: false })
    }

    /// A fault with the caret under this argument.
    pub fn fault(&self, fault: impl Into<Diagnostic>) -> Diagnostic {
        fault.into().at_span(self.span.clone())
    }

    /// The fault of this argument not being `wanted`, such as "a square".
    pub fn invalid(&self, wanted: impl Into<String>) -> Diagnostic {
        self.fault(UsageError::Invalid { word: self.text.to_string(), wanted: wanted.into() })
    }

    /// The value of an argument whose parameter is a number.
    pub fn number<T: FromStr>(&self) -> Result<T> {
        self.text.parse().map_err(|_| self.invalid("a number"))
    }

    /// Whether the next word is part of this value of an option.
    fn goes_on_into(&self, next: &Self, param: &Param) -> bool {
        let is_at_comma = self.text.ends_with(',') || next.text.starts_with(',');
        !next.is_flag && (param.repeats || (is_at_comma && matches!(param.kind, ParamKind::List)))
    }

    fn extend(&mut self, more: &Self) {
        self.text.to_mut().extend([" ", &more.text]);
        self.span.end = more.span.end;
    }

    /// Takes the rest of a path such as `my\ quiz.csv`, which is how a terminal types a file dropped on it.
    fn finish_path(&mut self, param: &Param, words: &mut Peekable<Iter<Self>>) {
        let (is_path, end) = (matches!(param.kind, ParamKind::Path), self.span.end);
        while let Some(more) =
            words.next_if(|next| is_path && self.text.ends_with('\\') && !next.is_flag)
        {
            self.extend(more);
        }
        if self.span.end != end {
            self.text = path::without_shell_escapes(&self.text).into();
        }
    }

    fn check(&self, param: &Param) -> Result<()> {
        match &param.kind {
            ParamKind::Number(range) if !self.text.parse().is_ok_and(|it| range.contains(&it)) => {
                Err(self.invalid(format!("a number from {} to {}", range.start(), range.end())))
            }
            ParamKind::Word(words) => {
                self.choice(&words.iter().map(|&word| (word, ())).collect::<Vec<_>>())
            }
            ParamKind::Path if path::is_escaped_by_mistake(&self.text) => {
                Err(self.fault(UsageError::EscapedPath))
            }
            _ => Ok(()),
        }
    }

    /// The meaning of one of a few words, in any case.
    pub fn choice<T: Copy>(&self, choices: &[(&str, T)]) -> Result<T> {
        let found = choices.iter().find(|(word, _)| word.eq_ignore_ascii_case(&self.text));
        found
            .map(|&(_, meaning)| meaning)
            .ok_or_else(|| self.invalid(either(choices.iter().map(|(word, _)| quote(word)))))
    }
}

/// A fault with the caret under an argument if it was given, or else under the whole command.
pub(crate) fn blame(culprit: Option<&Arg>, fault: Diagnostic) -> Diagnostic {
    match culprit {
        Some(arg) => arg.fault(fault),
        None => fault,
    }
}

/// Changes the help for a word that names nothing, if it may be the end of a list: `--players Al,Bo Wu`.
pub(crate) fn advise_on_list(words: &[Arg], fault: Diagnostic) -> Diagnostic {
    let split = words.array_windows().find(|[flag, list, last]| {
        flag.is_flag && list.text.contains(',') && fault.span().as_ref() == Some(&last.span)
    });
    match split.filter(|_| fault.code().starts_with("unknown_") && fault.place().is_none()) {
        Some([flag, list, last]) => {
            let whole = quote(&format!("{} \"{} {}\"", flag.text, list.text, last.text));
            let otherwise = fault.help().map(|help| format!("; otherwise {help}"));
            fault.with_help(format!(
                "if it ends a name, write {whole}{}",
                otherwise.unwrap_or_default()
            ))
        }
        None => fault,
    }
}

/// The arguments of one call, which fit its signature.
#[derive(Debug)]
pub(crate) struct Args<'a> {
    positional: Cow<'a, [Arg<'a>]>,
    /// Each flag's name, its own word and its value.
    flags: Vec<(&'a str, &'a Arg<'a>, Option<Arg<'a>>)>,
    signature: &'a Signature,
    game: &'a str,
}

impl<'a> Args<'a> {
    /// Checks the words that follow a command's name. `game` is empty for a general command.
    pub fn bind(game: &'a str, signature: &'a Signature, words: &'a [Arg<'a>]) -> Result<Self> {
        let mut args = Self { positional: words.into(), flags: Vec::new(), signature, game };
        if words.iter().any(|word| word.is_flag || word.text.ends_with('\\')) {
            args.sort_out(words)?;
        }
        if !signature.params.last().is_some_and(|last| last.repeats) {
            args.at_most(signature.params.len())?;
        }
        if signature.params.iter().skip(args.positional.len()).any(|param| param.required) {
            return Err(args.missing(args.positional.len()));
        }
        args.positional
            .iter()
            .zip(&signature.params)
            .try_for_each(|(arg, param)| arg.check(param))?;
        Ok(args)
    }

    /// Separates the flags and their values from the positional arguments.
    fn sort_out(&mut self, words: &'a [Arg<'a>]) -> Result<()> {
        let mut positional = Vec::new();
        let mut words = words.iter().peekable();
        while let Some(word) = words.next() {
            if !word.is_flag {
                let mut arg = word.clone();
                if let Some((_, param)) = self.signature.param_at(positional.len()) {
                    arg.finish_path(param, &mut words);
                }
                positional.push(arg);
                continue;
            }
            let (name, joined) = word.text[2..]
                .split_once('=')
                .map_or((&word.text[2..], None), |(n, v)| (n, Some(v)));
            let flag = self.signature.flag(name).ok_or_else(|| self.unknown_flag(word, name))?;
            if self.has(&flag.name) {
                return Err(word.fault(UsageError::RepeatedFlag(flag.name.to_string())));
            }
            let mut value = match joined {
                Some(text) => {
                    Some(Arg { text: text.into(), span: word.span.clone(), is_flag: false })
                }
                None => {
                    flag.value.as_ref().and_then(|_| words.next_if(|next| !next.is_flag)).cloned()
                }
            };
            match (&flag.value, &mut value) {
                (None, Some(_)) => return Err(word.fault(UsageError::FlagValue(flag.clone()))),
                (Some(param), None) if param.required => {
                    return Err(word.fault(UsageError::FlagValue(flag.clone())));
                }
                (Some(param), Some(value)) => {
                    while let Some(more) = words.next_if(|next| value.goes_on_into(next, param)) {
                        value.extend(more);
                    }
                    value.finish_path(param, &mut words);
                    value.check(param)?;
                }
                _ => {}
            }
            self.flags.push((&flag.name, word, value));
        }
        self.positional = positional.into();
        Ok(())
    }

    fn at_most(&self, count: usize) -> Result<()> {
        let Some(extra) = self.get(count) else { return Ok(()) };
        let (word, help) = (extra.text.to_string(), self.way_to_fewer());
        Err(extra.fault(UsageError::Extra { word, help }))
    }

    /// The likeliest reason for there being too many arguments.
    fn way_to_fewer(&self) -> String {
        let mut words =
            self.flags.iter().filter_map(|(.., value)| value.as_ref()).chain(self.all());
        let takes_number = |flag: &&Flag| {
            flag.value.as_ref().is_some_and(|value| matches!(value.kind, ParamKind::Number(_)))
        };
        let numeric: Vec<&Flag> = self.signature.flags.iter().filter(takes_number).collect();
        if let Some(flag) = self
            .positional
            .iter()
            .find_map(|word| self.signature.flag(word.text.trim_start_matches('-')))
        {
            format!("did you mean `{}`?", flag.usage())
        } else if words.any(|word| word.text.ends_with(',')) {
            "leave out the space after the comma, or put the whole list in quotes".into()
        } else if let ([file, number], [flag]) = (self.all(), &numeric[..])
            && file.text.contains('.')
            && number.text.parse::<u64>().is_ok()
        {
            format!("did you mean `--{} {}`?", flag.name, number.text)
        } else if let ([Param { kind: ParamKind::Path, .. }], Some(whole)) =
            (&self.signature.params[..], self.joined())
        {
            let (title, path) = (self.signature.title(self.game), path::in_quotes(&whole.text));
            let options = if self.flags.is_empty() { "" } else { ", and then the options" };
            format!("a path with spaces needs quotes: `{title} {path}`{options}")
        } else if self.signature.params.is_empty() && self.flags.is_empty() {
            format!("write `{}`", self.signature.usage(self.game))
        } else {
            format!(
                "write `{}`, with quotes round text that has spaces",
                self.signature.usage(self.game)
            )
        }
    }

    fn unknown_flag(&self, word: &Arg, name: &str) -> Diagnostic {
        let word_text = format!("--{name}");
        let help = match &self.signature.flags[..] {
            [] => "it takes no options; quote text that starts with `--`".into(),
            flags => suggest(&word_text, flags.iter().map(|flag| format!("--{}", flag.name))),
        };
        word.fault(UsageError::UnknownFlag {
            title: self.signature.title(self.game),
            word: word_text,
            help,
        })
    }

    fn missing(&self, index: usize) -> Diagnostic {
        let what =
            self.signature.param_at(index).map_or("an argument", |(_, param)| &param.placeholder);
        UsageError::Missing {
            title: self.signature.title(self.game),
            what: what.into(),
            example: self.signature.example.to_string(),
        }
        .into()
    }

    /// Every positional argument.
    pub fn all(&self) -> &[Arg<'a>] {
        &self.positional
    }

    pub fn get(&self, index: usize) -> Option<&Arg<'a>> {
        self.positional.get(index)
    }

    pub fn required(&self, index: usize) -> Result<&Arg<'a>> {
        self.get(index).ok_or_else(|| self.missing(index))
    }

    /// The argument of a parameter that repeats, at a time when it takes just one.
    pub fn only(&self) -> Result<&Arg<'a>> {
        self.at_most(1).and_then(|()| self.required(0))
    }

    /// The positional arguments as one, joined by spaces, for text that needs no quotes.
    pub fn joined(&self) -> Option<Arg<'a>> {
        Arg::join(&self.positional)
    }

    /// Whether a flag was given. Its name has no dashes.
    pub fn has(&self, flag: &str) -> bool {
        self.flags.iter().any(|(name, ..)| *name == flag)
    }

    /// The names of the flags that were given.
    pub fn flags(&self) -> impl Iterator<Item = &str> {
        self.flags.iter().map(|(name, ..)| *name)
    }

    /// The value that a flag was given.
    pub fn value(&self, flag: &str) -> Option<&Arg<'a>> {
        self.flags.iter().find(|(name, ..)| *name == flag)?.2.as_ref()
    }

    /// Refuses a call that has more than one of these flags.
    pub fn at_most_one(&self, flags: &[&str]) -> Result<()> {
        let mut given = self.flags.iter().filter(|(name, ..)| flags.contains(name));
        match (given.next(), given.next()) {
            (Some((first, ..)), Some((second, word, _))) => {
                Err(word.fault(UsageError::Conflict((*first).into(), (*second).into())))
            }
            _ => Ok(()),
        }
    }
}
