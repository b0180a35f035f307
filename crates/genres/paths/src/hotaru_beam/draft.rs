//! Random boards. Each circle casts a beam, and a beam that is in its way is taken up and cast again.

use enpitsu_core::drafting::paths::drawn;
use enpitsu_core::prelude::*;

use super::{DOTLESS, beam, dots};

/// On published boards a half to three quarters of the circles have a number.
pub(super) const RECIPE: Recipe = Recipe {
    draft,
    vary,
    density: 0.2,
    dull: &STRAIGHT,
    ..Recipe::new(10, Symmetry::HalfTurn, Thinning::Within(12, 19))
};

/// A 0 draws its whole beam at once, so setters show few.
const STRAIGHT: [Clue; 4] = [zero(Dir::Up), zero(Dir::Down), zero(Dir::Left), zero(Dir::Right)];

const fn zero(dot: Dir) -> Clue {
    Clue::Arrow(Some(dot), Some(0))
}

/// Random courses that are tried for a beam, of which the best is kept.
const COURSES: usize = 24;
/// Taking up a beam costs as much as this many cells of length.
const TAKING_UP: i32 = 3;
/// Beams cast for each that was missing, before the board is given up.
const CASTS: usize = 30;
/// How often each beam of a draft is cast again in hope of a longer one. By then few points are left to fill.
const ROUNDS: usize = 8;
/// Likewise, how many beams are after a change, to fill the gaps that it left.
const RECASTS: usize = 4;

fn draft(drafting: &mut Drafting) -> Option<Draft> {
    let mut circles = drafting.blank();
    // `vary` adds the last two where they are needed.
    let percent = most_circles(drafting) - 2;
    let most_beside = most_beside(drafting);
    drafting.scatter(&mut circles, DOTLESS, percent, |puzzle, cell| beside(puzzle, cell) <= most_beside);
    let mut beams = Beams::new(circles, []);
    beams.complete(drafting)?;
    // Published beams leave next to no point unused, which is much of what makes them the only way.
    for _ in 0..ROUNDS {
        for circle in drafting.shuffled(beams.circles.cell_clues().map(|(cell, _)| cell)) {
            beams.lengthen(circle, drafting);
        }
    }
    beams.draft()
}

/// For each 100 cells. Most published boards have 21 to 30.
fn most_circles(drafting: &Drafting) -> usize {
    // One rule at a time cannot clear wide gaps, and a large board would always have some.
    let is_dense = drafting.difficulty == Difficulty::Easy && drafting.size.area() > 100;
    if is_dense { 36 } else { drafting.leaning(Aspect::Clues, 24, 30) as usize }
}

/// On most published boards no circle has another beside it.
fn most_beside(drafting: &Drafting) -> usize {
    usize::from(most_circles(drafting) > 28)
}

fn beside(puzzle: &Puzzle, circle: Cell) -> usize {
    puzzle.size.neighbours(circle).filter(|next| puzzle.clue(next).is_some()).count()
}

/// Casts the beams near a place anew, perhaps after moving a circle or adding one.
fn vary(draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    let (old, spot) = (&draft.puzzle, drafting.cell_near(near, 1));
    let mut circles = drafting.blank();
    old.cell_clues().for_each(|(cell, _)| circles.set(cell, DOTLESS));
    let has_room = old.cell_clues().count() * 100 < most_circles(drafting) * old.size.area().max(30);
    let changed = match drafting.below(6) {
        0 => Some(drafting.shift_clue(&mut circles, near, DOTLESS)?),
        1 if has_room => {
            drafting.orbit(spot).iter().for_each(|cell| circles.set(cell, DOTLESS));
            Some(spot)
        }
        _ => None,
    };
    if changed.is_some_and(|circle| beside(&circles, circle) > most_beside(drafting)) {
        return None;
    }
    let courses = dots(old).map(|(cell, dir)| beam(old, &draft.answer, cell, dir).cells);
    let mut kept: Vec<Vec<Cell>> = drafting.shuffled(courses).to_vec();
    let distance = |index: &usize| kept[*index].iter().map(|cell| cell.distance(spot)).min();
    kept.swap_remove((0..kept.len()).min_by_key(distance)?);
    kept.retain(|course| course.iter().all(|cell| circles.clue(cell).is_some() == old.clue(cell).is_some()));
    let mut beams = Beams::new(circles, kept);
    beams.complete(drafting)?;
    for _ in 0..RECASTS {
        let cell = drafting.cell_near(near, 2);
        let circle = beams.circles.clue(cell).map(|_| cell).or(beams.owners[cell]);
        circle.into_iter().for_each(|circle| beams.lengthen(circle, drafting));
    }
    beams.draft().filter(|varied| varied.answer != draft.answer)
}

/// The length of a beam, and less if it is straight: about a tenth of published numbers are 0.
fn merit(course: &[Cell]) -> i32 {
    let is_straight = course.first().zip(course.last()).is_some_and(|(start, end)| {
        (start.row == end.row || start.col == end.col) && start.distance(*end) as usize + 1 == course.len()
    });
    course.len() as i32 - 2 * i32::from(is_straight)
}

/// Beams that do not meet between the circles, and form at most one ring. When every circle has one, all are joined.
struct Beams {
    circles: Puzzle,
    /// By circle: the cells of its beam, with the circles at both ends. Empty if it has none.
    courses: Grid<Vec<Cell>>,
    /// By cell: the circle whose beam passes it.
    owners: Grid<Option<Cell>>,
    /// The circles whose beams form the ring.
    ring: Vec<Cell>,
}

