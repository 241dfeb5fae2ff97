//! Paths as terminals and file managers paste them.

/// A path as a Unix shell reads it: each backslash stands for the character after it.
pub(crate) fn without_shell_escapes(path: &str) -> String {
    let mut characters = path.chars();
    let meant = || match characters.next()? {
        '\\' => characters.next(),
        other => Some(other),
    };
    std::iter::from_fn(meant).collect()
}

/// Whether this was a path such as `"C:\temp\new.csv"`, whose backslashes have been read as escapes.
pub(super) fn is_escaped_by_mistake(path: &str) -> bool {
    matches!(path.as_bytes(), [drive, b':', ..] if drive.is_ascii_alphabetic())
        && path.contains(['\t', '\n', '\r'])
}

/// A path in quotes that keep its backslashes, and without the curly ones of a word processor.
pub(super) fn in_quotes(path: &str) -> String {
    let path = path.trim_matches(['“', '”', '‘', '’']);
    if path.contains('\'') {
        format!("\"{}\"", path.replace('\\', "/"))
    } else {
        format!("'{path}'")
    }
}
