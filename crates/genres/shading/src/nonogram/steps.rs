//! One line as a player reads it. The easiest look asks only how far each run can slide. The techniques give the rest of
//! what the line forces, each with its own reason.

use std::ops::Range;

use enpitsu_core::prelude::*;
use enpitsu_core::words::{Join, joined};
use enpitsu_rules::constraints::findings::{Looked, either_way, findings};
use enpitsu_rules::constraints::runs::{Layouts, packed_length};
use enpitsu_rules::marks::marked;

use super::lengths;

pub(super) const RULE: &str = "runs";
/// The ids of the rule and of its techniques.
pub(super) const ALL: &[&str] = &[RULE, "narrow-gap", "too-long", "which-run", "whole-line"];

pub(super) const AIDS: &[Aid] = &[
    Aid::new(Use::Steps, &|puzzle, model| state(puzzle, model, 0)).replacing(&[RULE]),
    Aid::technique(ALL[1], phrase!("nonogram-narrow-gap"), &|puzzle, model| state(puzzle, model, 1)),
    Aid::technique(ALL[2], phrase!("nonogram-too-long"), &|puzzle, model| state(puzzle, model, 2)),
    Aid::technique(ALL[3], phrase!("nonogram-which-run"), &|puzzle, model| state(puzzle, model, 3)),
    Aid::technique(ALL[4], phrase!("nonogram-whole-line"), &|puzzle, model| state(puzzle, model, 4)),
];

/// In the order of [`ALL`], which is that of ease. Each speaks only when those before it have nothing to say.
const LOOKS: [fn(&Reading) -> Option<Find>; 5] = [sliding, narrow_gap, too_long, which_run, whole_line];

/// A sentence gives the places of at most this many runs.
const RUNS_NAMED: usize = 2;

fn state(puzzle: &Puzzle, model: &mut Stating, look: usize) {
    let shaded = marked(model);
    for line in Line::all(puzzle.size) {
        let (lengths, lits) = (lengths(puzzle, line), Vec::from_iter(line.cells().map(|cell| shaded[cell])));
        let mut here = model.at(line.head(), || msg!("nonogram-line", line));
        line.margin().for_each(|cell| here.cite(cell));
        let looked = if look == 0 { Looked::AtOnce } else { Looked::WhenStuck };
        findings(&mut here, looked, either_way(lits.iter().copied()), move |sight| {
            let known: Vec<Option<bool>> =
                lits.iter().map(|&lit| [true, false].into_iter().find(|&on| sight.sees(lit.is(on)))).collect();
            let Some(layouts) = Layouts::of(&lengths, &known) else {
                return sight.conclude((look == 0).then_some(Lit::FALSE), || msg!("nonogram-line", line));
            };
            let reading = Reading { line, lengths: &lengths, known, layouts };
            if reading.known != reading.layouts.forced
                && LOOKS[..look].iter().all(|easier| easier(&reading).is_none())
                && let Some(Find { cells, reason }) = LOOKS[look](&reading)
            {
                let settled = cells.iter().map(|&cell| lits[cell].is(reading.layouts.forced[cell] == Some(true)));
                sight.conclude(settled, || msg!("nonogram-because", reason = reading.words(reason)));
            }
        });
    }
}

struct Reading<'a> {
    line: Line,
    lengths: &'a [usize],
    known: Vec<Option<bool>>,
    layouts: Layouts,
}

/// Blank cells that the line settles.
struct Find {
    cells: Vec<usize>,
    reason: Reason,
}

/// Runs are named by their index, and cells by their position.
enum Reason {
    Complete,
    Full,
    Overlap(Vec<usize>),
    Finished(usize),
    OutOfReach,
    NarrowGap(Range<usize>),
    TooLong(usize),
    Owned { stretch: Range<usize>, lengths: Vec<usize> },
    EveryLayout,
}

