//! Entries are filled in as multiples, parts, sums and products of each other, and each gets a clue of one operation.

use enpitsu_core::prelude::*;

use super::text::{SECTIONS, numbering};
use super::{Entries, in_force};
use crate::from_text;
use crate::grids::{self, BLACK, Run};

/// The chance that a varied clue is a plain offset, which gives a draft that is stuck another kind of link.
const OFFSET: f64 = 0.25;
/// The most digits of an entry that can still be worked out by hand.
const LONGEST: usize = 4;
/// How many other entries a clue is sought among.
const PARTNERS: usize = 16;

#[derive(Clone, Copy)]
enum Operand {
    Entry(usize),
    Number(u32),
}

/// One of `+ - × ÷` between two operands.
type Relation = (Operand, char, Operand);

pub(super) fn value(run: &Run, answer: &Answer) -> Option<u32> {
    run.cells.iter().try_fold(0u32, |value, cell| value.checked_mul(10)?.checked_add(answer.get(cell)? as u32))
}

/// The values that one operation makes of some of the other entries that are filled in.
fn relations(runs: &[Run], own: usize, answer: &Answer, drafting: &mut Drafting) -> Vec<(u32, Relation)> {
    let others =
        (0..runs.len()).filter(|&index| index != own).filter_map(|index| Some((index, value(&runs[index], answer)?)));
    let others = drafting.shuffled(others);
    let mut found = Vec::new();
    for (rank, &(a, first)) in others.iter().enumerate() {
        let numbers = (2..=9).map(|number| (Operand::Number(number), number));
        let entries = others.iter().take(PARTNERS).filter(|&&(other, _)| other != a && rank < PARTNERS);
        for (b, second) in numbers.chain(entries.map(|&(other, value)| (Operand::Entry(other), value))) {
            let with_entry = matches!(b, Operand::Entry(_));
            let results = [
                ('×', Some(first * second)),
                ('÷', first.is_multiple_of(second).then(|| first / second)),
                ('+', with_entry.then_some(first + second)),
                ('-', if with_entry { first.checked_sub(second) } else { None }),
            ];
            found
                .extend(results.into_iter().filter_map(|(sign, result)| Some((result?, (Operand::Entry(a), sign, b)))));
        }
    }
    found
}

fn fill(runs: &[Run], drafting: &mut Drafting) -> Answer {
    let mut answer = drafting.blank().blank_answer();
    let starts: Vec<Cell> = runs.iter().map(|run| run.cells[0]).collect();
    for own in drafting.shuffled(0..runs.len()) {
        let cells = &runs[own].cells;
        let digits = |value: u32| cells.iter().rev().zip(std::iter::successors(Some(value), |rest| Some(rest / 10)));
        let fits = |&value: &u32| {
            let suits = |cell: &Cell, digit: i32| {
                answer.get(cell).map_or(digit > 0 || !starts.contains(cell), |own| own == digit)
            };
            value < 10u32.pow(cells.len() as u32) && digits(value).all(|(cell, rest)| suits(cell, rest as i32 % 10))
        };
        let related: Vec<u32> =
            relations(runs, own, &answer, drafting).into_iter().map(|(value, _)| value).filter(fits).collect();
        match drafting.pick(&related) {
            Some(value) => digits(value).for_each(|(cell, rest)| answer.set(cell, rest as i32 % 10)),
            None => cells
                .iter()
                .for_each(|cell| answer.set(cell, answer.get(cell).unwrap_or_else(|| drafting.between(1, 9)))),
        }
    }
    answer
}

/// A true clue for an entry. Where no product or sum of entries gives it, or by chance, it is a near entry's offset.
fn relation(runs: &[Run], own: usize, answer: &Answer, offset: f64, drafting: &mut Drafting) -> Option<Relation> {
    let wanted = value(&runs[own], answer)?;
    let found = relations(runs, own, answer, drafting).into_iter().filter(|&(value, _)| value == wanted);
    let found: Vec<Relation> = found.map(|(_, relation)| relation).collect();
    if let Some(relation) = drafting.pick(&found)
        && !drafting.chance(offset)
    {
        return Some(relation);
    }
    let others: Vec<(usize, u32)> = (0..runs.len())
        .filter_map(|index| Some((index, value(&runs[index], answer).filter(|&other| other != wanted)?)))
        .collect();
    let few: Vec<(usize, u32)> = (0..4).filter_map(|_| drafting.pick(&others)).collect();
    let (index, other) = few.into_iter().min_by_key(|(_, other)| other.abs_diff(wanted))?;
    Some((Operand::Entry(index), if other < wanted { '+' } else { '-' }, Operand::Number(other.abs_diff(wanted))))
}

