//! One build beside another, genre by genre and in turn, so that both meet the same load.

use anyhow::Result;

use crate::Bench;
use crate::corpus::puzzles;
use crate::generate::DIFFICULTIES;
use crate::program::Program;
use crate::stats::{figure, geometric_mean, heading, row};

/// Larger boards take too long to explain for a comparison.
const MOST_CELLS: usize = 200;
/// Solving is quick, so it gets this many times the puzzles, and the better of two runs.
const MORE_TO_SOLVE: usize = 3;
/// Generating is slow, so it gets this many times fewer of each difficulty.
const FEWER_TO_GENERATE: usize = 5;

/// The geometric mean of a program's times for solving, explaining and generating.
fn measure(bench: &Bench, program: &Program, genre: enpitsu::Genre) -> Result<[f64; 3]> {
    let cases = |count| anyhow::Ok(puzzles(&bench.corpus()?.cases(genre, count, |case| case.cells <= MOST_CELLS)?));
    let solve =
        || anyhow::Ok(geometric_mean(&program.each("solve", &cases(MORE_TO_SOLVE * bench.per_genre)?)?.times()));
    let explained = program.each("explain", &cases(bench.per_genre)?)?.times();
    let mut generated = Vec::new();
    for difficulty in DIFFICULTIES {
        generated.extend(program.generate(genre, difficulty, None, bench.count().div_ceil(FEWER_TO_GENERATE))?.times());
    }
    Ok([solve()?.min(solve()?), geometric_mean(&explained), geometric_mean(&generated)])
}

pub fn run(bench: &Bench, other: &Program) -> Result<()> {
    heading(&["Genre", "Solve", "Explain", "Generate"]);
    let mut all: [Vec<f64>; 3] = Default::default();
    for &genre in &bench.genres {
        let (ours, theirs) = (measure(bench, &bench.program, genre)?, measure(bench, other, genre)?);
        let ratios = [0, 1, 2].map(|job| ours[job] / theirs[job]);
        all.iter_mut().zip(ratios).for_each(|(column, ratio)| column.push(ratio));
        row(genre.id(), ratios.map(figure));
    }
    row("all", all.map(|column| format!("{:.3}", geometric_mean(&column))));
    println!("\nEach figure is our time over the other's, in the geometric mean.");
    Ok(())
}
