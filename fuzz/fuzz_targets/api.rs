//! A verb, a space and a request of the JSON API.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| enpitsu_fuzz::request(text));
