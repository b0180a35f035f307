//! The picture of a window, and the keys that are read off it.

use enpitsu_core::prelude::*;

use super::geometry::{Exact, Piece};
use super::{Colour, Window, circles};
use crate::{grids, item};

pub(super) const LOOK: Look = Look { board: draw, answer: draw_answer, outline, ..Look::on(GridStyle::Bare) };

fn outline(puzzle: &Puzzle, place: Place) -> Vec<Vec<Point>> {
    let (window, Place::Item(index)): (&Window, Place) = (puzzle.sheet(), place) else { return Vec::new() };
    let Some(piece) = window.pieces.get(index as usize) else {
        let diamond = |(x, y): Point| vec![(x, y - 0.35), (x + 0.35, y), (x, y + 0.35), (x - 0.35, y)];
        return window.spot(place).map(|spot| diamond(window.frame.point(spot.at))).into_iter().collect();
    };
    piece.polygons.iter().map(|polygon| polygon.iter().map(|&corner| window.frame.point(corner)).collect()).collect()
}

fn draw(puzzle: &Puzzle, painter: &mut Painter) {
    let window: &Window = puzzle.sheet();
    let mut edges: Vec<[Exact; 2]> = window.pieces.iter().flat_map(Piece::outer_edges).collect();
    edges.sort_unstable();
    edges.dedup();
    for [from, to] in edges {
        painter.line(Layer::Walls, Tone::Ink, window.frame.point(from), window.frame.point(to), 0.04);
    }
    let mut discs = Vec::new();
    for (colour, fill) in [(Colour::White, Tone::Paper), (Colour::Gray, Tone::Tint), (Colour::Black, Tone::Ink)] {
        discs.extend(circles(puzzle, colour).iter().map(|circle| (circle.spot.at, fill)));
    }
    discs.sort_by_key(|(at, _)| (at.y, at.x));
    for (at, fill) in discs {
        painter.circle(Layer::Clues, Tone::Ink, window.frame.point(at), 0.16, Some(fill));
    }
}

fn draw_answer(puzzle: &Puzzle, answer: &Answer, painter: &mut Painter) {
    let window: &Window = puzzle.sheet();
    for (index, piece) in window.pieces.iter().enumerate() {
        match answer.get(item(index)) {
            None => {}
            Some(0) => painter.circle(Layer::Answer, Tone::Mark, window.frame.inside(piece), 0.06, Some(Tone::Mark)),
            Some(_) => outline(puzzle, item(index))
                .into_iter()
                .for_each(|points| painter.polygon(Layer::Shading, Tone::Shade, points)),
        }
    }
}

pub(super) fn key(puzzle: &Puzzle, answer: &Answer, index: usize, column: bool) -> Option<String> {
    let (window, size): (&Window, Size) = (puzzle.sheet(), puzzle.size);
    let line = grids::line(size, index, column)?;
    let Some(grid) = &window.grid else {
        let side = |&(x, y): &Point| if column { x } else { y } < index as f32 + 0.5;
        let crosses = |polygon: &Vec<Point>| polygon.iter().any(side) && !polygon.iter().all(side);
        let shaded = (0..window.pieces.len()).map(item).filter(|piece| answer.on(piece));
        return Some(shaded.filter(|&piece| outline(puzzle, piece).iter().any(crosses)).count().to_string());
    };

    let runs = line.split(|&cell| !answer.on(item(grid[cell].piece))).filter(|run| !run.is_empty());
    Some(runs.map(|run| run.len().to_string()).reduce(|key, more| key + &more).unwrap_or("0".into()))
}
