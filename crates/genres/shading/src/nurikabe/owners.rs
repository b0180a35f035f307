//! Which clue each cell belongs to, for search, and for steps when areas do not count. A cell has a variable for an
//! island only if that island can reach it.

use std::rc::Rc;

use enpitsu_core::prelude::*;
use enpitsu_rules::constraints::connectivity::connected_with_size;
use enpitsu_rules::constraints::graph::Graph;
use enpitsu_rules::constraints::reach::{reach, within};
use enpitsu_rules::marks::marked;

use super::AREA;

/// An island of up to this area reaches only its clue's neighbours, so it is one piece in any case.
const TINY: usize = 2;
/// About how many literals each cell of an island's graphs and clauses takes.
const CELL_WEIGHT: usize = 8;

pub(super) struct Island {
    root: Cell,
    clue: Clue,
    pub area: Option<usize>,
    /// The cells that it can reach, in reading order.
    pub cells: Vec<Cell>,
    /// Whether it has each of them.
    lits: Vec<Lit>,
    graph: Graph,
}

impl Island {
    pub fn has(&self, cell: Cell) -> Lit {
        self.cells.binary_search(&cell).map_or(Lit::FALSE, |index| self.lits[index])
    }
}

#[derive(Clone, Copy)]
struct Claim {
    root: Cell,
    lit: Lit,
}

pub(super) fn islands(puzzle: &Puzzle, model: &mut Builder) -> Rc<Vec<Island>> {
    model.shared(|model| puzzle.cell_clues().map_while(|(root, clue)| island(puzzle, model, root, clue)).collect())
}

/// `None` once the model is abandoned.
fn island(puzzle: &Puzzle, model: &mut Builder, root: Cell, clue: Clue) -> Option<Island> {
    let size = puzzle.size;
    let area = if puzzle.has_rule(AREA.id) { clue.number().map(|area| area as usize) } else { None };
    let clear =
        |cell: Cell| size.neighbours(cell).chain([cell]).all(|near| near == root || puzzle.clue(near).is_none());
    let cells = within(size, root, area.unwrap_or(usize::MAX).saturating_sub(1), clear);
    model.spend(CELL_WEIGHT * cells.len()).then_some(())?;
    let has = |&cell: &Cell| match cell == root {
        true => Lit::TRUE,
        false => model.possibility(cell, || msg!("nurikabe-belongs", subject = cell, clue, root)),
    };
    let lits: Vec<Lit> = cells.iter().map(has).collect();
    Some(Island { root, clue, area, graph: Graph::of_cells(&cells, lits.clone()), cells, lits })
}

pub(super) fn state_one_clue(puzzle: &Puzzle, model: &mut Stating) {
    let (size, shaded) = (puzzle.size, marked(model));
    let mut claims: Grid<Vec<Claim>> = Grid::filled(size, Vec::new());
    for Island { root, cells, lits, .. } in islands(puzzle, model).iter() {
        cells.iter().zip(lits).for_each(|(&cell, &lit)| claims[cell].push(Claim { root: *root, lit }));
    }
    let owned = |cell: Cell, root: Cell| {
        claims[cell].binary_search_by_key(&root, |claim| claim.root).map_or(Lit::FALSE, |index| claims[cell][index].lit)
    };
    for cell in size.cells() {
        let states = claims[cell].iter().map(|claim| claim.lit).chain([shaded[cell]]);
        if claims[cell].is_empty() {
            model.at(cell, || msg!("nurikabe-unreached")).any(states);
            continue;
        }
        model.definitions().at_most(states.clone(), 1);
        model.at(cell, || msg!("nurikabe-unless-reached", cell)).any(states);
        for next in size.neighbours(cell) {
            let mut here = model.at(cell, || msg!("nurikabe-unless-joined", next, cell));
            claims[cell].iter().for_each(|claim| here.any([!claim.lit, shaded[next], owned(next, claim.root)]));
        }
    }
    // An island is one piece with its clue, which the rule about areas states along with the area.
    if !puzzle.has_rule(AREA.id) {
        state_pieces(puzzle, model);
    }
}

pub(super) fn state_pieces(puzzle: &Puzzle, model: &mut Stating) {
    for &Island { root, clue, area, ref lits, ref graph, .. } in islands(puzzle, model).iter() {
        let mut here = model.at(root, || msg!("nurikabe-one-piece", clue, root));
        if let Some(area) = area {
            here.exactly(lits.iter().copied(), area);
        }
        if area.is_none_or(|area| area > TINY) {
            connected_with_size(&mut here, graph.clone(), area.unwrap_or(0), Pace::Local);
        }
    }
}

pub(super) fn limit_reach(puzzle: &Puzzle, model: &mut Stating) {
    for &Island { root, area, ref cells, ref graph, .. } in islands(puzzle, model).iter() {
        if let Some(area) = area.filter(|&area| area > TINY) {
            reach(&mut model.definitions(), graph.clone(), cells.partition_point(|&cell| cell < root), area);
        }
    }
}
