//! Finding the last grid of a size in free text: bare, with labels, as a table, a JSON array or a LaTeX matrix.

use enpitsu_core::prelude::*;

use crate::regex;

/// What `|` is in a row.
#[derive(Clone, Copy, PartialEq)]
enum Bars {
    Tokens,
    Separators,
    /// It separates, and two in a row stand around an empty cell.
    Table,
}

/// What stands around the cells of a row.
#[derive(Clone, Copy, PartialEq)]
enum Margin {
    None,
    /// As in `Row 3:`.
    Heading,
    Before,
    /// On all four sides.
    Around,
}

/// One way of writing rows. All the rows of a grid are written alike.
#[derive(Clone, Copy)]
struct Style {
    bars: Bars,
    margin: Margin,
    /// Each character is a cell.
    is_packed: bool,
}

/// A line of text, cut up.
struct Row<'a> {
    line: usize,
    tokens: Vec<&'a str>,
    /// How many stretches the separators make of it.
    pieces: usize,
}

impl Style {
    fn all() -> impl Iterator<Item = Style> {
        [Margin::None, Margin::Heading, Margin::Before, Margin::Around].into_iter().flat_map(|margin| {
            let styles = move |bars| [false, true].map(|is_packed| Style { bars, margin, is_packed });
            [Bars::Tokens, Bars::Separators, Bars::Table].into_iter().flat_map(styles)
        })
    }

    fn cut(self, line: usize, text: &str) -> Option<Row<'_>> {
        let text = if self.margin == Margin::Heading { text.rsplit_once(':')?.1 } else { text };
        let is_bar = |c: char| self.bars != Bars::Tokens && "|│┃║".contains(c);
        let is_separator = |c: char| c.is_whitespace() || ",;&\"'`[]{}()、".contains(c) || is_bar(c);
        let pieces: Vec<&str> = if self.bars == Bars::Table {
            let cells = text.trim().strip_prefix(is_bar)?.strip_suffix(is_bar)?.split(is_bar);
            cells
                .map(|cell| Some(cell.trim_matches(is_separator)).filter(|cell| !cell.is_empty()).unwrap_or("."))
                .collect()
        } else {
            text.split(is_separator).filter(|piece| !piece.is_empty()).collect()
        };
        let pieces = match self.margin {
            Margin::None | Margin::Heading => &pieces[..],
            Margin::Before => pieces.get(1..)?,
            Margin::Around => pieces.get(1..pieces.len().checked_sub(1)?)?,
        };
        let tokens = if self.is_packed {
            pieces.iter().flat_map(|piece| piece.split_inclusive(|_| true)).collect()
        } else {
            pieces.iter().map(|piece| unadorned(piece)).collect()
        };
        Some(Row { line, tokens, pieces: pieces.len() })
    }
}

/// Without Markdown's bold, and the backslash that JSON or LaTeX puts before a sign.
fn unadorned(token: &str) -> &str {
    let token = token.strip_prefix("**").and_then(|rest| rest.strip_suffix("**")).unwrap_or(token);
    token.strip_prefix('\\').filter(|rest| ["\\", "#", "_", "*", "|"].contains(rest)).unwrap_or(token)
}

/// Puts each innermost array, and each row of a LaTeX matrix, on a line of its own.
pub(crate) fn unnested(text: &str) -> String {
    let text = regex!(r"\[[^\[\]]*\]")
        .replace_all(text, |found: &regex_lite::Captures| format!("\n{}\n", found[0].replace('\n', " ")));
    let rows = |line: &str| if line.contains('&') { line.replace("\\\\", "\n") } else { line.into() };
    text.lines().map(rows).collect::<Vec<_>>().join("\n")
}

/// Whether a line may stand between the rows of a grid: a rule, the brackets of an array, or nothing.
fn is_filler(line: &str) -> bool {
    let is_rule = ["--", "──", "━━", "==", "══"].iter().any(|rule| line.contains(rule));
    let is_frame = |c: char| "-+=|:".contains(c) || ('─'..='╬').contains(&c);
    line.chars().all(|c| c.is_whitespace() || "[],".contains(c) || (is_rule && is_frame(c)))
}

/// The last grid that `read` makes sense of, and the line on which it ends. `is_wordlike` says that any word could be
/// a row of it, so that a sentence must not be taken for a whole grid.
pub(crate) fn last<T>(
    text: &str,
    size: Size,
    is_wordlike: bool,
    read: impl Fn(&Grid<&str>) -> Option<T>,
) -> Option<(usize, T)> {
    let lines: Vec<&str> = text.lines().collect();
    let read = |tokens: Vec<&str>| read(&Grid::from_fn(size, |cell| tokens[size.index(cell)]));
    let mut best: Option<(usize, T)> = None;
    for style in Style::all() {
        let skipped = usize::from(style.margin == Margin::Around);
        let (mut run, earliest): (Vec<Row>, _) = (Vec::new(), best.as_ref().map_or(0, |(line, _)| line + 1));
        for (index, line) in lines.iter().enumerate().rev() {
            if index < earliest && run.first().is_none_or(|last| last.line < earliest) {
                break;
            }
            let row = style.cut(index, line);
            let is_rule = |row: &Row| row.tokens.iter().any(|token| token.contains("--"));
            let is_whole =
                |row: &Row| !style.is_packed || row.pieces == size.height() || (row.pieces == 1 && !is_wordlike);
            let found = match row.filter(|row| !is_rule(row)) {
                Some(row) if row.tokens.len() == size.width() => {
                    run.retain(|later| later.pieces == row.pieces);
                    run.push(row);
                    run.drain(..run.len().saturating_sub(size.height() + 2 * skipped));
                    let rows = run.iter().rev().skip(skipped).take(size.height());
                    let tokens = rows.flat_map(|row| row.tokens.iter().copied());
                    (run.len() == size.height() + 2 * skipped)
                        .then(|| read(tokens.collect()))
                        .flatten()
                        .map(|grid| (run[0].line, grid))
                }
                _ if is_filler(line) => None,
                row => {
                    run.clear();
                    let flat = row.filter(|row| row.tokens.len() == size.area() && is_whole(row));
                    flat.and_then(|row| read(row.tokens)).map(|grid| (index, grid))
                }
            };
            if let Some(found) = found {
                best = Some(found).filter(|(line, _)| *line >= earliest).or(best);
                break;
            }
        }
    }
    best
}
