//! `generate` with an aim or a theme, and what `review` tells an editor.

use std::collections::BTreeSet;

use enpitsu::Puzzle;

use super::*;

fn made(options: &str) -> Value {
    line(&["generate", "--seed", "1"].into_iter().chain(options.split(' ')).collect::<Vec<_>>(), "")
}

fn about(verb: &str, made: &Value) -> Value {
    assert!(made["puzzle"].is_string(), "{made}");
    line(&[verb, "-"], made.to_string())
}

/// The cells of one section of the puzzle's text, by row.
fn section(made: &Value, name: &str) -> Vec<Vec<String>> {
    let text = made["puzzle"].as_str().unwrap_or_else(|| panic!("{made}")).parse::<Puzzle>().unwrap().to_text();
    let rows = text.split_once(&format!("[{name}]\n")).map_or("", |(_, rest)| rest.split('[').next().unwrap());
    rows.lines().map(|row| row.split_whitespace().map(String::from).collect()).collect()
}

fn clues(made: &Value) -> Vec<String> {
    section(made, "grid").concat().into_iter().filter(|cell| cell != ".").collect()
}

fn room_sizes(made: &Value) -> Vec<usize> {
    let labels = section(made, "rooms").concat();
    labels
        .iter()
        .collect::<BTreeSet<_>>()
        .iter()
        .map(|&own| labels.iter().filter(|&other| other == own).count())
        .collect()
}

#[test]
fn a_level_is_the_one_that_grade_gives() {
    let efforts = [1, 5, 9].map(|level| {
        let grade = about("grade", &made(&format!("slitherlink --size 7x7 --level {level}")));
        assert_eq!((&grade["level"], &grade["logical"]), (&level.into(), &true.into()));
        grade["effort"].as_f64().unwrap()
    });
    assert!(efforts.is_sorted(), "{efforts:?}");
}

#[test]
fn the_levels_of_one_seed_have_other_rooms() {
    let [easier, harder] = [5, 6].map(|level| section(&made(&format!("nanro --size 6x6 --level {level}")), "rooms"));
    assert_ne!(easier, harder);
}

#[test]
fn a_lesson_needs_its_technique_and_nothing_harder() {
    let lessons = lines(&["techniques", "sudoku"], "");
    let lesson = lessons.iter().find(|lesson| lesson["tier"] == 2).unwrap();
    let grade = about("grade", &made(&format!("sudoku --technique {}", lesson["technique"].as_str().unwrap())));
    assert_eq!((&grade["bottleneck"]["technique"], &grade["difficulty"]), (&lesson["technique"], &"medium".into()));
}

#[test]
fn a_theme_sets_the_values_the_count_and_the_rooms() {
    let values: BTreeSet<String> = clues(&made("slitherlink --size 6x6 --values 2,3")).into_iter().collect();
    assert_eq!(values, ["2", "3"].map(String::from).into());
    assert_eq!(clues(&made("sudoku --clues 30")).len(), 30);
    assert_eq!(clues(&made("nanro --size 6x6 --clues 0")), [""; 0]);
    let sizes = room_sizes(&made("nanro --size 6x6 --room-sizes 3-4"));
    assert!(sizes.iter().all(|size| (3..=4).contains(size)), "{sizes:?}");
}

#[test]
fn a_nanro_has_each_design() {
    let is_symmetric = |design: &str| {
        let review = about("review", &made(&format!("nanro --size 8x8 --design {design}")));
        assert_eq!(review["status"], "pass");
        ["rooms", "givens"].map(|part| review["symmetry"][part].as_array().unwrap().contains(&"half-turn".into()))
    };
    assert_eq!(is_symmetric("symmetric-rooms"), [true, false]);
    assert_eq!(is_symmetric("symmetric-clues"), [false, true]);
    assert_eq!(is_symmetric("symmetric-both"), [true, true]);

    let rooms = section(&made("nanro --size 10x10 --design motif --room-sizes 4"), "rooms");
    let cells_of = |label: &String| -> Vec<[usize; 2]> {
        (0..100).map(|index| [index / 10, index % 10]).filter(|&[row, col]| &rooms[row][col] == label).collect()
    };
    let whole: Vec<_> = rooms.concat().iter().map(cells_of).filter(|room| room.len() == 4).collect();
    let shape = |room: &Vec<[usize; 2]>| -> Vec<[isize; 2]> {
        room.iter().map(|cell| [0, 1].map(|axis| cell[axis] as isize - room[0][axis] as isize)).collect()
    };
    assert!(whole.len() > 50 && whole.iter().map(shape).collect::<BTreeSet<_>>().len() <= 3, "{rooms:?}");
}

