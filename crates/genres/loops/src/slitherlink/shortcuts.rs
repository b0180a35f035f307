//! What a number says that search would otherwise learn one conflict at a time.

use enpitsu_core::prelude::*;
use enpitsu_kernel::{TruthTable, truth_table};
use enpitsu_rules::loops::{LINE, inside, lines};

pub(super) const AIDS: &[Aid] = &[
    Aid::new(Use::Search, &corners_of_threes).needing(&[LINE.id]),
    Aid::new(Use::Search, &unlike_neighbours).needing(&[LINE.id]),
];

/// A line that comes to a corner of a 3 leaves it only one of the two sides there. So the 3 has both its far sides, and no
/// second line comes to that corner. Another 3 across the corner always brings such a line.
fn corners_of_threes(puzzle: &Puzzle, model: &mut Stating) {
    let (lines, mut here) = (lines(model), model.definitions());
    for (cell, _) in puzzle.cell_numbers().filter(|&(_, number)| number == 3) {
        for (upright, level) in
            [(Dir::Up, Dir::Left), (Dir::Up, Dir::Right), (Dir::Down, Dir::Left), (Dir::Down, Dir::Right)]
        {
            let across = cell.step(upright).step(level);
            let back = |cell: Cell| [lines[cell.side(upright.opposite())], lines[cell.side(level.opposite())]];
            let (coming, far) = (back(across), back(cell));
            here.forbid(coming);
            for side in far {
                if puzzle.number(across) == Some(3) {
                    here.require(side);
                }
                coming.into_iter().for_each(|line| here.implies(line, side));
            }
        }
    }
}

/// A number counts the neighbours that are on the other side of the loop from its cell. That tells something even while no
/// line around it is known.
fn unlike_neighbours(puzzle: &Puzzle, model: &mut Stating) {
    /// Bit 0 is the cell, and the others are its neighbours.
    const fn unlike(ones: u32) -> u32 {
        let inside = (ones >> 1).count_ones();
        if ones & 1 == 1 { 4 - inside } else { inside }
    }
    static BY_NUMBER: [TruthTable; 3] = [
        truth_table!(|ones| unlike(ones) == 1),
        truth_table!(|ones| unlike(ones) == 2),
        truth_table!(|ones| unlike(ones) == 3),
    ];
    let (inside, mut here) = (inside(puzzle, model), model.definitions());
    for (cell, number) in puzzle.cell_numbers().filter(|(_, number)| (1..=3).contains(number)) {
        let at = |dir| inside[cell.step(dir)];
        here.gate(
            &[inside[cell], at(Dir::Up), at(Dir::Down), at(Dir::Left), at(Dir::Right)],
            &BY_NUMBER[number as usize - 1],
        );
    }
}
