//! The arena, through the library and the binary.
