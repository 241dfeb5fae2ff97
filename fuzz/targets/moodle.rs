//! Fuzzes Moodle XML.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| parlor::fuzz::file("bank.xml", bytes));
