//! What the verbs do at the edges of their jobs.

use enpitsu::{Budget, Difficulty, Ending, Generator, Hint, Puzzle, Size, Standing};
use enpitsu_harness::{lasting, polls};

fn judge(text: &str) -> (Standing, String) {
    let reading = enpitsu::read(text).unwrap();
    let hinted = enpitsu::hint(&reading.puzzle, &reading.answer, &Budget::unlimited());
    (enpitsu::check(&reading.puzzle, &reading.answer).status, format!("{hinted:?}"))
}

#[test]
fn an_answer_may_repeat_the_givens() {
    let sudoku = |first: &str| {
        let rest = "3 4 1 2\n2 1 4 3\n4 3 2 1";
        judge(&format!("sudoku\n[grid]\n. 2 . .\n{rest}\n[answer]\n{first}\n{rest}"))
    };
    assert_eq!(sudoku("1 2 3 4"), (Standing::Valid, "Solved".into()));
    assert_eq!(sudoku("1 3 . ."), (Standing::Invalid, r#"Mistakes(["r1c2"])"#.into()));
    assert!(matches!(sudoku("1 2 . ."), (_, hint) if hint.starts_with("Steps")));
    let nanro = |row: &str| judge(&format!("nanro\n[grid]\n2 ?\n[rooms]\nA A\n[answer]\n{row}"));
    assert_eq!(nanro("2 2"), (Standing::Valid, "Solved".into()));
    assert_eq!(nanro("2 1"), (Standing::Invalid, r#"Mistakes(["r1c2"])"#.into()));
    assert!(matches!(judge("nurikabe\n[grid]\n1 .\n[answer]\n# #"), (Standing::Invalid, _)));
}

#[test]
fn steps_reach_all_that_several_solutions_share() {
    let (blank_row, budget) = (". . . . . . . .\n", Budget::unlimited());
    let threes = format!("slitherlink\n[grid]\n{}. . . 3 3 . . .\n{}", blank_row.repeat(3), blank_row.repeat(4));
    for text in ["numberlink\n[grid]\n. 1 3 . 1\n. 1 3 . .\n1 . 1 . 1", &threes] {
        let puzzle: Puzzle = text.parse().unwrap();
        let (explained, forced) = (enpitsu::explain(&puzzle, &budget), enpitsu::diagnose(&puzzle, &budget).forced);
        assert!(!forced.is_empty());
        assert_eq!((explained.ending, &explained.answer), (Ending::Stuck, &forced), "{text}");
        let mut answer = puzzle.blank_answer();
        while let Hint::Steps(steps) = enpitsu::hint(&puzzle, &answer, &budget) {
            steps.iter().for_each(|step| step.apply(&mut answer));
        }
        assert_eq!(answer, forced, "{text}");
    }
}

#[test]
fn finishing_stops_when_told() {
    let blank: Puzzle = "kurodoko/8/8/".parse().unwrap();
    for looks in [10, 100, 1000] {
        assert!(Generator::finishing(blank.clone()).generate(0, &lasting(looks)).is_err());
        assert!(polls() < looks + 100, "{} looks for {looks}", polls());
    }
}

#[test]
fn a_small_board_gets_enough_attempts() {
    let options = Generator::new("tentai-show".parse().unwrap()).size(Size::new(5, 5).unwrap()).seed(1);
    assert_eq!(options.generate(0, &Budget::unlimited()).unwrap().difficulty, Difficulty::Medium);
}
