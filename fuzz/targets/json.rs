//! Fuzzes Open Trivia DB and converted JSON.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| parlor::fuzz::file("bank.json", bytes));
