//! Random Hitori: a full shading, numbers that do not repeat, and a repeat under each shaded cell.

use enpitsu_core::prelude::*;

pub(super) fn fresh(drafting: &mut Drafting) -> Option<Draft> {
    let answer = drafting.solve(&drafting.blank(), 1.0)?;
    let mut puzzle = drafting.blank();
    number_unshaded(&mut puzzle, &answer, drafting);
    number_shaded(&mut puzzle, &answer, drafting)?;
    Some(Draft { puzzle, answer })
}

pub(super) fn varied(draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    let (mut puzzle, spot) = (draft.puzzle.clone(), drafting.cell_near(near, 1));
    let cell = drafting.size.cells().filter(|cell| draft.answer.on(cell)).min_by_key(|cell| cell.distance(spot))?;
    let (_, number) = drafting.pick(&shown_from(&puzzle, &draft.answer, cell))?;
    puzzle.set(cell, Clue::Number(number));
    (puzzle.clue(cell) != draft.puzzle.clue(cell)).then(|| Draft { puzzle, answer: draft.answer.clone() })
}

/// Gives each shaded cell a number that its row or column shows. Most repeat a cell that is beside an earlier shaded
/// one, so that a few first deductions lead to the rest.
fn number_shaded(puzzle: &mut Puzzle, answer: &Answer, drafting: &mut Drafting) -> Option<()> {
    let (size, easy) = (puzzle.size, drafting.difficulty == Difficulty::Easy);
    let (mut waiting, mut proved) =
        (drafting.shuffled(size.cells().filter(|cell| answer.on(cell))), Grid::filled(size, false));
    let lines = |cell: Cell| Dir::ALL.into_iter().flat_map(move |dir| size.ray(cell, dir));
    for _ in drafting.in_time(0..waiting.len()) {
        // Now and then a new chain starts, so that the board has more than one way in.
        let led = match waiting.iter().position(|&cell| lines(cell).any(|other| proved[other])) {
            Some(index) if !drafting.chance(0.1) => Some(index),
            _ => None,
        };
        let cell = waiting.swap_remove(led.unwrap_or(0));
        let mut twins = drafting.shuffled(lines(cell).filter(|other| !answer.on(other)));
        // Twins with one cell between them are an opening, which an easy puzzle needs and a harder one is spared.
        let opens =
            |twin: Cell| lines(cell).any(|other| other.distance(cell) == 2 && puzzle.clue(other) == puzzle.clue(twin));
        let repeats = |twin: Cell| lines(cell).filter(|other| !easy && puzzle.clue(other) == puzzle.clue(twin)).count();
        twins.sort_by_cached_key(|&twin| {
            (led.is_some() && !proved[twin], opens(twin) != (led.is_none() && easy), repeats(twin))
        });
        puzzle.set(cell, puzzle.clue(twins.first()?));
        size.neighbours(cell).for_each(|next| proved[next] = true);
    }
    Some(())
}

/// Numbers the unshaded cells with no repeat. Where a row and a column have no free number in common, two numbers
/// trade places along a chain, as in the proof of Kőnig's theorem on colouring edges.
fn number_unshaded(puzzle: &mut Puzzle, answer: &Answer, drafting: &mut Drafting) {
    let size = puzzle.size;
    let count = size.width().max(size.height());
    // For each row and then each column, and each number: the line across in which that number stands.
    let mut across: Vec<Vec<Option<usize>>> = vec![vec![None; count]; size.width() + size.height()];
    for cell in drafting.shuffled(size.cells().filter(|cell| !answer.on(cell))) {
        let (row, column) = (cell.row as usize, size.height() + cell.col as usize);
        let order = drafting.shuffled(0..count);
        let [number, other] =
            [row, column].map(|line| order.iter().copied().find(|&n| across[line][n].is_none()).unwrap_or(0));
        let (mut line, mut moved) = (Some(column), number);
        while let Some(current) = line {
            line = across[current][moved];
            across[current].swap(number, other);
            moved = number + other - moved;
        }
        (across[row][number], across[column][number]) = (Some(column), Some(row));
    }
    for (columns, row) in across.iter().zip(0..size.rows) {
        for (column, number) in columns.iter().zip(1..).filter_map(|(column, number)| Some(((*column)?, number))) {
            puzzle.set(Cell::new(row, column as i32 - size.rows), Clue::Number(number));
        }
    }
}

/// A blank cell takes the lowest number that its lines do not show, or if it is shaded the nearest that they do.
pub(super) fn reveal(puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
    let mut full = puzzle.clone();
    let mut blank: Vec<Cell> = puzzle.size.cells().filter(|cell| puzzle.number(cell).is_none()).collect();
    blank.sort_by_key(|cell| answer.on(cell));
    for &cell in &blank {
        let shown = shown_from(&full, answer, cell);
        let fresh = (1..).find(|&number| shown.iter().all(|&(_, other)| other != number));
        let nearest = if answer.on(cell) { shown.iter().min().map(|&(_, number)| number) } else { None };
        full.set(cell, nearest.or(fresh).map(Clue::Number));
    }
    blank.into_iter().filter_map(|cell| Some((cell.into(), full.clue(cell)?))).collect()
}

/// The unshaded numbers in a cell's row and column, each with its distance first.
fn shown_from(puzzle: &Puzzle, answer: &Answer, cell: Cell) -> Vec<(i32, u32)> {
    let cells = Dir::ALL.into_iter().flat_map(|dir| puzzle.size.ray(cell, dir)).filter(|other| !answer.on(other));
    cells.filter_map(|other| Some((other.distance(cell), puzzle.number(other)?))).collect()
}
