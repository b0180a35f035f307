//! Each cell may carry one *party* of letters, and each room is the home of one kind.
//!
//! For search a party is all the copies of a letter, which keeps the model small. For steps it is a single letter, so
//! that a step can say which rooms that letter can still reach.

use std::collections::BTreeMap;

use super::{MOVE, NOT_EMPTY, ONE_KIND, TOGETHER, name};
use crate::genres::prelude::*;
use crate::vocabulary::connectivity::connected;
use crate::vocabulary::graph::Graph;
use crate::vocabulary::paths::{Flow, Owners, PATH, at_most_one, no_ring};

const STOP: Words = Words { yes: "where a letter ends", no: "not where a letter ends" };

struct Party {
    letter: Clue,
    /// The letter's index among the kinds.
    kind: u32,
    starts: Vec<Cell>,
}

pub(super) fn state(puzzle: &Puzzle, model: &mut Model) {
    let (size, rooms) = (puzzle.size, puzzle.rooms());
    let edges = size.inner_edges().filter(|edge| edge.cells().iter().any(|cell| puzzle.clue(cell).is_none()));
    let lines = model.flags(edges.clone(), &PATH);
    let (flow, stops) = moves(puzzle, &lines, model);
    let mut kinds: BTreeMap<Clue, Vec<Cell>> = BTreeMap::new();
    puzzle.cell_clues().for_each(|(cell, letter)| kinds.entry(letter).or_default().push(cell));
    if kinds.len() > rooms.len() || (kinds.len() < rooms.len() && !kinds.contains_key(&Clue::Unknown)) {
        let rule = if kinds.len() > rooms.len() { &ONE_KIND } else { &NOT_EMPTY };
        model.global_rule(rule, || {
            format!("{} must fill {}", counted(kinds.len(), "different letter"), counted(rooms.len(), "room"))
        });
        return model.require(Lit::FALSE);
    }
    let mut parties: Vec<Party> = Vec::new();
    for ((&letter, cells), kind) in kinds.iter().zip(0..) {
        let chunks = cells.chunks(if model.explaining() { 1 } else { cells.len() });
        parties.extend(chunks.map(|starts| Party { letter, kind, starts: starts.to_vec() }));
    }
    let Some((owners, homes)) = reach(puzzle, &rooms, &parties, model) else { return };

    let links: Vec<(usize, usize, Lit)> =
        edges.clone().map(|edge| (size.index(edge.cells()[0]), size.index(edge.cells()[1]), lines[edge])).collect();
    for (edge, &link) in edges.zip(&links) {
        model.rule(&MOVE, edge, || format!("a line at {} carries one letter", puzzle.name(edge)));
        owners.carry(model, link);
    }
    for cell in size.cells() {
        let (point, room) = (size.index(cell), rooms.id(cell));
        if puzzle.clue(cell).is_none() {
            let entered = model.or(Dir::ALL.map(|dir| flow.enters(cell, dir)));
            model.rule(&MOVE, cell, || format!("a path in {cell} is the path of one letter"));
            model.equal_any(entered, owners.lits(point));
            model.defining(|model| model.at_most(owners.lits(point), 1));
        }
        model.rule(&ONE_KIND, cell, || format!("a letter ends at {cell} only if that room is its home"));
        for &(party, lit) in owners.options(point) {
            model.any([!stops[cell], !lit, homes.is(room, parties[party as usize].kind)]);
        }
    }
    for (id, room) in rooms.iter().enumerate() {
        model.rule(&ONE_KIND, Place::Room(room[0]), || format!("the room of {} is the home of one letter", room[0]));
        model.exactly(homes.lits(id), 1);
        model.rule(&NOT_EMPTY, Place::Room(room[0]), || format!("some letter must end in the room of {}", room[0]));
        model.any(room.iter().map(|&cell| stops[cell]));
    }
    for ((&letter, cells), kind) in kinds.iter().zip(0..).filter(|kind| *kind.0.0 != Clue::Unknown) {
        model.rule(&TOGETHER, cells[0], || format!("the letter {} has exactly one home", name(letter)));
        model.exactly((0..rooms.len()).map(|room| homes.is(room, kind)), 1);
    }
    for (party, id) in parties.iter().zip(0..).filter(|party| party.0.letter != Clue::Unknown) {
        if model.explaining() && model.spend(links.len()) {
            let nodes = (0..size.area()).map(|point| owners.is(point, id));
            let nodes = nodes.chain((0..rooms.len()).map(|room| homes.is(room, party.kind))).collect();
            let doors = size.cells().map(|cell| (size.index(cell), size.area() + rooms.id(cell), stops[cell]));
            model.rule(&MOVE, party.starts[0], || {
                format!("the {} at {} needs a way home", name(party.letter), party.starts[0])
            });
            connected(model, Graph::new(nodes, links.iter().copied().chain(doors)));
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

/// The parties that can reach each cell, and the kinds that can gather in each room.
fn reach(puzzle: &Puzzle, rooms: &Rooms, parties: &[Party], model: &mut Model) -> Option<(Owners, Owners)> {
    let (size, open) = (puzzle.size, Rooms::groups(puzzle.size, |cell| puzzle.clue(cell).is_none()));
    let (mut owners, mut homes) = (Owners::new(size.area()), Owners::new(rooms.len()));
    // By room: how many letters of the kind at hand can reach it, and the last of them.
    let mut visitors: Vec<(usize, Option<Cell>)> = Vec::new();
    let mut id = 0;
    for kin in parties.chunk_by(|a, b| a.kind == b.kind) {
        visitors.clear();
        visitors.resize(rooms.len(), (0, None));
        for party in kin {
            for &start in &party.starts {
                let mut areas: Vec<usize> = size.neighbours(start).filter_map(|next| open.find(next)).collect();
                areas.sort_unstable();
                areas.dedup();
                for &cell in areas.iter().flat_map(|&area| &open[area]).chain([&start]) {
                    model.spend(1).then_some(())?;
                    let visitor = &mut visitors[rooms.id(cell)];
                    *visitor = (visitor.0 + usize::from(visitor.1 != Some(start)), Some(start));
                    if owners.options(size.index(cell)).last().is_none_or(|last| last.0 != id) {
                        let text = || {
                            ["uses", "does not use"]
                                .map(|verb| format!("the {} from {start} {verb} {cell}", name(party.letter)))
                        };
                        owners.add(
                            size.index(cell),
                            id,
                            if cell == start { Lit::TRUE } else { model.possibility(cell, text) },
                        );
                    }
                }
            }
            id += 1;
        }
        let Party { letter, kind, .. } = kin[0];
        let needed = if letter == Clue::Unknown { 1 } else { kin.iter().map(|party| party.starts.len()).sum() };
        for (room, cells) in rooms.iter().enumerate().filter(|room| visitors[room.0].0.min(room.1.len()) >= needed) {
            let text =
                || ["is", "is not"].map(|verb| format!("the room of {} {verb} the home of {}", cells[0], name(letter)));
            homes.add(room, kind, model.possibility(Place::Room(cells[0]), text));
        }
    }
    Some((owners, homes))
}
