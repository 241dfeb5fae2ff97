//! Fuzzes play on whatever a YAML file holds.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| parlor::fuzz::played(bytes));
