//! The plain checks that genres share. They walk an answer, and know nothing of the model.
//!
//! A check reads a blank place as off, and reports each violation with its *evidence*: the places whose values prove
//! it, whatever the others hold. So one walk also judges a partial answer. If all the evidence is written in, the
//! rule is broken; if some is blank, the rule is merely not met yet. The shared harness tests this claim.

mod islands;
mod lines;
pub(crate) mod paths;
mod regions;
pub(crate) mod sight;

use crate::board::{Answer, Cell, Place, Puzzle, Rooms, Size};
use crate::genre::Rule;
use crate::genre::common::{FILLED, NO_2X2, NO_TOUCH, NOT_BLANK, SHADED_CONNECTED, UNSHADED_CONNECTED};
use crate::phrase::counted;

pub(crate) struct Finding {
    pub rule: &'static Rule,
    pub evidence: Vec<Place>,
    pub message: String,
}

pub(crate) struct Check<'a> {
    pub puzzle: &'a Puzzle,
    pub answer: &'a Answer,
    pub size: Size,
    pub findings: Vec<Finding>,
    worded: bool,
}

impl<'a> Check<'a> {
    /// Runs the genre's checker. Messages are left empty unless `worded`.
    pub fn run(puzzle: &'a Puzzle, answer: &'a Answer, worded: bool) -> Vec<Finding> {
        let mut check = Check { puzzle, answer, size: puzzle.size, findings: Vec::new(), worded };
        puzzle.genre.rules_impl().check(&mut check);
        check.findings
    }

    /// `message` is a clause in lower case, with no full stop.
    pub fn fail(
        &mut self,
        rule: &'static Rule,
        evidence: impl IntoIterator<Item = impl Into<Place>>,
        message: impl FnOnce() -> String,
    ) {
        let message = if self.worded { message() } else { String::new() };
        self.findings.push(Finding { rule, evidence: evidence.into_iter().map(Into::into).collect(), message });
    }

    /// The number that is given or written in a cell.
    pub fn number(&self, cell: Cell) -> Option<i32> {
        self.puzzle.number(cell).map(|number| number as i32).or(self.answer.get(cell).filter(|&value| value > 0))
    }

    /// Exactly `wanted` of the places are `on`. `subject` and `noun` read as in "the 3 at r1c1 has two lines".
    pub fn count<P: Into<Place> + Copy>(
        &mut self,
        rule: &'static Rule,
        places: impl IntoIterator<Item = P> + Clone,
        on: impl Fn(P) -> bool,
        wanted: usize,
        noun: &str,
        subject: impl FnOnce() -> String,
    ) {
        let found = places.clone().into_iter().filter(|&place| on(place)).count();
        if found != wanted {
            let evidence = places.into_iter().filter(|&place| on(place) == (found > wanted));
            self.fail(rule, evidence, || format!("{} has {} and needs {wanted}", subject(), counted(found, noun)));
        }
    }

    /// Each arrow that is `in_force` counts the shaded cells that it points at.
    pub fn arrow_counts(&mut self, rule: &'static Rule, in_force: impl Fn(Cell) -> bool) {
        let answer = self.answer;
        for (cell, dir, count) in self.puzzle.arrows().filter(|arrow| in_force(arrow.0)) {
            let before = self.findings.len();
            self.count(
                rule,
                self.size.ray(cell, dir),
                |other| answer.on(other),
                count as usize,
                "shaded cell",
                || format!("the arrow at {cell}"),
            );
            self.findings[before..].iter_mut().for_each(|finding| finding.evidence.push(cell.into()));
        }
    }

    /// Each room's number counts its shaded cells.
    pub fn room_counts(&mut self, rule: &'static Rule, rooms: &Rooms) {
        let (puzzle, answer) = (self.puzzle, self.answer);
        for (room, (_, number)) in rooms.iter().filter_map(|room| Some((room, puzzle.room_number(room)?))) {
            self.count(
                rule,
                room,
                |cell| answer.on(cell),
                number as usize,
                "shaded cell",
                || format!("the room of {}", room[0]),
            );
        }
    }

    /// Every slot that needs a value has one.
    pub fn filled(&mut self) {
        let puzzle = self.puzzle;
        for slot in puzzle.slots().into_iter().filter(|slot| !slot.is_optional()) {
            if self.answer.get(slot.place).is_none() {
                self.fail(&FILLED, [slot.place], || format!("{} is blank", puzzle.name(slot.place)));
            }
        }
    }

    /// Every given number is from 1 to the most that its cell may hold.
    pub fn givens_within(&mut self, most: impl Fn(Cell) -> i32) {
        for (cell, clue) in self.puzzle.cell_clues() {
            if clue.number().is_some_and(|number| !(1..=most(cell)).contains(&(number as i32))) {
                self.fail(&FILLED, [cell], || format!("{cell} has {clue}, and takes 1 to {}", most(cell)));
            }
        }
    }

    /// No number occurs twice among the cells.
    pub fn distinct(&mut self, rule: &'static Rule, cells: &[Cell]) {
        let mut numbers: Vec<(i32, Cell)> = cells.iter().filter_map(|&cell| Some((self.number(cell)?, cell))).collect();
        numbers.sort_unstable();
        for pair in numbers.windows(2).filter(|pair| pair[0].0 == pair[1].0) {
            self.fail(rule, [pair[0].1, pair[1].1], || {
                format!("{} and {} are both {}", pair[0].1, pair[1].1, pair[0].0)
            });
        }
    }

    pub fn no_touch(&mut self) {
        let answer = self.answer;
        for [a, b] in
            self.size.inner_edges().map(|edge| edge.cells()).filter(|pair| pair.iter().all(|cell| answer.on(cell)))
        {
            self.fail(&NO_TOUCH, [a, b], || format!("the shaded cells {a} and {b} share a side"));
        }
    }

    /// `what` reads as in "fully shaded".
    pub fn no_2x2(&mut self, filled: impl Fn(Cell) -> bool, what: &str) {
        for cells in self
            .size
            .inner_corners()
            .map(|corner| corner.cells())
            .filter(|cells| cells.iter().all(|&cell| filled(cell)))
        {
            self.fail(&NO_2X2, cells, || format!("the 2x2 block at {} is {what}", cells[0]));
        }
    }

    pub fn not_blank(&mut self) {
        if !self.size.cells().any(|cell| self.answer.on(cell)) {
            self.fail(&NOT_BLANK, self.size.cells(), || "no cell is shaded".into());
        }
    }

    /// `noun` reads as in "shaded cells".
    pub fn connected(&mut self, rule: &'static Rule, member: impl Fn(Cell) -> bool, noun: &str) {
        let groups = Rooms::groups(self.size, member);
        let Some(largest) = groups.iter().max_by_key(|cells| cells.len()) else { return };
        for (id, cells) in groups.iter().enumerate().filter(|group| group.1[0] != largest[0]) {
            let evidence = [cells[0], largest[0]].into_iter().chain(groups.surroundings(id));
            self.fail(rule, evidence, || {
                format!("the {noun} at {} are cut off from those at {}", cells[0], largest[0])
            });
        }
    }

    pub fn shaded_connected(&mut self) {
        let answer = self.answer;
        self.connected(&SHADED_CONNECTED, |cell| answer.on(cell), "shaded cells");
    }

    pub fn unshaded_connected(&mut self) {
        let answer = self.answer;
        self.connected(&UNSHADED_CONNECTED, |cell| !answer.on(cell), "unshaded cells");
    }
}
