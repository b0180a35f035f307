//! Regions that a half turn about a centre maps onto themselves.

use enpitsu_core::prelude::*;

/// The one, two or four cells that a place touches.
pub(super) fn core(centre: Place) -> Vec<Cell> {
    match centre {
        Place::Cell(cell) | Place::Room(cell) => vec![cell],
        Place::Edge(edge) => edge.cells().into(),
        Place::Corner(corner) => corner.cells().into(),
        _ => Vec::new(),
    }
}

/// Where a half turn about a place takes a cell.
pub(super) fn opposite(cell: Cell, centre: Place) -> Cell {
    let (y, x) = centre.half().unwrap_or_default();
    Cell::new(y - 1 - cell.row, x - 1 - cell.col)
}

/// What is known of a cell before any search.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Claim {
    Open,
    /// It is in the region of the centre with this index.
    By(u32),
    /// It is in no region.
    Barred,
}

/// For each centre, in reading order, the cells that it can reach together with their opposites.
pub(super) fn reaches(model: &mut Builder, centres: &[Place], claims: &Grid<Claim>) -> Vec<Vec<Cell>> {
    let size: Size = claims.size();
    let mut seen = Grid::filled(size, u32::MAX);
    let reach = |(&centre, index): (&Place, u32)| {
        let allowed =
            |cell: Cell| claims.get(cell).is_some_and(|&claim| [Claim::Open, Claim::By(index)].contains(&claim));
        let mut cells = core(centre);
        cells.iter().for_each(|&cell| seen[cell] = index);
        let mut next = 0;
        while let Some(&cell) = cells.get(next)
            && model.spend(4)
        {
            next += 1;
            for other in size.neighbours(cell) {
                if seen[other] != index && allowed(other) && allowed(opposite(other, centre)) {
                    seen[other] = index;
                    cells.push(other);
                }
            }
        }
        cells.sort_unstable();
        cells
    };
    centres.iter().zip(0..).map(reach).collect()
}

/// Gives each open cell that only one centre reaches to that centre, with its opposite. Returns whether any was.
pub(super) fn claim_uncontested(centres: &[Place], reaches: &[Vec<Cell>], claims: &mut Grid<Claim>) -> bool {
    let mut rivals = Grid::filled(claims.size(), 0u32);
    reaches.iter().flatten().for_each(|&cell| rivals[cell] += 1);
    let mut changed = false;
    for ((&centre, cells), index) in centres.iter().zip(reaches).zip(0..) {
        for cell in cells.iter().filter(|&&cell| rivals[cell] == 1).flat_map(|&cell| [cell, opposite(cell, centre)]) {
            if claims.get(cell) == Some(&Claim::Open) {
                (claims[cell], changed) = (Claim::By(index), true);
            }
        }
    }
    changed
}
