//! Makkuro. Each clue is an exact equation between entries.
//!
//! Each entry is an item, whose clue says that its written clue is in force, or else gives its value outright. The
//! items after those are the digits of the unknowns.

mod check;
mod clues;
mod draft;
mod text;

use std::collections::BTreeMap;

use enpitsu_core::prelude::*;
use enpitsu_core::scene;
use enpitsu_core::words::Speaker;
use enpitsu_formats::OwnText;
use enpitsu_rules::constraints::arithmetic::{Arithmetic, Expr, Reasons};
use enpitsu_rules::digits::{declare_digits, digits};

use crate::grids::{self, DIGIT_IN_EACH, Run, is_white, white_cells};
use crate::item;

pub static SPEC: Spec = Spec {
    id: "makkuro",
    name: "Makkuro",
    japanese: "マックロ",
    aliases: &["cross-number", "cross-figure"],
    notes: Some(phrase!("makkuro-notes")),
    filling: Filling {
        item_name,
        ..Filling::new(|puzzle| Slot::ranges(white_cells(puzzle), Ink::Symbol, 0, 9), declare)
    },
    rules: &[DIGIT_IN_EACH.worded(phrase!("makkuro-filled")), NO_LEADING_ZERO, CLUE],
    variants: &[Variant { flag: 'j', name: "japanese", text: phrase!("makkuro-japanese") }],
    codec: Some(&OwnText(&text::Text)),
    look: Look { board: draw, clue: draw_clue, answer: grids::draw_below_labels, outline, ..Look::PLAIN },
    key: KeyStyle::Values,
    recipe: Recipe {
        draft: draft::fresh,
        vary: draft::vary,
        geometric: false,
        min_side: 3,
        // Only clues vary, and not the solution, so a new draft is the better chance.
        patience: 20,
        ..Recipe::new(5, Symmetry::HalfTurn, Thinning::Sparingly)
    },
    example: example!("makkuro"),
    ..Spec::DEFAULTS
};

const NO_LEADING_ZERO: Rule =
    Rule::new("no-leading-zero", phrase!("makkuro-no-leading-zero"), &check::no_leading_zero, &state_no_leading_zero);
const CLUE: Rule = Rule::new("clue", phrase!("makkuro-clue"), &check::clues, &|puzzle, model| {
    state_clues(puzzle, model, Reasons::Quick)
})
.aided(&[Aid::new(Use::Steps, &|puzzle, model| state_clues(puzzle, model, Reasons::Thorough)).replacing(&["clue"])])
.revealing(&reveal);

const UNKNOWN_DIGITS: usize = 4;
const LARGEST_UNKNOWN: u32 = 9999;

#[derive(Clone)]
struct Formula {
    /// As written.
    text: String,
    /// Its operands are the entries, then the unknowns.
    expr: Expr,
}

struct Entry {
    run: Run,
    label: u32,
    clue: Option<Formula>,
}

impl Entry {
    fn name(&self) -> Message {
        msg!("makkuro-entry", label = self.label, across = self.run.across)
    }
}

struct Entries {
    entries: Vec<Entry>,
    unknowns: Vec<char>,
    /// Whether the headings are Japanese.
    japanese: bool,
}

impl Entries {
    fn labels(&self) -> BTreeMap<Cell, u32> {
        self.entries.iter().map(|entry| (entry.run.cells[0], entry.label)).collect()
    }
}

/// The clues in force, each with the index of its entry.
fn in_force(puzzle: &Puzzle) -> Vec<(usize, Formula)> {
    let clue = |(index, entry): (usize, &Entry)| match puzzle.clue(item(index))? {
        Clue::Number(value) => Some((index, Formula { text: value.to_string(), expr: Expr::Constant(value.into()) })),
        _ => Some((index, entry.clue.clone()?)),
    };
    puzzle.sheet::<Entries>().entries.iter().enumerate().filter_map(clue).collect()
}

/// The lines of the clues across, and of those down.
fn clue_lines(puzzle: &Puzzle) -> [Vec<String>; 2] {
    let (entries, mut clues) = (&puzzle.sheet::<Entries>().entries, in_force(puzzle));
    clues.sort_by_key(|&(index, _)| entries[index].label);
    [true, false].map(|across| {
        let own = clues.iter().filter(|&&(index, _)| entries[index].run.across == across);
        own.map(|(index, clue)| format!("{}. {}", entries[*index].label, clue.text)).collect()
    })
}

