//! The command line.

use std::io::IsTerminal;
use std::net::IpAddr;
use std::num::ParseIntError;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use axum::http::uri::Authority;
use clap::{Args, Parser, Subcommand, ValueEnum};
use enpitsu::{Design, Difficulty, Generator, Genre, Language, Size, Symmetry};

/// Check, solve, explain, grade, generate, print and play Japanese pencil puzzles.
#[derive(Parser)]
#[command(
    name = "enpitsu",
    version,
    after_help = "Exit code: 0 all went well, 1 a negative verdict, 2 bad input or usage, 3 out of time."
)]
pub struct Cli {
    #[command(subcommand)]
    pub verb: Verb,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Args)]
#[command(next_help_heading = "Options of every verb")]
pub struct Common {
    /// Write one line of JSON for each puzzle
    #[arg(long, global = true)]
    pub json: bool,
    /// Threads to use [default: all cores]
    #[arg(long, short, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub jobs: Option<u16>,
    /// Give up on a puzzle after this long; 0 is no limit
    #[arg(long, global = true, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    pub timeout: f64,
    /// The language of rules, steps and reports: en or ja
    #[arg(long, global = true, value_name = "en|ja", default_value = "en")]
    pub lang: Language,
}

fn seconds(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|seconds| (0.0..=1e9).contains(seconds)).ok_or("expected a number of seconds, 0 or more")
}

fn host(text: &str) -> Result<Authority, &'static str> {
    let is_plain = |host: &Authority| host.host() == text || (host.port().is_some() && !text.contains('@'));
    text.parse().ok().filter(is_plain).ok_or("expected a host name such as `studio.example` or `studio.example:8080`")
}

#[derive(Args)]
pub struct Inputs {
    /// Links, files, folders, or - for standard input
    #[arg(required = true, value_name = "INPUT")]
    pub inputs: Vec<PathBuf>,
    /// The genre of input that names none, such as a grid from a spreadsheet, or of a Penpa+ link, whatever its tag
    #[arg(long)]
    pub genre: Option<Genre>,
}

#[derive(Args)]
pub struct Marks {
    /// The rows of the answer key, counted from 1 at the top
    #[arg(long, value_delimiter = ',', value_name = "2,5,7")]
    pub rows: Vec<usize>,
    /// The columns of the answer key, counted from 1 at the left
    #[arg(long, value_delimiter = ',', value_name = "1,4")]
    pub columns: Vec<usize>,
}

