//! Laying arrows along the solving path: wherever reasoning stops, the arrow that lets it go furthest.
//!
//! It proves nothing: the generator judges every draft.

use enpitsu_core::drafting::shading::Cuts;
use enpitsu_core::prelude::*;

use super::{SHORT, shaded_beyond};

/// The best of this many arrows is laid. More would hardly save any.
const CHOICE: usize = 14;
/// Four published arrows in five stand off the rim, and one in sixteen is a 0. The others must settle this many cells
/// more to be chosen.
const RIM: usize = 1;
const ZERO: usize = 3;

#[derive(Clone, Copy)]
struct Arrow {
    cell: Cell,
    dir: Dir,
    count: u32,
}

/// What a solver sees along an arrow.
struct View {
    length: usize,
    shaded: u32,
    open: u32,
    /// How many of the open cells can be shaded without touching.
    capacity: u32,
}

#[derive(Clone)]
struct Solver<'a> {
    answer: &'a Answer,
    /// Whether it works out how shaded cells fit in a line, which an easy puzzle does not ask.
    sees_fit: bool,
    known: Grid<bool>,
    open: usize,
    /// Those that may have more to tell.
    arrows: Vec<Arrow>,
}

/// Lays arrows until they settle the shading. An image of one that was never needed is left with no direction.
pub(super) fn lay_arrows(puzzle: &mut Puzzle, answer: &Answer, most: usize, drafting: &mut Drafting) {
    let (size, sees_fit, mut cuts) = (puzzle.size, drafting.difficulty > Difficulty::Easy, Cuts::new(puzzle.size));
    let mut solver =
        Solver { answer, sees_fit, known: Grid::filled(size, false), open: size.area(), arrows: Vec::new() };
    // A small board can afford a wider choice of new places.
    let choice = if size.area() > 300 { CHOICE } else { 2 * CHOICE };
    let mut images: Vec<Cell> = Vec::new();
    while solver.open > 0 && !drafting.budget.is_stopped() {
        // The images of earlier arrows cost nothing more, so they come first.
        let mut offers: Vec<Arrow> = images.iter().flat_map(|&cell| solver.telling_arrows(cell)).take(CHOICE).collect();
        if offers.is_empty() && puzzle.cell_clues().count() < most {
            let cells = drafting.shuffled(puzzle.free_cells()).into_iter();
            offers.extend(cells.flat_map(|cell| solver.telling_arrows(cell)).take(choice));
        }
        let outcomes =
            Vec::from_iter(offers.into_iter().map(|arrow| (arrow, solver.with(arrow, &mut cuts)))).into_iter();
        let flaws = |arrow: &Arrow| {
            RIM * usize::from(size.neighbours(arrow.cell).count() < 4) + ZERO * usize::from(arrow.count == 0)
        };
        let Some((arrow, next)) =
            outcomes.min_by_key(|(arrow, next)| next.prospect(arrow.cell, puzzle, drafting, &mut cuts) + flaws(arrow))
        else {
            return;
        };
        for image in drafting.orbit(arrow.cell) {
            if puzzle.clue(image).is_none() {
                puzzle.set(image, Clue::Arrow(None, None));
                images.push(image);
            }
        }
        puzzle.set(arrow.cell, Clue::Arrow(Some(arrow.dir), Some(arrow.count)));
        images.retain(|&cell| cell != arrow.cell);
        solver = next;
    }
}

/// A higher number would be too plainly false on a line of this length.
pub(super) fn highest_lie(length: u32) -> u32 {
    if length <= 2 { length + 1 } else { length.div_ceil(2) + 1 }
}

