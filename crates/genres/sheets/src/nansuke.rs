//! Nansuke. Each slot chooses among the listed numbers of its length.

use std::collections::BTreeMap;

use super::grids::{self, BLACK, Run, runs};
use crate::Difficulty;
use crate::formats::Sheet;
use crate::formats::document::{Document, list_section};
use crate::genres::prelude::*;

const ALL_FILLED: Rule = FILLED.worded("Each white cell holds a digit.");
const PAIR_OFF: Rule =
    Rule::new("pair-off", "The runs of white cells, read across and down, are exactly the listed numbers, one each.");
const CROSSING: Rule =
    Rule::technique("crossing", "A cell can only hold a digit that a number left for its slot has there.");

static SPEC: Spec = Spec {
    id: "nansuke",
    name: "Nansuke",
    japanese: "ナンスケ",
    aliases: &["number-skeleton", "number-fill-in"],
    rules: &[&ALL_FILLED, &PAIR_OFF],
    notes: Some(phrase!("nansuke-notes")),
    clues: &[ClueForm::new("digit", Site::Cells, ClueKind::Number(9), Spare::Remove)],
    walls: Walls::None,
    variants: &[],
    formats: Formats::Sheet(&GENRE),
    grid: GridStyle::Solid,
    key: KeyStyle::Values,
    recipe: Recipe { geometric: false, ..Recipe::new(7, Symmetry::HalfTurn, Thinning::Keep) },
    example: example!("nansuke"),
};

pub(super) struct Nansuke;
pub(super) static GENRE: Nansuke = Nansuke;

/// How often each number is listed, by length and then by digits.
#[derive(Default)]
struct List(BTreeMap<(usize, String), usize>);

impl List {
    fn of(numbers: impl IntoIterator<Item = String>) -> List {
        let mut list = List::default();
        numbers.into_iter().for_each(|number| *list.0.entry((number.len(), number)).or_default() += 1);
        list
    }

    fn all(&self) -> Vec<String> {
        self.0.iter().flat_map(|(number, &count)| std::iter::repeat_n(number.1.clone(), count)).collect()
    }

    fn of_length(&self, length: usize) -> impl Iterator<Item = &str> {
        self.0.range((length, String::new())..(length + 1, String::new())).map(|entry| entry.0.1.as_str())
    }
}

fn digit(puzzle: &Puzzle, answer: &Answer, cell: Cell) -> Option<char> {
    grids::digit_symbol(puzzle.number(cell).map(|digit| digit as i32).or(answer.get(cell))?)
}

fn slot_name(run: &Run) -> String {
    format!("the slot {} from {}", run.way(), run.cells[0])
}

impl Rules for Nansuke {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn slots(&self, puzzle: &Puzzle) -> Vec<Slot> {
        Slot::ranges(grids::white_cells(puzzle).filter(|&cell| puzzle.number(cell).is_none()), Ink::Symbol, 0, 9)
    }

    fn check(&self, check: &mut Check) {
        let (puzzle, answer) = (check.puzzle, check.answer);
        let (list, runs): (&List, Vec<Run>) = (puzzle.sheet(), runs(puzzle));
        check.filled();
        let listed: usize = list.0.values().sum();
        if listed != runs.len() {
            let message = || format!("the grid has {} for {}", counted(runs.len(), "slot"), counted(listed, "number"));
            check.fail(&PAIR_OFF, [] as [Cell; 0], message);
        }
        let mut placed: BTreeMap<String, Vec<Cell>> = BTreeMap::new();
        for run in &runs {
            let Some(number) = run.cells.iter().map(|&cell| digit(puzzle, answer, cell)).collect::<Option<String>>()
            else {
                continue;
            };
            let allowed = list.0.get(&(number.len(), number.clone())).copied().unwrap_or(0);
            let cells = placed.entry(number.clone()).or_default();
            cells.extend(&run.cells);
            if cells.len() == (allowed + 1) * number.len() {
                let fault = if allowed == 0 { "is not listed" } else { "is placed more often than it is listed" };
                check.fail(&PAIR_OFF, cells.iter(), || format!("{number} in {} {fault}", slot_name(run)));
            }
        }
    }

