//! Large boards and long batches.

use anyhow::{Context, Result};
use enpitsu::{Difficulty, Genre, Size};
use serde_json::{Value, json};

use crate::Bench;
use crate::drafts::{draft, is_in_half, size_near};
use crate::program::{start_up, time};
use crate::stats::{figure, heading, median, row};

pub fn growth(bench: &Bench) -> Result<()> {
    heading(&["Genre", "Usual size: ms", "MB", "Large size", "ms", "MB", "Time a cell, large over usual"]);
    for &genre in &bench.genres {
        let usual = genre.usual_size();
        let Some(large) = size_near(genre, (10.0 * usual.area() as f64).sqrt().round() as usize) else { continue };
        let measure = |size: Size| {
            let puzzles = bench.program.generate(genre, Difficulty::Easy, Some(size), bench.count())?.puzzles();
            // The first runs also pay for fresh memory.
            let run = bench.program.each("solve", &[&puzzles[..]; 5].concat())?;
            anyhow::Ok([median(&run.times()), if puzzles.is_empty() { f64::NAN } else { run.megabytes }])
        };
        let (small, big) = (measure(usual)?, measure(large)?);
        let growth = (big[0] / large.area() as f64) / (small[0] / usual.area() as f64);
        let cells = small.map(figure).into_iter().chain([large.to_string()]).chain(big.map(figure));
        row(genre.id(), cells.chain([figure(growth)]));
    }
    Ok(())
}

/// A blank board, one with a few large clues, and one that is half full of small clues and walls.
fn absurd_boards(genre: Genre, size: Size) -> Vec<String> {
    let blank = draft(&json!({ "genre": genre.id(), "size": size.to_string() }));
    let list = |field: &str| blank["board"][field].as_array().into_iter().flatten();
    let clues = |is_taken: fn(usize) -> bool, largest: u64| {
        let mut edits = Vec::new();
        for (shift, tool) in list("tools").enumerate() {
            let places = tool["places"].as_object().into_iter().flat_map(|places| places.keys()).enumerate();
            edits.extend(places.filter(|(index, _)| is_taken(index + 7 * shift)).map(|(index, place)| {
                let number = tool["most"].as_u64().map(|most| most.min(largest) - index as u64 % 2);
                json!({ "edit": "clue", "tool": tool["name"], "place": place, "number": number })
            }));
        }
        edits
    };
    let walls = list("walls").enumerate().filter(|&(index, _)| is_in_half(index));
    let walls = walls.map(|(_, wall)| json!({ "edit": "wall", "place": wall["place"], "on": true }));
    let crowded: Vec<Value> = clues(is_in_half, 3).into_iter().chain(walls).collect();
    [Vec::new(), clues(|index| index % 997 == 500, 900), crowded]
        .into_iter()
        .filter_map(|edits| {
            draft(&json!({ "puzzle": blank["puzzle"], "edits": edits }))["puzzle"].as_str().map(String::from)
        })
        .collect()
}

/// The verbs that answer each puzzle of a stream with a line.
const STREAMED: [&[&str]; 9] = [
    &["solve"],
    &["check"],
    &["explain"],
    &["hint"],
    &["grade"],
    &["review"],
    &["key", "--rows", "1"],
    &["convert", "--to", "text"],
    &["minimize"],
];
const LIMITED: [&str; 4] = ["--jobs", "1", "--timeout", "2"];
/// The seconds after which a run that ignores its timeout is cut off.
const CUT_OFF: u64 = 30;

pub fn limits(bench: &Bench) -> Result<()> {
    let verbs = STREAMED.iter().map(|verb| verb[0]).chain(["render", "book", "generate --from", "generate"]);
    heading(&["Genre"].into_iter().chain(verbs).chain(["Peak MB"]).collect::<Vec<_>>());
    let folder = tempfile::tempdir()?;
    let [input, png, pdf] =
        ["board.txt", "out.png", "out.pdf"].map(|name| folder.path().join(name).to_string_lossy().into_owned());
    let seconds = |args: &[&str]| {
        let ms = time(&bench.program.path, &[args, &LIMITED].concat(), CUT_OFF)?;
        anyhow::Ok(ms.map_or(CUT_OFF as f64, |ms| ms / 1e3))
    };
    for &genre in &bench.genres {
        let size = size_near(genre, Size::MAX_SIDE);
        let boards = size.map_or_else(|| vec![genre.example().to_text()], |size| absurd_boards(genre, size));
        let (mut slowest, mut megabytes) = (Vec::new(), 0.0);
        for verb in STREAMED {
            let run = bench.program.feed(&[verb, &LIMITED, &["-"]].concat(), &boards)?;
            slowest.push(run.times().into_iter().fold(0.0, f64::max) / 1e3);
            megabytes = run.megabytes.max(megabytes);
        }
        for args in
            [&["render", &input, "-o", &png][..], &["book", &input, "-o", &pdf], &["generate", "--from", &input]]
        {
            let mut longest = 0.0;
            for board in &boards {
                std::fs::write(&input, board)?;
                longest = seconds(args)?.max(longest);
            }
            slowest.push(longest);
        }
        let largest = size.map_or(format!("{0}x{0}", Size::MAX_SIDE), |size| size.to_string());
        slowest.push(seconds(&["generate", genre.id(), "--seed", "7", "--size", &largest])?);
        row(genre.id(), slowest.into_iter().chain([megabytes]).map(figure));
    }
    println!("\nThe seconds of the slowest board, with a timeout of 2 s. Memory is that of the verbs before `render`.");
    Ok(())
}

pub fn batch(bench: &Bench) -> Result<()> {
    let program = &bench.program;
    let mut mixed = Vec::new();
    for &genre in &bench.genres {
        mixed.extend(program.generate(genre, Difficulty::Easy, None, 5)?.puzzles());
    }
    let repeated = |count: usize| mixed.iter().cycle().take(count).cloned().collect::<Vec<_>>();
    let solve = |jobs: &str, count: usize| program.feed(&["solve", "--jobs", jobs, "-"], &repeated(count));
    heading(&["Measure", "Result"]);
    row("Start-up, ms", [figure(start_up(&program.path, &["--version"])?)]);
    row("Peak MB over 10,000 puzzles", [figure(solve("2", 10_000)?.megabytes)]);
    row("Peak MB over 100,000 puzzles", [figure(solve("2", 100_000)?.megabytes)]);

    // From a file and to nowhere, so that the benchmark itself takes no core.
    let folder = tempfile::tempdir()?;
    let path = |name: &str| folder.path().join(name).to_string_lossy().into_owned();
    let timed = |args: &[&str], count: usize| {
        let lines: String = repeated(count).iter().map(|puzzle| format!("{}\n", json!({ "puzzle": puzzle }))).collect();
        std::fs::write(path("puzzles.jsonl"), lines)?;
        let ms = time(&program.path, &[args, &[&path("puzzles.jsonl")]].concat(), 600)?;
        anyhow::Ok(ms.context("the program hangs")? / 1e3)
    };
    let [one, two] = [timed(&["solve", "--json", "-j", "1"], 30_000)?, timed(&["solve", "--json", "-j", "2"], 30_000)?];
    row("Puzzles a second on one thread", [figure(30_000.0 / one)]);
    row("Two threads over one", [format!("{:.2}", one / two)]);
    row("A booklet of 200 puzzles, s", [figure(timed(&["book", "-o", &path("book.pdf")], 200)?)]);
    Ok(())
}
