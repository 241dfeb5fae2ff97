//! Reads transcripts, and the transcript blocks of Markdown. `grammar/transcripts.ebnf` is the grammar.

use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::{char, space0};
use nom::combinator::{all_consuming, eof, rest, value};
use nom::sequence::preceded;
use nom::{IResult, Parser};
use pulldown_cmark::{CodeBlockKind, Event, Tag, TagEnd};

use super::doubt::Doubt;
use super::outcome::Failure;
use crate::base::diagnostic::Diagnostic;
use crate::base::limits::{self, Limit};
use crate::console::FOLDER_DIRECTIVE;

/// The label of a fenced block that is a test.
const LABEL: &str = "transcript";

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
    Warning(&'a str),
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
    /// The warnings that it should give, in any order.
    pub warnings: Vec<&'a str>,
    /// Where relative paths start from now on, seen from the transcript's own folder.
    pub folder: Option<&'a str>,
    /// What stands before it in Markdown: the indent of a list, or the `>` of a quotation.
    pub margin: &'a str,
    /// Whether it ends its transcript or block, by when every `{` must be closed.
    pub is_last: bool,
}

/// The lines that make one transcript, each with its number and its margin.
type Section<'a> = Vec<(usize, &'a str, &'a str)>;

pub(super) fn transcript(text: &str) -> Result<Vec<Step<'_>>, Failure> {
    steps(text, [(1..).zip(text.lines()).map(|(number, line)| (number, "", line))])
}

/// The steps of all the blocks, and warnings of the blocks that were probably meant to be among them.
pub(super) fn markdown(text: &str) -> (Result<Vec<Step<'_>>, Failure>, Vec<Diagnostic>) {
    match blocks(text) {
        Ok((sections, doubts)) => (steps(text, sections), doubts),
        Err(limit) => (Err(Failure::new(None, limit.to_string())), Vec::new()),
    }
}

/// A page with only a doubtful block is a test too, so that it fails rather than passing unseen.
pub(super) fn has_transcript_block(text: &str) -> bool {
    !blocks(text).is_ok_and(|(sections, doubts)| sections.is_empty() && doubts.is_empty())
}

fn steps<'a>(
    whole: &str,
    sections: impl IntoIterator<Item: IntoIterator<Item = (usize, &'a str, &'a str)>>,
) -> Result<Vec<Step<'a>>, Failure> {
    let mut room = limits::room_for(whole.len());
    let mut steps: Vec<Step> = Vec::new();
    for lines in sections {
        let (first, mut folder) = (steps.len(), None);
        for (number, margin, text) in lines {
            let line = line(text).map_or(Line::Blank, |(_, line)| line);
            let bytes = match line {
                Line::Blank | Line::Folder(_) => 0,
                Line::Input(_) => size_of::<Step>(),
                Line::Expected(_) | Line::Warning(_) => size_of::<(usize, Pattern)>(),
            };
            let too_large = || Failure::new(Some(number), Limit::Expanded.to_string());
            room = room.checked_sub(bytes).ok_or_else(too_large)?;
            match line {
                Line::Blank => {}
                Line::Folder(path) => folder = Some(path),
                Line::Warning(text) => {
                    steps[first..].last_mut().into_iter().for_each(|step| step.warnings.push(text))
                }
                Line::Input(input) => {
                    steps.push(Step {
                        line: number,
                        input,
                        expected: Vec::new(),
                        warnings: Vec::new(),
                        folder: folder.take(),
                        margin,
                        is_last: false,
                    });
                }
                Line::Expected(pattern) => match steps[first..].last_mut() {
                    // Most steps have one line, and a first `push` would make room for four.
                    Some(step) if step.expected.is_empty() => {
                        step.expected = vec![(number, pattern)]
                    }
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

/// line = blank | folder | warning | comment | input | error | gap | literal | output
fn line(text: &str) -> IResult<&str, Line<'_>> {
    let marked = |mark| preceded((char(mark), alt((tag(" "), eof))), rest);
    alt((
        value(Line::Blank, eof),
        preceded(tag(FOLDER_DIRECTIVE), rest).map(Line::Folder),
        preceded(tag("# warning: "), rest).map(Line::Warning),
        value(Line::Blank, char('#')),
        marked('>').map(Line::Input),
        marked('!').map(|message| Line::Expected(Pattern::Error(message))),
        value(Line::Expected(Pattern::Gap), all_consuming(preceded(space0, tag("...")))),
        preceded(char('\\'), rest).map(|text| Line::Expected(Pattern::Literal(text))),
        rest.map(|text| Line::Expected(Pattern::Output(text))),
    ))
    .parse(text.trim_end())
}

/// The fenced blocks marked `transcript`, wherever CommonMark finds them.
fn blocks(text: &str) -> Result<(Vec<Section<'_>>, Vec<Diagnostic>), Limit> {
    let (mut sections, mut open, mut doubts) = (Vec::new(), None::<Section>, Vec::new());
    let (mut number, mut counted) = (1, 0);
    let mut line_at = |byte: usize| {
        number += text[std::mem::replace(&mut counted, byte)..byte].matches('\n').count();
        number
    };
    let mut is_in_comment = false;
    for (event, range) in crate::content::markdown::events(text)? {
        match (event, &mut open) {
            (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))), _) => {
                let label = label(&info);
                open = (label == LABEL).then(Vec::new);
                if open.is_none()
                    && label.len() < 2 * LABEL.len()
                    && strsim::osa_distance(&label, LABEL) <= 2
                {
                    doubts.push(
                        Diagnostic::from(Doubt::Mislabelled(label)).at_line(line_at(range.start)),
                    );
                }
            }
            (Event::Start(Tag::HtmlBlock), _) => {
                is_in_comment = text[range].trim_start().starts_with("<!--")
            }
            (Event::Html(html), _) if !is_in_comment => {
                let fence = ["```", "~~~"].iter().find_map(|fence| html.trim().strip_prefix(fence));
                if fence.is_some_and(|info| label(info) == LABEL) {
                    doubts.push(Diagnostic::from(Doubt::InsideHtml).at_line(line_at(range.start)));
                }
            }
            (Event::Text(_), Some(lines)) => {
                let number = line_at(range.start);
                let margin = text[..range.start].rsplit('\n').next().unwrap_or_default();
                lines.extend(
                    (number..)
                        .zip(text[range].lines())
                        .map(|(number, line)| (number, margin, line)),
                );
            }
            (Event::End(TagEnd::CodeBlock), _) => sections.extend(open.take()),
            _ => {}
        }
    }
    Ok((sections, doubts))
}

/// The first word after a fence, in lower case. Some tools write it as `{.transcript}`.
fn label(info: &str) -> String {
    let mut words = info.split(|it: char| !it.is_alphanumeric() && it != '-' && it != '_');
    words.find(|word| !word.is_empty()).unwrap_or_default().to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::{Line, Pattern, has_transcript_block, line, transcript};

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
                ("ignored", Line::Blank)
                | ("folder", Line::Folder(_))
                | ("warning", Line::Warning(_))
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
