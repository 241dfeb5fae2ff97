//! Markdown: its text as it is shown, and questions whose options are `- [ ]` and `- [x]`.

use pulldown_cmark::{Event, Tag, TagEnd};

use super::bank::{Bank, Record};
use super::error::RecordError;
use super::fields::{classify, words};
use super::habits::Readings;
use super::lines::{Line, LineCounter, Look, asks, filled_lines, marked, unnumbered};
use super::marks::{unticked, without_labels};
use super::verdicts::verdict;
use super::vocabulary::{Sense, sense};
use crate::base::diagnostic::Result;
use crate::base::interrupt::checkpoint;
use crate::content::columns::{AnswerClaim, Field};
use crate::content::{html, markdown};
use crate::games::quiz::question::{Question, is_among};

const LAYOUT: &str = "mark the right option as `- [x]`";
/// The HTML that means something in a question. Anything else in angle brackets is likely code.
const TAGS: &str = "sup sub u s del br img b i em strong code kbd span p a details summary";

pub(super) fn appears_in(sample: &str) -> bool {
    let boxes = filled_lines(sample).filter_map(|(_, line)| {
        let item = line.trim_start_matches(|next: char| next.is_ascii_digit());
        checkbox(item.strip_prefix(['-', '*', '+', '.'])?.trim_start())
    });
    boxes.clone().count() > 1 && boxes.into_iter().any(|(is_ticked, _)| is_ticked)
}

/// `checkbox = "[" [ " " | "x" ] "]" text`
fn checkbox(item: &str) -> Option<(bool, &str)> {
    let (inside, text) = item.strip_prefix('[')?.split_once(']')?;
    let is_ticked = matches!(inside.trim(), "x" | "X" | "*" | "✓" | "✔");
    (is_ticked || inside.trim().is_empty()).then_some((is_ticked, text.trim_start()))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Other(Look),
    Option { is_right: bool },
}

const TEXT: Role = Role::Other(Look::Text);
const HEADING: Role = Role::Other(Look::Heading);
const CODE: Role = Role::Other(Look::Code);
const RULE: Role = Role::Other(Look::Rule);

struct Block {
    line: usize,
    role: Role,
    text: Box<str>,
    is_bold: bool,
}

impl Block {
    fn is_option(&self) -> bool {
        matches!(self.role, Role::Option { .. })
    }

    /// Takes a list inside this item, unless that may be a question's options. Feedback is left out,
    /// as it would give the answer away: a list under a box, unless a colon leads to it, or a verdict.
    fn take_note(&mut self, list: &str) -> bool {
        let (leads, list) = (self.text.ends_with(':'), list.trim());
        let is_note = match self.role {
            Role::Option { .. } => !appears_in(list),
            Role::Other(look) => {
                look == Look::Bullet && !(leads || asks(&self.text) || list.contains('\n'))
            }
        };
        let is_verdict = |word: &String| {
            matches!(sense(word), Sense::Right | Sense::Wrong) || verdict(word).is_some()
        };
        let is_feedback = self.is_option() || words(list).first().is_some_and(is_verdict);
        if is_note && (leads || !is_feedback) {
            let items =
                list.lines().map(|item| item.trim_start_matches([' ', '\t', '-', '*', '+']));
            self.text = format!("{} ({})", self.text, items.collect::<Vec<_>>().join("; ")).into();
        }
        is_note
    }
}

/// A list that is open.
enum List {
    Bullets,
    /// Bullets of which one has had options inside it.
    Questions,
    Numbers {
        first: u64,
        next: u64,
    },
}

pub(super) fn read(text: &str, bank: &mut Bank) -> Result<()> {
    let mut section = Vec::new();
    for_each_block(text, false, |block| {
        if block.role == HEADING {
            read_section(&section, bank);
            section.clear();
        }
        section.extend(Some(block).filter(|block| block.role != RULE));
    })?;
    read_section(&section, bank);
    Ok(())
}

