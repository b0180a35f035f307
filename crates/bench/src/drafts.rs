//! Verdicts on unfinished boards, which is what a setter mostly has.

use anyhow::Result;
use enpitsu::{Budget, Difficulty, Genre, Size, api};
use serde_json::{Value, json};

use crate::Bench;
use crate::stats::{figure, heading, median, quantile, row};

pub fn draft(request: &Value) -> Value {
    api::respond("draft", request, &Budget::unlimited())
}

/// `None` for a genre that is not set on a grid.
pub fn clue_places(puzzle: &str) -> Option<Vec<String>> {
    Some(draft(&json!({ "puzzle": puzzle }))["board"]["clues"].as_object()?.keys().cloned().collect())
}

/// The puzzle without the clues whose index is `gone`, as far as it stays a puzzle of its genre.
pub fn without(puzzle: &str, gone: impl Fn(usize) -> bool) -> Option<String> {
    let mut text = puzzle.to_string();
    let places = clue_places(puzzle)?.into_iter().enumerate().filter(|&(index, _)| gone(index));
    let edits: Vec<Value> = places.map(|(_, place)| json!({ "edit": "clear", "place": place })).collect();
    // Most genres let all go at once. The others have a clue that must stay, such as a start.
    for edits in [&edits[..]].into_iter().chain(edits.chunks(1)) {
        let edited = draft(&json!({ "puzzle": text, "edits": edits }));
        if edited["problem"].is_null()
            && let Some(thinner) = edited["puzzle"].as_str()
        {
            text = thinner.into();
            if edits.len() > 1 {
                break;
            }
        }
    }
    Some(text)
}

/// About half of all indices, in no pattern that a board would show.
pub fn is_in_half(index: usize) -> bool {
    (index as u32).wrapping_mul(0x9e37_79b9).count_ones() % 2 == 1
}

/// The size nearest to a square of this side that the genre allows, or `None` if it is not set on a grid.
pub fn size_near(genre: Genre, side: usize) -> Option<Size> {
    clue_places(&genre.example().to_text())?;
    let square = |side: usize| Size::new(side, side).ok();
    let is_allowed = |size: &Size| {
        let problem = draft(&json!({ "genre": genre.id(), "size": size.to_string() }))["problem"].to_string();
        !problem.contains("the size is")
    };
    (1..=side).rev().filter_map(square).find(is_allowed)
}

pub fn run(bench: &Bench) -> Result<()> {
    heading(&["Genre", "Half the clues: median", "slowest", "No clues: median", "slowest"]);
    let mut all = [Vec::new(), Vec::new()];
    for (genre, size) in bench.genres.iter().filter_map(|&genre| Some((genre, size_near(genre, 17)?))) {
        let whole = bench.program.generate(genre, Difficulty::Medium, Some(size), bench.count())?.puzzles();
        let mut cells = Vec::new();
        for (gone, all) in [is_in_half, |_| true].into_iter().zip(&mut all) {
            let drafts: Vec<String> = whole.iter().filter_map(|puzzle| without(puzzle, gone)).collect();
            let times = bench.program.each("solve", &drafts)?.times();
            cells.extend([median(&times), quantile(&times, 1.0)].map(figure));
            all.extend(times);
        }
        row(genre.id(), cells);
    }
    row("all", all.iter().flat_map(|times| [median(times), quantile(times, 1.0)].map(figure)));
    Ok(())
}
