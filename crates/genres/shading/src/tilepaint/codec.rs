//! The counts of a Tilepaint link: the clue cells inside the grid, then the margin.

use enpitsu_core::prelude::*;
use enpitsu_formats::link::{Cursor, LinkPart, LinkWriter};

pub(super) struct Counts;

/// A count that starts with `first`, and has a second digit if it is `wide`.
fn read_count(link: &mut Cursor, first: Option<char>, wide: bool) -> Result<Option<u32>> {
    let Some(first) = first.filter(|&first| first != '.') else { return Ok(None) };
    let digit = first.to_digit(16).ok_or_else(|| link.unexpected(msg!("tilepaint-a-count")))?;
    Ok(Some(if wide { 16 * digit + link.digits(1, 16)? } else { digit }))
}

fn code(count: Option<u32>) -> String {
    count.map_or(".".into(), |count| format!("{count:x}"))
}

impl LinkPart for Counts {
    fn read(&self, link: &mut Cursor, puzzle: &mut Puzzle) -> Result<()> {
        link.runs(puzzle.size.area(), 'g'..='z', |link, index, sign| {
            let first = if "-+=".contains(sign) { link.pull() } else { Some(sign) };
            let down = read_count(link, first, "+=".contains(sign))?;
            let first = link.pull();
            let across = read_count(link, first, "-=".contains(sign))?;
            puzzle.set(puzzle.size.cell(index), Clue::Sums { down, across });
            Ok(1)
        })?;
        for cell in Site::TopLeft.places(puzzle.size).into_iter().filter_map(Place::cell) {
            let count = match link.pull() {
                Some('-') => Some(link.digits(2, 16)?),
                first => read_count(link, first, false)?,
            };
            let (down, across) = if cell.row < 0 { (count, None) } else { (None, count) };
            puzzle.set(cell, count.map(|_| Clue::Sums { down, across }));
        }
        Ok(())
    }

    fn write(&self, puzzle: &Puzzle, link: &mut LinkWriter) {
        link.runs(puzzle.size.area(), 'g'..='z', |index| {
            let (down, across) = puzzle.clue(puzzle.size.cell(index))?.sums();
            let sign = ["", "-", "+", "="][2 * usize::from(down > Some(15)) + usize::from(across > Some(15))];
            Some((format!("{sign}{}{}", code(down), code(across)), 1))
        });
        for place in Site::TopLeft.places(puzzle.size) {
            let count = puzzle.clue(place).map(Clue::sums).and_then(|(down, across)| down.or(across));
            link.data.extend((count > Some(15)).then_some('-'));
            link.data += &code(count);
        }
    }
}
