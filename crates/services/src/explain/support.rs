//! What a deduction rests on: its reasons, followed back through helper variables to facts that a player can see.

use enpitsu_core::words::Phrase;
use enpitsu_kernel::{Inference, Label};

use super::reasoner::{Reasoner, Status};
use enpitsu_core::model::{GIVEN, Lit};

/// One use of a rule instance.
#[derive(Clone, Debug)]
pub struct Cause {
    pub label: Label,
    pub remark: Option<Phrase>,
    /// A propagator, whose separate deductions are separate reasons.
    pub native: bool,
    /// The first thing that it concluded, and the first that it drew on.
    pub conclusion: Lit,
    pub first_premise: Option<Lit>,
    /// Kept if the instance words each deduction itself.
    pub premises: Vec<Lit>,
}

#[derive(Clone, Debug, Default)]
pub struct Support {
    /// The one that draws the conclusion comes first.
    pub causes: Vec<Cause>,
    pub facts: Vec<Lit>,
    /// The rubbed-out pencil marks that it uses.
    pub pencil: Vec<Lit>,
    /// The instances and facts behind those marks, once [`Reasoner::look_behind`] has found them.
    pub pencil_causes: Vec<Cause>,
    pub pencil_facts: Vec<Lit>,
    /// The number of instances, where a named technique counts as two however many instances it takes.
    pub weight: u32,
}

impl Support {
    pub fn same_reason(&self, other: &Support) -> bool {
        let key = |cause: &Cause| (cause.label, cause.remark);
        let global = self.causes.iter().any(|cause| cause.native) || self.causes.is_empty();
        // Two finds of one technique may differ only in their pencil marks, and each needs its own sentence.
        let is_a_find = global && self.causes.len() == 1 && self.weight > 1;
        let same_pencil =
            || self.pencil.len() == other.pencil.len() && self.pencil.iter().all(|lit| other.pencil.contains(lit));
        self.causes.iter().map(key).eq(other.causes.iter().map(key))
            && (!global || self.facts == other.facts)
            && (!is_a_find || same_pencil())
    }

    pub fn absorb(&mut self, other: &Support) {
        for (own, more) in [
            (&mut self.facts, &other.facts),
            (&mut self.pencil, &other.pencil),
            (&mut self.pencil_facts, &other.pencil_facts),
        ] {
            own.extend(more);
            own.sort_unstable();
            own.dedup();
        }
        for cause in &other.pencil_causes {
            if self.pencil_causes.iter().all(|own| own.label != cause.label) {
                self.pencil_causes.push(cause.clone());
            }
        }
    }

    pub fn all_facts(&self) -> impl Iterator<Item = Lit> + '_ {
        self.facts.iter().chain(&self.pencil_facts).copied()
    }
}

impl Reasoner<'_> {
    /// The support of an inference. For a conflict, pass the true literal that it clashes with as `also`.
    pub(super) fn support(&mut self, inference: Inference, also: Option<Lit>) -> Support {
        let mut support = Support::default();
        self.clock += 1;
        self.stack.extend(also);
        self.follow(inference, &mut support.causes);
        self.unwind(&mut support.causes, &mut support.facts, Some(&mut support.pencil));
        let technique = |cause: &Cause| Some(self.model.instance(cause.label)?.technique?.id);
        for (index, cause) in support.causes.iter().enumerate() {
            support.weight += match technique(cause) {
                Some(id) if support.causes[..index].iter().any(|earlier| technique(earlier) == Some(id)) => 0,
                Some(_) => 2,
                None => 1,
            };
        }
        support
    }

    pub(super) fn look_behind(&mut self, support: &mut Support) {
        self.clock += 1;
        self.stack.extend(&support.pencil);
        self.unwind(&mut support.pencil_causes, &mut support.pencil_facts, None);
    }

    fn follow(&mut self, inference: Inference, causes: &mut Vec<Cause>) {
        let (source, start) = (self.model.solver().source(inference), self.stack.len());
        self.model.solver_mut().premises(inference, &mut self.stack);
        if let Some(instance) = self.model.instance(source.label)
            && causes.iter().all(|cause| cause.label != source.label)
        {
            let premises = if instance.detail.is_some() { self.stack[start..].to_vec() } else { Vec::new() };
            causes.push(Cause {
                label: source.label,
                remark: self.model.remark(source, inference.lit),
                native: source.propagator.is_some(),
                conclusion: inference.lit,
                first_premise: self.stack.get(start).copied(),
                premises,
            });
        }
    }

    /// Empties the stack. Pencil marks are collected if there is a list for them, and else followed further.
    fn unwind(&mut self, causes: &mut Vec<Cause>, facts: &mut Vec<Lit>, mut pencil: Option<&mut Vec<Lit>>) {
        while let Some(lit) = self.stack.pop() {
            if lit.is_constant() || !self.visit(lit) {
                continue;
            }
            let solver = self.model.solver();
            match (self.status[lit.var()], &mut pencil, solver.inference(lit)) {
                (Status::Written, ..) | (.., None) => facts.push(lit),
                (Status::Pencil, Some(pencil), _) => pencil.push(lit),
                (.., Some(inference)) if solver.source(inference).label == GIVEN => facts.push(lit),
                (.., Some(inference)) => self.follow(inference, causes),
            }
        }
        facts.sort_unstable();
    }
}
