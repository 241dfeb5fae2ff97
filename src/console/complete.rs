//! What could come next on a line, from the command tables and the live state.

use std::path::Path;

use serde_json::Value as Json;

use super::Console;
use super::dispatch::Target;
use crate::games::Seat;
use crate::lang::scan::{Token, TokenKind, tokens};
use crate::lang::{Arg, Names, Signature, quoted};

/// The words that could replace the line from `start` on.
#[derive(Debug, Default)]
pub(crate) struct Completion {
    pub start: usize,
    /// Sorted, and quoted where they need it.
    pub candidates: Vec<String>,
    /// Whether a candidate is a whole argument, unlike a name that a field may follow.
    pub ends_word: bool,
    /// The placeholder of the argument that is due, such as `SPELL`.
    pub placeholder: Option<&'static str>,
}

impl Console {
    /// Completes the last word of `line`.
    pub(crate) fn complete(&self, line: &str) -> Completion {
        let mut statement: Vec<Token> = Vec::new();
        for token in tokens(line) {
            let after_break = statement
                .last()
                .is_some_and(|last| line[last.span.end..token.span.start].contains('\n'));
            let is_prefix = ["fails", "else"].contains(&&line[token.span.clone()])
                && token.span.end < line.len();
            if after_break {
                statement.clear();
            }
            match token.kind {
                TokenKind::Semicolon | TokenKind::Open | TokenKind::Close => statement.clear(),
                TokenKind::Keyword if is_prefix => statement.clear(),
                _ => statement.push(token),
            }
        }
        if statement.last().is_some_and(|last| last.kind == TokenKind::Comment) {
            return Completion::default();
        }
        let start = statement
            .pop_if(|last| last.span.end == line.len())
            .map_or(line.len(), |last| last.span.start);
        let typed = &line[start..];
        let mut completion = Completion { start, ends_word: true, ..Completion::default() };
        if statement.first().is_some_and(|first| first.kind == TokenKind::Keyword) {
            (completion.candidates, completion.ends_word) = (self.paths_in_state(typed), false);
        } else if typed.starts_with('$') {
            completion.candidates =
                self.variables.globals.keys().map(|name| format!("${name}")).collect();
        } else {
            let word = |token: &Token| {
                let text = line[token.span.clone()].trim_matches(['"', '\'']);
                Arg { text: text.into(), span: token.span.clone(), is_flag: text.starts_with("--") }
            };
            self.complete_command(
                &statement.iter().map(word).collect::<Vec<_>>(),
                typed,
                &mut completion,
            );
        }
        let wanted = unquoted(typed).to_lowercase();
        completion
            .candidates
            .retain(|candidate| unquoted(candidate).to_lowercase().starts_with(&wanted));
        // Where case tells candidates apart, as in `bxc4` and `Bxc4`, the case that was typed wins.
        if completion.candidates.iter().any(|candidate| candidate.starts_with(typed)) {
            completion
                .candidates
                .retain(|candidate| unquoted(candidate).starts_with(unquoted(typed)));
        }
        completion.candidates.sort();
        completion.candidates.dedup();
        completion
    }

    /// Whether a word alone is a move of the game in hand.
    pub(crate) fn is_short_form(&self, word: &str) -> bool {
        self.game_in_hand().is_some_and(|seat| seat.short_form(word, &self.host).is_some())
    }

    fn complete_command(&self, words: &[Arg], typed: &str, completion: &mut Completion) {
        let named = words.first().and_then(|first| self.seat_named(&first.text));
        match (words, named) {
            ([], _) => {
                let short_forms =
                    self.game_in_hand().into_iter().flat_map(|seat| self.short_forms(seat));
                completion.candidates =
                    self.command_words().map(String::from).chain(short_forms).collect();
            }
            ([_], Some(seat)) => {
                let seat = &*self.seats[seat];
                let verbs = seat.signatures().map(|signature| signature.name.to_string());
                completion.candidates = verbs.chain(self.short_forms(seat)).collect();
            }
            _ => match self.resolve(words) {
                Ok(Target::General(command)) if command.signature.name == "help" => {
                    let so_far: String =
                        words[1..].iter().flat_map(|word| [&*word.text, " "]).collect();
                    let next_word = |topic: String| {
                        Some(topic.strip_prefix(&so_far)?.split(' ').next()?.to_string())
                    };
                    completion.candidates = self.topics().filter_map(next_word).collect();
                }
                Ok(Target::General(command)) => {
                    self.complete_argument(None, &command.signature, &words[1..], typed, completion)
                }
                Ok(Target::Game { seat, signature, skip, .. }) => {
                    self.complete_argument(
                        Some(&*self.seats[seat]),
                        signature,
                        &words[skip..],
                        typed,
                        completion,
                    );
                }
                _ => {}
            },
        }
    }

