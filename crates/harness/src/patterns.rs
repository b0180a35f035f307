//! The solver proves each pattern: on many boards that show its picture, a search with no patterns finds no solution
//! that has its premises and lacks one of its conclusions.
//!
//! The boards have every margin from none to three cells. Where a clue can be left out, a blank one allows the most.
//! Where clues are layout, a blank board may allow nothing, so the picture is also laid over random ones.

use enpitsu_core::Budget;
use enpitsu_core::drafting::Order;
use enpitsu_core::model::{Model, Purpose};
use enpitsu_core::patterns::{Demand, Matcher, Pattern, Picture};
use enpitsu_core::prelude::*;
use enpitsu_kernel::Outcome;

use crate::{Subject, shown};

/// Boards are tried until the premises could be met on this many, or there have been so many boards.
const WITNESSES: usize = 25;
const BOARDS: u64 = 1500;
/// A proof that no board bears out proves nothing.
const LEAST_WITNESSES: usize = 3;
const WIDEST_MARGIN: i32 = 3;
/// A search on a nearly blank board can get lost counting. Such a board is passed over.
const WORK: u64 = 300_000;

pub fn patterns_are_proved(Subject { genre, .. }: Subject) {
    for (number, pattern) in genre.patterns.iter().flat_map(|patterns| patterns.all()).enumerate() {
        let boards = (0..BOARDS).filter_map(|index| board_with(genre, pattern, index));
        let witnesses = boards.filter(|puzzle| prove(puzzle, pattern)).take(WITNESSES).count();
        let id = pattern.technique.id;
        assert!(witnesses >= LEAST_WITNESSES, "only {witnesses} boards meet the premises of `{id}`, picture {number}");
    }
}

/// Panics on a solution that contradicts the pattern. Returns whether any has its premises.
fn prove(puzzle: &Puzzle, pattern: &Pattern) -> bool {
    let budget = Budget::unlimited().with_work(WORK);
    let Some(mut model) = Model::build(puzzle, Purpose::Solve, &budget) else { return false };
    let mut is_met = false;
    for found in Matcher::new(puzzle, model.facts()).matches(pattern) {
        if model.solver_mut().solve(&found.premises, &budget) != Outcome::Satisfied {
            continue;
        }
        let mut is_proved = true;
        for conclusion in found.conclusions {
            let denial = [&found.premises[..], &[!conclusion]].concat();
            let outcome = model.solver_mut().solve(&denial, &budget);
            let (id, at) = (pattern.technique.id, puzzle.name(found.anchor));
            assert!(outcome != Outcome::Satisfied, "`{id}` is false at {at} of {}", shown(puzzle, &model.solution()));
            is_proved &= outcome == Outcome::Refuted;
        }
        is_met |= is_proved;
    }
    is_met
}

fn board_with(genre: Genre, pattern: &Pattern, index: u64) -> Option<Puzzle> {
    let variants = Vec::from_iter(genre.variants.get(index as usize % (3 * genre.variants.len() + 1)));
    let variants = variants.iter().map(|variant| variant.name.into()).collect();
    let (order, budget) =
        (Order { symmetry: Some(Symmetry::None), variants, ..Order::new(genre) }, Budget::unlimited());
    let mut drafting = Drafting::new(&order, index, &budget).unwrap();
    let picture = &pattern.orientations[drafting.below(pattern.orientations.len())];
    let (size, origin) = frame_for(picture, &mut drafting)?;
    drafting.size = size;
    let mut puzzle = match drafting.below(3) {
        0 => drafting.blank(),
        _ if size.rows.min(size.cols) < genre.recipe.min_side => return None,
        _ => (drafting.recipe.draft)(&mut drafting)?.puzzle,
    };
    let kept = drafting.pick(&[0.0, 0.0, 0.1, 0.3])?;
    for (place, weaker) in puzzle.spare_clues() {
        if !drafting.chance(kept) {
            puzzle.set(place, weaker);
        }
    }
    stamp(&mut puzzle, picture, origin, &mut drafting)?;
    puzzle.ensure_valid().is_ok().then_some(puzzle)
}

/// A board that holds the picture, and where the picture's first cell is. The cells that must be beyond the frame are.
fn frame_for(picture: &Picture, drafting: &mut Drafting) -> Option<(Size, Cell)> {
    let cell_of = |element: &enpitsu_core::patterns::Element| element.place(Cell::default()).cell();
    let beyond = picture.elements.iter().filter(|element| element.demand == Demand::OnBoard && !element.holds);
    let beyond: Vec<Cell> = beyond.filter_map(cell_of).collect();
    let inside = picture.elements.iter().filter(|element| match element.demand {
        Demand::OnBoard | Demand::Clue(_) | Demand::AnyClue | Demand::RoomNumber(_) => element.holds,
        demand => demand != Demand::OffOrBeyond,
    });
    let inside: Vec<Cell> = inside.filter_map(cell_of).collect();
    let core = if inside.is_empty() { picture.block } else { Rect::around(&inside) };
    let mut margin = || drafting.between(0, WIDEST_MARGIN);
    let grown = |_| Rect {
        top: core.top - margin(),
        left: core.left - margin(),
        bottom: core.bottom + margin(),
        right: core.right + margin(),
    };
    let frame = (0..BOARDS).map(grown).find(|frame| beyond.iter().all(|&cell| !frame.contains(cell)))?;
    Some((Size::of(frame.width(), frame.height()), Cell::new(-frame.top, -frame.left)))
}

/// Makes the puzzle show what the picture asks of it. Cells that the picture writes in mostly lose their clues.
fn stamp(puzzle: &mut Puzzle, picture: &Picture, origin: Cell, drafting: &mut Drafting) -> Option<()> {
    let size = puzzle.size;
    let exists = |place| Site::WRITABLE.iter().any(|site| site.contains(place, size));
    for element in picture.elements.iter().rev().filter(|element| exists(element.place(origin))) {
        let place = element.place(origin);
        match (element.demand, element.holds) {
            (Demand::Wall, holds) => puzzle.walls[place] = holds && Site::InnerEdges.contains(place, size),
            (Demand::Clue(clue), true) => puzzle.set(place, clue),
            (Demand::AnyClue, true) => {
                let form = puzzle.genre.clues.iter().find(|form| form.site.contains(place, size))?;
                puzzle.set(place, crate::samples::random_clue(form, drafting));
            }
            (Demand::Clue(_) | Demand::AnyClue, false) => puzzle.set(place, None),
            _ if !element.is_printed() && puzzle.slot_map()[place].is_none() && drafting.chance(0.8) => {
                puzzle.set(place, None)
            }
            _ => {}
        }
    }
    for element in &picture.elements {
        if let (Demand::RoomNumber(number), Some(cell)) = (element.demand, element.place(origin).cell()) {
            let rooms = puzzle.rooms();
            rooms[rooms.find(cell)?].iter().for_each(|&other| puzzle.set(Place::Room(other), None));
            puzzle.set(Place::Room(cell), Clue::Number(number));
        }
    }
    Some(())
}