impl Reading<'_> {
    fn is_news(&self, cell: usize) -> bool {
        self.known[cell].is_none() && self.layouts.forced[cell].is_some()
    }

    /// The news among some cells, if there is any.
    fn find(&self, cells: impl IntoIterator<Item = usize>, reason: Reason) -> Option<Find> {
        let cells: Vec<usize> =
            cells.into_iter().filter(|&cell| cell < self.known.len() && self.is_news(cell)).collect();
        (!cells.is_empty()).then_some(Find { cells, reason })
    }

    fn runs(&self) -> Range<usize> {
        0..self.lengths.len()
    }

    fn cells(&self) -> Range<usize> {
        0..self.known.len()
    }

    /// From the first cell that a run can cover to the last.
    fn reach(&self, run: usize) -> Range<usize> {
        let starts = &self.layouts.starts[run];
        starts[0]..starts[starts.len() - 1] + self.lengths[run]
    }

    /// The cells that it covers at both ends of its reach.
    fn core(&self, run: usize) -> Range<usize> {
        self.reach(run).end - self.lengths[run]..self.reach(run).start + self.lengths[run]
    }

    /// The longest stretch round a cell whose other cells pass a test.
    fn around(&self, cell: usize, test: impl Fn(Option<bool>) -> bool) -> Range<usize> {
        let before = self.known[..cell].iter().rev().take_while(|&&value| test(value)).count();
        cell - before..cell + 1 + self.known[cell + 1..].iter().take_while(|&&value| test(value)).count()
    }

    fn block(&self, cells: Range<usize>) -> Rect {
        Rect::around(&[cells.start, cells.end - 1].map(|cell| self.line.cell(cell as i32)))
    }

    fn words(&self, reason: Reason) -> Message {
        let line = self.line;
        let place = |run: usize| {
            let (length, is_fixed) = (self.lengths[run], self.layouts.starts[run].len() == 1);
            msg!("nonogram-lies-within", length, is_fixed, reach = self.block(self.reach(run)))
        };
        match reason {
            Reason::Complete => msg!("nonogram-complete", line, count = self.lengths.len()),
            Reason::Full => msg!("nonogram-full", line, count = self.lengths.len()),
            Reason::Overlap(runs) => {
                msg!("nonogram-in-line", line, places = joined(Join::Facts, runs.into_iter().map(place)))
            }
            Reason::Finished(run) => {
                msg!("nonogram-finished", line, length = self.lengths[run], run = self.block(self.reach(run)))
            }
            Reason::OutOfReach => msg!("nonogram-out-of-reach", line),
            Reason::NarrowGap(gap) => msg!("nonogram-no-fit", line, count = gap.len()),
            Reason::TooLong(length) => msg!("nonogram-would-join", line, length),
            Reason::Owned { stretch, lengths } => {
                msg!("nonogram-owned", line, stretch = self.block(stretch), lengths = either(lengths))
            }
            Reason::EveryLayout => msg!("nonogram-every-layout", line),
        }
    }
}

fn sliding(line: &Reading) -> Option<Find> {
    let shaded = line.known.iter().filter(|&&value| value == Some(true)).count();
    if shaded == line.lengths.iter().sum::<usize>() {
        return line.find(line.cells(), Reason::Complete);
    }
    if packed_length(line.lengths) == line.known.len() {
        return line.find(line.cells(), Reason::Full);
    }
    let overlapping: Vec<usize> =
        line.runs().filter(|&run| line.core(run).any(|cell| line.is_news(cell))).take(RUNS_NAMED).collect();
    let cores: Vec<usize> = overlapping.iter().flat_map(|&run| line.core(run)).collect();
    let ends = |run: usize| {
        let Range { start, end } = Some(line.reach(run)).filter(|reach| reach.len() == line.lengths[run])?;
        line.find(start.checked_sub(1).into_iter().chain([end]), Reason::Finished(run))
    };
    let beyond = line.cells().filter(|cell| line.runs().all(|run| !line.reach(run).contains(cell)));
    line.find(cores, Reason::Overlap(overlapping))
        .or_else(|| line.runs().find_map(ends))
        .or_else(|| line.find(beyond, Reason::OutOfReach))
}

fn narrow_gap(line: &Reading) -> Option<Find> {
    let mut gaps =
        line.cells().filter(|&cell| line.is_news(cell)).map(|cell| line.around(cell, |value| value != Some(false)));
    let gap = gaps.find(|gap| gap.clone().all(|cell| line.layouts.forced[cell] == Some(false)))?;
    line.find(gap.clone(), Reason::NarrowGap(gap))
}

fn too_long(line: &Reading) -> Option<Find> {
    line.cells().filter(|&cell| line.is_news(cell)).find_map(|cell| {
        let length = line.around(cell, |value| value == Some(true)).len();
        let is_too_long = line.runs().all(|run| line.lengths[run] < length || !line.reach(run).contains(&cell));
        line.find(is_too_long.then_some(cell), Reason::TooLong(length))
    })
}

/// What all the runs that could cover a shaded stretch have in common: cells, and the clear cell at an end.
fn which_run(line: &Reading) -> Option<Find> {
    line.cells().filter(|&cell| line.known[cell] == Some(true)).find_map(|cell| {
        let laid = |run: usize| line.layouts.starts[run].iter().map(move |&start| start..start + line.lengths[run]);
        let covering: Vec<Range<usize>> = line.runs().flat_map(laid).filter(|run| run.contains(&cell)).collect();
        let is_common = |other: &usize| {
            covering.iter().all(|run| run.contains(other))
                || covering.iter().all(|run| other + 1 == run.start || *other == run.end)
        };
        let mut lengths: Vec<usize> = covering.iter().map(Range::len).collect();
        lengths.sort_unstable();
        lengths.dedup();
        line.find(
            line.cells().filter(is_common),
            Reason::Owned { stretch: line.around(cell, |value| value == Some(true)), lengths },
        )
    })
}

fn whole_line(line: &Reading) -> Option<Find> {
    line.find(line.cells(), Reason::EveryLayout)
}
