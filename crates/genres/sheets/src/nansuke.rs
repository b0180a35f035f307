//! Nansuke. Each slot chooses among the listed numbers of its length.

mod draft;
mod text;

use std::collections::BTreeMap;

use enpitsu_core::prelude::*;
use enpitsu_formats::OwnText;
use enpitsu_rules::digits::{declare_digits, digits, reveal_digits};

use crate::grids::{self, DIGIT_IN_EACH, Run, runs};

pub static SPEC: Spec = Spec {
    id: "nansuke",
    name: "Nansuke",
    japanese: "ナンスケ",
    aliases: &["number-skeleton", "number-fill-in"],
    notes: Some(phrase!("nansuke-notes")),
    clues: &[ClueForm::new("digit", Site::Cells, ClueKind::Number(9), Spare::Remove)],
    filling: Filling::new(slots, declare).with_givens(),
    rules: &[DIGIT_IN_EACH.worded(phrase!("nansuke-filled")).revealing(&reveal_digits), PAIR_OFF],
    codec: Some(&OwnText(&text::Text)),
    look: Look { board: draw, ..Look::PLAIN },
    key: KeyStyle::Values,
    recipe: Recipe {
        draft: draft::fresh,
        vary: draft::vary,
        geometric: false,
        ..Recipe::new(7, Symmetry::HalfTurn, Thinning::Keep)
    },
    lesson_examples: lessons!("nansuke"),
    example: example!("nansuke"),
    ..Spec::DEFAULTS
};

const PAIR_OFF: Rule =
    Rule::new("pair-off", phrase!("nansuke-pair-off"), &check_pair_off, &state_pair_off).aided(&[CROSSING]);
const CROSSING: Aid = Aid::technique("crossing", phrase!("nansuke-crossing"), &crossing).used(Use::Always);

#[derive(Default)]
pub(crate) struct List {
    /// How often each number is listed, by length and then by digits.
    counts: BTreeMap<usize, BTreeMap<String, usize>>,
}

impl List {
    pub fn of(numbers: impl IntoIterator<Item = String>) -> List {
        let mut list = List::default();
        for number in numbers {
            *list.counts.entry(number.len()).or_default().entry(number).or_default() += 1;
        }
        list
    }

    fn entries(&self) -> impl Iterator<Item = (&String, &usize)> {
        self.counts.values().flatten()
    }

    fn all(&self) -> Vec<String> {
        self.entries().flat_map(|(number, &count)| std::iter::repeat_n(number.clone(), count)).collect()
    }
}

fn digit(puzzle: &Puzzle, answer: &Answer, cell: Cell) -> Option<char> {
    grids::digit_symbol(puzzle.number(cell).map(|digit| digit as i32).or(answer.get(cell))?)
}

fn slot_name(run: &Run) -> Message {
    msg!("nansuke-slot", across = run.across, cell = run.cells[0])
}

fn slots(puzzle: &Puzzle) -> Vec<Slot> {
    Slot::ranges(grids::white_cells(puzzle).filter(|&cell| puzzle.number(cell).is_none()), Ink::Symbol, 0, 9)
}

fn declare(puzzle: &Puzzle, model: &mut Builder) {
    let values = |cell: Cell| puzzle.number(cell).map_or(0..=9, |given| given as i32..=given as i32);
    let digits = declare_digits(model, |cell| grids::is_white(puzzle, cell).then(|| values(cell)));
    puzzle.cell_numbers().for_each(|(cell, given)| model.given(digits[cell].is(given as i32), cell));
}

