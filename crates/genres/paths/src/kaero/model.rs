//! Each cell may carry one kind of letter, and each room is the home of one kind.

use std::collections::BTreeMap;
use std::rc::Rc;

use enpitsu_core::prelude::*;
use enpitsu_rules::constraints::subsets::subsets;
use enpitsu_rules::loops::lines;
use enpitsu_rules::paths::{Flow, Owners, Paths, at_most_one, declare_paths, no_ring, tell_runs};

use super::routes::{Arc, Goal, separate_routes};
use super::{MOVE, NOT_EMPTY, ONE_KIND, TOGETHER, name};

/// A letter, with the cells where its copies start.
struct Kind {
    letter: Clue,
    starts: Vec<Cell>,
}

/// What the filling provides besides the lines.
struct Moves {
    kinds: Vec<Kind>,
    flow: Rc<Flow>,
    /// A letter ends here.
    stops: Grid<Lit>,
}

/// Which kind of letter is where.
struct Cargo {
    used: Grid<Lit>,
    /// By cell.
    owners: Owners,
    /// By room. Only [`find_homes`] fills it.
    homes: Owners,
}

pub(super) fn declare(puzzle: &Puzzle, model: &mut Builder) {
    const STOP: Phrase = phrase!("kaero-is-stop");
    let is_open = |edge: &Edge| edge.cells().iter().any(|cell| puzzle.clue(cell).is_none());
    let lines = declare_paths(model, puzzle.size.inner_edges().filter(is_open));
    let flow = Flow::new(model, &lines, |cell, dir| puzzle.clue(cell.step(dir)).is_none());
    let stops = Grid::from_fn(puzzle.size, |cell| model.note(cell, &STOP));
    let mut model = model.definitions();
    for cell in puzzle.size.cells() {
        Dir::ALL.into_iter().for_each(|dir| model.forbid([flow.leaves(cell, dir), stops[cell]]));
    }
    let mut starts: BTreeMap<Clue, Vec<Cell>> = BTreeMap::new();
    puzzle.cell_clues().for_each(|(cell, letter)| starts.entry(letter).or_default().push(cell));
    let kinds = starts.into_iter().map(|(letter, starts)| Kind { letter, starts }).collect();
    model.provide(Moves { kinds, flow: Rc::new(flow), stops });
}

pub(super) fn state_moves(puzzle: &Puzzle, model: &mut Stating) {
    let moves = model.get::<Moves>();
    for (cell, _) in puzzle.cell_clues() {
        let mut start = model.at(cell, || msg!("kaero-moves-or-stays", cell));
        at_most_one(&mut start, Dir::ALL.map(|dir| moves.flow.leaves(cell, dir)));
    }
    for cell in puzzle.size.cells() {
        let ins = Dir::ALL.map(|dir| moves.flow.enters(cell, dir));
        let outs = Dir::ALL.map(|dir| moves.flow.leaves(cell, dir));
        let sources = if puzzle.clue(cell).is_some() { &[Lit::TRUE][..] } else { &ins };
        model.at(cell, || msg!("kaero-must-arrive", cell)).implies_any(moves.stops[cell], sources.iter().copied());
        let text = move |is_end: bool| msg!("kaero-ends-or-goes-on", cell, is_end);
        let (mut here, stop) = (model.at(cell, || text(false)), moves.stops[cell]);
        tell_runs(&mut here, &moves.flow, move |occasion| text(occasion.sets.first() == Some(&stop)));
        sources.iter().for_each(|&source| here.implies_any(source, outs.into_iter().chain([stop])));
    }
    no_ring(&mut model.everywhere(|| msg!("kaero-no-ring")), puzzle);
}

pub(super) fn state_line(puzzle: &Puzzle, model: &mut Stating) {
    let moves = model.get::<Moves>();
    for cell in puzzle.free_cells() {
        let text = move || msg!("kaero-passes-or-ends", cell);
        let mut here = model.at(cell, text);
        tell_runs(&mut here, &moves.flow, move |_| text());
        moves.flow.passes_or_ends(&mut here, cell);
    }
}

