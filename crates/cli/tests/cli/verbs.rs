//! The contract of each verb: fields, statuses and exit codes.

use serde_json::json;

use super::*;

#[test]
fn verdicts_have_their_exit_codes() {
    for (puzzle, status, solutions, code) in
        [(UNIQUE, "unique", 1, 0), (MULTIPLE, "multiple", 2, 1), (IMPOSSIBLE, "none", 0, 1), ("?", "error", 0, 2)]
    {
        let result = line(&["solve", "-"], puzzle);
        assert_eq!(result["status"], status);
        assert_eq!(result["solutions"].as_array().map_or(0, Vec::len), solutions);
        assert_eq!(run(&["solve", "-"], puzzle).status.code(), Some(code));
    }
    assert_eq!(run(&["solve", "--timeout", "0.000001", "slither/90/90/"], "").status.code(), Some(3));
}

#[test]
fn a_batch_keeps_its_order_and_outlives_bad_lines() {
    let request = |id: usize| match id % 3 {
        0 => json!({ "id": id, "puzzle": UNIQUE }).to_string(),
        1 => json!({ "id": id, "puzzle": "slither/ten/2/" }).to_string(),
        _ => json!({ "id": id, "puzzle": example("nanro") }).to_string(),
    };
    let results = lines(&["solve", "--jobs", "2", "-"], (0..300).map(request).collect::<Vec<_>>().join("\n") + "\n{");
    assert_eq!(results.len(), 301);
    for (id, result) in results[..300].iter().enumerate() {
        assert_eq!((&result["id"], result["status"] == "error"), (&json!(id), id % 3 == 1));
        assert!(result["ms"].is_number());
    }
    assert_has(&results[1]["error"], "line 1, column 9: expected the width");
    assert_has(&results[300]["error"], "not JSON");
}

#[test]
fn solve_counts_and_diagnoses() {
    assert_eq!(line(&["solve", "--count", "99", MULTIPLE], "")["count"], 13);
    assert_eq!(line(&["solve", "--count", "5", MULTIPLE], "")["count"], 5);
    assert_eq!(line(&["solve", "--diagnose", "-"], IMPOSSIBLE)["conflict"], json!(["r1c1", "r1c2"]));
    let rectangle = "sudoku\n[grid]\n..34\n3412\n..43\n4321";
    assert_eq!(line(&["solve", "--diagnose", "-"], rectangle)["undecided"], json!(["r1c1", "r1c2", "r3c1", "r3c2"]));
    assert_has(shown(&["solve", UNIQUE], ""), "  ┏━━━━━━━┓\n  ┃ 3   3 ┃\n  ┗━━━━━━━┛\nunique");
}

#[test]
fn check_tells_broken_from_unfinished() {
    let judge = |marks: &str| line(&["check", "-"], format!("slitherlink\n[grid]\n3 3\n[marks]\n{marks}"));
    assert_eq!(judge("r1c1n r1c2n r1c2e r1c2s r1c1s r1c1w")["status"], "valid");
    assert_eq!(judge("r1c1n")["status"], "incomplete");
    let broken = judge("r1c1n r1c1e r1c1s r1c1w");
    assert_eq!((&broken["status"], &broken["violations"][0]["rule"]), (&json!("invalid"), &json!("sides")));
    assert_eq!(broken["violations"][0]["at"].as_array().unwrap().len(), 4);
}

#[test]
fn hints_point_out_mistakes_first() {
    let hint = |marks: &str, flag: &[&str]| {
        line(&[&["hint", "-"], flag].concat(), format!("slitherlink\n[grid]\n3 3\n[marks]\n{marks}"))
    };
    assert_eq!(hint("r1c1n r1c1e", &[])["mistakes"], json!(["r1c1-r1c2"]));
    assert!(hint("r1c1n", &[])["step"]["text"].is_string());
    let nudge = hint("r1c1n", &["--nudge"]);
    assert!(nudge["step"].is_null() && nudge["look"][0].is_string(), "{nudge}");
}

#[test]
fn explain_grade_and_review_agree() {
    let nanro = example("nanro");
    let (steps, grade) = (line(&["explain", "-"], &nanro)["steps"].take(), line(&["grade", "-"], &nanro));
    let count = |tier: u64| steps.as_array().unwrap().iter().filter(|step| step["tier"] == tier).count();
    assert_eq!(grade["tiers"], json!([1, 2, 3, 4].map(count)));
    assert_eq!(line(&["explain", MULTIPLE], "")["status"], "stuck");
    assert_eq!(line(&["explain", "-"], IMPOSSIBLE)["status"], "contradiction");
    let review = line(&["review", "-"], "slitherlink\n[grid]\n4 1 0\n");
    assert_eq!(json!([review["status"], review["size_ok"], review["aspect_ok"]]), json!(["pass", false, false]));
    assert_eq!(review["redundant"], json!(["r1c1", "r1c2", "r1c3"]));
    assert_eq!(line(&["review", MULTIPLE], "")["status"], "fail");
}

#[test]
fn keys_are_made_and_checked() {
    let nanro = "nanro\n[grid]\n5 5 5\n5 . 5\n[rooms]\nAAA\nAAA";
    assert_eq!(line(&["key", "--rows", "2,1", "--columns", "2", "-"], nanro)["key"], "3,11,1");
    assert_eq!(line(&["check", "--key", "3, 11", "--rows", "1,2", "-"], nanro)["status"], "valid");
    assert_eq!(line(&["check", "--key", "3,2", "--rows", "1,2", "-"], nanro)["status"], "invalid");
    assert_has(&line(&["key", "--rows", "3", "-"], nanro)["error"], "no row 3");
}

#[test]
fn convert_says_what_a_format_cannot_hold() {
    let signpost = "nanro\n[rooms]\nAB\nAB\n[room-numbers]\n2.\n..";
    assert_has(&line(&["convert", "--to", "link", "-"], signpost)["error"], "cannot hold the clue `2` at room-r1c1");
    let titled = line(&["convert", "--to", "link", "-"], "slitherlink\ntitle: Two\n[grid]\n33");
    assert_eq!(
        (&titled["puzzle"], &titled["warnings"]),
        (&json!("https://puzz.link/p?slither/2/1/3d"), &json!(["a link does not hold the title"]))
    );
}

#[test]
fn the_catalogue_has_every_genre() {
    let genres = lines(&["genres"], "");
    assert_eq!(genres.len(), enpitsu::Genre::all().len());
    assert!(genres.iter().all(|genre| genre["aliases"].is_array() && genre["example"].is_string()));
    assert_has(shown(&["rules", "ナンロー"], ""), "All written cells are connected.");
    assert_has(shown(&["completions", "bash"], ""), "generate");
}

#[test]
fn every_verb_has_an_example_in_its_help() {
    let help = shown(&["--help"], "");
    let listed = help.split("Commands:\n").nth(1).unwrap().lines().take_while(|line| !line.is_empty());
    let verbs: Vec<&str> = listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next()).collect();
    assert!(verbs.len() >= 16, "{verbs:?}");
    for verb in verbs.into_iter().filter(|verb| !["", "help"].contains(verb)) {
        assert_has(shown(&[verb, "--help"], ""), "Example: enpitsu ");
    }
}
