//! Fuzzes question and word sheets, and semicolon lists.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| parlor::fuzz::file("sheet.csv", bytes));
