//! Random networks. Islands are scattered, and bridges grow from one of them until all are joined.

use enpitsu_core::prelude::*;

use super::{Span, bridges_at, spans};

pub(super) const RECIPE: Recipe = Recipe { draft, vary, ..Recipe::new(10, Symmetry::HalfTurn, Thinning::Keep) };

/// How often bridges may give way to others, before a network that will not join up is dropped.
const MENDINGS: usize = 30;

fn draft(drafting: &mut Drafting) -> Option<Draft> {
    let puzzle = islands(drafting);
    let mut network = Network { puzzle: &puzzle, answer: puzzle.blank_answer() };
    puzzle.size.inner_edges().for_each(|edge| network.answer.set(edge, 0));
    // Published boards have a ring of bridges here and there. Short bridges go first, since they block few others.
    let mut spans = drafting.shuffled(spans(&puzzle));
    spans.sort_by_key(|span| span.cells().count() > 3);
    let early = f64::from(if is_vast_and_easy(drafting) { 80 } else { drafting.leaning(Aspect::Ink, 35, 80) }) / 100.0;
    for span in spans {
        if drafting.chance(early) && network.crossers(span).next().is_none() {
            network.build(span, width(drafting));
        }
    }
    let hubs = network.raise_hubs(drafting);
    network.join(drafting)?;
    if drafting.difficulty > Difficulty::Easy {
        network.level(&hubs, drafting);
    }
    let answer = network.answer;
    Some(Draft::revealed(puzzle, answer))
}

/// No two are side by side. Setters start from the corners and the rim, so that the network fills the board.
fn islands(drafting: &mut Drafting) -> Puzzle {
    let (mut puzzle, size) = (drafting.blank(), drafting.size);
    let mut cells = drafting.shuffled(size.cells());
    // A narrow board is nearly all rim, and would be left with too few layouts.
    if size.rows.min(size.cols) >= 7 {
        cells.sort_by_key(|&cell| size.neighbours(cell).count());
    }
    // Most published boards have 31 to 36 islands in 100 cells.
    let mut wanted = (size.area() * drafting.leaning(Aspect::Clues, 30, 36) as usize).div_ceil(100);
    for cell in cells {
        let orbit = drafting.orbit(cell);
        let is_taken = |near: Cell| puzzle.clue(near).is_some() || orbit.contains(&near);
        if wanted > 0 && puzzle.clue(cell).is_none() && !size.neighbours(cell).any(is_taken) {
            orbit.iter().for_each(|cell| puzzle.set(cell, Clue::Unknown));
            wanted = wanted.saturating_sub(orbit.len());
        }
    }
    puzzle
}

/// Such a board gets stuck somewhere unless most of its islands are nearly full.
fn is_vast_and_easy(drafting: &Drafting) -> bool {
    drafting.difficulty == Difficulty::Easy && drafting.size.area() > 600
}

/// One bridge or two. Double bridges fill islands up, which gives an easy puzzle its ways in.
fn width(drafting: &mut Drafting) -> i32 {
    let percent = if is_vast_and_easy(drafting) { 85 } else { drafting.leaning(Aspect::Values, 20, 50) };
    1 + i32::from(drafting.between(1, 100) <= percent)
}

/// Builds, doubles, halves or takes down a bridge near the place.
fn vary(draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    let (mut network, spot) =
        (Network { puzzle: &draft.puzzle, answer: draft.answer.clone() }, drafting.cell_near(near, 1));
    let mut spans = spans(&draft.puzzle);
    let distance = |span: &Span| span.cells().chain([span.ends[1]]).map(|cell| cell.distance(spot)).min();
    let least = spans.iter().map(distance).min()?;
    spans.retain(|span| distance(span) == least);
    let span = drafting.pick(&spans)?;
    match network.count(span) {
        0 => network.force(span, width(drafting)),
        count if drafting.chance(0.5) => network.build(span, 3 - count),
        _ => network.build(span, 0),
    }
    network.join(drafting)?;
    (network.answer != draft.answer).then(|| Draft::revealed(draft.puzzle.clone(), network.answer))
}

/// Bridges that do not cross.
struct Network<'a> {
    puzzle: &'a Puzzle,
    answer: Answer,
}