    fn model(&self, puzzle: &Puzzle, model: &mut Model) {
        let (list, runs): (&List, Vec<Run>) = (puzzle.sheet(), runs(puzzle));
        let mut wanted: Vec<usize> = runs.iter().map(|run| run.cells.len()).collect();
        wanted.sort_unstable();
        if !list.0.iter().flat_map(|(number, &count)| std::iter::repeat_n(number.0, count)).eq(wanted) {
            model.global_rule(&PAIR_OFF, || "the slots and the numbers differ in count or in length".into());
            return model.any([]);
        }
        let mut digits: Grid<Choice> = Grid::filled(puzzle.size, Choice::default());
        for cell in grids::white_cells(puzzle) {
            digits[cell] =
                model.candidates(cell, puzzle.number(cell).map_or(0..=9, |given| given as i32..=given as i32));
            model.rule(&ALL_FILLED, cell, || format!("{cell} needs a digit"));
            model.any(digits[cell].lits());
            puzzle.number(cell).into_iter().for_each(|given| model.given(digits[cell].is(given as i32), cell));
        }
        let mut homes: BTreeMap<&str, Vec<Lit>> = BTreeMap::new();
        for run in &runs {
            let mut options: Vec<(&[u8], Lit)> = Vec::new();
            for number in list.of_length(run.cells.len()) {
                let text =
                    || ["goes", "cannot go"].map(|verb| format!("{number} {verb} {} from {}", run.way(), run.cells[0]));
                let lit = model.possibility(run.cells[0], text);
                model.define();
                for (&cell, byte) in run.cells.iter().zip(number.bytes()) {
                    model.implies(lit, digits[cell].is(i32::from(byte - b'0')));
                }
                if !model.spend(1) {
                    return;
                }
                homes.entry(number).or_default().push(lit);
                options.push((number.as_bytes(), lit));
            }
            model.rule(&PAIR_OFF, run.cells[0], || format!("{} needs a listed number that fits", slot_name(run)));
            model.any(options.iter().map(|option| option.1));
            for (index, &cell) in run.cells.iter().enumerate() {
                model.rule(&CROSSING, cell, || {
                    format!("{cell} takes its digit from a number left for {}", slot_name(run))
                });
                for (value, lit) in digits[cell].options() {
                    let with = options.iter().filter(|option| i32::from(option.0[index] - b'0') == value);
                    model.implies_any(lit, with.map(|option| option.1));
                }
            }
        }
        for ((_, number), &count) in &list.0 {
            model.global_rule(&PAIR_OFF, || format!("{number} goes in {}", counted(count, "slot")));
            model.exactly(homes[number.as_str()].iter().copied(), count);
        }
    }

    fn draft(&self, drafting: &mut Drafting) -> Option<Draft> {
        let white = drafting.crossword(
            (drafting.size.width().max(drafting.size.height()) - 1).clamp(3, 5 + drafting.size.area() / 100),
        )?;
        let (mut puzzle, mut answer) = (drafting.blank(), drafting.blank().blank_answer());
        for cell in drafting.size.cells() {
            if white[cell] { answer.set(cell, random_digit(drafting)) } else { puzzle.set(cell, BLACK) }
        }
        // An easy puzzle starts from one number that is written in.
        if drafting.difficulty == Difficulty::Easy {
            let longest = runs(&puzzle).into_iter().max_by_key(|run| run.cells.len())?;
            longest.cells.iter().for_each(|&cell| puzzle.set(cell, Clue::Unknown));
        }
        listed(puzzle, answer, drafting)
    }

    fn vary(&self, old: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
        let (mut answer, cell) = (old.answer.clone(), drafting.cell_near(near, 1));
        answer.get(cell)?;
        answer.set(cell, random_digit(drafting));
        listed(old.puzzle.clone(), answer, drafting)
    }

    fn reveal(&self, _: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
        answer.entries().map(|(place, digit)| (place, Clue::Number(digit as u32))).collect()
    }

    fn draw(&self, puzzle: &Puzzle, painter: &mut Painter) {
        painter.board(puzzle);
        let (numbers, mut lines) = (puzzle.sheet::<List>().all(), Vec::new());
        for same in numbers.chunk_by(|a, b| a.len() == b.len()) {
            let per_line = (4 * puzzle.size.width() / (same[0].len() + 2)).max(1);
            lines.extend(same.chunks(per_line).map(|line| line.join(", ")));
        }
        grids::draw_lists(painter, puzzle.size, &[lines]);
    }

