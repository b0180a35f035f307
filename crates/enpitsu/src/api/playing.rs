//! The verbs that a player's page needs: what can be filled in and where, and the picture of a board.

use std::collections::BTreeMap;

use enpitsu_core::board::Names;
use enpitsu_core::error::Result;
use enpitsu_core::scene::{Supposed, centre, pixels};
use enpitsu_formats::EXTRA_RULES;
use enpitsu_services::check::in_place;
use serde_json::{Map, Value, json};

use super::request::Request;
use crate::answer::parse_place;
use crate::{
    Answer, Budget, Cell, Clue, Highlight, Ink, Place, Point, Puzzle, Reading, Scene, Shape, Slot, Standing, Verdict,
};

pub(super) fn point((x, y): Point) -> Value {
    // Going through text keeps an f32 from growing seventeen digits.
    [x, y].map(|length| pixels(length).to_string().parse::<f64>().unwrap_or_default()).as_slice().into()
}

/// An answer in the form of a request's `marks`.
pub(super) fn marks(puzzle: &Puzzle, answer: &Answer) -> Value {
    answer.entries().map(|(place, value)| (place.name(puzzle.size()), value.into())).collect::<Map<_, _>>().into()
}

fn outline(puzzle: &Puzzle, place: Place) -> Value {
    let polygons = (puzzle.inner.genre.look.outline)(&puzzle.inner, place).into_iter();
    polygons.map(|polygon| polygon.into_iter().map(point).collect::<Value>()).collect()
}

fn describe_clue(puzzle: &Puzzle, place: Place, clue: Clue) -> Value {
    let is_given = puzzle.inner.genre.filling.has_givens && place.cell().is_some();
    json!({ "place": place.name(puzzle.size()), "outline": outline(puzzle, place), "given": clue.number().filter(|_| is_given) })
}

/// The cells in which the blank picture has text, and whether that is in the middle. Notes must keep clear of it.
fn printed_cells(scene: &Scene) -> BTreeMap<Cell, bool> {
    let printed = scene.figures().iter().filter_map(|figure| match figure.shape {
        Shape::Text { at: (x, y), centred, .. } => Some((Cell::new(y.floor() as i32, x.floor() as i32), centred)),
        _ => None,
    });
    printed.collect()
}

fn describe_slot(puzzle: &Puzzle, slot: Slot, printed: &BTreeMap<Cell, bool>) -> Value {
    let mut fields = json!({
        "place": slot.place.name(puzzle.size()),
        "name": puzzle.inner.name(slot.place),
        "ink": slot.ink,
        "low": slot.low,
        "high": slot.high,
    });
    if let Place::Edge(edge) = slot.place {
        let ends = if slot.ink == Ink::Border { edge.corners().map(centre) } else { edge.cells().map(centre) };
        fields["ends"] = ends.map(point).as_slice().into();
    } else {
        fields["outline"] = outline(puzzle, slot.place);
        let corner = (puzzle.inner.genre.look.outline)(&puzzle.inner, slot.place).concat().first().copied();
        if let Some(&is_central) = corner.and_then(|(x, y)| printed.get(&Cell::new(y as i32, x as i32))) {
            fields["printed"] = if is_central { "middle" } else { "corner" }.into();
        }
    }
    if slot.ink == Ink::Symbol {
        fields["symbols"] = (slot.low..=slot.high).map(|value| puzzle.inner.value_text(slot.place, value)).collect();
    }
    fields
}

pub(super) fn open(Reading { puzzle, answer, .. }: &mut Reading, _: Request, _: &Budget) -> Result<Value> {
    // Saved games are stored under this spelling, which has no `v:` mark.
    puzzle.inner.meta.retain(|(key, _)| key != EXTRA_RULES);
    // A link is shorter, and text keeps the title and the author.
    let written = if puzzle.inner.meta.is_empty() { puzzle.to_portable() } else { puzzle.to_text() };
    let mut blank = Scene::new(puzzle, &puzzle.blank_answer());
    let (list, habits) = (blank.inner.take_list(&puzzle.inner), puzzle.inner.genre.habits);
    let printed = printed_cells(&blank);
    let objects = (habits.objects)(&puzzle.inner).into_iter().map(|places| puzzle.inner.names(&places));
    let clues = puzzle.clues().filter(|&(place, clue)| place.half().is_some() && clue != Clue::Entry);
    Ok(json!({
        "status": "ok",
        "puzzle": written,
        "size": puzzle.size().to_string(),
        "title": puzzle.header("title"),
        "author": puzzle.header("author"),
        "rules": puzzle.rules().into_iter().map(|(rule, text)| json!({ "rule": rule, "text": text })).collect::<Value>(),
        "remark": puzzle.header("rules"),
        "departures": puzzle.departures(),
        "cell": pixels(1.0),
        "slots": puzzle.slots().into_iter().map(|slot| describe_slot(puzzle, slot, &printed)).collect::<Value>(),
        "objects": objects.collect::<Value>(),
        "copies": habits.copies_numbers,
        "clues": clues.map(|(place, clue)| describe_clue(puzzle, place, clue)).collect::<Value>(),
        "list": list,
        "marks": marks(puzzle, answer),
    }))
}

