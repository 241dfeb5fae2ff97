//! The one decoder behind every reader: any saved text becomes UTF-8 in NFC with `\n` line ends.

mod legacy;
mod stream;

use std::borrow::Cow;
use std::sync::Arc;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

use crate::base::diagnostic::{Diagnostic, Fault};
pub(crate) use stream::{LineReader, Unicode};

#[derive(Debug, Clone, thiserror::Error)]
pub(crate) enum DecodeError {
    #[error("this is not a text file")]
    Binary,
    #[error("this is not UTF-8, so it was read as {0}")]
    Guessed(&'static str),
    #[error("some of this UTF-16 is damaged, and was read as \u{fffd}")]
    Damaged,
}

impl Fault for DecodeError {
    fn code(&self) -> &'static str {
        match self {
            Self::Binary => "not_text",
            Self::Guessed(_) | Self::Damaged => "encoding",
        }
    }

    fn help(&self) -> Option<String> {
        let help = match self {
            Self::Binary => "save it as plain text, CSV or xlsx",
            Self::Guessed(_) | Self::Damaged => "if any letters look wrong, save the file as UTF-8",
        };
        Some(help.into())
    }
}

/// A file's text, and a warning if reading it took a guess.
pub(crate) struct Decoded {
    pub text: Arc<str>,
    pub warning: Option<Diagnostic>,
}

/// Decodes a whole file.
pub(crate) fn decode(bytes: &[u8]) -> Result<Decoded, DecodeError> {
    let (encoding, mark) = sniff(bytes);
    let bytes = &bytes[mark..];
    let (text, warning) = if encoding != UTF_8 {
        let (text, damaged) = encoding.decode_without_bom_handling(bytes);
        (text, damaged.then(|| DecodeError::Damaged.into()))
    } else if let Ok(text) = std::str::from_utf8(bytes) {
        (text.into(), None)
    } else if bytes.contains(&0) {
        return Err(DecodeError::Binary);
    } else {
        let (text, warning) = legacy::decode(&unix_lines(bytes));
        (text.into(), Some(warning))
    };
    // A stray NUL in a file of text is only a control character.
    if memchr::memchr_iter(0, text.as_bytes()).count() * 20 > text.len() {
        return Err(DecodeError::Binary);
    }
    let text = if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text
    };
    // Files that were joined together have a byte-order mark at each joint.
    let text =
        if text.contains("\n\u{feff}") { text.replace("\n\u{feff}", "\n").into() } else { text };
    Ok(Decoded { text: nfc(text.trim_start_matches('\u{feff}')).into(), warning })
}

/// The text in Unicode's composed form, in which all comparing is done.
pub(crate) fn nfc(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || is_nfc_quick(text.chars()) == IsNormalized::Yes {
        text.into()
    } else {
        text.nfc().collect::<String>().into()
    }
}

/// The Unicode encoding that a file starts in, and the length of its byte-order mark.
fn sniff(start: &[u8]) -> (&'static Encoding, usize) {
    Encoding::for_bom(start).unwrap_or_else(|| {
        // Without a mark, UTF-16 shows in the zero half of each space, digit and Latin letter.
        let sample = &start[..start.len().min(1024)];
        let zeros =
            |half: usize| sample.iter().skip(half).step_by(2).filter(|&&byte| byte == 0).count();
        let dominates = |many: usize, few: usize| many * 20 > sample.len() && few * 10 < many;
        match (zeros(0), zeros(1)) {
            (even, odd) if dominates(odd, even) => (UTF_16LE, 0),
            (even, odd) if dominates(even, odd) => (UTF_16BE, 0),
            _ => (UTF_8, 0),
        }
    })
}

fn unix_lines(bytes: &[u8]) -> Vec<u8> {
    let kept = bytes.iter().enumerate().filter(|&(index, _)| !bytes[index..].starts_with(b"\r\n"));
    kept.map(|(_, &byte)| if byte == b'\r' { b'\n' } else { byte }).collect()
}

#[cfg(test)]
mod tests {
    use super::decode;

    const TEXT: &str = "Győr főtere\nkörül sűrű\n";

    #[test]
    fn every_way_of_saving_gives_the_same_text() {
        let utf16 =
            |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
        let saved = [
            format!("\u{feff}{TEXT}").into_bytes(),
            TEXT.replace('\n', "\r\n").into_bytes(),
            TEXT.replace('\n', "\r").into_bytes(),
            TEXT.replace('ő', "o\u{30b}").into_bytes(),
            utf16(TEXT),
            utf16(&format!("\u{feff}{TEXT}")),
            encoding_rs::WINDOWS_1250.encode(TEXT).0.into_owned(),
        ];
        for bytes in saved {
            assert_eq!(&*decode(&bytes).unwrap().text, TEXT, "{bytes:?}");
        }
    }

    #[test]
    fn only_the_lines_that_are_not_utf8_are_guessed_at() {
        let decoded = decode(b"na\xc3\xafve\nA caf\xe9 au lait\n").unwrap();
        assert_eq!(&*decoded.text, "naïve\nA café au lait\n");
        assert_eq!(decoded.warning.unwrap().line(), Some(2));
    }

    #[test]
    fn a_picture_is_not_text() {
        assert!(decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR").is_err());
    }
}