impl Beams {
    fn new(circles: Puzzle, courses: impl IntoIterator<Item = Vec<Cell>>) -> Beams {
        let size = circles.size;
        let mut beams = Beams {
            circles,
            courses: Grid::filled(size, Vec::new()),
            owners: Grid::filled(size, None),
            ring: Vec::new(),
        };
        courses.into_iter().for_each(|course| beams.lay(course));
        beams
    }

    fn lay(&mut self, course: Vec<Cell>) {
        let circle = course[0];
        if self.closes_ring(&course) {
            self.ring = self.onward(course[course.len() - 1]).collect();
        }
        course[1..course.len() - 1].iter().for_each(|&cell| self.owners[cell] = Some(circle));
        self.courses[circle] = course;
    }

    fn take_up(&mut self, circle: Cell) -> Vec<Cell> {
        let course = std::mem::take(&mut self.courses[circle]);
        course.iter().for_each(|&cell| self.owners[cell] = None);
        if self.ring.contains(&circle) {
            self.ring.clear();
        }
        course
    }

    /// A circle and those that beams lead on to from it, as far as the ring.
    fn onward(&self, circle: Cell) -> impl Iterator<Item = Cell> {
        let next = |&circle: &Cell| self.courses[circle].last().copied().filter(|_| self.ring.first() != Some(&circle));
        std::iter::successors(Some(circle), next)
    }

    fn closes_ring(&self, course: &[Cell]) -> bool {
        self.onward(course[course.len() - 1]).any(|circle| circle == course[0])
    }

    /// The circles whose beams would have to go for a new one.
    fn in_the_way(&self, course: &[Cell]) -> Vec<Cell> {
        let mut others: Vec<Cell> = course.iter().filter_map(|&cell| self.owners[cell]).collect();
        let (start, end) = (course[0], course[course.len() - 1]);
        if course.len() == 2 && self.courses[end] == [end, start] {
            others.push(end);
        } else if self.closes_ring(course) {
            others.extend(self.ring.first());
        }
        others.sort_unstable();
        others.dedup();
        others
    }

    fn worth(&self, course: &[Cell]) -> i32 {
        merit(course) - TAKING_UP * self.in_the_way(course).len() as i32
    }

    /// A random way from a circle to another.
    fn course(&self, circle: Cell, drafting: &mut Drafting) -> Option<Vec<Cell>> {
        /// At each point, while the beam has turns left.
        const TURNING: f64 = 0.4;
        // Beams that wander leave logic nothing to hold on to.
        let mut turns = if drafting.difficulty == Difficulty::Hard { 3 } else { 2 };
        let (mut course, mut dir) = (vec![circle], drafting.pick(&Dir::ALL)?);
        loop {
            let cell = course[course.len() - 1].step(dir);
            (self.circles.size.contains(cell) && !course.contains(&cell)).then_some(())?;
            course.push(cell);
            if self.circles.clue(cell).is_some() {
                return Some(course);
            }
            let is_blocked = self.owners.get(cell.step(dir)) != Some(&None);
            if turns > 0 && (is_blocked || drafting.chance(TURNING)) {
                (dir, turns) = (drafting.pick(&dir.sideways())?, turns - 1);
            }
        }
    }

    fn best_course(&self, circle: Cell, drafting: &mut Drafting) -> Option<Vec<Cell>> {
        (0..COURSES).filter_map(|_| self.course(circle, drafting)).max_by_key(|course| self.worth(course))
    }

    /// Gives every circle a beam.
    fn complete(&mut self, drafting: &mut Drafting) -> Option<()> {
        let dark = self.circles.cell_clues().map(|(cell, _)| cell).filter(|&cell| self.courses[cell].is_empty());
        let dark = drafting.shuffled(dark).to_vec();
        let casts = CASTS * dark.len();
        self.cast(dark, casts, &mut Vec::new(), drafting)
    }

    /// Casts a circle's beam anew, and those that it displaces. All stay as they were if they would cover less.
    fn lengthen(&mut self, circle: Cell, drafting: &mut Drafting) {
        /// A change that spreads further than this is seldom a gain.
        const CASTS_A_CHANGE: usize = 4;
        let mut old = vec![self.take_up(circle)];
        let is_whole = self.cast(vec![circle], CASTS_A_CHANGE, &mut old, drafting).is_some();
        let gain: i32 = old.iter().map(|course| merit(&self.courses[course[0]]) - merit(course)).sum();
        if !is_whole || gain < 0 {
            old.iter().for_each(|course| _ = self.take_up(course[0]));
            old.into_iter().for_each(|course| self.lay(course));
        }
    }

    /// Casts beams from the `dark` circles. The first beam that each other circle loses is added to `lost`.
    fn cast(
        &mut self,
        mut dark: Vec<Cell>,
        casts: usize,
        lost: &mut Vec<Vec<Cell>>,
        drafting: &mut Drafting,
    ) -> Option<()> {
        for _ in drafting.in_time(0..casts) {
            let Some(&circle) = dark.last() else { break };
            let Some(course) = self.best_course(circle, drafting) else { continue };
            dark.pop();
            for other in self.in_the_way(&course) {
                let course = self.take_up(other);
                if lost.iter().all(|earlier| earlier[0] != other) {
                    lost.push(course);
                }
                dark.push(other);
            }
            self.lay(course);
        }
        dark.is_empty().then_some(())
    }

    fn draft(self) -> Option<Draft> {
        let (size, mut puzzle) = (self.circles.size, self.circles.clone());
        for (circle, _) in self.circles.cell_clues() {
            let dot = Dir::ALL.into_iter().find(|&dir| self.courses[circle].get(1) == Some(&circle.step(dir)))?;
            puzzle.set(circle, Clue::Arrow(Some(dot), None));
        }
        Some(Draft::revealed(puzzle, drawn(size, size.cells().map(|cell| self.courses[cell].as_slice()))))
    }
}
