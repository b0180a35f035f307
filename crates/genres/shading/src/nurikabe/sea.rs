//! A solved Nurikabe being drafted: islands are dug out of a sea that stays connected.

use enpitsu_core::drafting::shading::Cuts;
use enpitsu_core::prelude::*;

#[derive(Clone)]
pub(super) struct Sea {
    /// By cell: where the clue of its island stands. `None` for sea.
    pub roots: Grid<Option<Cell>>,
    /// By cell: the area of the island whose clue stands there, or 0.
    pub areas: Grid<i32>,
    /// No island grows beyond this.
    pub largest: i32,
    /// The cells that have been flooded since the last draining, around which a 2x2 block may be sea.
    flooded: Vec<Cell>,
}

impl Sea {
    pub fn new(size: Size, largest: i32) -> Sea {
        Sea { roots: Grid::filled(size, None), areas: Grid::filled(size, 0), largest, flooded: size.cells().collect() }
    }

    pub fn of(draft: &Draft, largest: i32) -> Sea {
        let size = draft.puzzle.size;
        let (mut sea, islands) = (Sea::new(size, largest), Rooms::groups(size, |cell| !draft.answer.on(cell)));
        draft.puzzle.cell_clues().for_each(|(root, _)| sea.claim(islands.holding(root), root));
        sea.flooded.clear();
        sea
    }

    pub fn draft(&self, mut puzzle: Puzzle) -> Draft {
        self.clues().for_each(|root| puzzle.set(root, Clue::Number(self.areas[root] as u32)));
        let mut answer = puzzle.blank_answer();
        puzzle.free_cells().for_each(|cell| answer.set(cell, i32::from(self.is_sea(cell))));
        Draft { puzzle, answer }
    }

    pub fn size(&self) -> Size {
        self.roots.size()
    }

