//! Passages: runs of steps, told as a person would. Each has one idea and its routine consequences.
//!
//! A step is told in full if it is an idea, opens its passage, or is the first of its kind. A technique that has been
//! told is only named when it comes again, and the routine is passed over in a clause.

use std::collections::BTreeSet;
use std::ops::Range;

use enpitsu_core::prelude::*;
use enpitsu_core::words::{Join, joined};

use super::reasoner::Reasoner;
use super::say::{conclude, some_of};
use super::{Kind, Step};

/// There is at most one passage for this many cells, which keeps a hard 10x10 within four pages.
const CELLS_A_PASSAGE: usize = 5;
/// But a small board or a sum may have this many.
const LEAST_PASSAGES: usize = 8;
/// Routine alone is cut into about this many passages, so that a reader can follow it from picture to picture.
const ROUTINE_PARTS: usize = 6;
/// But no part has fewer steps than this.
const LEAST_ROUTINE: usize = 5;
/// A reader is sent to another part of the board only if the next step is at least this many cells from the last.
const FAR: i32 = 4;
/// One passage in this many is marked as holding a real idea, and at least [`LEAST_KEYS`] if there are so many.
const PASSAGES_A_KEY: usize = 4;
const LEAST_KEYS: usize = 3;
/// A passage tells at most this many routine steps in full for being the first of their kind.
const NOVELTIES: usize = 2;
/// Routine with at most this many facts is spelt out, and the clause names at most this many of its rules.
const FEW_FACTS: usize = 2;
const RULES_NAMED: usize = 2;

#[derive(Clone, Debug)]
pub struct Passage {
    /// The indexes of its steps.
    pub steps: Range<usize>,
    /// Those of them that it tells in full.
    pub told: Vec<usize>,
    pub text: Message,
    /// It holds one of the few real ideas.
    pub is_key: bool,
}

pub(super) fn passages(reasoner: &Reasoner, steps: &[Step], is_solved: bool) -> Vec<Passage> {
    let ranges = cut(steps, (reasoner.puzzle.size.area() / CELLS_A_PASSAGE).max(LEAST_PASSAGES));
    let mut by_depth: Vec<usize> = (0..ranges.len()).filter(|&index| steps[ranges[index].start].tier > 1).collect();
    by_depth.sort_by_key(|&index| std::cmp::Reverse(depth(&steps[ranges[index].start])));
    by_depth.truncate((ranges.len() / PASSAGES_A_KEY).max(LEAST_KEYS));

    let mut teller =
        Teller { reasoner, steps, is_solved, kinds_told: BTreeSet::new(), routine_named: Vec::new(), clauses: 0 };
    let tell = |(index, range): (usize, Range<usize>)| {
        let (told, sentences) = teller.tell(range.clone());
        let text = msg!("paragraph", sentences = joined(Join::Sentences, sentences));
        Passage { steps: range, told, text, is_key: by_depth.contains(&index) }
    };
    ranges.into_iter().enumerate().map(tell).collect()
}

/// How much of an idea a step is.
fn depth(step: &Step) -> (u8, usize, usize) {
    (step.tier, step.strides.len(), step.uses.len())
}

fn written(step: &Step) -> impl Iterator<Item = Place> + '_ {
    step.sets.iter().filter(|fact| fact.kind == Kind::Answer).map(|fact| fact.place)
}

/// A step before which a passage could start, and how much it deserves that.
struct Opening {
    step: usize,
    tier: u8,
    is_supposed: bool,
    /// How many steps there are until the next idea.
    reach: usize,
}

