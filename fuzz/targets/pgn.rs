//! Fuzzes PGN, and the tree that a game of it becomes.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    parlor::fuzz::file("games.pgn", bytes);
    parlor::fuzz::tree(bytes);
});
