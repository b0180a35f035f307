//! Random courses: gates are built across a loop that covers the board, and then changed where logic gets stuck.

use enpitsu_core::prelude::*;
use enpitsu_rules::loops::is_visited;

use super::gates::{Gate, gates, numbered};
use super::{BLACK, LEVEL, START, UPRIGHT, is_black, starts};

/// The most cells of a gate, beyond the one that it is built through, on either side.
const REACH: i32 = 2;
/// How often a gate takes all the room that it has, which mostly saves it a post.
const FULL_WIDTH: f64 = 0.7;
/// A first draft has this many clues fewer in 100 cells than it may end with, which leaves `vary` room to add more.
const HEADROOM: usize = 7;
/// Most gates do not fit where they are tried, so each cell is tried this often.
const TRIES_A_CELL: usize = 8;
/// The share of gates that get a number, and of changes that add or remove one. The course should do most of the work.
const SIGNED: f64 = 0.15;
/// Most changes to a course leave it untidy or with no loop, so `vary` tries this many.
const TRIES_A_CHANGE: usize = 12;
/// How often a change first takes something away, so that a course does not only fill up.
const CLEARING: f64 = 0.3;

/// Builds a gate through a free cell and its images, with a black cell or the frame at each end.
pub(crate) fn build_gate(puzzle: &mut Puzzle, cell: Cell, drafting: &mut Drafting) -> Option<()> {
    let (size, along) = (puzzle.size, drafting.pick(&[Dir::Down, Dir::Right])?);
    let is_free = |cell: Cell| size.contains(cell) && puzzle.clue(cell).is_none();
    let mut ends = [cell; 2];
    for (end, dir) in ends.iter_mut().zip([along.opposite(), along]) {
        let room = size.ray(cell, dir).take_while(|&next| is_free(next)).count() as i32;
        let length =
            if room <= REACH && drafting.chance(FULL_WIDTH) { room } else { drafting.between(-2, REACH).min(room) };
        (0..=length.max(0)).for_each(|_| *end = end.step(dir));
    }
    let cells: Vec<Cell> = size.ray(ends[0], along).take_while(|&next| next != ends[1]).collect();
    let passable = |cell: &Cell| {
        along.sideways().iter().all(|&dir| size.contains(cell.step(dir)) && !is_black(puzzle, cell.step(dir)))
    };
    let holds_post = |&end: &Cell| puzzle.clue(end).is_none() || is_black(puzzle, end);
    if !is_free(cell) || !cells.iter().all(passable) || !ends.iter().all(holds_post) {
        return None;
    }
    let images = |cell: Cell| drafting.symmetry.images(cell.into(), size).into_iter().filter_map(Place::cell);
    for &cell in &cells {
        for (image, next) in images(cell).zip(images(cell.step(along))) {
            puzzle.set(image, if image.row == next.row { LEVEL } else { UPRIGHT });
        }
    }
    ends.into_iter().filter(|&end| size.contains(end)).flat_map(images).for_each(|end| puzzle.set(end, BLACK));
    Some(())
}

/// Whether every gate has a black cell or the frame at both ends.
fn is_tidy(puzzle: &Puzzle) -> bool {
    gates(puzzle)
        .iter()
        .flat_map(Gate::posts)
        .all(|post| !puzzle.size.contains(post.cell) || is_black(puzzle, post.cell))
}

/// By gate: its place in the order of a solution, going the way that the puzzle's numbers go.
fn places(puzzle: &Puzzle, gates: &[Gate], answer: &Answer) -> Option<Vec<u32>> {
    let start = starts(puzzle).next()?;
    let mut owner = Grid::filled(puzzle.size, None);
    gates.iter().enumerate().for_each(|(index, gate)| gate.cells.iter().for_each(|&cell| owner[cell] = Some(index)));
    Dir::ALL.into_iter().filter(|&dir| answer.on(start.side(dir))).find_map(|dir| {
        let (mut places, piece) = (vec![0; gates.len()], Piece::follow(answer, start, dir, |_| Passage::Free));
        piece.cells.iter().filter_map(|&cell| owner[cell]).zip(1..).for_each(|(gate, place)| places[gate] = place);
        gates.iter().zip(&places).all(|(gate, &place)| gate.number.is_none_or(|own| own == place)).then_some(places)
    })
}