/// Starts a passage at each idea, and in long routine. If that makes too many, the slightest ideas join the passage
/// before them. A step of tier 3 or 4 needs its own picture, so it always starts one.
fn cut(steps: &[Step], most: usize) -> Vec<Range<usize>> {
    let mut seen = BTreeSet::new();
    let is_idea = |&index: &usize| steps[index].tier > 1 && steps[index].technique.is_none_or(|id| seen.insert(id));
    let ideas: Vec<usize> = (0..steps.len()).filter(is_idea).collect();
    let opening = |(&step, next): (&usize, &usize)| Opening {
        step,
        tier: steps[step].tier,
        is_supposed: !steps[step].strides.is_empty(),
        reach: next - step,
    };
    let mut openings: Vec<Opening> =
        ideas.iter().zip(ideas.iter().skip(1).chain([&steps.len()])).map(opening).collect();
    openings.sort_by_key(|opening| std::cmp::Reverse((opening.tier, opening.is_supposed, opening.reach)));
    let kept = openings.iter().enumerate().filter(|(rank, opening)| rank + 2 < most || opening.tier > 2);
    let mut starts: BTreeSet<usize> = kept.map(|(_, opening)| opening.step).collect();
    starts.extend((!steps.is_empty()).then_some(0));

    let part = steps.len().div_ceil(ROUTINE_PARTS).max(LEAST_ROUTINE);
    let mut start = 0;
    for index in 0..steps.len() {
        let next_start = starts.range(index..).next().copied().unwrap_or(steps.len());
        let is_due = index - start >= part && 2 * (next_start - index) >= part;
        if next_start == index || (is_due && starts.len() < most) {
            starts.insert(index);
            start = index;
        }
    }
    starts.iter().zip(starts.iter().skip(1).chain([&steps.len()])).map(|(&start, &end)| start..end).collect()
}

struct Teller<'a> {
    reasoner: &'a Reasoner<'a>,
    /// The reasoner's steps in words, and then any that close a puzzle with several solutions.
    steps: &'a [Step],
    is_solved: bool,
    /// The technique, or else the rules, of each step that has been told in full.
    kinds_told: BTreeSet<Vec<&'static str>>,
    /// The rules that the last routine clause named.
    routine_named: Vec<Message>,
    /// How many routine clauses there have been, so that their wording can vary.
    clauses: usize,
}

