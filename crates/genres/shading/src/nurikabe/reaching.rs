//! The techniques that ask which islands can reach a cell.

use enpitsu_core::prelude::*;

use super::chart::{Chart, Charts, Island, Reach};
use crate::argument::{Finding, argue, word};

/// A block is in danger of becoming a pool once this many of its cells are shaded. A player looks no sooner.
const NEARLY_A_POOL: usize = 1;

pub(super) fn state_unreached(puzzle: &Puzzle, model: &mut Stating) {
    let charts = Charts::of(puzzle, model);
    let mut here = model.everywhere(|| msg!("nurikabe-unreached"));
    argue(&mut here, puzzle.size.cells(), Pace::Last, move |view| unreached(&charts.read(view)));
}

fn unreached(chart: &Chart) -> Vec<Finding> {
    let mut is_far = Grid::from_fn(chart.size, |cell| !chart.is_shaded(cell));
    chart.reaches().iter().flat_map(|reach| &reach.stops).for_each(|stop| is_far[stop.cell] = false);
    let shading = |cells: &[Cell]| {
        let mut because = Vec::new();
        chart.reaches().iter().for_each(|reach| chart.blame_distance(reach, cells, &mut because));
        Finding::shading(cells.to_vec(), because)
    };
    match chart.strays().flatten().find(|&&cell| is_far[cell]) {
        Some(&lost) => vec![shading(&[lost])],
        None if is_far.values().contains(&true) => {
            Rooms::groups(chart.size, |cell| is_far[cell]).iter().map(shading).collect()
        }
        None => Vec::new(),
    }
}

/// Cells of which some island must take one.
struct Errand {
    /// The stray cell, or the block.
    at: Arg,
    targets: Vec<Cell>,
    /// The cells that show the need.
    because: Vec<Cell>,
}

fn stray_cells(chart: &Chart) -> Vec<Errand> {
    chart.strays().flatten().map(|&at| Errand { at: at.into(), targets: vec![at], because: vec![at] }).collect()
}

fn near_pools(chart: &Chart) -> Vec<Errand> {
    let errand = |block: [Cell; 4]| {
        let shaded = block.iter().filter(|&&cell| chart.is_shaded(cell)).count();
        let open = block.into_iter().filter(|&cell| chart.is_open(cell));
        let is_at_risk = (NEARLY_A_POOL..3).contains(&shaded) && shaded + open.clone().count() == 4;
        is_at_risk.then(|| Errand { at: Rect::around(&block).into(), targets: open.collect(), because: block.to_vec() })
    };
    chart.size.inner_corners().map(Corner::cells).filter_map(errand).collect()
}

pub(super) fn state_strays(puzzle: &Puzzle, model: &mut Stating) {
    state_errands(puzzle, model, phrase!("nurikabe-must-fetch"), stray_cells);
}

pub(super) fn state_pools(puzzle: &Puzzle, model: &mut Stating) {
    state_errands(puzzle, model, phrase!("nurikabe-must-drain"), near_pools);
}

fn state_errands(puzzle: &Puzzle, model: &mut Stating, text: Phrase, errands: fn(&Chart) -> Vec<Errand>) {
    let (charts, teller) = (Charts::of(puzzle, model), Charts::of(puzzle, model));
    let mut here = model.everywhere(|| text.into());
    argue(&mut here, puzzle.size.cells(), Pace::Last, move |view| {
        let chart = charts.read(view);
        let runs = errands(&chart).into_iter().filter_map(|errand| run(&chart, errand));
        runs.map(|(_, finding)| finding).collect::<Vec<Finding>>()
    });
    word(&mut here, move |view, occasion| {
        let chart = teller.draw(view);
        let is_told = |finding: &Finding| {
            occasion.sets.iter().all(|&lit| finding.unshade.iter().any(|cell| lit == !view.shaded[cell]))
        };
        let told = errands(&chart).into_iter().find_map(|errand| {
            let at = errand.at.clone();
            run(&chart, errand).filter(|(_, finding)| is_told(finding)).map(|(island, _)| (island, at))
        });
        match told {
            Some((island, at)) => text.with("island", island.name()).with("target", at),
            None => msg!("nurikabe-only-way-there"),
        }
    });
}

/// If only one island can run an errand: that island, and the cells that it cannot do without.
fn run(chart: &Chart, Errand { targets, mut because, .. }: Errand) -> Option<(Island, Finding)> {
    let arrival = |reach: &Reach| reach.stops.iter().position(|stop| targets.contains(&stop.cell));
    let mut able = chart.reaches().iter().filter_map(|reach| Some((reach, arrival(reach)?)));
    let ((own, last), None) = (able.next()?, able.next()) else { return None };
    let way = std::iter::successors(Some(own.stops[last]), |stop| Some(own.stops[stop.from]));
    let mut needed = Vec::new();
    for stop in way.take_while(|stop| stop.cost > 0).filter(|stop| chart.is_open(stop.cell)) {
        let detour = chart.reach(own.island, Some(stop.cell), usize::MAX);
        if arrival(&detour).is_none() {
            needed.push(stop.cell);
            chart.blame_distance(&detour, &targets, &mut because);
        }
    }
    (!needed.is_empty()).then_some(())?;
    for reach in chart.reaches().iter().filter(|reach| reach.island != own.island) {
        chart.blame_distance(reach, &targets, &mut because);
    }
    Some((own.island, Finding::unshading(needed, because)))
}
