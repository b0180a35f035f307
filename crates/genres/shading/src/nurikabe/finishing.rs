//! The techniques that try each way to finish an island that lacks few cells.

use enpitsu_core::prelude::*;

use super::chart::{Chart, Island};
use super::steps::for_each_island;
use crate::argument::Finding;

/// A player tries the ways to add up to this many cells in their head, and no more.
const FEW_CELLS: usize = 3;

pub(super) fn state_last_cell(puzzle: &Puzzle, model: &mut Stating) {
    let text = |island: Island| msg!("nurikabe-lacks-one", island = island.name());
    for_each_island(puzzle, model, Pace::Last, text, |chart, island| finish(chart, island, 1..=1));
}

pub(super) fn state_fit(puzzle: &Puzzle, model: &mut Stating) {
    let text = |island: Island| msg!("nurikabe-must-finish", island = island.name());
    for_each_island(puzzle, model, Pace::Last, text, |chart, island| finish(chart, island, 2..=FEW_CELLS));
}

/// What all the ways have in common, if the island lacks so many cells.
fn finish(chart: &Chart, island: Island, lacking: std::ops::RangeInclusive<usize>) -> Option<Finding> {
    let (body, area) = (chart.body(island), island.area()?);
    lacking.contains(&area.checked_sub(body.len())?).then_some(())?;
    let mut search = Search { chart, island, area, common: None };
    search.grow(body, &[]);
    let mut finding = search.common.unwrap_or(Finding::broken(Vec::new()));
    if !finding.is_broken && finding.shade.is_empty() && finding.unshade.is_empty() {
        return None;
    }
    let reach = chart.reach(island, None, usize::MAX);
    for stop in &reach.stops {
        finding.because.extend(chart.strays_beside(stop.cell).into_iter().chain([stop.cell]));
        for next in chart.size.neighbours(stop.cell).filter(|_| stop.cost < reach.spare) {
            chart.blame_bar(island, next, &mut finding.because);
        }
    }
    Some(finding)
}

struct Search<'a> {
    chart: &'a Chart,
    island: Island,
    area: usize,
    /// The open cells that all the ways so far border, and those that they take.
    common: Option<Finding>,
}

impl Search<'_> {
    /// Tries each way that has these cells and none of the `barred` ones.
    fn grow(&mut self, cells: &[Cell], barred: &[Cell]) {
        let chart = self.chart;
        let is_hopeless = self.common.as_ref().is_some_and(|all| all.shade.is_empty() && all.unshade.is_empty());
        if is_hopeless || cells.len() > self.area {
            return;
        }
        let mut exits = chart.exits(cells);
        exits.retain(|exit| !cells.contains(exit));
        if cells.len() == self.area {
            let taken = cells.iter().copied().filter(|&cell| chart.is_open(cell));
            let common = self.common.get_or_insert_with(|| Finding {
                unshade: taken.collect(),
                ..Finding::shading(exits.clone(), Vec::new())
            });
            common.shade.retain(|cell| exits.contains(cell));
            common.unshade.retain(|cell| cells.contains(cell));
            return;
        }
        let mut barred = barred.to_vec();
        for exit in exits {
            if !barred.contains(&exit) && chart.can_take(self.island, exit) {
                let joined = chart.strays_beside(exit).into_iter().filter(|cell| !cells.contains(cell));
                self.grow(&cells.iter().copied().chain([exit]).chain(joined).collect::<Vec<Cell>>(), &barred);
                barred.push(exit);
            }
        }
    }
}
