//! Samplers, and tests of what is particular to one genre.

use enpitsu_core::Budget;
use enpitsu_core::drafting::Order;
use enpitsu_core::prelude::*;
use enpitsu_formats::{Format, write};
use enpitsu_harness::{read, solved};

use crate::slalom::gates::{gates, numbered};
use crate::slalom::{BLACK, LEVEL, START, UPRIGHT, build_gate};
use crate::{country_road, masyu, slalom};

/// A few gates anywhere, with or without posts, and numbers that may be wrong.
pub fn slalom_sample(drafting: &mut Drafting) -> Option<Puzzle> {
    drafting.size = Size::of(drafting.size.cols + 1, drafting.size.rows + i32::from(drafting.size.rows < 4));
    let (mut puzzle, size) = (drafting.blank(), drafting.size);
    let mut cells = drafting.shuffled(size.cells());
    puzzle.set(cells.pop()?, START);
    for cell in cells.into_iter().take(drafting.between(3, 14) as usize) {
        let mut built = puzzle.clone();
        if drafting.chance(0.3) && built.clue(cell).is_none() {
            built.set(cell, drafting.pick(&[BLACK, UPRIGHT, LEVEL]));
        } else {
            build_gate(&mut built, cell, drafting);
        }
        if drafting.solve(&built, 0.5).is_some() || drafting.chance(0.02) {
            puzzle = built;
        }
    }
    let count = gates(&puzzle).len();
    let mut numbers: Vec<Option<u32>> = vec![None; count];
    for _ in 0..drafting.below(4) * usize::from(count > 0) {
        numbers[drafting.below(count)] = Some(1 + drafting.below(count) as u32 + u32::from(drafting.chance(0.05)));
    }
    numbered(&puzzle, &numbers)
}

fn slalom_text(text: &str) -> String {
    let puzzle = read(&slalom::SPEC, text).puzzle;
    write(&puzzle, &puzzle.blank_answer(), Format::Text).unwrap().text
}

#[test]
fn numbers_find_their_gates() {
    let numbers = |rows: &str| -> Vec<Option<u32>> {
        gates(&read(&slalom::SPEC, &format!("slalom\n[grid]\n{rows}")).puzzle).iter().map(|gate| gate.number).collect()
    };
    assert_eq!(numbers("#1 - #1 - #2 o"), [Some(1), Some(2)]);
    assert_eq!(numbers("# - #1 - #2 o"), [Some(1), Some(2)]);
    assert_eq!(numbers("# - #1 - # o"), [None, None]);
    assert_eq!(numbers("# - 1> - # o"), [None, Some(1)]);
    assert_eq!(numbers("#1 - #2 . . o"), [None]);
}

#[test]
fn every_slalom_format_reads_alike() {
    let lines = "0 0\n0 0\n0 0\n0 0 0\n0 0 0";
    let expected = slalom_text("slalom\n[grid]\no . .\n- #1 -\n. . .");
    for text in [
        "https://puzz.link/p?slalom/d/3/3/6313601/0".to_string(),
        "https://puzz.link/p?slalom/p/3/3/631361/0".to_string(),
        format!("pzprv3.1\nslalom\n3\n3\no . .\n- 1 -\n. . .\n{lines}"),
        format!("pzprv3.2\nslalom\n3\n3\no . .\n- 0,1 -\n. . .\n{lines}"),
    ] {
        assert_eq!(slalom_text(&text), expected, "{text}");
    }
    let expected = expected.replace("#1", "1>");
    for text in [
        "https://puzz.link/p?slalom/3/3/63136g1/0".to_string(),
        format!("pzprv3\nslalom\n3\n3\no . .\nw # w1\n. . .\n{lines}"),
    ] {
        assert_eq!(slalom_text(&text), expected, "{text}");
    }
}

#[test]
fn a_wall_inside_a_room_is_a_border() {
    // Of the 13 loops on this board, two cross both walls.
    assert_eq!(solved(&read(&country_road::SPEC, "country/3/3/6000g").puzzle, 99).count, 11);
}

#[test]
fn a_masyu_loop_fills_its_board() {
    let budget = Budget::unlimited();
    for (index, symmetry) in (0..24).zip([Symmetry::None, Symmetry::HalfTurn].into_iter().cycle()) {
        let order = Order { symmetry: Some(symmetry), ..Order::new(Genre(&masyu::SPEC)) };
        let mut drafting = Drafting::new(&order, index, &budget).unwrap();
        drafting.restyle();
        let draft = (0..10).find_map(|_| (masyu::SPEC.recipe.draft)(&mut drafting)).unwrap();
        let lines = drafting.size.inner_edges().filter(|edge| draft.answer.on(edge)).count();
        assert!(lines >= 60, "draft {index} passes {lines} of 100 cells");
    }
}
