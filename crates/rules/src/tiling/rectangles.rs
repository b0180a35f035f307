//! Tiles that are rectangles with one clue each.

use enpitsu_core::prelude::*;

use super::{
    BORDERS_LAST, COMMON_CELLS, OUTLINES, Tile, Tiling, checked_regions, cover_once, declare_tiling, sides_of,
};

/// The rectangles that a genre's clues allow.
pub trait Shapes {
    /// The most cells of a clue's rectangle.
    fn most_cells(_clue: Clue) -> usize {
        usize::MAX
    }

    fn fits(clue: Clue, width: i32, height: i32) -> bool;

    /// What they are called. See [`counted`].
    fn noun(_clue: Clue) -> Phrase {
        phrase!("rectangle-count")
    }
}

/// The board is cut into rectangles, and each clue has a variable for each rectangle that it allows. So the rule that
/// gives the [`Shapes`], [`RECTANGLES`] and [`ONE_CLUE`] are all essential.
pub const fn clued_rectangles<S: Shapes>() -> Filling {
    let filling = Filling::new(|puzzle| Slot::flags(puzzle.size.inner_edges(), Ink::Border), declare::<S>);
    Filling { reading_off: Some(phrase!("borders-of-rectangles")), ..filling }
}

fn declare<S: Shapes>(puzzle: &Puzzle, model: &mut Builder) {
    let mut tiles = Vec::new();
    for (cell, clue) in puzzle.cell_clues() {
        if !model.spend(1) {
            break;
        }
        let rects =
            rectangles_around(model, puzzle, cell, S::most_cells(clue), |width, height| S::fits(clue, width, height));
        tiles.extend(choose_rectangle(model, cell, &rects));
    }
    declare_tiling(model, "rectangle", tiles, |_| true);
}

/// Each clue takes one of the rectangles that it allows.
pub fn choose_one_each<S: Shapes>(puzzle: &Puzzle, model: &mut Stating) {
    let tiling = model.get::<Tiling>();
    let mut owners = tiling.by_owner().peekable();
    for (cell, clue) in puzzle.cell_clues() {
        let own = owners.next_if(|&(owner, _)| owner == cell).map_or(&[][..], |(_, own)| own);
        let text = || msg!("clue-has-choices", clue, cell, choices = counted(own.len(), S::noun(clue)));
        model.at(cell, text).any(own.iter().map(|tile| tile.lit));
    }
}

pub const RECTANGLES: Rule = Rule::new("rectangles", phrase!("rectangles"), &check_rectangles, &cover_once)
    .aided(&[OUTLINES, COMMON_CELLS, BORDERS_LAST[0], BORDERS_LAST[1]])
    .essential();

/// A placement that leaves a cell uncovered.
pub const STRANDED_CELL: Glance = Glance::new("stranded-cell", phrase!("stranded-cell"), &[], &[RECTANGLES.id]);

/// All regions are rectangles with no border inside exactly when no border stops or turns a lone corner.
fn check_rectangles(check: &mut Check) {
    for corner in check.size.inner_corners() {
        let [up, down, left, right] = corner.edges().map(|edge| check.answer.on(edge));
        if up != down && left != right {
            check.fail(corner.edges(), || msg!("region-turns", corner));
        } else if (up != down && !left) || (left != right && !up) {
            check.fail(corner.edges(), || msg!("border-stops", corner));
        }
    }
}

/// No other rectangle has a variable, so there is nothing to state.
pub const ONE_CLUE: Rule =
    Rule::new("one-clue", phrase!("one-clue-a-rectangle"), &check_one_clue, &|_, _| {}).essential();

fn check_one_clue(check: &mut Check) {
    for region in checked_regions(check).iter() {
        let mut clues = region.iter().filter(|cell| check.puzzle.clue(*cell).is_some());
        match (clues.next(), clues.next()) {
            (None, _) => check.fail(sides_of(region), || msg!("region-has-no-clue", cell = region[0])),
            (Some(a), Some(b)) => check.fail(sides_of(region), || msg!("region-has-two-clues", a, b)),
            (Some(_), None) => {}
        }
    }
}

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

/// Tiles for a clue's rectangles, of which at most one is laid.
fn choose_rectangle(model: &mut Builder, owner: Cell, rects: &[Rect]) -> Vec<Tile> {
    let tile = |&rect: &Rect| {
        let lit = model.possibility(owner, || msg!("clue-takes", owner, value = rect));
        Tile { lit, cells: rect.cells().collect(), owner: Some(owner) }
    };
    let tiles: Vec<Tile> = rects.iter().map(tile).collect();
    model.definitions().at_most(tiles.iter().map(|tile| tile.lit), 1);
    tiles
}
