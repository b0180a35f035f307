//! Deciding once what a file is, from as few of its first lines as tell, and cutting it into records.

use enpitsu::{Format, Genre, MAX_INPUT};

use super::lines::{Line, Lines};
use super::record::{Body, Record};
use super::table::Header;
use super::{document, json, list, table};

/// Headers of the text format, in which a link is a remark.
const REMARKS: [&str; 7] = ["title", "author", "source", "difficulty", "comment", "rules", "extra-rules"];
/// After this many lines that are not text, no later one is awaited to tell what the file is.
const UNREADABLE_LINES: usize = 16;

enum Kind {
    List,
    /// JSON whose values run over several lines.
    Json,
    /// The header is the line that was read last.
    Table(Header),
    Document,
}

/// What the lines so far have shown.
#[derive(Default)]
struct Head {
    /// From `--genre`, or from a line that is a genre's name.
    genre: Option<Genre>,
    has_content: bool,
    after_section: bool,
    /// There was a line such as `Monday: LINK`, which is an entry of a list unless a puzzle's text follows.
    has_labelled_link: bool,
    /// How many lines after that look like rows of a grid.
    rows: usize,
}

impl Head {
    fn decide(&mut self, line: &str) -> Option<Kind> {
        if list::is_idle(line) {
            return None;
        }
        let is_first = !std::mem::replace(&mut self.has_content, true);
        // `[grid]` starts a section, and `[Monday]` is more likely a title.
        let is_section = document::is_section(line) && !line.contains(|c: char| c.is_uppercase() || !c.is_ascii());
        let after_section = std::mem::replace(&mut self.after_section, is_section);
        if json::opens(line) {
            return Some(if json::continues(line) { Kind::Json } else { Kind::List });
        }
        if document::is_pzprv3(line) {
            let is_whole = line.contains('/') && enpitsu::read(line).is_ok();
            return Some(if is_whole { Kind::List } else { Kind::Document });
        }
        let names_a_variant =
            is_first && document::genre_named(line).is_some() && line.trim().parse::<Genre>().is_err();
        if names_a_variant || (document::changes_rules(line) && !enpitsu::is_link(line)) {
            return Some(Kind::Document);
        }
        let label =
            line.trim().split_once(':').filter(|(key, value)| !key.contains([' ', '/']) && !value.starts_with("//"));
        if enpitsu::is_link(line) {
            match label {
                Some((key, _)) if REMARKS.contains(&key.to_lowercase().as_str()) && self.genre.is_some() => {}
                Some(_) if !is_first || self.genre.is_some() => self.has_labelled_link = true,
                _ => return Some(Kind::List),
            }
            return None;
        }
        // A wide row of another genre's grid looks like a grid on one line.
        let fits = |grid: &str| {
            enpitsu::read(grid).is_ok_and(|own| self.genre.is_none_or(|genre| genre == own.puzzle.genre()))
        };
        if after_section && !self.after_section {
            return Some(Kind::Document);
        }
        if list::grids(line).any(fits) && !label.is_some_and(|(key, _)| REMARKS.contains(&key)) {
            return Some(Kind::List);
        }
        let is_row = label.is_none() && !line.contains(|c: char| c.is_alphabetic() && !"ox".contains(c));
        self.rows += usize::from(self.has_labelled_link && is_row && line.contains(['.', ' ']) && line.len() > 2);
        if is_first {
            self.genre = self.genre.or_else(|| document::genre_named(line));
        }
        if label.is_none() { Header::of(line).map(Kind::Table) } else { None }
    }

    /// The kind of a file in which no line was decisive.
    fn at_end(&self, lines: &[Line]) -> Kind {
        let mut content = lines.iter().flat_map(|line| &line.text).filter(|line| !list::is_idle(line));
        let is_mistyped_list = self.genre.is_none() && content.all(|line| list::grids(line).next().is_some());
        let text = || lines.iter().flat_map(|line| &line.text).flat_map(|line| [line, "\n"]).collect::<String>();
        let is_puzzle = |genre| {
            self.rows > 1
                || enpitsu::read(&text()).is_ok_and(|own| own.format == Format::Text && own.puzzle.genre() == genre)
        };
        let is_labelled_list = self.has_labelled_link && !self.genre.is_some_and(is_puzzle);
        if is_labelled_list || (self.has_content && is_mistyped_list) { Kind::List } else { Kind::Document }
    }
}

/// Every part of a file that is not idle gets a record. `genre` is that of a bare grid.
pub fn records(mut lines: Lines, genre: Option<Genre>) -> Box<dyn Iterator<Item = Record> + Send> {
    let (mut head, mut read, mut length) = (Head { genre, ..Head::default() }, Vec::new(), 0);
    let kind = loop {
        let Some(line) = lines.next() else { break head.at_end(&read) };
        length += line.text.as_ref().map_or(MAX_INPUT / UNREADABLE_LINES, |text| text.len() + 1);
        let kind = line.text.as_ref().ok().and_then(|text| head.decide(text));
        read.push(line);
        if let Some(kind) = kind.or_else(|| (length > MAX_INPUT).then(|| head.at_end(&read))) {
            break kind;
        }
    };
    match kind {
        Kind::List => Box::new(read.into_iter().chain(lines).flat_map(list::records)),
        Kind::Table(header) => {
            let header_line = read.pop().map_or(0, |line| line.number);
            Box::new(read.into_iter().flat_map(list::records).chain(table::records(header, header_line, lines)))
        }
        Kind::Json => whole(read.into_iter().chain(lines), |text| json::records(text, 1)),
        Kind::Document => whole(read.into_iter().chain(lines), |text| document::records(text, genre)),
    }
}

fn whole(
    lines: impl Iterator<Item = Line>,
    cut: impl Fn(&str) -> Vec<Record>,
) -> Box<dyn Iterator<Item = Record> + Send> {
    let mut text = String::new();
    for line in lines {
        let fault = match line.text {
            Ok(line) if text.len() + line.len() <= MAX_INPUT => {
                text.extend([&line, "\n"]);
                continue;
            }
            Ok(_) => format!("the file is over the limit of {MAX_INPUT} bytes; only a list or a table may be longer"),
            Err(fault) => fault,
        };
        return Box::new(std::iter::once(Body::Unreadable(fault).at(line.number)));
    }
    Box::new(cut(&text).into_iter())
}
