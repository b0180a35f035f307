//! The fields of the verbs that solve, check, convert and generate.

use enpitsu_core::error::{Error, Result};
use enpitsu_core::msg;
use enpitsu_core::text::fold;
use enpitsu_core::words::{Speaker, quote};
use serde_json::{Value, json};

use super::request::{Request, solution};
use super::trusted;
use crate::{Answer, Budget, Format, Generated, Generator, Puzzle, Reading, Verdict};

/// The fields for a puzzle that was generated.
pub fn generated(made: &Generated) -> Value {
    json!({
        "genre": made.puzzle.genre().id(),
        "status": "unique",
        "puzzle": made.puzzle.to_portable(),
        "solution": solution(&made.puzzle, &made.solution, Format::Text),
        "difficulty": made.difficulty,
        "effort": made.effort,
        "level": made.level,
    })
}

pub(super) fn generate(request: Request, budget: &Budget) -> Result<Value> {
    let mut generator = match request.parsed::<Puzzle>("from")? {
        Some(draft) => Generator::finishing(draft),
        None => {
            let name: String = request.get("genre")?.ok_or_else(|| Error::request(msg!("genre-field-missing")))?;
            request.parsed("size")?.into_iter().fold(Generator::named(&name)?, Generator::size)
        }
    };
    generator = generator.seed(request.or_default("seed")?).words(request.or_default("words")?);
    generator = request.parsed("difficulty")?.into_iter().fold(generator, Generator::difficulty);
    generator = request.parsed("symmetry")?.into_iter().fold(generator, Generator::symmetry);
    for name in request.or_default::<Vec<String>>("variants")? {
        generator = generator.variant(&name);
    }
    let [added, dropped]: [Vec<String>; 2] = [request.or_default("add")?, request.or_default("drop")?];
    generator = added.iter().map(String::as_str).fold(generator, Generator::add_rule);
    generator = dropped.iter().map(String::as_str).fold(generator, Generator::drop_rule);
    let format = request.get::<String>("to")?.map(|name| format_named(&name)).transpose()?;
    let format = format.or(request.or_default::<bool>("text")?.then_some(Format::Text));
    let made = aimed(generator, request)?.generate(request.or_default("index")?, budget)?;
    let mut fields = generated(&made);
    if let Some(format) = format {
        fields["puzzle"] = crate::convert(&made.puzzle, &made.puzzle.blank_answer(), format, budget)?.text.into();
    }
    Ok(fields)
}

/// Adds a request's aim and theme.
fn aimed(mut generator: Generator, request: Request) -> Result<Generator> {
    let range = |field| Ok::<_, Error>(request.get::<[usize; 2]>(field)?.map(|[least, most]| least..=most));
    generator = request.get("level")?.into_iter().fold(generator, Generator::level);
    generator = request.get::<String>("technique")?.as_deref().into_iter().fold(generator, Generator::technique);
    generator = request.get::<Vec<u32>>("values")?.into_iter().fold(generator, Generator::clue_values);
    generator = range("clues")?.into_iter().fold(generator, Generator::clue_count);
    generator = range("room_sizes")?.into_iter().fold(generator, Generator::room_sizes);
    generator = request.parsed("design")?.into_iter().fold(generator, Generator::design);
    generator = request.parsed("pattern")?.into_iter().fold(generator, Generator::pattern);
    generator = request.parsed("picture")?.into_iter().fold(generator, Generator::picture);
    Ok(request.get("best_of")?.into_iter().fold(generator, Generator::best_of))
}

fn format_named(name: &str) -> Result<Format> {
    match name {
        "link" => Ok(Format::Link),
        "pzprv3" => Ok(Format::Pzprv3),
        "text" => Ok(Format::Text),
        "penpa" => Ok(Format::Penpa),
        "tatham" => Ok(Format::Tatham),
        other => Err(Error::request(msg!("to-field-is-wrong", found = quote(other)))),
    }
}

pub(super) fn partial(puzzle: &Puzzle, answer: &Answer) -> Result<String> {
    Ok(crate::write(puzzle, answer, Format::Text)?.text)
}

pub(super) fn solve(reading: &mut Reading, request: Request, budget: &Budget) -> Result<Value> {
    let (puzzle, limit) = (&reading.puzzle, request.get::<usize>("count")?);
    let solved = crate::count(puzzle, limit.unwrap_or(2), budget);
    trusted(&solved.fault)?;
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
        trusted(&diagnosis.fault)?;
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
    trusted(&solved.fault)?;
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
        return Ok(json!(crate::try_check(&reading.puzzle, &reading.answer, budget)?));
    };
    let squeezed = |key: &str| fold(key).replace(char::is_whitespace, "").replace('、', ",");
    Ok(match answer_key(&reading.puzzle, request, budget)? {
        Ok(key) if squeezed(&key) == squeezed(&submitted) => json!({ "status": "valid", "violations": [] }),
        Ok(_) => {
            let message = Speaker::about(&reading.puzzle.inner).say(&msg!("wrong-key"));
            let violation = json!({ "rule": "key", "message": message, "at": [] });
            json!({ "status": "invalid", "violations": [violation] })
        }
        Err(Verdict::Unknown) => json!({ "status": "unknown" }),
        Err(_) => return Err(Error::request(msg!("key-needs-unique"))),
    })
}

pub(super) fn review(reading: &mut Reading, _: Request, budget: &Budget) -> Result<Value> {
    let review = crate::try_review(&reading.puzzle, budget)?;
    Ok(json!({
        "status": if review.passes() { "pass" } else { "fail" },
        "unique": review.unique,
        "logical": review.logical,
        "symmetry": { "givens": review.givens, "rooms": review.rooms },
        "size_ok": review.size_ok,
        "aspect_ok": review.aspect_ok,
        "redundant": review.redundant,
        "unused": review.unused,
        "spike": review.spike,
        "way_in": review.way_in,
    }))
}

pub(super) fn convert(reading: &mut Reading, request: Request, budget: &Budget) -> Result<Value> {
    let format = format_named(&request.or_default::<String>("to")?)?;
    let is_canonical = request.or_default("canonical")?;
    if is_canonical {
        let warning = Speaker::about(&reading.puzzle.inner).say(&msg!("canonical-has-no-answer"));
        reading.warnings.extend((!reading.answer.is_empty()).then_some(warning));
        reading.puzzle = reading.puzzle.canonical();
        reading.answer = reading.puzzle.blank_answer();
    }
    let written = crate::convert(&reading.puzzle, &reading.answer, format, budget)?;
    reading.warnings.extend(written.warnings);
    Ok(json!({ "status": "ok", "puzzle": written.text, "puzzle_id": is_canonical.then(|| reading.puzzle.id()) }))
}

pub(super) fn minimize(reading: &mut Reading, request: Request, budget: &Budget) -> Result<Value> {
    let puzzle = &reading.puzzle;
    let solved = crate::solve(puzzle, budget);
    trusted(&solved.fault)?;
    let symmetry = request.parsed("symmetry")?;
    if solved.verdict != Verdict::Unique {
        return Ok(json!({ "status": solved.verdict }));
    }
    let lean = crate::minimize(puzzle, symmetry, budget)?;
    let removed = puzzle.clues().filter(|&(place, clue)| lean.clue(place) != Some(clue));
    let removed: Vec<String> = removed.map(|(place, _)| puzzle.name(place)).collect();
    let text = if matches!(reading.format, Format::Text | Format::Penpa) { lean.to_text() } else { lean.to_portable() };
    Ok(json!({ "status": "unique", "puzzle": text, "removed": removed }))
}
