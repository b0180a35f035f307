//! Fillomino. Each cell chooses among the small sizes and those that clues show. Any other size is one candidate,
//! "large", whose regions are told apart by borders: a variable for every size would grow with the square of the area.

use crate::genres::prelude::*;
use crate::vocabulary::graph::Graph;
use crate::vocabulary::islands::within;
use crate::vocabulary::large_regions::large_regions;
use crate::vocabulary::region_size::group_sizes;

const ALL_FILLED: Rule = FILLED.worded("Split the grid into regions, and write in each cell the area of its region.");
const AREA: Rule = Rule::new(
    "region-area",
    "Regions that touch have different areas, so each connected group of a number has that many cells.",
);
const BORDER: Rule = Rule::new("border", "A border, given or drawn, has different numbers on its two sides.");
const AT_MOST_THREE: Variant = Variant { flag: 't', name: "small", text: "No region has more than 3 cells." };
const LARGE: Words = Words { yes: "in a large region with no clue", no: "not in a large region without a clue" };

/// `X` is a given border.
const BORDERS: file::Layer = file::Layer {
    read: |token, place, puzzle, answer| match token {
        "X" | "-X" => {
            let _: () = puzzle.walls[place] = true;
            Some(())
        }
        _ => (file::BORDERS.read)(token, place, puzzle, answer),
    },
    write: |place, puzzle, answer| {
        if puzzle.walls[place] { "X".into() } else { (file::BORDERS.write)(place, puzzle, answer) }
    },
    ..file::BORDERS
};

static SPEC: Spec = Spec {
    id: "fillomino",
    name: "Fillomino",
    japanese: "フィルオミノ",
    aliases: &[],
    rules: &[&ALL_FILLED, &AREA, &BORDER],
    notes: Some(phrase!("fillomino-notes")),
    clues: &[CELL_NUMBER],
    walls: Walls::Loose,
    variants: &[AT_MOST_THREE],
    formats: Formats::Grid {
        names: &["fillomino", "fillomino01"],
        link: &[
            &link::Numbers(Site::Cells),
            &link::Optional { part: &link::Walls, needed: |puzzle| puzzle.walls.entries().next().is_some() },
        ],
        file_id: FileId::new("fillomino", 0),
        file: &[&file::VariantLine('t'), &file::NUMBERS, &file::WRITTEN_NUMBERS, &BORDERS],
    },
    grid: GridStyle::Dashed,
    key: KeyStyle::Values,
    recipe: Recipe::new(10, Symmetry::HalfTurn, Thinning::To(42)),
    example: example!("fillomino"),
};

pub(super) struct Fillomino {
    /// Every size up to this has its own candidate.
    small: usize,
}

pub(super) static GENRE: Fillomino = Fillomino { small: 9 };

fn largest(puzzle: &Puzzle) -> usize {
    if puzzle.has_variant('t') { 3 } else { puzzle.size.area() }
}

fn number(puzzle: &Puzzle, answer: &Answer, cell: Cell) -> Option<i32> {
    puzzle.number(cell).map(|number| number as i32).or(answer.get(cell))
}

impl Rules for Fillomino {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn slots(&self, puzzle: &Puzzle) -> Vec<Slot> {
        let cells = puzzle.size.cells().filter(|&cell| puzzle.number(cell).is_none());
        let edges = puzzle.size.inner_edges().filter(|&edge| !puzzle.walls[edge]);
        [Slot::ranges(cells, Ink::Number, 1, largest(puzzle) as i32), Slot::flags(edges, Ink::Border)].concat()
    }

    fn check(&self, check: &mut Check) {
        let (puzzle, answer) = (check.puzzle, check.answer);
        let number = |cell| number(puzzle, answer, cell);
        check.filled();
        check.givens_within(|_| largest(puzzle) as i32);
        let groups = Rooms::of(puzzle.size, |cell| number(cell).is_some(), |a, b| number(a) == number(b));
        for (id, cells) in groups.iter().enumerate() {
            let wanted = number(cells[0]).unwrap_or(0) as usize;
            if cells.len() != wanted {
                let around = if cells.len() < wanted { groups.surroundings(id) } else { Vec::new() };
                check.fail(&AREA, cells.iter().chain(&around), || {
                    format!("the region of {wanted}s at {} has {}", cells[0], counted(cells.len(), "cell"))
                });
            }
        }
        for edge in puzzle.size.inner_edges() {
            let ([a, b], drawn) = (edge.cells(), if puzzle.walls[edge] { Some(1) } else { answer.get(edge) });
            if number(a).zip(number(b)).zip(drawn).is_some_and(|((x, y), drawn)| (x != y) != (drawn == 1)) {
                let fault = if drawn == Some(1) {
                    "the same number across a border"
                } else {
                    "different numbers and are marked as joined"
                };
                check.fail(&BORDER, [a.into(), b.into(), Place::Edge(edge)], || format!("{a} and {b} have {fault}"));
            }
        }
    }