/// The kinds that can reach each cell and, `with_homes`, those that can gather in each room.
fn cargo(puzzle: &Puzzle, model: &mut Builder, with_homes: bool) -> Rc<Cargo> {
    let (size, lines, moves) = (puzzle.size, lines(model), model.get::<Moves>());
    model.shared(|model| {
        let (rooms, open) = (model.rooms(puzzle), Rooms::groups(size, |cell| puzzle.clue(cell).is_none()));
        let (mut owners, mut homes) = (Owners::new(size.area()), Owners::new(rooms.len()));
        for (kind, id) in moves.kinds.iter().zip(0..) {
            let Some(visitors) = spread(kind, id, &rooms, &open, &mut owners, model) else { break };
            let needed = if kind.letter == Clue::Unknown { 1 } else { kind.starts.len() };
            for (room, cells) in rooms.iter().enumerate() {
                if with_homes && visitors[room].min(cells.len()) >= needed {
                    let text = || msg!("kaero-is-home", subject = cells[0], letter = name(kind.letter));
                    homes.add(room, id, model.possibility(Place::Room(cells[0]), text));
                }
            }
        }
        // Which letter a line carries is plain to see, so it takes no step.
        for edge in size.inner_edges().filter(|&edge| lines[edge] != Lit::FALSE) {
            owners.carry(&mut model.definitions(), lines.link(size, edge));
        }
        let used = Grid::from_fn(size, |cell| match puzzle.clue(cell) {
            Some(_) => Lit::TRUE,
            None => model.or(Dir::ALL.map(|dir| moves.flow.enters(cell, dir))),
        });
        let mut model = model.for_rule(MOVE.id);
        for cell in puzzle.free_cells() {
            let mut here = model.at(cell, || msg!("kaero-one-letter", cell));
            here.equal_any(used[cell], owners.lits(size.index(cell)));
            here.definitions().at_most(owners.lits(size.index(cell)), 1);
        }
        Cargo { used, owners, homes }
    })
}

/// Gives a kind a literal in each cell that it can reach through the `open` areas. Returns how many of its copies can
/// reach each room, or `None` if the model has grown too large.
fn spread(
    kind: &Kind,
    id: u32,
    rooms: &Rooms,
    open: &Rooms,
    owners: &mut Owners,
    model: &mut Builder,
) -> Option<Vec<usize>> {
    let size = model.size();
    let (mut visitors, mut last_visitor) = (vec![0; rooms.len()], vec![None; rooms.len()]);
    for &start in &kind.starts {
        let mut areas: Vec<usize> = size.neighbours(start).filter_map(|next| open.find(next)).collect();
        areas.sort_unstable();
        areas.dedup();
        for &cell in areas.iter().flat_map(|&area| &open[area]).chain([&start]) {
            if !model.spend(1) {
                return None;
            }
            if last_visitor[rooms.id(cell)].replace(start) != Some(start) {
                visitors[rooms.id(cell)] += 1;
            }
            if owners.options(size.index(cell)).last().is_none_or(|&(last, _)| last != id) {
                let text = || msg!("kaero-is-on-path", subject = cell, letter = name(kind.letter));
                let lit = if cell == start { Lit::TRUE } else { model.possibility(cell, text) };
                owners.add(size.index(cell), id, lit);
            }
        }
    }
    Some(visitors)
}

