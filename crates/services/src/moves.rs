//! Judging one move: is it right, and does the board as it stands force it.

use enpitsu_core::Budget;
use enpitsu_core::model::Purpose;
use enpitsu_core::prelude::*;

use crate::check::in_place;
use crate::explain::reasoner::Reasoner;
use crate::hint::{literals, mistakes};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// A solution has it, together with all that is right on the board.
    pub is_right: bool,
    /// That of the easiest step which makes it with no other move first. `None` if no step of logic does.
    pub tier: Option<u8>,
}

/// Mistakes on the board are left out, since anything would follow from them.
pub fn judge(puzzle: &Puzzle, board: &Answer, place: Place, value: i32, budget: &Budget) -> Result<Move> {
    let (slots, mut sound) = (puzzle.slot_map(), board.clone());
    let Some(slot) = slots[place].filter(|slot| slot.admits(value)) else {
        return Ok(Move { is_right: false, tier: None });
    };
    let object = (puzzle.genre.habits.objects)(puzzle).into_iter().find(|places| places.contains(&place));
    object.unwrap_or(vec![place]).into_iter().for_each(|own| sound.set(own, None));
    mistakes(puzzle, &sound, budget)?.into_iter().flatten().for_each(|wrong| sound.set(wrong, None));
    let mut after = sound.clone();
    after.set(place, value);
    if mistakes(puzzle, &after, budget)?.is_none_or(|wrong| !wrong.is_empty()) {
        return Ok(Move { is_right: false, tier: None });
    }

    let mut reasoner = Reasoner::new(puzzle, Purpose::Reason, budget)?;
    let known = literals(&reasoner.model, &in_place(puzzle, &sound, &slots).answer);
    known.into_iter().for_each(|(lit, _)| reasoner.write(lit));
    let mut alone = puzzle.blank_answer();
    alone.set(place, value);
    // A line that may yet be doubled is forced if the first line is, or if just one is.
    let mut ways = vec![reasoner.model.literals(&alone)];
    ways.extend(slot.may_grow(value).then(|| literals(&reasoner.model, &alone)));
    let ways: Vec<Vec<Lit>> = ways.into_iter().map(|way| way.into_iter().map(|(lit, _)| lit).collect()).collect();
    let tier = reasoner.tier_now(&ways);
    if budget.is_stopped() { Err(Error::out_of_budget()) } else { Ok(Move { is_right: true, tier }) }
}
