//! Mushikuizan: a sum whose digits are hidden by blanks.

use super::cryptarithm::{ALL_FILLED, ARITHMETIC, Cryptarithm, LETTERS, NO_LEADING_ZERO, Text, VARIANTS, recipe};
use crate::genres::prelude::*;

static SPEC: Spec = Spec {
    id: "mushikuizan",
    name: "Mushikuizan",
    japanese: "虫食い算",
    aliases: &["mushikui", "arithmetical-restoration", "skeleton-sum"],
    rules: &[&ALL_FILLED, &LETTERS, &NO_LEADING_ZERO, &ARITHMETIC],
    notes: Some(phrase!("mushikuizan-notes")),
    clues: &[],
    walls: Walls::None,
    variants: VARIANTS.split_at(4).0,
    formats: Formats::Sheet(&Text(false)),
    grid: GridStyle::Bare,
    key: KeyStyle::Own,
    recipe: recipe(Thinning::To(6), false),
    example: example!("mushikuizan"),
};

pub(super) static GENRE: Cryptarithm = Cryptarithm { spec: &SPEC, lettered: false };
