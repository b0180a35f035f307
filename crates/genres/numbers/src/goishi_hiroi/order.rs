//! The model chooses which stones follow one another, in either order,
//! and keeps track of which stone goes before which.
//!
//! The numbers only follow from those. Searching on them instead would try each stretch of the path again at
//! every offset.

use super::{EACH_ONCE, NEAREST, NO_REVERSAL, heading, stones};
use crate::genres::prelude::*;
use crate::vocabulary::connectivity::connected;
use crate::vocabulary::forest::no_cycle;
use crate::vocabulary::graph::Graph;

/// The most stones of a line for which the ways of linking them are listed.
const LISTED: usize = 5;

/// Two stones of one line that may be picked up in a row. Stones are named by their index in reading order.
struct Link {
    ends: [usize; 2],
    over: Vec<usize>,
    lit: Lit,
}

pub(super) fn model(puzzle: &Puzzle, model: &mut Model) {
    let stones = stones(puzzle);
    let count = stones.len();
    if !model.spend(20 * count * count) {
        return;
    }
    let links = links(model, puzzle, &stones);
    let numbers: Vec<Choice> = stones.iter().map(|&stone| model.candidates(stone, 1..=count as i32)).collect();
    for (number, end) in [(1, "first"), (count as i32, "last")] {
        model.global_rule(&EACH_ONCE, || format!("exactly one stone is {end}"));
        model.exactly(numbers.iter().map(|own| own.is(number)), 1);
    }
    if count > 1 {
        let exits = path(model, &stones, &links, &numbers);
        let before = precedence(model, &stones, &links, &numbers);
        passing(model, &stones, &links, &exits, &before);
        numbering(model, &stones, &links, &numbers, &before);
    }
}

/// A note that a player writes down whichever way it turns out.
fn either(model: &mut Model, stone: Cell, text: impl FnOnce() -> [String; 2]) -> Lit {
    let lit = model.possibility(stone, text);
    model.facts.last_mut().filter(|fact| fact.lit == lit).into_iter().for_each(|fact| fact.otherwise = Some(0));
    lit
}

fn links(model: &mut Model, puzzle: &Puzzle, stones: &[Cell]) -> Vec<Link> {
    let mut links = Vec::new();
    for ((from, &start), dir) in stones.iter().enumerate().flat_map(|own| [(own, Dir::Right), (own, Dir::Down)]) {
        let mut over = Vec::new();
        for to in puzzle.size.ray(start, dir).filter_map(|cell| stones.binary_search(&cell).ok()) {
            let text = || ["a move", "no move"].map(|subject| format!("{subject} joins {start} and {}", stones[to]));
            let lit = either(model, start, text);
            model.solver.favour(lit, 1.0);
            if !model.spend(stones.len()) {
                return Vec::new();
            }
            links.push(Link { ends: [from, to], over: over.clone(), lit });
            over.push(to);
        }
    }
    links
}

/// The links make one path, which leaves each stone at most once in each direction. Returns whether it does.
fn path(model: &mut Model, stones: &[Cell], links: &[Link], numbers: &[Choice]) -> Vec<[Lit; 4]> {
    let explaining = model.explaining();
    const END: Words = Words { yes: "at an end of the path", no: "not at an end of the path" };
    let (mut ends, mut exits) = (Vec::new(), Vec::new());
    for (index, &stone) in stones.iter().enumerate() {
        let end = model.note(stone, &END);
        model.solver.favour(end, 1.0);
        model.define();
        model.equal_any(end, [1, stones.len() as i32].map(|number| numbers[index].is(number)));
        let mut ways: [Vec<Lit>; 4] = Default::default();
        for link in links.iter().filter(|link| link.ends.contains(&index)) {
            let other = stones[link.ends[0] + link.ends[1] - index];
            heading(stone, other).into_iter().for_each(|dir| ways[dir as usize].push(link.lit));
        }
        model.rule(&NO_REVERSAL, stone, || format!("the path passes {stone} without turning back, or ends there"));
        ways.iter().for_each(|way| model.at_most(way.iter().copied(), 1));
        let used = Dir::ALL.map(|dir| match &ways[dir as usize][..] {
            way @ [_, _, ..] if explaining => {
                let side = ["top", "bottom", "left", "right"][dir as usize];
                let lit = either(model, stone, || {
                    ["a move", "no move"].map(|subject| format!("{subject} meets {stone} from the {side}"))
                });
                model.defining(|model| model.equal_any(lit, way.iter().copied()));
                lit
            }
            way => model.or(way.iter().copied()),
        });
        model.exactly(used.into_iter().chain([end]), 2);
        ends.push(end);
        exits.push(used);
    }
    for (line, cells) in model.size.lines().enumerate().filter(|_| explaining) {
        let members: Vec<usize> = cells.iter().filter_map(|cell| stones.binary_search(cell).ok()).collect();
        if (3..=LISTED).contains(&members.len()) {
            let (height, level) = (model.size.height(), line < model.size.height());
            model.rule(&NO_REVERSAL, stones[members[0]], || {
                let name = if level { format!("row {}", line + 1) } else { format!("column {}", line + 1 - height) };
                format!("the moves along {name} must serve each of its stones without turning back")
            });
            let across = if level { [Dir::Up, Dir::Down] } else { [Dir::Left, Dir::Right] };
            along_line(model, &members, links, |stone| {
                [exits[stone][across[0] as usize], exits[stone][across[1] as usize], ends[stone]]
            });
        }
    }
    model.global_rule(&EACH_ONCE, || "the path has two ends".into());
    model.exactly(ends, 2);
    model.global_rule(&EACH_ONCE, || "one path joins all the stones".into());
    no_cycle(model, stones.len(), links.iter().map(|link| (link.lit, link.ends)).collect());
    let arcs = links.iter().map(|link| (link.ends[0], link.ends[1], link.lit));
    connected(model, Graph::new(vec![Lit::TRUE; stones.len()], arcs));
    exits
}

