//! Places: what a clue stands on, and what an answer states a fact about.

use serde::{Deserialize, Serialize};

use super::{Cell, Corner, Dir, Edge, Line, Size};

/// What a clue stands on, or a player writes in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Place {
    /// A cell of the board or of its margin.
    Cell(Cell),
    /// A side of a cell, or the line between the centres of its two cells.
    Edge(Edge),
    /// A grid point.
    Corner(Corner),
    /// The room that holds a cell. A clue here is the small number in that cell's corner.
    Room(Cell),
    /// Something off the grid, such as a letter, a word or a polygon. The genre numbers and names its items.
    Item(u32),
    /// The puzzle as a whole. A clue here is printed above the board, such as the number of stars in each row.
    Whole,
}

#[doc(hidden)]
impl Place {
    /// The cell, edge or corner at half coordinates.
    #[inline]
    pub fn at(y: i32, x: i32) -> Place {
        match (y & 1, x & 1) {
            (1, 1) => Place::Cell(Cell::new(y >> 1, x >> 1)),
            (0, 0) => Place::Corner(Corner { row: y >> 1, col: x >> 1 }),
            _ => Place::Edge(Edge { y, x }),
        }
    }

    /// Half coordinates. A room stands where its cell does; an item and the whole stand nowhere.
    #[inline]
    pub fn half(self) -> Option<(i32, i32)> {
        match self {
            Place::Cell(cell) | Place::Room(cell) => Some((2 * cell.row + 1, 2 * cell.col + 1)),
            Place::Edge(edge) => Some((edge.y, edge.x)),
            Place::Corner(corner) => Some((2 * corner.row, 2 * corner.col)),
            Place::Item(_) | Place::Whole => None,
        }
    }

    /// A place of the same kind at other half coordinates.
    #[inline]
    pub fn moved_to(self, y: i32, x: i32) -> Place {
        match (self, Place::at(y, x)) {
            (Place::Room(_), Place::Cell(cell)) => Place::Room(cell),
            (_, place) => place,
        }
    }

    /// The place half a cell away: from a cell or a corner to an edge, and from an edge onwards.
    #[inline]
    pub fn half_step(self, dir: Dir) -> Place {
        let (down, right) = dir.delta();
        self.half().map_or(self, |(y, x)| Place::at(y + down, x + right))
    }

    #[inline]
    pub fn cell(self) -> Option<Cell> {
        match self {
            Place::Cell(cell) => Some(cell),
            _ => None,
        }
    }

    /// A cell of the board that is at or next to this place.
    #[inline]
    pub fn nearest_cell(self, size: Size) -> Cell {
        let (y, x) = self.half().unwrap_or((0, 0));
        Cell::new((y >> 1).clamp(0, size.rows - 1), (x >> 1).clamp(0, size.cols - 1))
    }

    /// `r3c5` for a cell, `r3c5-r3c6` for an inner edge, `r1c5n` for an edge of the frame, `r3c5nw` for a corner.
    pub fn name(self, size: Size) -> String {
        let near = self.nearest_cell(size);
        match self {
            Place::Cell(cell) => cell.to_string(),
            Place::Room(cell) => format!("room-{cell}"),
            Place::Whole => "whole".into(),
            Place::Item(index) => format!("item-{}", u64::from(index) + 1),
            Place::Edge(edge) if edge.cells().iter().all(|&cell| size.contains(cell)) => {
                format!("{}-{}", edge.cells()[0], edge.cells()[1])
            }
            Place::Edge(edge) => {
                let side = near.sides().iter().position(|&side| side == edge).unwrap_or(0);
                format!("{near}{}", ["n", "s", "w", "e"][side])
            }
            Place::Corner(corner) => {
                let index = near.corners().iter().position(|&other| other == corner).unwrap_or(0);
                format!("{near}{}", ["nw", "ne", "sw", "se"][index])
            }
        }
    }

    /// Reads a name. Any side or corner of a cell may be named by its compass letters.
    pub fn parse(name: &str) -> Option<Place> {
        fn cell(text: &str) -> Option<(Cell, &str)> {
            let (row, rest) = text.strip_prefix('r')?.split_once('c')?;
            // A row or a column of a deep margin has a sign.
            let end = rest.char_indices().find(|&(at, c)| !c.is_ascii_digit() && (at, c) != (0, '-'));
            let (col, rest) = rest.split_at(end.map_or(rest.len(), |(at, _)| at));
            let index = |text: &str| text.parse::<i32>().ok().filter(|number| number.unsigned_abs() <= 0xffff);
            Some((Cell::new(index(row)? - 1, index(col)? - 1), rest))
        }
        if name == "whole" {
            return Some(Place::Whole);
        }
        if let Some(number) = name.strip_prefix("item-") {
            return Some(Place::Item(number.parse::<u32>().ok()?.checked_sub(1)?));
        }
        if let Some(rest) = name.strip_prefix("room-") {
            return match cell(rest)? {
                (cell, "") => Some(Place::Room(cell)),
                _ => None,
            };
        }
        let (first, rest) = cell(name)?;
        if let Some((second, "")) = rest.strip_prefix('-').and_then(cell) {
            return (first.distance(second) == 1).then(|| first.edge_to(second).into());
        }
        let index = ["", "n", "s", "w", "e", "nw", "ne", "sw", "se"].iter().position(|&suffix| suffix == rest)?;
        Some(match index {
            0 => first.into(),
            1..=4 => first.sides()[index - 1].into(),
            _ => first.corners()[index - 5].into(),
        })
    }
}

