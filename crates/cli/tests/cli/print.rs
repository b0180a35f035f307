//! Pictures, walkthroughs and booklets.

use serde_json::json;

use super::*;

fn all_examples() -> String {
    Genre::all().into_iter().map(|genre| format!("{}\n", json!({ "puzzle": genre.example().to_text() }))).collect()
}

/// Runs a verb that writes a file, and returns the file.
fn printed(args: &[&str], name: &str, input: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    let result = line(&[args, &["-", "-o", path.to_str().unwrap()]].concat(), input);
    assert_eq!(result["status"], "ok", "{result}");
    std::fs::read(path).unwrap()
}

#[test]
fn every_example_renders_in_every_format() {
    let folder = tempfile::tempdir().unwrap();
    for (format, start) in [("svg", &b"<svg"[..]), ("png", b"\x89PNG"), ("pdf", b"%PDF")] {
        let path = folder.path().join("example").with_extension(format);
        let results = lines(&["render", "--solution", "-", "-o", path.to_str().unwrap()], all_examples());
        assert_eq!(results.len(), Genre::all().len());
        for result in results {
            assert_eq!(result["warnings"], json!([]), "{result}");
            assert!(std::fs::read(result["file"].as_str().unwrap()).unwrap().starts_with(start), "{result}");
        }
    }
}

#[test]
fn a_diagnosis_is_highlighted() {
    let svg = |flag, puzzle| String::from_utf8(printed(&["render", flag], "a.svg", puzzle)).unwrap();
    assert_has(svg("--diagnose", MULTIPLE), "fill-focus");
    assert_has(svg("--diagnose", IMPOSSIBLE), "fill-fault");
    assert_has(svg("--answer", "slitherlink\n[grid]\n0\n[marks]\nr1c1n"), "fill-fault");
}

#[test]
fn titles_stay_text() {
    let puzzle = "slitherlink\ntitle: </title><script>&\nauthor: <b>\"\n[grid]\n33";
    for (verb, name) in [("render", "a.svg"), ("explain", "a.html")] {
        let text = String::from_utf8(printed(&[verb], name, puzzle)).unwrap();
        assert_has(&text, "&lt;/title&gt;&lt;script&gt;&amp;");
        assert!(!text.contains("<script") && !text.contains("<b>"));
    }
    assert!(printed(&["book", "--title", "<&>"], "a.pdf", puzzle).starts_with(b"%PDF"));
}

#[test]
fn a_walkthrough_has_a_picture_for_each_passage_or_step() {
    let explained = line(&["explain", "-"], example("nanro"));
    let page = |args: &[&str]| String::from_utf8(printed(args, "a.html", &example("nanro"))).unwrap();
    let (html, [passages, steps]) =
        (page(&["explain"]), ["passages", "steps"].map(|field| explained[field].as_array().unwrap().len()));
    assert!((passages..steps).contains(&html.matches("<svg").count()));
    assert!(page(&["explain", "--steps"]).matches("<svg").count() >= steps);
    assert!(!html.contains("src=") && !html.contains("href="), "it is one file");
    assert!(printed(&["explain"], "a.pdf", &example("nanro")).starts_with(b"%PDF"));
}

#[test]
fn a_booklet_has_the_paper_and_the_pages_asked_for() {
    let pages = |per_page, paper, size: &str| {
        let pdf =
            printed(&["book", "--per-page", per_page, "--paper", paper], "a.pdf", &format!("{UNIQUE}\n").repeat(12));
        String::from_utf8_lossy(&pdf).matches(&format!("[0 0 {size}")).count()
    };
    assert_eq!(pages("1", "a4", "595") - pages("6", "letter", "612"), 10);
    assert!(printed(&["book"], "a.pdf", &all_examples()).starts_with(b"%PDF"));
}

#[test]
fn a_booklet_goes_by_level_and_takes_titles_from_json() {
    let made = |level| line(&["generate", "akari", "--size", "7x7", "--seed", "1", "--level", level], "");
    let (low, high) = (made("2"), made("8"));
    let book = |args: &[&str], first: &Value, second: &Value| printed(args, "a.pdf", &format!("{first}\n{second}\n"));
    let rising = book(&["book", "--keep-order"], &low, &high);
    assert!(book(&["book"], &high, &low) == rising);
    assert!(book(&["book", "--keep-order"], &high, &low) != rising);

    let in_fields = json!({ "puzzle": example("nanro"), "title": "Dusk", "author": "Kei" });
    let in_headers = json!({ "puzzle": example("nanro").replacen('\n', "\ntitle: Dusk\nauthor: Kei\n", 1) });
    assert!(book(&["book"], &in_fields, &low) == book(&["book"], &in_headers, &low));
}

#[test]
fn a_kakuro_s_margin_joins_its_board_in_the_terminal() {
    let shown = shown(&["solve", "-"], example("kakuro"));
    assert!(shown.contains("─┼") && !shown.contains("─├") && !shown.contains("─┌"), "{shown}");
}
