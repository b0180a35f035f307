//! Each technique has a name, and a puzzle whose steps use it in its family's `data/techniques/`.
//!
//! Run the test with `ENPITSU_BLESS=1` to have the missing puzzles searched for among generated ones, small ones first.

use std::collections::BTreeMap;

use enpitsu_core::Budget;
use enpitsu_core::drafting::Order;
use enpitsu_core::prelude::*;
use enpitsu_formats::to_portable;
use enpitsu_services::explain::{Ending, explain, explain_assuming_uniqueness};
use enpitsu_services::generate::{generate, minimize};

use crate::services::say_in_every_language;
use crate::{Subject, example, read};

/// The search makes this many puzzles of each size, each within so much work.
const PUZZLES_A_SIZE: u64 = 40;
const PUZZLES_A_VARIANT: u64 = 8;
const WORK: u64 = 20_000_000;

pub fn each_technique_has_an_example(Subject { genre, data, .. }: Subject) {
    for rule in genre.rules {
        assert!(rule.text.has_form("name"), "`{}` lacks the attribute `.name`", rule.text.id);
    }
    let (lessons, mut examples) = (genre.lessons(), BTreeMap::new());
    for Lesson { technique, .. } in &lessons {
        assert!(technique.text.has_form("name"), "`{}` lacks the attribute `.name`", technique.text.id);
        let stored = genre.example_of(technique.id).map(|text| read(genre.spec(), text).puzzle);
        examples.extend(
            stored
                .filter(|puzzle| taught(puzzle, &lessons).contains(&technique.id))
                .map(|puzzle| (technique.id, puzzle)),
        );
    }
    if examples.len() < lessons.len() && std::env::var_os("ENPITSU_BLESS").is_some() {
        for puzzle in candidates(genre) {
            for id in taught(&puzzle, &lessons) {
                examples.entry(id).or_insert_with(|| puzzle.clone());
            }
            if examples.len() == lessons.len() {
                break;
            }
        }
        let entry = |(id, puzzle): (&&str, &Puzzle)| format!("{SHOWS}{id}\n{}\n", to_portable(puzzle).trim_end());
        std::fs::create_dir_all(format!("{data}/techniques")).unwrap();
        std::fs::write(format!("{data}/techniques/{}.txt", genre.id), examples.iter().map(entry).collect::<String>())
            .unwrap();
    }
    let missing: Vec<&str> =
        lessons.iter().map(|lesson| lesson.technique.id).filter(|id| !examples.contains_key(id)).collect();
    assert!(missing.is_empty(), "no puzzle in `lesson_examples` shows {missing:?}");
}

/// The techniques that a puzzle's steps use, if they solve it.
fn taught(puzzle: &Puzzle, lessons: &[Lesson]) -> Vec<&'static str> {
    let (budget, mut ids) = (Budget::unlimited(), Vec::new());
    let is_assumed = |id: &str| lessons.iter().any(|lesson| lesson.technique.id == id && lesson.assumes_uniqueness);
    for assumes in [false, true] {
        if assumes && lessons.iter().all(|lesson| !lesson.assumes_uniqueness) {
            break;
        }
        let explanation =
            if assumes { explain_assuming_uniqueness(puzzle, &budget) } else { explain(puzzle, &budget) }.unwrap();
        assert_eq!(explanation.ending, Ending::Solved, "{}", to_portable(puzzle));
        explanation.steps.iter().for_each(|step| say_in_every_language(puzzle, step));
        ids.extend(explanation.steps.iter().filter_map(|step| step.technique).filter(|id| is_assumed(id) == assumes));
    }
    ids
}

/// Generated puzzles of growing size, each also with its spare clues removed.
fn candidates(genre: Genre) -> impl Iterator<Item = Puzzle> {
    let usual = genre.recipe.size;
    let least = if genre.recipe.geometric { 5 } else { usual.rows };
    let smaller = (least..usual.rows.min(usual.cols)).map(|side| Size::of(side, side));
    let orders = smaller.chain([usual; 3]).zip(0..).flat_map(move |(size, seed)| {
        (0..PUZZLES_A_SIZE).map(move |index| {
            let difficulty = Some([Difficulty::Medium, Difficulty::Hard][index as usize % 2]);
            (Order { size: Some(size), difficulty, seed, ..Order::new(genre) }, index)
        })
    });
    let budget = || Budget::unlimited().with_total_work(WORK);
    let made = orders.filter_map(move |(order, index)| generate(&order, index, &budget()).ok());
    let with_lean = made.flat_map(move |made| {
        let lean = minimize(&made.puzzle, Some(Symmetry::None), &budget()).ok();
        [Some(made.puzzle), lean]
    });
    // Some techniques are those of a variant.
    let of_variants = genre.spec().variants.iter().flat_map(move |variant| {
        let order = Order { variants: vec![variant.name.into()], size: Some(Size::of(6, 6)), ..Order::new(genre) };
        (0..PUZZLES_A_VARIANT).filter_map(move |index| Some(generate(&order, index, &budget()).ok()?.puzzle))
    });
    [example(genre)].into_iter().chain(of_variants.filter(|puzzle| puzzle.has_additions())).chain(with_lean.flatten())
}
