use enpitsu_kernel::Pace;
use enpitsu_rules::constraints::knapsack::exact_sum;

use crate::harness::{NO_BOARD, check, for_seeds};

const TERMS: usize = 9;

#[test]
fn weights_make_the_total() {
    for_seeds(90, 500, |dice| {
        // The heaviest weights carry sums past the end of the bit set.
        let heaviest = [4, 12, 150][dice.below(3)];
        let terms: Vec<_> = (0..TERMS).map(|own| (dice.switch(own), dice.below(heaviest) as u32)).collect();
        let total = dice.below((5 * heaviest).min(128)) as u32;
        check(
            NO_BOARD,
            TERMS,
            |model, lits| {
                let terms = terms.iter().map(|&(switch, weight)| (switch.lit(lits), weight)).collect();
                exact_sum(model, terms, total.into(), Pace::Local);
            },
            |values| total == terms.iter().map(|&(switch, weight)| weight * u32::from(switch.is_on(values))).sum(),
        )
    });
}
