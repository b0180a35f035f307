//! Every verb as a function from JSON to JSON. The command line's `--json` and the studio's server are thin layers
//! over it, and it knows neither of them.
//!
//! ```
//! use enpitsu::{Budget, api};
//!
//! let request = serde_json::json!({ "id": 7, "puzzle": "https://puzz.link/p?slither/1/1/4" });
//! let response = api::respond("solve", &request, &Budget::unlimited());
//! assert_eq!((&response["id"], &response["status"]), (&7.into(), &"unique".into()));
//! ```

mod catalogue;
mod explaining;
mod playing;
mod request;
mod setting;
mod tasks;
mod verbs;

use enpitsu_core::error::{Error, ErrorKind, Result};
use enpitsu_core::msg;
use enpitsu_core::words::quote;
use serde_json::{Map, Value, json};

pub use self::catalogue::{describe, describe_in};
use self::request::Request;
pub use self::request::reading;
pub use self::verbs::generated;
use crate::{Budget, Reading};

/// Answers one request. The response has `status`, which is `error` for a bad request, and echoes `id`.
pub fn respond(verb: &str, request: &Value, budget: &Budget) -> Value {
    answer(searching(verb).or(quick(verb)), verb, request, budget)
}

/// Like [`respond`], for the verbs that only read and draw. A program that calls no other leaves search out.
#[doc(hidden)]
pub fn respond_quickly(verb: &str, request: &Value, budget: &Budget) -> Value {
    answer(quick(verb), verb, request, budget)
}

/// The response that tells of an error, in the request's language.
#[doc(hidden)]
pub fn refusal(error: &Error, request: &Value) -> Value {
    let text = error.in_language(Request { fields: request }.language().unwrap_or_default());
    let mut fields = json!({ "status": "error", "error": text, "kind": error.kind() });
    if let Some((line, column)) = error.position() {
        (fields["line"], fields["column"]) = (line.into(), column.into());
    }
    if !error.fitting_genres().is_empty() {
        fields["genres"] = json!(error.fitting_genres());
    }
    fields
}

enum Verb {
    /// It reads what it needs from the request.
    Free(fn(Request, &Budget) -> Result<Value>),
    OfPuzzle(fn(&mut Reading, Request, &Budget) -> Result<Value>),
}

fn quick(verb: &str) -> Option<Verb> {
    Some(match verb {
        "genres" => Verb::Free(|request, _| catalogue::genres(request)),
        "draft" => Verb::Free(|request, _| setting::draft(request)),
        "open" => Verb::OfPuzzle(playing::open),
        "view" => Verb::OfPuzzle(playing::view),
        _ => return None,
    })
}

fn searching(verb: &str) -> Option<Verb> {
    Some(Verb::OfPuzzle(match verb {
        "techniques" => return Some(Verb::Free(|request, _| catalogue::techniques(request))),
        "generate" => return Some(Verb::Free(verbs::generate)),
        "assess" => setting::assess,
        "suggest" => setting::suggest,
        "mistakes" => playing::mistakes,
        "solve" => verbs::solve,
        "check" => verbs::check,
        "explain" => explaining::explain,
        "hint" => explaining::hint,
        "grade" => explaining::grade,
        "review" => verbs::review,
        "key" => verbs::key,
        "convert" => verbs::convert,
        "task" => tasks::task,
        "score" => tasks::score,
        "move" => tasks::judge,
        "minimize" => verbs::minimize,
        _ => return None,
    }))
}

fn answer(verb: Option<Verb>, name: &str, request: &Value, budget: &Budget) -> Value {
    let mut response = Map::new();
    if let Some(id) = request.get("id") {
        response.insert("id".into(), id.clone());
    }
    response.insert("genre".into(), Value::Null);
    let verb = verb.ok_or_else(|| Error::request(msg!("not-a-verb", verb = quote(name))));
    let fields = verb.and_then(|verb| carry_out(verb, Request { fields: request }, budget, &mut response));
    if let Value::Object(fields) = fields.unwrap_or_else(|error| refusal(&error, request)) {
        response.extend(fields.into_iter().filter(|(_, value)| !value.is_null()));
    }
    Value::Object(response)
}

fn carry_out(verb: Verb, request: Request, budget: &Budget, response: &mut Map<String, Value>) -> Result<Value> {
    let verb = match verb {
        Verb::Free(verb) => return or_unknown(verb(request, budget)),
        Verb::OfPuzzle(verb) => verb,
    };
    let mut reading = reading(request.fields)?;
    response.insert("genre".into(), reading.puzzle.genre().id().into());
    let mut fields = or_unknown(verb(&mut reading, request, budget))?;
    if !reading.warnings.is_empty() {
        fields["warnings"] = reading.warnings.into();
    }
    Ok(fields)
}

/// Running out of budget is an answer, and not an error.
fn or_unknown(fields: Result<Value>) -> Result<Value> {
    match fields {
        Err(error) if error.kind() == ErrorKind::OutOfBudget => Ok(json!({ "status": "unknown" })),
        fields => fields,
    }
}

/// A verdict that the checker does not bear out is an error.
fn trusted(fault: &Option<Error>) -> Result<()> {
    fault.clone().map_or(Ok(()), Err)
}
