//! Text in which a star marks the right option, as in `*b) Iron`. Respondus and text2qti read it too.

use nom::character::complete::{char, one_of, satisfy, space0, space1};
use nom::combinator::opt;
use nom::{IResult, Parser};

use super::bank::Bank;
use super::error::RecordError;
use super::lines::{filled_lines, marked, unnumbered};
use crate::games::quiz::question::{Choice, Question};

const LAYOUT: &str =
    "letter the options from `a)`, and put a star before the right one: `*b) text`";

/// `option = [ "*" ] [ "(" ] letter ( ")" | "." ) space text`
fn option(line: &str) -> Option<(bool, Choice, &str)> {
    let letter = satisfy(|letter| letter.is_ascii_alphabetic());
    let parsed: IResult<_, _, ()> =
        (opt(char('*')), space0, opt(char('(')), letter, one_of(")."), space1).parse(line.trim());
    let (text, (star, _, _, letter, ..)) = parsed.ok()?;
    Some((star.is_some(), Choice::of_letter(&letter.to_string())?, text))
}

/// If every option has a star, the stars are bullets.
pub(super) fn appears_in(sample: &str) -> bool {
    let stars = filled_lines(sample).filter_map(|(_, line)| Some(option(line)?.0));
    [true, false].iter().all(|wanted| stars.clone().any(|is_starred| is_starred == *wanted))
}

#[derive(Default)]
struct Pending<'t> {
    line: usize,
    stem: Vec<&'t str>,
    options: Vec<(bool, String)>,
    is_out_of_order: bool,
    explanation: Option<String>,
}

pub(super) fn read(text: &str, bank: &mut Bank) {
    let (mut pending, mut follows_gap, mut is_code) = (Pending::default(), false, false);
    for (number, line) in (1..).zip(text.lines()) {
        let trimmed = line.trim();
        let is_numbered = !is_code && unnumbered(trimmed) != trimmed;
        let feedback = ["Explanation:", "Feedback:", "... ", "~ "]
            .iter()
            .find_map(|it| trimmed.strip_prefix(it));
        if trimmed.starts_with("```") {
            is_code = !is_code;
            continue;
        } else if trimmed.is_empty() && !is_code {
            follows_gap = true;
            continue;
        } else if let Some((is_right, label, text)) = option(line).filter(|_| !is_code) {
            pending.is_out_of_order |= label.index() != pending.options.len();
            pending.options.push((is_right, text.into()));
        } else if let Some(feedback) = feedback.filter(|_| !is_code && !pending.stem.is_empty()) {
            pending.explanation.get_or_insert_with(|| feedback.into());
        } else if let Some((_, last)) = pending.options.last_mut()
            && (is_code || !(follows_gap || is_numbered || trimmed.ends_with('?')))
        {
            last.extend(if is_code { ["\n", line] } else { [" ", trimmed] });
        } else {
            // Before the first numbered line there is only a title, or a line such as `Points: 2`.
            let is_title = is_numbered
                && pending.stem.first().is_some_and(|it| unnumbered(it.trim()) == it.trim());
            if !pending.options.is_empty() {
                std::mem::take(&mut pending).add_to(bank);
            } else if is_title
                && pending.stem.iter().all(|line| !line.trim_end().ends_with(['?', ':']))
            {
                pending.stem.clear();
            }
            if pending.stem.is_empty() {
                pending.line = number;
            }
            pending.stem.push(line.trim_end());
        }
        follows_gap = false;
    }
    if !pending.options.is_empty() || !pending.stem.is_empty() {
        pending.add_to(bank);
    }
}

impl Pending<'_> {
    fn add_to(self, bank: &mut Bank) {
        let Self { line, stem, options, is_out_of_order, explanation } = self;
        let key = if is_out_of_order {
            Err(RecordError::Layout {
                problem: "the options are not lettered in order from A",
                layout: LAYOUT,
            })
        } else {
            marked(options.into_iter()).ok_or(RecordError::NoAnswer { how: LAYOUT })
        };
        let question =
            |key| Question { explanation, ..Question::of(unnumbered(stem.join("\n").trim()), key) };
        bank.add(line.max(1), key.map(question).map_err(Into::into));
    }
}
