//! Mochikoro. Each clue chooses among its rectangles.

mod draft;

use enpitsu_kernel::Pace;

use crate::genres::prelude::*;
use crate::vocabulary::connectivity::connected;
use crate::vocabulary::graph::Graph;
use crate::vocabulary::shading::{no_2x2, not_blank, reveal_areas};
use crate::vocabulary::table::{Ways, one_of};
use crate::vocabulary::tiling::rectangles_around;

const RECTANGLES: Rule =
    Rule::new("rectangles", "Shade cells, but no clue. Each island of unshaded cells is a rectangle.");
const ONE_CLUE: Rule = Rule::new("one-clue", "An island has at most one clue.");
const AREA: Rule = Rule::new("island-area", "A number is the area of its island.");
const NETWORK: Rule = Rule::new("islands-connected", "The islands form one network through their corners.");

static SPEC: Spec = Spec {
    id: "mochikoro",
    name: "Mochikoro",
    japanese: "モチコロ",
    aliases: &[],
    rules: &[&RECTANGLES, &ONE_CLUE, &AREA, &NETWORK, &NO_2X2, &NOT_BLANK],
    notes: Some(phrase!("mochikoro-notes")),
    clues: &[CELL_NUMBER],
    walls: Walls::None,
    variants: &[],
    formats: Formats::Grid {
        names: &["mochikoro"],
        link: &[&link::Numbers(Site::Cells)],
        file_id: FileId::new("mochikoro", 0),
        file: &[&file::NUMBERS, &file::SHADING],
    },
    grid: GridStyle::Solid,
    key: KeyStyle::FilledRuns,
    recipe: Recipe::new(10, Symmetry::None, Thinning::To(11)),
    example: example!("mochikoro"),
};

pub(super) struct Mochikoro;

pub(super) static GENRE: Mochikoro = Mochikoro;

impl Rules for Mochikoro {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn slots(&self, puzzle: &Puzzle) -> Vec<Slot> {
        Slot::flags(puzzle.free_cells(), Ink::Shade)
    }

    fn check(&self, check: &mut Check) {
        let (puzzle, answer, size) = (check.puzzle, check.answer, check.size);
        for cells in size.inner_corners().map(Corner::cells) {
            if cells.iter().filter(|cell| answer.on(cell)).count() == 1 {
                check.fail(&RECTANGLES, cells, || format!("an island turns a corner in the 2x2 block at {}", cells[0]));
            }
        }
        let islands = islands(size, answer);
        for (id, cells) in islands.iter().enumerate() {
            let mut clues = cells.iter().filter(|cell| puzzle.clue(cell).is_some());
            let Some(clue) = clues.next() else { continue };
            if let Some(other) = clues.next() {
                check.fail(&ONE_CLUE, cells, || format!("{clue} and {other} are clues of one island"));
            } else if let Some(area) = puzzle.number(clue).filter(|&area| area as usize != cells.len()) {
                let fence = if cells.len() < area as usize { islands.surroundings(id) } else { Vec::new() };
                check.fail(&AREA, [cells, &fence].concat(), || {
                    format!("the island of the {area} at {clue} has {}", counted(cells.len(), "cell"))
                });
            }
        }
        check_network(check);
        check.no_2x2(|cell| answer.on(cell), "fully shaded");
        check.not_blank();
    }

    fn model(&self, puzzle: &Puzzle, model: &mut Model) {
        let (size, shaded) = (puzzle.size, model.flags(puzzle.free_cells(), &Words::SHADED));
        for (cell, clue) in puzzle.cell_clues() {
            let area = clue.number().map(|area| area as usize);
            let fits = |width: i32, height: i32| area.is_none_or(|area| area == (width * height) as usize);
            let mut ways = Ways::default();
            for rect in rectangles_around(model, puzzle, cell, area.unwrap_or(usize::MAX), fits) {
                let shore = rect.cells().flat_map(|cell| size.neighbours(cell)).filter(|&next| !rect.contains(next));
                ways.add(shore.map(|cell| shaded[cell]).chain(rect.cells().map(|cell| !shaded[cell])));
            }
            model.rule(&AREA, cell, || {
                format!("the island of the {clue} at {cell} must be a rectangle that still fits, with a shaded shore")
            });
            one_of(model, ways, [], Pace::Local);
        }
        for corner in size.inner_corners() {
            let block = corner.cells().map(|cell| shaded[cell]);
            model.rule(&RECTANGLES, corner, || {
                format!("an island cannot turn a corner in the 2x2 block at {}", corner.cells()[0])
            });
            (0..4).for_each(|odd| model.forbid((0..4).map(|index| block[index].is(index == odd))));
        }
        no_2x2(model, &shaded, "fully shaded");
        let pairs = size
            .cells()
            .flat_map(|cell| around(size, cell).filter(move |&next| next > cell).map(move |next| (cell, next)));
        let edges = pairs.map(|(a, b)| (size.index(a), size.index(b), Lit::TRUE));
        model.global_rule(&NETWORK, || "the islands must be connected through their corners".into());
        connected(model, Graph::new(size.cells().map(|cell| !shaded[cell]).collect(), edges));
        not_blank(model, &shaded);
    }

    fn draft(&self, drafting: &mut Drafting) -> Option<Draft> {
        draft::fresh(drafting)
    }

    fn vary(&self, draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
        draft::varied(draft, near, drafting)
    }

    fn reveal(&self, puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
        reveal_areas(puzzle, &islands(puzzle.size, answer))
    }
}

fn islands(size: Size, answer: &Answer) -> Rooms {
    Rooms::groups(size, |cell| !answer.on(cell))
}

/// The cells that share a side or a corner with a cell.
fn around(size: Size, cell: Cell) -> impl Iterator<Item = Cell> {
    let block = Rect { top: cell.row - 1, left: cell.col - 1, bottom: cell.row + 2, right: cell.col + 2 };
    block.cells().filter(move |&next| next != cell && size.contains(next))
}

/// The groups of islands that meet at corners, each as its first cell and the shaded cells around it.
fn networks(size: Size, answer: &Answer) -> Vec<(Cell, Vec<Cell>)> {
    let (mut seen, mut networks) = (Grid::filled(size, false), Vec::new());
    for first in size.cells().filter(|cell| !answer.on(cell)) {
        if std::mem::replace(&mut seen[first], true) {
            continue;
        }
        let (mut open, mut fence) = (vec![first], Vec::new());
        while let Some(cell) = open.pop() {
            for next in around(size, cell) {
                if answer.on(next) {
                    fence.push(next);
                } else if !std::mem::replace(&mut seen[next], true) {
                    open.push(next);
                }
            }
        }
        fence.sort_unstable();
        fence.dedup();
        networks.push((first, fence));
    }
    networks
}

fn check_network(check: &mut Check) {
    let mut networks = networks(check.size, check.answer);
    networks.sort_by_key(|network| network.1.len());
    let Some((main, _)) = networks.pop() else { return };
    for (first, fence) in networks {
        check.fail(&NETWORK, fence.into_iter().chain([first, main]), || {
            format!("the island at {first} is cut off from the island at {main}")
        });
    }
}
