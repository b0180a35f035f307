//! The layers of pzprv3 files that genres share.

use std::borrow::Cow;

use enpitsu_core::board::{Answer, Clue, Grid, Place, Puzzle, Site, Size};
use enpitsu_core::error::Result;
use enpitsu_core::words::Phrase;
use enpitsu_core::{msg, phrase};

use crate::link_parts::{direction, direction_code};
use crate::pzpr::{FilePart, Lines};

pub type Token = Cow<'static, str>;

/// The token of a number.
pub fn token(number: impl Into<i64>) -> Token {
    let number = number.into();
    if (0..10).contains(&number) { "0123456789"[number as usize..][..1].into() } else { number.to_string().into() }
}

/// What a table says that a token means.
pub fn value_of<T: Copy>(token: &str, table: &[(&str, T)]) -> Option<T> {
    table.iter().find(|(own, _)| *own == token).map(|&(_, value)| value)
}

/// The places of a layer.
#[derive(Clone, Copy)]
pub enum Layout {
    Cells,
    Corners,
    /// The upright edges, then the level ones.
    InnerEdges,
    AllEdges,
    /// The cells with the margin above and on the left, its corner included.
    TopLeft,
    /// The cells with the margin all round, its corners included.
    Margin,
    /// The cells with a deep margin above and on the left, its corner included.
    DeepMargin,
}

impl Layout {
    /// For each row: y, and the first and last x, in half coordinates.
    fn rows(self, size: Size) -> impl Iterator<Item = (i32, i32, i32)> {
        // How far each block lies inside the frame: top, left, bottom, right.
        let blocks: Vec<[i32; 4]> = match self {
            Layout::Cells => vec![[1, 1, 1, 1]],
            Layout::Corners => vec![[0, 0, 0, 0]],
            Layout::InnerEdges => vec![[1, 2, 1, 2], [2, 1, 2, 1]],
            Layout::AllEdges => vec![[1, 0, 1, 0], [0, 1, 0, 1]],
            Layout::TopLeft => vec![[-1, -1, 1, 1]],
            Layout::Margin => vec![[-1, -1, -1, -1]],
            Layout::DeepMargin => {
                let (above, left) = size.deep_margin();
                vec![[1 - 2 * above, 1 - 2 * left, 1, 1]]
            }
        };
        blocks.into_iter().flat_map(move |[top, left, bottom, right]| {
            (top..=2 * size.rows - bottom).step_by(2).map(move |y| (y, left, 2 * size.cols - right))
        })
    }
}

/// One token for each place of a layout.
pub struct Layer {
    pub layout: Layout,
    /// What it holds, for messages.
    pub what: Phrase,
    /// It holds no clue, so the file may end before it.
    pub answer_only: bool,
    /// Returns `None` for a token that it does not know.
    pub read: fn(&str, Place, &mut Puzzle, &mut Answer) -> Option<()>,
    pub write: fn(Place, &Puzzle, &Answer) -> Token,
}

impl FilePart for Layer {
    fn read(&self, file: &mut Lines, puzzle: &mut Puzzle, answer: &mut Answer) -> Result<()> {
        if self.answer_only && file.peek().is_none() {
            return Ok(());
        }
        for (y, first, last) in self.layout.rows(puzzle.size) {
            for (token, x) in
                file.row(((last - first + 2) / 2) as usize, self.what)?.into_iter().zip((first..).step_by(2))
            {
                (self.read)(token, Place::at(y, x), puzzle, answer)
                    .ok_or_else(|| file.unexpected(token, msg!("an-entry-for", what = self.what)))?;
            }
        }
        Ok(())
    }

    fn write(&self, puzzle: &Puzzle, answer: &Answer, out: &mut String) {
        for (y, first, last) in self.layout.rows(puzzle.size) {
            for x in (first..=last).step_by(2) {
                match &*(self.write)(Place::at(y, x), puzzle, answer) {
                    // Most tokens are one character, for which copying a string costs several times as much.
                    token if token.len() == 1 => out.push(char::from(token.as_bytes()[0])),
                    token => out.push_str(token),
                }
                out.push(' ');
            }
            out.push('\n');
        }
    }
}

