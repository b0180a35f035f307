//! Running the program, and reading its clock and its memory.

use std::io::{BufRead, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use enpitsu::{Difficulty, Genre, Size};
use serde_json::{Value, json};
use wait_timeout::ChildExt;

use crate::stats::median;

/// The seconds that one puzzle may take to solve or explain.
pub const TIMEOUT: u64 = 10;

pub struct Program {
    pub path: PathBuf,
    /// The seconds that generating one puzzle may take.
    pub patience: u64,
}

pub struct Run {
    pub lines: Vec<Value>,
    /// The peak of resident memory.
    pub megabytes: f64,
}

impl Run {
    pub fn times(&self) -> Vec<f64> {
        self.lines.iter().map(milliseconds).collect()
    }

    pub fn with_status(&self, status: &str) -> usize {
        self.lines.iter().filter(|line| line["status"] == status).count()
    }

    pub fn puzzles(&self) -> Vec<String> {
        self.lines.iter().filter_map(|line| line["puzzle"].as_str().map(String::from)).collect()
    }
}

pub fn milliseconds(line: &Value) -> f64 {
    line["ms"].as_f64().unwrap_or(f64::NAN)
}

/// A process that is ended when it is dropped.
pub struct Running {
    pub child: Child,
}

impl Running {
    /// Not a number where the system has no `/proc`.
    pub fn peak_megabytes(&self) -> f64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id())).unwrap_or_default();
        let field = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next());
        field.and_then(|kilobytes| kilobytes.parse::<f64>().ok()).map_or(f64::NAN, |kilobytes| kilobytes / 1024.0)
    }

    /// The next `count` lines of JSON. Solutions are dropped, since no section reads them.
    pub fn read(&mut self, count: usize) -> Result<Vec<Value>> {
        let lines = BufReader::new(self.child.stdout.as_mut().context("no output")?).lines().take(count);
        let parse = |line: std::io::Result<String>| {
            let mut value: Value = serde_json::from_str(&line?)?;
            value["solutions"] = Value::Null;
            Ok(value)
        };
        lines.map(parse).collect()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Program {
    pub fn start(&self, args: &[&str]) -> Result<Running> {
        let child =
            Command::new(&self.path).args(args).arg("--json").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        child
            .map(|child| Running { child })
            .with_context(|| format!("cannot run {}; build it with --release", self.path.display()))
    }

    /// One verb over puzzles, on one thread.
    pub fn each(&self, verb: &str, puzzles: &[String]) -> Result<Run> {
        self.feed(&[verb, "--jobs", "1", "--timeout", &TIMEOUT.to_string(), "-"], puzzles)
    }

    /// The input stays open until all is answered, so that the process is still there to have its memory read.
    pub fn feed(&self, args: &[&str], puzzles: &[String]) -> Result<Run> {
        let mut running = self.start(args)?;
        let mut input = BufWriter::new(running.child.stdin.take().context("no input")?);
        let lines = std::thread::scope(|scope| {
            scope.spawn(|| {
                puzzles.iter().try_for_each(|puzzle| writeln!(input, "{}", json!({ "puzzle": puzzle })))?;
                input.flush()
            });
            running.read(puzzles.len())
        })?;
        Ok(Run { lines, megabytes: running.peak_megabytes() })
    }

    /// It is asked for one more puzzle than is read, for the same reason.
    pub fn generate(&self, genre: Genre, difficulty: Difficulty, size: Option<Size>, count: usize) -> Result<Run> {
        let size = size.unwrap_or(genre.usual_size());
        let options = format!("--jobs 1 --seed 7 --difficulty {difficulty} --size {size} --count {}", count + 1);
        let patience = self.patience.to_string();
        let args: Vec<&str> =
            ["generate", genre.id(), "--timeout", &patience].into_iter().chain(options.split(' ')).collect();
        let mut running = self.start(&args)?;
        let lines = running.read(count)?;
        Ok(Run { lines, megabytes: running.peak_megabytes() })
    }
}

/// The milliseconds that any program takes, or `None` if it is cut off after `seconds`.
pub fn time(program: &Path, args: &[&str], seconds: u64) -> Result<Option<f64>> {
    let start = Instant::now();
    let child = Command::new(program).args(args).stdout(Stdio::null()).stderr(Stdio::null()).spawn();
    let mut running = Running { child: child.with_context(|| format!("cannot run {}", program.display()))? };
    Ok(running.child.wait_timeout(Duration::from_secs(seconds))?.map(|_| 1e3 * start.elapsed().as_secs_f64()))
}

/// The median milliseconds of a run that does nothing.
pub fn start_up(program: &Path, args: &[&str]) -> Result<f64> {
    let times: Vec<Option<f64>> = (0..31).map(|_| time(program, args, TIMEOUT)).collect::<Result<_>>()?;
    Ok(median(&times.into_iter().flatten().collect::<Vec<_>>()))
}
