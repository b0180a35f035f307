//! A pzprv3 file after its first word.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| enpitsu_fuzz::exercise(&format!("pzprv3{text}")));
