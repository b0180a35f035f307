//! The verbs that a player's page needs: what can be filled in and where, and the picture of a board.

use enpitsu_kernel::Budget;
use serde_json::{Map, Value, json};

use super::request::Request;
use crate::board::{Answer, Place, Puzzle};
use crate::error::Result;
use crate::genre::{Ink, Slot};
use crate::scene::{Highlight, Point, Scene, centre, pixels};
use crate::services::check::{in_place, slot_map};
use crate::{Reading, Standing};

pub(super) fn point((x, y): Point) -> Value {
    // Going through text keeps an f32 from growing seventeen digits.
    [x, y].map(|length| pixels(length).to_string().parse::<f64>().unwrap_or_default()).as_slice().into()
}

/// An answer in the form of a request's `marks`.
pub(super) fn marks(puzzle: &Puzzle, answer: &Answer) -> Value {
    answer.entries().map(|(place, value)| (place.name(puzzle.size), value.into())).collect::<Map<_, _>>().into()
}

fn describe_slot(puzzle: &Puzzle, slot: Slot) -> Value {
    let rules = puzzle.genre.rules_impl();
    let mut fields = json!({
        "place": slot.place.name(puzzle.size),
        "name": puzzle.name(slot.place),
        "ink": slot.ink,
        "low": slot.low,
        "high": slot.high,
    });
    if let Place::Edge(edge) = slot.place {
        let ends = if slot.ink == Ink::Border { edge.corners().map(centre) } else { edge.cells().map(centre) };
        fields["ends"] = ends.map(point).as_slice().into();
    } else {
        let polygons = rules.outline(puzzle, slot.place).into_iter();
        fields["outline"] = polygons.map(|polygon| polygon.into_iter().map(point).collect::<Value>()).collect();
    }
    if slot.ink == Ink::Symbol {
        fields["symbols"] = (slot.low..=slot.high).map(|value| rules.value_text(puzzle, slot.place, value)).collect();
    }
    fields
}

pub(super) fn open(Reading { puzzle, answer, .. }: &mut Reading, _: Request, _: &Budget) -> Result<Value> {
    // Saved games are stored under this spelling, which has no `v:` mark.
    puzzle.meta.retain(|header| header.0 != crate::formats::EXTRA_RULES);
    // A link is shorter, and text keeps the title and the author.
    let written = if puzzle.meta.is_empty() { puzzle.to_portable() } else { puzzle.to_text() };
    Ok(json!({
        "status": "ok",
        "puzzle": written,
        "size": puzzle.size.to_string(),
        "title": puzzle.header("title"),
        "author": puzzle.header("author"),
        "cell": pixels(1.0),
        "slots": puzzle.slots().into_iter().map(|slot| describe_slot(puzzle, slot)).collect::<Value>(),
        "marks": marks(puzzle, answer),
    }))
}

pub(super) fn view(Reading { puzzle, answer, .. }: &mut Reading, request: Request, _: &Budget) -> Result<Value> {
    let judgement = crate::check(puzzle, answer);
    let (mut shown, _) = in_place(puzzle, answer, &slot_map(puzzle));
    if judgement.status == Standing::Valid {
        shown = shown.without_marks(puzzle);
    }
    let mut faults: Vec<String> = request.or_default("fault")?;
    if request.or_default("errors")? {
        faults.extend(judgement.violations.iter().flat_map(|violation| violation.at.iter().cloned()));
    }
    let scene = Scene::new(puzzle, &shown)
        .highlight(puzzle, &request.or_default::<Vec<String>>("basis")?, Highlight::Basis)
        .highlight(puzzle, &request.or_default::<Vec<String>>("focus")?, Highlight::Focus)
        .highlight(puzzle, &faults, Highlight::Fault);
    Ok(json!({ "status": judgement.status, "violations": judgement.violations, "svg": scene.to_svg() }))
}

pub(super) fn mistakes(Reading { puzzle, answer, .. }: &mut Reading, _: Request, budget: &Budget) -> Result<Value> {
    Ok(match crate::services::hint::mistakes(puzzle, answer, budget) {
        Ok(wrong) if wrong.is_empty() => json!({ "status": "ok", "mistakes": [] }),
        Ok(wrong) => json!({ "status": "mistake", "mistakes": puzzle.names(&wrong) }),
        Err(verdict) => json!({ "status": verdict }),
    })
}
