//! What a JSON value must still look like.
//!
//! | Pattern | Matches |
//! | --- | --- |
//! | An object | An object with at least these fields, each matching |
//! | A list | A list of as many items, each matching |
//! | `"<string>"`, `"<number>"`, `"<boolean>"`, `"<array>"`, `"<object>"` | Any value of that type |
//! | `{"<each>": P}` | A list that is not empty, all of whose items match P |
//! | `{"<among>": [P, ...]}` | A list in which each P matches some item |
//! | `{"<exactly>": V}`, or any other value | Only that value |

use serde_json::{Value, json};

#[track_caller]
pub fn assert_matches(actual: &Value, pattern: &Value, case: &str) {
    if let Err(mismatch) = compare(actual, pattern) {
        panic!("{case}: {mismatch}");
    }
}

fn type_name(value: &Value) -> &'static str {
    match value {
        Value::Null => "<null>",
        Value::Bool(_) => "<boolean>",
        Value::Number(_) => "<number>",
        Value::String(_) => "<string>",
        Value::Array(_) => "<array>",
        Value::Object(_) => "<object>",
    }
}

/// The error says where the two differ, and how.
fn compare(actual: &Value, pattern: &Value) -> Result<(), String> {
    let require = |holds: bool| if holds { Ok(()) } else { Err(format!("{actual} does not match {pattern}")) };
    let items = actual.as_array().map_or(&[][..], Vec::as_slice);
    if let Some(exact) = pattern.get("<exactly>") {
        return require(actual == exact);
    }
    if let Some(each) = pattern.get("<each>") {
        require(!items.is_empty())?;
        return items.iter().try_for_each(|item| compare(item, each));
    }
    if let Some(Value::Array(wanted)) = pattern.get("<among>") {
        let missing = wanted.iter().find(|wanted| items.iter().all(|item| compare(item, wanted).is_err()));
        return missing.map_or(Ok(()), |missing| Err(format!("nothing matches {missing} in {actual}")));
    }
    match pattern {
        Value::Object(fields) => {
            require(actual.is_object())?;
            fields.iter().try_for_each(|(name, field)| {
                let value = actual.get(name).ok_or_else(|| format!("{name} is missing"))?;
                compare(value, field).map_err(|mismatch| format!("in {name}, {mismatch}"))
            })
        }
        Value::Array(patterns) => {
            require(actual.is_array() && items.len() == patterns.len())?;
            items.iter().zip(patterns).try_for_each(|(item, pattern)| compare(item, pattern))
        }
        _ => require(actual == pattern || pattern == type_name(actual)),
    }
}

#[test]
fn allows_new_fields_and_nothing_else() {
    let actual = json!({ "status": "ok", "count": 2, "list": [{ "a": 1 }, { "a": 2 }], "marks": { "x": 1, "y": 0 } });
    let matches = |pattern| compare(&actual, &pattern).is_ok();
    assert!(matches(json!({ "status": "ok", "count": "<number>", "list": { "<each>": { "a": "<number>" } } })));
    assert!(matches(json!({ "list": { "<among>": [{ "a": 2 }] } })));
    for broken in [
        json!({ "gone": "<string>" }),
        json!({ "count": "<string>" }),
        json!({ "count": 3 }),
        json!({ "list": [{ "a": 1 }] }),
        json!({ "list": { "<each>": { "a": 1 } } }),
        json!({ "list": { "<among>": [{ "a": 3 }] } }),
        json!({ "marks": { "<exactly>": { "x": 1 } } }),
    ] {
        assert!(!matches(broken.clone()), "{broken}");
    }
}
