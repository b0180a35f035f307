//! The labels of Kin-Kon-Kan in links and files.

use enpitsu_core::prelude::*;
use enpitsu_formats::link::{Cursor, LinkPart, LinkWriter};
use enpitsu_formats::pzpr_parts as file;

/// The letters around the margin, then the number of each.
pub(super) struct Labels;

/// How many numbers a link's tail holds, where `-` starts one of `width` characters.
fn count_numbers(tail: &str, width: impl Fn(&[u8]) -> usize) -> Option<usize> {
    let (mut rest, mut count) = (tail.as_bytes(), 0);
    while let Some(&first) = rest.first() {
        rest = rest.get(if first == b'-' { width(rest) } else { 1 }..)?;
        count += 1;
    }
    Some(count)
}

impl LinkPart for Labels {
    fn read(&self, link: &mut Cursor, puzzle: &mut Puzzle) -> Result<()> {
        let (places, mut letters) = (Site::Margin.places(puzzle.size), Vec::new());
        link.runs(places.len(), 'a'..='z', |link, index, first| {
            let (round, letter) = match first.to_digit(3) {
                Some(round) => (round + 1, link.pull()),
                None => (0, Some(first)),
            };
            let letter = letter
                .filter(char::is_ascii_uppercase)
                .ok_or_else(|| link.unexpected(msg!("kin-kon-kan-letter-or-gap")))?;
            letters.push((places[index], 26 * round + letter as u32 - 'A' as u32 + 1));
            Ok(1)
        })?;
        // puzz.link writes a missing number as `-1`, which also starts 16 to 31. Only the length tells them apart.
        let missing = count_numbers(link.rest(), |_| 3) != Some(letters.len())
            && count_numbers(link.rest(), |rest| if rest.starts_with(b"-1") { 2 } else { 3 }) == Some(letters.len());
        for (place, letter) in letters {
            let number = match link.pull() {
                None | Some('.') => None,
                Some('-') if missing && link.peek() == Some('1') => link.pull().and(None),
                Some('-') => Some(link.digits(2, 16)?),
                Some(digit) => Some(digit.to_digit(16).ok_or_else(|| link.unexpected(msg!("kin-kon-kan-number")))?),
            };
            puzzle.set(place, Clue::Label(letter, number));
        }
        Ok(())
    }

    fn write(&self, puzzle: &Puzzle, link: &mut LinkWriter) {
        let (places, mut numbers) = (Site::Margin.places(puzzle.size), String::new());
        link.runs(places.len(), 'a'..='z', |index| {
            let Clue::Label(letter, number) = puzzle.clue(places[index])? else { return None };
            numbers.extend(LinkWriter::standard(number.map_or(Clue::Unknown, Clue::Number)));
            let round = ((letter - 1) / 26).checked_sub(1).map_or(String::new(), |round| round.to_string());
            Some((format!("{round}{}", char::from(b'A' + ((letter - 1) % 26) as u8)), 1))
        });
        link.data += &numbers;
    }
}

/// Labels as `letter,number` in the margin, and mirrors inside. A number with no letter shines no beam.
pub(super) const BOARD: file::Layer = file::Layer {
    layout: file::Layout::Margin,
    what: phrase!("kin-kon-kan-layer"),
    answer_only: false,
    read: |token, place, puzzle, answer| {
        if token == "." || Site::Cells.contains(place, puzzle.size) {
            return (file::STROKES.read)(token, place, puzzle, answer);
        }
        let (letter, number) = token.split_once(',')?;
        let number = if ["", "-1", "-2"].contains(&number) { None } else { Some(number.parse().ok()?) };
        if !letter.is_empty() {
            puzzle.set(place, Clue::Label(letter.parse().ok()?, number));
        }
        Some(())
    },
    write: |place, puzzle, answer| match puzzle.clue(place) {
        Some(Clue::Label(letter, number)) => format!("{letter},{}", number.map_or("".into(), file::token)).into(),
        _ => (file::STROKES.write)(place, puzzle, answer),
    },
};
