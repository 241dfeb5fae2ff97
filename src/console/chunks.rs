//! Reads a script as it arrives, in chunks of whole statements.

use std::io::Read;

use super::output::Output;
use crate::base::diagnostic::Diagnostic;
use crate::console::files::FileError;
use crate::content::text::{Decoding, LineReader, unicode};
use crate::lang::{Chunk, Chunker};

/// Streams a script, giving `each` every chunk until it returns false.
pub(crate) fn each_chunk(
    file: &str,
    input: impl Read,
    decoding: Decoding,
    output: &mut dyn Output,
    mut each: impl FnMut(Chunk, &mut dyn Output) -> bool,
) -> Result<(), Diagnostic> {
    let mut lines = LineReader::new(unicode(input), decoding);
    let mut chunker = Chunker::default();
    let unreadable = |cause| FileError::Unreadable { name: file.into(), cause };
    while let Some(line) = lines.next(|| output.flush()).map_err(unreadable)? {
        if let Some(warning) = line.warning {
            output.warn(&warning.in_file(file));
        }
        let text = line.text.map_err(|error| error.at_line(line.number).in_file(file))?;
        if chunker.push(file, line.number, &text).is_some_and(|chunk| !each(chunk, output)) {
            return Ok(());
        }
    }
    if let Some(unclosed) = chunker.finish(file) {
        each(unclosed, output);
    }
    Ok(())
}