/// Reads the questions from one heading to the next.
fn read_section(mut rest: &[Block], bank: &mut Bank) {
    while let Some(start) = rest.iter().position(Block::is_option) {
        let (stem, after) = rest.split_at(start);
        let (options, after) = after.split_at(options_end(after));
        // Up to another question, only what calls itself an answer or an explanation is one.
        let explains = |block: &&Block| {
            block.text.to_lowercase().starts_with("expla") || answer_in(block).is_some()
        };
        let is_last = !after.iter().any(Block::is_option);
        let end = if is_last { after.len() } else { after.iter().take_while(explains).count() };
        let stem = without_title(after_unboxed(stem, bank), is_last);
        let line = stem.first().unwrap_or(&options[0]).line;
        bank.add(line, question(stem, options, &after[..end]));
        rest = &after[end..];
    }
}

/// What follows `Answer:`.
fn answer_in(block: &Block) -> Option<&str> {
    let (name, answer) = block.text.split_once(':')?;
    matches!(classify(name), Field::Answer(claim) if claim != AnswerClaim::Key)
        .then(|| answer.trim())
}

/// Leaves out a question above this one that has a line for its answer, and no boxes.
fn after_unboxed<'b>(stem: &'b [Block], bank: &mut Bank) -> &'b [Block] {
    let Some(end) = stem
        .iter()
        .rposition(|block| answer_in(block).is_some())
        .filter(|&at| at > 0 && at + 1 < stem.len())
    else {
        return stem;
    };
    bank.add(stem[0].line, Err(RecordError::NoAnswer { how: LAYOUT }.into()));
    &stem[end + 1..]
}

/// How many blocks are options and their code. Code after the last is its own if the first has some.
fn options_end(blocks: &[Block]) -> usize {
    let run = blocks.iter().take_while(|block| block.is_option() || block.role == CODE).count();
    let last = blocks[..run].iter().rposition(Block::is_option).unwrap_or(0);
    let has_code = blocks[..last].iter().any(|block| block.role == CODE);
    if has_code { run.min(last + 2) } else { last + 1 }
}

/// A heading is part of the question, unless it heads several or only gives its number.
fn without_title(stem: &[Block], is_only_question: bool) -> &[Block] {
    match stem {
        [first, rest @ ..] if first.role == HEADING && !rest.is_empty() => {
            let is_numbered = unnumbered(&first.text) != &*first.text;
            let asks = is_only_question || is_numbered || first.text.contains('?');
            if asks && !unnumbered(&first.text).is_empty() { stem } else { rest }
        }
        _ => stem,
    }
}

fn question(stem: &[Block], listed: &[Block], explanation: &[Block]) -> Record {
    let joined =
        |blocks: &[Block]| blocks.iter().map(|it| &*it.text).collect::<Vec<_>>().join("\n");
    let options = listed.chunk_by(|_, next| !next.is_option()).map(|blocks| {
        // A letter that only stands in for the code below it would mislead once shuffled.
        let is_label =
            blocks.len() > 1 && blocks[0].text.trim_end_matches([':', '.', ')']).len() < 2;
        (
            blocks[0].role == Role::Option { is_right: true },
            joined(&blocks[usize::from(is_label)..]),
        )
    });
    let mut options: Vec<(bool, String)> = options.collect();
    // A second mark on the right option would give it away, unless the marks are all that differ.
    let bare: Vec<String> = options.iter().map(|(_, text)| unticked(text).1.into()).collect();
    if bare.first() != bare.get(1) {
        options = options.iter().map(|it| it.0).zip(bare).collect();
    }
    let written: Vec<&str> = options.iter().map(|(_, text)| text.as_str()).collect();
    // Beside a box, a label is rare. `B. anthracis` may as well be a species, and `1. Mai` a date.
    let is_doubtful = |it: &&str| {
        matches!(
            it.as_bytes(),
            [b'A'..=b'Z', b'.', b' ', b'a'..=b'z', ..] | [b'1'..=b'9', b'.', ..]
        )
    };
    let bare =
        without_labels(&written).filter(|_| !written.iter().all(is_doubtful)).unwrap_or(written);
    let options = options.iter().zip(bare).map(|(&(is_right, _), text)| (is_right, text.into()));
    let key = marked(options).ok_or(RecordError::NoAnswer { how: LAYOUT })?;
    let texts: Vec<&str> = key.options().iter().map(String::as_str).collect();
    let answer = explanation.first().and_then(answer_in).map(|it| it.trim_end_matches('.'));
    if answer.is_some_and(|answer| Readings::of(answer, &texts).are_none_of(key.answers())) {
        return Err(RecordError::Contradicted.into());
    }
    let explanation = joined(explanation);
    let explanation = explanation.strip_prefix("Explanation:").unwrap_or(&explanation).into();
    Ok(Question { explanation: Some(explanation), ..Question::of(unnumbered(&joined(stem)), key) })
}

