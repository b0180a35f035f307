//! The typed API, as a program outside the project uses it.

use enpitsu::define::{AnswerKind, Constraints, Definition, Faults, OwnRule, Rule, rules};
use enpitsu::{
    Answer, Budget, Cell, Clue, Dir, Ending, ErrorKind, Genre, Hint, Place, Puzzle, Size, Standing, Verdict,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

fn through_json<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

fn board(genre: &str, width: usize, height: usize) -> enpitsu::PuzzleBuilder {
    Puzzle::builder(genre.parse().unwrap(), Size::new(width, height).unwrap())
}

#[test]
fn every_example_on_a_board_can_be_built_clue_by_clue() {
    let mut built = 0;
    for example in Genre::all().into_iter().map(Genre::example) {
        let mut builder = Puzzle::builder(example.genre(), example.size());
        for (place, clue) in example.clues() {
            builder = builder.clue(through_json(&place), through_json(&clue));
        }
        for edge in example.size().cells().flat_map(Cell::sides).filter(|&edge| example.has_wall(edge)) {
            builder = builder.wall(edge, true);
        }
        match builder.build() {
            Ok(copy) => {
                assert_eq!(copy.to_portable(), example.to_portable());
                built += 1;
            }
            Err(error) => assert!(error.to_string().ends_with("is edited as text"), "{error}"),
        }
    }
    assert!(built >= 37, "{built}");
}

#[test]
fn every_solution_can_be_written_place_by_place_and_stored() {
    for puzzle in Genre::all().into_iter().map(Genre::example) {
        let solution = enpitsu::solve(&puzzle, &Budget::unlimited()).solutions.remove(0);
        let mut copy = puzzle.blank_answer();
        for slot in puzzle.slots() {
            assert_eq!(puzzle.place(&puzzle.name(slot.place)), Some(slot.place));
            copy.set(slot.place, solution.get(slot.place)).unwrap();
        }
        assert_eq!(enpitsu::check(&through_json(&puzzle), &through_json(&copy)).status, Standing::Valid);
    }
}

#[test]
fn a_value_for_an_item_that_the_puzzle_lacks_is_a_violation() {
    for puzzle in Genre::all().into_iter().map(Genre::example) {
        let mut answer = puzzle.blank_answer();
        answer.set(Place::Item(9999), 1).unwrap();
        assert_eq!(enpitsu::check(&puzzle, &answer).violations[0].at, ["item-10000"]);
        assert!(matches!(enpitsu::hint(&puzzle, &answer, &Budget::unlimited()), Hint::Mistakes(_)));
        enpitsu::Scene::new(&puzzle, &answer).to_svg();
    }
}

#[test]
fn errors_have_kinds() {
    let kind = |text: &str| text.parse::<Puzzle>().unwrap_err().kind();
    assert_eq!(kind("nanro\n[grid]\n1 2\n3"), ErrorKind::Syntax);
    assert_eq!("nonesuch".parse::<Genre>().unwrap_err().kind(), ErrorKind::UnknownGenre);
    let refused = |builder: enpitsu::PuzzleBuilder| builder.build().unwrap_err().kind();
    assert_eq!(refused(board("slitherlink", 2, 2).clue(Cell::new(0, 0), Clue::Number(5))), ErrorKind::InvalidPuzzle);
    assert_eq!(refused(board("slitherlink", 2, 2).clue(Cell::new(7, 0), Clue::Number(1))), ErrorKind::InvalidPuzzle);
    assert_eq!(refused(board("akari", 2, 2).wall(Cell::new(0, 0).side(Dir::Right), true)), ErrorKind::InvalidPuzzle);
    assert_eq!(refused(board("akari", 2, 2).header("colour", "red")), ErrorKind::InvalidRequest);
    let mut answer = board("akari", 2, 2).build().unwrap().blank_answer();
    assert_eq!(answer.set(Cell::new(5, 5), 1).unwrap_err().kind(), ErrorKind::InvalidRequest);
    assert!(serde_json::from_str::<Answer>(r#"{ "size": "2x2", "marks": { "r9c9": 1 } }"#).is_err());
}

#[test]
fn total_work_is_spent_across_a_whole_call() {
    let puzzle = "slitherlink".parse::<Genre>().unwrap().example();
    let ample = Budget::unlimited().with_total_work(u64::MAX);
    assert!(enpitsu::try_review(&puzzle, &ample).unwrap().passes());
    let half = ample.work_spent().unwrap() / 2;
    assert!(enpitsu::try_review(&puzzle, &Budget::unlimited().with_work(half)).is_ok());
    let error = enpitsu::try_review(&puzzle, &Budget::unlimited().with_total_work(half)).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::OutOfBudget);
}

/// Its check wants the first cell shaded, and its constraints want it unshaded.
struct TwoFaced;

impl OwnRule for TwoFaced {
    fn id(&self) -> &'static str {
        "two-faced"
    }

    fn text(&self) -> &'static str {
        "The first cell is shaded."
    }

    fn check(&self, _: &Puzzle, answer: &Answer, faults: &mut Faults) {
        if !answer.is_on(Cell::new(0, 0)) {
            faults.report([Cell::new(0, 0)], "the first cell is unshaded");
        }
    }

    fn constrain(&self, _: &Puzzle, constraints: &mut Constraints) {
        let first = constraints.is_on(Cell::new(0, 0));
        constraints.at(Cell::new(0, 0), "the first cell is unshaded").exactly(0, &[first]);
    }
}

