//! What a pattern asks of each place, in each orientation.

use crate::board::{Cell, Clue, Dir, Place, Rect};

/// What a picture says of a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Demand {
    Clue(Clue),
    AnyClue,
    /// The room of the cell has this number in a corner.
    RoomNumber(u32),
    Wall,
    OnBoard,
    /// A value of the answer. A cell must be on the board, and an edge beyond it is off.
    Value(i32),
    /// The cell is off, or is beyond the frame.
    OffOrBeyond,
    /// A slash or a bar, whose value turns with the picture: 1 is `\` or `|`, and 2 is `/` or `-`.
    Slash(i32),
    Bar(i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Element {
    pub is_conclusion: bool,
    pub demand: Demand,
    /// False if the opposite is meant.
    pub holds: bool,
    /// In half coordinates.
    pub y: i32,
    pub x: i32,
}

impl Element {
    /// Its place once the picture's top left cell is at `origin`.
    #[inline]
    pub fn place(&self, origin: Cell) -> Place {
        Place::at(self.y + 2 * origin.row, self.x + 2 * origin.col)
    }

    /// Whether it is about the puzzle, and not about the answer.
    pub fn is_printed(&self) -> bool {
        !matches!(self.demand, Demand::Value(_) | Demand::OffOrBeyond | Demand::Slash(_) | Demand::Bar(_))
    }
}

#[derive(Clone, Debug)]
pub struct Picture {
    /// Sorted, so that clues come first and conclusions last.
    pub elements: Vec<Element>,
    /// The places that its words name.
    pub names: Vec<(&'static str, Place)>,
    /// Its cells, with the top left one at row 0 and column 0.
    pub block: Rect,
}

/// One of the eight ways to turn and flip a picture: first across its diagonal, then upside down, then left to right.
#[derive(Clone, Copy)]
struct Turn {
    transposes: bool,
    flips_rows: bool,
    flips_columns: bool,
}

impl Turn {
    fn vector(self, y: i32, x: i32) -> (i32, i32) {
        let (y, x) = if self.transposes { (x, y) } else { (y, x) };
        (if self.flips_rows { -y } else { y }, if self.flips_columns { -x } else { x })
    }

    fn dir(self, dir: Dir) -> Dir {
        let (down, right) = dir.delta();
        Dir::ALL.into_iter().find(|other| other.delta() == self.vector(down, right)).unwrap_or(dir)
    }

    fn demand(self, demand: Demand) -> Demand {
        match demand {
            Demand::Clue(Clue::Arrow(dir, count)) => Demand::Clue(Clue::Arrow(dir.map(|dir| self.dir(dir)), count)),
            Demand::Slash(value) if self.flips_rows != self.flips_columns => Demand::Slash(3 - value),
            Demand::Bar(value) if self.transposes => Demand::Bar(3 - value),
            other => other,
        }
    }
}

impl Picture {
    fn turned(&self, turn: Turn) -> Picture {
        let (high, wide) = turn.vector(self.block.bottom, self.block.right);
        let moved = |y, x| {
            let (y, x) = turn.vector(y, x);
            (y - 2 * high.min(0), x - 2 * wide.min(0))
        };
        let element = |old: &Element| {
            let (y, x) = moved(old.y, old.x);
            Element { y, x, demand: turn.demand(old.demand), ..*old }
        };
        let name = |&(name, place): &(&'static str, Place)| {
            let (y, x) = place.half().map_or((0, 0), |(y, x)| moved(y, x));
            (name, Place::at(y, x))
        };
        let mut elements: Vec<Element> = self.elements.iter().map(element).collect();
        elements.sort_unstable();
        let block = Rect { top: 0, left: 0, bottom: high.abs(), right: wide.abs() };
        Picture { elements, names: self.names.iter().map(name).collect(), block }
    }

    pub(super) fn orientations(&self) -> Vec<Picture> {
        let mut distinct: Vec<Picture> = Vec::new();
        for bits in 0..8 {
            let turned = self.turned(Turn {
                transposes: bits & 4 != 0,
                flips_rows: bits & 2 != 0,
                flips_columns: bits & 1 != 0,
            });
            if distinct.iter().all(|other| other.elements != turned.elements) {
                distinct.push(turned);
            }
        }
        distinct
    }
}
