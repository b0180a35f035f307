//! A direct search for small boards whose beams all have numbers: a route for each beam, as sets of cells.
//!
//! Every mirror is hit, so routes that agree and meet every room are a solution, and no other routes give the same one.

use enpitsu_core::Budget;
use enpitsu_core::prelude::*;

use super::beams::{Beam, MOST_TURNS, inward, reach, turned};
use super::{labels, wanted_beams};

/// The cells stepped through and the routes looked at before it gives up, which takes some milliseconds. A puzzle that
/// needs more gains from learning.
const MOST_WORK: u64 = 1_500_000;
/// The routes that are kept at one time, the copies for each choice included. They take 48 bytes each.
const MOST_ROUTES: usize = 100_000;

/// A bit for each cell, in reading order.
type Cells = u128;

/// The cells that hold nothing, `\` and `/`. Either they do so on a route, or they still may.
#[derive(Clone, Copy, PartialEq)]
struct Contents([Cells; 3]);

impl Contents {
    const NONE: Contents = Contents([0; 3]);
    const ANY: Contents = Contents([Cells::MAX; 3]);

    fn mirrors(self) -> Cells {
        self.0[1] | self.0[2]
    }

    fn is_within(self, other: Contents) -> bool {
        (0..3).fold(0, |beyond, content| beyond | self.0[content] & !other.0[content]) == 0
    }

    fn or(self, other: Contents) -> Contents {
        Contents([0, 1, 2].map(|content| self.0[content] | other.0[content]))
    }

    fn and(self, other: Contents) -> Contents {
        Contents([0, 1, 2].map(|content| self.0[content] & other.0[content]))
    }

    /// What a route leaves possible.
    fn permitting(self) -> Contents {
        let Contents([empty, falling, rising]) = self;
        Contents([!(falling | rising), !(empty | rising), !(empty | falling)])
    }
}

/// The routes that are left to one beam, as a range of [`Search::routes`].
#[derive(Clone, Copy)]
struct Options {
    start: usize,
    len: usize,
}

pub(super) fn solutions(puzzle: &Puzzle, budget: &Budget) -> Option<Vec<Answer>> {
    let (size, beams) = (puzzle.size, wanted_beams(&labels(puzzle)));
    let is_listable = |beam: &Beam| beam.turns.is_some_and(|turns| turns < MOST_TURNS);
    if size.area() > Cells::BITS as usize || !beams.iter().all(is_listable) {
        return None;
    }
    let rooms = puzzle.rooms();
    let sets: Vec<Cells> = rooms.iter().map(|room| room.iter().map(|&cell| 1 << size.index(cell)).sum()).collect();
    let room_of = Grid::from_fn(size, |cell| sets[rooms.id(cell)]);
    let mut search =
        Search { rooms: sets, room_of, routes: Vec::new(), found: Vec::new(), budget, work: 0, charged: 0 };
    search.run(&beams)?;
    let answer = |found: &Contents| {
        let mut answer = puzzle.blank_answer();
        for (index, cell) in size.cells().enumerate() {
            answer.set(cell, (1..3).find(|&content| found.0[content] >> index & 1 == 1).unwrap_or(0) as i32);
        }
        answer
    };
    Some(search.found.iter().map(answer).collect())
}

struct Search<'a> {
    rooms: Vec<Cells>,
    room_of: Grid<Cells>,
    /// A stack, on which each choice puts the routes that it leaves.
    routes: Vec<Contents>,
    found: Vec<Contents>,
    budget: &'a Budget,
    work: u64,
    charged: u64,
}

/// What the routes of one beam must keep to.
struct Course<'a> {
    allowed: Contents,
    reach: Grid<[u16; 4]>,
    ends: &'a [Cell],
}

