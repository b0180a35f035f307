//! Black and white pictures, for patterns of clues and for solutions that show something.

use std::str::FromStr;

use crate::board::{Cell, Size};
use crate::error::{Error, Result};
use crate::msg;
use crate::text::fold;

/// The longest side of a board whose size comes from a picture.
const BOARD_SIDE: usize = 30;

/// A bitmap. As text, each character is a pixel: `.`, `0`, `-` and `_` are light, and any other is dark. Spaces are
/// ignored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    width: usize,
    dark: Vec<bool>,
}

impl Picture {
    /// From its pixels in reading order.
    pub fn new(width: usize, dark: Vec<bool>) -> Result<Picture> {
        if dark.is_empty() || !dark.len().is_multiple_of(width) {
            return Err(Error::request(msg!("pixels-make-no-rows", pixels = dark.len(), width)));
        }
        Ok(Picture { width, dark })
    }
}

#[doc(hidden)]
impl Picture {
    fn height(&self) -> usize {
        self.dark.len() / self.width
    }

    /// One cell for each pixel, as far as the limit on boards allows.
    pub fn size(&self) -> Size {
        self.fitted(Size::MAX_SIDE)
    }

    pub fn board_size(&self) -> Size {
        self.fitted(BOARD_SIDE)
    }

    fn fitted(&self, limit: usize) -> Size {
        let longest = self.width.max(self.height()).max(limit);
        let side = |side: usize| (side * limit / longest).max(1) as i32;
        Size::of(side(self.width), side(self.height()))
    }

    /// Whether most pixels under a cell are dark, with the picture stretched over a board.
    pub fn is_dark(&self, cell: Cell, size: Size) -> bool {
        let span = |index: i32, cells: usize, pixels: usize| {
            let start = index as usize * pixels / cells;
            start..((index as usize + 1) * pixels / cells).max(start + 1)
        };
        let (rows, cols) = (span(cell.row, size.height(), self.height()), span(cell.col, size.width(), self.width));
        let dark =
            rows.clone().flat_map(|row| &self.dark[row * self.width..][cols.clone()]).filter(|&&dark| dark).count();
        2 * dark >= rows.len() * cols.len()
    }
}

impl FromStr for Picture {
    type Err = Error;

    fn from_str(text: &str) -> Result<Picture> {
        let (mut width, mut dark) = (0, Vec::new());
        for (line, number) in fold(text).lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()) {
            let row: Vec<bool> = line.chars().filter(|c| !c.is_whitespace()).map(|c| !".0-_".contains(c)).collect();
            if width > 0 && row.len() != width {
                return Err(Error::at(number, 1, msg!("ragged-picture", width, found = row.len())));
            }
            width = row.len();
            dark.extend(row);
        }
        Picture::new(width, dark).map_err(|_| Error::syntax(msg!("empty-picture")))
    }
}
