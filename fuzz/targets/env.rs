//! Fuzzes an agent's requests.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| parlor::fuzz::env(bytes));
