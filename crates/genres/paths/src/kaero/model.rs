//! Each cell may carry one kind of letter, and each room is the home of one kind.

use std::collections::BTreeMap;

use super::routes::{Arc, separate_routes};
use super::{MOVE, NOT_EMPTY, ONE_KIND, TOGETHER, name};
use crate::genres::prelude::*;
use crate::phrase::list;
use crate::vocabulary::paths::taut::Paths;
use crate::vocabulary::paths::{Flow, Owners, PATH, at_most_one, no_ring};
use crate::vocabulary::subsets::subsets;

const BOTTLENECK: Rule = Rule::technique("bottleneck", "The copies of a letter need separate ways to their home.");
const SHARED_HOMES: Rule =
    Rule::technique("shared-homes", "Letters that have only as many homes between them as they are use those up.");

const STOP: Words = Words { yes: "where a letter ends", no: "not where a letter ends" };

/// Each letter, with the cells where its copies start.
type Kinds = Vec<(Clue, Vec<Cell>)>;

struct Board<'a> {
    puzzle: &'a Puzzle,
    rooms: Rooms,
    kinds: Kinds,
    flow: Flow,
    used: Grid<Lit>,
    stops: Grid<Lit>,
    /// By cell, and by room.
    owners: Owners,
    homes: Owners,
}

pub(super) fn state(puzzle: &Puzzle, model: &mut Model) {
    let (size, rooms) = (puzzle.size, puzzle.rooms());
    let edges = size.inner_edges().filter(|edge| edge.cells().iter().any(|cell| puzzle.clue(cell).is_none()));
    let lines = model.flags(edges.clone(), &PATH);
    let (flow, stops) = moves(puzzle, &lines, model);
    let mut kinds: BTreeMap<Clue, Vec<Cell>> = BTreeMap::new();
    puzzle.cell_clues().for_each(|(cell, letter)| kinds.entry(letter).or_default().push(cell));
    let wild = kinds.contains_key(&Clue::Unknown);
    if kinds.len() > rooms.len() || (kinds.len() < rooms.len() && !wild) {
        let rule = if kinds.len() > rooms.len() { &ONE_KIND } else { &NOT_EMPTY };
        model.global_rule(rule, || {
            format!("{} must fill {}", counted(kinds.len(), "different letter"), counted(rooms.len(), "room"))
        });
        return model.require(Lit::FALSE);
    }
    let kinds: Kinds = kinds.into_iter().collect();
    let Some((owners, homes)) = reach(puzzle, &rooms, &kinds, model) else { return };
    // Which letter a line carries is plain to see, so it takes no step.
    model.define();
    for edge in edges {
        owners.carry(model, (size.index(edge.cells()[0]), size.index(edge.cells()[1]), lines[edge]));
    }
    let used = Grid::from_fn(size, |cell| match puzzle.clue(cell) {
        Some(_) => Lit::TRUE,
        None => model.or(Dir::ALL.map(|dir| flow.enters(cell, dir))),
    });
    let board = Board { puzzle, rooms, kinds, flow, used, stops, owners, homes };
    board.rules(model);
    if !model.explaining() {
        return board.shortest(lines, model);
    }
    (0..board.kinds.len()).for_each(|kind| board.ways_home(kind, model));
    if !wild && board.kinds.len() <= 64 {
        board.shared_homes(model);
    }
}

