//! Decodes input of any length as it arrives, never waiting for more than the caller asked for.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::{Decoder, Encoding, UTF_8};

use super::{DecodeError, legacy, nfc, sniff};
use crate::base::diagnostic::Diagnostic;
use crate::base::limits::{self, Limit};

const BUFFER: usize = 1 << 16;

/// A reader that drops a byte-order mark and turns UTF-16 into UTF-8. Other bytes pass unchanged.
pub(crate) struct Unicode<R> {
    inner: R,
    state: State,
    /// Bytes that are ready for the caller.
    ready: io::Cursor<Vec<u8>>,
}

enum State {
    Unread,
    Bytes,
    Utf16(Decoder),
    Ended,
}

impl<R: Read> Unicode<R> {
    pub fn new(inner: R) -> Self {
        Self { inner, state: State::Unread, ready: io::Cursor::default() }
    }

    fn refill(&mut self) -> io::Result<()> {
        let mut chunk = [0; 4096];
        let length = self.inner.read(&mut chunk)?;
        let mut bytes = &chunk[..length];
        if let State::Unread = self.state {
            let (encoding, mark) = sniff(bytes);
            bytes = &bytes[mark..];
            let utf16 = || State::Utf16(encoding.new_decoder_without_bom_handling());
            self.state = if encoding == UTF_8 { State::Bytes } else { utf16() };
        }
        self.ready = io::Cursor::new(if let State::Utf16(decoder) = &mut self.state {
            let mut text = String::with_capacity(2 * chunk.len() + 16);
            let _ = decoder.decode_to_string(bytes, &mut text, length == 0);
            text.into_bytes()
        } else {
            bytes.to_vec()
        });
        if length == 0 {
            self.state = State::Ended;
        }
        Ok(())
    }
}

impl<R: Read> Read for Unicode<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            match (self.ready.read(buffer)?, &self.state) {
                (0, State::Bytes) => return self.inner.read(buffer),
                (0, State::Unread | State::Utf16(_)) if !buffer.is_empty() => self.refill()?,
                (length, _) => return Ok(length),
            }
        }
    }
}

/// One line of a stream, without its line end.
pub(crate) struct Line<'a> {
    /// A line past the limit is not kept, so that an endless one cannot exhaust memory.
    pub text: Result<Cow<'a, str>, Limit>,
    /// Counted from 1.
    pub number: usize,
    /// Given once, on the first line that is not UTF-8.
    pub warning: Option<Diagnostic>,
}

/// Reads lines that end in LF, CRLF or CR.
pub(crate) struct LineReader<R> {
    input: BufReader<Unicode<R>>,
    bytes: Vec<u8>,
    number: usize,
    /// The last line ended in CR, so an LF that comes next is part of that line end.
    after_return: bool,
    /// The rest of a line that was cut has yet to be passed over.
    in_long_line: bool,
    code_page: Option<&'static Encoding>,
    /// The byte that ends a line as LF does.
    other_end: u8,
}

impl<R: Read> LineReader<R> {
    pub fn new(input: R) -> Self {
        Self {
            input: BufReader::with_capacity(BUFFER, Unicode::new(input)),
            bytes: Vec::new(),
            number: 0,
            after_return: false,
            in_long_line: false,
            code_page: None,
            other_end: b'\r',
        }
    }

    /// For a program that counts on one answer for each LF that it sends, whatever the other bytes are.
    pub fn by_line_feeds(input: R) -> Self {
        let mut reader = Self { other_end: b'\n', ..Self::new(input) };
        reader.input.get_mut().state = State::Bytes;
        reader
    }

    /// The next line. `before_waiting` runs before each read that may block, to flush output.
    pub fn next(&mut self, mut before_waiting: impl FnMut()) -> io::Result<Option<Line<'_>>> {
        if !self.read_bytes(&mut before_waiting)? {
            return Ok(None);
        }
        self.number += 1;
        let mut warning = None;
        if self.in_long_line || self.bytes.len() > limits::FILE {
            return Ok(Some(Line { text: Err(Limit::Line), number: self.number, warning }));
        }
        let text = if let Ok(text) = std::str::from_utf8(&self.bytes) {
            // Files that were joined together have a byte-order mark at each joint.
            nfc(text.strip_prefix('\u{feff}').unwrap_or(text))
        } else {
            let encoding = *self.code_page.get_or_insert_with(|| {
                let ahead = self.input.buffer();
                let whole_lines = &ahead[..memchr::memrchr2(b'\n', b'\r', ahead).unwrap_or(0)];
                let encoding = legacy::guess(&[&self.bytes[..], b"\n", whole_lines].concat());
                warning = Some(
                    Diagnostic::from(DecodeError::Guessed(encoding.name())).at_line(self.number),
                );
                encoding
            });
            nfc(&encoding.decode_without_bom_handling(&self.bytes).0).into_owned().into()
        };
        Ok(Some(Line { text: Ok(text), number: self.number, warning }))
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

    fn lines(bytes: &[u8]) -> Vec<String> {
        let mut reader = LineReader::new(bytes);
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
