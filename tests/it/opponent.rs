//! The opponent, through the library and the binary.