/// `.`, `-` for `?`, or a number.
pub fn read_number(token: &str) -> Option<Option<Clue>> {
    Some(match token {
        "." => None,
        "-" => Some(Clue::Unknown),
        _ => Some(Clue::Number(token.parse().ok()?)),
    })
}

pub fn write_number(clue: Option<Clue>) -> Token {
    match clue {
        Some(Clue::Number(number)) => token(number),
        Some(Clue::Unknown) => "-".into(),
        _ => ".".into(),
    }
}

pub const NUMBERS: Layer = Layer {
    layout: Layout::Cells,
    what: phrase!("the-numbers"),
    answer_only: false,
    read: |token, place, puzzle, _| read_number(token).map(|clue| puzzle.set(place, clue)),
    write: |place, puzzle, _| write_number(puzzle.clue(place)),
};

pub const ROOM_NUMBERS: Layer = Layer {
    read: |token, place, puzzle, _| {
        read_number(token).zip(place.cell()).map(|(clue, cell)| puzzle.set(Place::Room(cell), clue))
    },
    write: |place, puzzle, _| write_number(place.cell().and_then(|cell| puzzle.clue(Place::Room(cell)))),
    ..NUMBERS
};

pub const SHADING: Layer = Layer {
    layout: Layout::Cells,
    what: phrase!("the-shading"),
    answer_only: true,
    read: |token, place, _, answer| {
        value_of(token, &[("#", Some(1)), ("+", Some(0)), (".", None)]).map(|value| answer.set(place, value))
    },
    write: |place, _, answer| answer.get(place).map_or(".", |value| if value == 0 { "+" } else { "#" }).into(),
};

/// Numbers and shading in one layer.
pub const NUMBERS_AND_SHADING: Layer = Layer {
    read: |token, place, puzzle, answer| (SHADING.read)(token, place, puzzle, answer).or_else(|| (NUMBERS.read)(token, place, puzzle, answer)),
    write: |place, puzzle, answer| if puzzle.clue(place).is_some() { NUMBERS.write } else { SHADING.write }(place, puzzle, answer),
    ..NUMBERS
};

pub const ARROWS: Layer = Layer {
    what: phrase!("the-arrows"),
    read: |token, place, puzzle, _| {
        let clue = match token.split_once(',') {
            Some((dir, count)) => {
                Some(Clue::Arrow(direction(dir.parse().ok().filter(|&code| code < 5)?), read_number(count)??.number()))
            }
            None if token == "#" => Some(Clue::Block(None)),
            None => (token == ".").then_some(None)?,
        };
        puzzle.set(place, clue);
        Some(())
    },
    write: |place, puzzle, _| match puzzle.clue(place) {
        Some(Clue::Arrow(dir, count)) => format!("{},{}", direction_code(dir), count.map_or("-".into(), token)).into(),
        clue => if clue.is_some() { "#" } else { "." }.into(),
    },
    ..NUMBERS
};

/// The numbers that a player wrote. Pencil notes in brackets and the marks `+` and `-` are passed over.
pub const WRITTEN_NUMBERS: Layer = Layer {
    layout: Layout::Cells,
    what: phrase!("the-answer"),
    answer_only: true,
    read: |token, place, _, answer| match token.split('[').next()? {
        "" | "." | "+" | "-" | "=" | "%" | "c" => Some(()),
        number => number.parse().ok().filter(|&number| number >= 0).map(|number: i32| answer.set(place, number)),
    },
    write: |place, _, answer| answer.get(place).filter(|&value| value > 0).map_or(".".into(), token),
};

/// Lines across inner edges. A cross is -1, and a double line 2.
pub const LINES: Layer = Layer {
    layout: Layout::InnerEdges,
    what: phrase!("the-lines"),
    answer_only: true,
    read: |token, place, _, answer| {
        value_of(token, &[("0", None), ("-1", Some(0)), ("1", Some(1)), ("2", Some(2))])
            .map(|value| answer.set(place, value))
    },
    write: |place, _, answer| {
        answer.get(place).map_or("0".into(), |value| if value == 0 { "-1".into() } else { token(value) })
    },
};

