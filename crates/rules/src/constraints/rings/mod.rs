//! The present cells of a grid are connected: for search, which cannot afford a walk over the board at each step.
//!
//! On a grid, cells are parted only by a ring of absent cells. So this follows the [`Walls`], and looks only at the cells
//! where one would close on itself. Once any cell is present, all that a ring parts from it is absent. An open cell that
//! would close a ring between two present cells is present.

mod walls;

use enpitsu_core::board::{Cell, Size};
use enpitsu_core::model::{Constraints, Lit};
use enpitsu_kernel::{Conflict, Context, Pace, Past, Propagator};

use self::walls::{Cut, Walls};
use super::graph::NodeSet;

/// Set in the tag of a cell that is cut off, whose other bits number its fence. Any other tag is a cell that is needed.
const CUT_OFF: u32 = 1 << 31;
/// The parts beside a ring are explored by turns, this far at first and then this many times as far, so that the work
/// is in proportion to the smaller.
const STRIDE: usize = 4;

pub fn connected_cells(model: &mut Constraints, size: Size, present: impl Fn(Cell) -> Lit) {
    if !model.spend(4 * size.area()) {
        return;
    }
    let walls = Walls::new(size);
    let (count, mut watches) = (walls.count(), Vec::with_capacity(2 * size.area()));
    let mut lits = vec![Lit::FALSE; count];
    for cell in size.cells() {
        let (number, lit) = (walls.number(cell), present(cell));
        lits[number as usize] = lit;
        watches.extend([(lit, number), (!lit, number)]);
    }
    let rings = Rings {
        lits,
        walls,
        root: None,
        suspects: NodeSet::new(count),
        seen: NodeSet::new(count),
        notes: vec![Note::default(); count],
        fences: Vec::new(),
    };
    model.propagator(rings, Pace::Incremental, watches);
}

/// Each present cell is connected to the world beyond the frame.
pub fn connected_to_outside(model: &mut Constraints, size: Size, present: impl Fn(Cell) -> Lit) {
    connected_cells(model, Size::of(size.cols + 2, size.rows + 2), |padded| {
        let cell = Cell::new(padded.row - 1, padded.col - 1);
        if size.contains(cell) { present(cell) } else { Lit::TRUE }
    });
}

/// The first cell that was seen to be present.
#[derive(Clone, Copy)]
struct Root {
    level: u32,
    cell: u32,
}

#[derive(Clone, Copy, Default)]
struct Note {
    /// An open cell that was last found to be the only way here. It is just a hint of where to look again.
    gate: Option<u32>,
    /// If the cell was needed: the present cells that it joins, and the ends of the wall between them.
    joined: [u32; 2],
    wall_ends: [u32; 2],
    /// While a wall is traced, the cell from which this one was reached.
    from: u32,
}

/// Why some cells were cut off: the root, and the absent cells around one side.
struct Fence {
    level: u32,
    premises: Vec<Lit>,
}

/// How a search for a present cell ended.
#[derive(Clone, Copy, PartialEq)]
enum Sought {
    Found(u32),
    Empty,
    Unfinished,
}

struct Rings {
    /// By the number that [`Walls`] has for the cell.
    lits: Vec<Lit>,
    walls: Walls,
    /// While there is one, the cells that are not absent are connected.
    root: Option<Root>,
    suspects: NodeSet,
    seen: NodeSet,
    notes: Vec<Note>,
    fences: Vec<Fence>,
}

impl Rings {
    /// Fills `seen` with the part around `start`. Returns false on growing past `limit` cells.
    fn flood(&mut self, start: u32, limit: usize, context: &mut Context) -> bool {
        self.seen.clear();
        self.seen.insert(start);
        let mut next = 0;
        while let Some(&cell) = self.seen.members.get(next).filter(|_| next < limit) {
            next += 1;
            for other in self.walls.beside(cell) {
                if !self.walls.is_absent(other) {
                    self.seen.insert(other);
                }
            }
        }
        context.spend(next);
        next == self.seen.members.len()
    }

    /// Removes the part in `seen` or, if that has the root, all the others.
    fn cut_off(&mut self, root: u32, context: &mut Context) -> Result<(), Conflict> {
        let Rings { lits, walls, seen, .. } = self;
        let lost: Vec<u32> = match seen.contains(root) {
            true => (0..lits.len() as u32).filter(|&cell| !walls.is_absent(cell) && !seen.contains(cell)).collect(),
            false => seen.members.clone(),
        };
        if lost.is_empty() {
            return Ok(());
        }
        let around = seen.members.iter().flat_map(|&cell| walls.beside(cell)).filter(|&cell| walls.is_absent(cell));
        let fence = around.map(|cell| !lits[cell as usize]).filter(|lit| !lit.is_constant());
        let (level, tag) = (context.level(), CUT_OFF | self.fences.len() as u32);
        self.fences.push(Fence { level, premises: fence.chain([lits[root as usize]]).collect() });
        for cell in lost {
            context.imply_lazily(!self.lits[cell as usize], tag)?;
            if context.is_false(self.lits[cell as usize]) {
                self.walls.remove(cell, level, &mut self.suspects);
            }
        }
        Ok(())
    }

