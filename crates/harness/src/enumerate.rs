//! The guard against a false "unique": the model must have exactly the solutions that the plain checker accepts.

use enpitsu_core::check::{Wanted, findings};
use enpitsu_core::model::{Model, Purpose};
use enpitsu_core::prelude::*;
use enpitsu_kernel::{Budget, Outcome};
use enpitsu_rules::ADDABLE;
use enpitsu_services::race;

use crate::samples::{drafting_with, samples};
use crate::{Subject, judged, shown};

/// How many boards are compared under a genre's own rules.
const BOARDS: usize = 80;
/// How many are compared for each rule that can be dropped or added.
const BOARDS_A_CHANGE: usize = 6;
/// A board with this many solutions, or whose enumeration takes this many steps, is passed over to keep the tests quick.
const MOST_SOLUTIONS: usize = 300;
const MOST_STEPS: usize = 30_000;

/// Tries every value of every slot, and turns back as soon as the checker has proof of a broken rule.
pub(crate) struct Enumeration<'a> {
    puzzle: &'a Puzzle,
    slots: Vec<Slot>,
    map: PlaceMap<Option<Slot>>,
    /// This rule must be broken, and no other.
    breaking: Option<&'a str>,
    steps_left: usize,
    limit: usize,
    found: Vec<Answer>,
}

impl Enumeration<'_> {
    /// The answers, up to `limit`. `None` if there are too many to try.
    pub fn run(puzzle: &Puzzle, breaking: Option<&str>, limit: usize) -> Option<Vec<Answer>> {
        let (slots, map) = (puzzle.slots(), puzzle.slot_map());
        let mut search = Enumeration { puzzle, slots, map, breaking, steps_left: MOST_STEPS, limit, found: Vec::new() };
        search.extend(&mut puzzle.blank_answer(), 0);
        (search.steps_left > 0).then_some(search.found)
    }

    fn extend(&mut self, answer: &mut Answer, next: usize) {
        if self.steps_left == 0 || self.found.len() == self.limit {
            return;
        }
        self.steps_left -= 1;
        let findings = findings(self.puzzle, answer, Wanted::Evidence, &Budget::unlimited()).unwrap();
        if findings.iter().any(|finding| Some(finding.rule) != self.breaking && finding.is_proved(answer, &self.map)) {
            return;
        }
        let Some(&slot) = self.slots.get(next) else {
            return self.found.extend((findings.is_empty() == self.breaking.is_none()).then(|| answer.clone()));
        };
        for value in slot.low..=slot.high {
            answer.set(slot.place, value);
            self.extend(answer, next + 1);
        }
        answer.set(slot.place, None);
    }
}

/// Compares each model of a puzzle with the checker. Returns the number of solutions, or `None` if there are too many.
fn compare(puzzle: &Puzzle) -> Option<usize> {
    let expected = Enumeration::run(puzzle, None, MOST_SOLUTIONS).filter(|all| all.len() < MOST_SOLUTIONS)?;
    let budget = Budget::unlimited();
    let build = |purpose| Model::build(puzzle, purpose, &budget).unwrap();
    // These boards are too small for search to postpone a propagator or to call on its reserves, unless it is made to.
    let [lean, mut ahead, mut postponing, mut reinforced, mut both] = [(); 5].map(|()| build(Purpose::Solve));
    [&mut postponing, &mut both].into_iter().for_each(|model| model.solver_mut().postpone_always());
    [&mut reinforced, &mut both].into_iter().for_each(Model::reinforce);
    [&mut ahead, &mut both].into_iter().for_each(|model| model.look_ahead(&budget));
    let models = [
        ("search", lean),
        ("search after looking ahead", ahead),
        ("postponing search", postponing),
        ("reinforced search", reinforced),
        ("search with all three", both),
        ("steps", build(Purpose::Audit { only: None })),
    ];
    for (name, mut model) in models {
        let mut found: Vec<Answer> = Vec::new();
        while found.len() <= expected.len() && model.search(&budget) == Outcome::Satisfied {
            let solution = model.solution();
            assert!(
                expected.contains(&solution),
                "the model for {name} allows too much: {}{:?}",
                shown(puzzle, &solution),
                judged(puzzle, &solution)
            );
            assert!(
                !found.contains(&solution),
                "the model for {name} has a solution twice: {}",
                shown(puzzle, &solution)
            );
            found.push(solution);
            model.exclude_solution();
        }
        if let Some(lost) = expected.iter().find(|answer| !found.contains(answer)) {
            panic!("the model for {name} loses a solution: {}", shown(puzzle, lost));
        }
    }
    for tuning in race::RIVALS {
        let proved = race::proof(puzzle, tuning, &budget).map(|solved| solved.unwrap().solutions);
        let wanted = Some(&expected).filter(|all| all.len() < 2);
        assert_eq!(proved.as_ref(), wanted, "{tuning:?} miscounts {}", shown(puzzle, &puzzle.blank_answer()));
    }
    if let Some(found) = puzzle.direct().and_then(|direct| (direct.solutions)(puzzle, &budget)) {
        let board = || shown(puzzle, &puzzle.blank_answer());
        assert_eq!(found.len(), expected.len().min(2), "the direct search miscounts {}", board());
        assert!(found.iter().all(|own| expected.contains(own)), "the direct search allows too much in {}", board());
        assert!(found.len() < 2 || found[0] != found[1], "the direct search has a solution twice in {}", board());
    }
    Some(expected.len())
}

