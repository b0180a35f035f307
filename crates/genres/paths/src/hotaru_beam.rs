//! Hotaru Beam. Its grid points are the centres of cells, so the grid is drawn through them.

mod beams;

use crate::checks::paths::{Passage, Piece};
use crate::genres::prelude::*;
use crate::scene::centre;
use crate::vocabulary::connectivity::connected;
use crate::vocabulary::graph::Graph;
use crate::vocabulary::loops::{lines_at, none_or_two};
use crate::vocabulary::paths::{Flow, PATH, draw_tracks, no_ring};

const BEAM: Rule = Rule::new(
    "beam",
    "Each circle sends one beam from its dot along the grid lines, as far as the first circle it meets. There are no other lines.",
);
const BETWEEN: Rule = LINE.worded("Away from circles, a beam does not branch, stop, or cross or meet a beam.");
const ARRIVAL: Rule = Rule::new("arrival", "A beam never ends on a dot.");
const TURNS: Rule = Rule::new("turns", "A number is how many times its circle's beam turns.");
const NETWORK: Rule = Rule::new("network", "The beams join all circles into one network.");

const DOTLESS: Clue = Clue::Arrow(None, None);

static SPEC: Spec = Spec {
    id: "hotaru-beam",
    name: "Hotaru Beam",
    japanese: "ホタルビーム",
    aliases: &["hotaru"],
    rules: &[&BEAM, &BETWEEN, &ARRIVAL, &TURNS, &NETWORK],
    notes: Some(phrase!("hotaru-beam-notes")),
    clues: &[ClueForm::new("circle", Site::Cells, ClueKind::Arrow, Spare::Blank)],
    walls: Walls::None,
    variants: &[],
    formats: Formats::Grid {
        names: &["firefly"],
        link: &[&link::Arrows],
        file_id: FileId::new("firefly", 0),
        file: &[&file::ARROWS, &file::LINES],
    },
    grid: GridStyle::Bare,
    key: KeyStyle::Segments,
    recipe: Recipe::new(10, Symmetry::HalfTurn, Thinning::To(15)),
    example: example!("hotaru-beam"),
};

pub(super) struct HotaruBeam;
pub(super) static GENRE: HotaruBeam = HotaruBeam;

fn dot(puzzle: &Puzzle, cell: Cell) -> Option<Dir> {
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
    Piece::follow(answer, cell, dir, |cell| Passage::stop_if(puzzle.clue(cell).is_some()))
}

impl Rules for HotaruBeam {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn slots(&self, puzzle: &Puzzle) -> Vec<Slot> {
        Slot::flags(puzzle.size.inner_edges(), Ink::Line)
    }

    fn check(&self, check: &mut Check) {
        let (puzzle, answer) = (check.puzzle, check.answer);
        puzzle.free_cells().for_each(|cell| check.unbroken(cell));
        let pieces = check.pieces(|cell| Passage::stop_if(puzzle.clue(cell).is_some()));
        check.no_ring(&BEAM, &pieces);
        if pieces.is_empty() {
            check.fail(&BEAM, puzzle.size.inner_edges(), || "there is no beam".into());
        }
        for piece in pieces.iter().filter(|piece| piece.ends().iter().all(|end| puzzle.clue(end).is_some())) {
            let ([a, b], inner) = (piece.ends(), [piece.cells[1], piece.cells[piece.cells.len() - 2]]);
            let dotted = |end: Cell, next: Cell| dot(puzzle, end).is_some_and(|dir| end.step(dir) == next);
            match (dotted(a, inner[0]), dotted(b, inner[1])) {
                (true, true) => check.fail(&ARRIVAL, piece.edges(), || format!("the dots of {a} and {b} are joined")),
                (false, false) => {
                    check.fail(&BEAM, piece.edges(), || format!("the line from {a} to {b} starts at no dot"))
                }
                _ => {}
            }
        }
        for (cell, dir) in dots(puzzle) {
            if !answer.on(cell.side(dir)) {
                check.fail(&BEAM, [cell.side(dir)], || format!("no beam leaves the dot of {cell}"));
            } else if let Some(number) = puzzle.number(cell) {
                let beam = beam(puzzle, answer, cell, dir);
                let (turns, arrived) = (beam.turns(), puzzle.clue(beam.ends()[1]).is_some());
                if turns > number as usize || (arrived && turns < number as usize) {
                    check.fail(&TURNS, beam.edges(), || {
                        format!("the beam from {cell} has {} and needs {number}", counted(turns, "turn"))
                    });
                }
            }
        }
        check.one_network(&NETWORK, "circle");
    }

