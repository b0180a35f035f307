//! Judging a reply in free text.

use std::collections::BTreeMap;

use enpitsu_core::Budget;
use enpitsu_core::prelude::*;
use enpitsu_core::text::fold;
use enpitsu_formats::read_as;
use enpitsu_services::check::{Judgement, Standing, check, in_place};
use enpitsu_services::solve::solve;

use crate::form::Form;
use crate::{cells, grids, items, lines, question, regex};

/// The most that an answer scores if it is not valid. The gap keeps a near miss from passing for a solution.
const BEST_MISS: f64 = 0.9;

pub struct Score {
    /// `None` if the reply holds no answer.
    pub answer: Option<Answer>,
    pub judgement: Judgement,
    pub score: f64,
}

/// It fails only if the budget runs out, whatever the reply is.
pub fn score(puzzle: &Puzzle, reply: &str, budget: &Budget) -> Result<Score> {
    let form = Form::of(puzzle);
    let answer = as_a_file(puzzle, reply).or_else(|| last_answer(puzzle, &cleaned(puzzle, reply), form));
    let mut judgement = check(puzzle, answer.as_ref().unwrap_or(&puzzle.blank_answer()), budget)?;
    let score = match &answer {
        None => {
            judgement.status = Standing::Incomplete;
            0.0
        }
        Some(_) if judgement.status == Standing::Valid => 1.0,
        Some(answer) => {
            let (answer, solved) = (in_place(puzzle, answer, &puzzle.slot_map()).answer, solve(puzzle, budget)?);
            if solved.solutions.is_empty() && budget.is_stopped() {
                return Err(Error::out_of_budget());
            }
            let stated = form.stated(puzzle, &answer);
            let best = solved
                .solutions
                .iter()
                .map(|solution| agreement(&stated, &form.stated(puzzle, solution)))
                .fold(0.0, f64::max);
            (BEST_MISS * best * 1e4).round() / 1e4
        }
    };
    Ok(Score { answer, judgement, score })
}

/// Cohen's kappa: how much more often two answers agree than chance would have it, which is 0 for any board that has
/// one value everywhere.
fn agreement(answer: &[Option<i32>], solution: &[Option<i32>]) -> f64 {
    let (mut counts, mut equal): (BTreeMap<Option<i32>, [f64; 2]>, f64) = (BTreeMap::new(), 0.0);
    for values in answer.iter().zip(solution).map(|(&ours, &theirs)| [ours, theirs]) {
        equal += f64::from(values[0] == values[1]);
        (0..2).for_each(|side| counts.entry(values[side]).or_default()[side] += 1.0);
    }
    let total = answer.len() as f64;
    let by_chance = counts.values().map(|[ours, theirs]| ours * theirs).sum::<f64>() / total;
    if by_chance < total { (equal - by_chance) / (total - by_chance) } else { 0.0 }
}

/// The answer in a reply that is a file of this puzzle, as `solve` writes one.
fn as_a_file(puzzle: &Puzzle, reply: &str) -> Option<Answer> {
    let text = reply.rsplit("```").nth(1).unwrap_or(reply).trim();
    let reading = (text.starts_with("pzprv3") || text.starts_with(puzzle.genre.id))
        .then(|| read_as(text, puzzle.genre).ok())??;
    let is_same = reading.puzzle.size == puzzle.size && reading.puzzle.item_count() == puzzle.item_count();
    Some(reading.answer).filter(|answer| is_same && !answer.is_empty())
}

/// Without the question, if it is quoted, and without the markup that an answer may be wrapped in.
fn cleaned(puzzle: &Puzzle, reply: &str) -> String {
    let own = fold(reply).replace(&question(puzzle), "\n").replace(&question::board(puzzle), "\n").replace("\\n", "\n");
    let breaks = regex!(r"```[a-z]*|</?[A-Za-z_]+>|\\(?:begin|end)\{\w+\}(?:\{[clr| ]+\})?|\\boxed|\$");
    let spaced = regex!(r"\\(?:text|texttt|mathbf|hline)\b|\u{fe0f}").replace_all(&own, "");
    breaks.replace_all(&spaced, "\n~\n").into()
}

fn last_answer(puzzle: &Puzzle, text: &str, form: Form) -> Option<Answer> {
    let slots = puzzle.slot_map();
    let on_grid = |read: &dyn Fn(&Grid<&str>) -> Option<Answer>| {
        let is_wordlike = matches!(form, Form::Regions);
        grids::last(&grids::unnested(text), puzzle.size, is_wordlike, read).map(|(_, answer)| answer)
    };
    match form {
        Form::Cells(ink) => on_grid(&|tokens| cells::read(puzzle, &slots, tokens, ink)),
        Form::Inside => on_grid(&|tokens| cells::read_inside(puzzle, tokens)),
        Form::Regions => on_grid(&|tokens| cells::read_regions(puzzle, tokens)),
        Form::Lines => lines::read(puzzle, text),
        Form::Items(sheet, Ink::Shade) => items::read_names(puzzle, text, sheet),
        Form::Items(sheet, _) => items::read_numbers(puzzle, text, sheet),
    }
}
