use enpitsu_core::Budget;
use enpitsu_core::drafting::Order;
use enpitsu_core::model::{Model, Purpose};
use enpitsu_core::prelude::*;
use enpitsu_core::scene::Scene;
use enpitsu_harness::{Subject, read, sample, solved};
use enpitsu_kernel::Outcome;

use crate::{fillomino, goishi_hiroi, inshi_no_heya, kakuro, nanro, skyscrapers, sudoku};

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

/// Square for the most part, since the techniques are only for those. A blank 4x4 has too many solutions.
pub(crate) fn skyscrapers_sample(drafting: &mut Drafting) -> Option<Puzzle> {
    drafting.size = drafting.pick(&[Size::of(4, 4), Size::of(4, 4), Size::of(3, 3), Size::of(3, 2), Size::of(2, 2)])?;
    sample(drafting)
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
fn a_wrong_step_gives_an_error_and_not_a_contradiction() {
    fn deny_everything(_: &Puzzle, model: &mut Stating) {
        model.everywhere(|| msg!("fillomino-regions-fit")).any([Lit::FALSE]);
    }
    const WRONG: &[Aid] = &[Aid::new(Use::Steps, &deny_everything)];
    let rules = Vec::from_iter(fillomino::SPEC.rules.iter().map(|rule| Rule { aids: WRONG, ..*rule })).leak();
    let puzzle = read(Box::leak(Box::new(Spec { rules, ..fillomino::SPEC })), "[grid]\n2 .").puzzle;
    assert_eq!(solved(&puzzle, 2).count, 1);
    let error = enpitsu_harness::explain(&puzzle, &Budget::unlimited()).unwrap_err();
    assert_eq!(error.kind(), enpitsu_core::error::ErrorKind::Bug);
}

#[test]
fn a_wall_inside_a_nanro_room_is_a_border() {
    assert_eq!(solved(&read(&nanro::SPEC, "nanro/2/2/g033h").puzzle, 2).count, 0);
}

#[test]
fn a_long_product_stays_in_its_cell() {
    let bounds = |product: u32| {
        let mut puzzle = read(&inshi_no_heya::SPEC, "factors/1/1/1").puzzle;
        puzzle.set(Place::Room(Cell::new(0, 0)), Clue::Number(product));
        Scene::new(&puzzle, &puzzle.blank_answer()).bounds
    };
    assert_eq!(bounds(362_880), bounds(1));
}

#[test]
fn a_sum_of_zero_is_not_drawn() {
    let puzzle = read(&kakuro::SPEC, "kakuro\n[grid]\n. 0\\ 3\\\n\\0 0\\3 .").puzzle;
    assert_eq!(Scene::new(&puzzle, &puzzle.blank_answer()).to_svg().matches("<text").count(), 2);
}

#[test]
fn two_long_sums_keep_their_diagonal_in_a_terminal() {
    let puzzle = read(&kakuro::SPEC, "kakuro\n[grid]\n. . . .\n. 14\\16 . .\n. . . .\n. . . .").puzzle;
    assert!(Scene::new(&puzzle, &puzzle.blank_answer()).to_terminal(false).contains("14╲16"));
}

/// The boards that can be enumerated are too small for wings, chains and ways through a room. So each technique's
/// example loses a clue, and a search that uses the techniques must find as many solutions as one that does not.
#[test]
fn techniques_lose_no_solution() {
    const MOST_SOLUTIONS: usize = 40;
    const CLUES_TRIED: usize = 3;
    let (budget, mut compared) = (Budget::unlimited(), 0);
    for spec in [&kakuro::SPEC, &nanro::SPEC, &skyscrapers::SPEC, &sudoku::SPEC] {
        for lesson in spec.lessons() {
            let example = read(spec, spec.example_of(lesson.technique.id).unwrap()).puzzle;
            for clue in example.spare_clues().into_iter().take(CLUES_TRIED) {
                let puzzle = example.weakened(&[clue]);
                let expected = solved(&puzzle, MOST_SOLUTIONS).count;
                let (mut model, mut found) =
                    (Model::build(&puzzle, Purpose::Audit { only: None }, &budget).unwrap(), 0);
                while found < MOST_SOLUTIONS && model.search(&budget) == Outcome::Satisfied {
                    model.exclude_solution();
                    found += 1;
                }
                assert_eq!(found, expected, "the example of {} in {}, less {clue:?}", lesson.technique.id, spec.id);
                compared += found;
            }
        }
    }
    assert!(compared > 200, "only {compared} solutions were compared");
}

/// The drafts of a genre at its usual size, each in a style of its own and checked against the rules.
fn drafts(spec: &'static Spec, count: usize) -> Vec<Puzzle> {
    let (order, budget) = (Order::new(Genre(spec)), Budget::unlimited());
    let drafted = |index| {
        let mut drafting = Drafting::new(&order, index, &budget).unwrap();
        drafting.restyle();
        let Draft { puzzle, answer } = (spec.recipe.draft)(&mut drafting)?;
        assert!(is_solution(&puzzle, &answer), "draft {index} of {}", spec.id);
        Some(puzzle)
    };
    (0..).filter_map(drafted).take(count).collect()
}

#[test]
fn some_nanro_rooms_are_large_and_their_numbers_stay_low() {
    let (drafts, mut largest) = (drafts(&nanro::SPEC, 30), 0);
    for puzzle in &drafts {
        assert!(puzzle.cell_numbers().all(|(_, number)| number <= 9));
        largest = puzzle.rooms().iter().map(<[_]>::len).fold(largest, usize::max);
    }
    assert!(largest > 15, "the largest room has {largest} cells");
}

#[test]
fn a_kakuro_has_few_slabs_of_blocks() {
    let slabs = |puzzle: &Puzzle| {
        let is_slab = |corner: &Corner| corner.cells().iter().all(|cell| puzzle.clue(cell).is_some());
        puzzle.size.inner_corners().filter(is_slab).count()
    };
    let total: usize = drafts(&kakuro::SPEC, 8).iter().map(slabs).sum();
    assert!(total <= 8, "{total} slabs on eight boards");
}

/// The shared tests go no higher than 4x4, where a cage's sum says little and search never reaches its reserves.
#[test]
fn the_two_models_of_a_killer_agree_on_larger_grids() {
    for (side, seed) in [(6, 1), (6, 2), (6, 3), (9, 4), (10, 5)] {
        let variants = vec!["killer".into()];
        let changes =
            RuleChanges { drop: Vec::from_iter((side == 10).then(|| "box-distinct".into())), ..RuleChanges::default() };
        let order =
            Order { size: Some(Size::of(side, side)), variants, changes, seed, ..Order::new(Genre(&sudoku::SPEC)) };
        let budget = Budget::unlimited();
        let mut drafting = Drafting::new(&order, 0, &budget).unwrap();
        let mut puzzle = (0..100).find_map(|_| (drafting.recipe.draft)(&mut drafting)).unwrap().puzzle;
        let kept = if side > 6 { 0.3 } else { 0.0 };
        puzzle.size.cells().filter(|_| !drafting.chance(kept)).for_each(|cell| puzzle.set(cell, None));
        let count = |purpose| {
            let mut model = Model::build(&puzzle, purpose, &budget).unwrap();
            model.reinforce();
            let next = || (model.search(&budget) == Outcome::Satisfied).then(|| model.exclude_solution());
            std::iter::from_fn(next).take(500).count()
        };
        assert_eq!(count(Purpose::Audit { only: None }), solved(&puzzle, 500).count.min(500));
        assert_eq!(count(Purpose::Solve), solved(&puzzle, 500).count.min(500));
    }
}
