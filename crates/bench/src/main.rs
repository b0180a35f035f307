//! Measures a built `enpitsu` from outside, and prints Markdown tables. `docs/performance.md` has the results.

mod beside;
mod corpus;
mod drafts;
mod explain;
mod generate;
mod grades;
mod plot;
mod program;
mod prose;
mod scale;
mod solve;
mod stats;
mod studio;
mod verify;

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Parser, Subcommand};
use enpitsu::{Difficulty, Genre, Size};

use crate::corpus::Corpus;
use crate::program::Program;

/// Benchmarks of the enpitsu command.
#[derive(Parser)]
struct Cli {
    #[command(subcommand)]
    section: Section,
    /// The program to measure
    #[arg(long, global = true, default_value = "target/release/enpitsu")]
    bin: PathBuf,
    /// A folder with published/GENRE.jsonl and other/GENRE.jsonl
    #[arg(long, global = true)]
    corpus: Option<PathBuf>,
    /// Only these genres
    #[arg(long, global = true, value_delimiter = ',')]
    genres: Vec<Genre>,
    /// How many puzzles of each genre; 0 is all that the corpus has
    #[arg(long, global = true, default_value_t = 20)]
    per_genre: usize,
    /// The seconds that generating one puzzle may take
    #[arg(long, global = true, default_value_t = 60)]
    patience: u64,
}

#[derive(Subcommand)]
enum Section {
    /// Fail if a verdict differs from the corpus's
    Verify,
    /// Solving and proving the corpus
    Solve {
        /// The run_solver program of cspuz_core
        #[arg(long)]
        peer: Option<PathBuf>,
        /// Draw puzzles solved against time, as SVG
        #[arg(long, requires = "peer")]
        plot: Option<PathBuf>,
    },
    /// The slow puzzles of the corpus, each alone, on two threads and on one
    Race,
    /// Explanations and hints of the corpus
    Explain,
    /// How much the explanations give to read
    Prose,
    /// Effort beside the publishers' levels
    Grades,
    /// Write the table that turns effort into a level
    Levels {
        /// Such as crates/services/data/levels.csv
        table: PathBuf,
    },
    /// Generating, and how the results compare with the corpus
    Generate {
        /// Instead of each genre's usual size. A genre with fixed sizes takes the next smaller
        #[arg(long)]
        size: Option<Size>,
        /// Only these
        #[arg(long, value_delimiter = ',', default_value = "easy,medium,hard")]
        difficulties: Vec<Difficulty>,
    },
    /// Generating, beside Simon Tatham's puzzles
    Tatham {
        /// The folder that has sgt-loopy and the others
        #[arg(long, default_value = "/usr/games")]
        games: PathBuf,
    },
    /// Solving, explaining and generating, beside another build
    Beside {
        /// That build
        other: PathBuf,
    },
    /// Verdicts on 17x17 boards with half their clues, or none
    Drafts,
    /// Solving generated puzzles of the usual area, and of ten times that
    Growth,
    /// Blank and absurd boards of the largest size
    Limits,
    /// Start-up, threads, memory over a long batch, and a booklet
    Batch,
    /// The studio's verdict after an edit, and its server under load
    Studio,
}

/// What every section gets.
struct Bench {
    program: Program,
    corpus: Option<Corpus>,
    genres: Vec<Genre>,
    per_genre: usize,
}

impl Bench {
    fn corpus(&self) -> Result<&Corpus> {
        self.corpus.as_ref().context("this section needs --corpus")
    }

    /// How many puzzles to make, where there is no corpus to take all of.
    fn count(&self) -> usize {
        self.per_genre.max(1)
    }
}

fn main() -> Result<()> {
    let cli = Cli::parse();
    let bench = Bench {
        program: Program { path: cli.bin, patience: cli.patience },
        corpus: cli.corpus.map(Corpus::open).transpose()?,
        genres: if cli.genres.is_empty() { Genre::all() } else { cli.genres },
        per_genre: cli.per_genre,
    };
    match cli.section {
        Section::Verify => verify::run(&bench),
        Section::Solve { peer, plot } => solve::run(&bench, peer.as_deref(), plot.as_deref()),
        Section::Race => solve::race(&bench),
        Section::Explain => explain::run(&bench),
        Section::Prose => prose::run(&bench),
        Section::Grades => grades::run(&bench),
        Section::Levels { table } => grades::levels(&bench, &table),
        Section::Generate { size, difficulties } => generate::run(&bench, size, &difficulties),
        Section::Tatham { games } => generate::beside_tatham(&bench, &games),
        Section::Beside { other } => beside::run(&bench, &Program { path: other, patience: cli.patience }),
        Section::Drafts => drafts::run(&bench),
        Section::Growth => scale::growth(&bench),
        Section::Limits => scale::limits(&bench),
        Section::Batch => scale::batch(&bench),
        Section::Studio => studio::run(&bench),
    }
}
