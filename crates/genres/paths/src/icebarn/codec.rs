//! Icebarn in links, of which the old applet site had two earlier forms, and in files.

use enpitsu_core::prelude::*;
use enpitsu_formats::link::{Cursor, LinkPart, LinkWriter};
use enpitsu_formats::pzpr::{FilePart, Lines};
use enpitsu_formats::{link_parts as link, pzpr_parts as file};
use enpitsu_rules::paths::ways;

use super::{IN, OUT, arrow, doors, heading};

const ICE_BITS: link::Packed = link::Packed(&[None, Some(Clue::ICE)]);

/// The edges of the frame in the order that numbers them: top, bottom, left, right.
fn frame(size: Size) -> Vec<Edge> {
    let level = |y: i32| (0..size.cols).map(move |col| Edge { y, x: 2 * col + 1 });
    let upright = |x: i32| (0..size.rows).map(move |row| Edge { y: 2 * row + 1, x });
    level(0).chain(level(2 * size.rows)).chain(upright(0)).chain(upright(2 * size.cols)).collect()
}

fn door_index(puzzle: &Puzzle, door: Clue) -> usize {
    let edge = doors(puzzle, door).next();
    frame(puzzle.size).iter().position(|&own| Some(own) == edge).unwrap_or(0)
}

fn slash(link: &mut Cursor, before: Message) -> Result<()> {
    match link.pull() {
        Some('/') | None => Ok(()),
        _ => Err(link.unexpected(msg!("icebarn-slash-and", before))),
    }
}

fn read_doors(link: &mut Cursor, puzzle: &mut Puzzle) -> Result<()> {
    let frame = frame(puzzle.size);
    puzzle.set(frame[link.decimal(frame.len(), msg!("icebarn-place-of-in"))?], IN);
    slash(link, msg!("icebarn-place-of-out"))?;
    puzzle.set(frame[link.decimal(frame.len(), msg!("icebarn-place-of-out"))?], OUT);
    Ok(())
}

/// The gaps between the arrows that point up or left, then between the others. `z` is a gap of 35 with no arrow.
fn read_arrows(link: &mut Cursor, puzzle: &mut Puzzle) -> Result<()> {
    let edges = link::edge_runs(puzzle.size).concat();
    for way in 0..2 {
        let mut index = 0;
        while index < edges.len() && link.peek() != Some('/') {
            let Some(gap) = link.digit(36)? else { break };
            index += gap as usize;
            if let Some(&edge) = edges.get(index)
                && gap < 35
            {
                puzzle.set(edge, arrow(ways(edge)[way]));
                index += 1;
            }
        }
    }
    Ok(())
}

/// The second form: a digit is an arrow and the gap after it.
fn read_arrow_digits(link: &mut Cursor, puzzle: &mut Puzzle) -> Result<()> {
    link::edge_runs(puzzle.size).into_iter().try_for_each(|edges| {
        link.runs(edges.len(), 'a'..='z', |link, index, first| {
            let code = first.to_digit(10).ok_or_else(|| link.unexpected(msg!("icebarn-arrow-or-gap")))? as usize;
            puzzle.set(edges[index], arrow(ways(edges[index])[code & 1]));
            Ok(1 + code / 2)
        })
    })
}

/// The first form: for each direction, the cells that have such an arrow below them or on their right.
fn read_arrow_lists(link: &mut Cursor, puzzle: &mut Puzzle) -> Result<()> {
    for dir in Dir::ALL {
        slash(link, msg!("icebarn-arrow-list"))?;
        while link.peek().is_some_and(|next| next != '/') {
            let cell = puzzle.size.cell(link.decimal(puzzle.size.area(), msg!("icebarn-cell-number"))?);
            puzzle.set(cell.side(if dir.is_horizontal() { Dir::Right } else { Dir::Down }), arrow(dir));
            if link.peek().is_some_and(|next| next != '/') && link.pull() != Some('+') {
                return Err(link.unexpected(msg!("icebarn-plus-or-slash")));
            }
        }
    }
    Ok(())
}

pub(super) struct Board;

