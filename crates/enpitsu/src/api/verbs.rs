//! The fields that each verb answers with.

use enpitsu_kernel::Budget;
use serde_json::{Value, json};

use super::request::{Request, solution};
use crate::error::{Error, Result, quote};
use crate::{Answer, Ending, Format, Generated, Generator, Genre, Hint, Puzzle, Reading, Symmetry, Verdict};

/// A genre's names, rules and example.
pub fn describe(genre: Genre) -> Value {
    let spec = genre.spec();
    let clue = |form: &crate::genre::ClueForm| json!({ "name": form.name, "tokens": form.kind.examples() });
    json!({
        "genre": spec.id,
        "name": spec.name,
        "japanese": spec.japanese,
        "aliases": genre.aliases(),
        "size": spec.recipe.size.to_string(),
        "rules": spec.rules.iter().map(|rule| json!({ "rule": rule.id, "text": rule.text })).collect::<Vec<_>>(),
        "notes": spec.notes,
        "clues": spec.clues.iter().map(clue).collect::<Vec<_>>(),
        "variants": spec.variants.iter().map(|variant| json!({ "name": variant.name, "text": variant.text })).collect::<Vec<_>>(),
        "example": genre.example().to_text(),
    })
}

/// The fields for a puzzle that was generated.
pub fn generated(made: &Generated) -> Value {
    json!({
        "genre": made.puzzle.genre.id(),
        "status": "unique",
        "puzzle": made.puzzle.to_portable(),
        "solution": solution(&made.puzzle, &made.solution, Format::Text),
        "difficulty": made.difficulty,
        "effort": made.effort,
    })
}

pub(super) fn generate(request: Request, budget: &Budget) -> Result<Value> {
    let mut generator = match request.parsed::<Puzzle>("from")? {
        Some(draft) => Generator::finishing(draft),
        None => {
            Generator::new(request.parsed("genre")?.ok_or_else(|| Error::new("expected a field `genre` or `from`"))?)
        }
    };
    generator = generator.seed(request.or_default("seed")?).words(request.or_default("words")?);
    generator.size = generator.size.or(request.parsed("size")?);
    (generator.difficulty, generator.symmetry) = (request.parsed("difficulty")?, request.parsed("symmetry")?);
    generator.variants = request.or_default("variants")?;
    match generator.generate(request.or_default("index")?, budget) {
        Err(_) if budget.is_stopped() => Ok(json!({ "status": "unknown" })),
        Err(error) => Err(error),
        Ok(made) => {
            let mut fields = generated(&made);
            if request.or_default("text")? {
                fields["puzzle"] = made.puzzle.to_text().into();
            }
            Ok(fields)
        }
    }
}

fn partial(puzzle: &Puzzle, answer: &Answer) -> Result<String> {
    Ok(crate::write(puzzle, answer, Format::Text)?.text)
}

pub(super) fn solve(reading: &mut Reading, request: Request, budget: &Budget) -> Result<Value> {
    let (puzzle, limit) = (&reading.puzzle, request.get::<usize>("count")?);
    let solved = crate::count(puzzle, limit.unwrap_or(2), budget);
    let solutions: Vec<Value> =
        solved.solutions.iter().map(|answer| solution(puzzle, answer, reading.format)).collect();
    let mut fields = json!({ "status": solved.verdict });
    fields["solutions"] = solutions.into();
    let mut finished = solved.finished;
    if let Some(limit) = limit {
        fields["count"] = solved.count.min(limit).into();
    }
    if request.or_default("diagnose")? && matches!(solved.verdict, Verdict::Multiple | Verdict::None) {
        let diagnosis = crate::diagnose(puzzle, budget);
        finished &= diagnosis.finished;
        if solved.verdict == Verdict::None {
            fields["conflict"] = diagnosis.conflict.into();
        } else {
            fields["undecided"] = diagnosis.undecided.into();
            fields["forced"] = partial(puzzle, &diagnosis.forced)?.into();
        }
    }
    fields["cut_short"] = (!finished && solved.verdict != Verdict::Unknown).then_some(true).into();
    Ok(fields)
}

fn answer_key(puzzle: &Puzzle, request: Request, budget: &Budget) -> Result<std::result::Result<String, Verdict>> {
    let (rows, columns): (Vec<usize>, Vec<usize>) = (request.or_default("rows")?, request.or_default("columns")?);
    let solved = crate::solve(puzzle, budget);
    if solved.verdict == Verdict::Unique {
        crate::key(puzzle, &solved.solutions[0], &rows, &columns).map(Ok)
    } else {
        Ok(Err(solved.verdict))
    }
}

pub(super) fn key(reading: &mut Reading, request: Request, budget: &Budget) -> Result<Value> {
    Ok(answer_key(&reading.puzzle, request, budget)?
        .map_or_else(|verdict| json!({ "status": verdict }), |key| json!({ "status": "unique", "key": key })))
}

