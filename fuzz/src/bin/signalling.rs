//! Fuzzes the messages between devices and a server.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| mangala_fuzz::signalling(input));
