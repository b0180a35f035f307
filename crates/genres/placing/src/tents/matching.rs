//! Giving each of some cells a partner beside it, for the plain check and for drafts.

use enpitsu_core::prelude::*;

pub(super) struct Matching {
    /// For each cell that has been taken as a partner: who took it.
    pub taken_by: Grid<Option<Cell>>,
    /// Groups of the cells that have fewer partners beside them than members. The first of each is left without one.
    pub shortages: Vec<Vec<Cell>>,
}

/// Each seeker looks for a free partner along a chain of others that could change theirs.
pub(super) fn matching(size: Size, seekers: impl Iterator<Item = Cell>, is_partner: impl Fn(Cell) -> bool) -> Matching {
    let mut found = Matching { taken_by: Grid::filled(size, None), shortages: Vec::new() };
    // For each seeker: its partner. For each partner: the last search that came by, and from where.
    let (mut partner_of, mut reached) = (Grid::filled(size, None), Grid::filled(size, None::<(Cell, Cell)>));
    for first in seekers {
        let (mut group, mut done, mut free) = (vec![first], 0, None);
        while free.is_none()
            && let Some(&seeker) = group.get(done)
        {
            done += 1;
            for partner in size.neighbours(seeker).filter(|&next| is_partner(next)) {
                if reached[partner].is_none_or(|(search, _)| search != first) {
                    reached[partner] = Some((first, seeker));
                    match found.taken_by[partner] {
                        Some(rival) => group.push(rival),
                        None => free = Some(partner),
                    }
                }
            }
        }
        if free.is_none() {
            found.shortages.push(group);
        }
        while let Some((partner, (_, seeker))) = free.and_then(|partner| Some((partner, reached[partner]?))) {
            found.taken_by[partner] = Some(seeker);
            free = partner_of[seeker].replace(partner);
        }
    }
    found
}
