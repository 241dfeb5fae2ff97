//! Fuzzes the classic, Aiken, starred, Anki and OpenTriviaQA formats.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| parlor::fuzz::file("bank.txt", bytes));
