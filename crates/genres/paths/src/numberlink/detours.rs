//! The customary reasoning about a puzzle with one solution: no path can be moved, or there would be a second.
//!
//! A moved path leaves other cells empty, so none of this holds where every cell must be used.

use enpitsu_core::prelude::*;
use enpitsu_rules::constraints::findings::{Looked, Sight, either_way, findings};
use enpitsu_rules::loops::lines;

use super::model::{Used, twos};
use super::ways::{Field, Trails, field};
use super::{EVERY_CELL, LINE, LINK};

pub(super) const NO_SHORTCUT: Aid = assuming("no-shortcut", phrase!("numberlink-no-shortcut"), &|puzzle, model| {
    unless_full(puzzle, model, no_shortcut)
});

pub(super) const NESTED_TURNS: Aid = assuming("nested-turns", phrase!("numberlink-nested-turns"), &|puzzle, model| {
    unless_full(puzzle, model, nest_turns)
});

pub(super) const NO_DETOUR: Aid =
    assuming("no-detour", phrase!("numberlink-no-detour"), &|puzzle, model| unless_full(puzzle, model, no_spare_cells));

const fn assuming(id: &'static str, text: Phrase, state: Stater) -> Aid {
    Aid::technique(id, text, state).needing(&[LINK.id, LINE.id]).without_additions().assuming_uniqueness()
}

fn unless_full(puzzle: &Puzzle, model: &mut Stating, state: fn(&Puzzle, &mut Stating)) {
    if !puzzle.has_rule(EVERY_CELL.id) {
        state(puzzle, model);
    }
}

/// Two cells of one path that touch are joined directly.
fn no_shortcut(puzzle: &Puzzle, model: &mut Stating) {
    let lines = lines(model);
    for corner in puzzle.size.inner_corners() {
        model.at(corner, || msg!("numberlink-no-u-turn")).at_most(corner.edges().map(|edge| lines[edge]), 2);
    }
    let (field, size) = (field(puzzle, model), puzzle.size);
    // Each path is named by one of its ends. The ends of a number that occurs more often are kept apart.
    let mut names: Vec<u32> = (0..size.area() as u32).collect();
    twos(puzzle).into_iter().for_each(|(_, [a, b])| names[size.index(b)] = size.index(a) as u32);
    let (mut board, watched) = (model.everywhere(|| msg!("numberlink-never-touches")), either_way(field.lines.clone()));
    findings(&mut board, Looked::WhenStuck, watched, move |sight| _ = find_touch(&field, &names, sight));
}

/// Tells only the first that it finds, so that each is a step of its own.
fn find_touch(field: &Field, names: &[u32], sight: &mut Sight) -> Option<()> {
    let mut tails = Trails::new(field);
    tails.spread(field, field.ends.iter().copied(), |arc| sight.is_true(arc.lit));
    sight.spend(4 * tails.reached.members.len());
    let path = |cell: u32| Some(names[tails.origin(cell)? as usize]);
    for &cell in &tails.reached.members {
        let clue = field.numbers[tails.origin(cell)? as usize]?;
        for arc in field.graph.arcs(cell).iter().filter(|arc| !sight.is_true(arc.lit)) {
            let is_passed_by = sight.is_true(!arc.lit) && path(arc.to).is_none();
            let mut entries = field.graph.arcs(arc.to).iter();
            let (other, lit) = match path(arc.to) == path(cell) {
                true => (arc.to, arc.lit),
                false if !is_passed_by => continue,
                false => match entries.find(|entry| path(entry.to) == path(cell) && sight.is_open(entry.lit)) {
                    Some(entry) => (entry.to, !entry.lit),
                    None => continue,
                },
            };
            let premises =
                tails.lines_back(cell).chain(tails.lines_back(other)).chain(is_passed_by.then_some(!arc.lit));
            premises.for_each(|premise| _ = sight.sees(premise));
            sight.conclude([lit], || msg!("numberlink-would-touch", clue));
            return Some(());
        }
    }
    None
}

/// The cells that turn as `cell` does by `arms`, each inside the last, as far as a number. `None` if they reach the
/// frame first.
fn nest(puzzle: &Puzzle, cell: Cell, arms: [Dir; 2]) -> Option<(Vec<Cell>, Cell)> {
    let inward = |cell: &Cell| Some(cell.step(arms[0]).step(arms[1])).filter(|&inner| puzzle.size.contains(inner));
    let mut diagonal = std::iter::successors(inward(&cell), inward);
    let turning = diagonal.clone().take_while(|inner| puzzle.clue(inner).is_none()).collect();
    Some((turning, diagonal.find(|inner| puzzle.clue(inner).is_some())?))
}

