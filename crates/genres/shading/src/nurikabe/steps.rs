//! The rules about islands as a player applies them, with no note of which clue a cell belongs to.

use enpitsu_core::prelude::*;
use enpitsu_rules::marks::marked;

use super::chart::{Chart, Charts, Island};
use super::{AREA, ONE_CLUE};
use crate::argument::{Finding, argue, settled, word};

/// Only this many of the nearest cells are tested for being needed, since each test is a walk. The next step goes on.
const NEAREST: usize = 24;

/// Opens an instance at each clue that looks at the cells in its range.
pub(super) fn for_each_island(
    puzzle: &Puzzle,
    model: &mut Stating,
    pace: Pace,
    text: fn(Island) -> Message,
    find: fn(&Chart, Island) -> Option<Finding>,
) {
    let charts = Charts::of(puzzle, model);
    for &island in charts.islands.iter() {
        if !model.spend(puzzle.size.area()) {
            return;
        }
        let charts = charts.clone();
        let mut here = model.at(island.root, || text(island));
        argue(&mut here, island.range(puzzle.size), pace, move |view| find(&charts.read(view), island));
    }
}

pub(super) fn state(puzzle: &Puzzle, model: &mut Stating) {
    let complete_text =
        |island: Island| msg!("nurikabe-complete", island = island.name(), count = island.area().unwrap_or(0));
    for_each_island(puzzle, &mut model.for_rule(AREA.id), Pace::Local, complete_text, complete);
    keep_apart(puzzle, &mut model.for_rule(ONE_CLUE.id));
    for_each_island(puzzle, model, Pace::Local, |island| msg!("nurikabe-overflow", island = island.name()), overflow);
    for_each_island(
        puzzle,
        model,
        Pace::Local,
        |island| msg!("nurikabe-needs-room", island = island.name()),
        needs_room,
    );
    shade_far_cells(puzzle, model);
    let mut model = model.for_rule(ONE_CLUE.id);
    for (text, find) in [
        (phrase!("nurikabe-walled-in"), walled_in as fn(&Chart) -> Vec<Finding>),
        (phrase!("nurikabe-way-out"), ways_out),
    ] {
        let (charts, teller) = (Charts::of(puzzle, &mut model), Charts::of(puzzle, &mut model));
        let mut here = model.everywhere(|| text.into());
        argue(&mut here, puzzle.size.cells(), Pace::Global, move |view| find(&charts.read(view)));
        word(&mut here, move |view, _| match teller.draw(view).strays().next() {
            Some(stray) => text.with("anchor", stray[0]),
            None => text.into(),
        });
    }
}

/// An island that has its area is fenced in.
fn complete(chart: &Chart, island: Island) -> Option<Finding> {
    let (body, area) = (chart.body(island), island.area()?);
    (body.len() >= area).then(|| match body.len() > area {
        true => Finding::broken(body.to_vec()),
        false => Finding::shading(chart.exits(body), body.to_vec()),
    })
}

/// An island cannot join strays that would make it too large.
fn overflow(chart: &Chart, island: Island) -> Option<Finding> {
    let body = chart.body(island);
    let spare = island.area()?.checked_sub(body.len()).filter(|&spare| spare > 0)?;
    let mut exits = chart.exits(body);
    exits.retain(|&exit| chart.strays_beside(exit).len() >= spare);
    let because = exits.iter().flat_map(|&exit| chart.strays_beside(exit)).chain(body.iter().copied());
    (!exits.is_empty()).then(|| Finding::shading(exits.clone(), because.collect()))
}

