//! Paragraphs that each have a picture, as a web page or a PDF.

use enpitsu::{Budget, Language, Scene, escape};
use enpitsu_core::error::Result;
use enpitsu_core::words::Speaker;

use crate::files::{self, Printed};
use crate::fonts;
use crate::page::{self, Area, GREY, INK, Page, Paper};

const TEXT: f32 = 9.0;
const HEADING: f32 = 10.5;
const GAP: f32 = 14.0;
/// Points for each pixel. At the most a cell is 4.7 mm, and a 10x10 leaves room for three frames in a column.
const MOST_SCALE: f32 = 0.33;
/// A board that would be smaller than this in a column gets the width of the page.
const LEAST_SCALE: f32 = 0.25;
/// A picture keeps at least this many lines of its text under it.
const LINES_KEPT: usize = 4;
/// A picture takes at most this share of a page's height.
const TALLEST: f32 = 0.6;

/// The kinds of file that a walkthrough or a guide can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DocumentFormat {
    /// One page, with the font inside.
    Html,
    /// On A4.
    Pdf,
}

#[derive(Clone)]
pub(crate) struct Frame {
    pub heading: String,
    pub paragraphs: Vec<String>,
    pub scene: Scene,
}

pub(crate) struct Document {
    pub title: String,
    pub language: Language,
    pub paper: Paper,
    /// The rules, and how to read the pictures.
    pub preface: Vec<String>,
    pub frames: Vec<Frame>,
}

impl Document {
    pub fn print(&self, format: DocumentFormat, budget: &Budget) -> Result<Printed> {
        match format {
            DocumentFormat::Html => Ok(Printed { bytes: self.html().into(), warnings: Vec::new() }),
            DocumentFormat::Pdf => {
                files::pdf(&page::numbered(self.pages()), &self.title, Speaker::of(self.language), budget)
            }
        }
    }

    fn html(&self) -> String {
        let paragraphs =
            |texts: &[String]| texts.iter().map(|text| format!("<p>{}</p>", escape(text))).collect::<String>();
        let section = |Frame { heading, paragraphs: texts, scene }: &Frame| {
            format!(
                "<section>{}<div><h2>{}</h2>{}</div></section>\n",
                scene.to_svg(),
                escape(heading),
                paragraphs(texts)
            )
        };
        let (title, font, language) = (escape(&self.title), fonts::css(), self.language);
        let (preface, sections) = (paragraphs(&self.preface), self.frames.iter().map(section).collect::<String>());
        format!(
            "<!doctype html>\n<html lang=\"{language}\"><meta charset=\"utf-8\"><meta name=\"viewport\" content=\"width=device-width\">\n\
             <title>{title}</title>\n<style>{font}\n\
             body{{font:1rem/1.5 'M PLUS 1',sans-serif;max-width:56rem;margin:2rem auto;padding:0 1rem;color:#111;background:#fff}}\n\
             section{{display:flex;flex-wrap:wrap;gap:0 1.5rem;padding:1rem 0;border-top:1px solid #ccc;break-inside:avoid;align-items:start}}\n\
             svg{{max-width:min(100%,34rem);height:auto}} div{{flex:1 1 16rem}} h2{{font-size:1.1rem}}</style>\n\
             <h1>{title}</h1>\n{preface}\n{sections}</html>\n"
        )
    }

    pub fn pages(&self) -> Vec<Page> {
        let mut page = Page::new(self.paper);
        let body = page.body;
        page.text((body.x, body.y), 18.0, "start", INK, &page::shorten(&self.title, 18.0, body.width));
        let mut top = body.y + 30.0;
        for line in self.preface.iter().flat_map(|text| page::wrap(text, TEXT, body.width)) {
            page.text((body.x, top), TEXT, "start", GREY, &line);
            top += page::height(1, TEXT);
        }
        let half = Area { width: (body.width - GAP) / 2.0, height: TALLEST * body.height, ..body };
        let is_narrow = self.frames.iter().all(|frame| page::fit(half, &frame.scene, MOST_SCALE) >= LEAST_SCALE);
        let mut flow = Flow {
            paper: self.paper,
            done: Vec::new(),
            page,
            columns: if is_narrow { 2 } else { 1 },
            column: 0,
            top: top + GAP,
            y: top + GAP,
        };
        self.frames.iter().for_each(|frame| flow.place(frame));
        flow.done.push(flow.page);
        flow.done
    }
}

/// Fills columns from top to bottom, and pages from left to right.
struct Flow {
    paper: Paper,
    done: Vec<Page>,
    page: Page,
    columns: usize,
    column: usize,
    /// Where the columns of this page start.
    top: f32,
    y: f32,
}

impl Flow {
    fn width(&self) -> f32 {
        (self.page.body.width + GAP) / self.columns as f32 - GAP
    }

    /// The next area of some height, in this column or the first that has room.
    fn take(&mut self, height: f32, kept_with: f32) -> Area {
        let body = self.page.body;
        while self.y + height + kept_with > body.y + body.height && self.y > body.y {
            self.column += 1;
            if self.column == self.columns {
                self.done.push(std::mem::replace(&mut self.page, Page::new(self.paper)));
                (self.column, self.top) = (0, body.y);
            }
            self.y = self.top;
        }
        let area =
            Area { x: body.x + self.column as f32 * (self.width() + GAP), y: self.y, width: self.width(), height };
        self.y += height;
        area
    }

    fn place(&mut self, Frame { heading, paragraphs, scene }: &Frame) {
        let body = self.page.body;
        let lines: Vec<String> = paragraphs.iter().flat_map(|text| page::wrap(text, TEXT, self.width())).collect();
        let room = Area { width: self.width(), height: TALLEST * body.height, ..body };
        let ((_, tall), heading_height) = (page::fitted(room, scene, MOST_SCALE), page::height(1, HEADING));
        let area = self.take(heading_height + tall + GAP / 4.0, page::height(lines.len().min(LINES_KEPT), TEXT));
        self.page.text((area.x, area.y), HEADING, "start", INK, &page::shorten(heading, HEADING, area.width));
        self.page.scene(area.below(area.y + heading_height), scene, MOST_SCALE);
        for line in lines {
            let area = self.take(page::height(1, TEXT), 0.0);
            self.page.text((area.x, area.y), TEXT, "start", INK, &line);
        }
        self.y += GAP;
    }
}
