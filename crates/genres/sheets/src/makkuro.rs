//! Makkuro. Each clue is an exact equation between entries.
//!
//! Each entry is an item, whose clue says that its written clue is in force, or else gives its value outright. The
//! items after those are the digits of the unknowns.

mod clues;
mod draft;
mod text;

use enpitsu_kernel::{Budget, Outcome};

use super::exact::Value;
use super::grids::{self, Run, white_cells};
use crate::genres::prelude::*;
use crate::scene::Point;
use crate::vocabulary::arithmetic::{Arithmetic, Expr, place_name};

const ALL_FILLED: Rule =
    FILLED.worded("Each white cell holds a digit. A run of two or more, across or down, is an entry.");
const NO_LEADING_ZERO: Rule = Rule::new("no-leading-zero", "No entry begins with 0.");
const CLUE: Rule = Rule::new(
    "clue",
    "An entry equals the value of its clue, which may name other entries, and unknowns that have one value throughout.",
);

const UNKNOWN_DIGITS: usize = 4;
const LARGEST_UNKNOWN: u32 = 9999;
/// How many ranges of the unknowns the plain check looks at before it asks the model.
const RANGES: usize = 2000;

static SPEC: Spec = Spec {
    id: "makkuro",
    name: "Makkuro",
    japanese: "マックロ",
    aliases: &["cross-number", "cross-figure"],
    rules: &[&ALL_FILLED, &NO_LEADING_ZERO, &CLUE],
    notes: Some(phrase!("makkuro-notes")),
    clues: &[],
    walls: Walls::None,
    variants: &[Variant { flag: 'j', name: "japanese", text: "Generate the clues in Japanese." }],
    formats: Formats::Sheet(&text::Text),
    grid: GridStyle::Solid,
    key: KeyStyle::Values,
    recipe: Recipe { geometric: false, min_side: 3, ..Recipe::new(5, Symmetry::HalfTurn, Thinning::Sparingly) },
    example: example!("makkuro"),
};

pub(super) struct Makkuro;
pub(super) static GENRE: Makkuro = Makkuro;

struct Entry {
    run: Run,
    label: u32,
    /// As written, and as an expression whose operands are the entries, then the unknowns.
    clue: Option<(String, Expr)>,
}

impl Entry {
    fn name(&self) -> String {
        format!("{} {}", self.label, self.run.way())
    }
}

struct Entries {
    entries: Vec<Entry>,
    unknowns: Vec<char>,
    /// Whether the headings are Japanese.
    japanese: bool,
}

fn item(index: usize) -> Place {
    Place::Item(index as u32)
}

/// The clues in force, each with the index of its entry.
fn in_force(puzzle: &Puzzle) -> Vec<(usize, String, Expr)> {
    let clue = |(index, entry): (usize, &Entry)| match puzzle.clue(item(index))? {
        Clue::Number(value) => Some((index, value.to_string(), Expr::Constant(value.into()))),
        _ => entry.clue.clone().map(|(text, expr)| (index, text, expr)),
    };
    puzzle.sheet::<Entries>().entries.iter().enumerate().filter_map(clue).collect()
}

/// The lines of the clues across, and of those down.
fn clue_lines(puzzle: &Puzzle) -> [Vec<String>; 2] {
    let (sheet, mut clues): (&Entries, _) = (puzzle.sheet(), in_force(puzzle));
    clues.sort_by_key(|clue| sheet.entries[clue.0].label);
    [true, false].map(|across| {
        let own = clues.iter().filter(|clue| sheet.entries[clue.0].run.across == across);
        own.map(|(index, text, _)| format!("{}. {text}", sheet.entries[*index].label)).collect()
    })
}

impl Rules for Makkuro {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn slots(&self, puzzle: &Puzzle) -> Vec<Slot> {
        Slot::ranges(white_cells(puzzle), Ink::Symbol, 0, 9)
    }

