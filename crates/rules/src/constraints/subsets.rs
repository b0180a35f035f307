//! Pairs, triples and X-wings, which are one argument.
//!
//! In a table of literals, each row holds at least one true and each column at most one. If some rows have no more
//! open columns between them than there are rows, they use those columns up, and the other rows lose them.

use std::rc::Rc;

use enpitsu_core::model::{Constraints, Lit, Occasion};
use enpitsu_core::words::Message;
use enpitsu_kernel::{Conflict, Context, Pace, Propagator};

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
        Box::new(move |&Occasion { premises, .. }| {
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

/// A row with few enough open columns to be part of a find.
struct NarrowRow {
    index: usize,
    columns: u64,
}

impl Subsets {
    /// If the rows have just as many open columns, takes those from the other rows.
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
        let all = self.table.iter().enumerate().map(|(index, row)| NarrowRow { index, columns: open(row) });
        let rows: Vec<NarrowRow> = all.filter(|row| (2..=self.most).contains(&row.columns.count_ones())).collect();
        context.spend(self.table.len());
        for (i, first) in rows.iter().enumerate() {
            for (j, second) in rows.iter().enumerate().skip(i + 1) {
                let columns = first.columns | second.columns;
                self.claim(&[first.index, second.index], columns, context)?;
                if self.most > 2 && columns.count_ones() == 3 {
                    for third in &rows[j + 1..] {
                        self.claim(&[first.index, second.index, third.index], columns | third.columns, context)?;
                    }
                }
            }
        }
        Ok(())
    }
}
