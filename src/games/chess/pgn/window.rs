//! A fixed window that slides over a stream, so that neither a long file nor a long line takes memory.

use std::io::{self, Read};

use memchr::memchr_iter;

use crate::base::interrupt::Interrupt;
use crate::base::progress::Progress;

/// The bytes that are in view at once until the stream ends, and so the longest tag or word.
pub(super) const SIGHT: usize = 1 << 14;
const CAPACITY: usize = 8 * SIGHT;

/// Lines end in `\n` here, whatever they end in outside.
pub(super) struct Window<R> {
    input: R,
    bytes: Box<[u8]>,
    start: usize,
    end: usize,
    is_drained: bool,
    /// The last byte read was a CR, so an LF that comes next ends no further line.
    after_return: bool,
    /// Lines are counted only when asked for: `line` is that of the byte at `counted`.
    counted: usize,
    line: usize,
    interrupt: Interrupt,
    progress: Progress,
}

impl<R: Read> Window<R> {
    pub fn new(input: R, interrupt: Interrupt, progress: Progress) -> Self {
        Self {
            input,
            bytes: vec![0; CAPACITY].into(),
            start: 0,
            end: 0,
            is_drained: false,
            after_return: false,
            counted: 0,
            line: 1,
            interrupt,
            progress,
        }
    }

    /// Brings at least [`SIGHT`] bytes into view, or all that are left.
    /// An interrupt ends the stream, so the caller must look for one before trusting that end.
    #[inline]
    pub fn fill(&mut self) -> io::Result<()> {
        if self.end - self.start < SIGHT && !self.is_drained { self.slide() } else { Ok(()) }
    }

    #[inline]
    pub fn view(&self) -> &[u8] {
        &self.bytes[self.start..self.end]
    }

    /// Whether the view holds the end of the stream.
    pub fn is_drained(&self) -> bool {
        self.is_drained
    }

    #[inline]
    pub fn advance(&mut self, length: usize) {
        self.start += length;
    }

    /// Advances, and returns what was passed.
    #[inline]
    pub fn take(&mut self, length: usize) -> &[u8] {
        self.start += length;
        &self.bytes[self.start - length..self.start]
    }

    /// The line on which the view starts.
    pub fn line(&mut self) -> usize {
        self.line += memchr_iter(b'\n', &self.bytes[self.counted..self.start]).count();
        self.counted = self.start;
        self.line
    }

    #[cold]
    fn slide(&mut self) -> io::Result<()> {
        self.line();
        self.bytes.copy_within(self.start..self.end, 0);
        (self.start, self.counted, self.end) = (0, 0, self.end - self.start);
        while self.end < SIGHT && !self.is_drained {
            let length = match self.input.read(&mut self.bytes[self.end..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                result => result?,
            };
            self.progress.advance(length as u64);
            self.is_drained = length == 0 || self.interrupt.is_raised();
            self.end += self.unify_line_ends(length);
        }
        Ok(())
    }

    /// Rewrites the bytes that have just been read, and returns how many remain.
    fn unify_line_ends(&mut self, length: usize) -> usize {
        let fresh = &mut self.bytes[self.end..self.end + length];
        let (mut read, mut written) = (0, 0);
        while read < length {
            if std::mem::take(&mut self.after_return) && fresh[read] == b'\n' {
                read += 1;
            }
            let found = memchr::memchr(b'\r', &fresh[read..]);
            let run = found.map_or(length - read, |index| index + 1);
            fresh.copy_within(read..read + run, written);
            (read, written) = (read + run, written + run);
            if found.is_some() {
                (fresh[written - 1], self.after_return) = (b'\n', true);
            }
        }
        written
    }
}
