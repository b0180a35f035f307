//! Kaero's propagator for separate routes, against a twin that tries every set of routes.

use enpitsu_core::Budget;
use enpitsu_core::drafting::Order;
use enpitsu_core::prelude::*;
use enpitsu_kernel::twin::{self, Tally};

use crate::kaero::routes::{Arc, Goal, separate_routes};

const NODES: u32 = 6;
const ARCS: usize = 8;
const GOALS: [u32; 2] = [NODES - 2, NODES - 1];
/// One for each arc, then one for each goal.
const VARIABLES: usize = ARCS + GOALS.len();

struct Network {
    arcs: Vec<[u32; 2]>,
    exclusive: Vec<bool>,
    starts: Vec<u32>,
}

impl Network {
    /// Starts have low numbers, and goals high ones, so most arcs lead upward.
    fn random(dice: &mut Drafting) -> Network {
        let starts: Vec<u32> = (0..dice.between(1, 2) as u32).collect();
        let pairs = (0..GOALS[0]).flat_map(|from| (starts.len() as u32..NODES).map(move |to| [from, to]));
        let pairs: Vec<[u32; 2]> = pairs.filter(|&[from, to]| from < to || (from > to && dice.chance(0.5))).collect();
        let arcs = dice.shuffled(pairs).into_iter().take(ARCS).collect();
        Network { arcs, exclusive: (0..ARCS).map(|_| dice.chance(0.25)).collect(), starts }
    }

    /// Whether routes from `node` and from the `waiting` starts reach `goal` by open arcs, with all the exclusive ones.
    fn routes(&self, node: u32, waiting: &[u32], goal: u32, open: &mut [bool]) -> bool {
        if node == goal {
            return match waiting {
                [next, rest @ ..] => self.routes(*next, rest, goal, open),
                [] => (0..ARCS).all(|arc| !(open[arc] && self.exclusive[arc])),
            };
        }
        (0..ARCS).any(|arc| {
            let [from, to] = self.arcs[arc];
            if from != node || !open[arc] {
                return false;
            }
            open[arc] = false;
            let is_found = self.routes(to, waiting, goal, open);
            open[arc] = true;
            is_found
        })
    }

    fn holds(&self, values: &[bool]) -> bool {
        let chosen: Vec<u32> =
            GOALS.iter().zip(&values[ARCS..]).filter(|&(_, &on)| on).map(|(&goal, _)| goal).collect();
        let is_reached = |&goal: &u32| self.routes(self.starts[0], &self.starts[1..], goal, &mut values.to_vec());
        !chosen.is_empty() && chosen.iter().all(is_reached)
    }

    /// The propagator is redundant, so clauses forbid what the twin rejects. All that it deduces must follow.
    fn state(&self, model: &mut Constraints, lits: &[Lit]) {
        for bits in 0..1 << VARIABLES {
            let values: Vec<bool> = (0..VARIABLES).map(|index| bits >> index & 1 == 1).collect();
            if !self.holds(&values) {
                model.forbid(lits.iter().zip(values).map(|(lit, value)| lit.is(value)));
            }
        }
        let arcs = (0..ARCS).map(|arc| Arc { ends: self.arcs[arc], lit: lits[arc], exclusive: self.exclusive[arc] });
        let goals = GOALS.iter().zip(&lits[ARCS..]).map(|(&node, &lit)| Goal { node, lit });
        separate_routes(model, arcs.collect(), self.starts.clone(), goals.collect());
    }
}

#[test]
fn deductions_follow_from_separate_routes() {
    let (order, budget) = (Order::new(Genre(&crate::kaero::SPEC)), Budget::unlimited());
    let (mut dice, mut tally) = (Drafting::new(&order, 0, &budget).unwrap(), Tally::default());
    for _ in 0..30 {
        let network = Network::random(&mut dice);
        tally += twin::check(
            VARIABLES,
            |solver, lits| Builder::borrowing(solver, Size::of(1, 1), |model| network.state(model, lits)),
            |values| network.holds(values),
        );
    }
    assert!(tally.models >= 300 && tally.reasons >= 300, "too little was checked: {tally:?}");
}
