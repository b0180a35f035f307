//! Kakuro. Each run chooses among the sets of digits that have its length and its sum.

mod codec;
mod draft;
mod fitting;
mod layout;
mod narrowing;
mod rest;
mod steps;

use std::sync::LazyLock;

use enpitsu_core::prelude::*;
use enpitsu_formats::penpa::{Face, Penpa};
use enpitsu_formats::{Pzpr, pzpr_parts as file};
use enpitsu_rules::digits::{self, FILLED, all_different, check_distinct, digits};

use self::codec::Codec;

pub(crate) const BLOCK: Clue = Clue::Sums { down: None, across: None };

pub static SPEC: Spec = Spec {
    id: "kakuro",
    name: "Kakuro",
    japanese: "カックロ",
    aliases: &["cross-sums"],
    notes: Some(phrase!("kakuro-notes")),
    clues: &[
        ClueForm::new("sums", Site::Cells, ClueKind::Sums(45), Spare::Blank),
        ClueForm::new("outer sum", Site::TopLeft, ClueKind::Sums(45), Spare::Remove),
    ],
    filling: Filling::new(|puzzle| Slot::ranges(puzzle.free_cells(), Ink::Number, 1, 9), declare)
        .with_media(&[Medium::Digits]),
    rules: &[FILLED.worded(phrase!("kakuro-filled")), DISTINCT, SUM],
    codec: Some(
        &Pzpr::new(&["kakuro"], &[&Codec], &[&file::SUMS, &Codec, &file::WRITTEN_NUMBERS])
            .in_penpa(Penpa { face: Face::Dark, ..Penpa::PLAIN }),
    ),
    look: Look { board: draw_board, ..Look::PLAIN },
    key: KeyStyle::Values,
    recipe: Recipe { draft: draft::fresh, vary: draft::vary, ..Recipe::new(10, Symmetry::HalfTurn, Thinning::Keep) },
    example: example!("kakuro"),
    lesson_examples: lessons!("kakuro"),
    ..Spec::DEFAULTS
};

fn declare(puzzle: &Puzzle, model: &mut Builder) {
    digits::declare_with_givens(puzzle, model, |cell| puzzle.clue(cell).is_none().then_some(9));
}

#[derive(Clone)]
struct Run {
    head: Cell,
    dir: Dir,
    sum: Option<u32>,
    cells: Vec<Cell>,
}

impl Run {
    fn name(&self) -> Message {
        msg!("kakuro-run", dir = self.dir, cell = self.cells[0])
    }

    /// As in "the 16 across", for a sentence that names one of its cells.
    fn short_name(&self) -> Message {
        self.sum.map_or_else(|| self.name(), |sum| msg!("kakuro-clue", sum, dir = self.dir))
    }
}

/// The sets of digits with this size and sum, as bits from 0 for the digit 1.
fn digit_sets(size: usize, sum: u32) -> &'static [u64] {
    static TABLE: LazyLock<Vec<Vec<u64>>> = LazyLock::new(|| {
        let mut table = vec![Vec::new(); 10 * 46];
        (0..512u64)
            .for_each(|set| table[46 * set.count_ones() as usize + members(set).sum::<i32>() as usize].push(set));
        table
    });
    TABLE.get(46 * size + sum as usize).filter(|_| sum < 46).map_or(&[], Vec::as_slice)
}

fn members(set: u64) -> impl Iterator<Item = i32> + Clone {
    (1..=9).filter(move |digit| set >> (digit - 1) & 1 == 1)
}

fn white_ray(puzzle: &Puzzle, from: Cell, dir: Dir) -> impl Iterator<Item = Cell> + '_ {
    puzzle.size.ray(from, dir).take_while(|&cell| puzzle.clue(cell).is_none())
}

fn runs(puzzle: &Puzzle) -> Vec<Run> {
    let run = |(first, dir): (Cell, Dir)| {
        let head = first.step(dir.opposite());
        let (down, across) = puzzle.clue(head).unwrap_or(BLOCK).sums();
        let sum = if dir == Dir::Right { across } else { down }.filter(|&sum| sum > 0);
        (!puzzle.size.contains(head) || puzzle.clue(head).is_some()).then(|| Run {
            head,
            dir,
            sum,
            cells: white_ray(puzzle, head, dir).collect(),
        })
    };
    puzzle.free_cells().flat_map(|cell| [(cell, Dir::Right), (cell, Dir::Down)]).filter_map(run).collect()
}

