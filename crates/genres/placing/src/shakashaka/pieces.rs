//! What each cell holds, and the two local laws that make every white area a rectangle: a slope runs straight on or
//! turns toward its white side, and no white area has an inward corner.

use enpitsu_core::prelude::*;

/// A corner of a cell, as the way to it from the middle.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Quarter {
    vertical: Dir,
    level: Dir,
}

/// The black corner of each triangle, by its value from 1.
const QUARTERS: [Quarter; 4] = [
    Quarter { vertical: Dir::Down, level: Dir::Left },
    Quarter { vertical: Dir::Down, level: Dir::Right },
    Quarter { vertical: Dir::Up, level: Dir::Right },
    Quarter { vertical: Dir::Up, level: Dir::Left },
];

impl Quarter {
    fn index(self) -> usize {
        QUARTERS.iter().position(|&other| other == self).unwrap_or_default()
    }

    fn name(self) -> Message {
        msg!("shakashaka-quarter", top = self.vertical == Dir::Up, left = self.level == Dir::Left)
    }

    /// Each white side of the triangle, with the black side at the same end of its slope.
    fn ends(self) -> [(Dir, Dir); 2] {
        [(self.vertical.opposite(), self.level), (self.level.opposite(), self.vertical)]
    }

    fn between(a: Dir, b: Dir) -> Quarter {
        if a.is_horizontal() { Quarter { vertical: b, level: a } } else { Quarter { vertical: a, level: b } }
    }
}

/// All are false in a black cell, and beyond the frame.
#[derive(Clone, Copy, Default)]
pub(super) struct Contents {
    pub has_triangle: Lit,
    pub is_empty: Lit,
    /// By value, from 1.
    pub triangles: [Lit; 4],
}

impl Contents {
    fn triangle(&self, black: Quarter) -> Lit {
        self.triangles[black.index()]
    }
}

pub(super) type Pieces = PlaceMap<Contents>;

pub(super) fn declare(puzzle: &Puzzle, model: &mut Builder) {
    let mut pieces: Pieces = PlaceMap::new(puzzle.size);
    for cell in puzzle.free_cells() {
        let place = Place::Cell(cell);
        let is_empty = model.worded_fact(place, 0, None, Role::Answer, || msg!("shakashaka-empty", subject = cell));
        let has_triangle = model.worded_fact(place, 1, Some(0), Role::Note, || msg!("shakashaka-cut", subject = cell));
        let is_free = |next: Cell| puzzle.size.contains(next) && puzzle.clue(next).is_none();
        let triangles = QUARTERS.map(|black| {
            // No player tries a triangle whose white side would lie against a black cell or the frame.
            if black.ends().iter().any(|&(white, _)| !is_free(cell.step(white))) {
                return Lit::FALSE;
            }
            let words = || msg!("shakashaka-triangle", subject = cell, value = black.name());
            model.worded_fact(place, black.index() as i32 + 1, None, Role::Answer, words)
        });
        let mut here = model.definitions();
        here.equal(is_empty, !has_triangle);
        here.equal_any(has_triangle, triangles);
        here.at_most(triangles, 1);
        pieces[cell] = Contents { has_triangle, is_empty, triangles };
    }
    model.provide(pieces);
}

/// Only for the cells that are `wanted`, and the grid points at their corners.
pub(super) fn state_rectangles(pieces: &Pieces, model: &mut Stating, wanted: impl Fn(Cell) -> bool) {
    let size = model.size();
    for cell in size.cells().filter(|&cell| pieces[cell].has_triangle != Lit::FALSE && wanted(cell)) {
        for black in QUARTERS {
            black.ends().into_iter().for_each(|end| state_slope(pieces, model, cell, black, end));
        }
    }
    for corner in size.inner_corners().filter(|corner| corner.cells().into_iter().any(&wanted)) {
        // The one triangle that leaves a cell white at this point has its black corner facing away.
        let [a, b, c, d] = corner.cells();
        let white = [(a, 3), (b, 2), (c, 0), (d, 1)].map(|(cell, away)| is_white_at(&pieces[cell], away, model));
        let mut here = model.at(corner, || msg!("shakashaka-no-notch", corner));
        for fourth in 0..4 {
            here.any((0..4).map(|index| white[index].is(index == fourth)));
        }
    }
}

/// Whether a cell is empty or has the triangle with this index.
fn is_white_at(contents: &Contents, away: usize, model: &mut Builder) -> Lit {
    let others = [1, 2, 3].map(|step| contents.triangles[(away + step) % 4]);
    if contents.triangles[away] == Lit::FALSE {
        return contents.is_empty;
    }
    let white = model.or([contents.is_empty, contents.triangles[away]]);
    others.into_iter().for_each(|other| model.definitions().forbid([white, other]));
    model.definitions().implies_any(contents.has_triangle, others.into_iter().chain([white]));
    white
}

/// At one end, a slope turns into the cell on its white side, or passes that cell, which is then empty.
fn state_slope(pieces: &Pieces, model: &mut Stating, cell: Cell, black: Quarter, (white, along): (Dir, Dir)) {
    let (own, next) = (pieces[cell].triangle(black), cell.step(white));
    if own == Lit::FALSE {
        return;
    }
    let (turn, straight) =
        (pieces[next].triangle(Quarter::between(white, along)), pieces[next.step(along)].triangle(black));
    let words = move |case: &'static str| msg!("shakashaka-slope", cell, dir = white, case);
    let mut here = model.at(cell, || words("straight"));
    here.any([!own, turn, straight]);
    here.any([!own, turn, pieces[next].is_empty]);
    // That implies as much, but only once the cell is down to two choices.
    pieces[next].triangles.into_iter().filter(|&other| other != turn).for_each(|other| here.forbid([own, other]));
    here.detail(|| Box::new(move |occasion| words(if occasion.sets.contains(&turn) { "turn" } else { "straight" })));
}

/// An empty cell beside a black cell or the frame lies in an upright rectangle, so no slope faces it.
pub(super) fn beside_walls(puzzle: &Puzzle, model: &mut Stating) {
    let pieces = model.get::<Pieces>();
    for cell in puzzle.free_cells() {
        let Some(wall) = Dir::ALL.into_iter().find(|&dir| pieces[cell.step(dir)].is_empty == Lit::FALSE) else {
            continue;
        };
        let is_frame = !puzzle.size.contains(cell.step(wall));
        let mut here = model.at(cell, || msg!("shakashaka-upright", cell, is_frame));
        for (dir, along) in Dir::ALL.into_iter().flat_map(|dir| dir.sideways().map(|along| (dir, along))) {
            here.forbid([pieces[cell].is_empty, pieces[cell.step(dir)].triangle(Quarter::between(dir, along))]);
        }
    }
}
