use std::collections::BTreeSet;

use enpitsu_kernel::twin::Tally;
use enpitsu_rules::constraints::forest::no_cycle;

use crate::harness::{Dice, NO_BOARD, check, for_seeds};
use crate::network::labels;

const LINKS: usize = 9;

fn check_links<const N: usize>(dice: &mut Dice, points: usize) -> Tally {
    let links: Vec<_> = (0..LINKS).map(|own| (dice.switch(own), [(); N].map(|()| dice.below(points)))).collect();
    check(
        NO_BOARD,
        LINKS,
        |model, lits| no_cycle(model, points, links.iter().map(|&(switch, ends)| (switch.lit(lits), ends)).collect()),
        |values| {
            let mut ties = Vec::new();
            for (_, ends) in links.iter().filter(|(switch, _)| switch.is_on(values)) {
                ties.extend(BTreeSet::from(*ends).into_iter().filter(|&end| end != ends[0]).map(|end| [ends[0], end]));
            }
            // In a forest, each tie makes one tree of two.
            let trees = BTreeSet::from_iter(labels(points, ties.iter().copied()));
            trees.len() + ties.len() == points
        },
    )
}

#[test]
fn links_of_two_points() {
    for_seeds(30, 200, |dice| check_links::<2>(dice, 5));
}

#[test]
fn links_of_four_points() {
    for_seeds(30, 500, |dice| check_links::<4>(dice, 14));
}
