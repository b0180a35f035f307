//! Starts the corpus of each target from the genres' examples.

use std::path::Path;

use enpitsu::{Format, Genre};

fn main() -> std::io::Result<()> {
    let samples = enpitsu_fuzz::samples();
    let after = |starts: &[&str]| -> Vec<String> {
        starts
            .iter()
            .flat_map(|start| samples.iter().filter_map(move |text| text.strip_prefix(start)))
            .map(String::from)
            .collect()
    };
    for (target, seeds) in [
        ("link", after(&["https://puzz.link/p?"])),
        ("pzprv3", after(&["pzprv3"])),
        ("text", samples.clone()),
        ("arithmetic", after(&["hukumenzan\n", "mushikuizan\n"])),
        ("makkuro", after(&["makkuro\n"])),
        ("penpa", enpitsu_fuzz::drawings()),
        ("tatham", game_ids()),
        ("sudoku", sudoku_files()),
        ("api", enpitsu_fuzz::requests()),
    ] {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus").join(target);
        std::fs::create_dir_all(&folder)?;
        for (index, seed) in seeds.iter().enumerate() {
            std::fs::write(folder.join(format!("seed-{index}")), seed)?;
        }
    }
    Ok(())
}

fn game_ids() -> Vec<String> {
    let id = |genre: Genre| {
        let puzzle = genre.example();
        Some(format!("{} {}", genre.id(), enpitsu::write(&puzzle, &puzzle.blank_answer(), Format::Tatham).ok()?.text))
    };
    Genre::all().into_iter().filter_map(id).chain(["solo 2x2xk:p,_a______abaa_aaa,4_6a7a3_4a9b7d".into()]).collect()
}

fn sudoku_files() -> Vec<String> {
    let (rows, framed) = ("1........\n".repeat(9), "|1..|...|...|\n".repeat(9));
    vec![format!("[Puzzle]\n{rows}[State]\n{rows}"), format!("{framed}I013\n"), rows.replace('\n', "") + " 7.2", rows]
}
