//! Mushikuizan: a sum whose digits are hidden by blanks.

use enpitsu_core::prelude::*;
use enpitsu_formats::OwnText;

use crate::cryptarithm::{self, DIVISION, LINE, MULTIPLICATION, SUM, Text, draft};

pub static SPEC: Spec = Spec {
    id: "mushikuizan",
    name: "Mushikuizan",
    japanese: "虫食い算",
    aliases: &["mushikui", "arithmetical-restoration", "skeleton-sum"],
    notes: Some(phrase!("mushikuizan-notes")),
    variants: &[LINE, SUM, MULTIPLICATION, DIVISION],
    codec: Some(&OwnText(&Text { lettered: false })),
    recipe: Recipe {
        draft: |drafting| draft::fresh(drafting, false),
        thinning: Thinning::To(6),
        ..cryptarithm::COMMON.recipe
    },
    lesson_examples: lessons!("mushikuizan"),
    example: example!("mushikuizan"),
    ..cryptarithm::COMMON
};
