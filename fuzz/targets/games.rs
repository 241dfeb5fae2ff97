//! Fuzzes games in Rhai.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| parlor::fuzz::game(bytes));
