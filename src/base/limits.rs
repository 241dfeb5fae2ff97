//! The sizes past which input is refused. Rhai's own limits are in `sandbox`.

use crate::base::diagnostic::Fault;

pub(crate) const MIB: usize = 1 << 20;
/// Bytes in one statement, its blocks included.
pub(crate) const STATEMENT: usize = MIB;
/// Bytes in one value of the command language.
pub(crate) const VALUE: usize = 16 * MIB;
/// Depth of blocks, expressions, lists, `source`, `def` calls and YAML.
pub(crate) const NESTING: usize = 64;
/// Statements and loop passes under one top-level statement.
pub(crate) const STEPS: u64 = 10_000_000;
/// Bytes in a content file or a save, also once unzipped or expanded.
pub(crate) const FILE: usize = 64 * MIB;
/// Values in one YAML file, counted by the signs that could start one.
pub(crate) const YAML_VALUES: usize = 6_000_000;
/// Lines of one Markdown file, and punctuation marks outside its code.
pub(crate) const MARKDOWN_MARKS: usize = 5_000_000;
/// Bytes of memory for each byte of a file that is read, where that allows more than [`FILE`].
pub(crate) const GROWTH: usize = 12;
/// The same for a save, whose values are larger.
pub(crate) const SAVE_GROWTH: usize = 15;
/// Errors, and warnings, that are listed for one file.
pub(crate) const FAULTS: usize = 10_000;
/// Bytes of input and output kept for `record`.
pub(crate) const RECORD: usize = 4 * MIB;

/// The memory that the values, cells or steps of a file of so many bytes may take.
pub(crate) fn room_for(bytes: usize) -> usize {
    FILE.max(GROWTH * bytes)
}

/// A limit that was passed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Limit {
    #[error("the statement is longer than the limit of {} MiB", STATEMENT / MIB)]
    Statement,
    #[error("the line is longer than the limit of {} MiB", FILE / MIB)]
    Line,
    #[error("the command's arguments are larger than the limit of {} MiB", FILE / MIB)]
    Arguments,
    #[error("the value is larger than the limit of {} MiB", VALUE / MIB)]
    Value,
    #[error("the nesting is deeper than the limit of {NESTING}")]
    Nesting,
    #[error("more statements and loop passes ran than the limit of {} million", STEPS / 1_000_000)]
    Steps,
    #[error("the file is larger than the limit of {} MiB", FILE / MIB)]
    File,
    #[error("the file expands to more than the limit of {} MiB", FILE / MIB)]
    Expanded,
    #[error("the file has more values than the limit of {} million", YAML_VALUES / 1_000_000)]
    Values,
    #[error(
        "the file has more lines and punctuation marks than the limit of {} million",
        MARKDOWN_MARKS / 1_000_000
    )]
    Marks,
    #[error("the replies to one line are larger than the limit of {} MiB", FILE / MIB)]
    Output,
    #[error("more has been played than the {} MiB limit that `record` keeps", RECORD / MIB)]
    Record,
}

impl Limit {
    pub const CODE: &str = "limit";
}

impl Fault for Limit {
    fn code(&self) -> &'static str {
        Self::CODE
    }

    fn help(&self) -> Option<String> {
        let help = match self {
            Self::Statement => "split it into several statements, or look for a missing `}`",
            Self::Line => "put its statements on lines of their own",
            Self::Value | Self::Arguments => "keep less in one variable",
            Self::Nesting => "flatten it, or look for something that calls or holds itself",
            Self::Steps => {
                "make sure that the loop can end, or split the work into several statements"
            }
            Self::File | Self::Expanded | Self::Values | Self::Marks => {
                "split it into smaller files"
            }
            Self::Output => "send fewer commands on each line",
            Self::Record => "start Parlor again and record a shorter run",
        };
        Some(help.into())
    }
}