fn check_pair_off(check: &mut Check) {
    let (puzzle, answer) = (check.puzzle, check.answer);
    let (list, runs): (&List, Vec<Run>) = (puzzle.sheet(), runs(puzzle));
    let listed: usize = list.entries().map(|(_, count)| count).sum();
    if listed != runs.len() {
        let numbers = counted(listed, nouns::NUMBERS);
        check.fail([] as [Cell; 0], || msg!("nansuke-wrong-count", count = runs.len(), numbers));
    }
    let mut placed: BTreeMap<String, Vec<Cell>> = BTreeMap::new();
    for run in &runs {
        let number: Option<String> = run.cells.iter().map(|&cell| digit(puzzle, answer, cell)).collect();
        let Some(number) = number else { continue };
        let allowed = list.counts.get(&number.len()).and_then(|counts| counts.get(&number)).copied().unwrap_or(0);
        let cells = placed.entry(number.clone()).or_default();
        cells.extend(&run.cells);
        if cells.len() == (allowed + 1) * number.len() {
            check.fail(cells.iter(), || msg!("nansuke-too-often", number, slot = slot_name(run), allowed));
        }
    }
}

/// A run, and the listed numbers that could go there.
struct Home {
    run: Run,
    placements: Vec<Placement>,
}

struct Placement {
    digits: Vec<u8>,
    lit: Lit,
}

fn state_pair_off(puzzle: &Puzzle, model: &mut Stating) {
    let (list, runs, digits): (&List, Vec<Run>, _) = (puzzle.sheet(), runs(puzzle), digits(model));
    let mut lengths: Vec<usize> = runs.iter().map(|run| run.cells.len()).collect();
    lengths.sort_unstable();
    if !list.entries().flat_map(|(number, &count)| std::iter::repeat_n(number.len(), count)).eq(lengths) {
        return model.everywhere(|| msg!("nansuke-mismatch")).any([]);
    }
    let (mut homes, mut by_number) = (Vec::new(), BTreeMap::<&str, Vec<Lit>>::new());
    for run in runs {
        let (first, mut placements) = (run.cells[0], Vec::new());
        for number in list.counts[&run.cells.len()].keys() {
            let lit =
                model.possibility(first, || msg!("nansuke-goes", number = number.clone(), across = run.across, first));
            let placement = Placement { digits: number.bytes().map(|byte| byte - b'0').collect(), lit };
            for (&cell, &digit) in run.cells.iter().zip(&placement.digits) {
                model.definitions().implies(lit, digits[cell].is(digit.into()));
            }
            if !model.spend(1) {
                return;
            }
            by_number.entry(number).or_default().push(lit);
            placements.push(placement);
        }
        model
            .at(first, || msg!("nansuke-needs-a-number", slot = slot_name(&run)))
            .any(placements.iter().map(|own| own.lit));
        homes.push(Home { run, placements });
    }
    for (number, &count) in list.entries() {
        let mut here = model.everywhere(|| msg!("nansuke-goes-in", number = number.clone(), count));
        here.exactly(by_number[number.as_str()].iter().copied(), count);
    }
    model.provide(homes);
}

fn crossing(_: &Puzzle, model: &mut Stating) {
    let (Some(homes), digits) = (model.provided::<Vec<Home>>(), digits(model)) else { return };
    for Home { run, placements } in homes.iter() {
        for (index, &cell) in run.cells.iter().enumerate() {
            let mut here = model.at(cell, || msg!("nansuke-takes-its-digit", cell, slot = slot_name(run)));
            for (value, lit) in digits[cell].options() {
                let agreeing = placements.iter().filter(|own| i32::from(own.digits[index]) == value);
                here.implies_any(lit, agreeing.map(|own| own.lit));
            }
        }
    }
}

fn draw(puzzle: &Puzzle, painter: &mut Painter) {
    painter.board(puzzle);
    let (numbers, mut lines) = (puzzle.sheet::<List>().all(), Vec::new());
    for same in numbers.chunk_by(|a, b| a.len() == b.len()) {
        let per_line = (4 * puzzle.size.width() / (same[0].len() + 2)).max(1);
        lines.extend(same.chunks(per_line).map(|line| line.join(", ")));
    }
    grids::draw_lists(painter, puzzle.size, &[lines]);
}
