//! Drafting a Nurikabe: islands of the sizes that the style asks for, changed where a rehearsal gets stuck.

use enpitsu_core::drafting::shading::Cuts;
use enpitsu_core::prelude::*;

use super::rehearsal::Rehearsal;
use super::sea::Sea;

/// Changes tried for each cell of the board before the generator gets the draft as it is.
const CHANGES_A_CELL: usize = 30;
/// How often a draft is rehearsed from the start. In between, only the part that changed is.
const REHEARSALS: usize = 40;
/// One change sinks at most this many islands that are in the way, so that it stays local.
const SINKINGS: usize = 2;

/// On a larger board than this, large islands leave some part unsolved for too long.
const ROOMY: usize = 300;

/// What the islands of one puzzle should be like.
struct Aim {
    islands: usize,
    largest: i32,
}

impl Aim {
    fn of(drafting: &Drafting) -> Aim {
        let area = drafting.size.area();
        // Published boards have 10 to 16 islands in 100 cells, and the largest has 5 to 12 cells.
        let (mut density, mut largest) =
            (drafting.leaning(Aspect::Clues, 10, 15), drafting.leaning(Aspect::Regions, 5, 12));
        if area > ROOMY {
            density = density.max(17);
            largest = largest.min(if drafting.difficulty == Difficulty::Easy { 6 } else { 8 });
        }
        Aim { islands: (area * density as usize).div_ceil(100), largest: largest.min(2 + area as i32 / 6) }
    }

    /// How far a board strays from it, counted in cells that a solver cannot settle.
    fn miss(&self, sea: &Sea) -> usize {
        let areas: Vec<i32> = sea.clues().map(|root| sea.areas[root]).collect();
        // One published clue in seven is a 1. Left alone, a climb toward what is solvable would fill the board with them.
        let ones = areas.iter().filter(|&&area| area == 1).count().saturating_sub(self.islands.div_ceil(7));
        let shortfall = self.largest - areas.iter().copied().max().unwrap_or(0);
        let land = areas.iter().sum::<i32>() as usize;
        // Published islands cover 40 to 50 cells in 100.
        let bare = (sea.size().area() * 45 / 100).saturating_sub(land);
        3 * (ones + areas.len().saturating_sub(self.islands)) + 2 * shortfall as usize + bare
    }
}

pub(super) fn fresh(drafting: &mut Drafting) -> Option<Draft> {
    let (aim, mut cuts) = (Aim::of(drafting), Cuts::new(drafting.size));
    let sea = scattered(&aim, &mut cuts, drafting)?;
    Some(rehearsed(sea, &aim, &mut cuts, drafting).draft(drafting.blank()))
}

pub(super) fn vary(draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    /// Changes tried, since many fail or spoil the style, and each costs far less than judging one.
    const TRIES: usize = 12;
    let (aim, mut cuts) = (Aim::of(drafting), Cuts::new(drafting.size));
    let largest = draft.puzzle.cell_numbers().map(|(_, area)| area as i32).fold(aim.largest, i32::max);
    let (sea, aim) = (Sea::of(draft, largest), Aim { largest, ..aim });
    let suits = |next: &Sea| aim.miss(next) <= aim.miss(&sea) + 1;
    let next = (0..TRIES).find_map(|_| changed(&sea, near, &mut cuts, drafting).filter(suits))?;
    Some(next.draft(drafting.blank()))
}

/// Islands that are near the aim. A quarter of them come later than the rest, to drain what is left.
fn scattered(aim: &Aim, cuts: &mut Cuts, drafting: &mut Drafting) -> Option<Sea> {
    let (size, mut roots) = (drafting.size, Vec::new());
    let mut sea = Sea::new(size, aim.largest);
    for cell in drafting.shuffled(size.cells()) {
        let orbit = drafting.orbit(cell);
        if 4 * roots.len() < 3 * aim.islands && sea.found(&orbit, cuts).is_some() {
            roots.extend(orbit);
        }
    }
    for (index, root) in drafting.shuffled(roots).into_iter().enumerate() {
        // About one island in 100 cells is large, and the others start small and take what room is left.
        let area = if index % 12 == 0 { aim.largest } else { drafting.between(2, 4) };
        (1..area).try_for_each(|_| sea.grow(root, cuts, drafting));
    }
    sea.drain(size.area(), cuts, drafting)?;
    let mut miss = aim.miss(&sea);
    for cell in drafting.in_time(size.cells().chain(size.cells())) {
        if miss > 0
            && let Some(next) = changed(&sea, cell.into(), cuts, drafting).filter(|next| aim.miss(next) <= miss)
        {
            (miss, sea) = (aim.miss(&next), next);
        }
    }
    Some(sea)
}

