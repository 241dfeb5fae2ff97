//! Reads transcripts, and the transcript blocks of Markdown. `grammar/transcripts.ebnf` is the grammar.

use nom::branch::alt;
use nom::bytes::complete::{tag, take_till, take_while_m_n};
use nom::character::complete::{char, digit1, one_of, space0, space1};
use nom::combinator::{all_consuming, eof, opt, recognize, rest, value};
use nom::sequence::{delimited, preceded};
use nom::{IResult, Parser};

use super::Failure;
use crate::console::FOLDER_DIRECTIVE;

const SPACES: &str = "                ";

/// What one line of output must be.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Pattern<'a> {
    /// Text in which `[..]` stands for anything.
    Output(&'a str),
    Literal(&'a str),
    Error(&'a str),
    /// `...`: any number of lines of output.
    Gap,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Line<'a> {
    Blank,
    Folder(&'a str),
    Input(&'a str),
    Expected(Pattern<'a>),
}

/// One line of input, and what it should give.
#[derive(Debug)]
pub(super) struct Step<'a> {
    /// Counted from 1, as are the lines of the patterns.
    pub line: usize,
    pub input: &'a str,
    pub expected: Vec<(usize, Pattern<'a>)>,
    /// Where relative paths start from now on, seen from the transcript's own folder.
    pub folder: Option<&'a str>,
    /// The indent of its Markdown block.
    pub indent: &'a str,
    /// Whether it ends its transcript or block, by when every `{` must be closed.
    pub is_last: bool,
}

/// A run of numbered lines that make one transcript.
type Section<'a> = (&'a str, Vec<(usize, &'a str)>);

pub(super) fn transcript(text: &str) -> Result<Vec<Step<'_>>, Failure> {
    steps(vec![("", (1..).zip(text.lines()).collect())])
}

pub(super) fn markdown(text: &str) -> Result<Vec<Step<'_>>, Failure> {
    steps(blocks(text))
}

pub(super) fn has_transcript_block(text: &str) -> bool {
    !blocks(text).is_empty()
}

fn steps(sections: Vec<Section<'_>>) -> Result<Vec<Step<'_>>, Failure> {
    let mut steps: Vec<Step> = Vec::new();
    for (indent, lines) in sections {
        let (first, mut folder) = (steps.len(), None);
        for (number, text) in lines {
            match line(text).map_or(Line::Blank, |(_, line)| line) {
                Line::Blank => {}
                Line::Folder(path) => folder = Some(path),
                Line::Input(input) => {
                    steps.push(Step {
                        line: number,
                        input,
                        expected: Vec::new(),
                        folder: folder.take(),
                        indent,
                        is_last: false,
                    });
                }
                Line::Expected(pattern) => match steps[first..].last_mut() {
                    Some(step) => step.expected.push((number, pattern)),
                    None => {
                        return Err(Failure::new(
                            Some(number),
                            "output comes before any input; start input with `> `",
                        ));
                    }
                },
            }
        }
        if let Some(last) = steps.last_mut() {
            last.is_last = true;
        }
    }
    if steps.is_empty() {
        Err(Failure::new(None, "there is no input to test; start input with `> `"))
    } else {
        Ok(steps)
    }
}

/// line = blank | folder | comment | input | error | gap | literal | output
fn line(text: &str) -> IResult<&str, Line<'_>> {
    let marked = |mark| preceded((char(mark), alt((tag(" "), eof))), rest);
    alt((
        value(Line::Blank, eof),
        preceded(tag(FOLDER_DIRECTIVE), rest).map(Line::Folder),
        value(Line::Blank, char('#')),
        marked('>').map(Line::Input),
        marked('!').map(|message| Line::Expected(Pattern::Error(message))),
        value(Line::Expected(Pattern::Gap), all_consuming(preceded(space0, tag("...")))),
        preceded(char('\\'), rest).map(|text| Line::Expected(Pattern::Literal(text))),
        rest.map(|text| Line::Expected(Pattern::Output(text))),
    ))
    .parse(text.trim_end())
}

/// fence = { " " } [ list marker ] ( "```" { "`" } | "~~~" { "~" } ) info
fn fence(text: &str) -> IResult<&str, (&str, &str, &str)> {
    let run = |mark| take_while_m_n(3, usize::MAX, move |next| next == mark);
    let info = delimited(space0, take_till(|next| next == '`'), eof);
    let list_marker = (alt((recognize(one_of("-+*")), recognize((digit1, one_of(".)"))))), space1);
    // What follows a list's marker is indented by as many spaces as the marker is wide.
    let lead = recognize((space0, opt(list_marker)));
    let indent = lead.map(|lead: &str| {
        if lead.trim().is_empty() { lead } else { &SPACES[..lead.len().min(SPACES.len())] }
    });
    (indent, alt((run('`'), run('~'))), info).parse(text.trim_end())
}

/// The fenced blocks marked `transcript`. One that stands inside another fence is only an example.
fn blocks(text: &str) -> Vec<Section<'_>> {
    let mut sections = Vec::new();
    let mut lines = (1..).zip(text.lines());
    while let Some((_, opening)) = lines.next() {
        let Ok((_, (indent, marks, info))) = fence(opening) else { continue };
        let closes = |text| {
            fence(text)
                .is_ok_and(|(_, (_, closing, info))| closing.starts_with(marks) && info.is_empty())
        };
        let inside = lines.by_ref().take_while(|&(_, text)| !closes(text));
        let inside = inside
            .map(|(number, text)| (number, text.strip_prefix(indent).unwrap_or(text)))
            .collect();
        if info.split([' ', ',']).next() == Some("transcript") {
            sections.push((indent, inside));
        }
    }
    sections
}

#[cfg(test)]
mod tests {
    use super::{Line, Pattern, fence, has_transcript_block, line, transcript};

    #[test]
    fn the_grammar_describes_this_parser() {
        let (ebnf, examples) = (
            include_str!("../../../grammar/transcripts.ebnf"),
            include_str!("../../../grammar/transcripts.examples"),
        );
        crate::base::grammar::check(ebnf, examples, |rule, text| {
            match (rule, line(text).unwrap().1) {
                ("transcript", _) => transcript(text).is_ok(),
                ("step", _) => transcript(text).is_ok_and(|steps| steps.len() == 1),
                ("block", _) => has_transcript_block(text),
                ("fence", _) => fence(text).is_ok(),
                ("ignored", Line::Blank)
                | ("folder", Line::Folder(_))
                | ("input", Line::Input(_))
                | ("expected", Line::Expected(_))
                | ("error", Line::Expected(Pattern::Error(_)))
                | ("gap", Line::Expected(Pattern::Gap))
                | ("literal", Line::Expected(Pattern::Literal(_)))
                | ("output", Line::Expected(Pattern::Output(_))) => true,
                _ => false,
            }
        });
    }
}
