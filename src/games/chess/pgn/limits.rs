//! The most that one game of a PGN file may hold.

use crate::base::limits::MIB;

pub(super) const MOST_TAGS: usize = 500;
/// The most characters in a tag that is typed, so that it is sure to be read back.
pub(super) const LONGEST_TAG: usize = 2000;
/// The most variations that may be open at once.
pub(super) const DEEPEST_VARIATION: usize = 200;
/// The most bytes that the comments of an imported game may have in all.
pub(super) const MOST_COMMENT: usize = 16 * MIB;
