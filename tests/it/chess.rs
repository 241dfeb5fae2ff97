//! The chess, through the library and the binary.