impl LinkPart for Board {
    fn read(&self, link: &mut Cursor, puzzle: &mut Puzzle) -> Result<()> {
        if link.rest().is_empty() {
            // A blank board, as puzz.link opens it.
            let frame = frame(puzzle.size);
            puzzle.set(frame[0], IN);
            puzzle.set(frame[puzzle.size.width().min(2)], OUT);
            return Ok(());
        }
        if link.applet && link.flags.contains('c') {
            read_doors(link, puzzle)?;
            slash(link, msg!("icebarn-ice"))?;
            ICE_BITS.read(link, puzzle)?;
            return read_arrow_digits(link, puzzle);
        }
        if link.applet {
            for (cell, bit) in puzzle.size.cells().zip(link.packed(puzzle.size.area(), 2, 4)?) {
                puzzle.set(cell, (bit == 1).then_some(Clue::ICE));
            }
            read_arrow_lists(link, puzzle)?;
        } else {
            ICE_BITS.read(link, puzzle)?;
            read_arrows(link, puzzle)?;
        }
        if link.rest().is_empty() {
            return Err(Error::syntax(msg!("icebarn-cut-short")));
        }
        slash(link, msg!("icebarn-place-of-in"))?;
        read_doors(link, puzzle)
    }

    fn write(&self, puzzle: &Puzzle, link: &mut LinkWriter) {
        ICE_BITS.write(puzzle, link);
        let edges = link::edge_runs(puzzle.size).concat();
        for way in 0..2 {
            let mut gap = 0;
            for &edge in &edges {
                let found = heading(puzzle, edge) == Some(ways(edge)[way]);
                gap += u32::from(!found);
                if found || gap == 35 {
                    link.digit(std::mem::take(&mut gap));
                }
            }
            if gap > 0 {
                link.digit(gap);
            }
        }
        link.data += &format!("/{}/{}", door_index(puzzle, IN), door_index(puzzle, OUT));
    }
}

/// A file numbers the edges of the frame after the inner ones.
pub(super) struct Doors;

impl FilePart for Doors {
    fn read(&self, file: &mut Lines, puzzle: &mut Puzzle, _: &mut Answer) -> Result<()> {
        let (frame, inner) = (frame(puzzle.size), puzzle.size.inner_edges().count());
        for (door, what) in [(IN, phrase!("icebarn-in-on-frame")), (OUT, phrase!("icebarn-out-on-frame"))] {
            let line = file.next(what)?;
            let edge = line.parse::<usize>().ok().and_then(|number| frame.get(number.checked_sub(inner)?));
            puzzle.set(edge.ok_or_else(|| file.unexpected(line, what))?, door);
        }
        Ok(())
    }

    fn write(&self, puzzle: &Puzzle, _: &Answer, out: &mut String) {
        let inner = puzzle.size.inner_edges().count();
        out.extend([IN, OUT].map(|door| format!("{}\n", inner + door_index(puzzle, door))));
    }
}

pub(super) const ICE: file::Layer =
    file::Layer { write: |place, puzzle, _| file::token(puzzle.clue(place).is_some()), ..file::ICE };

/// The arrows on the frame only repeat IN and OUT.
pub(super) const ARROWS: file::Layer = file::Layer {
    layout: file::Layout::AllEdges,
    what: phrase!("icebarn-arrows"),
    answer_only: false,
    read: |token, place, puzzle, _| {
        let code = ["0", "1", "2"].iter().position(|&own| own == token)?;
        if let (Place::Edge(edge), 1.., true) = (place, code, Site::InnerEdges.contains(place, puzzle.size)) {
            puzzle.set(edge, arrow(ways(edge)[code - 1]));
        }
        Some(())
    },
    write: |place, puzzle, _| match place {
        Place::Edge(edge) => file::token(heading(puzzle, edge).map_or(0, |dir| 1 + (dir as i32 & 1))),
        _ => "0".into(),
    },
};

pub(super) const LINES: file::Layer = file::Layer { layout: file::Layout::AllEdges, ..file::TRAVELLED_LINES };
