//! `book`: a title page, each genre's rules, the puzzles, and the solutions at the back.

use anyhow::{Context, Result, ensure};
use enpitsu::{Budget, Genre, Puzzle, Scene, Verdict};
use serde_json::json;

use super::page::{self, Area, GREY, INK, Page};
use crate::args::{Book, Common, Paper};
use crate::batch::{self, Code, Output};
use crate::input::{self, Item};

const MAX_PUZZLES: usize = 5000;
/// Points for each pixel. Below the least, a cell is under 4 mm and too small to write in.
const LEAST_SCALE: f32 = 0.28;
const MOST_SCALE: f32 = 1.0;
const CAPTION: f32 = 30.0;

struct Entry {
    puzzle: Puzzle,
    solution: Option<Scene>,
    difficulty: String,
    warnings: Vec<String>,
}

struct Pages {
    paper: Paper,
    done: Vec<Page>,
}

impl Pages {
    /// Starts a page, and returns its body below the heading.
    fn start(&mut self, heading: Option<&str>) -> Area {
        let mut page = Page::new(self.paper);
        let body = page.body;
        if let Some(heading) = heading {
            page.text((body.x, body.y), 16.0, "start", INK, heading);
            page.rule(body.y + 24.0);
        }
        self.done.push(page);
        body.below(body.y + if heading.is_some() { 38.0 } else { 0.0 })
    }

    fn current(&mut self) -> &mut Page {
        self.done.last_mut().expect("a page is started before it is drawn on")
    }
}

pub fn run(options: &Book, common: &Common) -> Result<Code> {
    super::extension(&options.output, &["pdf"])?;
    let mut entries = Vec::new();
    // A booklet with a puzzle missing would be a silent loss, so one bad input stops it.
    let prepare = |item: Item, budget: &Budget| batch::guarded(|| prepare(item, budget)).flatten();
    batch::in_order(input::items(&options.inputs), None, common, prepare, |entry: Result<Entry>| {
        ensure!(entries.len() < MAX_PUZZLES, "a booklet holds at most {MAX_PUZZLES} puzzles");
        entry.map(|entry| entries.push(entry))
    })?;
    let mut pages = Pages { paper: options.paper, done: Vec::new() };
    let mut genres: Vec<Genre> = Vec::new();
    entries.iter().for_each(|entry| genres.extend(Some(entry.puzzle.genre()).filter(|genre| !genres.contains(genre))));
    title_page(&mut pages, &options.title, &genres, entries.len());
    rules(&mut pages, &genres);
    let shape = [("1", (1, 1)), ("2", (1, 2)), ("6", (2, 3))]
        .into_iter()
        .find(|shape| shape.0 == options.per_page)
        .map_or((2, 2), |shape| shape.1);
    puzzles(&mut pages, &entries, shape);
    solutions(&mut pages, &entries);
    let pages: Vec<String> = pages.done.into_iter().zip(1..).map(|(page, number)| page.finish(number)).collect();
    let mut printed = super::pdf(&pages, &options.title, &Budget::unlimited())?;
    printed.warnings.extend(entries.into_iter().flat_map(|entry| entry.warnings));
    let saved = printed.save(&options.output, common.json)?;
    batch::run(std::iter::once(saved), None, common, |saved: Output, _| saved)
}

fn prepare(item: Item, budget: &Budget) -> Result<Entry> {
    let name = item.name.clone();
    let reading = input::reading(&item.request(&json!({}), false)).context(name.clone())?;
    let (puzzle, solved) = (&reading.puzzle, enpitsu::solve(&reading.puzzle, budget));
    let fault = match solved.verdict {
        Verdict::Unique => None,
        Verdict::Multiple => Some("it has several solutions, and one is printed"),
        Verdict::None => Some("it has no solution"),
        Verdict::Unknown => Some("time ran out before its solution was proved unique"),
    };
    let graded = || enpitsu::grade(puzzle, budget).map_or(String::new(), |grade| grade.difficulty.to_string());
    Ok(Entry {
        solution: solved.solutions.first().map(|solution| Scene::new(puzzle, &solution.without_marks(puzzle))),
        difficulty: puzzle.header("difficulty").map_or_else(graded, String::from),
        warnings: reading
            .warnings
            .iter()
            .map(String::as_str)
            .chain(fault)
            .map(|warning| format!("{name}: {warning}"))
            .collect(),
        puzzle: reading.puzzle,
    })
}

fn title_page(pages: &mut Pages, title: &str, genres: &[Genre], count: usize) {
    let body = pages.start(None);
    let (page, middle, mut y) = (pages.current(), body.x + body.width / 2.0, body.y + body.height / 4.0);
    for line in page::wrap(title, 32.0, body.width).iter().take(6) {
        page.text((middle, y), 32.0, "middle", INK, line);
        y += 46.0;
    }
    page.rule(y + 8.0);
    let names: Vec<&str> = genres.iter().map(|genre| genre.name()).collect();
    let lines = [format!("{count} puzzle{}", if count == 1 { "" } else { "s" })].into_iter().chain(page::wrap(
        &names.join(", "),
        13.0,
        body.width * 0.8,
    ));
    lines.zip(0..).for_each(|(line, index)| {
        page.text((middle, y + 28.0 + page::height(index, 14.0)), 13.0, "middle", GREY, &line)
    });
}