    pub fn clues(&self) -> impl Iterator<Item = Cell> + '_ {
        self.areas.values().iter().enumerate().filter(|&(_, &area)| area > 0).map(|(index, _)| self.size().cell(index))
    }

    pub fn is_sea(&self, cell: Cell) -> bool {
        self.roots.get(cell) == Some(&None)
    }

    pub fn island(&self, root: Cell) -> Vec<Cell> {
        let (mut cells, mut done) = (vec![root], 0);
        while let Some(&cell) = cells.get(done) {
            for next in self.size().neighbours(cell) {
                if !self.is_sea(next) && !cells.contains(&next) {
                    cells.push(next);
                }
            }
            done += 1;
        }
        cells
    }

    fn claim(&mut self, island: &[Cell], root: Cell) {
        island.iter().for_each(|&cell| (self.roots[cell], self.areas[cell]) = (Some(root), 0));
        self.areas[root] = island.len() as i32;
    }

    /// Whether a cell of the sea can join the island of `root`, or start one if it is `root`.
    fn can_dig(&self, cell: Cell, root: Cell, cuts: &mut Cuts) -> bool {
        self.is_sea(cell)
            && self.areas[root] < self.largest
            && self.size().neighbours(cell).all(|next| self.roots[next].is_none_or(|other| other == root))
            && cuts.piece(cell, |other| self.is_sea(other)).is_none()
    }

    /// Adds a cell to the island beside it, if the rules allow.
    pub fn extend(&mut self, cell: Cell, cuts: &mut Cuts) -> Option<()> {
        let root = self.size().neighbours(cell).find_map(|next| self.roots[next])?;
        self.can_dig(cell, root, cuts).then(|| {
            self.roots[cell] = Some(root);
            self.areas[root] += 1;
        })
    }

    /// Adds any cell to an island.
    pub fn grow(&mut self, root: Cell, cuts: &mut Cuts, drafting: &mut Drafting) -> Option<()> {
        let size = self.size();
        let mut shore: Vec<Cell> = self.island(root).into_iter().flat_map(|cell| size.neighbours(cell)).collect();
        shore.retain(|&cell| self.is_sea(cell));
        drafting.shuffle(&mut shore);
        // A cell that drains a block has a reason to be unshaded, which a solver can find.
        shore.sort_by_key(|&cell| !cell.corners().into_iter().any(|corner| self.is_pool(corner)));
        shore.into_iter().find_map(|cell| self.extend(cell, cuts))
    }

    /// Starts an island on each of these cells, or on none.
    pub fn found(&mut self, orbit: &[Cell], cuts: &mut Cuts) -> Option<()> {
        for (index, &cell) in orbit.iter().enumerate() {
            if !self.can_dig(cell, cell, cuts) {
                orbit[..index].iter().for_each(|&root| (self.roots[root], self.areas[root]) = (None, 0));
                return None;
            }
            self.claim(&[cell], cell);
        }
        Some(())
    }

    /// Floods the islands whose clues stand on these cells.
    pub fn sink(&mut self, orbit: &[Cell]) {
        for &root in orbit {
            let island = self.island(root);
            island.iter().for_each(|&cell| (self.roots[cell], self.areas[cell]) = (None, 0));
            self.flooded.extend(island);
        }
    }

    /// Floods a cell. Its island is left only its clue, or sinks with its images if the clue stands there.
    pub fn make_way(&mut self, cell: Cell, drafting: &Drafting) {
        match self.roots[cell] {
            None => {}
            Some(root) if root == cell => self.sink(&drafting.orbit(root)),
            Some(root) => {
                self.sink(&[root]);
                self.claim(&[root], root);
            }
        }
    }

    /// Floods one end of an island.
    pub fn trim(&mut self, root: Cell, drafting: &mut Drafting) -> Option<()> {
        let (size, mut tips) = (self.size(), self.island(root).split_off(1));
        tips.retain(|&cell| size.neighbours(cell).filter(|&next| !self.is_sea(next)).count() == 1);
        let tip = drafting.pick(&tips).filter(|&tip| size.neighbours(tip).any(|next| self.is_sea(next)))?;
        self.roots[tip] = None;
        self.areas[root] -= 1;
        self.flooded.push(tip);
        Some(())
    }

    /// Moves the clues of some islands to other cells of theirs, if each island gets one.
    pub fn move_clues(&mut self, from: &[Cell], to: &[Cell]) -> Option<()> {
        let is_served = |&root: &Cell| to.iter().any(|&cell| self.roots[cell] == Some(root));
        (from.len() == to.len() && from.iter().all(is_served)).then_some(())?;
        to.iter().for_each(|&root| self.claim(&self.island(root), root));
        Some(())
    }

    fn is_pool(&self, corner: Corner) -> bool {
        corner.cells().iter().all(|&cell| self.is_sea(cell))
    }

    /// Grows islands, or starts new ones, until no 2x2 block is sea. Where neither can be done, an island nearby
    /// sinks, but at most `sinkings` times.
    pub fn drain(&mut self, mut sinkings: usize, cuts: &mut Cuts, drafting: &mut Drafting) -> Option<()> {
        while !self.flooded.is_empty() {
            let corners = std::mem::take(&mut self.flooded).into_iter().flat_map(Cell::corners);
            for corner in drafting.shuffled(corners.filter(|&corner| self.is_pool(corner))) {
                if !self.is_pool(corner) {
                    continue;
                }
                let cells = drafting.shuffled(corner.cells());
                if cells.iter().any(|&cell| self.extend(cell, cuts).is_some())
                    || cells.iter().any(|&cell| self.found(&drafting.orbit(cell), cuts).is_some())
                {
                    continue;
                }
                sinkings = sinkings.checked_sub(1)?;
                let near = drafting.cell_near(corner.into(), 2);
                self.roots[near].into_iter().for_each(|root| self.sink(&drafting.orbit(root)));
                self.flooded.push(cells[0]);
            }
        }
        (!drafting.budget.is_stopped()).then_some(())
    }
}
