//! The part of a link after its host.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| enpitsu_fuzz::exercise(&format!("https://puzz.link/p?{text}")));
