//! How large a room can be.

pub(crate) const MOST_PEOPLE: usize = 1000;
/// Characters in a name.
pub(crate) const LONGEST_NAME: usize = 24;
