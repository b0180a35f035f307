//! Lines that may cross themselves in some cells, and the ice on which they do.
//!
//! Such a cell counts as two points, one for each strand, so that the line is again one cycle.

use enpitsu_kernel::Pace;

use super::connectivity::connected_with_size;
use super::graph::Graph;
use super::loops::{inside, lines_at, none_or_two, single_cycle};
use crate::board::{Cell, Clue, Dir, Edge, PlaceMap, Puzzle, Site, Size};
use crate::formats::pzpr_parts::{Layer, NUMBERS};
use crate::genre::common::{LINE, ONE_LOOP};
use crate::genre::{ClueForm, ClueKind, Rule, Spare};
use crate::model::{Lit, Model};
use crate::vocabulary::loops::Lattice;

pub(crate) const ICE: Clue = Clue::Symbol('~', None);
pub(crate) const ICE_FORM: ClueForm = ClueForm::new("ice", Site::Cells, ClueKind::Symbol('~', None), Spare::Never);
pub(crate) const SLIDE: Rule = Rule::new("ice", "On ice the line runs straight on. There it may cross itself.");
pub(crate) const OFF_ICE: Rule = LINE.worded("The line does not branch or stop, and crosses itself only on ice.");

const IN_REACH: Rule = Rule::technique("in-reach", "Every piece of the line needs a way to the rest of it.");

pub(crate) const ICE_LAYER: Layer = Layer {
    what: "the ice",
    read: |token, place, puzzle, _| {
        ["0", ".", "1"].contains(&token).then(|| puzzle.set(place, (token == "1").then_some(ICE)))
    },
    write: |place, puzzle, _| if puzzle.clue(place).is_some() { "1" } else { "." }.into(),
    ..NUMBERS
};

pub(crate) fn is_ice(puzzle: &Puzzle, cell: Cell) -> bool {
    puzzle.clue(cell) == Some(ICE)
}

/// The two points that a line joins, out of twice as many points as cells. All outside the frame is point `2 * area`.
fn strand_points(size: Size, edge: Edge, crossable: impl Fn(Cell) -> bool) -> [usize; 2] {
    edge.cells().map(|cell| match size.contains(cell) {
        true => size.index(cell) + size.area() * usize::from(edge.is_vertical() && crossable(cell)),
        false => 2 * size.area(),
    })
}

/// A cycle holds every line. Lines through the frame meet outside it.
pub(crate) fn one_strand(model: &mut Model, lines: &PlaceMap<Lit>, crossable: impl Fn(Cell) -> bool) {
    let size = model.size;
    let link = |edge: Edge| {
        let [a, b] = strand_points(size, edge, &crossable);
        (a, b, lines[edge])
    };
    let links: Vec<(usize, usize, Lit)> = size.edges().filter(|&edge| lines[edge] != Lit::FALSE).map(link).collect();
    single_cycle(model, 2 * size.area() + 1, &links);
}

/// The points that one closed line uses are connected. Search gains from that only on larger boards.
pub(crate) fn within_reach(model: &mut Model, lines: &PlaceMap<Lit>, crossable: impl Fn(Cell) -> bool) {
    if !model.explaining() && model.size.area() <= 100 {
        return;
    }
    let size = model.size;
    let mut around: Vec<Vec<Lit>> = vec![Vec::new(); 2 * size.area() + 1];
    let mut links: Vec<(usize, usize, Lit)> = Vec::new();
    for edge in size.edges().filter(|&edge| lines[edge] != Lit::FALSE) {
        let [a, b] = strand_points(size, edge, &crossable);
        links.push((a, b, lines[edge]));
        [a, b].into_iter().for_each(|point| around[point].push(lines[edge]));
    }
    // A closed line cannot use a point that has only one way out.
    let used = around.into_iter().map(|lines| if lines.len() > 1 { model.or(lines) } else { Lit::FALSE }).collect();
    model.global_rule(&IN_REACH, || "every piece of the line needs a way to the rest".into());
    connected_with_size(model, Graph::new(used, links), 0, if model.explaining() { Pace::Last } else { Pace::Global });
}

/// Each line that enters a cell leaves by the opposite side.
pub(crate) fn straight_across(model: &mut Model, lines: &PlaceMap<Lit>, cell: Cell) {
    for dir in [Dir::Up, Dir::Left] {
        model.equal(lines[cell.side(dir)], lines[cell.side(dir.opposite())]);
    }
}

/// The lines form one closed line. The caller makes it run straight across the `crossable` cells.
pub(crate) fn crossing_loop(model: &mut Model, lines: &PlaceMap<Lit>, crossable: impl Fn(Cell) -> bool) {
    let size = model.size;
    for cell in size.cells().filter(|&cell| !crossable(cell)) {
        model.rule(&LINE, cell, || format!("the loop cannot branch, cross or stop at {cell}"));
        none_or_two(model, lines_at(lines, cell));
    }
    model.global_rule(&ONE_LOOP, || "there must be a loop".into());
    model.any(size.inner_edges().map(|edge| lines[edge]));
    model.global_rule(&ONE_LOOP, || "all lines belong to one loop".into());
    one_strand(model, lines, crossable);
    inside(model, Lattice::Centres, lines);
}