fn unnumbered(puzzle: &Puzzle) -> Option<Puzzle> {
    numbered(puzzle, &vec![None; gates(puzzle).len()])
}

/// Numbers the gates that are `chosen`, on a course with no numbers.
fn signposted(puzzle: &Puzzle, answer: Answer, mut chosen: impl FnMut(&Gate) -> bool) -> Option<Draft> {
    let all = gates(puzzle);
    let has_post = |gate: &Gate| gate.posts().iter().any(|post| is_black(puzzle, post.cell));
    let numbers = all.iter().zip(places(puzzle, &all, &answer)?);
    let numbers: Vec<Option<u32>> =
        numbers.map(|(gate, place)| (has_post(gate) && chosen(gate)).then_some(place)).collect();
    Some(Draft { puzzle: numbered(puzzle, &numbers)?, answer })
}

/// A cell of the loop is worth less for each stretch that runs beside it, and more if a gate would fit.
fn worth(answer: &Answer, cell: Cell) -> i32 {
    if !is_visited(answer, cell) {
        return 0;
    }
    let beside =
        Dir::ALL.iter().filter(|&&dir| !answer.on(cell.side(dir)) && is_visited(answer, cell.step(dir))).count();
    let straight = answer.on(cell.side(Dir::Up)) == answer.on(cell.side(Dir::Down));
    2 - beside as i32 + i32::from(straight && beside == 0)
}

/// Whether the loop avoids the black cells, and crosses each gate once and at right angles.
fn fits(puzzle: &Puzzle, answer: &Answer) -> bool {
    let crossed = |gate: &Gate| {
        let mut used = gate.cells.iter().filter(|&&cell| is_visited(answer, cell));
        used.next().is_some_and(|cell| gate.across().iter().all(|&dir| answer.on(cell.side(dir))))
            && used.next().is_none()
    };
    puzzle.size.cells().all(|cell| !is_black(puzzle, cell) || !is_visited(answer, cell))
        && gates(puzzle).iter().all(crossed)
}

/// For each 100 cells. Published boards have 24 to 44, but with under 38 a unique one takes seconds to find. A
/// large one has more places that can get stuck, and needs more.
fn most_clues(drafting: &Drafting) -> usize {
    if drafting.size.area() <= 100 { drafting.leaning(Aspect::Clues, 38, 43) as usize } else { 52 }
}

pub(super) fn draft(drafting: &mut Drafting) -> Option<Draft> {
    let (mut puzzle, size) = (drafting.blank(), drafting.size);
    let mut fixed =
        drafting.shuffled(size.cells().filter(|&cell| drafting.orbit(cell).len() == 1).collect::<Vec<Cell>>());
    if fixed.is_empty() {
        return drafting.refuse(msg!("slalom-no-fixed-cell"));
    }
    let mut answer = drafting.shaped_loop(false, worth)?;
    fixed.retain(|&cell| is_visited(&answer, cell));
    puzzle.set(fixed.pop()?, START);
    for cell in drafting.shuffled(size.cells().cycle().take(TRIES_A_CELL * size.area())) {
        if puzzle.cell_clues().count() * 100 >= (most_clues(drafting).min(43) - HEADROOM) * size.area() {
            break;
        }
        let mut built = puzzle.clone();
        if is_visited(&answer, cell) && build_gate(&mut built, cell, drafting).is_some() && is_tidy(&built) {
            // The images of a gate seldom suit a loop that was drawn without them.
            if fits(&built, &answer) {
                puzzle = built;
            } else if drafting.symmetry != Symmetry::None
                && let Some(found) = drafting.solve_like(&built, &answer, cell.into())
            {
                (puzzle, answer) = (built, found);
            }
        }
    }
    signposted(&puzzle, answer, |_| drafting.chance(SIGNED))
}

