//! Lines of sight: a number counts its own cell and the unshaded cells that it sees in four directions.

use enpitsu_kernel::{Conflict, Context, Pace, Propagator};

use crate::board::{Answer, Cell, Clue, Dir, Place, PlaceMap, Puzzle};
use crate::genre::Rule;
use crate::model::{Lit, Model};
use crate::phrase::counted;

pub(crate) const SIGHT: Rule = Rule::new(
    "sight",
    "A number counts its own cell and the unshaded cells in an unbroken line from it in the four directions.",
);

const TOO_FEW: u32 = 0;
const TOO_MANY: u32 = 1;

/// Opens an instance for each number.
pub(crate) fn sight_counts(model: &mut Model, puzzle: &Puzzle, shaded: &PlaceMap<Lit>) {
    for (cell, number) in puzzle.cell_numbers() {
        model.rule(&SIGHT, cell, || {
            format!("the {number} at {cell} sees {}, its own included", counted(number, "cell"))
        });
        let Some(wanted) = (number as usize).checked_sub(1) else {
            model.require(Lit::FALSE);
            continue;
        };
        let mut lits = Vec::with_capacity((4 * number as usize).min(puzzle.size.width() + puzzle.size.height()));
        let arms = Dir::ALL.map(|dir| {
            let start = lits.len();
            lits.extend(puzzle.size.ray(cell, dir).take(number as usize).map(|other| shaded[other]));
            (start, lits.len())
        });
        if !model.spend(lits.len()) {
            return;
        }
        let mut watches = Vec::with_capacity(2 * lits.len());
        watches.extend(lits.iter().filter(|lit| !lit.is_constant()).flat_map(|&lit| [(lit, 0), (!lit, 0)]));
        model.propagator(Sight { lits, arms, wanted, premises: Vec::new() }, Pace::Local, watches);
    }
}

/// The number of each unshaded cell.
pub(crate) fn reveal_sight(puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
    let arm = |cell: Cell, dir: Dir| puzzle.size.ray(cell, dir).take_while(|other| !answer.on(other)).count() as u32;
    let number = |cell: Cell| 1 + Dir::ALL.iter().map(|&dir| arm(cell, dir)).sum::<u32>();
    puzzle.size.cells().filter(|cell| !answer.on(cell)).map(|cell| (cell.into(), Clue::Number(number(cell)))).collect()
}

struct Sight {
    /// The shading of the cells of each arm, outward, as far as the first cell that would be one too many.
    lits: Vec<Lit>,
    arms: [(usize, usize); 4],
    /// The cells to be seen besides the number's own.
    wanted: usize,
    premises: Vec<Lit>,
}

impl Sight {
    fn arm(&self, arm: usize) -> &[Lit] {
        &self.lits[self.arms[arm].0..self.arms[arm].1]
    }

    /// Blames the shaded cells that end the arms, all but one.
    fn blame_ends(&mut self, most: [usize; 4], except: usize) {
        self.premises.clear();
        for arm in (0..4).filter(|&arm| arm != except) {
            self.premises.extend(self.arm(arm).get(most[arm]).copied());
        }
    }

    /// Blames the first cells of each arm, as many as it takes to be too many. The arm `first` has `joint` in it.
    fn blame_seen(&mut self, seen: [usize; 4], first: usize, joint: Lit) {
        let cells = (first..first + 4).flat_map(|arm| &self.lits[self.arms[arm % 4].0..][..seen[arm % 4]]);
        self.premises.clear();
        self.premises.extend(cells.take(self.wanted + 1).filter(|&&lit| lit != joint).map(|&lit| !lit));
    }
}

impl Propagator for Sight {
    fn propagate(&mut self, _: &[u32], context: &mut Context) -> Result<(), Conflict> {
        let clear = |lits: &[Lit], context: &Context| lits.iter().take_while(|&&lit| context.is_false(lit)).count();
        let least = [0, 1, 2, 3].map(|arm| clear(self.arm(arm), context));
        let most = [0, 1, 2, 3].map(|arm| {
            least[arm] + self.arm(arm)[least[arm]..].iter().take_while(|&&lit| !context.is_true(lit)).count()
        });
        let (low, high): (usize, usize) = (least.iter().sum(), most.iter().sum());
        context.spend(high);
        if low > self.wanted {
            self.blame_seen(least, 0, Lit::FALSE);
            return context.fail(TOO_MANY, &self.premises);
        }
        if high < self.wanted {
            self.blame_ends(most, 4);
            return context.fail(TOO_FEW, &self.premises);
        }
        for arm in (0..4).filter(|&arm| least[arm] < most[arm]) {
            let needed = self.wanted.saturating_sub(high - most[arm]);
            if needed > least[arm] {
                self.blame_ends(most, arm);
                for &lit in &self.arm(arm)[least[arm]..needed] {
                    context.imply(!lit, TOO_FEW, &self.premises)?;
                }
                continue;
            }
            let (joint, mut seen) = (self.arm(arm)[least[arm]], least);
            seen[arm] += 1 + clear(&self.arm(arm)[least[arm] + 1..], context);
            if seen.iter().sum::<usize>() > self.wanted {
                self.blame_seen(seen, arm, joint);
                context.imply(joint, TOO_MANY, &self.premises)?;
            }
        }
        Ok(())
    }

    fn remark(&self, lit: Lit, tag: u32) -> Option<&'static str> {
        Some(match (tag, lit == Lit::FALSE) {
            (TOO_FEW, true) => "too few are left in view",
            (TOO_FEW, false) => "the other directions hold too few",
            (_, true) => "too many are in view",
            (_, false) => "seeing further would make too many",
        })
    }
}
