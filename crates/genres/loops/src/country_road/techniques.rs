//! Country Road's own techniques. They speak of cells being on the loop, which a picture cannot.

use std::collections::VecDeque;

use enpitsu_core::prelude::*;
use enpitsu_rules::loops::{LINE, ONE_LOOP, lines};

use super::{COUNT, Visited, walls};

pub(super) const ACROSS_THE_BORDER: Aid =
    Aid::technique("across-the-border", phrase!("country-road-across-the-border"), &across_borders).needing(&[LINE.id]);

pub(super) const OUT_OF_REACH: Aid = Aid::technique("out-of-reach", phrase!("country-road-out-of-reach"), &too_far)
    .used(Use::Always)
    .needing(&[ONE_LOOP.id, COUNT.id]);

/// Search does without the distances in a larger room, whose number grows with the square of its area.
const SMALL_ROOM: usize = 32;

/// If a cell is off the loop, the one across a border is on it by two of its other three sides.
fn across_borders(puzzle: &Puzzle, model: &mut Stating) {
    let (lines, visited) = (lines(model), model.get::<Visited>());
    for wall in walls(puzzle) {
        let [a, b] = wall.cells();
        for (cell, across) in [(a, b), (b, a)] {
            let others: Vec<Lit> =
                across.sides().into_iter().filter(|&side| side != wall).map(|side| lines[side]).collect();
            let mut here = model.at(cell, || msg!("country-road-needed-across", cell, across));
            for (first, second) in [(0, 1), (0, 2), (1, 2)] {
                here.any([visited[cell], others[first], others[second]]);
            }
        }
    }
}

/// The loop's one stretch in a room cannot hold two cells that are further apart than its number allows.
fn too_far(puzzle: &Puzzle, model: &mut Stating) {
    let (lines, visited) = (lines(model), model.get::<Visited>());
    for room in model.rooms(puzzle).iter() {
        let Some((clue, count @ 1..)) = puzzle.room_number(room) else { continue };
        if count == 1 {
            let inner = room.iter().flat_map(|&cell| [Dir::Right, Dir::Down].map(|dir| (cell, dir)));
            let mut here = model.at(clue, || msg!("country-road-lone-cell", cell = room[0]));
            for (cell, dir) in inner.filter(|&(cell, dir)| room.binary_search(&cell.step(dir)).is_ok()) {
                here.require(!lines[cell.side(dir)]);
            }
            continue;
        }
        if model.is_for_search() && (room.len() > SMALL_ROOM || room.len() <= count as usize) {
            continue;
        }
        for (index, &cell) in room.iter().enumerate() {
            if !model.spend(room.len()) {
                return;
            }
            let mut here = model.at(cell, || msg!("country-road-too-far", count));
            here.cite(clue);
            let far = room.iter().zip(stretches_from(room, index)).skip(index).filter(|&(_, cells)| cells > count);
            far.for_each(|(&other, _)| here.forbid([visited[cell], visited[other]]));
        }
    }
}

/// For each cell of a room: the fewest cells of a stretch that joins it to the one at `start`.
fn stretches_from(room: &[Cell], start: usize) -> Vec<u32> {
    let (mut lengths, mut open) = (vec![u32::MAX; room.len()], VecDeque::from([(start, 1)]));
    while let Some((index, length)) = open.pop_front() {
        if length < lengths[index] {
            lengths[index] = length;
            let next = Dir::ALL.into_iter().filter_map(|dir| room.binary_search(&room[index].step(dir)).ok());
            open.extend(next.map(|next| (next, length + 1)));
        }
    }
    lengths
}
