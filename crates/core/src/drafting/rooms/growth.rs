//! Rooms that grow a cell at a time, to areas that the genre chooses.

use crate::board::{Cell, Grid, Puzzle};
use crate::drafting::{Drafting, RoomShape};

/// A room is a connected group of cells with one label. Its images have that label too, so those that touch are one.
type Labels = Grid<Option<usize>>;

impl Drafting<'_> {
    /// A board with new rooms and no clues. The `halls` are the areas of rooms that are laid first, anywhere. The
    /// others draw theirs from `areas`, and get less where they are hemmed in. `winding` is the chance that a room
    /// avoids a 2x2 block as it takes a cell. A theme's sizes overrule all of this.
    pub fn grown_rooms(&mut self, halls: &[usize], areas: &[usize], winding: f64) -> Puzzle {
        if let Some(sizes) = &self.theme.room_sizes {
            return self.rooms(RoomShape { least: *sizes.start(), most: *sizes.end(), rectangles: false });
        }
        let (size, mut labels) = (self.size, Grid::filled(self.size, None));
        for &area in self.in_time(halls) {
            let seed = size.cell(self.below(size.area()));
            self.grow_room(&mut labels, seed, area, winding);
        }
        // From the rim inward, since rooms that are laid at random leave crumbs between them.
        let mut seeds = self.shuffled(size.cells());
        seeds.sort_by_key(|cell| cell.row.min(cell.col).min(size.rows - 1 - cell.row).min(size.cols - 1 - cell.col));
        for seed in seeds {
            if labels[seed].is_none() {
                let area = self.pick(areas).unwrap_or(1);
                self.grow_room(&mut labels, seed, area, winding);
            }
        }
        let least = areas.iter().copied().min().unwrap_or(1);
        for cell in self.shuffled(size.cells()) {
            self.join_crumb(&mut labels, cell, least);
        }
        let mut puzzle = self.blank();
        puzzle.set_rooms(|cell| labels[cell]);
        puzzle
    }

    fn grow_room(&mut self, labels: &mut Labels, seed: Cell, area: usize, winding: f64) {
        if labels[seed].is_some() {
            return;
        }
        let (size, label) = (self.size, Some(self.size.index(seed)));
        self.relabel(labels, &[seed], label);
        let (mut room, mut refused) = (room_at(labels, seed), Vec::new());
        while room.len() < area {
            let around = room.iter().flat_map(|&cell| size.neighbours(cell));
            let free: Vec<Cell> = around.filter(|&cell| labels[cell].is_none() && !refused.contains(&cell)).collect();
            let (winds, first) = (self.chance(winding), self.below(free.len()));
            let fills_block = |cell: Cell| {
                let is_own = |other: &Cell| *other == cell || labels.get(*other) == Some(&label);
                cell.corners().iter().any(|corner| corner.cells().iter().all(is_own))
            };
            // A nook comes first, or it would be left as a crumb.
            let is_nook = |cell: Cell| size.neighbours(cell).all(|next| labels[next].is_some());
            let offers = free[first..].iter().chain(&free[..first]).copied();
            let Some(cell) = offers.min_by_key(|&cell| (!is_nook(cell), winds && fills_block(cell))) else { break };
            self.relabel(labels, &[cell], label);
            match room_at(labels, seed) {
                grown if grown.len() <= area => room = grown,
                _ => {
                    self.relabel(labels, &[cell], None);
                    refused.push(cell);
                }
            }
        }
    }

    /// Joins a room of fewer than `least` cells to the neighbour with which it makes the smallest room.
    fn join_crumb(&self, labels: &mut Labels, cell: Cell, least: usize) {
        let (crumb, own) = (room_at(labels, cell), labels[cell]);
        if crumb.len() >= least {
            return;
        }
        let around = crumb.iter().flat_map(|&cell| self.size.neighbours(cell));
        let hosts: Vec<Option<usize>> = around.map(|next| labels[next]).filter(|&label| label != own).collect();
        let host = hosts.into_iter().min_by_key(|&host| {
            self.relabel(labels, &crumb, host);
            room_at(labels, cell).len()
        });
        self.relabel(labels, &crumb, host.unwrap_or(own));
    }

    fn relabel(&self, labels: &mut Labels, cells: &[Cell], label: Option<usize>) {
        cells.iter().flat_map(|&cell| self.orbit(cell)).for_each(|image| labels[image] = label);
    }
}

/// The room of a cell. A cell with no label, which only a draft that was cut short has, stands alone.
fn room_at(labels: &Labels, seed: Cell) -> Vec<Cell> {
    let (mut room, mut done) = (vec![seed], 0);
    while labels[seed].is_some()
        && let Some(&cell) = room.get(done)
    {
        for next in labels.size().neighbours(cell) {
            if labels[next] == labels[seed] && !room.contains(&next) {
                room.push(next);
            }
        }
        done += 1;
    }
    room
}
