//! Arguments for steps that are plain functions from the shading so far to what follows from it.

use std::rc::Rc;

use enpitsu_core::prelude::*;
use enpitsu_kernel::{Conflict, Context, Propagator};
use enpitsu_rules::marks::{Marked, marked};

/// The shading, as far as it is known.
#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    pub shaded: &'a Marked,
    /// Whether a literal is known to hold.
    pub holds: &'a dyn Fn(Lit) -> bool,
}

impl View<'_> {
    pub fn is_shaded(self, cell: Cell) -> bool {
        (self.holds)(self.shaded[cell])
    }

    pub fn is_unshaded(self, cell: Cell) -> bool {
        (self.holds)(!self.shaded[cell])
    }

    pub fn is_open(self, cell: Cell) -> bool {
        !self.is_shaded(cell) && !self.is_unshaded(cell)
    }
}

/// What follows, and from which cells. The same must follow when only those are known.
#[derive(Default)]
pub(crate) struct Finding {
    pub shade: Vec<Cell>,
    pub unshade: Vec<Cell>,
    pub is_broken: bool,
    /// Those of them that are open are passed over.
    pub because: Vec<Cell>,
}

impl Finding {
    pub fn shading(shade: Vec<Cell>, because: Vec<Cell>) -> Finding {
        Finding { shade, because, ..Finding::default() }
    }

    pub fn unshading(unshade: Vec<Cell>, because: Vec<Cell>) -> Finding {
        Finding { unshade, because, ..Finding::default() }
    }

    pub fn broken(because: Vec<Cell>) -> Finding {
        Finding { is_broken: true, because, ..Finding::default() }
    }
}

/// Has `find` look at the board whenever one of the `watched` cells is settled.
pub(crate) fn argue<F: IntoIterator<Item = Finding>>(
    model: &mut Constraints,
    watched: impl IntoIterator<Item = Cell>,
    pace: Pace,
    find: impl Fn(View) -> F + 'static,
) {
    let shaded = marked(model);
    let lits = watched.into_iter().map(|cell| shaded[cell]).filter(|lit| !lit.is_constant());
    let watches: Vec<(Lit, u32)> = lits.flat_map(|lit| [(lit, 0), (!lit, 0)]).collect();
    model.propagator(Argument { shaded, work: watches.len(), find }, pace, watches);
}

/// Words each deduction from the cells that it rests on, and no others.
pub(crate) fn word(model: &mut Constraints, say: impl Fn(View, &Occasion) -> Message + 'static) {
    let shaded = marked(model);
    model.detail(|| {
        Box::new(move |occasion| {
            let holds = |lit: Lit| lit == Lit::TRUE || occasion.premises.contains(&lit);
            say(View { shaded: &shaded, holds: &holds }, occasion)
        })
    });
}

/// The cells that a step settles.
pub(crate) fn settled<'a>(occasion: &'a Occasion) -> impl Iterator<Item = Cell> + Clone + 'a {
    occasion.sets.iter().filter_map(|&lit| (occasion.fact)(lit)?.place.cell())
}

struct Argument<F> {
    shaded: Rc<Marked>,
    /// What one look costs.
    work: usize,
    find: F,
}

impl<I: IntoIterator<Item = Finding>, F: Fn(View) -> I> Propagator for Argument<F> {
    fn propagate(&mut self, _: &[u32], context: &mut Context) -> std::result::Result<(), Conflict> {
        context.spend(self.work);
        let shaded = &*self.shaded;
        let findings = (self.find)(View { shaded, holds: &|lit| context.is_true(lit) });
        // All reasons are read off the board before anything is added to it.
        let with_premises = |finding: Finding| (premises(&finding.because, shaded, context), finding);
        let findings: Vec<(Vec<Lit>, Finding)> = findings.into_iter().map(with_premises).collect();
        for (premises, Finding { shade, unshade, is_broken, .. }) in findings {
            if is_broken {
                return context.fail(0, &premises);
            }
            let mut lits = shade.iter().map(|cell| shaded[cell]).chain(unshade.iter().map(|cell| !shaded[cell]));
            lits.try_for_each(|lit| context.imply(lit, 0, &premises))?;
        }
        Ok(())
    }
}

fn premises(cells: &[Cell], shaded: &Marked, context: &Context) -> Vec<Lit> {
    let known = cells.iter().map(|cell| shaded[cell]).filter(|&lit| !lit.is_constant() && !context.is_open(lit));
    let mut lits: Vec<Lit> = known.map(|lit| lit.is(context.is_true(lit))).collect();
    lits.sort_unstable();
    lits.dedup();
    lits
}
