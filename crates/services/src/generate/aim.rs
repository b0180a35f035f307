//! What a puzzle must be beyond its difficulty, and how far one is from that.

use std::ops::RangeInclusive;

use enpitsu_core::drafting::Order;
use enpitsu_core::genre::Lesson;
use enpitsu_core::prelude::*;
use enpitsu_core::words::quote;

use super::theme::clue_count;
use super::trial::Graded;
use crate::level::{LEVELS, Scale};

/// What each miss adds to the distance, where missing a level's effort by a factor of e adds 1. A technique that is not
/// used at all is further off than one that many harder steps stand before.
const A_CLUE: f64 = 0.3;
const A_TIER: f64 = 1.0;
const A_HARDER_STEP: f64 = 0.1;
const NO_USE: f64 = 10.0;

pub(super) struct Aim {
    difficulty: Option<Difficulty>,
    level: Option<(u8, Scale)>,
    lesson: Option<Lesson>,
    clues: Option<RangeInclusive<usize>>,
}

/// How a puzzle misses an aim.
#[derive(Clone, Copy, Default)]
pub(super) struct Miss {
    /// 0 if the aim is met.
    pub distance: f64,
    /// Positive if, on the whole, the puzzle must get harder or lose clues.
    pub pull: f64,
}

impl Aim {
    /// `None` if the order asks for no more than a difficulty.
    pub fn of(order: &Order) -> Result<Option<Aim>> {
        let genre = order.genre;
        let level = order.level.map(|level| match Scale::of(genre) {
            _ if !LEVELS.contains(&level) => Err(Error::request(msg!("no-such-level", level))),
            Some(scale) => Ok((level, scale)),
            None => Err(Error::request(msg!("genre-has-no-levels", genre = genre.name))),
        });
        let lesson = order.technique.as_deref().map(|id| {
            let lesson = genre.lessons().into_iter().find(|lesson| lesson.technique.id == id);
            match lesson {
                None => Err(Error::request(msg!("no-such-technique", genre = genre.id, id = quote(id)))),
                Some(lesson) if lesson.assumes_uniqueness => Err(Error::request(msg!("technique-assumes-uniqueness"))),
                Some(lesson) if order.difficulty.is_some_and(|wanted| wanted.tier() != lesson.tier) => {
                    let difficulty = Difficulty::of_tier(lesson.tier).to_string();
                    Err(Error::request(msg!("technique-sets-difficulty", difficulty)))
                }
                Some(lesson) => Ok(lesson),
            }
        });
        let (level, lesson, clues) = (level.transpose()?, lesson.transpose()?, order.theme.clues.clone());
        let difficulty = order.difficulty.or(lesson.map(|lesson| Difficulty::of_tier(lesson.tier)));
        let is_aimed = level.is_some() || lesson.is_some() || !order.theme.is_plain();
        Ok(is_aimed.then_some(Aim { difficulty, level, lesson, clues }))
    }

    /// The hardest that the puzzle may be.
    pub fn ceiling(&self) -> Difficulty {
        self.difficulty.unwrap_or(Difficulty::Hard)
    }

    /// The difficulty to draft for, at first or after drafts that missed with some pull.
    pub fn draft_for(&self, pull: f64) -> Difficulty {
        // About a third of published puzzles are of each difficulty.
        let usual = self.level.as_ref().map_or(Difficulty::Hard.tier(), |(level, _)| level.div_ceil(4));
        let shift = if self.level.is_some() { pull.round().clamp(-2.0, 2.0) as i8 } else { 0 };
        self.difficulty.unwrap_or(Difficulty::of_tier(usual.saturating_add_signed(shift).clamp(1, 3)))
    }

    pub fn miss(&self, Graded { puzzle, trial }: &Graded, drafting: &Drafting) -> Miss {
        let tiers =
            self.difficulty.map(|wanted| A_TIER * (f64::from(wanted.tier()) - f64::from(trial.difficulty.tier())));
        let effort = self.level.as_ref().map(|(level, scale)| scale.way_to(*level, puzzle.size, trial.effort));
        let clues = self.clues.as_ref().map(|wanted| {
            let count = clue_count(puzzle, drafting);
            A_CLUE * (count as f64 - count.clamp(*wanted.start(), *wanted.end()) as f64)
        });
        let lesson = self.lesson.map(|lesson| {
            match trial.path.hardest.iter().position(|&used| used == Some(lesson.technique.id)) {
                None => NO_USE,
                // One step of tier 1 is as easy as another.
                Some(_) if lesson.tier == 1 => 0.0,
                Some(harder) => -A_HARDER_STEP * harder as f64,
            }
        });
        let pulls = [tiers, effort, clues, lesson].into_iter().flatten();
        pulls.fold(Miss::default(), |miss, pull| Miss { distance: miss.distance + pull.abs(), pull: miss.pull + pull })
    }
}
