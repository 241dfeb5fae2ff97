//! Fuzzes FENs and chess moves.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| parlor::fuzz::moves(bytes));