impl Board<'_> {
    fn rules(&self, model: &mut Model) {
        let Board { puzzle, rooms, kinds, used, stops, owners, homes, .. } = self;
        for cell in puzzle.size.cells() {
            let (point, room) = (puzzle.size.index(cell), rooms.id(cell));
            if puzzle.clue(cell).is_none() {
                model.rule(&MOVE, cell, || format!("a path in {cell} is the path of one letter"));
                model.equal_any(used[cell], owners.lits(point));
                model.defining(|model| model.at_most(owners.lits(point), 1));
            }
            model.rule(&ONE_KIND, cell, || format!("a letter ends at {cell} only if that room is its home"));
            for &(kind, lit) in owners.options(point) {
                model.any([!stops[cell], !lit, homes.is(room, kind)]);
            }
        }
        for (id, room) in rooms.iter().enumerate() {
            model
                .rule(&ONE_KIND, Place::Room(room[0]), || format!("the room of {} is the home of one letter", room[0]));
            model.exactly(homes.lits(id), 1);
            model.rule(&NOT_EMPTY, Place::Room(room[0]), || format!("some letter must end in the room of {}", room[0]));
            model.any(room.iter().map(|&cell| stops[cell]));
        }
        for ((letter, cells), kind) in kinds.iter().zip(0..).filter(|kind| kind.0.0 != Clue::Unknown) {
            model.rule(&TOGETHER, cells[0], || format!("the letter {} has exactly one home", name(*letter)));
            model.exactly((0..rooms.len()).map(|room| homes.is(room, kind)), 1);
        }
    }

    /// Keeps search to taut paths that end as soon as they are home. Ending a path there is one more move, which leaves
    /// an empty area that touches the new end and holds the old one.
    fn shortest(self, lines: PlaceMap<Lit>, model: &mut Model) {
        let Board { puzzle, rooms, kinds, used, stops, owners, homes, .. } = self;
        let ends = Grid::from_fn(puzzle.size, |cell| if puzzle.clue(cell).is_some() { Lit::TRUE } else { stops[cell] });
        let paths = Paths { lines, used, ends };
        let taut = paths.taut(model);
        for cell in puzzle.size.cells() {
            for &(kind, lit) in owners.options(puzzle.size.index(cell)) {
                if kinds[kind as usize].0 != Clue::Unknown {
                    model.any([!taut, !lit, !homes.is(rooms.id(cell), kind), stops[cell]]);
                }
            }
        }
        paths.keep_to(taut, model, move |area, end| area.iter().any(|&cell| rooms.id(cell) == rooms.id(end)));
    }

    /// Each cell is two nodes with an arc between them, so that only one route passes it. The rooms come last.
    fn ways_home(&self, kind: usize, model: &mut Model) {
        let (size, (letter, starts)) = (self.puzzle.size, &self.kinds[kind]);
        if *letter == Clue::Unknown || !model.spend(40 * size.area()) {
            return;
        }
        let (entry, room) = (|cell: Cell| 2 * size.index(cell) as u32, |id: usize| (2 * size.area() + id) as u32);
        let own = |cell: Cell| self.owners.is(size.index(cell), kind as u32);
        let homes = (0..self.rooms.len()).map(|id| (room(id), self.homes.is(id, kind as u32)));
        let goals: Vec<(u32, Lit)> = homes.filter(|goal| goal.1 != Lit::FALSE).collect();
        let mut arcs: Vec<Arc> = Vec::new();
        for cell in size.cells().filter(|&cell| own(cell) != Lit::FALSE) {
            let exit = entry(cell) + 1;
            arcs.push(Arc { ends: [entry(cell), exit], lit: own(cell), exclusive: own(cell) != Lit::TRUE });
            arcs.push(Arc { ends: [exit, room(self.rooms.id(cell))], lit: self.stops[cell], exclusive: false });
            for dir in Dir::ALL.into_iter().filter(|&dir| self.flow.leaves(cell, dir) != Lit::FALSE) {
                arcs.push(Arc {
                    ends: [exit, entry(cell.step(dir))],
                    lit: self.flow.leaves(cell, dir),
                    exclusive: false,
                });
            }
        }
        match starts[..] {
            [only] => model.rule(&MOVE, only, || format!("the {} at {only} needs a way home", name(*letter))),
            _ => model.rule(&BOTTLENECK, starts[0], || format!("the {}s need separate ways home", name(*letter))),
        }
        starts.iter().for_each(|&start| model.cite(start));
        separate_routes(model, arcs, starts.iter().map(|&start| entry(start)).collect(), goals);
    }

    fn shared_homes(&self, model: &mut Model) {
        let count = self.kinds.len();
        for by_room in [false, true] {
            let letters: Vec<String> = self.kinds.iter().map(|kind| name(kind.0)).collect();
            let rooms: Vec<String> = self.rooms.iter().map(|room| room[0].to_string()).collect();
            let home = |row: usize, column: usize| match by_room {
                true => self.homes.is(row, column as u32),
                false => self.homes.is(column, row as u32),
            };
            let table = (0..count).map(|row| (0..count).map(|column| home(row, column)).collect()).collect();
            model.global_rule(&SHARED_HOMES, || "some letters share as many homes".into());
            subsets(model, table, 3, move |rows, columns| {
                let (kinds, homes) = if by_room { (columns, rows) } else { (rows, columns) };
                let named = |all: &[String], some: &[usize]| list(some.iter().map(|&index| &all[index]));
                format!("{} have the rooms of {} between them", named(&letters, kinds), named(&rooms, homes))
            });
        }
    }
}