    /// The first arguments of a game's commands that can also stand alone, such as its legal moves.
    fn short_forms(&self, seat: &(dyn Seat + 'static)) -> Vec<String> {
        let mut forms = Vec::new();
        for (command, signature) in seat.signatures().enumerate() {
            let offers = signature
                .params
                .first()
                .map(|param| self.offers(Some(seat), param.placeholder))
                .unwrap_or_default();
            let is_short = |offer: &&String| seat.short_form(offer, &self.host) == Some(command);
            forms.extend(offers.iter().filter(is_short).map(|offer| quoted(offer).into_owned()));
        }
        forms
    }

    fn complete_argument(
        &self,
        seat: Option<&dyn Seat>,
        signature: &Signature,
        arguments: &[Arg],
        typed: &str,
        completion: &mut Completion,
    ) {
        let (mut position, mut flag_value) = (0, None);
        for argument in arguments {
            if argument.is_flag {
                flag_value = signature.flag(&argument.text[2..]).and_then(|flag| flag.value);
            } else if flag_value.take().is_none() {
                position += 1;
            }
        }
        let param = flag_value
            .or(signature.param_at(position).copied())
            .filter(|_| !typed.starts_with('-'));
        let Some(param) = param else {
            let flags = signature.flags.iter().map(|flag| format!("--{}", flag.name));
            completion.candidates =
                flags.filter(|flag| arguments.iter().all(|given| given.text != **flag)).collect();
            return;
        };
        completion.placeholder = (param.required
            && (flag_value.is_some() || position < signature.params.len()))
        .then_some(param.placeholder);
        let mut offers = self.offers(seat, param.placeholder);
        if param.placeholder.contains("FILE") || param.placeholder.contains("PATH") {
            offers.extend(self.paths_on_disk(unquoted(typed)));
        }
        completion.candidates = offers.iter().map(|offer| quoted(offer).into_owned()).collect();
    }

    fn offers(&self, seat: Option<&dyn Seat>, placeholder: &str) -> Vec<String> {
        let spelled_out = placeholder
            .split('|')
            .filter(|word| !word.contains(char::is_uppercase))
            .map(String::from);
        spelled_out
            .chain(seat.into_iter().flat_map(|seat| seat.complete(placeholder, &self.host)))
            .collect()
    }

    fn paths_on_disk(&self, typed: &str) -> Vec<String> {
        let (folder, name) = typed.split_at(typed.rfind('/').map_or(0, |slash| slash + 1));
        let entries = self
            .host
            .files
            .resolve(folder)
            .join(Path::new("."))
            .read_dir()
            .into_iter()
            .flatten()
            .flatten();
        let offer = |entry: std::fs::DirEntry| {
            let found = entry.file_name().into_string().ok()?;
            let is_shown = !found.starts_with('.') || name.starts_with('.');
            is_shown
                .then(|| format!("{folder}{found}{}", if entry.path().is_dir() { "/" } else { "" }))
        };
        entries.filter_map(offer).collect()
    }

    /// Names, or the fields of the state that a dotted path leads to.
    fn paths_in_state(&self, typed: &str) -> Vec<String> {
        let Some((path, _)) = typed.rsplit_once('.') else {
            return self.names().into_iter().map(String::from).collect();
        };
        let mut steps = path.split('.');
        let root = steps
            .next()
            .and_then(|name| self.value_of(name))
            .map(|value| value.to_json())
            .unwrap_or_default();
        let fields =
            steps.try_fold(&root, |value, field| value.get(field)).and_then(Json::as_object);
        fields.into_iter().flatten().map(|(field, _)| format!("{path}.{field}")).collect()
    }
}

fn unquoted(word: &str) -> &str {
    word.trim_matches(['"', '\''])
}
