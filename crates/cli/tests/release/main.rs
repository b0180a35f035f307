//! Command lines, API calls and stored files of the release c70c7d6, which must keep working.
//!
//! Never edit this folder: if it fails, users' scripts and files do too. The data is that release's own output for the
//! project's examples and for puzzles that it generated. Where a value may change (wording, effort, timing, pictures,
//! what a seed gives), a [`pattern`] holds only its type.

mod pattern;
mod server;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};

use self::pattern::assert_matches;
use self::server::Server;

const PROGRAM: &str = env!("CARGO_BIN_EXE_enpitsu");

fn records(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let target = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &target);
        } else {
            fs::copy(entry.path(), target).unwrap();
        }
    }
}

/// A fresh copy of `files/`, for commands to run and write in.
fn scratch_folder() -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("release-{}", std::process::id()));
    copy_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/release/files"), &folder);
    folder
}

fn run(line: &str, input: &str, folder: &Path) -> Output {
    let mut command = Command::new(PROGRAM);
    command.args(line.split(' ')).current_dir(folder);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // Every input fits in a pipe, so this cannot block.
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

/// Checks that a file is of the format that its extension names, and removes it.
fn take_written(file: &Path, line: &str) {
    let signature: &[u8] = match file.extension().unwrap().to_str().unwrap() {
        "svg" => b"<svg",
        "png" => b"\x89png",
        "pdf" => b"%pdf",
        "html" => b"<!doctype html",
        other => panic!("no signature for {other}"),
    };
    let bytes = fs::read(file).unwrap_or_else(|error| panic!("{line}: {}: {error}", file.display()));
    assert!(bytes.to_ascii_lowercase().starts_with(signature), "{line}: {} is of another format", file.display());
    fs::remove_file(file).unwrap();
}

/// A case has a `line`, perhaps `input`, an `exit` code and the files that it `writes`. Its output is patterns of
/// `json` lines, or the text that it `prints`, or else is only known to be `silent` or not.
#[test]
fn command_lines() {
    let folder = scratch_folder();
    for case in records(include_str!("commands.jsonl")) {
        let line = text(&case["line"]);
        let output = run(line, case["input"].as_str().unwrap_or_default(), &folder);
        assert_eq!(json!(output.status.code()), case["exit"], "{line}: {}", String::from_utf8_lossy(&output.stderr));
        let printed = String::from_utf8(output.stdout).unwrap();
        if let Some(patterns) = case.get("json") {
            assert_matches(&records(&printed).into(), patterns, line);
        } else if let Some(expected) = case.get("prints") {
            assert_eq!(printed, text(expected), "{line}");
        } else {
            assert_eq!(printed.is_empty(), case["silent"], "{line}: {printed}");
        }
        for name in case["writes"].as_array().into_iter().flatten() {
            take_written(&folder.join(text(name)), line);
        }
    }
    fs::remove_dir_all(folder).unwrap();
}

#[test]
fn api_calls() {
    let server = Server::start(&[]);
    for case in records(include_str!("calls.jsonl")) {
        let name = format!("{} {}", case["verb"], case["request"]);
        let response = server.call(text(&case["verb"]), &case["request"]);
        assert_eq!(response.status, case["http"], "{name}: {}", response.body);
        assert_matches(&response.json(), &case["response"], &name);
    }
}

#[test]
fn the_servers_options_and_page() {
    let server = Server::start(&["--host", "127.0.0.1", "--allow-host", "studio.test", "--no-open"]);
    let page = server.send("GET /", &server.host, "");
    assert!(page.status == 200 && page.body.contains("<html"));
    assert_eq!(server.send("POST /api/genres", "studio.test", "{}").status, 200);
    assert_eq!(server.send("POST /api/genres", "other.test", "{}").status, 403);
}

/// A record has a `text` file with the `marks` in it, and where the genre has them a `link` and a `pzprv3` file, each
/// `stored` beside the `text` that it amounts to. `opens_as` is the key of the puzzle's saved game.
#[test]
fn stored_files_open_whole() {
    let server = Server::start(&[]);
    let convert = |puzzle: &Value, to: &str| server.call("convert", &json!({ "puzzle": puzzle, "to": to })).json();
    for record in records(include_str!("stored.jsonl")) {
        let name = text(&record["name"]);
        let expect = |verb: &str, puzzle: &Value, pattern: Value| {
            let response = server.call(verb, &json!({ "puzzle": puzzle })).json();
            assert_matches(&response, &pattern, &format!("{verb} of {name}, from {puzzle}"));
        };
        let (file, marks) = (&record["text"], json!({ "<exactly>": record["marks"] }));
        expect("open", file, json!({ "genre": record["genre"], "size": record["size"], "marks": marks }));
        expect("open", file, json!({ "puzzle": record["opens_as"] }));
        expect("check", file, json!({ "status": record["standing"] }));
        expect("solve", file, json!({ "status": record["verdict"] }));
        assert_eq!(&convert(file, "text")["puzzle"], file, "{name}");

        for format in ["link", "pzprv3"] {
            let Some(form) = record.get(format) else { continue };
            assert_eq!(convert(&form["stored"], "text")["puzzle"], form["text"], "{name}, from {format}");
            assert_eq!(convert(file, format)["puzzle"], form["stored"], "{name}, to {format}");
        }
    }
}
