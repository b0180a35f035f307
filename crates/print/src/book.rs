//! A booklet: a title page, each genre's rules, the puzzles, and the solutions at the back.

use enpitsu::{Budget, Genre, Language, Scene};
use enpitsu_core::error::Result;
use enpitsu_core::msg;
use enpitsu_core::words::{Join, Speaker, joined};

use crate::entry::Entry;
use crate::files::{self, Printed};
use crate::illustrated::{Document, Frame};
use crate::page::{self, Area, GREY, INK, Page, Paper};

/// Points for each pixel. Below the least, a cell is under 4 mm and too small to write in.
const LEAST_SCALE: f32 = 0.28;
const MOST_SCALE: f32 = 1.0;
/// Examples and solutions are only read, so they are drawn smaller.
const SMALL_SCALE: f32 = 0.5;
/// The height of the two lines above a puzzle, and the gap between the parts of a page.
const CAPTION: f32 = 30.0;
const GAP: f32 = 22.0;

/// How a booklet is laid out.
pub struct Booklet {
    /// It goes on the first page.
    pub title: String,
    /// The size of its pages.
    pub paper: Paper,
    /// How many puzzles go on a page: 1, 2, 4 or 6.
    pub per_page: usize,
    /// The language of its rules and headings.
    pub language: Language,
}

impl Booklet {
    /// The booklet as a PDF.
    pub fn print(&self, entries: &[Entry], budget: &Budget) -> Result<Printed> {
        files::pdf(&self.pages(entries), &self.title, Speaker::of(self.language), budget)
    }

    /// Each page as SVG.
    fn pages(&self, entries: &[Entry]) -> Vec<String> {
        let speaker = Speaker::of(self.language);
        let mut pages = Pages { paper: self.paper, speaker, done: Vec::new() };
        let mut genres: Vec<Genre> = Vec::new();
        for genre in entries.iter().map(|entry| entry.puzzle.genre()) {
            if !genres.contains(&genre) {
                genres.push(genre);
            }
        }
        let columns = if self.per_page > 2 { 2 } else { 1 };
        pages.title_page(&self.title, &genres, entries.len());
        pages.rules(&genres, entries);
        pages.puzzles(entries, Parts::new(columns, self.per_page.div_ceil(columns).max(1), None));
        pages.solutions(entries);
        pages.key_steps(entries);
        page::numbered(pages.done)
    }
}

struct Pages {
    paper: Paper,
    speaker: Speaker<'static>,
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

