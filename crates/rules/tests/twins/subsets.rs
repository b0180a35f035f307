use enpitsu_core::model::{Constraints, Lit};
use enpitsu_core::words::Message;
use enpitsu_rules::constraints::subsets::subsets;

use crate::harness::{NO_BOARD, Switch, check, for_seeds};

/// The entries of a table past this many variables are false, which keeps brute force quick.
const MOST_VARIABLES: usize = 14;

#[test]
fn deductions_follow_from_the_rows_and_columns() {
    for_seeds(60, 100, |dice| {
        let (rows, most) = (dice.among(3..=4), dice.among(2..=3) as u32);
        let columns = rows + dice.below(2);
        let mut table = vec![vec![Switch::Fixed(false); columns]; rows];
        let mut variables = 0;
        for entry in table.iter_mut().flatten() {
            if variables < MOST_VARIABLES && !dice.one_in(5) {
                *entry = Switch::Variable { index: variables, sign: dice.one_in(2) };
                variables += 1;
            }
        }
        let state = |model: &mut Constraints, lits: &[Lit]| {
            let table: Vec<Vec<Lit>> =
                table.iter().map(|row| row.iter().map(|entry| entry.lit(lits)).collect()).collect();
            table.iter().for_each(|row| model.any(row.iter().copied()));
            (0..columns).for_each(|column| model.at_most(table.iter().map(|row| row[column]), 1));
            subsets(model, table, most, |_, _| Message::verbatim("a subset"));
        };
        check(NO_BOARD, variables, state, |values| {
            table.iter().all(|row| row.iter().any(|entry| entry.is_on(values)))
                && (0..columns).all(|column| table.iter().filter(|row| row[column].is_on(values)).count() <= 1)
        })
    });
}
