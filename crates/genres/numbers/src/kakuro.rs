//! Kakuro. Each run chooses among the sets of digits that have its length and its sum.

mod codec;
mod draft;

use std::sync::LazyLock;

use self::codec::Codec;
use crate::genres::prelude::*;
use crate::phrase::either;
use crate::vocabulary::numbers::{all_different, cell_numbers};

const ALL_FILLED: Rule = FILLED.worded("Every white cell gets a digit from 1 to 9.");
const DISTINCT: Rule = Rule::new("run-distinct", "No digit occurs twice in a run of white cells, across or down.");
const SUM: Rule = Rule::new("run-sum", "A run adds up to the clue just left of it or just above it.");
const BLOCK: Clue = Clue::Sums { down: None, across: None };

static SPEC: Spec = Spec {
    id: "kakuro",
    name: "Kakuro",
    japanese: "カックロ",
    aliases: &["cross-sums"],
    rules: &[&ALL_FILLED, &DISTINCT, &SUM],
    notes: Some(phrase!("kakuro-notes")),
    clues: &[
        ClueForm::new("sums", Site::Cells, ClueKind::Sums(45), Spare::Blank),
        ClueForm::new("outer sum", Site::TopLeft, ClueKind::Sums(45), Spare::Remove),
    ],
    walls: Walls::None,
    variants: &[],
    formats: Formats::Grid {
        names: &["kakuro"],
        link: &[&Codec],
        file_id: FileId::new("kakuro", 0),
        file: &[&file::SUMS, &Codec, &file::WRITTEN_NUMBERS],
    },
    grid: GridStyle::Solid,
    key: KeyStyle::Values,
    recipe: Recipe::new(10, Symmetry::HalfTurn, Thinning::Keep),
    example: example!("kakuro"),
};

pub(super) struct Kakuro;
pub(super) static GENRE: Kakuro = Kakuro;

struct Run {
    head: Cell,
    dir: Dir,
    sum: Option<u32>,
    cells: Vec<Cell>,
}

impl Run {
    fn name(&self) -> String {
        format!("the run {} from {}", if self.dir == Dir::Right { "across" } else { "down" }, self.cells[0])
    }
}

/// The sets of digits with this size and sum, as bits from 0 for the digit 1.
fn digit_sets(size: usize, sum: u32) -> &'static [u64] {
    static TABLE: LazyLock<Vec<Vec<u64>>> = LazyLock::new(|| {
        let mut table = vec![Vec::new(); 10 * 46];
        (0..512u64).for_each(|set| table[46 * set.count_ones() as usize + digits(set).sum::<i32>() as usize].push(set));
        table
    });
    TABLE.get(46 * size + sum as usize).filter(|_| sum < 46).map_or(&[], Vec::as_slice)
}

fn digits(set: u64) -> impl Iterator<Item = i32> + Clone {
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

impl Rules for Kakuro {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn slots(&self, puzzle: &Puzzle) -> Vec<Slot> {
        Slot::ranges(puzzle.free_cells(), Ink::Number, 1, 9)
    }

    fn check(&self, check: &mut Check) {
        check.filled();
        for run in runs(check.puzzle) {
            check.distinct(&DISTINCT, &run.cells);
            let written: Vec<Cell> = run.cells.iter().copied().filter(|&cell| check.answer.on(cell)).collect();
            let total: i32 = written.iter().filter_map(|&cell| check.answer.get(cell)).sum();
            if let Some(sum) = run.sum.filter(|&sum| sum as i32 != total) {
                let evidence = if total > sum as i32 { &written } else { &run.cells };
                check.fail(&SUM, evidence.iter().chain([&run.head]), || {
                    format!("{} adds up to {total} and needs {sum}", run.name())
                });
            }
        }
    }

    fn model(&self, puzzle: &Puzzle, model: &mut Model) {
        let runs: Vec<(Option<&[u64]>, Run)> =
            runs(puzzle).into_iter().map(|run| (run.sum.map(|sum| digit_sets(run.cells.len(), sum)), run)).collect();
        // An explanation must be able to say why a digit is out, so only search starts from fewer candidates.
        let mut possible = Grid::filled(puzzle.size, 511);
        for (sets, run) in runs.iter().filter(|_| !model.explaining()) {
            let union = sets.as_ref().map_or(511, |sets| sets.iter().fold(0, |union, set| union | set));
            run.cells.iter().for_each(|&cell| possible[cell] &= union);
        }
        let numbers = cell_numbers(model, |cell| puzzle.clue(cell).is_none().then(|| digits(possible[cell])));
        for (sets, run) in &runs {
            model.rule(&DISTINCT, run.cells[0], || format!("no digit repeats in {}", run.name()));
            all_different(model, &numbers, &run.cells, 9);
            let (Some(sum), Some(sets)) = (run.sum, sets) else { continue };
            model.rule(&SUM, run.head, || {
                let spelt =
                    sets.iter().map(|&set| digits(set).map(|digit| digit.to_string()).collect::<Vec<_>>().join("+"));
                let ways = if (1..=3).contains(&sets.len()) && run.cells.len() > 1 {
                    format!(", which is only {}", either(spelt))
                } else {
                    String::new()
                };
                format!("{} adds up to {sum} in {}{ways}", run.name(), counted(run.cells.len(), "cell"))
            });
            let used: Vec<Lit> =
                (1..=9).map(|digit| model.or(run.cells.iter().map(|&cell| numbers[cell].is(digit)))).collect();
            model.one_of_patterns(&used, sets);
        }
    }

    fn draft(&self, drafting: &mut Drafting) -> Option<Draft> {
        draft::fill(draft::layout(drafting)?, drafting)
    }

    fn vary(&self, draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
        draft::vary(draft, near, drafting)
    }

    fn reveal(&self, puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
        let sum = |head: Cell, dir| {
            Some(white_ray(puzzle, head, dir).filter_map(|cell| answer.get(cell)).sum::<i32>() as u32)
                .filter(|&sum| sum > 0)
        };
        runs(puzzle)
            .iter()
            .map(|run| {
                (run.head.into(), Clue::Sums { down: sum(run.head, Dir::Down), across: sum(run.head, Dir::Right) })
            })
            .collect()
    }

    fn draw(&self, puzzle: &Puzzle, painter: &mut Painter) {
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

    #[cfg(test)]
    fn sample(&self, drafting: &mut Drafting) -> Option<Puzzle> {
        drafting.size = Size::of(3, drafting.between(2, 3));
        let (mut puzzle, mut answer) = (drafting.blank(), Answer::new(drafting.size));
        drafting.scatter(&mut puzzle, BLOCK, 30, |_, _| true);
        puzzle.free_cells().for_each(|cell| answer.set(cell, drafting.between(1, 6)));
        let mut puzzle = Draft::revealed(puzzle, answer).puzzle;
        puzzle.set(Cell::new(-1, 0), puzzle.clue(Cell::new(-1, 0)).filter(|_| drafting.chance(0.7)));
        Some(puzzle)
    }
}

#[test]
fn a_sum_of_zero_is_not_drawn() {
    let numbers = |grid: &str| {
        let puzzle: Puzzle = format!("kakuro\n[grid]\n{grid}").parse().unwrap();
        crate::Scene::new(&puzzle, &puzzle.blank_answer()).to_svg().matches("<text").count()
    };
    assert_eq!(numbers(". 0\\ 3\\\n\\0 0\\3 ."), 2);
}