fn declare(puzzle: &Puzzle, model: &mut Builder) {
    declare_digits(model, |cell| is_white(puzzle, cell).then_some(0..=9));
}

fn state_no_leading_zero(puzzle: &Puzzle, model: &mut Stating) {
    let digits = digits(model);
    for entry in &puzzle.sheet::<Entries>().entries {
        let first = entry.run.cells[0];
        model.at(first, || msg!("sheet-no-leading-zero", number = entry.name())).require(!digits[first].is(0));
    }
}

fn state_clues(puzzle: &Puzzle, model: &mut Stating, reasons: Reasons) {
    let Entries { entries, unknowns, .. } = puzzle.sheet();
    let mut digits = digits(model).values().to_vec();
    let indices = |entry: &Entry| entry.run.cells.iter().map(|&cell| puzzle.size.index(cell)).collect();
    let mut operands: Vec<Vec<usize>> = entries.iter().map(indices).collect();
    for (number, &unknown) in unknowns.iter().enumerate() {
        let own = digits.len()..digits.len() + UNKNOWN_DIGITS;
        for power in (0..UNKNOWN_DIGITS).rev() {
            let place = item(entries.len() + number * UNKNOWN_DIGITS + power);
            let digit = model.choice(0..=9, |model, value| model.fact(place, value, None, Role::Note, &said::VALUE));
            let mut here = model.at(place, || msg!("makkuro-unknown", unknown, most = LARGEST_UNKNOWN));
            here.any(digit.lits());
            digits.push(digit);
            if power == 0 {
                here.forbid(own.clone().map(|index| digits[index].is(0)));
            }
        }
        operands.push(own.collect());
    }
    let mut arithmetic = Arithmetic::new(digits, operands, reasons);
    for (index, Formula { text, expr }) in in_force(puzzle) {
        let mut here = model.at(item(index), || msg!("makkuro-equals", entry = entries[index].name(), text));
        arithmetic.equate(&mut here, &expr, &Expr::Operand(index));
    }
}

fn reveal(puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
    let entries = puzzle.sheet::<Entries>().entries.iter().enumerate();
    let clue = |(index, entry): (usize, &Entry)| Some((item(index), Clue::Number(draft::value(&entry.run, answer)?)));
    entries.filter(|&(index, _)| puzzle.clue(item(index)).is_none()).filter_map(clue).collect()
}

fn item_name(puzzle: &Puzzle, index: u32) -> Message {
    let Entries { entries, unknowns, .. } = puzzle.sheet();
    let digit = (index as usize).saturating_sub(entries.len());
    let unknown = unknowns.get(digit / UNKNOWN_DIGITS).unwrap_or(&'?');
    let of_unknown = || msg!("sheet-digit-of", power = digit % UNKNOWN_DIGITS, number = *unknown);
    entries.get(index as usize).map_or_else(of_unknown, Entry::name)
}

fn outline(puzzle: &Puzzle, place: Place) -> Vec<Vec<Point>> {
    let Place::Item(index) = place else { return scene::outline(place).into_iter().collect() };
    let cells = puzzle.sheet::<Entries>().entries.get(index as usize).into_iter().flat_map(|entry| &entry.run.cells);
    cells.filter_map(|cell| scene::outline(cell.into())).collect()
}

fn draw(puzzle: &Puzzle, painter: &mut Painter) {
    let sheet: &Entries = puzzle.sheet();
    painter.board(puzzle);
    sheet.labels().into_iter().for_each(|(cell, label)| grids::draw_label(painter, cell, label));
    let mut lists = clue_lines(puzzle);
    for (lines, across) in lists.iter_mut().zip([true, false]) {
        lines.insert(0, Speaker::default().say(&msg!("makkuro-heading", japanese = sheet.japanese, across)));
    }
    grids::draw_lists(painter, puzzle.size, &lists);
}

fn draw_clue(_: &Puzzle, place: Place, clue: Clue, painter: &mut Painter) {
    place.cell().into_iter().for_each(|cell| painter.clue(cell.into(), clue));
}
