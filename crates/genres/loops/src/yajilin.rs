//! Yajilin.

use crate::genres::prelude::*;
use crate::vocabulary::loops::{Lattice, lines_at, simple_loop, visited_if};
use crate::vocabulary::shading::no_touch;

const LOOP: Rule = ONE_LOOP.worded("Draw exactly one loop through the centres of cells that have no clue.");
const SHADED_OR_LOOP: Rule = Rule::new("shaded-or-loop", "Every cell without a clue is either shaded or on the loop.");
const ARROW: Rule =
    Rule::new("arrow-count", "A number counts the shaded cells in the direction of its arrow, as far as the frame.");
const OUTSIDE: Rule = Rule::new("shaded-outside", "In the variant `outside`, no shaded cell lies inside the loop.");

const CELL: Words = Words { yes: "shaded", no: "on the loop" };
const BLANK: Clue = Clue::Arrow(None, None);

static SPEC: Spec = Spec {
    id: "yajilin",
    name: "Yajilin",
    japanese: "ヤジリン",
    aliases: &[],
    rules: &[&LOOP, &LINE, &SHADED_OR_LOOP, &NO_TOUCH, &ARROW, &OUTSIDE],
    notes: Some(phrase!("yajilin-notes")),
    clues: &[
        ClueForm::new("arrow", Site::Cells, ClueKind::Arrow, Spare::Blank),
        ClueForm::new("block", Site::Cells, ClueKind::Block(None), Spare::Never),
    ],
    walls: Walls::None,
    variants: &[
        Variant { flag: 'o', name: "outside", text: "No shaded cell lies inside the loop." },
        Variant { flag: 'b', name: "grey", text: "Clue cells are drawn in grey. No rule changes." },
    ],
    formats: Formats::Grid {
        names: &["yajilin", "yajirin"],
        link: &[&link::Arrows],
        file_id: FileId::new("yajilin", 0),
        file: &[&file::VariantLine('o'), &file::ARROWS, &file::SHADING, &file::LINES],
    },
    grid: GridStyle::Solid,
    key: KeyStyle::Segments,
    recipe: Recipe::new(10, Symmetry::HalfTurn, Thinning::Keep),
    example: example!("yajilin"),
};

pub(super) struct Yajilin;
pub(super) static GENRE: Yajilin = Yajilin;

impl Rules for Yajilin {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn slots(&self, puzzle: &Puzzle) -> Vec<Slot> {
        let mut slots =
            [Slot::flags(puzzle.free_cells(), Ink::Shade), Slot::flags(puzzle.free_edges(), Ink::Line)].concat();
        slots.sort_by_key(|slot| slot.place.half());
        slots
    }

    fn check(&self, check: &mut Check) {
        let (puzzle, answer) = (check.puzzle, check.answer);
        check.simple_loop(Lattice::Centres);
        check.no_touch();
        check.arrow_counts(&ARROW, |_| true);
        for cell in puzzle.free_cells() {
            match (answer.on(cell), check.exits(cell).next()) {
                (true, Some(dir)) => check.fail(&SHADED_OR_LOOP, [Place::Cell(cell), cell.side(dir).into()], || {
                    format!("the loop enters the shaded cell {cell}")
                }),
                (false, None) => {
                    check.fail(&SHADED_OR_LOOP, cell.sides().map(Place::Edge).into_iter().chain([cell.into()]), || {
                        format!("{cell} is neither shaded nor on the loop")
                    })
                }
                _ => {}
            }
            if answer.on(cell) && puzzle.has_variant('o') {
                let crossings = puzzle.size.ray(cell, Dir::Left).map(|other| other.side(Dir::Down));
                if crossings.clone().filter(|edge| answer.on(edge)).count() % 2 == 1 {
                    check.fail(&OUTSIDE, crossings.map(Place::Edge).chain([cell.into()]), || {
                        format!("the shaded cell {cell} is inside the loop")
                    });
                }
            }
        }
    }

