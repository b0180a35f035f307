use enpitsu_core::board::{Cell, PlaceMap, Size};
use enpitsu_rules::constraints::sight::sees;

use crate::harness::{check, for_seeds};

#[test]
fn a_number_counts_the_cells_in_view() {
    for_seeds(80, 500, |dice| {
        let size = Size::of(dice.among(3..=6) as i32, dice.among(3..=6) as i32);
        let eye = size.cell(dice.below(size.area()));
        let cross: Vec<Cell> =
            size.cells().filter(|&cell| cell != eye && (cell.row == eye.row || cell.col == eye.col)).collect();
        let (shading, number) = (dice.switches(cross.len()), dice.below(cross.len() + 3));
        let hides = |near: Cell, far: Cell| eye.distance(near) + near.distance(far) == eye.distance(far);
        check(
            size,
            cross.len(),
            |model, lits| {
                let mut shaded = PlaceMap::new(size);
                cross.iter().zip(&shading).for_each(|(&cell, switch)| shaded[cell] = switch.lit(lits));
                sees(model, &shaded, eye, number);
            },
            |values| {
                let is_hidden =
                    |far| cross.iter().zip(&shading).any(|(&near, switch)| switch.is_on(values) && hides(near, far));
                1 + cross.iter().filter(|&&cell| !is_hidden(cell)).count() == number
            },
        )
    });
}