#[test]
fn a_model_that_the_checker_rejects_gives_no_verdict_anywhere() {
    let genre = Definition::new("faulty", "Faulty", AnswerKind::Shading).rules([Rule::own(TwoFaced)]).build().unwrap();
    let (puzzle, budget) = (Puzzle::builder(genre, Size::new(1, 1).unwrap()).build().unwrap(), Budget::unlimited());
    let (solved, diagnosis) = (enpitsu::solve(&puzzle, &budget), enpitsu::diagnose(&puzzle, &budget));
    let explanation = enpitsu::explain(&puzzle, &budget);
    assert_eq!([solved.verdict, diagnosis.verdict], [Verdict::Unknown; 2]);
    assert_eq!(explanation.ending, Ending::Unknown);
    let Hint::Fault(hinted) = enpitsu::hint(&puzzle, &puzzle.blank_answer(), &budget) else { panic!("a hint") };
    let (graded, reviewed) = (enpitsu::try_grade(&puzzle, &budget), enpitsu::try_review(&puzzle, &budget));
    for fault in [solved.fault, diagnosis.fault, explanation.fault, Some(hinted), graded.err(), reviewed.err()] {
        let fault = fault.unwrap();
        assert_eq!(fault.kind(), ErrorKind::Bug);
        assert!(fault.to_string().contains("please report it"), "{fault}");
    }
}

#[test]
fn a_definition_that_cannot_work_is_refused() {
    let refusal = |id, rules: Vec<Rule>| {
        Definition::new(id, "Mine", AnswerKind::Shading).rules(rules).build().unwrap_err().to_string()
    };
    assert_eq!(refusal("nanro", vec![]), "`nanro` is already the name of a genre");
    assert!(refusal("My Genre", vec![]).contains("small letters"));
    assert_eq!(refusal("mine", vec![rules::no_2x2(); 2]), "two rules have the id `no-2x2`");
    assert_eq!(refusal("mine", vec![rules::one_loop()]), "the rule `one-loop` does not suit Mine");
}

#[test]
fn a_loop_genre_from_outside_counts_its_tours() {
    let rules = [rules::one_loop(), rules::every_cell()];
    let genre = Definition::new("tours", "Tours", AnswerKind::CentreLoops).rules(rules).build().unwrap();
    let puzzle = Puzzle::builder(genre, Size::new(4, 4).unwrap()).build().unwrap();
    assert_eq!(enpitsu::count(&puzzle, 100, &Budget::unlimited()).count, 6);
}
