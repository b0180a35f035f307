//! Users' text, on its way in and out.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

/// Replaces control characters and direction overrides, so that the text cannot steer a terminal.
pub fn printable(text: &str) -> String {
    let steers = |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|c| if steers(c) { '\u{fffd}' } else { c }).collect()
}

/// Drops a byte-order mark, makes every line end `\n`, folds full-width ASCII and composes voicing marks.
pub fn fold(text: &str) -> Cow<'_, str> {
    if text.is_ascii() && !text.contains('\r') {
        return text.into();
    }
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let narrow = |c: char| match c {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(c as u32 - 0xfee0).unwrap_or(c),
        '\u{3000}' | '\u{a0}' => ' ',
        '\r' => '\n',
        '゛' => '\u{3099}',
        '゜' => '\u{309a}',
        _ => c,
    };
    text.chars().map(narrow).nfc().collect::<String>().into()
}
