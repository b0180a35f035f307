//! The solving path, easiest step first, from the same rules that solve the puzzle.

mod changes;
mod closing;
mod deep;
mod narrate;
mod now;
mod order;
mod passages;
mod probe;
pub mod reasoner;
mod reasons;
mod refutation;
mod say;
mod support;

use std::rc::Rc;

use enpitsu_core::Budget;
use enpitsu_core::check::checked;
use enpitsu_core::error::ErrorKind;
use enpitsu_core::model::Purpose;
use enpitsu_core::prelude::*;
use serde::{Deserialize, Serialize};

pub(crate) use self::changes::Changes;
pub(crate) use self::closing::closing_steps;
pub use self::narrate::Narrator;
pub use self::passages::Passage;
use self::reasoner::Reasoner;
use crate::diagnose::forced;
use crate::solve::{Verdict, solve};

/// The most rule instances in a step of tier 2.
pub(crate) const TOGETHER: u32 = 4;
/// The most steps in the chain of a step of tier 3.
pub(crate) const CHAIN: u32 = 12;

/// Where an explanation stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Clue,
    /// A value to write.
    Answer,
    /// A value that is ruled out.
    Excluded,
    Note,
}

/// A clue or a fact.
#[derive(Clone, Debug)]
pub struct Statement {
    pub kind: Kind,
    pub place: Place,
    pub value: Option<i32>,
    /// Shared by all steps that mention it, so that it need be put into words only once.
    pub text: Rc<Message>,
}

#[derive(Clone, Debug)]
pub struct Step {
    pub tier: u8,
    /// The ids of the rules and techniques that it uses.
    pub rules: Vec<&'static str>,
    /// The id of its pattern or named technique.
    pub technique: Option<&'static str>,
    /// What a player would call it.
    pub name: Message,
    pub text: Message,
    /// A shorter telling of a supposition, without the reason for each link.
    pub brief: Option<Message>,
    /// The facts that it adds.
    pub sets: Vec<Statement>,
    /// The clues and earlier facts that it rests on.
    pub uses: Vec<Statement>,
    /// If the step supposes something: the links from the supposition to the broken rule.
    pub strides: Vec<Stride>,
}

/// One link of a supposition.
#[derive(Clone, Debug)]
pub struct Stride {
    pub text: Message,
    /// What it supposes or adds. The last link adds nothing.
    pub sets: Vec<Statement>,
    /// For the last link: where the rule breaks.
    pub at: Vec<Place>,
}

impl Step {
    /// Writes what the step adds into an answer.
    pub fn apply(&self, answer: &mut Answer) {
        self.sets.iter().filter(|fact| fact.kind == Kind::Answer).for_each(|fact| answer.set(fact.place, fact.value));
    }
}

#[derive(Clone, Debug)]
pub struct Explanation {
    pub ending: Ending,
    pub steps: Vec<Step>,
    /// They cover the steps in order.
    pub passages: Vec<Passage>,
    /// The board after the last step.
    pub answer: Answer,
    /// The rule that breaks, if the steps run into one.
    pub contradiction: Option<Message>,
}

/// Explains a puzzle from its blank board.
pub fn explain(puzzle: &Puzzle, budget: &Budget) -> Result<Explanation> {
    let mut reasoner = Reasoner::new(puzzle, Purpose::Narrate, budget)?;
    let ending = reasoner.run_while_forced(&puzzle.blank_answer(), |_| false)?;
    reasoner.confirm_contradiction(ending)?;
    let mut answer = reasoner.answer();
    reasoner.keep_steps_near();
    let mut narrator = Narrator::new(&reasoner);
    let mut steps: Vec<Step> = reasoner.steps.iter().map(|step| narrator.tell(step)).collect();
    match ending {
        Ending::Solved => answer.finish(puzzle),
        Ending::Stuck => {
            for step in closing_steps(&reasoner, &puzzle.blank_answer()) {
                step.apply(&mut answer);
                steps.push(step);
            }
        }
        Ending::Contradiction | Ending::Unknown => {}
    }
    let contradiction = reasoner.broken.as_ref().map(|support| narrator.contradiction(support));
    let passages = passages::passages(&reasoner, &steps, ending == Ending::Solved);
    Ok(Explanation { ending, steps, passages, answer, contradiction })
}