impl Network<'_> {
    fn count(&self, span: Span) -> i32 {
        self.answer.get(span.ends[0].side(span.dir)).unwrap_or(0)
    }

    fn build(&mut self, span: Span, count: i32) {
        span.edges().for_each(|edge| self.answer.set(edge, count));
    }

    /// The spans of an island, or the two that pass a cell of water.
    fn spans_at(&self, cell: Cell) -> impl Iterator<Item = Span> {
        let island = move |dir| self.puzzle.size.ray(cell, dir).find(|other| self.puzzle.clue(other).is_some());
        let is_island = self.puzzle.clue(cell).is_some();
        [Dir::Down, Dir::Right].into_iter().flat_map(move |dir| {
            let (before, after) = (island(dir.opposite()), island(dir));
            let ends =
                if is_island { [before.zip(Some(cell)), Some(cell).zip(after)] } else { [before.zip(after), None] };
            ends.into_iter().flatten().map(move |ends| Span { ends: ends.into(), dir })
        })
    }

    /// The bridges that are in the way of a span.
    fn crossers(&self, span: Span) -> impl Iterator<Item = Span> {
        let crossed = span.cells().skip(1).filter(move |cell| self.answer.on(cell.side(span.dir.sideways()[0])));
        crossed.flat_map(|cell| self.spans_at(cell)).filter(move |other| other.dir != span.dir)
    }

    /// Builds a bridge, and takes down those in its way.
    fn force(&mut self, span: Span, count: i32) {
        self.crossers(span).collect::<Vec<Span>>().into_iter().for_each(|other| self.build(other, 0));
        self.build(span, count);
    }

    /// Gives a few islands a 7 or an 8, as most published boards have, and returns them.
    fn raise_hubs(&mut self, drafting: &mut Drafting) -> Vec<Cell> {
        let islands = self.puzzle.cell_clues().map(|(island, _)| island);
        let mut hubs = drafting.shuffled(islands.filter(|&island| self.spans_at(island).count() == 4));
        hubs.truncate(drafting.size.area() * drafting.favoured(Aspect::Regions, &[0, 1, 1, 2]) / 100);
        for &hub in hubs.iter() {
            let mut spans = drafting.shuffled(self.spans_at(hub)).into_iter();
            spans.next().into_iter().for_each(|span| self.force(span, width(drafting)));
            spans.for_each(|span| self.force(span, 2));
        }
        hubs.to_vec()
    }

    /// Adds bridges until all islands are joined.
    fn join(&mut self, drafting: &mut Drafting) -> Option<()> {
        for _ in drafting.in_time(0..MENDINGS) {
            if self.spread(drafting)? {
                return Some(());
            }
        }
        None
    }

    /// Reaches every island from the first. Returns whether no bridge had to give way, which may have cut some off.
    fn spread(&mut self, drafting: &mut Drafting) -> Option<bool> {
        let (mut reached, mut is_whole) = (Grid::filled(self.puzzle.size, false), true);
        let (mut stack, mut open, mut blocked) = (vec![self.puzzle.cell_clues().next()?.0], Vec::new(), Vec::new());
        loop {
            while let Some(island) = stack.pop() {
                if !std::mem::replace(&mut reached[island], true) {
                    for span in self.spans_at(island) {
                        if self.count(span) > 0 { stack.extend(span.ends) } else { open.push(span) }
                    }
                }
            }
            let leads_on = |span: &Span| span.ends.iter().any(|&end| !reached[end]);
            open.retain(leads_on);
            let span = if open.is_empty() {
                blocked.retain(leads_on);
                let Some(span) = drafting.pick(&blocked) else { break };
                is_whole = false;
                span
            } else {
                let span = open.swap_remove(drafting.below(open.len()));
                if self.crossers(span).next().is_some() {
                    blocked.push(span);
                    continue;
                }
                span
            };
            self.force(span, width(drafting));
            stack.extend(span.ends);
        }
        self.puzzle.cell_clues().all(|(island, _)| reached[island]).then_some(is_whole)
    }

    /// Doubles and halves bridges toward one for each neighbour of an island, which is the number that tells least.
    fn level(&mut self, hubs: &[Cell], drafting: &mut Drafting) {
        let share = if drafting.difficulty == Difficulty::Hard { 1.0 } else { 0.5 };
        for span in drafting.shuffled(spans(self.puzzle)) {
            let count = self.count(span);
            if count == 0 || span.ends.iter().any(|end| hubs.contains(end)) || !drafting.chance(share) {
                continue;
            }
            let excess =
                |&island: &Cell| bridges_at(&self.answer, island) as i32 - count - self.spans_at(island).count() as i32;
            let excess: i32 = span.ends.iter().map(excess).sum();
            // The bridge adds 2 or 4 to the excess, so at -3 either count is as near to none.
            self.build(span, if excess < -3 || (excess == -3 && drafting.chance(0.5)) { 2 } else { 1 });
        }
    }
}
