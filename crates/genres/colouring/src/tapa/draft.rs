//! Drafting a Tapa. A cell that no clue sees is settled only if the wall needs it or cannot take it, so the wall starts
//! as every free cell, and loses only what it must.

use enpitsu_core::drafting::shading::Cuts;
use enpitsu_core::prelude::*;

use crate::clue_cells::{Spread, numbered};

pub(super) const RECIPE: Recipe = Recipe {
    draft,
    vary,
    dull: &[Clue::Number(0)],
    // Published boards have 12 to 21 clues in 100 cells.
    ..Recipe::new(10, Symmetry::HalfTurn, Thinning::Within(11, 19))
};

/// In one published puzzle of four, some clues share a side.
fn spread(drafting: &Drafting) -> Spread {
    let may_touch = drafting.favoured(Aspect::Layout, &[false, false, false, true]);
    Spread { per_hundred: drafting.leaning(Aspect::Clues, 12, 19) as usize, most_per_hundred: 22, may_touch }
}

/// The fewest cells that the wall should have. Published walls cover 44 to 58 in 100.
fn least_wall(drafting: &Drafting) -> usize {
    drafting.size.area() * drafting.leaning(Aspect::Ink, 45, 55) as usize / 100
}

fn length(answer: &Answer) -> usize {
    answer.size().cells().filter(|cell| answer.on(cell)).count()
}

/// Unshades all but the largest group, and then a cell of each 2x2 block, with as little else as hangs from that.
fn mend(answer: &mut Answer, drafting: &mut Drafting) -> Option<()> {
    let (size, mut cuts) = (drafting.size, Cuts::new(drafting.size));
    let groups = Rooms::groups(size, |cell| answer.on(cell));
    let wall = (0..groups.len()).max_by_key(|&id| groups[id].len())?;
    size.cells().filter(|&cell| groups.find(cell).is_some_and(|id| id != wall)).for_each(|cell| answer.set(cell, 0));
    let is_full = |answer: &Answer, corner: &Corner| corner.cells().iter().all(|cell| answer.on(cell));
    let blocks: Vec<Corner> = size.inner_corners().filter(|corner| is_full(answer, corner)).collect();
    for corner in drafting.shuffled(blocks) {
        if is_full(answer, &corner) {
            let cells = drafting.shuffled(corner.cells()).into_iter();
            let losses =
                cells.map(|cell| [&[cell], cuts.piece(cell, |other| answer.on(other)).unwrap_or(&[])].concat());
            losses.min_by_key(Vec::len)?.into_iter().for_each(|cell| answer.set(cell, 0));
        }
    }
    Some(())
}

/// `None` in the rare case that mending has split the wall.
fn finished(layout: Puzzle, mut answer: Answer, drafting: &mut Drafting) -> Option<Draft> {
    layout.cell_clues().for_each(|(cell, _)| answer.set(cell, None));
    answer.finish(&layout);
    mend(&mut answer, drafting)?;
    Some(numbered(layout, answer)).filter(|draft| is_solution(&draft.puzzle, &draft.answer))
}

fn draft(drafting: &mut Drafting) -> Option<Draft> {
    let layout = spread(drafting).layout(drafting);
    let mut answer = layout.blank_answer();
    layout.free_cells().for_each(|cell| answer.set(cell, 1));
    finished(layout, answer, drafting)
}

/// Turns a few cells near a place over, sometimes around a clue that has moved.
fn vary(draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    let layout = match drafting.chance(0.3) {
        true => spread(drafting).rearranged(&draft.puzzle, near, drafting)?,
        false => draft.puzzle.clone(),
    };
    let mut answer = draft.answer.clone();
    for _ in 0..drafting.between(1, 3) {
        let cell = drafting.cell_near(near, 1);
        answer.set(cell, i32::from(!answer.on(cell)));
    }
    let varied = finished(layout, answer, drafting)?;
    // Bare ground is the easiest to settle, so changes would wear the wall away.
    let is_worn = length(&varied.answer) < least_wall(drafting).min(length(&draft.answer));
    let zeros = |draft: &Draft| draft.puzzle.cell_numbers().filter(|&(_, number)| number == 0).count();
    (varied.answer != draft.answer && !is_worn && zeros(&varied) <= zeros(draft).max(1)).then_some(varied)
}
