//! Lines of sight: a number counts its own cell and the unshaded cells that it sees in four directions.

use std::ops::Range;

use enpitsu_core::board::{Cell, Dir, PlaceMap};
use enpitsu_core::model::{Constraints, Lit};
use enpitsu_core::phrase;
use enpitsu_core::words::Phrase;
use enpitsu_kernel::{Conflict, Context, Pace, Propagator};

const TOO_FEW: u32 = 0;
const TOO_MANY: u32 = 1;

/// From `cell`, exactly `number` cells are in view, its own included.
pub fn sees(model: &mut Constraints, shaded: &PlaceMap<Lit>, cell: Cell, number: usize) {
    let size = model.size();
    let Some(wanted) = number.checked_sub(1) else { return model.require(Lit::FALSE) };
    let mut lits = Vec::with_capacity((4 * number).min(size.width() + size.height()));
    let mut arms = [const { 0..0 }; 4];
    for dir in Dir::ALL {
        let start = lits.len();
        for other in size.ray(cell, dir).take(number) {
            lits.push(shaded[other]);
            if model.known(shaded[other]) == Some(true) && model.is_for_search() {
                break;
            }
        }
        arms[dir as usize] = start..lits.len();
    }
    if model.spend(lits.len()) {
        let mut watches = Vec::with_capacity(2 * lits.len());
        for &lit in lits.iter().filter(|&&lit| model.known(lit).is_none()) {
            watches.extend([(lit, 0), (!lit, 0)]);
        }
        model.remarking_propagator(
            Sight { lits, arms, wanted, is_settled: false, premises: Vec::new() },
            Pace::Local,
            watches,
            remark,
        );
    }
}

struct Sight {
    /// The shading of the cells of each arm, outward, as far as the first cell that would be one too many.
    lits: Vec<Lit>,
    arms: [Range<usize>; 4],
    /// The cells to be seen besides the number's own.
    wanted: usize,
    /// Every arm has its end without any decision, so there is nothing more to say.
    is_settled: bool,
    premises: Vec<Lit>,
}

impl Sight {
    fn arm(&self, arm: usize) -> &[Lit] {
        &self.lits[self.arms[arm].clone()]
    }

    /// Blames the shaded cells that end the arms, but for the arm `except`.
    fn blame_ends(&mut self, most: [usize; 4], except: Option<usize>) {
        self.premises.clear();
        for arm in (0..4).filter(|&arm| Some(arm) != except) {
            self.premises.extend(self.arm(arm).get(most[arm]).copied());
        }
    }

    /// Blames the first cells of each arm, as many as it takes to be too many. The arm `first` has `joint` in it.
    fn blame_seen(&mut self, seen: [usize; 4], first: usize, joint: Lit) {
        let cells = (first..first + 4).flat_map(|arm| &self.lits[self.arms[arm % 4].start..][..seen[arm % 4]]);
        self.premises.clear();
        self.premises.extend(cells.take(self.wanted + 1).filter(|&&lit| lit != joint).map(|&lit| !lit));
    }
}

impl Propagator for Sight {
    fn propagate(&mut self, _: &[u32], context: &mut Context) -> Result<(), Conflict> {
        if self.is_settled {
            return Ok(());
        }
        let clear = |lits: &[Lit], context: &Context| lits.iter().take_while(|&&lit| context.is_false(lit)).count();
        let (mut least, mut most) = ([0; 4], [0; 4]);
        for arm in 0..4 {
            least[arm] = clear(self.arm(arm), context);
            most[arm] =
                least[arm] + self.arm(arm)[least[arm]..].iter().take_while(|&&lit| !context.is_true(lit)).count();
        }
        let (low, high): (usize, usize) = (least.iter().sum(), most.iter().sum());
        context.spend(high);
        if low > self.wanted {
            self.blame_seen(least, 0, Lit::FALSE);
            return context.fail(TOO_MANY, &self.premises);
        }
        if high < self.wanted {
            self.blame_ends(most, None);
            return context.fail(TOO_FEW, &self.premises);
        }
        self.is_settled = low == high && context.level() == 0;
        for arm in (0..4).filter(|&arm| least[arm] < most[arm]) {
            let needed = self.wanted.saturating_sub(high - most[arm]);
            if needed > least[arm] {
                self.blame_ends(most, Some(arm));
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
}

fn remark(lit: Lit, tag: u32) -> Option<Phrase> {
    Some(match (tag, lit == Lit::FALSE) {
        (TOO_FEW, true) => phrase!("too-few-in-view"),
        (TOO_FEW, false) => phrase!("too-few-elsewhere"),
        (_, true) => phrase!("too-many-in-view"),
        (_, false) => phrase!("too-many-further"),
    })
}
