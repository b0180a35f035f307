//! Holding a draft to a theme: the clues that can be hidden are, and the rest of what does not fit is pointed out.

use enpitsu_core::drafting::{Design, Theme};
use enpitsu_core::prelude::*;

/// Whether a genre's puzzles show only some of the clues that are true of their solutions.
pub(super) fn is_thinned(drafting: &Drafting) -> bool {
    drafting.recipe.thinning.target(drafting).is_some()
}

/// Whether a count of clues is reached by moving walls until a clue is not needed.
pub(super) fn trades_clues_for_walls(drafting: &Drafting) -> bool {
    let Theme { clues, pattern, design, .. } = drafting.theme;
    let has_free_rooms = drafting.genre.walls == Walls::Rooms && *design != Some(Design::Motif);
    clues.is_some() && pattern.is_none() && has_free_rooms && is_thinned(drafting)
}

/// The clues that a theme counts. Where clues can be hidden, a block that has lost its number is none.
pub(super) fn clue_count(puzzle: &Puzzle, drafting: &Drafting) -> usize {
    if is_thinned(drafting) { puzzle.spare_clues().len() } else { puzzle.all_clues().count() }
}

fn numbers(clue: Clue) -> impl Iterator<Item = u32> {
    let (down, across) = clue.sums();
    let listed = if let Clue::List(_) = clue { clue.listed() } else { Vec::new() };
    [clue.number(), down, across].into_iter().chain(listed).flatten()
}

fn is_welcome(theme: &Theme, size: Size, place: Place, clue: Clue) -> bool {
    let has_its_values = theme.values.as_ref().is_none_or(|values| numbers(clue).all(|own| values.contains(&own)));
    let cell = place.cell().filter(|&cell| size.contains(cell));
    has_its_values && theme.pattern.as_ref().zip(cell).is_none_or(|(pattern, cell)| pattern.is_dark(cell, size))
}

/// The draft without the clues that the theme does not want, as far as its genre can do without them.
pub(super) fn dressed(draft: &Draft, drafting: &Drafting) -> Draft {
    let (theme, puzzle) = (drafting.theme, &draft.puzzle);
    let wants_none = theme.clues.as_ref().is_some_and(|clues| *clues.end() == 0) && !trades_clues_for_walls(drafting);
    let is_unwanted = |place: Place| {
        puzzle.clue(place).is_some_and(|clue| wants_none || !is_welcome(theme, puzzle.size, place, clue))
    };
    let symmetry = drafting.clue_symmetry;
    let mut hidden = if is_thinned(drafting) { puzzle.spare_clues() } else { Vec::new() };
    hidden.retain(|&(place, _)| symmetry.orbit(place, puzzle.size).into_iter().any(is_unwanted));
    Draft { puzzle: puzzle.weakened(&hidden), answer: draft.answer.clone() }
}

/// Where a puzzle breaks the theme. The number of its clues is left to [`steer`](super::steer).
pub(super) fn misfits(puzzle: &Puzzle, theme: &Theme) -> Vec<Place> {
    let size = puzzle.size;
    let unwelcome = puzzle.all_clues().filter(|&(place, clue)| !is_welcome(theme, size, place, clue));
    let mut places: Vec<Place> = unwelcome.map(|(place, _)| place).collect();
    if let Some(pattern) = &theme.pattern {
        let is_missing = |&cell: &Cell| pattern.is_dark(cell, size) && puzzle.clue(cell).is_none();
        places.extend(size.cells().filter(is_missing).map(Place::from));
    }
    // The frame cuts the rooms of a motif short.
    if let Some(sizes) = theme.room_sizes.as_ref().filter(|_| theme.design != Some(Design::Motif)) {
        places
            .extend(puzzle.rooms().iter().filter(|room| !sizes.contains(&room.len())).map(|room| Place::from(room[0])));
    }
    places
}

/// Refuses a theme that plainly cannot be met.
pub(super) fn ensure_possible(drafting: &Drafting) -> Result<()> {
    let Drafting { genre, size, theme, .. } = *drafting;
    let refuse = |message| Err(Error::request(message));
    if !theme.is_plain() && !genre.is_set_on_board() {
        return refuse(msg!("theme-needs-board", genre = genre.name));
    }
    if let Some(values) = &theme.values {
        let Some(most) = genre.clues.iter().filter_map(|form| form.kind.largest()).max() else {
            return refuse(msg!("theme-needs-numbers", genre = genre.name));
        };
        if let Some(&value) = values.iter().find(|&&value| value > most) {
            return refuse(msg!("theme-value-too-large", genre = genre.name, value, most));
        }
    }
    if let Some(design) = theme.design {
        let has_cell_clues = genre.clues.iter().any(|form| form.site == Site::Cells);
        if genre.walls != Walls::Rooms {
            return refuse(msg!("design-needs-rooms", genre = genre.name));
        }
        if design != Design::SymmetricRooms && !is_thinned(drafting) {
            return refuse(msg!("design-needs-spare-clues", genre = genre.name));
        }
        if design.has_symmetric_clues() && !has_cell_clues {
            return refuse(msg!("design-needs-cell-clues", genre = genre.name));
        }
    }
    if let Some(sizes) = &theme.room_sizes {
        if genre.walls != Walls::Rooms {
            return refuse(msg!("theme-needs-rooms", genre = genre.name));
        }
        let (least, most) = (*sizes.start(), *sizes.end());
        if least == 0 || least > most || size.area() / least < size.area().div_ceil(most) {
            return refuse(msg!("theme-rooms-do-not-fit", size, least, most));
        }
    }
    match &theme.clues {
        Some(clues) if clues.is_empty() || *clues.start() > (size.rows as usize + 1) * (size.cols as usize + 1) => {
            refuse(msg!("theme-clues-do-not-fit", size, least = *clues.start(), most = *clues.end()))
        }
        _ => Ok(()),
    }
}