    fn check(&self, check: &mut Check) {
        let (puzzle, answer) = (check.puzzle, check.answer);
        let Entries { entries, unknowns, .. } = puzzle.sheet();
        check.filled();
        for entry in entries.iter().filter(|entry| answer.get(entry.run.cells[0]) == Some(0)) {
            check.fail(&NO_LEADING_ZERO, [entry.run.cells[0]], || format!("{} begins with 0", entry.name()));
        }
        let cells = |index: usize, expr: &Expr| -> Vec<Cell> {
            let named = expr.operands().into_iter().chain([index]).filter_map(|operand| entries.get(operand));
            named.flat_map(|entry| entry.run.cells.iter().copied()).collect()
        };
        let holds = |index: usize, expr: &Expr, ranges: &[(u32, u32)]| {
            let operand = |operand: usize| match entries.get(operand) {
                Some(entry) => Value::of_digits(entry.run.cells.iter().filter_map(|cell| answer.get(cell))),
                None => Value::within(ranges[operand - entries.len()].0, ranges[operand - entries.len()].1),
            };
            Value::of(expr, &operand).may_equal(&operand(index))
        };
        let (widest, mut with_unknowns) = (vec![(1, LARGEST_UNKNOWN); unknowns.len()], Vec::new());
        for (index, text, expr) in in_force(puzzle) {
            if cells(index, &expr).iter().any(|cell| answer.get(cell).is_none()) {
                continue;
            }
            if !holds(index, &expr, &widest) {
                check.fail(&CLUE, cells(index, &expr), || format!("{} is not {text}", entries[index].name()));
            } else if expr.operands().iter().any(|&operand| operand >= entries.len()) {
                with_unknowns.push((index, expr));
            }
        }
        if with_unknowns.is_empty() || !check.findings.is_empty() {
            return;
        }
        let used: Vec<usize> = with_unknowns
            .iter()
            .flat_map(|clue| clue.1.operands())
            .filter_map(|own| own.checked_sub(entries.len()))
            .collect();
        let fits = |ranges: &[(u32, u32)]| with_unknowns.iter().all(|(index, expr)| holds(*index, expr, ranges));
        if !bisect(widest, &used, fits).unwrap_or_else(|| model_accepts(puzzle, answer)) {
            let evidence = with_unknowns.iter().flat_map(|(index, expr)| cells(*index, expr));
            check
                .fail(&CLUE, evidence, || format!("no choice of {} fits all the clues", crate::phrase::list(unknowns)));
        }
    }

    fn model(&self, puzzle: &Puzzle, model: &mut Model) {
        let (size, Entries { entries, unknowns, .. }) = (puzzle.size, puzzle.sheet());
        let mut digits: Vec<Choice> = vec![Choice::default(); size.area()];
        for cell in white_cells(puzzle) {
            digits[size.index(cell)] = model.candidates(cell, 0..=9);
            model.rule(&ALL_FILLED, cell, || format!("{cell} needs a digit"));
            model.any(digits[size.index(cell)].lits());
        }
        let mut operands: Vec<Vec<usize>> = Vec::new();
        for entry in entries {
            model.rule(&NO_LEADING_ZERO, entry.run.cells[0], || format!("{} cannot begin with 0", entry.name()));
            model.require(!digits[size.index(entry.run.cells[0])].is(0));
            operands.push(entry.run.cells.iter().map(|&cell| size.index(cell)).collect());
        }
        for (number, unknown) in unknowns.iter().enumerate() {
            let own = digits.len()..digits.len() + UNKNOWN_DIGITS;
            for place in (0..UNKNOWN_DIGITS).rev() {
                let place = item(entries.len() + number * UNKNOWN_DIGITS + place);
                let digit =
                    model.choice(0..=9, |model, value| model.fact(place, value, None, Role::Note, &Words::VALUE));
                model.rule(&CLUE, place, || format!("{unknown} is a whole number from 1 to {LARGEST_UNKNOWN}"));
                model.any(digit.lits());
                digits.push(digit);
            }
            model.forbid(own.clone().map(|index| digits[index].is(0)));
            operands.push(own.collect());
        }
        let mut arithmetic = Arithmetic::new(digits, operands);
        for (index, text, expr) in in_force(puzzle) {
            model.rule(&CLUE, item(index), || format!("{} is {text}", entries[index].name()));
            arithmetic.equate(model, &expr, &Expr::Operand(index), None);
        }
    }