impl Search<'_> {
    /// Like the other steps, it returns `None` to give up.
    fn run(&mut self, beams: &[Beam]) -> Option<()> {
        let (size, mut allowed, mut options) = (self.room_of.size(), Contents::ANY, Vec::new());
        // What the short beams decide thins out the routes of the long ones.
        for Beam { start, ends, turns } in beams {
            let by_cell = Grid::from_fn(size, |cell| allowed.0.map(|cells| cells >> size.index(cell) & 1 == 1));
            let (course, first) =
                (Course { allowed, reach: reach(&by_cell, ends, (*turns)?), ends }, self.routes.len());
            self.list(&course, *start, inward(size, *start), (*turns)?, Contents::NONE);
            options.push(Options { start: first, len: self.routes.len() - first });
            self.poll()?;
            if !self.narrow(&mut options, &mut allowed, false) {
                return Some(());
            }
        }
        self.choose(options, allowed)
    }

    fn is_too_long(&self) -> bool {
        self.work > MOST_WORK || self.routes.len() > MOST_ROUTES
    }

    fn poll(&mut self) -> Option<()> {
        self.budget.charge(self.work - std::mem::replace(&mut self.charged, self.work));
        (!self.is_too_long() && !self.budget.is_spent(self.work)).then_some(())
    }

    /// Goes straight on from a cell, and branches wherever a mirror could stand.
    fn list(&mut self, course: &Course, mut cell: Cell, dir: Dir, turns: u32, mut route: Contents) {
        while !self.is_too_long() {
            self.work += 1;
            cell = cell.step(dir);
            let Some(reach) = course.reach.get(cell) else {
                return self.routes.extend((turns == 0 && course.ends.contains(&cell)).then_some(route));
            };
            if reach[dir as usize] >> turns & 1 == 0 {
                return;
            }
            let (here, room) = (1 << self.room_of.size().index(cell), self.room_of[cell]);
            let open = course.allowed.and(route.permitting());
            for content in (1..3).filter(|&content| turns > 0 && open.0[content] & here != 0) {
                let mut onward = route;
                onward.0[content] |= here;
                onward.0[0] |= room & !here;
                self.list(course, cell, turned(dir, content), turns - 1, onward);
            }
            if open.0[0] & here == 0 || open.mirrors() & room & !here == 0 {
                return;
            }
            route.0[0] |= here;
        }
    }

    /// Drops the routes that are not allowed, and what no route of some beam permits, until nothing more follows. Once
    /// all beams `are_listed`, a mirror also needs a route that hits it. Returns false if there is no solution.
    fn narrow(&mut self, options: &mut [Options], allowed: &mut Contents, are_listed: bool) -> bool {
        loop {
            let (before, mut hit) = (*allowed, Contents([Cells::MAX, 0, 0]));
            for Options { start, len } in options.iter_mut() {
                let (routes, mut permitted) = (&mut self.routes[*start..][..*len], Contents::NONE);
                self.work += std::mem::take(len) as u64;
                for index in 0..routes.len() {
                    let route = routes[index];
                    if route.is_within(*allowed) {
                        (routes[*len], *len) = (route, *len + 1);
                        (permitted, hit) = (permitted.or(route.permitting()), hit.or(route));
                    }
                }
                *allowed = allowed.and(permitted);
            }
            if are_listed {
                *allowed = allowed.and(hit);
            }
            for &room in &self.rooms {
                match allowed.mirrors() & room {
                    0 => return false,
                    places if places.is_power_of_two() => allowed.0[0] &= !places,
                    _ => {}
                }
            }
            if *allowed == before {
                return true;
            }
        }
    }

    /// Tries each route of the beam that has the fewest, until there are two solutions.
    fn choose(&mut self, mut options: Vec<Options>, mut allowed: Contents) -> Option<()> {
        self.poll()?;
        if !self.narrow(&mut options, &mut allowed, true) {
            return Some(());
        }
        let open = (0..options.len()).filter(|&beam| options[beam].len > 1);
        let Some(chosen) = open.min_by_key(|&beam| options[beam].len) else {
            self.found.push(allowed);
            return Some(());
        };
        let height = self.routes.len();
        for index in (options[chosen].start..).take(options[chosen].len) {
            let allowed = allowed.and(self.routes[index].permitting());
            let mut left = options.clone();
            left[chosen] = Options { start: index, len: 1 };
            left.iter_mut().for_each(|options| *options = self.copy(*options, allowed));
            self.choose(left, allowed)?;
            self.routes.truncate(height);
            if self.found.len() == 2 {
                break;
            }
        }
        Some(())
    }

    /// Puts those of some routes that are allowed on top of the stack.
    fn copy(&mut self, Options { start, len }: Options, allowed: Contents) -> Options {
        let top = self.routes.len();
        self.work += len as u64;
        for index in start..start + len {
            let route = self.routes[index];
            self.routes.extend(route.is_within(allowed).then_some(route));
        }
        Options { start: top, len: self.routes.len() - top }
    }
}

#[cfg(test)]
mod tests {
    use enpitsu_core::drafting::Order;
    use enpitsu_harness::solved;

    use super::*;

    /// Boards too large to enumerate. A count to three is left to the model.
    #[test]
    fn counts_as_the_model_does() {
        let (order, budget, mut tally) = (Order::new(Genre(&super::super::SPEC)), Budget::unlimited(), [0; 3]);
        for seed in 0..300 {
            let mut drafting = Drafting::new(&order, seed, &budget).unwrap();
            drafting.size = Size::of(drafting.between(3, 8), drafting.between(3, 8));
            let Some(puzzle) = crate::tests::kin_kon_kan_sample(&mut drafting) else { continue };
            let Some(found) = solutions(&puzzle, &budget) else { continue };
            assert_eq!(found.len(), solved(&puzzle, 3).count.min(2), "{puzzle:?}");
            assert!(found.iter().all(|solution| is_solution(&puzzle, solution)), "{puzzle:?}");
            tally[found.len()] += 1;
        }
        assert!(tally.iter().all(|&boards| boards >= 10), "{tally:?}");
    }
}
