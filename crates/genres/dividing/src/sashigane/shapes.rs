//! Every region is an L, one cell wide.
//!
//! Search gives each cell the direction to its bend. Steps keep to what a player draws: each cell joins one or two others,
//! and each straight stretch bends at exactly one of its ends.

use enpitsu_core::prelude::*;
use enpitsu_rules::constraints::findings::{Looked, Sight, either_way, findings};
use enpitsu_rules::tiling::{checked_regions, sides_of};

use super::ways::{Marks, only_ways};
use super::{Joins, exits, is_bend};

const ID: &str = "l-shapes";

pub(super) const L_SHAPES: Rule = Rule::new(ID, phrase!("sashigane-l-shapes"), &check, &point_to_bends)
    .aided(
        const {
            &[
                Aid::new(Use::Steps, &stretches).replacing(&[ID]),
                Aid::technique("only-ways", phrase!("sashigane-only-ways"), &only_ways),
            ]
        },
    )
    .essential();

fn check(check: &mut Check) {
    let answer = check.answer;
    let open_sides = |cell: Cell| exits(answer, cell).into_iter().map(move |dir| cell.side(dir));
    for region in checked_regions(check).iter() {
        let forks: Vec<Cell> = region.iter().copied().filter(|&cell| exits(answer, cell).len() > 2).collect();
        for &cell in &forks {
            check.fail(open_sides(cell), || msg!("sashigane-forks", cell));
        }
        match Vec::from_iter(region.iter().filter(|&&cell| is_bend(answer, cell)))[..] {
            _ if !forks.is_empty() => {}
            [] => check.fail(sides_of(region), || msg!("sashigane-never-bends", cell = region[0])),
            [a, b, ..] => {
                check.fail(region.iter().flat_map(|&cell| open_sides(cell)), || msg!("sashigane-bends-twice", a, b))
            }
            [_] => {}
        }
    }
}

fn point_to_bends(puzzle: &Puzzle, model: &mut Stating) {
    let (size, joins) = (puzzle.size, Joins::of(model));
    let mut here = model.everywhere(|| msg!("sashigane-bends-once"));
    let mut helper_if = |is_possible: bool| if is_possible { here.helper() } else { Lit::FALSE };
    let points = Grid::from_fn(size, |cell| Dir::ALL.map(|dir| helper_if(size.contains(cell.step(dir)))));
    let bends = Grid::from_fn(size, |_| here.helper());
    for cell in size.cells() {
        here.any(points[cell].into_iter().chain([bends[cell]]));
        for dir in Dir::ALL.into_iter().filter(|&dir| size.contains(cell.step(dir))) {
            let (own, next, join) = (points[cell][dir as usize], cell.step(dir), joins.toward(cell, dir));
            here.implies(own, join);
            here.implies_any(own, [points[next][dir as usize], bends[next]]);
            here.forbid([own, bends[cell]]);
            joins.beside(cell, dir).into_iter().for_each(|side| here.forbid([own, side]));
            if matches!(dir, Dir::Down | Dir::Right) {
                here.implies_any(join, [own, points[next][dir.opposite() as usize]]);
                here.forbid([own, points[next][dir.opposite() as usize]]);
                here.forbid([own, points[cell][dir.opposite() as usize]]);
            }
        }
        for [a, b] in [Dir::Up, Dir::Left].map(|dir| joins.beside(cell, dir)) {
            here.implies_any(bends[cell], [a, b]);
            here.forbid([bends[cell], a, b]);
        }
    }
}

