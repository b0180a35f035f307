//! The address of a Penpa+ puzzle: `#m=solve&p=…&a=…` behind any host. Each payload is deflated text in base64.

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use enpitsu_core::prelude::*;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use percent_encoding::percent_decode_str;

use crate::MAX_INPUT;

const HOME: &str = "https://swaroopg92.github.io/penpa-edit/";
const SHORTENERS: [&str; 7] = ["tinyurl.com", "git.io", "bit.ly", "t.co", "is.gd", "goo.gl", "x.gd"];
const BEST_COMPRESSION: u8 = 9;

/// Chat programs drop a `=` at the end of a link.
const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

/// In a drawing, `z` and one of these characters stand for the word in double quotes.
#[rustfmt::skip]
const ABBREVIATIONS: [(char, &str); 29] = [
    ('9', "qa"), ('Q', "pu_q"), ('A', "pu_a"), ('G', "grid"), ('M', "edit_mode"), ('S', "surface"), ('L', "line"),
    ('E', "lineE"), ('W', "wall"), ('C', "cage"), ('N', "number"), ('1', "numberS"), ('Y', "symbol"), ('P', "special"),
    ('B', "board"), ('F', "freeline"), ('2', "freelineE"), ('4', "deletelineE"), ('T', "thermo"), ('3', "arrows"),
    ('5', "polygon"), ('D', "direction"), ('0', "squareframe"), ('6', "killercages"), ('_', "__a"),
    ('7', "nobulbthermo"), ('R', "command_redo"), ('U', "command_undo"), ('8', "command_replay"),
];

pub(crate) struct Address<'a> {
    pub(super) is_for_editing: bool,
    /// The parameter `p`, as it stands.
    pub payload: &'a str,
}

impl<'a> Address<'a> {
    /// Copies of Penpa+ live on many hosts, so it is known by its parameters.
    pub fn parse(word: &'a str) -> Option<Address<'a>> {
        let (page, parameters) = word.split_once(['#', '?'])?;
        let value = |key: &str| parameters.split(['&', '#']).find_map(|part| part.strip_prefix(key)?.strip_prefix('='));
        let (mode, payload) = (value("m"), value("p")?);
        let is_penpa = matches!(mode, Some("solve" | "edit")) || page.contains("penpa");
        is_penpa.then_some(Address { is_for_editing: mode == Some("edit"), payload })
    }

    /// The puzz.link link that it has in place of a drawing, if it has one.
    pub(super) fn inner_link(&self) -> Option<&'a str> {
        self.payload.starts_with("http").then_some(self.payload)
    }

    /// The text of its drawing.
    pub(super) fn unpack(&self) -> Result<String> {
        let damaged = || Error::syntax(msg!("penpa-damaged"));
        let packed = BASE64
            .decode(Vec::from_iter(percent_decode_str(self.payload.trim_end_matches('.'))))
            .map_err(|_| damaged())?;
        let bytes = decompress_to_vec_with_limit(&packed, MAX_INPUT).map_err(|error| match error.status {
            TINFLStatus::HasMoreOutput => Error::syntax(msg!("penpa-too-large", max_input = MAX_INPUT)),
            _ => damaged(),
        })?;
        Ok(spelt_out(&String::from_utf8(bytes).map_err(|_| damaged())?))
    }
}

fn spelt_out(text: &str) -> String {
    let mut pieces = text.split('z');
    let mut out = pieces.next().unwrap_or_default().to_string();
    for piece in pieces {
        match (piece.chars().next(), ABBREVIATIONS.iter().find(|(short, _)| piece.starts_with(*short))) {
            (Some('Z'), _) => out.extend(["z", &piece[1..]]),
            (Some('O'), _) => out.extend(["null", &piece[1..]]),
            (_, Some((_, word))) => out.extend(["\"", word, "\"", &piece[1..]]),
            _ => out.extend(["z", piece]),
        }
    }
    out
}

/// A link that opens the player. It has no percent escapes, on which Penpa+ fails.
pub(super) fn solve_link(drawing: &str, answer_check: Option<&str>) -> String {
    let pack = |text: &str| BASE64.encode(compress_to_vec(text.as_bytes(), BEST_COMPRESSION));
    let check = answer_check.map_or(String::new(), |check| format!("&a={}", pack(check)));
    format!("{HOME}#m=solve&p={}{check}", pack(&drawing.replace('z', "zZ")))
}

pub(crate) fn is_shortened(host: &str) -> bool {
    SHORTENERS.contains(&host.trim_start_matches("www."))
}
