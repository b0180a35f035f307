//! `genres`, `rules` and `techniques`.

use enpitsu::{Budget, Genre, Technique, api};
use enpitsu_core::msg;
use enpitsu_core::words::Speaker;
use serde_json::{Value, json};

use crate::args::Common;
use crate::report::{board, draw};

pub fn genres(common: &Common) -> String {
    let line = |genre: Genre| match common.json {
        true => format!("{}\n", api::describe_in(genre, common.lang)),
        false => format!("{:<16} {:<16} {}\n", genre.id(), genre.name(), genre.aliases().join(", ")),
    };
    Genre::all().into_iter().map(line).collect()
}

pub fn rules(genre: Genre, common: &Common) -> String {
    let (about, speaker) = (api::describe_in(genre, common.lang), Speaker::of(common.lang));
    if common.json {
        return format!("{about}\n");
    }
    let text = |value: &Value| value.as_str().unwrap_or_default().to_string();
    let mut out = format!("{} ({})\n\n", genre.name(), genre.aliases().join(", "));
    out.extend(
        genre.rules_in(common.lang).iter().zip(1..).map(|((id, text), number)| format!("{number}. {text} [{id}]\n")),
    );
    if about["notes"] != "" {
        out += &format!("\n{}\n", text(&about["notes"]));
    }
    for (field, heading, name, detail) in [
        ("clues", msg!("clues-heading"), "name", "tokens"),
        ("variants", msg!("variants-heading"), "name", "text"),
        ("add", msg!("add-heading"), "rule", "text"),
    ] {
        let entries = about[field].as_array().map_or(&[][..], Vec::as_slice);
        out.extend((!entries.is_empty()).then(|| format!("\n{}\n", speaker.say(&heading))));
        out.extend(entries.iter().map(|entry| format!("  {}: {}\n", text(&entry[name]), text(&entry[detail]))));
    }
    let droppable = Vec::from_iter(about["drop"].as_array().into_iter().flatten().map(|rule| text(&rule["rule"])));
    if !droppable.is_empty() {
        out += &format!("\n{}\n  {}\n", speaker.say(&msg!("drop-heading")), droppable.join(", "));
    }
    let example = genre.example();
    out += &format!("\n{}\n\n{}\n", speaker.say(&msg!("example-heading")), example.to_text());
    let solutions = enpitsu::solve(&example, &Budget::unlimited()).solutions;
    out.extend(solutions.iter().map(|solution| board(&example, &solution.without_marks(&example))));
    out
}

pub fn techniques(genre: Genre, common: &Common) -> String {
    let (budget, speaker) = (Budget::unlimited(), Speaker::of(common.lang));
    if common.json {
        let response = api::respond("techniques", &json!({ "genre": genre, "lang": common.lang }), &budget);
        return response["techniques"].as_array().into_iter().flatten().map(|line| format!("{line}\n")).collect();
    }
    let section = |technique: Technique| {
        let shown = technique.illustration(&budget).map(|(step, scene)| format!("{}{}\n", draw(&scene), step.text));
        let heading = msg!("technique-line", name = technique.name, id = technique.id, tier = technique.tier);
        format!("{}\n{}\n{}\n", speaker.say(&heading), technique.text, shown.unwrap_or_default())
    };
    let sections: String = genre.techniques(common.lang).into_iter().map(section).collect();
    let closing = if sections.is_empty() {
        msg!("no-techniques", genre = genre.name_in(common.lang))
    } else {
        msg!("terminal-key")
    };
    sections + &speaker.say(&closing) + "\n"
}
