use enpitsu_core::error::ErrorKind;
use enpitsu_harness::solved;
use enpitsu_services::check::Standing;
use enpitsu_services::key::key;
use enpitsu_services::solve::Verdict;

use super::{AMPLE, parsed, standing};

#[test]
fn mistakes_are_located() {
    for (clue, column) in
        [("1. 2 down", 4), ("1. 3 plus", 10), ("1. ヨコ1の3", 9), ("1. (3", 6), ("2. 5", 1), ("1. x y", 6)]
    {
        let error = parsed(&format!("makkuro\n[grid]\n..\n[across]\n{clue}")).unwrap_err();
        assert_eq!(error.position(), Some((5, column)), "{error}");
    }
}

#[test]
fn both_languages_mean_the_same() {
    for clue in ["2/3 of (x - x + 90) divided by 5", "９０の３分の２の半分 ひく 3の6倍", "6かける4わる2", "3times4"]
    {
        let puzzle = parsed(&format!("makkuro\n[grid]\n..\n[ヨコ]\n1: {clue}")).unwrap();
        let solved = solved(&puzzle, 2);
        assert_eq!(solved.verdict, Verdict::Unique, "{clue}");
        assert_eq!(key(&puzzle, &solved.solutions[0], &[1], &[]).unwrap(), "12", "{clue}");
    }
}

#[test]
fn unknowns_are_found_however_long_the_search() {
    // Ranges tell nothing of `x - x`, so each value of x is tried by itself.
    let text = "makkuro\n[grid]\n..\n[across]\n1. (x - x) * 9999 + x / 100";
    assert_eq!(standing(text, &["99"], AMPLE), Ok(Standing::Valid));
    let text = "makkuro\n[grid]\n..\n[across]\n1. 2 * x - 2 * y";
    assert_eq!(standing(text, &["12"], AMPLE), Ok(Standing::Valid));
    assert_eq!(standing(text, &["13"], AMPLE), Ok(Standing::Invalid));
}

#[test]
fn unknowns_that_share_no_clue_are_sought_apart() {
    let text = "makkuro\n[grid]\n..\n..\n[across]\n1. a - b\n3. c - d\n[down]\n1. e - f\n2. 2 * x";
    assert_eq!(standing(text, &["12", "34"], 1_000_000), Ok(Standing::Valid));
    assert_eq!(standing(text, &["12", "35"], 1_000_000), Ok(Standing::Invalid));
}

#[test]
fn running_out_of_budget_is_no_verdict() {
    let text = "makkuro\n[grid]\n..\n[across]\n1. (x - x) * 9999 + x / 100";
    assert_eq!(standing(text, &["99"], 10_000), Err(ErrorKind::OutOfBudget));
}
