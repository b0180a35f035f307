//! The model chooses which stones follow one another, in either order,
//! and keeps track of which stone goes before which.
//!
//! The numbers only follow from those. Searching on them instead would try each stretch of the path again at
//! every offset.

use enpitsu_core::prelude::*;
use enpitsu_rules::constraints::connectivity::connected;
use enpitsu_rules::constraints::forest::no_cycle;
use enpitsu_rules::constraints::graph::Graph;

use super::{heading, reasons, stones};

/// The most stones of a line for which the ways of linking them are listed. Five have ten links, and so 1024 ways to try.
const LISTED: usize = 5;

/// Two stones of one line that may be picked up in a row. Stones are named by their index in reading order.
struct Link {
    ends: [usize; 2],
    over: Vec<usize>,
    lit: Lit,
}

/// For steps, it is a note that a move meets a stone from some side.
pub(super) struct NoteExits;

#[derive(Clone)]
pub(super) struct Stone {
    pub cell: Cell,
    number: Choice,
    pub is_end: Lit,
    /// The links on each side, and whether one of them is used.
    pub ways: [Vec<Lit>; 4],
    exits: [Lit; 4],
    /// Whether it goes before each other stone.
    pub before: Vec<Lit>,
}

struct Order {
    stones: Vec<Stone>,
    links: Vec<Link>,
}

impl Order {
    /// Each link, from either end.
    fn moves(&self) -> impl Iterator<Item = (&Link, usize, usize)> {
        self.links.iter().flat_map(|link| [0, 1].map(|end| (link, link.ends[end], link.ends[1 - end])))
    }
}

/// A note that a player writes down whichever way it turns out.
fn note(model: &mut Builder, stone: Cell, text: impl FnOnce() -> Message) -> Lit {
    model.worded_fact(stone.into(), 1, Some(0), Role::Note, text)
}

pub(super) fn declare(puzzle: &Puzzle, model: &mut Builder) {
    let cells = stones(puzzle);
    if !model.spend(20 * cells.len() * cells.len()) {
        return;
    }
    let links = declare_links(model, &cells);
    let numbers: Vec<Choice> = cells.iter().map(|&cell| model.candidates(cell, 1..=cells.len() as i32)).collect();
    let mut stones: Vec<Stone> = numbers
        .into_iter()
        .enumerate()
        .map(|(index, number)| declare_stone(model, &cells, index, number, &links))
        .collect();
    for (a, b) in (0..cells.len()).flat_map(|b| (0..b).map(move |a| (a, b))) {
        let is_before = note(model, cells[a], || msg!("goishi-hiroi-before", a = cells[a], b = cells[b]));
        for (early, late, lit) in [(a, b, is_before), (b, a, !is_before)] {
            stones[early].before[late] = lit;
            model.definitions().implies(stones[early].number.is(1), lit);
            model.definitions().implies(stones[late].number.is(cells.len() as i32), lit);
        }
    }
    model.provide(Order { stones, links });
}

fn declare_links(model: &mut Builder, cells: &[Cell]) -> Vec<Link> {
    let mut links = Vec::new();
    for ((from, &start), dir) in cells.iter().enumerate().flat_map(|own| [(own, Dir::Right), (own, Dir::Down)]) {
        let mut over = Vec::new();
        for to in model.size().ray(start, dir).filter_map(|cell| cells.binary_search(&cell).ok()) {
            let lit = note(model, start, || msg!("goishi-hiroi-joins", a = start, b = cells[to]));
            model.favour(lit, 1.0);
            if !model.spend(cells.len()) {
                return Vec::new();
            }
            links.push(Link { ends: [from, to], over: over.clone(), lit });
            over.push(to);
        }
    }
    links
}

