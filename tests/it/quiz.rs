//! The quiz, through the library and the binary.
