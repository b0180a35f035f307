//! Hotaru Beam. Its grid points are the centres of cells, so the grid is drawn through them.

mod beams;
mod bends;
mod draft;

use std::rc::Rc;

use enpitsu_core::prelude::*;
use enpitsu_formats::penpa::{Face, Penpa};
use enpitsu_formats::{Pzpr, link_parts as link, pzpr_parts as file};
use enpitsu_rules::constraints::{connectivity::connected, graph::Graph};
use enpitsu_rules::loops::{self, lines, none_or_two};
use enpitsu_rules::paths::{
    Flow, check_no_ring, check_one_network, check_unbroken_between_clues, declare_paths, draw_tracks, inner_slots,
    no_ring, passage, pieces, stop_at_clues, tell_runs, ways,
};

pub(crate) const DOTLESS: Clue = Clue::Arrow(None, None);

pub static SPEC: Spec = Spec {
    id: "hotaru-beam",
    name: "Hotaru Beam",
    japanese: "ホタルビーム",
    aliases: &["hotaru"],
    notes: Some(phrase!("hotaru-beam-notes")),
    clues: &[ClueForm::new("circle", Site::Cells, ClueKind::Arrow, Spare::Blank)],
    filling: Filling::new(inner_slots, declare),
    rules: &[BEAM, LINE, ARRIVAL, TURNS, NETWORK],
    codec: Some(&Pzpr::new(&["firefly"], &[&link::Arrows], &[&file::ARROWS, &file::LINES]).in_penpa(
        Penpa { face: Face::Firefly, is_on_points: true, ..Penpa::PLAIN }.tagged(&["firefly (hotaru beam)"]),
    )),
    look: Look { board: draw_tracks, clue: draw_clue, ..Look::on(GridStyle::Bare) },
    key: KeyStyle::Segments,
    recipe: draft::RECIPE,
    example: example!("hotaru-beam"),
    glances: &[
        Glance::new("cutting-off", phrase!("hotaru-beam-cutting-off"), FORCING, &[NETWORK.id]),
        Glance::new("blocked-beam", phrase!("hotaru-beam-blocked-beam"), FORCING, FORCING),
    ],
    lesson_examples: lessons!("hotaru-beam"),
    ..Spec::DEFAULTS
};

/// The rules by which a player follows a beam at a glance.
const FORCING: &[&str] = &[BEAM.id, LINE.id, TURNS.id];

pub(crate) fn dot(puzzle: &Puzzle, cell: Cell) -> Option<Dir> {
    if let Some(Clue::Arrow(dir, _)) = puzzle.clue(cell) { dir } else { None }
}

fn dots(puzzle: &Puzzle) -> impl Iterator<Item = (Cell, Dir)> + '_ {
    puzzle.size.cells().filter_map(|cell| Some((cell, dot(puzzle, cell)?)))
}

/// Whether a beam may run from a point to the next one in a direction.
fn may_leave(puzzle: &Puzzle, cell: Cell, dir: Dir) -> bool {
    (puzzle.clue(cell).is_none() || dot(puzzle, cell) == Some(dir))
        && puzzle.size.contains(cell.step(dir))
        && dot(puzzle, cell.step(dir)) != Some(dir.opposite())
}

fn beam(puzzle: &Puzzle, answer: &Answer, cell: Cell, dir: Dir) -> Piece {
    Piece::follow(answer, cell, dir, stop_at_clues(puzzle))
}

/// A line can run only away from a dot and never into one, so the first three rules cannot be dropped.
fn declare(puzzle: &Puzzle, model: &mut Builder) {
    let is_usable = |&edge: &Edge| {
        let ([first, second], [back, onward]) = (edge.cells(), ways(edge));
        may_leave(puzzle, first, onward) || may_leave(puzzle, second, back)
    };
    let lines = declare_paths(model, puzzle.size.inner_edges().filter(is_usable));
    let flow = Flow::new(model, &lines, |cell, dir| may_leave(puzzle, cell, dir));
    model.provide(flow);
    used_points(puzzle, model);
}

