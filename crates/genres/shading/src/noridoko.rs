//! Noridoko.

use enpitsu_core::prelude::*;
use enpitsu_formats::document::{Document, grid_section};
use enpitsu_formats::{OwnText, Sheet};
use enpitsu_rules::constraints::table::{Ways, one_of};
use enpitsu_rules::marks::{SHADE_FREE_CELLS, UNSHADED_CONNECTED, marked};

use crate::argument::settled;
use crate::views::{SIGHT, VIEW_CLASH};

pub static SPEC: Spec = Spec {
    id: "noridoko",
    name: "Noridoko",
    japanese: "のりどこ",
    notes: Some(phrase!("noridoko-notes")),
    clues: &[CELL_NUMBER],
    filling: SHADE_FREE_CELLS,
    rules: &[DOMINOES, UNSHADED_CONNECTED, SIGHT],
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

const DOMINO_FIT: &str = "domino-fit";
const DOMINOES: Rule =
    Rule::new("dominoes", phrase!("noridoko-dominoes"), &check_dominoes, &state_dominoes).aided(&[FIT]);
const FIT: Aid = Aid::technique(DOMINO_FIT, phrase!("noridoko-fit"), &fit);

fn check_dominoes(check: &mut Check) {
    let (answer, size) = (check.answer, check.size);
    for cell in size.cells().filter(|cell| answer.on(cell)) {
        let partners = size.neighbours(cell).filter(|next| answer.on(next));
        match partners.clone().count() {
            0 => check.fail(size.neighbours(cell).chain([cell]), || msg!("noridoko-no-partner", cell)),
            1 => {}
            count => check.fail(partners.chain([cell]), || msg!("noridoko-many-partners", cell, count)),
        }
    }
}

fn state_dominoes(puzzle: &Puzzle, model: &mut Stating) {
    let shaded = marked(model);
    for cell in puzzle.free_cells() {
        let around = puzzle.size.neighbours(cell).map(|next| shaded[next]);
        let mut here = model.at(cell, || msg!("noridoko-one-partner", cell));
        here.detail(|| Box::new(move |occasion| word_partners(cell, occasion)));
        here.exactly_if(shaded[cell], around, 1);
    }
}

fn word_partners(cell: Cell, occasion: &Occasion) -> Message {
    let is_crowded = occasion.puzzle.size.neighbours(cell).filter(|next| occasion.board.on(next)).count() > 1;
    match occasion.sets.is_empty() || settled(occasion).any(|other| other == cell) {
        true if is_crowded => msg!("noridoko-crowded", cell),
        true => msg!("noridoko-lonely", cell),
        false => msg!("noridoko-one-partner", cell),
    }
}

/// A shaded cell lies in one of its dominoes, with unshaded cells all around that.
fn fit(puzzle: &Puzzle, model: &mut Stating) {
    let (size, shaded) = (puzzle.size, marked(model));
    for cell in puzzle.free_cells() {
        let mut ways = Ways::default();
        ways.add([!shaded[cell]]);
        for domino in size.neighbours(cell).map(|partner| [cell, partner]) {
            let around = domino.into_iter().flat_map(|half| size.neighbours(half));
            ways.add(around.map(|next| shaded[next].is(domino.contains(&next))));
        }
        let mut here = model.at(cell, || msg!("noridoko-must-fit", cell));
        here.detail(|| {
            Box::new(move |occasion| match settled(occasion).any(|other| other == cell) {
                true => msg!("noridoko-no-fit", cell),
                false => msg!("noridoko-must-fit", cell),
            })
        });
        one_of(&mut here, ways, [], Pace::Last);
    }
}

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
