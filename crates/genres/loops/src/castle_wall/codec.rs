//! Coloured arrows in links and files.

use enpitsu_core::prelude::*;
use enpitsu_formats::link::{Cursor, LinkPart, LinkWriter};
use enpitsu_formats::link_parts::{arrow_code, direction, direction_code, read_arrow};
use enpitsu_formats::pzpr_parts as file;

use super::{BLACK, GREY, WHITE, aim, colour};

/// By their codes.
const COLOURS: [char; 3] = [GREY, WHITE, BLACK];

fn colour_code(clue: Clue) -> usize {
    COLOURS.iter().position(|&own| own == colour(clue)).unwrap_or(0)
}

fn coloured(code: usize, dir: Option<Dir>, count: Option<u32>) -> Option<Clue> {
    let colour = *COLOURS.get(code)?;
    Some(dir.map_or(Clue::Symbol(colour, count), |dir| Clue::Pointer(colour, dir, count)))
}

pub(super) struct Clues;

impl LinkPart for Clues {
    fn read(&self, link: &mut Cursor, puzzle: &mut Puzzle) -> Result<()> {
        link.runs(puzzle.size.area(), 'a'..='z', |link, index, first| {
            let code = first.to_digit(3).ok_or_else(|| link.unexpected(msg!("castle-wall-a-colour")))?;
            let next = link.pull().unwrap_or(' ');
            let (dir, count) = read_arrow(link, next)?;
            puzzle.set(puzzle.size.cell(index), coloured(code as usize, dir, count));
            Ok(1)
        })
    }

    fn write(&self, puzzle: &Puzzle, link: &mut LinkWriter) {
        link.runs(puzzle.size.area(), 'a'..='z', |index| {
            let clue = puzzle.clue(puzzle.size.cell(index))?;
            Some((format!("{}{}", colour_code(clue), arrow_code(aim(clue), clue.number())), 1))
        });
    }
}

/// The direction, the number and the colour. The number is -1 where there is no clue, and 4 more on the colour only
/// ticks the clue off.
pub(super) const CLUES: file::Layer = file::Layer {
    read: |token, place, puzzle, _| {
        match Vec::from_iter(token.split(','))[..] {
            ["."] | [_, "-1", _] => {}
            [dir, count, code] => {
                let (dir, count) =
                    (direction(dir.parse().ok().filter(|&dir| dir < 5)?), file::read_number(count)??.number());
                puzzle.set(place, coloured(code.parse::<usize>().ok()? % 4, dir, count)?);
            }
            _ => return None,
        }
        Some(())
    },
    write: |place, puzzle, _| {
        let Some(clue) = puzzle.clue(place) else { return "0,-1,0".into() };
        format!("{},{},{}", direction_code(aim(clue)), clue.number().map_or("-".into(), file::token), colour_code(clue))
            .into()
    },
    ..file::ARROWS
};
