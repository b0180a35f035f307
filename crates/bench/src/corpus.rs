//! Reading the corpus.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use enpitsu::Genre;
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Case {
    pub id: String,
    pub puzzle: String,
    pub solution: Option<serde_json::Value>,
    #[serde(default)]
    pub cells: usize,
    pub status: Option<String>,
    /// The publisher's difficulty, or a measure of players' times.
    pub level: Option<f64>,
    /// Present if cspuz_core can read the puzzle.
    pub peer_ms: Option<f64>,
}

pub struct Corpus {
    folder: PathBuf,
}

impl Corpus {
    pub fn open(folder: PathBuf) -> Result<Corpus> {
        ensure!(folder.join("published").is_dir(), "{} has no folder `published`", folder.display());
        Ok(Corpus { folder })
    }

    /// Up to `most` of a genre's real puzzles that are `wanted`, spread evenly over them. A `most` of 0 takes all.
    pub fn cases(&self, genre: Genre, most: usize, wanted: impl Fn(&Case) -> bool) -> Result<Vec<Case>> {
        self.cases_of(&["published", "other"], genre, most, wanted)
    }

    /// The same, from these folders.
    pub fn cases_of(
        &self,
        sets: &[&str],
        genre: Genre,
        most: usize,
        wanted: impl Fn(&Case) -> bool,
    ) -> Result<Vec<Case>> {
        let mut cases: Vec<Case> = Vec::new();
        let paths = sets.iter().map(|set| self.folder.join(set).join(genre.id()).with_extension("jsonl"));
        for path in paths.filter(|path| path.exists()) {
            for line in std::fs::read_to_string(&path)?.lines() {
                cases.push(serde_json::from_str(line).with_context(|| path.display().to_string())?);
            }
        }
        cases.retain(wanted);
        let total = cases.len();
        let is_taken = |index: usize| most == 0 || index * most % total < most;
        Ok(cases.into_iter().enumerate().filter(|&(index, _)| is_taken(index)).map(|(_, case)| case).collect())
    }
}

pub fn puzzles(cases: &[Case]) -> Vec<String> {
    cases.iter().map(|case| case.puzzle.clone()).collect()
}
