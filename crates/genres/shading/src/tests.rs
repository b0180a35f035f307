use enpitsu_core::Budget;
use enpitsu_core::drafting::Order;
use enpitsu_core::prelude::*;
use enpitsu_formats::{to_portable, to_text};
use enpitsu_harness::{read, sample, solved};
use enpitsu_services::generate::generate;

use crate::{bag, creek, hitori, kurodoko, lits, nurikabe, shimaguni, tilepaint};

/// Rooms that are large enough for a tetromino, some with a wall inside.
pub(crate) fn lits_sample(drafting: &mut Drafting) -> Option<Puzzle> {
    drafting.size = drafting.pick(&[drafting.size, Size::of(4, 4), Size::of(5, 3), Size::of(5, 4)])?;
    let shape = RoomShape { least: 4, most: 9, rectangles: false };
    let mut puzzle =
        if drafting.chance(0.5) { drafting.rooms(shape) } else { (lits::SPEC.recipe.draft)(drafting)?.puzzle };
    for _ in 0..drafting.below(3) {
        puzzle.walls[drafting.pick(&Site::InnerEdges.places(drafting.size))?] = true;
    }
    Some(puzzle)
}

/// Some boards have a room with too many islands to list.
pub(crate) fn shimaguni_sample(drafting: &mut Drafting) -> Option<Puzzle> {
    let mut puzzle = sample(drafting)?;
    if drafting.chance(0.2) {
        puzzle = drafting.blank();
        puzzle.set_rooms(|cell| cell.row == 0 && cell.col < 2);
        puzzle.set(Place::Room(Cell::new(0, 0)), Clue::Number(drafting.below(3) as u32));
        let last = puzzle.size.cell(puzzle.size.area() - 1);
        puzzle.set(Place::Room(last), {
            let number = Clue::Number(drafting.between(5, 13) as u32);
            drafting.chance(0.6).then_some(number)
        });
    }
    Some(puzzle)
}

/// No format holds a clue in the margin that has no count.
pub(crate) fn tilepaint_sample(drafting: &mut Drafting) -> Option<Puzzle> {
    let mut puzzle = sample(drafting)?;
    for place in Site::TopLeft.places(puzzle.size) {
        puzzle.set(place, puzzle.clue(place).filter(|clue| clue.sums() != (None, None)));
    }
    Some(puzzle)
}

#[test]
fn old_creek_links_have_one_character_a_point() {
    for link in ["https://puzz.link/p?creek/d/2/1/1..0.1", "http://indi.s58.xrea.com/creek/sa/q.html?/2/1/1..0.1"] {
        assert_eq!(to_portable(&read(&creek::SPEC, link).puzzle), "https://puzz.link/p?creek/2/1/b5b", "{link}");
    }
}

#[test]
fn hitori_links_count_in_base_36() {
    let puzzle = read(&hitori::SPEC, "hitori/5/1/z-10.%1").puzzle;
    assert_eq!(to_text(&puzzle), "hitori\n[grid]\n35 36  .  ?  1\n");
    assert_eq!(to_portable(&puzzle), "https://puzz.link/p?hitori/5/1/z-10.@1");
}

#[test]
fn a_wall_inside_a_room_parts_shaded_cells() {
    for (spec, text, counts) in [
        (&lits::SPEC, "lits\n[rooms]\nAAA\nAAA\n", [8, 4]),
        (&shimaguni::SPEC, "shimaguni\n[rooms]\nAA\nAA\n[room-numbers]\n2.\n..\n", [4, 3]),
    ] {
        let count = |walls: &str| solved(&read(spec, &format!("{text}{walls}")).puzzle, 100).count;
        assert_eq!(["", "[walls]\nr1c1-r1c2"].map(count), counts, "{text}");
    }
}

#[test]
fn old_lits_links_label_each_cell() {
    let rooms = read(&lits::SPEC, "lits/d/4/2/aaaabbbb").puzzle.rooms();
    assert_eq!(rooms.iter().map(|room| room[0]).collect::<Vec<Cell>>(), [Cell::new(0, 0), Cell::new(1, 0)]);
}

#[test]
fn wide_and_missing_tilepaint_counts_read_back() {
    let link = "https://puzz.link/p?tilepaint/2/2/00=1112-.13+142g-12.3-10";
    let puzzle = read(&tilepaint::SPEC, link).puzzle;
    let sums = |row: i32, col: i32| puzzle.clue(Cell::new(row, col)).map(Clue::sums);
    assert_eq!(
        [sums(0, 0), sums(0, 1), sums(1, 0)],
        [Some((Some(17), Some(18))), Some((None, Some(19))), Some((Some(20), Some(2)))]
    );
    assert_eq!([sums(-1, 0), sums(-1, 1), sums(1, -1)], [Some((Some(18), None)), None, Some((None, Some(16)))]);
    assert_eq!(to_portable(&puzzle), link);
}

#[test]
fn the_solution_of_a_tilepaint_is_the_picture() {
    let rows = ["..####..", ".#....#.", "#.#..#.#", "#......#", "#.#..#.#", "#..##..#", ".#....#.", "..####.."];
    let order = Order { picture: Some(rows.join("\n").parse().unwrap()), ..Order::new(Genre(&tilepaint::SPEC)) };
    let made = generate(&order, 0, &Budget::unlimited()).unwrap();
    let drawn: String = made.puzzle.size.cells().map(|cell| if made.solution.on(cell) { '#' } else { '.' }).collect();
    assert_eq!(drawn, rows.concat());
}

/// The drafts of a genre at its usual size, each in a style of its own.
fn drafts(spec: &'static Spec, count: u64) -> Vec<Draft> {
    let (order, budget) = (Order::new(Genre(spec)), Budget::unlimited());
    let drafted = |index| {
        let mut drafting = Drafting::new(&order, index, &budget).unwrap();
        drafting.restyle();
        (spec.recipe.draft)(&mut drafting)
    };
    (0..).filter_map(drafted).take(count as usize).collect()
}

#[test]
fn drafts_made_without_search_obey_the_rules() {
    for spec in [&bag::SPEC, &creek::SPEC, &kurodoko::SPEC, &nurikabe::SPEC, &shimaguni::SPEC] {
        for Draft { puzzle, answer } in drafts(spec, 6) {
            assert!(is_solution(&puzzle, &answer), "{}", to_text(&puzzle));
        }
    }
}

#[test]
fn a_nurikabe_has_large_islands_and_symmetric_clues() {
    let (drafts, mut largest) = (drafts(&nurikabe::SPEC, 12), 0);
    for Draft { puzzle, .. } in &drafts {
        for (cell, area) in puzzle.cell_numbers() {
            assert!(Symmetry::HalfTurn.orbit(cell, puzzle.size).iter().all(|image| puzzle.clue(image).is_some()));
            largest = largest.max(area);
        }
    }
    assert!(largest > 6, "the largest island has {largest} cells");
}

#[test]
fn a_loop_of_rounds_ends_at_the_first_turn_after_time_is_up() {
    let (order, budget) = (Order::new(Genre(&lits::SPEC)), enpitsu_harness::lasting(5));
    let drafting = Drafting::new(&order, 0, &budget).unwrap();
    assert!((1..=5).contains(&drafting.in_time(0..60).count()));
}
