//! What a player reads off the drawn lines: whose each is, and whether each pair can still meet.

use std::rc::Rc;
use std::result::Result;

use enpitsu_core::prelude::*;
use enpitsu_kernel::{Conflict, Context, Propagator};
use enpitsu_rules::constraints::graph::{Arc, Graph, NodeSet};
use enpitsu_rules::loops::lines;

use super::model::{Used, paired_labels};

/// The cells in reading order, each with its literal for being used, and the lines that may join them.
pub(super) struct Field {
    pub graph: Graph,
    /// By cell.
    pub numbers: Vec<Option<Clue>>,
    /// The cells with a number.
    pub ends: Vec<u32>,
    pub lines: Vec<Lit>,
}

pub(super) fn field(puzzle: &Puzzle, model: &mut Builder) -> Rc<Field> {
    let (size, lines, used) = (puzzle.size, lines(model), model.get::<Used>());
    model.shared(|_| Field {
        graph: Graph::new(used.values().to_vec(), size.inner_edges().map(|edge| lines.link(size, edge))),
        numbers: size.cells().map(|cell| puzzle.clue(cell)).collect(),
        ends: puzzle.cell_clues().map(|(cell, _)| size.index(cell) as u32).collect(),
        lines: size.inner_edges().map(|edge| lines[edge]).filter(|line| !line.is_constant()).collect(),
    })
}

/// A flood from some cells, which remembers how it came to each.
pub(super) struct Trails {
    pub reached: NodeSet,
    /// By cell: the way back, and the cell at which it ends.
    back: Vec<Arc>,
    origin: Vec<u32>,
}

impl Trails {
    pub fn new(field: &Field) -> Trails {
        let count = field.graph.len();
        Trails { reached: NodeSet::new(count), back: vec![Arc::default(); count], origin: vec![0; count] }
    }

    pub fn spread(&mut self, field: &Field, origins: impl IntoIterator<Item = u32>, follows: impl Fn(Arc) -> bool) {
        self.reached.clear();
        for origin in origins {
            self.reached.insert(origin);
            self.origin[origin as usize] = origin;
        }
        let mut next = 0;
        while let Some(&cell) = self.reached.members.get(next) {
            next += 1;
            for &arc in field.graph.arcs(cell) {
                if !self.reached.contains(arc.to) && follows(arc) {
                    self.reached.insert(arc.to);
                    self.back[arc.to as usize] = Arc { to: cell, lit: arc.lit };
                    self.origin[arc.to as usize] = self.origin[cell as usize];
                }
            }
        }
    }

    pub fn origin(&self, cell: u32) -> Option<u32> {
        self.reached.contains(cell).then(|| self.origin[cell as usize])
    }

    /// The arcs from a cell that was reached back to its origin.
    pub fn way_back(&self, cell: u32) -> impl Iterator<Item = Arc> + '_ {
        let back = |cell: u32| (self.origin[cell as usize] != cell).then(|| self.back[cell as usize]);
        std::iter::successors(back(cell), move |arc| back(arc.to))
    }

    pub fn lines_back(&self, cell: u32) -> impl Iterator<Item = Lit> + '_ {
        self.way_back(cell).map(|arc| arc.lit)
    }
}

/// The rule that equal numbers are joined, as steps use it.
pub(super) fn follow_paths(puzzle: &Puzzle, model: &mut Stating) {
    let Some(labels) = paired_labels(puzzle, model) else { return };
    let field = field(puzzle, model);
    let drawn = field.lines.iter().map(|&line| (line, 0)).collect();
    let apart = Apart { field: field.clone(), tails: Trails::new(&field) };
    model.everywhere(|| msg!("numberlink-keeps-apart")).propagator(apart, Pace::Local, drawn);

    let changes = Change::all(&field);
    let watches: Vec<(Lit, u32)> = changes.iter().map(|change| change.lit).zip(0..).collect();
    for (&clue, ends) in &labels {
        if let [a, b] = ends[..]
            && model.spend(watches.len())
        {
            let ends = [a, b].map(|end| puzzle.size.index(end) as u32);
            let (foreign, open) = (Trails::new(&field), Trails::new(&field));
            let mut way = model.at(a, || msg!("numberlink-needs-way", clue, a, b));
            way.cite(b);
            let (field, changes, on_route) = (field.clone(), changes.clone(), NodeSet::new(field.graph.len()));
            let meeting =
                Meeting { field, changes, ends, route: Vec::new(), on_route, is_exposed: true, foreign, open };
            way.propagator(meeting, Pace::Global, watches.clone());
        }
    }
}

