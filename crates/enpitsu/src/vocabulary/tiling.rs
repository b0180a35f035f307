//! Dividing a board by choosing among placements.

use crate::board::{Cell, Dir, Grid, Place, PlaceMap, Puzzle, Rect};
use crate::genre::Rule;
use crate::model::{Lit, Model, Role, Words};

pub(crate) const COMMON_CELLS: Rule =
    Rule::technique("common-cells", "A cell that all of a clue's placements cover is lost to the other clues.");

/// A piece that may be laid. Its cells are sorted in reading order.
pub(crate) struct Tile {
    pub lit: Lit,
    pub cells: Vec<Cell>,
    /// The clue that the piece belongs to, if pieces have one each.
    pub owner: Option<Cell>,
}

/// The tiles that are laid cover each `covered` cell exactly once, and the answer is their borders. `rule` says that
/// every cell is in one piece; `noun` is the genre's word for a piece. Returns the borders.
pub(crate) fn partition(
    model: &mut Model,
    rule: &'static Rule,
    noun: &str,
    tiles: &[Tile],
    covered: impl Fn(Cell) -> bool,
) -> PlaceMap<Lit> {
    let size = model.size;
    let mut over: Grid<Vec<&Tile>> = Grid::filled(size, Vec::new());
    tiles.iter().for_each(|tile| tile.cells.iter().for_each(|&cell| over[cell].push(tile)));
    for cell in size.cells().filter(|&cell| covered(cell)) {
        model.rule(rule, cell, || format!("{cell} belongs to exactly one {noun}"));
        model.exactly(over[cell].iter().map(|tile| tile.lit), 1);
    }
    let (mut borders, mut spanning) = (PlaceMap::new(size), Vec::new());
    model.define();
    for edge in size.inner_edges().filter(|edge| edge.cells().iter().all(|&cell| covered(cell))) {
        let [near, far] = edge.cells();
        borders[edge] = model.fact(edge.into(), 1, Some(0), Role::Answer, &Words::BORDER);
        // Both lists are in the order of `tiles`.
        let mut beyond = over[far].iter().peekable();
        let spans = |tile: &&&Tile| {
            while beyond.next_if(|other| std::ptr::from_ref(**other) < std::ptr::from_ref(**tile)).is_some() {}
            beyond.peek().is_some_and(|other| std::ptr::eq(**other, **tile))
        };
        spanning.clear();
        spanning.extend(over[near].iter().filter(spans).map(|tile| tile.lit));
        model.equal_any(!borders[edge], spanning.iter().copied());
    }
    if model.explaining() {
        for tile in tiles {
            for (cell, dir) in tile.cells.iter().flat_map(|&cell| Dir::ALL.map(|dir| (cell, dir))) {
                if borders[cell.side(dir)] != Lit::FALSE && tile.cells.binary_search(&cell.step(dir)).is_err() {
                    model.implies(tile.lit, borders[cell.side(dir)]);
                }
            }
        }
        common_cells(model, noun, tiles, &over);
    }
    borders
}

/// Each clue lays one of its tiles, and the tiles of one clue are listed together.
fn common_cells(model: &mut Model, noun: &str, tiles: &[Tile], over: &Grid<Vec<&Tile>>) {
    for own in tiles.chunk_by(|a, b| a.owner == b.owner).filter(|own| own.len() > 1) {
        let Some(owner) = own[0].owner else { continue };
        let mut cells: Vec<Cell> = own.iter().flat_map(|tile| tile.cells.iter().copied()).collect();
        cells.sort_unstable();
        cells.dedup();
        for cell in cells.into_iter().filter(|&cell| over[cell].iter().any(|tile| tile.owner != Some(owner))) {
            if !model.spend(own.len()) {
                return;
            }
            let (with, without): (Vec<&Tile>, Vec<&Tile>) =
                own.iter().partition(|tile| tile.cells.binary_search(&cell).is_ok());
            let rivals = over[cell].iter().filter(|tile| tile.owner != Some(owner));
            model.rule(&COMMON_CELLS, owner, || format!("every {noun} left for the clue at {owner} covers {cell}"));
            let taken = model.helper();
            model.any(without.iter().map(|tile| tile.lit).chain([taken]));
            rivals.clone().for_each(|tile| model.forbid([taken, tile.lit]));
            model.rule(&COMMON_CELLS, owner, || format!("only the clue at {owner} can still reach {cell}"));
            let needed = model.helper();
            model.any(rivals.map(|tile| tile.lit).chain([needed]));
            without.iter().filter(|_| with.len() > 1).for_each(|tile| model.forbid([needed, tile.lit]));
        }
    }
}

/// The rectangles that hold the clue at `cell` and no other, and that `fits` accepts by width and height. `limit`
/// bounds their area.
pub(crate) fn rectangles_around(
    model: &mut Model,
    puzzle: &Puzzle,
    cell: Cell,
    limit: usize,
    fits: impl Fn(i32, i32) -> bool,
) -> Vec<Rect> {
    let size = puzzle.size;
    let free = |other: Cell| size.contains(other) && (other == cell || puzzle.clue(other).is_none());
    let room = |row: i32, dir: Dir| {
        size.ray(Cell::new(row, cell.col), dir).take(limit).take_while(|&c| free(c)).count() as i32
    };
    // For each row that a rectangle may end in: how far it can extend left and right, as far as that row.
    let [ups, downs] = [Dir::Up, Dir::Down].map(|dir| {
        let rows = [cell].into_iter().chain(size.ray(cell, dir)).take(limit).take_while(|&other| free(other));
        let narrow = |span: &mut (i32, i32), other: Cell| {
            *span = (span.0.min(room(other.row, Dir::Left)), span.1.min(room(other.row, Dir::Right)));
            Some((other.row, span.0, span.1))
        };
        rows.scan((i32::MAX, i32::MAX), narrow).collect::<Vec<_>>()
    });
    let mut found = Vec::new();
    for (up, down) in ups.iter().flat_map(|up| downs.iter().map(move |down| (up, down))) {
        let (height, left, right) = (down.0 - up.0 + 1, up.1.min(down.1), up.2.min(down.2));
        let widest = (left + right + 1).min((limit / height as usize).min(size.width()) as i32);
        for width in (1..=widest).filter(|&width| fits(width, height)) {
            for first in (cell.col - left).max(cell.col - width + 1)..=cell.col.min(cell.col + right - width + 1) {
                if !model.spend(4 * (width * height) as usize) {
                    return Vec::new();
                }
                found.push(Rect { top: up.0, left: first, bottom: down.0 + 1, right: first + width });
            }
        }
    }
    found
}

/// Tiles for a clue's rectangles, of which exactly one is laid. Joins the open instance.
pub(crate) fn choose_rectangle(model: &mut Model, owner: Cell, rects: &[Rect]) -> Vec<Tile> {
    let tile = |rect: &Rect| {
        let text = || ["takes", "cannot take"].map(|verb| format!("the clue at {owner} {verb} {rect}"));
        Tile { lit: model.possibility(Place::Cell(owner), text), cells: rect.cells().collect(), owner: Some(owner) }
    };
    let tiles: Vec<Tile> = rects.iter().map(tile).collect();
    model.any(tiles.iter().map(|tile| tile.lit));
    model.defining(|model| model.at_most(tiles.iter().map(|tile| tile.lit), 1));
    tiles
}
