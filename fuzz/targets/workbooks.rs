//! Fuzzes xlsx and ods.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| parlor::fuzz::file("book.xlsx", bytes));