/// A turn could be flipped into an empty cell inside it, and a used one has only the two far sides left.
fn nest_turns(puzzle: &Puzzle, model: &mut Stating) {
    let lines = lines(model);
    let turns = [Dir::Up, Dir::Down].into_iter().flat_map(|upright| upright.sideways().map(|level| [upright, level]));
    for (cell, arms) in puzzle.free_cells().flat_map(|cell| turns.clone().map(move |arms| (cell, arms))) {
        let turn = |cell: Cell| arms.map(|dir| lines[cell.side(dir)]);
        if turn(cell).contains(&Lit::FALSE) || !model.spend(puzzle.size.width()) {
            continue;
        }
        let Some((turning, number)) = nest(puzzle, cell, arms) else {
            model.at(cell, || msg!("numberlink-turn-lacks-number", cell)).forbid(turn(cell));
            continue;
        };
        let mut here = model.at(cell, || msg!("numberlink-turn-repeats", cell, number));
        here.cite(number);
        for line in turning.into_iter().flat_map(turn) {
            here.any(turn(cell).map(|arm| !arm).into_iter().chain([line]));
        }
    }
    puzzle.free_cells().for_each(|cell| choose_a_way(puzzle, model, cell));
}

/// A cell that is on a path takes one of the ways through it that are straight, or turn toward a number.
fn choose_a_way(puzzle: &Puzzle, model: &mut Stating, cell: Cell) {
    let (lines, used) = (lines(model), model.get::<Used>());
    let can_pass = |a: Dir, b: Dir| {
        let is_open = |dir: Dir| lines[cell.side(dir)] != Lit::FALSE;
        a != b && is_open(a) && is_open(b) && (a == b.opposite() || nest(puzzle, cell, [a, b]).is_some())
    };
    let ways: Vec<[Dir; 2]> =
        Dir::ALL.into_iter().flat_map(|a| Dir::ALL.map(|b| [a, b])).filter(|&[a, b]| can_pass(a, b)).collect();
    let mut here = model.at(cell, || msg!("numberlink-few-turns", cell));
    for (a, b) in Dir::ALL.into_iter().flat_map(|a| Dir::ALL.map(|b| (a, b))).filter(|(a, b)| a <= b) {
        if ways.iter().all(|way| way.contains(&a) || way.contains(&b)) {
            here.implies_any(used[cell], [a, b].map(|dir| lines[cell.side(dir)]));
        }
    }
}

/// A line that runs past an empty cell could bend into it, unless the next neighbour of that cell is a number or turns
/// away. The same then holds of that neighbour's line. So an empty cell beside a path touches a number, or else all
/// four of its neighbours turn away like the sails of a windmill.
fn no_spare_cells(puzzle: &Puzzle, model: &mut Stating) {
    const WINDMILLS: [[Dir; 5]; 2] =
        [[Dir::Up, Dir::Left, Dir::Down, Dir::Right, Dir::Up], [Dir::Up, Dir::Right, Dir::Down, Dir::Left, Dir::Up]];
    let size = puzzle.size;
    let may_be_spare = |cell: Cell| {
        let is_sail = |arms: &[Dir]| nest(puzzle, cell.step(arms[0]), [arms[0], arms[1]]).is_some();
        size.neighbours(cell).any(|next| puzzle.clue(next).is_some())
            || (size.neighbours(cell).count() == 4 && WINDMILLS.iter().any(|sails| sails.windows(2).all(is_sail)))
    };
    let plains = Rooms::groups(size, |cell| puzzle.clue(cell).is_none() && !may_be_spare(cell));
    (0..plains.len()).for_each(|plain| fill_plain(puzzle, model, &plains[plain], &plains.surroundings(plain)));
    puzzle.free_cells().filter(|&cell| plains.find(cell).is_none()).for_each(|cell| no_bend_into(puzzle, model, cell));
}

/// If one cell of a plain is empty, all are, and its rim too. A pair on that rim could then be joined through it.
fn fill_plain(puzzle: &Puzzle, model: &mut Stating, plain: &[Cell], rim: &[Cell]) {
    let (used, is_reached) = (model.get::<Used>(), model.helper());
    let mut here = model.at(plain[0], || msg!("numberlink-plain-is-used"));
    let is_on_rim = |end: &Cell| rim.iter().any(|cell| cell.distance(*end) == 1);
    if here.spend(puzzle.size.area()) && twos(puzzle).iter().any(|(_, ends)| ends.iter().all(is_on_rim)) {
        here.require(is_reached);
    }
    plain.iter().chain(rim).for_each(|&cell| here.implies(used[cell], is_reached));
    plain.iter().for_each(|&cell| here.implies(is_reached, used[cell]));
}

fn no_bend_into(puzzle: &Puzzle, model: &mut Stating, cell: Cell) {
    let (lines, used) = (lines(model), model.get::<Used>());
    let mut here = model.at(cell, || msg!("numberlink-would-bend", cell));
    for (toward, along) in Dir::ALL.into_iter().flat_map(|toward| toward.sideways().map(|along| (toward, along))) {
        let next = cell.step(along);
        if !puzzle.size.contains(next.step(toward)) {
            continue;
        }
        let mut guards = vec![used[next], !lines[next.side(toward)]];
        if puzzle.clue(next).is_none() {
            guards.extend([along, toward.opposite()].map(|dir| lines[next.side(dir)]));
        }
        guards.into_iter().for_each(|guard| here.any([used[cell], !lines[cell.step(toward).side(along)], guard]));
    }
}
