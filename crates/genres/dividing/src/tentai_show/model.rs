//! Each cell chooses among the stars that can reach both it and its opposite.

use enpitsu_core::prelude::*;
use enpitsu_rules::constraints::connectivity::connected;
use enpitsu_rules::constraints::graph::Graph;

use super::galaxies::{Claim, claim_uncontested, core, opposite, reaches};
use super::{is_sky, open_edges, stars};

/// How often the cells that only one star reaches are given to it before search starts. Later rounds find little.
const ROUNDS: usize = 6;

pub(super) const AIDS: &[Aid] = &[
    Aid::new(Use::Search, &|_, model| drop(model.provide(Lean))).first(),
    Aid::technique("reach", phrase!("tentai-show-reach"), &connect).used(Use::Always),
];

/// For search, cells that only one star reaches get no variable, and a cell shares its variable with its opposite. In
/// steps those are deductions, which must be shown.
struct Lean;

struct Galaxy {
    star: Place,
    /// The cells that it can reach, sorted. A half turn reverses that order.
    cells: Vec<Cell>,
    /// Whether it has each.
    has: Vec<Lit>,
}

impl Galaxy {
    fn lit(&self, cell: Cell) -> Lit {
        self.cells.binary_search(&cell).map_or(Lit::FALSE, |index| self.has[index])
    }
}

/// A galaxy that a cell may belong to.
#[derive(Clone, Copy)]
struct Owner {
    galaxy: usize,
    lit: Lit,
}

#[derive(Default)]
struct Borders {
    /// Those that every division has.
    certain: Vec<Lit>,
    /// Those that none has.
    impossible: Vec<Lit>,
}

struct Sky {
    galaxies: Vec<Galaxy>,
    owners: Grid<Vec<Owner>>,
    borders: Borders,
}

/// A star that touches a hole or another star's cell. There is no [`Sky`] then.
struct Clash {
    star: Place,
    cell: Cell,
}

pub(super) fn declare(puzzle: &Puzzle, model: &mut Builder) {
    let (size, stars, is_lean) = (puzzle.size, stars(puzzle), model.provided::<Lean>().is_some());
    let mut claims = Grid::from_fn(size, |cell| if is_sky(puzzle, cell) { Claim::Open } else { Claim::Barred });
    for (&star, index) in stars.iter().zip(0..) {
        for cell in core(star) {
            if std::mem::replace(&mut claims[cell], Claim::By(index)) != Claim::Open {
                return drop(model.provide(Clash { star, cell }));
            }
        }
    }
    let mut reach = reaches(model, &stars, &claims);
    for _ in 0..ROUNDS {
        if !is_lean || !claim_uncontested(&stars, &reach, &mut claims) {
            break;
        }
        reach = reaches(model, &stars, &claims);
    }
    if !model.spend(0) {
        return;
    }
    let (mut galaxies, mut owners) = (Vec::new(), Grid::filled(size, Vec::new()));
    for (star, cells) in stars.into_iter().zip(reach) {
        let has = memberships(model, star, &cells, &claims, is_lean);
        cells.iter().zip(&has).for_each(|(&cell, &lit)| owners[cell].push(Owner { galaxy: galaxies.len(), lit }));
        galaxies.push(Galaxy { star, cells, has });
    }
    let borders = declare_borders(model, puzzle, &owners);
    model.provide(Sky { galaxies, owners, borders });
}

fn memberships(model: &mut Builder, star: Place, cells: &[Cell], claims: &Grid<Claim>, is_lean: bool) -> Vec<Lit> {
    let mut has: Vec<Lit> = Vec::with_capacity(cells.len());
    for (index, &cell) in cells.iter().enumerate() {
        let twin = cells.len() - 1 - index;
        has.push(if claims[cell] != Claim::Open || (is_lean && claims[cells[twin]] != Claim::Open) {
            Lit::TRUE
        } else if is_lean && twin < index {
            has[twin]
        } else {
            model.possibility(cell, || msg!("tentai-show-belongs", subject = cell, star))
        });
    }
    has
}

