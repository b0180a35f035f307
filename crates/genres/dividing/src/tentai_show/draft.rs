//! Random galaxies. Each lies in one colour of the picture, if there is one.

use enpitsu_core::prelude::*;

use super::galaxies::{core, opposite};
use super::{BLACK, Division, WHITE, pencil};
use crate::grooming::{Board, Outlook, groomed};

/// How many galaxies are grown near a cell, of which the best is kept.
const TRIES: usize = 10;

/// A cell left alone becomes a galaxy of one, which is dull. That costs as much as this many cells of size.
const STRANDING: i32 = 3;

/// For each 100 cells. Most published boards have 19 to 26.
const MOST_STARS: usize = 24;
/// How often a change may exceed that, as it must where no larger galaxies are unique.
const CRUMBLING: f64 = 0.1;

#[derive(Clone)]
struct Sky {
    /// The star of each cell.
    stars: Grid<Option<Place>>,
    dark: Grid<bool>,
}

pub(super) fn fresh(drafting: &mut Drafting) -> Option<Draft> {
    let mut sky = Sky::empty(drafting);
    sky.fill(drafting);
    // The estimate knows no hard steps. A board with a medium one is where the generator soonest finds them.
    Some(groomed(sky, drafting.difficulty.min(Difficulty::Medium), drafting))
}

pub(super) fn vary(old: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    let (mut sky, Division { regions, stars: held }) = (Sky::empty(drafting), Division::of(&old.puzzle, &old.answer));
    drafting.size.cells().for_each(|cell| sky.stars[cell] = held[regions.id(cell)].first().copied());
    sky.changed(near.nearest_cell(drafting.size), drafting).map(|sky| sky.draft(drafting))
}

impl Board for Sky {
    fn outlook(&self, wanted: Difficulty) -> Outlook {
        pencil::outlook(self.stars.size(), &self.galaxies(), wanted)
    }

    /// Grows the galaxies near a cell anew.
    fn changed(&self, near: Cell, drafting: &mut Drafting) -> Option<Sky> {
        let spots = [0, 1, 1, 1].map(|reach| drafting.cell_near(near.into(), reach));
        let gone: Vec<_> = spots.iter().flat_map(|&cell| drafting.orbit(cell)).map(|cell| self.stars[cell]).collect();
        let mut sky = self.clone();
        drafting.size.cells().filter(|&cell| gone.contains(&self.stars[cell])).for_each(|cell| sky.stars[cell] = None);
        sky.fill(drafting);
        // Gaps are filled with ever smaller galaxies, so a board that could gain stars freely would crumble.
        let (before, after) = (self.galaxies().len(), sky.galaxies().len());
        let has_room = 100 * after <= MOST_STARS * drafting.size.area() || drafting.chance(CRUMBLING);
        (sky.stars.values() != self.stars.values() && (after <= before || has_room)).then_some(sky)
    }

    fn draft(&self, drafting: &Drafting) -> Draft {
        let (size, mut puzzle) = (drafting.size, drafting.blank());
        let mut answer = puzzle.blank_answer();
        for cell in size.cells() {
            self.stars[cell].into_iter().for_each(|star| puzzle.set(star, if self.dark[cell] { BLACK } else { WHITE }));
        }
        for edge in size.inner_edges() {
            answer.set(edge, i32::from(self.stars[edge.cells()[0]] != self.stars[edge.cells()[1]]));
        }
        Draft { puzzle, answer }
    }
}

impl Sky {
    fn empty(drafting: &Drafting) -> Sky {
        let size = drafting.size;
        let dark = Grid::from_fn(size, |cell| drafting.picture.is_some_and(|picture| picture.is_dark(cell, size)));
        Sky { stars: Grid::filled(size, None), dark }
    }

    fn is_free(&self, cell: Cell) -> bool {
        self.stars.get(cell) == Some(&None)
    }

    /// The stars, each once.
    fn galaxies(&self) -> Vec<Place> {
        let size = self.stars.size();
        size.cells().filter_map(|cell| self.stars[cell].filter(|star| star.nearest_cell(size) == cell)).collect()
    }

    fn fill(&mut self, drafting: &mut Drafting) {
        let size = drafting.size;
        for cell in drafting.shuffled(size.cells().filter(|&cell| self.is_free(cell))) {
            while self.is_free(cell) {
                let mut grown: Vec<(Place, Vec<Cell>)> = (0..TRIES).filter_map(|_| self.grow(cell, drafting)).collect();
                grown.sort_by_cached_key(|(_, cells)| STRANDING * self.stranded(cells) - cells.len() as i32);
                let best =
                    grown.into_iter().find(|(star, cells)| self.images(*star, cells, drafting.symmetry).is_some());
                let (star, cells) = best.unwrap_or((cell.into(), vec![cell]));
                self.place(star, &cells, drafting.symmetry);
            }
        }
    }

    /// How many free cells a galaxy would leave with no free neighbour.
    fn stranded(&self, cells: &[Cell]) -> i32 {
        let (size, left) = (self.stars.size(), |cell: &Cell| self.is_free(*cell) && !cells.contains(cell));
        let around = cells.iter().flat_map(|&cell| size.neighbours(cell)).filter(left);
        around.filter(|&cell| !size.neighbours(cell).any(|other| left(&other))).count() as i32
    }

    /// A galaxy of free cells with its star near a cell.
    fn grow(&self, near: Cell, drafting: &mut Drafting) -> Option<(Place, Vec<Cell>)> {
        let (y, x) = Place::from(near).half()?;
        let star = Place::at(y + drafting.between(-1, 1), x + drafting.between(-1, 1));
        let fits = |cell: Cell| self.is_free(cell) && self.dark[cell] == self.dark[near];
        let mut cells = Some(core(star)).filter(|cells| cells.iter().all(|&cell| fits(cell)))?;
        // The largest galaxy of most published boards has 12 to 20 cells. Large ones make for hard steps.
        let largest = drafting.leaning(Aspect::Regions, 13, 19) + 2 * drafting.difficulty as i32;
        let wish = drafting.between(9, largest).min(drafting.size.area() as i32 / 4) as usize;
        let mut open: Vec<Cell> = cells.iter().flat_map(|&cell| drafting.size.neighbours(cell)).collect();
        while cells.len() < wish && !open.is_empty() {
            let cell = open.swap_remove(drafting.below(open.len()));
            if fits(cell) && fits(opposite(cell, star)) && !cells.contains(&cell) {
                cells.extend([cell, opposite(cell, star)]);
                open.extend(drafting.size.neighbours(cell));
            }
        }
        Some((star, cells))
    }

    /// The star of each cell of a galaxy and of its images. `None` if they overlap, or one has two colours.
    fn images(&self, star: Place, cells: &[Cell], symmetry: Symmetry) -> Option<Vec<(Cell, Place)>> {
        let size = self.stars.size();
        let stars = symmetry.images(star, size);
        let mut claims: Vec<(Cell, Place)> = Vec::new();
        for &cell in cells {
            for (image, &star) in symmetry.images(cell.into(), size).into_iter().zip(&stars) {
                let cell = image.cell()?;
                let clashes = claims.iter().any(|&(claimed, by)| claimed == cell && by != star);
                (!clashes && self.dark[cell] == self.dark[star.nearest_cell(size)]).then_some(())?;
                claims.push((cell, star));
            }
        }
        Some(claims)
    }

    fn place(&mut self, star: Place, cells: &[Cell], symmetry: Symmetry) {
        for (cell, star) in self.images(star, cells, symmetry).unwrap_or_default() {
            self.stars[cell] = Some(star);
        }
    }
}
