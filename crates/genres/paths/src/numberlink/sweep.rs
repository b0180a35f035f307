//! A direct search for small boards: every [taut](enpitsu_rules::paths::Paths) way to fill the cells, in reading order.
//!
//! It keeps only the *frontier*, which says of each line that hangs below the filled cells where its other end is. Taut
//! fillings seldom meet in one frontier, so none is remembered, and the memory is a stack frame for each cell.

use enpitsu_core::Budget;
use enpitsu_core::prelude::*;
use enpitsu_rules::paths::loose_cell;

use super::model::labels;

/// The frontiers multiply with the width. On a wider or larger board, clause learning is nearly always faster.
const WIDEST: usize = 12;
const LARGEST: usize = 180;
/// The cells that it may fill before it gives up. That takes about as long as a model's search of such a board.
const MOST_STEPS: u64 = 600_000;
/// Steps between two looks at the budget.
const POLL_INTERVAL: u64 = 1 << 12;

/// What a line leads back to: a number, counted from 1, or another line of the frontier. Lines that lead to each other
/// nest like brackets.
type Plug = u8;
const NONE: Plug = 0;
const OPENING: Plug = 254;
const CLOSING: Plug = 255;
/// A set of numbers is a `u64`.
const MOST_NUMBERS: usize = 63;

/// By column.
type Frontier = [Plug; 16];
/// A bit for each column.
type Columns = u16;

/// What the clues say of a row.
#[derive(Clone, Default)]
struct Plan {
    numbers: Frontier,
    ends: Columns,
    /// Where a turn can open down and to the right, or down and to the left: a number lies on the diagonal inside it.
    opens_right: Columns,
    opens_left: Columns,
    /// The numbers along the frame below this row, clockwise.
    rim: Vec<Plug>,
}

/// A row, as far as it is filled.
#[derive(Clone, Copy, Default)]
struct Row {
    used: Columns,
    up: Columns,
    down: Columns,
    right: Columns,
}

impl Row {
    fn left(self) -> Columns {
        self.right << 1
    }
}

/// What the row above leaves open to the cells of a row.
#[derive(Clone, Copy, Default)]
struct Limits {
    /// These lie inside a turn, so they turn the same way unless they are ends.
    must_open_right: Columns,
    must_open_left: Columns,
    may_go_down: Columns,
    may_go_right: Columns,
    /// A line from above may turn right or left, since the cell inside that turn is an end, empty, or turns likewise.
    may_turn_right: Columns,
    may_turn_left: Columns,
    used_above: Columns,
}

/// The line that comes into a cell from the left.
#[derive(Clone, Copy)]
struct Run {
    plug: Plug,
    /// It came from above and has run under empty cells only, so it must not go up again.
    is_hollow: bool,
}

impl Run {
    const NONE: Run = Run::of(NONE);

    const fn of(plug: Plug) -> Run {
        Run { plug, is_hollow: false }
    }
}

/// Two solutions, or all. It gives up if its one taut solution has room to vary, or the board is too hard.
pub(super) fn solutions(puzzle: &Puzzle, budget: &Budget) -> Option<Vec<Answer>> {
    let mut sweep = Sweep::new(puzzle, budget)?;
    sweep.start_row(0, Frontier::default(), Row::default());
    budget.charge(sweep.steps % POLL_INTERVAL);
    let found: Vec<Answer> = sweep.found.iter().map(|rows| sweep.answer(puzzle, rows)).collect();
    match &found[..] {
        [_, _] => Some(found),
        _ if sweep.is_over => None,
        [only] if can_vary(puzzle, only) => None,
        _ => Some(found),
    }
}

fn can_vary(puzzle: &Puzzle, answer: &Answer) -> bool {
    let empty = Rooms::groups(puzzle.size, |cell| cell.sides().iter().all(|&side| !answer.on(side)));
    let paths = || Piece::all(answer, puzzle.size, |_| Passage::Free);
    !empty.is_empty() && loose_cell(puzzle.size, &paths(), &empty, |_, _| false).is_some()
}

/// The board, turned so that `down` leads from row to row. Paths may be taut toward any side.
#[derive(Clone, Copy)]
struct View {
    size: Size,
    down: Dir,
}

impl View {
    /// The frontier lies the short way across. It starts near the numbers, whose lines leave less to choose.
    fn best(puzzle: &Puzzle) -> Option<View> {
        let size = puzzle.size;
        let is_lengthwise =
            |dir: &Dir| if dir.is_horizontal() { size.cols >= size.rows } else { size.rows >= size.cols };
        let depth = |view: &View| puzzle.cell_clues().map(|(cell, _)| view.seen(cell).row).sum::<i32>();
        Dir::ALL.into_iter().filter(is_lengthwise).map(|down| View { size, down }).min_by_key(depth)
    }

    fn right(self) -> Dir {
        if self.down.is_horizontal() { Dir::Down } else { Dir::Right }
    }

