//! How much a walkthrough gives to read. Whether it can be followed is for a reader to judge.

use std::ops::RangeInclusive;

use anyhow::Result;
use serde_json::Value;

use crate::Bench;
use crate::corpus::puzzles;
use crate::stats::{figure, heading, mean, median, row};

/// The boards that a magazine would walk through.
const CELLS: RangeInclusive<usize> = 36..=200;
/// A sentence with more words than this is hard to take in at one reading.
const LONG: usize = 30;

fn items<'a>(value: &'a Value, field: &str) -> &'a [Value] {
    value[field].as_array().map_or(&[], Vec::as_slice)
}

fn words(text: &Value) -> usize {
    text.as_str().unwrap_or_default().split_whitespace().count()
}

/// The lengths of a step's texts: one for each link of a supposition, or else its own.
fn lengths(step: &Value) -> Vec<usize> {
    match items(step, "chain") {
        [] => vec![words(&step["text"])],
        chain => chain.iter().map(words).collect(),
    }
}

fn percent_of<T>(all: &[T], is_counted: impl Fn(&T) -> bool) -> f64 {
    100.0 * all.iter().filter(|item| is_counted(item)).count() as f64 / all.len() as f64
}

pub fn run(bench: &Bench) -> Result<()> {
    heading(&["Genre", "% of texts that are long", "% of steps that suppose, unnamed", "Words a cell"]);
    let mut all: [Vec<f64>; 3] = Default::default();
    for &genre in &bench.genres {
        let cases = bench.corpus()?.cases(genre, bench.per_genre, |case| CELLS.contains(&case.cells))?;
        let (mut steps, mut words_a_cell) = (Vec::new(), Vec::new());
        let lines = bench.program.each("explain", &puzzles(&cases))?.lines;
        for (case, line) in cases.iter().zip(&lines) {
            if line["status"] == "solved" && items(line, "steps").iter().all(|step| step["tier"] != 4) {
                let read: usize = items(line, "passages").iter().map(|passage| words(&passage["text"])).sum();
                words_a_cell.push(read as f64 / case.cells as f64);
                steps.extend(items(line, "steps"));
            }
        }
        if steps.is_empty() {
            continue;
        }
        let texts: Vec<usize> = steps.iter().flat_map(|step| lengths(step)).collect();
        let figures = [
            percent_of(&texts, |&length| length > LONG),
            percent_of(&steps, |step| step["chain"].is_array() && step["technique"].is_null()),
            median(&words_a_cell),
        ];
        all.iter_mut().zip(figures).for_each(|(column, value)| column.push(value));
        row(genre.id(), figures.map(figure));
    }
    row("mean", all.map(|column| figure(mean(&column))));
    Ok(())
}
