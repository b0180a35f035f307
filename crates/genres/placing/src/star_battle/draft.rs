//! Random boards: the stars come first, rooms grow round them, and then cells change rooms until logic gets through.

use std::collections::VecDeque;

use enpitsu_core::model::{Model, Purpose};
use enpitsu_core::prelude::*;
use enpitsu_kernel::Outcome;
use enpitsu_rules::objects::ROOM_QUOTA;

pub(super) const RECIPE: Recipe =
    Recipe { draft, vary, min_side: 5, ..Recipe::new(10, Symmetry::None, Thinning::Keep) };

/// Changes for each cell that may pass without making the board any tighter, before a draft is given up.
const PATIENCE: usize = 2;
/// A draft that is stuck may get this much looser, to find another way: about two rooms with two cells open in each.
const SETBACK: usize = 90;
/// A room takes no more cells once it has this many tenths of the mean. Few published rooms are larger, but a board
/// over 14x14 needs some that are, so that the others can be small.
const LARGEST_ROOM: usize = 21;
/// The work a cell for placing the stars, which mostly takes a small part of this.
const PLACING_WORK: u64 = 20_000;

/// The room of each cell that has one yet.
type Labels = Grid<Option<usize>>;

/// As published: two stars from 9x9, three from 13x13, four from 17x17. Fewer would leave logic little hold. A theme's
/// value overrules that.
fn star_count(drafting: &Drafting) -> usize {
    let asked = drafting.theme.values.iter().flatten().find(|&&count| count > 0);
    let usual = ((drafting.size.width() - 1) / 4).max(1);
    asked.map_or(usual, |&count| count as usize)
}

fn draft(drafting: &mut Drafting) -> Option<Draft> {
    if drafting.size.rows != drafting.size.cols {
        return drafting.refuse(msg!("star-battle-needs-square"));
    }
    let (mut puzzle, count) = (drafting.blank(), star_count(drafting));
    puzzle.set(Place::Whole, Clue::Number(count as u32));
    let answer = stars(&puzzle, drafting)?;
    let mut labels = linked(&answer, count, drafting)?;
    grow(&mut labels, drafting);
    puzzle.set_rooms(|cell| labels[cell]);
    is_solution(&puzzle, &answer).then(|| tightened(Draft { puzzle, answer }, drafting))?
}

/// Stars that suit the lines. Symmetric rooms have one solution only if it is symmetric too.
fn stars(puzzle: &Puzzle, drafting: &mut Drafting) -> Option<Answer> {
    let mut roomless = puzzle.clone();
    roomless.drop_rule(ROOM_QUOTA.id).ok()?;
    let mut model = Model::build(&roomless, Purpose::Solve, drafting.budget)?;
    let stars: Vec<Lit> = model.facts().iter().map(|fact| fact.lit).collect();
    for (cell, &star) in puzzle.size.cells().zip(&stars) {
        drafting.orbit(cell).into_iter().for_each(|image| model.exclude(&[star, !stars[puzzle.size.index(image)]]));
        model.solver_mut().prefer(star);
        model.solver_mut().favour(star, f64::from(drafting.between(1, 1000)));
    }
    let budget = drafting.budget.clone().with_work(PLACING_WORK * puzzle.size.area() as u64);
    (model.solver_mut().solve(&[], &budget) == Outcome::Satisfied).then(|| model.solution())
}

/// Gives a cell to the room of another, and does the same with their images.
fn annex(labels: &mut Labels, cell: Cell, host: Cell, drafting: &Drafting) {
    let [cells, hosts] = [cell, host].map(|own| drafting.symmetry.images(own.into(), drafting.size));
    for (cell, host) in cells.into_iter().filter_map(Place::cell).zip(hosts.into_iter().filter_map(Place::cell)) {
        labels[cell] = labels[cell].or(labels[host]);
    }
}

/// Thin rooms that link the stars in groups. They are laid from the top, so that no star is left far from all others.
fn linked(answer: &Answer, count: usize, drafting: &mut Drafting) -> Option<Labels> {
    let (size, mut labels) = (drafting.size, Grid::filled(drafting.size, None));
    for first in drafting.in_time(size.cells().filter(|cell| answer.on(cell))) {
        if labels[first].is_none() {
            drafting.orbit(first).into_iter().for_each(|image| labels[image] = Some(size.index(image)));
            for _ in 1..count {
                let way = way_to_a_star(&labels, first, answer, drafting)?;
                way.into_iter().for_each(|cell| annex(&mut labels, cell, first, drafting));
            }
        }
    }
    Some(labels)
}