    fn model(&self, puzzle: &Puzzle, model: &mut Model) {
        let (size, passable) = (puzzle.size, |cell: Cell, dir: Dir| may_leave(puzzle, cell, dir));
        let usable = |edge: &Edge| {
            let ([a, b], dir) = (edge.cells(), if edge.is_vertical() { Dir::Right } else { Dir::Down });
            passable(a, dir) || passable(b, dir.opposite())
        };
        let lines = model.flags(size.inner_edges().filter(usable), &PATH);
        let flow = Flow::new(model, &lines, passable);
        for (cell, dir) in dots(puzzle) {
            model.rule(&BEAM, cell, || format!("a beam leaves the dot of {cell}"));
            model.require(flow.leaves(cell, dir));
        }
        for cell in puzzle.free_cells() {
            model.rule(&LINE, cell, || format!("one beam enters {cell} and leaves it, or none"));
            size.neighbours(cell).filter(|next| puzzle.clue(next).is_some()).for_each(|circle| model.cite(circle));
            none_or_two(model, lines_at(&lines, cell));
            flow.passes(model, cell);
        }
        model.global_rule(&BEAM, || "there must be a beam".into());
        model.require(Lit::TRUE.is(dots(puzzle).next().is_some()));
        model.global_rule(&BEAM, || "a beam cannot close on itself between circles".into());
        no_ring(model, &lines, puzzle.free_edges());
        beams::count_turns(puzzle, &flow, model);
        let used = |cell: Cell| match puzzle.clue(cell) {
            Some(_) => Lit::TRUE,
            None if lines_at(&lines, cell).iter().filter(|&&line| line != Lit::FALSE).count() < 2 => Lit::FALSE,
            None => {
                let used = model.helper();
                model.defining(|model| model.equal_any(used, lines_at(&lines, cell)));
                used
            }
        };
        let nodes: Vec<Lit> = size.cells().map(used).collect();
        if model.explaining() {
            fed_by_dots(puzzle, &lines, &nodes, model);
        }
        let links =
            size.inner_edges().map(|edge| (size.index(edge.cells()[0]), size.index(edge.cells()[1]), lines[edge]));
        model.global_rule(&NETWORK, || "all circles must be joined".into());
        connected(model, Graph::new(nodes, links));
    }

    fn draft(&self, drafting: &mut Drafting) -> Option<Draft> {
        let mut puzzle = drafting.blank();
        // One rule at a time cannot clear wide gaps, and a large board would always have some.
        let dense = drafting.difficulty.tier() == 1 && drafting.size.area() > 100;
        drafting.scatter(&mut puzzle, DOTLESS, if dense { 33 } else { 24 }, is_roomy);
        aim(&mut puzzle, drafting)?;
        let answer = drafting.solve(&puzzle, 0.2)?;
        let mut draft = Draft::revealed(puzzle, answer);
        // Beams that wander leave logic nothing to hold on to.
        for _ in 0..drafting.size.area() / 4 {
            let most = most_turns(drafting);
            let winding: Vec<Cell> =
                draft.puzzle.arrows().filter(|arrow| arrow.2 > most).map(|arrow| arrow.0).collect();
            let Some(cell) = drafting.pick(&winding) else { break };
            draft = reaim(&draft, cell, drafting).unwrap_or(draft);
        }
        Some(draft)
    }

    fn vary(&self, draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
        let (mut puzzle, spot) = (draft.puzzle.clone(), drafting.cell_near(near, 1));
        let most = if puzzle.size.area() <= 100 { 27 } else { 40 };
        match drafting.below(6) {
            0 => drafting.shift_clue(&mut puzzle, near, DOTLESS).filter(|&cell| is_roomy(&puzzle, cell)).map(drop)?,
            1 if puzzle.clue(spot).is_none() && puzzle.cell_clues().count() * 100 < most * puzzle.size.area() => {
                drafting.orbit(spot).iter().for_each(|cell| puzzle.set(cell, DOTLESS))
            }
            _ => {
                let distance = |&(cell, dir): &(Cell, Dir)| {
                    beam(&puzzle, &draft.answer, cell, dir).cells.iter().map(|own| own.distance(spot)).min()
                };
                let (nearest, _) = drafting.shuffled(dots(&puzzle)).into_iter().min_by_key(distance)?;
                return (0..4).find_map(|_| reaim(draft, nearest, drafting));
            }
        }
        aim(&mut puzzle, drafting)?;
        dots(&puzzle.clone()).for_each(|(cell, dir)| puzzle.set(cell, Clue::Arrow(Some(dir), None)));
        let answer = drafting.solve_keeping(&puzzle, &draft.answer)?;
        Some(Draft::revealed(puzzle, answer))
    }

    fn reveal(&self, puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
        let turns = |cell: Cell, dir: Dir| beam(puzzle, answer, cell, dir).turns() as u32;
        dots(puzzle).map(|(cell, dir)| (cell.into(), Clue::Arrow(Some(dir), Some(turns(cell, dir))))).collect()
    }

    fn draw(&self, puzzle: &Puzzle, painter: &mut Painter) {
        painter.board(puzzle);
        draw_tracks(puzzle.size, painter);
    }