/// The text without its markup, or as it stands if it is nothing else or is past the limit.
pub(super) fn to_text(source: &str) -> String {
    let mut blocks = Vec::new();
    _ = for_each_block(source, false, |block| blocks.push(block.text));
    Some(blocks.join("\n")).filter(|text| !text.is_empty()).unwrap_or_else(|| source.into())
}

pub(super) fn with_lines<T>(text: &str, then: impl FnOnce(&[Line]) -> T) -> Result<T> {
    let mut blocks = Vec::new();
    for_each_block(text, true, |block| blocks.push(block))?;
    let lines = blocks.iter().flat_map(|&Block { line, role, ref text, is_bold }| {
        checkpoint();
        let look = if let Role::Other(look) = role { look } else { Look::Bullet };
        let texts = text.split(move |next| next == '\n' && look != Look::Code);
        (line..).zip(texts).map(move |(number, text)| Line { number, text, look, is_bold })
    });
    let lines: Vec<Line> = lines.collect();
    Ok(then(&lines))
}

/// The headings, paragraphs, list items and code of a text, each as plain text.
/// With `by_line`, each line of a paragraph is a block.
fn for_each_block(text: &str, by_line: bool, mut take: impl FnMut(Block)) -> Result<()> {
    let (mut blocks, mut lines) = (Vec::new(), LineCounter::new(text));
    let (mut pending, mut lists) = (Pending::default(), Vec::new());
    let (mut bold, mut note) = (0_usize, 0..0);
    for (event, span) in markdown::events(text)? {
        blocks.drain(..blocks.len().saturating_sub(1)).for_each(&mut take);
        if pending.html.is_empty() {
            pending.line = lines.line_at(span.start);
        }
        match event {
            _ if note.contains(&span.start) => {}
            // A quotation inside an option is feedback, which would give the answer away.
            Event::Start(Tag::BlockQuote(_)) => {
                blocks.extend(pending.end(TEXT));
                if !lists.is_empty() && blocks.last().is_some_and(Block::is_option) {
                    note = span;
                }
            }
            Event::Text(_) | Event::Code(_) if pending.pictures > 0 => {}
            Event::Text(piece) | Event::Code(piece) => {
                pending.write(&piece);
                let letters = piece.chars().filter(|next| next.is_alphanumeric()).count();
                *if bold > 0 { &mut pending.bold } else { &mut pending.light } += letters;
            }
            Event::Start(Tag::Strong) => bold += 1,
            Event::End(TagEnd::Strong) => bold = bold.saturating_sub(1),
            Event::Rule => blocks.push(Block {
                line: pending.line,
                role: RULE,
                text: "".into(),
                is_bold: false,
            }),
            Event::SoftBreak | Event::HardBreak if by_line => blocks.extend(pending.end(TEXT)),
            Event::InlineHtml(piece) if !is_known_tag(&piece) => pending.write(&piece),
            Event::InlineHtml(piece) | Event::Html(piece) => {
                pending.html.push_str(&piece);
                pending.has_words = true;
            }
            Event::SoftBreak => pending.html.push(' '),
            Event::HardBreak => pending.html.push_str("<br>"),
            Event::Start(Tag::Link { .. }) => pending.is_in_link = true,
            Event::End(TagEnd::Link) => pending.is_in_link = false,
            Event::Start(Tag::Image { .. }) => {
                pending.write(html::PICTURE);
                pending.pictures += 1;
            }
            Event::End(TagEnd::Image) => pending.pictures = pending.pictures.saturating_sub(1),
            Event::Start(Tag::List(first)) => {
                blocks.extend(pending.end(TEXT));
                if let (Some(item), Some(outer)) = (blocks.last_mut(), lists.last_mut()) {
                    if item.take_note(&text[span.clone()]) {
                        note = span;
                        continue;
                    } else if matches!(outer, List::Bullets) && !item.is_option() {
                        (item.role, *outer) = (TEXT, List::Questions);
                    }
                }
                lists.push(
                    first.map_or(List::Bullets, |first| List::Numbers { first, next: first }),
                );
            }
            Event::End(TagEnd::List(_)) => drop(lists.pop()),
            Event::Start(Tag::Item) => {
                pending.is_item = !matches!(lists.last(), Some(List::Questions));
                if let Some(List::Numbers { first, next }) = lists.last_mut() {
                    // Items that all have the first one's number are counted. Others keep their own.
                    let written = text[span].trim_start().split(['.', ')']).next();
                    let own = written.and_then(|it| it.parse().ok()).filter(|own| own != first);
                    let number = own.unwrap_or(*next);
                    (pending.label, *next) = (format!("{number}. "), number + 1);
                }
            }
            // In `2*3*4`, the stars were not meant as emphasis.
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis)
                if text[..span.start].ends_with(|it: char| it.is_ascii_digit()) =>
            {
                pending.write("*");
            }
            Event::End(TagEnd::Heading(_)) => blocks.extend(pending.end(HEADING)),
            Event::End(TagEnd::CodeBlock) => blocks.extend(pending.end(CODE)),
            Event::Start(Tag::CodeBlock(_) | Tag::Heading { .. } | Tag::HtmlBlock)
            | Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::HtmlBlock) => {
                blocks.extend(pending.end(TEXT))
            }
            _ => {}
        }
    }
    blocks.into_iter().for_each(take);
    Ok(())
}

