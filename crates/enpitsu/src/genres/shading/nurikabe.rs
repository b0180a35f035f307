//! Nurikabe. A cell has a variable for an island only if that island can reach it.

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
    notes: "A `?` is an island of any area. Islands may meet at corners.",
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
    example: r"nurikabe
        [grid]
        4 . . . . .
        . . . . . .
        . 3 . 3 . .
        . . . . . .
        . . . . . 3
        1 . . . . .",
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
            model.rule(&ONE_CLUE, cell, || format!("{cell} is shaded unless an island can reach it"));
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
        let mut puzzle = drafting.blank();
        let apart = |puzzle: &Puzzle, cell: Cell| {
            puzzle.cell_clues().all(|other| other.0 == cell || other.0.distance(cell) > 2)
        };
        drafting.scatter(&mut puzzle, Clue::Unknown, 9, apart);
        let mut answer = puzzle.blank_answer();
        puzzle.free_cells().for_each(|cell| answer.set(cell, 1));
        drain(puzzle, answer, drafting)
    }

    /// Moves a clue within its island, or floods an island and grows the islands again.
    fn vary(&self, draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
        let (mut puzzle, mut answer) = (draft.puzzle.clone(), draft.answer.clone());
        let (islands, spot) = (Rooms::groups(puzzle.size, |cell| !answer.on(cell)), drafting.cell_near(near, 1));
        let island = islands.iter().min_by_key(|cells| cells.iter().map(|cell| cell.distance(spot)).min())?;
        let root = *island.iter().find(|cell| puzzle.clue(cell).is_some())?;
        if drafting.symmetry == Symmetry::None && drafting.chance(0.5) {
            let to = drafting.pick(island).filter(|&to| to != root)?;
            puzzle.set(root, None);
            puzzle.set(to, Clue::Unknown);
            return Some(Draft::revealed(puzzle, answer));
        }
        let gone = drafting.chance(0.5);
        for root in drafting.orbit(root) {
            islands.holding(root).iter().for_each(|&cell| answer.set(cell, i32::from(gone || cell != root)));
            puzzle.set(root, (!gone).then_some(Clue::Unknown));
        }
        drain(puzzle, answer, drafting)
    }

    fn reveal(&self, puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
        let islands = Rooms::groups(puzzle.size, |cell| !answer.on(cell));
        puzzle.cell_clues().map(|(cell, _)| (cell.into(), Clue::Number(islands.holding(cell).len() as u32))).collect()
    }
}

/// Grows islands, or starts new ones, until no 2x2 block is shaded. The shaded cells stay connected.
fn drain(mut puzzle: Puzzle, mut answer: Answer, drafting: &mut Drafting) -> Option<Draft> {
    let size = puzzle.size;
    let is_pool = |answer: &Answer, corner: Corner| corner.cells().iter().all(|cell| answer.on(cell));
    for round in 0..8 {
        for corner in drafting.shuffled(size.inner_corners()) {
            for cell in drafting.shuffled(corner.cells()) {
                if !is_pool(&answer, corner) {
                    break;
                }
                let islands = Rooms::groups(size, |cell| !answer.on(cell));
                let mut touched: Vec<usize> = size.neighbours(cell).filter_map(|next| islands.find(next)).collect();
                touched.dedup();
                let cells = match touched[..] {
                    [island] if islands[island].len() < 4 + round => vec![cell],
                    [] if round >= 3 => drafting.orbit(cell),
                    _ => continue,
                };
                let mut trial = answer.clone();
                cells.iter().for_each(|cell| trial.set(cell, 0));
                let grown = Rooms::groups(size, |cell| !trial.on(cell)).len()
                    == islands.len() + if touched.is_empty() { cells.len() } else { 0 };
                if grown && Rooms::groups(size, |cell| trial.on(cell)).len() == 1 {
                    cells.iter().filter(|_| touched.is_empty()).for_each(|cell| puzzle.set(cell, Clue::Unknown));
                    answer = trial;
                }
            }
        }
    }
    let sound = !size.inner_corners().any(|corner| is_pool(&answer, corner))
        && Rooms::groups(size, |cell| answer.on(cell)).len() == 1;
    sound.then(|| Draft::revealed(puzzle, answer))
}
