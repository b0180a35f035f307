use enpitsu_core::board::Size;
use enpitsu_rules::constraints::runs::{Layouts, runs};

use crate::harness::{check, for_seeds};

#[test]
fn a_line_has_its_runs() {
    for_seeds(240, 500, |dice| {
        let count = dice.among(1..=10);
        let lengths: Vec<usize> = (0..dice.below(4)).map(|_| dice.among(1..=3)).collect();
        check(
            Size::of(1, 1),
            count,
            |model, lits| runs(model, lits.to_vec(), &lengths),
            |values| values.split(|on| !on).map(<[bool]>::len).filter(|&length| length > 0).eq(lengths.iter().copied()),
        )
    });
}

#[test]
fn runs_cross_from_one_word_of_states_to_the_next() {
    let layouts = Layouts::of(&[60, 70, 167], &[None; 300]).unwrap();
    assert_eq!(layouts.starts, [[0, 1], [61, 62], [132, 133]]);
    assert_eq!(layouts.forced.iter().filter(|value| **value == Some(true)).count(), 59 + 69 + 166);
}
