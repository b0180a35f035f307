//! How search proves that free-running paths have no other solution, without trying every detour.
//!
//! Three moves turn a solution into another: cutting off a U-turn, pushing a corner down into an empty cell, and
//! lifting the bottom of a cup through a row of empty cells. Each leaves fewer cells used, or as many and lower ones.
//! So every solution leads by moves to a *taut* one, which allows none. The last move leaves an empty area that touches
//! one path in two cells. If no solution found so far has such an area, and there is no other taut solution, then there
//! is no other solution at all. A genre may add moves of its own that use fewer cells.

use std::rc::Rc;

use enpitsu_core::model::Restriction;
use enpitsu_core::prelude::*;
use enpitsu_kernel::Solver;

use crate::loops::Lines;

/// Paths that do not branch or cross, and may take any route between their ends.
pub struct Paths {
    pub lines: Rc<Lines>,
    pub used: Grid<Lit>,
    /// A path ends here, or stays here with no line.
    pub ends: Grid<Lit>,
}

impl Paths {
    /// A literal under which the paths are taut.
    pub fn taut(&self, model: &mut Constraints) -> Lit {
        let taut = model.helper();
        self.nest_turns(taut, model);
        self.prop_cups(taut, model);
        taut
    }

    /// Has search first try the taut paths that also fill the board.
    pub fn try_filled(&self, taut: Lit, model: &mut Constraints) {
        let filled = model.helper();
        self.used.values().iter().for_each(|&cell| model.implies(filled, cell));
        model.try_first(vec![taut, filled]);
    }

    /// Keeps search to taut solutions. `extends` says whether a genre's own move may have left an empty area, by the
    /// area and the cell at which a path ends next to it.
    pub fn keep_to(self, taut: Lit, model: &mut Constraints, extends: impl Fn(&[Cell], Cell) -> bool + 'static) {
        model.restrict(Restriction { guard: taut, slack: Box::new(move |solver| self.slack(solver, &extends)) });
    }

    /// The cell inside a turn is an end, or turns the same way, or is empty and lies above the turn.
    fn nest_turns(&self, taut: Lit, model: &mut Constraints) {
        let (Paths { lines, used, ends }, size) = (self, model.size());
        for arms in [Dir::Up, Dir::Down].into_iter().flat_map(|upright| [[upright, Dir::Left], [upright, Dir::Right]]) {
            let turns = Grid::from_fn(size, |cell| match ends[cell] {
                Lit::TRUE => Lit::FALSE,
                _ => model.and(arms.map(|dir| lines[cell.side(dir)])),
            });
            for cell in size.cells().filter(|&cell| turns[cell] != Lit::FALSE) {
                let inner = cell.step(arms[0]).step(arms[1]);
                let empty = if arms[0] == Dir::Up { !used[inner] } else { Lit::FALSE };
                arms.iter().for_each(|dir| model.forbid([taut, turns[cell], lines[inner.side(dir.opposite())]]));
                model.any([!taut, !turns[cell], ends[inner], turns[inner], empty]);
            }
        }
    }

    /// Where a path comes down, runs to the right and goes up again, some cell just above that run is in use.
    fn prop_cups(&self, taut: Lit, model: &mut Constraints) {
        let (Paths { lines, used, ends }, size) = (self, model.size());
        // The path has come down and run right as far as this cell, with only empty cells above it.
        let mut hollow: PlaceMap<Lit> = PlaceMap::new(size);
        for cell in size.cells().filter(|cell| cell.row > 0 && cell.col > 0) {
            let (left, above, run) = (cell.step(Dir::Left), cell.step(Dir::Up), lines[cell.side(Dir::Left)]);
            model.forbid([taut, hollow[left], run, lines[cell.side(Dir::Up)]]);
            if ends[cell] != Lit::TRUE && used[above] != Lit::TRUE {
                hollow[cell] = model.helper();
                for start in [lines[left.side(Dir::Up)], hollow[left]] {
                    model.any([!start, !run, used[above], hollow[cell]]);
                }
            }
        }
    }

    /// See [`Slack`](enpitsu_core::model::Slack). While one path varies through an empty area, the others can stay as they are.
    fn slack(&self, solver: &Solver, extends: &impl Fn(&[Cell], Cell) -> bool) -> Option<Vec<Lit>> {
        let size = self.used.size();
        let mut answer = Answer::new(size);
        self.lines.entries().filter(|&(_, line)| solver.in_model(line)).for_each(|(edge, _)| answer.set(edge, 1));
        let paths = Piece::all(&answer, size, |_| Passage::Free);
        let empty = Rooms::groups(size, |cell| !solver.in_model(self.used[cell]));
        let is_cut_short = |area: &[Cell], cell: Cell| solver.in_model(self.ends[cell]) && extends(area, cell);
        let loose = loose_cell(size, &paths, &empty, is_cut_short)?;
        let kept = paths.iter().filter(|path| !path.cells.contains(&loose));
        Some(kept.flat_map(|path| path.edges()).map(|edge| self.lines[edge]).collect())
    }
}

/// A cell at which one of the paths could vary through an `empty` area, because the area touches that path twice or
/// because the path `is_cut_short` there. With none, no move leads to this solution.
pub fn loose_cell(
    size: Size,
    paths: &[Piece],
    empty: &Rooms,
    is_cut_short: impl Fn(&[Cell], Cell) -> bool,
) -> Option<Cell> {
    let mut path_of = Grid::filled(size, None);
    for (index, path) in paths.iter().enumerate() {
        path.cells.iter().for_each(|&cell| path_of[cell] = Some(index));
    }
    (0..empty.len()).find_map(|area| {
        let mut around = empty.surroundings(area);
        around.sort_unstable_by_key(|&cell| path_of[cell]);
        let twice = around.windows(2).find(|pair| path_of[pair[0]].is_some() && path_of[pair[0]] == path_of[pair[1]]);
        twice.map(|pair| pair[0]).or_else(|| around.iter().copied().find(|&cell| is_cut_short(&empty[area], cell)))
    })
}
