//! Random boards. Paths are grown backward from where they end until every cell is used, and none runs beside itself
//! or enters its home before its last cell: either would allow a shorter path.

use enpitsu_core::drafting::paths::drawn;
use enpitsu_core::prelude::*;

use super::MOST_LETTERS;

/// The most cells of a path. On a large board logic gets a hold only if the letters wall one another in.
fn longest(size: Size) -> usize {
    if size.area() <= 100 { 8 } else { 3 }
}

/// Each letter's cells, from where it starts to where it ends.
fn paths(puzzle: &Puzzle, answer: &Answer) -> Vec<Vec<Cell>> {
    let path = |start: Cell| match Dir::ALL.into_iter().find(|&dir| answer.on(start.side(dir))) {
        Some(dir) => Piece::follow(answer, start, dir, |_| Passage::Free).cells,
        None => vec![start],
    };
    puzzle.cell_clues().map(|(start, _)| path(start)).collect()
}

/// Adds paths over the cells that `paths` leave free, and gives each its home's letter.
fn cover(mut puzzle: Puzzle, mut paths: Vec<Vec<Cell>>, drafting: &mut Drafting) -> Option<Draft> {
    let (size, rooms) = (puzzle.size, puzzle.rooms());
    let mut free = Grid::filled(size, true);
    paths.iter().flatten().for_each(|&cell| free[cell] = false);
    let mut ends = drafting.shuffled(size.cells().filter(|&cell| free[cell]));
    ends.sort_by_key(|&cell| size.neighbours(cell).all(|next| rooms.id(next) == rooms.id(cell)));
    for end in ends {
        let mut path = vec![end];
        while std::mem::replace(&mut free[path[0]], false) {
            let fits = |&next: &Cell| {
                free[next] && rooms.id(next) != rooms.id(end) && path[1..].iter().all(|own| own.distance(next) > 1)
            };
            // The cell with the fewest ways left is taken first, so that few are stranded.
            let ways = |cell: &Cell| size.neighbours(*cell).filter(|&next| free[next]).count();
            match drafting.shuffled(size.neighbours(path[0]).filter(fits)).into_iter().min_by_key(ways) {
                Some(next) if path.len() < longest(size) => path.insert(0, next),
                _ => paths.push(path.clone()),
            }
        }
    }
    let mut is_home = vec![false; rooms.len()];
    size.cells().for_each(|cell| puzzle.set(cell, None));
    for path in &paths {
        let home = rooms.id(path[path.len() - 1]);
        is_home[home] = true;
        puzzle.set(path[0], Clue::Label(home as u32 + 1, None));
    }
    let fits = rooms.len() <= MOST_LETTERS as usize && !is_home.contains(&false);
    fits.then(|| Draft { puzzle, answer: drawn(size, paths.iter().map(Vec::as_slice)) })
}

/// Deals the letters out afresh, so that they do not give their homes away by running in reading order.
fn relabelled(mut draft: Draft, drafting: &mut Drafting) -> Draft {
    let labels = drafting.shuffled(1..=draft.puzzle.rooms().len() as u32);
    for cell in drafting.size.cells() {
        if let Some(Clue::Label(label, _)) = draft.puzzle.clue(cell) {
            draft.puzzle.set(cell, Clue::Label(labels[label as usize - 1], None));
        }
    }
    draft
}

pub(super) fn draft(drafting: &mut Drafting) -> Option<Draft> {
    let area = drafting.size.area();
    // Rooms grow with the board, so that the letters last.
    let least = (area / 4).clamp(1, 4).max(area / 45);
    let puzzle = drafting.rooms(RoomShape { least, most: 2 * least + 2, rectangles: false });
    Some(relabelled(cover(puzzle, Vec::new(), drafting)?, drafting))
}

pub(super) fn vary(draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    let spots = [0, 1, 1].map(|reach| drafting.cell_near(near, reach));
    let mut kept = paths(&draft.puzzle, &draft.answer);
    kept.retain(|path| !path.iter().any(|cell| spots.contains(cell)));
    let varied = cover(draft.puzzle.clone(), kept, drafting)?;
    let letters = |draft: &Draft| draft.puzzle.cell_clues().count();
    // Short paths need more letters to cover a board.
    let most_percent = if longest(drafting.size) > 3 { 33 } else { 55 };
    let sparse = letters(&varied) <= letters(draft).max(drafting.size.area() * most_percent / 100);
    sparse.then(|| relabelled(varied, drafting))
}

/// In each unused cell, a letter that is at home already.
pub(super) fn reveal(puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
    let rooms = puzzle.rooms();
    let mut letters: Vec<Option<Clue>> = vec![None; rooms.len()];
    paths(puzzle, answer).iter().for_each(|path| letters[rooms.id(path[path.len() - 1])] = puzzle.clue(path[0]));
    let unused = puzzle.free_cells().filter(|cell| !cell.sides().iter().any(|side| answer.on(side)));
    unused.filter_map(|cell| Some((cell.into(), letters[rooms.id(cell)]?))).collect()
}
