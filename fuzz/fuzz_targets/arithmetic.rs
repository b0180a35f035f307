//! The sum of a Hukumenzan or a Mushikuizan.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    for genre in ["hukumenzan", "mushikuizan"] {
        enpitsu_fuzz::exercise(&format!("{genre}\n{text}"));
    }
});
