//! The frame that all text puzzles share: a genre, `key: value` headers, and `[sections]` of lines.

use enpitsu_core::prelude::*;
use enpitsu_core::words::{Join, joined};
use unicode_width::UnicodeWidthStr;

/// Ends the rows of a grid with one column, which has no spaces to show that `12` is one cell.
const ONE_COLUMN: char = ',';

pub(crate) fn is_comment(line: &str, before_sections: bool) -> bool {
    let line = line.trim_start();
    line.is_empty() || line.starts_with("//") || (before_sections && line.starts_with("# "))
}

pub(crate) fn is_key(key: &str) -> bool {
    !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'-')
}

/// A piece of the input that knows where it stands.
#[derive(Clone, Copy, Debug)]
pub struct Span<'a> {
    pub text: &'a str,
    pub line: usize,
    pub column: usize,
}

impl<'a> Span<'a> {
    pub fn error(&self, message: Message) -> Error {
        Error::at(self.line, self.column, message)
    }

    pub fn unexpected(&self, expected: impl Into<Arg>) -> Error {
        self.error(msg!("expected", expected, found = quote(self.text)))
    }

    /// The span of a slice of this span's text.
    pub fn part(&self, part: &'a str) -> Span<'a> {
        let offset = (part.as_ptr() as usize).wrapping_sub(self.text.as_ptr() as usize);
        Span {
            text: part,
            line: self.line,
            column: self.column + self.text.get(..offset).map_or(0, |before| before.chars().count()),
        }
    }

    pub fn trimmed(&self) -> Span<'a> {
        self.part(self.text.trim())
    }

    pub fn chars(&self) -> impl Iterator<Item = Span<'a>> + use<'a> {
        let Span { text, line, column } = *self;
        text.char_indices().zip(column..).map(move |((at, c), column)| Span {
            text: &text[at..at + c.len_utf8()],
            line,
            column,
        })
    }

    /// The non-empty pieces between separators.
    pub fn split(&self, separator: impl Fn(char) -> bool) -> Vec<Span<'a>> {
        let (mut pieces, mut column) = (Vec::new(), self.column);
        for text in self.text.split(separator) {
            pieces.extend((!text.is_empty()).then_some(Span { text, line: self.line, column }));
            column += text.chars().count() + 1;
        }
        pieces
    }
}

pub struct Section<'a> {
    /// The name between the brackets.
    pub name: Span<'a>,
    /// Without trailing spaces, blank lines and comments.
    pub lines: Vec<Span<'a>>,
}

impl<'a> Section<'a> {
    /// Equally long rows of cells: split at spaces if any row has one between cells, else one character each.
    pub fn grid(&self) -> Result<Grid<Span<'a>>> {
        self.grid_within(0)
    }

    /// A grid that may be `margin` larger than a board.
    pub fn grid_within(&self, margin: usize) -> Result<Grid<Span<'a>>> {
        let spaced =
            self.lines.iter().any(|line| line.text.trim().contains([' ', '\t']) || line.text.ends_with(ONE_COLUMN));
        let cells = |line: &Span<'a>| {
            if spaced { line.split(|c| c.is_whitespace() || c == ONE_COLUMN) } else { line.trimmed().chars().collect() }
        };
        self.grid_by(margin, cells)
    }

    /// The same where a comma joins the numbers of a list, so that only spaces part the tokens.
    pub fn grid_of_lists(&self, margin: usize) -> Result<Grid<Span<'a>>> {
        if !self.lines.iter().any(|line| line.text.contains(ONE_COLUMN)) {
            return self.grid_within(margin);
        }
        let bare = |token: Span<'a>| Span { text: token.text.trim_end_matches(ONE_COLUMN), ..token };
        self.grid_by(margin, |line| line.split(char::is_whitespace).into_iter().map(bare).collect())
    }

    fn grid_by(&self, margin: usize, cells: impl Fn(&Span<'a>) -> Vec<Span<'a>>) -> Result<Grid<Span<'a>>> {
        let Some(first) = self.lines.first() else {
            return Err(self.name.error(msg!("section-has-no-rows", name = self.name.text.to_string())));
        };
        let (width, height) = (cells(first).len(), self.lines.len());
        if width == 0 {
            return Err(first.unexpected(msg!("a-row-of-cells")));
        }
        let inner = |side: usize| side.saturating_sub(margin).max(1);
        Size::new(inner(width), inner(height)).map_err(|error| error.placed(first.line, first.column))?;
        let mut rows = Vec::with_capacity(height);
        for line in &self.lines {
            rows.push(cells(line));
            let found = rows[rows.len() - 1].len();
            if found != width {
                return Err(line.error(msg!("ragged-grid", width, found)));
            }
        }
        Ok(Grid::from_fn(Size::of(width as i32, height as i32), |cell| rows[cell.row as usize][cell.col as usize]))
    }

    /// The entries of a list, which are separated by spaces, line ends, `,` or `、`.
    pub fn words(&self) -> Vec<Span<'a>> {
        self.lines.iter().flat_map(|line| line.split(|c| c.is_whitespace() || c == ',' || c == '、')).collect()
    }
}

