//! The JSON object in which Penpa+ keeps a drawing: a layer for each kind of mark, by the numbers of its points.

use enpitsu_core::prelude::*;
use serde_json::{Map, Value, json};

use super::drawing::{Drawing, Half, Mark, Pen};
use super::sheet::Sheet;

const OBJECTS: [&str; 9] = ["surface", "number", "numberS", "symbol", "line", "lineE", "wall", "cage", "deletelineE"];
/// Lists of paths, each a list of points. Only the cages among them are of use, and their outlines tell those.
const PATHS: [&str; 6] = ["thermo", "nobulbthermo", "arrows", "direction", "squareframe", "polygon"];
const STROKES: [&str; 5] = ["line", "lineE", "wall", "freeline", "freelineE"];
/// A long line is a mark for each cell, so a small link could make very many. A full board of 300x300 has fewer.
const MOST_MARKS: usize = 1_000_000;
const CAGE_STYLE: u8 = 10;

/// The quarters at the two ends of each side, in the order of [`Dir::ALL`].
const SIDE_QUARTERS: [[u8; 2]; 4] = [[0, 1], [2, 3], [0, 2], [1, 3]];

/// The key of a line: its two ends, the lower number first.
pub(super) fn between(a: usize, b: usize) -> String {
    format!("{},{}", a.min(b), a.max(b))
}

pub(super) fn stroke_key(sheet: &Sheet, at: Half, pen: Pen) -> Option<String> {
    pen.ends(at).map(|[a, b]| between(sheet.point(a), sheet.point(b)))
}

pub(super) fn write(drawing: &Drawing, sheet: &Sheet) -> Value {
    let objects = OBJECTS.iter().map(|&layer| (layer.to_string(), json!({})));
    let mut layers =
        Value::Object(objects.chain(PATHS.iter().map(|&layer| (layer.to_string(), json!([])))).collect::<Map<_, _>>());
    for &(at, ref mark) in &drawing.marks {
        let point = sheet.point(at).to_string();
        let (layer, key, value) = match *mark {
            Mark::Ground(colour) => ("surface", point, json!(colour)),
            Mark::Text { ref text, style, mode } => ("number", point, json!([text, style, mode])),
            Mark::Small { quarter, ref text, style } => {
                ("numberS", sheet.quarter(at, quarter).to_string(), json!([text, style]))
            }
            // Layer 1 lies under the lines, so that a loop shows in a pearl, and 2 covers the grid at an edge or a point.
            Mark::Shape { ref shape, value } => ("symbol", point, json!([value, shape, 2 - (at.0 & at.1 & 1)])),
            Mark::Stroke { pen, style } => {
                let layer = match pen {
                    Pen::Line => "line",
                    Pen::Upright | Pen::Level => "wall",
                    Pen::Border | Pen::Falling | Pen::Rising => "lineE",
                };
                let Some(key) = stroke_key(sheet, at, pen) else { continue };
                (layer, key, json!(style))
            }
            Mark::CageSide(_) | Mark::Hole | Mark::Other(_) => continue,
        };
        layers[layer][key] = value;
    }
    layers["killercages"] = json!([]);
    layers
}

/// Adds the outline of each cage, which runs from quarter to quarter, and the list of its cells.
pub(super) fn write_cages(cages: &Rooms, sheet: &Sheet, layers: &mut Value) {
    let half = |cell: Cell| (2 * cell.row + 1, 2 * cell.col + 1);
    let mut join = |a: Cell, from: u8, b: Cell, to: u8| {
        layers["cage"][between(sheet.quarter(half(a), from), sheet.quarter(half(b), to))] = json!(CAGE_STYLE);
    };
    for &cell in cages.iter().flatten() {
        let is_own = |other: Cell| cages.find(other) == cages.find(cell);
        for side in Dir::ALL {
            let [first, last] = SIDE_QUARTERS[side as usize];
            if !is_own(cell.step(side)) {
                join(cell, first, cell, last);
            }
            let next = cell.step(side.sideways()[1]);
            if is_own(next) && !(is_own(cell.step(side)) && is_own(next.step(side))) {
                join(cell, last, next, first);
            }
        }
    }
    let points = |cells: &[Cell]| cells.iter().map(|&cell| sheet.point(half(cell))).collect::<Value>();
    layers["killercages"] = cages.iter().map(points).collect();
}

