//! Barns. Its walls are clues on edges, so that they can be added and removed like any other clue.

use crate::formats::link::{Cursor, LinkPart, LinkWriter};
use crate::genres::prelude::*;
use crate::vocabulary::crossings::{ICE, ICE_FORM, ICE_LAYER, OFF_ICE, SLIDE, crossing_loop, is_ice, straight_across};
use crate::vocabulary::loops::{lines_at, visited_if};

const LOOP: Rule = ONE_LOOP.worded("Draw exactly one loop through the centres of cells, and through no wall.");
const EVERY_CELL: Rule = Rule::new("every-cell", "The loop visits every cell, ice included.");

const CHEQUERS: Rule =
    Rule::technique("chequers", "On a chequered board the loop passes dark and light cells equally often.");

const WALL: Clue = Clue::Block(None);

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
    what: "the walls",
    read: |token, place, puzzle, _| {
        ["0", "1"].contains(&token).then(|| puzzle.set(place, (token == "1").then_some(WALL)))
    },
    write: |place, puzzle, _| file::token(puzzle.clue(place).is_some()),
    ..file::WALLS
};

static SPEC: Spec = Spec {
    id: "barns",
    name: "Barns",
    japanese: "バーンズ",
    aliases: &[],
    rules: &[&LOOP, &OFF_ICE, &EVERY_CELL, &SLIDE],
    notes: Some(phrase!("barns-notes")),
    clues: &[ICE_FORM, ClueForm::new("wall", Site::InnerEdges, ClueKind::Block(None), Spare::Remove)],
    walls: Walls::None,
    variants: &[],
    formats: Formats::Grid {
        names: &["barns"],
        link: &[&link::Packed(&[None, Some(ICE)]), &WallBits],
        file_id: FileId::new("barns", 0),
        file: &[&ICE_LAYER, &WALLS, &file::LINES],
    },
    grid: GridStyle::Dashed,
    key: KeyStyle::Segments,
    recipe: Recipe::new(10, Symmetry::HalfTurn, Thinning::To(14)),
    example: example!("barns"),
};

pub(super) struct Barns;
pub(super) static GENRE: Barns = Barns;

fn open_edges(puzzle: &Puzzle) -> impl Iterator<Item = Edge> + '_ {
    puzzle.size.inner_edges().filter(|edge| puzzle.clue(edge).is_none())
}

/// Every cell is passed once, and a crossing twice. So the crossings make up for any difference between the colours.
fn balance(puzzle: &Puzzle, lines: &PlaceMap<Lit>, model: &mut Model) {
    let is_dark = |cell: Cell| (cell.row + cell.col) % 2 == 0;
    let (mut terms, mut light): (Vec<(Lit, u32)>, i64) = (Vec::new(), 0);
    for (cell, _) in puzzle.cell_clues() {
        terms.push((model.and(lines_at(lines, cell)).is(is_dark(cell)), 1));
        light += i64::from(!is_dark(cell));
    }
    model.global_rule(&CHEQUERS, || "on a chequered board the loop passes dark and light cells equally often".into());
    model.weigh_exactly(&terms, light - (puzzle.size.area() % 2) as i64);
}

impl Rules for Barns {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn slots(&self, puzzle: &Puzzle) -> Vec<Slot> {
        Slot::flags(open_edges(puzzle), Ink::Line)
    }

    fn check(&self, check: &mut Check) {
        let puzzle = check.puzzle;
        check.crossing_loop(|cell| is_ice(puzzle, cell));
        check.visits(&EVERY_CELL, puzzle.size.cells());
        puzzle.cell_clues().for_each(|(cell, _)| check.straight_across(&SLIDE, cell, "ice"));
    }

    fn model(&self, puzzle: &Puzzle, model: &mut Model) {
        let lines = model.flags(open_edges(puzzle), &Words::LOOP);
        for cell in puzzle.size.cells() {
            if is_ice(puzzle, cell) {
                model.rule(&SLIDE, cell, || format!("the loop must cross the ice at {cell} in a straight line"));
                straight_across(model, &lines, cell);
                model.any([Dir::Up, Dir::Left].map(|dir| lines[cell.side(dir)]));
            } else {
                model.rule(&EVERY_CELL, cell, || format!("the loop must pass through {cell}"));
                visited_if(model, Lit::TRUE, lines_at(&lines, cell));
            }
            cell.sides().into_iter().filter(|side| puzzle.clue(side).is_some()).for_each(|wall| model.cite(wall));
        }
        crossing_loop(model, &lines, |cell| is_ice(puzzle, cell));
        balance(puzzle, &lines, model);
    }

    fn draft(&self, drafting: &mut Drafting) -> Option<Draft> {
        let mut puzzle = drafting.blank();
        drafting.freeze(&mut puzzle, 13, 2);
        let answer = drafting.solve(&puzzle, 0.5)?;
        Some(Draft::revealed(puzzle, answer))
    }

    fn vary(&self, draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
        let mut puzzle = draft.puzzle.clone();
        if drafting.chance(0.3) {
            drafting.toggle_ice(&mut puzzle, near);
        }
        drafting.resolve(puzzle, &draft.answer, near)
    }

    fn reveal(&self, puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
        puzzle.size.inner_edges().filter(|edge| !answer.on(edge)).map(|edge| (edge.into(), WALL)).collect()
    }

    fn draw_clue(&self, _: &Puzzle, place: Place, _: Clue, painter: &mut Painter) {
        match place {
            Place::Edge(edge) => painter.along(Layer::Walls, Tone::Ink, edge, Painter::THICK),
            _ => place.cell().into_iter().for_each(|cell| painter.fill(Layer::Ground, Tone::Tint, cell)),
        }
    }
}
