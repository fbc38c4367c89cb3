//! Fuzzes a friend's messages.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| mangala_fuzz::room(input));
