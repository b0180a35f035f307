//! Grids with no header, from forums, collections and spreadsheets.

use super::input::TO_TEXT;
use super::*;

const ROWS: [&str; 9] = [
    "1..4..7..",
    ".5..8..2.",
    "..9..3..6",
    "2..5..8..",
    ".6..9..3.",
    "..1..4..7",
    "3..6..9..",
    ".7..1..4.",
    "..2..5..8",
];

fn as_genre(genre: &str, text: &str) -> Value {
    line(&["convert", "--to", "text", "--genre", genre, "-"], text)
}

fn each_row(write: impl Fn(&str) -> String) -> Vec<String> {
    ROWS.map(write).into()
}

#[test]
fn sudoku_in_any_frame() {
    let expected = line(&TO_TEXT, format!("sudoku\n[grid]\n{}", ROWS.join("\n")))["puzzle"].take();
    let triples = |bar: &str| each_row(|row| [&row[..3], &row[3..6], &row[6..]].join(bar));
    let framed = |rule: &str, bar: &str| {
        let bands: Vec<String> =
            triples(bar).chunks(3).map(|band| band.iter().map(|row| format!("{bar}{row}{bar}\n")).collect()).collect();
        format!("{rule}\n{}{rule}\n", bands.join(&format!("{rule}\n")))
    };
    let sheet = |decimals: &str, end: &str| {
        let cell = |c: char| if c == '.' { String::new() } else { format!("{c}{decimals}") };
        each_row(|row| row.chars().map(cell).collect::<Vec<_>>().join(",") + end).join("\n")
    };
    for form in [
        framed("*-----------*", "|"),
        framed(".---.---.---.", " | "),
        framed(":---+---+---:", "!"),
        triples(" ").join("\n"),
        triples(" ").join(" "),
        format!("Grid 01\n{}", ROWS.join("\n").replace('.', "0")),
        format!("Sudoku\n{}", sheet("", "")),
        format!("My puzzle,,,,,,,,\n,,,,,,,,\n{}", sheet("", "")),
        format!("sep=,\n{}", sheet("", "")),
        sheet("", ",,"),
        sheet(".0", ""),
    ] {
        assert_eq!(line(&TO_TEXT, &form)["puzzle"], expected, "{form}");
        assert_eq!(as_genre("sudoku", &form)["puzzle"], expected, "{form}");
    }
    let grid = ROWS.join("\n");
    for collection in [format!("Grid 01\n{grid}\nGrid 02\n{grid}"), format!("{grid}\n\n{grid}")] {
        let results = lines(&TO_TEXT, collection);
        assert_eq!(results.iter().map(|result| &result["puzzle"]).collect::<Vec<_>>(), [&expected; 2]);
    }
}

#[test]
fn zero_is_a_blank_in_any_sudoku() {
    let (grid, expected) =
        ("1 0 0 0\n0 0 0 0\n0 0 0 0\n4 0 0 2", "sudoku\n[grid]\n1 . . .\n. . . .\n. . . .\n4 . . 2\n");
    assert_eq!(as_genre("sudoku", grid)["puzzle"], expected);
    assert_eq!(line(&TO_TEXT, format!("sudoku\n[grid]\n{grid}"))["puzzle"], expected);
    assert_has(&line(&TO_TEXT, grid)["error"], "on a line above it");
}

#[test]
fn a_large_sudoku_may_have_letters() {
    let blank = "................\n".repeat(15);
    let expected = line(
        &TO_TEXT,
        format!("sudoku\n1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16\n{}", blank.replace('.', ". ")),
    )["puzzle"]
        .take();
    assert!(expected.is_string());
    for first in ["123456789ABCDEFG", "ABCDEFGHIJKLMNOP", "123456789abcdef0"] {
        let grid = format!("{first}\n{blank}");
        assert_eq!(line(&TO_TEXT, &grid)["puzzle"], expected, "{first}");
        assert_eq!(line(&TO_TEXT, grid.replace('\n', ""))["puzzle"], expected, "{first}");
    }
}

#[test]
fn a_title_over_any_grid_is_told() {
    let result = as_genre("nurikabe", "\"Islands, no. 1\",,\n3.0,,12\n,2,");
    assert_eq!(result["puzzle"], "nurikabe\n[grid]\n 3  . 12\n .  2  .\n");
    assert_has(&result["warnings"], "line 1");
    assert_eq!(line(&TO_TEXT, "Nurikabe\n3,,12\n,2,")["puzzle"], result["puzzle"]);
    assert_has(&line(&TO_TEXT, ROWS.join("\n").replacen('5', "q", 1))["error"], "at r2c2 of this Sudoku, found `q`");
    assert_has(&as_genre("nurikabe", "3,q,12\n,2,")["error"], "line 1");
}

#[test]
fn a_grid_that_could_start_in_two_places_is_refused() {
    assert_has(&as_genre("sudoku", ",,,\n1,,,2\n,,,\n3,,,4\n,,,")["error"], "where the 4x4 grid starts");
}
