//! Rules that tools read in different ways, the clues that stand outside the grid, and pictures as puzzles.

use enpitsu::{Budget, Cell, Generator, Picture, Puzzle, api};
use serde_json::{Value, json};

fn solved(puzzle: &str) -> Value {
    api::respond("solve", &json!({ "puzzle": puzzle }), &Budget::unlimited())
}

#[test]
fn tents_that_pair_with_their_trees_in_two_ways_are_one_solution() {
    assert_eq!(solved("tents\n[grid]\n. 2 0 2\n2 . T .\n0 T . T\n2 . T .")["status"], "unique");
}

#[test]
fn a_nonogram_line_with_no_numbers_is_empty() {
    assert_eq!(solved("nonogram\n[rows]\n1\n0\n[columns]\n1\n0")["status"], "unique");
    assert_eq!(solved("nonogram\n[rows]\n1\n0\n[columns]\n1\n1")["status"], "none");
}

#[test]
fn a_castle_wall_number_needs_its_arrow() {
    assert_eq!(["castle/3/3/d10.d", "castle/3/3/d102d"].map(|link| solved(link)["status"].take()), ["unique", "none"]);
}

#[test]
fn a_clue_outside_the_grid_is_never_lost_or_guessed() {
    for (puzzle, cause) in [
        ("nonogram\n[rows]\n1 1\n[columns]\n1\n1", "line 3, column 1: row 1 has room for one number"),
        ("nonogram\n[rows]\n?\n[columns]\n1", "row 1 has a `?`"),
        ("nonogram\n[rows]\n1", "[columns]"),
        ("akari\n[grid]\n.\n[rows]\n1", "has no lists of clues"),
        ("star-battle\n[rooms]\nA", "`stars: 2`"),
        ("star-battle\nstars: two\n[rooms]\nA", "line 2, column 8"),
    ] {
        let error = puzzle.parse::<Puzzle>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_moon_or_sun_with_a_middle_cell_gets_an_even_number_of_rooms() {
    let generator = Generator::new("moon-or-sun".parse().unwrap()).size("7x7".parse().unwrap());
    assert_eq!(generator.generate(0, &Budget::unlimited()).unwrap().puzzle.rooms().len() % 2, 0);
    let refused = generator.symmetry(enpitsu::Symmetry::HalfTurn).generate(0, &Budget::unlimited()).unwrap_err();
    assert!(refused.to_string().contains("odd number of rooms"), "{refused}");
}

/// How many cells of a Nonogram's solution differ from the picture that it was made from.
fn retouches(rows: &[&str]) -> usize {
    let picture: Picture = rows.join("\n").parse().unwrap();
    let generator = Generator::new("nonogram".parse().unwrap()).picture(picture);
    let made = generator.generate(0, &Budget::unlimited()).unwrap();
    let pixels = rows
        .iter()
        .zip(0..)
        .flat_map(|(text, row)| text.chars().zip(0..).map(move |(pixel, col)| (Cell::new(row, col), pixel)));
    pixels.filter(|&(cell, pixel)| made.solution.is_on(cell) != (pixel == '#')).count()
}

#[test]
fn a_picture_is_retouched_only_if_logic_cannot_recover_it() {
    assert_eq!(retouches(&[".#.#.", "#####", "#####", ".###.", "..#.."]), 0);
    assert_eq!(retouches(&["###..", "###..", "###..", "...#.", "....#"]), 1);
}
