//! Making a draft harder while it keeps its clues: a walk among the variations that the wanted tiers still solve.

use enpitsu_core::board::Place;
use enpitsu_core::drafting::{Draft, Drafting};

use super::search::vary;
use super::sketch::{Left, resistance, seems_solved};
use super::trial::{Graded, Trial, solved_by};

/// Variations in a row that set no record before the walk toward effort ends. Each costs a run of the explainer.
const PATIENCE: usize = 50;
/// A variation is kept if it reaches this many hundredths of the record, so that the walk can cross small dips.
const SLACK: usize = 92;

/// Half of the variations are near one of the `targets`, and the others anywhere.
pub(super) fn aimed(draft: &Draft, targets: &[Place], drafting: &mut Drafting) -> Option<Draft> {
    let near = match drafting.pick(targets) {
        Some(target) if drafting.chance(0.5) => target,
        _ => drafting.pick(&draft.puzzle.slots())?.place,
    };
    vary(draft, near, drafting)
}

/// Walks toward more effort, and returns the last puzzle, which may still be too easy.
pub(super) fn raise_effort(mut draft: Draft, mut trial: Trial, drafting: &mut Drafting) -> Graded {
    let (wanted, budget) = (drafting.difficulty, drafting.budget);
    let (mut idle, mut record) = (0, trial.effort);
    while idle < PATIENCE && trial.difficulty != wanted && !budget.is_stopped() {
        idle += 1;
        let Some(varied) = aimed(&draft, &trial.cruxes, drafting) else { continue };
        let Some(next) = solved_by(&varied.puzzle, wanted, budget) else { continue };
        let is_near_record = 100.0 * next.effort >= SLACK as f64 * record;
        if next.difficulty == wanted || is_near_record {
            if next.effort > record {
                idle = 0;
                record = next.effort;
            }
            draft = varied;
            trial = next;
        }
    }
    Graded { puzzle: draft.puzzle, trial }
}

/// Walks toward what the lower tiers leave most open. If no puzzle needs the wanted tier, `draft` is where it ended.
pub(super) fn raise_resistance(draft: &mut Draft, patience: usize, drafting: &mut Drafting) -> Option<Graded> {
    let (wanted, budget) = (drafting.difficulty, drafting.budget);
    let easier = wanted.easier()?;
    let mut current = resistance(&draft.puzzle, &draft.answer, easier, budget)?;
    let (mut idle, mut record) = (0, Record { left: current.left });
    while idle < patience && !budget.is_stopped() {
        idle += 1;
        let Some(varied) = aimed(draft, &current.footholds, drafting) else { continue };
        let Some(next) = resistance(&varied.puzzle, &varied.answer, easier, budget) else { continue };
        if !record.is_approached_by(next.left) {
            continue;
        }
        if next.resists_all() {
            if !seems_solved(&varied.puzzle, &varied.answer, wanted, budget) {
                continue;
            }
            let Some(trial) = solved_by(&varied.puzzle, wanted, budget) else { continue };
            if trial.difficulty == wanted {
                return Some(Graded { puzzle: varied.puzzle, trial });
            }
        }
        if record.is_beaten_by(next.left) {
            idle = 0;
            record.left = next.left;
        }
        *draft = varied;
        current = next;
    }
    None
}

/// The most that a board of the walk has left open. Only the strongest logic that leaves anything open counts, and the
/// strongest of all is the goal, not a step toward it.
struct Record {
    left: Left,
}

impl Record {
    /// The index of the logic that counts.
    fn lead(&self) -> usize {
        (1..self.left.len()).find(|&index| self.left[index] > 0).unwrap_or(self.left.len() - 1)
    }

    fn is_approached_by(&self, left: Left) -> bool {
        let mut floor = Left::default();
        floor[self.lead()] = self.left[self.lead()] * SLACK / 100;
        left >= floor
    }

    fn is_beaten_by(&self, left: Left) -> bool {
        left[1..=self.lead()] > self.left[1..=self.lead()]
    }
}