pub fn counts_agree(subject: Subject) {
    let mut tally = [0; 3];
    for count in samples(subject, 2).take(5 * BOARDS).filter_map(|puzzle| compare(&puzzle)) {
        tally[count.min(2)] += 1;
        if tally.iter().sum::<usize>() >= BOARDS && tally.iter().all(|&boards| boards >= 3) {
            return;
        }
    }
    panic!("the samples are too large or too alike: {tally:?} had no, one and several solutions");
}

#[derive(Clone, Copy, Debug)]
enum Change {
    Drop(&'static str),
    Add(&'static Rule),
}

impl Change {
    /// Returns whether the puzzle has changed. A rule that is dropped takes those that need it along.
    fn apply(self, puzzle: &mut Puzzle) -> bool {
        match self {
            Change::Add(rule) => !puzzle.has_rule(rule.id) && puzzle.add_rule(rule).is_ok(),
            Change::Drop(id) => {
                let mut changed = puzzle.clone();
                let dependants = puzzle.rules().filter(|rule| rule.needs.contains(&id));
                dependants.for_each(|rule| _ = changed.drop_rule(rule.id));
                changed.drop_rule(id).map(|()| *puzzle = changed).is_ok()
            }
        }
    }
}

/// An aid that does not declare a rule that it needs, or a rule that leans on another, loses solutions here.
pub fn counts_agree_under_other_rules(subject: Subject) {
    let rules = subject.genre.spec().rules;
    for id in rules.iter().flat_map(|rule| rule.needs) {
        assert!(rules.iter().any(|rule| rule.id == *id), "`{id}` is needed, and is not a rule of the genre");
    }
    let boards: Vec<Puzzle> = samples(subject, 6).take(2 * BOARDS).collect();
    let is_possible = |change: &Change| boards.iter().any(|board| change.apply(&mut board.clone()));
    let changes: Vec<Change> = rules
        .iter()
        .map(|rule| Change::Drop(rule.id))
        .chain(ADDABLE.iter().map(Change::Add))
        .filter(is_possible)
        .collect();
    drafting_with(subject.genre, 7, |dice| {
        for change in &changes {
            let mut compared = 0;
            for mut puzzle in dice.shuffled(boards.iter().cloned()) {
                if compared == BOARDS_A_CHANGE || !change.apply(&mut puzzle) {
                    continue;
                }
                for _ in 0..dice.below(3) {
                    dice.pick(&changes).map(|other| other.apply(&mut puzzle));
                }
                compared += usize::from(compare(&puzzle).is_some());
            }
            assert_eq!(compared, BOARDS_A_CHANGE, "too few samples are small enough after {change:?}");
        }
    });
}