fn declare_stone(model: &mut Builder, cells: &[Cell], index: usize, number: Choice, links: &[Link]) -> Stone {
    let cell = cells[index];
    let is_end = model.note(cell, const { &phrase!("goishi-hiroi-end") });
    model.favour(is_end, 1.0);
    model.definitions().equal_any(is_end, [number.is(1), number.is(cells.len() as i32)]);
    let mut ways: [Vec<Lit>; 4] = Default::default();
    for link in links.iter().filter(|link| link.ends.contains(&index)) {
        let other = cells[link.ends[0] + link.ends[1] - index];
        heading(cell, other).into_iter().for_each(|dir| ways[dir as usize].push(link.lit));
    }
    let exits = Dir::ALL.map(|side| {
        let way = ways[side as usize].iter().copied();
        if way.len() < 2 || model.provided::<NoteExits>().is_none() {
            return model.or(way);
        }
        let is_used = note(model, cell, || msg!("goishi-hiroi-meets", cell, side));
        model.definitions().equal_any(is_used, way);
        is_used
    });
    Stone { cell, number, is_end, ways, exits, before: vec![Lit::FALSE; cells.len()] }
}

/// The links make one path, and the stone after number n is number n + 1.
pub(super) fn each_once(_: &Puzzle, model: &mut Stating) {
    let order = model.get::<Order>();
    let (stones, count) = (&order.stones, order.stones.len());
    for (number, is_first) in [(1, true), (count as i32, false)] {
        model
            .everywhere(|| msg!("goishi-hiroi-one-end", is_first))
            .exactly(stones.iter().map(|stone| stone.number.is(number)), 1);
    }
    if count < 2 {
        return;
    }
    model.everywhere(|| msg!("goishi-hiroi-two-ends")).exactly(stones.iter().map(|stone| stone.is_end), 2);
    let mut board = model.everywhere(|| msg!("goishi-hiroi-one-path"));
    no_cycle(&mut board, count, order.links.iter().map(|link| (link.lit, link.ends)).collect());
    connected(
        &mut board,
        Graph::new(vec![Lit::TRUE; count], order.links.iter().map(|link| (link.ends[0], link.ends[1], link.lit))),
    );
    for &Link { ends: [a, b], lit, .. } in &order.links {
        let mut here = model.at(stones[a].cell, || msg!("goishi-hiroi-nothing-between"));
        reasons::in_a_row(&mut here, [&stones[a], &stones[b]], lit);
        for other in (0..count).filter(|&other| other != a && other != b).map(|other| &stones[other]) {
            here.any([!lit, !other.before[a], other.before[b]]);
            here.any([!lit, other.before[a], !other.before[b]]);
        }
    }
    let mut taken = Vec::new();
    for (link, from, to) in order.moves() {
        let is_taken = model.and([link.lit, stones[from].before[to]]);
        let mut here = model.at(stones[from].cell, || msg!("goishi-hiroi-next-number"));
        reasons::next_number(&mut here, stones[from].cell, stones[to].cell);
        (1..count as i32).for_each(|number| {
            here.any([!is_taken, !stones[from].number.is(number), stones[to].number.is(number + 1)])
        });
        taken.push(is_taken);
    }
    model.provide(Taken { by_move: taken });
}

/// Whether each of [`Order::moves`] is made.
struct Taken {
    by_move: Vec<Lit>,
}

/// The other way round: two numbers in a row are a move.
pub(super) fn numbers_give_moves(_: &Puzzle, model: &mut Stating) {
    let (order, Some(taken)) = (model.get::<Order>(), model.provided::<Taken>()) else { return };
    for ((_, from, to), &is_taken) in order.moves().zip(&taken.by_move) {
        let (from, to) = (&order.stones[from], &order.stones[to]);
        let mut here = model.at(from.cell, || msg!("goishi-hiroi-next-number"));
        reasons::next_number(&mut here, from.cell, to.cell);
        (1..order.stones.len() as i32)
            .for_each(|number| here.any([is_taken, !from.number.is(number), !to.number.is(number + 1)]));
    }
}

