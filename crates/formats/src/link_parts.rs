//! The stretches of link data that genres share.

use enpitsu_core::board::{Clue, Dir, Edge, Place, Puzzle, Rooms, Site, Size};
use enpitsu_core::error::Result;
use enpitsu_core::msg;

use crate::link::{Cursor, LinkPart, LinkWriter};

/// The inner edges in the order of links and files: the upright ones, then the level ones.
pub fn edge_runs(size: Size) -> [Vec<Edge>; 2] {
    [true, false].map(|upright| size.inner_edges().filter(|edge| edge.is_vertical() == upright).collect())
}

/// The walls, five to a character.
pub struct Walls;

impl LinkPart for Walls {
    fn read(&self, link: &mut Cursor, puzzle: &mut Puzzle) -> Result<()> {
        for edges in edge_runs(puzzle.size) {
            for (edge, bit) in edges.iter().zip(link.packed(edges.len(), 2, 5)?) {
                puzzle.walls[edge] = bit == 1;
            }
        }
        Ok(())
    }

    fn write(&self, puzzle: &Puzzle, link: &mut LinkWriter) {
        for edges in edge_runs(puzzle.size) {
            link.packed(edges.iter().map(|edge| u32::from(puzzle.walls[edge])), 2, 5);
        }
    }
}

/// A last part that is left out unless `needed`.
pub struct Optional {
    pub part: &'static dyn LinkPart,
    pub needed: fn(&Puzzle) -> bool,
}

impl LinkPart for Optional {
    fn read(&self, link: &mut Cursor, puzzle: &mut Puzzle) -> Result<()> {
        if link.rest().is_empty() { Ok(()) } else { self.part.read(link, puzzle) }
    }

    fn write(&self, puzzle: &Puzzle, link: &mut LinkWriter) {
        if (self.needed)(puzzle) {
            self.part.write(puzzle, link);
        }
    }
}

pub fn read_numbers(link: &mut Cursor, puzzle: &mut Puzzle, places: &[Place]) -> Result<()> {
    link.runs(places.len(), 'g'..='z', |link, index, first| {
        puzzle.set(places[index], link.standard(first)?.ok_or_else(|| link.unexpected(msg!("a-number-or-gap")))?);
        Ok(1)
    })
}

pub fn write_numbers(link: &mut LinkWriter, clues: &[Option<Clue>]) {
    link.runs(clues.len(), 'g'..='z', |index| Some((LinkWriter::standard(clues[index]?)?, 1)));
}

/// Standard numbers on a site.
pub struct Numbers(pub Site);

impl LinkPart for Numbers {
    fn read(&self, link: &mut Cursor, puzzle: &mut Puzzle) -> Result<()> {
        let Self(site) = self;
        read_numbers(link, puzzle, &site.places(puzzle.size))
    }

    fn write(&self, puzzle: &Puzzle, link: &mut LinkWriter) {
        let Self(site) = self;
        write_numbers(link, &site.places(puzzle.size).iter().map(|place| puzzle.clue(place)).collect::<Vec<_>>());
    }
}

/// One standard number for each room. It follows [`Walls`].
pub struct RoomNumbers;

impl LinkPart for RoomNumbers {
    fn read(&self, link: &mut Cursor, puzzle: &mut Puzzle) -> Result<()> {
        let tops: Vec<Place> = puzzle.rooms().iter().map(|room| Place::Room(Rooms::top(room))).collect();
        read_numbers(link, puzzle, &tops)
    }

    fn write(&self, puzzle: &Puzzle, link: &mut LinkWriter) {
        let rooms = puzzle.rooms();
        let clues = rooms.iter().map(|room| room.iter().find_map(|&cell| puzzle.clue(Place::Room(cell))));
        write_numbers(link, &clues.collect::<Vec<_>>());
    }
}

/// Numbers from 0 to 4, where one character also passes up to two empty places.
pub struct UpToFour {
    pub site: Site,
    /// The clue for a number, or for the `.` that has none.
    pub clue: fn(Option<u32>) -> Clue,
}

impl UpToFour {
    pub const fn numbers(site: Site) -> UpToFour {
        UpToFour { site, clue: |number| number.map_or(Clue::Unknown, Clue::Number) }
    }
}

impl LinkPart for UpToFour {
    fn read(&self, link: &mut Cursor, puzzle: &mut Puzzle) -> Result<()> {
        let places = self.site.places(puzzle.size);
        link.runs(places.len(), 'g'..='z', |link, index, first| {
            let code = first.to_digit(15);
            if code.is_none() && first != '.' {
                return Err(link.unexpected(msg!("a-number-or-gap")));
            }
            puzzle.set(places[index], (self.clue)(code.map(|code| code % 5)));
            Ok(1 + code.unwrap_or(0) as usize / 5)
        })
    }