/// By point: whether a beam or a circle is there.
fn used_points(puzzle: &Puzzle, model: &mut Builder) -> Rc<Grid<Lit>> {
    const USED: Phrase = phrase!("hotaru-beam-is-used");
    let lines = lines(model);
    model.shared(|model| {
        Grid::from_fn(puzzle.size, |cell| match puzzle.clue(cell) {
            Some(_) => Lit::TRUE,
            None if lines.at(cell).iter().filter(|&&line| line != Lit::FALSE).count() < 2 => Lit::FALSE,
            None => {
                let used = model.note(cell, &USED);
                model.definitions().equal_any(used, lines.at(cell));
                used
            }
        })
    })
}

/// How many of its two ends are dots, for a piece that runs from a circle to a circle.
fn dotted_ends(puzzle: &Puzzle, piece: &Piece) -> Option<usize> {
    let ([a, b], cells) = (piece.ends(), &piece.cells);
    let is_dotted = |end: Cell, next: Cell| dot(puzzle, end).is_some_and(|dir| end.step(dir) == next);
    let count = usize::from(is_dotted(a, cells[1])) + usize::from(is_dotted(b, cells[cells.len() - 2]));
    (puzzle.clue(a).is_some() && puzzle.clue(b).is_some()).then_some(count)
}

const BEAM: Rule = Rule::new("beam", phrase!("hotaru-beam-beam"), &check_beams, &state_beams)
    .aided(&[Aid::new(Use::Steps, &fed_by_dots)])
    .essential();

fn check_beams(check: &mut Check) {
    let (puzzle, answer, pieces) = (check.puzzle, check.answer, pieces(check));
    check_no_ring(check, &pieces);
    if pieces.is_empty() {
        check.fail(puzzle.size.inner_edges(), || msg!("hotaru-beam-no-beam"));
    }
    for piece in pieces.iter().filter(|piece| dotted_ends(puzzle, piece) == Some(0)) {
        let [a, b] = piece.ends();
        check.fail(piece.edges(), || msg!("hotaru-beam-starts-at-no-dot", a, b));
    }
    for (cell, dir) in dots(puzzle).filter(|&(cell, dir)| !answer.on(cell.side(dir))) {
        check.fail([cell.side(dir)], || msg!("hotaru-beam-dark-dot", cell));
    }
}

fn state_beams(puzzle: &Puzzle, model: &mut Stating) {
    let flow = model.get::<Flow>();
    for (cell, dir) in dots(puzzle) {
        model.at(cell, || msg!("hotaru-beam-leaves-dot", cell)).require(flow.leaves(cell, dir));
    }
    model.everywhere(|| msg!("hotaru-beam-some-beam")).require(Lit::TRUE.is(dots(puzzle).next().is_some()));
    no_ring(&mut model.everywhere(|| msg!("hotaru-beam-no-ring")), puzzle);
}

/// Each point in use between the circles is joined to some dot. The dots count as one node, the last.
fn fed_by_dots(puzzle: &Puzzle, model: &mut Stating) {
    let (size, lines, used) = (puzzle.size, lines(model), used_points(puzzle, model));
    let between = size.cells().map(|cell| if puzzle.clue(cell).is_some() { Lit::FALSE } else { used[cell] });
    let inner = puzzle.free_edges().map(|edge| lines.link(size, edge));
    let firsts = dots(puzzle).filter(|&(cell, dir)| size.contains(cell.step(dir)));
    let firsts = firsts.map(|(cell, dir)| (size.area(), size.index(cell.step(dir)), lines[cell.side(dir)]));
    let graph = Graph::new(between.chain([Lit::TRUE]).collect(), inner.chain(firsts));
    let (flow, mut board) = (model.get::<Flow>(), model.everywhere(|| msg!("hotaru-beam-from-a-dot")));
    tell_runs(&mut board, &flow, |_| msg!("hotaru-beam-from-a-dot"));
    connected(&mut board, graph);
}

