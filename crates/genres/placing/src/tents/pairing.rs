//! Each tree has a tent of its own beside it, and each tent a tree.

use std::rc::Rc;

use enpitsu_core::prelude::*;
use enpitsu_rules::constraints::findings::{Looked, findings};
use enpitsu_rules::marks::marked;
use enpitsu_rules::objects::{Ground, MARGIN_COUNT, NO_CONTACT, Supplier, confine, margin_count};

use super::matching::matching;
use super::trees;

pub(super) const PAIRED: Rule = Rule::new("paired", phrase!("tents-paired"), &check, &state).aided(
    const {
        &[
            Aid::technique("common-neighbour", phrase!("tents-common-neighbour"), &common_neighbours)
                .needing(&[NO_CONTACT.id]),
            Aid::technique("trees-and-lines", phrase!("tents-trees-and-lines"), &trees_and_lines)
                .needing(&[NO_CONTACT.id, MARGIN_COUNT.id]),
            Aid::technique("remainder", phrase!("tents-remainder"), &remainder)
                .used(Use::Always)
                .needing(&[MARGIN_COUNT.id]),
        ]
    },
);

fn check(check: &mut Check) {
    let (puzzle, answer, size) = (check.puzzle, check.answer, check.size);
    let tents = size.cells().filter(|cell| answer.on(cell));
    for group in matching(size, tents, |cell| puzzle.clue(cell).is_some()).shortages {
        check.fail(&group, || msg!("tents-lack-trees", cell = group[0], count = group.len()));
    }
    // Trees that go short even if every blank cell gets a tent are the ones to point at.
    let certain = matching(size, trees(puzzle), |cell| puzzle.clue(cell).is_none() && answer.get(cell) != Some(0));
    let is_certain = !certain.shortages.is_empty();
    let found = if is_certain { certain } else { matching(size, trees(puzzle), |cell| answer.on(cell)) };
    for group in found.shortages {
        let is_shut = |cell: &Cell| if is_certain { answer.get(cell) == Some(0) } else { !answer.on(cell) };
        let evidence = group.iter().flat_map(|&tree| size.neighbours(tree)).filter(is_shut);
        check.fail(evidence.chain(group.iter().copied()), || {
            msg!("tents-trees-lack-tents", cell = group[0], count = group.len())
        });
    }
}

/// For each edge between a tree and a free cell: whether the tree has its tent there.
struct Ropes(PlaceMap<Lit>);

impl Ropes {
    fn of(puzzle: &Puzzle, model: &mut Builder) -> Rc<Ropes> {
        model.shared(|model| {
            let mut ropes = PlaceMap::new(puzzle.size);
            for tree in trees(puzzle) {
                for cell in puzzle.size.neighbours(tree).filter(|cell| puzzle.clue(cell).is_none()) {
                    ropes[tree.edge_to(cell)] = model.possibility(cell, || msg!("tents-rope", tree, value = cell));
                }
            }
            Ropes(ropes)
        })
    }

    /// The other end of each rope that a cell could have, in reading order.
    fn at(&self, cell: Cell) -> impl Iterator<Item = (Cell, Lit)> + Clone {
        let ropes = [Dir::Up, Dir::Left, Dir::Right, Dir::Down].map(|dir| (cell.step(dir), self.0[cell.side(dir)]));
        ropes.into_iter().filter(|&(_, rope)| rope != Lit::FALSE)
    }
}

fn state(puzzle: &Puzzle, model: &mut Stating) {
    let (tents, ropes) = (marked(model), Ropes::of(puzzle, model));
    let (shady, bare): (Vec<Cell>, Vec<Cell>) = puzzle.free_cells().partition(|&cell| ropes.at(cell).next().is_some());
    let mut far = model.everywhere(|| msg!("tents-need-a-tree"));
    bare.iter().for_each(|cell| far.require(!tents[cell]));
    for cell in shady {
        let own = ropes.at(cell).map(|(_, rope)| rope);
        own.clone().for_each(|rope| model.definitions().implies(rope, tents[cell]));
        let mut here = model.at(cell, || msg!("tents-one-tree", cell));
        here.implies_any(tents[cell], own.clone());
        here.at_most(own, 1);
    }
    for tree in trees(puzzle) {
        model.at(tree, || msg!("tents-one-tent", tree)).exactly(ropes.at(tree).map(|(_, rope)| rope), 1);
    }
}

fn common_neighbours(puzzle: &Puzzle, model: &mut Stating) {
    let (tents, ropes) = (marked(model), Ropes::of(puzzle, model));
    for tree in trees(puzzle) {
        let (tents, own) = (tents.clone(), Vec::from_iter(ropes.at(tree)));
        let words = move |spots: &[Cell]| msg!("tents-would-crowd", tree, spots = either(spots));
        let (all, watched): (Vec<Cell>, Vec<Lit>) = own.iter().map(|&(cell, rope)| (cell, !rope)).unzip();
        findings(&mut model.at(tree, || words(&all)), Looked::WhenStuck, watched, move |sight| {
            let spots =
                Ground::new(own.iter().filter(|(_, rope)| !sight.sees(!*rope)).map(|&(cell, _)| cell).collect());
            if spots.cells().len() > 1
                && let Some(squeeze) = spots.squeeze(1)
            {
                sight.conclude(squeeze.literals(&tents), || words(spots.cells()));
            }
        });
    }
}

fn trees_and_lines(puzzle: &Puzzle, model: &mut Stating) {
    let ropes = Ropes::of(puzzle, model);
    let suppliers = trees(puzzle).map(|cell| Supplier { cell, offers: ropes.at(cell).collect(), count: 1 });
    confine(puzzle, model, suppliers.collect(), |line| margin_count(puzzle, line));
}

/// There are as many tents as trees, so the lines with no number share those that the numbers leave.
fn remainder(puzzle: &Puzzle, model: &mut Stating) {
    let (tents, total) = (marked(model), trees(puzzle).count());
    for is_row in [true, false] {
        let lines = Line::all(puzzle.size).filter(|line| line.is_row == is_row);
        let counted: usize = lines.clone().filter_map(|line| margin_count(puzzle, line)).sum();
        let rest = lines.filter(|&line| margin_count(puzzle, line).is_none()).flat_map(Line::cells);
        let mut here = model.everywhere(|| msg!("tents-left-over", is_row, total, counted));
        match total.checked_sub(counted) {
            Some(left) => here.exactly(rest.map(|cell| tents[cell]), left),
            None => here.require(Lit::FALSE),
        }
    }
}
