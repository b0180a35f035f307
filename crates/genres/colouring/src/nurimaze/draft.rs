//! Drafting a Nurimaze: a random maze, whose cells of one colour are then joined into tiles where logic needs that.

use enpitsu_core::prelude::*;

use super::route::{ROUTE, way};
use super::{CIRCLE, GOAL, START, TRIANGLE};
use crate::clue_cells::without;
use crate::flood::Trails;
use crate::rivals::{Rival, rival, without_rivals};

/// A tile has one colour, so symmetric tiles say far less. Hardly any published board has them.
pub(super) const RECIPE: Recipe = Recipe { draft, vary, ..Recipe::new(10, Symmetry::None, Thinning::Sparingly) };

/// Published boards have 45 to 74 tiles in 100 cells.
const FEWEST_TILES: usize = 60;
/// They have 4 to 10 circles and triangles.
const MOST_MARKS: usize = 9;

/// Most published boards have no tile of over three cells.
fn largest_tile(drafting: &Drafting) -> usize {
    let wanted = drafting.theme.room_sizes.as_ref().map(|sizes| *sizes.end());
    wanted.unwrap_or(drafting.favoured(Aspect::Regions, &[3, 3, 3, 3, 4, 6]))
}

fn join(draft: &mut Draft, cell: Cell, drafting: &mut Drafting) -> Option<()> {
    join_to(draft, cell, |_| true, drafting)
}

/// Takes away the border between a cell and a neighbour that `suits`, and its images, if the tiles there are alike and
/// stay small.
fn join_to(draft: &mut Draft, cell: Cell, suits: impl Fn(&Cell) -> bool, drafting: &mut Drafting) -> Option<()> {
    let (Draft { puzzle, answer }, size) = (&*draft, drafting.size);
    let images = |next: Cell| {
        let images = drafting.symmetry.orbit(cell.edge_to(next), size).into_iter();
        images.filter_map(|image| if let Place::Edge(edge) = image { Some(edge) } else { None }).collect::<Vec<_>>()
    };
    let is_inside = |edge: &Edge| puzzle.walls[edge] && answer.on(edge.cells()[0]) == answer.on(edge.cells()[1]);
    let choices: Vec<Vec<Edge>> =
        size.neighbours(cell).filter(suits).map(images).filter(|edges| edges.iter().all(is_inside)).collect();
    let edges = drafting.pick(&choices)?;
    let tiles = Rooms::of(size, |_| true, |a, b| !puzzle.walls[a.edge_to(b)] || edges.contains(&a.edge_to(b)));
    // Only one published tile in ten has more than two cells.
    let largest = if drafting.chance(0.3) { largest_tile(drafting) } else { 2 };
    (tiles.holding(cell).len() <= largest).then(|| draft.puzzle.set_rooms(|own| tiles.id(own)))
}

/// Makes a cell and its images tiles of their own.
fn split(puzzle: &mut Puzzle, cell: Cell, drafting: &Drafting) {
    for image in drafting.orbit(cell) {
        drafting.size.neighbours(image).for_each(|next| puzzle.walls[image.edge_to(next)] = true);
    }
}

/// Puts a mark on an unshaded cell, unless that would touch another.
fn mark(Draft { puzzle, answer }: &mut Draft, cell: Cell) -> Option<()> {
    let is_clear = puzzle.size.neighbours(cell).chain([cell]).all(|own| puzzle.clue(own).is_none());
    (is_clear && !answer.on(cell)).then_some(())?;
    let is_on_route = way(puzzle, |own| !answer.on(own)).contains(&cell);
    puzzle.set(cell, if is_on_route { CIRCLE } else { TRIANGLE });
    answer.set(cell, None);
    Some(())
}

fn draft(drafting: &mut Drafting) -> Option<Draft> {
    let (mut puzzle, size) = (drafting.blank(), drafting.size);
    puzzle.set_rooms(|cell| cell);
    let mut answer = drafting.solve(&without(&puzzle, &ROUTE), 0.4)?;
    // The route is as long as the maze allows.
    let farthest = |from: Cell| Trails::new(size, from, |cell| !answer.on(cell)).reached.pop();
    let start = farthest(drafting.shuffled(size.cells()).into_iter().find(|cell| !answer.on(cell))?)?;
    for (cell, end) in [(start, START), (farthest(start)?, GOAL)] {
        puzzle.set(cell, end);
        answer.set(cell, None);
    }
    let mut draft = Draft { puzzle, answer };
    let marks = size.area() * drafting.leaning(Aspect::Clues, 3, 7) as usize / 100;
    drafting.shuffled(size.cells()).into_iter().filter_map(|cell| mark(&mut draft, cell)).take(marks).for_each(drop);
    // The rest of the joins are made where they are needed.
    for cell in drafting.shuffled(size.cells()).into_iter().take(size.area() / 8) {
        join(&mut draft, cell, drafting);
    }
    let mut draft = without_rivals(draft, drafting, spoil);
    loosen(&mut draft, drafting);
    Some(draft)
}

/// Joins two cells that are alike, unless they are in a rival.
fn spoil(draft: &mut Draft, other: &Answer, cell: Cell, drafting: &mut Drafting) -> Option<()> {
    join_to(draft, cell, |next| other.on(next) != other.on(cell), drafting)
}

/// Takes cells out of their tiles while the solution stays the only one. Each join that is not needed makes the puzzle easier.
fn loosen(draft: &mut Draft, drafting: &mut Drafting) {
    let tries = [0, 70, 100][(drafting.difficulty as usize).min(2)];
    for cell in drafting.shuffled(drafting.size.cells()).into_iter().take(tries) {
        let mut looser = draft.clone();
        split(&mut looser.puzzle, cell, drafting);
        if looser.puzzle.walls != draft.puzzle.walls && matches!(rival(&looser, drafting), Rival::None) {
            *draft = looser;
        }
    }
}

fn vary(old: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    let (mut draft, size) = (old.clone(), drafting.size);
    let (reach, anywhere) = (drafting.between(0, 1), size.cell(drafting.below(size.area())));
    let cell = drafting.cell_near(near, reach);
    match drafting.below(10) {
        0..5 => {
            if 100 * draft.puzzle.rooms().len() <= FEWEST_TILES * size.area() {
                split(&mut draft.puzzle, anywhere, drafting);
            }
            join(&mut draft, cell, drafting)?;
        }
        5..7 => {
            split(&mut draft.puzzle, cell, drafting);
            let other = drafting.cell_near(near, 1);
            join(&mut draft, other, drafting);
        }
        7 => {
            let marks = draft.puzzle.spare_clues();
            if 100 * marks.len() >= MOST_MARKS * size.area() || drafting.chance(0.6) {
                drafting.pick(&marks).into_iter().for_each(|(place, _)| draft.puzzle.set(place, None));
                draft.answer.finish(&draft.puzzle);
            }
            mark(&mut draft, cell)?;
        }
        _ => {
            draft.answer = drafting.solve_like(&draft.puzzle, &old.answer, near)?;
            join(&mut draft, cell, drafting)?;
        }
    }
    Some(draft)
}
