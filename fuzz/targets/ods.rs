//! Fuzzes the parts of an ods workbook.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| parlor::fuzz::workbook("book.ods", bytes));
