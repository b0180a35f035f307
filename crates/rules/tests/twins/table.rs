use enpitsu_kernel::Pace;
use enpitsu_rules::constraints::table::{Ways, one_of};

use crate::harness::{Dice, NO_BOARD, Switch, check, for_seeds};

const VARIABLES: usize = 8;

fn some_switches(dice: &mut Dice, left_out: usize) -> Vec<Switch> {
    dice.switches(VARIABLES).into_iter().filter(|_| dice.below(VARIABLES) >= left_out).collect()
}

#[test]
fn one_of_the_ways_holds() {
    for_seeds(80, 500, |dice| {
        // The long lists take more than one word of a bit set.
        let count = if dice.one_in(4) { dice.among(90..=200) } else { dice.below(12) };
        let listed: Vec<Vec<Switch>> = (0..count).map(|_| some_switches(dice, 2)).collect();
        let exact = some_switches(dice, 6);
        check(
            NO_BOARD,
            VARIABLES,
            |model, lits| {
                let mut ways = Ways::default();
                listed.iter().for_each(|way| ways.add(way.iter().map(|switch| switch.lit(lits))));
                one_of(model, ways, exact.iter().map(|switch| switch.lit(lits)), Pace::Local);
            },
            |values| {
                listed.iter().any(|way| {
                    way.iter().all(|switch| switch.is_on(values))
                        && exact.iter().all(|switch| way.contains(switch) || !switch.is_on(values))
                })
            },
        )
    });
}
