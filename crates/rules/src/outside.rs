//! Clues outside the frame, each of which looks along its row or column.

use enpitsu_core::prelude::*;

/// A number or `?` on any side of the board, which can be left out.
pub const OUTSIDE_NUMBER: ClueForm = ClueForm::new("outside number", Site::Margin, ClueKind::ANY_NUMBER, Spare::Remove);

/// A row or a column, as it is seen from a cell of the margin.
#[derive(Clone)]
pub struct View {
    pub from: Cell,
    pub dir: Dir,
    /// From the nearest.
    pub cells: Vec<Cell>,
}

impl View {
    /// As in "row 3".
    pub fn line(&self) -> Message {
        match self.dir.is_horizontal() {
            true => msg!("row", number = self.from.row + 1),
            false => msg!("column", number = self.from.col + 1),
        }
    }

    /// As in "the 4 left of row 3".
    pub fn name(&self, clue: Clue) -> Message {
        msg!("outside-clue", clue, dir = self.dir, line = self.line())
    }
}

/// The view from each cell of the margin.
pub fn views(size: Size) -> impl Iterator<Item = View> {
    Site::Margin.places(size).into_iter().filter_map(move |place| {
        let from = place.cell()?;
        let dir = Dir::ALL.into_iter().find(|&dir| size.contains(from.step(dir)))?;
        Some(View { from, dir, cells: size.ray(from, dir).collect() })
    })
}

/// The views from the cells of the margin that have a clue.
pub fn clued_views(puzzle: &Puzzle) -> impl Iterator<Item = (View, Clue)> + '_ {
    views(puzzle.size).filter_map(|view| puzzle.clue(view.from).map(|clue| (view, clue)))
}

/// For a rule's `reveal`: the number that each view has, if it has one.
pub fn reveal_views(size: Size, number: impl Fn(&View) -> Option<usize>) -> Vec<(Place, Clue)> {
    views(size).filter_map(|view| Some((view.from.into(), Clue::Number(number(&view)? as u32)))).collect()
}

/// For an index into [`Size::lines`].
pub fn line_name(size: Size, index: usize) -> Message {
    match index.checked_sub(size.height()) {
        None => msg!("row", number = index + 1),
        Some(column) => msg!("column", number = column + 1),
    }
}