/// A move passes only over stones that went before. So one toward the nearest stone joins that stone or needs it gone,
/// wherever its other end is.
pub(super) fn nearest(_: &Puzzle, model: &mut Stating) {
    let order = model.get::<Order>();
    let stones = &order.stones;
    for &Link { ends: [a, b], ref over, lit } in &order.links {
        for passed in over.iter().map(|&passed| &stones[passed]) {
            let mut here = model.at(passed.cell, || {
                msg!("goishi-hiroi-needs-gone", a = stones[a].cell, b = stones[b].cell, over = passed.cell)
            });
            reasons::passing_over(&mut here, [stones[a].cell, stones[b].cell], passed.cell, lit);
            [a, b].into_iter().for_each(|end| here.implies(lit, passed.before[end]));
        }
    }
    for (link, from, to) in order.moves().filter(|(link, _, _)| link.over.is_empty()) {
        let (start, next) = (&stones[from], &stones[to]);
        let Some(dir) = heading(start.cell, next.cell) else { continue };
        let text = || msg!("goishi-hiroi-joins-or-passes", from = start.cell, to = next.cell);
        let mut here = model.at(next.cell, text);
        reasons::toward(&mut here, start.cell, next.cell, link.lit, next.before[from]);
        here.implies_any(start.exits[dir as usize], [link.lit, next.before[from]]);
    }
}

/// The path leaves each stone at most once in each direction.
pub(super) fn no_reversal(_: &Puzzle, model: &mut Stating) {
    let order = model.get::<Order>();
    if order.stones.len() < 2 {
        return;
    }
    for stone in &order.stones {
        let mut here = model.at(stone.cell, || msg!("goishi-hiroi-passes", stone = stone.cell));
        reasons::passing_through(&mut here, stone);
        stone.ways.iter().for_each(|way| here.at_most(way.iter().copied(), 1));
        here.exactly(stone.exits.into_iter().chain([stone.is_end]), 2);
    }
}

/// A player takes in a line with a few stones at one glance.
pub(super) fn whole_lines(puzzle: &Puzzle, model: &mut Stating) {
    let (order, height) = (model.get::<Order>(), puzzle.size.height());
    for (index, cells) in puzzle.size.lines().enumerate() {
        let members: Vec<usize> =
            cells.iter().filter_map(|cell| order.stones.binary_search_by_key(cell, |stone| stone.cell).ok()).collect();
        if !(3..=LISTED).contains(&members.len()) {
            continue;
        }
        let (line, across) = match index.checked_sub(height) {
            None => (msg!("row", number = index + 1), [Dir::Up, Dir::Down]),
            Some(column) => (msg!("column", number = column + 1), [Dir::Left, Dir::Right]),
        };
        let mut here = model.at(order.stones[members[0]].cell, || msg!("goishi-hiroi-along", line));
        along_line(&mut here, &members, &order.links, |member| {
            let stone = &order.stones[member];
            [stone.exits[across[0] as usize], stone.exits[across[1] as usize], stone.is_end]
        });
    }
}

/// The links of one line, whose stones are in order, make one of the patterns in which no stone has two on one side.
/// What a stone does not get there, it gets from its `others`: the two ways across, and being an end.
fn along_line(model: &mut Constraints, members: &[usize], links: &[Link], others: impl Fn(usize) -> [Lit; 3]) {
    let own: Vec<&Link> = links.iter().filter(|link| link.ends.iter().all(|end| members.contains(end))).collect();
    let mut lits: Vec<Lit> = own.iter().map(|link| link.lit).collect();
    for (&stone, count) in members.iter().flat_map(|stone| (0..3).map(move |count| (stone, count))) {
        let has_count = model.helper();
        model.exactly_if(has_count, others(stone), 2 - count);
        lits.push(has_count);
    }
    let pattern = |chosen: u64| {
        members.iter().enumerate().try_fold(chosen, |pattern, (index, &stone)| {
            let on_side = |side: usize| {
                (0..own.len()).filter(|&link| chosen >> link & 1 == 1 && own[link].ends[side] == stone).count()
            };
            let counts = [0, 1].map(on_side);
            (counts[0] < 2 && counts[1] < 2).then(|| pattern | 1 << (own.len() + 3 * index + counts[0] + counts[1]))
        })
    };
    model.one_of_patterns(&lits, &(0..1 << own.len()).filter_map(pattern).collect::<Vec<_>>());
}