/// An island takes each cell without which it has too little room.
fn needs_room(chart: &Chart, island: Island) -> Option<Finding> {
    let area = island.area().filter(|&area| area > chart.body(island).len())?;
    let mut because = Vec::new();
    let mut is_cramped = |avoid: Option<Cell>| {
        let stops = chart.reach(island, avoid, area).stops;
        if stops.len() < area {
            let around = stops.iter().flat_map(|stop| chart.size.neighbours(stop.cell));
            around.for_each(|next| chart.blame_bar(island, next, &mut because));
        }
        stops.len() < area
    };
    if is_cramped(None) {
        return Some(Finding::broken(because));
    }
    let stops = chart.reach(island, None, area).stops;
    let nearest = stops.iter().take(area).map(|stop| stop.cell).filter(|&cell| chart.is_open(cell)).take(NEAREST);
    let needed: Vec<Cell> = nearest.filter(|&cell| is_cramped(Some(cell))).collect();
    (!needed.is_empty()).then(|| Finding::unshading(needed, because))
}

/// A cell beside two islands is shaded.
fn keep_apart(puzzle: &Puzzle, model: &mut Stating) {
    let charts = Charts::of(puzzle, model);
    for &island in charts.islands.iter() {
        if !model.spend(puzzle.size.area()) {
            return;
        }
        let mut here = model.at(island.root, || msg!("nurikabe-has-one-clue", island = island.name()));
        let (finder, teller) = (charts.clone(), charts.clone());
        argue(&mut here, island.range(puzzle.size), Pace::Local, move |view| between(&finder.read(view), island));
        word(&mut here, move |view, occasion| {
            let chart = teller.draw(view);
            let mut others: Vec<Island> = settled(occasion).filter_map(|cell| chart.rival(island, cell)).collect();
            others.extend(twin(&chart, island));
            others.sort_by_key(|other| other.root);
            others.dedup();
            msg!("nurikabe-apart", island = island.name(), others = either(others.into_iter().map(Island::name)))
        });
    }
}

/// Another clue in the body of an island.
fn twin(chart: &Chart, island: Island) -> Option<Island> {
    let own = chart.groups.id(island.root);
    chart.islands.iter().copied().find(|other| other.root != island.root && chart.groups.id(other.root) == own)
}

fn between(chart: &Chart, island: Island) -> Vec<Finding> {
    let body = chart.body(island);
    if twin(chart, island).is_some() {
        return vec![Finding::broken(body.to_vec())];
    }
    let parting =
        |exit: Cell| Some(Finding::shading(vec![exit], [body, chart.body(chart.rival(island, exit)?)].concat()));
    chart.exits(body).into_iter().filter_map(parting).collect()
}

/// The cells that no island reaches on the empty board.
fn shade_far_cells(puzzle: &Puzzle, model: &mut Stating) {
    let (shaded, charts) = (marked(model), Charts::of(puzzle, model));
    let chart = Chart::new(Grid::from_fn(puzzle.size, |cell| puzzle.clue(cell).map(|_| false)), charts.islands.clone());
    let mut is_far = Grid::filled(puzzle.size, true);
    for &island in charts.islands.iter() {
        if !model.spend(puzzle.size.area()) {
            return;
        }
        chart.reach(island, None, usize::MAX).stops.iter().for_each(|stop| is_far[stop.cell] = false);
    }
    let mut here = model.everywhere(|| msg!("nurikabe-unreached"));
    puzzle.size.cells().filter(|&cell| is_far[cell]).for_each(|cell| here.require(shaded[cell]));
}

/// Cells that shaded ones part from every clue are shaded.
fn walled_in(chart: &Chart) -> Vec<Finding> {
    let spaces = Rooms::groups(chart.size, |cell| !chart.is_shaded(cell));
    let mut has_clue = vec![false; spaces.len()];
    chart.islands.iter().for_each(|island| has_clue[spaces.id(island.root)] = true);
    let empty = (0..spaces.len()).filter(|&id| !has_clue[id]);
    empty.map(|id| Finding::shading(spaces[id].to_vec(), spaces.surroundings(id))).collect()
}

/// A stray with one exit takes it.
fn ways_out(chart: &Chart) -> Vec<Finding> {
    let way_out = |stray: &[Cell]| {
        let exits = chart.exits(stray);
        let around = stray.iter().flat_map(|&cell| chart.size.neighbours(cell).chain([cell]));
        (exits.len() == 1).then(|| Finding::unshading(exits, around.collect()))
    };
    chart.strays().filter_map(way_out).collect()
}