    #[cfg(test)]
    fn sample(&self, drafting: &mut Drafting) -> Option<Puzzle> {
        drafting.size = Size::of(3, drafting.between(2, 3));
        let (white, mut puzzle) = (drafting.crossword(3)?, drafting.blank());
        let digits = Grid::from_fn(drafting.size, |_| drafting.below(3) as u32);
        drafting.size.cells().filter(|&cell| !white[cell]).for_each(|cell| puzzle.set(cell, BLACK));
        let number = |run: &Run| run.cells.iter().map(|&cell| digits[cell].to_string()).collect();
        let mut numbers: Vec<String> = runs(&puzzle).iter().map(number).collect();
        match drafting.below(10) {
            0 => numbers.push("12".into()),
            1 | 2 => numbers[0] = numbers[0].replace('1', "2"),
            _ => {}
        }
        for cell in drafting.size.cells().filter(|&cell| white[cell] && drafting.chance(0.15)) {
            puzzle.set(cell, Clue::Number(digits[cell]));
        }
        puzzle.set_sheet(List::of(numbers));
        Some(puzzle)
    }
}

/// The fewer the digits, the more numbers fit each slot.
fn random_digit(drafting: &mut Drafting) -> i32 {
    let least = 2 + drafting.size.area().isqrt() as i32 / 3;
    drafting.between(1, (9 - 3 * drafting.difficulty as i32).max(least).min(9))
}

/// The puzzle with the list of its answer, changed until no number occurs twice or that seems out of reach.
fn listed(mut puzzle: Puzzle, mut answer: Answer, drafting: &mut Drafting) -> Option<Draft> {
    let runs = runs(&puzzle);
    let number = |run: &Run, answer: &Answer| -> Option<String> {
        run.cells.iter().map(|&cell| grids::digit_symbol(answer.get(cell)?)).collect()
    };
    for _ in 0..50 {
        let mut seen = std::collections::BTreeSet::new();
        let repeats: Vec<&Run> = runs.iter().filter(|run| !seen.insert(number(run, &answer))).collect();
        if repeats.is_empty() {
            break;
        }
        for run in repeats {
            answer.set(drafting.pick(&run.cells)?, random_digit(drafting));
        }
    }
    puzzle.set_sheet(List::of(runs.iter().filter_map(|run| number(run, &answer))));
    for (place, digit) in answer.entries() {
        puzzle.set(place, puzzle.clue(place).map(|_| Clue::Number(digit as u32)));
    }
    Some(Draft { puzzle, answer })
}

impl Sheet for Nansuke {
    fn sections(&self) -> &'static [&'static str] {
        &["grid", "numbers"]
    }

    fn read(&self, genre: Genre, document: &Document) -> Result<Puzzle> {
        let tokens = document.required("grid")?.grid()?;
        let mut puzzle = grids::board(genre, &tokens);
        for cell in tokens.size().cells().filter(|&cell| !["#", "."].contains(&tokens[cell].text)) {
            let digit = grids::symbol(tokens[cell].text).and_then(|symbol| symbol.to_digit(10));
            puzzle.set(cell, Clue::Number(digit.ok_or_else(|| tokens[cell].unexpected("`.`, `#` or a digit"))?));
        }
        if let Some(cell) = grids::lone_cell(&puzzle) {
            return Err(tokens[cell].error("this white cell has no white neighbour, so it lies in no slot"));
        }
        let numbers = document.required("numbers")?.words();
        if let Some(word) = numbers.iter().find(|word| !word.text.bytes().all(|byte| byte.is_ascii_digit())) {
            return Err(word.unexpected("a number"));
        }
        puzzle.set_sheet(List::of(numbers.iter().map(|word| word.text.into())));
        Ok(puzzle)
    }

    fn write(&self, puzzle: &Puzzle) -> String {
        let numbers = list_section("numbers", &puzzle.sheet::<List>().all());
        grids::write_grid(puzzle, |cell| puzzle.number(cell).map(|digit| digit.to_string()))
            + if numbers.is_empty() { "[numbers]\n" } else { &numbers }
    }

    fn strings(&self, puzzle: &Puzzle, answer: &Answer) -> Vec<String> {
        grids::rows(puzzle, |cell| digit(puzzle, answer, cell))
    }

    fn answer(&self, puzzle: &Puzzle, strings: &[String]) -> Result<Answer> {
        grids::answer(puzzle, strings, |cell| grids::digit_symbol(puzzle.number(cell)? as i32), grids::digit_value)
    }
}
