//! Putting routine steps in the order in which a person would take them: each near the last.
//!
//! The reasoner takes all steps of tier 1 that are on offer at once, wherever they are. Any order in which each comes
//! after those that it rests on is as true and as easy.

use std::collections::HashMap;

use enpitsu_core::board::Cell;

use super::reasoner::{Deduction, Reasoner};

/// Only this many of the steps that became ready last are compared, which keeps a large board linear.
const WINDOW: usize = 64;

impl Reasoner<'_> {
    pub(crate) fn keep_steps_near(&mut self) {
        let mut order: Vec<usize> = Vec::with_capacity(self.steps.len());
        for run in self.steps.chunk_by(|a, b| a.tier == 1 && b.tier == 1) {
            let (start, from) = (order.len(), order.last().and_then(|&last| self.spot_of(&self.steps[last])));
            order.extend(self.nearest_first(run, from).into_iter().map(|index| start + index));
        }
        let mut steps = std::mem::take(&mut self.steps);
        self.steps = order.into_iter().map(|index| std::mem::take(&mut steps[index])).collect();
    }

    pub(super) fn spot_of(&self, step: &Deduction) -> Option<Cell> {
        self.spot(*step.link.sets.first()?)
    }

    fn nearest_first(&self, run: &[Deduction], mut from: Option<Cell>) -> Vec<usize> {
        let (mut writer, mut waiting_for, mut followers) =
            (HashMap::new(), vec![0; run.len()], vec![Vec::new(); run.len()]);
        for (index, step) in run.iter().enumerate() {
            for &earlier in step.link.support.all_facts().filter_map(|lit| writer.get(&lit.var())) {
                let earlier: usize = earlier;
                followers[earlier].push(index);
                waiting_for[index] += 1;
            }
            writer.extend(step.link.sets.iter().map(|lit| (lit.var(), index)));
        }
        let spots: Vec<Option<Cell>> = run.iter().map(|step| self.spot_of(step)).collect();
        let mut ready: Vec<usize> = (0..run.len()).rev().filter(|&index| waiting_for[index] == 0).collect();
        let mut order = Vec::with_capacity(run.len());
        loop {
            let distance = |index: usize| from.zip(spots[index]).map_or(0, |(from, spot)| from.distance(spot));
            let nearest = (0..ready.len()).rev().take(WINDOW).min_by_key(|&position| distance(ready[position]));
            let Some(next) = nearest.map(|position| ready.remove(position)) else { return order };
            order.push(next);
            from = spots[next].or(from);
            for &follower in followers[next].iter().rev() {
                waiting_for[follower] -= 1;
                if waiting_for[follower] == 0 {
                    ready.push(follower);
                }
            }
        }
    }
}
