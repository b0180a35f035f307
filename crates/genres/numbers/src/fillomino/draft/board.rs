//! A solved Fillomino being drafted. It is walked very often, so it is one list, with a frame in place of bounds.

use std::ops::{Index, IndexMut};

use enpitsu_core::prelude::*;

/// The place of a square in the list.
pub(super) type Spot = usize;

/// Squares of the frame on each side. The rehearsal looks two steps from a cell.
const MARGIN: usize = 2;
const FRAME: Square = Square { number: u8::MAX, is_given: false, is_known: true, is_waiting: false };

#[derive(Clone, Copy, Default)]
pub(super) struct Square {
    /// 0 while it has none.
    pub number: u8,
    pub is_given: bool,
    /// Whether the rehearsal has found it, and whether it has yet to look at it.
    pub is_known: bool,
    pub is_waiting: bool,
}

impl Square {
    pub fn is_frame(self) -> bool {
        self.number == FRAME.number
    }

    pub fn shows(self, number: u8) -> bool {
        self.is_known && self.number == number
    }
}

#[derive(Clone)]
pub(super) struct Board {
    size: Size,
    pub squares: Vec<Square>,
}

impl Index<Spot> for Board {
    type Output = Square;

    fn index(&self, spot: Spot) -> &Square {
        &self.squares[spot]
    }
}

impl IndexMut<Spot> for Board {
    fn index_mut(&mut self, spot: Spot) -> &mut Square {
        &mut self.squares[spot]
    }
}

impl Board {
    pub fn new(size: Size) -> Board {
        let mut board = Board { size, squares: vec![FRAME; (size.width() + MARGIN) * (size.height() + 2 * MARGIN)] };
        board.spots().for_each(|spot| board[spot] = Square::default());
        board
    }

    /// The frame at the end of a row is also that at the start of the next.
    fn stride(&self) -> usize {
        self.size.width() + MARGIN
    }

    pub fn spot(&self, cell: Cell) -> Spot {
        (cell.row as usize + MARGIN) * self.stride() + cell.col as usize
    }

    pub fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        Vec::from_iter(self.size.cells().map(|cell| self.spot(cell))).into_iter()
    }

    pub fn around(&self, spot: Spot) -> [Spot; 4] {
        [spot - self.stride(), spot - 1, spot + 1, spot + self.stride()]
    }

    /// The squares that are connected to `start` and are `alike`.
    pub fn group(&self, start: Spot, alike: impl Fn(Square) -> bool) -> Vec<Spot> {
        let (mut group, mut done) = (Vec::with_capacity(16), 0);
        group.push(start);
        while let Some(&spot) = group.get(done) {
            for next in self.around(spot) {
                if alike(self[next]) && !group.contains(&next) {
                    group.push(next);
                }
            }
            done += 1;
        }
        group
    }

    pub fn region(&self, spot: Spot) -> Vec<Spot> {
        self.group(spot, |square| square.number == self[spot].number)
    }

    /// Takes away the region of a square, if it has one, and returns its spots.
    pub fn clear(&mut self, spot: Spot) -> Vec<Spot> {
        let region = if self[spot].number == 0 || self[spot].is_frame() { Vec::new() } else { self.region(spot) };
        region.iter().for_each(|&own| self[own].number = 0);
        region
    }

    /// Covers the `empty` squares with regions that aim at one of the `areas`. Where none fits, one beside it gives way,
    /// but at most `clearings` times.
    pub fn fill(
        &mut self,
        mut empty: Vec<Spot>,
        areas: &[u8],
        mut clearings: usize,
        drafting: &mut Drafting,
    ) -> Option<()> {
        while !empty.is_empty() {
            // Nooks come first, or they would be left as crumbs.
            let mut seeds = drafting.shuffled(std::mem::take(&mut empty));
            seeds.sort_by_key(|&spot| self.around(spot).into_iter().filter(|&next| self[next].number == 0).count());
            for seed in seeds {
                if self[seed].number == 0 && self.lay_region(seed, drafting.pick(areas)?, drafting).is_none() {
                    clearings = clearings.checked_sub(1)?;
                    empty.extend(self.clear(drafting.pick(&self.around(seed))?));
                    empty.push(seed);
                }
            }
        }
        self.squares.iter().all(|square| square.number > 0).then_some(())
    }

    /// Grows a region from an empty square, and cuts it back until it touches none of its own area.
    fn lay_region(&mut self, seed: Spot, area: u8, drafting: &mut Drafting) -> Option<()> {
        let (mut region, mut offers) = (Vec::with_capacity(16), vec![seed]);
        while region.len() < usize::from(area)
            && let Some(spot) = drafting.pick(&offers)
        {
            region.push(spot);
            offers.retain(|&other| other != spot);
            offers.extend(
                self.around(spot).into_iter().filter(|&next| self[next].number == 0 && !region.contains(&next)),
            );
        }
        while region
            .iter()
            .flat_map(|&spot| self.around(spot))
            .any(|next| usize::from(self[next].number) == region.len())
        {
            region.pop();
        }
        region.iter().for_each(|&spot| self[spot].number = region.len() as u8);
        (!region.is_empty()).then_some(())
    }
}
