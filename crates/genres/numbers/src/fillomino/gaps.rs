//! The techniques for a gap, which is a connected group of empty cells, where regions with no clue may lie.

use enpitsu_core::prelude::*;
use enpitsu_rules::constraints::findings::{Looked, Sight};

use super::chart::{Chance, Chart, Walk};
use super::steps::{Reader, argue, name};

/// A player counts the cells of a gap up to this size.
const SMALL_GAP: usize = 16;
/// And follows the region of a cell that has up to this many numbers left.
const FEW_NUMBERS: usize = 5;

pub(super) fn state_shares(_: &Puzzle, model: &mut Stating) {
    argue(model, Looked::OnPaper, |reader, sight| {
        let gaps = reader.chart.gaps();
        for id in (0..gaps.len()).filter(|&id| gaps[id].len() <= SMALL_GAP) {
            share(reader, sight, &gaps[id], &gaps.surroundings(id));
        }
    });
}

/// The regions that must grow into a gap leave less of it for a new one.
fn share(reader: &Reader, sight: &mut Sight, gap: &[Cell], shore: &[Cell]) {
    let (chart, mut walk) = (&reader.chart, Walk::default());
    let (mut growing, mut takers, mut taken) = (Vec::new(), Vec::new(), 0);
    sight.afresh();
    reader.cite(sight, shore);
    for (body, number) in chart.numbered_groups().filter(|(body, _)| body.iter().any(|cell| shore.contains(cell))) {
        reader.cite(sight, body);
        // Two groups of one number may be one region, so only the first counts.
        if body.len() >= number || growing.contains(&number) {
            continue;
        }
        growing.push(number);
        sight.spend(gap.len() + number);
        chart.reach(body, number, gap.len() + number, |_| false, &mut walk);
        let need = number.saturating_sub(walk.room.iter().filter(|cell| !gap.contains(cell)).count());
        if need > 0 {
            reader.cite(sight, &walk.fence);
            takers.push(msg!("fillomino-taker", region = name(body[0], number), need));
            taken += need;
        }
    }
    let left = gap.len().saturating_sub(taken);
    let is_too_large = |number: usize| taken > 0 && number > left && !growing.contains(&number);
    let has_large = shore.iter().any(|&cell| chart.numbers[cell] == Some(Chart::LARGE));
    let mut lits = Vec::new();
    for &cell in gap {
        let options = reader.sizes.options[cell].iter().filter(|&&(number, _)| is_too_large(number));
        lits.extend(options.map(|&(_, lit)| !lit));
        lits.extend((!has_large && taken > 0 && reader.sizes.least_large > left).then_some(!reader.sizes.large[cell]));
    }
    sight.conclude(lits, || msg!("fillomino-takes-gap", takers = list(takers), left, gap = gap.len(), cell = gap[0]));
}

pub(super) fn state_bottlenecks(_: &Puzzle, model: &mut Stating) {
    argue(model, Looked::OnPaper, |reader, sight| {
        let (chart, mut walk) = (&reader.chart, Walk::default());
        for cell in chart.size.cells().filter(|&cell| chart.numbers[cell].is_none()) {
            follow(reader, sight, cell, &mut walk);
        }
    });
}

/// If the region of a cell must take another, whatever its number is, then the other has one of the same numbers.
fn follow(reader: &Reader, sight: &mut Sight, cell: Cell, walk: &mut Walk) {
    let (chart, sizes) = (&reader.chart, &*reader.sizes);
    sight.afresh();
    let options = sizes.options[cell].iter().filter(|&&(_, lit)| !sight.sees(!lit));
    let numbers: Vec<usize> = options.map(|&(number, _)| number).collect();
    let may_be_large = !sight.sees(!sizes.large[cell]);
    let Some(&least) = numbers.first().filter(|_| numbers.len() <= FEW_NUMBERS) else { return };
    chart.chance(cell, least, |other| sight.is_true(!sizes.is(other, least)), walk);
    let own_marks = sight.mark();
    for neck in walk.room.clone().into_iter().skip(1) {
        sight.back_to(own_marks);
        let mut is_needed = |number: usize, is_large: bool| {
            sight.spend(number);
            let is_barred = |other: Cell| other == neck || (!is_large && sight.is_true(!sizes.is(other, number)));
            let is_shut_in = chart.chance(cell, number, is_barred, walk) == Chance::None;
            walk.ruled_out.retain(|&other| other != neck);
            reader.cite_walk(sight, walk, number);
            is_shut_in && !(is_large && walk.fence.iter().any(|&other| chart.numbers[other] == Some(Chart::LARGE)))
        };
        if numbers.iter().all(|&number| is_needed(number, false))
            && (!may_be_large || is_needed(sizes.least_large, true))
        {
            let others = sizes.options[neck].iter().filter(|(number, _)| !numbers.contains(number));
            let lits = others.map(|&(_, lit)| !lit).chain((!may_be_large).then_some(!sizes.large[neck]));
            sight.conclude(lits, || {
                let fits = |number: usize| chart.chance(cell, number, |_| false, &mut Walk::default()) != Chance::None;
                let lost = sizes.options[cell].iter().map(|&(number, _)| number).filter(|own| !numbers.contains(own));
                let lost: Vec<usize> = lost.chain((!may_be_large).then_some(sizes.least_large)).collect();
                let gap = chart.gaps().holding(cell).len();
                let why = match lost.iter().max() {
                    _ if lost.iter().copied().any(fits) => "notes",
                    Some(&largest) if largest > gap => "gap",
                    _ => "equals",
                };
                let left = spelt(&numbers, may_be_large.then_some(sizes.least_large));
                msg!("fillomino-must-pass", cell, neck, left, why, gap)
            });
        }
    }
}

/// "4 or 5", or "2 or at least 5". The numbers ascend, and every size from `open_from` on is possible too.
fn spelt(mut numbers: &[usize], mut open_from: Option<usize>) -> Arg {
    while let [lower @ .., last] = numbers
        && open_from == Some(last + 1)
    {
        (numbers, open_from) = (lower, Some(*last));
    }
    let open = open_from.map(|least| msg!("fillomino-or-more", least).into());
    either(numbers.iter().map(|&number| Arg::from(number)).chain(open))
}

#[test]
fn sizes_that_run_into_the_large_ones_are_one_bound() {
    let said = |numbers: &[usize], from| enpitsu_core::words::Speaker::default().spell(&spelt(numbers, from));
    assert_eq!(said(&[5, 6, 7, 8, 9], Some(10)), "at least 5");
    assert_eq!(said(&[2, 9], Some(10)), "2 or at least 9");
    assert_eq!(said(&[4, 5], None), "4 or 5");
}