    fn name(&self, genre: Genre) -> &'static str {
        genre.name_in(self.speaker.language())
    }

    fn title_page(&mut self, title: &str, genres: &[Genre], count: usize) {
        let body = self.start(None);
        let names = self.speaker.spell(&joined(Join::Commas, genres.iter().map(|&genre| self.name(genre))));
        let mut contents = vec![self.speaker.say(&msg!("book-count", count))];
        contents.extend(page::wrap(&names, 13.0, body.width * 0.8));

        let (page, middle, mut y) = (self.current(), body.x + body.width / 2.0, body.y + body.height / 4.0);
        for line in page::wrap(title, 32.0, body.width).iter().take(6) {
            page.text((middle, y), 32.0, "middle", INK, line);
            y += 46.0;
        }
        page.rule(y + 8.0);
        for (index, line) in contents.iter().enumerate() {
            page.text((middle, y + 28.0 + page::height(index, 14.0)), 13.0, "middle", GREY, line);
        }
    }

    fn rules(&mut self, genres: &[Genre], entries: &[Entry]) {
        const SIZE: f32 = 9.5;
        let heading = self.speaker.say(&msg!("book-rules"));
        let mut rest = self.start(Some(&heading));
        for &genre in genres {
            let example = genre.example();
            let solution =
                enpitsu::solve(&example, &Budget::unlimited()).solutions.pop().unwrap_or(example.blank_answer());
            let scenes =
                [example.blank_answer(), solution.without_marks(&example)].map(|answer| Scene::new(&example, &answer));
            let pictures = Area { x: rest.x + rest.width - 250.0, width: 250.0, height: 190.0, ..rest };
            let is_needed = |id| entries.iter().any(|entry| entry.puzzle.genre() == genre && entry.puzzle.has_rule(id));
            let numbered = genre
                .rules_in(self.speaker.language())
                .into_iter()
                .filter(|&(id, _)| is_needed(id))
                .zip(1..)
                .map(|((_, text), number)| format!("{number}. {text}"));
            let lines: Vec<String> = numbered.flat_map(|rule| page::wrap(&rule, SIZE, rest.width - 266.0)).collect();
            let (_, tall) = page::fitted(Area { width: 120.0, ..pictures }, &scenes[1], SMALL_SCALE);
            let height = 22.0 + page::height(lines.len(), SIZE).max(tall);
            if height > rest.height {
                rest = self.start(Some(&heading));
            }
            let (name, page) = (self.name(genre), self.current());
            page.text((rest.x, rest.y), 13.0, "start", INK, name);
            page.lines(rest.below(rest.y + 22.0), SIZE, &lines);
            for (area, scene) in (Area { y: rest.y + 22.0, ..pictures }).split(2, 1, 10.0).zip(&scenes) {
                page.scene(area, scene, SMALL_SCALE);
            }
            rest = rest.below(rest.y + height + 18.0);
        }
    }

    fn puzzles(&mut self, entries: &[Entry], mut parts: Parts) {
        for (Entry { puzzle, blank: scene, difficulty, level, .. }, number) in entries.iter().zip(1..) {
            let part = parts.next(self, scene, LEAST_SCALE);
            let picture = part.below(part.y + CAPTION);
            let (wide, _) = page::fitted(picture, scene, MOST_SCALE);
            let x = part.x + (part.width - wide) / 2.0;
            let room = part.x + part.width - x - 4.0;
            let genre = self.name(puzzle.genre());
            let title = format!("{number}. {}", puzzle.header("title").unwrap_or(genre));
            let author =
                puzzle.header("author").map(|author| self.speaker.say(&msg!("by-author", author = author.to_string())));
            let level = level.map(|level| self.speaker.say(&msg!("book-level", level)));
            let details =
                [puzzle.header("title").and(Some(genre)), difficulty.as_deref(), level.as_deref(), author.as_deref()];
            let details = details.into_iter().flatten().collect::<Vec<_>>().join(" · ");
            let page = self.current();
            page.text((x + 4.0, part.y), 12.0, "start", INK, &page::shorten(&title, 12.0, room));
            page.text((x + 4.0, part.y + 16.0), 9.0, "start", GREY, &page::shorten(&details, 9.0, room));
            page.scene(Area { x, ..picture }, scene, MOST_SCALE);
        }
    }

    fn solutions(&mut self, entries: &[Entry]) {
        let mut parts = Parts::new(3, 4, Some(self.speaker.say(&msg!("book-solutions"))));
        for (Entry { puzzle, blank, solution, key, .. }, number) in entries.iter().zip(1..) {
            let (scene, label) = match solution {
                Some(scene) => (scene, puzzle.header("title").unwrap_or(self.name(puzzle.genre())).into()),
                None => (blank, self.speaker.say(&msg!("book-none-found"))),
            };
            let part = parts.next(self, scene, LEAST_SCALE / 2.0);
            let mut lines = vec![page::shorten(&format!("{number}. {label}"), 9.0, part.width)];
            let key = key.clone().map(|key| self.speaker.say(&msg!("book-key", key)));
            lines.extend(key.iter().flat_map(|key| page::wrap(key, 9.0, part.width)));
            self.current().lines(Area { x: part.x + 2.0, ..part }, 9.0, &lines);
            self.current().scene(part.below(part.y + page::height(lines.len(), 9.0)), scene, SMALL_SCALE);
        }
    }

    fn key_steps(&mut self, entries: &[Entry]) {
        let speaker = self.speaker;
        let numbered = entries.iter().zip(1..).flat_map(|(entry, number): (&Entry, usize)| {
            entry.key_steps.iter().map(move |frame| {
                let heading = speaker.say(&msg!("book-key-step", number, name = frame.heading.clone()));
                Frame { heading, ..frame.clone() }
            })
        });
        let frames: Vec<Frame> = numbered.collect();
        if !frames.is_empty() {
            let (title, preface) = (speaker.say(&msg!("book-key-steps")), vec![speaker.say(&msg!("how-to-read"))]);
            self.done
                .extend(Document { title, language: speaker.language(), paper: self.paper, preface, frames }.pages());
        }
    }
}

/// Hands out the parts of pages. A picture that would be too small in one gets a page to itself.
struct Parts {
    columns: usize,
    rows: usize,
    heading: Option<String>,
    free: Vec<Area>,
}

impl Parts {
    fn new(columns: usize, rows: usize, heading: Option<String>) -> Parts {
        Parts { columns, rows, heading, free: Vec::new() }
    }

    fn next(&mut self, pages: &mut Pages, scene: &Scene, least_scale: f32) -> Area {
        let part = Page::new(pages.paper).body.split(self.columns, self.rows, GAP).next();
        if part.is_none_or(|part| page::fit(part.below(part.y + CAPTION), scene, MOST_SCALE) < least_scale) {
            self.free.clear();
            return pages.start(self.heading.as_deref());
        }
        if self.free.is_empty() {
            self.free = pages.start(self.heading.as_deref()).split(self.columns, self.rows, GAP).collect();
        }
        self.free.remove(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Extras;

    fn pages(puzzle: &str, extras: &Extras) -> String {
        let entry = Entry::new(puzzle.parse().unwrap(), extras, &Budget::unlimited()).unwrap();
        Booklet { title: "A set".into(), paper: Paper::A4, per_page: 1, language: Language::English }
            .pages(&[entry])
            .concat()
    }

    #[test]
    fn a_puzzle_has_its_credits_its_key_and_its_key_steps() {
        let example = "nanro".parse::<Genre>().unwrap().example().to_text();
        let puzzle = example.replacen('\n', "\ntitle: Dusk\nauthor: Kei\n", 1);
        let printed = pages(&puzzle, &Extras { rows: vec![2, 5], columns: Vec::new(), walkthrough: true });
        for part in ["1. Dusk", "by Kei", "level ", "Answer key: 14,14", "Key steps"] {
            assert!(printed.contains(part), "{part}");
        }
        let plain = pages(&puzzle, &Extras::default());
        assert!(!plain.contains("Answer key") && !plain.contains("Key steps"));
    }

    #[test]
    fn the_rule_of_a_variant_is_printed_only_for_a_puzzle_that_has_it() {
        let has_the_rule = |link| pages(link, &Extras::default()).contains("In the variant");
        assert!(has_the_rule("https://puzz.link/p?slither/f/2/1/33"));
        assert!(!has_the_rule("https://puzz.link/p?slither/2/1/33"));
    }
}