/// No line joins the lines from two different numbers.
struct Apart {
    field: Rc<Field>,
    tails: Trails,
}

impl Propagator for Apart {
    fn propagate(&mut self, _: &[u32], context: &mut Context) -> Result<(), Conflict> {
        let Apart { field, tails } = self;
        tails.spread(field, field.ends.iter().copied(), |arc| context.is_true(arc.lit));
        context.spend(2 * tails.reached.members.len());
        let number = |cell: u32| field.numbers[tails.origin(cell)? as usize];
        for &cell in &tails.reached.members {
            for arc in field.graph.arcs(cell).iter().filter(|arc| arc.to > cell) {
                if !context.is_false(arc.lit) && number(arc.to).is_some_and(|other| Some(other) != number(cell)) {
                    let premises: Vec<Lit> = tails.lines_back(cell).chain(tails.lines_back(arc.to)).collect();
                    context.imply(!arc.lit, 0, &premises)?;
                }
            }
        }
        Ok(())
    }
}

/// Something that may happen to the field, and the cells that it touches.
struct Change {
    lit: Lit,
    cells: [u32; 2],
    kind: ChangeKind,
}

#[derive(Clone, Copy)]
enum ChangeKind {
    Drawn,
    CrossedOut,
    Used,
}

impl Change {
    fn all(Field { graph, .. }: &Field) -> Rc<[Change]> {
        let mut changes = Vec::new();
        for cell in 0..graph.len() as u32 {
            changes.push(Change { lit: graph.lit(cell), cells: [cell; 2], kind: ChangeKind::Used });
            for arc in graph.arcs(cell).iter().filter(|arc| arc.to > cell) {
                changes.push(Change { lit: arc.lit, cells: [cell, arc.to], kind: ChangeKind::Drawn });
                changes.push(Change { lit: !arc.lit, cells: [cell, arc.to], kind: ChangeKind::CrossedOut });
            }
        }
        changes.into_iter().filter(|change| !change.lit.is_constant()).collect()
    }
}

/// The two ends of a pair have a way to each other. Within a supposition that is all that is asked. On paper, they
/// also get each line and cell that every way needs.
struct Meeting {
    field: Rc<Field>,
    /// By the key of its watch.
    changes: Rc<[Change]>,
    ends: [u32; 2],
    /// The last way found, from the second end to the first. The first arc only names that end.
    route: Vec<Arc>,
    on_route: NodeSet,
    /// A drawn line leads off the route, so that a line anywhere may tie it to another number.
    is_exposed: bool,
    /// The other numbers and their lines.
    foreign: Trails,
    open: Trails,
}

impl Meeting {
    /// Whether a change may block the last route. That is a shortest one, so a line between two of its cells is on it.
    fn threatens(&self, change: &Change) -> bool {
        let [first, second] = change.cells.map(|cell| self.on_route.contains(cell));
        match change.kind {
            ChangeKind::Drawn => self.is_exposed || first != second,
            ChangeKind::CrossedOut => first && second,
            ChangeKind::Used => false,
        }
    }

    /// Keeps the way by which the last flood came to the second end.
    fn keep_route(&mut self, context: &Context) {
        let Meeting { field, ends, route, on_route, open, .. } = self;
        route.clear();
        route.push(Arc { to: ends[1], lit: Lit::TRUE });
        route.extend(open.way_back(ends[1]));
        on_route.clear();
        route.iter().for_each(|arc| _ = on_route.insert(arc.to));
        let mut sides = route.iter().flat_map(|arc| field.graph.arcs(arc.to));
        self.is_exposed = sides.any(|side| context.is_true(side.lit) && !on_route.contains(side.to));
    }

    /// Floods from one end, without the line or the cell whose literal is `avoided`.
    fn flood(&mut self, end: u32, avoided: Lit, context: &mut Context) {
        let Meeting { field, foreign, open, .. } = self;
        open.spread(field, [end], |arc| {
            let is_avoided = arc.lit == avoided || field.graph.lit(arc.to) == avoided;
            !(is_avoided || context.is_false(arc.lit) || foreign.reached.contains(arc.to))
        });
        context.spend(2 * open.reached.members.len());
    }

