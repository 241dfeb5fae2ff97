//! Keeps a spreadsheet from running a cell of CSV as a formula.

use std::borrow::Cow;

/// The cell to write for a text: led by an apostrophe if a spreadsheet would run it.
pub(super) fn guard(text: &str) -> Cow<'_, str> {
    if needs_guard(text) { format!("'{text}").into() } else { text.into() }
}

/// The text that [`guard`] was given. Every cell of delimited text is read through this.
pub(super) fn unguard(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| needs_guard(text)).unwrap_or(cell)
}

/// Text that only looks guarded is guarded too, or it would lose its own apostrophe on reading.
fn needs_guard(text: &str) -> bool {
    text.trim_start_matches('\'').trim_start().starts_with(['=', '+', '-', '@'])
}
