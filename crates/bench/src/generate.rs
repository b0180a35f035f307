//! Generating: how long it takes, and whether the results look like published puzzles.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result};
use enpitsu::{Difficulty, Genre, Puzzle, Size};

use crate::Bench;
use crate::corpus::puzzles;
use crate::drafts::{clue_places, size_near};
use crate::program::{start_up, time};
use crate::stats::{figure, geometric_mean, heading, mean, median, quantile, row};

pub const DIFFICULTIES: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];

/// Our genre, Tatham's game and its parameters, and our difficulty that is nearest to them. Three of the games have
/// no levels, and make puzzles that plain deduction solves.
const SHARED: [(&str, &str, &str, Difficulty); 11] = [
    ("masyu", "pearl", "10x10dt", Difficulty::Hard),
    ("sudoku", "solo", "3x3da", Difficulty::Medium),
    ("akari", "lightup", "10x10b20s4d2", Difficulty::Hard),
    ("slitherlink", "loopy", "10x10t0dh", Difficulty::Hard),
    ("fillomino", "filling", "10x10", Difficulty::Easy),
    ("gokigen", "slant", "10x10dh", Difficulty::Hard),
    ("hitori", "singles", "10x10dk", Difficulty::Medium),
    ("kurodoko", "range", "10x10", Difficulty::Easy),
    ("hashi", "bridges", "10x10i30e10m2d2", Difficulty::Medium),
    ("shikaku", "rect", "10x10", Difficulty::Medium),
    ("tentai-show", "galaxies", "10x10dn", Difficulty::Medium),
];

/// Clues in 100 cells, for a genre that is set on a grid.
fn density(puzzle: &Puzzle) -> Option<f64> {
    Some(100.0 * clue_places(&puzzle.to_text())?.len() as f64 / puzzle.size().area() as f64)
}

fn mean_room(puzzle: &Puzzle) -> Option<f64> {
    let text = puzzle.to_text();
    let labels = text.split_once("[rooms]")?.1.split('[').next()?.split_whitespace();
    Some(puzzle.size().area() as f64 / labels.collect::<BTreeSet<_>>().len() as f64)
}

/// Our median, and the corpus's 10th to 90th percentile. A median outside them is starred.
fn compare(ours: &[Puzzle], published: &[Puzzle], measure: fn(&Puzzle) -> Option<f64>) -> String {
    let [ours, published] = [ours, published].map(|puzzles| puzzles.iter().filter_map(measure).collect::<Vec<_>>());
    let (own, low, high) = (median(&ours), quantile(&published, 0.1), quantile(&published, 0.9));
    if own.is_nan() || (own == 0.0 && high == 0.0) {
        return "-".into();
    }
    format!("{}{} ({} to {})", figure(own), if own < low || own > high { "\\*" } else { "" }, figure(low), figure(high))
}

fn parse(texts: &[String]) -> Result<Vec<Puzzle>> {
    texts.iter().map(|text| Ok(text.parse()?)).collect()
}

pub fn run(bench: &Bench, size: Option<Size>, difficulties: &[Difficulty]) -> Result<()> {
    let names: Vec<String> = difficulties.iter().map(Difficulty::to_string).collect();
    let others = ["Failed", "Peak MB", "Clues in 100 cells", "Mean room"];
    heading(&["Genre"].into_iter().chain(names.iter().map(String::as_str)).chain(others).collect::<Vec<_>>());
    let mut all_times = Vec::new();
    for &genre in &bench.genres {
        let (mut times, mut made, mut megabytes) = (Vec::new(), Vec::new(), f64::NAN);
        for &difficulty in difficulties {
            let size = size
                .map(|size| size_near(genre, size.width()).filter(|near| near.width() < size.width()).unwrap_or(size));
            let run = bench.program.generate(genre, difficulty, size, bench.count())?;
            times.push(median(&run.times()));
            made.extend(parse(&run.puzzles())?);
            megabytes = megabytes.max(run.megabytes);
        }
        let cases = bench.corpus.as_ref().map(|corpus| corpus.cases(genre, 0, |_| true)).transpose()?;
        let published = parse(&puzzles(&cases.unwrap_or_default()))?;
        let counts = [(difficulties.len() * bench.count() - made.len()).to_string(), figure(megabytes)];
        let looks = [density, mean_room].map(|measure| compare(&made, &published, measure));
        row(genre.id(), times.iter().copied().map(figure).chain(counts).chain(looks));
        all_times.extend(times);
    }
    println!("\nTimes are median ms a puzzle; their median is {}.", figure(median(&all_times)));
    Ok(())
}

pub fn beside_tatham(bench: &Bench, games: &Path) -> Result<()> {
    heading(&["Genre", "Game", "Its ms", "Our level", "Our ms", "Times as fast", "Our ms if hard"]);
    let (mut ratios, mut hard_ratios, count) = (Vec::new(), Vec::new(), bench.count());
    for (id, game, parameters, difficulty) in SHARED {
        let (genre, program): (Genre, _) = (id.parse()?, games.join(format!("sgt-{game}")));
        if !bench.genres.contains(&genre) {
            continue;
        }
        let total = time(&program, &["--generate", &count.to_string(), parameters], 600)?.context("a game hangs")?;
        let theirs = (total - start_up(&program, &["--version"])?) / count as f64;
        let ours = |difficulty| anyhow::Ok(mean(&bench.program.generate(genre, difficulty, None, count)?.times()));
        let (like, hard) = (ours(difficulty)?, ours(Difficulty::Hard)?);
        let cells = [format!("`{game} {parameters}`"), figure(theirs), difficulty.to_string()];
        row(id, cells.into_iter().chain([like, theirs / like, hard].map(figure)));
        ratios.push(theirs / like);
        hard_ratios.push(theirs / hard);
    }
    let [like, hard] = [ratios, hard_ratios].map(|ratios| figure(geometric_mean(&ratios)));
    println!("\nIn the geometric mean we are {like} times as fast, and {hard} times if every puzzle of ours is hard.");
    Ok(())
}
