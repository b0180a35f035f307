//! The command, run as people and programs run it.

mod aims;
mod bare;
mod faults;
mod generate;
mod input;
mod lists;
mod print;
mod race;
mod tasks;
mod teaching;
mod verbs;

use std::io::Write;
use std::process::{Command, Output, Stdio};

use enpitsu::Genre;
use serde_json::Value;

/// One solution: the frame.
const UNIQUE: &str = "https://puzz.link/p?slither/2/1/33";
const MULTIPLE: &str = "https://puzz.link/p?slither/2/2/";
const IMPOSSIBLE: &str = "slitherlink\n[grid]\n0 4 . .\n. . . .\n. . . 0\n";

fn command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_enpitsu"));
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn run(args: &[&str], input: impl AsRef<[u8]>) -> Output {
    let mut child = command(args).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    std::thread::scope(|scope| {
        // A refusal may come before all the input is read.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    })
}

/// What people see, on both streams.
fn shown(args: &[&str], input: impl AsRef<[u8]>) -> String {
    let output = run(args, input);
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

fn lines(args: &[&str], input: impl AsRef<[u8]>) -> Vec<Value> {
    let output = run(&[args, &["--json"]].concat(), input);
    String::from_utf8(output.stdout).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn line(args: &[&str], input: impl AsRef<[u8]>) -> Value {
    let mut lines = lines(args, input);
    assert_eq!(lines.len(), 1, "{lines:?}");
    lines.remove(0)
}

fn example(genre: &str) -> String {
    genre.parse::<Genre>().unwrap().example().to_text()
}

#[track_caller]
fn assert_has(text: impl ToString, part: &str) {
    let text = text.to_string();
    assert!(text.contains(part), "expected {part:?} in\n{text}");
}
