//! The text inside a Penpa+ link.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| enpitsu_fuzz::drawing(text));
