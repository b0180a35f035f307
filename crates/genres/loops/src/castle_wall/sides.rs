//! White clues lie inside the loop, and black ones outside.
//!
//! The loop runs between the grid points, so each point is on one side. Those of a clue are on its side, and those of the
//! frame are outside. Steps spread that across the edges that are settled.

use enpitsu_core::prelude::*;
use enpitsu_rules::constraints::findings::{Looked, Sight, either_way, findings};
use enpitsu_rules::loops::{LINE, Lines, inside, lines};

use super::{GREY, WHITE, colour};

const ID: &str = "clue-sides";

pub(super) const SIDES: Rule = Rule::new(ID, phrase!("castle-wall-sides"), &check, &state)
    .aided(
        const {
            &[
                Aid::new(Use::Steps, &between_landmarks).replacing(&[ID]),
                Aid::technique("inside-outside", phrase!("castle-wall-inside-outside"), &spread),
            ]
        },
    )
    .needing(&[LINE.id]);

/// The white and black clues, each with whether it is white.
fn coloured(puzzle: &Puzzle) -> impl Iterator<Item = (Cell, bool)> + '_ {
    puzzle.cell_clues().filter(|&(_, clue)| colour(clue) != GREY).map(|(cell, clue)| (cell, colour(clue) == WHITE))
}

/// The edges that a ray crosses, from a corner of a cell to the frame.
pub(super) fn crossed(size: Size, cell: Cell, dir: Dir) -> impl Iterator<Item = Edge> + Clone {
    size.ray(cell, dir).map(move |other| other.side(dir.sideways()[0]))
}

fn check(check: &mut Check) {
    let (answer, size) = (check.answer, check.size);
    for (cell, is_white) in coloured(check.puzzle) {
        let rays = Dir::ALL.into_iter().map(|dir| crossed(size, cell, dir));
        let wrong = rays.filter(|ray| (ray.clone().filter(|edge| answer.on(edge)).count() % 2 == 1) != is_white);
        if let Some(ray) = wrong.min_by_key(|ray| ray.clone().filter(|edge| answer.get(edge).is_none()).count()) {
            check.fail(ray.map(Place::Edge).chain([cell.into()]), || msg!("castle-wall-on-wrong-side", cell, is_white));
        }
    }
}

fn state(puzzle: &Puzzle, model: &mut Stating) {
    let inside = inside(puzzle, model);
    for (cell, is_white) in coloured(puzzle) {
        let mut here = model.at(cell, || msg!("castle-wall-keeps-side", cell, is_white));
        cell.corners().iter().for_each(|corner| here.require(inside[corner].is(is_white)));
    }
}

/// Something whose side is known from the start.
#[derive(Clone, Copy, PartialEq)]
enum Landmark {
    Frame,
    Clue { cell: Cell, is_white: bool },
}

impl Landmark {
    fn is_inside(self) -> bool {
        matches!(self, Landmark::Clue { is_white: true, .. })
    }
}

impl From<Landmark> for Arg {
    fn from(landmark: Landmark) -> Arg {
        match landmark {
            Landmark::Frame => msg!("castle-wall-frame").into(),
            Landmark::Clue { cell, is_white } => msg!("castle-wall-clue", cell, is_white).into(),
        }
    }
}

/// The grid points of the frame and of the clues. A point may come more than once.
fn landmarks(puzzle: &Puzzle) -> Vec<(Corner, Landmark)> {
    let frame = puzzle.size.corners().filter(|&corner| !Site::InnerCorners.contains(corner.into(), puzzle.size));
    let clues = coloured(puzzle)
        .flat_map(|(cell, is_white)| cell.corners().map(|corner| (corner, Landmark::Clue { cell, is_white })));
    frame.map(|corner| (corner, Landmark::Frame)).chain(clues).collect()
}

