//! What could come next on a line, from the command tables and the live state.

use std::borrow::Cow;
use std::path::Path;

use super::Console;
use super::dispatch::Target;
use super::files::SEPARATORS;
use super::general::General;
use super::room::Verb;
use crate::kernel::Slot;
use crate::lang::scan::{Due, Token, TokenKind, tokens};
use crate::lang::{
    Arg, FUNCTIONS, NEWER_KEYWORDS, Param, ParamKind, Position, Signature, Value, Variables,
    plain_words, quoted,
};

/// The words that could replace the line from `start` on.
#[derive(Debug, Default)]
pub(crate) struct Completion {
    pub start: usize,
    /// Sorted, and quoted where they need it.
    pub candidates: Vec<String>,
    /// Whether a candidate is a whole argument, unlike a name that a field may follow.
    pub ends_word: bool,
    /// The placeholder of the argument that is due, such as `SPELL`.
    pub placeholder: Option<String>,
}

impl Console {
    /// Completes the last word of `line`.
    pub(crate) fn complete(&self, line: &str) -> Completion {
        // One more letter makes a last token even where nothing has been typed yet.
        let probe = format!("{line}_");
        let mut statement: Vec<Token> = Vec::new();
        for token in tokens(&probe) {
            if matches!(token.due, Due::Statement | Due::Command) {
                statement.clear();
            }
            statement.push(token);
        }
        let Some(mut last) = statement.pop() else { return Completion::default() };
        // After a closing quote it made a token of its own.
        if let Some(text) =
            statement.pop_if(|it| it.kind == TokenKind::Text && it.span.end == last.span.start)
        {
            last = text;
        }
        let written = &line[last.span.start..];
        let in_value = written.rfind("${").is_some_and(|open| !written[open..].contains('}'));
        let in_expression = matches!(last.due, Due::Operand | Due::Operator);
        let is_path =
            in_value && !written.starts_with('\'') || in_expression && last.kind == TokenKind::Name;
        let in_path = |it: char| it.is_alphanumeric() || it == '_' || it == '.';
        let start = if is_path {
            let path = &line[line.trim_end_matches(in_path).len()..];
            line.len() - path.rsplit("..").next().unwrap_or(path).len()
        } else {
            last.span.start
        };
        let typed = &line[start..];
        let mut completion = Completion { start, ends_word: !is_path, ..Completion::default() };
        if last.kind == TokenKind::Comment || last.due == Due::Code || in_expression && !is_path {
            return Completion::default();
        } else if is_path {
            completion.candidates = self.paths_in_state(typed);
        } else if typed.starts_with('$') {
            completion.candidates =
                self.variables.globals().map(|(name, _)| format!("${name}")).collect();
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
        let wanted = unquoted(typed);
        let folded = wanted.to_lowercase();
        completion.candidates.retain(|it| unquoted(it).to_lowercase().starts_with(&folded));
        // Where case tells candidates apart, as in `bxc4` and `Bxc4`, the case that was typed wins.
        if completion.candidates.iter().any(|candidate| candidate.starts_with(typed)) {
            completion.candidates.retain(|candidate| unquoted(candidate).starts_with(&*wanted));
        }
        completion.candidates.sort();
        completion.candidates.dedup();
        completion
    }

    /// Whether a word alone is a move of the game in hand.
    pub(crate) fn is_short_form(&self, word: &str) -> bool {
        self.game_in_hand().is_some_and(|slot| slot.short_form(word).is_some())
    }

    fn complete_command(&self, words: &[Arg], typed: &str, completion: &mut Completion) {
        let named = words.first().and_then(|first| self.games.find(&first.text));
        match (words, named) {
            ([], _) => {
                let short_forms = self.game_in_hand().into_iter().flat_map(short_forms);
                completion.candidates = self
                    .command_words()
                    .chain(NEWER_KEYWORDS)
                    .map(String::from)
                    .chain(short_forms)
                    .collect();
            }
            ([_], Some(game)) => {
                let slot = &self.games[game];
                let verbs = slot.spec().commands.iter().map(|command| command.name.to_string());
                completion.candidates = verbs.chain(short_forms(slot)).collect();
            }
            _ => match self.resolve(words) {
                Ok(Target::General(General::Help)) => {
                    let so_far: String =
                        words[1..].iter().flat_map(|word| [&*word.text, " "]).collect();
                    let next_word = |topic: String| {
                        Some(topic.strip_prefix(&so_far)?.split(' ').next()?.to_string())
                    };
                    completion.candidates = self.topics().filter_map(next_word).collect();
                }
                Ok(Target::General(General::As)) if words.len() > 1 => {
                    self.complete_command(&words[2..], typed, completion);
                }
                Ok(Target::General(General::Room)) => {
                    match words.get(1).map(|it| Verb::named(&it.text)) {
                        None => {
                            completion.candidates =
                                Verb::ALL.map(|verb| verb.signature().name.to_string()).into()
                        }
                        Some(Some(verb)) => {
                            let offers = |position| self.room_offers(verb, position);
                            self.complete_argument(
                                verb.signature(),
                                &words[2..],
                                typed,
                                offers,
                                completion,
                            );
                        }
                        Some(None) => {}
                    }
                }
                Ok(Target::General(command)) => {
                    let players = self.game_in_hand().filter(|_| command == General::As);
                    let offers =
                        |_| players.map_or(Vec::new(), |slot| slot.players().names().to_vec());
                    self.complete_argument(
                        command.signature(),
                        &words[1..],
                        typed,
                        offers,
                        completion,
                    );
                }
                Ok(Target::Game { game, command, skip }) => {
                    let slot = &self.games[game];
                    let signature = &slot.spec().commands[command];
                    let offers = |position| slot.offers(command, position);
                    self.complete_argument(signature, &words[skip..], typed, offers, completion);
                }
                _ => {}
            },
        }
    }

    fn complete_argument<'a>(
        &self,
        signature: &'a Signature,
        arguments: &[Arg],
        typed: &str,
        offers: impl FnOnce(Position<'a>) -> Vec<String>,
        completion: &mut Completion,
    ) {
        let (mut count, mut flag_value) = (0, None);
        for argument in arguments {
            if argument.is_flag {
                let flag = signature.flag(&argument.text[2..]);
                flag_value =
                    flag.and_then(|flag| Some((Position::Flag(&flag.name), flag.value.as_ref()?)));
            } else if flag_value.take().is_none() {
                count += 1;
            }
        }
        let positional = signature.param_at(count).map(|(index, it)| (Position::Param(index), it));
        let Some((position, param)) = flag_value.or(positional).filter(|_| !typed.starts_with('-'))
        else {
            let flags = signature.flags.iter().map(|flag| format!("--{}", flag.name));
            completion.candidates =
                flags.filter(|flag| arguments.iter().all(|given| given.text != **flag)).collect();
            return;
        };
        let is_due = param.required && (flag_value.is_some() || count < signature.params.len());
        completion.placeholder = is_due.then(|| param.placeholder.to_string());
        let mut offers = offers(position);
        offers.extend(words_of(param));
        if matches!(param.kind, ParamKind::Path) {
            offers.extend(self.paths_on_disk(&unquoted(typed)));
        }
        completion.candidates = offers.iter().map(|offer| quoted(offer).into_owned()).collect();
    }

    fn paths_on_disk(&self, typed: &str) -> Vec<String> {
        let (folder, name) = typed.split_at(typed.rfind(SEPARATORS).map_or(0, |last| last + 1));
        let separator = if folder.ends_with('\\') { "\\" } else { "/" };
        let entries = self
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
            is_shown.then(|| {
                format!("{folder}{found}{}", if entry.path().is_dir() { separator } else { "" })
            })
        };
        entries.filter_map(offer).collect()
    }

