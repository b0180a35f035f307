use enpitsu_core::prelude::*;
use enpitsu_kernel::twin;

use crate::kin_kon_kan::beams::{Beam, trace};
use crate::kin_kon_kan::{self, Label, labels};

/// Drafts that have lost labels and numbers, share letters or have a wrong number.
pub(crate) fn kin_kon_kan_sample(drafting: &mut Drafting) -> Option<Puzzle> {
    let mut puzzle = (drafting.genre.recipe.draft)(drafting)?.puzzle;
    let (gone, merged, blanked) =
        (drafting.below(8) as u32, drafting.chance(0.2), drafting.pick(&[0.0, 0.0, 0.5, 1.0])?);
    for Label { cell, letter, turns } in labels(&puzzle) {
        let miscounted = turns.map(|turns| turns + u32::from(drafting.chance(0.03)));
        let turns = if drafting.chance(blanked) { None } else { miscounted };
        puzzle.set(
            cell,
            (letter != gone).then_some(Clue::Label(if merged { letter.div_ceil(2) } else { letter }, turns)),
        );
    }
    if drafting.chance(0.3) {
        let edge = drafting.pick(&Site::InnerEdges.places(puzzle.size))?;
        puzzle.walls[edge] = false;
    }
    Some(puzzle)
}

#[test]
fn late_letters_and_missing_numbers_are_read() {
    for (tail, numbers) in [("-13", [None, Some(3)]), ("-13.", [Some(19), None]), ("2-1", [Some(2), None])] {
        let puzzle = enpitsu_harness::read(&kin_kon_kan::SPEC, &format!("kinkonkan/1/1/1Z1Zb{tail}/")).puzzle;
        let clues: Vec<Clue> = puzzle.all_clues().map(|(_, clue)| clue).collect();
        assert_eq!(clues, numbers.map(|number| Clue::Label(78, number)), "{tail}");
    }
}

/// On a 2x2 board, the mirrors that a beam going down from above the first column hits, and where it leaves.
fn walk(contents: &[usize]) -> (Vec<usize>, Cell) {
    let (mut row, mut col, mut down, mut right, mut hit) = (0, 0, 1, 0, Vec::new());
    while (0..2).contains(&row) && (0..2).contains(&col) {
        let index = (2 * row + col) as usize;
        (down, right) = [(down, right), (right, down), (-right, -down)][contents[index]];
        hit.extend((contents[index] > 0).then_some(index));
        (row, col) = (row + down, col + right);
    }
    (hit, Cell::new(row, col))
}

#[test]
fn the_tracer_agrees_with_its_twin() {
    let (size, mut tally) = (Size::of(2, 2), twin::Tally::default());
    let ends = Site::Margin.places(size).into_iter().filter_map(Place::cell);
    for (end, turns, hit_all) in ends
        .flat_map(|end| [(end, None, false), (end, Some(1), false), (end, Some(2), false)])
        .chain([(Cell::new(2, 0), None, true)])
    {
        let build = |solver: &mut _, lits: &[Lit]| {
            Builder::borrowing(solver, size, |model| {
                let mirrors = Grid::from_fn(size, |cell| [0, 1, 2].map(|content| lits[3 * size.index(cell) + content]));
                mirrors.values().iter().for_each(|&mirror| model.exactly(mirror, 1));
                trace(model, &mirrors, vec![Beam { start: Cell::new(-1, 0), ends: vec![end], turns }], hit_all);
            });
        };
        let holds = |values: &[bool]| {
            if values.chunks(3).any(|cell| cell.iter().filter(|&&on| on).count() != 1) {
                return false;
            }
            let contents: Vec<usize> = values.chunks(3).filter_map(|cell| cell.iter().position(|&on| on)).collect();
            let (hit, exit) = walk(&contents);
            if hit_all {
                (0..4).all(|index| contents[index] == 0 || hit.contains(&index))
            } else {
                exit == end && turns.is_none_or(|turns| turns as usize == hit.len())
            }
        };
        tally += twin::check(12, build, holds);
    }
    assert!(tally.models > 100 && tally.reasons > 100, "{tally:?}");
}

/// Rooms round some stars, in which cells have then changed rooms. No board under 4x4 has a solution.
pub(crate) fn star_battle_sample(drafting: &mut Drafting) -> Option<Puzzle> {
    let side = drafting.between(4, 5);
    drafting.size = Size::of(side, side - i32::from(drafting.chance(0.1)));
    let mut puzzle = match drafting.chance(0.7) {
        true => (drafting.genre.recipe.draft)(drafting)?.puzzle,
        false => drafting.rooms(RoomShape { least: 3, most: 7, rectangles: false }),
    };
    puzzle.set(Place::Whole, Clue::Number(1 + u32::from(drafting.chance(0.05))));
    for _ in 0..drafting.below(8) {
        let cell = drafting.size.cell(drafting.below(drafting.size.area()));
        let changed = drafting.hand_over(&puzzle, cell, |_| true);
        puzzle = changed.filter(|changed| changed.rooms().len() == puzzle.rooms().len()).unwrap_or(puzzle);
    }
    Some(puzzle)
}
