//! A setter starts from a blank board, on which clause learning can get lost counting.

use enpitsu::{Budget, Genre, api};
use serde_json::json;

#[test]
fn a_blank_board_gets_its_verdict() {
    let budget = Budget::unlimited().with_work(30_000_000);
    for genre in Genre::all() {
        let blank = api::respond("draft", &json!({ "genre": genre.id(), "size": "16x16" }), &budget);
        let solved = api::respond("solve", &json!({ "puzzle": blank["puzzle"] }), &budget);
        assert_ne!(solved["status"], "unknown", "{genre:?}");
        assert_eq!(solved["status"] == "error", blank["problem"].is_string(), "{genre:?}");
    }
}
