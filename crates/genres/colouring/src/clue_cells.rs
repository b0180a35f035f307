//! Drafting where the setter chooses the clue cells first, and the shading around them then gives their numbers.

use enpitsu_core::prelude::*;

/// How the clue cells of one puzzle are spread.
#[derive(Clone, Copy)]
pub(crate) struct Spread {
    pub per_hundred: usize,
    /// A draft may gain clue cells up to this many in 100, where logic stops.
    pub most_per_hundred: usize,
    pub may_touch: bool,
}

impl Spread {
    fn allows(self, puzzle: &Puzzle, cell: Cell) -> bool {
        let touching = puzzle.size.neighbours(cell).filter(|next| puzzle.clue(next).is_some()).count();
        touching <= usize::from(self.may_touch)
    }

    /// A board with a `?` in each clue cell. A theme's pattern comes before the spread.
    pub fn layout(self, drafting: &mut Drafting) -> Puzzle {
        let (mut puzzle, size) = (drafting.blank(), drafting.size);
        match &drafting.theme.pattern {
            Some(pattern) => size
                .cells()
                .filter(|&cell| pattern.is_dark(cell, size))
                .for_each(|cell| puzzle.set(cell, Clue::Unknown)),
            None => drafting.scatter(&mut puzzle, Clue::Unknown, self.per_hundred, |own, cell| self.allows(own, cell)),
        }
        puzzle
    }

    /// The same board with a clue cell near a place moved, or with one more there.
    pub fn rearranged(self, old: &Puzzle, near: Place, drafting: &mut Drafting) -> Option<Puzzle> {
        drafting.theme.pattern.is_none().then_some(())?;
        let mut puzzle = old.clone();
        let has_room = 100 * puzzle.cell_clues().count() < self.most_per_hundred * puzzle.size.area();
        let cell = if has_room && drafting.chance(0.4) {
            let cell = drafting.cell_near(near, 1);
            drafting.orbit(cell).iter().for_each(|image| puzzle.set(image, Clue::Unknown));
            cell
        } else {
            drafting.shift_clue(&mut puzzle, near, Clue::Unknown)?
        };
        self.allows(&puzzle, cell).then_some(puzzle)
    }
}

/// The draft whose clue cells, and no others, show what is true of a solution.
pub(crate) fn numbered(mut puzzle: Puzzle, answer: Answer) -> Draft {
    for (place, clue) in puzzle.reveal(&answer) {
        if puzzle.clue(place).is_some() {
            puzzle.set(place, clue);
        }
    }
    Draft { puzzle, answer }
}

/// A copy to draft on, without a rule that the draft will meet by its choice of clues.
pub(crate) fn without(puzzle: &Puzzle, rule: &Rule) -> Puzzle {
    let mut free = puzzle.clone();
    // It fails only where the rule is not in force.
    _ = free.drop_rule(rule.id);
    free
}
