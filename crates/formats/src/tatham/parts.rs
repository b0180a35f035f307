//! The parameters and the parts of descriptions that games share.

use enpitsu_core::prelude::*;

use super::{Fields, Parameters, Part};

/// Takes a number from the start of a text.
pub fn leading_number(text: &mut &str) -> Option<u32> {
    let (digits, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    *text = rest;
    digits.parse().ok()
}

/// A size, and then settings, each a letter with perhaps a number. Most only steer the game's generator.
pub struct Dimensions {
    /// One number is both sides.
    pub is_square: bool,
    /// The setting under which the game has the genre's rules. It is always written.
    pub setting: &'static str,
    /// Letters that would change the rules, other than in that setting.
    pub refused: &'static str,
}

impl Dimensions {
    pub const OBLONG: Dimensions = Dimensions { is_square: false, setting: "", refused: "tm" };
    pub const SQUARE: Dimensions = Dimensions { is_square: true, setting: "", refused: "jk" };
}

impl Parameters for Dimensions {
    fn read(&self, mut text: &str, genre: Genre) -> Option<Puzzle> {
        let width = leading_number(&mut text)?;
        let height = match text.strip_prefix('x') {
            Some(_) if self.is_square => return None,
            Some(rest) => {
                text = rest;
                leading_number(&mut text)?
            }
            None => width,
        };
        let (before, after) = text.split_once(self.setting)?;
        // A difficulty is a `d` and any letter.
        let others = format!("{before} {after}");
        let is_refused = |(at, c): (usize, char)| self.refused.contains(c) && !others[..at].ends_with('d');
        let is_other = others.char_indices().any(is_refused) || after.starts_with(|c: char| c.is_ascii_digit());
        Some(Puzzle::blank(genre, Size::new(width as usize, height as usize).ok().filter(|_| !is_other)?))
    }

    fn write(&self, puzzle: &Puzzle) -> String {
        let size = if self.is_square { puzzle.size.rows.to_string() } else { puzzle.size.to_string() };
        size + self.setting
    }
}

/// The longest gap that one letter stands for.
const LONGEST_GAP: usize = 26;

fn gap(length: usize) -> String {
    let last = (!length.is_multiple_of(LONGEST_GAP)).then(|| char::from(b'a' - 1 + (length % LONGEST_GAP) as u8));
    "z".repeat(length / LONGEST_GAP) + &String::from_iter(last)
}

/// How a clue is spelt.
pub enum Spelling {
    /// As one character: the first of these for 0, and so on.
    Digits(&'static str),
    /// By a table.
    Table(&'static [(char, Clue)]),
    /// In decimal, with `_` between two numbers.
    Decimal,
}

impl Spelling {
    fn take(&self, text: &mut &str) -> Option<Clue> {
        let first = text.chars().next()?;
        let clue = match self {
            Spelling::Digits(digits) => Clue::Number(digits.find(first)? as u32),
            Spelling::Table(table) => table.iter().find(|(own, _)| *own == first)?.1,
            Spelling::Decimal => return leading_number(text).filter(|&number| number > 0).map(Clue::Number),
        };
        *text = &text[first.len_utf8()..];
        Some(clue)
    }

    fn spell(&self, clue: Clue) -> Option<String> {
        match (self, clue) {
            (Spelling::Digits(digits), Clue::Number(number)) => Some(digits.chars().nth(number as usize)?.into()),
            (Spelling::Table(table), _) => Some(table.iter().find(|(_, own)| *own == clue)?.0.into()),
            (Spelling::Decimal, Clue::Number(number)) => Some(number.to_string()),
            _ => None,
        }
    }
}

/// The clues of a site in reading order, with a letter for each run of empty places.
pub struct Runs(pub Site, pub Spelling);

impl Runs {
    pub const NUMBERS: Runs = Runs(Site::Cells, Spelling::Decimal);
}

impl Part for Runs {
    fn read(&self, fields: &mut Fields, puzzle: &mut Puzzle) -> Option<()> {
        let (Runs(site, spelling), mut text, mut next) = (self, fields.next()?, 0);
        let places = site.places(puzzle.size);
        while let Some(first) = text.bytes().next() {
            match first {
                b'a'..=b'z' => (text, next) = (&text[1..], next + usize::from(first - b'a') + 1),
                b'_' if matches!(spelling, Spelling::Decimal) => text = &text[1..],
                _ => {
                    puzzle.set(places.get(next)?, spelling.take(&mut text)?);
                    next += 1;
                }
            }
        }
        (next == places.len()).then_some(())
    }

    fn write(&self, puzzle: &Puzzle, fields: &mut Vec<String>) -> Option<()> {
        let (Runs(site, spelling), mut text, mut empty) = (self, String::new(), 0);
        for place in site.places(puzzle.size) {
            let Some(clue) = puzzle.clue(place) else {
                empty += 1;
                continue;
            };
            let needs_stop = empty == 0 && !text.is_empty() && matches!(spelling, Spelling::Decimal);
            text += &if needs_stop { "_".into() } else { gap(std::mem::take(&mut empty)) };
            text += &spelling.spell(clue)?;
        }
        fields.push(text + &gap(empty));
        Some(())
    }
}

/// One character for each cell, with none empty.
pub struct EveryCell(pub Spelling);

impl Part for EveryCell {
    fn read(&self, fields: &mut Fields, puzzle: &mut Puzzle) -> Option<()> {
        let (EveryCell(spelling), mut text, size) = (self, fields.next()?, puzzle.size);
        let is_in_range =
            |clue: &Clue| clue.number().is_some_and(|number| (1..=size.rows.max(size.cols) as u32).contains(&number));
        for cell in size.cells() {
            puzzle.set(cell, spelling.take(&mut text).filter(is_in_range)?);
        }
        text.is_empty().then_some(())
    }

    fn write(&self, puzzle: &Puzzle, fields: &mut Vec<String>) -> Option<()> {
        let EveryCell(spelling) = self;
        fields.push(puzzle.size.cells().map(|cell| spelling.spell(puzzle.clue(cell)?)).collect::<Option<String>>()?);
        Some(())
    }
}

/// A part that is there only if the parameters call for it, or as the last, only if it has something to say.
pub struct Only {
    pub part: &'static dyn Part,
    pub when: fn(&Puzzle) -> bool,
    pub is_last: bool,
}

impl Part for Only {
    fn read(&self, fields: &mut Fields, puzzle: &mut Puzzle) -> Option<()> {
        let is_there = if self.is_last { fields.peek().is_some() } else { (self.when)(puzzle) };
        if is_there { self.part.read(fields, puzzle) } else { Some(()) }
    }

    fn write(&self, puzzle: &Puzzle, fields: &mut Vec<String>) -> Option<()> {
        if (self.when)(puzzle) { self.part.write(puzzle, fields) } else { Some(()) }
    }
}

/// The borders of the blocks of a square grid. Each character passes some open edges and then one border: `_` none, `a`
/// one, and so on. A number after it repeats it.
pub struct Blocks {
    pub is_border: fn(&Puzzle, Edge) -> bool,
    pub set: fn(&mut Puzzle, Edge, bool),
}

impl Blocks {
    pub const WALLS: Blocks =
        Blocks { is_border: |puzzle, edge| puzzle.walls[edge], set: |puzzle, edge, on| puzzle.walls[edge] = on };

    /// The games do not agree on what the last two letters mean, so a longer run is refused.
    const LONGEST_RUN: usize = 24;

    /// The upright ones row by row, then the level ones column by column.
    fn edges(size: Size) -> Vec<Edge> {
        let mut edges: Vec<Edge> = size.inner_edges().collect();
        edges.sort_by_key(|edge| if edge.is_vertical() { (0, edge.y, edge.x) } else { (1, edge.x, edge.y) });
        edges
    }
}

impl Part for Blocks {
    fn read(&self, fields: &mut Fields, puzzle: &mut Puzzle) -> Option<()> {
        let (edges, mut text, mut borders) = (Blocks::edges(puzzle.size), fields.next()?, Vec::new());
        while let Some(first) = text.bytes().next() {
            let run = if first == b'_' { 0 } else { usize::from(first.checked_sub(b'a')?) + 1 };
            text = text.get(1..).filter(|_| run <= Blocks::LONGEST_RUN)?;
            for _ in 0..leading_number(&mut text).unwrap_or(1) {
                borders.extend((0..=run).map(|step| step == run));
                (borders.len() <= edges.len() + 1).then_some(())?;
            }
        }
        // One more border closes the last run.
        (borders.len() == edges.len() + 1).then_some(())?;
        edges.into_iter().zip(borders).for_each(|(edge, on)| (self.set)(puzzle, edge, on));
        Some(())
    }

    fn write(&self, puzzle: &Puzzle, fields: &mut Vec<String>) -> Option<()> {
        let borders = Vec::from_iter(Blocks::edges(puzzle.size).into_iter().map(|edge| (self.is_border)(puzzle, edge)));
        let letter = |run: &[bool]| {
            (run.len() <= Blocks::LONGEST_RUN).then(|| if run.is_empty() { "_".into() } else { gap(run.len()) })
        };
        fields.push(borders.split(|&is_border| is_border).map(letter).collect::<Option<String>>()?);
        Some(())
    }
}

/// No field, but something that the game asks of a puzzle and the genre does not.
pub struct Needs(pub fn(&Puzzle) -> bool);

impl Part for Needs {
    fn read(&self, _: &mut Fields, _: &mut Puzzle) -> Option<()> {
        Some(())
    }

    fn write(&self, puzzle: &Puzzle, _: &mut Vec<String>) -> Option<()> {
        let Needs(is_met) = self;
        is_met(puzzle).then_some(())
    }
}
