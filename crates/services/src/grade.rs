//! How hard a puzzle is, from the steps that solve it.

use enpitsu_core::Budget;
use enpitsu_core::model::Purpose;
use enpitsu_core::prelude::*;
use libm::pow;

use crate::explain::reasoner::{Deduction, Reasoner};
use crate::explain::{Ending, Narrator, Step};

/// Past these, more facts or a longer chain do not make a step count as harder.
const MOST_FACTS: usize = 12;
const MOST_SIZE: u32 = 30;
/// Effort is multiplied by the area, the steps above tier 1 and those above tier 2, each to its power. The powers are
/// fitted to publishers' levels, on the half of the corpus that `enpitsu-bench grades` calls fitted.
const AREA_POWER: f64 = 1.5;
const IDEAS_POWER: f64 = 0.3;
const SUPPOSITIONS_POWER: f64 = 0.5;
/// The area of a 10x10, which counts as 1.
const USUAL_AREA: f64 = 100.0;

#[derive(Clone, Debug)]
pub struct Grade {
    /// The highest tier needed.
    pub difficulty: Difficulty,
    /// Grows with the time that a person needs. It has no unit, and compares puzzles of one genre.
    pub effort: f64,
    /// The ids of the techniques that the steps use, in the order in which they first come.
    pub techniques: Vec<&'static str>,
    /// How many steps are of tier 1, 2, 3 and 4.
    pub tiers: [usize; 4],
    /// The step that takes the most effort.
    pub bottleneck: Option<Step>,
}

/// A grade, or else where the steps stopped.
pub type Graded = std::result::Result<Grade, Ending>;

pub fn grade(puzzle: &Puzzle, budget: &Budget) -> Result<Graded> {
    let mut reasoner = Reasoner::new(puzzle, Purpose::Narrate, budget)?;
    let ending = reasoner.run_through(|_| false)?;
    if ending != Ending::Solved {
        return Ok(Err(ending));
    }
    let steps = &reasoner.steps;
    let difficulty = difficulty(steps);
    let hardest = (0..steps.len()).rev().max_by(|&a, &b| by_hardness(&steps[a], &steps[b]));
    let (mut narrator, mut techniques, mut bottleneck) = (Narrator::new(&reasoner), Vec::new(), None);
    for (index, step) in steps.iter().enumerate() {
        let technique = narrator.technique(step).map(|technique| technique.id);
        techniques.extend(technique.filter(|id| !techniques.contains(id)));
        if hardest == Some(index) {
            bottleneck = Some(narrator.tell(step));
        } else {
            narrator.pass(step);
        }
    }
    let tiers = [1, 2, 3, 4].map(|tier| steps.iter().filter(|step| step.tier == tier).count());
    Ok(Ok(Grade { difficulty, effort: total_effort(&reasoner), techniques, tiers, bottleneck }))
}

pub(crate) fn by_hardness(a: &Deduction, b: &Deduction) -> std::cmp::Ordering {
    a.tier.cmp(&b.tier).then_with(|| strain(a).total_cmp(&strain(b)))
}

pub(crate) fn difficulty(steps: &[Deduction]) -> Difficulty {
    Difficulty::of_tier(steps.iter().map(|step| step.tier).max().unwrap_or(1))
}

pub(crate) fn total_effort(reasoner: &Reasoner) -> f64 {
    let above = |tier| 1.0 + reasoner.steps.iter().filter(|step| step.tier > tier).count() as f64;
    let area = reasoner.puzzle.size.area() as f64 / USUAL_AREA;
    // The platform's own `powf` may differ in its last digit, and generating must not depend on the machine.
    let scale = pow(area, AREA_POWER) * pow(above(1), IDEAS_POWER) * pow(above(2), SUPPOSITIONS_POWER);
    (scale * efforts(reasoner).map(|(_, effort)| effort).sum::<f64>()).ceil() / 100.0
}

/// Each step, from the last, costs its strain times the places still open, since that is where it must be looked for.
pub fn efforts<'a>(reasoner: &'a Reasoner) -> impl Iterator<Item = (&'a Deduction, f64)> {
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