/// The lines are paths that start at letters. Returns their directions, and for each cell whether a letter ends there.
fn moves(puzzle: &Puzzle, lines: &PlaceMap<Lit>, model: &mut Model) -> (Flow, Grid<Lit>) {
    let flow = Flow::new(model, lines, |cell, dir| puzzle.clue(cell.step(dir)).is_none());
    let stops = Grid::from_fn(puzzle.size, |cell| model.note(cell, &STOP));
    for cell in puzzle.size.cells() {
        let (ins, outs) = (Dir::ALL.map(|dir| flow.enters(cell, dir)), Dir::ALL.map(|dir| flow.leaves(cell, dir)));
        let sources = if puzzle.clue(cell).is_some() { &[Lit::TRUE][..] } else { &ins };
        model.define();
        model.implies_any(stops[cell], sources.iter().copied());
        outs.into_iter().for_each(|out| model.forbid([out, stops[cell]]));
        sources.iter().for_each(|&source| model.implies_any(source, outs.into_iter().chain([stops[cell]])));
        if puzzle.clue(cell).is_some() {
            model.rule(&MOVE, cell, || format!("the letter at {cell} moves along one path or stays"));
            at_most_one(model, outs);
        } else {
            model.rule(&LINE, cell, || format!("at most one path enters {cell}, and only that one can leave it"));
            flow.passes_or_ends(model, cell);
        }
    }
    model.global_rule(&MOVE, || "a line cannot close on itself".into());
    no_ring(model, lines, puzzle.free_edges());
    (flow, stops)
}

/// The kinds that can reach each cell, and the kinds that can gather in each room.
fn reach(puzzle: &Puzzle, rooms: &Rooms, kinds: &Kinds, model: &mut Model) -> Option<(Owners, Owners)> {
    let (size, open) = (puzzle.size, Rooms::groups(puzzle.size, |cell| puzzle.clue(cell).is_none()));
    let (mut owners, mut homes) = (Owners::new(size.area()), Owners::new(rooms.len()));
    for (&(letter, ref starts), kind) in kinds.iter().zip(0..) {
        // By room: how many copies can reach it, and the last of them.
        let mut visitors: Vec<(usize, Option<Cell>)> = vec![(0, None); rooms.len()];
        for &start in starts {
            let mut areas: Vec<usize> = size.neighbours(start).filter_map(|next| open.find(next)).collect();
            areas.sort_unstable();
            areas.dedup();
            for &cell in areas.iter().flat_map(|&area| &open[area]).chain([&start]) {
                model.spend(1).then_some(())?;
                let visitor = &mut visitors[rooms.id(cell)];
                *visitor = (visitor.0 + usize::from(visitor.1 != Some(start)), Some(start));
                if owners.options(size.index(cell)).last().is_none_or(|last| last.0 != kind) {
                    let text = || ["is", "is not"].map(|verb| format!("{cell} {verb} on a path of {}", name(letter)));
                    let lit = if cell == start { Lit::TRUE } else { model.possibility(cell, text) };
                    owners.add(size.index(cell), kind, lit);
                }
            }
        }
        let needed = if letter == Clue::Unknown { 1 } else { starts.len() };
        for (room, cells) in rooms.iter().enumerate().filter(|room| visitors[room.0].0.min(room.1.len()) >= needed) {
            let text =
                || ["is", "is not"].map(|verb| format!("the room of {} {verb} the home of {}", cells[0], name(letter)));
            homes.add(room, kind, model.possibility(Place::Room(cells[0]), text));
        }
    }
    Some((owners, homes))
}
