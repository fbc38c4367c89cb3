//! Fuzzes game records.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| mangala_fuzz::records(input));
