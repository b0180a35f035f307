//! Explanations and hints.

use std::ops::RangeInclusive;

use enpitsu_core::error::Result;
use enpitsu_core::words::Speaker;
use enpitsu_services::explain as explaining;
use enpitsu_services::hint as hinting;
use serde::Serialize;

use super::step::{Wording, argument};
use super::{fault, fault_as_text};
use crate::{Answer, Budget, Ending, Error, Puzzle, Scene, Step};

/// A run of steps, told as a paragraph: one idea and its routine consequences.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Passage {
    /// The index of its first step.
    pub first: usize,
    /// The index of its last step.
    pub last: usize,
    /// The paragraph.
    pub text: String,
    /// It holds one of the few real ideas.
    pub key: bool,
    /// The indexes of the steps that it tells in full.
    pub told: Vec<usize>,
}

impl Passage {
    fn steps(&self) -> RangeInclusive<usize> {
        self.first..=self.last
    }
}

/// The result of [`explain`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Explanation {
    /// Where it stops.
    pub ending: Ending,
    /// The steps, in order. None assumes that the solution is unique.
    pub steps: Vec<Step>,
    /// The steps as people read them. They cover the steps in order.
    pub passages: Vec<Passage>,
    /// The board after the last step.
    pub answer: Answer,
    /// The rule that breaks, in words, if the steps run into one.
    pub contradiction: Option<String>,
    /// See [`Solved::fault`](crate::Solved::fault).
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "fault_as_text")]
    pub fault: Option<Error>,
}

impl Explanation {
    /// A picture for each passage. One that opens with a supposition shows that, on the board before it. Any other shows
    /// the board after it, and points at the steps that it tells.
    pub fn scenes<'a>(&'a self, puzzle: &'a Puzzle) -> impl Iterator<Item = Scene> + 'a {
        let mut answer = puzzle.blank_answer();
        self.passages.iter().map(move |passage| {
            let lead = &self.steps[passage.first];
            let supposed = (!lead.links.is_empty()).then(|| lead.scene(puzzle, &answer));
            self.steps[passage.steps()].iter().for_each(|step| step.apply(&mut answer));
            let told: Vec<&Step> = passage.told.iter().map(|&index| &self.steps[index]).collect();
            supposed.unwrap_or_else(|| argument(puzzle, &answer, &told))
        })
    }
}

/// Explains a puzzle from its blank board.
pub fn explain(puzzle: &Puzzle, budget: &Budget) -> Explanation {
    worded(puzzle, explaining::explain(&puzzle.inner, budget))
}

/// Like [`explain`], and also with reasoning that holds only because the puzzle has one solution, such as "no detour" in
/// Numberlink. Each such step says so. If search does not show that there is just one, that reasoning is left out.
pub fn explain_assuming_uniqueness(puzzle: &Puzzle, budget: &Budget) -> Explanation {
    worded(puzzle, explaining::explain_assuming_uniqueness(&puzzle.inner, budget))
}

fn worded(puzzle: &Puzzle, explanation: Result<explaining::Explanation>) -> Explanation {
    let speaker = Speaker::about(&puzzle.inner);
    let passage = |explaining::Passage { steps, told, text, is_key }| Passage {
        first: steps.start,
        last: steps.end - 1,
        text: speaker.say(&text),
        key: is_key,
        told,
    };
    match explanation {
        Ok(explaining::Explanation { ending, steps, passages, answer, contradiction }) => Explanation {
            ending,
            steps: Wording::about(puzzle).steps(steps),
            passages: passages.into_iter().map(passage).collect(),
            answer: answer.into(),
            contradiction: contradiction.map(|message| speaker.say(&message)),
            fault: None,
        },
        Err(error) => Explanation {
            ending: Ending::Unknown,
            passages: Vec::new(),
            steps: Vec::new(),
            answer: puzzle.blank_answer(),
            contradiction: None,
            fault: fault(error),
        },
    }
}

/// The result of [`hint`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Hint {
    /// The easiest real move comes last. Any steps before it make the notes, dots and crosses that it rests on.
    Steps(Vec<Step>),
    /// These places are wrong. In a puzzle with several solutions, they cannot stay together with the rest.
    Mistakes(Vec<String>),
    /// The answer is a solution.
    Solved,
    /// The puzzle has several solutions, and logic forces nothing more.
    Stuck,
    /// The puzzle has no solution.
    Contradiction,
    /// The budget ran out.
    Unknown,
    /// See [`Solved::fault`](crate::Solved::fault).
    Fault(Error),
}

/// Points out mistakes, or else gives the next real move.
pub fn hint(puzzle: &Puzzle, answer: &Answer, budget: &Budget) -> Hint {
    match hinting::hint(&puzzle.inner, &answer.inner, budget) {
        Ok(hinting::Hint::Steps(steps)) => Hint::Steps(Wording::about(puzzle).steps(steps)),
        Ok(hinting::Hint::Mistakes(places)) => Hint::Mistakes(puzzle.names(&places)),
        Ok(hinting::Hint::End(Ending::Solved)) => Hint::Solved,
        Ok(hinting::Hint::End(Ending::Stuck)) => Hint::Stuck,
        Ok(hinting::Hint::End(Ending::Contradiction)) => Hint::Contradiction,
        Ok(hinting::Hint::End(Ending::Unknown)) => Hint::Unknown,
        Err(error) => fault(error).map_or(Hint::Unknown, Hint::Fault),
    }
}