/// What lies out of sight is a leftover of editing, and is passed over.
pub(super) fn read(layers: &Value, sheet: &Sheet) -> Result<Vec<(Half, Mark)>> {
    let entries = |layer: &str| layers[layer].as_object().into_iter().flatten().filter(|(_, value)| !value.is_null());
    let locate = |key: &str| sheet.locate(key.trim_end_matches('E').parse().ok()?);
    let ends = |key: &str| key.split_once(',').map_or((locate(key), None), |(a, b)| (locate(a), locate(b)));
    let mut marks = Vec::new();
    for (layer, mark) in
        [("surface", ground as fn(&Value) -> Option<Mark>), ("number", text), ("numberS", text), ("symbol", shape)]
    {
        for (key, value) in entries(layer) {
            match (locate(key), mark(value)) {
                (Some((at, Some(quarter))), Some(Mark::Text { text, style, .. })) => {
                    marks.push((at, Mark::Small { quarter, text, style }))
                }
                (Some((at, _)), Some(mark)) => marks.push((at, mark)),
                _ => {}
            }
        }
    }
    for (key, value) in STROKES.into_iter().flat_map(entries).filter(|&(_, style)| *style != 0) {
        match ends(key) {
            (Some((from, None)), Some((to, None))) => marks.extend(strokes(from, to, small(value))),
            (Some((at, _)), _) | (_, Some((at, _))) => marks.push((at, Mark::Other("line"))),
            _ => {}
        }
        if marks.len() > MOST_MARKS {
            return Err(Error::syntax(msg!("penpa-too-many-marks", most = MOST_MARKS)));
        }
    }
    for (key, _) in entries("cage") {
        let (Some((at, Some(a))), Some((other, Some(b)))) = ends(key) else { continue };
        let side = SIDE_QUARTERS.iter().position(|&ends| ends == [a.min(b), a.max(b)]).filter(|_| at == other);
        marks.extend(side.map(|side| (at, Mark::CageSide(Dir::ALL[side]))));
    }
    for layer in PATHS {
        let starts =
            layers[layer].as_array().into_iter().flatten().filter_map(|path| sheet.locate(path[0].as_u64()? as usize));
        marks.extend(starts.map(|(at, _)| (at, Mark::Other(layer))));
    }
    Ok(marks)
}

fn small(value: &Value) -> u8 {
    value.as_u64().and_then(|number| number.try_into().ok()).unwrap_or(u8::MAX)
}

fn ground(value: &Value) -> Option<Mark> {
    (*value != 0).then(|| Mark::Ground(small(value)))
}

fn text(value: &Value) -> Option<Mark> {
    let text = match &value[0] {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.to_string(),
        _ => return Some(Mark::Other("candidates")),
    };
    Some(Mark::Text { text, style: small(&value[1]), mode: if value[2] == "2" { "2" } else { "1" } })
}

/// A shape with several parts has a flag for each. If only one is set, its value is that one's number from 1.
fn shape(value: &Value) -> Option<Mark> {
    let set = |flags: &Vec<Value>| {
        Vec::from_iter((1..u8::MAX).zip(flags).filter(|&(_, flag)| *flag != 0).map(|(number, _)| number))
    };
    let number = match value[0].as_array().map(set).as_deref() {
        None => small(&value[0]),
        Some([]) => 0,
        Some(&[only]) => only,
        Some(_) => u8::MAX,
    };
    (number != 0).then(|| Mark::shape(value[1].as_str().unwrap_or_default(), number))
}

/// A straight line in pieces of one cell.
pub(super) fn strokes(from: Half, to: Half, style: u8) -> Vec<(Half, Mark)> {
    let ((y, x), (end_y, end_x)) = (from.min(to), from.max(to));
    let (down, right, count) = ((end_y - y).signum(), (end_x - x).signum(), (end_y - y).max((end_x - x).abs()) / 2);
    let middle = |piece: i32| (y + down * (2 * piece + 1), x + right * (2 * piece + 1));
    let is_whole = count > 0 && (end_y, end_x) == (y + 2 * count * down, x + 2 * count * right);
    let fits = |pen: &Pen| pen.ends(middle(0)) == Some([(y, x), (y + 2 * down, x + 2 * right)]);
    match Pen::ALL.into_iter().find(fits).filter(|_| is_whole) {
        Some(pen) => (0..count).map(|piece| (middle(piece), Mark::Stroke { pen, style })).collect(),
        None => vec![(from, Mark::Other("line"))],
    }
}
