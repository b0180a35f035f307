//! Gates, and which number belongs to which.

use enpitsu_core::prelude::*;

use super::{BLACK, LEVEL, UPRIGHT, is_black};

pub(crate) struct Gate {
    /// From the top or the left.
    pub cells: Vec<Cell>,
    /// Down or right.
    pub along: Dir,
    pub number: Option<u32>,
}

/// The cell beyond one end of a gate.
#[derive(Clone, Copy)]
pub(crate) struct Post {
    pub cell: Cell,
    /// From there to the gate.
    pub toward: Dir,
}

impl Gate {
    pub fn across(&self) -> [Dir; 2] {
        self.along.sideways()
    }

    pub fn posts(&self) -> [Post; 2] {
        let (back, last) = (self.along.opposite(), self.cells[self.cells.len() - 1]);
        [
            Post { cell: self.cells[0].step(back), toward: self.along },
            Post { cell: last.step(self.along), toward: back },
        ]
    }
}

/// In the reading order of their first cells.
pub(crate) fn gates(puzzle: &Puzzle) -> Vec<Gate> {
    let mut gates: Vec<Gate> = Vec::new();
    for (cell, clue) in puzzle.cell_clues().filter(|(_, clue)| [UPRIGHT, LEVEL].contains(clue)) {
        let along = if clue == UPRIGHT { Dir::Down } else { Dir::Right };
        if puzzle.clue(cell.step(along.opposite())) != Some(clue) {
            let rest = puzzle.size.ray(cell, along).take_while(|next| puzzle.clue(next) == Some(clue));
            gates.push(Gate { cells: [cell].into_iter().chain(rest).collect(), along, number: None });
        }
    }
    let offered = |post: Post| match puzzle.clue(post.cell)? {
        Clue::Arrow(Some(dir), _) if dir != post.toward => None,
        clue => clue.number().filter(|&number| number > 0),
    };
    let offers = gates.iter().enumerate().map(|(index, gate)| Offer { gate: index, ends: gate.posts().map(offered) });
    for (index, number) in eliminate(offers.collect()) {
        gates[index].number = Some(number);
    }
    gates
}

/// The numbers at the two ends of a gate.
struct Offer {
    gate: usize,
    ends: [Option<u32>; 2],
}

/// Settles the numbers at the two ends of each gate, a round at a time, always by the surest kind of claim there is.
/// Returns gates with their numbers.
fn eliminate(offers: Vec<Offer>) -> Vec<(usize, u32)> {
    let (agreed, mut offers): (Vec<Offer>, Vec<Offer>) =
        offers.into_iter().partition(|offer| offer.ends[0] == offer.ends[1]);
    let mut settled: Vec<(usize, u32)> = agreed.iter().filter_map(|offer| Some((offer.gate, offer.ends[0]?))).collect();
    let most = offers.iter().flat_map(|offer| offer.ends).flatten().max().unwrap_or(0) as usize;
    let mut applied = 0;
    while !offers.is_empty() {
        let mut taken = vec![false; most + 1];
        settled[applied..]
            .iter()
            .map(|&(_, number)| number as usize)
            .filter(|&number| number <= most)
            .for_each(|number| taken[number] = true);
        offers.retain_mut(|Offer { gate, ends }| {
            *ends = ends.map(|end| end.filter(|&number| !taken[number as usize]));
            *ends != [None, None] && settled[applied..].binary_search_by_key(gate, |&(own, _)| own).is_err()
        });
        applied = settled.len();
        // First a number that is all that one gate has, then a number that only one gate is offered.
        for lone_only in [true, false] {
            let claims = offers.iter().filter(|offer| !lone_only || offer.ends.contains(&None));
            let mut rivals = vec![0u32; most + 1];
            claims.clone().flat_map(|offer| offer.ends).flatten().for_each(|number| rivals[number as usize] += 1);
            for &Offer { gate, ends } in claims {
                if let [Some(number), None] | [None, Some(number)] =
                    ends.map(|end| end.filter(|&number| rivals[number as usize] == 1))
                {
                    settled.push((gate, number));
                }
            }
            if settled.len() > applied {
                break;
            }
        }
        if settled.len() == applied {
            break;
        }
    }
    settled
}

/// The puzzle with these numbers, one for each gate, on the black cells at the gates' ends. Arrows are used only if
/// the numbers would be misread without them. `None` if a gate has no black cell left for its number.
pub(crate) fn numbered(puzzle: &Puzzle, numbers: &[Option<u32>]) -> Option<Puzzle> {
    let all = gates(puzzle);
    [false, true].into_iter().find_map(|arrows| {
        let mut marked = puzzle.clone();
        puzzle.size.cells().filter(|&cell| is_black(puzzle, cell)).for_each(|cell| marked.set(cell, BLACK));
        // Every gate gets one end before any gets its second.
        for _ in 0..2 {
            for (gate, &number) in all.iter().zip(numbers).filter(|(_, number)| number.is_some()) {
                if let Some(post) = gate.posts().into_iter().find(|post| marked.clue(post.cell) == Some(BLACK)) {
                    marked.set(
                        post.cell,
                        if arrows { Clue::Arrow(Some(post.toward), number) } else { Clue::Block(number) },
                    );
                }
            }
        }
        gates(&marked).iter().map(|gate| gate.number).eq(numbers.iter().copied()).then_some(marked)
    })
}
