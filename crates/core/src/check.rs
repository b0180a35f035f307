//! What a rule's plain check writes to. A check walks an answer, and knows nothing of the model.
//!
//! A check reads a blank place as off, and reports each violation with its *evidence*: the places whose values prove
//! it, whatever the others hold. So one walk also judges a partial answer. If all the evidence is written in, the
//! rule is broken; if some is blank, the rule is merely not met yet. The shared harness tests this claim.

use std::any::Any;
use std::rc::Rc;

use enpitsu_kernel::Budget;

use crate::board::{Answer, Cell, Dir, Place, PlaceMap, Puzzle, Rooms, Size};
use crate::error::{Error, ErrorKind, Result};
use crate::genre::{Medium, Slot};
use crate::memo::Memo;
use crate::msg;
use crate::words::{Arg, Message, Phrase, Speaker, counted};

/// Steps of a long check between two looks at the budget.
const POLL_INTERVAL: u64 = 1000;

pub struct Finding {
    /// The id of the rule that is broken.
    pub rule: &'static str,
    pub evidence: Vec<Place>,
    /// `None` unless messages were asked for.
    pub message: Option<Message>,
    /// More lines beside those that are drawn would mend it, so a player may just not have finished.
    pub may_be_mended: bool,
}

impl Finding {
    /// Whether all of its evidence is written in.
    pub fn is_proved(&self, answer: &Answer, slots: &PlaceMap<Option<Slot>>) -> bool {
        self.evidence.iter().all(|place| slots[place].is_none() || answer.get(place).is_some())
    }
}

/// Whether findings come with their messages.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    Evidence,
    Messages,
}

/// Runs the check of each rule in force. It fails only if a check that searches runs out of budget.
pub fn findings(puzzle: &Puzzle, answer: &Answer, wanted: Wanted, budget: &Budget) -> Result<Vec<Finding>> {
    let mut check = Check {
        puzzle,
        answer,
        size: puzzle.size,
        rule: "",
        findings: Vec::new(),
        wanted,
        clues_are_marks: puzzle.uses(Medium::Writing) || puzzle.uses(Medium::Stones),
        memo: Memo::default(),
        budget,
        steps: 0,
        is_cut_short: false,
    };
    for rule in puzzle.rules() {
        check.rule = rule.id;
        (rule.check)(&mut check);
    }
    if check.is_cut_short { Err(Error::out_of_budget()) } else { Ok(check.findings) }
}

/// Whether an answer is a solution, for a genre whose checks do not search.
pub fn is_solution(puzzle: &Puzzle, answer: &Answer) -> bool {
    findings(puzzle, answer, Wanted::Evidence, &Budget::unlimited()).is_ok_and(|findings| findings.is_empty())
}

/// Lets a solution of the model through if the checker accepts it. A model that allows too much is a bug, and an error
/// is better than a wrong verdict.
pub fn checked(puzzle: &Puzzle, solution: Answer, budget: &Budget) -> Result<Answer> {
    let Some(finding) = findings(puzzle, &solution, Wanted::Messages, budget)?.into_iter().next() else {
        return Ok(solution);
    };
    let fault = finding.message.map(|message| Speaker::about(puzzle).say(&message)).unwrap_or_default();
    Err(Error::new(ErrorKind::Bug, msg!("model-breaks-rule", genre = puzzle.genre.name, rule = finding.rule, fault)))
}

/// The check of one rule, under way.
pub struct Check<'a> {
    pub puzzle: &'a Puzzle,
    pub answer: &'a Answer,
    pub size: Size,
    rule: &'static str,
    findings: Vec<Finding>,
    wanted: Wanted,
    clues_are_marks: bool,
    memo: Memo,
    budget: &'a Budget,
    steps: u64,
    is_cut_short: bool,
}

impl<'a> Check<'a> {
    /// Reports that the rule is broken. `message` is a clause in lower case, with no full stop.
    pub fn fail(&mut self, evidence: impl IntoIterator<Item = impl Into<Place>>, message: impl FnOnce() -> Message) {
        let evidence = evidence.into_iter().map(Into::into).collect();
        let message = (self.wanted == Wanted::Messages).then(message);
        self.findings.push(Finding { rule: self.rule, evidence, message, may_be_mended: false });
    }

    /// Says of the last failure that it [may be mended](Finding::may_be_mended).
    pub fn excuse(&mut self) {
        self.findings.last_mut().into_iter().for_each(|finding| finding.may_be_mended = true);
    }

    /// Exactly `wanted` of the places are `on`. `subject` and `noun` read as in "the 3 at r1c1 has two lines".
    pub fn count<P: Into<Place> + Copy, S: Into<Arg>>(
        &mut self,
        places: impl IntoIterator<Item = P> + Clone,
        on: impl Fn(P) -> bool,
        wanted: usize,
        noun: Phrase,
        subject: impl FnOnce() -> S,
    ) {
        let found = places.clone().into_iter().filter(|&place| on(place)).count();
        if found != wanted {
            let evidence = places.into_iter().filter(|&place| on(place) == (found > wanted));
            self.fail(evidence, || msg!("wrong-count", subject = subject(), found = counted(found, noun), wanted));
        }
    }

    /// Runs checks whose findings also rest on one more place.
    pub fn given(&mut self, place: impl Into<Place>, checks: impl FnOnce(&mut Self)) {
        let (place, start) = (place.into(), self.findings.len());
        checks(self);
        self.findings[start..].iter_mut().for_each(|finding| finding.evidence.push(place));
    }

    /// Something that the checks of several rules need, worked out once. It is found by its type.
    pub fn shared<T: Any>(&mut self, work_out: impl FnOnce(&mut Self) -> T) -> Rc<T> {
        self.memo.get().unwrap_or_else(|| {
            let value = work_out(self);
            self.memo.insert(value)
        })
    }

    /// The puzzle's rooms.
    pub fn rooms(&mut self) -> Rc<Rooms> {
        struct Own(Rc<Rooms>);
        let Own(rooms) = &*self.shared(|check| Own(Rc::new(check.puzzle.rooms())));
        rooms.clone()
    }

    /// Counts the steps of a check that searches. Once it returns false the check must end, and has no verdict.
    pub fn spend(&mut self, steps: u64) -> bool {
        let before = self.steps;
        self.steps += steps;
        if self.steps / POLL_INTERVAL > before / POLL_INTERVAL {
            self.budget.charge(POLL_INTERVAL.max(steps));
            self.is_cut_short |= self.budget.is_spent(self.steps);
        }
        !self.is_cut_short
    }

    /// Which cells are shaded, or [written](Medium::Writing), or [black](Medium::Stones).
    pub fn marks(&self) -> impl Fn(Cell) -> bool + Copy + use<'a> {
        let (puzzle, answer, clues_are_marks) = (self.puzzle, self.answer, self.clues_are_marks);
        move |cell| answer.on(cell) || (clues_are_marks && puzzle.shows_mark(cell))
    }

    /// The number that is given or written in a cell.
    #[inline]
    pub fn number(&self, cell: Cell) -> Option<i32> {
        self.puzzle.number(cell).map(|number| number as i32).or(self.answer.get(cell).filter(|&value| value > 0))
    }

    /// The directions in which a line leaves a cell's centre or a grid point.
    #[inline]
    pub fn exits<P: Into<Place>>(&self, point: P) -> impl Iterator<Item = Dir> + Clone + use<P> {
        let point = point.into();
        let drawn = self.answer.around(point).map(|value| value.is_some_and(|value| value != 0));
        Dir::ALL.into_iter().filter(move |&dir| drawn[dir as usize])
    }
}
