//! What a setter's and a player's page rely on.

use enpitsu::{Budget, Genre, api};
use serde_json::{Value, json};

fn call(verb: &str, request: Value) -> Value {
    api::respond(verb, &request, &Budget::unlimited())
}

fn edited(puzzle: &str, symmetry: &str, edits: Value) -> String {
    let response = call("draft", json!({ "puzzle": puzzle, "symmetry": symmetry, "edits": edits }));
    response["puzzle"].as_str().or(response["error"].as_str()).unwrap().into()
}

fn clues(genre: &str, symmetry: &str, puts: &[(&str, &str)]) -> Value {
    let edits: Value =
        puts.iter().map(|(tool, place)| json!({ "edit": "clue", "tool": tool, "place": place })).collect();
    call("draft", json!({ "genre": genre, "size": "4x4", "symmetry": symmetry, "edits": edits }))["board"]["clues"]
        .take()
}

#[test]
fn an_example_stays_unique_however_it_is_laid_down() {
    for genre in Genre::all() {
        let example = genre.example().to_text();
        if call("draft", json!({ "puzzle": example }))["board"].is_null() {
            continue;
        }
        for way in ["clockwise", "anticlockwise", "left-right", "top-bottom", "diagonal"] {
            let turned = edited(&example, "none", json!([{ "edit": "turn", "way": way }]));
            if turned.contains("follow different rules") {
                continue;
            }
            assert_eq!(call("solve", json!({ "puzzle": turned }))["status"], "unique", "{way}: {turned}");
        }
    }
}

#[test]
fn a_row_that_is_added_and_removed_changes_nothing() {
    for genre in Genre::all() {
        let example = call("draft", json!({ "puzzle": genre.example().to_text() }));
        for side in ["up", "down", "left", "right"].into_iter().filter(|_| !example["board"].is_null()) {
            let extend = |puzzle: &str, count| {
                edited(puzzle, "none", json!([{ "edit": "extend", "side": side, "count": count }]))
            };
            let larger = extend(example["puzzle"].as_str().unwrap(), 1);
            assert_ne!(larger, example["puzzle"]);
            assert_eq!(extend(&larger, -1), example["puzzle"], "{side}");
        }
    }
}

#[test]
fn rooms_reach_into_a_new_column_and_a_board_keeps_a_row() {
    let draft = "nanro\n[grid]\n1 .\n. 2\n[rooms]\nA A\nB B\n";
    let wider = edited(draft, "none", json!([{ "edit": "extend", "side": "left", "count": 1 }]));
    assert_eq!(wider, "nanro\n[grid]\n. 1 .\n. . 2\n[rooms]\nA A A\nB B B\n");
    let gone = call("draft", json!({ "puzzle": draft, "edits": [{ "edit": "extend", "side": "up", "count": -2 }] }));
    assert_eq!(gone["status"], "error");
}

#[test]
fn images_are_turned_and_a_single_clue_moves() {
    assert_eq!(clues("yajilin", "half-turn", &[("arrow down", "r1c1")]), json!({ "r1c1": "?v", "r4c4": "?^" }));
    assert_eq!(clues("slalom", "diagonal", &[("upright gate", "r1c2")]), json!({ "r1c2": "|", "r2c1": "-" }));
    assert_eq!(clues("slalom", "half-turn", &[("start", "r1c1"), ("start", "r2c1")]), json!({ "r2c1": "o" }));
    assert_eq!(clues("icebarn", "mirrors", &[("IN", "r1c1n")]), json!({ "r1c1n": "I" }));
    let pearls = [("white pearl", "r1c1"), ("black pearl", "r1c1")];
    assert_eq!(clues("masyu", "half-turn", &pearls), json!({ "r1c1": "*", "r4c4": "*" }));
}

#[test]
fn a_room_has_one_number_and_one_tool_serves_every_sum() {
    let numbers = [("room number", "room-r1c1"), ("room number", "room-r2c2")];
    assert_eq!(clues("heyawake", "half-turn", &numbers), json!({ "room-r2c2": "?" }));
    let tools = call("draft", json!({ "genre": "kakuro" }))["board"]["tools"].take();
    assert!(tools[0]["places"].get("r1c0").is_some() && tools[0]["places"].get("r1c1").is_some());
    assert_eq!(tools[2]["covered_by"], tools[0]["name"]);
}

#[test]
fn a_draft_that_needs_more_clue_cells_is_finished() {
    let draft = "yajilin\n[grid]\n. . . . 2v\n. . . . .\n. . . . .\n. . . . .\n. . . . .\n";
    for seed in 0..4 {
        let finished = call("generate", json!({ "from": draft, "seed": seed, "text": true }));
        assert_eq!(finished["status"], "unique", "{finished}");
        assert!(finished["puzzle"].as_str().unwrap().lines().nth(2).unwrap().ends_with("2v"));
    }
    assert_eq!(call("suggest", json!({ "puzzle": draft }))["status"], "ok");
}

#[test]
fn a_draft_is_finished_with_its_symmetry() {
    let blank = call("draft", json!({ "genre": "slitherlink", "size": "6x6" }))["puzzle"].take();
    let finished = call("generate", json!({ "from": blank, "symmetry": "mirror-left-right" }))["puzzle"].take();
    let symmetries = call("review", json!({ "puzzle": finished }))["symmetry"]["givens"].take();
    assert!(symmetries.as_array().unwrap().contains(&"mirror-left-right".into()), "{symmetries}");
}

#[test]
fn one_bridge_of_two_is_right_so_far() {
    let (puzzle, marks) = ("hashi\n[grid]\n2 . 3\n. . .\n. . 1\n", json!({ "r1c1-r1c2": 1, "r1c2-r1c3": 1 }));
    let request = json!({ "puzzle": puzzle, "marks": marks });
    assert_eq!(call("mistakes", request.clone())["status"], "ok");
    assert_eq!(call("check", request.clone())["status"], "incomplete");
    assert_eq!(call("hint", request)["status"], "step");
    let too_many = json!({ "puzzle": puzzle, "marks": { "r1c3-r2c3": 2, "r2c3-r3c3": 2 } });
    assert_eq!(call("mistakes", too_many)["status"], "mistake");
}

#[test]
fn hints_lead_on_from_single_bridges() {
    let puzzle = "hashi".parse::<Genre>().unwrap().example().to_text();
    let mut marks = call("assess", json!({ "puzzle": puzzle }))["marks"].take();
    marks.as_object_mut().unwrap().values_mut().for_each(|value| *value = 1.into());
    for _ in 0..100 {
        let hint = call("hint", json!({ "puzzle": puzzle, "marks": marks }));
        if hint["status"] == "solved" {
            return;
        }
        let steps = hint["before"].as_array().unwrap().iter().chain([&hint["step"]]);
        for fact in steps.flat_map(|step| step["sets"].as_array().unwrap()).filter(|fact| fact["kind"] == "answer") {
            marks[fact["place"].as_str().unwrap()] = fact["value"].clone();
        }
    }
    panic!("the hints go round in a circle");
}
