//! Writes a game in PGN's export format.

use std::fmt::Write;

use super::Tags;
use crate::base::harmless::is_harmful;
use crate::games::chess::notation::numbered;
use crate::games::chess::rules::{Match, Position};

/// The tags that open every game, before `Result`, and what stands for each when it is not known.
const ROSTER: [(&str, &str); 6] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
];
/// The tag by which `chess export` knows a file that it may replace.
const SIGNATURE: &str = "[Generator \"Parlor\"]";
const WIDTH: usize = 79;

pub(crate) fn write(game: &Match, tags: &Tags) -> String {
    let mut text = String::new();
    let result = game.verdict().text();
    for (name, unknown) in ROSTER {
        write_tag(&mut text, name, tags.get(name).unwrap_or(unknown));
    }
    write_tag(&mut text, "Result", result);
    text.extend([SIGNATURE, "\n"]);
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
    for word in numbered(game.plies()).chain([result.into()]) {
        let fits = column + 1 + word.len() <= WIDTH;
        column = if fits { column + 1 } else { 0 } + word.len();
        text.extend([if fits { " " } else { "\n" }, &word]);
    }
    text + "\n\n"
}

fn write_tag(text: &mut String, name: &str, value: &str) {
    let escaped = value.replace('\\', "\\\\").replace('"', "\\\"");
    let printable = escaped.replace(|letter: char| letter.is_control() || is_harmful(letter), " ");
    let _ = writeln!(text, "[{name} \"{printable}\"]");
}

/// Whether a file that starts so is one exported game, and not a collection that begins with one.
pub(crate) fn is_our_export(head: &str) -> bool {
    let mut lines = head.lines().map(str::trim_end);
    let is_signed = lines.nth(ROSTER.len() + 1) == Some(SIGNATURE);
    let mut after_tags = lines.skip_while(|line| line.starts_with('['));
    is_signed && !after_tags.any(|line| line.contains(['[', '{', '(', ';']))
}
