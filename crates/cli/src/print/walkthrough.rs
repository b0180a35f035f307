//! `explain -o` and `techniques -o`.

use std::path::Path;

use anyhow::Result;
use enpitsu::{Budget, Ending, Genre};
use enpitsu_core::msg;
use enpitsu_core::words::Speaker;
use enpitsu_print::{DocumentFormat, Pace, walkthrough};
use serde_json::json;

use super::deadline;
use crate::args::{Common, Explain};
use crate::batch::{self, Code, Output};
use crate::input;

fn format_of(path: &Path) -> Result<DocumentFormat> {
    Ok(match super::extension(path, &["html", "pdf"])? {
        "pdf" => DocumentFormat::Pdf,
        _ => DocumentFormat::Html,
    })
}

pub fn guide(genre: Genre, path: &Path, common: &Common) -> Result<Code> {
    let printed = enpitsu_print::guide(genre, common.lang, format_of(path)?, &Budget::unlimited())?;
    let mut saved = super::save(printed, path, common.json)?;
    saved.json.iter_mut().for_each(|line| line["genre"] = genre.id().into());
    batch::run(std::iter::once(saved), None, common, |saved: Output, _| saved)
}

pub fn run(options: &Explain, path: &Path, common: &Common) -> Result<Code> {
    let (format, pace) = (format_of(path)?, if options.steps { Pace::Steps } else { Pace::Passages });
    let explain = if options.assume_unique { enpitsu::explain_assuming_uniqueness } else { enpitsu::explain };
    batch::run(std::iter::once(input::only(&options.inputs)?), None, common, |item, budget| {
        let (name, request) = (item.name.clone(), item.request(&json!({ "lang": common.lang }), false));
        let write = || {
            let mut reading = input::reading(&request)?;
            let explanation = explain(&reading.puzzle, budget);
            explanation.fault.clone().map_or(Ok(()), Err)?;
            let (ending, genre) = (explanation.ending, reading.puzzle.genre());
            let draw = move |budget: &Budget| Ok(walkthrough(&reading.puzzle, &explanation, pace, format, budget)?);
            let printed = if ending == Ending::Unknown { None } else { deadline::within(budget, draw)? };
            // Half a walkthrough must not take the place of a whole one.
            let Some(mut printed) = printed else { return Ok(Output::out_of_time(&request, &name, common.json)) };
            printed.warnings.append(&mut reading.warnings);
            if ending != Ending::Solved {
                let warning = msg!("walkthrough-stops-short", has_solutions = ending == Ending::Stuck);
                printed.warnings.push(Speaker::of(common.lang).say(&warning));
            }
            let mut output = super::save(printed, path, common.json)?.about(&request);
            output.json.iter_mut().for_each(|line| line["genre"] = genre.id().into());
            anyhow::Ok(Output { code: Code::of(&json!(ending)), ..output })
        };
        write().unwrap_or_else(|error| Output::error(&request, &name, &format!("{error:#}"), common.json))
    })
}
