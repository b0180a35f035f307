//! Some starts all lead to one goal, by routes that share no arc.
//!
//! For each goal that is still open, augmenting paths look for a full set of routes (Menger's theorem). A goal with none
//! is ruled out, and an arc that every set of routes to every goal needs is taken. A reason is the fence of false arcs
//! around each bottleneck, found when asked for. Arcs out of reach are not sought within a supposition.

use enpitsu_core::model::{Constraints, Lit};
use enpitsu_core::phrase;
use enpitsu_core::words::Phrase;
use enpitsu_kernel::{Conflict, Context, Pace, Past, Propagator};
use enpitsu_rules::constraints::graph::NodeSet;

/// Tags below these are the index of a goal that is ruled out.
const NEEDED: u32 = 1 << 30;
/// These two come with the index of an arc.
const NO_WAY_THERE: u32 = 2 << 30;
const NO_WAY_ON: u32 = 3 << 30;
const INDEX: u32 = (1 << 30) - 1;

/// A route may take an arc only while its literal holds.
#[derive(Clone, Copy)]
pub(crate) struct Arc {
    pub ends: [u32; 2],
    pub lit: Lit,
    /// The literal holds only if a route takes the arc.
    pub exclusive: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Goal {
    pub node: u32,
    pub lit: Lit,
}

/// The routes end at one goal whose literal holds, and at each goal whose literal holds.
pub(crate) fn separate_routes(model: &mut Constraints, arcs: Vec<Arc>, starts: Vec<u32>, goals: Vec<Goal>) {
    let nodes =
        arcs.iter().flat_map(|arc| arc.ends).chain(starts.iter().copied()).chain(goals.iter().map(|goal| goal.node));
    let count = nodes.max().map_or(0, |last| last as usize + 1);
    let mut around: Vec<[Vec<Step>; 2]> = vec![Default::default(); count];
    for (&Arc { ends, lit, .. }, index) in arcs.iter().zip(0..) {
        [0, 1].into_iter().for_each(|end| around[ends[end] as usize][end].push(Step { to: ends[1 - end], lit, index }));
    }
    let lits = arcs.iter().map(|arc| arc.lit).chain(goals.iter().map(|goal| goal.lit));
    let watches = lits.map(|lit| (!lit, 0)).collect();
    let net = Net {
        routed: false,
        taken: vec![false; arcs.len()],
        arcs,
        around,
        seen: NodeSet::new(count),
        via: vec![0; count],
    };
    model.remarking_propagator(
        Routes { net, known: vec![Vec::new(); goals.len()], starts, goals },
        Pace::Global,
        watches,
        remark,
    );
}

/// An arc as seen from one of its ends.
#[derive(Clone, Copy)]
struct Step {
    to: u32,
    lit: Lit,
    index: u32,
}

struct Net {
    arcs: Vec<Arc>,
    /// By node: the arcs that leave it, and those that enter it.
    around: Vec<[Vec<Step>; 2]>,
    taken: Vec<bool>,
    /// Whether any arc may be taken.
    routed: bool,
    seen: NodeSet,
    /// By node: the arc by which it was seen.
    via: Vec<u32>,
}

impl Net {
    fn release(&mut self) {
        if std::mem::take(&mut self.routed) {
            self.taken.fill(false);
        }
    }

    /// Adds to `seen` what `from` leads to, along open arcs that are free and against those that are taken, until it
    /// holds `goal`. Arcs are followed from their end `tail`.
    fn flood(&mut self, from: u32, tail: usize, goal: Option<u32>, open: &impl Fn(Lit) -> bool) {
        let mut next = self.seen.members.len();
        self.seen.insert(from);
        while let Some(&node) = self.seen.members.get(next)
            && goal.is_none_or(|goal| !self.seen.contains(goal))
        {
            next += 1;
            let around = &self.around[node as usize];
            for step in &around[tail] {
                if !self.seen.contains(step.to) && open(step.lit) && !self.taken[step.index as usize] {
                    self.seen.insert(step.to);
                    self.via[step.to as usize] = step.index;
                }
            }
            for step in around[1 - tail].iter().filter(|step| self.routed && self.taken[step.index as usize]) {
                if self.seen.insert(step.to) {
                    self.via[step.to as usize] = step.index;
                }
            }
        }
    }

    /// What any of some nodes lead to, with no arc taken.
    fn reach(&mut self, from: impl IntoIterator<Item = u32>, tail: usize, open: &impl Fn(Lit) -> bool) {
        self.release();
        self.seen.clear();
        from.into_iter().for_each(|node| self.flood(node, tail, None, open));
    }

    /// Takes a route from each start. If that fails, `seen` is the near side of a bottleneck.
    fn route(&mut self, starts: &[u32], goal: u32, open: &impl Fn(Lit) -> bool) -> bool {
        self.release();
        starts.iter().all(|&start| {
            self.seen.clear();
            self.flood(start, 0, Some(goal), open);
            let mut node = if self.seen.contains(goal) { goal } else { return false };
            while node != start {
                let index = self.via[node as usize] as usize;
                self.taken[index] ^= true;
                node ^= self.arcs[index].ends[0] ^ self.arcs[index].ends[1];
            }
            self.routed = true;
            true
        })
    }

