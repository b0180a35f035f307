//! The clues of the user's picture, or of random blots.

use enpitsu_core::prelude::*;

use super::drawn_lengths;

pub(super) const RECIPE: Recipe =
    Recipe { draft, vary, picture: true, is_portrait: true, ..Recipe::new(10, Symmetry::None, Thinning::Keep) };

/// To reach a difficulty, a picture may lose one pixel in this many. More would change what it shows.
const PIXELS_A_RETOUCH: usize = 12;

pub(super) fn clued(answer: Answer, drafting: &Drafting) -> Draft {
    let mut puzzle = drafting.blank();
    for line in Line::all(drafting.size) {
        for (cell, length) in line.margin().rev().zip(drawn_lengths(&answer, line).into_iter().rev()) {
            puzzle.set(cell, Clue::Number(length as u32));
        }
    }
    Draft { puzzle, answer }
}

fn draft(drafting: &mut Drafting) -> Option<Draft> {
    let Some(picture) = drafting.picture else { return Some(clued(blots(drafting), drafting)) };
    let mut answer = Answer::new(drafting.size);
    drafting.size.cells().for_each(|cell| answer.set(cell, i32::from(picture.is_dark(cell, drafting.size))));
    if !drafting.size.cells().any(|cell| answer.on(cell)) {
        return drafting.refuse(msg!("nonogram-blank-picture"));
    }
    Some(clued(answer, drafting))
}

/// The darkest cells of blurred noise. Published pictures shade 41 to 67 cells in 100, with about two runs in a line
/// of ten. Lighter and more ragged ones are harder.
fn blots(drafting: &mut Drafting) -> Answer {
    let size = drafting.size;
    let noise = Grid::from_fn(size, |_| drafting.between(0, 999));
    let mut shade = Grid::from_fn(size, |cell| noise[drafting.orbit(cell)[0]]);
    let (lightest, darkest, grain) = match drafting.difficulty {
        Difficulty::Easy => (50, 68, 1),
        Difficulty::Medium => (44, 62, 1),
        _ => (42, 54, 3),
    };
    // A larger board needs larger blots, or no line would give anything away.
    for _ in drafting.in_time(0..if drafting.difficulty == Difficulty::Hard { 1 } else { 2 } + size.area() / 400) {
        let around = |cell: Cell| size.neighbours(cell).map(|next| shade[next]).sum::<i32>();
        let weight = |cell: Cell| size.neighbours(cell).count() as i32 + grain;
        shade = Grid::from_fn(size, |cell| (grain * shade[cell] + around(cell)) / weight(cell));
    }
    let mut sorted = shade.values().to_vec();
    sorted.sort_unstable();
    let cut = sorted[size.area() * drafting.leaning(Aspect::Ink, lightest, darkest) as usize / 100];
    let mut answer = Answer::new(size);
    size.cells().for_each(|cell| answer.set(cell, i32::from(shade[cell] < cut)));
    answer
}

/// Turns over a cell on the outline of a blot.
fn vary(draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    let (size, mut answer, reach) = (drafting.size, draft.answer.clone(), drafting.between(0, 1));
    let cell = drafting.cell_near(near, reach);
    let is_shaded = answer.on(cell);
    size.neighbours(cell).any(|next| answer.on(next) != is_shaded).then_some(())?;
    drafting.orbit(cell).iter().for_each(|image| answer.set(image, i32::from(!is_shaded)));
    let is_retouched =
        |&cell: &Cell| drafting.picture.is_some_and(|picture| picture.is_dark(cell, size) != answer.on(cell));
    (size.cells().filter(is_retouched).count() <= size.area().div_ceil(PIXELS_A_RETOUCH))
        .then(|| clued(answer, drafting))
}
