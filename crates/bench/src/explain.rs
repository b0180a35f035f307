//! Explanations and hints of the corpus.

use anyhow::Result;
use enpitsu::{Budget, Format, Puzzle};
use serde_json::Value;

use crate::Bench;
use crate::corpus::{Case, puzzles};
use crate::program::milliseconds;
use crate::stats::{figure, heading, mean, median, percent, row};

/// Larger boards are left out, as in the outside judge.
const MOST_CELLS: usize = 400;
const USUAL_CELLS: usize = 100;

fn tiers(line: &Value) -> impl Iterator<Item = usize> + '_ {
    line["steps"].as_array().into_iter().flatten().filter_map(|step| Some(step["tier"].as_u64()? as usize))
}

/// The puzzle with the first half of its steps filled in.
fn half_solved(text: &str) -> Result<String> {
    let puzzle: Puzzle = text.parse()?;
    let (steps, mut answer) = (enpitsu::explain(&puzzle, &Budget::unlimited()).steps, puzzle.blank_answer());
    steps[..steps.len() / 2].iter().for_each(|step| step.apply(&mut answer));
    Ok(enpitsu::write(&puzzle, &answer, Format::Text)?.text)
}

pub fn run(bench: &Bench) -> Result<()> {
    heading(&["Genre", "Puzzles", "By logic alone", "Tier 1", "Tier 2", "Tier 3", "Tier 4", "Explain", "Hint"]);
    let (mut shares, mut all_steps, mut all_times, mut all_hints) = (Vec::new(), [0; 4], Vec::new(), Vec::new());
    for &genre in &bench.genres {
        let wanted = |case: &Case| case.cells <= MOST_CELLS && case.status.as_deref().is_none_or(|own| own == "unique");
        let cases = bench.corpus()?.cases(genre, bench.per_genre, wanted)?;
        let run = bench.program.each("explain", &puzzles(&cases))?;
        let unique: Vec<(&Case, &Value)> =
            cases.iter().zip(&run.lines).filter(|(_, line)| line["status"] != "stuck").collect();
        let is_logical = |line: &Value| line["status"] == "solved" && tiers(line).all(|tier| tier < 4);
        let logical = unique.iter().filter(|(_, line)| is_logical(line)).count();
        let mut steps = [0; 4];
        for tier in unique.iter().flat_map(|(_, line)| tiers(line)) {
            steps[tier - 1] += 1;
            all_steps[tier - 1] += 1;
        }
        let gap = |case: &Case| case.cells.abs_diff(USUAL_CELLS);
        let nearest = unique.iter().map(|(case, _)| gap(case)).min();
        let usual = || unique.iter().filter(|(case, _)| Some(gap(case)) == nearest);
        let times: Vec<f64> = usual().map(|(_, line)| milliseconds(line)).collect();
        let solved = usual().filter(|(_, line)| line["status"] == "solved");
        let halves: Vec<String> = solved.map(|(case, _)| half_solved(&case.puzzle)).collect::<Result<_>>()?;
        let hints = bench.program.each("hint", &halves)?.times();

        let cells = [unique.len().to_string(), percent(logical, unique.len())].into_iter();
        let cells = cells.chain(steps.map(|count| percent(count, steps.iter().sum())));
        row(genre.id(), cells.chain([median(&times), median(&hints)].map(figure)));
        shares.extend((!unique.is_empty()).then(|| 100.0 * logical as f64 / unique.len() as f64));
        all_times.extend(times);
        all_hints.extend(hints);
    }
    let cells = ["-".into(), format!("{:.1}%", mean(&shares))].into_iter();
    let cells = cells.chain(all_steps.map(|count| percent(count, all_steps.iter().sum())));
    row("all", cells.chain([median(&all_times), median(&all_hints)].map(figure)));
    println!("\nTimes are median ms, at 10x10 or the nearest size that the sample has. A hint is asked half way.");
    Ok(())
}