pub(super) fn check(reading: &mut Reading, request: Request, budget: &Budget) -> Result<Value> {
    let Some(submitted) = request.get::<String>("key")? else {
        return Ok(json!(crate::check(&reading.puzzle, &reading.answer)));
    };
    let squeezed = |key: &str| crate::formats::document::fold(key).replace(char::is_whitespace, "").replace('、', ",");
    Ok(match answer_key(&reading.puzzle, request, budget)? {
        Ok(key) if squeezed(&key) == squeezed(&submitted) => json!({ "status": "valid", "violations": [] }),
        Ok(_) => {
            json!({ "status": "invalid", "violations": [{ "rule": "key", "message": "That is not the key of the solution.", "at": [] }] })
        }
        Err(Verdict::Unknown) => json!({ "status": "unknown" }),
        Err(_) => return Err(Error::new("only a puzzle with exactly one solution has a key")),
    })
}

pub(super) fn explain(reading: &mut Reading, _: Request, budget: &Budget) -> Result<Value> {
    let (puzzle, explanation) = (&reading.puzzle, crate::explain(&reading.puzzle, budget));
    let solved = explanation.ending == Ending::Solved;
    Ok(json!({
        "status": explanation.ending,
        "solution": solved.then(|| solution(puzzle, &explanation.answer, reading.format)),
        "forced": if solved { None } else { Some(partial(puzzle, &explanation.answer)?) },
        "contradiction": explanation.contradiction,
        "steps": explanation.steps,
    }))
}

pub(super) fn hint(reading: &mut Reading, request: Request, budget: &Budget) -> Result<Value> {
    Ok(match crate::hint(&reading.puzzle, &reading.answer, budget) {
        Hint::Steps(mut steps) => {
            let step = steps.pop();
            let mut look: Vec<&str> = step.iter().flat_map(|step| &step.sets).map(|fact| fact.place.as_str()).collect();
            look.dedup();
            match request.or_default("nudge")? {
                true => json!({ "status": "step", "look": look }),
                false => json!({ "status": "step", "look": look, "before": steps, "step": step }),
            }
        }
        Hint::Mistakes(mistakes) => json!({ "status": "mistake", "mistakes": mistakes }),
        Hint::Solved => json!({ "status": "solved" }),
        Hint::Stuck => json!({ "status": "stuck" }),
        Hint::Contradiction => json!({ "status": "stuck", "contradiction": "The puzzle has no solution." }),
        Hint::Unknown => json!({ "status": "unknown" }),
    })
}

pub(super) fn grade(reading: &mut Reading, _: Request, budget: &Budget) -> Result<Value> {
    Ok(match crate::grade(&reading.puzzle, budget) {
        Ok(grade) => json!({
            "status": "solved",
            "difficulty": grade.difficulty,
            "effort": grade.effort,
            "logical": grade.logical,
            "tiers": grade.tiers,
            "bottleneck": grade.bottleneck,
        }),
        Err(ending) => json!({ "status": ending }),
    })
}

pub(super) fn review(reading: &mut Reading, _: Request, budget: &Budget) -> Result<Value> {
    let Some(review) = crate::review(&reading.puzzle, budget) else { return Ok(json!({ "status": "unknown" })) };
    let names = |symmetries: &[Symmetry]| symmetries.iter().map(Symmetry::to_string).collect::<Vec<_>>();
    Ok(json!({
        "status": if review.passes() { "pass" } else { "fail" },
        "unique": review.unique,
        "logical": review.logical,
        "symmetry": { "givens": names(&review.givens), "rooms": names(&review.rooms) },
        "size_ok": review.size_ok,
        "aspect_ok": review.aspect_ok,
        "redundant": review.redundant,
    }))
}

pub(super) fn convert(reading: &mut Reading, request: Request, _: &Budget) -> Result<Value> {
    let format = match request.or_default::<String>("to")?.as_str() {
        "link" => Format::Link,
        "pzprv3" => Format::Pzprv3,
        "text" => Format::Text,
        other => {
            return Err(Error::new(format!(
                "expected `link`, `pzprv3` or `text` in the field `to`, found {}",
                quote(other)
            )));
        }
    };
    let written = crate::write(&reading.puzzle, &reading.answer, format)?;
    reading.warnings.extend(written.warnings);
    Ok(json!({ "status": "ok", "puzzle": written.text }))
}

pub(super) fn minimize(reading: &mut Reading, request: Request, budget: &Budget) -> Result<Value> {
    let puzzle = &reading.puzzle;
    let verdict = crate::solve(puzzle, budget).verdict;
    let lean = match crate::minimize(puzzle, request.parsed("symmetry")?, budget) {
        Err(_) if budget.is_stopped() => return Ok(json!({ "status": "unknown" })),
        Err(_) if verdict != Verdict::Unique => return Ok(json!({ "status": verdict })),
        lean => lean?,
    };
    let removed: Vec<String> = puzzle
        .all_clues()
        .filter(|&(place, clue)| lean.clue(place) != Some(clue))
        .map(|clue| puzzle.name(clue.0))
        .collect();
    let text = if reading.format == Format::Text { lean.to_text() } else { lean.to_portable() };
    Ok(json!({ "status": "unique", "puzzle": text, "removed": removed }))
}
