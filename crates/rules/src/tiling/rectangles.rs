//! Tiles that are rectangles with one clue each.

use enpitsu_core::prelude::*;

use super::Tile;

/// A row that a rectangle may end in, and how far it can extend to either side in all rows as far as that one.
#[derive(Clone, Copy)]
struct Reach {
    row: i32,
    left: i32,
    right: i32,
}

/// The rectangles that hold the clue at `cell` and no other, and that `fits` accepts by width and height. `limit`
/// bounds their area.
pub fn rectangles_around(
    model: &mut Builder,
    puzzle: &Puzzle,
    cell: Cell,
    limit: usize,
    fits: impl Fn(i32, i32) -> bool,
) -> Vec<Rect> {
    let size = puzzle.size;
    let free = |other: Cell| size.contains(other) && (other == cell || puzzle.clue(other).is_none());
    let room = |from: Cell, dir: Dir| size.ray(from, dir).take(limit).take_while(|&other| free(other)).count() as i32;
    let [ups, downs] = [Dir::Up, Dir::Down].map(|dir| {
        let rows = [cell].into_iter().chain(size.ray(cell, dir)).take(limit).take_while(|&other| free(other));
        let narrow = |reach: &mut Reach, other: Cell| {
            *reach = Reach {
                row: other.row,
                left: reach.left.min(room(other, Dir::Left)),
                right: reach.right.min(room(other, Dir::Right)),
            };
            Some(*reach)
        };
        rows.scan(Reach { row: cell.row, left: i32::MAX, right: i32::MAX }, narrow).collect::<Vec<_>>()
    });
    let mut found = Vec::new();
    for (up, down) in ups.iter().flat_map(|up| downs.iter().map(move |down| (up, down))) {
        let (height, left, right) = (down.row - up.row + 1, up.left.min(down.left), up.right.min(down.right));
        let widest = (left + right + 1).min((limit / height as usize).min(size.width()) as i32);
        for width in (1..=widest).filter(|&width| fits(width, height)) {
            for first in (cell.col - left).max(cell.col - width + 1)..=cell.col.min(cell.col + right - width + 1) {
                if !model.spend(4 * (width * height) as usize) {
                    return Vec::new();
                }
                found.push(Rect { top: up.row, left: first, bottom: down.row + 1, right: first + width });
            }
        }
    }
    found
}

/// Tiles for a clue's rectangles, of which at most one is laid. That one is laid is a rule, for the caller to state.
pub fn choose_rectangle(model: &mut Builder, owner: Cell, rects: &[Rect]) -> Vec<Tile> {
    let tile = |&rect: &Rect| {
        let lit = model.possibility(owner, || msg!("clue-takes", owner, value = rect));
        Tile { lit, cells: rect.cells().collect(), owner: Some(owner) }
    };
    let tiles: Vec<Tile> = rects.iter().map(tile).collect();
    model.definitions().at_most(tiles.iter().map(|tile| tile.lit), 1);
    tiles
}
