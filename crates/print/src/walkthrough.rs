//! A picture and a sentence for each step.

use enpitsu::{Budget, Ending, Explanation, Puzzle, Scene, escape};
use enpitsu_core::error::{Error, ErrorKind, Result};
use enpitsu_core::msg;
use enpitsu_core::words::{Message, Speaker};

use crate::files::{self, Printed};
use crate::fonts;
use crate::page::{self, Area, INK, Page, Paper};

/// The most cells in all pictures together.
const MAX_CELLS: usize = 2_000_000;

/// The kinds of file that a walkthrough can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WalkthroughFormat {
    /// One page, with the font inside.
    Html,
    /// On A4.
    Pdf,
}

struct Frame {
    heading: String,
    text: String,
    scene: Scene,
}

/// An illustrated walkthrough.
pub fn walkthrough(
    puzzle: &Puzzle,
    explanation: &Explanation,
    format: WalkthroughFormat,
    budget: &Budget,
) -> Result<Printed> {
    if explanation.steps.len() * puzzle.size().area() > MAX_CELLS {
        return Err(Error::new(ErrorKind::Unrepresentable, msg!("walkthrough-too-large")));
    }
    let title = puzzle.header("title").map_or(format!("{} {}", puzzle.genre().name(), puzzle.size()), String::from);
    let frames = frames(puzzle, explanation);
    if format == WalkthroughFormat::Pdf { pdf(&title, &frames, budget) } else { Ok(html(&title, &frames)) }
}

fn frames(puzzle: &Puzzle, explanation: &Explanation) -> Vec<Frame> {
    let say = |message: Message| Speaker::default().say(&message);
    let mut answer = puzzle.blank_answer();
    let rules: Vec<&str> = puzzle.genre().rules().into_iter().map(|(_, text)| text).collect();
    let mut frames = vec![Frame {
        heading: say(match puzzle.header("author") {
            Some(author) => msg!("the-puzzle-by", author = author.to_string()),
            None => msg!("the-puzzle"),
        }),
        text: say(msg!("rules-and-key", rules = rules.join(" "))),
        scene: Scene::new(puzzle, &answer),
    }];
    for (step, number) in explanation.steps.iter().zip(1..) {
        step.apply(&mut answer);
        let heading = say(msg!("step-heading", number, tier = step.tier));
        frames.push(Frame { heading, text: step.text.clone(), scene: step.scene(puzzle, &answer) });
    }
    let (heading, text) = match explanation.ending {
        Ending::Solved => (msg!("solved-heading"), msg!("solved-text")),
        Ending::Stuck => (msg!("stuck-heading"), msg!("stuck-text")),
        Ending::Contradiction => (msg!("none-heading"), msg!("none-text")),
        Ending::Unknown => (msg!("unknown-heading"), msg!("unknown-text")),
    };
    let last = if explanation.ending == Ending::Solved { explanation.answer.without_marks(puzzle) } else { answer };
    let text = explanation.contradiction.clone().unwrap_or_else(|| say(text));
    frames.push(Frame { heading: say(heading), text, scene: Scene::new(puzzle, &last) });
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
    files::pdf(&pages, title, Speaker::default(), budget)
}
