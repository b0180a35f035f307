//! The verbs for those who train and test models: `task`, `score` and `move`.

use enpitsu_core::error::{Error, Result};
use enpitsu_core::msg;
use serde_json::{Value, json};

use super::playing::marks;
use super::request::Request;
use super::trusted;
use crate::answer::parse_place;
use crate::{Budget, Reading, Scene, Verdict};

pub(super) fn task(Reading { puzzle, .. }: &mut Reading, request: Request, budget: &Budget) -> Result<Value> {
    let solved = crate::solve(puzzle, budget);
    trusted(&solved.fault)?;
    if !matches!(solved.verdict, Verdict::Unique | Verdict::Multiple) {
        return Ok(json!({ "status": solved.verdict }));
    }
    let grade = if solved.verdict == Verdict::Unique { crate::try_grade(puzzle, budget)?.ok() } else { None };
    if budget.is_stopped() {
        return Err(Error::out_of_budget());
    }
    let (portable, wants_picture) = (puzzle.to_portable(), request.or_default("picture")?);
    Ok(json!({
        "status": solved.verdict,
        "puzzle": portable,
        "question": crate::question(puzzle),
        "answer": crate::reply(puzzle, &solved.solutions[0]),
        "metadata": {
            "puzzle": portable,
            "puzzle_id": puzzle.id(),
            "genre": puzzle.genre().id(),
            "size": puzzle.size().to_string(),
            "difficulty": grade.as_ref().map(|grade| grade.difficulty),
            "level": grade.as_ref().and_then(|grade| grade.level),
            "effort": grade.as_ref().map(|grade| grade.effort),
        },
        "svg": bool::then(wants_picture, || Scene::new(puzzle, &puzzle.blank_answer()).labelled(puzzle).to_svg()),
    }))
}

pub(super) fn score(Reading { puzzle, .. }: &mut Reading, request: Request, budget: &Budget) -> Result<Value> {
    // A reply that is null, or an array that a program has parsed already, is still a reply.
    let reply = request.fields.get("reply").ok_or_else(|| Error::request(msg!("field-is-missing", field = "reply")))?;
    let scored = crate::score(puzzle, &reply.as_str().map_or_else(|| reply.to_string(), String::from), budget)?;
    Ok(json!({
        "status": scored.judgement.status,
        "score": scored.score,
        "found": scored.answer.is_some(),
        "marks": scored.answer.map(|answer| marks(puzzle, &answer)),
        "violations": scored.judgement.violations,
    }))
}

pub(super) fn judge(Reading { puzzle, answer, .. }: &mut Reading, request: Request, budget: &Budget) -> Result<Value> {
    let missing = |field: &'static str| Error::request(msg!("field-is-missing", field));
    let name: String = request.get("place")?.ok_or_else(|| missing("place"))?;
    let place = puzzle.place(&name).map_or_else(|| parse_place(&name), Ok)?;
    let judged =
        crate::judge_move(puzzle, answer, place, request.get("value")?.ok_or_else(|| missing("value"))?, budget)?;
    Ok(
        json!({ "status": if judged.right { "ok" } else { "mistake" }, "right": judged.right, "forced": judged.forced, "tier": judged.tier }),
    )
}
