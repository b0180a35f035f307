use enpitsu_core::prelude::*;
use enpitsu_core::scene::Scene;
use enpitsu_harness::{Subject, read, sample, solved};

use crate::{fillomino, goishi_hiroi, kakuro, nanro};

pub(crate) fn fillomino_sample(drafting: &mut Drafting) -> Option<Puzzle> {
    drafting.size = Size::of(3, drafting.between(2, 3));
    sample(drafting)
}

pub(crate) fn goishi_hiroi_sample(drafting: &mut Drafting) -> Option<Puzzle> {
    let (mut puzzle, count) = (drafting.blank(), drafting.below(8));
    let mut cells = goishi_hiroi::draft::walk(drafting, count);
    if drafting.chance(0.3) {
        cells = drafting.shuffled(drafting.size.cells()).to_vec();
    }
    cells.iter().take(count).for_each(|cell| puzzle.set(cell, goishi_hiroi::STONE));
    Some(puzzle)
}

pub(crate) fn kakuro_sample(drafting: &mut Drafting) -> Option<Puzzle> {
    drafting.size = Size::of(3, drafting.between(2, 3));
    let (mut puzzle, mut answer) = (drafting.blank(), Answer::new(drafting.size));
    drafting.scatter(&mut puzzle, kakuro::BLOCK, 30, |_, _| true);
    puzzle.free_cells().for_each(|cell| answer.set(cell, drafting.between(1, 6)));
    let mut puzzle = Draft::revealed(puzzle, answer).puzzle;
    if !drafting.chance(0.7) {
        puzzle.set(Cell::new(-1, 0), None);
    }
    // With no sums at all, only a board of two or three cells has few enough solutions.
    if drafting.chance(0.15) {
        let kept = 1 + drafting.below(2);
        puzzle.clone().free_cells().skip(kept).for_each(|cell| puzzle.set(cell, kakuro::BLOCK));
    }
    Some(puzzle)
}

pub(crate) fn sudoku_sample(drafting: &mut Drafting) -> Option<Puzzle> {
    drafting.size = Size::of(4, 4);
    sample(drafting)
}

#[test]
fn large_regions_are_counted_exactly() {
    let filling = Filling { declare: fillomino::sizes::declare::<1>, ..fillomino::SPEC.filling };
    // In the variant `small` every size has a candidate of its own, so no region is large.
    let nearly_all_large = Box::leak(Box::new(Spec { filling, variants: &[], ..fillomino::SPEC }));
    enpitsu_harness::counts_agree(Subject { genre: Genre(nearly_all_large), sample: fillomino_sample, data: "" });
}

#[test]
fn a_wall_inside_a_nanro_room_is_a_border() {
    assert_eq!(solved(&read(&nanro::SPEC, "nanro/2/2/g033h").puzzle, 2).count, 0);
}

#[test]
fn a_sum_of_zero_is_not_drawn() {
    let puzzle = read(&kakuro::SPEC, "kakuro\n[grid]\n. 0\\ 3\\\n\\0 0\\3 .").puzzle;
    assert_eq!(Scene::new(&puzzle, &puzzle.blank_answer()).to_svg().matches("<text").count(), 2);
}
