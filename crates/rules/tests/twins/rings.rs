use enpitsu_core::board::{Cell, Rooms, Size};
use enpitsu_rules::constraints::rings::{connected_cells, connected_to_outside};

use crate::harness::{Dice, Switch, check, for_seeds};

const VARIABLES: usize = 12;

/// A board of up to 6x6, so that there is room for rings, in which the cells without a variable are fixed.
fn board(dice: &mut Dice) -> (Size, Vec<Switch>) {
    let size = Size::of(dice.among(1..=6) as i32, dice.among(3..=6) as i32);
    let mut cells: Vec<Switch> = (0..size.area()).map(|_| Switch::Fixed(!dice.one_in(3))).collect();
    for own in 0..VARIABLES {
        cells[if size.area() == VARIABLES { own } else { dice.below(size.area()) }] = dice.switch(own);
    }
    (size, cells)
}

#[test]
fn cells_are_connected() {
    for_seeds(80, 500, |dice| {
        let (size, cells) = board(dice);
        check(
            size,
            VARIABLES,
            |model, lits| connected_cells(model, size, |cell| cells[size.index(cell)].lit(lits)),
            |values| Rooms::groups(size, |cell| cells[size.index(cell)].is_on(values)).len() <= 1,
        )
    });
}

#[test]
fn cells_reach_the_outside() {
    for_seeds(40, 100, |dice| {
        let (size, cells) = board(dice);
        let reaches_rim = |group: &[Cell]| group.iter().any(|&cell| size.neighbours(cell).count() < 4);
        check(
            size,
            VARIABLES,
            |model, lits| connected_to_outside(model, size, |cell| cells[size.index(cell)].lit(lits)),
            |values| Rooms::groups(size, |cell| cells[size.index(cell)].is_on(values)).iter().all(reaches_rim),
        )
    });
}