/// Lines, where a letter after one notes its direction, and -2 is a line that is also crossed out.
pub const TRAVELLED_LINES: Layer = Layer {
    read: |token, place, puzzle, answer| match token.strip_suffix(['u', 'd', 'l', 'r']).unwrap_or(token) {
        "" => Some(()),
        "-2" => (LINES.read)("1", place, puzzle, answer),
        plain => (LINES.read)(plain, place, puzzle, answer),
    },
    ..LINES
};

pub const ICE: Layer = Layer {
    what: phrase!("the-ice"),
    read: |token, place, puzzle, _| {
        value_of(token, &[("0", None), (".", None), ("1", Some(Clue::ICE))]).map(|clue| puzzle.set(place, clue))
    },
    write: |place, puzzle, _| if puzzle.clue(place).is_some() { "1" } else { "." }.into(),
    ..NUMBERS
};

/// Borders along inner edges. Here 2 is a border that also has a working mark.
pub const BORDERS: Layer = Layer {
    what: phrase!("the-borders"),
    read: |token, place, puzzle, answer| (LINES.read)(if token == "2" { "1" } else { token }, place, puzzle, answer),
    ..LINES
};

pub const WALLS: Layer = Layer {
    layout: Layout::InnerEdges,
    what: phrase!("the-room-borders"),
    answer_only: false,
    read: |token, place, puzzle, _| ["0", "1"].contains(&token).then(|| puzzle.walls[place] = token == "1"),
    write: |place, puzzle, _| token(puzzle.walls[place]),
};

/// Working marks that are no part of an answer. They are passed over, and written as `0`.
pub const MARKS: Layer = Layer {
    layout: Layout::Cells,
    what: phrase!("the-working-marks"),
    answer_only: true,
    read: |_, _, _, _| Some(()),
    write: |_, _, _| "0".into(),
};

/// A layer of working marks that files may end with, and that is never written.
pub struct Unwritten(pub Layout);

impl FilePart for Unwritten {
    fn read(&self, file: &mut Lines, puzzle: &mut Puzzle, answer: &mut Answer) -> Result<()> {
        FilePart::read(&Layer { layout: self.0, ..MARKS }, file, puzzle, answer)
    }

    fn write(&self, _: &Puzzle, _: &Answer, _: &mut String) {}
}

/// Rooms as their count, then a label for each cell.
pub struct RoomLabels;

impl FilePart for RoomLabels {
    fn read(&self, file: &mut Lines, puzzle: &mut Puzzle, _: &mut Answer) -> Result<()> {
        file.number(phrase!("the-number-of-rooms"))?;
        let rows = (0..puzzle.size.rows)
            .map(|_| file.row(puzzle.size.width(), phrase!("the-rooms")))
            .collect::<Result<Vec<_>>>()?;
        puzzle.set_rooms(|cell| rows[cell.row as usize][cell.col as usize]);
        Ok(())
    }

    fn write(&self, puzzle: &Puzzle, _: &Answer, out: &mut String) {
        let rooms = puzzle.rooms();
        out.push_str(&format!("{}\n", rooms.len()));
        for row in Grid::from_fn(puzzle.size, |cell| rooms.id(cell)).values().chunks(puzzle.size.width()) {
            out.extend(row.iter().map(|id| format!("{id} ")).chain(["\n".into()]));
        }
    }
}

/// A layer that changed in version 1. `new` is the one that is written.
pub struct Versioned {
    pub old: &'static [&'static dyn FilePart],
    pub new: &'static [&'static dyn FilePart],
}

impl FilePart for Versioned {
    fn read(&self, file: &mut Lines, puzzle: &mut Puzzle, answer: &mut Answer) -> Result<()> {
        if file.version == 0 { self.old } else { self.new }.iter().try_for_each(|part| part.read(file, puzzle, answer))
    }