pub(super) fn vary(draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    let signed = gates(&draft.puzzle).into_iter().filter(|gate| gate.number.is_some());
    let mut signed: Vec<Cell> = signed.map(|gate| gate.cells[0]).collect();
    let (bare, cell) = (unnumbered(&draft.puzzle)?, drafting.cell_near(near, 1));
    let nearest = gates(&bare).into_iter().min_by_key(|gate| gate.cells.iter().map(|own| own.distance(cell)).min());
    if drafting.chance(SIGNED) {
        let first = nearest?.cells[0];
        if signed.contains(&first) {
            signed.retain(|&other| other != first)
        } else {
            signed.push(first)
        }
        return signposted(&bare, draft.answer.clone(), |gate| signed.contains(&gate.cells[0]));
    }
    let (most, shortest) = (most_clues(drafting), if bare.size.area() <= 100 { 52 } else { 40 });
    let crowded = bare.cell_clues().count() * 100 >= most * bare.size.area();
    let (puzzle, answer) = (0..TRIES_A_CHANGE).find_map(|_| {
        let mut puzzle = bare.clone();
        if crowded || drafting.chance(CLEARING) {
            let spot = drafting.cell_near(near, if crowded { 4 } else { 1 });
            clear(&mut puzzle, spot, drafting)?;
        }
        let cell = drafting.cell_near(near, 1);
        match drafting.below(8) {
            0 => {}
            1 | 2 if puzzle.clue(cell).is_none() => {
                drafting.orbit(cell).iter().for_each(|cell| puzzle.set(cell, BLACK))
            }
            _ => build_gate(&mut puzzle, cell, drafting)?,
        }
        let sparse = puzzle.cell_clues().count() <= bare.cell_clues().count().max((most + 3) * bare.size.area() / 100);
        if !sparse || puzzle.clues == bare.clues || !is_tidy(&puzzle) {
            return None;
        }
        if fits(&puzzle, &draft.answer) {
            return Some((puzzle, draft.answer.clone()));
        }
        let answer = drafting.solve_like(&puzzle, &draft.answer, near)?;
        let length = |answer: &Answer| bare.size.cells().filter(|&cell| is_visited(answer, cell)).count();
        (length(&answer) >= length(&draft.answer).min(bare.size.area() * shortest / 100)).then_some((puzzle, answer))
    })?;
    signposted(&puzzle, answer, |gate| signed.contains(&gate.cells[0]))
}

/// Takes away the black cell or the gate at a cell and its images, and the posts that then hold no gate.
fn clear(puzzle: &mut Puzzle, spot: Cell, drafting: &Drafting) -> Option<()> {
    if matches!(puzzle.clue(spot), None | Some(START)) {
        return None;
    }
    let orbit = drafting.orbit(spot);
    let (gone, kept): (Vec<Gate>, Vec<Gate>) =
        gates(puzzle).into_iter().partition(|gate| gate.cells.iter().any(|cell| orbit.contains(cell)));
    let is_spare = |post: &Cell| kept.iter().flat_map(Gate::posts).all(|other| other.cell != *post);
    let posts = gone.iter().flat_map(Gate::posts).map(|post| post.cell).filter(is_spare);
    let cells = gone.iter().flat_map(|gate| gate.cells.iter().copied());
    posts.chain(cells).chain(orbit).for_each(|cell| puzzle.set(cell, None));
    Some(())
}

/// A black cell wherever the loop does not go.
pub(super) fn reveal_black_cells(puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
    puzzle.free_cells().filter(|&cell| !is_visited(answer, cell)).map(|cell| (cell.into(), BLACK)).collect()
}

/// A number on a post of each gate that has none.
pub(super) fn reveal_numbers(puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
    let mut clues: Vec<(Place, Clue)> = Vec::new();
    let all = gates(puzzle);
    let mut holds = Grid::filled(puzzle.size, 0);
    all.iter().flat_map(Gate::posts).filter(|post| is_black(puzzle, post.cell)).for_each(|post| holds[post.cell] += 1);
    for (gate, place) in all.iter().zip(places(puzzle, &all, answer).unwrap_or_default()) {
        let posts = gate.posts().map(|post| post.cell);
        if posts.iter().all(|post| puzzle.number(post).is_none()) {
            let own = posts.into_iter().find(|&post| puzzle.clue(post) == Some(BLACK) && holds[post] == 1);
            clues.extend(own.map(|post| (post.into(), Clue::Block(Some(place)))));
        }
    }
    clues
}
