//! Each cell carries the marks of a number, which the lines pass on.
//!
//! A number is half of a few marks, which measures about twice as fast as a mark for each. Steps use no marks, and
//! [follow the lines](super::ways) instead.

use std::collections::BTreeMap;

use enpitsu_core::prelude::*;
use enpitsu_rules::loops::{at_point, lines, none_or_two, visited_if};
use enpitsu_rules::paths::{Owners, Paths, at_most_one, declare_paths, no_ring};

/// Where each number stands.
type Labels = BTreeMap<Clue, Vec<Cell>>;
/// Whether a path uses each cell.
pub(super) type Used = Grid<Lit>;

/// The marks that each cell carries.
pub(super) struct Marks(pub Owners);

/// The literal under which search keeps to taut paths, if it does.
pub(super) struct Taut(pub Lit);

/// While this is provided, an edge between unequal numbers gets no variable.
pub(super) struct UnequalApart;

pub(super) fn declare(puzzle: &Puzzle, model: &mut Builder) {
    const USED: Phrase = phrase!("numberlink-is-used");
    let keeps_apart = model.provided::<UnequalApart>().is_some();
    let is_unequal = |edge: &Edge| matches!(edge.cells().map(|cell| puzzle.clue(cell)), [Some(a), Some(b)] if a != b);
    let lines = declare_paths(model, puzzle.size.inner_edges().filter(|edge| !(keeps_apart && is_unequal(edge))));
    let used: Used = Grid::from_fn(puzzle.size, |cell| match puzzle.clue(cell) {
        Some(_) => Lit::TRUE,
        None => {
            let used = model.note(cell, &USED);
            model.definitions().equal_any(used, lines.at(cell));
            used
        }
    });
    model.provide(used);
}

fn refute_numbers(model: &mut Stating) {
    model.everywhere(|| msg!("numberlink-needs-partners")).require(Lit::FALSE);
}

pub(super) fn state_link(puzzle: &Puzzle, model: &mut Stating) {
    if puzzle.cell_clues().next().is_none() {
        return refute_numbers(model);
    }
    let lines = lines(model);
    for (cell, clue) in puzzle.cell_clues() {
        let mut end = model.at(cell, || msg!("numberlink-path-ends", clue, cell));
        end.any(lines.at(cell));
        at_most_one(&mut end, lines.at(cell));
    }
    no_ring(&mut model.everywhere(|| msg!("numberlink-no-ring")), puzzle);
}

pub(super) fn state_line(puzzle: &Puzzle, model: &mut Stating) {
    let (lines, used) = (lines(model), model.get::<Used>());
    for cell in puzzle.free_cells() {
        let mut here = at_point(model, cell, phrase!("numberlink-runs-on"));
        none_or_two(&mut here, lines.at(cell));
        visited_if(&mut here, used[cell], lines.at(cell));
    }
}

pub(super) fn state_every_cell(puzzle: &Puzzle, model: &mut Stating) {
    let lines = lines(model);
    for cell in puzzle.free_cells() {
        visited_if(&mut model.at(cell, || msg!("numberlink-must-pass", cell)), Lit::TRUE, lines.at(cell));
    }
}

pub(super) fn labels(puzzle: &Puzzle) -> Labels {
    let mut labels = Labels::new();
    puzzle.cell_clues().for_each(|(cell, clue)| labels.entry(clue).or_default().push(cell));
    labels
}

/// The numbers that occur just twice, whose partners are therefore known.
pub(super) fn twos(puzzle: &Puzzle) -> Vec<(Clue, [Cell; 2])> {
    labels(puzzle).into_iter().filter_map(|(clue, cells)| Some((clue, cells.try_into().ok()?))).collect()
}

/// `None`, and the model has no solution, if a number has no partner.
pub(super) fn paired_labels(puzzle: &Puzzle, model: &mut Stating) -> Option<Labels> {
    let labels = labels(puzzle);
    if labels.values().any(|cells| cells.len() % 2 == 1) {
        refute_numbers(model);
        return None;
    }
    Some(labels)
}

pub(super) fn state_pair(puzzle: &Puzzle, model: &mut Stating) {
    let Some(labels) = paired_labels(puzzle, model) else { return };
    let (marks, lines) = (coded(puzzle, &labels, model), lines(model));
    for edge in puzzle.size.inner_edges().filter(|&edge| lines[edge] != Lit::FALSE) {
        let mut here = model.at(edge, || msg!("numberlink-keeps-apart"));
        if here.spend(1) {
            marks.carry(&mut here, lines.link(puzzle.size, edge));
        }
    }
    model.provide(Marks(marks));
}

fn paths(puzzle: &Puzzle, model: &Builder) -> Paths {
    let ends = Grid::from_fn(puzzle.size, |cell| Lit::TRUE.is(puzzle.clue(cell).is_some()));
    Paths { lines: lines(model), used: Used::clone(&model.get()), ends }
}

pub(super) fn keep_taut(puzzle: &Puzzle, model: &mut Stating) {
    let paths = paths(puzzle, model);
    let taut = paths.taut(&mut model.definitions());
    paths.try_filled(taut, &mut model.definitions());
    model.provide(Taut(taut));
    paths.keep_to(taut, &mut model.definitions(), |_, _| false);
}

/// Where every cell is used, a move leads to no solution. Taut paths are then only a hunch.
pub(super) fn try_taut(puzzle: &Puzzle, model: &mut Stating) {
    let paths = paths(puzzle, model);
    let taut = paths.taut(&mut model.definitions());
    paths.try_filled(taut, &mut model.definitions());
}

/// Gives each number its own half of the fewest marks that have enough halves.
fn coded(puzzle: &Puzzle, labels: &Labels, model: &mut Builder) -> Owners {
    let halves = |count: u32| (0..1u32 << count).filter(move |code| code.count_ones() == count / 2);
    let count = (0..u32::BITS).find(|&count| halves(count).count() >= labels.len()).unwrap_or(0);
    let mut marks = Owners::new(puzzle.size.area());
    for mark in 0..count {
        puzzle.free_cells().for_each(|cell| marks.add(puzzle.size.index(cell), mark, model.helper()));
        for (ends, _) in labels.values().zip(halves(count)).filter(|(_, code)| code >> mark & 1 == 1) {
            ends.iter().for_each(|&end| marks.add(puzzle.size.index(end), mark, Lit::TRUE));
        }
    }
    marks
}