    fn draw_clue(&self, _: &Puzzle, place: Place, clue: Clue, painter: &mut Painter) {
        let (x, y) = centre(place);
        painter.circle(Layer::Clues, Tone::Ink, (x, y), 0.36, Some(Tone::Paper));
        if let Clue::Arrow(Some(dir), _) = clue {
            let at = (x + 0.38 * dir.delta().1 as f32, y + 0.38 * dir.delta().0 as f32);
            painter.circle(Layer::Clues, Tone::Ink, at, 0.1, Some(Tone::Ink));
        }
        clue.number().into_iter().for_each(|number| painter.text(Layer::Clues, Tone::Ink, (x, y), number, 0.48, 0.5));
    }

    #[cfg(test)]
    fn sample(&self, drafting: &mut Drafting) -> Option<Puzzle> {
        let (mut puzzle, density) = (drafting.blank(), drafting.between(8, 35) as usize);
        drafting.scatter(&mut puzzle, DOTLESS, density, |_, _| true);
        aim(&mut puzzle, drafting);
        let answer = drafting.solve(&puzzle, 0.5);
        for (place, clue) in answer.map_or(Vec::new(), |answer| self.reveal(&puzzle, &answer)) {
            let Clue::Arrow(dir, _) = clue else { continue };
            match drafting.below(16) {
                0 => puzzle.set(place, Clue::Arrow(None, Some(1))),
                1 | 2 => puzzle.set(place, Clue::Arrow(dir, Some(drafting.below(5) as u32))),
                3..=7 => {}
                _ => puzzle.set(place, clue),
            }
        }
        Some(puzzle)
    }
}

/// Each point in use between the circles is joined to some dot. The dots count as one node, the last.
fn fed_by_dots(puzzle: &Puzzle, lines: &PlaceMap<Lit>, used: &[Lit], model: &mut Model) {
    let size = puzzle.size;
    let between = size.cells().zip(used).map(|(cell, &lit)| if puzzle.clue(cell).is_some() { Lit::FALSE } else { lit });
    let inner = puzzle.free_edges().map(|edge| (size.index(edge.cells()[0]), size.index(edge.cells()[1]), lines[edge]));
    let firsts = dots(puzzle).filter(|&(cell, dir)| size.contains(cell.step(dir)));
    let firsts = firsts.map(|(cell, dir)| (size.area(), size.index(cell.step(dir)), lines[cell.side(dir)]));
    model.global_rule(&BEAM, || "every line comes from a dot".into());
    connected(model, Graph::new(between.chain([Lit::TRUE]).collect(), inner.chain(firsts)));
}

fn most_turns(drafting: &Drafting) -> u32 {
    1 + u32::from(drafting.difficulty.tier())
}

/// The draft with a new dot and few turns for one circle. The other beams change as little as they can.
fn reaim(draft: &Draft, cell: Cell, drafting: &mut Drafting) -> Option<Draft> {
    let (mut puzzle, mut answer) = (draft.puzzle.clone(), draft.answer.clone());
    beam(&puzzle, &draft.answer, cell, dot(&puzzle, cell)?).edges().for_each(|edge| answer.set(edge, 0));
    dots(&draft.puzzle).for_each(|(other, dir)| puzzle.set(other, Clue::Arrow(Some(dir), None)));
    puzzle.set(cell, DOTLESS);
    aim(&mut puzzle, drafting)?;
    let turns = drafting.below(1 + most_turns(drafting) as usize) as u32;
    puzzle.set(cell, Clue::Arrow(dot(&puzzle, cell), Some(turns)));
    let answer = drafting.solve_keeping(&puzzle, &answer)?;
    Some(Draft::revealed(puzzle, answer))
}

fn is_roomy(puzzle: &Puzzle, circle: Cell) -> bool {
    puzzle.size.neighbours(circle).filter(|next| puzzle.clue(next).is_some()).count() < 2
}

/// Gives each circle with no dot one, which faces no point that another dot faces.
fn aim(puzzle: &mut Puzzle, drafting: &mut Drafting) -> Option<()> {
    let dotless = puzzle.cell_clues().filter(|clue| clue.1 == DOTLESS).map(|clue| clue.0);
    for cell in drafting.shuffled(dotless) {
        let is_faced = |point: Cell| Dir::ALL.iter().any(|&dir| dot(puzzle, point.step(dir)) == Some(dir.opposite()));
        let is_free = |&dir: &Dir| match puzzle.clue(cell.step(dir)) {
            Some(_) => dot(puzzle, cell.step(dir)) != Some(dir.opposite()),
            None => puzzle.size.contains(cell.step(dir)) && !is_faced(cell.step(dir)),
        };
        let dir = drafting.shuffled(Dir::ALL).into_iter().find(is_free)?;
        puzzle.set(cell, Clue::Arrow(Some(dir), None));
    }
    Some(())
}
