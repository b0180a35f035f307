//! `explain -o`: a picture and a sentence for each step.

use std::path::Path;

use anyhow::{Result, ensure};
use enpitsu::{Budget, Ending, Explanation, Puzzle, Scene, escape};
use serde_json::json;

use super::page::{self, Area, INK, Page};
use super::{Printed, deadline, fonts};
use crate::args::{Common, Inputs, Paper};
use crate::batch::{self, Code, Output};
use crate::input;

/// The most cells in all pictures together.
const MAX_CELLS: usize = 2_000_000;
const KEY: &str = "Yellow marks what a step adds, and green what it rests on. Cells are named by row and column: r2c3 is row 2, column 3.";

struct Frame {
    heading: String,
    text: String,
    scene: Scene,
}

pub fn run(inputs: &Inputs, path: &Path, common: &Common) -> Result<Code> {
    let format = super::extension(path, &["html", "pdf"])?;
    batch::run(std::iter::once(input::only(inputs)?), None, common, |item, budget| {
        let (name, request) = (item.name.clone(), item.request(&json!({}), false));
        let write = || {
            let mut reading = input::reading(&request)?;
            let explanation = enpitsu::explain(&reading.puzzle, budget);
            let (ending, genre) = (explanation.ending, reading.puzzle.genre());
            let draw = move |budget: &Budget| walkthrough(&reading.puzzle, &explanation, format, budget);
            let printed = if ending == Ending::Unknown { None } else { deadline::within(budget, draw)? };
            // Half a walkthrough must not take the place of a whole one.
            let Some(mut printed) = printed else { return Ok(Output::out_of_time(&request, &name, common.json)) };
            printed.warnings.append(&mut reading.warnings);
            printed.warnings.extend(match ending {
                Ending::Stuck => Some("the puzzle has several solutions, so the walkthrough stops short".into()),
                Ending::Contradiction => Some("the puzzle has no solution, so the walkthrough stops short".into()),
                _ => None,
            });
            let mut output = printed.save(path, common.json)?.about(&request);
            output.json.iter_mut().for_each(|line| line["genre"] = genre.id().into());
            anyhow::Ok(Output { code: Code::of(&json!(ending)), ..output })
        };
        write().unwrap_or_else(|error| Output::error(&request, &name, &format!("{error:#}"), common.json))
    })
}

fn walkthrough(puzzle: &Puzzle, explanation: &Explanation, format: &str, budget: &Budget) -> Result<Printed> {
    ensure!(
        explanation.steps.len() * puzzle.size().area() <= MAX_CELLS,
        "the walkthrough would be too large; leave out -o to get it as text"
    );
    let title = puzzle.header("title").map_or(format!("{} {}", puzzle.genre().name(), puzzle.size()), String::from);
    let frames = frames(puzzle, explanation);
    if format == "pdf" { pdf(&title, &frames, budget) } else { Ok(html(&title, &frames)) }
}

fn frames(puzzle: &Puzzle, explanation: &Explanation) -> Vec<Frame> {
    let mut answer = puzzle.blank_answer();
    let rules: Vec<&str> = puzzle.genre().rules().into_iter().map(|rule| rule.1).collect();
    let author = puzzle.header("author").map_or(String::new(), |author| format!(", by {author}"));
    let mut frames = vec![Frame {
        heading: format!("The puzzle{author}"),
        text: format!("{} {KEY}", rules.join(" ")),
        scene: Scene::new(puzzle, &answer),
    }];
    for (step, number) in explanation.steps.iter().zip(1..) {
        step.apply(&mut answer);
        frames.push(Frame {
            heading: format!("Step {number} (tier {})", step.tier),
            text: step.text.clone(),
            scene: step.scene(puzzle, &answer),
        });
    }
    let (heading, text, last) = match explanation.ending {
        Ending::Solved => {
            ("The solution", "Every step was forced, so there is no other.", explanation.answer.without_marks(puzzle))
        }
        Ending::Stuck => ("Stuck", "The puzzle has several solutions, and logic forces nothing more.", answer),
        Ending::Contradiction => {
            ("No solution", explanation.contradiction.as_deref().unwrap_or("Search shows that there is none."), answer)
        }
        Ending::Unknown => ("Out of time", "Time ran out here.", answer),
    };
    frames.push(Frame { heading: heading.into(), text: text.into(), scene: Scene::new(puzzle, &last) });
    frames
}

fn html(title: &str, frames: &[Frame]) -> Printed {
    let section = |frame: &Frame| {
        format!(
            "<section>{}<div><h2>{}</h2><p>{}</p></div></section>\n",
            frame.scene.to_svg(),
            escape(&frame.heading),
            escape(&frame.text)
        )
    };
    let (title, font, sections) = (escape(title), fonts::css(), frames.iter().map(section).collect::<String>());
    let page = format!(
        "<!doctype html>\n<html lang=\"en\"><meta charset=\"utf-8\"><meta name=\"viewport\" content=\"width=device-width\">\n\
         <title>{title}</title>\n<style>{font}\n\
         body{{font:1rem/1.5 'M PLUS 1',sans-serif;max-width:56rem;margin:2rem auto;padding:0 1rem;color:#111;background:#fff}}\n\
         section{{display:flex;flex-wrap:wrap;gap:0 1.5rem;padding:1rem 0;border-top:1px solid #ccc;break-inside:avoid;align-items:start}}\n\
         svg{{max-width:min(100%,34rem);height:auto}} div{{flex:1 1 16rem}} h2{{font-size:1.1rem}}</style>\n<h1>{title}</h1>\n{sections}</html>\n"
    );
    Printed { bytes: page.into(), warnings: Vec::new() }
}

fn pdf(title: &str, frames: &[Frame], budget: &Budget) -> Result<Printed> {
    const SIZE: f32 = 9.5;
    let (mut pages, mut page) = (Vec::new(), Page::new(Paper::A4));
    let body = page.body;
    page.text((body.x, body.y), 20.0, "start", INK, &page::shorten(title, 20.0, body.width));
    let mut y = body.y + 40.0;
    for frame in frames {
        let picture =
            Area { width: if frame.scene.pixel_size().0 > 700.0 { 330.0 } else { 220.0 }, height: 330.0, ..body };
        let words = Area { x: body.x + picture.width + 16.0, width: body.width - picture.width - 16.0, ..body };
        let lines = page::wrap(&frame.text, SIZE, words.width);
        // A long chain goes on beside the same picture.
        for (part, lines) in lines.chunks(48).enumerate() {
            let height = (page::fit(picture, &frame.scene, 0.6) * frame.scene.pixel_size().1)
                .max(page::height(lines.len(), SIZE) + 24.0);
            if y + height > body.y + body.height {
                pages.push(std::mem::replace(&mut page, Page::new(Paper::A4)).finish(pages.len() + 1));
                y = body.y;
            }
            page.scene(Area { y, ..picture }, &frame.scene, 0.6);
            page.text(
                (words.x, y + 2.0),
                12.0,
                "start",
                INK,
                &page::shorten(&(frame.heading.clone() + if part > 0 { ", continued" } else { "" }), 12.0, words.width),
            );
            page.lines(words.below(y + 24.0), SIZE, lines);
            y += height + 14.0;
        }
    }
    pages.push(page.finish(pages.len() + 1));
    super::pdf(&pages, title, budget)
}
