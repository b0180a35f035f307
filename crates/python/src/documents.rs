//! Booklets, walkthroughs and guides, as verbs. The Python side has checked the names of their options.

use base64::prelude::{BASE64_STANDARD, Engine};
use enpitsu::{Budget, Error, Language, api};
use enpitsu_print::{Booklet, DocumentFormat, Entry, Extras, Pace, Paper, Printed};
use serde_json::{Value, json};

pub fn respond(verb: &str, request: &Value, budget: &Budget) -> Value {
    match print(verb, request, budget) {
        Ok(file) => json!({ "status": "ok", "data": BASE64_STANDARD.encode(file.bytes), "warnings": file.warnings }),
        Err(error) => api::refusal(&error, request),
    }
}

fn print(verb: &str, request: &Value, budget: &Budget) -> Result<Printed, Error> {
    let text = |field: &str| request[field].as_str().unwrap_or_default();
    let language: Language = text("lang").parse()?;
    let format = if text("to") == "pdf" { DocumentFormat::Pdf } else { DocumentFormat::Html };
    match verb {
        "guide" => enpitsu_print::guide(text("genre").parse()?, language, format, budget),
        "walkthrough" => {
            let puzzle = api::reading(request)?.puzzle;
            let explanation = enpitsu::explain(&puzzle, budget);
            explanation.fault.clone().map_or(Ok(()), Err)?;
            if budget.is_stopped() {
                return Err(Error::out_of_budget());
            }
            let pace = if request["steps"] == true { Pace::Steps } else { Pace::Passages };
            enpitsu_print::walkthrough(&puzzle, &explanation, pace, format, budget)
        }
        _ => {
            let extras = Extras { walkthrough: request["walkthroughs"] == true, ..Extras::default() };
            let entry = |own: &Value| Entry::new(api::reading(own)?.puzzle.in_language(language), &extras, budget);
            let entries =
                request["puzzles"].as_array().into_iter().flatten().map(entry).collect::<Result<Vec<_>, _>>()?;
            let paper = if text("paper") == "letter" { Paper::Letter } else { Paper::A4 };
            let per_page = request["per_page"].as_u64().unwrap_or_default() as usize;
            let mut printed =
                Booklet { title: text("title").into(), language, paper, per_page }.print(&entries, budget)?;
            printed.warnings.extend(entries.into_iter().filter_map(|entry| entry.warning));
            Ok(printed)
        }
    }
}
