//! Tapa's links and files.

use std::ops::Range;

use enpitsu_core::prelude::*;
use enpitsu_formats::link::{Cursor, LinkPart, LinkWriter};
use enpitsu_formats::{Pzpr, pzpr_parts as file};

pub(super) const CODEC: Pzpr =
    Pzpr::new(&["tapa"], &[&Lists], &[&LISTS_AND_SHADING, &file::Unwritten(file::Layout::InnerEdges)]);

/// The lists of one length, as two characters in base 36. Each number is a digit of the code, with 0 for `?`.
struct Codes {
    length: u32,
    base: u32,
    range: Range<u32>,
}

const CODES: [Codes; 3] = [
    Codes { length: 2, base: 6, range: 360..396 },
    Codes { length: 3, base: 4, range: 396..460 },
    Codes { length: 4, base: 2, range: 460..476 },
];

/// The only full list that fits has a code of one character.
const FOUR_ONES: [Option<u32>; 4] = [Some(1); 4];

fn decode(code: u32) -> Option<Clue> {
    let Codes { length, base, range } = CODES.into_iter().find(|codes| codes.range.contains(&code))?;
    let digits = (0..length).rev().map(|place| (code - range.start) / base.pow(place) % base);
    Clue::listing(&digits.map(|digit| (digit > 0).then_some(digit)).collect::<Vec<_>>())
}

/// `None` for a list that has no code, because it fits around no cell.
fn encode(clue: Clue) -> Option<String> {
    let numbers = clue.listed();
    let Some(Codes { base, range, .. }) = CODES.into_iter().find(|codes| codes.length as usize == numbers.len()) else {
        return LinkWriter::standard(clue);
    };
    if numbers == FOUR_ONES {
        return Some("9".into());
    }
    let mut digits = numbers.iter().map(|number| number.unwrap_or(0));
    let code = range.start + digits.try_fold(0, |code, digit| (digit < base).then_some(code * base + digit))?;
    [code / 36, code % 36].into_iter().map(|digit| char::from_digit(digit, 36)).collect()
}

struct Lists;

impl LinkPart for Lists {
    fn read(&self, link: &mut Cursor, puzzle: &mut Puzzle) -> Result<()> {
        link.runs(puzzle.size.area(), 'g'..='z', |link, index, first| {
            let clue = match first.to_digit(16) {
                None => (first == '.').then_some(Clue::Unknown),
                Some(number @ 0..9) => Some(Clue::Number(number)),
                Some(9) => Clue::listing(&FOUR_ONES),
                Some(high) => decode(36 * high + link.digits(1, 36)?),
            };
            puzzle.set(puzzle.size.cell(index), clue.ok_or_else(|| link.unexpected(msg!("tapa-a-clue-or-gap")))?);
            Ok(1)
        })
    }

    fn write(&self, puzzle: &Puzzle, link: &mut LinkWriter) {
        link.runs(puzzle.size.area(), 'g'..='z', |index| Some((encode(puzzle.clue(puzzle.size.cell(index))?)?, 1)));
    }
}

/// A list is written as in the text format, but with `-` for `?`.
const LISTS_AND_SHADING: file::Layer = file::Layer {
    read: |token, place, puzzle, answer| {
        (file::SHADING.read)(token, place, puzzle, answer)
            .or_else(|| Clue::parse(&token.replace('-', "?")).map(|clue| puzzle.set(place, clue)))
    },
    write: |place, puzzle, answer| match puzzle.clue(place) {
        Some(clue) => clue.to_string().replace('?', "-").into(),
        None => (file::SHADING.write)(place, puzzle, answer),
    },
    ..file::NUMBERS
};
