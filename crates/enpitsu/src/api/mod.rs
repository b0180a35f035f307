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
use crate::Budget;

/// Answers one request. The response has `status`, which is `error` for a bad request, and echoes `id`.
pub fn respond(verb: &str, request: &Value, budget: &Budget) -> Value {
    let mut response = Map::new();
    if let Some(id) = request.get("id") {
        response.insert("id".into(), id.clone());
    }
    response.insert("genre".into(), Value::Null);
    let fields = dispatch(verb, Request { fields: request }, budget, &mut response).unwrap_or_else(|error| {
        let (line, column) = error.position().unzip();
        let text = error.in_language(Request { fields: request }.language().unwrap_or_default());
        let genres = Some(error.fitting_genres()).filter(|genres| !genres.is_empty());
        json!({ "status": "error", "error": text, "kind": error.kind(), "line": line, "column": column, "genres": genres })
    });
    if let Value::Object(fields) = fields {
        response.extend(fields.into_iter().filter(|(_, value)| !value.is_null()));
    }
    Value::Object(response)
}

fn dispatch(verb: &str, request: Request, budget: &Budget, response: &mut Map<String, Value>) -> Result<Value> {
    let verb = match verb {
        "genres" => return catalogue::genres(request),
        "techniques" => return catalogue::techniques(request),
        "generate" => return or_unknown(verbs::generate(request, budget)),
        "draft" => return setting::draft(request),
        "assess" => setting::assess,
        "suggest" => setting::suggest,
        "open" => playing::open,
        "view" => playing::view,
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
        _ => return Err(Error::request(msg!("not-a-verb", verb = quote(verb)))),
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
