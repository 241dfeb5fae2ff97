//! Writes a game in PGN's export format.

use std::fmt::Write;

use super::Tags;
use super::tags::ROSTER;
use crate::base::harmless::is_harmful;
use crate::games::chess::notation::{Number, San};
use crate::games::chess::rules::{Position, Side};
use crate::games::chess::tree::{Token, Tree};

/// The tags by which `chess export` knows a file that it may replace. Notes in a file with the first
/// were added by someone else.
const SIGNATURE: &str = "[Generator \"Parlor\"]";
const SIGNATURE_WITH_NOTES: &str = "[Generator \"Parlor, with notes\"]";
/// A file that starts with this many bytes may have more games beyond what is looked at.
const SEEN_WHOLE: usize = 8000;
const WIDTH: usize = 79;

pub(crate) fn write(tree: &Tree, tags: &Tags) -> String {
    let live = tree.live();
    let game = live.game();
    let mut text = String::new();
    let result = game.verdict().text();
    for (name, unknown) in ROSTER {
        write_tag(&mut text, name, tags.get(name).unwrap_or(unknown));
    }
    write_tag(&mut text, "Result", result);
    text.extend([if tree.is_annotated() { SIGNATURE_WITH_NOTES } else { SIGNATURE }, "\n"]);
    if game.is_chess960() {
        write_tag(&mut text, "Variant", "Chess960");
    }
    if game.is_chess960() || *game.start() != Position::standard() {
        write_tag(&mut text, "SetUp", "1");
        write_tag(&mut text, "FEN", &game.start().to_string());
    }
    let plies = game.length().to_string();
    for (name, value) in tags.iter().filter(|(name, _)| ROSTER.iter().all(|(own, _)| own != name)) {
        write_tag(&mut text, name, if name == "PlyCount" { &plies } else { value });
    }

    let mut column = WIDTH;
    for word in words(tree).into_iter().chain([result.into()]) {
        let fits = column + 1 + word.len() <= WIDTH;
        column = if fits { column + 1 } else { 0 } + word.len();
        text.extend([if fits { " " } else { "\n" }, &word]);
    }
    text + "\n\n"
}

/// The runs of text between which a line may break. A comment is one, so it reads back unchanged.
fn words(tree: &Tree) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let (mut needs_number, mut bracket) = (true, "");
    tree.visit(|token, position| {
        let side = position.turn();
        let word = match &token {
            &Token::Move(mv) if needs_number || side == Side::White => {
                format!("{} {}", Number(position.number(), side), San::of(position.board(), mv))
            }
            &Token::Move(mv) => San::of(position.board(), mv).to_string(),
            Token::Glyph(glyph) => format!("${}", glyph.0),
            Token::Comment(text) => format!("{{{text}}}"),
            Token::Open => return (needs_number, bracket) = (true, "("),
            Token::Close => words.pop().unwrap_or_default() + ")",
            Token::End(_) => return,
        };
        words.push([std::mem::take(&mut bracket), &word].concat());
        needs_number = matches!(token, Token::Comment(_) | Token::Close);
    });
    words
}

fn write_tag(text: &mut String, name: &str, value: &str) {
    let escaped = value.replace('\\', "\\\\").replace('"', "\\\"");
    let printable = escaped.replace(|letter: char| letter.is_control() || is_harmful(letter), " ");
    let _ = writeln!(text, "[{name} \"{printable}\"]");
}

/// Whether a file that starts so is one exported game, and not a collection that begins with one.
pub(crate) fn is_our_export(head: &str) -> bool {
    let mut lines = head.lines().map(str::trim_end);
    let signature = lines.nth(ROSTER.len() + 1);
    let mut after_tags = lines.skip_while(|line| line.starts_with('['));
    match signature {
        Some(SIGNATURE) => !after_tags.any(|line| line.contains(['[', '{', '(', ';'])),
        Some(SIGNATURE_WITH_NOTES) => {
            head.len() < SEEN_WHOLE
                && after_tags.skip(1).skip_while(|line| !line.is_empty()).all(str::is_empty)
        }
        _ => false,
    }
}
