//! The verb `render` of the JSON API, which needs the fonts.

use base64::prelude::{BASE64_STANDARD, Engine};
use enpitsu::{Budget, ErrorKind, Scene, api};
use enpitsu_core::error::Result;
use serde_json::{Value, json};

/// Answers as [`api::respond`] does.
pub fn render(request: &Value, budget: &Budget) -> Value {
    rendered(request, budget).unwrap_or_else(|error| api::refusal(&error, request))
}

fn rendered(request: &Value, budget: &Budget) -> Result<Value> {
    let (reading, format) = (api::reading(request)?, request["to"].as_str().unwrap_or_default().parse()?);
    let puzzle = &reading.puzzle;
    let (genre, title) = (puzzle.genre().id(), puzzle.header("title").unwrap_or(puzzle.genre().name()));
    let scene = crate::with_rules(Scene::new(puzzle, &reading.answer), puzzle);
    let scene = if request["caption"] == true { scene.captioned(puzzle) } else { scene };
    match crate::picture(&scene, format, title, budget) {
        Err(error) if error.kind() == ErrorKind::OutOfBudget => Ok(json!({ "genre": genre, "status": "unknown" })),
        Err(error) => Err(error),
        Ok(file) => {
            let data = BASE64_STANDARD.encode(file.bytes);
            Ok(json!({ "genre": genre, "status": "ok", "data": data, "warnings": file.warnings }))
        }
    }
}
