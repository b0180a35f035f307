//! Random tiles, over a random shading or the user's picture.

use enpitsu_core::prelude::*;

/// The size of a large tile. It grows with the board, since the clues grow only with its side.
fn large(size: Size) -> usize {
    (size.area().isqrt() / 2).max(3)
}

pub(super) fn fresh(drafting: &mut Drafting) -> Option<Draft> {
    let size = drafting.size;
    // A picture's outline cuts tiles smaller, and small tiles leave more ways to make a count.
    let most = large(size) + usize::from(drafting.picture.is_some() && drafting.difficulty < Difficulty::Hard);
    // Published tiles have each area about equally often, and none is a single cell.
    let mut puzzle = drafting.grown_rooms(&[], &Vec::from_iter(2..=most), 0.5);
    let (tiles, mut answer) = (puzzle.rooms(), puzzle.blank_answer());
    let Some(picture) = drafting.picture else {
        // Published solutions shade half of the board.
        let mut shaded = 0;
        for tile in drafting.shuffled(tiles.iter()) {
            let shade = i32::from(2 * shaded < size.area());
            shaded += tile.len();
            tile.iter().for_each(|cell| answer.set(cell, shade));
        }
        let (mut draft, mut margin) = (Draft::revealed(puzzle, answer), drafting.shuffled(Site::TopLeft.places(size)));
        // Published boards leave out up to two counts in five. A large board has too few for its tiles as it is.
        let missing = margin.len().min(3000 / size.area()) * drafting.leaning(Aspect::Clues, 0, 45) as usize / 100;
        margin.drain(..missing).for_each(|place| draft.puzzle.set(place, None));
        return Some(draft);
    };
    size.cells().for_each(|cell| answer.set(cell, i32::from(picture.is_dark(cell, size))));
    if size.cells().all(|cell| answer.on(cell) == answer.on(Cell::new(0, 0))) {
        return drafting.refuse(msg!("tilepaint-plain-picture"));
    }
    let shades = |cell: Cell| -> Vec<bool> {
        drafting.symmetry.images(cell.into(), size).iter().map(|image| answer.on(image)).collect()
    };
    puzzle.set_rooms(|cell| (tiles.id(cell), shades(cell)));
    // The outline has cut crumbs off the tiles.
    let tiles = puzzle.rooms();
    for crumb in tiles.iter().filter(|tile| tile.len() == 1) {
        puzzle = join(&puzzle, &answer, crumb[0], 2 * large(size), drafting).unwrap_or(puzzle);
    }
    Some(Draft::revealed(puzzle, answer))
}

/// Makes one tile, of at most `most` cells, out of a cell's tile and an adjacent one of the same shade.
fn join(puzzle: &Puzzle, answer: &Answer, cell: Cell, most: usize, drafting: &mut Drafting) -> Option<Puzzle> {
    let (size, tiles) = (puzzle.size, puzzle.rooms());
    let fits = |other: Cell| {
        tiles.id(other) != tiles.id(cell)
            && answer.on(other) == answer.on(cell)
            && tiles.holding(other).len() + tiles.holding(cell).len() <= most
    };
    let edges = tiles
        .holding(cell)
        .iter()
        .flat_map(|&own| size.neighbours(own).filter(|&next| fits(next)).map(move |next| own.edge_to(next)));
    let (edge, mut joined) = (drafting.pick(&edges.collect::<Vec<Edge>>())?, puzzle.clone());
    drafting.symmetry.orbit(edge, size).iter().for_each(|image| joined.walls[image] = false);
    let tiles = joined.rooms();
    joined.set_rooms(|cell| tiles.id(cell));
    is_whole(&joined, answer).then_some(joined)
}

fn is_whole(puzzle: &Puzzle, answer: &Answer) -> bool {
    puzzle.size.inner_edges().all(|edge| puzzle.walls[edge] || answer.on(edge.cells()[0]) == answer.on(edge.cells()[1]))
}

/// Joins two tiles, moves a cell between tiles, or turns a tile's shade round. A picture keeps its shades, and is
/// made harder by leaving counts out.
pub(super) fn varied(draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    let (size, old) = (drafting.size, &draft.answer);
    let (cell, fixed) = (near.nearest_cell(size), drafting.picture.is_some());
    let (mut puzzle, mut answer) = (draft.puzzle.clone(), old.clone());
    // Joining tiles only ever makes a board easier.
    let first = i32::from(!fixed && drafting.difficulty == Difficulty::Hard && !drafting.chance(0.1));
    match drafting.between(first, if fixed && drafting.difficulty == Difficulty::Easy { 1 } else { 4 }) {
        0 => puzzle = join(&puzzle, old, cell, if fixed { 3 * large(size) } else { large(size) }, drafting)?,
        1 => {
            puzzle = drafting.hand_over(&puzzle, cell, |next| old.on(next) == old.on(cell))?;
            let misfits =
                |puzzle: &Puzzle| puzzle.rooms().iter().filter(|tile| !(2..=large(size)).contains(&tile.len())).count();
            (fixed || misfits(&puzzle) <= misfits(&draft.puzzle)).then_some(())?;
        }
        _ if fixed => {
            let margin: Place = drafting.pick(&[Cell::new(-1, cell.col), Cell::new(cell.row, -1)])?.into();
            let (_, count) = puzzle.reveal(old).into_iter().find(|&(place, _)| place == margin)?;
            puzzle.set(margin, puzzle.clue(margin).xor(Some(count)));
        }
        _ => puzzle.rooms().holding(cell).iter().for_each(|own| answer.set(own, i32::from(!old.on(cell)))),
    }
    for (place, count) in puzzle.reveal(&answer) {
        puzzle.set(place, puzzle.clue(place).and(Some(count)));
    }
    is_whole(&puzzle, &answer).then_some(Draft { puzzle, answer })
}
