//! A puzzle that is nothing but the user's picture. It has the difficulty that the picture gives it, and is retouched
//! only where logic would stop.

use enpitsu_core::prelude::*;

use super::not_found;
use super::search::{new_draft, vary};
use super::trial::{Graded, Made, confirm, trial};

/// So many retouches near the open places are compared for each one that is made.
const RETOUCHES_COMPARED: usize = 12;
/// Rounds in a row that open nothing up, before the picture is given up.
const PATIENCE: usize = 20;

pub(super) fn portray(drafting: &mut Drafting) -> Result<Made> {
    let failure = not_found(msg!("picture-stays-open"));
    let Some(draft) = new_draft(drafting)? else { return Err(failure) };
    let Some(graded) = retouched(draft, drafting) else { return Err(failure) };
    confirm(graded, drafting.budget)?.ok_or(failure)
}

fn retouched(mut draft: Draft, drafting: &mut Drafting) -> Option<Graded> {
    let (budget, mut idle) = (drafting.budget, 0);
    let left_open = |draft: &Draft| super::sketch::sketch(&draft.puzzle, &draft.answer, Difficulty::Medium, 0, budget);
    while idle < PATIENCE && !budget.is_stopped() {
        let open = left_open(&draft)?;
        if idle == 0
            && open.len() <= super::search::TAME
            && let Some(trial) = trial(&draft.puzzle, Difficulty::Hard, budget).filter(|trial| trial.open.is_empty())
        {
            return Some(Graded { puzzle: draft.puzzle, trial });
        }
        let spots: Vec<Place> = drafting.shuffled(open.iter().copied()).into_iter().take(RETOUCHES_COMPARED).collect();
        let retouches = spots.into_iter().filter_map(|near| vary(&draft, near, drafting));
        let judged = retouches.filter_map(|varied| Some((left_open(&varied)?.len(), varied)));
        match judged.min_by_key(|&(left, _)| left) {
            Some((left, varied)) if left < open.len() => (draft, idle) = (varied, 0),
            _ => idle += 1,
        }
    }
    None
}
