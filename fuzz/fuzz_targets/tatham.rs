//! The name of a game or a genre, a space, and a game id.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| enpitsu_fuzz::exercise(&format!(
    "https://example.org/{}",
    text.replacen(' ', ".html#", 1)
)));
