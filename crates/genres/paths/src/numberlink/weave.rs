//! Paths that hold each cell once and never run beside themselves. Each change is made with its images.

use enpitsu_core::prelude::*;

pub(super) struct Weave {
    /// By cell and direction: whether its path leads on that way.
    links: Grid<[bool; 4]>,
    /// By cell: the last walk that passed it.
    passed: Grid<usize>,
    walks: usize,
}

/// One path, in brief.
#[derive(Clone, Copy)]
pub(super) struct Strand {
    pub ends: [Cell; 2],
    pub cells: usize,
}

impl Weave {
    /// The paths of an answer, and one more for each cell that they leave out.
    pub fn new(answer: &Answer) -> Weave {
        let size = answer.size();
        let links = Grid::from_fn(size, |cell| Dir::ALL.map(|dir| answer.on(cell.side(dir))));
        Weave { links, passed: Grid::filled(size, 0), walks: 0 }
    }

    pub fn answer(&self) -> Answer {
        let size = self.links.size();
        let mut answer = Answer::new(size);
        size.cells().for_each(|cell| self.ways(cell).for_each(|dir| answer.set(cell.side(dir), 1)));
        answer
    }

    pub fn strands(&mut self) -> Vec<Strand> {
        let ends: Vec<Cell> = self.links.size().cells().filter(|&cell| self.ways(cell).count() < 2).collect();
        let first_ends = |end| self.strand(end).filter(|strand| strand.ends.iter().all(|&other| end <= other));
        ends.into_iter().filter_map(first_ends).collect()
    }

    fn ways(&self, cell: Cell) -> impl Iterator<Item = Dir> + use<> {
        Dir::ALL.into_iter().zip(self.links[cell]).filter_map(|(dir, is_linked)| is_linked.then_some(dir))
    }

    /// The path through a cell. `None` if it is a ring or runs beside itself.
    fn strand(&mut self, cell: Cell) -> Option<Strand> {
        self.walks += 1;
        self.passed[cell] = self.walks;
        let mut strand = Strand { ends: [cell; 2], cells: 1 };
        for (end, first) in strand.ends.iter_mut().zip(self.ways(cell)) {
            let mut heading = Some(first);
            while let Some(dir) = heading {
                *end = end.step(dir);
                let is_own = |side: &&Dir| self.passed.get(end.step(**side)) == Some(&self.walks);
                (Dir::ALL.iter().filter(is_own).count() == 1).then_some(())?;
                self.passed[*end] = self.walks;
                strand.cells += 1;
                heading = self.ways(*end).find(|&onward| onward != dir.opposite());
            }
        }
        Some(strand)
    }

    fn link(&mut self, cell: Cell, dir: Dir, is_linked: bool, symmetry: Symmetry) {
        for image in symmetry.images(cell.side(dir).into(), self.links.size()) {
            let Place::Edge(edge) = image else { continue };
            for (cell, other) in edge.cells().into_iter().zip(edge.cells().into_iter().rev()) {
                self.links[cell][Dir::ALL.iter().take_while(|&&dir| cell.step(dir) != other).count()] = is_linked;
            }
        }
    }

    /// Cuts a path beside one of its cells.
    pub fn cut(&mut self, cell: Cell, symmetry: Symmetry) {
        self.ways(cell).take(1).for_each(|dir| self.link(cell, dir, false, symmetry));
    }

    /// Lets the path that ends at `end` take over a part of a neighbouring path. Each point of added `cost` halves the
    /// chance of the change.
    pub fn extend(&mut self, end: Cell, drafting: &mut Drafting, cost: impl Fn(Strand) -> i32) -> Option<()> {
        (self.ways(end).count() < 2).then_some(())?;
        let (dir, symmetry) = (Dir::ALL[drafting.below(4)], drafting.symmetry);
        let next = end.step(dir);
        self.links.get(next)?;
        let before = cost(self.strand(end)?);
        (self.passed[next] != self.walks).then_some(())?;
        let before = before + cost(self.strand(next)?);
        // Where the other path ends there, it may be taken whole.
        let parting = self.ways(next).nth(drafting.below(2));
        parting.into_iter().for_each(|parting| self.link(next, parting, false, symmetry));
        self.link(end, dir, true, symmetry);
        let mut after = || {
            [end, next].iter().all(|&cell| self.ways(cell).count() <= 2).then_some(())?;
            let rest = parting.map_or(Some(0), |parting| self.strand(next.step(parting)).map(&cost));
            Some(rest? + cost(self.strand(end)?))
        };
        if after().is_some_and(|after| drafting.below(1 << (after - before).clamp(0, 20)) == 0) {
            return Some(());
        }
        self.link(end, dir, false, symmetry);
        parting.into_iter().for_each(|parting| self.link(next, parting, true, symmetry));
        None
    }
}
