//! `task`, `score`, and twins.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::{UNIQUE, run};

fn lines(args: &[&str], input: &str) -> Vec<Value> {
    let output = run(&[args, &["--json"]].concat(), input);
    String::from_utf8(output.stdout).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_task_is_scored_by_its_reply() {
    let task = lines(&["task", UNIQUE], "").remove(0);
    assert!(task["question"].as_str().unwrap().contains("3 3") && task["metadata"]["size"] == "2x1");
    let replies = [task["answer"].clone(), "# .".into(), "No idea.".into(), Value::Null];
    let input: String =
        replies.map(|reply| format!("{}\n", json!({ "puzzle": task["puzzle"], "reply": reply }))).concat();
    let scored = lines(&["score", "-"], &input);
    assert_eq!(
        Vec::from_iter(scored.iter().map(|line| &line["status"])),
        ["valid", "invalid", "incomplete", "incomplete"]
    );
    assert_eq!([&scored[0]["score"], &scored[2]["score"]], [1.0, 0.0]);
    assert_eq!(lines(&["score", "-"], &format!("puzzle,reply\n{UNIQUE},# #\n"))[0]["score"], 1.0);
    assert!(lines(&["score", UNIQUE], "")[0]["error"].as_str().unwrap().contains("`reply`"));
}

#[test]
fn distinct_puzzles_are_no_twins_and_run_out() {
    let order = ["generate", "masyu", "--size", "4x5", "-d", "easy", "--seed", "1", "--count", "60"];
    let ids = |made: Vec<Value>| {
        let canonical =
            lines(&["convert", "--canonical", "-"], &made.iter().map(|line| format!("{line}\n")).collect::<String>());
        assert_eq!(canonical.len(), 60);
        canonical.iter().map(|line| line["puzzle_id"].to_string()).collect::<BTreeSet<_>>().len()
    };
    assert!(ids(lines(&order, "")) < 60);
    assert_eq!(ids(lines(&[&order[..], &["--distinct"]].concat(), "")), 60);
    let tiny = lines(
        &["generate", "masyu", "--size", "4x4", "-d", "easy", "--seed", "1", "--count", "5000", "--distinct"],
        "",
    );
    assert!(tiny.last().unwrap()["error"].as_str().unwrap().contains("distinct puzzles were found"));
}
