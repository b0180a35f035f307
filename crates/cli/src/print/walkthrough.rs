//! `explain -o`.

use std::path::Path;

use anyhow::Result;
use enpitsu::{Budget, Ending};
use enpitsu_print::{WalkthroughFormat, walkthrough};
use serde_json::json;

use super::deadline;
use crate::args::{Common, Inputs};
use crate::batch::{self, Code, Output};
use crate::input;

pub fn run(inputs: &Inputs, path: &Path, common: &Common) -> Result<Code> {
    let format = match super::extension(path, &["html", "pdf"])? {
        "pdf" => WalkthroughFormat::Pdf,
        _ => WalkthroughFormat::Html,
    };
    batch::run(std::iter::once(input::only(inputs)?), None, common, |item, budget| {
        let (name, request) = (item.name.clone(), item.request(&json!({}), false));
        let write = || {
            let mut reading = input::reading(&request)?;
            let explanation = enpitsu::explain(&reading.puzzle, budget);
            explanation.fault.clone().map_or(Ok(()), Err)?;
            let (ending, genre) = (explanation.ending, reading.puzzle.genre());
            let draw = move |budget: &Budget| Ok(walkthrough(&reading.puzzle, &explanation, format, budget)?);
            let printed = if ending == Ending::Unknown { None } else { deadline::within(budget, draw)? };
            // Half a walkthrough must not take the place of a whole one.
            let Some(mut printed) = printed else { return Ok(Output::out_of_time(&request, &name, common.json)) };
            printed.warnings.append(&mut reading.warnings);
            printed.warnings.extend(match ending {
                Ending::Stuck => Some("the puzzle has several solutions, so the walkthrough stops short".into()),
                Ending::Contradiction => Some("the puzzle has no solution, so the walkthrough stops short".into()),
                _ => None,
            });
            let mut output = super::save(printed, path, common.json)?.about(&request);
            output.json.iter_mut().for_each(|line| line["genre"] = genre.id().into());
            anyhow::Ok(Output { code: Code::of(&json!(ending)), ..output })
        };
        write().unwrap_or_else(|error| Output::error(&request, &name, &format!("{error:#}"), common.json))
    })
}