    /// Where a cell of the board is in this view.
    fn seen(self, Cell { row, col }: Cell) -> Cell {
        match self.down {
            Dir::Down => Cell::new(row, col),
            Dir::Up => Cell::new(self.size.rows - 1 - row, col),
            Dir::Right => Cell::new(col, row),
            Dir::Left => Cell::new(self.size.cols - 1 - col, row),
        }
    }
}

struct Sweep<'a> {
    view: View,
    width: usize,
    plans: Vec<Plan>,
    /// The numbers that occur just twice.
    twos: u64,
    /// By row, for the filling in hand.
    limits: Vec<Limits>,
    rows: Vec<Row>,
    found: Vec<Vec<Row>>,
    budget: &'a Budget,
    steps: u64,
    is_over: bool,
}

impl<'a> Sweep<'a> {
    fn new(puzzle: &Puzzle, budget: &'a Budget) -> Option<Sweep<'a>> {
        let size = puzzle.size;
        let (width, height) = (size.width().min(size.height()), size.width().max(size.height()));
        if width > WIDEST || size.area() > LARGEST {
            return None;
        }
        let (labels, view) = (labels(puzzle), View::best(puzzle)?);
        if !(1..=MOST_NUMBERS).contains(&labels.len()) {
            return None;
        }
        let (mut plans, mut twos) = (vec![Plan::default(); height], 0);
        for (cells, number) in labels.values().zip(1..) {
            twos |= u64::from(cells.len() == 2) << number;
            for Cell { row, col } in cells.iter().map(|&cell| view.seen(cell)) {
                plans[row as usize].numbers[col as usize] = number;
                plans[row as usize].ends |= 1 << col;
            }
        }
        for row in (1..height).rev() {
            let Plan { numbers, ends, opens_right, opens_left, ref rim } = plans[row];
            let mut rim: Vec<Plug> = match row + 1 == height || width == 1 {
                true => numbers[..width].iter().rev().chain(rim).copied().collect(),
                false => [&[numbers[width - 1]], &rim[..], &[numbers[0]]].concat(),
            };
            rim.retain(|&number| number != NONE);
            let above = &mut plans[row - 1];
            above.opens_right = (ends | opens_right) >> 1 & !above.ends;
            above.opens_left = (ends | opens_left) << 1 & !above.ends & ((1 << width) - 1);
            above.rim = rim;
        }
        let (limits, rows, found) = (vec![Limits::default(); height], vec![Row::default(); height], Vec::new());
        Some(Sweep { view, width, plans, twos, limits, rows, found, budget, steps: 0, is_over: false })
    }

    fn answer(&self, puzzle: &Puzzle, rows: &[Row]) -> Answer {
        let mut answer = puzzle.blank_answer();
        for cell in puzzle.size.cells() {
            let Cell { row, col } = self.view.seen(cell);
            let Row { down, right, .. } = rows[row as usize];
            for (lines, dir) in [(down, self.view.down), (right, self.view.right())] {
                if lines >> col & 1 == 1 {
                    answer.set(cell.side(dir), 1);
                }
            }
        }
        answer.finish(puzzle);
        answer
    }

    fn start_row(&mut self, row: usize, frontier: Frontier, above: Row) {
        let Some(plan) = self.plans.get(row) else {
            self.found.push(self.rows.clone());
            self.is_over |= self.found.len() == 2;
            return;
        };
        let ends_above = row.checked_sub(1).map_or(0, |row| self.plans[row].ends);
        let all: Columns = (1 << self.width) - 1;
        let (inside_right, inside_left) = ((above.down & above.right) << 1, (above.down & above.left()) >> 1);
        // An end props a turn, unless its own line makes a U-turn of it.
        let props = !above.used | ends_above & !above.down;
        self.limits[row] = Limits {
            must_open_right: inside_right & !plan.ends,
            must_open_left: inside_left & !plan.ends,
            may_go_down: if row + 1 < self.plans.len() { all } else { 0 },
            may_go_right: all >> 1 & !(inside_right >> 1) & !inside_left,
            may_turn_right: (props | above.up & above.right) >> 1 & !above.right,
            may_turn_left: (props | above.up & above.left()) << 1 & !above.left(),
            used_above: above.used,
        };
        self.fill(row, 0, frontier, Row { up: above.down, ..Row::default() }, Run::NONE);
    }

    /// Tries each way to fill a cell, and goes on from there.
    fn fill(&mut self, row: usize, col: usize, mut frontier: Frontier, mut filled: Row, run: Run) {
        if !self.take_step() {
            return;
        }
        if col == self.width {
            if self.can_be_planar(&frontier, &self.plans[row].rim) {
                self.rows[row] = filled;
                self.start_row(row + 1, frontier, filled);
            }
            return;
        }
        let (limits, plan, here) = (self.limits[row], &self.plans[row], 1 << col);
        let (up, left, number) = (std::mem::take(&mut frontier[col]), run.plug, plan.numbers[col]);
        let has = |columns: Columns| columns & here != 0;
        let (opens_right, opens_left) = (has(plan.opens_right), has(plan.opens_left));
        let (must_open_right, must_open_left) = (has(limits.must_open_right), has(limits.must_open_left));
        // Two lines down from the two ends of one step would make a U-turn.
        let may_go_down = has(limits.may_go_down & !((filled.down & filled.right) << 1));
        let may_go_right = has(limits.may_go_right);
        let empty = filled;
        filled.used |= here;
        let (going_down, going_right) =
            (Row { down: filled.down | here, ..filled }, Row { right: filled.right | here, ..filled });
        let hanging = |plug: Plug| {
            let mut frontier = frontier;
            frontier[col] = plug;
            frontier
        };
        let mut next = |frontier: Frontier, filled: Row, run: Run| self.fill(row, col + 1, frontier, filled, run);

        match (up, left) {
            (NONE, NONE) if number != NONE => {
                if may_go_down {
                    next(hanging(number), going_down, Run::NONE);
                }
                if may_go_right {
                    next(frontier, going_right, Run::of(number));
                }
            }
            (NONE, NONE) if !must_open_left => {
                if opens_right && may_go_down && may_go_right {
                    next(hanging(OPENING), Row { right: going_right.right, ..going_down }, Run::of(CLOSING));
                }
                if !must_open_right {
                    next(frontier, empty, Run::NONE);
                }
            }
            (plug, NONE) | (NONE, plug) if number != NONE => {
                if join(&mut frontier, col, number, plug) {
                    next(frontier, filled, Run::NONE);
                }
            }
            _ if number != NONE || must_open_right => {}
            (NONE, NONE) => {}
            (NONE, _) => {
                if opens_left && may_go_down {
                    next(hanging(left), going_down, Run::NONE);
                }
                if may_go_right && !must_open_left {
                    next(frontier, going_right, Run { is_hollow: run.is_hollow && !has(limits.used_above), ..run });
                }
            }
            _ if must_open_left => {}
            (_, NONE) => {
                if may_go_down {
                    next(hanging(up), going_down, Run::NONE);
                }
                if may_go_right && has(limits.may_turn_right) {
                    next(frontier, going_right, Run { plug: up, is_hollow: true });
                }
            }
            _ => {
                if has(limits.may_turn_left) && !run.is_hollow && join(&mut frontier, col, left, up) {
                    next(frontier, filled, Run::NONE);
                }
            }
        }
    }

    /// Returns false once the search is over.
    #[inline]
    fn take_step(&mut self) -> bool {
        self.steps += 1;
        if self.steps.is_multiple_of(POLL_INTERVAL) {
            self.budget.charge(POLL_INTERVAL);
            self.is_over |= self.steps > MOST_STEPS || self.budget.is_spent(self.steps);
        }
        !self.is_over
    }

    /// The frontier and the rim go once round what is left to fill. Two pairs must cross if their ends alternate along
    /// it, and no bracket parts them by which one could pass above the other.
    fn can_be_planar(&self, frontier: &Frontier, rim: &[Plug]) -> bool {
        let mut around = [NONE; WIDEST + LARGEST];
        let (mut count, mut depth, mut seen, mut whole) = (0, 0, [0u64; WIDEST], 0);
        for &plug in frontier[..self.width].iter().chain(rim) {
            match plug {
                NONE => {}
                OPENING => (depth, seen[depth + 1]) = (depth + 1, 0),
                CLOSING => depth -= 1,
                number => {
                    whole |= seen[depth] & self.twos & 1 << number;
                    seen[depth] |= 1 << number;
                    (around[count], count) = (number, count + 1);
                }
            }
        }
        if whole.count_ones() < 2 {
            return true;
        }
        // The start of `around` is used again, as the stack of the pairs that are open.
        let (mut open, mut met) = (0, 0u64);
        for index in 0..count {
            let number = around[index];
            if whole & !met & 1 << number != 0 {
                met |= 1 << number;
                (around[open], open) = (number, open + 1);
            } else if whole & 1 << number != 0 {
                open -= 1;
                if around[open] != number {
                    return false;
                }
            }
        }
        true
    }
}

/// Joins two lines that meet in a column, or a number and a line. Returns false for unequal numbers or a ring.
#[inline]
fn join(frontier: &mut Frontier, col: usize, left: Plug, right: Plug) -> bool {
    let (bracket, becomes) = match (left, right) {
        (OPENING, CLOSING) => return false,
        (CLOSING, OPENING) => return true,
        (OPENING.., other) => (left, other),
        (other, OPENING..) => (right, other),
        _ => return left == right,
    };
    let (mut mate, mut depth) = (col, 1);
    while depth > 0 {
        mate = if bracket == OPENING { mate + 1 } else { mate - 1 };
        if frontier[mate] >= OPENING {
            depth += if frontier[mate] == bracket { 1 } else { -1 };
        }
    }
    frontier[mate] = becomes;
    true
}
