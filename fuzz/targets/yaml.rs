//! Fuzzes YAML packs, word lists and spells.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| parlor::fuzz::file("content.yaml", bytes));