/// For each room, whether a letter of each kind ends there.
fn endings(puzzle: &Puzzle, model: &mut Builder) -> Rc<Owners> {
    let (moves, cargo, rooms) = (model.get::<Moves>(), cargo(puzzle, model, false), model.rooms(puzzle));
    model.shared(|model| {
        let mut endings = Owners::new(rooms.len());
        for (room, cells) in rooms.iter().enumerate() {
            for kind in 0..moves.kinds.len() as u32 {
                let ends_at =
                    |&cell: &Cell| model.and([moves.stops[cell], cargo.owners.is(puzzle.size.index(cell), kind)]);
                let ends: Vec<Lit> = cells.iter().map(ends_at).collect();
                endings.add(room, kind, model.or(ends));
            }
        }
        endings
    })
}

pub(super) fn state_one_kind(puzzle: &Puzzle, model: &mut Stating) {
    let endings = endings(puzzle, model);
    for (id, room) in model.rooms(puzzle).iter().enumerate() {
        let text = || msg!("kaero-one-kind-in", cell = room[0]);
        model.at(Place::Room(room[0]), text).at_most(endings.lits(id), 1);
    }
}

pub(super) fn state_together(puzzle: &Puzzle, model: &mut Stating) {
    let endings = endings(puzzle, model);
    one_home_each(puzzle, model, &endings);
}

fn one_home_each(puzzle: &Puzzle, model: &mut Stating, homes: &Owners) {
    let (moves, rooms) = (model.get::<Moves>(), model.rooms(puzzle));
    for (kind, id) in moves.kinds.iter().zip(0..).filter(|(kind, _)| kind.letter != Clue::Unknown) {
        let letter = kind.letter;
        let text = move |is_settled: bool| msg!("kaero-one-home", letter = name(letter), is_settled);
        exactly_one(model, kind.starts[0].into(), (0..rooms.len()).map(|room| homes.is(room, id)).collect(), text);
    }
}

/// `text` is told whether it is already known which of the options holds.
fn exactly_one(model: &mut Stating, place: Place, options: Vec<Lit>, text: impl Fn(bool) -> Message + 'static) {
    let mut here = model.at(place, || text(false));
    here.exactly(options.iter().copied(), 1);
    here.detail(|| Box::new(move |occasion| text(options.iter().any(|&option| (occasion.is_known)(option)))));
}

pub(super) fn state_not_empty(puzzle: &Puzzle, model: &mut Stating) {
    let moves = model.get::<Moves>();
    for room in model.rooms(puzzle).iter() {
        let text = || msg!("kaero-some-letter", cell = room[0]);
        model.at(Place::Room(room[0]), text).any(room.iter().map(|&cell| moves.stops[cell]));
    }
}

/// States the three rules about rooms at once. It provides no [`Cargo`] if the letters cannot fill the rooms.
pub(super) fn find_homes(puzzle: &Puzzle, model: &mut Stating) {
    let (moves, rooms) = (model.get::<Moves>(), model.rooms(puzzle));
    let (kinds, has_unknown) = (moves.kinds.len(), moves.kinds.iter().any(|kind| kind.letter == Clue::Unknown));
    if kinds > rooms.len() || (kinds < rooms.len() && !has_unknown) {
        let rule = if kinds > rooms.len() { ONE_KIND.id } else { NOT_EMPTY.id };
        let letters = counted(kinds, phrase!("kaero-different-letters"));
        let text = || msg!("kaero-must-fill", letters, count = rooms.len());
        return model.for_rule(rule).everywhere(text).require(Lit::FALSE);
    }
    let Cargo { owners, homes, .. } = &*cargo(puzzle, model, true);
    for cell in puzzle.size.cells() {
        for &(kind, lit) in owners.options(puzzle.size.index(cell)) {
            let (letter, home) = (moves.kinds[kind as usize].letter, homes.is(rooms.id(cell), kind));
            let text = || msg!("kaero-ends-at-home", cell, letter = name(letter), fits = home != Lit::FALSE);
            model.at(cell, text).any([!moves.stops[cell], !lit, home]);
        }
    }
    for (id, room) in rooms.iter().enumerate() {
        let cell = room[0];
        let text = move |is_settled: bool| msg!("kaero-home-of-one", cell, is_settled);
        exactly_one(model, Place::Room(cell), homes.lits(id).collect(), text);
    }
    state_not_empty(puzzle, &mut model.for_rule(NOT_EMPTY.id));
    one_home_each(puzzle, &mut model.for_rule(TOGETHER.id), homes);
}

