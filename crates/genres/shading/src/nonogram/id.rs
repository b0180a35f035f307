//! The game ids of Pattern.

use enpitsu_core::prelude::*;
use enpitsu_formats::tatham::{Fields, Part};

/// The numbers of each column and then each row, with `.` between two numbers and `/` between two lines.
pub(super) struct Lists;

fn lines(size: Size) -> Vec<Line> {
    let mut lines: Vec<Line> = Line::all(size).collect();
    lines.sort_by_key(|line| line.is_row);
    lines
}

impl Part for Lists {
    fn read(&self, fields: &mut Fields, puzzle: &mut Puzzle) -> Option<()> {
        let (lines, lists) = (lines(puzzle.size), Vec::from_iter(fields.next()?.split('/')));
        (lines.len() == lists.len()).then_some(())?;
        for (line, list) in lines.into_iter().zip(lists).filter(|(_, list)| !["", "0"].contains(list)) {
            let mut outward = line.margin().rev();
            for number in list.rsplit('.') {
                puzzle.set(outward.next()?, Clue::Number(number.parse().ok()?));
            }
        }
        Some(())
    }

    fn write(&self, puzzle: &Puzzle, fields: &mut Vec<String>) -> Option<()> {
        let numbers =
            |line: Line| line.margin().filter_map(|cell| puzzle.number(cell)).map(|number| number.to_string());
        let lists = lines(puzzle.size).into_iter().map(|line| Vec::from_iter(numbers(line)).join("."));
        fields.push(Vec::from_iter(lists).join("/"));
        Some(())
    }
}
