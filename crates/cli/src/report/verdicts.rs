//! `solve` and `check` for people.

use enpitsu::{Budget, Error, Highlight, Puzzle, Reading, Standing, Verdict, printable};
use enpitsu_core::msg;
use serde_json::json;

use super::{SHOWN, Told, board, line, listed, marked, trusted};

pub(super) fn solve(puzzle: &Puzzle, limit: Option<u64>, budget: &Budget) -> Result<Told, Error> {
    let solved = enpitsu::count(puzzle, limit.unwrap_or(2) as usize, budget);
    trusted(&solved.fault)?;
    let say = |message| line(puzzle.language(), message);
    let first =
        solved.solutions.first().map_or(String::new(), |solution| board(puzzle, &solution.without_marks(puzzle)));
    let text = match solved.verdict {
        Verdict::Unique => first + &say(msg!("unique")),
        Verdict::Unknown if solved.count > 0 => first + &say(msg!("one-found-in-time")),
        Verdict::Unknown => say(msg!("out-of-time")),
        Verdict::Multiple => {
            let diagnosis = enpitsu::diagnose(puzzle, budget);
            trusted(&diagnosis.fault)?;
            let is_exact = solved.finished && limit.is_some_and(|limit| (solved.count as u64) < limit);
            marked(puzzle, &diagnosis.forced, &diagnosis.undecided, Highlight::Focus)
                + &say(msg!("multiple", count = solved.count, is_exact, is_finished = diagnosis.finished))
                + &say(msg!("undecided", places = listed(&diagnosis.undecided)))
        }
        Verdict::None => {
            let diagnosis = enpitsu::diagnose(puzzle, budget);
            trusted(&diagnosis.fault)?;
            let (clues, is_finished) = (listed(&diagnosis.conflict), diagnosis.finished);
            let cause = match diagnosis.conflict[..] {
                [] => msg!("no-clue-to-blame", is_finished),
                _ => msg!("clues-conflict", clues, is_finished),
            };
            marked(puzzle, &puzzle.blank_answer(), &diagnosis.conflict, Highlight::Fault) + &say(msg!("none", cause))
        }
    };
    Ok(Told { status: json!(solved.verdict), text })
}

pub(super) fn check(Reading { puzzle, answer, .. }: &Reading, budget: &Budget) -> Result<Told, Error> {
    let judgement = enpitsu::try_check(puzzle, answer, budget)?;
    let say = |message| line(puzzle.language(), message);
    let (verdict, faults) = match judgement.status {
        Standing::Valid => (msg!("valid"), &judgement.violations),
        Standing::Invalid => (msg!("invalid"), &judgement.violations),
        Standing::Incomplete => (msg!("incomplete"), &judgement.unfinished),
    };
    let places: Vec<String> = judgement.violations.iter().flat_map(|violation| violation.at.clone()).collect();
    let mut text = marked(puzzle, answer, &places, Highlight::Fault) + &say(verdict);
    text.extend(faults.iter().take(SHOWN).map(|fault| format!("  [{}] {}\n", fault.rule, printable(&fault.message))));
    text.extend((faults.len() > SHOWN).then(|| format!("  {}", say(msg!("more-faults", more = faults.len() - SHOWN)))));
    Ok(Told { status: json!(judgement.status), text })
}
