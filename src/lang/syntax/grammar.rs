//! Feeds the examples of `grammar/commands.ebnf` to the parser, by the same road as any script.

use super::tree::{Statement, StatementKind};
use super::{Chunk, Chunker, Symbols, parse, plain_words, quoted};

/// The number of words in a command, or 0 for any other statement. `None` if it could only be the user's own command.
fn words(statement: &Statement) -> Option<usize> {
    match &statement.kind {
        StatementKind::Command(command) => Some(command.words.len()),
        StatementKind::Contested(contested) => words(contested.as_keyword.as_ref().ok()?),
        StatementKind::Def { body, .. } => body.iter().all(|it| words(it).is_some()).then_some(0),
        StatementKind::Repeat { body, .. } => {
            body.iter().all(|it| words(it).is_some()).then_some(0)
        }
        _ => Some(0),
    }
}

/// The number of words in each statement of a script, or `None` if it does not parse.
fn shape(script: &str) -> Option<Vec<usize>> {
    let mut shapes = Vec::new();
    let mut take = |chunk: Chunk| {
        for text in chunk.statements() {
            if let Some(statement) = parse(&mut Symbols::default(), chunk.source.text, text).ok()? {
                shapes.push(words(&statement)?);
            }
        }
        Some(())
    };
    let mut chunker = Chunker::default();
    for line in script.lines() {
        chunker.push("", 1, line).map_or(Some(()), &mut take)?;
    }
    chunker.finish("").map_or(Some(()), take).map(|()| shapes)
}

#[test]
fn the_grammar_describes_this_parser() {
    let (ebnf, examples) = (
        include_str!("../../../grammar/commands.ebnf"),
        include_str!("../../../grammar/commands.examples"),
    );
    crate::base::grammar::check(ebnf, examples, |rule, text| {
        let is = |script: String, wanted: &[usize]| shape(&script).as_deref() == Some(wanted);
        match rule {
            "script" => shape(text).is_some(),
            "separator" => is(format!("a{text}b"), &[1, 1]),
            "comment" => is(text.into(), &[]),
            "statement" | "command" => shape(text).is_some_and(|shapes| shapes.len() == 1),
            "print" | "assert" | "fails" | "let" | "if" | "while" | "repeat" | "for" | "try"
            | "def" | "break" | "continue" => is(text.into(), &[0]),
            "local" | "return" => is(format!("def f {{ {text}\n}}"), &[0]),
            "value" => is(format!("let v = {text}"), &[0]),
            "step" => is(format!("print a{text}"), &[0]),
            "index" => is(format!("print a[{text}]"), &[0]),
            "field" => is(format!("print {{{text}}}"), &[0]),
            "block" => is(format!("repeat 1 {text}"), &[0]),
            "word" | "bare" | "quoted" | "literal" => is(format!("say {text}"), &[2]),
            "escape" => is(format!("print \"{text}\""), &[0]),
            "name" => is(format!("let {text} = 1"), &[0]),
            _ => is(format!("print {text}"), &[0]),
        }
    });
}

#[test]
fn quoted_text_reads_back_as_the_one_argument_it_was() {
    let alphabet: Vec<char> = "a-#$'\"\\{};\n\r\t\u{1b}\u{a0}é ".chars().collect();
    for seed in 0..2000 {
        let mut random = crate::base::random::Random::new(seed);
        let original: String =
            (0..random.below(6)).filter_map(|_| random.pick(&alphabet)).collect();
        let text = format!("say {}", quoted(&original));
        assert_eq!(shape(&text), Some(vec![2]), "{text}");
        let argument = &plain_words(&text).unwrap()[1];
        assert_eq!((&*argument.text, argument.is_flag), (&*original, false));
    }
}
