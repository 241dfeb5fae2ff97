//! Fuzzes questions in JSON of any shape.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| parlor::fuzz::file("bank.json", bytes));
