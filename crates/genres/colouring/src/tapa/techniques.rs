//! Striking out the ways to fit a clue that another rule forbids, and taking what the rest agree on.

use std::rc::Rc;

use enpitsu_core::prelude::*;
use enpitsu_rules::constraints::findings::{Looked, Sight, either_way, findings};
use enpitsu_rules::marks::{Marked, NO_2X2, SHADED_CONNECTED, marked};

use super::ring::{Ring, heads, shaded_in};
use crate::flood::Flood;

pub(super) const AIDS: &[Aid] = &[
    Aid::technique("run-beside-wall", phrase!("tapa-run-beside-wall"), &state_blocks).needing(&[NO_2X2.id]),
    Aid::technique("shut-in-run", phrase!("tapa-shut-in-run"), &state_pockets).needing(&[SHADED_CONNECTED.id]),
    Aid::technique("shared-cells", phrase!("tapa-shared-cells"), &state_pairs),
];

/// A player sees at a glance that a run is shut in only if its pocket has at most this many cells.
const POCKET: usize = 9;

fn rings(puzzle: &Puzzle, model: &mut Builder) -> Rc<Vec<Ring>> {
    model.shared(|model| Ring::all(puzzle, &marked(model)))
}

/// The cells within two rows and columns of one.
fn vicinity(Cell { row, col }: Cell) -> Rect {
    Rect { top: row - 2, left: col - 2, bottom: row + 3, right: col + 3 }
}

/// Concludes what follows once the ways that are `forbidden` are struck out, and did not follow before.
fn strike_out(
    ring: &Ring,
    sight: &mut Sight,
    mut forbidden: impl FnMut(&mut Sight, u8) -> bool,
    words: impl FnOnce() -> Message,
) {
    let left = ring.left(sight);
    if left.len() < 2 {
        return;
    }
    let kept: Vec<u8> = left.iter().copied().filter(|&way| !forbidden(sight, way)).collect();
    if kept.len() < left.len() {
        let plain = ring.agreed(&left);
        sight.conclude(ring.agreed(&kept).into_iter().filter(|lit| !plain.contains(lit)), words);
    }
}

fn state_blocks(puzzle: &Puzzle, model: &mut Stating) {
    let shaded = marked(model);
    for ring in rings(puzzle, model).iter().filter(|ring| ring.ways.len() > 1).cloned() {
        let (clue, cell, shaded) = (ring.clue, ring.cell, shaded.clone());
        let words = move || msg!("tapa-fits-by-wall", clue, cell);
        let watched = either_way(vicinity(cell).cells().map(|near| shaded[near]));
        // Only the blocks with two cells in the ring. A block with one is the plain rule's.
        let corners = [(-1, 0), (-1, 1), (0, 2), (1, 2), (2, 1), (2, 0), (1, -1), (0, -1)];
        let blocks = corners.map(|(down, right)| Corner { row: cell.row + down, col: cell.col + right }.cells());
        findings(&mut model.at(cell, words), Looked::WhenStuck, watched, move |sight| {
            let fills_a_block = |sight: &mut Sight, way: u8| {
                let is_shaded = |other: Cell| ring.shades(way, other).unwrap_or_else(|| sight.is_true(shaded[other]));
                let full = blocks.iter().find(|block| block.iter().copied().all(is_shaded));
                full.into_iter().flatten().for_each(|other| _ = sight.sees(shaded[other]));
                full.is_some()
            };
            strike_out(&ring, sight, fills_a_block, words);
        });
    }
}

/// What it takes to tell that a way shuts a run in.
struct Pockets {
    shaded: Rc<Marked>,
    flood: Rc<Flood>,
    rings: Rc<Vec<Ring>>,
}

impl Pockets {
    /// Whether a run has no way out, while another run or another clue needs the wall elsewhere.
    fn shuts_in(&self, ring: &Ring, way: u8, sight: &mut Sight) -> bool {
        shaded_in(heads(way)).any(|head| {
            let mark = sight.mark();
            let may_be_wall = |cell: Cell| ring.shades(way, cell).unwrap_or_else(|| !sight.sees(!self.shaded[cell]));
            let pocket = self.flood.spread(ring.cells[head], POCKET, may_be_wall);
            let is_elsewhere =
                |other: &Ring| !other.ways.contains(&0) && other.cells.iter().all(|cell| !pocket.contains(cell));
            let is_shut_in = pocket.len() <= POCKET
                && (shaded_in(way).any(|at| !pocket.contains(&ring.cells[at])) || self.rings.iter().any(is_elsewhere));
            if !is_shut_in {
                sight.back_to(mark);
            }
            is_shut_in
        })
    }
}

fn state_pockets(puzzle: &Puzzle, model: &mut Stating) {
    let pockets = Rc::new(Pockets { shaded: marked(model), flood: Flood::shared(model), rings: rings(puzzle, model) });
    for ring in pockets.rings.iter().filter(|ring| ring.ways.len() > 1).cloned() {
        let (clue, cell, pockets) = (ring.clue, ring.cell, pockets.clone());
        let words = move || msg!("tapa-fits-with-exits", clue, cell);
        let watched = either_way(vicinity(cell).cells().map(|near| pockets.shaded[near]));
        findings(&mut model.at(cell, words), Looked::WhenStuck, watched, move |sight| {
            strike_out(&ring, sight, |sight, way| pockets.shuts_in(&ring, way, sight), words);
        });
    }
}

fn state_pairs(puzzle: &Puzzle, model: &mut Stating) {
    let rings = rings(puzzle, model);
    let ring_at = |cell: Cell| rings.binary_search_by_key(&cell, |ring| ring.cell).ok().map(|index| &rings[index]);
    for ring in rings.iter().filter(|ring| ring.ways.len() > 1) {
        for other in vicinity(ring.cell).cells().filter(|&cell| cell != ring.cell).filter_map(ring_at) {
            let is_shared = |&at: &usize| ring.lits[at] != Lit::FALSE && other.cells.contains(&ring.cells[at]);
            let shared: Vec<Cell> = (0..8).filter(is_shared).map(|at| ring.cells[at]).collect();
            // Of one shared cell, each clue alone says all that can be said.
            if shared.len() > 1 && other.ways.len() > 1 {
                state_pair(model, ring.clone(), other.clone(), shared);
            }
        }
    }
}

fn state_pair(model: &mut Stating, ring: Ring, other: Ring, shared: Vec<Cell>) {
    let (clue, cell, rival, place) = (ring.clue, ring.cell, other.clue, other.cell);
    let words = move || msg!("tapa-fits-with-rival", clue, cell, rival, place);
    let mut here = model.at(cell, words);
    here.cite(place);
    findings(&mut here, Looked::WhenStuck, either_way(ring.lits.into_iter().chain(other.lits)), move |sight| {
        let on_shared = |ring: &Ring, way: u8| {
            shared.iter().fold(0, |bits: u8, &cell| bits << 1 | u8::from(ring.shades(way, cell) == Some(true)))
        };
        let allowed: Vec<u8> = other.left(sight).into_iter().map(|way| on_shared(&other, way)).collect();
        strike_out(&ring, sight, |_, way| !allowed.contains(&on_shared(&ring, way)), words);
    });
}
