//! Fuzzes transcripts and their Markdown blocks.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| parlor::fuzz::transcripts(bytes));
