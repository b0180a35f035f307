//! An argument that looks at what is known, and words each thing that it finds.
//!
//! The literals that it has [seen](Sight::sees) to be true are the premises of its next conclusion. So it is sound if it
//! narrows the possibilities only by what it sees.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use enpitsu_core::model::{Constraints, Detail, Lit};
use enpitsu_core::words::Message;
use enpitsu_kernel::{Conflict, Context, Pace, Propagator};

/// When a player looks for something.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Looked {
    /// It is a rule.
    AtOnce,
    /// When the rules give nothing more.
    WhenStuck,
    /// The same, but not within a supposition, where it would be too much to keep in mind.
    OnPaper,
}

/// Adds an argument, which looks again whenever a watched literal has become true.
pub fn findings(
    model: &mut Constraints,
    looked: Looked,
    watched: impl IntoIterator<Item = Lit>,
    look: impl Fn(&mut Sight) + 'static,
) {
    let mut log = None;
    model.detail(|| {
        let log = log.insert(Rc::<RefCell<Log>>::default()).clone();
        Box::new(move |occasion| {
            let (finds, sets) = (&log.borrow()[occasion.premises], occasion.sets);
            let is_meant = |find: &&Find| sets.iter().any(|lit| find.conclusions.contains(lit));
            (finds.iter().find(is_meant).unwrap_or(&finds[0]).words)(occasion)
        })
    });
    let watches = watched.into_iter().filter(|lit| !lit.is_constant()).map(|lit| (lit, 0)).collect();
    let shuns_suppositions = looked == Looked::OnPaper && model.is_stepwise();
    let pace = if looked == Looked::AtOnce { Pace::Local } else { Pace::Last };
    model.propagator(Findings { look, log, shuns_suppositions, seen: Vec::new() }, pace, watches);
}

/// Both literals of each variable, for an argument that any change may concern.
pub fn either_way(lits: impl IntoIterator<Item = Lit>) -> Vec<Lit> {
    lits.into_iter().flat_map(|lit| [lit, !lit]).collect()
}

struct Find {
    conclusions: Vec<Lit>,
    words: Detail,
}

/// The same words on every occasion.
fn fixed(words: Message) -> Detail {
    Box::new(move |_| words.clone())
}

/// What was found from each list of premises. It is kept only if steps are to be told.
type Log = HashMap<Vec<Lit>, Vec<Find>>;

struct Findings<F> {
    look: F,
    log: Option<Rc<RefCell<Log>>>,
    shuns_suppositions: bool,
    seen: Vec<Lit>,
}

impl<F: Fn(&mut Sight)> Propagator for Findings<F> {
    fn propagate(&mut self, _: &[u32], context: &mut Context) -> Result<(), Conflict> {
        if self.shuns_suppositions && context.level() > 0 {
            return Ok(());
        }
        self.seen.clear();
        let mut sight =
            Sight { context, seen: &mut self.seen, drawn_on: Vec::new(), log: self.log.as_deref(), outcome: Ok(()) };
        (self.look)(&mut sight);
        sight.outcome
    }
}

pub struct Sight<'a, 'b> {
    context: &'a mut Context<'b>,
    seen: &'a mut Vec<Lit>,
    /// The sorted premises of each find of this look that was concluded [apart](Sight::conclude_apart).
    drawn_on: Vec<Vec<Lit>>,
    log: Option<&'a RefCell<Log>>,
    outcome: Result<(), Conflict>,
}

impl Sight<'_, '_> {
    /// Whether a literal is true. If so, it becomes a premise.
    #[inline]
    pub fn sees(&mut self, lit: Lit) -> bool {
        self.context.spend(1);
        let holds = self.context.is_true(lit);
        if holds && !lit.is_constant() {
            self.seen.push(lit);
        }
        holds
    }

    /// Whether a literal is true, only to choose where to look.
    #[inline]
    pub fn is_true(&self, lit: Lit) -> bool {
        self.context.is_true(lit)
    }

    #[inline]
    pub fn is_open(&self, lit: Lit) -> bool {
        self.context.is_open(lit)
    }

    /// Whether anything is supposed or decided. A costly argument can keep out of the generator's sketches by this too.
    #[inline]
    pub fn is_supposing(&self) -> bool {
        self.context.level() > 0
    }

    /// How many premises there are.
    pub fn mark(&self) -> usize {
        self.seen.len()
    }

    /// Drops the premises since a mark.
    pub fn back_to(&mut self, mark: usize) {
        self.seen.truncate(mark);
    }

    /// Drops all premises.
    pub fn afresh(&mut self) {
        self.seen.clear();
    }

    /// Counts work that looks at no literal.
    pub fn spend(&mut self, work: usize) {
        self.context.spend(work);
    }

    /// Like [`Sight::conclude`], for finds that each need their own sentence. One step takes all that follows from the same
    /// premises, so a second such find waits for the next look. The argument must watch what it concludes.
    pub fn conclude_apart(&mut self, lits: impl IntoIterator<Item = Lit>, words: impl FnOnce() -> Message) {
        self.conclude_apart_in_detail(lits, || fixed(words()));
    }

    /// Like [`Sight::conclude_apart`], with words as for [`Sight::conclude_in_detail`].
    pub fn conclude_apart_in_detail(&mut self, lits: impl IntoIterator<Item = Lit>, words: impl FnOnce() -> Detail) {
        let conclusions: Vec<Lit> = lits.into_iter().filter(|&lit| !self.context.is_true(lit)).collect();
        if conclusions.is_empty() {
            return;
        }
        let mut premises = self.seen.clone();
        premises.sort_unstable();
        premises.dedup();
        if !self.drawn_on.contains(&premises) {
            self.drawn_on.push(premises);
            self.conclude_in_detail(conclusions, words);
        }
    }

    /// Deduces literals from the premises, which stay. [`Lit::FALSE`] says that those cannot all hold.
    pub fn conclude(&mut self, lits: impl IntoIterator<Item = Lit>, words: impl FnOnce() -> Message) {
        self.conclude_in_detail(lits, || fixed(words()));
    }

    /// Like [`Sight::conclude`], with words that are chosen when the step is told. Its reader may know more by then.
    pub fn conclude_in_detail(&mut self, lits: impl IntoIterator<Item = Lit>, words: impl FnOnce() -> Detail) {
        let conclusions: Vec<Lit> = lits.into_iter().filter(|&lit| !self.context.is_true(lit)).collect();
        if conclusions.is_empty() || self.outcome.is_err() {
            return;
        }
        self.outcome = conclusions.iter().try_for_each(|&lit| self.context.imply(lit, 0, self.seen));
        if let Some(mut log) = self.log.map(RefCell::borrow_mut) {
            let finds = log.entry(self.seen.clone()).or_default();
            if finds.iter().all(|find| find.conclusions != conclusions) {
                finds.push(Find { conclusions, words: words() });
            }
        }
    }
}
