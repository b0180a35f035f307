//! Skyscrapers. Search counts the cells that rise above all before them, and steps weigh the orders of a line.

mod orders;
mod steps;
mod towers;

use enpitsu_core::prelude::*;
use enpitsu_formats::{Pzpr, link_parts as link, pzpr_parts as file};
use enpitsu_rules::digits::{self, Barred, DISTINCT_LINES, Digits, FILLED, digits};
use enpitsu_rules::outside::{OUTSIDE_NUMBER, View, clued_views, reveal_views};

pub static SPEC: Spec = Spec {
    id: "skyscrapers",
    name: "Skyscrapers",
    japanese: "ビルディングパズル",
    aliases: &["towers"],
    notes: Some(phrase!("skyscrapers-notes")),
    clues: &[OUTSIDE_NUMBER, CELL_NUMBER],
    filling: Filling::new(slots, |puzzle, model| {
        digits::declare_with_givens(puzzle, model, |_| Some(tallest(puzzle.size)))
    })
    .with_media(&[Medium::Digits])
    .with_givens(),
    rules: &[ALL_FILLED, LINES, VISIBLE],
    codec: Some(
        &Pzpr::new(&["skyscrapers", "building", "skyscraper"], &[&link::Numbers(Site::Margin), &GIVENS], &[&BOARD])
            .in_tatham(towers::GAME),
    ),
    look: Look { clue: digits::draw_given, ..Look::PLAIN },
    key: KeyStyle::Values,
    // Published 6x6 boards have 12 to 20 clues, and a given only where the outside is not enough.
    recipe: Recipe { dull_sites: &[Site::Cells], ..Recipe::new(6, Symmetry::None, Thinning::Within(34, 56)) },
    example: example!("skyscrapers"),
    lesson_examples: lessons!("skyscrapers"),
    ..Spec::DEFAULTS
};

const GIVENS: link::Optional =
    link::Optional { part: &link::Numbers(Site::Cells), needed: |puzzle| puzzle.cell_clues().next().is_some() };

/// The margin and the cells in one layer, where a `q` marks a given.
const BOARD: file::Layer = file::Layer {
    layout: file::Layout::Margin,
    read: |token, place, puzzle, answer| {
        let clue =
            |number: &str| if number == "-2" { Some(Clue::Unknown) } else { number.parse().ok().map(Clue::Number) };
        match (token.strip_prefix('q'), Site::Cells.contains(place, puzzle.size)) {
            _ if token == "." => Some(()),
            (None, true) => (file::WRITTEN_NUMBERS.read)(token, place, puzzle, answer),
            (given, _) => clue(given.unwrap_or(token)).map(|clue| puzzle.set(place, clue)),
        }
    },
    write: |place, puzzle, answer| {
        // A cell has room for its `?` or its height, and the height says more.
        let Some(clue) = puzzle.clue(place).filter(|_| !answer.on(place)) else {
            return (file::WRITTEN_NUMBERS.write)(place, puzzle, answer);
        };
        let mark = if Site::Cells.contains(place, puzzle.size) { "q" } else { "" };
        format!("{mark}{}", clue.number().map_or(-2, i64::from)).into()
    },
    ..file::NUMBERS
};

fn tallest(size: Size) -> i32 {
    size.rows.max(size.cols)
}

fn slots(puzzle: &Puzzle) -> Vec<Slot> {
    let open = puzzle.size.cells().filter(|&cell| puzzle.number(cell).is_none());
    Slot::ranges(open, Ink::Number, 1, tallest(puzzle.size))
}

const ALL_FILLED: Rule = Rule { check: &check_filled, ..FILLED }
    .worded(phrase!("skyscrapers-filled"))
    .aided(&[steps::POINT_AT_CLUES])
    .revealing(&digits::reveal_digits);

fn check_filled(check: &mut Check) {
    let most = tallest(check.size);
    digits::check_filled_within(check, |_| most);
}

const LINES: Rule = DISTINCT_LINES.known_as("hidden-single", phrase!("skyscrapers-hidden-single"));

const VISIBLE_ID: &str = "visible-count";

const VISIBLE: Rule = Rule::new(VISIBLE_ID, phrase!("skyscrapers-visible"), &check_views, &state_views)
    .aided(VISIBLE_AIDS)
    .revealing(&reveal);