/// Like [`explain`], with the techniques that hold only of a puzzle with one solution. Search must first show that it
/// has just one, and else they are left out.
pub fn explain_assuming_uniqueness(puzzle: &Puzzle, budget: &Budget) -> Result<Explanation> {
    let mut puzzle = puzzle.clone();
    let is_offered = puzzle.rules().flat_map(|rule| rule.aids).any(|aid| aid.assumes_uniqueness);
    puzzle.is_known_unique = is_offered && solve(&puzzle, budget)?.verdict == Verdict::Unique;
    explain(&puzzle, budget)
}

impl Reasoner<'_> {
    pub(crate) fn has_guessed(&self) -> bool {
        self.top_tier == 4
    }

    /// Takes steps until `enough` or the end, and trims them. Trial and error is used only on a unique puzzle.
    pub(crate) fn run_through(&mut self, enough: impl Fn(&Reasoner) -> bool) -> Result<Ending> {
        let ending = self.run_with_trials(&enough, |_| Ok(Ending::Stuck))?;
        self.confirm_contradiction(ending)?;
        Ok(ending)
    }

    /// Likewise, and on a puzzle with several solutions goes on to all that those with the `written` values share.
    pub fn run_while_forced(&mut self, written: &Answer, enough: impl Fn(&Reasoner) -> bool) -> Result<Ending> {
        self.run_with_trials(&enough, |reasoner| {
            let Some(forced) = forced(reasoner.puzzle, written, reasoner.budget)? else { return Ok(Ending::Unknown) };
            reasoner.know_forced(&forced);
            reasoner.forced = Some(forced);
            Ok(reasoner.run(4, &|reasoner| enough(reasoner) || reasoner.open_truth().next().is_none()))
        })
    }

    fn run_with_trials(
        &mut self,
        enough: &dyn Fn(&Reasoner) -> bool,
        if_several: impl FnOnce(&mut Self) -> Result<Ending>,
    ) -> Result<Ending> {
        let mut ending = self.run(3, enough);
        if ending == Ending::Stuck && !enough(self) {
            let solved = solve(self.puzzle, self.budget)?;
            ending = match solved.verdict {
                Verdict::Multiple => if_several(self)?,
                Verdict::None => Ending::Contradiction,
                Verdict::Unknown => Ending::Unknown,
                Verdict::Unique => {
                    self.know_solution(&solved.solutions[0]);
                    self.run(4, enough)
                }
            };
        }
        if ending == Ending::Solved {
            ending = self.judge_full_board()?;
        }
        self.trim();
        Ok(ending)
    }

    /// Steps from the blank board that break a rule say that there is no solution. If search finds one, a step was wrong.
    fn confirm_contradiction(&self, ending: Ending) -> Result<()> {
        if ending == Ending::Contradiction && self.broken.is_some() && solve(self.puzzle, self.budget)?.count > 0 {
            return Err(Error::new(ErrorKind::Bug, msg!("steps-lose-solution", genre = self.puzzle.genre.name)));
        }
        Ok(())
    }

    /// A full board may still break a rule that only a search over notes and helpers would expose. Then the puzzle has
    /// no solution, and if search finds one, the steps were wrong.
    fn judge_full_board(&self) -> Result<Ending> {
        let mut answer = self.answer();
        answer.finish(self.puzzle);
        let Err(fault) = checked(self.puzzle, answer, self.budget) else { return Ok(Ending::Solved) };
        if fault.kind() == ErrorKind::OutOfBudget {
            return Ok(Ending::Unknown);
        }
        match solve(self.puzzle, self.budget)?.verdict {
            Verdict::None => Ok(Ending::Contradiction),
            Verdict::Unknown => Ok(Ending::Unknown),
            Verdict::Unique | Verdict::Multiple => Err(fault),
        }
    }
}
