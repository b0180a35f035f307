//! Each cell may carry one number, which the lines pass on.
//!
//! Most of a plain search goes into paths that wander. So search looks only at *taut* solutions, in which no path can
//! be shortened, or have a corner pushed down, through one empty cell or none. That loses no verdict. Each such move
//! lowers the pair (cells used, height of those cells), so every solution leads by moves to a taut one. The last move
//! leaves an empty area that touches one path in two cells. If no solution found so far has such an area, and no other
//! taut solution exists, then there is no other solution at all.

use std::collections::BTreeMap;

use enpitsu_kernel::Solver;

use super::{EVERY_CELL, FULL, LINK, PAIR};
use crate::genres::prelude::*;
use crate::vocabulary::connectivity::connected;
use crate::vocabulary::loops::{lines_at, none_or_two, visited_if};
use crate::vocabulary::paths::{Owners, PATH, at_most_one, no_ring};

struct Board<'a> {
    puzzle: &'a Puzzle,
    lines: PlaceMap<Lit>,
    used: Grid<Lit>,
    owners: Owners,
    /// By number: its clue and where it stands.
    labels: Vec<(Clue, Vec<Cell>)>,
}

pub(super) fn state(puzzle: &Puzzle, model: &mut Model) {
    let size = puzzle.size;
    let may_join = |edge: &Edge| !matches!(edge.cells().map(|cell| puzzle.clue(cell)), [Some(a), Some(b)] if a != b);
    let lines = model.flags(size.inner_edges().filter(may_join), &PATH);
    let mut labels: BTreeMap<Clue, Vec<Cell>> = BTreeMap::new();
    puzzle.cell_clues().for_each(|(cell, clue)| labels.entry(clue).or_default().push(cell));
    if labels.is_empty() || labels.values().any(|cells| cells.len() % 2 == 1) {
        model.global_rule(&PAIR, || "there must be numbers, and each must have a partner".into());
        return model.require(Lit::FALSE);
    }
    let labels: Vec<(Clue, Vec<Cell>)> = labels.into_iter().collect();
    let Some(owners) = owners(puzzle, &labels, model) else { return };
    let used =
        Grid::from_fn(
            size,
            |cell| if puzzle.clue(cell).is_some() { Lit::TRUE } else { model.or(lines_at(&lines, cell)) },
        );
    let board = Board { puzzle, lines, used, owners, labels };
    board.rules(model);
    if !model.explaining() {
        let taut = board.taut(model);
        model.hunches = [taut].into_iter().chain(board.used.values().iter().copied()).collect();
        if !puzzle.has_variant(FULL) {
            model.shortcut = Some(Shortcut { guard: taut, slack: Box::new(board.slack()) });
        }
    }
}

/// A cell may carry the numbers that stand next to its area of empty cells twice or more.
fn owners(puzzle: &Puzzle, labels: &[(Clue, Vec<Cell>)], model: &mut Model) -> Option<Owners> {
    let (size, open) = (puzzle.size, Rooms::groups(puzzle.size, |cell| puzzle.clue(cell).is_none()));
    let mut owners = Owners::new(size.area());
    for ((clue, ends), label) in labels.iter().zip(0..) {
        let mut areas: Vec<(usize, Cell)> = Vec::new();
        for &end in ends {
            owners.add(size.index(end), label, Lit::TRUE);
            areas.extend(size.neighbours(end).filter_map(|next| Some((open.find(next)?, end))));
        }
        areas.sort_unstable();
        areas.dedup();
        for &cell in areas.chunk_by(|a, b| a.0 == b.0).filter(|ends| ends.len() > 1).flat_map(|ends| &open[ends[0].0]) {
            model.spend(2).then_some(())?;
            let text = || ["is", "is not"].map(|verb| format!("{cell} {verb} on the path of {clue}"));
            owners.add(size.index(cell), label, model.possibility(cell, text));
        }
    }
    Some(owners)
}