    /// The arcs of these routes that have no way round.
    fn needed(&mut self, starts: &[u32], routes: &[u32], open: &impl Fn(Lit) -> bool) -> Vec<u32> {
        self.release();
        self.routed = true;
        routes.iter().for_each(|&index| self.taken[index as usize] = true);
        let mut needed = Vec::new();
        for mut node in starts.iter().copied() {
            // Each node of a route leads back to those before it, so one flood serves the whole route.
            self.seen.clear();
            while let Some(&step) = self.around[node as usize][0].iter().find(|step| self.taken[step.index as usize]) {
                self.flood(node, 0, None, open);
                node = step.to;
                needed.extend((!self.seen.contains(node)).then_some(step.index));
            }
        }
        needed
    }

    /// The negations of the false arcs that lead out of `seen`.
    fn fence(&self, tail: usize, past: Past, premises: &mut Vec<Lit>) {
        let steps = self.seen.members.iter().flat_map(|&node| &self.around[node as usize][tail]);
        premises
            .extend(steps.filter(|step| !self.seen.contains(step.to) && past.is_false(step.lit)).map(|step| !step.lit));
    }
}

struct Routes {
    net: Net,
    starts: Vec<u32>,
    goals: Vec<Goal>,
    /// By goal: the arcs of the last routes found, which serve for as long as none is false.
    known: Vec<Vec<u32>>,
}

impl Propagator for Routes {
    fn propagate(&mut self, _: &[u32], context: &mut Context) -> Result<(), Conflict> {
        let Routes { net, starts, goals, known } = self;
        let mut found: Vec<(Lit, u32)> = Vec::new();
        let (mut needed, mut passes): (Option<Vec<u32>>, usize) = (None, 1);
        let (open, is_on_paper) = (|lit: Lit| !context.is_false(lit), context.level() == 0);
        for (index, &Goal { node: goal, lit }) in goals.iter().enumerate().filter(|(_, goal)| open(goal.lit)) {
            let routes = &mut known[index];
            if routes.is_empty() || !routes.iter().all(|&arc| open(net.arcs[arc as usize].lit)) {
                passes += starts.len();
                if !net.route(starts, goal, &open) {
                    found.push((!lit, index as u32));
                    continue;
                }
                *routes = (0..net.arcs.len() as u32).filter(|&arc| net.taken[arc as usize]).collect();
            }
            let doubtful = needed.get_or_insert_with(|| routes.clone());
            doubtful.retain(|arc| !context.is_true(net.arcs[*arc as usize].lit) && routes.binary_search(arc).is_ok());
            if !doubtful.is_empty() {
                passes += starts.len();
                let own = net.needed(starts, routes, &open);
                doubtful.retain(|arc| own.contains(arc));
            }
        }
        found.extend(needed.into_iter().flatten().map(|arc| (net.arcs[arc as usize].lit, NEEDED)));
        let ends = goals.iter().filter(|goal| open(goal.lit)).map(|goal| goal.node).collect();
        for (tail, from, tag) in
            [(0, &*starts, NO_WAY_THERE), (1, &ends, NO_WAY_ON)].into_iter().filter(|_| is_on_paper)
        {
            passes += 1;
            net.reach(from.iter().copied(), tail, &open);
            let lost = net
                .arcs
                .iter()
                .zip(0..)
                .filter(|(arc, _)| arc.exclusive && open(arc.lit) && !net.seen.contains(arc.ends[tail]));
            found.extend(lost.map(|(arc, index)| (!arc.lit, tag | index)));
        }
        context.spend(passes * net.around.len());
        found.into_iter().try_for_each(|(lit, tag)| context.imply_lazily(lit, tag))
    }

    fn explain(&mut self, lit: Lit, tag: u32, past: Past, premises: &mut Vec<Lit>) {
        let (Routes { net, starts, goals, .. }, index) = (self, (tag & INDEX) as usize);
        let open = |other: Lit| other != lit && !past.is_false(other);
        let first = premises.len();
        match tag & !INDEX {
            NEEDED => {
                for &Goal { node: goal, lit: home } in goals.iter() {
                    if past.is_false(home) {
                        premises.push(!home);
                    } else if !net.route(starts, goal, &open) {
                        net.fence(0, past, premises);
                    }
                }
            }
            NO_WAY_THERE => {
                net.reach([net.arcs[index].ends[0]], 1, &open);
                net.fence(1, past, premises);
            }
            NO_WAY_ON => {
                net.reach([net.arcs[index].ends[1]], 0, &open);
                net.fence(0, past, premises);
                premises.extend(goals.iter().filter(|goal| net.seen.contains(goal.node)).map(|goal| !goal.lit));
            }
            _ => {
                net.route(starts, goals[index].node, &open);
                net.fence(0, past, premises);
            }
        }
        let mut own = premises.split_off(first);
        own.sort_unstable();
        own.dedup();
        premises.extend(own.into_iter().filter(|&premise| premise != !lit));
    }
}

fn remark(_: Lit, tag: u32) -> Option<Phrase> {
    Some(match tag & !INDEX {
        NEEDED => phrase!("kaero-no-way-round"),
        NO_WAY_THERE => phrase!("kaero-no-way-there"),
        NO_WAY_ON => phrase!("kaero-no-way-on"),
        _ => phrase!("kaero-too-few-ways"),
    })
}
