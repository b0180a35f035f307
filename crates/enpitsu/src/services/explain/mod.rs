//! The solving path, easiest step first, from the same model that solves the puzzle.

mod changes;
mod deep;
mod narrate;
mod probe;
pub(crate) mod reasoner;
mod say;
mod support;

use enpitsu_kernel::Budget;
use serde::Serialize;

pub(crate) use self::changes::Changes;
pub(crate) use self::narrate::{closing_steps, narrate};
use self::reasoner::Reasoner;
use super::diagnose::forced;
use super::solve::{Verdict, checked, solve};
use crate::board::{Answer, Place, Puzzle};
use crate::model::Purpose;
use crate::scene::{Highlight, Scene};

/// The most rule instances in a step of tier 2.
pub(crate) const TOGETHER: u32 = 4;
/// The most steps in the chain of a step of tier 3.
pub(crate) const CHAIN: u32 = 12;

/// Where an explanation stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    /// The board is full.
    Solved,
    /// The puzzle has several solutions, and logic forces nothing more.
    Stuck,
    /// The puzzle has no solution.
    Contradiction,
    /// The budget ran out.
    Unknown,
}

/// A clue or a fact.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Statement {
    /// `clue`, `answer` for a value to write, `excluded` for a value that is ruled out, or `note`.
    pub kind: &'static str,
    /// The place that it is about.
    pub place: String,
    /// The value to write or to rule out. Off is 0, and -1 is a number that is not known yet.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<i32>,
    /// The statement in words.
    pub text: String,
    #[serde(skip)]
    pub(crate) at: Place,
}

/// One step of an explanation.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// 1: one rule at one place. 2: a few together, or a named technique. 3: a short chain. 4: trial and error.
    pub tier: u8,
    /// The ids of the rules and techniques that it uses.
    pub rules: Vec<&'static str>,
    /// The step in words.
    pub text: String,
    /// The facts that it adds.
    pub sets: Vec<Statement>,
    /// The clues and earlier facts that it rests on.
    pub uses: Vec<Statement>,
    /// If the step supposes something: the sentences from the supposition to the broken rule.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub chain: Vec<String>,
}

impl Step {
    /// A picture of the board with what the step adds, and what it rests on, highlighted.
    pub fn scene(&self, puzzle: &Puzzle, answer: &Answer) -> Scene {
        let added: Vec<String> = self.sets.iter().map(|fact| fact.place.clone()).collect();
        let basis: Vec<String> =
            self.uses.iter().map(|fact| fact.place.clone()).filter(|place| !added.contains(place)).collect();
        Scene::new(puzzle, answer).highlight(puzzle, &basis, Highlight::Basis).highlight(
            puzzle,
            &added,
            Highlight::Focus,
        )
    }

    /// Writes what the step adds into an answer.
    pub fn apply(&self, answer: &mut Answer) {
        self.sets.iter().filter(|fact| fact.kind == "answer").for_each(|fact| answer.set(fact.at, fact.value));
    }
}

/// The result of [`explain`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Explanation {
    /// Where it stops.
    pub ending: Ending,
    /// The steps, in order. None assumes that the solution is unique.
    pub steps: Vec<Step>,
    /// The board after the last step.
    pub answer: Answer,
    /// The rule that breaks, in words, if the steps run into one.
    pub contradiction: Option<String>,
}

/// Explains a puzzle from its blank board.
pub fn explain(puzzle: &Puzzle, budget: &Budget) -> Explanation {
    let Some(mut reasoner) = Reasoner::new(puzzle, Purpose::Narrate, budget) else {
        return Explanation {
            ending: Ending::Unknown,
            steps: Vec::new(),
            answer: puzzle.blank_answer(),
            contradiction: None,
        };
    };
    let ending = reasoner.run_while_forced(&puzzle.blank_answer(), |_| false);
    let mut answer = reasoner.answer();
    if ending == Ending::Solved {
        answer.finish(puzzle);
        answer = checked(puzzle, answer);
    }
    let mut steps: Vec<Step> = reasoner.steps.iter().map(|step| narrate(&reasoner, step)).collect();
    if ending == Ending::Stuck {
        for step in closing_steps(&reasoner, &puzzle.blank_answer()) {
            step.apply(&mut answer);
            steps.push(step);
        }
    }
    let contradiction = reasoner.broken.as_ref().map(|support| narrate::contradiction(&reasoner, support));
    Explanation { ending, steps, answer, contradiction }
}

impl Reasoner<'_> {
    pub(crate) fn has_guessed(&self) -> bool {
        self.top_tier == 4
    }

    /// Takes steps until `enough` or the end, and trims them. Trial and error is used only on a unique puzzle.
    pub(crate) fn run_through(&mut self, enough: impl Fn(&Reasoner) -> bool) -> Ending {
        self.run_with_trials(&enough, |_| Ending::Stuck)
    }

    /// Likewise, and on a puzzle with several solutions goes on to all that those with the `written` values share.
    pub(crate) fn run_while_forced(&mut self, written: &Answer, enough: impl Fn(&Reasoner) -> bool) -> Ending {
        self.run_with_trials(&enough, |reasoner| {
            let Some(forced) = forced(reasoner.puzzle, written, reasoner.budget) else { return Ending::Unknown };
            reasoner.know_forced(&forced);
            reasoner.forced = Some(forced);
            reasoner.run(4, &|reasoner| enough(reasoner) || reasoner.open_truth().next().is_none())
        })
    }

    fn run_with_trials(
        &mut self,
        enough: &dyn Fn(&Reasoner) -> bool,
        if_several: impl FnOnce(&mut Self) -> Ending,
    ) -> Ending {
        let mut ending = self.run(3, enough);
        if ending == Ending::Stuck && !enough(self) {
            let solved = solve(self.puzzle, self.budget);
            ending = match solved.verdict {
                Verdict::Multiple => if_several(self),
                Verdict::None => Ending::Contradiction,
                Verdict::Unknown => Ending::Unknown,
                Verdict::Unique => {
                    self.know_solution(&solved.solutions[0]);
                    self.run(4, enough)
                }
            };
        }
        self.trim();
        ending
    }
}

#[test]
fn steps_reach_all_that_several_solutions_share() {
    let (blank_row, budget) = (". . . . . . . .\n", Budget::unlimited());
    let threes = format!("slitherlink\n[grid]\n{}. . . 3 3 . . .\n{}", blank_row.repeat(3), blank_row.repeat(4));
    for text in ["numberlink\n[grid]\n. 1 3 . 1\n. 1 3 . .\n1 . 1 . 1", &threes] {
        let puzzle: Puzzle = text.parse().unwrap();
        let (explained, forced) = (explain(&puzzle, &budget), crate::diagnose(&puzzle, &budget).forced);
        assert!(!forced.is_empty());
        assert_eq!((explained.ending, &explained.answer), (Ending::Stuck, &forced), "{text}");
        let mut answer = puzzle.blank_answer();
        while let crate::Hint::Steps(steps) = crate::hint(&puzzle, &answer, &budget) {
            steps.iter().for_each(|step| step.apply(&mut answer));
        }
        assert_eq!(answer, forced, "{text}");
    }
}
