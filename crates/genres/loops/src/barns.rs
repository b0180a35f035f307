//! Barns. Its walls are clues on edges, so that they can be added and removed like any other clue.

mod draft;

use enpitsu_core::prelude::*;
use enpitsu_formats::link::{Cursor, LinkPart, LinkWriter};
use enpitsu_formats::{Pzpr, link_parts as link, pzpr_parts as file};
use enpitsu_rules::crossings::{
    CROSSING_LINE, ICE_FORM, ONE_CROSSING_LOOP, SLIDE, cite_sides, is_ice, straight_across,
};
use enpitsu_rules::loops::{
    EVERY_CELL, INSIDE_OUTSIDE, INSIDE_OUTSIDE_FOR_SEARCH, at_point, closing_early, declare_loop, lines, visited_if,
};

const WALL: Clue = Clue::Block(None);

pub static SPEC: Spec = Spec {
    id: "barns",
    name: "Barns",
    japanese: "バーンズ",
    notes: Some(phrase!("barns-notes")),
    clues: &[ICE_FORM, ClueForm::new("wall", Site::InnerEdges, ClueKind::Block(None), Spare::Remove)],
    filling: Filling::new(
        |puzzle| Slot::flags(puzzle.size.inner_edges().filter(|edge| puzzle.clue(edge).is_none()), Ink::Line),
        declare_loop,
    ),
    rules: &[
        ONE_CROSSING_LOOP.worded(phrase!("barns-loop")).needing(&[SLIDE.id]),
        CROSSING_LINE
            .aided(&[INSIDE_OUTSIDE.needing(&[SLIDE.id]), INSIDE_OUTSIDE_FOR_SEARCH.needing(&[SLIDE.id])])
            .revealing(&reveal_walls),
        EVERY_CELL.worded(phrase!("barns-every-cell")).needing(&[SLIDE.id]).aided(&[PASSING, CHEQUERS]),
        SLIDE,
    ],
    codec: Some(&Pzpr::new(
        &["barns"],
        &[&link::Packed(&[None, Some(Clue::ICE)]), &WallBits],
        &[&file::ICE, &WALLS, &file::LINES],
    )),
    look: Look { clue: draw_clue, ..Look::on(GridStyle::Dashed) },
    key: KeyStyle::Segments,
    recipe: draft::RECIPE,
    example: example!("barns"),
    glances: &[closing_early(&[CROSSING_LINE.id, EVERY_CELL.id, SLIDE.id])],
    lesson_examples: lessons!("barns"),
    ..Spec::DEFAULTS
};

/// On ice, to be visited and to be crossed in a straight line are one thought.
const PASSING: Aid = Aid::new(Use::Always, &pass_every_cell).replacing(&[EVERY_CELL.id, SLIDE.id]);

fn pass_every_cell(puzzle: &Puzzle, model: &mut Stating) {
    let lines = lines(model);
    for cell in puzzle.size.cells() {
        if is_ice(puzzle, cell) {
            let mut slide = model.for_rule(SLIDE.id);
            let mut here = at_point(&mut slide, cell, phrase!("barns-cross-ice"));
            straight_across(&mut here, &lines, cell);
            here.any([Dir::Up, Dir::Left].map(|dir| lines[cell.side(dir)]));
            cite_sides(&mut here, puzzle, cell);
        } else {
            let mut here = model.at(cell, || msg!("loop-must-visit", point = cell));
            visited_if(&mut here, Lit::TRUE, lines.at(cell));
            cite_sides(&mut here, puzzle, cell);
        }
    }
}

const CHEQUERS: Aid =
    Aid::technique("chequers", phrase!("barns-chequers"), &balance).used(Use::Always).needing(&[SLIDE.id]);

/// Every cell is passed once, and a crossing twice. So the crossings make up for any difference between the colours.
fn balance(puzzle: &Puzzle, model: &mut Stating) {
    let lines = lines(model);
    let (mut terms, mut light): (Vec<(Lit, u32)>, i64) = (Vec::new(), 0);
    for (cell, _) in puzzle.cell_clues() {
        let is_dark = (cell.row + cell.col) % 2 == 0;
        terms.push((model.and(lines.at(cell)).is(is_dark), 1));
        light += i64::from(!is_dark);
    }
    model.everywhere(|| msg!("barns-balance")).weigh_exactly(&terms, light - (puzzle.size.area() % 2) as i64);
}

fn reveal_walls(puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
    puzzle.size.inner_edges().filter(|edge| !answer.on(edge)).map(|edge| (edge.into(), WALL)).collect()
}

fn draw_clue(_: &Puzzle, place: Place, _: Clue, painter: &mut Painter) {
    match place {
        Place::Edge(edge) => painter.along(Layer::Walls, Tone::Ink, edge, Painter::THICK),
        Place::Cell(cell) => painter.fill(Layer::Ground, Tone::Tint, cell),
        _ => {}
    }
}

struct WallBits;

impl LinkPart for WallBits {
    fn read(&self, link: &mut Cursor, puzzle: &mut Puzzle) -> Result<()> {
        for edges in link::edge_runs(puzzle.size) {
            let bits = link.packed(edges.len(), 2, 5)?;
            edges.iter().zip(bits).for_each(|(edge, bit)| puzzle.set(edge, (bit == 1).then_some(WALL)));
        }
        Ok(())
    }

    fn write(&self, puzzle: &Puzzle, link: &mut LinkWriter) {
        for edges in link::edge_runs(puzzle.size) {
            link.packed(edges.iter().map(|edge| u32::from(puzzle.clue(edge).is_some())), 2, 5);
        }
    }
}

const WALLS: file::Layer = file::Layer {
    what: phrase!("barns-walls"),
    read: |token, place, puzzle, _| {
        ["0", "1"].contains(&token).then(|| puzzle.set(place, (token == "1").then_some(WALL)))
    },
    write: |place, puzzle, _| file::token(puzzle.clue(place).is_some()),
    ..file::WALLS
};
