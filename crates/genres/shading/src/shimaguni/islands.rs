//! The size and the shape of each room's island.

use std::rc::Rc;

use enpitsu_core::prelude::*;
use enpitsu_rules::constraints::connectivity::connected_with_size;
use enpitsu_rules::constraints::graph::Graph;
use enpitsu_rules::constraints::table::{Ways, one_of};
use enpitsu_rules::marks::islands::room_graph;
use enpitsu_rules::marks::{ROOM_COUNT, marked};

use super::sizes::Sizes;
use crate::argument::settled;

/// The most connected sets of a room's cells that are listed. Each costs time whenever the room changes.
pub(super) const FEW: usize = 1500;
/// Search settles most boards sooner than long lists are built.
const FEW_FOR_SEARCH: usize = FEW / 8;
/// Steps bound each size of a room up to this area by itself, which grows with the square of the area.
const SMALL_ROOM: usize = 64;

pub(super) struct Island {
    /// The room's number, or else the room.
    pub place: Place,
    /// The size, where the rules give it.
    pub number: Option<usize>,
    pub size: Choice,
    pub room: Vec<Cell>,
    shaded: Vec<Lit>,
    graph: Graph,
}

/// The island of each room. Where the rule `island` applies, the size starts at 1 and that rule ties it to the cells.
pub(super) fn of(puzzle: &Puzzle, model: &mut Builder) -> Rc<Vec<Island>> {
    model.shared(|model| model.rooms(puzzle).iter().map(|room| Island::new(puzzle, model, room)).collect())
}

impl Island {
    fn new(puzzle: &Puzzle, model: &mut Builder, room: &[Cell]) -> Island {
        let (cell, flags, clue) = (room[0], marked(model), puzzle.room_number(room));
        let shaded: Vec<Lit> = room.iter().map(|cell| flags[cell]).collect();
        let (place, number) = match clue {
            Some((place, number)) if puzzle.has_rule(ROOM_COUNT.id) => (place, Some(number as usize)),
            _ => (Place::Room(cell), None),
        };
        let least = i32::from(clue.is_none() && puzzle.has_rule(super::ISLAND.id));
        let size = match number {
            Some(number) => Choice::new(number as i32, vec![Lit::TRUE]),
            None => model.choice(least..=room.len() as i32, |model, count| {
                model.possibility(place, || {
                    msg!("shimaguni-room-has", cell, value = counted(count, nouns::SHADED_CELLS))
                })
            }),
        };
        if number.is_none() && least == 0 {
            model.definitions().count_is(&shaded, &size);
        }
        Island { place, number, size, room: room.to_vec(), shaded, graph: room_graph(puzzle, room, &flags) }
    }

    fn could_split(&self) -> bool {
        self.number.is_none_or(|number| number > 1)
    }

    fn sets(&self, few: usize) -> Option<Vec<u64>> {
        connected_sets(&self.graph, self.number.unwrap_or(self.room.len()), few)
    }

    fn state_size(&self, model: &mut Stating) {
        self.open_size(model).count_is(&self.shaded, &self.size);
    }

    fn open_size<'a>(&self, model: &'a mut Stating) -> Constraints<'a> {
        model.at(self.place, || msg!("shimaguni-needs-island", room = Place::Room(self.room[0])))
    }

    /// It is one of the sets, or where they are not listed, connected.
    fn state_piece(&self, model: &mut Stating, sets: Option<Vec<u64>>) {
        let mut here = model.at(self.place, || match self.number {
            Some(count) => msg!("shimaguni-piece-of", cell = self.room[0], count),
            None => msg!("shimaguni-one-piece", cell = self.room[0]),
        });
        match sets {
            Some(sets) => self.choose(&mut here, &sets, |index| [self.shaded[index]], Pace::Local),
            None => connected_with_size(&mut here, self.graph.clone(), self.number.unwrap_or(0), Pace::Local),
        }
    }

    /// Chooses among the sets, where shading the cell with an index `takes` some literals.
    fn choose<L: IntoIterator<Item = Lit>>(
        &self,
        model: &mut Constraints,
        sets: &[u64],
        takes: impl Fn(usize) -> L,
        pace: Pace,
    ) {
        let mut ways = Ways::default();
        for set in sets {
            let members = (0..self.room.len()).filter(|index| set >> index & 1 == 1).flat_map(&takes);
            ways.add([self.size.is(set.count_ones() as i32)].into_iter().chain(members));
        }
        one_of(model, ways, self.shaded.iter().copied().chain(self.size.lits().filter(|lit| !lit.is_constant())), pace);
    }
}

