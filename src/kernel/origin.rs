//! Where the bytes of a file come from: the console's disk, or memory.

use std::io::{self, Read};

use crate::base::diagnostic::{Diagnostic, Result};

pub(crate) trait Origin: Send {
    /// All of it, up to the limit on a file's size.
    fn read(&self) -> Result<Vec<u8>>;

    /// At most so many bytes, or none if it could be read only once.
    fn peek(&self, bytes: usize) -> Vec<u8>;

    /// A stream of any length, and that length if it is known.
    fn open(&self) -> Result<(Box<dyn Read>, u64)>;

    /// The error for a failure in the middle of that stream.
    fn unreadable(&self, cause: io::Error) -> Diagnostic;

    fn missing(&self) -> Option<Missing>;

    /// The file beside it that differs only in its extension, if there is one.
    fn sibling(&self, _extension: &str) -> Option<Box<dyn Origin>> {
        None
    }
}

/// There is no such file.
pub(crate) struct Missing {
    /// A file beside it whose name is much the same.
    pub similar: Option<String>,
}

/// Bytes that are in memory already.
impl Origin for Vec<u8> {
    fn read(&self) -> Result<Vec<u8>> {
        Ok(self.clone())
    }

    fn peek(&self, bytes: usize) -> Vec<u8> {
        self[..bytes.min(self.len())].into()
    }

    fn open(&self) -> Result<(Box<dyn Read>, u64)> {
        Ok((Box::new(io::Cursor::new(self.clone())), self.len() as u64))
    }

    fn unreadable(&self, _: io::Error) -> Diagnostic {
        unreachable!("reading from memory cannot fail")
    }

    fn missing(&self) -> Option<Missing> {
        None
    }
}
