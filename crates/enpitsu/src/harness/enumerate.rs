//! The guard against a false "unique": the model must have exactly the solutions that the plain checker accepts.

use enpitsu_kernel::{Budget, Outcome};

use super::samples::samples;
use crate::board::{Answer, PlaceMap, Puzzle};
use crate::checks::Check;
use crate::genre::{Genre, Slot};
use crate::model::{Model, Purpose};
use crate::services::check::{is_proved, slot_map};

const BOARDS: usize = 80;
const MOST_SOLUTIONS: usize = 300;

/// Tries every value of every slot, and turns back as soon as the checker has proof of a broken rule.
pub(super) struct Enumeration<'a> {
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
        let mut search = Enumeration {
            puzzle,
            slots: puzzle.slots(),
            map: slot_map(puzzle),
            breaking,
            steps_left: 30_000,
            limit,
            found: Vec::new(),
        };
        search.extend(&mut puzzle.blank_answer(), 0);
        (search.steps_left > 0).then_some(search.found)
    }

    fn extend(&mut self, answer: &mut Answer, next: usize) {
        if self.steps_left == 0 || self.found.len() == self.limit {
            return;
        }
        self.steps_left -= 1;
        let findings = Check::run(self.puzzle, answer, false);
        if findings
            .iter()
            .any(|finding| Some(finding.rule.id) != self.breaking && is_proved(finding, answer, &self.map))
        {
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

pub(crate) fn counts_agree(genre: Genre) {
    let (mut boards, mut tally) = (0, [0; 3]);
    for puzzle in samples(genre, 2).take(5 * BOARDS) {
        let Some(expected) = Enumeration::run(&puzzle, None, MOST_SOLUTIONS).filter(|all| all.len() < MOST_SOLUTIONS)
        else {
            continue;
        };
        // Neither the reserves nor the notes and techniques may lose a solution.
        let [lean, mut reinforced] =
            [(); 2].map(|()| Model::build(&puzzle, Purpose::Solve, &Budget::unlimited()).unwrap());
        reinforced.reinforce();
        for mut model in [lean, reinforced, Model::searchable(&puzzle, None)] {
            let mut count = 0;
            while model.search(&Budget::unlimited()) == Outcome::Satisfied && count <= expected.len() {
                let solution = model.solution(&puzzle);
                let text = || crate::write(&puzzle, &solution, crate::Format::Text).unwrap().text;
                assert!(
                    expected.contains(&solution),
                    "{:?} allows too much:\n{}{:?}",
                    model.purpose,
                    text(),
                    crate::check(&puzzle, &solution)
                );
                model.exclude_solution();
                count += 1;
            }
            assert_eq!(
                count,
                expected.len(),
                "solutions of {:?} against the checker's, for\n{}",
                model.purpose,
                puzzle.to_text()
            );
        }
        tally[expected.len().min(2)] += 1;
        boards += 1;
        if boards >= BOARDS && tally.iter().all(|&count| count >= 3) {
            return;
        }
    }
    panic!("the samples are too large or too alike: {tally:?} had no, one and several solutions");
}
