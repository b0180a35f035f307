//! From arguments to a stream of puzzles.

mod document;
mod json;
mod lines;
mod list;
mod record;
mod split;
mod table;

use std::fs::File;
use std::io::{Cursor, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, bail};
use enpitsu::{Genre, Language, MAX_INPUT, Reading};
use enpitsu_core::msg;
use enpitsu_core::words::Speaker;
use serde_json::{Value, json};

use self::lines::Lines;
use self::record::{Body, Record};
use crate::args::Inputs;

/// One puzzle, or what stood where one was expected.
pub struct Item {
    /// Where it came from, for people.
    pub name: String,
    /// The same for programs, as `FILE:LINE`.
    source: String,
    body: Body,
    bare: Option<Genre>,
}

impl Item {
    /// A field of its JSON object, if it is one.
    pub fn field(&self, key: &str) -> Option<&Value> {
        if let Body::Fields(fields) = &self.body { fields.get(key) } else { None }
    }

    /// The request for the library, or an object with `error`, and in both cases `source`. Of a JSON line or a row, only
    /// `id`, `puzzle`, `bare` and, if wanted, the answer count.
    pub fn request(self, options: &Value, with_answer: bool) -> Value {
        let mut request = options.clone();
        request["bare"] = self.bare.map(Genre::id).into();
        request["source"] = self.source.into();
        match self.body {
            Body::Puzzle(text) | Body::File(text) => request["puzzle"] = text.into(),
            Body::Unreadable(message) | Body::Warning(message) => request["error"] = message.into(),
            Body::Fields(fields) => {
                let counts = |key: &str| match key {
                    "id" | "puzzle" => true,
                    "bare" => self.bare.is_none(),
                    "solution" | "marks" | "reply" => with_answer,
                    _ => false,
                };
                fields.into_iter().filter(|(key, _)| counts(key)).for_each(|(key, value)| request[key] = value);
            }
        }
        request
    }
}

/// Reads the puzzle of what [`Item::request`] made.
pub fn reading(request: &Value) -> Result<Reading> {
    match request["error"].as_str() {
        Some(error) => bail!("{error}"),
        None => enpitsu::api::reading(request).map_err(|error| match error.fitting_genres() {
            [] => error.into(),
            _ => anyhow::Error::msg(refusal(&error, Language::English)),
        }),
    }
}

/// Why a puzzle cannot be read, with the flag that would help if one would.
pub fn refusal(error: &enpitsu::Error, language: Language) -> String {
    match error.fitting_genres() {
        [] => error.in_language(language),
        [id, ..] => Speaker::of(language).say(&msg!("name-the-genre", fault = error.in_language(language), id = *id)),
    }
}

type Items = Box<dyn Iterator<Item = Item> + Send>;

/// The puzzles of the inputs, as they arrive. What is passed over is told on standard error.
pub fn items(inputs: &Inputs) -> impl Iterator<Item = Item> + Send + use<> {
    let bare = inputs.genre;
    let all = inputs.inputs.clone().into_iter().zip(1..).flat_map(move |(path, place)| open(&path, place, bare));
    all.filter(|item| {
        let Body::Warning(warning) = &item.body else { return true };
        let _ = writeln!(std::io::stderr(), "warning: {}", enpitsu::printable(&format!("{}: {warning}", item.source)));
        false
    })
}

/// The one puzzle of the inputs.
pub fn only(inputs: &Inputs) -> Result<Item> {
    let mut items = items(inputs);
    match (items.next(), items.next()) {
        (Some(item), None) => Ok(item),
        _ => bail!("expected exactly one puzzle"),
    }
}

/// The one puzzle of the inputs, read.
pub fn single(inputs: &Inputs) -> Result<Reading> {
    let item = only(inputs)?;
    let name = item.name.clone();
    reading(&item.request(&json!({}), false)).context(name)
}

fn stream(name: String, source: impl Read + Send + 'static, bare: Option<Genre>) -> Items {
    // Nothing is read before the first item is asked for.
    let mut records = std::iter::once(source).flat_map(move |source| split::records(Lines::new(source), bare)).fuse();
    let mut has_result = false;
    Box::new(std::iter::from_fn(move || {
        let nothing = || (!has_result).then(|| Body::Unreadable("the input holds no puzzle".into()).at(1));
        let Record { line, body } = records.next().or_else(nothing)?;
        has_result |= !matches!(body, Body::Warning(_));
        let source = format!("{name}:{line}");
        Some(Item { name: if let Body::File(_) = body { name.clone() } else { source.clone() }, source, body, bare })
    }))
}

/// The items of the input that is `place` on the command line, counted from 1.
fn open(path: &Path, place: usize, bare: Option<Genre>) -> Items {
    let name = path.to_string_lossy().into_owned();
    let short: String = name.chars().take(100).collect();
    let fault = move |name: &str, message: String| -> Items {
        Box::new(std::iter::once(Item {
            name: name.into(),
            source: name.into(),
            body: Body::Unreadable(message),
            bare,
        }))
    };
    if name == "-" {
        return stream("standard input".into(), std::io::stdin(), bare);
    }
    if path.is_dir() {
        let walk = walkdir::WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
        let shown =
            walk.filter_entry(|entry| entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.'));
        let mut files =
            shown.filter(|entry| entry.as_ref().map_or(true, |entry| entry.file_type().is_file())).peekable();
        if files.peek().is_none() {
            return fault(&name, "the folder has no files".into());
        }
        return Box::new(files.flat_map(move |entry| match entry {
            Ok(entry) => open(entry.path(), place, bare),
            Err(error) => fault(&name, error.to_string()),
        }));
    }
    match File::open(path) {
        Ok(file) => stream(name, file, bare),
        Err(_) if name.contains('\n') || name.starts_with("pzprv3/") || !list::puzzles(&name).is_empty() => {
            let items = stream(format!("argument {place}"), Cursor::new(name), bare);
            Box::new(items.map(move |item| Item { name: short.clone(), ..item }))
        }
        Err(error) => fault(&short, format!("this is not a link, and cannot be read as a file: {error}")),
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
    let lines: Result<Vec<_>, _> = Lines::new(Cursor::new(bytes)).map(|line| line.text).collect();
    Ok(lines.map_err(anyhow::Error::msg)?.join("\n"))
}
