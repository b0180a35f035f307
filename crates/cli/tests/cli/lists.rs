//! Files of many puzzles: each gets a result or an error, and nothing else does.

use rand::prelude::*;
use rand_pcg::Pcg64;
use serde_json::json;

use super::input::TO_TEXT;
use super::*;

const SUDOKU: &str = "1..4..7...5..8..2...9..3..62..5..8...6..9..3...1..4..73..6..9...7..1..4...2..5..8";

fn field(name: &str, input: &str) -> Value {
    lines(&TO_TEXT, input).iter().map(|result| result[name].clone()).collect()
}

#[test]
fn words_beside_a_grid_do_not_hide_it() {
    assert_eq!(
        field("genre", &format!("{SUDOKU}\n{SUDOKU} #2 hard\n{SUDOKU}\t7.2")),
        json!(["sudoku", "sudoku", "sudoku"])
    );
}

#[test]
fn a_typo_is_an_error_wherever_it_stands() {
    for typo in [&SUDOKU[1..], &SUDOKU.replacen('4', "q", 1), &SUDOKU[..30], "slither/ten/2/", "{\"puzzle\": \"sli"] {
        for (at, list) in [[typo, SUDOKU, UNIQUE], [UNIQUE, typo, SUDOKU], [SUDOKU, UNIQUE, typo]].iter().enumerate() {
            let mut expected = json!(["ok", "ok", "ok"]);
            expected[at] = "error".into();
            assert_eq!(field("status", &list.join("\n")), expected, "{list:?}");
        }
    }
}

#[test]
fn each_link_of_a_line_counts_once() {
    let results = lines(&["solve", "-"], format!("| {MULTIPLE} | {UNIQUE} |\n[{UNIQUE}]({UNIQUE})"));
    assert_eq!(results.iter().map(|result| &result["status"]).collect::<Vec<_>>(), ["multiple", "unique", "unique"]);
    assert_has(enpitsu::read(&format!("{MULTIPLE} {UNIQUE}")).unwrap_err(), "a second link");
}

#[test]
fn a_title_is_told_and_a_comment_is_not() {
    let output = run(&TO_TEXT, format!("# {MULTIPLE}\nWeek 1\n{UNIQUE}"));
    assert_eq!(
        String::from_utf8_lossy(&output.stderr),
        "warning: standard input:2: `Week 1` is passed over as a title\n"
    );
}

#[test]
fn a_table_gives_ids_and_sources() {
    let table = format!(
        "id,url,level\r\n7,{UNIQUE},easy\r\n\r\n8,,hard\r\n\"9,b\",\"slitherlink\n[grid]\n33\",\r\n10,{SUDOKU},"
    );
    assert_eq!(field("id", &table), json!(["7", null, "9,b", "10"]));
    assert_eq!(field("status", &table), json!(["ok", "error", "ok", "ok"]));
    assert_eq!(field("source", &table), json!([2, 4, 5, 8].map(|line| format!("standard input:{line}"))));
    assert_eq!(field("genre", &format!("quizzes,solutions\n{SUDOKU},{SUDOKU}")), json!(["sudoku"]));
    assert_eq!(field("status", &format!("link;note\nslither/ten/1/;like {UNIQUE}")), json!(["error"]));
}

#[test]
fn every_result_names_its_source() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_string();
    std::fs::write(path("a.txt"), format!("\n{IMPOSSIBLE}")).unwrap();
    let results = lines(&["solve", &path("a.txt"), UNIQUE, "missing.txt"], "");
    let sources: Value = results.iter().map(|result| result["source"].clone()).collect();
    assert_eq!(sources, json!([path("a.txt:2"), "argument 2:1", "missing.txt"]));
    for (verb, name) in [("render", "a.svg"), ("explain", "a.html")] {
        assert_eq!(line(&[verb, "-", "-o", &path(name)], UNIQUE)["source"], "standard input:1");
    }
}

#[test]
fn the_marks_of_a_json_line_are_judged() {
    let marks = json!({ "r1c1n": 1, "r1c2n": 1, "r1c2e": 1, "r1c2s": 1, "r1c1s": 1, "r1c1w": 1 });
    assert_eq!(line(&["check", "-"], json!({ "puzzle": UNIQUE, "marks": marks }).to_string())["status"], "valid");
}

#[test]
fn any_harmless_lines_leave_one_result_for_each_puzzle() {
    let harmless = [
        "",
        "  ",
        "# week 1",
        "// from the club",
        "Easy ones",
        "Sudoku",
        "Sudoku, week 2",
        "12/25/2026",
        "---",
        "```",
        "```json",
        "今週の問題",
        "[Monday]",
        "Note: try these",
        "1.",
        "# slither/1/1/4",
    ];
    let mut pool: Vec<String> = Genre::all().into_iter().map(|genre| genre.example().to_portable()).collect();
    pool.extend(std::iter::repeat_n(SUDOKU.to_string(), 15));
    let mut random = Pcg64::seed_from_u64(1);
    for round in 0..300 {
        let form = ["list", "lines", "array", "table"][round % 4];
        let count = random.random_range(1..5);
        let fits = |puzzle: &&String| form != "list" || !puzzle.contains('\n');
        let puzzles: Vec<&String> = pool.iter().filter(fits).choose_multiple(&mut random, count);
        let objects =
            || puzzles.iter().enumerate().map(|(id, puzzle)| json!({ "id": id.to_string(), "puzzle": puzzle }));
        let records: Vec<String> = match form {
            "list" => {
                let wrappings = ["@", "- @", "3. @ (hard)", "Monday: @", "| @ | 7.2 |", "\"@\",", "@\t# nice"];
                puzzles.iter().map(|puzzle| wrappings.choose(&mut random).unwrap().replace('@', puzzle)).collect()
            }
            "lines" => objects().map(|object| object.to_string()).collect(),
            "array" => vec![format!("{:#}", objects().collect::<Value>())],
            _ => {
                let rows = puzzles
                    .iter()
                    .enumerate()
                    .map(|(id, puzzle)| format!("{id},\"{}\",easy", puzzle.replace('"', "\"\"")));
                ["id,puzzle,level".to_string()].into_iter().chain(rows).collect()
            }
        };
        let mut text = String::new();
        for record in records.iter().map(String::as_str).chain([""]) {
            for _ in 0..random.random_range(0..3) {
                text.extend([*harmless.choose(&mut random).unwrap(), "\n"]);
            }
            text.extend([record, "\n"]);
        }
        let results = lines(&TO_TEXT, text.replace('\n', ["\n", "\r\n", "\r"].choose(&mut random).unwrap()));
        assert_eq!(results.len(), count, "{text}\n{results:?}");
        for (id, (result, puzzle)) in results.iter().zip(&puzzles).enumerate() {
            assert_eq!(result["puzzle"], puzzle.parse::<enpitsu::Puzzle>().unwrap().to_text(), "{text}\n{result}");
            assert_eq!(result["id"], json!((form != "list").then(|| id.to_string())), "{text}");
        }
    }
}