/// A way in for an easy puzzle: a product or sum of two plain numbers.
fn opening(value: u32, drafting: &mut Drafting) -> Relation {
    let factors: Vec<u32> = (2..=value.isqrt()).filter(|&factor| value.is_multiple_of(factor)).collect();
    let part = drafting.between(2, value as i32 / 2) as u32;
    let (a, sign, b) =
        drafting.pick(&factors).map_or((value - part, '+', part), |factor| (value / factor, '×', factor));
    (Operand::Number(a), sign, Operand::Number(b))
}

/// A board, and clues about its entries in the syntax that [`super::clues`] reads.
struct Setter {
    board: Puzzle,
    runs: Vec<Run>,
    labels: Vec<u32>,
    japanese: bool,
}

impl Setter {
    /// Japanese puzzles number their cells column by column.
    fn new(board: &Puzzle, drafting: &Drafting) -> Setter {
        let (runs, japanese) = (grids::runs(board), drafting.blank().has_variant('j'));
        let numbers = numbering(&runs, japanese);
        Setter { board: board.clone(), labels: runs.iter().map(|run| numbers[&run.cells[0]]).collect(), runs, japanese }
    }

    fn name(&self, operand: Operand) -> String {
        match operand {
            Operand::Number(number) => number.to_string(),
            Operand::Entry(index) if self.japanese => {
                format!("{}{}", if self.runs[index].across { "ヨコ" } else { "タテ" }, self.labels[index])
            }
            Operand::Entry(index) => {
                format!("{} {}", self.labels[index], if self.runs[index].across { "across" } else { "down" })
            }
        }
    }

    fn words(&self, (a, sign, b): Relation) -> String {
        let (first, second) = (self.name(a), self.name(b));
        match (self.japanese, sign, a, b) {
            (true, '×', Operand::Entry(_), Operand::Number(_)) => format!("{first}の{second}倍"),
            (true, '÷', _, Operand::Number(_)) => format!("{first}の{second}分の1"),
            (false, '÷', _, Operand::Number(_)) => format!("1/{second} of {first}"),
            (japanese, ..) => {
                let words = if japanese {
                    ["たす", "ひく", "かける", "わる"]
                } else {
                    ["plus", "minus", "times", "divided by"]
                };
                format!("{first} {} {second}", words["+-×÷".chars().position(|own| own == sign).unwrap_or(0)])
            }
        }
    }

    /// `clues` has one for each entry, or an empty text.
    fn puzzle(&self, clues: &[String], drafting: &Drafting) -> Option<Puzzle> {
        let mut text = format!("numbering: {}\n", if self.japanese { "columns" } else { "rows" });
        text += &grids::write_grid(&self.board, |_| None);
        for (name, across) in SECTIONS[if self.japanese { 3 } else { 1 }..].iter().zip([true, false]) {
            let own = (0..clues.len()).filter(|&index| self.runs[index].across == across && !clues[index].is_empty());
            text += &format!("[{name}]\n");
            text.extend(own.map(|index| format!("{}. {}\n", self.labels[index], clues[index])));
        }
        from_text(drafting, &text)
    }
}

pub(super) fn fresh(drafting: &mut Drafting) -> Option<Draft> {
    let (white, mut board) = (drafting.crossword(LONGEST - usize::from(drafting.size.area() < 30))?, drafting.blank());
    drafting.size.cells().filter(|&cell| !white[cell]).for_each(|cell| board.set(cell, BLACK));
    let setter = Setter::new(&board, drafting);
    let answer = fill(&setter.runs, drafting);
    let clue = |own: usize| relation(&setter.runs, own, &answer, 0.0, drafting).map(|relation| setter.words(relation));
    let mut clues: Vec<String> = (0..setter.runs.len()).map(clue).collect::<Option<_>>()?;
    if drafting.difficulty == Difficulty::Easy {
        let own = drafting.below(clues.len());
        clues[own] = setter.words(opening(value(&setter.runs[own], &answer)?, drafting));
    }
    Some(Draft { puzzle: setter.puzzle(&clues, drafting)?, answer })
}

/// Another clue for an entry through a cell.
pub(super) fn vary(old: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    let (setter, cell) = (Setter::new(&old.puzzle, drafting), near.nearest_cell(drafting.size));
    let entries = &old.puzzle.sheet::<Entries>().entries;
    let own = drafting
        .pick(&(0..entries.len()).filter(|&index| entries[index].run.cells.contains(&cell)).collect::<Vec<_>>())?;
    let mut clues: Vec<String> = in_force(&old.puzzle).into_iter().map(|(_, clue)| clue.text).collect();
    clues[own] = setter.words(relation(&setter.runs, own, &old.answer, OFFSET, drafting)?);
    Some(Draft { puzzle: setter.puzzle(&clues, drafting)?, answer: old.answer.clone() })
}
