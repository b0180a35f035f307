//! The verbs that give steps: `explain`, `hint` and `grade`.

use enpitsu_core::error::Result;
use enpitsu_core::msg;
use enpitsu_core::words::Speaker;
use serde::Deserialize;
use serde_json::{Value, json};

use super::request::{Request, solution};
use super::trusted;
use super::verbs::partial;
use crate::{Budget, Ending, Hint, Reading, Step};

pub(super) fn explain(reading: &mut Reading, request: Request, budget: &Budget) -> Result<Value> {
    let explain =
        if request.or_default("assume_unique")? { crate::explain_assuming_uniqueness } else { crate::explain };
    let (puzzle, explanation) = (&reading.puzzle, explain(&reading.puzzle, budget));
    trusted(&explanation.fault)?;
    let solved = explanation.ending == Ending::Solved;
    Ok(json!({
        "status": explanation.ending,
        "solution": solved.then(|| solution(puzzle, &explanation.answer, reading.format)),
        "forced": if solved { None } else { Some(partial(puzzle, &explanation.answer)?) },
        "contradiction": explanation.contradiction,
        "passages": explanation.passages,
        "steps": explanation.steps,
    }))
}

/// How much a hint gives away.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Stage {
    Where,
    Technique,
    #[default]
    Why,
}

pub(super) fn hint(reading: &mut Reading, request: Request, budget: &Budget) -> Result<Value> {
    let stage = if request.or_default("nudge")? { Stage::Where } else { request.or_default("stage")? };
    Ok(match crate::hint(&reading.puzzle, &reading.answer, budget) {
        Hint::Steps(steps) => next_move(&steps, stage),
        Hint::Mistakes(mistakes) => json!({ "status": "mistake", "mistakes": mistakes }),
        Hint::Fault(fault) => return Err(fault),
        Hint::Solved => json!({ "status": "solved" }),
        Hint::Stuck => json!({ "status": "stuck" }),
        Hint::Contradiction => {
            json!({ "status": "stuck", "contradiction": Speaker::about(&reading.puzzle.inner).say(&msg!("no-solution")) })
        }
        Hint::Unknown => json!({ "status": "unknown" }),
    })
}

fn next_move(steps: &[Step], stage: Stage) -> Value {
    let Some((step, before)) = steps.split_last() else { return json!({ "status": "stuck" }) };
    let mut look: Vec<&str> = step.sets.iter().map(|fact| fact.place.as_str()).collect();
    look.dedup();
    let mut fields = json!({ "status": "step", "look": look });
    if stage >= Stage::Technique {
        (fields["name"], fields["technique"]) = (step.name.as_str().into(), step.technique.into());
    }
    if stage == Stage::Why {
        (fields["before"], fields["step"]) = (json!(before), json!(step));
    }
    fields
}

pub(super) fn grade(reading: &mut Reading, _: Request, budget: &Budget) -> Result<Value> {
    Ok(match crate::try_grade(&reading.puzzle, budget)? {
        Ok(grade) => json!({
            "status": "solved",
            "difficulty": grade.difficulty,
            "level": grade.level,
            "effort": grade.effort,
            "logical": grade.logical,
            "tiers": grade.tiers,
            "techniques": grade.techniques,
            "bottleneck": grade.bottleneck,
        }),
        Err(ending) => json!({ "status": ending }),
    })
}
