//! Listing the few ways to complete a number, and taking what they all agree on.

use std::collections::BTreeSet;
use std::rc::Rc;

use enpitsu_core::prelude::*;
use enpitsu_rules::constraints::findings::{Looked, Sight, findings};

use super::counting::Circle;

pub(super) const AIDS: &[Aid] = &[
    Aid::technique("last-cells", phrase!("kurotto-last-cells"), &|puzzle, model| state(puzzle, model, false)),
    Aid::technique("smaller-neighbour", phrase!("kurotto-smaller-neighbour"), &|puzzle, model| {
        state(puzzle, model, true)
    }),
];

/// A player lists the ways only for a number that lacks at most this many cells, and only if so few are possible.
const MOST_LACKING: usize = 4;
const MOST_WAYS: usize = 6;

/// One way to complete a number.
struct Way {
    shaded: Vec<Cell>,
    unshaded: Vec<Cell>,
}

/// A listing under way.
struct Listing<'a> {
    circle: &'a Circle,
    /// The numbers that a way must not overfill, if those are minded.
    numbers: Option<&'a PlaceMap<Option<Clue>>>,
    is_true: &'a dyn Fn(Lit) -> bool,
    added: Vec<Cell>,
    barred: Vec<Cell>,
    ways: Vec<Way>,
    /// The numbers that some way would overfill.
    rivals: BTreeSet<(Cell, u32)>,
    /// The cells on which the list may rest.
    seen: Vec<Cell>,
}

impl Listing<'_> {
    /// Shades the first exit, and then bars it. Returns false on finding too many ways.
    fn extend(&mut self) -> bool {
        let circle = self.circle;
        let held = circle.spread(|cell| self.is_shaded(cell));
        self.seen.extend(&held);
        if held.len() > circle.whole() {
            return true;
        }
        let rim = circle.flood.rim(&held);
        if self.overfills_a_rival(&rim) {
            return true;
        }
        if held.len() == circle.whole() {
            self.ways.push(Way { shaded: held, unshaded: rim });
            return self.ways.len() <= MOST_WAYS;
        }
        self.seen.extend(&rim);
        let is_exit = |cell: &&Cell| !(self.is_true)(!circle.shaded[*cell]) && !self.barred.contains(cell);
        let Some(&exit) = rim.iter().find(is_exit) else { return true };
        self.added.push(exit);
        let mut are_few = self.extend();
        self.added.pop();
        self.barred.push(exit);
        are_few = are_few && self.extend();
        self.barred.pop();
        are_few
    }

    fn is_shaded(&self, cell: Cell) -> bool {
        (self.is_true)(self.circle.shaded[cell]) || self.added.contains(&cell)
    }

    fn overfills_a_rival(&mut self, rim: &[Cell]) -> bool {
        let Some(numbers) = self.numbers.filter(|_| !self.added.is_empty()) else { return false };
        for (cell, number) in rim.iter().filter_map(|&cell| Some((cell, numbers[cell]?.number()?))) {
            let whole = number as usize + 1;
            let held = self.circle.flood.spread(cell, whole, |other| self.is_shaded(other));
            if held.len() > whole {
                self.seen.extend(held);
                self.rivals.insert((cell, number));
                return true;
            }
        }
        false
    }
}

fn look(circle: &Circle, numbers: Option<&PlaceMap<Option<Clue>>>, sight: &mut Sight) {
    if sight.is_supposing() {
        return;
    }
    let (cell, number, shaded) = (circle.cell, circle.number, &*circle.shaded);
    let count = circle.whole().saturating_sub(circle.spread(|other| sight.is_true(shaded[other])).len());
    if !(1..=MOST_LACKING).contains(&count) {
        return;
    }
    let is_true = |lit: Lit| sight.is_true(lit);
    let (added, barred, ways, rivals, seen) = Default::default();
    let mut listing = Listing { circle, numbers, is_true: &is_true, added, barred, ways, rivals, seen };
    let are_few = listing.extend();
    let Listing { ways, rivals, mut seen, .. } = listing;
    sight.spend(seen.len());
    if !are_few || (numbers.is_some() && rivals.is_empty()) {
        return;
    }
    seen.sort_unstable();
    seen.dedup();
    seen.into_iter().for_each(|other| _ = sight.sees(shaded[other]) || sight.sees(!shaded[other]));
    sight.conclude(agreed(&ways, circle), || match rivals.is_empty() {
        true => msg!("kurotto-lacks", number, cell, count),
        false => {
            let rivals = either(rivals.iter().map(|&(place, clue)| msg!("clue-at", clue, place)));
            msg!("kurotto-minds-rivals", number, cell, rivals)
        }
    });
}

fn agreed(ways: &[Way], circle: &Circle) -> Vec<Lit> {
    let Some(first) = ways.first() else { return vec![Lit::FALSE] };
    let shaded = first.shaded[1..].iter().filter(|cell| ways.iter().all(|way| way.shaded.contains(cell)));
    let unshaded = first.unshaded.iter().filter(|cell| ways.iter().all(|way| way.unshaded.contains(cell)));
    shaded.map(|cell| circle.shaded[cell]).chain(unshaded.map(|cell| !circle.shaded[cell])).collect()
}

fn state(puzzle: &Puzzle, model: &mut Stating, minds_rivals: bool) {
    let numbers = minds_rivals.then(|| Rc::new(puzzle.clues.clone()));
    for (cell, number) in puzzle.cell_numbers().filter(|&(_, number)| number > 0) {
        let (circle, numbers) = (Circle::new(cell, number, model), numbers.clone());
        let watched = circle.watched(puzzle.size);
        if !model.spend(watched.len()) {
            return;
        }
        let mut here = model.at(cell, || msg!("kurotto-is-full", number, cell));
        findings(&mut here, Looked::OnPaper, watched, move |sight| look(&circle, numbers.as_deref(), sight));
    }
}