impl Solver<'_> {
    fn is_shaded(&self, cell: Cell) -> bool {
        self.known.get(cell) == Some(&true) && self.answer.on(cell)
    }

    fn view(&self, cell: Cell, dir: Dir) -> View {
        let (mut view, mut run) = (View { length: 0, shaded: 0, open: 0, capacity: 0 }, 0);
        for other in self.known.size().ray(cell, dir) {
            run = if self.known[other] { 0 } else { run + 1 };
            view.length += 1;
            view.shaded += u32::from(self.is_shaded(other));
            view.open += u32::from(run > 0);
            view.capacity += run % 2;
        }
        if !self.sees_fit || view.length > SHORT {
            view.capacity = view.open;
        }
        view
    }

    /// The arrows that could stand on a cell and would settle something at once.
    fn telling_arrows(&self, cell: Cell) -> impl Iterator<Item = Arrow> {
        let (size, is_false) = (self.known.size(), self.answer.on(cell));
        let ways =
            Dir::ALL.into_iter().filter(move |&dir| size.contains(cell.step(dir)) && is_false != self.known[cell]);
        let arrows = ways.filter_map(move |dir| {
            let count = if is_false { self.lie(cell, dir)? } else { shaded_beyond(size, self.answer, cell, dir) };
            Some(Arrow { cell, dir, count })
        });
        arrows.filter(|&arrow| !self.findings(arrow).is_empty())
    }

    /// The number nearest to the truth that a solver can tell to be false.
    fn lie(&self, cell: Cell, dir: Dir) -> Option<u32> {
        let View { length, shaded, capacity, .. } = self.view(cell, dir);
        let too_many = Some(shaded + capacity + 1).filter(|&lie| lie <= highest_lie(length as u32));
        shaded.checked_sub(1).filter(|&lie| lie > 0).or(too_many).or(shaded.checked_sub(1))
    }

    fn findings(&self, Arrow { cell, dir, count }: Arrow) -> Vec<Cell> {
        let View { shaded, open, capacity, .. } = self.view(cell, dir);
        if !self.known[cell] {
            return Vec::from_iter((!(shaded..=shaded + capacity).contains(&count)).then_some(cell));
        }
        if self.answer.on(cell) || open == 0 || ![shaded, shaded + capacity].contains(&count) {
            return Vec::new();
        }
        // Where the line is as full as can be, a run of even length still has several ways.
        let line: Vec<Cell> = self.known.size().ray(cell, dir).collect();
        let runs = line.split(|&other| self.known[other]);
        runs.filter(|run| count == shaded || run.len() % 2 == 1).flatten().copied().collect()
    }

    fn learn(&mut self, cell: Cell) {
        if !std::mem::replace(&mut self.known[cell], true) {
            self.open -= 1;
            if self.answer.on(cell) {
                self.known.size().neighbours(cell).for_each(|next| self.learn(next));
            }
        }
    }

    /// Whether shading an open cell would part the unshaded ones.
    fn is_only_link(&self, cell: Cell, cuts: &mut Cuts) -> bool {
        !self.known[cell]
            && !self.answer.on(cell)
            && cell.corners().into_iter().flat_map(Corner::cells).any(|near| self.is_shaded(near))
            && cuts.piece(cell, |other| !self.is_shaded(other)).is_some()
    }

    /// How many cells stay open once an image of a new arrow's cell has the best arrow too.
    fn prospect(&self, cell: Cell, puzzle: &Puzzle, drafting: &Drafting, cuts: &mut Cuts) -> usize {
        let images = drafting.orbit(cell).into_iter().filter(|&image| image != cell && puzzle.clue(image).is_none());
        let arrows = images.flat_map(|image| self.telling_arrows(image));
        arrows.map(|arrow| self.with(arrow, cuts).open).fold(self.open, usize::min)
    }

    /// How far it gets with one more arrow.
    fn with(&self, arrow: Arrow, cuts: &mut Cuts) -> Self {
        let (mut next, mut before) = (self.clone(), usize::MAX);
        next.arrows.push(arrow);
        while std::mem::replace(&mut before, next.open) > next.open {
            let mut arrows = std::mem::take(&mut next.arrows);
            for &arrow in &arrows {
                next.findings(arrow).into_iter().for_each(|cell| next.learn(cell));
            }
            arrows.retain(|&Arrow { cell, dir, .. }| {
                !next.is_shaded(cell) && (!next.known[cell] || next.view(cell, dir).open > 0)
            });
            next.arrows = arrows;
            for cell in self.known.size().cells() {
                if next.is_only_link(cell, cuts) {
                    next.learn(cell);
                }
            }
        }
        next
    }
}
