//! Decoding a file or stream, and cutting it into puzzles as it arrives.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read};

use encoding_rs::{SHIFT_JIS, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use enpitsu::MAX_INPUT;

use crate::input::Body;

/// Lines in UTF-8, UTF-16 or Shift-JIS.
pub struct Lines {
    reader: Box<dyn BufRead + Send>,
    ended: bool,
}

impl Lines {
    pub fn new(source: impl Read + Send + 'static) -> Lines {
        let mut reader = BufReader::new(source);
        let wide = match reader.fill_buf() {
            Ok([0xff, 0xfe, ..] | [1..=127, 0, ..]) => Some(UTF_16LE),
            Ok([0xfe, 0xff, ..] | [0, 1..=127, ..]) => Some(UTF_16BE),
            _ => None,
        };
        if wide.is_none() {
            return Lines { reader: Box::new(reader), ended: false };
        }
        Lines {
            reader: Box::new(BufReader::new(DecodeReaderBytesBuilder::new().encoding(wide).build(reader))),
            ended: false,
        }
    }
}

impl Iterator for Lines {
    type Item = Result<String, String>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut bytes = Vec::new();
        match (&mut self.reader).take(if self.ended { 0 } else { MAX_INPUT as u64 + 1 }).read_until(b'\n', &mut bytes) {
            Ok(0) => return None,
            Ok(length) if length > MAX_INPUT => {
                // An endless source has no next line, so the search for one is bounded too.
                let skipped = (&mut self.reader).take(16 * MAX_INPUT as u64).skip_until(b'\n');
                self.ended = skipped.map_or(true, |skipped| skipped == 16 * MAX_INPUT);
                return Some(Err(format!("a line is over the limit of {MAX_INPUT} bytes")));
            }
            Ok(_) => {}
            Err(error) => {
                self.ended = true;
                return Some(Err(format!("cannot read it: {error}")));
            }
        }
        let line = String::from_utf8(bytes).or_else(|error| {
            let text = SHIFT_JIS.decode_without_bom_handling_and_without_replacement(error.as_bytes());
            text.map(String::from).ok_or("this is not text in UTF-8, UTF-16 or Shift-JIS".to_string())
        });
        Some(line.map(|line| line.trim_start_matches('\u{feff}').trim_end_matches(['\n', '\r']).to_string()))
    }
}

/// A whole grid of digits and blanks on one line.
pub fn is_one_line_grid(line: &str) -> bool {
    (60..=100).contains(&line.trim().len())
        && line.trim().bytes().all(|byte| byte.is_ascii_digit() || b"._*x-".contains(&byte))
}

/// A stream holds JSON Lines, one link a line, or one puzzle.
pub struct Splitter {
    name: String,
    lines: std::iter::Enumerate<Lines>,
    /// Lines that were read to tell the kind of stream, and are still to be handed out.
    pending: VecDeque<(usize, Result<String, String>)>,
    kind: Option<Kind>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Json,
    Links,
}

impl Splitter {
    pub fn new(name: String, source: impl Read + Send + 'static) -> Splitter {
        Splitter { name, lines: Lines::new(source).enumerate(), pending: VecDeque::new(), kind: None }
    }

    /// Reads until the kind is clear. If the stream is one puzzle, returns it.
    fn start(&mut self) -> Option<Body> {
        let (mut text, mut first, mut is_file) = (String::new(), true, false);
        self.kind = Some(Kind::Links);
        for (index, line) in self.lines.by_ref() {
            let line = match line {
                Ok(line) if text.len() <= MAX_INPUT => line,
                fault => {
                    let message = fault.err().unwrap_or(format!("the puzzle is over the limit of {MAX_INPUT} bytes"));
                    self.lines = Lines::new(std::io::empty()).enumerate();
                    self.pending.clear();
                    return Some(Body::Unreadable(format!("line {}: {message}", index + 1)));
                }
            };
            let start = line.trim_start();
            is_file |= (start.to_ascii_lowercase().starts_with("pzprv3") && !start.contains('/'))
                || (start.starts_with('[') && start.trim_end().ends_with(']'));
            if first && start.starts_with('{') {
                self.kind = Some(Kind::Json);
            }
            let is_list = self.kind == Some(Kind::Json)
                || (!is_file && enpitsu::is_link(&line))
                || (first && line.trim().len() == 81 && is_one_line_grid(&line));
            first &= start.is_empty();
            text.push_str(&line);
            text.push('\n');
            if is_list {
                self.pending.push_back((index, Ok(line)));
                return None;
            }
            self.pending
                .extend((!is_file && line.contains("://") && self.pending.len() < 100).then_some((index, Ok(line))));
        }
        self.pending.clear();
        Some(Body::Puzzle(text))
    }
}

impl Iterator for Splitter {
    type Item = (String, Body);

    fn next(&mut self) -> Option<(String, Body)> {
        if let Some(whole) = self.kind.is_none().then(|| self.start()).flatten() {
            return Some((self.name.clone(), whole));
        }
        loop {
            let (index, line) = self.pending.pop_front().or_else(|| self.lines.next())?;
            let body = match line {
                Err(message) => Body::Unreadable(message),
                Ok(line) if line.trim().is_empty() => continue,
                Ok(line) if self.kind == Some(Kind::Json) => Body::Json(line),
                Ok(line) if enpitsu::is_link(&line) || is_one_line_grid(&line) => Body::Puzzle(line),
                // Titles and comments may stand between links. A line that looks like a broken link is reported.
                Ok(line)
                    if line.matches('/').count() < 2
                        || line.trim_start().starts_with(['#', '/'])
                        || line.starts_with("source:") =>
                {
                    continue;
                }
                Ok(line) => Body::Puzzle(line),
            };
            return Some((format!("{}:{}", self.name, index + 1), body));
        }
    }
}