pub struct Document<'a> {
    pub headers: Vec<(Span<'a>, Span<'a>)>,
    sections: Vec<Section<'a>>,
    last_line: usize,
}

impl<'a> Document<'a> {
    /// Reads the lines after the genre's. Lines before any section belong to the first of `known`.
    pub(crate) fn parse(lines: impl Iterator<Item = Span<'a>>, known: &[&'static str]) -> Result<Document<'a>> {
        let mut document = Document { headers: Vec::new(), sections: Vec::new(), last_line: 1 };
        let mut lines = lines.peekable();
        while let Some(line) = lines.next() {
            let (trimmed, started) = (line.trimmed(), !document.sections.is_empty());
            // A first row such as `# . .` is no comment, unless a section or a header follows it.
            let opens = |next: &Span| {
                next.text.trim_start().starts_with('[') || next.text.contains(": ") || is_comment(next.text, false)
            };
            let mut grid_row = || !trimmed.text.contains(char::is_alphabetic) && !lines.peek().is_some_and(opens);
            if is_comment(line.text, false) || (!started && is_comment(line.text, true) && !grid_row()) {
                continue;
            }
            document.last_line = line.line;
            if let Some(name) = trimmed.text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
                let name = trimmed.part(name.trim());
                if !known.iter().any(|own| own.eq_ignore_ascii_case(name.text)) {
                    return Err(name.unexpected(msg!(
                        "one-of-the-sections",
                        names = joined(Join::Commas, known.iter().map(|name| format!("[{name}]")))
                    )));
                }
                if document.section(name.text).is_some() {
                    return Err(name.error(msg!("second-section", name = name.text.to_string())));
                }
                document.sections.push(Section { name, lines: Vec::new() });
            } else if let Some(section) = document.sections.last_mut() {
                section.lines.push(line);
            } else if let Some((key, value)) = trimmed.text.split_once(':').filter(|(key, _)| is_key(key)) {
                if document.header(key).is_some() || document.headers.len() == 100 {
                    return Err(trimmed.error(msg!("too-many-headers", key = quote(key))));
                }
                document.headers.push((trimmed.part(key), trimmed.part(value.trim())));
            } else {
                document.sections.push(Section { name: Span { text: known[0], ..line }, lines: vec![line] });
            }
        }
        Ok(document)
    }

    pub fn header(&self, key: &str) -> Option<Span<'a>> {
        self.headers.iter().find(|(own, _)| own.text.eq_ignore_ascii_case(key)).map(|&(_, value)| value)
    }

    pub fn section(&self, name: &str) -> Option<&Section<'a>> {
        self.sections.iter().find(|section| section.name.text.eq_ignore_ascii_case(name))
    }

    pub fn required(&self, name: &'static str) -> Result<&Section<'a>> {
        self.section(name).ok_or_else(|| self.lacks(name))
    }

    pub fn lacks(&self, name: &'static str) -> Error {
        Error::at(self.last_line + 1, 1, msg!("section-missing", name))
    }
}

/// A section of cells in aligned columns.
pub fn grid_section(name: &str, cells: &Grid<String>) -> String {
    let widest = cells.values().iter().map(|cell| cell.width()).max().unwrap_or(1);
    let mut out = format!("[{name}]\n");
    for row in cells.values().chunks(cells.size().width()) {
        let padded: Vec<String> = row.iter().map(|cell| " ".repeat(widest - cell.width()) + cell).collect();
        out.push_str(&padded.join(" "));
        out.extend((row.len() == 1 && row[0].chars().count() > 1).then_some(ONE_COLUMN));
        out.push('\n');
    }
    out
}

/// A section of entries, a few to a line. Nothing if there are none.
pub fn list_section(name: &str, entries: &[String]) -> String {
    let lines: String = entries.chunks(8).map(|line| line.join(" ") + "\n").collect();
    if entries.is_empty() { lines } else { format!("[{name}]\n{lines}") }
}
