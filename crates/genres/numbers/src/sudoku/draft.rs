//! Drafting a Sudoku: any full grid, on winding boxes for a Jigsaw, and under cages for a Killer.

use enpitsu_core::prelude::*;

use super::{JIGSAW, KILLER, box_size, wrong_size};

pub(super) const RECIPE: Recipe = Recipe { variants: &[(KILLER, CAGED)], ..PLAIN };

/// That is 24 to 34 givens on a 9x9 board, as is usual in print.
const PLAIN: Recipe =
    Recipe { draft, vary: Recipe::UNVARIED, ..Recipe::new(9, Symmetry::HalfTurn, Thinning::Within(30, 42)) };

/// A Killer has no givens, so its cages are redrawn until logic gets through.
const CAGED: Recipe =
    Recipe { vary: recage, is_hard_early: true, withheld: &[Site::Cells], thinning: Thinning::Keep, ..PLAIN };

/// For each cell of a Jigsaw, so many trades are tried. Fewer leave the boxes square, and more make them stringy.
const TRADES: usize = 1;

/// Published hard Killers seldom have a larger cage.
const LARGEST_HARD_CAGE: usize = 6;

fn draft(drafting: &mut Drafting) -> Option<Draft> {
    let mut puzzle = drafting.ruled(drafting.blank());
    if let Some(fault) = wrong_size(&puzzle) {
        return drafting.refuse(if puzzle.has_changed_rules() || puzzle.has_rooms() {
            fault
        } else {
            msg!("sudoku-choose-size")
        });
    }
    if puzzle.has_variant(JIGSAW) {
        let labels = winding_boxes(drafting);
        puzzle.set_rooms(|cell| labels[cell]);
    }
    if puzzle.has_variant(KILLER) {
        let rooms = drafting.rooms(cage_shape(drafting));
        cage(&mut puzzle, &rooms);
    }
    let answer = drafting.solve(&puzzle, 0.5)?;
    let draft = Draft::revealed(puzzle, answer);
    if draft.puzzle.has_variant(KILLER) && drafting.difficulty == Difficulty::Hard {
        hardened(draft, drafting)
    } else {
        Some(draft)
    }
}

/// Nearly every Killer that has one solution by chance is of medium difficulty. So this joins cages for as long as it has
/// one, and returns a board from just past the point where medium logic fails.
fn hardened(Draft { mut puzzle, answer }: Draft, drafting: &mut Drafting) -> Option<Draft> {
    let (size, budget) = (drafting.size, drafting.budget);
    size.cells().for_each(|cell| puzzle.set(cell, None));
    let mut stages = vec![drafting.solved(puzzle, true)?.puzzle];
    for edge in drafting.shuffled(size.inner_edges()) {
        let mut layout = as_rooms(stages.last()?, drafting);
        if !layout.walls[edge] {
            continue;
        }
        drafting.symmetry.orbit(edge, size).into_iter().for_each(|image| layout.walls[image] = false);
        let mut joined = stages.last()?.clone();
        cage(&mut joined, &layout);
        if layout.rooms().iter().all(|cage| cage.len() <= LARGEST_HARD_CAGE) && is_solution(&joined, &answer) {
            let sums = joined.reveal(&answer).into_iter().filter(|(place, _)| matches!(place, Place::Room(_)));
            sums.for_each(|(place, sum)| joined.set(place, sum));
            stages.extend(drafting.solved(joined, true).map(|unique| unique.puzzle));
        }
    }
    let is_medium = |stage: &Puzzle| (drafting.explainer)(stage, Difficulty::Medium.tier(), budget);
    (!is_medium(stages.last()?)).then_some(())?;
    let first_hard = stages.partition_point(is_medium).min(stages.len() - 1);
    Some(Draft { puzzle: stages.swap_remove(first_hard), answer })
}

/// A board whose rooms are the cages of a puzzle.
fn as_rooms(puzzle: &Puzzle, drafting: &Drafting) -> Puzzle {
    let (cages, mut layout) = (puzzle.cages(), drafting.blank());
    layout.set_rooms(|cell| cages.find(cell));
    layout
}

/// From the usual boxes, or the rows of a size that has none, two neighbouring boxes trade a cell again and again.
fn winding_boxes(drafting: &mut Drafting) -> Grid<(i32, i32)> {
    let size = drafting.size;
    let shape = box_size(size).unwrap_or(Size::of(size.cols, 1));
    let mut labels = Grid::from_fn(size, |cell| (cell.row / shape.rows, cell.col / shape.cols));
    // Rows take longer to curl up.
    let trades = TRADES * size.area() * if shape.rows == 1 { size.width() } else { 1 };
    for _ in drafting.in_time(0..trades) {
        let given = size.cell(drafting.below(size.area()));
        let others =
            Vec::from_iter(size.neighbours(given).map(|next| labels[next]).filter(|&other| other != labels[given]));
        let Some(other) = drafting.pick(&others) else { continue };
        let borders = |cell: &Cell| size.neighbours(*cell).any(|next| next != given && labels[next] == labels[given]);
        let offers = Vec::from_iter(size.cells().filter(|&cell| labels[cell] == other).filter(borders));
        let Some(taken) = drafting.pick(&offers) else { continue };

        let mut traded = labels.clone();
        let [ours, theirs] = [given, taken].map(|cell| drafting.symmetry.images(cell.into(), size));
        for (a, b) in ours.into_iter().filter_map(Place::cell).zip(theirs.into_iter().filter_map(Place::cell)) {
            (traded[a], traded[b]) = (labels[b], labels[a]);
        }
        if Rooms::of(size, |_| true, |a, b| traded[a] == traded[b]).iter().all(|cells| cells.len() == size.width()) {
            labels = traded;
        }
    }
    labels
}

/// Small cages give their numbers away, and an easy puzzle needs a few of one cell. A hard one only starts so.
fn cage_shape(drafting: &Drafting) -> RoomShape {
    let (least, most) = match drafting.difficulty {
        Difficulty::Easy => (1, 2),
        _ => (2, 3),
    };
    RoomShape { least, most: most.min(drafting.size.width() - 1), rectangles: false }
}

/// Replaces all clues by cages on the rooms of another board, with no sums yet.
fn cage(puzzle: &mut Puzzle, layout: &Puzzle) {
    let rooms = layout.rooms();
    puzzle.clues = PlaceMap::new(puzzle.size);
    puzzle.set_cages(|cell| rooms.find(cell));
    rooms.iter().for_each(|room| puzzle.set(Place::Room(room[0]), Clue::Unknown));
}

fn recage(draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    let (layout, mut puzzle) = (as_rooms(&draft.puzzle, drafting), draft.puzzle.clone());
    cage(&mut puzzle, &drafting.rework_rooms(&layout, near, cage_shape(drafting)));
    let answer = match is_solution(&puzzle, &draft.answer) {
        true => draft.answer.clone(),
        false => drafting.solve_like(&puzzle, &draft.answer, near)?,
    };
    Some(Draft::revealed(puzzle, answer))
}
