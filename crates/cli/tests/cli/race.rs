//! Searches that race give what one search gives.

use std::sync::Arc;

use enpitsu::{Budget, Genre, api};
use serde_json::json;

use crate::{IMPOSSIBLE, MULTIPLE, line};

#[test]
fn the_result_is_the_same_whichever_search_ends_first() {
    let examples = Genre::all().into_iter().map(|genre| genre.example().to_text());
    for puzzle in examples.chain([MULTIPLE, IMPOSSIBLE].map(String::from)) {
        let request = json!({ "puzzle": puzzle, "count": 5 });
        let alone = api::respond("solve", &request, &Budget::unlimited());
        for order in [[0, 1], [1, 0], [2, 0], [3, 0]] {
            let budget = Budget::unlimited().with_track(Arc::new(move |run| order.into_iter().for_each(run)));
            assert_eq!(api::respond("solve", &request, &budget), alone, "{order:?}");
        }
    }
}

#[test]
fn a_lone_puzzle_has_the_same_solutions_with_any_number_of_threads() {
    // A board so large outlasts the head start.
    let solved = |jobs: &str| line(&["solve", "--jobs", jobs, "https://puzz.link/p?slither/70/70/"], "");
    let (alone, raced) = (solved("1"), solved("4"));
    assert_eq!(raced["status"], "multiple");
    assert_eq!(raced["solutions"], alone["solutions"]);
}