    fn remove(&mut self, cell: u32, context: &mut Context) -> Result<(), Conflict> {
        let cut = self.walls.cut_at(cell);
        self.walls.remove(cell, context.level(), &mut self.suspects);
        let (Some(cut), Some(root)) = (cut, self.root) else { return Ok(()) };
        let (mut starts, mut limit) = (Vec::from_iter(cut.parts().map(|exit| cut.start(exit))), STRIDE);
        while starts.len() > 1 {
            match starts.iter().position(|&start| self.flood(start, limit, context)) {
                Some(_) if self.seen.contains(root.cell) => return self.cut_off(root.cell, context),
                Some(index) => {
                    starts.swap_remove(index);
                    self.cut_off(root.cell, context)?;
                }
                None => limit *= STRIDE,
            }
        }
        Ok(())
    }

    /// Looks for a present cell in the part behind `gate`.
    fn seek(&mut self, start: u32, gate: u32, limit: usize, context: &mut Context) -> Sought {
        self.seen.clear();
        self.seen.insert(start);
        let mut next = 0;
        while let Some(&cell) = self.seen.members.get(next) {
            context.spend(1);
            if context.is_true(self.lits[cell as usize]) {
                return Sought::Found(cell);
            } else if next == limit {
                return Sought::Unfinished;
            }
            next += 1;
            if context.is_open(self.lits[cell as usize]) {
                for other in self.walls.beside(cell) {
                    if other != gate && !self.walls.is_absent(other) {
                        self.seen.insert(other);
                    }
                }
            }
        }
        self.seen.members.iter().for_each(|&cell| self.notes[cell as usize].gate = Some(gate));
        Sought::Empty
    }

    /// Makes an open cell present if two of the parts that it joins have present cells.
    fn keep_if_needed(&mut self, gate: u32, cut: &Cut, context: &mut Context) -> Result<(), Conflict> {
        let (mut parts, mut limit) = ([Sought::Empty; 4], STRIDE);
        cut.parts().for_each(|exit| parts[exit] = Sought::Unfinished);
        let could_be_needed = |parts: &[Sought]| parts.iter().filter(|&&part| part != Sought::Empty).count() > 1;
        while could_be_needed(&parts) {
            let mut earlier = None;
            for (exit, part) in parts.iter_mut().enumerate() {
                if *part == Sought::Unfinished {
                    *part = self.seek(cut.start(exit), gate, limit, context);
                }
                let Sought::Found(cell) = *part else { continue };
                let Some((first_exit, first)) = earlier.replace((exit, cell)) else { continue };
                let note = &mut self.notes[gate as usize];
                (note.joined, note.wall_ends) =
                    ([first, cell], cut.ring_between(first_exit, exit).expect("they are parted"));
                return context.imply_lazily(self.lits[gate as usize], gate);
            }
            limit *= STRIDE;
        }
        Ok(())
    }

    /// Blames a shortest chain of absent cells from `start` to `goal` or the margin. Returns whether it leads to `goal`.
    fn trace(&mut self, start: u32, goal: u32, past: Past, premises: &mut Vec<Lit>) -> bool {
        self.seen.clear();
        self.seen.insert(start);
        let mut next = 0;
        let end = loop {
            let cell = self.seen.members[next];
            if cell == goal || (self.lits[cell as usize] == Lit::FALSE && self.walls.is_margin(cell)) {
                break cell;
            }
            next += 1;
            for other in self.walls.around(cell) {
                if past.is_false(self.lits[other as usize]) && self.seen.insert(other) {
                    self.notes[other as usize].from = cell;
                }
            }
        };
        let chain = std::iter::successors(Some(end), |&cell| (cell != start).then(|| self.notes[cell as usize].from));
        premises.extend(chain.map(|cell| !self.lits[cell as usize]));
        end == goal
    }
}

impl Propagator for Rings {
    fn propagate(&mut self, changes: &[u32], context: &mut Context) -> Result<(), Conflict> {
        self.suspects.clear();
        context.spend(changes.len());
        let mut present = None;
        for &cell in changes {
            if context.is_true(self.lits[cell as usize]) {
                present.get_or_insert(cell);
                self.notes[cell as usize].gate.into_iter().for_each(|gate| _ = self.suspects.insert(gate));
            } else if !self.walls.is_absent(cell) {
                self.remove(cell, context)?;
            }
        }
        if let (None, Some(cell)) = (self.root, present) {
            self.root = Some(Root { level: context.level(), cell });
            self.flood(cell, usize::MAX, context);
            self.cut_off(cell, context)?;
        }
        for index in 0..self.suspects.members.len() {
            let gate = self.suspects.members[index];
            if context.is_open(self.lits[gate as usize])
                && let Some(cut) = self.walls.cut_at(gate)
            {
                self.keep_if_needed(gate, &cut, context)?;
            }
        }
        Ok(())
    }

    fn explain(&mut self, _: Lit, tag: u32, past: Past, premises: &mut Vec<Lit>) {
        if tag & CUT_OFF != 0 {
            return premises.extend(&self.fences[(tag & !CUT_OFF) as usize].premises);
        }
        let Note { joined, wall_ends: [near, far], .. } = self.notes[tag as usize];
        premises.extend(joined.map(|cell| self.lits[cell as usize]));
        if !self.trace(near, far, past, premises) {
            self.trace(far, near, past, premises);
        }
    }

    fn backtrack(&mut self, level: u32) {
        self.walls.backtrack(level);
        self.root = self.root.filter(|root| root.level <= level);
        while self.fences.pop_if(|fence| fence.level > level).is_some() {}
    }
}