pub(super) fn view(Reading { puzzle, answer, .. }: &mut Reading, request: Request, budget: &Budget) -> Result<Value> {
    let judgement = crate::try_check(puzzle, answer, budget)?;
    let mut shown = Answer::from(in_place(&puzzle.inner, &answer.inner, &puzzle.inner.slot_map()).answer);
    if judgement.status == Standing::Valid {
        shown = shown.without_marks(puzzle);
    }
    let mut faults: Vec<String> = request.or_default("fault")?;
    if request.or_default("errors")? {
        faults.extend(judgement.violations.iter().flat_map(|violation| violation.at.iter().cloned()));
    }
    let lit = [
        (request.or_default("basis")?, Highlight::Basis),
        (request.or_default("focus")?, Highlight::Focus),
        (faults, Highlight::Fault),
    ];
    let plain = in_play(puzzle, &shown, request)?;
    let scene = if request.or_default("labels")? {
        argued(puzzle, plain, &lit, &request.or_default::<Vec<_>>("supposed")?)
    } else {
        lit.iter().fold(plain, |scene, (places, highlight)| scene.highlight(puzzle, places, *highlight))
    };
    Ok(json!({
        "status": judgement.status,
        "violations": judgement.violations,
        "size": puzzle.size().to_string(),
        "title": puzzle.header("title"),
        "svg": scene.to_svg(),
    }))
}

/// The picture of an answer, with what a request asks for a player's sake.
fn in_play(puzzle: &Puzzle, answer: &Answer, request: Request) -> Result<Scene> {
    let places = |field| {
        let names = request.get::<Vec<String>>(field)?;
        names.map(|names| names.iter().map(|name| parse_place(name)).collect::<Result<Vec<Place>>>()).transpose()
    };
    let mut scene = Scene::new(puzzle, answer).inner;
    if let Some(tried) = places("trial")? {
        let mut kept = puzzle.blank_answer().inner;
        let is_kept = |(place, _): &(Place, i32)| !tried.contains(place);
        answer.entries().filter(is_kept).for_each(|(place, value)| kept.set(place, value));
        scene = scene.faint_beyond(&puzzle.inner, &kept);
    }
    if let Some(ticked) = places("ticked")? {
        scene = scene.lighting(&(puzzle.inner.genre.habits.lit)(&puzzle.inner, &answer.inner, &ticked));
    }
    if request.or_default("without_list")? {
        scene.take_list(&puzzle.inner);
    }
    Ok(Scene { inner: scene })
}

/// The picture of a step, from the names that it has for its places.
fn argued(
    puzzle: &Puzzle,
    plain: Scene,
    lit: &[(Vec<String>, Highlight)],
    supposed: &[BTreeMap<String, Option<i32>>],
) -> Scene {
    let (names, mut scene) = (Names::of(&puzzle.inner), plain.labelled(puzzle).inner);
    for (places, highlight) in lit {
        let places: Vec<Place> = places.iter().filter_map(|name| names.place(name)).collect();
        scene = scene.pointing_at(&puzzle.inner, &places, highlight.tone());
    }
    let link = |marks: &BTreeMap<String, Option<i32>>| -> Supposed {
        marks.iter().filter_map(|(name, &value)| Some((names.place(name)?, value))).collect()
    };
    Scene { inner: scene.supposing(&puzzle.inner, &supposed.iter().map(link).collect::<Vec<_>>()) }
}

pub(super) fn mistakes(Reading { puzzle, answer, .. }: &mut Reading, _: Request, budget: &Budget) -> Result<Value> {
    Ok(match enpitsu_services::hint::mistakes(&puzzle.inner, &answer.inner, budget)? {
        Some(wrong) if wrong.is_empty() => json!({ "status": "ok", "mistakes": [] }),
        Some(wrong) => json!({ "status": "mistake", "mistakes": puzzle.inner.names(&wrong) }),
        None => json!({ "status": Verdict::None }),
    })
}
