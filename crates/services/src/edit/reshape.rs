//! Changing the board under a draft: its rows and columns, and the way that it lies.

use enpitsu_core::prelude::*;

/// The draft turned or flipped.
pub fn turned(draft: &Puzzle, motion: Motion) -> Result<Puzzle> {
    if motion.transposes && (draft.genre.has_grain)(draft) {
        return Err(Error::request(msg!("cannot-lie-on-its-side", genre = draft.genre.name, size = draft.size)));
    }
    let mut moved = emptied(draft, motion.size(draft.size));
    for (place, clue) in draft.all_clues() {
        let image = motion.place(place, draft.size);
        // A margin on two sides is not turned with the board, and sums go where their cells now start.
        let clue = match clue {
            _ if is_at_head(draft, place, clue) => continue,
            Clue::Sums { .. } => Some(Clue::Sums { down: None, across: None }),
            _ => draft.genre.turned(clue, motion),
        };
        let Some(clue) = clue.filter(|&clue| draft.genre.form(image, clue, moved.size).is_some()) else {
            let place = place.name(draft.size);
            return Err(Error::request(msg!("cannot-be-turned", genre = draft.genre.name, place)));
        };
        moved.set(image, clue);
    }
    carry_sums(draft, motion, &mut moved);
    carry_heads(draft, motion, &mut moved);
    for edge in draft.size.inner_edges() {
        moved.walls[motion.place(edge.into(), draft.size)] = draft.walls[edge];
    }
    Ok(moved)
}

fn is_at_head(draft: &Puzzle, place: Place, clue: Clue) -> bool {
    draft.genre.form(place, clue, draft.size).is_some_and(|form| matches!(form.site, Site::TopLeft | Site::DeepMargin))
}

/// Writes each sum before the first of its cells, as they now lie.
fn carry_sums(draft: &Puzzle, motion: Motion, moved: &mut Puzzle) {
    for (place, clue) in draft.all_clues() {
        let (Some(cell), (down, across)) = (place.cell(), clue.sums()) else { continue };
        for (sum, dir) in [(down, Dir::Down), (across, Dir::Right)].into_iter().filter(|(sum, _)| sum.is_some()) {
            let beyond = std::iter::successors(Some(cell.step(dir)), |own| Some(own.step(dir)))
                .find(|&own| !draft.size.contains(own) || draft.clue(own).is_some());
            let is_reversed = matches!(motion.dir(dir), Dir::Up | Dir::Left);
            let start = motion.place(beyond.filter(|_| is_reversed).unwrap_or(cell).into(), draft.size);
            let (down, across) = moved.clue(start).map_or((None, None), Clue::sums);
            let (down, across) = if motion.dir(dir).is_horizontal() { (down, sum) } else { (sum, across) };
            moved.set(start, Clue::Sums { down, across });
        }
    }
}

/// Writes the other clues of each row and column at its head, in the order in which it now runs.
fn carry_heads(draft: &Puzzle, motion: Motion, moved: &mut Puzzle) {
    for line in Line::all(draft.size) {
        let own = |cell: Cell| draft.clue(cell).filter(|&clue| is_at_head(draft, cell.into(), clue));
        let mut clues: Vec<Clue> =
            line.margin().filter_map(own).filter(|clue| !matches!(clue, Clue::Sums { .. })).collect();
        let dir = motion.dir(if line.is_row { Dir::Right } else { Dir::Down });
        if matches!(dir, Dir::Up | Dir::Left) {
            clues.reverse();
        }
        let first = motion.place(line.cell(0).into(), draft.size).nearest_cell(moved.size);
        let image = Line {
            is_row: dir.is_horizontal(),
            index: if dir.is_horizontal() { first.row } else { first.col },
            ..line
        };
        image.margin().rev().zip(clues.into_iter().rev()).for_each(|(cell, clue)| moved.set(cell, clue));
    }
}

/// The draft with rows or columns added on one side, or with a negative count taken away. Rooms reach into the new
/// cells, and what stood on or outside the frame stays there.
pub fn extended(draft: &Puzzle, side: Dir, count: i32) -> Result<Puzzle> {
    let (old, is_across) = (draft.size, side.is_horizontal());
    let length = if is_across { old.cols } else { old.rows };
    let wanted = usize::try_from(length.saturating_add(count)).unwrap_or(0);
    let size = if is_across { Size::new(wanted, old.height()) } else { Size::new(old.width(), wanted) }?;
    let is_before = matches!(side, Dir::Up | Dir::Left);
    let (shift, new_end) = (if is_before { 2 * count } else { 0 }, 2 * (length + count));
    let along = |place: Place| place.half().map_or(0, |(y, x)| if is_across { x } else { y });
    let slid = |place: Place, to: i32| match place.half() {
        Some((y, _)) if is_across => place.moved_to(y, to),
        Some((_, x)) => place.moved_to(to, x),
        None => place,
    };

    let mut moved = emptied(draft, size);
    for (place, clue) in draft.all_clues() {
        let (half, follows_frame) = (along(place), !matches!(place, Place::Corner(_)));
        let image = match half {
            _ if place.half().is_none() => place,
            ..=0 if follows_frame => place,
            _ if follows_frame && half >= 2 * length => slid(place, half + 2 * count),
            _ if follows_frame && !(1..new_end).contains(&(half + shift)) => continue,
            _ => slid(place, half + shift),
        };
        if draft.genre.form(image, clue, size).is_some() {
            moved.set(image, clue);
        }
    }
    for edge in size.inner_edges() {
        let half = along(edge.into()) - shift;
        // A wall that runs toward the new side goes on into it.
        let runs_on = half % 2 != 0 && draft.genre.walls == Walls::Rooms;
        moved.walls[edge] = draft.walls[slid(edge.into(), if runs_on { half.clamp(1, 2 * length - 1) } else { half })];
    }
    Ok(moved)
}

/// The draft at another size, with its top left corner kept.
pub fn resized(draft: &Puzzle, size: Size) -> Result<Puzzle> {
    extended(&extended(draft, Dir::Right, size.cols - draft.size.cols)?, Dir::Down, size.rows - draft.size.rows)
}

/// The same headers and rules, on a blank board.
fn emptied(draft: &Puzzle, size: Size) -> Puzzle {
    let mut blank = draft.clone();
    (blank.size, blank.clues, blank.walls) = (size, PlaceMap::new(size), PlaceMap::new(size));
    blank
}
