//! The grid and the clues of a Makkuro.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| enpitsu_fuzz::exercise(&format!("makkuro\n{text}")));
