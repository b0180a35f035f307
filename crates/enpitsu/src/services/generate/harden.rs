//! Making a draft harder while it keeps its clues: a walk among the variations that the wanted tiers still solve.

use super::search::vary;
use super::sketch::{resistance, seems_solved};
use super::trial::{Trial, solved_by};
use crate::board::{Place, Puzzle};
use crate::drafting::{Draft, Drafting};

/// Variations in a row that set no record before the walk toward effort ends.
const PATIENCE: usize = 50;
/// A variation is kept if it reaches this many hundredths of the record.
const SLACK: usize = 92;

/// Half of the variations are near one of the `targets`, and the others anywhere.
fn aimed(draft: &Draft, targets: &[Place], drafting: &mut Drafting) -> Option<Draft> {
    let target = drafting.pick(targets).filter(|_| drafting.chance(0.5));
    let near = target.or_else(|| drafting.pick(&draft.puzzle.slots()).map(|slot| slot.place))?;
    vary(draft, near, drafting)
}

/// Walks toward more effort, and returns the last puzzle, which may still be too easy.
pub(super) fn raise_effort(mut draft: Draft, mut best: Trial, drafting: &mut Drafting) -> (Puzzle, Trial) {
    let (wanted, budget) = (drafting.difficulty, drafting.budget);
    let (mut idle, mut record) = (0, best.effort);
    while idle < PATIENCE && best.difficulty != wanted && !budget.is_stopped() {
        idle += 1;
        let Some(varied) = aimed(&draft, &best.cruxes, drafting) else { continue };
        let is_kept = |next: &Trial| next.difficulty == wanted || 100.0 * next.effort >= SLACK as f64 * record;
        if let Some(next) = solved_by(&varied.puzzle, wanted, budget).filter(is_kept) {
            if next.effort > record {
                (idle, record) = (0, next.effort);
            }
            (draft, best) = (varied, next);
        }
    }
    (draft.puzzle, best)
}

/// Walks toward what the lower tiers leave most open. If no puzzle needs the wanted tier, `draft` is where it ended.
pub(super) fn raise_resistance(draft: &mut Draft, patience: usize, drafting: &mut Drafting) -> Option<(Puzzle, Trial)> {
    let (wanted, budget) = (drafting.difficulty, drafting.budget);
    let easier = wanted.easier()?;
    let mut best = resistance(&draft.puzzle, &draft.answer, easier, budget)?;
    let (mut idle, mut record) = (0, best.left);
    while idle < patience && !budget.is_stopped() {
        idle += 1;
        let Some(varied) = aimed(draft, &best.footholds, drafting) else { continue };
        let (puzzle, answer) = (&varied.puzzle, &varied.answer);
        // Only the strongest logic that leaves anything open counts.
        let lead = (1..record.len()).find(|&index| record[index] > 0).unwrap_or(record.len() - 1);
        let floor = std::array::from_fn(|index| if index == lead { record[lead] * SLACK / 100 } else { 0 });
        let Some(next) = resistance(puzzle, answer, easier, budget).filter(|next| next.left >= floor) else { continue };
        if next.left[0] > 0 {
            let trial = seems_solved(puzzle, answer, wanted, budget).then(|| solved_by(puzzle, wanted, budget));
            match trial.flatten() {
                Some(trial) if trial.difficulty == wanted => return Some((varied.puzzle, trial)),
                Some(_) => {}
                None => continue,
            }
        }
        if next.left[1..=lead] > record[1..=lead] {
            (idle, record) = (0, next.left);
        }
        (*draft, best) = (varied, next);
    }
    None
}
