//! Results as people read them.

mod steps;
mod summary;
mod verdicts;

use std::io::IsTerminal;

use enpitsu::{Answer, Budget, Error, ErrorKind, Highlight, Language, Puzzle, Scene, Verdict, api, printable};
use enpitsu_core::msg;
use enpitsu_core::words::{Join, Message, Speaker, joined};
use serde_json::{Value, json};

pub use self::steps::numbered;
use crate::batch::{Code, Output};

/// A longer list of places or faults is cut short.
const SHOWN: usize = 12;

/// What a verb has to say of one puzzle.
struct Told {
    status: Value,
    text: String,
}

pub fn draw(scene: &Scene) -> String {
    scene.to_terminal(
        std::io::stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()),
    )
}

pub fn board(puzzle: &Puzzle, answer: &Answer) -> String {
    draw(&Scene::new(puzzle, answer))
}

fn marked(puzzle: &Puzzle, answer: &Answer, places: &[String], highlight: Highlight) -> String {
    draw(&Scene::new(puzzle, answer).highlight(puzzle, places, highlight))
}

/// A message as a line that is safe on a terminal.
fn line(language: Language, message: Message) -> String {
    printable(&Speaker::of(language).say(&message)) + "\n"
}

fn listed(places: &[String]) -> Message {
    let shown = joined(Join::Commas, places.iter().take(SHOWN).cloned());
    msg!("some-places", shown, more = places.len().saturating_sub(SHOWN))
}

fn strings(value: &Value) -> Vec<String> {
    value.as_array().into_iter().flatten().filter_map(|item| item.as_str().map(String::from)).collect()
}

/// A verdict that the checker does not bear out is an error.
fn trusted(fault: &Option<Error>) -> Result<(), Error> {
    fault.clone().map_or(Ok(()), Err)
}

pub fn report(verb: &str, request: &Value, name: &str, budget: &Budget) -> Output {
    let language = request["lang"].as_str().and_then(|tag| tag.parse().ok()).unwrap_or_default();
    let mut reading = match api::reading(request) {
        Ok(reading) => reading,
        Err(error) => return Output::error(request, name, &crate::input::refusal(&error, language), false),
    };
    let told = match verb {
        "solve" => verdicts::solve(&reading.puzzle, request["count"].as_u64(), budget),
        "check" if request["key"].is_null() => verdicts::check(&reading, budget),
        "explain" => steps::explain(&reading.puzzle, request, budget),
        "hint" => steps::hint(&reading, request, budget),
        _ => {
            let response = api::respond(verb, request, budget);
            if let Some(error) = response["error"].as_str() {
                return Output::error(request, name, error, false);
            }
            reading.warnings = strings(&response["warnings"]);
            Ok(Told { status: response["status"].clone(), text: summary::summary(verb, &response, &reading.puzzle) })
        }
    };
    let Told { status, text } = match told {
        Ok(told) => told,
        Err(error) if error.kind() == ErrorKind::OutOfBudget => {
            Told { status: json!(Verdict::Unknown), text: line(language, msg!("out-of-time")) }
        }
        Err(error) => return Output::error(request, name, &error.in_language(language), false),
    };
    let code = Code::of(&status);
    let mut complaints: String =
        reading.warnings.iter().map(|warning| printable(&format!("warning: {name}: {warning}")) + "\n").collect();
    // These verbs write data, which may go straight into a file.
    if matches!(verb, "convert" | "minimize" | "key") {
        complaints.extend((code != Code::Fine).then(|| format!("{}: {text}", printable(name))));
        return Output {
            text: if code == Code::Fine { text } else { String::new() },
            complaints,
            code,
            ..Output::default()
        };
    }
    Output {
        text: format!("{}\n{text}\n", heading(&reading.puzzle, request, name)),
        complaints,
        code,
        ..Output::default()
    }
}

fn heading(puzzle: &Puzzle, request: &Value, name: &str) -> String {
    let speaker = Speaker::of(puzzle.language());
    let title =
        puzzle.header("title").or(request["id"].as_str()).map(|title| msg!("titled", title = title.to_string()));
    let author = puzzle.header("author").map(|author| msg!("authored", author = author.to_string()));
    let mut parts = vec![format!("{} {}", puzzle.genre().name_in(puzzle.language()), puzzle.size())];
    parts.extend(title.iter().chain(&author).map(|part| speaker.say(part)));
    parts.extend((!enpitsu::is_link(name) && !name.contains('\n')).then(|| format!("({name})")));
    printable(&parts.join(" "))
}
