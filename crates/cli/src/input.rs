//! From arguments to a stream of puzzles.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, bail};
use enpitsu::{Genre, MAX_INPUT, Reading};
use serde_json::{Value, json};

use crate::args::Inputs;
use crate::split::{Lines, Splitter};

/// One puzzle, or what stood where one was expected.
pub struct Item {
    /// Where it came from, for people.
    pub name: String,
    pub body: Body,
    bare: Option<Genre>,
}

pub enum Body {
    Puzzle(String),
    Json(String),
    Unreadable(String),
}

impl Item {
    /// The request for the library, or an object with `error`. Of a JSON line, only `id`, `puzzle` and, if wanted,
    /// `solution` count.
    pub fn request(self, options: &Value, with_solution: bool) -> Value {
        let mut request = options.clone();
        request["bare"] = self.bare.map(Genre::id).into();
        match self.body {
            Body::Puzzle(text) => request["puzzle"] = text.into(),
            Body::Unreadable(message) => request["error"] = message.into(),
            Body::Json(line) => match serde_json::from_str::<Value>(&line) {
                Ok(Value::Object(fields)) => {
                    for (key, value) in fields.into_iter().filter(|field| {
                        ["id", "puzzle"].contains(&field.0.as_str()) || (with_solution && field.0 == "solution")
                    }) {
                        request[key] = value;
                    }
                }
                Ok(_) => request["error"] = "expected a JSON object with a field `puzzle`".into(),
                Err(error) => {
                    request["error"] =
                        format!("this line is not JSON: {error}").replace("at line 1 column", "at column").into()
                }
            },
        }
        request
    }
}

/// Reads the puzzle of what [`Item::request`] made.
pub fn reading(request: &Value) -> Result<Reading> {
    match request["error"].as_str() {
        Some(error) => bail!("{error}"),
        None => Ok(enpitsu::api::reading(request)?),
    }
}

type Items = Box<dyn Iterator<Item = (String, Body)> + Send>;

pub fn items(inputs: &Inputs) -> impl Iterator<Item = Item> + Send + use<> {
    let bare = inputs.genre;
    inputs.inputs.clone().into_iter().flat_map(|path| open(&path)).map(move |(name, body)| Item { name, body, bare })
}

/// The one puzzle of the inputs.
pub fn single(inputs: &Inputs) -> Result<Reading> {
    let mut items = items(inputs);
    match (items.next(), items.next()) {
        (Some(item), None) => {
            let name = item.name.clone();
            reading(&item.request(&json!({}), false)).context(name)
        }
        _ => bail!("expected exactly one puzzle"),
    }
}

fn open(path: &Path) -> Items {
    let name = path.to_string_lossy().into_owned();
    let only = |body| Box::new(std::iter::once((name.chars().take(100).collect(), body)));
    if name == "-" {
        return Box::new(Splitter::new("standard input".into(), std::io::stdin()));
    }
    if path.is_dir() {
        let walk = walkdir::WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
        let shown =
            walk.filter_entry(|entry| entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.'));
        let mut files =
            shown.filter(|entry| entry.as_ref().map_or(true, |entry| entry.file_type().is_file())).peekable();
        if files.peek().is_none() {
            return only(Body::Unreadable("the folder has no files".into()));
        }
        return Box::new(files.flat_map(move |entry| match entry {
            Ok(entry) => open(entry.path()),
            Err(error) => Box::new(std::iter::once((name.clone(), Body::Unreadable(error.to_string())))),
        }));
    }
    let is_text = || {
        enpitsu::is_link(&name)
            || name.contains('\n')
            || name.starts_with("pzprv3/")
            || crate::split::is_one_line_grid(&name)
    };
    match File::open(path) {
        Ok(file) => Box::new(Splitter::new(name, file)),
        Err(_) if is_text() => only(Body::Puzzle(name.clone())),
        Err(error) => only(Body::Unreadable(format!("this is not a link, and cannot be read as a file: {error}"))),
    }
}

/// The bytes of a file that is no larger than a puzzle may be.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_INPUT as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", path.display()))?;
    if bytes.len() > MAX_INPUT {
        bail!("{} is over the limit of {MAX_INPUT} bytes", path.display());
    }
    Ok(bytes)
}

/// Text in any of the encodings that puzzles may come in.
pub fn decode(bytes: Vec<u8>) -> Result<String> {
    let lines = Lines::new(std::io::Cursor::new(bytes)).collect::<Result<Vec<_>, _>>().map_err(anyhow::Error::msg)?;
    Ok(lines.join("\n"))
}
