//! Pairs, triples and fish, which are one argument.
//!
//! In a table of literals, each row holds at least one true and each column at most one. If some rows have no more
//! open columns between them than there are rows, they use those columns up, and the other rows lose them.

use enpitsu_core::model::{Constraints, Lit};
use enpitsu_core::words::Message;

use super::findings::{Looked, Sight, findings};

/// Adds the argument for two rows and, if `most` is 3, for three. A table has at most 64 columns. `words` gets the
/// rows and the columns of a find.
pub fn subsets(
    model: &mut Constraints,
    table: Vec<Vec<Lit>>,
    most: u32,
    words: impl Fn(&[usize], &[usize]) -> Message + 'static,
) {
    let watched: Vec<Lit> = table.iter().flatten().map(|&lit| !lit).collect();
    let subsets = Subsets { table, most, words };
    findings(model, Looked::WhenStuck, watched, move |sight| subsets.look(sight));
}

struct Subsets<W> {
    table: Vec<Vec<Lit>>,
    most: u32,
    words: W,
}

/// A row with few enough open columns to be part of a find.
struct NarrowRow {
    index: usize,
    columns: u64,
}

impl<W: Fn(&[usize], &[usize]) -> Message> Subsets<W> {
    fn look(&self, sight: &mut Sight) {
        let open = |row: &Vec<Lit>| row.iter().rev().fold(0u64, |set, &lit| set << 1 | u64::from(!sight.is_true(!lit)));
        let all = self.table.iter().enumerate().map(|(index, row)| NarrowRow { index, columns: open(row) });
        let rows: Vec<NarrowRow> = all.filter(|row| (2..=self.most).contains(&row.columns.count_ones())).collect();
        sight.spend(self.table.len());
        for (i, first) in rows.iter().enumerate() {
            for (j, second) in rows.iter().enumerate().skip(i + 1) {
                let columns = first.columns | second.columns;
                self.claim(&[first.index, second.index], columns, sight);
                if self.most > 2 && columns.count_ones() == 3 {
                    for third in &rows[j + 1..] {
                        self.claim(&[first.index, second.index, third.index], columns | third.columns, sight);
                    }
                }
            }
        }
    }

    /// If the rows have just as many open columns, takes those from the other rows.
    fn claim(&self, rows: &[usize], columns: u64, sight: &mut Sight) {
        if columns.count_ones() as usize != rows.len() {
            return;
        }
        let is_used = |column: usize| columns >> column & 1 == 1;
        let part = |row: usize, inside: bool| {
            let lits = self.table[row].iter().enumerate();
            lits.filter(move |&(column, _)| is_used(column) == inside).map(|(_, &lit)| !lit)
        };
        let losers = (0..self.table.len()).filter(|row| !rows.contains(row)).flat_map(|row| part(row, true));
        sight.afresh();
        if rows.iter().flat_map(|&row| part(row, false)).all(|lit| sight.sees(lit)) {
            let used = || Vec::from_iter((0..self.table[0].len()).filter(|&column| is_used(column)));
            sight.conclude(losers, || (self.words)(rows, &used()));
        }
    }
}
