//! How hard a puzzle is, from the steps that solve it.

use std::fmt;
use std::str::FromStr;

use enpitsu_kernel::Budget;
use serde::Serialize;

use super::explain::reasoner::{Deduction, Reasoner};
use super::explain::{Ending, Step, narrate};
use crate::board::Puzzle;
use crate::error::{Error, Result, quote};
use crate::model::Purpose;

/// Past these, more facts or a longer chain do not make a step count as harder.
const MOST_FACTS: usize = 12;
const MOST_SIZE: u32 = 30;

/// The highest tier that a puzzle needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    /// Tier 1: one rule at one place.
    Easy,
    /// Tier 2: a few rules together, or a named technique.
    Medium,
    /// Tier 3: a short chain from a supposition.
    Hard,
    /// Tier 4: trial and error.
    Trial,
}

impl Difficulty {
    const ALL: [Difficulty; 4] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard, Difficulty::Trial];

    pub(crate) fn tier(self) -> u8 {
        self as u8 + 1
    }

    pub(crate) fn easier(self) -> Option<Difficulty> {
        Some(Difficulty::ALL[(self as usize).checked_sub(1)?])
    }

    pub(crate) fn of(steps: &[Deduction]) -> Difficulty {
        Difficulty::ALL[steps.iter().map(|step| step.tier as usize - 1).max().unwrap_or(0)]
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(["easy", "medium", "hard", "trial"][*self as usize])
    }
}

impl FromStr for Difficulty {
    type Err = Error;

    fn from_str(name: &str) -> Result<Difficulty> {
        let found = Difficulty::ALL.into_iter().find(|difficulty| difficulty.to_string().eq_ignore_ascii_case(name));
        found.ok_or_else(|| Error::new(format!("{} is not a difficulty; choose easy, medium or hard", quote(name))))
    }
}

/// The result of [`grade`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Grade {
    /// The highest tier needed.
    pub difficulty: Difficulty,
    /// Grows with the time that a person needs. It has no unit, and compares puzzles of one genre.
    pub effort: f64,
    /// No trial and error is needed.
    pub logical: bool,
    /// How many steps are of tier 1, 2, 3 and 4.
    pub tiers: [usize; 4],
    /// The step that takes the most effort.
    pub bottleneck: Option<Step>,
}

/// Grades a puzzle. If it is not solved, the error says where the steps stopped.
pub fn grade(puzzle: &Puzzle, budget: &Budget) -> std::result::Result<Grade, Ending> {
    let mut reasoner = Reasoner::new(puzzle, Purpose::Narrate, budget).ok_or(Ending::Unknown)?;
    let ending = reasoner.run_through(|_| false);
    if ending != Ending::Solved {
        return Err(ending);
    }
    let steps = &reasoner.steps;
    let difficulty = Difficulty::of(steps);
    let hardest = steps.iter().rev().max_by(|a, b| a.tier.cmp(&b.tier).then(strain(a).total_cmp(&strain(b))));
    Ok(Grade {
        difficulty,
        effort: total_effort(&reasoner),
        logical: difficulty != Difficulty::Trial,
        tiers: [1, 2, 3, 4].map(|tier| steps.iter().filter(|step| step.tier == tier).count()),
        bottleneck: hardest.map(|step| narrate(&reasoner, step)),
    })
}

pub(crate) fn total_effort(reasoner: &Reasoner) -> f64 {
    efforts(reasoner).map(|step| step.1).sum::<f64>().round() / 100.0
}

/// Each step, from the last, costs its strain times the places still open, since that is where it must be looked for.
pub(crate) fn efforts<'a>(reasoner: &'a Reasoner) -> impl Iterator<Item = (&'a Deduction, f64)> {
    reasoner.steps.iter().rev().scan(0, |open, step| {
        *open += step.link.sets.iter().filter(|&&lit| reasoner.fills(lit)).count();
        Some((step, (*open).max(1) as f64 * strain(step)))
    })
}

/// A step is harder the more it must hold in mind, and easier the more steps like it are on offer (Pelánek 2014).
fn strain(step: &Deduction) -> f64 {
    let facts = step.link.support.all_facts().count().min(MOST_FACTS);
    f64::from(step.tier) * f64::from(step.size.min(MOST_SIZE)) * (1 + facts) as f64 / f64::from(step.on_offer).sqrt()
}
