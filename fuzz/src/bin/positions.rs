//! Fuzzes positions and moves.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| mangala_fuzz::positions(input));