    fn model(&self, puzzle: &Puzzle, model: &mut Model) {
        let size = puzzle.size;
        let small = if puzzle.has_variant('t') { 3 } else { self.small };
        let mut sizes: Vec<usize> =
            (1..=small).chain(size.cells().filter_map(|cell| Some(puzzle.number(cell)? as usize))).collect();
        sizes.retain(|area| (1..=largest(puzzle)).contains(area));
        sizes.sort_unstable();
        sizes.dedup();
        let least_large = (1..).find(|area| sizes.binary_search(area).is_err()).unwrap_or(0);
        let (unclued, mut numbers) =
            (Rooms::groups(size, |cell| puzzle.number(cell).is_none()), Grid::filled(size, Vec::new()));
        let room = |cell: Cell| unclued.find(cell).map_or(0, |id| unclued[id].len()).min(largest(puzzle));
        let mut by_size = Vec::new();
        for &area in &sizes {
            let mut possible = Grid::from_fn(size, |cell| room(cell) >= area);
            for clue in size.cells().filter(|&cell| puzzle.number(cell) == Some(area as u32)) {
                let near = within(size, clue, area - 1, |cell| {
                    puzzle.number(cell).is_none_or(|number| number as usize == area)
                });
                near.iter().for_each(|&cell| possible[cell] = true);
                if !model.spend(near.len()) {
                    return;
                }
            }
            let cells: Vec<Cell> = size.cells().filter(|&cell| possible[cell]).collect();
            let lits: Vec<Lit> = cells
                .iter()
                .map(|cell| model.fact(cell.into(), area as i32, None, Role::Answer, &Words::VALUE))
                .collect();
            cells.iter().zip(&lits).for_each(|(&cell, &lit)| numbers[cell].push((area, lit)));
            by_size.push((area, cells, lits));
        }
        let large = Grid::from_fn(size, |cell| {
            if room(cell) >= least_large {
                model.fact(cell.into(), Answer::SOME, None, Role::Answer, &LARGE)
            } else {
                Lit::FALSE
            }
        });
        let is = |cell: Cell, area: usize| {
            numbers[cell].iter().find(|option| option.0 == area).map_or(Lit::FALSE, |option| option.1)
        };
        for cell in size.cells() {
            let options = numbers[cell].iter().map(|option| option.1).chain([large[cell]]);
            model.define();
            model.at_most(options.clone(), 1);
            model.rule(&FILLED, cell, || format!("{cell} needs a number"));
            model.any(options);
            puzzle.number(cell).into_iter().for_each(|given| model.given(is(cell, given as usize), cell));
        }
        for (area, cells, lits) in by_size {
            model.global_rule(&AREA, || format!("a region of {area}s has exactly {}", counted(area, "cell")));
            group_sizes(model, Graph::of_cells(&cells, lits), area, area);
        }
        for [a, b] in size.inner_edges().filter(|&edge| puzzle.walls[edge]).map(Edge::cells) {
            model.rule(&BORDER, a.edge_to(b), || format!("{a} and {b} differ across their border"));
            numbers[a].iter().for_each(|&(area, lit)| model.forbid([lit, is(b, area)]));
        }
        if large.values().iter().any(|&lit| lit != Lit::FALSE) {
            model.global_rule(&AREA, || format!("a large region has {least_large} cells or more"));
            large_regions(model, &large, least_large, sizes, |edge| puzzle.walls[edge]);
        }
    }

