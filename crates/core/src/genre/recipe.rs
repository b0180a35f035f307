//! What the generator needs to know of a genre.

use crate::board::{Clue, Place, Site, Size, Symmetry};
use crate::drafting::{Aspect, Draft, Drafting, RoomShape};

#[derive(Clone, Copy)]
pub struct Recipe {
    pub size: Size,
    /// The shortest side that can be generated.
    pub min_side: i32,
    pub symmetry: Symmetry,
    pub thinning: Thinning,
    /// A random solved board with all its clues, or `None` if this attempt failed. By default it is any solution of a
    /// board with no clues, with `rooms` and `density`.
    pub draft: fn(&mut Drafting) -> Option<Draft>,
    /// A small change to a draft near a place, which keeps it solved. The generator uses it to make a board unique or
    /// harder when all its clues are not enough, or cannot be removed. By default the board is solved again near there.
    pub vary: fn(&Draft, Place, &mut Drafting) -> Option<Draft>,
    /// How many variations in a row may leave a draft no harder before the first attempt gives up. Later ones get more.
    pub patience: usize,
    /// Its hard steps come while the board is still wide open, so a hard draft is worth supposing on even then.
    pub is_hard_early: bool,
    pub rooms: Option<RoomShape>,
    /// The share of on-or-off places that search tries on first.
    pub density: f64,
    /// The clues that say least, which thinning takes away first.
    pub dull: &'static [Clue],
    /// Likewise, the places where a clue is a last resort.
    pub dull_sites: &'static [Site],
    /// Where its puzzles have no clues, though the rules could reveal some.
    pub withheld: &'static [Site],
    /// Whether the size and symmetry of the board mean anything to an editor.
    pub geometric: bool,
    /// Whether its drafts use a picture, and a list of words, if the user gives one.
    pub picture: bool,
    pub words: bool,
    /// A picture is the whole puzzle, so unless a difficulty is asked for, it is kept as it is wherever logic allows.
    pub is_portrait: bool,
    /// The recipe to follow instead for a variant, by its flag. The first that applies is taken.
    pub variants: &'static [(char, Recipe)],
}

impl Recipe {
    /// For `vary`, in a genre whose drafts need no change.
    pub const UNVARIED: fn(&Draft, Place, &mut Drafting) -> Option<Draft> = |_, _, _| None;

    pub const fn new(side: i32, symmetry: Symmetry, thinning: Thinning) -> Recipe {
        Recipe {
            size: Size::of(side, side),
            min_side: 4,
            symmetry,
            thinning,
            draft: any_solution,
            vary: |draft, near, drafting| drafting.resolve(draft.puzzle.clone(), &draft.answer, near),
            patience: 70,
            is_hard_early: false,
            rooms: None,
            density: 0.5,
            dull: &[],
            dull_sites: &[],
            withheld: &[],
            geometric: true,
            picture: false,
            words: false,
            is_portrait: false,
            variants: &[],
        }
    }
}

fn any_solution(drafting: &mut Drafting) -> Option<Draft> {
    let puzzle = drafting.layout();
    let answer = drafting.solve(&puzzle, drafting.recipe.density)?;
    Some(Draft::revealed(puzzle, answer))
}

#[derive(Clone, Copy, PartialEq)]
pub enum Thinning {
    /// A draft keeps its clues, and [`Recipe::vary`] does the work.
    Keep,
    /// The same, but where that does not reach the difficulty, a few clues are weakened.
    Sparingly,
    /// Clues are weakened down to this many for each 100 cells, and further only to reach the difficulty.
    To(u32),
    /// Likewise, to a number between these two that the puzzle's style chooses.
    Within(u32, u32),
}

impl Thinning {
    /// The clues for each 100 cells that this puzzle is thinned to, if it is.
    pub fn target(self, drafting: &Drafting) -> Option<u32> {
        match self {
            Thinning::Keep | Thinning::Sparingly => None,
            Thinning::To(density) => Some(density),
            Thinning::Within(low, high) => Some(drafting.leaning(Aspect::Clues, low as i32, high as i32) as u32),
        }
    }
}
