//! The form in which a puzzle's answer is asked for.

use enpitsu_core::prelude::*;
use enpitsu_formats::{Formats, Sheet};

use crate::{cells, items, lines};

#[derive(Clone, Copy)]
pub(crate) enum Form {
    /// A grid of what each cell holds.
    Cells(Ink),
    /// A grid in which the cells inside a loop are shaded.
    Inside,
    /// A grid with a label for each region.
    Regions,
    /// The cells that each line passes.
    Lines,
    /// The strings of a genre whose answer is not on a grid.
    Items(&'static dyn Sheet, Ink),
}

impl Form {
    pub fn of(puzzle: &Puzzle) -> Form {
        let slots = puzzle.slots();
        let ink_at =
            |is_wanted: fn(Place) -> bool| slots.iter().find(|slot| is_wanted(slot.place)).map(|slot| slot.ink);
        let on_items = ink_at(|place| matches!(place, Place::Item(_)));
        match (Formats::of(puzzle.genre), on_items, ink_at(|place| place.cell().is_some())) {
            (Formats::Sheet(sheet), Some(ink), _) => Form::Items(sheet, ink),
            _ if slots.iter().any(|slot| slot.ink == Ink::Line) => Form::Lines,
            (.., Some(ink)) => Form::Cells(ink),
            _ if puzzle.uses(Medium::GridLoops) => Form::Inside,
            _ => Form::Regions,
        }
    }

    /// The values that an answer in this form states, without those that only follow from them.
    pub fn stated(self, puzzle: &Puzzle, answer: &Answer) -> Vec<Option<i32>> {
        if let Form::Inside = self {
            return cells::write_inside(answer).values().iter().map(|token| Some(i32::from(token == "#"))).collect();
        }
        let is_stated = |slot: &Slot| !matches!((self, slot.place), (Form::Cells(_), Place::Edge(_)));
        let value = |slot: Slot| answer.get(slot.place).or(slot.is_optional().then_some(0));
        puzzle.slots().into_iter().filter(is_stated).map(value).collect()
    }
}

/// A solution in the form that the question asks for.
pub fn write_answer(puzzle: &Puzzle, solution: &Answer) -> String {
    let grid = match Form::of(puzzle) {
        Form::Cells(ink) => cells::write(puzzle, solution, ink),
        Form::Inside => cells::write_inside(solution),
        Form::Regions => cells::write_regions(puzzle, solution),
        Form::Lines => return lines::write(puzzle, solution),
        Form::Items(sheet, _) => return items::write(puzzle, solution, sheet),
    };
    grid.values().chunks(puzzle.size.width()).map(|row| row.join(" ")).collect::<Vec<_>>().join("\n")
}
