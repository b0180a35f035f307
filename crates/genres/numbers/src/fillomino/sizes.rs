//! Each cell chooses among the small sizes and those that clues show. Any other size is one candidate, "large", whose
//! regions are told apart by borders: a variable for every size would grow with the square of the area.

use enpitsu_core::prelude::*;
use enpitsu_rules::constraints::graph::Graph;
use enpitsu_rules::constraints::large_regions::large_regions;
use enpitsu_rules::constraints::reach::within;
use enpitsu_rules::constraints::region_size::group_sizes;

use super::chart::Chart;
use super::largest;
use super::last_number::last_number;

/// The cells that may have one size.
pub(super) struct Layer {
    pub area: usize,
    pub cells: Vec<Cell>,
    pub lits: Vec<Lit>,
}

pub(super) struct Sizes {
    /// By ascending area.
    pub layers: Vec<Layer>,
    /// Each cell's areas, with their literals.
    pub options: Grid<Vec<(usize, Lit)>>,
    pub large: Grid<Lit>,
    /// The least area that has no layer.
    pub least_large: usize,
}

impl Sizes {
    pub fn is(&self, cell: Cell, wanted: usize) -> Lit {
        self.options[cell].iter().find(|&&(area, _)| area == wanted).map_or(Lit::FALSE, |&(_, lit)| lit)
    }

    /// The numbers whose literals hold.
    pub fn chart(&self, holds: impl Fn(Lit) -> bool) -> Chart {
        Chart::new(Grid::from_fn(self.large.size(), |cell| {
            let number = self.options[cell].iter().find(|&&(_, lit)| holds(lit)).map(|&(number, _)| number);
            number.or(holds(self.large[cell]).then_some(Chart::LARGE))
        }))
    }

    pub fn lits(&self, cell: Cell) -> impl Iterator<Item = Lit> {
        self.options[cell].iter().map(|&(_, lit)| lit).chain([self.large[cell]])
    }
}

/// Every size up to `SMALL` has its own candidate.
pub(crate) fn declare<const SMALL: usize>(puzzle: &Puzzle, model: &mut Builder) {
    let size = puzzle.size;
    let mut areas: Vec<usize> = (1..=SMALL).chain(puzzle.cell_numbers().map(|(_, number)| number as usize)).collect();
    areas.retain(|area| (1..=largest(puzzle)).contains(area));
    areas.sort_unstable();
    areas.dedup();
    let least_large = (1..).find(|area| areas.binary_search(area).is_err()).unwrap_or(0);
    let unclued = Rooms::groups(size, |cell| puzzle.number(cell).is_none());
    let free_room = |cell: Cell| unclued.find(cell).map_or(0, |id| unclued[id].len()).min(largest(puzzle));

    let (mut layers, mut options) = (Vec::new(), Grid::filled(size, Vec::new()));
    for area in areas {
        let mut is_possible = Grid::from_fn(size, |cell| free_room(cell) >= area);
        for (clue, _) in puzzle.cell_numbers().filter(|&(_, number)| number as usize == area) {
            let near =
                within(size, clue, area - 1, |cell| puzzle.number(cell).is_none_or(|number| number as usize == area));
            near.iter().for_each(|&cell| is_possible[cell] = true);
            if !model.spend(near.len()) {
                return;
            }
        }
        let cells: Vec<Cell> = size.cells().filter(|&cell| is_possible[cell]).collect();
        let lits: Vec<Lit> =
            cells.iter().map(|cell| model.fact(cell.into(), area as i32, None, Role::Answer, &said::VALUE)).collect();
        cells.iter().zip(&lits).for_each(|(&cell, &lit)| options[cell].push((area, lit)));
        layers.push(Layer { area, cells, lits });
    }
    let large = Grid::from_fn(size, |cell| match free_room(cell) >= least_large {
        true => model.fact(cell.into(), Answer::SOME, None, Role::Answer, const { &phrase!("fillomino-large") }),
        false => Lit::FALSE,
    });
    let sizes = model.provide(Sizes { layers, options, large, least_large });
    for cell in size.cells() {
        model.definitions().at_most(sizes.lits(cell), 1);
        puzzle.number(cell).into_iter().for_each(|given| model.given(sizes.is(cell, given as usize), cell));
    }
}

pub(super) fn state_filled(puzzle: &Puzzle, model: &mut Stating) {
    let sizes = model.get::<Sizes>();
    for cell in puzzle.size.cells() {
        let mut here = model.at(cell, || msg!("needs-a-number", cell));
        here.detail(|| {
            let sizes = sizes.clone();
            Box::new(move |occasion| last_number(&sizes, occasion, cell))
        });
        here.any(sizes.lits(cell));
    }
}

pub(super) fn state_areas(puzzle: &Puzzle, model: &mut Stating) {
    let sizes = model.get::<Sizes>();
    for &Layer { area, ref cells, ref lits } in &sizes.layers {
        group_sizes(
            &mut model.everywhere(|| msg!("fillomino-region-has", count = area)),
            Graph::of_cells(cells, lits.clone()),
            area,
            area,
        );
    }
    state_large(puzzle, model);
}

pub(super) fn state_large(puzzle: &Puzzle, model: &mut Stating) {
    let sizes = model.get::<Sizes>();
    if sizes.large.values().iter().any(|&lit| lit != Lit::FALSE) {
        let (least, taken) = (sizes.least_large, sizes.layers.iter().map(|layer| layer.area).collect());
        large_regions(
            &mut model.everywhere(|| msg!("fillomino-large-has", least)),
            &sizes.large,
            least,
            taken,
            |edge| puzzle.walls[edge],
        );
    }
}

pub(super) fn state_borders(puzzle: &Puzzle, model: &mut Stating) {
    let sizes = model.get::<Sizes>();
    for edge in puzzle.size.inner_edges().filter(|&edge| puzzle.walls[edge]) {
        let [a, b] = edge.cells();
        let mut here = model.at(edge, || msg!("fillomino-must-differ", a, b));
        sizes.options[a].iter().for_each(|&(area, lit)| here.forbid([lit, sizes.is(b, area)]));
    }
}
