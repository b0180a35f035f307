//! The verbs that write pictures and print to files.

pub mod book;
mod deadline;
pub mod render;
pub mod walkthrough;

use std::path::Path;

use anyhow::{Result, anyhow};
use enpitsu::{Budget, Scene};
use enpitsu_print::Printed;
use serde_json::json;

pub use self::deadline::within;
use crate::batch::Output;

/// The extension of a file, which must be one of `known`.
pub fn extension(path: &Path, known: &[&'static str]) -> Result<&'static str> {
    let found =
        known.iter().find(|&&own| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(own)));
    found.copied().ok_or_else(|| anyhow!("the name {} must end in .{}", path.display(), known.join(" or .")))
}

/// One picture as `svg`, `png` or `pdf`. `None` if time runs out.
pub fn picture(scene: Scene, format: &str, title: &str, budget: &Budget) -> Result<Option<Printed>> {
    let (format, title) = (format.parse()?, title.to_string());
    deadline::within(budget, move |budget| Ok(enpitsu_print::picture(&scene, format, &title, budget)?))
}

/// Saves a file, and says so.
fn save(Printed { bytes, warnings }: Printed, path: &Path, json: bool) -> Result<Output> {
    crate::save::save(path, &bytes)?;
    if json {
        return Ok(Output::json(json!({ "status": "ok", "file": path.to_string_lossy(), "warnings": warnings })));
    }
    let complaints = warnings.iter().map(|warning| format!("warning: {}\n", enpitsu::printable(warning))).collect();
    let text = format!("wrote {}\n", enpitsu::printable(&path.to_string_lossy()));
    Ok(Output { text, complaints, ..Output::default() })
}