fn stretches(puzzle: &Puzzle, model: &mut Stating) {
    let (joins, marks) = (Joins::of(model), Marks::of(puzzle));
    for cell in puzzle.size.cells() {
        let sides = Dir::ALL.map(|dir| joins.toward(cell, dir));
        model.at(cell, || msg!("sashigane-not-alone", cell)).any(sides);
        model.at(cell, || msg!("sashigane-one-wide", cell)).at_most(sides, 2);
    }
    for line in Line::all(puzzle.size) {
        let onward = if line.is_row { Dir::Right } else { Dir::Down };
        let spot = |cell: Cell| Spot {
            cell,
            is_circle: marks.is_circle(cell),
            back: joins.toward(cell, onward.opposite()),
            on: joins.toward(cell, onward),
            sides: joins.beside(cell, onward),
        };
        let spots: Vec<Spot> = line.cells().map(spot).collect();
        let watched = either_way(spots.iter().flat_map(|spot| [spot.on, spot.sides[0], spot.sides[1]]));
        let mut here = model.everywhere(|| msg!("sashigane-bends-once"));
        findings(&mut here, Looked::AtOnce, watched, move |sight| look_along(&spots, sight));
    }
}

/// A cell of a line, with its joins.
struct Spot {
    cell: Cell,
    is_circle: bool,
    back: Lit,
    on: Lit,
    sides: [Lit; 2],
}

impl Spot {
    /// Whether its L bends here, if it also runs along the line.
    fn turns(&self, sight: &Sight) -> bool {
        self.is_circle || self.sides.iter().any(|&side| sight.is_true(side))
    }
}

/// Starts afresh from the joins between some cells, and from the turns at some.
fn rely_on(sight: &mut Sight, joined: &[Spot], turning: &[&Spot]) {
    sight.afresh();
    joined[1..].iter().for_each(|spot| _ = sight.sees(spot.back));
    turning.iter().for_each(|spot| _ = spot.is_circle || spot.sides.iter().any(|&side| sight.sees(side)));
}

fn look_along(spots: &[Spot], sight: &mut Sight) {
    let (mut start, mut last_turn) = (0, None::<usize>);
    for end in 0..spots.len() {
        if sight.is_true(spots[end].on) {
            continue;
        }
        let turn = (start..=end).find(|&index| spots[index].turns(sight));
        // A join to the stretch before would put both turns into one L.
        if let Some((a, b)) = last_turn.zip(turn).filter(|_| sight.is_open(spots[start].back)) {
            rely_on(sight, &spots[a..start], &[&spots[a], &spots[b]]);
            spots[start + 1..=b].iter().for_each(|spot| _ = sight.sees(spot.back));
            sight.conclude_apart([!spots[start].back], || {
                msg!("sashigane-two-bends", a = spots[a].cell, b = spots[b].cell)
            });
        }
        match turn {
            _ if start == end => {}
            Some(turn) => forbid_second_bend(&spots[start..=end], turn - start, sight),
            None => demand_bend(&spots[start..=end], sight),
        }
        (start, last_turn) = (end + 1, turn);
    }
}

fn forbid_second_bend(stretch: &[Spot], turn: usize, sight: &mut Sight) {
    let (bend, others) = (&stretch[turn], stretch.iter().enumerate().filter(|&(index, _)| index != turn));
    let is_second = |(_, spot): &(usize, &Spot)| spot.is_circle || spot.sides.iter().any(|&side| !sight.is_true(!side));
    if let Some((index, spot)) = others.rev().find(is_second) {
        rely_on(sight, &stretch[turn.min(index)..=turn.max(index)], &[bend]);
        let straight = if spot.is_circle { [Lit::FALSE; 2] } else { spot.sides.map(|side| !side) };
        sight.conclude_apart(straight, || msg!("sashigane-has-bent", bend = bend.cell, cell = spot.cell));
    }
}

/// A straight stretch has six ways out at its ends, and needs one.
fn demand_bend(stretch: &[Spot], sight: &mut Sight) {
    let (first, last) = (&stretch[0], &stretch[stretch.len() - 1]);
    let ways = [first.back, last.on, first.sides[0], first.sides[1], last.sides[0], last.sides[1]];
    if ways.iter().filter(|&&way| !sight.is_true(!way)).count() <= 1 {
        rely_on(sight, stretch, &[]);
        let left = ways.into_iter().filter(|&way| !sight.sees(!way)).last().unwrap_or(Lit::FALSE);
        sight.conclude_apart([left], || msg!("sashigane-must-bend", stretch = Rect::around(&[first.cell, last.cell])));
    }
}
