//! Plain checks of boards that are divided by drawn borders.

use super::Check;
use crate::board::{Cell, Edge, Place, Rect, Rooms};
use crate::genre::Rule;

impl Check<'_> {
    /// The regions that the answer's borders enclose.
    pub fn regions(&self) -> Rooms {
        Rooms::of(self.size, |_| true, |a, b| !self.answer.on(a.edge_to(b)))
    }

    /// The evidence that a region is exactly as it stands: all the sides of its cells.
    pub fn sides_of(cells: &[Cell]) -> Vec<Place> {
        let mut sides: Vec<Place> = cells.iter().flat_map(|cell| cell.sides()).map(Place::from).collect();
        sides.sort_unstable();
        sides.dedup();
        sides
    }

    /// Every region is a rectangle with no border inside it.
    ///
    /// That holds exactly when no border stops or turns a lone corner at an inner grid point.
    pub fn rectangles(&mut self, rule: &'static Rule) {
        let size = self.size;
        for corner in size.inner_corners() {
            let message = match corner.edges().map(|edge| self.answer.on(edge)) {
                [up, down, left, right] if up != down && left != right => "a region turns a corner",
                [up, down, left, right] if (up != down && !left) || (left != right && !up) => "a border stops",
                _ => continue,
            };
            self.fail(rule, corner.edges(), || format!("{message} at {}", Place::from(corner).name(size)));
        }
    }

    /// Reports borders that have one region on both sides, once for each such region.
    pub fn stray_borders(&mut self, rule: &'static Rule, regions: &Rooms, strays: impl IntoIterator<Item = Edge>) {
        let (size, mut reported) = (self.size, vec![false; regions.len()]);
        for edge in strays {
            let id = regions.id(edge.cells()[0]);
            if !std::mem::replace(&mut reported[id], true) {
                self.fail(rule, Check::sides_of(&regions[id]), || {
                    format!("the border at {} lies inside a region", Place::from(edge).name(size))
                });
            }
        }
    }

    /// The one clue cell of each region that has exactly one, with the block around the region.
    pub fn one_clue_each<'r>(&mut self, rule: &'static Rule, regions: &'r Rooms) -> Vec<(Cell, Rect, &'r [Cell])> {
        let (puzzle, mut owned) = (self.puzzle, Vec::new());
        for cells in regions.iter() {
            let mut clues = cells.iter().copied().filter(|&cell| puzzle.clue(cell).is_some());
            match (clues.next(), clues.next()) {
                (Some(only), None) => owned.push((only, Rect::around(cells), cells)),
                (Some(a), Some(b)) => {
                    self.fail(rule, Check::sides_of(cells), || format!("{a} and {b} are clues of one region"))
                }
                _ => self.fail(rule, Check::sides_of(cells), || format!("the region of {} has no clue", cells[0])),
            }
        }
        owned
    }
}
