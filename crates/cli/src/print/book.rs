//! `book`.

use anyhow::{Context, Result, ensure};
use enpitsu::{Budget, Language};
use enpitsu_core::msg;
use enpitsu_core::words::Speaker;
use enpitsu_print::{Booklet, Entry};
use serde_json::json;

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
    // A booklet with a puzzle missing would be a silent loss, so one bad input stops it.
    let prepare = |item: Item, budget: &Budget| batch::guarded(|| prepare(item, common.lang, budget)).flatten();
    batch::in_order(input::items(&options.inputs), None, common, prepare, |prepared: Result<Prepared>| {
        ensure!(entries.len() < MAX_PUZZLES, "a booklet holds at most {MAX_PUZZLES} puzzles");
        let prepared = prepared?;
        entries.push(prepared.entry);
        warnings.extend(prepared.warnings);
        Ok(())
    })?;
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

fn prepare(item: Item, language: Language, budget: &Budget) -> Result<Prepared> {
    let name = item.name.clone();
    let reading = input::reading(&item.request(&json!({ "lang": language }), false)).context(name.clone())?;
    let entry = Entry::new(reading.puzzle, budget).context(name.clone())?;
    let warnings = reading.warnings.iter().chain(&entry.warning).map(|warning| format!("{name}: {warning}")).collect();
    Ok(Prepared { entry, warnings })
}