fn rules(pages: &mut Pages, genres: &[Genre]) {
    const SIZE: f32 = 9.5;
    let mut rest = pages.start(Some("Rules"));
    for genre in genres {
        let example = genre.example();
        let solution = enpitsu::solve(&example, &Budget::unlimited()).solutions.pop().unwrap_or(example.blank_answer());
        let scenes =
            [example.blank_answer(), solution.without_marks(&example)].map(|answer| Scene::new(&example, &answer));
        let pictures = Area { x: rest.x + rest.width - 250.0, width: 250.0, height: 190.0, ..rest };
        let numbered = genre.rules().into_iter().zip(1..).map(|(rule, number)| format!("{number}. {}", rule.1));
        let lines: Vec<String> = numbered.flat_map(|rule| page::wrap(&rule, SIZE, rest.width - 266.0)).collect();
        let tall = page::fit(Area { width: 120.0, ..pictures }, &scenes[1], 0.5) * scenes[1].pixel_size().1;
        let height = 22.0 + page::height(lines.len(), SIZE).max(tall);
        if height > rest.height {
            rest = pages.start(Some("Rules"));
        }
        let page = pages.current();
        page.text((rest.x, rest.y), 13.0, "start", INK, genre.name());
        page.lines(rest.below(rest.y + 22.0), SIZE, &lines);
        Area { y: rest.y + 22.0, ..pictures }
            .split(2, 1, 10.0)
            .zip(&scenes)
            .for_each(|(area, scene)| page.scene(area, scene, 0.5));
        rest = rest.below(rest.y + height + 18.0);
    }
}

/// Hands out the parts of pages. A picture that would be too small in one gets a page to itself.
struct Parts {
    shape: (usize, usize),
    heading: Option<&'static str>,
    free: Vec<Area>,
}

impl Parts {
    fn next(&mut self, pages: &mut Pages, scene: &Scene, least_scale: f32) -> Area {
        let part = Page::new(pages.paper).body.split(self.shape.0, self.shape.1, 22.0).next();
        if part.is_none_or(|part| page::fit(part.below(part.y + CAPTION), scene, MOST_SCALE) < least_scale) {
            self.free.clear();
            return pages.start(self.heading);
        }
        if self.free.is_empty() {
            self.free = pages.start(self.heading).split(self.shape.0, self.shape.1, 22.0).collect();
        }
        self.free.remove(0)
    }
}

fn puzzles(pages: &mut Pages, entries: &[Entry], shape: (usize, usize)) {
    let mut parts = Parts { shape, heading: None, free: Vec::new() };
    for (Entry { puzzle, difficulty, .. }, number) in entries.iter().zip(1..) {
        let scene = Scene::new(puzzle, &puzzle.blank_answer());
        let part = parts.next(pages, &scene, LEAST_SCALE);
        let picture = part.below(part.y + CAPTION);
        let x = part.x + (part.width - page::fit(picture, &scene, MOST_SCALE) * scene.pixel_size().0) / 2.0;
        let room = part.x + part.width - x - 4.0;
        let title = format!("{number}. {}", puzzle.header("title").unwrap_or(puzzle.genre().name()));
        let author = puzzle.header("author").map(|author| format!("by {author}"));
        let details = [
            puzzle.header("title").map(|_| puzzle.genre().name()),
            Some(difficulty.as_str()).filter(|text| !text.is_empty()),
            author.as_deref(),
        ];
        let page = pages.current();
        page.text((x + 4.0, part.y), 12.0, "start", INK, &page::shorten(&title, 12.0, room));
        page.text(
            (x + 4.0, part.y + 16.0),
            9.0,
            "start",
            GREY,
            &page::shorten(&details.into_iter().flatten().collect::<Vec<_>>().join(" · "), 9.0, room),
        );
        page.scene(Area { x, ..picture }, &scene, MOST_SCALE);
    }
}

fn solutions(pages: &mut Pages, entries: &[Entry]) {
    let mut parts = Parts { shape: (3, 4), heading: Some("Solutions"), free: Vec::new() };
    for (entry, number) in entries.iter().zip(1..) {
        let blank = Scene::new(&entry.puzzle, &entry.puzzle.blank_answer());
        let scene = entry.solution.as_ref().unwrap_or(&blank);
        let part = parts.next(pages, scene, LEAST_SCALE / 2.0);
        let label = format!(
            "{number}. {}",
            if entry.solution.is_some() { entry.puzzle.genre().name() } else { "No solution was found" }
        );
        pages.current().text((part.x + 2.0, part.y), 9.0, "start", INK, &label);
        pages.current().scene(part.below(part.y + 14.0), scene, 0.5);
    }
}
