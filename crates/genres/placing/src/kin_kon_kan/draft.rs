//! Random mirrors, and a choice of beams that hits them all.

use enpitsu_core::prelude::*;

use super::{MOST_LETTERS, Trace, labels};

/// A beam with more reflections than this gets no label.
const MOST_TURNS: usize = 7;

pub(super) fn fresh(drafting: &mut Drafting) -> Option<Draft> {
    // Beams grow in number only with the side of the board, so rooms grow with it too.
    let most = (drafting.size.area().isqrt() - 1).max(4);
    let puzzle = drafting.rooms(RoomShape { least: (most / 2).max(2), most, rectangles: false });
    let mut answer = puzzle.blank_answer();
    for room in puzzle.rooms().iter() {
        let cell = drafting.pick(room)?;
        put_mirror(&mut answer, room, cell, drafting);
    }
    labelled(puzzle, answer, Vec::new(), drafting)
}

fn put_mirror(answer: &mut Answer, room: &[Cell], cell: Cell, drafting: &mut Drafting) {
    room.iter().for_each(|other| answer.set(other, 0));
    answer.set(cell, drafting.between(1, 2));
}

/// Moves a mirror, moves a cell to another room, or labels a beam that passes the place.
pub(super) fn varied(draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    let (size, cell) = (drafting.size, near.nearest_cell(drafting.size));
    let (mut puzzle, mut answer) = (draft.puzzle.clone(), draft.answer.clone());
    let mut starts = drafting.shuffled(labels(&puzzle).into_iter().map(|label| label.cell));
    match drafting.below(3) {
        0 => put_mirror(&mut answer, puzzle.rooms().holding(cell), cell, drafting),
        1 => {
            puzzle = drafting.hand_over(&puzzle, cell, |_| true)?;
            let has_one = |room: &[Cell]| room.iter().filter(|cell| answer.on(cell)).count() == 1;
            puzzle.rooms().iter().all(has_one).then_some(())?;
        }
        _ => {
            let passes =
                |start: &Cell| puzzle.clue(start).is_none() && Trace::from(&answer, *start).path.contains(&cell);
            starts.insert(0, drafting.pick(&margin(size).filter(passes).collect::<Vec<Cell>>())?);
        }
    }
    labelled(puzzle, answer, starts.to_vec(), drafting)
}

fn margin(size: Size) -> impl Iterator<Item = Cell> {
    Site::Margin.places(size).into_iter().filter_map(Place::cell)
}

/// A beam that may get labels.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Chosen {
    ends: [Cell; 2],
    mirrors: Vec<Cell>,
}

/// Labels the beams from `first`, and then others, and drops the last that are spare until few enough are left.
fn labelled(mut puzzle: Puzzle, answer: Answer, first: Vec<Cell>, drafting: &mut Drafting) -> Option<Draft> {
    let size = puzzle.size;
    let mut beams: Vec<Chosen> = Vec::new();
    let mut hits: Grid<u32> = Grid::filled(size, 0);
    for start in first.into_iter().chain(drafting.shuffled(margin(size))) {
        let trace = Trace::from(&answer, start);
        let mirrors: Vec<Cell> = trace.mirrors(&answer).collect();
        if (1..=MOST_TURNS).contains(&mirrors.len()) && beams.iter().all(|beam| !beam.ends.contains(&start)) {
            mirrors.iter().for_each(|&cell| hits[cell] += 1);
            beams.push(Chosen { ends: [start.min(trace.end), start.max(trace.end)], mirrors });
        }
    }
    size.cells().all(|cell| !answer.on(cell) || hits[cell] > 0).then_some(())?;
    // Most published boards have a beam for every 9 to 12 cells.
    let cells_a_beam = drafting.leaning(Aspect::Clues, 9, 12) as usize;
    let wanted = (size.area() / cells_a_beam).clamp(4, MOST_LETTERS);
    for index in (0..beams.len()).rev() {
        let own = |cell: Cell| beams[index].mirrors.iter().filter(|&&other| other == cell).count() as u32;
        if beams.len() > wanted && beams[index].mirrors.iter().all(|&cell| hits[cell] > own(cell)) {
            beams.remove(index).mirrors.into_iter().for_each(|cell| hits[cell] -= 1);
        }
    }
    (beams.len() <= MOST_LETTERS).then_some(())?;
    beams.sort_unstable();
    puzzle.clues = drafting.blank().clues;
    for (Chosen { ends, mirrors }, letter) in beams.iter().zip(1..) {
        ends.iter().for_each(|end| puzzle.set(end, Clue::Label(letter, Some(mirrors.len() as u32))));
    }
    Some(Draft { puzzle, answer })
}