    /// Closed regions give their numbers, and numbers give their borders.
    fn complete(&self, puzzle: &Puzzle, answer: &mut Answer) {
        let (size, written) = (puzzle.size, answer.clone());
        let number = |cell| number(puzzle, &written, cell);
        let drawn = size.inner_edges().any(|edge| written.on(edge));
        if size.cells().any(|cell| number(cell) < Some(0)) && !written.is_empty() {
            // With borders, a blank cell joins the number beside it. With numbers alone, blank cells form regions.
            let differ = |a, b| number(a) != number(b) && !(drawn && number(a).zip(number(b)).is_none());
            let regions = Rooms::of(
                size,
                |_| true,
                |a, b| !(written.on(a.edge_to(b)) || puzzle.walls[a.edge_to(b)] || differ(a, b)),
            );
            let area = |cell: Cell| regions.holding(cell).len() as i32;
            let agrees = |cells: &[Cell]| {
                cells.iter().all(|&cell| number(cell).is_none_or(|own| Answer::agrees(own, area(cell))))
            };
            let clash = |edge: Edge| regions.separates(edge) && area(edge.cells()[0]) == area(edge.cells()[1]);
            let finished = regions.iter().all(agrees) && !size.inner_edges().any(clash);
            let surrounded =
                |id: usize| regions[id].iter().chain(&regions.surroundings(id)).all(|&cell| number(cell).is_some());
            let closed = |id: usize| regions[id].iter().any(|&cell| number(cell) > Some(0)) || surrounded(id);
            for id in (0..regions.len()).filter(|&id| finished || (agrees(&regions[id]) && closed(id))) {
                regions[id]
                    .iter()
                    .filter(|&&cell| puzzle.number(cell).is_none())
                    .for_each(|&cell| answer.set(cell, area(cell)));
            }
        }
        for edge in size.inner_edges().filter(|&edge| !puzzle.walls[edge] && written.get(edge).is_none()) {
            let [a, b] = edge.cells().map(|cell| self::number(puzzle, answer, cell).filter(|&number| number > 0));
            answer.set(edge, a.zip(b).map(|(a, b)| i32::from(a != b)));
        }
    }

    /// Joins neighbouring regions of equal size until there are none.
    fn draft(&self, drafting: &mut Drafting) -> Option<Draft> {
        let (puzzle, size) = (drafting.blank(), drafting.size);
        if puzzle.has_variant('t') {
            return drafting.solve(&puzzle, 0.5).map(|answer| Draft::revealed(puzzle, answer));
        }
        let mut label = Grid::from_fn(size, |cell| size.index(cell));
        let mut members: Vec<Vec<Cell>> = size.cells().map(|cell| vec![cell]).collect();
        let mut calm = false;
        while !std::mem::replace(&mut calm, true) {
            for cell in drafting.shuffled(size.cells()) {
                let (own, area) = (label[cell], |room: usize| members[room].len());
                let around = drafting.shuffled(
                    members[own]
                        .iter()
                        .flat_map(|&cell| size.neighbours(cell))
                        .map(|cell| label[cell])
                        .filter(|&room| room != own),
                );
                if !around.iter().any(|&room| area(room) == area(own)) {
                    continue;
                }
                let &other = around.iter().min_by_key(|&&room| (area(room) + area(own)).max(6))?;
                let moved = std::mem::take(&mut members[other]);
                moved.iter().for_each(|&cell| label[cell] = own);
                members[own].extend(moved);
                calm = false;
            }
        }
        let mut answer = puzzle.blank_answer();
        size.cells().for_each(|cell| answer.set(cell, members[label[cell]].len() as i32));
        members.iter().all(|cells| cells.len() <= 9 + size.area() / 60).then(|| Draft::revealed(puzzle, answer))
    }

    fn reveal(&self, _: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
        answer
            .entries()
            .filter(|entry| entry.0.cell().is_some())
            .map(|(place, value)| (place, Clue::Number(value as u32)))
            .collect()
    }

    fn draw_answer(&self, puzzle: &Puzzle, answer: &Answer, painter: &mut Painter) {
        let mut shown = answer.clone();
        puzzle.size.inner_edges().filter(|&edge| !answer.on(edge)).for_each(|edge| shown.set(edge, None));
        painter.answer(puzzle, &shown);
    }

    #[cfg(test)]
    fn sample(&self, drafting: &mut Drafting) -> Option<Puzzle> {
        drafting.size = Size::of(3, drafting.between(2, 3));
        crate::harness::sample(drafting)
    }
}

#[test]
fn large_regions_are_counted_exactly() {
    static NEARLY_ALL_LARGE: Fillomino = Fillomino { small: 1 };
    crate::harness::counts_agree(Genre(&NEARLY_ALL_LARGE));
}
