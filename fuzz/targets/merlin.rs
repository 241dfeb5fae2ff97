//! Fuzzes Merlin spell tables.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| parlor::fuzz::file("spells.csv", bytes));
