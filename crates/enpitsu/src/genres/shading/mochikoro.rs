//! Mochikoro. Each clue chooses among its rectangles.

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
    notes: "An island need not have a clue, and the shaded cells need not be connected. A `?` is an island of any area.",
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
    recipe: Recipe::new(10, Symmetry::None, Thinning::To(12)),
    example: r"mochikoro
[grid]
1 . 1 . . 1
. . . . . .
1 . . 1 . .
. . . . . 4
. . . . . .
1 . . 1 . .",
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
        if drafting.symmetry == Symmetry::Mirrors {
            return drafting
                .refuse("too few islands of a Mochikoro can have a clue under two mirrors; choose another symmetry");
        }
        let mut answer = Answer::new(drafting.size);
        drafting.size.cells().for_each(|cell| answer.set(cell, 1));
        let start = drafting.size.cell(drafting.below(drafting.size.area()));
        answer.set(start, 0);
        Some(numbered(drain(answer, start, drafting)?, Vec::new(), drafting))
    }

    /// Moves a clue near the place within its island, perhaps after drawing the islands there afresh.
    fn vary(&self, draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
        let spot = drafting.cell_near(near, 1);
        let answer =
            if drafting.chance(0.6) { drain(draft.answer.clone(), spot, drafting)? } else { draft.answer.clone() };
        let kept = [spot].into_iter().chain(draft.puzzle.cell_clues().map(|clue| clue.0)).collect();
        Some(numbered(answer, kept, drafting))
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

/// A number in each island, where the symmetry allows one.
fn numbered(answer: Answer, first: Vec<Cell>, drafting: &mut Drafting) -> Draft {
    let cells = first.into_iter().chain(drafting.shuffled(drafting.size.cells()));
    let puzzle = drafting.anchor(drafting.blank(), &islands(drafting.size, &answer), cells);
    Draft { puzzle, answer }
}

/// Redraws the islands at a cell, and then at one flaw after another, until no 2x2 block is shaded and few islands
/// are single cells.
fn drain(mut answer: Answer, mut spot: Cell, drafting: &mut Drafting) -> Option<Answer> {
    let (size, mut least) = (drafting.size, usize::MAX);
    for _ in 0..10 * size.area() {
        let mut next = answer.clone();
        let mut starts = Vec::new();
        // The islands at the spot sink, and new ones hang on the corners of the others.
        for cell in around(size, spot).chain([spot]).filter(|cell| !answer.on(cell) && cell.distance(spot) < 2) {
            island_at(&answer, cell, size).cells().for_each(|cell| next.set(cell, 1));
        }
        let window = Rect { top: spot.row - 3, left: spot.col - 3, bottom: spot.row + 4, right: spot.col + 4 };
        for cell in window.cells().filter(|&cell| size.contains(cell) && !next.on(cell)) {
            starts.extend(corners_of(Rect::around(&[cell])));
        }
        if starts.is_empty() && size.cells().all(|cell| next.on(cell)) {
            starts.push((spot, 1, 1));
        }
        hang_islands(&mut next, starts, drafting);
        let is_pool = |corner: &Corner| corner.cells().iter().all(|cell| next.on(cell));
        let is_speck = |&cell: &Cell| !next.on(cell) && size.neighbours(cell).all(|near| next.on(near));
        let mut flaws: Vec<Cell> = size.inner_corners().filter(is_pool).map(|corner| corner.cells()[0]).collect();
        let specks = drafting.shuffled(size.cells().filter(is_speck));
        flaws.extend(specks.into_iter().skip(1 + size.area() / 50));
        if (flaws.len() <= least || drafting.chance(0.03)) && networks(size, &next).len() == 1 {
            let Some(flaw) = drafting.pick(&flaws) else { return Some(next) };
            (answer, least, spot) = (next, flaws.len(), flaw);
        }
        spot = drafting.cell_near(spot.into(), 1);
        if drafting.budget.is_stopped() {
            break;
        }
    }
    None
}

fn island_at(answer: &Answer, cell: Cell, size: Size) -> Rect {
    Rect::around(&Dir::ALL.map(|dir| size.ray(cell, dir).take_while(|other| !answer.on(other)).last().unwrap_or(cell)))
}

/// The cells at the corners of a block, each with the steps down and right that lead away from it.
fn corners_of(rect: Rect) -> impl Iterator<Item = (Cell, i32, i32)> {
    [(rect.top - 1, -1), (rect.bottom, 1)].into_iter().flat_map(move |(row, down)| {
        [(rect.left - 1, -1), (rect.right, 1)].map(|(col, right)| (Cell::new(row, col), down, right))
    })
}

/// Hangs random rectangles on corners, and more on theirs, while any fit.
fn hang_islands(answer: &mut Answer, mut starts: Vec<(Cell, i32, i32)>, drafting: &mut Drafting) {
    let size = drafting.size;
    while !starts.is_empty() {
        let (start, down, right) = starts.swap_remove(drafting.below(starts.len()));
        let clear = |cell: Cell| size.contains(cell) && size.neighbours(cell).chain([cell]).all(|near| answer.on(near));
        if !clear(start) {
            continue;
        }
        let mut far =
            || Cell::new(start.row + down * drafting.between(0, 3), start.col + right * drafting.between(0, 3));
        let rects = std::iter::repeat_with(|| Rect::around(&[start, far()])).take(24);
        let fitting = rects.filter(|rect| (2..=9).contains(&rect.area()) && rect.cells().all(clear)).take(4);
        let rect = fitting.max_by_key(|rect| rect.area()).unwrap_or(Rect::around(&[start]));
        rect.cells().for_each(|cell| answer.set(cell, 0));
        starts.extend(corners_of(rect));
    }
}
