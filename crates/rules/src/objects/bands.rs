//! Counting the objects of a few adjacent lines in two ways: by the lines, and by the rooms or trees that supply them.

use std::ops::Range;

use enpitsu_core::prelude::*;

use super::{Ground, kind};
use crate::constraints::findings::{Looked, Sight, either_way, findings};

/// Players seldom count across more lines than this.
const WIDEST: usize = 5;
/// A sentence names up to this many suppliers, and else says how many there are.
const NAMED: usize = 4;

/// Something that has a set number of objects. Each object of the board has exactly one.
pub struct Supplier {
    /// What it is named by.
    pub cell: Cell,
    /// In reading order: the cells that it could use, each with the literal that says that it does.
    pub offers: Vec<(Cell, Lit)>,
    pub count: usize,
}

/// "Rows 2 to 4".
pub(super) fn band(first: Line, width: usize) -> Arg {
    match width {
        1 => first.into(),
        _ => msg!(
            "lines-from-to",
            is_row = first.is_row,
            first = first.index + 1,
            last = first.index + width as i32,
            width
        )
        .into(),
    }
}

/// Adjacent lines, which hold `count` objects.
struct Band {
    first: Line,
    indices: Range<i32>,
    count: usize,
}

impl Band {
    fn contains(&self, cell: Cell) -> bool {
        self.indices.contains(if self.first.is_row { &cell.row } else { &cell.col })
    }
}

/// What is known of a supplier.
struct Stock<'a> {
    supplier: &'a Supplier,
    placed: Vec<Cell>,
    open: Ground,
}

/// How many objects a supplier gives to a band.
struct Share<'a> {
    supplier: &'a Supplier,
    placed: usize,
    least: usize,
    most: usize,
    /// Giving the most takes all that it has left.
    is_drained: bool,
}

impl<'a> Stock<'a> {
    fn of(supplier: &'a Supplier, sight: &Sight) -> Stock<'a> {
        let cells = |test: &dyn Fn(Lit) -> bool| {
            supplier.offers.iter().filter(|(_, lit)| test(*lit)).map(|&(cell, _)| cell).collect()
        };
        Stock {
            supplier,
            placed: cells(&|lit| sight.is_true(lit)),
            open: Ground::new(cells(&|lit| sight.is_open(lit))),
        }
    }

    fn share(&self, band: &Band) -> Share<'a> {
        let placed = self.placed.iter().filter(|&&cell| band.contains(cell)).count();
        let left = self.supplier.count.saturating_sub(self.placed.len());
        let [within, beyond] = [true, false].map(|side| self.open.capacity(|cell| band.contains(cell) == side, left));
        Share {
            supplier: self.supplier,
            placed,
            least: placed + left - beyond,
            most: placed + within,
            is_drained: within == left,
        }
    }
}

/// `count` is how many objects a line has, if that is known.
pub fn confine(puzzle: &Puzzle, model: &mut Stating, suppliers: Vec<Supplier>, count: impl Fn(Line) -> Option<usize>) {
    let (lines, object): (Vec<Line>, _) = (Line::all(puzzle.size).collect(), kind(puzzle));
    let bands: Vec<Band> = (1..=WIDEST)
        .flat_map(|width| lines.windows(width))
        .filter(|lines| lines[0].is_row == lines[lines.len() - 1].is_row)
        .filter_map(|lines| {
            let (first, count) = (lines[0], lines.iter().map(|&line| count(line)).sum::<Option<usize>>()?);
            Some(Band { first, indices: first.index..first.index + lines.len() as i32, count })
        })
        .collect();
    let watched = either_way(suppliers.iter().flat_map(|supplier| &supplier.offers).map(|&(_, lit)| lit));
    findings(&mut model.everywhere(|| msg!("lines-are-supplied")), Looked::OnPaper, watched, move |sight| {
        if sight.is_supposing() {
            return;
        }
        let stocks: Vec<Stock> = suppliers.iter().map(|supplier| Stock::of(supplier, sight)).collect();
        let mut shares = Vec::new();
        for band in &bands {
            sight.spend(stocks.len());
            shares.clear();
            shares.extend(stocks.iter().map(|stock| stock.share(band)));
            use_up(sight, band, &shares, object);
            draw_on_all(sight, band, &shares, object);
        }
    });
}

fn words(phrase: Phrase, band: &Band, suppliers: &[&Share], object: &'static str) -> Message {
    let cells = list(suppliers.iter().map(|share| share.supplier.cell));
    let suppliers = msg!("suppliers", object, count = suppliers.len(), cells, is_listed = suppliers.len() <= NAMED);
    let lines = self::band(band.first, band.indices.len());
    phrase.with("suppliers", suppliers).with("band", lines).with("count", band.count).with("object", object)
}

/// Some suppliers must give the band all that it holds, so the others give it no more.
fn use_up(sight: &mut Sight, band: &Band, shares: &[Share], object: &'static str) {
    let least: usize = shares.iter().map(|share| share.least).sum();
    if least < band.count {
        return;
    }
    let spare = shares.iter().filter(|share| share.least == share.placed).flat_map(|share| &share.supplier.offers);
    let mut lost: Vec<Lit> =
        spare.filter(|&&(cell, lit)| band.contains(cell) && sight.is_open(lit)).map(|&(_, lit)| !lit).collect();
    let bound: Vec<&Share> = shares.iter().filter(|share| share.least > 0).collect();
    if least > band.count {
        lost = vec![Lit::FALSE];
    }
    sight.afresh();
    for share in &bound {
        for &(cell, lit) in &share.supplier.offers {
            _ = sight.sees(lit) || (share.least > share.placed && !band.contains(cell) && sight.sees(!lit));
        }
    }
    sight.conclude_apart(lost, || words(phrase!("band-is-used-up"), band, &bound, object));
}

/// The band needs all that its suppliers can give, so those that can give all that they have keep none for elsewhere.
fn draw_on_all(sight: &mut Sight, band: &Band, shares: &[Share], object: &'static str) {
    let most: usize = shares.iter().map(|share| share.most).sum();
    if most > band.count {
        return;
    }
    let reaching: Vec<&Share> = shares.iter().filter(|share| share.most > 0).collect();
    let drained = reaching.iter().filter(|share| share.is_drained && share.most > share.placed);
    let offers = drained.flat_map(|share| &share.supplier.offers);
    let mut lost: Vec<Lit> =
        offers.filter(|&&(cell, lit)| !band.contains(cell) && sight.is_open(lit)).map(|&(_, lit)| !lit).collect();
    if most < band.count {
        lost = vec![Lit::FALSE];
    }
    sight.afresh();
    for share in shares.iter().filter(|share| share.supplier.offers.iter().any(|&(cell, _)| band.contains(cell))) {
        for &(cell, lit) in &share.supplier.offers {
            _ = sight.sees(lit) || (band.contains(cell) && sight.sees(!lit));
        }
    }
    sight.conclude_apart(lost, || words(phrase!("band-needs-all"), band, &reaching, object));
}
