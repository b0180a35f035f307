use enpitsu_formats::Formats;
use enpitsu_harness::solved;
use enpitsu_services::solve::Verdict;

use super::parsed;

/// The only solution, or else the verdict.
fn outcome(text: &str) -> Result<String, Verdict> {
    let puzzle = parsed(text).unwrap();
    let Formats::Sheet(sheet) = Formats::of(puzzle.genre) else { unreachable!() };
    let solved = solved(&puzzle, 2);
    if solved.verdict != Verdict::Unique {
        return Err(solved.verdict);
    }
    Ok(sheet.strings(&puzzle, &solved.solutions[0]).join(" "))
}

#[test]
fn rows_that_are_left_out_stand_for_zeros() {
    assert_eq!(outcome("mushikuizan\n  12\nx***\n----\n  36\n24\n----\n****").unwrap(), "12 203 36 24 2436");
    let division = "mushikuizan\n    ***\n12)2440\n   24\n   --\n     **\n     **\n      *";
    assert_eq!(outcome(division).unwrap(), "203 12 2440 24 40 36 4");
}

#[test]
fn a_remainder_is_less_than_the_divisor() {
    assert_eq!(outcome("mushikuizan\n*\n--\n4)19\n**\n*").unwrap(), "4 4 19 16 3");
    assert_eq!(outcome("mushikuizan\n*\n--\n4)19\n**"), Err(Verdict::None));
}

#[test]
fn arithmetic_is_exact_at_any_length() {
    let (nines, zeros) = ("9".repeat(59), "0".repeat(59));
    let found = outcome(&format!("mushikuizan\n{nines}9 x {nines}* = {nines}8{zeros}*")).unwrap();
    assert_eq!(found, format!("{nines}9 {nines}9 {nines}8{zeros}1"));
    assert_eq!(outcome("hukumenzan\n1 / 3 + 1 / A = 1 / 2").unwrap(), "1 3 1 6 1 2");
    assert_eq!(outcome("hukumenzan\n0 / (A - A) = 0"), Err(Verdict::None));
}

#[test]
fn a_separate_voicing_mark_equals_the_composed_kana() {
    assert_eq!(outcome("hukumenzan\nか゛＋が＝８").unwrap(), "4 4 8");
}

#[test]
fn brackets_nest_a_hundred_deep() {
    let nested = |depth: usize| format!("hukumenzan\n{}A{} = 7", "(".repeat(depth), ")".repeat(depth));
    assert_eq!(outcome(&nested(100)).unwrap(), "7 7");
    let error = parsed(&nested(101)).unwrap_err().to_string();
    assert_eq!(error, "line 2, column 101: brackets are nested over 100 deep, which is the limit");
}

#[test]
fn mistakes_are_located() {
    for (text, position) in [("A + = B", (2, 5)), ("A + B", (2, 6)), ("A ! B = C", (2, 3)), ("AB\nC+D\n--\nE", (3, 2))]
    {
        assert_eq!(parsed(&format!("hukumenzan\n{text}")).unwrap_err().position(), Some(position), "{text}");
    }
}

#[test]
fn items_keep_their_names() {
    let puzzle = parsed("hukumenzan\n A_\n-b_\n--\n _").unwrap();
    let names = puzzle.names(&[0, 1, 2, 4, 6].map(crate::item));
    assert_eq!(
        names,
        ["A", "the units digit of the first row", "the letter b", "the result", "the borrow of the tens column"]
    );
    let puzzle = parsed(&format!("hukumenzan\n{}_ = 1", "_ + ".repeat(120))).unwrap();
    let names = puzzle.names(&[8, 9, 11, 20, 22, 101, 112].map(crate::item));
    assert_eq!(
        names,
        ["ninth", "10th", "12th", "21st", "23rd", "102nd", "113th"].map(|nth| format!("the {nth} number"))
    );
}