/// A shortest way over free cells from the room of a cell to a free star.
fn way_to_a_star(labels: &Labels, own: Cell, answer: &Answer, drafting: &mut Drafting) -> Option<Vec<Cell>> {
    let (size, mut came_from) = (drafting.size, Grid::filled(drafting.size, None));
    let mut open: VecDeque<Cell> = size.cells().filter(|&cell| labels[cell] == labels[own]).collect();
    let turns = drafting.shuffled(Dir::ALL);
    while let Some(cell) = open.pop_front() {
        if labels[cell].is_none() && answer.on(cell) {
            return Some(std::iter::successors(Some(cell), |&cell| came_from[cell]).collect());
        }
        for next in turns.iter().map(|&dir| cell.step(dir)).filter(|&next| labels.get(next) == Some(&None)) {
            if came_from[next].is_none() {
                came_from[next] = Some(cell);
                open.push_back(next);
            }
        }
    }
    None
}

/// Shares out the free cells. Some rooms take far more than others, since the small ones are the way in.
fn grow(labels: &mut Labels, drafting: &mut Drafting) {
    let size = drafting.size;
    let appetites: Vec<f64> = size.cells().filter_map(|_| drafting.pick(&[0.1, 0.6, 1.0])).collect();
    while labels.values().contains(&None) && !drafting.budget.is_stopped() {
        for cell in drafting.shuffled(size.cells().filter(|&cell| labels[cell].is_none())) {
            let host = cell.step(Dir::ALL[drafting.below(4)]);
            if labels.get(host).copied().flatten().is_some_and(|room| drafting.chance(appetites[room])) {
                annex(labels, cell, host, drafting);
            }
        }
    }
}

/// The cells that logic leaves open with no supposition, and a measure of them that is least where a few rooms have
/// few. That leads toward the next deduction even while none is in reach.
fn looseness(puzzle: &Puzzle, drafting: &Drafting) -> Option<(Vec<Place>, usize)> {
    let techniques = drafting.difficulty > Difficulty::Easy;
    let mut model = Model::build(puzzle, Purpose::Sketch { techniques }, drafting.budget)?;
    model.solver_mut().propagate(Pace::Last).ok()?;
    let open = model.facts().iter().filter(|fact| model.solver().value(fact.lit).is_none());
    let (open, rooms): (Vec<Place>, _) = (open.map(|fact| fact.place).collect(), puzzle.rooms());
    let mut by_room = vec![0usize; rooms.len()];
    open.iter().filter_map(|place| place.cell()).for_each(|cell| by_room[rooms.id(cell)] += 1);
    Some((open, by_room.into_iter().map(|count| (count << 10).isqrt()).sum()))
}

fn tightened(mut draft: Draft, drafting: &mut Drafting) -> Option<Draft> {
    let (mut open, mut current) = looseness(&draft.puzzle, drafting)?;
    let (mut record, mut idle) = (current, 0);
    while let Some(near) = drafting.pick(&open) {
        idle += 1;
        if idle > PATIENCE * drafting.size.area() || drafting.budget.is_stopped() {
            return None;
        }
        let Some(varied) = vary(&draft, near, drafting) else { continue };
        let (left, measure) = looseness(&varied.puzzle, drafting)?;
        if measure < record {
            (record, idle) = (measure, 0);
        }
        if measure <= current || (idle > drafting.size.area() / 2 && measure <= record + SETBACK) {
            (draft, open, current) = (varied, left, measure);
        }
    }
    Some(draft)
}

/// Hands a cell with no star to another room, with the cells on a straight way there, and what that cuts off.
fn vary(draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    let (Draft { puzzle, answer }, size) = (draft, drafting.size);
    let (reach, rooms) = (drafting.pick(&[0, 0, 0, 1])?, puzzle.rooms());
    let cell = drafting.cell_near(near, reach);
    let way_out = |dir: Dir| {
        let host = size.ray(cell, dir).find(|&other| rooms.id(other) != rooms.id(cell))?;
        let way: Vec<Cell> = size.ray(host, dir.opposite()).take(host.distance(cell) as usize).collect();
        (!way.iter().any(|cell| answer.on(cell))).then_some((host, way))
    };
    let (host, way) = drafting.shuffled(Dir::ALL).into_iter().filter_map(way_out).min_by_key(|(_, way)| way.len())?;
    let mut labels = Grid::from_fn(size, |cell| Some(rooms.id(cell)));
    let hand_over = |labels: &mut Labels, cell: Cell| {
        drafting.orbit(cell).into_iter().for_each(|image| labels[image] = None);
        annex(labels, cell, host, drafting);
    };
    way.into_iter().for_each(|cell| hand_over(&mut labels, cell));
    let pieces = Rooms::of(size, |_| true, |a, b| labels[a] == labels[b]);
    let is_scrap = |piece: &&[Cell]| rooms.id(piece[0]) == rooms.id(cell) && !piece.iter().any(|cell| answer.on(cell));
    pieces.iter().filter(is_scrap).flatten().for_each(|&scrap| hand_over(&mut labels, scrap));
    let grown = labels.values().iter().filter(|&&label| label == labels[host]).count();
    (10 * grown <= LARGEST_ROOM * size.width() || size.width() > 14).then_some(())?;
    let mut changed = puzzle.clone();
    changed.set_rooms(|cell| labels[cell]);
    is_solution(&changed, answer).then(|| Draft { puzzle: changed, answer: answer.clone() })
}
