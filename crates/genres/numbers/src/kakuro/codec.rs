//! Kakuro in links and files.

use enpitsu_core::prelude::*;
use enpitsu_formats::link::{Cursor, LinkPart, LinkWriter};
use enpitsu_formats::pzpr::{FilePart, Lines};

use super::BLOCK;

/// In a link: runs of white cells and pairs of sums, then the sums of the margin that have a run.
pub(super) struct Codec;

/// The cells of the margin that have a run, or those that have none, each with the direction in which it faces.
fn margin(puzzle: &Puzzle, with_run: bool) -> Vec<(Cell, Dir)> {
    let heads = Site::TopLeft.places(puzzle.size).into_iter().filter_map(Place::cell);
    let facing = heads.map(|head| (head, if head.row < 0 { Dir::Down } else { Dir::Right }));
    facing.filter(|&(head, dir)| puzzle.clue(head.step(dir)).is_none() == with_run).collect()
}

const CODES: &str = "0123456789abcdefghijABCDEFGHIJKLMNOPQRSTUVWXYZ";

fn read_sum(link: &Cursor, code: Option<char>) -> Result<Option<u32>> {
    code.filter(|&code| code != '-')
        .map(|code| CODES.find(code).map(|sum| sum as u32).ok_or_else(|| link.unexpected(msg!("kakuro-a-sum"))))
        .transpose()
}

fn sum_code(sum: Option<u32>) -> char {
    sum.and_then(|sum| CODES.chars().nth(sum as usize)).unwrap_or('-')
}

impl LinkPart for Codec {
    fn read(&self, link: &mut Cursor, puzzle: &mut Puzzle) -> Result<()> {
        link.runs(puzzle.size.area(), 'k'..='z', |link, index, first| {
            let down = read_sum(link, Some(first).filter(|&first| first != '.'))?;
            let second = if first == '.' { None } else { link.pull() };
            puzzle.set(puzzle.size.cell(index), Clue::Sums { down, across: read_sum(link, second)? });
            Ok(1)
        })?;
        for (head, dir) in margin(puzzle, true) {
            let code = link.pull();
            let along = |own: Dir, sum: u32| (dir == own).then_some(sum);
            puzzle.set(
                head,
                read_sum(link, code)?
                    .map(|sum| Clue::Sums { down: along(Dir::Down, sum), across: along(Dir::Right, sum) }),
            );
        }
        Ok(())
    }

    fn write(&self, puzzle: &Puzzle, link: &mut LinkWriter) {
        link.runs(puzzle.size.area(), 'k'..='z', |index| match puzzle.clue(puzzle.size.cell(index))?.sums() {
            (None, None) => Some((".".into(), 1)),
            (down, across) => Some(([down, across].map(sum_code).iter().collect(), 1)),
        });
        for (head, dir) in margin(puzzle, true) {
            let (down, across) = puzzle.clue(head).unwrap_or(BLOCK).sums();
            link.data.push(sum_code(if dir == Dir::Down { down } else { across }));
        }
    }
}

/// Files write 0 in the margin where there is no run. That is no clue.
impl FilePart for Codec {
    fn read(&self, _: &mut Lines, puzzle: &mut Puzzle, _: &mut Answer) -> Result<()> {
        for (head, _) in margin(puzzle, false) {
            puzzle.set(head, puzzle.clue(head).filter(|clue| matches!(clue.sums(), (Some(1..), _) | (_, Some(1..)))));
        }
        Ok(())
    }

    fn write(&self, _: &Puzzle, _: &Answer, _: &mut String) {}
}
