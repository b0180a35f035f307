//! Slalom in links and files. The oldest forms of both number the gates themselves, and not the black cells.

use enpitsu_core::prelude::*;
use enpitsu_formats::link::{Cursor, LinkPart, LinkWriter};
use enpitsu_formats::pzpr::{FilePart, Lines};
use enpitsu_formats::{link_parts as link, pzpr_parts as file};

use super::gates::{gates, numbered};
use super::{BLACK, LEVEL, MOST_GATES, START, UPRIGHT, is_black, starts};

pub(super) struct Course;

fn black(dir: Option<Dir>, number: Option<u32>) -> Clue {
    match (dir, number.filter(|&number| number > 0)) {
        (Some(_), Some(number)) => Clue::Arrow(dir, Some(number)),
        (_, number) => Clue::Block(number),
    }
}

/// The code of a black cell's arrow, and its number.
fn inscription(clue: Clue) -> Option<(u32, u32)> {
    let dir = if let Clue::Arrow(dir, _) = clue { dir } else { None };
    Some((link::direction_code(dir), clue.number().filter(|&number| number > 0)?))
}

fn number_gates(puzzle: &mut Puzzle, numbers: &[Option<u32>]) -> Result<()> {
    let fits = numbers.iter().all(|&number| number <= Some(MOST_GATES));
    let marked = if fits { numbered(puzzle, numbers) } else { None };
    *puzzle = marked.ok_or_else(|| Error::puzzle(msg!("slalom-number-has-no-post", most = MOST_GATES)))?;
    Ok(())
}

/// `count` numbers, each with an arrow if `arrows`. They may end early, at the `/` before the start.
fn read_numbers(link: &mut Cursor, count: usize, arrows: bool) -> Result<Vec<Clue>> {
    let mut clues: Vec<Clue> = Vec::new();
    while clues.len() < count && link.peek() != Some('/') {
        let Some(first) = link.pull() else { break };
        let (code, number) = match (first, first.to_digit(16)) {
            ('g'..='z', _) => {
                clues.extend(('g'..=first).map(|_| BLACK));
                continue;
            }
            ('-', _) if arrows => (link.digits(1, 5)?, link.digits(3, 16)?),
            ('-', _) => (0, link.digits(2, 16)?),
            (_, Some(code @ 0..10)) if arrows => (code % 5, link.digits(1 + code as usize / 5, 16)?),
            (_, Some(number)) if !arrows => (0, number),
            _ => return Err(link.unexpected(msg!("slalom-number-or-gap"))),
        };
        clues.push(black(link::direction(code), Some(number)));
    }
    clues.resize(count, BLACK);
    Ok(clues)
}

impl LinkPart for Course {
    fn read(&self, link: &mut Cursor, puzzle: &mut Puzzle) -> Result<()> {
        let (size, mut index) = (puzzle.size, 0);
        while index < size.area() && link.peek() != Some('/') {
            match link.digit(36)? {
                None => break,
                Some(0) => return Err(link.unexpected(msg!("slalom-cell-or-gap"))),
                Some(code @ 1..=3) => puzzle.set(size.cell(index), [BLACK, UPRIGHT, LEVEL][code as usize - 1]),
                Some(gap) => index += gap as usize - 4,
            }
            index += 1;
        }
        if link.flags.contains(['d', 'p']) {
            let blacks: Vec<Cell> = size.cells().filter(|&cell| is_black(puzzle, cell)).collect();
            let clues = read_numbers(link, blacks.len(), link.flags.contains('d'))?;
            blacks.iter().zip(clues).for_each(|(cell, clue)| puzzle.set(cell, clue));
        } else {
            let clues = read_numbers(link, gates(puzzle).len(), false)?;
            number_gates(puzzle, &clues.into_iter().map(Clue::number).collect::<Vec<_>>())?;
        }
        if link.pull().is_some_and(|next| next != '/') {
            return Err(link.unexpected(msg!("slalom-slash-and-start")));
        }
        let start = link.decimal(size.area(), msg!("slalom-start-cell"))?;
        if puzzle.clue(size.cell(start)).is_some() {
            return Err(Error::syntax(msg!("slalom-start-is-taken", cell = size.cell(start))));
        }
        puzzle.set(size.cell(start), START);
        Ok(())
    }

