//! Effort beside the publishers' levels, and the table that turns effort into a level.

use std::path::Path;

use anyhow::Result;

use crate::Bench;
use crate::corpus::{Case, puzzles};
use crate::stats::{figure, heading, mean, quantile, rank_correlation, row, slope};

const MOST_CELLS: usize = 900;
/// With fewer puzzles, or nearly one size, a genre's own slope would be noise.
const ENOUGH_FOR_A_SLOPE: usize = 30;
/// Effort sums over the steps the places still open, which grows with the square of the area, and then scales by it.
const USUAL_SLOPE: f64 = 3.5;
const SLOPES: std::ops::RangeInclusive<f64> = 2.0..=5.5;
/// A level spans at least this much of the logarithm of effort, so that none is empty where the puzzles are few.
const NARROWEST: f64 = 0.04;

/// The effort of each case, where one that is not solved counts as the hardest.
fn efforts(bench: &Bench, cases: &[Case]) -> Result<Vec<f64>> {
    let lines = bench.program.each("grade", &puzzles(cases))?.lines;
    Ok(lines.iter().map(|line| line["effort"].as_f64().unwrap_or(f64::INFINITY)).collect())
}

/// The weights of effort are fitted on every other puzzle, from the first, so the rest are held out.
pub fn run(bench: &Bench) -> Result<()> {
    heading(&["Genre", "Puzzles", "Fitted half", "Held-out half"]);
    let mut all: [Vec<f64>; 2] = Default::default();
    for &genre in &bench.genres {
        let cases = bench.corpus()?.cases(genre, 0, |case| case.level.is_some() && case.cells <= MOST_CELLS)?;
        if cases.is_empty() {
            continue;
        }
        let (levels, efforts): (Vec<f64>, _) =
            (cases.iter().filter_map(|case| case.level).collect(), efforts(bench, &cases)?);
        let half = |values: &[f64], first: usize| values.iter().copied().skip(first).step_by(2).collect::<Vec<_>>();
        let halves = [0, 1].map(|first| rank_correlation(&half(&levels, first), &half(&efforts, first)));
        all.iter_mut().zip(halves).for_each(|(column, correlation)| column.push(correlation));
        row(genre.id(), [cases.len().to_string()].into_iter().chain(halves.map(figure)));
    }
    row("mean", ["-".into()].into_iter().chain(all.map(|column| figure(mean(&column)))));
    Ok(())
}

/// Writes, for each genre, how effort grows with the area, and the cuts between its ten levels.
pub fn levels(bench: &Bench, path: &Path) -> Result<()> {
    let mut table = String::from("genre,slope,1,2,3,4,5,6,7,8,9\n");
    let old = std::fs::read_to_string(path).unwrap_or_default();
    for genre in enpitsu::Genre::all() {
        let cases = bench.corpus()?.cases(genre, bench.per_genre, |case| case.cells <= MOST_CELLS)?;
        // A genre that this run or this corpus leaves out keeps its row.
        if cases.is_empty() || !bench.genres.contains(&genre) {
            table.extend(old.split_inclusive('\n').find(|row| row.split(',').next() == Some(genre.id())));
            continue;
        }
        let (mut areas, mut logs) = (Vec::new(), Vec::new());
        let lines = bench.program.each("grade", &puzzles(&cases))?.lines;
        // Trial and error takes so much effort that the top levels would hold nothing else, and none could be generated.
        let is_mostly_logical = 2 * lines.iter().filter(|line| line["logical"] == true).count() >= lines.len();
        let counted = cases.iter().zip(&lines).filter(|(_, line)| line["logical"] == true || !is_mostly_logical);
        for (case, effort) in counted.filter_map(|(case, line)| Some((case, line["effort"].as_f64()?))) {
            areas.push((case.puzzle.parse::<enpitsu::Puzzle>()?.size().area() as f64).ln());
            logs.push(effort.max(0.01).ln());
        }
        let own = slope(&areas, &logs);
        let slope = if logs.len() >= ENOUGH_FOR_A_SLOPE && own.is_finite() {
            own.clamp(*SLOPES.start(), *SLOPES.end())
        } else {
            USUAL_SLOPE
        };
        let slope = (100.0 * slope).round() / 100.0;
        let rest: Vec<f64> = logs.iter().zip(&areas).map(|(log, area)| log - slope * area).collect();
        let apart = |last: &mut f64, tenth| {
            *last = quantile(&rest, f64::from(tenth) / 10.0).max(*last + NARROWEST);
            Some(format!("{last:.3}"))
        };
        let cuts: Vec<String> = (1..10).scan(f64::NEG_INFINITY, apart).collect();
        table += &format!("{},{slope},{}\n", genre.id(), cuts.join(","));
    }
    Ok(std::fs::write(path, table)?)
}
