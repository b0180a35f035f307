//! Puzzles as reasoning tasks.

use enpitsu_core::error::Result;
use serde::Serialize;

use crate::{Answer, Budget, Judgement, Place, Puzzle};

/// The rules, the board and the form of the answer, in the puzzle's language. It is enough by itself.
pub fn question(puzzle: &Puzzle) -> String {
    enpitsu_tasks::question(&puzzle.inner)
}

/// A solution in the form that the [`question`] asks for.
pub fn reply(puzzle: &Puzzle, solution: &Answer) -> String {
    let sound = enpitsu_services::check::in_place(&puzzle.inner, &solution.inner, &puzzle.inner.slot_map());
    enpitsu_tasks::write_answer(&puzzle.inner, &sound.answer)
}

/// The result of [`score`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Score {
    /// 1 for a valid answer. Any other gets from 0 to 0.9, by how much better than chance it agrees with the solution.
    pub score: f64,
    /// The answer that was found, if one was.
    pub answer: Option<Answer>,
    /// How it stands. With no answer, that is incomplete.
    pub judgement: Judgement,
}

/// Finds the last answer in free text, and scores it. It fails only if the budget runs out, whatever the reply is.
///
/// ```
/// let puzzle = "slitherlink\n[grid]\n3 3".parse()?;
/// let scored = enpitsu::score(&puzzle, "Both cells are inside: [[1, 1]]", &enpitsu::Budget::unlimited())?;
/// assert_eq!(scored.score, 1.0);
/// # Ok::<(), enpitsu::Error>(())
/// ```
pub fn score(puzzle: &Puzzle, reply: &str, budget: &Budget) -> Result<Score> {
    let enpitsu_tasks::Score { answer, judgement, score } = enpitsu_tasks::score(&puzzle.inner, reply, budget)?;
    Ok(Score { score, answer: answer.map(Answer::from), judgement: super::check::worded(puzzle, judgement) })
}

/// The result of [`judge_move`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Move {
    /// A solution has it, together with all that is right on the board.
    pub right: bool,
    /// One step of logic makes it, with no other move first.
    pub forced: bool,
    /// The tier of the easiest such step, from 1 to 3.
    pub tier: Option<u8>,
}

/// Judges the writing of a value on a board. Mistakes that are on the board already are left out.
pub fn judge_move(
    puzzle: &Puzzle,
    board: &Answer,
    place: impl Into<Place>,
    value: i32,
    budget: &Budget,
) -> Result<Move> {
    let judged = enpitsu_services::moves::judge(&puzzle.inner, &board.inner, place.into(), value, budget)?;
    Ok(Move { right: judged.is_right, forced: judged.tier.is_some(), tier: judged.tier })
}

impl Puzzle {
    /// The one of its turned and flipped twins that stands for them all, with no title or author. A puzzle with words, sums
    /// or shapes beside its grid is not turned.
    #[must_use]
    pub fn canonical(&self) -> Puzzle {
        Puzzle { inner: enpitsu_tasks::canonical(&self.inner) }
    }

    /// 32 hexadecimal digits that name its [canonical](Puzzle::canonical) form, in this release and every later one.
    pub fn id(&self) -> String {
        enpitsu_tasks::id(&self.inner)
    }
}
