//! The rule that counts the shaded cells of a line, weighed in whole tiles.

use enpitsu_core::prelude::*;
use enpitsu_rules::constraints::knapsack::exact_sum;
use enpitsu_rules::marks::marked;

use super::Tiles;

pub(super) const COUNT: Rule =
    Rule::new("line-count", phrase!("tilepaint-count"), &check, &state).revealing(&reveal).aided(COUNT_AIDS);

const COUNT_AIDS: &[Aid] = &[
    Aid::new(Use::Search, &|puzzle, model| sums(puzzle, model, Pace::Local)),
    Aid::technique("tile-sums", phrase!("tilepaint-sums"), &|puzzle, model| sums(puzzle, model, Pace::Last)),
    // Few tiles span three lines, so search compares only neighbours. A player looks one line further.
    Aid::new(Use::Search, &|puzzle, model| differences(puzzle, model, 1, Pace::Local)),
    Aid::technique("line-difference", phrase!("tilepaint-difference"), &|puzzle, model| {
        differences(puzzle, model, 2, Pace::Last)
    }),
];

/// The cells below a clue, or to its right.
#[derive(Clone, Copy)]
struct Line {
    clue: Cell,
    dir: Dir,
}

impl Line {
    fn cells(self, puzzle: &Puzzle) -> impl Iterator<Item = Cell> + Clone {
        puzzle.size.ray(self.clue, self.dir).take_while(|cell| puzzle.clue(cell).is_none())
    }

    fn count(self, puzzle: &Puzzle) -> Option<u32> {
        let (down, across) = puzzle.clue(self.clue)?.sums();
        if self.dir == Dir::Down { down } else { across }
    }

    fn beside(self, gap: i32) -> Line {
        let Cell { row, col } = self.clue;
        Line { clue: if self.dir == Dir::Down { Cell::new(row, col + gap) } else { Cell::new(row + gap, col) }, ..self }
    }

    fn name(self) -> Message {
        match self.dir {
            _ if self.clue.row < 0 => msg!("column", number = self.clue.col + 1),
            _ if self.clue.col < 0 => msg!("row", number = self.clue.row + 1),
            Dir::Down => msg!("tilepaint-below", cell = self.clue),
            _ => msg!("tilepaint-right-of", cell = self.clue),
        }
    }
}

/// The margin, and the clue cells inside the grid.
fn clue_cells(puzzle: &Puzzle) -> impl Iterator<Item = Cell> {
    Site::TopLeft
        .places(puzzle.size)
        .into_iter()
        .filter_map(Place::cell)
        .chain(puzzle.cell_clues().map(|(cell, _)| cell))
}

fn counts(puzzle: &Puzzle) -> impl Iterator<Item = (Line, u32)> {
    let lines = clue_cells(puzzle).flat_map(|clue| [Dir::Down, Dir::Right].map(|dir| Line { clue, dir }));
    lines.filter_map(|line| Some((line, line.count(puzzle)?)))
}

fn check(check: &mut Check) {
    for (line, count) in counts(check.puzzle) {
        check.count(line.cells(check.puzzle), check.marks(), count as usize, nouns::SHADED_CELLS, || line.name());
    }
}

/// The weight of each tile in some lines, each added or subtracted by its sign, and what the weights must add up to.
fn weigh(puzzle: &Puzzle, model: &Builder, lines: &[(Line, i64)], mut total: i64) -> (Vec<(Lit, u32)>, i64) {
    let (tiles, shaded) = (model.get::<Tiles>(), marked(model));
    let cells = lines.iter().flat_map(|&(line, sign)| line.cells(puzzle).map(move |cell| (cell, sign)));
    let mut cells: Vec<(usize, Cell, i64)> = cells.map(|(cell, sign)| (tiles.cells.id(cell), cell, sign)).collect();
    cells.sort_unstable();
    let mut terms = Vec::new();
    for tile in cells.chunk_by(|(a, ..), (b, ..)| a == b) {
        let (_, first, _) = tile[0];
        let weight: i64 = tile.iter().map(|(.., sign)| sign).sum();
        total -= weight.min(0);
        terms.extend((weight != 0).then_some((shaded[first].is(weight > 0), weight.unsigned_abs() as u32)));
    }
    (terms, total)
}

fn state(puzzle: &Puzzle, model: &mut Stating) {
    for (line, count) in counts(puzzle) {
        let (terms, total) = weigh(puzzle, model, &[(line, 1)], count.into());
        model.at(line.clue, || msg!("tilepaint-line-has", line = line.name(), count)).weigh_exactly(&terms, total);
    }
}

fn sums(puzzle: &Puzzle, model: &mut Stating, pace: Pace) {
    for (line, count) in counts(puzzle) {
        let (terms, total) = weigh(puzzle, model, &[(line, 1)], count.into());
        exact_sum(
            &mut model.at(line.clue, || msg!("tilepaint-few-ways", line = line.name(), count)),
            terms,
            total,
            pace,
        );
    }
}

fn differences(puzzle: &Puzzle, model: &mut Stating, widest_gap: i32, pace: Pace) {
    for (line, count) in counts(puzzle) {
        for next in (1..=widest_gap).map(|gap| line.beside(gap)) {
            let Some(other) = next.count(puzzle) else { continue };
            let (terms, total) = weigh(puzzle, model, &[(line, 1), (next, -1)], i64::from(count) - i64::from(other));
            let mut here =
                model.at(line.clue, || msg!("tilepaint-differ", line = line.name(), next = next.name(), count, other));
            here.cite(next.clue);
            exact_sum(&mut here, terms, total, pace);
        }
    }
}

fn reveal(puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
    let count = |line: Line| {
        line.cells(puzzle).next()?;
        // A link holds no count past two hexadecimal digits.
        u8::try_from(line.cells(puzzle).filter(|cell| answer.on(cell)).count()).ok().map(u32::from)
    };
    let sums = |clue: Cell| {
        let [down, across] = [Dir::Down, Dir::Right].map(|dir| count(Line { clue, dir }));
        down.or(across).map(|_| (clue.into(), Clue::Sums { down, across }))
    };
    clue_cells(puzzle).filter_map(sums).collect()
}
