//! Decodes lines as they arrive, never waiting for more than the caller asked for.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Read};

use super::decoding::{Decoding, nfc, refuse_binary};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::limits::{self, Limit};

/// It is zeroed before the first read, which even the shortest script pays for.
const BUFFER: usize = 1 << 14;

/// One line of a stream, without its line end.
pub(crate) struct Line<'a> {
    /// A line past the limit is not kept, so that an endless one cannot exhaust memory.
    pub text: Result<Cow<'a, str>>,
    /// Counted from 1.
    pub number: usize,
    /// Given once, on the line at which the encoding had to be guessed.
    pub warning: Option<Diagnostic>,
}

/// Reads lines that end in LF, CRLF or CR. Input that may be UTF-16 goes through `unicode` first.
pub(crate) struct LineReader<R> {
    input: BufReader<R>,
    bytes: Vec<u8>,
    number: usize,
    /// The last line ended in CR, so an LF that comes next is part of that line end.
    after_return: bool,
    /// The rest of a line that was cut has yet to be passed over.
    in_long_line: bool,
    decoding: Decoding,
    /// The byte that ends a line as LF does.
    other_end: u8,
}

impl<R: Read> LineReader<R> {
    pub fn new(input: R, decoding: Decoding) -> Self {
        Self {
            input: BufReader::with_capacity(BUFFER, input),
            bytes: Vec::new(),
            number: 0,
            after_return: false,
            in_long_line: false,
            decoding,
            other_end: b'\r',
        }
    }

    /// For a program that counts on one answer for each LF that it sends, whatever the other bytes are.
    pub fn by_line_feeds(input: R, decoding: Decoding) -> Self {
        Self { other_end: b'\n', ..Self::new(input, decoding) }
    }

    /// The next line. `before_waiting` runs before each read that may block, to flush output.
    pub fn next(&mut self, mut before_waiting: impl FnMut()) -> io::Result<Option<Line<'_>>> {
        if !self.read_bytes(&mut before_waiting)? {
            return Ok(None);
        }
        self.number += 1;
        let mut warning = None;
        let text = if self.in_long_line || self.bytes.len() > limits::FILE {
            Err(Limit::Line.into())
        } else if let Some(Err(error)) = (self.number == 1).then(|| refuse_binary(&self.bytes)) {
            Err(error.into())
        } else if let Ok(text) = std::str::from_utf8(&self.bytes) {
            // Files that were joined together have a byte-order mark at each joint.
            Ok(nfc(text.strip_prefix('\u{feff}').unwrap_or(text)))
        } else {
            if self.decoding.label.is_none() {
                let ahead = self.input.buffer();
                let whole_lines = &ahead[..memchr::memrchr2(b'\n', b'\r', ahead).unwrap_or(0)];
                let guess = self.decoding.settle(&[&self.bytes[..], b"\n", whole_lines].concat());
                warning = guess.map(|guess| Diagnostic::from(guess).at_line(self.number));
            }
            Ok(nfc(&self.decoding.legacy(&self.bytes).0).into_owned().into())
        };
        Ok(Some(Line { text, number: self.number, warning }))
    }

    /// Fills `bytes` with the next line, and says whether there was one.
    fn read_bytes(&mut self, before_waiting: &mut impl FnMut()) -> io::Result<bool> {
        self.bytes.clear();
        loop {
            if self.input.buffer().is_empty() {
                before_waiting();
            }
            let available = match self.input.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                result => result?,
            };
            if available.is_empty() {
                return Ok(!self.bytes.is_empty());
            }
            if std::mem::take(&mut self.after_return) && available[0] == b'\n' {
                self.input.consume(1);
                continue;
            }
            let end = memchr::memchr2(b'\n', self.other_end, available);
            let length = end.unwrap_or(available.len());
            if !self.in_long_line {
                self.bytes.extend_from_slice(&available[..length]);
            }
            self.after_return = end.is_some_and(|end| available[end] == b'\r');
            self.input.consume(length + usize::from(end.is_some()));
            if end.is_some() && !std::mem::take(&mut self.in_long_line) {
                return Ok(true);
            }
            if self.bytes.len() > limits::FILE {
                self.in_long_line = true;
                return Ok(true);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::LineReader;
    use crate::content::text::{Decoding, unicode};

    fn lines(bytes: &[u8]) -> Vec<String> {
        let mut reader = LineReader::new(unicode(bytes), Decoding::default());
        std::iter::from_fn(|| Some(reader.next(|| ()).unwrap()?.text.unwrap().into_owned()))
            .collect()
    }

    #[test]
    fn every_line_end_ends_one_line() {
        assert_eq!(lines(b"\xef\xbb\xbfa\r\n\nb\rc"), ["a", "", "b", "c"]);
    }

    #[test]
    fn utf16_is_read_across_buffers() {
        let text = format!("\u{feff}{}", "♞ jumps\r\n".repeat(2000));
        let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        assert_eq!(lines(&bytes), vec!["♞ jumps"; 2000]);
    }
}
