//! Nurikabe. A cell has a variable for an island only if that island can reach it.

mod draft;

use enpitsu_kernel::Pace;

use crate::genres::prelude::*;
use crate::vocabulary::connectivity::connected_with_size;
use crate::vocabulary::graph::Graph;
use crate::vocabulary::islands::{reach, within};
use crate::vocabulary::shading::{no_2x2, shaded_connected};

const ONE_CLUE: Rule =
    Rule::new("one-clue", "Shade cells, but no clue. Each island of unshaded cells has exactly one clue.");
const AREA: Rule = Rule::new("island-area", "A number is the area of its island.");
const REACH: Rule =
    Rule::technique("reach", "An island cannot take a cell that is further away than it has cells left.");
const TOTAL: Rule = Rule::technique("total", "The cells that the islands do not take are all the shaded cells.");

static SPEC: Spec = Spec {
    id: "nurikabe",
    name: "Nurikabe",
    japanese: "ぬりかべ",
    aliases: &[],
    rules: &[&ONE_CLUE, &AREA, &SHADED_CONNECTED, &NO_2X2],
    notes: Some(phrase!("nurikabe-notes")),
    clues: &[ANCHORED_NUMBER],
    walls: Walls::None,
    variants: &[],
    formats: Formats::Grid {
        names: &["nurikabe"],
        link: &[&link::Numbers(Site::Cells)],
        file_id: FileId::new("nurikabe", 0),
        file: &[&file::NUMBERS_AND_SHADING],
    },
    grid: GridStyle::Solid,
    key: KeyStyle::FilledRuns,
    recipe: Recipe::new(10, Symmetry::None, Thinning::Keep),
    example: example!("nurikabe"),
};

pub(super) struct Nurikabe;
pub(super) static GENRE: Nurikabe = Nurikabe;

impl Rules for Nurikabe {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn slots(&self, puzzle: &Puzzle) -> Vec<Slot> {
        Slot::flags(puzzle.free_cells(), Ink::Shade)
    }

    fn check(&self, check: &mut Check) {
        let (puzzle, answer) = (check.puzzle, check.answer);
        let islands = Rooms::groups(puzzle.size, |cell| !answer.on(cell));
        for (id, cells) in islands.iter().enumerate() {
            let closed = || [cells, &islands.surroundings(id)].concat();
            let clues: Vec<Cell> = cells.iter().copied().filter(|&cell| puzzle.clue(cell).is_some()).collect();
            match (&clues[..], clues.first().and_then(|&clue| puzzle.number(clue))) {
                ([], _) => check.fail(&ONE_CLUE, closed(), || format!("the island at {} has no clue", cells[0])),
                ([a, b, ..], _) => check.fail(&ONE_CLUE, cells, || format!("{a} and {b} are clues of one island")),
                ([clue], Some(area)) if area as usize != cells.len() => {
                    let evidence = if cells.len() > area as usize { cells.to_vec() } else { closed() };
                    check.fail(&AREA, evidence, || {
                        format!("the island of the {area} at {clue} has {}", counted(cells.len(), "cell"))
                    });
                }
                _ => {}
            }
        }
        check.shaded_connected();
        check.no_2x2(|cell| answer.on(cell), "fully shaded");
    }

    fn model(&self, puzzle: &Puzzle, model: &mut Model) {
        let (size, shaded) = (puzzle.size, model.flags(puzzle.free_cells(), &Words::SHADED));
        let mut owners: Grid<Vec<(Cell, Lit)>> = Grid::filled(size, Vec::new());
        for (root, clue) in puzzle.cell_clues() {
            let area = clue.number().map(|area| area as usize);
            let clear = |cell: Cell| {
                size.neighbours(cell).chain([cell]).all(|near| near == root || puzzle.clue(near).is_none())
            };
            let cells = within(size, root, area.unwrap_or(usize::MAX).saturating_sub(1), clear);
            if !model.spend(8 * cells.len()) {
                return;
            }
            let text = |cell: Cell| {
                ["belongs", "does not belong"].map(|verb| format!("{cell} {verb} to the {clue} at {root}"))
            };
            let lits: Vec<Lit> = cells
                .iter()
                .map(|&cell| if cell == root { Lit::TRUE } else { model.possibility(cell, || text(cell)) })
                .collect();
            cells.iter().zip(&lits).for_each(|(&cell, &lit)| owners[cell].push((root, lit)));
            let graph = Graph::of_cells(&cells, lits.clone());
            model.rule(&AREA, root, || {
                format!(
                    "the island of the {clue} at {root} is {}",
                    area.map_or("one piece".into(), |area| format!("one piece of {}", counted(area, "cell")))
                )
            });
            area.into_iter().for_each(|area| model.exactly(lits.iter().copied(), area));
            if area.is_none_or(|area| area > 2) {
                connected_with_size(model, graph.clone(), area.unwrap_or(0), Pace::Local);
            }
            if let Some(area) = area.filter(|&area| area > 2) {
                model.rule(&REACH, root, || format!("the {clue} at {root} has too few cells left to reach far"));
                reach(model, graph, cells.binary_search(&root).unwrap_or(0), area);
            }
        }
        let owned = |cell: Cell, root: Cell| {
            owners[cell].binary_search_by_key(&root, |owner| owner.0).map_or(Lit::FALSE, |index| owners[cell][index].1)
        };
        for cell in size.cells() {
            let lits = owners[cell].iter().map(|owner| owner.1);
            model.define();
            model.at_most(lits.clone().chain([shaded[cell]]), 1);
            model.rule(&ONE_CLUE, cell, || match owners[cell].is_empty() {
                true => format!("no island can reach {cell}"),
                false => format!("{cell} is shaded unless an island can reach it"),
            });
            model.any(lits.chain([shaded[cell]]));
            for next in size.neighbours(cell).filter(|_| !owners[cell].is_empty()) {
                model.rule(&ONE_CLUE, cell, || format!("{next} is shaded unless it can join the island of {cell}"));
                owners[cell].iter().for_each(|&(root, lit)| model.any([!lit, shaded[next], owned(next, root)]));
            }
        }
        let islands: Option<usize> = puzzle.cell_clues().map(|(_, clue)| Some(clue.number()? as usize)).sum();
        if let Some(count) = islands.and_then(|islands| size.area().checked_sub(islands)) {
            model.global_rule(&TOTAL, || format!("the islands leave exactly {}", counted(count, "shaded cell")));
            puzzle.cell_clues().for_each(|(cell, _)| model.cite(cell));
            model.exactly(size.cells().map(|cell| shaded[cell]), count);
        }
        no_2x2(model, &shaded, "fully shaded");
        shaded_connected(model, &shaded);
    }

    fn draft(&self, drafting: &mut Drafting) -> Option<Draft> {
        draft::fresh(drafting)
    }

    fn vary(&self, draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
        draft::vary(draft, near, drafting)
    }

    fn reveal(&self, puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
        let islands = Rooms::groups(puzzle.size, |cell| !answer.on(cell));
        puzzle.cell_clues().map(|(cell, _)| (cell.into(), Clue::Number(islands.holding(cell).len() as u32))).collect()
    }
}
