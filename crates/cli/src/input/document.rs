//! A file that is read whole: one puzzle, or several one below another.

use enpitsu::{Generator, Genre};

use super::list;
use super::record::{Body, Record};

pub fn is_section(line: &str) -> bool {
    line.trim().strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).is_some_and(|name| !name.contains(['/', ']']))
}

pub fn is_pzprv3(line: &str) -> bool {
    line.trim_start().get(..6).is_some_and(|start| start.eq_ignore_ascii_case("pzprv3"))
}

pub fn genre_named(line: &str) -> Option<Genre> {
    // No name is longer, and looking for the nearest one takes time.
    let name = Some(line.trim()).filter(|name| name.len() < 60 && name.starts_with(char::is_alphabetic))?;
    Generator::named(name).ok().map(|named| named.genre())
}

/// Whether a line is a header that says which rules are in force. It must never be passed over as a title.
pub fn changes_rules(line: &str) -> bool {
    line.split_once(':')
        .is_some_and(|(key, _)| ["add", "drop", "variant"].contains(&key.trim().to_lowercase().as_str()))
}

fn has_words(line: &str) -> bool {
    line.split(|c: char| !c.is_alphabetic()).any(|run| !run.is_ascii() || run.len() > 2) && !line.contains("..")
}

pub fn records(text: &str, genre: Option<Genre>) -> Vec<Record> {
    let mut lines: Vec<&str> = text.lines().collect();
    let mut warnings = Vec::new();
    // What is passed over leaves an empty line, so that errors point into the file.
    let mut pass_over = |lines: &mut [&str], range: std::ops::Range<usize>| {
        for index in range {
            let line = std::mem::take(&mut lines[index]);
            warnings.extend((!list::is_idle(line)).then(|| Body::title(line).at(index + 1)));
        }
    };
    let fences: Vec<usize> = (0..lines.len()).filter(|&index| list::is_fence(lines[index])).collect();
    if let [open, close] = fences[..] {
        let end = lines.len();
        pass_over(&mut lines, 0..open + 1);
        pass_over(&mut lines, close..end);
    }
    let mut preamble = lines.iter().take_while(|line| {
        (list::is_idle(line) || has_words(line)) && !is_section(line) && !changes_rules(line) || line.starts_with("v:")
    });
    let opens = |line: &&str| {
        is_pzprv3(line)
            || line.starts_with("v:")
            || genre_named(line).is_some_and(|own| genre.is_none_or(|genre| genre == own))
    };
    let start = preamble.position(opens);
    pass_over(&mut lines, 0..start.unwrap_or(0));
    let whole = lines.join("\n");
    let is_framed = lines.iter().any(|line| is_section(line) || is_pzprv3(line) || changes_rules(line));
    let first = lines.iter().position(|line| !list::is_idle(line)).map_or(1, |index| index + 1);
    let several = if is_framed { several_files(&lines, &whole) } else { several_grids(&lines, &whole, genre) };
    warnings.extend(several.unwrap_or_else(|| vec![Body::File(whole).at(first)]));
    warnings
}

/// A record for each run of lines that is not idle. `goes_on` says whether a line and the next are in one run.
fn blocks(lines: &[&str], goes_on: impl Fn(&str, &str) -> bool, body: impl Fn(&[&str]) -> Body) -> Vec<Record> {
    let (mut records, mut line) = (Vec::new(), 1);
    for block in lines.chunk_by(|line, next| goes_on(line, next)) {
        if !block.iter().all(|line| list::is_idle(line)) {
            records.push(body(block).at(line));
        }
        line += block.len();
    }
    records
}

/// Texts or pzprv3 files one below another, as `generate --to` and `cat` write them.
fn several_files(lines: &[&str], whole: &str) -> Option<Vec<Record>> {
    let has_pzprv3 = lines.iter().any(|line| is_pzprv3(line));
    // The second line of a pzprv3 file names a genre too.
    let opens = |line: &str| if has_pzprv3 { is_pzprv3(line) } else { genre_named(line).is_some() };
    let is_prefix = |line: &str| line.starts_with("v:");
    let goes_on = |line: &str, next: &str| is_prefix(line) || !(opens(next) || is_prefix(next));
    let records = blocks(lines, goes_on, |file| Body::Puzzle(file.join("\n")));
    let is_puzzle = |record: &Record| matches!(&record.body, Body::Puzzle(text) if enpitsu::read(text).is_ok());
    // A list of words may hold a genre's name, while the reader of pzprv3 stops where its own puzzle ends.
    let is_one = || !has_pzprv3 && enpitsu::read(whole).is_ok();
    (records.len() > 1 && records.iter().any(is_puzzle) && !is_one()).then_some(records)
}

/// The grids between titles or empty lines, if the text is no puzzle as a whole and one of those is.
fn several_grids(lines: &[&str], whole: &str, genre: Option<Genre>) -> Option<Vec<Record>> {
    let is_title = |line: &str| has_words(line) || list::is_fence(line);
    let is_puzzle =
        |text: &str| genre.map_or_else(|| enpitsu::read(text), |genre| enpitsu::read_as(text, genre)).is_ok();
    let cut_at = |is_gap: &dyn Fn(&str) -> bool| {
        let body =
            |block: &[&str]| if is_gap(block[0]) { Body::title(block[0]) } else { Body::Puzzle(block.join("\n")) };
        let records = blocks(lines, |line, next| !is_gap(line) && !is_gap(next), body);
        let grids = || {
            records.iter().filter_map(|record| if let Body::Puzzle(grid) = &record.body { Some(grid) } else { None })
        };
        (grids().count() > 1 && grids().any(|grid| is_puzzle(grid))).then_some(records)
    };
    // A named genre takes any rectangle, so there an empty line may lie within a grid, and only a title parts two.
    let grids = cut_at(&is_title)
        .or_else(|| genre.is_none().then(|| cut_at(&|line| is_title(line) || line.trim().is_empty()))?)?;
    (!is_puzzle(whole)).then_some(grids)
}