    /// The crosses and the other paths that shut in the end with less room, once `avoided` is shut too.
    fn fence(&mut self, avoided: Lit, context: &mut Context) -> Vec<Lit> {
        let rooms = self.ends.map(|end| {
            self.flood(end, avoided, context);
            self.open.reached.members.len()
        });
        if rooms[0] < rooms[1] {
            self.flood(self.ends[0], avoided, context);
        }
        let (graph, reached, mut premises) = (&self.field.graph, &self.open.reached, Vec::new());
        for arc in reached.members.iter().flat_map(|&cell| graph.arcs(cell)).filter(|arc| !reached.contains(arc.to)) {
            if context.is_false(arc.lit) {
                premises.push(!arc.lit);
            } else if self.foreign.reached.contains(arc.to) {
                premises.extend(self.foreign.lines_back(arc.to));
            }
        }
        premises
    }

    /// The lines of the route that have no way round, and the cells between its ends that have none.
    fn narrows(&self, context: &mut Context) -> (Vec<Lit>, Vec<u32>) {
        let (graph, mut positions) = (&self.field.graph, vec![None; self.field.graph.len()]);
        self.route.iter().enumerate().for_each(|(position, arc)| positions[arc.to as usize] = Some(position));
        let (mut seen, mut furthest, mut lines, mut cells) = (NodeSet::new(graph.len()), 0, Vec::new(), Vec::new());
        for (position, pair) in self.route.windows(2).enumerate() {
            if position > 0 && furthest <= position {
                cells.push(pair[0].to);
            }
            let mut open = vec![pair[0].to];
            while let Some(cell) = open.pop() {
                for arc in graph.arcs(cell).iter().filter(|arc| arc.lit != pair[1].lit && !context.is_false(arc.lit)) {
                    match positions[arc.to as usize] {
                        Some(reached) => furthest = furthest.max(reached),
                        None if !self.foreign.reached.contains(arc.to) && seen.insert(arc.to) => open.push(arc.to),
                        None => {}
                    }
                }
            }
            if furthest <= position {
                lines.push(pair[1].lit);
            }
        }
        context.spend(2 * graph.len());
        (lines, cells)
    }

    /// Takes the first line that the pair needs or else the first cell, which is then closed to other paths.
    fn claim_a_narrow(&mut self, context: &mut Context) -> Result<(), Conflict> {
        let (field, (lines, cells)) = (self.field.clone(), self.narrows(context));
        if let Some(&line) = lines.iter().find(|&&line| !context.is_true(line)) {
            let fence = self.fence(line, context);
            return context.imply(line, 0, &fence);
        }
        for cell in cells {
            let is_rival = |arc: &&Arc| self.foreign.reached.contains(arc.to) && !context.is_false(arc.lit);
            let (used, rivals) =
                (field.graph.lit(cell), Vec::from_iter(field.graph.arcs(cell).iter().filter(is_rival)));
            if context.is_true(used) && rivals.is_empty() {
                continue;
            }
            let mut premises = self.fence(used, context);
            premises.extend(rivals.iter().flat_map(|rival| self.foreign.lines_back(rival.to)));
            let claims = [used].into_iter().chain(rivals.iter().map(|rival| !rival.lit));
            return claims.into_iter().try_for_each(|lit| context.imply(lit, 0, &premises));
        }
        Ok(())
    }
}

impl Propagator for Meeting {
    fn propagate(&mut self, keys: &[u32], context: &mut Context) -> Result<(), Conflict> {
        let is_supposed = context.level() > 0;
        context.spend(keys.len());
        if is_supposed && !keys.iter().any(|&key| self.threatens(&self.changes[key as usize])) {
            return Ok(());
        }
        let Meeting { field, ends, foreign, .. } = self;
        let others = field.ends.iter().copied().filter(|end| !ends.contains(end));
        foreign.spread(field, others, |arc| context.is_true(arc.lit) && !ends.contains(&arc.to));
        context.spend(2 * foreign.reached.members.len());
        self.flood(self.ends[0], Lit::FALSE, context);
        if !self.open.reached.contains(self.ends[1]) {
            let fence = self.fence(Lit::FALSE, context);
            return context.fail(0, &fence);
        }
        self.keep_route(context);
        if is_supposed { Ok(()) } else { self.claim_a_narrow(context) }
    }
}
