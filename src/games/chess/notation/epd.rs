//! Reads EPD: the first four fields of a FEN, then operations such as `bm Qg6; id "one";`.

use super::fen::{self, FenError};
use crate::games::chess::rules::Position;

pub(crate) struct Epd<'a> {
    pub position: Position,
    operations: &'a str,
}

impl<'a> Epd<'a> {
    /// A plain FEN is read too, as a line with no operations.
    pub fn read(line: &'a str) -> Result<Self, FenError> {
        // An opcode is a letter and at least one more character, which no counter is.
        let is_opcode = |word: &&str| {
            word.starts_with(';') || (word.len() > 1 && word.starts_with(char::is_alphabetic))
        };
        let first = line.split_whitespace().skip(4).take(3).find(is_opcode);
        let start = first.map_or(line.len(), |word| nom::Offset::offset(line, word));
        let (fields, operations) = line.split_at(start);
        let mut epd =
            Self { position: fen::read(fields.trim_end().trim_end_matches(';'))?, operations };
        let counter = |opcode| epd.operand(opcode)?.parse::<u32>().ok();
        if let counters @ ([Some(_), _] | [_, Some(_)]) = ["hmvc", "fmvn"].map(counter) {
            let fields: Vec<&str> = fields.split_whitespace().take(4).collect();
            let [clock, number] = counters.map(Option::unwrap_or_default);
            epd.position = fen::read(&format!("{} {clock} {number}", fields.join(" ")))?;
        }
        Ok(epd)
    }

    /// What follows an opcode, without any quotes.
    pub fn operand(&self, opcode: &str) -> Option<&'a str> {
        let mut is_quoted = false;
        let mut operations = self.operations.split(move |character| {
            is_quoted ^= character == '"';
            character == ';' && !is_quoted
        });
        operations.find_map(|operation| {
            let (name, operand) = operation.trim().split_once(char::is_whitespace)?;
            (name == opcode).then(|| operand.trim().trim_matches('"'))
        })
    }
}
