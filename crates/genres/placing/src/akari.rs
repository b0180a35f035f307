//! Akari.

mod draft;
mod spoilers;

use enpitsu_core::prelude::*;
use enpitsu_formats::pzpr::FileId;
use enpitsu_formats::tatham::Game;
use enpitsu_formats::tatham::parts::{Runs, Spelling};
use enpitsu_formats::{Pzpr, link_parts as link, pzpr_parts as file};
use enpitsu_rules::marks::{Marked, marked};

pub static SPEC: Spec = Spec {
    id: "akari",
    name: "Akari",
    japanese: "美術館",
    aliases: &["light-up"],
    notes: Some(phrase!("akari-notes")),
    clues: &[ClueForm::new("black cell", Site::Cells, ClueKind::Block(Some(4)), Spare::Blank)],
    filling: Filling::new(|puzzle| Slot::flags(puzzle.free_cells(), Ink::Bulb), declare),
    rules: &[APART, COUNT, LIT],
    codec: Some(
        &Pzpr {
            file_id: FileId::new("lightup", 0),
            ..Pzpr::new(
                &["akari", "lightup", "bijutsukan"],
                &[&link::UpToFour { site: Site::Cells, clue: Clue::Block }],
                &[&CELLS, &file::Unwritten(file::Layout::Cells)],
            )
        }
        .in_tatham(Game::new("lightup", &[&Runs(Site::Cells, Spelling::Table(BLOCKS_IN_IDS))])),
    ),
    key: KeyStyle::Values,
    recipe: draft::RECIPE,
    habits: Habits { lit: |puzzle, answer, _| lit_cells(puzzle, answer), ..Habits::PLAIN },
    example: example!("akari"),
    lesson_examples: lessons!("akari"),
    patterns: patterns!("akari"),
    glances: &[
        Glance::new("clashing-bulbs", phrase!("akari-clashing-bulbs"), &[APART.id, COUNT.id, LIT.id], &[APART.id]),
        Glance::new("linked-numbers", phrase!("akari-linked-numbers"), &[APART.id, COUNT.id], &[COUNT.id]),
    ],
    ..Spec::DEFAULTS
};

const BLOCKS_IN_IDS: &[(char, Clue)] = &[
    ('B', Clue::Block(None)),
    ('0', Clue::Block(Some(0))),
    ('1', Clue::Block(Some(1))),
    ('2', Clue::Block(Some(2))),
    ('3', Clue::Block(Some(3))),
    ('4', Clue::Block(Some(4))),
];

/// Black cells and bulbs in one layer.
const CELLS: file::Layer = file::Layer {
    what: phrase!("akari-layer"),
    read: |token, place, puzzle, answer| {
        (file::NUMBERS_AND_SHADING.read)(token, place, puzzle, answer)?;
        puzzle.set(place, puzzle.clue(place).map(|clue| Clue::Block(clue.number())));
        Some(())
    },
    write: |place, puzzle, answer| match puzzle.clue(place) {
        Some(clue) => clue.number().map_or("-".into(), file::token),
        None => (file::SHADING.write)(place, puzzle, answer),
    },
    ..file::NUMBERS
};

fn declare(puzzle: &Puzzle, model: &mut Builder) {
    let bulbs = model.flags(puzzle.free_cells(), const { &phrase!("akari-bulb") });
    model.provide(Marked(bulbs));
}

/// Calls `visit` with each unbroken run of white cells, and whether it runs down.
fn for_each_run(puzzle: &Puzzle, mut visit: impl FnMut(&[Cell], bool)) {
    for (index, line) in puzzle.size.lines().enumerate() {
        let runs = line.split(|cell| puzzle.clue(cell).is_some()).filter(|run| !run.is_empty());
        runs.for_each(|run| visit(run, index >= puzzle.size.height()));
    }
}

const APART: Rule = Rule::new("bulbs-apart", phrase!("akari-apart"), &check_apart, &state_apart);

fn check_apart(check: &mut Check) {
    let (puzzle, answer) = (check.puzzle, check.answer);
    for bulb in puzzle.free_cells().filter(|cell| answer.on(cell)) {
        for other in
            [Dir::Down, Dir::Right].into_iter().filter_map(|dir| beam(puzzle, bulb, dir).find(|cell| answer.on(cell)))
        {
            check.fail([bulb, other], || msg!("akari-bulbs-see", bulb, other));
        }
    }
}

fn state_apart(puzzle: &Puzzle, model: &mut Stating) {
    let bulbs = marked(model);
    for_each_run(puzzle, |run, _| {
        if run.len() > 1 {
            model
                .at(run[0], || msg!("akari-one-a-run", run = Rect::around(run)))
                .at_most(run.iter().map(|cell| bulbs[cell]), 1);
        }
    });
}