/// Keeps the changes that bring a board nearer to being solved and to the aim.
fn rehearsed(mut sea: Sea, aim: &Aim, cuts: &mut Cuts, drafting: &mut Drafting) -> Sea {
    let (area, follows_reach) = (drafting.size.area(), drafting.difficulty > Difficulty::Easy);
    for round in 0..REHEARSALS {
        let mut rehearsal = Rehearsal::new(&sea, follows_reach, cuts);
        let (mut open, mut miss) = (rehearsal.open(), aim.miss(&sea));
        if open.is_empty() || drafting.budget.is_stopped() {
            break;
        }
        // The aim gives way little by little, so that no board fails for its sake.
        let weight = if area > ROOMY { 0 } else { REHEARSALS - round };
        let cost = |open: &[Cell], miss: usize| open.len() * REHEARSALS + miss * weight;
        for _ in drafting.in_time(0..CHANGES_A_CELL * area / REHEARSALS) {
            let Some(near) = drafting.pick(&open) else { break };
            // A change that strays far from the aim is not worth a rehearsal.
            let is_near_aim = |next: &Sea| aim.miss(next) <= miss + 2 + round / 4;
            let Some(next) = changed(&sea, near.into(), cuts, drafting).filter(is_near_aim) else { continue };
            let revised = rehearsal.revised(&sea, &next, follows_reach, cuts);
            let (next_open, next_miss) = (revised.open(), aim.miss(&next));
            if cost(&next_open, next_miss) <= cost(&open, miss) {
                (sea, rehearsal, open, miss) = (next, revised, next_open, next_miss);
            }
        }
    }
    sea
}

/// A board that differs near a place. Half of the changes bring a new clue, since that helps a solver most often.
fn changed(old: &Sea, near: Place, cuts: &mut Cuts, drafting: &mut Drafting) -> Option<Sea> {
    let mut sea = old.clone();
    if drafting.chance(0.5) {
        add_island(&mut sea, drafting.cell_near(near, 1), cuts, drafting)?;
    } else {
        let mut reaches = [0, 1, 1, 2, 2, 3].into_iter().skip(drafting.below(3));
        let root = reaches.find_map(|reach| old.roots[drafting.cell_near(near, reach)])?;
        change_island(&mut sea, root, cuts, drafting)?;
    }
    sea.drain(SINKINGS, cuts, drafting)?;
    (sea.areas.values() != old.areas.values()).then_some(sea)
}

/// Starts small islands on a cell and its images, whatever was there.
fn add_island(sea: &mut Sea, spot: Cell, cuts: &mut Cuts, drafting: &mut Drafting) -> Option<()> {
    let (size, orbit) = (sea.size(), drafting.orbit(spot));
    orbit.iter().flat_map(|&cell| size.neighbours(cell).chain([cell])).for_each(|cell| sea.make_way(cell, drafting));
    sea.found(&orbit, cuts)?;
    for root in orbit {
        (0..drafting.below(3)).try_for_each(|_| sea.grow(root, cuts, drafting));
    }
    Some(())
}

/// Moves the clue of an island, or makes the island larger or smaller, or starts it afresh nearby.
fn change_island(sea: &mut Sea, root: Cell, cuts: &mut Cuts, drafting: &mut Drafting) -> Option<()> {
    let orbit = drafting.orbit(root);
    match drafting.below(6) {
        0 | 1 => {
            let mut cells = drafting.shuffled(sea.island(root).split_off(1)).into_iter();
            cells.find_map(|to| sea.move_clues(&orbit, &drafting.orbit(to)))?;
        }
        2 => sea.grow(root, cuts, drafting)?,
        3 => sea.trim(root, drafting)?,
        4 => while sea.trim(root, drafting).is_some() {},
        _ => {
            sea.sink(&orbit);
            let spot = drafting.cell_near(root.into(), 1);
            sea.found(&drafting.orbit(spot), cuts);
        }
    }
    Some(())
}
