//! What players see in arrows besides their plain count: the difference of two, and a count that only just fits.

use std::result::Result;

use enpitsu_core::prelude::*;
use enpitsu_kernel::{Conflict, Context, Propagator};
use enpitsu_rules::loops::lines;
use enpitsu_rules::marks::{NO_TOUCH, marked};

use super::SHADED_OR_LOOP;

pub(super) const DIFFERENCE: Aid = Aid::technique("arrow-difference", phrase!("yajilin-arrow-difference"), &subtract);

pub(super) const PACKING: Aid = Aid::technique("packing", phrase!("yajilin-packing"), &pack)
    .used(Use::Always)
    .needing(&[NO_TOUCH.id, SHADED_OR_LOOP.id]);

/// Cells in a line, of which so many are shaded.
struct Stretch {
    arrow: Cell,
    /// The next arrow that points the same way, if the stretch ends there and not at the frame.
    ahead: Option<Cell>,
    cells: Vec<Cell>,
    count: u32,
}

impl Stretch {
    fn words(&self) -> Message {
        match self.ahead {
            Some(ahead) => msg!("yajilin-between-arrows", cell = self.arrow, ahead, count = self.count),
            None => msg!("yajilin-arrow-needs", cell = self.arrow, count = self.count),
        }
    }

    fn open<'a>(&self, model: &'a mut Stating, phrase: Phrase) -> Constraints<'a> {
        let mut here = model.at(self.arrow, || phrase.with("need", self.words()));
        self.ahead.into_iter().for_each(|ahead| here.cite(ahead));
        here
    }
}

/// The stretch of each arrow as far as the next one like it, whose own count is taken off.
fn stretches(puzzle: &Puzzle) -> impl Iterator<Item = Stretch> + '_ {
    puzzle.arrows().filter_map(|(arrow, dir, count)| {
        let alike = |cell: Cell| match puzzle.clue(cell)? {
            Clue::Arrow(Some(own), Some(count)) if own == dir => Some((cell, count)),
            _ => None,
        };
        let (ahead, beyond) = puzzle.size.ray(arrow, dir).find_map(alike).unzip();
        let cells = puzzle.size.ray(arrow, dir).take_while(|&cell| Some(cell) != ahead).collect();
        Some(Stretch { arrow, ahead, cells, count: count.checked_sub(beyond.unwrap_or(0))? })
    })
}

fn subtract(puzzle: &Puzzle, model: &mut Stating) {
    let shaded = marked(model);
    for stretch in stretches(puzzle).filter(|stretch| stretch.ahead.is_some()) {
        let cells = stretch.cells.iter().map(|cell| shaded[cell]);
        stretch.open(model, phrase!("yajilin-difference-at")).exactly(cells, stretch.count as usize);
    }
}

fn pack(puzzle: &Puzzle, model: &mut Stating) {
    let (shaded, lines) = (marked(model), lines(model));
    for stretch in stretches(puzzle).filter(|stretch| stretch.count > 0) {
        let cells: Vec<Lit> = stretch.cells.iter().map(|cell| shaded[cell]).collect();
        let links = stretch.cells.windows(2).map(|pair| lines[pair[0].edge_to(pair[1])]).collect();
        let watches = cells.iter().filter(|lit| !lit.is_constant()).map(|&lit| (!lit, 0)).collect();
        let packing = Packing { cells, links, count: stretch.count as usize };
        let (mut here, shaded) = (stretch.open(model, phrase!("yajilin-packed")), shaded.clone());
        here.remarking_propagator(packing, Pace::Local, watches, remark);
        here.detail(|| {
            Box::new(move |occasion| {
                let is_unshaded =
                    |cell: &Cell| shaded[cell] == Lit::FALSE || occasion.premises.contains(&!shaded[cell]);
                let gaps = stretch.cells.split(is_unshaded).filter(|gap| !gap.is_empty());
                let name = |gap: &[Cell]| if let &[only] = gap { Arg::from(only) } else { Rect::around(gap).into() };
                msg!("yajilin-packed", need = stretch.words(), gaps = list(gaps.map(name)))
            })
        });
    }
}

const ODD_GAP: u32 = 0;
const EVEN_GAP: u32 = 1;

fn remark(_: Lit, tag: u32) -> Option<Phrase> {
    Some(if tag == EVEN_GAP { phrase!("yajilin-even-gap") } else { phrase!("yajilin-odd-gap") })
}

/// Shaded cells do not touch, so a gap between unshaded cells holds at most half of its length, rounded up.
struct Packing {
    /// Whether each is shaded.
    cells: Vec<Lit>,
    /// The line from each cell to the next.
    links: Vec<Lit>,
    count: usize,
}

impl Propagator for Packing {
    fn propagate(&mut self, _: &[u32], context: &mut Context) -> Result<(), Conflict> {
        let gaps: Vec<usize> = self.cells.split(|&cell| context.is_false(cell)).map(<[Lit]>::len).collect();
        let room: usize = gaps.iter().map(|length| length.div_ceil(2)).sum();
        if room > self.count {
            return Ok(());
        }
        let unshaded: Vec<Lit> = self.cells.iter().filter(|&&cell| context.is_false(cell)).map(|&cell| !cell).collect();
        if room < self.count {
            return context.fail(ODD_GAP, &unshaded);
        }
        let mut start = 0;
        for length in gaps {
            for index in (start..start + length).step_by(2) {
                match length % 2 {
                    1 => context.imply(self.cells[index], ODD_GAP, &unshaded)?,
                    _ => context.imply(!self.links[index], EVEN_GAP, &unshaded)?,
                }
            }
            start += length + 1;
        }
        Ok(())
    }
}