const DISTINCT: Rule = Rule::new("run-distinct", phrase!("kakuro-distinct"), &check_runs_distinct, &state_distinct);

fn check_runs_distinct(check: &mut Check) {
    check.shared(|check| runs(check.puzzle)).iter().for_each(|run| check_distinct(check, &run.cells));
}

fn state_distinct(puzzle: &Puzzle, model: &mut Stating) {
    let numbers = digits(model);
    for run in model.shared(|_| runs(puzzle)).iter() {
        all_different(
            &mut model.at(run.cells[0], || msg!("kakuro-no-repeat", run = run.name())),
            &numbers,
            &run.cells,
            9,
        );
    }
}

const SUM_ID: &str = "run-sum";

const SUM_AIDS: &[Aid] = &[
    Aid::new(Use::Search, &narrowing::bar_digits).first(),
    Aid::new(Use::Steps, &steps::point_at_sums).first(),
    Aid::new(Use::Steps, &steps::state_sums).replacing(&[SUM_ID]),
    fitting::PARTNER,
    fitting::PAIR,
    fitting::EXTREMES,
    fitting::MISFIT,
];

const SUM: Rule = Rule::new(SUM_ID, phrase!("kakuro-sum"), &check_sums, &state_sums)
    .aided(SUM_AIDS)
    .revealing(&reveal)
    .needing(&[DISTINCT.id]);

fn check_sums(check: &mut Check) {
    let answer = check.answer;
    for run in check.shared(|check| runs(check.puzzle)).iter() {
        let total: i32 = run.cells.iter().filter_map(|cell| answer.get(cell)).sum();
        if let Some(sum) = run.sum
            && sum as i32 != total
        {
            let evidence = run.cells.iter().filter(|cell| total < sum as i32 || answer.on(*cell));
            check.fail(evidence.chain([&run.head]), || msg!("kakuro-wrong-sum", run = run.name(), total, sum));
        }
    }
}

fn state_sums(puzzle: &Puzzle, model: &mut Stating) {
    let numbers = digits(model);
    for run in model.shared(|_| runs(puzzle)).iter() {
        let Some(sum) = run.sum else { continue };
        let written = |&cell: &Cell| numbers[cell].options().find(|&(_, lit)| model.known(lit) == Some(true));
        if let Some(total) = run.cells.iter().map(|cell| written(cell).map(|(digit, _)| digit)).sum::<Option<i32>>() {
            model.definitions().require(Lit::TRUE.is(total == sum as i32));
            continue;
        }
        let used: Vec<Lit> =
            (1..=9).map(|digit| model.or(run.cells.iter().map(|&cell| numbers[cell].is(digit)))).collect();
        let known =
            |holds| (0..9).filter(|&bit| model.known(used[bit]) == Some(holds)).fold(0, |set, bit| set | 1 << bit);
        let (present, absent): (u64, u64) = (known(true), known(false));
        let mut sets = digit_sets(run.cells.len(), sum).to_vec();
        sets.retain(|set| set & present == present && set & absent == 0);
        model.at(run.head, || msg!("kakuro-adds-up", run = run.name(), sum)).one_of_patterns(&used, &sets);
    }
}

fn reveal(puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
    let sum = |head: Cell, dir| {
        Some(white_ray(puzzle, head, dir).filter_map(|cell| answer.get(cell)).sum::<i32>() as u32)
            .filter(|&sum| sum > 0)
    };
    runs(puzzle)
        .iter()
        .map(|run| (run.head.into(), Clue::Sums { down: sum(run.head, Dir::Down), across: sum(run.head, Dir::Right) }))
        .collect()
}

fn draw_board(puzzle: &Puzzle, painter: &mut Painter) {
    let margin = Site::TopLeft.places(puzzle.size).into_iter().filter_map(Place::cell).chain([Cell::new(-1, -1)]);
    margin.filter(|&cell| puzzle.clue(cell).is_none()).for_each(|cell| painter.split_cell(cell, None, None));
    // Links and files write 0 where there is no sum.
    let mut shown = puzzle.clone();
    for (place, clue) in puzzle.all_clues() {
        let [down, across] = <[_; 2]>::from(clue.sums()).map(|sum| sum.filter(|&sum| sum > 0));
        shown.set(place, Clue::Sums { down, across });
    }
    painter.board(&shown);
}
