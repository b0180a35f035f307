//! The API without HTTP: the library's verbs, and `render`, which needs the fonts.

use std::time::Instant;

use anyhow::{Context, Result, ensure};
use enpitsu::{Budget, api};
use serde_json::{Value, json};

use crate::{batch, print};

/// Whether a verb only reads and draws.
pub fn is_quick(verb: &str) -> bool {
    matches!(verb, "genres" | "open" | "view" | "draft" | "convert")
}

pub fn respond(verb: &str, body: &[u8], budget: Budget) -> Value {
    let start = Instant::now();
    let mut response = carry_out(verb, body, budget)
        .unwrap_or_else(|error| json!({ "status": "error", "error": format!("{error:#}") }));
    response["ms"] = batch::milliseconds(start).into();
    response
}

fn carry_out(verb: &str, body: &[u8], mut budget: Budget) -> Result<Value> {
    let request: Value = serde_json::from_slice(body).context("the request is not JSON")?;
    ensure!(request.is_object(), "expected a JSON object");
    if !request["timeout"].is_null() {
        let seconds = request["timeout"].as_f64().filter(|seconds| (0.0..=1e9).contains(seconds));
        let own = batch::budget(seconds.context("expected a number of seconds in the field `timeout`")?);
        budget = budget.with_stop(move || own.is_stopped());
    }
    if verb == "render" { render(&request, &budget) } else { Ok(api::respond(verb, &request, &budget)) }
}

fn render(request: &Value, budget: &Budget) -> Result<Value> {
    let own = request.clone();
    let drawn = print::within(budget, move |budget| Ok(enpitsu_print::render(&own, budget)))?;
    let genre = || api::reading(request).ok().map(|reading| reading.puzzle.genre().id());
    Ok(drawn.unwrap_or_else(|| json!({ "genre": genre(), "status": "unknown" })))
}
