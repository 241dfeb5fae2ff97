//! Fuzzes the parts of an xlsx workbook.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| parlor::fuzz::workbook("book.xlsx", bytes));
