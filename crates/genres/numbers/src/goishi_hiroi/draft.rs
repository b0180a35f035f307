//! A path grows a stone at a time, at either end, for as long as logic still finds it.

use enpitsu_core::model::{Model, Purpose};
use enpitsu_core::prelude::*;

use super::{STONE, heading, stones};

/// A shorter path is nearly always legal in reverse too.
const SEED: usize = 7;
/// How many short paths are tried for one that logic finds.
const SEEDS: usize = 300;
/// The higher tiers are slow, so they judge only this many of the last stones.
const LAST: usize = 4;

pub(super) fn fresh(drafting: &mut Drafting) -> Option<Draft> {
    if drafting.symmetry != Symmetry::None {
        return drafting.refuse(msg!("goishi-hiroi-no-symmetry"));
    }
    let area = drafting.size.area();
    // Published 8x8 boards have 12 to 17 stones, where the usual number is 16.
    let usual = (area / 5 + 4).min(2 * area.isqrt());
    let wanted = (usual * drafting.leaning(Aspect::Clues, 75, 106) as usize / 100).max(SEED + 1);
    let mut seed = |attempt: usize| {
        let path = huddle(drafting, (SEED + attempt % 3).min(wanted));
        let tier = if path.len() + LAST >= wanted { drafting.difficulty.tier() } else { 1 };
        (path.len() >= SEED && is_logical(&path, tier, drafting)).then_some(path)
    };
    let mut path = (0..SEEDS).find_map(&mut seed)?;
    let mut failures = 0;
    while path.len() < wanted {
        let tier = if path.len() + LAST >= wanted { drafting.difficulty } else { Difficulty::Easy }.tier();
        match extended(&path, drafting).filter(|longer| is_logical(longer, tier, drafting)) {
            Some(longer) => path = longer,
            None if failures > 30 * wanted || drafting.budget.is_stopped() => return None,
            None => {
                failures += 1;
                if failures % 12 == 0 && path.len() > SEED {
                    let shorter = shortened(&path, 1 + failures / 12 % 3, drafting);
                    path = if is_logical(&shorter, tier, drafting) { shorter } else { path };
                }
            }
        }
    }
    Some(drafted(&path, drafting))
}

/// The same path with other stones at one end.
pub(super) fn vary(old: &Draft, drafting: &mut Drafting) -> Option<Draft> {
    let mut path = stones(&old.puzzle);
    path.sort_by_key(|&stone| old.answer.get(stone));
    let count = 1 + drafting.below(LAST);
    let shorter = shortened(&path, count, drafting);
    (0..count).try_fold(shorter, |path, _| extended(&path, drafting)).map(|path| drafted(&path, drafting))
}

/// A legal path of up to `count` stones.
pub(crate) fn walk(drafting: &mut Drafting, count: usize) -> Vec<Cell> {
    let mut path = vec![drafting.size.cell(drafting.below(drafting.size.area()))];
    for _ in 1..count {
        path = extended(&path, drafting).unwrap_or(path);
    }
    path
}

/// A path within a small part of the board, where it is likelier to cross itself.
fn huddle(drafting: &mut Drafting, count: usize) -> Vec<Cell> {
    let whole = drafting.size;
    let part = Size::of(whole.cols.min(5), whole.rows.min(5));
    drafting.size = part;
    let path = walk(drafting, count);
    drafting.size = whole;
    let (top, left) = (drafting.between(0, whole.rows - part.rows), drafting.between(0, whole.cols - part.cols));
    path.into_iter().map(|cell| Cell::new(cell.row + top, cell.col + left)).collect()
}

fn shortened(path: &[Cell], count: usize, drafting: &mut Drafting) -> Vec<Cell> {
    if drafting.chance(0.5) { &path[count..] } else { &path[..path.len() - count] }.to_vec()
}

/// A new first stone may lie anywhere in sight of the old. A new last one may not lie where a move has passed.
fn extended(path: &[Cell], drafting: &mut Drafting) -> Option<Vec<Cell>> {
    let (size, first, last) = (drafting.size, path[0], path[path.len() - 1]);
    let mut passed = Grid::filled(size, false);
    for pair in path.windows(2) {
        let way = size.ray(pair[0], heading(pair[0], pair[1])?).take_while(|&cell| cell != pair[1]);
        way.chain([pair[0]]).for_each(|cell| passed[cell] = true);
    }
    let mut options: Vec<(bool, Cell)> = Vec::new();
    for dir in Dir::ALL {
        if path.get(1).is_none_or(|&second| heading(first, second) != Some(dir)) {
            options.extend(size.ray(first, dir).take_while(|cell| !path.contains(cell)).map(|cell| (true, cell)));
        }
        if path.len() < 2 || heading(last, path[path.len() - 2]) != Some(dir) {
            let free = size.ray(last, dir).filter(|&cell| !passed[cell] && !path.contains(&cell));
            options.extend(free.map(|cell| (false, cell)));
        }
    }
    // Of two, the one with more company, so that the stones form a figure.
    let company = |&(_, cell): &(bool, Cell)| path.iter().filter(|stone| stone.distance(cell) == 1).count();
    let (front, cell) = [drafting.pick(&options)?, drafting.pick(&options)?].into_iter().max_by_key(company)?;
    Some(if front { [&[cell], path].concat() } else { [path, &[cell]].concat() })
}

fn drafted(path: &[Cell], drafting: &Drafting) -> Draft {
    let (mut puzzle, mut answer) = (drafting.blank(), drafting.blank().blank_answer());
    for (stone, number) in path.iter().zip(1..) {
        puzzle.set(stone, STONE);
        answer.set(stone, number);
    }
    Draft { puzzle, answer }
}

/// A path that passes over no stone's point is legal in reverse too.
fn is_reversible(path: &[Cell]) -> bool {
    let passes = |pair: &[Cell]| path.iter().any(|stone| !pair.contains(stone) && Rect::around(pair).contains(*stone));
    !path.windows(2).any(passes)
}

fn is_logical(path: &[Cell], tier: u8, drafting: &Drafting) -> bool {
    let (puzzle, budget) = (drafted(path, drafting).puzzle, drafting.budget.clone().with_work(20_000_000));
    let propagates = |mut model: Model| {
        model.solver_mut().propagate(Pace::Global).is_ok()
            && model.answer_facts().all(|fact| model.solver().value(fact.lit).is_some())
    };

    match tier {
        _ if is_reversible(path) => false,
        1 => Model::build(&puzzle, Purpose::Sketch { techniques: false }, &budget).is_some_and(propagates),
        _ => (drafting.explainer)(&puzzle, tier, &budget),
    }
}
