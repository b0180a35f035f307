//! Each cell carries the marks of a number, which the lines pass on.
//!
//! For steps, each number is one mark. For search it is half of a few marks, which measures about twice as fast.

use std::collections::BTreeMap;

use super::{EVERY_CELL, FULL, LINK, PAIR};
use crate::genres::prelude::*;
use crate::vocabulary::connectivity::connected;
use crate::vocabulary::loops::{lines_at, none_or_two, visited_if};
use crate::vocabulary::paths::taut::Paths;
use crate::vocabulary::paths::{Owners, PATH, at_most_one, no_ring};

/// Where each number stands.
type Labels = BTreeMap<Clue, Vec<Cell>>;

pub(super) fn state(puzzle: &Puzzle, model: &mut Model) {
    let size = puzzle.size;
    let may_join = |edge: &Edge| !matches!(edge.cells().map(|cell| puzzle.clue(cell)), [Some(a), Some(b)] if a != b);
    let lines = model.flags(size.inner_edges().filter(may_join), &PATH);
    let mut labels = Labels::new();
    puzzle.cell_clues().for_each(|(cell, clue)| labels.entry(clue).or_default().push(cell));
    if labels.is_empty() || labels.values().any(|cells| cells.len() % 2 == 1) {
        model.global_rule(&PAIR, || "there must be numbers, and each must have a partner".into());
        return model.require(Lit::FALSE);
    }
    let used = Grid::from_fn(size, |cell| match puzzle.clue(cell) {
        Some(_) => Lit::TRUE,
        None => model.or(lines_at(&lines, cell)),
    });
    let marks = if model.explaining() { named(puzzle, &labels, model) } else { coded(puzzle, &labels, model) };
    for cell in size.cells() {
        let sides = lines_at(&lines, cell);
        if let Some(clue) = puzzle.clue(cell) {
            model.rule(&LINK, cell, || format!("exactly one path ends at the {clue} at {cell}"));
            model.any(sides);
            at_most_one(model, sides);
            continue;
        }
        model.rule(&LINE, cell, || format!("one path runs on through {cell}, or none"));
        none_or_two(model, sides);
        visited_if(model, used[cell], sides);
        if model.explaining() {
            model.equal_any(used[cell], marks.lits(size.index(cell)));
            model.defining(|model| model.at_most(marks.lits(size.index(cell)), 1));
        }
        if puzzle.has_variant(FULL) {
            model.rule(&EVERY_CELL, cell, || format!("a path must pass through {cell}"));
            visited_if(model, Lit::TRUE, sides);
        }
    }
    let mut links: Vec<(usize, usize, Lit)> = Vec::new();
    for edge in size.inner_edges().filter(|&edge| lines[edge] != Lit::FALSE) {
        links.push((size.index(edge.cells()[0]), size.index(edge.cells()[1]), lines[edge]));
        model.rule(&PAIR, edge, || format!("a line at {} belongs to one pair of numbers", puzzle.name(edge)));
        if model.spend(1) {
            marks.carry(model, links[links.len() - 1]);
        }
    }
    model.global_rule(&LINK, || "a line cannot close on itself".into());
    no_ring(model, &lines, puzzle.free_edges());
    if !model.explaining() {
        let paths = Paths { lines, used, ends: Grid::from_fn(size, |cell| Lit::TRUE.is(puzzle.clue(cell).is_some())) };
        let taut = paths.taut(model);
        // Where every cell is used, a move leads to no solution.
        if !puzzle.has_variant(FULL) {
            paths.keep_to(taut, model, |_, _| false);
        }
        return;
    }
    for ((clue, ends), label) in labels.iter().zip(0..).filter(|label| label.0.1.len() == 2) {
        if model.spend(links.len()) {
            model
                .rule(&PAIR, ends[0], || format!("the {clue} at {} needs a way to the {clue} at {}", ends[0], ends[1]));
            model.cite(ends[1]);
            connected(model, marks.graph(label, &links));
        }
    }
}

/// Gives each number its own half of the fewest marks that have enough halves.
fn coded(puzzle: &Puzzle, labels: &Labels, model: &mut Model) -> Owners {
    let halves = |count: u32| (0..1u32 << count).filter(move |code| code.count_ones() == count / 2);
    let count = (0..u32::BITS).find(|&count| halves(count).count() >= labels.len()).unwrap_or(0);
    let mut marks = Owners::new(puzzle.size.area());
    for mark in 0..count {
        puzzle.free_cells().for_each(|cell| marks.add(puzzle.size.index(cell), mark, model.helper()));
        for (ends, _) in labels.values().zip(halves(count)).filter(|label| label.1 >> mark & 1 == 1) {
            ends.iter().for_each(|&end| marks.add(puzzle.size.index(end), mark, Lit::TRUE));
        }
    }
    marks
}

/// A cell may carry the numbers that stand next to its area of empty cells twice or more.
fn named(puzzle: &Puzzle, labels: &Labels, model: &mut Model) -> Owners {
    let (size, open) = (puzzle.size, Rooms::groups(puzzle.size, |cell| puzzle.clue(cell).is_none()));
    let mut marks = Owners::new(size.area());
    for ((clue, ends), label) in labels.iter().zip(0..) {
        let mut areas: Vec<(usize, Cell)> = Vec::new();
        for &end in ends {
            marks.add(size.index(end), label, Lit::TRUE);
            areas.extend(size.neighbours(end).filter_map(|next| Some((open.find(next)?, end))));
        }
        areas.sort_unstable();
        areas.dedup();
        for &cell in areas.chunk_by(|a, b| a.0 == b.0).filter(|ends| ends.len() > 1).flat_map(|ends| &open[ends[0].0]) {
            if !model.spend(2) {
                return marks;
            }
            let text = || ["is", "is not"].map(|verb| format!("{cell} {verb} on the path of {clue}"));
            marks.add(size.index(cell), label, model.possibility(cell, text));
        }
    }
    marks
}
