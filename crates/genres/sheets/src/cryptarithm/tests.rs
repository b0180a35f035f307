use crate::formats::Formats;
use crate::{Budget, Puzzle, Verdict, solve};

/// The only solution, or else the verdict.
fn outcome(text: &str) -> Result<String, Verdict> {
    let puzzle: Puzzle = text.parse().unwrap();
    let Formats::Sheet(sheet) = puzzle.genre.spec().formats else { unreachable!() };
    let solved = solve(&puzzle, &Budget::unlimited());
    let only = solved.solutions.first().filter(|_| solved.verdict == Verdict::Unique);
    only.map(|solution| sheet.strings(&puzzle, solution).join(" ")).ok_or(solved.verdict)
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
    let error = nested(101).parse::<Puzzle>().unwrap_err().to_string();
    assert_eq!(error, "line 2, column 101: brackets are nested over 100 deep, which is the limit");
}

#[test]
fn mistakes_are_located() {
    for (text, position) in [("A + = B", (2, 5)), ("A + B", (2, 6)), ("A ! B = C", (2, 3)), ("AB\nC+D\n--\nE", (3, 2))]
    {
        assert_eq!(format!("hukumenzan\n{text}").parse::<Puzzle>().unwrap_err().position(), Some(position), "{text}");
    }
}
