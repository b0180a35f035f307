//! `render`.

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use enpitsu::{Budget, Highlight, Reading, Scene, Verdict};
use serde_json::json;

use crate::args::{Common, Render};
use crate::batch::{self, Code, Output};
use crate::input::{self, Item};

pub fn run(options: &Render, common: &Common) -> Result<Code> {
    let format = super::extension(&options.output, &["svg", "png", "pdf"])?;
    let mut items = input::items(&options.inputs);
    let first: Vec<Item> = items.by_ref().take(2).collect();
    let several = first.len() > 1;
    batch::run(first.into_iter().chain(items).zip(1..), None, common, |(item, number): (Item, usize), budget| {
        let stem = options.output.file_stem().unwrap_or_default().to_string_lossy();
        let path: PathBuf = if several {
            options.output.with_file_name(format!("{stem}-{number}.{format}"))
        } else {
            options.output.clone()
        };
        let (name, request) = (item.name.clone(), item.request(&json!({ "lang": common.lang }), options.answer));
        let draw = || {
            let mut reading = input::reading(&request)?;
            let Some(scene) = scene(&mut reading, options, budget)? else {
                return Ok(Output::out_of_time(&request, &name, common.json));
            };
            let title = reading.puzzle.header("title").unwrap_or(reading.puzzle.genre().name());
            let Some(mut printed) = super::picture(scene, format, title, budget)? else {
                return Ok(Output::out_of_time(&request, &name, common.json));
            };
            printed.warnings.append(&mut reading.warnings);
            let mut output = super::save(printed, &path, common.json)?;
            output.json.iter_mut().for_each(|line| line["genre"] = reading.puzzle.genre().id().into());
            anyhow::Ok(output.about(&request))
        };
        batch::guarded(draw)
            .flatten()
            .unwrap_or_else(|error| Output::error(&request, &name, &format!("{error:#}"), common.json))
    })
}

/// `None` if time runs out.
fn scene(
    Reading { puzzle, answer, warnings, .. }: &mut Reading,
    options: &Render,
    budget: &Budget,
) -> Result<Option<Scene>> {
    let (rows, columns, size) = (&options.marks.rows, &options.marks.columns, puzzle.size());
    ensure!(rows.iter().all(|row| (1..=size.height()).contains(row)), "--rows must be from 1 to {}", size.height());
    ensure!(
        columns.iter().all(|column| (1..=size.width()).contains(column)),
        "--columns must be from 1 to {}",
        size.width()
    );
    let scene = if options.solution {
        let solved = enpitsu::solve(puzzle, budget);
        solved.fault.map_or(Ok(()), Err)?;
        match (solved.verdict, solved.solutions.first()) {
            (Verdict::None, _) => bail!("the puzzle has no solution; --diagnose draws the clues that conflict"),
            (_, None) => return Ok(None),
            (verdict, Some(solution)) => {
                warnings.extend(
                    (verdict != Verdict::Unique)
                        .then(|| "this is a solution, but not proved to be the only one".into()),
                );
                Scene::new(puzzle, &solution.without_marks(puzzle))
            }
        }
    } else if options.diagnose {
        let diagnosis = enpitsu::diagnose(puzzle, budget);
        diagnosis.fault.map_or(Ok(()), Err)?;
        if !diagnosis.finished {
            return Ok(None);
        }
        Scene::new(puzzle, &diagnosis.forced).highlight(puzzle, &diagnosis.undecided, Highlight::Focus).highlight(
            puzzle,
            &diagnosis.conflict,
            Highlight::Fault,
        )
    } else if options.answer {
        let Ok(judgement) = enpitsu::try_check(puzzle, answer, budget) else { return Ok(None) };
        let broken: Vec<String> = judgement.violations.into_iter().flat_map(|violation| violation.at).collect();
        Scene::new(puzzle, answer).highlight(puzzle, &broken, Highlight::Fault)
    } else {
        Scene::new(puzzle, &puzzle.blank_answer())
    };
    Ok(Some(enpitsu_print::with_rules(scene.key_arrows(rows, columns), puzzle)))
}