    fn draft(&self, drafting: &mut Drafting) -> Option<Draft> {
        draft::fresh(drafting)
    }

    fn vary(&self, old: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
        draft::vary(old, near, drafting)
    }

    fn reveal(&self, puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
        let entries = puzzle.sheet::<Entries>().entries.iter().enumerate();
        let clue =
            |(index, entry): (usize, &Entry)| Some((item(index), Clue::Number(draft::value(&entry.run, answer)?)));
        entries.filter(|entry| puzzle.clue(item(entry.0)).is_none()).filter_map(clue).collect()
    }

    fn item_name(&self, puzzle: &Puzzle, index: u32) -> String {
        let Entries { entries, unknowns, .. } = puzzle.sheet();
        let digit = (index as usize).saturating_sub(entries.len());
        let unknown = unknowns.get(digit / UNKNOWN_DIGITS).unwrap_or(&'?');
        let of_unknown = || format!("the {} digit of {unknown}", place_name(digit % UNKNOWN_DIGITS));
        entries.get(index as usize).map_or_else(of_unknown, Entry::name)
    }

    fn outline(&self, puzzle: &Puzzle, place: Place) -> Vec<Vec<Point>> {
        let Place::Item(index) = place else { return crate::scene::outline(place).into_iter().collect() };
        let cells =
            puzzle.sheet::<Entries>().entries.get(index as usize).into_iter().flat_map(|entry| &entry.run.cells);
        cells.filter_map(|cell| crate::scene::outline(cell.into())).collect()
    }

    fn draw(&self, puzzle: &Puzzle, painter: &mut Painter) {
        let sheet: &Entries = puzzle.sheet();
        painter.board(puzzle);
        let labels: std::collections::BTreeMap<Cell, u32> =
            sheet.entries.iter().map(|entry| (entry.run.cells[0], entry.label)).collect();
        labels.into_iter().for_each(|(cell, label)| grids::draw_label(painter, cell, label));
        let mut lists = clue_lines(puzzle);
        let headings = if sheet.japanese { ["ヨコ", "タテ"] } else { ["Across", "Down"] };
        lists.iter_mut().zip(headings).for_each(|(lines, heading)| lines.insert(0, heading.into()));
        grids::draw_lists(painter, puzzle.size, &lists);
    }

    fn draw_clue(&self, _: &Puzzle, place: Place, clue: Clue, painter: &mut Painter) {
        place.cell().into_iter().for_each(|cell| painter.clue(cell.into(), clue));
    }

    fn draw_answer(&self, puzzle: &Puzzle, answer: &Answer, painter: &mut Painter) {
        grids::draw_below_labels(puzzle, answer, painter);
    }

    #[cfg(test)]
    fn sample(&self, drafting: &mut Drafting) -> Option<Puzzle> {
        draft::sample(drafting)
    }
}

/// Whether the `used` unknowns have values that fit, found by halving their ranges. `None` if that takes too long.
fn bisect(widest: Vec<(u32, u32)>, used: &[usize], fits: impl Fn(&[(u32, u32)]) -> bool) -> Option<bool> {
    let mut open = vec![widest];
    for _ in 0..RANGES {
        let Some(ranges) = open.pop() else { return Some(false) };
        if fits(&ranges) {
            let &split = used.iter().max_by_key(|&&unknown| ranges[unknown].1 - ranges[unknown].0)?;
            let (low, high) = ranges[split];
            if low == high {
                return Some(true);
            }
            for half in [(low.midpoint(high) + 1, high), (low, low.midpoint(high))] {
                open.push([&ranges[..split], &[half], &ranges[split + 1..]].concat());
            }
        }
    }
    None
}

fn model_accepts(puzzle: &Puzzle, answer: &Answer) -> bool {
    let budget = Budget::unlimited().with_work(500_000_000);
    Model::build(puzzle, Purpose::Solve, &budget).is_some_and(|mut model| {
        let written: Vec<Lit> = model.literals(answer).into_iter().map(|literal| literal.0).collect();
        model.solver.solve(&written, &budget) == Outcome::Satisfied
    })
}
