//! Solving the corpus, alone or beside cspuz_core.

use std::path::Path;

use anyhow::Result;

use crate::corpus::puzzles;
use crate::program::{TIMEOUT, milliseconds, start_up, time};
use crate::stats::{figure, geometric_mean, heading, median, quantile, row};
use crate::{Bench, plot};

const CUT_OFF: f64 = 1e3 * TIMEOUT as f64;
/// A race is for puzzles that take more ms than this.
const SLOW: f64 = 200.0;

pub fn run(bench: &Bench, peer: Option<&Path>, plot: Option<&Path>) -> Result<()> {
    match peer {
        Some(peer) => beside_peer(bench, peer, plot),
        None => alone(bench),
    }
}

fn alone(bench: &Bench) -> Result<()> {
    heading(&["Genre", "Puzzles", "Median", "At 10x10", "95%", "Slowest", "Over 1 s", "Out of time", "Peak MB"]);
    let (mut total, mut slow, mut late) = (0, 0, 0);
    for &genre in &bench.genres {
        let cases = bench.corpus()?.cases(genre, bench.per_genre, |_| true)?;
        let run = bench.program.each("solve", &puzzles(&cases))?;
        let times = run.times();
        let usual: Vec<f64> =
            cases.iter().zip(&times).filter(|(case, _)| case.cells == 100).map(|(_, &ms)| ms).collect();
        let counts = [times.iter().filter(|&&ms| ms > 1e3).count(), run.with_status("unknown")];
        let figures = [median(&times), median(&usual), quantile(&times, 0.95), quantile(&times, 1.0)].map(figure);
        let cells = [cases.len().to_string()].into_iter().chain(figures).chain(counts.map(|count| count.to_string()));
        row(genre.id(), cells.chain([figure(run.megabytes)]));
        (total, slow, late) = (total + cases.len(), slow + counts[0], late + counts[1]);
    }
    println!("\nOf {total} puzzles, {slow} took over 1 s, and {late} had no verdict in {TIMEOUT} s. Times are in ms.");
    Ok(())
}

pub fn race(bench: &Bench) -> Result<()> {
    let mut gains = Vec::new();
    for &genre in &bench.genres {
        let all = puzzles(&bench.corpus()?.cases(genre, bench.per_genre, |_| true)?);
        let alone = bench.program.each("solve", &all)?.lines;
        for (puzzle, line) in all.into_iter().zip(alone) {
            if line["status"] == "unique" && milliseconds(&line) > SLOW {
                let raced = bench.program.feed(&["solve", "--jobs", "2", "-"], &[puzzle])?;
                gains.push(milliseconds(&line) / median(&raced.times()));
            }
        }
    }
    let [mean, least, most] = [geometric_mean(&gains), quantile(&gains, 0.0), quantile(&gains, 1.0)].map(figure);
    println!("Over {} slow puzzles, two threads are {mean} times as fast as one: from {least} to {most}.", gains.len());
    Ok(())
}

fn beside_peer(bench: &Bench, peer: &Path, plot: Option<&Path>) -> Result<()> {
    let idle = start_up(peer, &[])?;
    heading(&["Genre", "Puzzles", "Our median", "Its median", "Times as fast", "We are slower on"]);
    let (mut ratios, mut all_ours, mut all_theirs) = (Vec::new(), Vec::new(), Vec::new());
    for &genre in &bench.genres {
        let cases = bench.corpus()?.cases(genre, bench.per_genre, |case| case.peer_ms.is_some())?;
        if cases.is_empty() {
            continue;
        }
        let ours = bench.program.each("solve", &puzzles(&cases))?.times();
        let mut theirs = Vec::new();
        for case in &cases {
            theirs.push(time(peer, &[&case.puzzle], TIMEOUT)?.map_or(CUT_OFF, |ms| (ms - idle).max(0.1)));
        }
        let each: Vec<f64> = theirs.iter().zip(&ours).map(|(theirs, ours)| theirs / ours).collect();
        let lost = each.iter().filter(|&&ratio| ratio < 1.0).count();
        let figures = [median(&ours), median(&theirs), geometric_mean(&each)].map(figure);
        row(genre.id(), [cases.len().to_string()].into_iter().chain(figures).chain([lost.to_string()]));
        ratios.push(geometric_mean(&each));
        all_ours.extend(ours);
        all_theirs.extend(theirs);
    }
    println!("\n{} times as fast, in the geometric mean of the genres.", figure(geometric_mean(&ratios)));
    plot.map_or(Ok(()), |path| plot::solved_against_time(path, [all_ours, all_theirs], CUT_OFF))
}
