//! Noridoko.

use crate::formats::Sheet;
use crate::formats::document::{Document, grid_section};
use crate::genres::prelude::*;
use crate::vocabulary::shading::unshaded_connected;
use crate::vocabulary::sight::{SIGHT, reveal_sight, sight_counts};

const DOMINOES: Rule =
    Rule::new("dominoes", "Shade cells, but no number. Each shaded cell shares a side with exactly one other.");

static SPEC: Spec = Spec {
    id: "noridoko",
    name: "Noridoko",
    japanese: "のりどこ",
    aliases: &[],
    rules: &[&DOMINOES, &UNSHADED_CONNECTED, &SIGHT],
    notes: Some(phrase!("noridoko-notes")),
    clues: &[CELL_NUMBER],
    walls: Walls::None,
    variants: &[],
    formats: Formats::Sheet(&GENRE),
    grid: GridStyle::Solid,
    key: KeyStyle::UnshadedRuns,
    recipe: Recipe::new(10, Symmetry::HalfTurn, Thinning::To(22)),
    example: example!("noridoko"),
};

pub(super) struct Noridoko;

pub(super) static GENRE: Noridoko = Noridoko;

impl Rules for Noridoko {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn slots(&self, puzzle: &Puzzle) -> Vec<Slot> {
        Slot::flags(puzzle.free_cells(), Ink::Shade)
    }

    fn check(&self, check: &mut Check) {
        let (answer, size) = (check.answer, check.size);
        for cell in size.cells().filter(|cell| answer.on(cell)) {
            let partners = size.neighbours(cell).filter(|next| answer.on(next));
            match partners.clone().count() {
                0 => check.fail(&DOMINOES, size.neighbours(cell).chain([cell]), || {
                    format!("the shaded cell {cell} has no partner")
                }),
                1 => {}
                count => check.fail(&DOMINOES, partners.chain([cell]), || {
                    format!("the shaded cell {cell} touches {}", counted(count, "other"))
                }),
            }
        }
        check.unshaded_connected();
        check.sight_counts();
    }

    fn model(&self, puzzle: &Puzzle, model: &mut Model) {
        let shaded = model.flags(puzzle.free_cells(), &Words::SHADED);
        sight_counts(model, puzzle, &shaded);
        for cell in puzzle.free_cells() {
            model.rule(&DOMINOES, cell, || format!("a shaded cell at {cell} has exactly one shaded neighbour"));
            model.exactly_if(shaded[cell], puzzle.size.neighbours(cell).map(|next| shaded[next]), 1);
        }
        unshaded_connected(model, &shaded);
    }

    fn draft(&self, drafting: &mut Drafting) -> Option<Draft> {
        let answer = drafting.solve(&drafting.blank(), 0.5)?;
        Some(Draft::revealed(drafting.blank(), answer))
    }

    fn vary(&self, draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
        drafting.resolve(draft.puzzle.clone(), &draft.answer, near)
    }

    fn reveal(&self, puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
        reveal_sight(puzzle, answer)
    }
}

impl Sheet for Noridoko {
    fn sections(&self) -> &'static [&'static str] {
        &["grid"]
    }

    fn read(&self, genre: Genre, document: &Document) -> Result<Puzzle> {
        let tokens = document.required("grid")?.grid()?;
        let mut puzzle = Puzzle::blank(genre, tokens.size());
        for (cell, token) in puzzle.size.cells().zip(tokens.values()).filter(|entry| entry.1.text != ".") {
            let clue = Clue::parse(token.text).filter(|&clue| CELL_NUMBER.kind.admits(clue));
            puzzle.set(cell, clue.ok_or_else(|| token.unexpected("`.` or a number"))?);
        }
        Ok(puzzle)
    }

    fn write(&self, puzzle: &Puzzle) -> String {
        let token = |cell: Cell| puzzle.clue(cell).map_or(".".into(), |clue| clue.to_string());
        grid_section("grid", &Grid::from_fn(puzzle.size, token))
    }

    fn strings(&self, puzzle: &Puzzle, answer: &Answer) -> Vec<String> {
        let signs = Grid::from_fn(puzzle.size, |cell| if answer.on(cell) { '#' } else { '.' });
        signs.values().chunks(puzzle.size.width()).map(String::from_iter).collect()
    }

    fn answer(&self, puzzle: &Puzzle, strings: &[String]) -> Result<Answer> {
        let (size, mut answer) = (puzzle.size, puzzle.blank_answer());
        if strings.len() != size.height() {
            return Err(Error::new(format!(
                "expected {} in the solution, found {}",
                counted(size.rows, "row"),
                strings.len()
            )));
        }
        for (text, row) in strings.iter().zip(0..) {
            if text.len() != size.width() || text.contains(|sign| sign != '#' && sign != '.') {
                return Err(Error::new(format!(
                    "expected {} of `#` and `.` in row {} of the solution",
                    size.cols,
                    row + 1
                )));
            }
            for (sign, cell) in text.chars().zip(size.ray(Cell::new(row, -1), Dir::Right)) {
                answer.set(cell, (sign == '#' || puzzle.clue(cell).is_none()).then_some(i32::from(sign == '#')));
            }
        }
        Ok(answer)
    }
}