const VISIBLE_AIDS: &[Aid] = &[
    Aid::new(Use::Search, &bar_too_tall).first(),
    steps::AT_A_GLANCE,
    steps::BEHIND_A_TWO,
    steps::SKYLINE,
    steps::FEW_ORDERS,
    steps::CANDIDATE_SKYLINE,
];

/// An outside number with the line that it looks along.
#[derive(Clone)]
struct Lookout {
    view: View,
    count: i32,
}

impl Lookout {
    fn all(puzzle: &Puzzle) -> impl Iterator<Item = Lookout> + '_ {
        clued_views(puzzle).filter_map(|(view, clue)| Some(Lookout { view, count: clue.number()? as i32 }))
    }

    fn name(&self) -> Message {
        self.view.name(Clue::Number(self.count as u32))
    }

    /// The tallest that the cell at an index can be, with the rest of the count still to rise behind it.
    fn ceiling(&self, index: usize, size: Size) -> i32 {
        tallest(size) - self.count + 1 + index as i32
    }
}

fn count_visible(heights: impl IntoIterator<Item = i32>) -> usize {
    let mut highest = 0;
    let rises = |&height: &i32| {
        let is_visible = height > highest;
        highest = highest.max(height);
        is_visible
    };
    heights.into_iter().filter(rises).count()
}

fn check_views(check: &mut Check) {
    for lookout @ Lookout { view, count } in &Vec::from_iter(Lookout::all(check.puzzle)) {
        // The cells as far as the first blank, or the tallest there is, show what they show whatever stands behind.
        let mut front: Vec<i32> = view.cells.iter().map_while(|&cell| check.number(cell)).collect();
        let end = front.iter().position(|&height| height >= tallest(check.size)).map(|index| index + 1);
        front.truncate(end.unwrap_or(front.len()));
        let seen = count_visible(front.iter().copied());
        let is_whole = end.is_some() || front.len() == view.cells.len();
        if seen as i32 > *count || (is_whole && seen as i32 != *count) {
            let evidence = view.cells[..front.len()].iter().chain([&view.from]);
            check.fail(evidence, || msg!("skyscrapers-wrong-count", outside = lookout.name(), count = seen, is_whole));
        }
    }
}

fn bar_too_tall(puzzle: &Puzzle, model: &mut Stating) {
    let mut by_cell = Grid::filled(puzzle.size, 0);
    for lookout in Lookout::all(puzzle) {
        for (index, &cell) in lookout.view.cells.iter().enumerate() {
            by_cell[cell] |= u64::MAX.unbounded_shl(lookout.ceiling(index, puzzle.size).max(0) as u32 + 1);
        }
    }
    model.provide(Barred { by_cell });
}

fn state_views(puzzle: &Puzzle, model: &mut Stating) {
    let heights = digits(model);
    for lookout in Lookout::all(puzzle) {
        let visible = visible_flags(model, &heights, &lookout.view.cells);
        let mut here = model.at(lookout.view.from, || msg!("skyscrapers-must-see", outside = lookout.name()));
        here.exactly(visible, lookout.count as usize);
    }
}

/// For each cell of a view, whether it is taller than all before it.
fn visible_flags(model: &mut Builder, heights: &Digits, cells: &[Cell]) -> Vec<Lit> {
    let most = tallest(model.size()) as usize;
    // By height: whether a cell so far is at least that tall.
    let (mut reached, mut flags) = (vec![Lit::FALSE; most + 2], vec![Lit::TRUE]);
    for pair in cells.windows(2) {
        if !model.spend(most) {
            break;
        }
        for height in (1..=most).rev() {
            reached[height] = model.or([reached[height], reached[height + 1], heights[pair[0]].is(height as i32)]);
        }
        let is_visible = model.helper();
        for (height, lit) in heights[pair[1]].options() {
            let is_hidden = reached[height as usize];
            model.definitions().any([!lit, is_hidden, is_visible]);
            model.definitions().forbid([lit, is_hidden, is_visible]);
        }
        flags.push(is_visible);
    }
    flags
}

fn reveal(puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
    let height = |cell: &Cell| puzzle.number(cell).map(|given| given as i32).or(answer.get(cell));
    reveal_views(puzzle.size, |view| Some(count_visible(view.cells.iter().filter_map(height))))
}
