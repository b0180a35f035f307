//! Hukumenzan: a sum whose digits are hidden by letters.

use super::cryptarithm::{ALL_FILLED, ARITHMETIC, Cryptarithm, LETTERS, NO_LEADING_ZERO, Text, VARIANTS, recipe};
use crate::genres::prelude::*;

static SPEC: Spec = Spec {
    id: "hukumenzan",
    name: "Hukumenzan",
    japanese: "覆面算",
    aliases: &["fukumenzan", "alphametic", "cryptarithm", "verbal-arithmetic"],
    rules: &[&ALL_FILLED, &LETTERS, &NO_LEADING_ZERO, &ARITHMETIC],
    notes: "[sum] holds equations, one to a line, or one column sum, long multiplication or long division with a rule \
        line. A blank is `□`, `_` or `?`; times is `×`, `*` or an `x` that stands alone. Letters and blanks may hide a \
        digit that is also printed. The header `lone-zero: yes` lets a one-digit number be 0, and `blanks: differ` keeps \
        blanks from the letters' digits. A digit of a multiplier or quotient with no row of its own is 0, unless the \
        whole working is left out. Interpretation: steps may be negative or fractional, and an equation that divides \
        by zero is false. Brackets nest at most 100 deep. For generating, the size is the digits of the longest \
        operand by the number of addends or of multiplier digits.",
    clues: &[],
    walls: Walls::None,
    variants: &VARIANTS,
    formats: Formats::Sheet(&Text(true)),
    grid: GridStyle::Bare,
    key: KeyStyle::Own,
    recipe: recipe(Thinning::Keep, true),
    example: r"hukumenzan
[sum]
  IRON
+  NUT
------
 SUGAR",
};

pub(super) static GENRE: Cryptarithm = Cryptarithm { spec: &SPEC, lettered: true };
