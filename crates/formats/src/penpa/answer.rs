//! What a player draws for each ink, the tool that draws it, and the check by which Penpa+ congratulates.

use enpitsu_core::prelude::*;
use serde_json::{Value, json};

use super::clues::take_text;
use super::drawing::{BOLD, DARK_GREY, DOUBLE, Drawing, GREEN, Half, IN_BLACK, Mark, Pen};
use super::layers::stroke_key;
use super::sheet::Sheet;
use super::signs::{Sign, Spots};

/// Penpa+ checks each of these kinds of mark in a list of its own. All symbols share the last.
const LISTS: usize = 6;

/// The mark for a value. Dots and crosses have none.
pub(super) fn inked(ink: Ink, value: i32) -> Option<Mark> {
    let stroke = |pen, style| Mark::Stroke { pen, style };
    Some(match (ink, value) {
        (Ink::Stone, _) => Mark::shape("circle_M", 1 + u8::from(value == 1)),
        (_, ..=0) => return None,
        (Ink::Shade, _) => Mark::Ground(DARK_GREY),
        (Ink::Line, _) => stroke(Pen::Line, if value == 2 { DOUBLE } else { GREEN }),
        (Ink::Border, _) => stroke(Pen::Border, GREEN),
        (Ink::Slash, _) => stroke(if value == 1 { Pen::Falling } else { Pen::Rising }, GREEN),
        (Ink::Bar, _) => stroke(if value == 1 { Pen::Upright } else { Pen::Level }, GREEN),
        (Ink::Bulb, _) => Mark::shape("sun_moon", 3),
        (Ink::Star, _) => Mark::shape("star", 2),
        (Ink::Tent, _) => Mark::shape("tents", 2),
        (Ink::Triangle, _) => Mark::shape("tri", (value % 4) as u8 + 1),
        _ => Mark::text(value, IN_BLACK),
    })
}

/// How a genre is played in Penpa+.
pub(super) struct Play {
    ink: Option<Ink>,
    /// The mode that the link opens in, and its settings.
    pub tool: (&'static str, Value),
    /// The setting that makes Penpa+ check this ink alone.
    pub flag: &'static str,
}

impl Play {
    /// Of several inks, one that settles the rest is checked. A solver need not shade what a loop leaves out.
    pub fn of(puzzle: &Puzzle, is_on_points: bool) -> Play {
        let slots = puzzle.slots();
        let has = |ink| slots.iter().any(|slot| slot.ink == ink);
        let ink = [Ink::Line, Ink::Number].into_iter().find(|&ink| has(ink)).or(slots.first().map(|slot| slot.ink));
        let highest = slots.iter().map(|slot| slot.high).max().unwrap_or(1);
        let combined = |tool: &str| ("combi", json!([tool, GREEN]));
        let (tool, flag) = match ink {
            Some(Ink::Line) if is_on_points => (combined("edgex"), "sol_loopedge"),
            Some(Ink::Line) if has(Ink::Shade) => (combined("yajilin"), "sol_loopline"),
            Some(Ink::Line) => (combined(if highest == 2 { "hashi" } else { "linex" }), "sol_loopline"),
            Some(Ink::Border) => {
                (combined(if puzzle.uses(Medium::GridLoops) { "edgex" } else { "edgesub" }), "sol_loopedge")
            }
            Some(Ink::Slash) => (("lineE", json!(["2", GREEN])), "sol_loopedge"),
            Some(Ink::Bar) => (("wall", json!(["", GREEN])), "sol_wall"),
            Some(Ink::Bulb) => (combined("akari"), "sol_akari"),
            Some(Ink::Star) => (combined("star"), "sol_star"),
            Some(Ink::Tent) => (combined("tents"), "sol_tent"),
            Some(Ink::Triangle) => (combined("shaka"), "sol_tri"),
            Some(Ink::Stone) => (combined("blwh"), "sol_circle"),
            Some(Ink::Shade) | None => (("surface", json!(["", DARK_GREY])), "sol_surface"),
            // The Sudoku mode has pencil marks, and takes one digit. Styles 9 and 2 are its blue and the usual green.
            Some(_) if puzzle.uses(Medium::Digits) && highest <= 9 => (("sudoku", json!(["1", 9])), "sol_number"),
            Some(_) => (("number", json!(["1", 2])), "sol_number"),
        };
        Play { ink, tool, flag }
    }

    /// The marks of a solution that are checked.
    pub fn drawing(&self, puzzle: &Puzzle, solution: &Answer) -> Drawing {
        let mark = |slot: Slot| Some((slot.place.half()?, inked(slot.ink, solution.get(slot.place)?)?));
        Drawing {
            size: puzzle.size,
            marks: puzzle.slots().into_iter().filter(|slot| Some(slot.ink) == self.ink).filter_map(mark).collect(),
        }
    }
}

/// The text that Penpa+ compares with its own account of what is drawn. That leaves out what the clues already have.
pub(super) fn check(solution: &Drawing, clues: &Drawing, sheet: &Sheet) -> String {
    let hides = |mark: &Mark| match *mark {
        Mark::Ground(_) => Some("surface"),
        Mark::Stroke { pen: Pen::Border, style: BOLD | GREEN } => Some("border"),
        Mark::Text { style: IN_BLACK, mode: "1", .. } => Some("number"),
        _ => None,
    };
    let given: std::collections::BTreeSet<(Half, &str)> =
        clues.marks.iter().filter_map(|(at, mark)| Some((*at, hides(mark)?))).collect();
    let mut lists: [Vec<String>; LISTS] = Default::default();
    for (at, mark) in
        solution.marks.iter().filter(|(at, mark)| hides(mark).is_none_or(|kind| !given.contains(&(*at, kind))))
    {
        let (point, key) = (sheet.point(*at), |pen| stroke_key(sheet, *at, pen).unwrap_or_default());
        let (list, entry) = match *mark {
            Mark::Ground(_) => (0, point.to_string()),
            Mark::Stroke { pen: pen @ (Pen::Upright | Pen::Level), .. } => (3, key(pen)),
            Mark::Stroke { pen, style } => {
                (if pen == Pen::Line { 1 } else { 2 }, format!("{},{}", key(pen), 1 + u8::from(style == DOUBLE)))
            }
            Mark::Text { ref text, .. } => (4, format!("{point},{text}")),
            Mark::Shape { ref shape, value } => match shape.as_str() {
                "circle_M" => (5, format!("{point},{value}A")),
                "tri" => (5, format!("{point},{value}B")),
                "star" => (5, format!("{point},1E")),
                "tents" => (5, format!("{point},{value}F")),
                _ => (5, format!("{point},{value}H")),
            },
            _ => continue,
        };
        lists[list].push(entry);
    }
    lists.iter_mut().for_each(|list| list.sort_unstable());
    json!(lists).to_string()
}

/// What the answer layer of an editor's link shows. A player's other notes mean nothing here.
pub(super) fn read(puzzle: &Puzzle, mut spots: Spots) -> Answer {
    let mut answer = puzzle.blank_answer();
    for slot in puzzle.slots() {
        let Some(spot) = slot.place.half().and_then(|at| spots.get_mut(&at)) else { continue };
        let value = match slot.ink {
            Ink::Number | Ink::Order => take_text(spot).flatten().and_then(|number| number.try_into().ok()),
            Ink::Shade if spot.take(&Sign::Grey) => Some(1),
            ink => (slot.low..=slot.high).find(|&value| inked(ink, value).is_some_and(|mark| spot.take_all(&[mark]))),
        };
        answer.set(slot.place, value.filter(|&value| slot.admits(value)));
    }
    answer
}
