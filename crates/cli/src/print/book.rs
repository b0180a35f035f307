//! `book`.

use anyhow::{Context, Result, ensure};
use enpitsu::{Budget, Language};
use enpitsu_core::msg;
use enpitsu_core::words::Speaker;
use enpitsu_print::{Booklet, Entry, Extras};
use serde_json::{from_value, json};

use crate::args::{Book, Common, Paper};
use crate::batch::{self, Code, Output};
use crate::input::{self, Item};

const MAX_PUZZLES: usize = 5000;

struct Prepared {
    entry: Entry,
    warnings: Vec<String>,
}

pub fn run(options: &Book, common: &Common) -> Result<Code> {
    super::extension(&options.output, &["pdf"])?;
    let (mut entries, mut warnings) = (Vec::new(), Vec::new());
    let extras = Extras {
        rows: options.marks.rows.clone(),
        columns: options.marks.columns.clone(),
        walkthrough: options.walkthroughs,
    };
    // A booklet with a puzzle missing would be a silent loss, so one bad input stops it.
    let prepare =
        |item: Item, budget: &Budget| batch::guarded(|| prepare(item, &extras, common.lang, budget)).flatten();
    batch::in_order(input::items(&options.inputs), None, common, prepare, |prepared: Result<Prepared>| {
        ensure!(entries.len() < MAX_PUZZLES, "a booklet holds at most {MAX_PUZZLES} puzzles");
        let prepared = prepared?;
        entries.push(prepared.entry);
        warnings.extend(prepared.warnings);
        Ok(())
    })?;
    if !options.keep_order {
        entries.sort_by_key(|entry| entry.level.unwrap_or(u8::MAX));
    }
    let paper = match options.paper {
        Paper::A4 => enpitsu_print::Paper::A4,
        Paper::Letter => enpitsu_print::Paper::Letter,
    };
    let title = options.title.clone().unwrap_or_else(|| Speaker::of(common.lang).say(&msg!("book-title")));
    let booklet = Booklet { title, language: common.lang, paper, per_page: options.per_page.parse()? };
    let mut printed = booklet.print(&entries, &Budget::unlimited())?;
    printed.warnings.extend(warnings);
    let saved = super::save(printed, &options.output, common.json)?;
    batch::run(std::iter::once(saved), None, common, |saved: Output, _| saved)
}

fn prepare(item: Item, extras: &Extras, language: Language, budget: &Budget) -> Result<Prepared> {
    let name = item.name.clone();
    let field = |key: &str| item.field(key).cloned().unwrap_or_default();
    let text = |key| from_value::<Option<String>>(field(key)).with_context(|| format!("{name}: in `{key}`"));
    let lines = |key| from_value::<Option<Vec<usize>>>(field(key)).with_context(|| format!("{name}: in `{key}`"));
    let (headers, marked) =
        ([("title", text("title")?), ("author", text("author")?)], (lines("rows")?, lines("columns")?));
    let reading = input::reading(&item.request(&json!({ "lang": language }), false)).context(name.clone())?;
    let mut puzzle = reading.puzzle.to_builder();
    for (key, text) in headers {
        puzzle = text.iter().fold(puzzle, |puzzle, text| puzzle.header(key, text));
    }
    let extras = match marked {
        (None, None) => extras.clone(),
        (rows, columns) => Extras { rows: rows.unwrap_or_default(), columns: columns.unwrap_or_default(), ..*extras },
    };
    let entry = Entry::new(puzzle.build()?.in_language(language), &extras, budget).context(name.clone())?;
    let warnings = reading.warnings.iter().chain(&entry.warning).map(|warning| format!("{name}: {warning}")).collect();
    Ok(Prepared { entry, warnings })
}