pub(super) fn state_sizes(puzzle: &Puzzle, model: &mut Stating) {
    for island in of(puzzle, model).iter().filter(|island| puzzle.room_number(&island.room).is_none()) {
        island.state_size(model);
    }
}

/// As [`state_sizes`], and a size drops out as soon as the cells cannot make it.
pub(super) fn count_for_steps(puzzle: &Puzzle, model: &mut Stating) {
    for (id, island) in of(puzzle, model).iter().enumerate() {
        if puzzle.room_number(&island.room).is_some() {
            continue;
        }
        let sizes = Sizes::of(puzzle, model, id);
        let mut here = island.open_size(model);
        here.detail(|| Box::new(move |occasion| sizes.counting(occasion)));
        here.count_is(&island.shaded, &island.size);
        for (size, lit) in island.size.options().filter(|_| island.room.len() <= SMALL_ROOM) {
            here.exactly_if(lit, island.shaded.iter().copied(), size as usize);
        }
    }
}

pub(super) fn state_pieces(puzzle: &Puzzle, model: &mut Stating) {
    for island in of(puzzle, model).iter().filter(|island| island.could_split()) {
        island.state_piece(model, if island.number.is_some() { island.sets(FEW) } else { None });
    }
}

/// A choice among the sets also gives the size, and search needs no more.
pub(super) fn list_for_search(puzzle: &Puzzle, model: &mut Stating) {
    for island in of(puzzle, model).iter().filter(|island| island.could_split()) {
        let sets = island.sets(FEW_FOR_SEARCH);
        if sets.is_none() && island.number.is_none() {
            island.state_size(model);
        }
        island.state_piece(model, sets);
    }
}

/// Each set comes with the unshaded cells that it needs in other rooms.
pub(super) fn fit(puzzle: &Puzzle, model: &mut Stating) {
    let shaded = marked(model);
    for (id, island) in
        of(puzzle, model).iter().enumerate().filter(|(_, island)| island.could_split() && island.room.len() > 1)
    {
        let Some(sets) = island.sets(FEW) else { continue };
        let with_shore = |&cell: &Cell| {
            let shore = puzzle.size.neighbours(cell).filter(|next| !island.room.contains(next));
            [shaded[cell]].into_iter().chain(shore.map(|next| !shaded[next])).collect()
        };
        let takes: Vec<Vec<Lit>> = island.room.iter().map(with_shore).collect();
        let (sizes, room) = (Sizes::of(puzzle, model, id), island.room.clone());
        let mut here = model.at(island.place, || msg!("shimaguni-one-piece", cell = room[0]));
        here.detail(|| {
            Box::new(move |occasion| {
                let outside = settled(occasion).filter(|cell| !room.contains(cell)).count();
                match outside > 0 && outside == occasion.sets.len() {
                    true => sizes.touching(occasion),
                    false => sizes.fitting(occasion),
                }
            })
        });
        island.choose(&mut here, &sets, |index| takes[index].iter().copied(), Pace::Last);
    }
}

/// The connected sets of up to `most` nodes, if there are at most `few`.
fn connected_sets(graph: &Graph, most: usize, few: usize) -> Option<Vec<u64>> {
    let nodes = 0..(graph.len() <= 64).then_some(graph.len() as u32)?;
    let around: Vec<u64> = nodes.map(|node| graph.arcs(node).iter().map(|arc| 1 << arc.to).sum()).collect();
    sets_among(&around, most, few)
}

/// Likewise, from the set of nodes that is `around` each.
pub(super) fn sets_among(around: &[u64], most: usize, few: usize) -> Option<Vec<u64>> {
    // A set, the nodes next to it, and the nodes that it may not take. Each set is reached once, from its first node.
    let mut open: Vec<(u64, u64, u64)> =
        (0..around.len()).map(|node| (1 << node, around[node], (1 << node) - 1)).collect();
    let mut sets = Vec::new();
    while let Some((set, next, mut barred)) = open.pop() {
        sets.push(set);
        if sets.len() > few {
            return None;
        }
        while (set.count_ones() as usize) < most && next & !set & !barred != 0 {
            let node = (next & !set & !barred).trailing_zeros();
            open.push((set | 1 << node, next | around[node as usize], barred));
            barred |= 1 << node;
        }
    }
    Some(sets)
}
