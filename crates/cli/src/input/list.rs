//! Lists: on each line JSON, links, one-line grids, or words about them.

use super::json;
use super::lines::Line;
use super::record::{Body, Record};

/// A word this long that is nearly all digits and blanks is a grid, if perhaps a mistyped one. Hashes and ids are shorter.
const SHORTEST_GRID: usize = 50;
/// A line with no letters and this many cells is a piece of a grid, and not a date or a number.
const SHORTEST_PIECE: usize = 16;
/// A 16x16 on one line, which has letters.
const LETTERED_GRID: usize = 256;

pub fn is_fence(line: &str) -> bool {
    ["```", "~~~"].iter().any(|fence| line.trim_start().starts_with(fence))
}

/// `#1` numbers an entry, and any other `#` starts a comment.
pub fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    line.starts_with("//") || line.strip_prefix('#').is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))
}

/// Whether a line says nothing: it is blank, a comment, a fence, a rule or an empty row.
pub fn is_idle(line: &str) -> bool {
    let is_rule = line.chars().all(|c| c.is_whitespace() || "-=_*+|:,;\"\u{1a}".contains(c));
    is_rule || is_comment(line) || is_fence(line) || line.starts_with("sep=")
}

fn cells(word: &str) -> usize {
    word.chars().filter(|&c| c.is_numeric() || "._*x-．".contains(c)).count()
}

/// The whole grids on a line.
pub fn grids(line: &str) -> impl Iterator<Item = &str> {
    let is_grid = |word: &&str| {
        let length = word.chars().count();
        let is_shaped = length == LETTERED_GRID || (length >= SHORTEST_GRID && 10 * cells(word) >= 9 * length);
        is_shaped && !word.contains('/') && !is_idle(word)
    };
    line.split(|c: char| c.is_whitespace() || ",;:|#=\"'`()[]<>".contains(c)).filter(is_grid)
}

/// The links and the grids on a line, in its order.
pub fn puzzles(line: &str) -> Vec<String> {
    let (mut found, grids) = (enpitsu::links(line), grids(line).map(String::from).collect::<Vec<_>>());
    let is_mixed = !found.is_empty() && !grids.is_empty();
    let grids: Vec<String> = grids.into_iter().filter(|grid| !found.iter().any(|link| link.contains(grid))).collect();
    found.extend(grids);
    if is_mixed {
        found.sort_by_cached_key(|puzzle| line.find(puzzle));
    }
    found
}

/// Whether a line with no link or grid was meant as a puzzle all the same. If it was not, it is a title.
fn is_attempt(line: &str) -> bool {
    let line = line.trim();
    let is_path = line.matches('/').count() >= 2 && !line.contains(' ') && line.contains(char::is_alphabetic);
    let is_piece = cells(line) >= SHORTEST_PIECE && !line.contains(char::is_alphabetic);
    is_path || is_piece || line.starts_with("pzprv3")
}

/// What a line holds, if it is not JSON.
pub fn bodies(line: &str) -> Vec<Body> {
    if is_idle(line) {
        return Vec::new();
    }
    match puzzles(line) {
        // The whole line keeps the columns of an error true.
        found if found.len() == 1 && found[0].contains(['/', ':']) => vec![Body::Puzzle(line.into())],
        found if !found.is_empty() => found.into_iter().map(Body::Puzzle).collect(),
        _ if is_attempt(line) => vec![Body::Puzzle(line.into())],
        _ => vec![Body::title(line)],
    }
}

pub fn records(Line { number, text }: Line) -> Vec<Record> {
    match text {
        Err(fault) => vec![Body::Unreadable(fault).at(number)],
        Ok(text) if json::is_meant(&text) => json::records(&text, number),
        Ok(text) => bodies(&text).into_iter().map(|body| body.at(number)).collect(),
    }
}
