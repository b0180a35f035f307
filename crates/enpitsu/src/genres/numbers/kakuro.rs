//! Kakuro. Each run chooses among the sets of digits that have its length and its sum.

use crate::formats::link::{Cursor, LinkPart, LinkWriter};
use crate::formats::pzpr::{FilePart, Lines};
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
    notes: "`[grid]` includes the clue row above and the clue column on the left, which the size does not count. `#` is a block with \
            no sums. A sum of 0 counts as missing, and a sum with no run is ignored.",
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
    example: "EXAMPLE",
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

    /// The sets of digits that fit, as bits from 0 for the digit 1.
    fn digit_sets(&self) -> Option<Vec<u64>> {
        const SUMS: [u8; 512] = {
            let (mut sums, mut set) = ([0; 512], 1usize);
            while set < 512 {
                sums[set] = sums[set & (set - 1)] + set.trailing_zeros() as u8 + 1;
                set += 1;
            }
            sums
        };
        let sum = self.sum? as u8;
        Some(
            (0..512u64)
                .filter(|&set| SUMS[set as usize] == sum && set.count_ones() as usize == self.cells.len())
                .collect(),
        )
    }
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
        let runs: Vec<(Option<Vec<u64>>, Run)> = runs(puzzle).into_iter().map(|run| (run.digit_sets(), run)).collect();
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
        let puzzle = layout(drafting)?;
        let mut answer = puzzle.blank_answer();
        for cell in drafting.shuffled(puzzle.free_cells()) {
            redraw(&puzzle, &mut answer, cell, drafting)?;
        }
        Some(Draft::revealed(puzzle, answer))
    }

    fn vary(&self, draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
        let (mut answer, reach) = (draft.answer.clone(), drafting.between(0, 1));
        let cell =
            Some(drafting.cell_near(near, reach)).filter(|&cell| draft.puzzle.clue(cell).is_none()).or(near.cell())?;
        redraw(&draft.puzzle, &mut answer, cell, drafting)?;
        Some(Draft::revealed(draft.puzzle.clone(), answer))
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
        painter.board(puzzle);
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

/// Blocks that leave the white cells connected, in runs of two to seven.
fn layout(drafting: &mut Drafting) -> Option<Puzzle> {
    let (mut puzzle, size) = (drafting.blank(), drafting.size);
    let length = |puzzle: &Puzzle, cell: Cell, dir: Dir| {
        1 + white_ray(puzzle, cell, dir).count() + white_ray(puzzle, cell, dir.opposite()).count()
    };
    let lengths = |puzzle: &Puzzle, cell| [Dir::Right, Dir::Down].map(|dir| length(puzzle, cell, dir));
    let most = size.area() * 38 / 100 + 1;
    for longest in [6, 5, 4, 4] {
        for cell in drafting.shuffled(size.cells()) {
            if puzzle.clue(cell).is_some()
                || lengths(&puzzle, cell).iter().all(|&length| length <= longest.min(size.width() - 1))
            {
                continue;
            }
            // A cell that is left alone in a run becomes a block too.
            let (mut trial, mut doomed, mut added) = (puzzle.clone(), vec![cell], 0);
            while let Some(cell) = doomed.pop().filter(|_| added <= 3) {
                drafting.orbit(cell).iter().for_each(|cell| trial.set(cell, BLOCK));
                doomed = trial.free_cells().filter(|&cell| lengths(&trial, cell).contains(&1)).collect();
                added += 1;
            }
            let fits = added <= 3 && trial.cell_clues().count() <= most;
            if fits && Rooms::groups(size, |cell| trial.clue(cell).is_none()).len() == 1 {
                puzzle = trial;
            }
        }
    }
    runs(&puzzle).iter().all(|run| run.cells.len() <= 7).then_some(puzzle)
}

/// Writes a new digit that repeats none in its runs, and that leans the way they do, since extreme sums say most.
fn redraw(puzzle: &Puzzle, answer: &mut Answer, cell: Cell, drafting: &mut Drafting) -> Option<()> {
    let seen: Vec<i32> =
        Dir::ALL.iter().flat_map(|&dir| white_ray(puzzle, cell, dir)).filter_map(|other| answer.get(other)).collect();
    let mut free: Vec<i32> =
        (1..=9).filter(|digit| !seen.contains(digit) && answer.get(cell) != Some(*digit)).collect();
    if seen.iter().map(|digit| digit - 5).sum::<i32>() + drafting.between(-4, 4) > 0 {
        free.reverse();
    }
    let index = drafting.below(free.len()).min(drafting.below(free.len())).min(drafting.below(free.len() + 2));
    free.get(index).map(|&digit| answer.set(cell, digit))
}

/// In a link: runs of white cells and pairs of sums, then the sums of the margin that have a run.
struct Codec;

/// The cells of the margin, with the direction of each one's run and whether it has one.
fn margin(puzzle: &Puzzle) -> Vec<(Cell, Dir, bool)> {
    let heads = Site::TopLeft.places(puzzle.size).into_iter().filter_map(Place::cell);
    heads
        .map(|head| (head, if head.row < 0 { Dir::Down } else { Dir::Right }))
        .map(|(head, dir)| (head, dir, puzzle.clue(head.step(dir)).is_none()))
        .collect()
}

const CODES: &str = "0123456789abcdefghijABCDEFGHIJKLMNOPQRSTUVWXYZ";

fn read_sum(link: &Cursor, code: Option<char>) -> Result<Option<u32>> {
    code.filter(|&code| code != '-')
        .map(|code| CODES.find(code).map(|sum| sum as u32).ok_or_else(|| link.unexpected("a sum")))
        .transpose()
}

fn sum_code(sum: Option<u32>) -> char {
    sum.and_then(|sum| CODES.chars().nth(sum as usize)).unwrap_or('-')
}

impl LinkPart for Codec {
    fn read(&self, link: &mut Cursor, puzzle: &mut Puzzle) -> Result<()> {
        link.runs(puzzle.size.area(), 'k'..='z', |link, index, first| {
            let down = read_sum(link, Some(first).filter(|&first| first != '.'))?;
            let second = if first == '.' { None } else { link.next() };
            puzzle.set(puzzle.size.cell(index), Clue::Sums { down, across: read_sum(link, second)? });
            Ok(1)
        })?;
        for (head, dir, _) in margin(puzzle).into_iter().filter(|head| head.2) {
            let code = link.next();
            let along = |own: Dir, sum: u32| (dir == own).then_some(sum);
            puzzle.set(
                head,
                read_sum(link, code)?
                    .map(|sum| Clue::Sums { down: along(Dir::Down, sum), across: along(Dir::Right, sum) }),
            );
        }
        Ok(())
    }

    fn write(&self, puzzle: &Puzzle, link: &mut LinkWriter) {
        link.runs(puzzle.size.area(), 'k'..='z', |index| match puzzle.clue(puzzle.size.cell(index))?.sums() {
            (None, None) => Some((".".into(), 1)),
            (down, across) => Some(([down, across].map(sum_code).iter().collect(), 1)),
        });
        for (head, dir, _) in margin(puzzle).into_iter().filter(|head| head.2) {
            let (down, across) = puzzle.clue(head).unwrap_or(BLOCK).sums();
            link.data.push(sum_code(if dir == Dir::Down { down } else { across }));
        }
    }
}

/// Files write 0 in the margin where there is no run. That is no clue.
impl FilePart for Codec {
    fn read(&self, _: &mut Lines, puzzle: &mut Puzzle, _: &mut Answer) -> Result<()> {
        for (head, ..) in margin(puzzle).into_iter().filter(|head| !head.2) {
            puzzle.set(head, puzzle.clue(head).filter(|clue| clue.sums().0.max(clue.sums().1) > Some(0)));
        }
        Ok(())
    }

    fn write(&self, _: &Puzzle, _: &Answer, _: &mut String) {}
}
