//! Hukumenzan: a sum whose digits are hidden by letters.

use enpitsu_core::prelude::*;
use enpitsu_formats::OwnText;

use crate::cryptarithm::{self, DIVISION, LINE, MULTIPLICATION, SUM, Text, draft};

pub static SPEC: Spec = Spec {
    id: "hukumenzan",
    name: "Hukumenzan",
    japanese: "覆面算",
    aliases: &["fukumenzan", "alphametic", "cryptarithm", "verbal-arithmetic"],
    notes: Some(phrase!("hukumenzan-notes")),
    variants: &[LINE, SUM, MULTIPLICATION, DIVISION, crate::KANA],
    codec: Some(&OwnText(&Text { lettered: true })),
    recipe: Recipe { draft: |drafting| draft::fresh(drafting, true), words: true, ..cryptarithm::COMMON.recipe },
    lesson_examples: lessons!("hukumenzan"),
    example: example!("hukumenzan"),
    ..cryptarithm::COMMON
};
