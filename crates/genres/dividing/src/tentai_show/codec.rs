//! The stars in links and files. Both list every cell, inner edge and inner grid point in reading order.

use enpitsu_core::prelude::*;
use enpitsu_formats::link::{Cursor, LinkPart, LinkWriter};
use enpitsu_formats::pzpr::{FilePart, Lines};
use enpitsu_formats::pzpr_parts as file;

use super::{BLACK, HOLE, WHITE, is_sky};

pub(super) struct Stars;

fn spot_count(size: Size) -> usize {
    (2 * size.width() - 1) * (2 * size.height() - 1)
}

fn spot(index: usize, size: Size) -> Place {
    let width = 2 * size.width() - 1;
    Place::at((index / width) as i32 + 1, (index % width) as i32 + 1)
}

/// A hex digit holds a star's colour and up to seven empty spots after it.
impl LinkPart for Stars {
    fn read(&self, link: &mut Cursor, puzzle: &mut Puzzle) -> Result<()> {
        link.runs(spot_count(puzzle.size), 'g'..='z', |link, index, first| {
            let code = first.to_digit(16).ok_or_else(|| link.unexpected(msg!("tentai-show-star-or-gap")))? as usize;
            puzzle.set(spot(index, puzzle.size), [WHITE, BLACK][code % 2]);
            Ok(1 + code / 2)
        })
    }

    fn write(&self, puzzle: &Puzzle, link: &mut LinkWriter) {
        let count = spot_count(puzzle.size);
        let star = |index: usize| puzzle.clue(spot(index, puzzle.size)).filter(|&clue| index < count && clue != HOLE);
        link.runs(count, 'g'..='z', |index| {
            let colour = usize::from(star(index)? == BLACK);
            let gap = (1..=7).take_while(|step| star(index + step).is_none()).count();
            Some((format!("{:x}", 2 * gap + colour), 1 + gap))
        });
    }
}

const TOKENS: [(char, Option<Clue>); 4] = [('.', None), ('1', Some(WHITE)), ('2', Some(BLACK)), ('X', Some(HOLE))];

impl FilePart for Stars {
    fn read(&self, file: &mut Lines, puzzle: &mut Puzzle, _: &mut Answer) -> Result<()> {
        let width = 2 * puzzle.size.width() - 1;
        for y in 1..2 * puzzle.size.rows {
            let line = file.next(msg!("tentai-show-row"))?;
            if line.chars().count() != width {
                return Err(file.unexpected(line, msg!("tentai-show-row-length", width)));
            }
            for ((at, symbol), x) in line.char_indices().zip(1..) {
                let clue = TOKENS.iter().find(|&&(own, _)| own == symbol).map(|&(_, clue)| clue);
                let error = || file.unexpected(&line[at..at + symbol.len_utf8()], msg!("tentai-show-tokens"));
                puzzle.set(Place::at(y, x), clue.ok_or_else(error)?);
            }
        }
        Ok(())
    }

    fn write(&self, puzzle: &Puzzle, _: &Answer, out: &mut String) {
        for y in 1..2 * puzzle.size.rows {
            let token = |x: i32| TOKENS.iter().find(|&&(_, clue)| clue == puzzle.clue(Place::at(y, x)));
            out.extend((1..2 * puzzle.size.cols).map(|x| token(x).map_or('.', |&(symbol, _)| symbol)).chain(['\n']));
        }
    }
}

/// A border along a hole says nothing, and is passed over.
pub(super) const BORDERS: file::Layer = file::Layer {
    read: |token, place, puzzle, answer| match place {
        Place::Edge(edge) if !edge.cells().iter().all(|&cell| is_sky(puzzle, cell)) => Some(()),
        _ => (file::BORDERS.read)(token, place, puzzle, answer),
    },
    ..file::BORDERS
};