fn is_known_tag(tag: &str) -> bool {
    let name = tag.trim_start_matches(['<', '/']).split([' ', '/', '>']).next();
    name.is_some_and(|name| name.starts_with('!') || is_among(name, TAGS))
}

/// The block being gathered. It is kept as HTML, since it may have `<sup>` and the like in it.
#[derive(Default)]
struct Pending {
    line: usize,
    html: String,
    /// Its number, in a list that has them.
    label: String,
    is_item: bool,
    is_in_link: bool,
    /// Whether it is more than links, which cannot be followed from here.
    has_words: bool,
    /// How many pictures are open. The text inside one only describes it.
    pictures: usize,
    /// How many of its letters are in bold, and how many are not.
    bold: usize,
    light: usize,
}

impl Pending {
    fn write(&mut self, text: &str) {
        self.html.push_str(&html_escape::encode_text(text));
        self.has_words |= !self.is_in_link && !text.trim().is_empty();
    }

    fn end(&mut self, role: Role) -> Option<Block> {
        let Self { line, html, label, is_item, has_words, bold, light, .. } = std::mem::take(self);
        let text = match role {
            CODE => html_escape::decode_html_entities(html.trim_end()).into(),
            _ => html::to_text(&html),
        };
        let (role, text) = match checkbox(&text).filter(|_| is_item) {
            // An option such as `<br>` is what the question asks about.
            Some((is_right, "")) => {
                (Role::Option { is_right }, checkbox(&html).map_or("", |it| it.1).into())
            }
            Some((is_right, text)) => (Role::Option { is_right }, text.into()),
            None if text.is_empty() || (role == TEXT && !has_words) => return None,
            None if role == TEXT && is_item && label.is_empty() => {
                (Role::Other(Look::Bullet), text)
            }
            None => (role, label + text.as_str()),
        };
        // One letter may be an option's label, and the text beside it all bold or all light.
        Some(Block {
            line,
            role,
            text: text.into(),
            is_bold: light < 2 && bold > 0 && (bold > 1 || light == 0),
        })
    }
}