const COUNT: Rule = Rule::new("bulb-count", phrase!("akari-count"), &check_counts, &state_counts).revealing(&reveal);

fn check_counts(check: &mut Check) {
    for (place, clue) in check.puzzle.cell_numbers() {
        check.count(check.size.neighbours(place), check.marks(), clue as usize, phrase!("akari-bulbs"), || {
            msg!("clue-at", clue, place)
        });
    }
}

fn state_counts(puzzle: &Puzzle, model: &mut Stating) {
    let bulbs = marked(model);
    for (cell, count) in puzzle.cell_numbers() {
        let mut here = model.at(cell, || msg!("akari-beside", cell, count, is_over = false));
        here.exactly(puzzle.size.neighbours(cell).map(|next| bulbs[next]), count as usize);
        here.detail(|| {
            Box::new(move |&Occasion { puzzle, board, .. }| {
                let is_over = puzzle.size.neighbours(cell).filter(|next| board.on(next)).count() > count as usize;
                msg!("akari-beside", cell, count, is_over)
            })
        });
    }
}

fn reveal(puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
    let count = |cell: Cell| puzzle.size.neighbours(cell).filter(|next| answer.on(next)).count() as u32;
    puzzle.cell_clues().map(|(cell, _)| (cell.into(), Clue::Block(Some(count(cell))))).collect()
}

const LIT: Rule = Rule::new("all-lit", phrase!("akari-lit"), &check_lit, &state_lit).aided(spoilers::AIDS);

/// A longer run gets one variable for having a bulb, so that the model grows only with the area.
const LONG_RUN: usize = 20;

fn check_lit(check: &mut Check) {
    let (puzzle, answer) = (check.puzzle, check.answer);
    let mut is_lit = Grid::filled(check.size, false);
    for bulb in puzzle.free_cells().filter(|cell| answer.on(cell)) {
        let lit = Dir::ALL.into_iter().flat_map(|dir| beam(puzzle, bulb, dir).take_while(|cell| !answer.on(cell)));
        lit.chain([bulb]).for_each(|cell| is_lit[cell] = true);
    }
    // Citing every dark cell's view would take the area times the side. So one that another sees is left out,
    // unless it is the first that is dark for certain.
    let (mut is_cited, mut has_proof) = (Grid::filled(check.size, false), false);
    for cell in puzzle.free_cells().filter(|&cell| !is_lit[cell]) {
        let is_first_proof = !has_proof && in_view(puzzle, cell).all(|other| answer.get(other).is_some());
        has_proof |= is_first_proof;
        if is_first_proof || !is_cited[cell] {
            in_view(puzzle, cell).for_each(|other| is_cited[other] = true);
            check.fail(in_view(puzzle, cell), || msg!("akari-dark", cell));
        }
    }
}

fn state_lit(puzzle: &Puzzle, model: &mut Stating) {
    let bulbs = marked(model);
    // The literals that can light each run, one run after another, and where each cell's two runs lie among them.
    let (mut sources, mut spans) = (Vec::with_capacity(2 * puzzle.size.area()), Grid::filled(puzzle.size, [(0, 0); 2]));
    for_each_run(puzzle, |run, is_down| {
        let (start, lits) = (sources.len(), run.iter().map(|cell| bulbs[cell]));
        if run.len() > LONG_RUN {
            sources.push(model.or(lits))
        } else {
            sources.extend(lits)
        }
        run.iter().for_each(|&cell| spans[cell][usize::from(is_down)] = (start, sources.len()));
    });
    for cell in puzzle.free_cells() {
        // Bulbs put wherever they fit light any open area. Leaving them out first ends in a long count of lines.
        model.prefer(bulbs[cell]);
        let mut here = model.at(cell, || msg!("akari-must-be-lit", cell, is_own = false));
        here.any(spans[cell].iter().flat_map(|&(start, end)| sources[start..end].iter().copied()));
        let own = bulbs[cell];
        here.detail(|| Box::new(move |occasion| msg!("akari-must-be-lit", cell, is_own = occasion.sets == [own])));
    }
}

fn lit_cells(puzzle: &Puzzle, answer: &Answer) -> Vec<Cell> {
    puzzle.free_cells().filter(|&cell| in_view(puzzle, cell).any(|other| answer.on(other))).collect()
}

/// The white cells beyond a cell in one direction.
fn beam(puzzle: &Puzzle, cell: Cell, dir: Dir) -> impl Iterator<Item = Cell> {
    puzzle.size.ray(cell, dir).take_while(|other| puzzle.clue(other).is_none())
}

/// A cell, and the cells that a bulb there would light.
fn in_view(puzzle: &Puzzle, cell: Cell) -> impl Iterator<Item = Cell> {
    [cell].into_iter().chain(Dir::ALL.into_iter().flat_map(move |dir| beam(puzzle, cell, dir)))
}