    fn write(&self, puzzle: &Puzzle, answer: &Answer, out: &mut String) {
        self.new.iter().for_each(|part| part.write(puzzle, answer, out));
    }
}

/// Rooms as labels in version 0, and as walls since.
pub const ROOMS: Versioned = Versioned { old: &[&RoomLabels], new: &[&WALLS] };

/// A line with a variant's flag, which is there only while the variant is in force.
pub struct VariantLine(pub char);

impl FilePart for VariantLine {
    fn read(&self, file: &mut Lines, puzzle: &mut Puzzle, _: &mut Answer) -> Result<()> {
        if file.peek().is_some_and(|line| line.chars().eq([self.0])) {
            file.next(msg!("a-flag"))?;
            puzzle.add_variant(self.0);
        }
        Ok(())
    }

    fn write(&self, puzzle: &Puzzle, _: &Answer, out: &mut String) {
        if puzzle.has_variant(self.0) {
            out.extend([self.0, '\n']);
        }
    }
}

/// Split cells with two sums, where the margin holds the sums of the first row and column. -1 is a missing sum.
pub const SUMS: Layer = Layer {
    layout: Layout::TopLeft,
    what: phrase!("the-sums"),
    answer_only: false,
    read: |token, place, puzzle, _| {
        let sum = |text: &str| text.parse::<i32>().ok().map(|sum| u32::try_from(sum).ok());
        let (cell, inside) = (place.cell()?, Site::Cells.contains(place, puzzle.size));
        let (across, down) = match token.split_once(',') {
            _ if token == "." || (cell.row < 0 && cell.col < 0) => return Some(()),
            Some((across, down)) if inside => (sum(across)?, sum(down)?),
            None if cell.row < 0 => (None, sum(token)?),
            None if cell.col < 0 => (sum(token)?, None),
            _ => return None,
        };
        puzzle.set(place, (inside || across.or(down).is_some()).then_some(Clue::Sums { down, across }));
        Some(())
    },
    write: |place, puzzle, _| {
        let sum = |sum: Option<u32>| sum.map_or("-1".into(), token);
        let (down, across) = puzzle.clue(place).map_or((None, None), Clue::sums);
        match place.half().unwrap_or_default() {
            (-1, -1) => "0".into(),
            (-1, _) => sum(down),
            (_, -1) => sum(across),
            _ if puzzle.clue(place).is_none() => ".".into(),
            _ => format!("{},{}", sum(across), sum(down)).into(),
        }
    },
};

pub const POINT_NUMBERS: Layer = Layer { layout: Layout::Corners, ..NUMBERS };

/// One of two strokes in each cell, as `1` or `2`. A `+` marks the cell empty.
pub const STROKES: Layer = Layer {
    layout: Layout::Cells,
    what: phrase!("the-answer"),
    answer_only: true,
    read: |token, place, _, answer| {
        let values = [(".", None), ("0", None), ("+", Some(0)), ("1", Some(1)), ("2", Some(2))];
        value_of(token, &values).map(|value| answer.set(place, value))
    },
    write: |place, _, answer| {
        answer.get(place).map_or(".".into(), |value| if value == 0 { "+".into() } else { token(value) })
    },
};

/// Numbers, then shading, then the lines that a player may draw between unshaded cells.
pub const SHADED_NUMBERS: &[&dyn FilePart] = &[&NUMBERS, &SHADING, &Unwritten(Layout::InnerEdges)];

/// A number in the margin of a layer that also holds cells. A `c` before it only ticks it off.
pub fn read_margin_number(token: &str, place: Place, site: Site, puzzle: &mut Puzzle) -> Option<()> {
    let clue = match token.strip_prefix('c').unwrap_or(token) {
        "-2" => Some(Clue::Unknown),
        number => read_number(number)?,
    };
    clue.map_or(Some(()), |clue| site.contains(place, puzzle.size).then(|| puzzle.set(place, clue)))
}

pub fn write_margin_number(clue: Option<Clue>) -> Token {
    if clue == Some(Clue::Unknown) { "-2".into() } else { write_number(clue) }
}
