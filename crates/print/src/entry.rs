//! One puzzle of a booklet, with all that is printed about it.

use enpitsu::{Answer, Budget, Ending, Puzzle, Scene, Verdict};
use enpitsu_core::error::{Error, Result};
use enpitsu_core::msg;
use enpitsu_core::words::Speaker;

use crate::illustrated::Frame;
use crate::walkthrough::key_frames;

/// What an entry has besides its puzzle and its solution.
#[derive(Clone, Debug, Default)]
pub struct Extras {
    /// The rows of its answer key, counted from 1.
    pub rows: Vec<usize>,
    /// The columns of its answer key.
    pub columns: Vec<usize>,
    /// The key passages of its walkthrough.
    pub walkthrough: bool,
}

impl Extras {
    pub(crate) fn has_key(&self) -> bool {
        !(self.rows.is_empty() && self.columns.is_empty())
    }
}

/// A puzzle that is ready for a booklet.
pub struct Entry {
    pub(crate) puzzle: Puzzle,
    pub(crate) blank: Scene,
    pub(crate) solution: Option<Scene>,
    pub(crate) difficulty: Option<String>,
    pub(crate) key: Option<String>,
    pub(crate) key_steps: Vec<Frame>,
    /// From 1 to 10, if it could be graded.
    pub level: Option<u8>,
    /// Why the puzzle is not fit to print, if it is not.
    pub warning: Option<String>,
}

impl Entry {
    /// Solves and grades a puzzle.
    pub fn new(puzzle: Puzzle, extras: &Extras, budget: &Budget) -> Result<Entry> {
        let speaker = Speaker::of(puzzle.language());
        let solved = enpitsu::solve(&puzzle, budget);
        solved.fault.map_or(Ok(()), Err)?;
        let warning = match solved.verdict {
            Verdict::Unique => None,
            Verdict::Multiple => Some(msg!("book-several-solutions")),
            Verdict::None => Some(msg!("book-no-solution")),
            Verdict::Unknown => Some(msg!("book-not-proved")),
        };
        let grade = enpitsu::try_grade(&puzzle, budget)?.ok();
        let graded = grade.as_ref().map(|grade| msg!("difficulty-name", difficulty = grade.difficulty.to_string()));
        let difficulty = puzzle.header("difficulty").map(String::from).or(graded.map(|name| speaker.say(&name)));

        let scene = |answer: &Answer| Scene::new(&puzzle, answer).key_arrows(&extras.rows, &extras.columns);
        let solution = solved.solutions.first();
        let keyed = solution.filter(|_| extras.has_key());
        Ok(Entry {
            blank: crate::with_rules(scene(&puzzle.blank_answer()), &puzzle),
            solution: solution.map(|solution| scene(&solution.without_marks(&puzzle))),
            difficulty,
            key: keyed.map(|solution| enpitsu::key(&puzzle, solution, &extras.rows, &extras.columns)).transpose()?,
            key_steps: if extras.walkthrough { key_steps(&puzzle, budget)? } else { Vec::new() },
            level: grade.and_then(|grade| grade.level),
            warning: warning.map(|warning| speaker.say(&warning)),
            puzzle,
        })
    }
}

fn key_steps(puzzle: &Puzzle, budget: &Budget) -> Result<Vec<Frame>> {
    let explanation = enpitsu::explain(puzzle, budget);
    match (&explanation.fault, explanation.ending) {
        (Some(fault), _) => Err(fault.clone()),
        (_, Ending::Unknown) => Err(Error::out_of_budget()),
        _ => Ok(key_frames(puzzle, &explanation)),
    }
}
