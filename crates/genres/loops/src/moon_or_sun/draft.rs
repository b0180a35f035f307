//! Random boards: search takes a loop through an even number of rooms, and the signs follow from it.

use enpitsu_core::prelude::*;
use enpitsu_rules::loops::is_visited;

use super::phases::{ALTERNATE, PHASE};
use super::{MOON, SUN};

/// Most published boards have 28 to 60 signs in 100 cells. About 25 of those cannot be spared, and are not counted here.
pub(super) const RECIPE: Recipe =
    Recipe { draft, vary, density: 0.5, ..Recipe::new(10, Symmetry::MirrorLeftRight, Thinning::Within(2, 28)) };

/// Published boards have 10 to 32 rooms in 100 cells.
fn shape(drafting: &Drafting) -> RoomShape {
    let choices = [(2, 6), (3, 8), (3, 11), (4, 13), (4, 16)];
    // Large rooms would leave a small board too few, and make a large one slow to search.
    let (least, most) = if (50..=200).contains(&drafting.size.area()) {
        drafting.favoured(Aspect::Regions, &choices)
    } else {
        choices[0]
    };
    RoomShape { least, most, rectangles: false }
}

/// The same rooms, with only the rules of the loop.
fn signless(rooms: &Puzzle) -> Option<Puzzle> {
    let mut puzzle = rooms.clone();
    // With a sign in every cell, the loop passes one wherever it visits a room.
    rooms.size.cells().for_each(|cell| puzzle.set(cell, SUN));
    [ALTERNATE.id, PHASE.id].into_iter().try_for_each(|id| puzzle.drop_rule(id)).ok()?;
    rooms.rooms().len().is_multiple_of(2).then_some(puzzle)
}

fn draft(drafting: &mut Drafting) -> Option<Draft> {
    // The rooms would come in pairs or fours round the middle one, and so be odd in number. That is why a mirror is usual.
    if drafting.size.area() % 2 == 1
        && matches!(drafting.symmetry, Symmetry::HalfTurn | Symmetry::QuarterTurn | Symmetry::Mirrors)
    {
        return drafting.refuse(msg!("moon-or-sun-odd-rooms"));
    }
    let rooms = drafting.rooms(shape(drafting));
    let mut answer = drafting.solve(&signless(&rooms)?, RECIPE.density)?;
    lengthen(&rooms.rooms(), &mut answer, drafting);
    signed(rooms, answer, drafting)
}

/// Search finds short loops, and published ones pass three cells in four. So lines bulge into the free cells of their rooms.
fn lengthen(rooms: &Rooms, answer: &mut Answer, drafting: &mut Drafting) {
    let corners = drafting.size.inner_corners();
    for corner in drafting.shuffled(corners.clone().chain(corners)) {
        let sides = corner.edges();
        let is_indoors = !sides.iter().any(|&side| rooms.separates(side));
        let passed = corner.cells().into_iter().filter(|&cell| is_visited(answer, cell)).count();
        if is_indoors && passed == 2 && sides.iter().any(|side| answer.on(side)) {
            sides.iter().for_each(|side| answer.set(side, i32::from(!answer.on(side))));
        }
    }
}

/// Half of the changes keep the rooms.
fn vary(draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    let rooms = match drafting.chance(0.5) {
        true => drafting.rework_rooms(&draft.puzzle, near, shape(drafting)),
        false => {
            let mut bare = drafting.blank();
            bare.walls = draft.puzzle.walls.clone();
            bare
        }
    };
    let answer = drafting.solve_like(&signless(&rooms)?, &draft.answer, near)?;
    signed(rooms, answer, drafting)
}

/// Puts a sign where the loop enters each room, suns and moons in turn, which settles those of all other cells.
fn signed(mut puzzle: Puzzle, answer: Answer, drafting: &Drafting) -> Option<Draft> {
    let start = puzzle.size.cells().find(|&cell| is_visited(&answer, cell))?;
    let (way, rooms) = (Piece::follow(&answer, start, Dir::Right, |_| Passage::Free), puzzle.rooms());
    let entries = way.cells.windows(2).filter(|pair| rooms.id(pair[0]) != rooms.id(pair[1]));
    let signs = drafting.favoured(Aspect::Values, &[[SUN, MOON], [MOON, SUN]]);
    entries.zip(signs.into_iter().cycle()).for_each(|(pair, sign)| puzzle.set(pair[1], sign));
    Some(Draft::revealed(puzzle, answer))
}