    fn model(&self, puzzle: &Puzzle, model: &mut Model) {
        let shaded = model.flags(puzzle.free_cells(), &CELL);
        let lines = model.flags(puzzle.free_edges(), &Words::LOOP);
        for cell in puzzle.free_cells() {
            let is_dead_end = lines_at(&lines, cell).iter().filter(|&&line| line != Lit::FALSE).count() < 2;
            model.rule(&SHADED_OR_LOOP, cell, || match is_dead_end {
                true => format!("the loop cannot pass through the dead end at {cell}"),
                false => format!("the loop passes through {cell} unless it is shaded"),
            });
            lines_at(&lines, cell).into_iter().for_each(|line| model.forbid([line, shaded[cell]]));
            visited_if(model, !shaded[cell], lines_at(&lines, cell));
        }
        no_touch(model, &shaded);
        for (cell, dir, count) in puzzle.arrows() {
            model.rule(&ARROW, cell, || format!("the arrow at {cell} points at {}", counted(count, "shaded cell")));
            model.exactly(puzzle.size.ray(cell, dir).map(|other| shaded[other]), count as usize);
        }
        let inside = simple_loop(model, Lattice::Centres, &lines);
        for cell in puzzle.free_cells().filter(|_| puzzle.has_variant('o')) {
            model.rule(&OUTSIDE, cell, || "a shaded cell lies outside the loop".into());
            model.forbid([shaded[cell], inside[cell.corners()[0]]]);
        }
    }

    fn draft(&self, drafting: &mut Drafting) -> Option<Draft> {
        let mut puzzle = drafting.blank();
        let roomy = |puzzle: &Puzzle, cell: Cell| {
            puzzle.size.neighbours(cell).filter(|&next| puzzle.clue(next).is_some()).count() < 2
        };
        drafting.scatter(&mut puzzle, BLANK, 11, roomy);
        let answer = drafting.solve(&puzzle, 0.4)?;
        aim(&mut puzzle, drafting);
        Some(Draft::revealed(puzzle, answer))
    }

    fn vary(&self, draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
        let (mut puzzle, spot) = (draft.puzzle.clone(), drafting.cell_near(near, 1));
        // A large board has more places that can get stuck, and needs more room for mending them.
        let most = if puzzle.size.area() <= 100 { 15 } else { 21 };
        match drafting.below(4) {
            0 => {
                let watchers: Vec<(Cell, Dir)> = Dir::ALL
                    .iter()
                    .flat_map(|&dir| puzzle.size.ray(spot, dir).map(move |cell| (cell, dir.opposite())))
                    .filter(|watcher| puzzle.clue(watcher.0).is_some())
                    .collect();
                let (cell, dir) = drafting.pick(&watchers)?;
                puzzle.set(cell, Clue::Arrow(Some(dir), None));
                return Some(Draft::revealed(puzzle, draft.answer.clone()));
            }
            1 => {}
            2 if puzzle.cell_clues().count() * 100 < most * puzzle.size.area() => {
                drafting.orbit(spot).iter().for_each(|cell| puzzle.set(cell, BLANK))
            }
            _ => _ = drafting.shift_clue(&mut puzzle, near, BLANK)?,
        }
        aim(&mut puzzle, drafting);
        drafting.resolve(puzzle, &draft.answer, near)
    }

    fn reveal(&self, puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
        let counted = |cell: Cell, dir| {
            (
                cell.into(),
                Clue::Arrow(
                    Some(dir),
                    Some(puzzle.size.ray(cell, dir).filter(|other| answer.on(other)).count() as u32),
                ),
            )
        };
        let clues = puzzle.cell_clues().flat_map(|(cell, clue)| Dir::ALL.map(|dir| (cell, clue, dir)));
        let aimed = |&(_, clue, dir): &(Cell, Clue, Dir)| matches!(clue, Clue::Arrow(own, _) if own.is_none_or(|own| own == dir));
        clues
            .filter(aimed)
            .filter(|clue| puzzle.size.contains(clue.0.step(clue.2)))
            .map(|(cell, _, dir)| counted(cell, dir))
            .collect()
    }

    fn draw_clue(&self, puzzle: &Puzzle, place: Place, clue: Clue, painter: &mut Painter) {
        let block = clue == Clue::Block(None);
        place
            .cell()
            .filter(|_| block || puzzle.has_variant('b'))
            .into_iter()
            .for_each(|cell| painter.fill(Layer::Ground, Tone::Tint, cell));
        if !block {
            painter.clue(place, clue);
        }
    }
}

/// Gives each arrow with no direction one, and leans to the long ways.
fn aim(puzzle: &mut Puzzle, drafting: &mut Drafting) {
    for cell in puzzle.size.cells() {
        if puzzle.clue(cell) == Some(BLANK) {
            let ways: Vec<Dir> =
                Dir::ALL.iter().flat_map(|&dir| puzzle.size.ray(cell, dir).map(move |_| dir)).collect();
            puzzle.set(cell, Clue::Arrow(drafting.pick(&ways), None));
        }
    }
}
