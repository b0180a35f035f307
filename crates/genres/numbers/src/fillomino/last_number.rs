//! Words for a cell with one number left, or none: what can reach it, and what could start in its gap.

use enpitsu_core::prelude::*;
use enpitsu_core::words::{Join, joined};

use super::chart::{Chance, Walk};
use super::sizes::Sizes;

pub(super) fn last_number(sizes: &Sizes, occasion: &Occasion, cell: Cell) -> Message {
    let chart = sizes.chart(occasion.is_known);
    if chart.numbers[cell].is_some() {
        return msg!("needs-a-number", cell);
    }
    let gap = chart.gaps().holding(cell).len();
    let (mut walk, mut joining, mut earlier, mut cramped) = (Walk::default(), None, Vec::new(), Vec::new());
    for &(number, lit) in &sizes.options[cell] {
        match chart.chance(cell, number, |_| false, &mut walk) {
            Chance::Joins if occasion.sets.contains(&lit) => joining = Some(number),
            _ if occasion.sets.contains(&lit) => {}
            Chance::None if number <= gap => cramped.push(number),
            Chance::None => {}
            Chance::Joins | Chance::Starts => earlier.push(number),
        }
    }
    let reach = match joining {
        Some(number) if earlier.is_empty() => msg!("fillomino-one-reaches", cell, number),
        _ => msg!("fillomino-none-reaches", cell, is_other = !earlier.is_empty()),
    };
    let is_start = joining.is_none() && !occasion.sets.is_empty();
    let start = match cramped[..] {
        [] => msg!("fillomino-gap", count = gap),
        [1] if gap == 1 => msg!("fillomino-beside-one"),
        [number] => msg!("fillomino-gap-less-one", gap, number),
        _ => msg!("fillomino-gap-less-all", gap, is_other = !earlier.is_empty() || is_start),
    };
    let earlier = (!earlier.is_empty()).then(|| msg!("ruled-out-earlier", count = earlier.len(), all = list(earlier)));
    msg!("last-number", cell, reasons = joined(Join::Clauses, earlier.into_iter().chain([reach, start])))
}
