//! Putting any text through the library, and sound inputs to start from. The fuzz targets share this.

use std::sync::atomic::{AtomicU32, Ordering};

use base64::prelude::{BASE64_STANDARD, Engine};
use enpitsu::{Budget, Format, Genre, Scene, Standing, api};
use serde_json::{Value, json};

/// A larger board is read and written, and not solved or drawn.
const MOST_CELLS: usize = 900;

const FORMATS: [Format; 5] = [Format::Link, Format::Pzprv3, Format::Text, Format::Penpa, Format::Tatham];

/// Ends after a fixed number of looks, so that a fault can be found again.
fn small_budget() -> Budget {
    let looks = AtomicU32::new(0);
    Budget::unlimited().with_work(100_000).with_stop(move || looks.fetch_add(1, Ordering::Relaxed) > 40)
}

/// Text that can be read must be written and read back unchanged, and be checked, drawn and solved without a panic.
pub fn exercise(text: &str) {
    let Ok(reading) = enpitsu::read(text) else { return };
    let (puzzle, answer) = (&reading.puzzle, &reading.answer);
    let written = puzzle.to_text();
    let again = enpitsu::read(&written).unwrap_or_else(|error| panic!("{error}\n{written}"));
    assert_eq!(again.puzzle.to_text(), written);
    if puzzle.size().area() > MOST_CELLS {
        return;
    }
    for format in FORMATS {
        let _ = enpitsu::write(puzzle, answer, format);
    }
    let standing = enpitsu::check(puzzle, answer).status;
    let scene = Scene::new(puzzle, answer);
    assert!(!scene.to_svg().contains("NaN"));
    assert!(!scene.to_terminal(false).contains('\x1b'));
    let solved = enpitsu::solve(puzzle, &small_budget());
    assert!(standing != Standing::Valid || solved.verdict != enpitsu::Verdict::None, "it has a solution:\n{written}");
}

/// Likewise for the text inside a Penpa+ link. Damage to the link itself would seldom get past its compression.
pub fn drawing(text: &str) {
    let packed = BASE64_STANDARD.encode(miniz_oxide::deflate::compress_to_vec(text.as_bytes(), 1));
    exercise(&format!("https://example.org/#m=edit&p={packed}"));
}

/// The text inside the Penpa+ link of each genre's example.
pub fn drawings() -> Vec<String> {
    let unpacked = |link: &String| {
        let packed = link.split_once("#m=solve&p=")?.1.split('&').next()?;
        String::from_utf8(miniz_oxide::inflate::decompress_to_vec(&BASE64_STANDARD.decode(packed).ok()?).ok()?).ok()
    };
    samples().iter().filter_map(unpacked).collect()
}

/// Answers `VERB JSON`.
pub fn request(text: &str) {
    let Some((verb, Ok(request))) = text.split_once(' ').map(|(verb, json)| (verb, serde_json::from_str(json))) else {
        return;
    };
    assert!(api::respond(verb, &request, &small_budget())["status"].is_string());
}

/// Each genre's example in each format that holds it, blank and solved.
pub fn samples() -> Vec<String> {
    let mut samples = Vec::new();
    for puzzle in Genre::all().into_iter().map(Genre::example) {
        let solution = enpitsu::solve(&puzzle, &Budget::unlimited()).solutions.remove(0);
        let written = FORMATS.map(|to| enpitsu::write(&puzzle, &solution, to));
        samples.extend(written.into_iter().flatten().map(|written| written.text).chain([puzzle.to_text()]));
    }
    samples
}

/// Requests for every verb, with the genres taking turns.
pub fn requests() -> Vec<String> {
    let edits = json!([{ "edit": "clue", "tool": "number", "place": "r1c1", "number": 2 }, { "edit": "clear", "place": "r2c2" }]);
    let verbs: [(&str, Value); 16] = [
        ("solve", json!({ "count": 3, "diagnose": true })),
        ("check", json!({ "key": "12", "rows": [1], "columns": [2] })),
        ("explain", json!({})),
        ("hint", json!({ "marks": { "r1c1": 1 }, "nudge": true })),
        ("grade", json!({})),
        ("review", json!({})),
        ("key", json!({ "rows": [1, 2] })),
        ("convert", json!({ "to": "pzprv3", "marks": { "r1c1-r1c2": 1 } })),
        ("minimize", json!({ "symmetry": "half-turn" })),
        ("generate", json!({ "size": "5x4", "difficulty": "easy", "symmetry": "none", "seed": 1 })),
        ("open", json!({ "marks": { "item-1": 2 } })),
        ("view", json!({ "marks": { "r2c1": 2 }, "focus": ["r1c1nw"], "errors": true })),
        ("mistakes", json!({ "marks": { "r1c2": 0 } })),
        ("draft", json!({ "edits": edits, "symmetry": "mirrors" })),
        ("assess", json!({})),
        ("suggest", json!({ "seed": 3 })),
    ];
    let turns = Genre::all().into_iter().flat_map(|genre| [genre; 5]).zip(verbs.iter().cycle());
    let request = |(genre, (verb, fields)): (Genre, &(&str, Value))| {
        let mut request = fields.clone();
        (request["genre"], request["puzzle"]) = (genre.id().into(), genre.example().to_portable().into());
        format!("{verb} {request}")
    };
    turns.map(request).collect()
}