    fn write(&self, puzzle: &Puzzle, link: &mut LinkWriter) {
        let places = self.site.places(puzzle.size);
        let clue = |index: usize| places.get(index).and_then(|place| puzzle.clue(place));
        link.runs(places.len(), 'g'..='z', |index| {
            let Some(number) = clue(index)?.number() else { return Some((".".into(), 1)) };
            let gap = (1..=2).take_while(|step| clue(index + step).is_none()).count();
            Some((format!("{:x}", number as usize + 5 * gap), 1 + gap))
        });
    }
}

/// Arrow clues in cells, and `+` for a plain block.
pub struct Arrows;

/// The direction of a code from 0 to 4.
pub fn direction(code: u32) -> Option<Dir> {
    Dir::ALL.get(code.checked_sub(1)? as usize).copied()
}

pub fn direction_code(dir: Option<Dir>) -> u32 {
    dir.map_or(0, |dir| dir as u32 + 1)
}

/// The direction and the count of an arrow whose code starts with `first`, which has been read.
pub fn read_arrow(link: &mut Cursor, first: char) -> Result<(Option<Dir>, Option<u32>)> {
    Ok(match (first, first.to_digit(10)) {
        ('-', _) => (direction(link.digits(1, 5)?), Some(link.digits(3, 16)?)),
        (_, Some(code @ 0..5)) if link.peek() == Some('.') => {
            link.pull();
            (direction(code), None)
        }
        (_, Some(code)) => (direction(code % 5), Some(link.digits(1 + code as usize / 5, 16)?)),
        _ => return Err(link.unexpected(msg!("an-arrow-or-gap"))),
    })
}

/// The inverse of [`read_arrow`].
pub fn arrow_code(dir: Option<Dir>, count: Option<u32>) -> String {
    match count {
        None => format!("{}.", direction_code(dir)),
        Some(count @ 0..16) => format!("{}{count:x}", direction_code(dir)),
        Some(count @ 16..256) => format!("{}{count:x}", direction_code(dir) + 5),
        Some(count) => format!("-{}{count:x}", direction_code(dir)),
    }
}

impl LinkPart for Arrows {
    fn read(&self, link: &mut Cursor, puzzle: &mut Puzzle) -> Result<()> {
        link.runs(puzzle.size.area(), 'a'..='z', |link, index, first| {
            let clue = match first {
                '+' => Clue::Block(None),
                _ => read_arrow(link, first).map(|(dir, count)| Clue::Arrow(dir, count))?,
            };
            puzzle.set(puzzle.size.cell(index), clue);
            Ok(1)
        })
    }

    fn write(&self, puzzle: &Puzzle, link: &mut LinkWriter) {
        link.runs(puzzle.size.area(), 'a'..='z', |index| match puzzle.clue(puzzle.size.cell(index))? {
            Clue::Arrow(dir, count) => Some((arrow_code(dir, count), 1)),
            _ => Some(("+".into(), 1)),
        });
    }
}

/// A clue, or none, for each cell as an index into a table of two or three, packed five or three to a character.
/// An entry of `None` leaves a clue that an earlier part has read.
pub struct Packed(pub &'static [Option<Clue>]);

impl Packed {
    fn packing(&self) -> (u32, u32) {
        if self.0.len() == 2 { (2, 5) } else { (3, 3) }
    }
}

impl LinkPart for Packed {
    fn read(&self, link: &mut Cursor, puzzle: &mut Puzzle) -> Result<()> {
        let (base, per_digit) = self.packing();
        for (cell, index) in puzzle.size.cells().zip(link.packed(puzzle.size.area(), base, per_digit)?) {
            puzzle.set(cell, self.0[index as usize].or(puzzle.clue(cell)));
        }
        Ok(())
    }

    fn write(&self, puzzle: &Puzzle, link: &mut LinkWriter) {
        let find = |clue: Option<Clue>| self.0.iter().position(|&entry| entry == clue);
        let (base, per_digit) = self.packing();
        link.packed(
            puzzle.size.cells().map(|cell| find(puzzle.clue(cell)).or(find(None)).unwrap_or(0) as u32),
            base,
            per_digit,
        );
    }
}

/// A part that had another form once, with one character for each place. The flag `d` selects that form, and so does
/// a link to the old applet that lacks the flag `c`.
pub struct Revised {
    pub old: fn(&mut Cursor, &mut Puzzle),
    pub new: &'static dyn LinkPart,
}

impl LinkPart for Revised {
    fn read(&self, link: &mut Cursor, puzzle: &mut Puzzle) -> Result<()> {
        if link.applet && !link.flags.contains('c') || !link.applet && link.flags.contains('d') {
            (self.old)(link, puzzle);
            return Ok(());
        }
        self.new.read(link, puzzle)
    }

    fn write(&self, puzzle: &Puzzle, link: &mut LinkWriter) {
        self.new.write(puzzle, link);
    }
}

/// Numbers from 0 to 4 on grid points.
pub const POINT_NUMBERS: Revised = Revised {
    old: |link, puzzle| {
        for corner in puzzle.size.corners() {
            puzzle.set(corner, link.pull().and_then(|digit| digit.to_digit(5)).map(Clue::Number));
        }
    },
    new: &UpToFour::numbers(Site::Corners),
};