/// The links of one line, whose stones are in order, make one of the patterns in which no stone has two on one side.
/// What a stone does not get there, it gets from its `others`: the two ways across, and being an end.
fn along_line(model: &mut Model, members: &[usize], links: &[Link], others: impl Fn(usize) -> [Lit; 3]) {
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

/// Whether each stone goes before each other. A move passes only over stones that went before, and its two stones
/// stand alike to every other.
fn precedence(model: &mut Model, stones: &[Cell], links: &[Link], numbers: &[Choice]) -> Vec<Vec<Lit>> {
    let count = stones.len();
    let mut before = vec![vec![Lit::FALSE; count]; count];
    for (a, b) in (0..count).flat_map(|b| (0..b).map(move |a| (a, b))) {
        let text = || ["before", "after"].map(|word| format!("{} goes {word} {}", stones[a], stones[b]));
        let lit = either(model, stones[a], text);
        (before[a][b], before[b][a]) = (lit, !lit);
    }
    model.define();
    for (a, b) in (0..count).flat_map(|a| (0..count).map(move |b| (a, b))).filter(|pair| pair.0 != pair.1) {
        model.implies(numbers[a].is(1), before[a][b]);
        model.implies(numbers[b].is(count as i32), before[a][b]);
    }
    for &Link { ends: [a, b], ref over, lit } in links {
        model.rule(&EACH_ONCE, stones[a], || "no stone is picked up between the two stones of a move".into());
        for other in (0..count).filter(|&other| other != a && other != b) {
            model.any([!lit, !before[other][a], before[other][b]]);
            model.any([!lit, before[other][a], !before[other][b]]);
        }
        for &over in over {
            model.rule(&NEAREST, stones[over], || {
                format!("a move between {} and {} needs {} to be gone", stones[a], stones[b], stones[over])
            });
            [a, b].into_iter().for_each(|end| model.implies(lit, before[over][end]));
        }
    }
    before
}

/// A move toward the nearest stone that does not join that stone passes over it, wherever its other end is.
fn passing(model: &mut Model, stones: &[Cell], links: &[Link], exits: &[[Lit; 4]], before: &[Vec<Lit>]) {
    for link in links.iter().filter(|link| link.over.is_empty()) {
        for [from, to] in [link.ends, [link.ends[1], link.ends[0]]] {
            let Some(dir) = heading(stones[from], stones[to]) else { continue };
            model.rule(&NEAREST, stones[to], || {
                format!("a move on that side of {} joins {} or needs it to be gone", stones[from], stones[to])
            });
            model.implies_any(exits[from][dir as usize], [link.lit, before[to][from]]);
        }
    }
}

/// The stone after number n is number n + 1.
fn numbering(model: &mut Model, stones: &[Cell], links: &[Link], numbers: &[Choice], before: &[Vec<Lit>]) {
    for (link, from, to) in links.iter().flat_map(|link| [0, 1].map(|end| (link, link.ends[end], link.ends[1 - end]))) {
        let step = model.and([link.lit, before[from][to]]);
        model.rule(&EACH_ONCE, stones[from], || "each move leads to the next number".into());
        for number in 1..stones.len() as i32 {
            let (earlier, later) = (numbers[from].is(number), numbers[to].is(number + 1));
            model.any([!step, !earlier, later]);
            if model.explaining() {
                model.any([step, !earlier, !later]);
            }
        }
    }
}
