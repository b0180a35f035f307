//! `generate` and `minimize`.

use super::*;

fn made(options: &str) -> Vec<Value> {
    lines(&["generate"].into_iter().chain(options.split(' ')).collect::<Vec<_>>(), "")
}

fn puzzles(options: &str) -> Vec<String> {
    made(options).iter().map(|line| line["puzzle"].as_str().unwrap_or_else(|| panic!("{line}")).into()).collect()
}

fn as_text(puzzle: &Value) -> String {
    puzzle.as_str().unwrap().parse::<enpitsu::Puzzle>().unwrap().to_text()
}

#[test]
fn a_puzzle_depends_only_on_the_options_and_its_number() {
    let all = puzzles("nanro --size 6x6 --seed 3 --count 6 --jobs 1");
    assert_eq!(puzzles("nanro --size 6x6 --seed 3 --count 6 --jobs 2"), all);
    assert_eq!(puzzles("nanro --size 6x6 --seed 3 --count 2 --start 4"), all[4..]);
    assert!(!all.contains(&puzzles("nanro --size 6x6 --seed 4")[0]));
}

#[test]
fn a_default_nanro_passes_review_with_symmetry() {
    let made = made("nanro --seed 1 --steps").remove(0);
    assert!(made["steps"][0]["text"].is_string());
    let review = line(&["review", "-"], made.to_string());
    assert_eq!((&review["status"], &review["symmetry"]["rooms"][0]), (&"pass".into(), &"half-turn".into()));
    assert_eq!(line(&["check", "-"], made.to_string())["status"], "valid");
}

#[test]
fn each_symmetry_is_kept() {
    for symmetry in enpitsu::Symmetry::all().skip(1) {
        let puzzle = &puzzles(&format!("slitherlink --size 6x6 --seed 1 --symmetry {symmetry}"))[0];
        assert_has(&line(&["review", puzzle], "")["symmetry"]["givens"], &format!("\"{symmetry}\""));
    }
}

#[test]
fn hopeless_options_say_what_to_change() {
    for (options, advice) in [
        ("nanro --size 2x2 --difficulty hard", "choose a larger size"),
        ("nanro --size 8x6 --symmetry quarter-turn", "needs a square board"),
        ("sudoku --size 7x7", "choose one of those sizes"),
        ("sudoku --size 4x4 --difficulty hard", "a larger size or a lower difficulty"),
        ("sudoku --difficulty trial", "choose easy, medium or hard"),
    ] {
        assert_has(&made(options)[0]["error"], advice);
    }
}

#[test]
fn a_draft_keeps_its_rooms_and_clues() {
    let rooms = example("nanro").split("[rooms]").nth(1).unwrap().to_string();
    let draft = format!("nanro\n[grid]\n.4....\n{}[rooms]{rooms}", "......\n".repeat(5));
    let finished = line(&["generate", "--seed", "1", "--from", "-"], draft);
    let text = as_text(&finished["puzzle"]);
    assert!(text.ends_with(&rooms) && text.lines().nth(2).unwrap().split(' ').nth(1) == Some("4"), "{text}");
    assert_eq!(line(&["review", "-"], text)["status"], "pass");
    assert_has(&line(&["generate", "--from", "-"], IMPOSSIBLE)["error"], "no solution");
}

#[test]
fn clues_stand_exactly_on_a_pattern() {
    let (folder, pattern) = (tempfile::tempdir().unwrap(), "#.#.#\n.###.\n##.##\n.###.\n#.#.#\n");
    let path = folder.path().join("pattern.txt");
    std::fs::write(&path, pattern).unwrap();
    let text =
        as_text(&line(&["generate", "slitherlink", "--seed", "1", "--pattern", path.to_str().unwrap()], "")["puzzle"]);
    let grid = text.split_once("[grid]\n").unwrap().1;
    assert_eq!(grid.replace(' ', "").replace(|c: char| c.is_ascii_digit(), "#"), pattern);
}

#[test]
fn a_solution_shows_the_picture() {
    let (folder, picture) = (tempfile::tempdir().unwrap(), ".##.##.\n#######\n#######\n.#####.\n..###..\n...#...\n");
    let path = folder.path().join("heart.txt");
    std::fs::write(&path, picture).unwrap();
    let made = line(&["generate", "tilepaint", "--seed", "1", "--picture", path.to_str().unwrap()], "");
    let text = line(&["convert", "--to", "text", "-"], made.to_string())["puzzle"].take();
    assert_eq!(text.as_str().unwrap().split_once("[answer]\n").unwrap().1.replace(' ', ""), picture);
}

#[test]
fn minimize_keeps_the_symmetry_and_the_solution() {
    let full = "sudoku\n[grid]\n1234\n3412\n2143\n4321";
    let lean = line(&["minimize", "--symmetry", "half-turn", "-"], full);
    assert!(lean["removed"].as_array().unwrap().len() >= 8, "{lean}");
    let review = line(&["review", "-"], lean.to_string());
    assert_eq!(review["status"], "pass");
    assert_has(&review["symmetry"]["givens"], "half-turn");
    assert_eq!(line(&["minimize", MULTIPLE], "")["status"], "multiple");
}
