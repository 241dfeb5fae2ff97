//! Colours a line as it is typed.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};

use crate::console::Console;
use crate::console::screen::style_of;
use crate::kernel::view::Role;
use crate::lang::scan::{Due, TokenKind, tokens};

/// The line with colours added and nothing else changed, since the editor counts its columns.
pub(super) fn highlight(line: &str, console: &Console) -> String {
    let mut painted = String::new();
    let mut copied = 0;
    for token in tokens(line) {
        let (space, text) = (&line[copied..token.span.start], &line[token.span.clone()]);
        let starts_command = matches!(token.due, Due::Statement | Due::Command);
        let is_command = || {
            console.command_words().any(|word| word.eq_ignore_ascii_case(text))
                || console.is_short_form(text)
        };
        let style = match token.kind {
            TokenKind::Keyword => style_of(Role::Title),
            TokenKind::Text => AnsiColor::Green.on_default(),
            TokenKind::Comment => style_of(Role::Dim),
            TokenKind::Word if starts_command && is_command() => style_of(Role::Command).bold(),
            TokenKind::Word if text.starts_with("--") => style_of(Role::Command),
            TokenKind::Name if line[token.span.end..].starts_with('(') => style_of(Role::Command),
            _ if text.starts_with('$') => AnsiColor::Yellow.on_default(),
            _ => Style::new(),
        };
        let _ = write!(painted, "{space}{style}{text}{style:#}");
        copied = token.span.end;
    }
    painted.push_str(&line[copied..]);
    painted
}
