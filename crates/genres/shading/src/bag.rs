//! Bag. The shaded cells are those outside the bag.

use enpitsu_core::prelude::*;
use enpitsu_formats::penpa::Penpa;
use enpitsu_formats::{Pzpr, link_parts as link, pzpr_parts as file};
use enpitsu_rules::constraints::connectivity::connected;
use enpitsu_rules::constraints::graph::Graph;
use enpitsu_rules::constraints::rings::connected_to_outside;
use enpitsu_rules::marks::{
    NOT_BLANK, SHADE_FREE_CELLS, UNSHADED_CONNECTED, forbid_chequers, marked, point_at_stranded,
};

use crate::views::{SIGHT, VIEW_CLASH, VIEW_CUT, view_glance};

pub static SPEC: Spec = Spec {
    id: "bag",
    name: "Bag",
    japanese: "バッグ",
    aliases: &["corral"],
    notes: Some(phrase!("bag-notes")),
    clues: &[CELL_NUMBER],
    filling: SHADE_FREE_CELLS,
    rules: &[UNSHADED_CONNECTED.worded(phrase!("bag-inside")), NO_HOLE, SIGHT, NOT_BLANK],
    codec: Some(
        &Pzpr::new(&["cave", "bag"], &[&link::Numbers(Site::Cells)], file::SHADED_NUMBERS)
            .in_penpa(Penpa::PLAIN.tagged(&["cave"])),
    ),
    look: Look::on(GridStyle::Dashed),
    key: KeyStyle::UnshadedRuns,
    // Published boards have 14 to 25 numbers in 100 cells.
    recipe: Recipe { draft, vary, dull: MIDDLING, ..Recipe::new(10, Symmetry::HalfTurn, Thinning::Within(12, 22)) },
    example: example!("bag"),
    glances: GLANCES,
    lesson_examples: lessons!("bag"),
    ..Spec::DEFAULTS
};

/// These numbers can be made up in the most ways, and published boards have few of them.
const MIDDLING: &[Clue] = &[Clue::Number(6), Clue::Number(7), Clue::Number(8), Clue::Number(9)];

const GLANCES: &[Glance] = &[
    view_glance("view-chequer", phrase!("bag-view-chequer"), &[CHEQUER]),
    Glance::new("chequer-view", phrase!("bag-chequer-view"), &[CHEQUER], &[SIGHT.id]),
    VIEW_CLASH,
    VIEW_CUT,
    view_glance("view-hole", phrase!("bag-view-hole"), &[NO_HOLE.id]),
    Glance::new("outlet", phrase!("bag-outlet"), &[NO_HOLE.id], &[SIGHT.id]),
];

const NO_HOLE: Rule = Rule::new("no-hole", phrase!("bag-no-hole"), &check_holes, &state_holes).aided(NO_HOLE_AIDS);

const CHEQUER: &str = "no-chequer";
const NO_HOLE_AIDS: &[Aid] =
    &[Aid::technique(CHEQUER, phrase!("bag-chequer"), &no_chequer).used(Use::Always).needing(&[UNSHADED_CONNECTED.id])];

fn check_holes(check: &mut Check) {
    let size = check.size;
    let outside = Rooms::groups(size, check.marks());
    for (id, cells) in outside.iter().enumerate() {
        if cells.iter().all(|&cell| size.neighbours(cell).count() == 4) {
            check.fail(outside.surroundings(id).into_iter().chain([cells[0]]), || msg!("bag-hole", cell = cells[0]));
        }
    }
}

