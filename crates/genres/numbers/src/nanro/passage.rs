//! The least that a room needs to let the numbers through, and what follows when it has little more than that.
//!
//! The room is seen as a small graph. Its own cells are nodes, and so is each part into which the rest of the board falls
//! without it. A way through the graph costs one for each open cell of the room.

use enpitsu_core::prelude::*;
use enpitsu_rules::constraints::findings::{Looked, Sight, either_way, findings};

use super::{Board, COUNT, Progress};

/// Parts with more cells than this are taken to be one, which can only make a way cheaper.
const LARGE_PART: usize = 60;
/// A player does not count the ways through a larger room.
const LARGE_ROOM: usize = 30;
const NO_WAY: i32 = i32::MAX / 4;

pub(super) const AIDS: &[Aid] = &[
    Aid::technique("passing-through", phrase!("nanro-passing"), &state::<true>).needing(&[COUNT.id]),
    Aid::technique("out-of-reach", phrase!("nanro-out-of-reach"), &state::<false>).needing(&[COUNT.id]),
];

fn state<const PASSES: bool>(puzzle: &Puzzle, model: &mut Stating) {
    let (board, size) = (model.get::<Board>(), puzzle.size);
    let numbers = board.numbers.iter().flat_map(|room| room.number.lits());
    let watched = either_way(size.cells().map(|cell| board.written[cell]).chain(numbers));
    findings(&mut model.everywhere(|| msg!("nanro-must-link")), Looked::OnPaper, watched, move |sight| {
        let mut node_at = Grid::filled(size, None);
        for (id, room) in board.rooms.iter().enumerate() {
            if room.len() > LARGE_ROOM || room.iter().filter(|&cell| sight.is_open(board.written[cell])).count() < 2 {
                continue;
            }
            sight.afresh();
            let passage = Passage::of(&board, id, &mut node_at, sight);
            if PASSES { passage.pass_through(sight) } else { passage.drop_distant(sight) }
        }
    });
}

struct Node {
    /// Its cell, if it is an open one of the room.
    open: Option<Cell>,
    /// A written cell in it.
    number: Option<Cell>,
    links: Vec<usize>,
}

/// Cells outside the room that are not empty, and hang together.
struct Part {
    cells: Vec<Cell>,
    /// It was not followed to its end.
    is_large: bool,
}

struct Passage<'a> {
    board: &'a Board,
    room: usize,
    written: i32,
    nodes: Vec<Node>,
}