impl From<Cell> for Place {
    #[inline]
    fn from(cell: Cell) -> Place {
        Place::Cell(cell)
    }
}

impl From<Edge> for Place {
    #[inline]
    fn from(edge: Edge) -> Place {
        Place::Edge(edge)
    }
}

impl From<Corner> for Place {
    #[inline]
    fn from(corner: Corner) -> Place {
        Place::Corner(corner)
    }
}

impl<T: Copy + Into<Place>> From<&T> for Place {
    #[inline]
    fn from(place: &T) -> Place {
        (*place).into()
    }
}

/// A family of places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    Cells,
    /// The corner of any cell, for a clue about its room.
    Rooms,
    Corners,
    InnerCorners,
    InnerEdges,
    /// The edges of the frame.
    Frame,
    /// The cells of the margin above and left of the frame.
    TopLeft,
    /// The cells of the margin on all four sides.
    Margin,
    /// The cells above each column and left of each row, as many as the runs that fit in it.
    DeepMargin,
    /// [`Place::Whole`]. The text format has its clue in a header, under the name of the form.
    Whole,
}

impl Site {
    /// Where on a grid an answer can have a value.
    pub const WRITABLE: [Site; 4] = [Site::Cells, Site::InnerEdges, Site::Frame, Site::Corners];

    pub fn contains(self, place: Place, size: Size) -> bool {
        let inside = |cells: &[Cell]| cells.iter().filter(|&&cell| size.contains(cell)).count();
        match (self, place) {
            (Site::Cells, Place::Cell(cell)) | (Site::Rooms, Place::Room(cell)) => size.contains(cell),
            (Site::Corners, Place::Corner(corner)) => inside(&corner.cells()) > 0,
            (Site::InnerCorners, Place::Corner(corner)) => inside(&corner.cells()) == 4,
            (Site::InnerEdges, Place::Edge(edge)) => inside(&edge.cells()) == 2,
            (Site::Frame, Place::Edge(edge)) => inside(&edge.cells()) == 1,
            (Site::Margin, Place::Cell(cell)) => !size.contains(cell) && size.neighbours(cell).count() == 1,
            (Site::TopLeft, Place::Cell(cell)) => cell.row.min(cell.col) < 0 && Site::Margin.contains(place, size),
            (Site::DeepMargin, Place::Cell(Cell { row, col })) => {
                let (above, left) = size.deep_margin();
                ((-above..0).contains(&row) && (0..size.cols).contains(&col))
                    || ((-left..0).contains(&col) && (0..size.rows).contains(&row))
            }
            (Site::Whole, Place::Whole) => true,
            _ => false,
        }
    }

    /// In reading order, except that a margin goes top, bottom, left, right. A deep one goes outward from each column,
    /// then from each row.
    pub fn places(self, size: Size) -> Vec<Place> {
        let all: Vec<Place> = match self {
            Site::Cells => return size.cells().map(Place::Cell).collect(),
            Site::Rooms => return size.cells().map(Place::Room).collect(),
            Site::Whole => return vec![Place::Whole],
            Site::DeepMargin => {
                let (rows, columns): (Vec<Line>, Vec<Line>) = Line::all(size).partition(|line| line.is_row);
                let outward = |line: Line| line.margin().rev().map(Place::Cell);
                return columns.into_iter().chain(rows).flat_map(outward).collect();
            }
            Site::Corners => return size.corners().map(Place::Corner).collect(),
            Site::InnerCorners => return size.inner_corners().map(Place::Corner).collect(),
            Site::InnerEdges => return size.inner_edges().map(Place::Edge).collect(),
            Site::Frame => size.edges().map(Place::Edge).collect(),
            Site::TopLeft | Site::Margin => {
                let across = |row| (0..size.cols).map(move |col| Place::Cell(Cell::new(row, col)));
                let down = |col| (0..size.rows).map(move |row| Place::Cell(Cell::new(row, col)));
                across(-1).chain(across(size.rows)).chain(down(-1)).chain(down(size.cols)).collect()
            }
        };
        all.into_iter().filter(|&place| self.contains(place, size)).collect()
    }
}

#[test]
fn names_read_back() {
    let size = Size::of(3, 2);
    for site in [
        Site::Cells,
        Site::Rooms,
        Site::Corners,
        Site::InnerEdges,
        Site::Frame,
        Site::Margin,
        Site::DeepMargin,
        Site::Whole,
    ] {
        for place in site.places(size) {
            assert_eq!(Place::parse(&place.name(size)), Some(place));
        }
    }
    assert_eq!(Place::from(Cell::new(1, 2).side(Dir::Right)).name(size), "r2c3e");
    assert_eq!(Place::parse("r1c1-r2c2"), None);
}
