//! The hangman, through the library and the binary.