impl Board<'_> {
    fn rules(&self, model: &mut Model) {
        let Board { puzzle, lines, used, owners, labels } = self;
        let size = puzzle.size;
        for cell in size.cells() {
            let (sides, point) = (lines_at(lines, cell), size.index(cell));
            if let Some(clue) = puzzle.clue(cell) {
                model.rule(&LINK, cell, || format!("exactly one path ends at the {clue} at {cell}"));
                model.any(sides);
                at_most_one(model, sides);
                continue;
            }
            model.defining(|model| model.at_most(owners.lits(point), 1));
            model.rule(&LINE, cell, || format!("one path runs on through {cell}, or none"));
            none_or_two(model, sides);
            model.equal_any(used[cell], owners.lits(point));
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
                owners.carry(model, links[links.len() - 1]);
            }
        }
        model.global_rule(&LINK, || "a line cannot close on itself".into());
        no_ring(model, lines, puzzle.free_edges());
        for ((clue, ends), label) in labels.iter().zip(0..).filter(|label| label.0.1.len() == 2) {
            if model.explaining() && model.spend(links.len()) {
                model.rule(&PAIR, ends[0], || {
                    format!("the {clue} at {} needs a way to the {clue} at {}", ends[0], ends[1])
                });
                model.cite(ends[1]);
                connected(model, owners.graph(label, &links));
            }
        }
    }

    /// A literal under which the solution is taut.
    fn taut(&self, model: &mut Model) -> Lit {
        let Board { puzzle, lines, used, owners, labels } = self;
        let (size, taut) = (puzzle.size, model.helper());
        // Two cells with a number that has only one path are on that path.
        let apart_unless = |model: &mut Model, a: Cell, b: Cell, excuse: Lit| {
            if size.contains(a) && size.contains(b) && model.spend(1) {
                for &(label, lit) in
                    owners.options(size.index(a)).iter().filter(|own| labels[own.0 as usize].1.len() == 2)
                {
                    model.any([!taut, !lit, !owners.is(size.index(b), label), excuse]);
                }
            }
        };
        size.inner_edges().for_each(|edge| apart_unless(model, edge.cells()[0], edge.cells()[1], lines[edge]));
        for cell in size.cells() {
            for (a, b) in [(Dir::Up, Dir::Down), (Dir::Left, Dir::Right), (Dir::Up, Dir::Left), (Dir::Up, Dir::Right)] {
                apart_unless(model, cell.step(a), cell.step(b), used[cell]);
            }
            for (upright, level) in [Dir::Up, Dir::Down].into_iter().flat_map(|a| [(a, Dir::Left), (a, Dir::Right)]) {
                let inner = cell.step(upright).step(level);
                if !size.contains(inner) {
                    continue;
                }
                // The cell inside a turn is a number, or turns the same way, or is empty above the turn.
                let turn = [!taut, !lines[cell.side(upright)], !lines[cell.side(level)]];
                let empty = if upright == Dir::Up { !used[inner] } else { Lit::FALSE };
                for dir in [upright, level] {
                    model.any(turn.into_iter().chain([!lines[inner.side(dir.opposite())]]));
                    if puzzle.clue(inner).is_none() {
                        model.any(turn.into_iter().chain([lines[inner.side(dir)], empty]));
                    }
                }
            }
        }
        taut
    }

    /// See [`Slack`]. Where an empty area touches one number in two cells, the other numbers keep their paths.
    fn slack(self) -> impl Fn(&Solver) -> Option<Vec<Lit>> + use<> {
        let (size, Board { lines, used, owners, .. }) = (self.puzzle.size, self);
        move |solver: &Solver| {
            let label = |cell: Cell| {
                owners.options(size.index(cell)).iter().find(|own| solver.in_model(own.1)).map(|own| own.0)
            };
            let empty = Rooms::groups(size, |cell| !solver.in_model(used[cell]));
            let loose = (0..empty.len()).find_map(|area| {
                let mut around: Vec<Option<u32>> = empty.surroundings(area).into_iter().map(label).collect();
                around.sort_unstable();
                around.windows(2).find(|pair| pair[0] == pair[1]).map(|pair| pair[0])
            })?;
            let kept =
                size.inner_edges().filter(|edge| solver.in_model(lines[edge]) && label(edge.cells()[0]) != loose);
            Some(kept.map(|edge| lines[edge]).collect())
        }
    }
}
