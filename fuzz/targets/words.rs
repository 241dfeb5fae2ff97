//! Fuzzes plain and Hunspell word lists.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| parlor::fuzz::file("words.dic", bytes));