#[test]
fn a_pattern_serves_in_genres_of_each_kind() {
    let (folder, pattern) = (tempfile::tempdir().unwrap(), "#..#..\n....#.\n.#....\n....#.\n.#....\n..#..#\n");
    let path = folder.path().join("pattern.txt");
    std::fs::write(&path, pattern).unwrap();
    for genre in ["nanro", "nurikabe", "masyu", "shikaku"] {
        let grid = section(&made(&format!("{genre} --pattern {}", path.display())), "grid");
        let drawn = |row: &Vec<String>| row.iter().map(|cell| if cell == "." { "." } else { "#" }).collect::<String>();
        assert_eq!(grid.iter().map(|row| drawn(row) + "\n").collect::<String>(), pattern, "{genre}");
    }
}

#[test]
fn an_order_that_cannot_be_met_says_what_to_change() {
    for (options, advice) in [
        ("nanro --level 11", "choose 1 to 10"),
        ("nanro --technique x-wing", "`techniques nanro` lists them"),
        ("masyu --values 2", "show no numbers"),
        ("slitherlink --values 7", "the largest is 4"),
        ("masyu --room-sizes 3", "has no rooms"),
        ("nanro --size 5x5 --room-sizes 4", "allow other sizes"),
        ("masyu --design motif", "has no rooms"),
        ("heyawake --design symmetric-clues", "no clues in cells"),
        ("lits --design motif", "its only design"),
        ("nanro --best-of 0", "1 to 1"),
        ("sudoku --size 4x4 --clues 2", "more clues"),
    ] {
        assert_has(&made(options)["error"], advice);
    }
}

#[test]
fn to_chooses_the_format() {
    for (format, start) in [("link", "https://"), ("pzprv3", "pzprv3"), ("text", "masyu\n")] {
        let puzzle = made(&format!("masyu --size 6x6 --to {format}"))["puzzle"].take();
        assert!(puzzle.as_str().unwrap().starts_with(start), "{puzzle}");
    }
}

#[test]
fn review_finds_the_unused_part_and_the_way_in() {
    let corner = "slitherlink\n[grid]\n4 . . . . .\n".to_string() + &". . . . . .\n".repeat(5);
    let review = line(&["review", "-"], corner);
    assert_eq!((&review["status"], &review["spike"]), (&"pass".into(), &false.into()));
    assert_has(&review["way_in"], "r1c1");
    assert_has(&review["unused"], "r6c6");
    assert!(!review["unused"].to_string().contains("r1c1"));
}

#[test]
fn the_best_of_several_is_no_spike() {
    let spikes = |best_of: &str| {
        let made = run(
            &["generate", "akari", "--size", "7x7", "--seed", "1", "--count", "8", "--json", "--best-of", best_of],
            "",
        );
        lines(&["review", "-"], made.stdout).iter().filter(|review| review["spike"] == true).count()
    };
    assert!(spikes("12") < spikes("1"));
}

#[test]
fn a_chosen_format_is_written_alone_and_reads_back() {
    for format in ["link", "pzprv3", "text"] {
        let made = run(&["generate", "akari", "--size", "5x5", "--seed", "1", "--count", "2", "--to", format], "");
        assert_has(String::from_utf8_lossy(&made.stderr), "seed 1");
        assert!(!String::from_utf8_lossy(&made.stdout).contains("seed"), "{format}");
        let verdicts = lines(&["solve", "-"], made.stdout);
        assert_eq!(Vec::from_iter(verdicts.iter().map(|line| &line["status"])), ["unique", "unique"], "{format}");
    }
}

#[test]
fn a_low_level_is_met_where_the_theme_leaves_easy_logic_no_way_in() {
    let made = made("slitherlink --size 6x6 --values 1,2,3 --level 4");
    assert_eq!(about("grade", &made)["level"], 4);
}
