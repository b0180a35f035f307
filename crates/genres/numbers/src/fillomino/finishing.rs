//! The technique of trying each way to finish a region that lacks few cells.

use enpitsu_core::prelude::*;
use enpitsu_rules::constraints::findings::{Looked, Sight};

use super::chart::Walk;
use super::steps::{Reader, argue, name};

/// A player tries the ways to add up to this many cells in their head, and no more.
const FEW_CELLS: usize = 3;

pub(super) fn state(_: &Puzzle, model: &mut Stating) {
    argue(model, Looked::OnPaper, |reader, sight| {
        for (body, number) in reader.chart.numbered_groups() {
            if (1..=FEW_CELLS).contains(&number.saturating_sub(body.len())) {
                finish(reader, sight, body, number);
            }
        }
    });
}

/// A region takes the cells that all its ways share, once those are gone that leave another region too little room.
fn finish(reader: &Reader, sight: &mut Sight, body: &[Cell], number: usize) {
    sight.afresh();
    reader.cite(sight, body);
    let mut ways = Vec::new();
    list_ways(reader, sight, number, body, &[], &mut ways);
    let (mut sound, mut victims) = (Vec::new(), Vec::new());
    for way in ways {
        match victim(reader, sight, number, &way) {
            Some(victim) if victims.contains(&victim) => {}
            Some(victim) => victims.push(victim),
            None => sound.push(way),
        }
    }
    let shared = |&cell: &Cell| sound.iter().all(|way| way.contains(&cell));
    let lits: Vec<Lit> = match sound.first() {
        Some(first) => first.iter().copied().filter(shared).map(|cell| reader.sizes.is(cell, number)).collect(),
        None => vec![Lit::FALSE],
    };
    let region = name(body[0], number);
    sight.conclude(lits, || match victims.is_empty() {
        true => msg!("fillomino-must-finish", region),
        false => msg!("fillomino-must-spare", region, victims = either(victims)),
    });
}

/// Adds each region of `number` cells that has these `cells` and none of those that were `tried`.
fn list_ways(
    reader: &Reader,
    sight: &mut Sight,
    number: usize,
    cells: &[Cell],
    tried: &[Cell],
    ways: &mut Vec<Vec<Cell>>,
) {
    let chart = &reader.chart;
    if cells.len() == number {
        return ways.push(cells.to_vec());
    }
    let mut tried = tried.to_vec();
    for exit in cells.iter().flat_map(|&cell| chart.size.neighbours(cell)) {
        if cells.contains(&exit) || tried.contains(&exit) {
            continue;
        }
        let joined = chart.groups_beside(exit, number).flatten().filter(|cell| !cells.contains(cell));
        let grown: Vec<Cell> = cells.iter().chain([&exit]).chain(joined).copied().collect();
        sight.spend(grown.len());
        if chart.numbers[exit].is_some() {
            reader.cite(sight, &[exit]);
        } else {
            reader.cite(sight, &grown[cells.len()..]);
            if grown.len() <= number && !sight.sees(!reader.sizes.is(exit, number)) {
                list_ways(reader, sight, number, &grown, &tried, ways);
            }
        }
        tried.push(exit);
    }
}

/// An unfinished region beside a way, which that way leaves too little room.
fn victim(reader: &Reader, sight: &mut Sight, number: usize, way: &[Cell]) -> Option<Message> {
    let (chart, mut walk) = (&reader.chart, Walk::default());
    for (body, own) in chart.numbered_groups().filter(|&(body, own)| body.len() < own && !way.contains(&body[0])) {
        let is_near = |cell: &Cell| way.iter().any(|&taken| cell.distance(taken) as usize <= 1 + own - body.len());
        if !body.iter().any(is_near) {
            continue;
        }
        // A region of the same number must also keep off the shore of the way.
        let reach = i32::from(own == number);
        let is_lost = |cell: Cell| way.iter().any(|&taken| cell.distance(taken) <= reach);
        sight.spend(own);
        if !chart.has_room(body, own, |cell| is_lost(cell) || sight.is_true(!reader.sizes.is(cell, own)), &mut walk) {
            reader.cite(sight, body);
            reader.cite_walk(sight, &walk, own);
            return Some(name(body[0], own));
        }
    }
    None
}