/// A border lies between two cells exactly when they belong to different stars.
fn declare_borders(model: &mut Builder, puzzle: &Puzzle, owners: &Grid<Vec<Owner>>) -> Borders {
    let shares = |cell: Cell, owner: &Owner| {
        owners[cell]
            .binary_search_by_key(&owner.galaxy, |own| own.galaxy)
            .map_or(Lit::FALSE, |found| owners[cell][found].lit)
    };
    let (mut borders, mut model) = (Borders::default(), model.definitions());
    for edge in open_edges(puzzle) {
        let ([a, b], border) = (edge.cells(), model.flag(edge, &said::BORDER));
        if owners[a].iter().all(|owner| shares(b, owner) == Lit::FALSE) {
            borders.certain.push(border);
        } else if owners[a].iter().any(|owner| owner.lit == Lit::TRUE && shares(b, owner) == Lit::TRUE) {
            borders.impossible.push(border);
        } else {
            for owner in &owners[a] {
                model.forbid([owner.lit, shares(b, owner), border]);
                model.any([!owner.lit, shares(b, owner), border]);
            }
            owners[b].iter().for_each(|owner| model.any([!owner.lit, shares(a, owner), border]));
        }
    }
    borders
}

pub(super) fn one_star(puzzle: &Puzzle, model: &mut Stating) {
    let Some(sky) = model.provided::<Sky>() else { return };
    let is_lean = model.provided::<Lean>().is_some();
    for galaxy @ &Galaxy { star, .. } in &sky.galaxies {
        let (core, count) = (core(star), if is_lean { galaxy.cells.len() / 2 } else { galaxy.cells.len() });
        for (&cell, &lit) in galaxy.cells[..count].iter().zip(&galaxy.has).filter(|(cell, _)| !core.contains(cell)) {
            let neighbours = puzzle.size.neighbours(cell).map(|other| galaxy.lit(other));
            model.at(star, || msg!("tentai-show-through-neighbour", cell, star)).implies_any(lit, neighbours);
        }
    }
    for cell in puzzle.size.cells().filter(|&cell| is_sky(puzzle, cell)) {
        model
            .at(cell, || msg!("tentai-show-one-owner", cell))
            .exactly(sky.owners[cell].iter().map(|owner| owner.lit), 1);
    }
}

fn connect(_: &Puzzle, model: &mut Stating) {
    let Some(sky) = model.provided::<Sky>() else { return };
    for &Galaxy { star, ref cells, ref has } in &sky.galaxies {
        // Cells that are cut off and still have a neighbour come in pairs, on both sides.
        if cells.len() >= core(star).len() + 4 && has.iter().any(|&lit| lit != Lit::TRUE) {
            connected(&mut model.at(star, || msg!("tentai-show-connected", star)), Graph::of_cells(cells, has.clone()));
        }
    }
}

pub(super) fn whole_stars(_: &Puzzle, model: &mut Stating) {
    if let Some(&Clash { star, cell }) = model.provided().as_deref() {
        model.at(star, || msg!("tentai-show-cannot-have", star, cell)).require(Lit::FALSE);
    }
    let Some(sky) = model.provided::<Sky>() else { return };
    let mut board = model.everywhere(|| msg!("tentai-show-star-uncut"));
    sky.borders.impossible.iter().for_each(|&border| board.require(!border));
}

pub(super) fn half_turns(_: &Puzzle, model: &mut Stating) {
    let Some(sky) = model.provided::<Sky>() else { return };
    for &Galaxy { star, ref cells, ref has } in &sky.galaxies {
        for ((&cell, &lit), &twin) in cells.iter().zip(has).zip(has.iter().rev()).take(cells.len() / 2) {
            if lit != twin {
                model
                    .at(star, || msg!("tentai-show-opposite", cell, other = opposite(cell, star), star))
                    .equal(lit, twin);
            }
        }
    }
    let mut board = model.everywhere(|| msg!("tentai-show-parted"));
    sky.borders.certain.iter().for_each(|&border| board.require(border));
}
