//! Pairs, triples and X-wings, which are one argument.
//!
//! In a table of literals, each row holds at least one true and each column at most one. If some rows have no more
//! open columns between them than there are rows, they use those columns up, and the other rows lose them.

use std::rc::Rc;

use enpitsu_core::words::Message;
use enpitsu_kernel::{Conflict, Context, Pace, Propagator};

use enpitsu_core::model::{Constraints, Lit};

/// Adds the argument for two rows and, if `most` is 3, for three. A table has at most 64 columns. `words` gets the
/// rows and the columns of a find.
pub fn subsets(
    model: &mut Constraints,
    table: Vec<Vec<Lit>>,
    most: u32,
    words: impl Fn(&[usize], &[usize]) -> Message + 'static,
) {
    let table = Rc::new(table);
    model.detail(|| {
        let table = table.clone();
        Box::new(move |premises| {
            let used = |lit: &Lit| premises.contains(&!*lit);
            let rows: Vec<usize> =
                (0..table.len()).filter(|&row| table[row].iter().any(|lit| *lit != Lit::FALSE && used(lit))).collect();
            let open = |&column: &usize| {
                rows.iter().any(|&row| table[row][column] != Lit::FALSE && !used(&table[row][column]))
            };
            words(&rows, &(0..table[0].len()).filter(open).collect::<Vec<_>>())
        })
    });
    let watches = table.iter().flatten().filter(|lit| !lit.is_constant()).map(|&lit| (!lit, 0)).collect();
    model.propagator(Subsets { table, most }, Pace::Last, watches);
}

struct Subsets {
    table: Rc<Vec<Vec<Lit>>>,
    most: u32,
}

impl Subsets {
    fn claim(&self, rows: &[usize], columns: u64, context: &mut Context) -> Result<(), Conflict> {
        if columns.count_ones() as usize != rows.len() {
            return Ok(());
        }
        let part = |row: usize, inside: bool| {
            let lits = self.table[row].iter().enumerate();
            lits.filter(move |(column, _)| (columns >> column & 1 == 1) == inside).map(|(_, &lit)| !lit)
        };
        let others = (0..self.table.len()).filter(|row| !rows.contains(row)).flat_map(|row| part(row, true));
        let losers: Vec<Lit> = others.filter(|&lit| !context.is_true(lit)).collect();
        let premises: Vec<Lit> = rows.iter().flat_map(|&row| part(row, false)).collect();
        losers.into_iter().try_for_each(|lit| context.imply(lit, 0, &premises))
    }
}

impl Propagator for Subsets {
    fn propagate(&mut self, _: &[u32], context: &mut Context) -> Result<(), Conflict> {
        let open =
            |row: &Vec<Lit>| row.iter().rev().fold(0u64, |set, &lit| set << 1 | u64::from(!context.is_false(lit)));
        let narrow = |row: &(usize, u64)| (2..=self.most).contains(&row.1.count_ones());
        let rows: Vec<(usize, u64)> = self.table.iter().map(open).enumerate().filter(narrow).collect();
        context.spend(self.table.len());
        for (i, &(a, first)) in rows.iter().enumerate() {
            for (j, &(b, second)) in rows.iter().enumerate().skip(i + 1) {
                self.claim(&[a, b], first | second, context)?;
                if self.most > 2 && (first | second).count_ones() == 3 {
                    rows[j + 1..]
                        .iter()
                        .try_for_each(|&(c, third)| self.claim(&[a, b, c], first | second | third, context))?;
                }
            }
        }
        Ok(())
    }
}
