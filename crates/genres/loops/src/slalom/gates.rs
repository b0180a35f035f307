//! Gates, and which number belongs to which.

use std::fmt;

use super::{BLACK, LEVEL, UPRIGHT, is_black};
use crate::board::{Cell, Clue, Dir, Puzzle};

pub(super) struct Gate {
    /// From the top or the left.
    pub cells: Vec<Cell>,
    /// Down or right.
    pub along: Dir,
    pub number: Option<u32>,
}

impl Gate {
    pub fn across(&self) -> [Dir; 2] {
        self.along.sideways()
    }

    /// The cells beyond its two ends, each with the direction from there to the gate.
    pub fn posts(&self) -> [(Cell, Dir); 2] {
        let (back, last) = (self.along.opposite(), self.cells[self.cells.len() - 1]);
        [(self.cells[0].step(back), self.along), (last.step(self.along), back)]
    }
}

impl fmt::Display for Gate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the gate at {}", self.cells[0])
    }
}

/// In the reading order of their first cells.
pub(super) fn gates(puzzle: &Puzzle) -> Vec<Gate> {
    let mut gates: Vec<Gate> = Vec::new();
    for (cell, clue) in puzzle.cell_clues().filter(|clue| [UPRIGHT, LEVEL].contains(&clue.1)) {
        let along = if clue == UPRIGHT { Dir::Down } else { Dir::Right };
        if puzzle.clue(cell.step(along.opposite())) != Some(clue) {
            let rest = puzzle.size.ray(cell, along).take_while(|next| puzzle.clue(next) == Some(clue));
            gates.push(Gate { cells: [cell].into_iter().chain(rest).collect(), along, number: None });
        }
    }
    let offered = |(post, toward): (Cell, Dir)| match puzzle.clue(post)? {
        Clue::Arrow(Some(dir), _) if dir != toward => None,
        clue => clue.number().filter(|&number| number > 0),
    };
    let offers = gates.iter().enumerate().map(|(index, gate)| (index, gate.posts().map(offered)));
    for (index, number) in eliminate(offers.collect()) {
        gates[index].number = Some(number);
    }
    gates
}

/// Settles the numbers at the two ends of each gate, a round at a time, always by the surest kind of claim there is.
fn eliminate(mut offers: Vec<(usize, [Option<u32>; 2])>) -> Vec<(usize, u32)> {
    let mut settled: Vec<(usize, u32)> = offers
        .iter()
        .filter(|offer| offer.1[0] == offer.1[1])
        .filter_map(|offer| Some((offer.0, offer.1[0]?)))
        .collect();
    offers.retain(|offer| offer.1[0] != offer.1[1]);
    let most = offers.iter().flat_map(|offer| offer.1).flatten().max().unwrap_or(0) as usize;
    let mut applied = 0;
    while !offers.is_empty() {
        let mut taken = vec![false; most + 1];
        settled[applied..].iter().filter(|own| own.1 as usize <= most).for_each(|own| taken[own.1 as usize] = true);
        offers.retain_mut(|(gate, ends)| {
            *ends = ends.map(|end| end.filter(|&number| !taken[number as usize]));
            *ends != [None, None] && settled[applied..].binary_search_by_key(gate, |own| own.0).is_err()
        });
        applied = settled.len();
        // First a number that is all that one gate has, then a number that only one gate is offered.
        for lone_only in [true, false] {
            let claims = offers.iter().filter(|offer| !lone_only || offer.1.contains(&None));
            let mut rivals = vec![0u32; most + 1];
            claims.clone().flat_map(|offer| offer.1).flatten().for_each(|number| rivals[number as usize] += 1);
            for &(gate, ends) in claims {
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
pub(super) fn numbered(puzzle: &Puzzle, numbers: &[Option<u32>]) -> Option<Puzzle> {
    let all = gates(puzzle);
    [false, true].into_iter().find_map(|arrows| {
        let mut marked = puzzle.clone();
        puzzle.size.cells().filter(|&cell| is_black(puzzle, cell)).for_each(|cell| marked.set(cell, BLACK));
        // Every gate gets one end before any gets its second.
        for _ in 0..2 {
            for (gate, &number) in all.iter().zip(numbers).filter(|pair| pair.1.is_some()) {
                if let Some((post, dir)) = gate.posts().into_iter().find(|post| marked.clue(post.0) == Some(BLACK)) {
                    marked.set(post, if arrows { Clue::Arrow(Some(dir), number) } else { Clue::Block(number) });
                }
            }
        }
        gates(&marked).iter().map(|gate| gate.number).eq(numbers.iter().copied()).then_some(marked)
    })
}

#[test]
fn numbers_find_their_gates() {
    let numbers = |rows: &str| -> Vec<Option<u32>> {
        gates(&format!("slalom\n[grid]\n{rows}").parse().unwrap()).iter().map(|gate| gate.number).collect()
    };
    assert_eq!(numbers("#1 - #1 - #2 o"), [Some(1), Some(2)]);
    assert_eq!(numbers("# - #1 - #2 o"), [Some(1), Some(2)]);
    assert_eq!(numbers("# - #1 - # o"), [None, None]);
    assert_eq!(numbers("# - 1> - # o"), [None, Some(1)]);
    assert_eq!(numbers("#1 - #2 . . o"), [None]);
}