/// As many paths end in a home as its letter has copies. Search starts by choosing homes.
pub(super) fn count_arrivals(puzzle: &Puzzle, model: &mut Stating) {
    let Some(cargo) = model.provided::<Cargo>() else { return };
    let (moves, rooms, mut model) = (model.get::<Moves>(), model.rooms(puzzle), model.definitions());
    for (id, room) in rooms.iter().enumerate() {
        for &(kind, home) in cargo.homes.options(id) {
            let Kind { letter, starts } = &moves.kinds[kind as usize];
            if *letter != Clue::Unknown {
                model.exactly_if(home, room.iter().map(|&cell| moves.stops[cell]), starts.len());
            }
            model.favour(home, 1.0);
            model.prefer(home);
        }
    }
}

/// Keeps search to taut paths that end as soon as they are home. Ending a path there is one more move, which leaves
/// an empty area that touches the new end and holds the old one.
pub(super) fn keep_shortest(puzzle: &Puzzle, model: &mut Stating) {
    let Some(cargo) = model.provided::<Cargo>() else { return };
    let (moves, rooms, mut model) = (model.get::<Moves>(), model.rooms(puzzle), model.definitions());
    let ends =
        Grid::from_fn(puzzle.size, |cell| if puzzle.clue(cell).is_some() { Lit::TRUE } else { moves.stops[cell] });
    let paths = Paths { lines: lines(&model), used: cargo.used.clone(), ends };
    let taut = paths.taut(&mut model);
    for cell in puzzle.size.cells() {
        for &(kind, lit) in cargo.owners.options(puzzle.size.index(cell)) {
            if moves.kinds[kind as usize].letter != Clue::Unknown {
                model.any([!taut, !lit, !cargo.homes.is(rooms.id(cell), kind), moves.stops[cell]]);
            }
        }
    }
    // So a path ends only where it has just come through a wall. A `?` may also pass one of its homes.
    if moves.kinds.iter().all(|kind| kind.letter != Clue::Unknown) {
        for cell in puzzle.free_cells() {
            let doors = Dir::ALL.into_iter().filter(|&side| rooms.separates(cell.side(side)));
            model.any(doors.map(|side| moves.flow.enters(cell, side)).chain([!taut, !moves.stops[cell]]));
        }
    }
    paths.keep_to(taut, &mut model, move |area, end| area.iter().any(|&cell| rooms.id(cell) == rooms.id(end)));
}

