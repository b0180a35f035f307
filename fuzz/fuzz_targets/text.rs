//! Any text, which is mostly the text format.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| enpitsu_fuzz::exercise(text));
