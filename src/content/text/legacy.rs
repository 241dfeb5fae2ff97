//! Guesses the code page of text that is not UTF-8.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, WINDOWS_1250, WINDOWS_1252};

use super::DecodeError;
use crate::base::diagnostic::Diagnostic;

/// More bytes than this do not improve the guess.
const SAMPLE: usize = 1 << 18;

/// Reads the lines that are not UTF-8 in one code page, guessed from all of them together.
pub(super) fn decode(bytes: &[u8]) -> (String, Diagnostic) {
    let encoding = guess(bytes);
    let mut text = String::with_capacity(bytes.len());
    let mut first_guessed = None;
    for (index, line) in lines(bytes).enumerate() {
        if let Ok(line) = std::str::from_utf8(line) {
            text += line;
        } else {
            first_guessed.get_or_insert(index + 1);
            text += &encoding.decode_without_bom_handling(line).0;
        }
    }
    (
        text,
        Diagnostic::from(DecodeError::Guessed(encoding.name())).at_line(first_guessed.unwrap_or(1)),
    )
}

pub(super) fn guess(bytes: &[u8]) -> &'static Encoding {
    let foreign = lines(bytes).filter(|line| std::str::from_utf8(line).is_err());
    let sample: Vec<u8> = foreign.flatten().copied().take(SAMPLE).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, sample.len() < SAMPLE);
    let encoding = detector.guess(None, Utf8Detection::Deny);
    if encoding == WINDOWS_1252 && is_hungarian(&sample) { WINDOWS_1250 } else { encoding }
}

/// Short Hungarian passes for Western European, in which its ő and ű read as õ and û.
/// Portuguese and French have those, but not beside ö or ü.
fn is_hungarian(sample: &[u8]) -> bool {
    let western = WINDOWS_1252.decode_without_bom_handling(sample).0.to_lowercase();
    western.contains(['õ', 'û']) && western.contains(['ö', 'ü'])
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split_inclusive(|&byte| byte == b'\n')
}
