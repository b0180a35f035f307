//! A Sudoku file, after a first remark.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| enpitsu_fuzz::exercise(&format!("#Afuzz\n{text}")));
