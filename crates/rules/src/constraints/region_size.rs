//! Every connected group of present nodes has a size within bounds.
//!
//! The work is local: a change is followed only as far as the bounds reach.

use enpitsu_core::model::{Constraints, Lit};
use enpitsu_core::phrase;
use enpitsu_core::words::Phrase;
use enpitsu_kernel::{Conflict, Context, Pace, Propagator};

use super::graph::{Graph, NodeSet};

const TOO_LARGE: u32 = 0;
const TOO_SMALL: u32 = 1;
const MUST_GROW: u32 = 2;
const COMPLETE: u32 = 3;

/// The graph's edges must all be [`Lit::TRUE`].
pub fn group_sizes(model: &mut Constraints, graph: Graph, least: usize, most: usize) {
    if model.spend(5 * graph.len()) {
        let (watches, set) = (graph.watches(), NodeSet::new(graph.len()));
        let (group, space, done, roomy) = (set.clone(), set.clone(), set.clone(), set);
        let sizes = Sizes { graph, least, most, started: false, group, space, done, roomy, premises: Vec::new() };
        model.remarking_propagator(sizes, Pace::Local, watches, remark);
    }
}

struct Sizes {
    graph: Graph,
    least: usize,
    most: usize,
    started: bool,
    group: NodeSet,
    space: NodeSet,
    /// Present nodes whose group has been looked at in this call.
    done: NodeSet,
    /// Nodes whose space has been looked at in this call.
    roomy: NodeSet,
    premises: Vec<Lit>,
}

impl Sizes {
    /// Floods what a group at `node` could grow into without `avoid`. Returns true, with the fence in `premises`, if
    /// that is too little.
    fn cramped(&mut self, node: u32, avoid: Option<u32>, context: &mut Context) -> bool {
        let open = |to: u32| Some(to) != avoid && !context.is_false(self.graph.lit(to));
        let cramped = self.space.flood(&self.graph, node, self.least.saturating_sub(1), |arc| open(arc.to));
        context.spend(self.space.members.len());
        if cramped {
            self.premises.clear();
            self.space.fence(&self.graph, |lit| context.is_false(lit), &mut self.premises);
        }
        cramped
    }

    /// Rules out the nodes around `node` if they are too few to hold a group.
    fn check_space(&mut self, node: u32, context: &mut Context) -> Result<(), Conflict> {
        if context.is_false(self.graph.lit(node)) || self.roomy.contains(node) {
            return Ok(());
        }
        let cramped = self.cramped(node, None, context);
        for &member in &self.space.members {
            self.roomy.insert(member);
            if cramped {
                context.imply(!self.graph.lit(member), TOO_SMALL, &self.premises)?;
            }
        }
        Ok(())
    }

    /// Checks the size of the group at `node`, and decides what it can of the open nodes beside it.
    fn check_group(&mut self, node: u32, context: &mut Context) -> Result<(), Conflict> {
        if !context.is_true(self.graph.lit(node)) || self.done.contains(node) {
            return Ok(());
        }
        let limit = self.most.min(self.graph.len());
        self.group.flood(&self.graph, node, limit, |arc| context.is_true(self.graph.lit(arc.to)));
        let size = self.group.members.len();
        context.spend(size);
        self.group.members.iter().for_each(|&member| _ = self.done.insert(member));
        if size > self.most {
            let premises: Vec<Lit> = self.group.members[..=self.most].iter().map(|&n| self.graph.lit(n)).collect();
            return context.fail(TOO_LARGE, &premises);
        }
        for index in 0..size {
            for arc in 0..self.graph.arcs(self.group.members[index]).len() {
                let exit = self.graph.arcs(self.group.members[index])[arc].to;
                if context.is_open(self.graph.lit(exit)) {
                    self.check_exit(node, exit, context)?;
                }
            }
        }
        Ok(())
    }

    /// Shuts `exit` if the group would grow too large through it, and takes it if the group is cramped without it.
    fn check_exit(&mut self, node: u32, exit: u32, context: &mut Context) -> Result<(), Conflict> {
        let (graph, size) = (&self.graph, self.group.members.len());
        let present = |to: u32| context.is_true(graph.lit(to));
        if size == self.most {
            self.premises.clear();
            self.premises.extend(self.group.members.iter().map(|&member| graph.lit(member)));
            return context.imply(!graph.lit(exit), COMPLETE, &self.premises);
        }
        let joins = graph.arcs(exit).iter().any(|arc| present(arc.to) && !self.group.contains(arc.to));
        if joins && !self.space.flood(graph, exit, self.most, |arc| present(arc.to)) {
            self.premises.clear();
            self.premises.extend(self.space.members[1..=self.most].iter().map(|&member| graph.lit(member)));
            return context.imply(!graph.lit(exit), TOO_LARGE, &self.premises);
        }
        if size < self.least && self.cramped(node, Some(exit), context) {
            self.premises.push(self.graph.lit(node));
            context.imply(self.graph.lit(exit), MUST_GROW, &self.premises)?;
        }
        Ok(())
    }
}

impl Propagator for Sizes {
    fn propagate(&mut self, changes: &[u32], context: &mut Context) -> Result<(), Conflict> {
        self.done.clear();
        self.roomy.clear();
        if !std::mem::replace(&mut self.started, true) {
            return (0..self.graph.len() as u32).try_for_each(|node| {
                self.check_space(node, context)?;
                self.check_group(node, context)
            });
        }
        for &node in changes {
            if context.is_true(self.graph.lit(node)) {
                self.check_group(node, context)?;
                continue;
            }
            for index in 0..self.graph.arcs(node).len() {
                let next = self.graph.arcs(node)[index].to;
                self.check_space(next, context)?;
                self.check_group(next, context)?;
            }
        }
        Ok(())
    }
}

fn remark(_: Lit, tag: u32) -> Option<Phrase> {
    Some(match tag {
        TOO_LARGE => phrase!("group-too-large"),
        TOO_SMALL => phrase!("group-too-small"),
        MUST_GROW => phrase!("group-must-grow"),
        _ => phrase!("group-complete"),
    })
}
