//! Feeds the examples of `grammar/commands.ebnf` to the parser, by the same road as any script.

use super::ast::StatementKind;
use super::{Chunk, Chunker, parse, quoted};

/// The number of words in each statement of a script, or `None` if it does not parse.
fn shape(script: &str) -> Option<Vec<usize>> {
    let mut shapes = Vec::new();
    let mut take = |chunk: Chunk| {
        for text in chunk.statements() {
            shapes.extend(parse(chunk.source.text, text).ok()?.map(
                |statement| match statement.kind {
                    StatementKind::Command(words) => words.len(),
                    _ => 0,
                },
            ));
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
        include_str!("../../grammar/commands.ebnf"),
        include_str!("../../grammar/commands.examples"),
    );
    crate::base::grammar::check(ebnf, examples, |rule, text| {
        let is = |script: String, wanted: &[usize]| shape(&script).as_deref() == Some(wanted);
        match rule {
            "script" => shape(text).is_some(),
            "separator" => is(format!("a{text}b"), &[1, 1]),
            "comment" => is(text.into(), &[]),
            "statement" | "command" => shape(text).is_some_and(|shapes| shapes.len() == 1),
            "print" | "assert" | "fails" | "let" | "if" | "while" | "repeat" | "for" | "def" => {
                is(text.into(), &[0])
            }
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
    struct Nothing;
    impl super::Names for Nothing {
        fn value_of(&self, _: &str) -> Option<super::Value> {
            None
        }

        fn field_of(&self, _: &str, _: &str) -> Option<super::Value> {
            None
        }

        fn names(&self) -> Vec<&str> {
            Vec::new()
        }
    }
    let alphabet: Vec<char> = "a-#$'\"\\{};\n\r\t\u{1b}\u{a0}é ".chars().collect();
    for seed in 0..2000 {
        let mut random = crate::base::random::Random::new(seed);
        let original: String =
            (0..random.below(6)).filter_map(|_| random.pick(&alphabet)).collect();
        let text = format!("say {}", quoted(&original));
        assert_eq!(shape(&text), Some(vec![2]), "{text}");
        let StatementKind::Command(words) = parse(&text, &text).unwrap().unwrap().kind else {
            panic!("{text}")
        };
        let source = super::Source { file: "", first_line: 1, text: &text };
        let argument = super::Evaluator { names: &Nothing, source }.argument(&words[1]).unwrap();
        assert_eq!((&*argument.text, argument.is_flag), (&*original, false));
    }
}