fn state_holes(puzzle: &Puzzle, model: &mut Stating) {
    let (size, shaded) = (puzzle.size, marked(model));
    if model.is_for_search() {
        return connected_to_outside(&mut model.definitions(), size, |cell| shaded[cell]);
    }
    // Node 0 is the world beyond the frame.
    let node = |cell: Cell| if size.contains(cell) { 1 + size.index(cell) } else { 0 };
    let nodes = [Lit::TRUE].into_iter().chain(size.cells().map(|cell| shaded[cell])).collect();
    let edges = size.edges().map(|edge| edge.cells().map(node)).map(|[a, b]| (a, b, Lit::TRUE));
    let (graph, mut here) = (Graph::new(nodes, edges), model.everywhere(|| msg!("bag-reach-rim")));
    point_at_stranded(&mut here, &graph, |_| msg!("bag-reach-rim"));
    connected(&mut here, graph);
}

fn no_chequer(_: &Puzzle, model: &mut Stating) {
    forbid_chequers(model, |cell| msg!("bag-not-chequered", cell));
}

/// Inlets are cut into a random bag, since they shorten the views, and small numbers say more.
fn draft(drafting: &mut Drafting) -> Option<Draft> {
    /// An inlet gains about a cell in each pass over the board.
    const PASSES: usize = 4;
    let (size, mut answer) = (drafting.size, drafting.random_patch());
    // Published bags leave out 33 to 45 cells in 100.
    let wanted = size.area() * drafting.leaning(Aspect::Ink, 36, 47) as usize / 100;
    let mut shaded = size.cells().filter(|cell| answer.on(cell)).count();
    for _ in 0..PASSES {
        for cell in drafting.shuffled(size.cells()) {
            let inside = size.neighbours(cell).filter(|next| !answer.on(next)).count();
            if shaded < wanted && !answer.on(cell) && inside == 3 {
                drafting.flip_rim_cell(&mut answer, cell);
                shaded += usize::from(answer.on(cell));
            }
        }
    }
    let mut draft = Draft::revealed(drafting.blank(), answer);
    if is_spaced(drafting) {
        space_out(&mut draft.puzzle, drafting);
    }
    Some(draft)
}

/// A theme chooses among all cells, and on a large board it takes too long to make few numbers suffice.
fn is_spaced(drafting: &Drafting) -> bool {
    drafting.theme.is_plain() && drafting.size.area() <= 150
}

/// Takes away most numbers that stand beside another, as few published ones do.
fn space_out(puzzle: &mut Puzzle, drafting: &mut Drafting) {
    let (size, mut kept) = (drafting.size, Grid::filled(drafting.size, false));
    let lenience = f64::from(drafting.favoured(Aspect::Layout, &[0, 0, 5, 15, 40])) / 100.0;
    // Low numbers say most, and a number on the rim has a side fewer to tell about.
    let mut cells = drafting.shuffled(puzzle.cell_numbers());
    cells.sort_by_key(|&(cell, number)| (number > 3, size.neighbours(cell).count() < 4));
    for (cell, _) in cells {
        let orbit = drafting.orbit(cell);
        let is_apart = size.neighbours(cell).all(|next| !kept[next]);
        if orbit.iter().all(|image| puzzle.clue(image).is_some()) && (is_apart || drafting.chance(lenience)) {
            orbit.into_iter().for_each(|image| kept[image] = true);
        }
    }
    size.cells().filter(|&cell| !kept[cell]).for_each(|cell| puzzle.set(cell, None));
}

/// Moves the rim of the bag near a place. The numbers stay where they stood, and now and then one more comes.
fn vary(draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    let mut answer = draft.answer.clone();
    for reach in [0, 1, 1, 2] {
        let cell = drafting.cell_near(near, reach);
        drafting.flip_rim_cell(&mut answer, cell);
    }
    let mut varied = Draft::revealed(drafting.blank(), answer);
    let spot = drafting.cell_near(near, 0);
    let added = if drafting.chance(0.2) { drafting.orbit(spot) } else { Vec::new() };
    if is_spaced(drafting) {
        let stays_bare = |cell: &Cell| draft.puzzle.clue(cell).is_none() && !added.contains(cell);
        drafting.size.cells().filter(stays_bare).for_each(|cell| varied.puzzle.set(cell, None));
    }
    (varied.puzzle.clues != draft.puzzle.clues).then_some(varied)
}
