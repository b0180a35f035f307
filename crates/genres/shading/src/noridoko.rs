//! Noridoko.

use enpitsu_core::prelude::*;
use enpitsu_formats::document::{Document, grid_section};
use enpitsu_formats::{OwnText, Sheet};
use enpitsu_rules::marks::{DOMINO_FIT, DOMINOES, SHADE_FREE_CELLS, UNSHADED_CONNECTED};

use crate::views::{SIGHT, VIEW_CLASH};

pub static SPEC: Spec = Spec {
    id: "noridoko",
    name: "Noridoko",
    japanese: "のりどこ",
    notes: Some(phrase!("noridoko-notes")),
    clues: &[CELL_NUMBER],
    filling: SHADE_FREE_CELLS,
    rules: &[DOMINOES.worded(phrase!("noridoko-dominoes")), UNSHADED_CONNECTED, SIGHT],
    codec: Some(&OwnText(&Text)),
    key: KeyStyle::UnshadedRuns,
    // About as many numbers as a Kurodoko has.
    recipe: Recipe::new(10, Symmetry::HalfTurn, Thinning::Within(18, 27)),
    example: example!("noridoko"),
    glances: GLANCES,
    lesson_examples: lessons!("noridoko"),
    ..Spec::DEFAULTS
};

const GLANCES: &[Glance] = &[
    Glance::new("domino-view", phrase!("noridoko-domino-view"), &[DOMINOES.id, DOMINO_FIT], &[SIGHT.id]),
    Glance::new("domino-cut", phrase!("noridoko-domino-cut"), &[DOMINOES.id, DOMINO_FIT], &[UNSHADED_CONNECTED.id]),
    VIEW_CLASH,
    Glance::new("view-domino", phrase!("noridoko-view-domino"), &[SIGHT.id, DOMINOES.id], &[DOMINOES.id, DOMINO_FIT]),
];

struct Text;

impl Sheet for Text {
    fn sections(&self) -> &'static [&'static str] {
        &["grid"]
    }

    fn read(&self, genre: Genre, document: &Document) -> Result<Puzzle> {
        let tokens = document.required("grid")?.grid()?;
        let mut puzzle = Puzzle::blank(genre, tokens.size());
        for (cell, token) in puzzle.size.cells().zip(tokens.values()).filter(|(_, token)| token.text != ".") {
            let clue = Clue::parse(token.text).filter(|&clue| CELL_NUMBER.kind.admits(clue));
            puzzle.set(cell, clue.ok_or_else(|| token.unexpected(msg!("noridoko-a-cell")))?);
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
            return Err(Error::syntax(msg!("noridoko-row-count", count = size.rows, found = strings.len())));
        }
        for (text, row) in strings.iter().zip(0..) {
            if text.len() != size.width() || text.contains(|sign| sign != '#' && sign != '.') {
                return Err(Error::syntax(msg!("noridoko-wrong-row", width = size.cols, number = row + 1)));
            }
            for (sign, cell) in text.chars().zip(size.ray(Cell::new(row, -1), Dir::Right)) {
                answer.set(cell, (sign == '#' || puzzle.clue(cell).is_none()).then_some(i32::from(sign == '#')));
            }
        }
        Ok(answer)
    }
}