/// The letters whose number of copies is `chosen` need ways home. Each cell is two nodes with an arc between them, so
/// that only one route passes it. The rooms come last.
pub(super) fn ways_home(puzzle: &Puzzle, model: &mut Stating, chosen: fn(usize) -> bool) {
    /// What the nodes and arcs of a cell weigh against the size of a model.
    const CELL_WEIGHT: usize = 40;
    let Some(cargo) = model.provided::<Cargo>() else { return };
    let (size, moves, rooms) = (puzzle.size, model.get::<Moves>(), model.rooms(puzzle));
    let (entry, room) = (|cell: Cell| 2 * size.index(cell) as u32, |id: usize| (2 * size.area() + id) as u32);
    for (Kind { letter, starts }, kind) in moves.kinds.iter().zip(0..) {
        if *letter == Clue::Unknown || !chosen(starts.len()) || !model.spend(CELL_WEIGHT * size.area()) {
            continue;
        }
        let own = |cell: Cell| cargo.owners.is(size.index(cell), kind);
        let homes = (0..rooms.len()).map(|id| Goal { node: room(id), lit: cargo.homes.is(id, kind) });
        let goals: Vec<Goal> = homes.filter(|goal| goal.lit != Lit::FALSE).collect();
        let mut arcs: Vec<Arc> = Vec::new();
        for cell in size.cells().filter(|&cell| own(cell) != Lit::FALSE) {
            let exit = entry(cell) + 1;
            arcs.push(Arc { ends: [entry(cell), exit], lit: own(cell), exclusive: own(cell) != Lit::TRUE });
            arcs.push(Arc { ends: [exit, room(rooms.id(cell))], lit: moves.stops[cell], exclusive: false });
            for dir in Dir::ALL.into_iter().filter(|&dir| moves.flow.leaves(cell, dir) != Lit::FALSE) {
                arcs.push(Arc {
                    ends: [exit, entry(cell.step(dir))],
                    lit: moves.flow.leaves(cell, dir),
                    exclusive: false,
                });
            }
        }
        let (letter, first, is_alone) = (*letter, starts[0], starts.len() == 1);
        let text = move || match is_alone {
            true => msg!("kaero-way-home", letter = name(letter), cell = first),
            false => msg!("kaero-ways-home", letter = name(letter)),
        };
        let mut ways = model.at(first, text);
        tell_runs(&mut ways, &moves.flow, move |_| text());
        starts.iter().for_each(|&start| ways.cite(start));
        separate_routes(&mut ways, arcs, starts.iter().map(|&start| entry(start)).collect(), goals);
    }
}

/// A letter that enters a cell ends there, in its home, or has two sides that lead to cells which it can use.
pub(super) fn pass_through(puzzle: &Puzzle, model: &mut Stating) {
    let Some(cargo) = model.provided::<Cargo>() else { return };
    let (size, lines, moves, rooms) = (puzzle.size, lines(model), model.get::<Moves>(), model.rooms(puzzle));
    for cell in puzzle.free_cells() {
        for &(kind, is_here) in cargo.owners.options(size.index(cell)) {
            let letter = moves.kinds[kind as usize].letter;
            let text = move || msg!("kaero-passes-through", cell, letter = name(letter));
            let mut here = model.at(cell, text);
            tell_runs(&mut here, &moves.flow, move |_| text());
            let ends = here.and([moves.stops[cell], cargo.homes.is(rooms.id(cell), kind)]);
            let sides = Dir::ALL.map(|dir| match size.contains(cell.step(dir)) {
                true => here.and([lines[cell.side(dir)], cargo.owners.is(size.index(cell.step(dir)), kind)]),
                false => Lit::FALSE,
            });
            for skipped in 0..4 {
                here.implies_any(is_here, [1, 2, 3].map(|step| sides[(skipped + step) % 4]).into_iter().chain([ends]));
            }
        }
    }
}

pub(super) fn shared_homes(puzzle: &Puzzle, model: &mut Stating) {
    let Some(cargo) = model.provided::<Cargo>() else { return };
    let moves = model.get::<Moves>();
    let count = moves.kinds.len();
    // A `?` may have several homes, and a table has at most 64 columns.
    if count > 64 || moves.kinds.iter().any(|kind| kind.letter == Clue::Unknown) {
        return;
    }
    for by_room in [false, true] {
        let (moves, rooms) = (moves.clone(), model.rooms(puzzle));
        let home = |row: usize, column: usize| match by_room {
            true => cargo.homes.is(row, column as u32),
            false => cargo.homes.is(column, row as u32),
        };
        let table = (0..count).map(|row| (0..count).map(|column| home(row, column)).collect()).collect();
        subsets(&mut model.everywhere(|| msg!("kaero-some-share")), table, 3, move |rows, columns| {
            let (kinds, homes) = if by_room { (columns, rows) } else { (rows, columns) };
            let letters = list(kinds.iter().map(|&kind| name(moves.kinds[kind].letter)));
            msg!("kaero-these-share", letters, cells = list(homes.iter().map(|&room| rooms[room][0])))
        });
    }
}
