//! Chains of one number. Two cells are strongly linked if they are a house's only places for it, so that just one has it.

use enpitsu_core::prelude::*;
use enpitsu_core::words::{Join, joined};
use enpitsu_rules::constraints::findings::{Looked, Sight};

use super::houses::{House, Houses, WITH_LINES};

/// A longer chain is too long for one sentence.
const MOST_LINKS: usize = 7;

pub(super) const TURBOT_FISH: Aid = Aid::technique("turbot-fish", phrase!("sudoku-turbot"), &|puzzle, model| {
    Houses::shared(puzzle, model).for_each_value(model, Looked::OnPaper, find_turbots)
})
.needing(WITH_LINES);

pub(super) const COLOURING: Aid = Aid::technique("colouring", phrase!("sudoku-colouring"), &|puzzle, model| {
    Houses::shared(puzzle, model).for_each_value(model, Looked::OnPaper, find_colourings)
})
.needing(WITH_LINES);

#[derive(Clone, Copy)]
struct Link<'a> {
    house: &'a House,
    from: Cell,
    to: Cell,
}

/// Each link comes in both directions.
fn strong_links<'a>(houses: &'a Houses, value: i32, sight: &mut Sight) -> Vec<Link<'a>> {
    let mut links = Vec::new();
    for house in houses.lines.iter().chain(&houses.boxes) {
        let mut places = houses.places(house, value, sight);
        if let (Some(a), Some(b), None) = (places.next(), places.next(), places.next()) {
            links.extend([Link { house, from: a, to: b }, Link { house, from: b, to: a }]);
        }
    }
    sight.spend(3 * houses.size.area() + links.len().pow(2));
    links
}

/// One end of the chain has the value, so no cell that sees both does.
fn conclude(houses: &Houses, chain: &[Link], value: i32, sight: &mut Sight, words: impl FnOnce() -> Message) {
    let ends = [chain[0].from, chain[chain.len() - 1].to];
    sight.afresh();
    for link in chain {
        let others = link.house.cells.iter().copied().filter(|&cell| cell != link.from && cell != link.to);
        others.for_each(|cell| _ = sight.sees(!houses.numbers[cell].is(value)));
    }
    sight.conclude_apart(houses.lost_in_view(&ends, value), words);
}

fn find_turbots(houses: &Houses, value: i32, sight: &mut Sight) {
    let links = strong_links(houses, value, sight);
    for (&first, &last) in links.iter().flat_map(|first| links.iter().map(move |last| (first, last))) {
        let are_apart = first.from < last.to && first.from != last.from && first.to != last.to;
        // Ends that see each other make an X-wing, and a strong link in the middle is for colouring.
        let is_simpler = || {
            houses.see(first.from, last.to) || links.iter().any(|link| (link.from, link.to) == (first.to, last.from))
        };
        if are_apart && houses.see(first.to, last.from) && !is_simpler() {
            conclude(houses, &[first, last], value, sight, || {
                let (a, b, c, d) = (first.from, first.to, last.from, last.to);
                msg!("sudoku-turbot-found", first = first.house.name(), last = last.house.name(), value, a, b, c, d)
            });
        }
    }
}

fn find_colourings(houses: &Houses, value: i32, sight: &mut Sight) {
    let links = strong_links(houses, value, sight);
    let mut starts: Vec<Cell> = links.iter().map(|link| link.from).collect();
    starts.sort_unstable();
    starts.dedup();
    for start in starts {
        // The shortest chain to each cell, by breadth-first search.
        let (mut chains, mut next): (Vec<Vec<Link>>, usize) = (vec![Vec::new()], 0);
        let end_of = |chain: &[Link]| chain.last().map_or(start, |link| link.to);
        while let Some(chain) = chains.get(next).cloned() {
            next += 1;
            let end = end_of(&chain);
            if chain.len() > 1 && chain.len() % 2 == 1 && start < end {
                conclude(houses, &chain, value, sight, || {
                    let cells = joined(Join::Commas, [start].into_iter().chain(chain.iter().map(|link| link.to)));
                    msg!("sudoku-colouring-found", cells, value, start, end)
                });
            }
            for &link in links.iter().filter(|link| link.from == end && chain.len() < MOST_LINKS) {
                if chains.iter().all(|known| end_of(known) != link.to) {
                    chains.push([&chain[..], &[link]].concat());
                }
            }
        }
    }
}