const LINE: Rule =
    Rule::new(loops::LINE.id, phrase!("hotaru-beam-line"), &check_unbroken_between_clues, &state_line).essential();

fn state_line(puzzle: &Puzzle, model: &mut Stating) {
    let (lines, flow) = (lines(model), model.get::<Flow>());
    for cell in puzzle.free_cells() {
        let mut here = passage(model, cell);
        puzzle.size.neighbours(cell).filter(|next| puzzle.clue(next).is_some()).for_each(|circle| here.cite(circle));
        none_or_two(&mut here, lines.at(cell));
        flow.passes(&mut here, cell);
    }
}

const ARRIVAL: Rule = Rule::new("arrival", phrase!("hotaru-beam-arrival"), &check_arrivals, &|_, _| {}).essential();

fn check_arrivals(check: &mut Check) {
    for piece in pieces(check).iter().filter(|piece| dotted_ends(check.puzzle, piece) == Some(2)) {
        let [a, b] = piece.ends();
        check.fail(piece.edges(), || msg!("hotaru-beam-dots-joined", a, b));
    }
}

const TURNS: Rule = Rule::new("turns", phrase!("hotaru-beam-turns"), &check_turns, &beams::count_turns)
    .aided(&[
        Aid::new(Use::Search, &beams::share_lines),
        bends::TOTAL,
        Aid::new(Use::Steps, &beams::trace).replacing(&["turns"]),
    ])
    .revealing(&reveal);

fn check_turns(check: &mut Check) {
    let (puzzle, answer) = (check.puzzle, check.answer);
    for (cell, dir, number) in puzzle.arrows().filter(|&(cell, dir, _)| answer.on(cell.side(dir))) {
        let beam = beam(puzzle, answer, cell, dir);
        let (count, has_arrived) = (beam.turns() as u32, puzzle.clue(beam.ends()[1]).is_some());
        if count > number || (has_arrived && count < number) {
            check.fail(beam.edges(), || msg!("hotaru-beam-wrong-turns", cell, count, number));
        }
    }
}

fn reveal(puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
    let turns = |cell: Cell, dir: Dir| beam(puzzle, answer, cell, dir).turns() as u32;
    dots(puzzle).map(|(cell, dir)| (cell.into(), Clue::Arrow(Some(dir), Some(turns(cell, dir))))).collect()
}

const NETWORK: Rule = Rule::new("network", phrase!("hotaru-beam-network"), &check_network, &state_network);

fn check_network(check: &mut Check) {
    check_one_network(check, |cell, other| msg!("hotaru-beam-cut-off", cell, other));
}

fn state_network(puzzle: &Puzzle, model: &mut Stating) {
    let (size, lines, used) = (puzzle.size, lines(model), used_points(puzzle, model));
    let graph = Graph::new(used.values().to_vec(), size.inner_edges().map(|edge| lines.link(size, edge)));
    let (flow, mut board) = (model.get::<Flow>(), model.everywhere(|| msg!("hotaru-beam-all-joined")));
    tell_runs(&mut board, &flow, |_| msg!("hotaru-beam-all-joined"));
    connected(&mut board, graph);
}

fn draw_clue(_: &Puzzle, place: Place, clue: Clue, painter: &mut Painter) {
    let (x, y) = centre(place);
    painter.circle(Layer::Clues, Tone::Ink, (x, y), 0.36, Some(Tone::Paper));
    if let Clue::Arrow(Some(dir), _) = clue {
        let (rows, cols) = dir.delta();
        let at = (x + 0.38 * cols as f32, y + 0.38 * rows as f32);
        painter.circle(Layer::Clues, Tone::Ink, at, 0.1, Some(Tone::Ink));
    }
    if let Some(number) = clue.number() {
        painter.text(Layer::Clues, Tone::Ink, (x, y), number, 0.48, 0.5);
    }
}