    fn write(&self, puzzle: &Puzzle, link: &mut LinkWriter) {
        let code = |cell: Cell| match puzzle.clue(cell) {
            None | Some(START) => 0,
            Some(UPRIGHT) => 2,
            Some(LEVEL) => 3,
            _ => 1,
        };
        let codes: Vec<u32> = puzzle.size.cells().map(code).collect();
        for run in codes.chunk_by(|&a, &b| a == 0 && b == 0).flat_map(|run| run.chunks(32)) {
            link.digit(if run[0] == 0 { 3 + run.len() as u32 } else { run[0] });
        }
        let blacks: Vec<Clue> =
            puzzle.cell_clues().filter(|&(cell, _)| code(cell) == 1).map(|(_, clue)| clue).collect();
        link.runs(blacks.len(), 'g'..='z', |index| {
            let text = match inscription(blacks[index])? {
                (code, number @ ..16) => format!("{code}{number:x}"),
                (code, number @ ..256) => format!("{}{number:x}", code + 5),
                (code, number) => format!("-{code}{number:x}"),
            };
            Some((text, 1))
        });
        link.flags = "d".into();
        link.data += &format!("/{}", starts(puzzle).next().map_or(0, |cell| puzzle.size.index(cell)));
    }
}

/// What a token of a file puts in its cell, and the number that it gives to its gate.
fn read_token(token: &str, version: u32) -> Option<(Option<Clue>, Option<u32>)> {
    let clue = match (token.split_at_checked(1)?, version) {
        ((".", ""), _) => return Some((None, None)),
        (("o", ""), _) => START,
        (("#", ""), _) => BLACK,
        (("i", ""), _) => UPRIGHT,
        (("-", ""), 1..) | (("w", ""), 0) => LEVEL,
        (("i", number), 0) => return Some((Some(UPRIGHT), Some(number.parse().ok()?))),
        (("w", number), 0) => return Some((Some(LEVEL), Some(number.parse().ok()?))),
        (_, 0) => return None,
        (_, 1) => black(None, Some(token.parse().ok()?)),
        ((code, rest), _) => {
            let dir = link::direction(code.parse().ok().filter(|&code| code < 5)?);
            black(dir, file::read_number(rest.strip_prefix(',')?)??.number())
        }
    };
    (clue.number() <= Some(MOST_GATES)).then_some((Some(clue), None))
}

impl FilePart for Course {
    fn read(&self, file: &mut Lines, puzzle: &mut Puzzle, _: &mut Answer) -> Result<()> {
        let mut numbers: Grid<Option<u32>> = Grid::filled(puzzle.size, None);
        for row in 0..puzzle.size.rows {
            for (token, col) in file.row(puzzle.size.width(), phrase!("slalom-course"))?.into_iter().zip(0..) {
                let (clue, number) = read_token(token, file.version)
                    .ok_or_else(|| file.unexpected(token, msg!("slalom-course-entry")))?;
                puzzle.set(Cell::new(row, col), clue);
                numbers[Cell::new(row, col)] = number.filter(|&number| number > 0);
            }
        }
        if file.version > 0 {
            return Ok(());
        }
        let of_gates = gates(puzzle).into_iter().map(|gate| gate.cells.iter().rev().find_map(|&cell| numbers[cell]));
        number_gates(puzzle, &of_gates.collect::<Vec<_>>())
    }

    fn write(&self, puzzle: &Puzzle, answer: &Answer, out: &mut String) {
        let write = |place: Place, puzzle: &Puzzle, _: &Answer| match puzzle.clue(place) {
            None => ".".into(),
            Some(START) => "o".into(),
            Some(UPRIGHT) => "i".into(),
            Some(LEVEL) => "-".into(),
            Some(clue) => inscription(clue).map_or("#".into(), |(code, number)| format!("{code},{number}").into()),
        };
        FilePart::write(&file::Layer { write, ..file::NUMBERS }, puzzle, answer, out);
    }
}
