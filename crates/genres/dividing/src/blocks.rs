//! Boards of rectangles with one clue each, and small changes to them that need no model.

mod pencil;

use enpitsu_core::prelude::*;
use enpitsu_rules::tiling::regions;

use crate::grooming::{Board, Outlook, groomed};

/// Rectangles that are tried in laying a patch anew. Most patches that can be laid at all take a few dozen.
const TRIES_A_PATCH: usize = 60;
/// Most changes leave a patch that cannot be laid, so this many are tried for one that is asked for.
const TRIES_A_CHANGE: usize = 12;

/// What a genre asks of its rectangles.
#[derive(Clone, Copy)]
pub(crate) struct Cut {
    /// The clue of a rectangle with this width and height.
    pub clue: fn(i32, i32) -> Clue,
    /// A rectangle that is laid has from `least` to `most` cells.
    pub least: usize,
    pub most: usize,
    pub may_four_meet: bool,
}

#[derive(Clone, Copy, PartialEq)]
struct Block {
    rect: Rect,
    clue: Cell,
}

/// Rectangles that cover a board.
#[derive(Clone)]
struct Blocks {
    cut: Cut,
    size: Size,
    blocks: Vec<Block>,
}

impl Cut {
    /// A draft changed until it seems to have the difficulty asked for.
    pub fn groomed(self, draft: &Draft, drafting: &mut Drafting) -> Draft {
        groomed(Blocks::of(draft, self), drafting.difficulty, drafting)
    }

    /// Moves a clue near a place, or lays the rectangles there anew, or both.
    pub fn varied(self, draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
        let (blocks, spot) = (Blocks::of(draft, self), near.nearest_cell(drafting.size));
        (0..TRIES_A_CHANGE).find_map(|_| blocks.changed(spot, drafting)).map(|changed| changed.draft(drafting))
    }
}

/// Whether two rectangles touch at a corner only. Two more must then meet there.
fn are_diagonal(a: Rect, b: Rect) -> bool {
    (a.bottom == b.top || a.top == b.bottom) && (a.right == b.left || a.left == b.right)
}

impl Blocks {
    fn of(draft: &Draft, cut: Cut) -> Blocks {
        let regions = regions(&draft.answer);
        let block = |(clue, _)| Block { rect: Rect::around(regions.holding(clue)), clue };
        Blocks { cut, size: draft.puzzle.size, blocks: draft.puzzle.cell_clues().map(block).collect() }
    }

    /// Takes up the rectangles round a cell, and lays others for their clues.
    fn lay_again(&mut self, Cell { row, col }: Cell, drafting: &mut Drafting) -> Option<()> {
        let reach = drafting.between(1, 2);
        let is_near = |block: &mut Block| {
            let Rect { top, left, bottom, right } = block.rect;
            (top - reach..bottom + reach).contains(&row) && (left - reach..right + reach).contains(&col)
        };
        let lifted: Vec<Block> = self.blocks.extract_if(.., is_near).collect();
        let mut patch = Patch { spots: Grid::filled(self.size, Spot::Covered), tries: TRIES_A_PATCH };
        lifted.iter().flat_map(|block| block.rect.cells()).for_each(|cell| patch.spots[cell] = Spot::Bare);
        lifted.iter().for_each(|block| patch.spots[block.clue] = Spot::Clue);
        patch.lay(self, 0, drafting).then_some(())
    }
}

impl Board for Blocks {
    fn outlook(&self, wanted: Difficulty) -> Outlook {
        pencil::outlook(self, wanted)
    }

    fn draft(&self, drafting: &Drafting) -> Draft {
        let (mut puzzle, mut homes) = (drafting.blank(), Grid::filled(self.size, 0));
        for (index, &Block { rect, clue }) in self.blocks.iter().enumerate() {
            puzzle.set(clue, (self.cut.clue)(rect.width(), rect.height()));
            rect.cells().for_each(|cell| homes[cell] = index);
        }
        let mut answer = puzzle.blank_answer();
        for edge in self.size.inner_edges() {
            answer.set(edge, i32::from(homes[edge.cells()[0]] != homes[edge.cells()[1]]));
        }
        Draft { puzzle, answer }
    }

    fn changed(&self, near: Cell, drafting: &mut Drafting) -> Option<Blocks> {
        /// The other changes keep the clues where they are.
        const MOVING: f64 = 0.75;
        let (mut changed, spot) = (self.clone(), drafting.cell_near(near.into(), 1));
        if drafting.theme.pattern.is_some() || !drafting.chance(MOVING) {
            changed.lay_again(spot, drafting)?;
            return self.blocks.iter().any(|block| !changed.blocks.contains(block)).then_some(changed);
        }
        let from = self.blocks.iter().find(|block| block.rect.contains(spot))?.clue;
        let to = drafting.cell_near(from.into(), 1);
        let [froms, tos] = [from, to].map(|cell| drafting.symmetry.images(cell.into(), self.size));
        let mut moves: Vec<(Cell, Cell)> = froms.iter().zip(tos).filter_map(|(a, b)| a.cell().zip(b.cell())).collect();
        moves.sort_unstable();
        moves.dedup();
        for (from, to) in moves {
            changed.blocks.iter().all(|block| block.clue != to).then_some(())?;
            let block = changed.blocks.iter_mut().find(|block| block.clue == from)?;
            block.clue = to;
            if !block.rect.contains(to) {
                changed.lay_again(to, drafting)?;
            }
        }
        Some(changed)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Spot {
    Covered,
    Bare,
    /// A clue that waits for its rectangle.
    Clue,
}

/// A part of a board that is being laid, in reading order.
struct Patch {
    spots: Grid<Spot>,
    tries: usize,
}

impl Patch {
    /// Covers the rest at random. All cells before the index `start` are covered.
    fn lay(&mut self, board: &mut Blocks, start: usize, drafting: &mut Drafting) -> bool {
        let Some(first) = (start..board.size.area()).find(|&index| self.spots.values()[index] != Spot::Covered) else {
            return true;
        };
        let mut choices = Vec::new();
        self.add_choices(board.size.cell(first), board.cut, &mut choices);
        while self.tries > 0 && !choices.is_empty() {
            let block = choices.swap_remove(drafting.below(choices.len()));
            if !board.cut.may_four_meet && board.blocks.iter().any(|other| are_diagonal(block.rect, other.rect)) {
                continue;
            }
            self.tries -= 1;
            block.rect.cells().for_each(|cell| self.spots[cell] = Spot::Covered);
            board.blocks.push(block);
            if self.lay(board, first, drafting) {
                return true;
            }
            board.blocks.pop();
            block.rect.cells().for_each(|cell| self.spots[cell] = Spot::Bare);
            self.spots[block.clue] = Spot::Clue;
        }
        false
    }

    /// The rectangles with one clue that have this top left cell.
    fn add_choices(&self, Cell { row: top, col: left }: Cell, cut: Cut, choices: &mut Vec<Block>) {
        for right in left + 1.. {
            let (mut clue, mut rect) = (None, Rect { top, left, bottom: top, right });
            loop {
                let row = Rect { top: rect.bottom, bottom: rect.bottom + 1, ..rect };
                let fits = row.cells().all(|cell| match self.spots.get(cell) {
                    Some(Spot::Bare) => true,
                    Some(Spot::Clue) => clue.replace(cell).is_none(),
                    _ => false,
                });
                if !fits || rect.area() + row.area() > cut.most {
                    break;
                }
                rect.bottom += 1;
                choices.extend(clue.filter(|_| rect.area() >= cut.least).map(|clue| Block { rect, clue }));
            }
            if rect.bottom == top {
                break;
            }
        }
    }
}