impl<'a> Passage<'a> {
    /// The premises are what is known of the room, and the empty cells around it and around each part but the largest.
    /// `node_at` is scratch space, and is left as it was: all `None`.
    fn of(board: &'a Board, room: usize, node_at: &mut Grid<Option<usize>>, sight: &mut Sight) -> Passage<'a> {
        let (size, Progress { written, open }) = (node_at.size(), board.progress(room, sight));
        let own = [&written[..], &open[..]].concat();
        own.iter().enumerate().for_each(|(node, &cell)| node_at[cell] = Some(node));
        let mut nodes: Vec<Node> = (written.iter().map(|&cell| (None, Some(cell))))
            .chain(open.iter().map(|&cell| (Some(cell), None)))
            .map(|(open, number)| Node { open, number, links: Vec::new() })
            .collect();

        let mut parts = Vec::new();
        for door in own.iter().flat_map(|&cell| size.neighbours(cell)) {
            if node_at[door].is_none() && !sight.sees(!board.written[door]) {
                parts.push(flood(board, door, own.len() + parts.len(), own.len(), node_at, sight));
            }
        }
        let largest = (0..parts.len()).max_by_key(|&index| (parts[index].is_large, parts[index].cells.len()));
        let host = |index: usize| own.len() + largest.filter(|_| parts[index].is_large).unwrap_or(index);
        nodes.extend(parts.iter().map(|_| Node { open: None, number: None, links: Vec::new() }));
        for (index, part) in parts.iter().enumerate() {
            let node = &mut nodes[host(index)];
            node.number =
                node.number.or_else(|| part.cells.iter().copied().find(|cell| sight.sees(board.written[cell])));
            if !part.is_large && Some(index) != largest {
                let fence = part.cells.iter().flat_map(|&cell| size.neighbours(cell));
                fence.for_each(|cell| _ = sight.sees(!board.written[cell]));
            }
        }
        for (node, &cell) in own.iter().enumerate() {
            for other in size.neighbours(cell).filter_map(|other| node_at[other]) {
                let other = other.checked_sub(own.len()).map_or(other, host);
                nodes[node].links.push(other);
                nodes[other].links.push(node);
            }
        }
        parts.iter().flat_map(|part| &part.cells).chain(&own).for_each(|&cell| node_at[cell] = None);
        Passage { board, room, written: written.len() as i32, nodes }
    }

    /// For each node, the fewest open cells on a way to it from one of `starts`, its own included.
    fn costs(&self, starts: impl IntoIterator<Item = usize>, avoided: Option<usize>) -> Vec<i32> {
        let (mut costs, mut pending) = (vec![NO_WAY; self.nodes.len()], Vec::from_iter(starts));
        pending.iter().for_each(|&start| costs[start] = 0);
        while let Some(node) = pending.pop() {
            for &next in self.nodes[node].links.iter().filter(|&&next| Some(next) != avoided) {
                let cost = costs[node] + i32::from(self.nodes[next].open.is_some());
                if cost < costs[next] {
                    costs[next] = cost;
                    pending.push(next);
                }
            }
        }
        costs
    }

    fn numbered(&self) -> impl Iterator<Item = (usize, Cell)> + Clone {
        self.nodes.iter().enumerate().filter_map(|(index, node)| Some((index, node.number?)))
    }

    fn open(&self) -> impl Iterator<Item = (usize, Cell)> {
        self.nodes.iter().enumerate().filter_map(|(index, node)| Some((index, node.open?)))
    }

    /// How many more numbers the room can take.
    fn left(&self, sight: &mut Sight) -> Option<i32> {
        Some(self.board.numbers[self.room].most(sight)? - self.written)
    }

    fn drop_distant(&self, sight: &mut Sight) {
        let Some(count) = self.left(sight).filter(|&left| left > 0) else { return };
        let costs = self.costs(self.numbered().map(|(node, _)| node), None);
        let distant = self.open().filter(|&(node, _)| (count + 1..NO_WAY).contains(&costs[node]));
        sight.conclude_apart(distant.map(|(_, cell)| !self.board.written[cell]), || {
            msg!("nanro-out-of-reach-found", cell = self.board.rooms[self.room][0], count)
        });
    }

    fn pass_through(&self, sight: &mut Sight) {
        let mark = sight.mark();
        for (start, a) in self.numbered() {
            let costs = self.costs([start], None);
            sight.spend(self.nodes.len());
            for (end, b) in self.numbered().filter(|&(end, _)| end > start && (1..NO_WAY).contains(&costs[end])) {
                sight.back_to(mark);
                self.link(Ends { start, end, a, b }, &costs, sight);
            }
        }
    }

    /// What follows from having to link two numbers. `costs` are from the first.
    fn link(&self, Ends { start, end, a, b }: Ends, costs: &[i32], sight: &mut Sight) {
        let (cell, count, written) = (self.board.rooms[self.room][0], costs[end], &self.board.written);
        let (number, least) = (&self.board.numbers[self.room].number, self.written + count);
        let too_low = number.options().filter(|&(value, _)| value < least).map(|(_, lit)| !lit);
        sight.conclude_apart(too_low, || msg!("nanro-least-found", cell, a, b, count, least));

        let Some(left) = self.left(sight).filter(|&left| left >= count) else { return };
        let back = self.costs([end], None);
        let is_on_the_way = |node: usize| costs[node] + back[node] - 1 == count;
        if left == count {
            let aside = self.open().filter(|&(node, _)| !is_on_the_way(node)).map(|(_, cell)| !written[cell]);
            sight.conclude_apart(aside, || msg!("nanro-none-to-spare", cell, a, b, count));
        }
        let is_needed = |node: usize| is_on_the_way(node) && self.costs([start], Some(node))[end] > left;
        let needed = self.open().filter(|&(node, _)| is_needed(node)).map(|(_, cell)| written[cell]);
        sight.conclude_apart(needed, || msg!("nanro-no-way-round", cell, a, b, count = left));
    }
}

/// Two nodes, and a written cell of each.
struct Ends {
    start: usize,
    end: usize,
    a: Cell,
    b: Cell,
}

/// Gives `node` to the cells that hang together with `door`. The nodes below `first_part` are the room's own.
fn flood(
    board: &Board,
    door: Cell,
    node: usize,
    first_part: usize,
    node_at: &mut Grid<Option<usize>>,
    sight: &mut Sight,
) -> Part {
    let (mut part, mut next) = (Part { cells: vec![door], is_large: false }, 0);
    node_at[door] = Some(node);
    while let Some(&cell) = part.cells.get(next).filter(|_| !part.is_large) {
        next += 1;
        for other in node_at.size().neighbours(cell).filter(|other| !sight.is_true(!board.written[other])) {
            match node_at[other] {
                // Only a large part can have been left unfinished.
                Some(known) => part.is_large |= known >= first_part && known != node,
                None => {
                    node_at[other] = Some(node);
                    part.cells.push(other);
                }
            }
        }
        part.is_large |= part.cells.len() > LARGE_PART;
    }
    sight.spend(part.cells.len());
    part
}