    /// Names and functions, or the fields of the map that a dotted path leads to.
    fn paths_in_state(&self, typed: &str) -> Vec<String> {
        let Some((path, _)) = typed.rsplit_once('.') else {
            let globals = self.variables.globals().map(|(name, _)| name);
            let names = globals.chain(self.state_names()).chain([Variables::ARGS]);
            let defs = self.variables.defs().map(|def| def.name.as_str());
            let callees = FUNCTIONS.iter().map(|it| -> &str { it.name() }).chain(defs);
            return names.map(String::from).chain(callees.map(|name| format!("{name}("))).collect();
        };
        let mut steps = path.split('.');
        let root = steps.next().and_then(|name| {
            self.variables.get(name).cloned().or_else(|| self.state_named(name).map(Value::from))
        });
        let field = |whole: Value, name| whole.as_fields().ok()?.get(name).cloned();
        let value = root.and_then(|root| steps.try_fold(root, field));
        let fields = value.iter().flat_map(Value::as_fields).flatten();
        let is_name = |name: &&str| name.chars().all(|it| it.is_alphanumeric() || it == '_');
        let names = fields.map(|(name, _)| name.as_str()).filter(is_name);
        names.map(|field| format!("{path}.{field}")).collect()
    }
}

/// The first arguments of a game's commands that can also stand alone, such as its legal moves.
fn short_forms(slot: &Slot) -> Vec<String> {
    let mut forms = Vec::new();
    for (command, signature) in slot.spec().commands.iter().enumerate() {
        let offers = slot.offers(command, Position::Param(0)).into_iter();
        let offers = offers.chain(signature.params.first().into_iter().flat_map(words_of));
        let short = offers.filter(|offer| slot.short_form(offer) == Some(command));
        forms.extend(short.map(|offer| quoted(&offer).into_owned()));
    }
    forms
}

/// The words that a parameter spells out.
fn words_of(param: &Param) -> impl Iterator<Item = String> {
    let words = if let ParamKind::Word(words) = param.kind { words } else { &[] };
    words.iter().map(ToString::to_string)
}

/// What a word means, whether or not its quotes have been closed yet.
fn unquoted(word: &str) -> Cow<'_, str> {
    let inside = word.trim_matches(['"', '\'']);
    let has_escapes = word.starts_with('"') && inside.contains('\\');
    let read = || Some(plain_words(&format!("\"{inside}\""))?.pop()?.text.into_owned().into());
    has_escapes.then(read).flatten().unwrap_or(inside.into())
}
