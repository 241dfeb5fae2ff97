//! The one decoder behind every reader: any saved text becomes UTF-8 in NFC with `\n` line ends.

mod decoding;
mod lines;
mod styled;

pub(crate) use decoding::{Decoding, nfc, refuse_binary, unicode};
pub(crate) use lines::LineReader;
pub(crate) use styled::Styled;