#[derive(Subcommand)]
pub enum Verb {
    /// Solve, and prove whether the solution is unique
    #[command(after_help = "Example: enpitsu solve 'https://puzz.link/p?slither/4/4/g211c3b102c'")]
    Solve {
        #[command(flatten)]
        inputs: Inputs,
        /// Count the solutions, up to N
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
        count: Option<u32>,
        /// Also find what is undecided, or which clues conflict (always done without --json)
        #[arg(long)]
        diagnose: bool,
    },
    /// Judge an answer, whole or partial, or an answer key
    #[command(after_help = "Example: enpitsu check my-answer.txt")]
    Check {
        #[command(flatten)]
        inputs: Inputs,
        /// Judge this answer key, for the marked rows and columns
        #[arg(long, value_name = "STRING")]
        key: Option<String>,
        #[command(flatten)]
        marks: Marks,
    },
    /// Walk through the solution, an idea at a time
    #[command(after_help = "Example: enpitsu explain puzzle.txt -o walkthrough.html")]
    Explain(Explain),
    /// Point out mistakes in a partly filled answer, or give the next move
    #[command(after_help = "Example: enpitsu hint --nudge so-far.txt")]
    Hint {
        #[command(flatten)]
        inputs: Inputs,
        /// Only say where to look
        #[arg(long)]
        nudge: bool,
        /// How much to give away: where to look, which technique to use, or the whole reason
        #[arg(long, value_parser = ["where", "technique", "why"], conflicts_with = "nudge")]
        stage: Option<String>,
    },
    /// Give the difficulty, the level, the techniques and the hardest step
    #[command(after_help = "Example: enpitsu grade --json puzzles/")]
    Grade(Inputs),
    /// Review a puzzle as an editor would
    #[command(after_help = "Example: enpitsu review draft.txt")]
    Review(Inputs),
    /// Give the answer string of marked rows and columns
    #[command(after_help = "Example: enpitsu key --rows 2,5 puzzle.txt")]
    Key {
        #[command(flatten)]
        inputs: Inputs,
        #[command(flatten)]
        marks: Marks,
    },
    /// Write a puzzle in another format
    #[command(after_help = "Example: enpitsu convert --to link puzzle.txt")]
    Convert {
        #[command(flatten)]
        inputs: Inputs,
        /// The format to write [default with --canonical: text]
        #[arg(long, required_unless_present = "canonical", value_parser = ["link", "pzprv3", "text", "penpa", "tatham"])]
        to: Option<String>,
        /// Give the same puzzle for all its rotations and reflections, and in JSON its `puzzle_id`
        #[arg(long)]
        canonical: bool,
    },
    /// Put a puzzle as a question for a language model, with its answer
    #[command(after_help = "Example: enpitsu generate masyu --json --count 100 | enpitsu task --json -")]
    Task {
        #[command(flatten)]
        inputs: Inputs,
        /// In JSON, add the picture as `svg`
        #[arg(long, requires = "json")]
        picture: bool,
    },
    /// Score lines of JSON with a `puzzle` and a `reply` in free text
    #[command(after_help = "Example: enpitsu score --json replies.jsonl")]
    Score(Inputs),
    /// Remove spare clues, keeping the symmetry and the one solution
    #[command(after_help = "Example: enpitsu minimize draft.txt > lean.txt")]
    Minimize {
        #[command(flatten)]
        inputs: Inputs,
        /// The symmetry to keep [default: the strongest that the clues have]
        #[arg(long)]
        symmetry: Option<Symmetry>,
    },
    /// Make puzzles that have one solution and need no guessing
    #[command(after_help = "Example: enpitsu generate nanro --size 8x8 --difficulty hard --count 3")]
    Generate(Box<Generate>),
    /// List the genres
    #[command(after_help = "Example: enpitsu genres")]
    Genres,
    /// Show a genre's rules, its clues, what can be added and dropped, and an example
    #[command(after_help = "Example: enpitsu rules nanro")]
    Rules {
        /// An id, name or alias
        genre: Genre,
    },
    /// List a genre's patterns and named techniques
    #[command(after_help = "Example: enpitsu techniques slitherlink -o guide.pdf")]
    Techniques {
        /// An id, name or alias
        genre: Genre,
        /// Write an illustrated guide, as .html or .pdf
        #[arg(long, short, value_name = "FILE")]
        output: Option<PathBuf>,
    },
    /// Draw a puzzle as SVG, PNG or PDF
    #[command(after_help = "Example: enpitsu render puzzle.txt --solution -o solved.png")]
    Render(Render),
    /// Lay puzzles out as a printable booklet
    #[command(after_help = "Example: enpitsu generate nanro --json --count 12 | enpitsu book - -o nanro.pdf")]
    Book(Book),
    /// Open the studio, to play and set puzzles in a browser
    #[command(after_help = "Example: enpitsu serve --port 0")]
    Serve(Serve),
    /// Write a completion script for a shell
    #[command(after_help = "Example: enpitsu completions bash > ~/.local/share/bash-completion/completions/enpitsu")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
pub struct Explain {
    #[command(flatten)]
    pub inputs: Inputs,
    /// Write an illustrated walkthrough of one puzzle, as .html or .pdf
    #[arg(long, short, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Give every step, where the routine is otherwise passed over
    #[arg(long)]
    pub steps: bool,
    /// Also use reasoning that holds only because the solution is unique, such as Numberlink's "no detour"
    #[arg(long)]
    pub assume_unique: bool,
}

#[derive(Args)]
pub struct Generate {
    /// An id, name or alias, or a variant such as nanro-signpost or killer-sudoku
    #[arg(required_unless_present = "from", value_parser = Generator::named)]
    pub genre: Option<Generator>,
    /// The size [default: the genre's usual one]
    #[arg(long, value_name = "WxH", conflicts_with_all = ["from", "pattern"])]
    pub size: Option<Size>,
    /// easy, medium or hard [default: medium]
    #[arg(long, short)]
    pub difficulty: Option<Difficulty>,
    /// none, half-turn, quarter-turn, mirror-left-right, mirror-top-bottom, mirrors, diagonal or anti-diagonal
    #[arg(long, value_name = "NAME", conflicts_with = "pattern")]
    pub symmetry: Option<Symmetry>,
    /// Chooses the series of puzzles [default: from the clock]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// How many to make
    #[arg(long, short = 'n', value_name = "N", default_value_t = 1)]
    pub count: u64,
    /// The number in the series of the first, to split or resume a run
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub start: u64,
    /// Pass over each puzzle that is an earlier one turned or flipped
    #[arg(long)]
    pub distinct: bool,
    /// Add the explanation
    #[arg(long)]
    pub steps: bool,
    /// Keep this draft's rooms and clues, and add as few clues as it takes
    #[arg(long, value_name = "DRAFT", conflicts_with_all = ["pattern", "picture"])]
    pub from: Option<PathBuf>,
    /// Put clues on exactly the cells that this text bitmap marks
    #[arg(long, value_name = "FILE", conflicts_with = "picture")]
    pub pattern: Option<PathBuf>,
    /// Make the solution show this PNG or text bitmap
    #[arg(long, value_name = "FILE")]
    pub picture: Option<PathBuf>,
    /// Take words from this file
    #[arg(long, value_name = "FILE")]
    pub words: Option<PathBuf>,
    /// Add a variant that `enpitsu rules` lists
    #[arg(long, value_name = "NAME")]
    pub variant: Vec<String>,
    /// Add a rule that `enpitsu rules` lists
    #[arg(long, value_name = "RULE", value_delimiter = ',')]
    pub add: Vec<String>,
    /// Drop one of the genre's rules
    #[arg(long, value_name = "RULE", value_delimiter = ',')]
    pub drop: Vec<String>,
    /// Make this many for each puzzle, and keep the one that `review` likes best
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub best_of: usize,
    /// Write the puzzle alone, in this format [default: a picture, and a link or text]
    #[arg(long, value_enum, value_name = "FORMAT")]
    pub to: Option<Format>,
    #[command(flatten)]
    pub aim: Aim,
}

#[derive(Args)]
#[group(conflicts_with = "from")]
#[command(next_help_heading = "Aims and themes, with any difficulty unless one is given")]
pub struct Aim {
    /// From 1 to 10, among published puzzles of that size
    #[arg(long, value_name = "N")]
    pub level: Option<u8>,
    /// Need this one of `enpitsu techniques GENRE --json`, and nothing harder
    #[arg(long, value_name = "ID")]
    pub technique: Option<String>,
    /// The only numbers that clues may show
    #[arg(long, value_delimiter = ',', value_name = "2,3")]
    pub values: Option<Vec<u32>>,
    /// How many clues, such as 20 or 18-24. 0 is no givens at all
    #[arg(long, value_name = "N[-M]", value_parser = range)]
    pub clues: Option<RangeInclusive<usize>>,
    /// How many cells each room has, such as 4 or 3-6
    #[arg(long, value_name = "N[-M]", value_parser = range)]
    pub room_sizes: Option<RangeInclusive<usize>>,
    /// For a genre with rooms: symmetric-rooms, symmetric-clues, symmetric-both or motif
    #[arg(long, value_name = "NAME")]
    pub design: Option<Design>,
}

fn range(text: &str) -> Result<RangeInclusive<usize>, ParseIntError> {
    let (least, most) = text.split_once('-').unwrap_or((text, text));
    Ok(least.trim().parse()?..=most.trim().parse()?)
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    Link,
    Pzprv3,
    Text,
    Penpa,
    Tatham,
}

#[derive(Args)]
pub struct Render {
    #[command(flatten)]
    pub inputs: Inputs,
    /// The file to write: .svg, .png or .pdf. Several puzzles get numbered files
    #[arg(long, short, value_name = "FILE")]
    pub output: PathBuf,
    /// Draw the solution
    #[arg(long, group = "shown")]
    pub solution: bool,
    /// Draw the answer that the input holds, with any broken rule marked
    #[arg(long, group = "shown")]
    pub answer: bool,
    /// Draw what is forced, and mark what is undecided or the clues that conflict
    #[arg(long, group = "shown")]
    pub diagnose: bool,
    #[command(flatten)]
    pub marks: Marks,
}

#[derive(Args)]
pub struct Book {
    #[command(flatten)]
    pub inputs: Inputs,
    /// The PDF to write
    #[arg(long, short, value_name = "FILE.pdf")]
    pub output: PathBuf,
    /// The title on the first page [default: Pencil puzzles]
    #[arg(long)]
    pub title: Option<String>,
    /// Puzzles on a page
    #[arg(long, default_value = "4", value_parser = ["1", "2", "4", "6"])]
    pub per_page: String,
    /// The size of the paper
    #[arg(long, value_enum, ignore_case = true, default_value = "a4")]
    pub paper: Paper,
    /// Keep the order of the input, in place of going from the lowest level to the highest
    #[arg(long)]
    pub keep_order: bool,
    #[command(flatten)]
    pub marks: Marks,
    /// Add the key passages of each puzzle's walkthrough
    #[arg(long)]
    pub walkthroughs: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Paper {
    A4,
    Letter,
}

#[derive(Args)]
pub struct Serve {
    /// The address to listen on. The studio has no accounts, so whoever reaches it can use it
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1")]
    pub host: IpAddr,
    /// The port; 0 picks a free one. A browser keeps saved games for each port apart
    #[arg(long, default_value_t = 7310)]
    pub port: u16,
    /// Also answer to this host name, as behind a proxy: on any port, or on the one that is given
    #[arg(long, value_name = "NAME[:PORT]", value_parser = host)]
    pub allow_host: Vec<Authority>,
    /// Do not open a browser (none is opened unless the output is a terminal)
    #[arg(long)]
    no_open: bool,
}

impl Serve {
    pub fn opens_browser(&self) -> bool {
        !self.no_open && self.host.is_loopback() && std::io::stdout().is_terminal()
    }
}
