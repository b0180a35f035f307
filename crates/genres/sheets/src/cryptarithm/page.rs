//! A sum as it is set on squared paper, one character to a square, for text and for pictures.

use std::ops::Range;

use enpitsu_core::prelude::*;
use enpitsu_core::scene;
use unicode_width::UnicodeWidthChar;

use super::{Glyph, Sum};
use crate::item;

const RULE_WIDTH: f32 = 0.05;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mark {
    Space,
    Sign(char),
    Item(usize),
}

#[derive(Default)]
pub(super) struct Page {
    pub rows: Vec<Vec<Mark>>,
    /// Each rule line, with the row below it and its columns, from the top down. Equations on lines have none.
    rules: Vec<(usize, Range<usize>)>,
    /// The square of each item.
    pub cells: Vec<Cell>,
}

impl Page {
    /// Adds to the last row.
    pub fn extend(&mut self, marks: impl IntoIterator<Item = Mark>) {
        if let Some(row) = self.rows.last_mut() {
            row.extend(marks);
        }
    }

    /// Rules off the last row.
    pub fn rule(&mut self, columns: Range<usize>) {
        self.rules.push((self.rows.len(), columns));
    }

    fn marks(&self) -> impl Iterator<Item = (Cell, Mark)> + '_ {
        let rows = self.rows.iter().zip(0..);
        rows.flat_map(|(marks, row)| marks.iter().zip(0..).map(move |(&mark, col)| (Cell::new(row, col), mark)))
    }

    fn width(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(1)
    }

    /// Fills in `cells`, and returns the size of the page as far as a board can be that large.
    pub fn settle(&mut self) -> Size {
        self.cells = self.marks().filter(|(_, mark)| matches!(mark, Mark::Item(_))).map(|(cell, _)| cell).collect();
        let side = |length: usize| length.clamp(1, Size::MAX_SIDE) as i32;
        Size::of(side(self.width()), side(self.rows.len()))
    }
}

pub(super) fn write(puzzle: &Puzzle) -> String {
    let sum: &Sum = puzzle.sheet();
    let (page, mut out) = (&sum.page, String::new());
    let mut rules = page.rules.iter().peekable();
    for index in 0..=page.rows.len() {
        while let Some((_, columns)) = rules.next_if(|&&(row, _)| row == index) {
            out += &format!("{}{}\n", " ".repeat(columns.start), "-".repeat(columns.len().max(2)));
        }
        for &mark in page.rows.get(index).into_iter().flatten() {
            match mark {
                Mark::Space => out.push(' '),
                Mark::Sign(sign) if page.rules.is_empty() && !"()".contains(sign) => out.extend([' ', sign, ' ']),
                Mark::Sign(sign) => out.push(sign),
                Mark::Item(item) => out.push(match (sum.glyphs[item], sum.printed(puzzle, item)) {
                    (Glyph::Letter(letter, _), _) => letter,
                    (_, digit) => digit.and_then(|digit| char::from_digit(digit, 10)).unwrap_or('_'),
                }),
            }
        }
        out.truncate(out.trim_end().len());
        out.push('\n');
    }
    // Beside kana, only full-width characters stay in their columns.
    if page.rules.is_empty() || !out.chars().any(|symbol| symbol.width() == Some(2)) {
        return out;
    }
    let widen = |symbol: char| match symbol {
        ' ' => '\u{3000}',
        '!'..='~' => char::from_u32(symbol as u32 + 0xfee0).unwrap_or(symbol),
        _ => symbol,
    };
    out.chars().map(widen).collect()
}

/// Everything but the letters, which move aside for their digits.
pub(super) fn draw(puzzle: &Puzzle, painter: &mut Painter) {
    let sum: &Sum = puzzle.sheet();
    let page = &sum.page;
    painter.reserve((0.0, 0.0), (page.width() as f32, page.rows.len() as f32));
    // On a page without rule lines, a bracket is only a bracket.
    let first_bracket = page.marks().find(|&(_, mark)| mark == Mark::Sign(')')).map(|(cell, _)| cell);
    let bracket = if page.rules.is_empty() { None } else { first_bracket };
    for (row, columns) in &page.rules {
        let inset = if *row == 1 && bracket.is_some() { 0.4 } else { 0.0 };
        let (y, from, to) = (*row as f32, columns.start as f32 + inset, columns.end as f32);
        painter.line(Layer::Walls, Tone::Ink, (from, y), (to, y), RULE_WIDTH);
    }
    for (cell, mark) in page.marks() {
        let (x, y) = centre(cell);
        match mark {
            Mark::Space => {}
            Mark::Sign(_) if Some(cell) == bracket => {
                painter.text(Layer::Clues, Tone::Ink, (x, y - 0.08), ')', 0.98, 1.0)
            }
            Mark::Sign(sign) => painter.number(Layer::Clues, Tone::Ink, cell, if sign == '-' { '−' } else { sign }),
            Mark::Item(item) => match sum.printed(puzzle, item) {
                Some(digit) => painter.number(Layer::Clues, Tone::Ink, cell, digit),
                None if sum.glyphs[item] == Glyph::Open => {
                    let corners = [(-0.4, -0.4), (0.4, -0.4), (0.4, 0.4), (-0.4, 0.4)].map(|(dx, dy)| (x + dx, y + dy));
                    painter.polygon(Layer::Ground, Tone::Tint, corners.into());
                    for side in 0..4 {
                        painter.line(Layer::Grid, Tone::Grid, corners[side], corners[(side + 1) % 4], Painter::THIN);
                    }
                }
                None => {}
            },
        }
    }
}

pub(super) fn draw_hidden(puzzle: &Puzzle, answer: &Answer, painter: &mut Painter) {
    let sum: &Sum = puzzle.sheet();
    for (item, &cell) in sum.page.cells.iter().enumerate().filter(|&(item, _)| sum.printed(puzzle, item).is_none()) {
        let ((x, y), digit) = (centre(cell), sum.digit(puzzle, answer, item));
        match (sum.glyphs[item], digit) {
            (Glyph::Letter(letter, _), None) => painter.number(Layer::Clues, Tone::Ink, cell, letter),
            (Glyph::Letter(letter, _), Some(digit)) => {
                painter.text(Layer::Clues, Tone::Ink, (x - 0.33, y - 0.24), letter, 0.28, 0.3);
                painter.number(Layer::Answer, Tone::Answer, cell, digit);
            }
            (_, digit) => digit.into_iter().for_each(|digit| painter.number(Layer::Answer, Tone::Answer, cell, digit)),
        }
    }
}

pub(super) fn outline(puzzle: &Puzzle, place: Place) -> Vec<Vec<Point>> {
    let sum: &Sum = puzzle.sheet();
    let own = (0..sum.glyphs.len()).filter(|&index| item(sum.owner(index)) == place);
    own.filter_map(|index| scene::outline(sum.page.cells[index].into())).collect()
}

pub(super) fn key(puzzle: &Puzzle, answer: &Answer, line: usize, column: bool) -> Option<String> {
    let sum: &Sum = puzzle.sheet();
    let on_line = |cell: Cell| (if column { cell.col } else { cell.row }) as usize == line;
    let digits = (0..sum.glyphs.len()).filter(|&index| on_line(sum.page.cells[index]));
    let key: String =
        digits.filter_map(|index| sum.digit(puzzle, answer, index)).map(|digit| digit.to_string()).collect();
    Some(key).filter(|key| !key.is_empty())
}
