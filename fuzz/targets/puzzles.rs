//! Fuzzes files of chess puzzles.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| parlor::fuzz::file("puzzles.epd", bytes));
