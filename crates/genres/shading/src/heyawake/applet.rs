//! Links of the old applet.

use enpitsu_core::prelude::*;

/// A link of the old applet: `?problem=WxH/2in3x2/1x2/...`, with each room as a rectangle at the first free cell.
pub(super) fn recognise(text: &str) -> Option<Result<Puzzle>> {
    let (address, query) = text.trim().split_once("?problem=").or(text.trim().split_once("?heyawake="))?;
    let mut fields = query.trim_end_matches('/').split('/');
    let size = fields.next().filter(|size| address.contains("heyawake") && size.contains('x'))?;
    Some(size.parse().and_then(|size| applet_rooms(size, fields)))
}

fn applet_rooms<'a>(size: Size, mut fields: impl Iterator<Item = &'a str>) -> Result<Puzzle> {
    let (mut puzzle, mut labels) = (Puzzle::blank(Genre(&super::SPEC), size), Grid::filled(size, None));
    for cell in size.cells() {
        if labels[cell].is_some() {
            continue;
        }
        let fault = || Error::syntax(msg!("heyawake-applet-room", cell));
        let field = fields.next().ok_or_else(fault)?;
        let (number, shape) = field.split_once("in").map_or((None, field), |(number, shape)| (Some(number), shape));
        let shape: Size = shape.parse().map_err(|_| fault())?;
        puzzle.set(
            Place::Room(cell),
            number.map(|number| number.parse().map(Clue::Number).map_err(|_| fault())).transpose()?,
        );
        for inner in
            (Rect { top: cell.row, left: cell.col, bottom: cell.row + shape.rows, right: cell.col + shape.cols })
                .cells()
        {
            labels.get(inner).filter(|label| label.is_none()).ok_or_else(fault)?;
            labels[inner] = Some(cell);
        }
    }
    puzzle.set_rooms(|cell| labels[cell]);
    Ok(puzzle)
}