/// The edges that have a landmark at each end, and the points that two landmarks disagree on.
fn between_landmarks(puzzle: &Puzzle, model: &mut Stating) {
    let (lines, mut marked) = (lines(model), PlaceMap::<Option<Landmark>>::new(puzzle.size));
    let mut settle = |a: Landmark, b: Landmark, at: Place, line: Lit| {
        let differ = a.is_inside() != b.is_inside();
        let mut here = model.at(at, || msg!("castle-wall-facing", a, b, differ));
        [a, b].into_iter().for_each(|end| {
            if let Landmark::Clue { cell, .. } = end {
                here.cite(cell)
            }
        });
        here.require(line.is(differ));
    };
    for (corner, landmark) in landmarks(puzzle) {
        let first = *marked[corner].get_or_insert(landmark);
        if first.is_inside() != landmark.is_inside() {
            settle(first, landmark, corner.into(), Lit::FALSE);
        }
    }
    for edge in puzzle.free_edges() {
        if let [Some(a), Some(b)] = edge.corners().map(|corner| marked[corner]) {
            settle(a, b, edge.into(), lines[edge]);
        }
    }
}

/// How a grid point is reached from the nearest landmark, across edges that are settled.
#[derive(Clone, Copy)]
struct Way {
    landmark: Landmark,
    lines_crossed: usize,
    /// The point before, and what is known of the edge from there.
    from: Option<(Corner, Lit)>,
}

impl Way {
    fn is_inside(self) -> bool {
        self.landmark.is_inside() != (self.lines_crossed % 2 == 1)
    }
}

fn ways(size: Size, landmarks: &[(Corner, Landmark)], lines: &Lines, sight: &Sight) -> Grid<Option<Way>> {
    let (mut ways, mut reached, mut done) = (Grid::filled(Size::of(size.cols + 1, size.rows + 1), None), Vec::new(), 0);
    for &(corner, landmark) in landmarks {
        if ways[spot(corner)].is_none() {
            ways[spot(corner)] = Some(Way { landmark, lines_crossed: 0, from: None });
            reached.push(corner);
        }
    }
    while let Some((&corner, Some(way))) = reached.get(done).map(|corner| (corner, ways[spot(*corner)])) {
        done += 1;
        for (dir, edge) in Dir::ALL.into_iter().zip(corner.edges()) {
            let (next, line) = (spot(corner).step(dir), lines[edge]);
            if ways.get(next).is_some_and(Option::is_none) && !sight.is_open(line) {
                let is_drawn = sight.is_true(line);
                ways[next] = Some(Way {
                    lines_crossed: way.lines_crossed + usize::from(is_drawn),
                    from: Some((corner, line.is(is_drawn))),
                    ..way
                });
                reached.push(Corner { row: next.row, col: next.col });
            }
        }
    }
    ways
}

/// A grid point as an index into a table of them.
fn spot(Corner { row, col }: Corner) -> Cell {
    Cell::new(row, col)
}

fn spread(puzzle: &Puzzle, model: &mut Stating) {
    let (size, lines, landmarks) = (puzzle.size, lines(model), landmarks(puzzle));
    let watched = either_way(puzzle.free_edges().map(|edge| lines[edge]));
    findings(&mut model.everywhere(|| msg!("crossing-changes-side")), Looked::WhenStuck, watched, move |sight| {
        let ways = ways(size, &landmarks, &lines, sight);
        sight.spend(2 * size.area());
        for edge in size.inner_edges() {
            let [Some(near), Some(far)] = edge.corners().map(|corner| ways[spot(corner)]) else { continue };
            let wanted = lines[edge].is(near.is_inside() != far.is_inside());
            if !sight.is_true(wanted) {
                sight.afresh();
                for end in [near, far] {
                    let back = std::iter::successors(end.from, |&(corner, _)| ways[spot(corner)]?.from);
                    back.for_each(|(_, known)| _ = sight.sees(known));
                }
                let (a, b, count) = (near.landmark, far.landmark, near.lines_crossed + far.lines_crossed);
                let differ = a.is_inside() != b.is_inside();
                sight.conclude_apart([wanted], || msg!("castle-wall-way", a, b, is_round = a == b, differ, count));
            }
        }
    });
}
