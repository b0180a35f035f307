//! Hukumenzan: a sum whose digits are hidden by letters.

use super::cryptarithm::{ALL_FILLED, ARITHMETIC, Cryptarithm, LETTERS, NO_LEADING_ZERO, Text, VARIANTS, recipe};
use crate::genres::prelude::*;

static SPEC: Spec = Spec {
    id: "hukumenzan",
    name: "Hukumenzan",
    japanese: "覆面算",
    aliases: &["fukumenzan", "alphametic", "cryptarithm", "verbal-arithmetic"],
    rules: &[&ALL_FILLED, &LETTERS, &NO_LEADING_ZERO, &ARITHMETIC],
    notes: Some(phrase!("hukumenzan-notes")),
    clues: &[],
    walls: Walls::None,
    variants: &VARIANTS,
    formats: Formats::Sheet(&Text(true)),
    grid: GridStyle::Bare,
    key: KeyStyle::Own,
    recipe: recipe(Thinning::Keep, true),
    example: example!("hukumenzan"),
};

pub(super) static GENRE: Cryptarithm = Cryptarithm { spec: &SPEC, lettered: true };
