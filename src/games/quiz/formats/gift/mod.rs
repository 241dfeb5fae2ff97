//! Moodle's GIFT format: `::title:: question { =right ~wrong #feedback }`.

mod answers;
mod blocks;
mod text;

use super::bank::{Bank, Record};
use super::error::{Kind, Lint, RecordError, Rejection};
use super::html::PICTURE;
use crate::base::wording::shorten;
use crate::games::quiz::question::Question;
use answers::Answers;
use blocks::Block;
use text::{Markup, marks};

/// What stands in the text where the answers were, when more text follows them.
const GAP: &str = "_____";

pub(super) fn appears_in(sample: &str) -> bool {
    let opens_answers = |(at, _)| {
        let inside: &str = &sample[at + 1..];
        let first_line = inside.trim_start().split(['}', '\n']).next().unwrap_or_default();
        !first_line.is_empty() && answers::look_like_answers(first_line)
    };
    let is_directive = |line: &str| line.starts_with("$CATEGORY:") || line.starts_with("::");
    sample.lines().any(is_directive) || marks(sample, b"{").take(100).any(opens_answers)
}

pub(super) fn read(text: &str, bank: &mut Bank) {
    bank.pack.shuffle = true;
    let mut category = None;
    blocks::split(text, |line, block| match block {
        Block::Category(path) => category = category_name(path),
        Block::Question(source) => {
            let record = question(source);
            let has_picture = |question: &Question| {
                question
                    .key
                    .keys()
                    .iter()
                    .flat_map(|key| key.options())
                    .chain([&question.text])
                    .any(|text| text.contains(PICTURE))
            };
            if record.as_ref().is_ok_and(has_picture) {
                bank.warn(line, Lint::Picture);
            }
            bank.add(
                line,
                record.map(|question| Question { category: category.clone(), ..question }),
            );
        }
    });
}

/// The last part of a path such as `$course$/top/Unit 1`, in which `//` is a plain slash.
/// It is cut short, since every question below it holds a copy.
fn category_name(path: &str) -> Option<String> {
    let path = path.replace("//", "\n");
    let name = path.rsplit('/').map(str::trim).find(|part| !part.is_empty())?;
    let is_root = name == "top" || (name.starts_with('$') && name.ends_with('$'));
    (!is_root).then(|| shorten(&name.replace('\n', "/"), 255))
}

/// `question = [ "::" title "::" ] [ markup ] text "{" answers "}" [ text ]`
fn question(source: &str) -> Record {
    let (title, body) = text::title(source.trim());
    let (markup, body) = Markup::Auto.unless_named(body);
    let (open, close) = answer_braces(body)?;
    let (before, after) = (&body[..open], &body[close + 1..]);
    let stem =
        if after.trim().is_empty() { before.into() } else { format!("{before}{GAP}{after}") };
    let stem = markup.plain(if stem.trim().is_empty() { title } else { &stem });
    Answers::parse(&body[open + 1..close])?.into_question(stem, markup)
}

/// Where the answers open and close. Other braces, as in a formula, are taken as text.
fn answer_braces(body: &str) -> Result<(usize, usize), Rejection> {
    let (mut pairs, mut depth, mut open, mut has_stray) = (Vec::new(), 0_usize, 0, false);
    for (at, mark) in marks(body, b"{}") {
        match (mark, depth) {
            (b'{', 0) => open = at,
            (b'}', 0) => has_stray = true,
            (b'}', 1) => pairs.push((open, at)),
            _ => {}
        }
        depth = if mark == b'{' { depth + 1 } else { depth.saturating_sub(1) };
    }
    if pairs.len() > 1 {
        pairs.retain(|&(open, close)| answers::look_like_answers(&body[open + 1..close]));
        if pairs.is_empty() {
            return Err(Kind::SeveralGaps.into());
        }
    }
    let layout = "put the answers between `{` and `}`, and a `\\` before any other brace";
    match pairs.as_slice() {
        _ if depth > 0 => {
            Err(RecordError::Layout { problem: "a `{` is never closed", layout }.into())
        }
        [] if has_stray => {
            Err(RecordError::Layout { problem: "a `}` has no `{` before it", layout }.into())
        }
        [] => Err(Kind::Description.into()),
        [only] => Ok(*only),
        _ => Err(Kind::SeveralGaps.into()),
    }
}
