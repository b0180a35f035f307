//! From bytes to numbered lines of text, as they arrive.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::{SHIFT_JIS, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use enpitsu::MAX_INPUT;

/// An endless source has no next line, so the search for the end of too long a line is bounded too.
const MAX_SKIPPED: usize = 16 * MAX_INPUT;

pub struct Line {
    /// Counted from 1.
    pub number: usize,
    /// Or why it cannot be read.
    pub text: Result<String, String>,
}

/// Lines in UTF-8, UTF-16 or Shift-JIS, which end in LF, CRLF or CR.
pub struct Lines {
    reader: Box<dyn BufRead + Send>,
    count: usize,
    after_return: bool,
    ended: bool,
}

impl Lines {
    pub fn new(source: impl Read + Send + 'static) -> Lines {
        let mut source = BufReader::new(source);
        let unmarked = match source.fill_buf() {
            Ok([1..=127, 0, ..]) => Some(UTF_16LE),
            Ok([0, 1..=127, ..]) => Some(UTF_16BE),
            _ => None,
        };
        let decoded = DecodeReaderBytesBuilder::new().encoding(unmarked).utf8_passthru(true).build(source);
        Lines { reader: Box::new(BufReader::new(decoded)), count: 0, after_return: false, ended: false }
    }

    /// The bytes of the next line. It never reads past the line's end, since the writer may be waiting for an answer.
    fn bytes(&mut self) -> io::Result<Option<Vec<u8>>> {
        let (mut line, mut length) = (Vec::new(), 0);
        while length < MAX_SKIPPED {
            let buffer = self.reader.fill_buf()?;
            if buffer.is_empty() {
                break;
            }
            if std::mem::take(&mut self.after_return) && buffer[0] == b'\n' {
                self.reader.consume(1);
                continue;
            }
            let end = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let taken = end.unwrap_or(buffer.len());
            if length <= MAX_INPUT {
                line.extend_from_slice(&buffer[..taken]);
            }
            length += taken;
            self.after_return = end.is_some_and(|end| buffer[end] == b'\r');
            self.reader.consume(end.map_or(taken, |end| end + 1));
            if end.is_some() {
                return Ok(Some(line));
            }
        }
        self.ended = true;
        Ok((length > 0).then_some(line))
    }
}

fn decode(bytes: Vec<u8>) -> Result<String, String> {
    if bytes.len() > MAX_INPUT {
        return Err(format!("a line is over the limit of {MAX_INPUT} bytes"));
    }
    let text = String::from_utf8(bytes).or_else(|error| {
        let text = SHIFT_JIS.decode_without_bom_handling_and_without_replacement(error.as_bytes());
        text.map(String::from).ok_or("this is not text in UTF-8, UTF-16 or Shift-JIS; save it as UTF-8")
    })?;
    // Files that were joined end to end have a byte-order mark each.
    Ok(text.trim_start_matches('\u{feff}').into())
}

impl Iterator for Lines {
    type Item = Line;

    fn next(&mut self) -> Option<Line> {
        if self.ended {
            return None;
        }
        let text = match self.bytes() {
            Ok(bytes) => decode(bytes?),
            Err(error) => {
                self.ended = true;
                Err(format!("cannot read it: {error}"))
            }
        };
        self.count += 1;
        Some(Line { number: self.count, text })
    }
}