impl Teller<'_> {
    fn tell(&mut self, range: Range<usize>) -> (Vec<usize>, Vec<Message>) {
        let (mut told, mut sentences) = (Vec::new(), Vec::from_iter(self.signpost(range.start)));
        let (mut untold, mut novelties) = (range.start, 0);
        for index in range.clone() {
            let step = &self.steps[index];
            let kind = step.technique.map_or_else(|| step.rules.clone(), |id| vec![id]);
            let is_new = !self.kinds_told.contains(&kind);
            let is_idea = step.tier > 1 && (is_new || step.technique.is_none());
            let is_novelty = step.tier == 1 && is_new && novelties < NOVELTIES && step.rules.len() == 1;
            if index == range.start || is_idea || is_novelty {
                sentences.extend(self.pass_over(untold..index));
                sentences.push(match &step.brief {
                    Some(brief) if !is_new && index != range.start => brief.clone(),
                    _ => step.text.clone(),
                });
                self.kinds_told.insert(kind);
                told.push(index);
                novelties += usize::from(is_novelty);
                untold = index + 1;
            }
        }
        sentences.extend(self.pass_over(untold..range.end));
        (told, sentences)
    }

    /// Sends the reader to a step's part of the board, unless they are there.
    fn signpost(&self, index: usize) -> Option<Message> {
        const PARTS: [[&str; 3]; 3] =
            [["top-left", "top", "top-right"], ["left", "middle", "right"], ["bottom-left", "bottom", "bottom-right"]];
        let (place, size) = (self.steps[index].sets.first()?.place, self.reasoner.puzzle.size);
        if place.half().is_none() {
            return (index == 0).then(|| msg!("start-with", place));
        }
        let cell = place.nearest_cell(size);
        let third = |at: i32, of: i32| ((6 * at + 3) / (2 * of)) as usize;
        let part = PARTS[third(cell.row, size.rows)][third(cell.col, size.cols)];
        let last = index.checked_sub(1).and_then(|last| self.steps[last].sets.first());
        let is_elsewhere = last.is_none_or(|last| last.place.nearest_cell(size).distance(cell) >= FAR);
        is_elsewhere.then(|| msg!("look-at", part, is_start = index == 0, turn = index % 2))
    }

    /// The techniques that come again, and a clause for the routine.
    fn pass_over(&mut self, range: Range<usize>) -> Vec<Message> {
        let is_the_end = self.is_solved && range.end == self.steps.len();
        let steps = &self.steps[range.clone()];
        let mut sentences = Vec::from_iter(self.repeats(steps));
        let routine: Vec<&Step> = steps.iter().filter(|step| step.tier == 1).collect();
        let mut names: Vec<(usize, &Message)> = Vec::new();
        for step in &routine {
            match names.iter_mut().find(|(_, name)| **name == step.name) {
                Some((count, _)) => *count += 1,
                None => names.push((1, &step.name)),
            }
        }
        names.sort_by_key(|&(count, _)| std::cmp::Reverse(count));
        let named: Vec<Message> = names.iter().take(RULES_NAMED).map(|&(_, name)| name.clone()).collect();
        let (by, is_as_before) = (list(named.clone()), named.iter().all(|name| self.routine_named.contains(name)));
        let places: BTreeSet<Place> = routine.iter().flat_map(|step| written(step)).collect();
        let unit = match places.first() {
            _ if routine.is_empty() => return sentences,
            Some(Place::Cell(_)) if places.iter().all(|place| place.cell().is_some()) => "cells",
            Some(Place::Edge(_)) if places.iter().all(|place| matches!(place, Place::Edge(_))) => "edges",
            _ => "places",
        };
        self.clauses += 1;
        let just_told = &self.steps[range.start - 1];
        let is_alike = |step: &Step| step.tier == just_told.tier && step.name == just_told.name;
        sentences.push(match (&routine[..], self.few_facts(range)) {
            (_, Some(facts)) if steps.iter().all(is_alike) => msg!("routine-likewise", facts),
            ([only], Some(_)) => only.text.clone(),
            (_, Some(facts)) => msg!("routine-facts", by, facts),
            _ if is_the_end => msg!("routine-to-the-end", by),
            _ if places.is_empty() => msg!("routine-notes", by),
            _ if is_as_before => msg!("routine-as-before", count = places.len(), unit, turn = self.clauses % 3),
            _ => {
                self.routine_named = named;
                msg!("routine", by, count = places.len(), unit, turn = self.clauses % 2)
            }
        });
        sentences
    }

    /// What the routine steps of a range add, if that is little enough to spell out.
    fn few_facts(&self, range: Range<usize>) -> Option<Arg> {
        let routine = self.reasoner.steps.get(range)?.iter().filter(|step| step.tier == 1);
        let added: Vec<Lit> = routine.flat_map(|step| &step.link.sets).copied().collect();
        (added.len() <= FEW_FACTS).then(|| conclude(self.reasoner, &added))
    }

    fn repeats(&self, steps: &[Step]) -> Option<Message> {
        let mut uses: Vec<(&Message, Vec<Arg>)> = Vec::new();
        for step in steps.iter().filter(|step| step.tier > 1) {
            let clue = step.uses.iter().find(|fact| fact.kind == Kind::Clue && step.strides.is_empty());
            let place = clue.or(step.sets.first())?.place;
            let at: Arg = place.half().map_or(place, |_| place.nearest_cell(self.reasoner.puzzle.size).into()).into();
            match uses.iter_mut().find(|(name, _)| **name == step.name) {
                Some((_, places)) if places.contains(&at) => {}
                Some((_, places)) => places.push(at),
                None => uses.push((&step.name, vec![at])),
            }
        }
        let at =
            |(name, places): (&Message, Vec<Arg>)| msg!("technique-at", name = name.clone(), places = some_of(places));
        (!uses.is_empty()).then(|| msg!("use-again", uses = joined(Join::Semicolons, uses.into_iter().map(at))))
    }
}
