//! `genres` and `rules`.

use enpitsu::{Budget, Genre, api};
use serde_json::Value;

use crate::report::board;

pub fn genres(json: bool) -> String {
    let line = |genre: Genre| match json {
        true => format!("{}\n", api::describe(genre)),
        false => format!("{:<16} {:<16} {}\n", genre.id(), genre.name(), genre.aliases().join(", ")),
    };
    Genre::all().into_iter().map(line).collect()
}

pub fn rules(genre: Genre, json: bool) -> String {
    let about = api::describe(genre);
    if json {
        return format!("{about}\n");
    }
    let text = |value: &Value| value.as_str().unwrap_or_default().to_string();
    let mut out = format!("{} ({})\n\n", genre.name(), genre.aliases().join(", "));
    out.extend(genre.rules().iter().zip(1..).map(|((id, text), number)| format!("{number}. {text} [{id}]\n")));
    out.extend(Some(format!("\n{}\n", text(&about["notes"]))).filter(|notes| notes.len() > 2));
    for (field, heading, detail) in [("clues", "Clues", "tokens"), ("variants", "Variants", "text")] {
        let entries = about[field].as_array().map_or(&[][..], Vec::as_slice);
        out.extend((!entries.is_empty()).then(|| format!("\n{heading}:\n")));
        out.extend(entries.iter().map(|entry| format!("  {}: {}\n", text(&entry["name"]), text(&entry[detail]))));
    }
    let example = genre.example();
    out += &format!("\nAn example in the text format:\n\n{}\n", example.to_text());
    out.extend(
        enpitsu::solve(&example, &Budget::unlimited())
            .solutions
            .iter()
            .map(|solution| board(&example, &solution.without_marks(&example))),
    );
    out
}
