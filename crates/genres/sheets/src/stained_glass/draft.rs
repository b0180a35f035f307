//! A picture is cut into squares and half squares, and small groups of one colour are joined into polygons.

use super::{CIRCLES, GENRE, Window, item};
use crate::genres::prelude::*;
use crate::genres::sheets::from_text;

/// The chance that a plain cell is cut along a diagonal.
const CUT: f64 = 0.3;
/// The chance that the middle of an edge starts with a circle, by difficulty. Every corner does.
const ON_EDGES: [f64; 3] = [0.12, 0.12, 0.5];

/// A polygon, clockwise, and whether it is shaded.
type Shard = (Vec<Corner>, bool);

/// A figure that mirrors from left to right, made of a few overlapping ovals.
fn figure(drafting: &mut Drafting) -> Grid<bool> {
    let size = drafting.size;
    let mut dark = Grid::filled(size, false);
    // Long steps arise only along the outline, so a hard puzzle gets a figure with much of it.
    let intricate = drafting.difficulty == crate::Difficulty::Hard;
    for _ in 0..4 + size.area() / if intricate { 10 } else { 30 } {
        let (middle, ink) = (size.cell(drafting.below(size.area())), drafting.chance(0.8));
        let [high, wide] = [size.rows, size.cols].map(|side| drafting.between(1, (side / 4).min(4)));
        let (top, left) = (middle.row - high, middle.col - wide);
        let around = Rect { top, left, bottom: top + 2 * high + 1, right: left + 2 * wide + 1 };
        let inks: Vec<(Cell, bool)> = around
            .cells()
            .filter_map(|cell| Some((cell, dark.get(cell).map(|old| if intricate { !old } else { ink })?)))
            .collect();
        for (cell, ink) in inks {
            let (dy, dx) = (cell.row - middle.row, cell.col - middle.col);
            if dy * dy * wide * wide + dx * dx * high * high <= high * high * wide * wide {
                (dark[cell], dark[Cell::new(cell.row, size.cols - 1 - cell.col)]) = (ink, ink);
            }
        }
    }
    dark
}

fn shards(cell: Cell, dark: &Grid<bool>, drafting: &mut Drafting) -> Vec<Shard> {
    let [a, b, d, c] = cell.corners();
    let square = [a, b, c, d];
    // The sides before and after each corner.
    let sides = [[Dir::Left, Dir::Up], [Dir::Up, Dir::Right], [Dir::Right, Dir::Down], [Dir::Down, Dir::Left]];
    let dark_sides =
        |corner: usize| sides[corner % 4].iter().filter(|&&dir| dark.get(cell.step(dir)) == Some(&true)).count();
    // A step in a figure of our own is smoothed. The user's picture is kept as it is.
    let step = (0..4).find(|&corner| {
        !dark[cell] && drafting.picture.is_none() && dark_sides(corner) == 2 && dark_sides(corner + 2) == 0
    });
    let Some(corner) = step.or_else(|| drafting.chance(CUT).then(|| drafting.below(2))) else {
        return vec![(square.into(), dark[cell])];
    };
    let half = |corner: usize| [3, 0, 1].map(|offset| square[(corner + offset) % 4]).into();
    vec![(half(corner), dark[cell] || step.is_some()), (half(corner + 2), dark[cell])]
}

/// The outline of two polygons that share one edge and no other corner.
fn joined(a: &[Corner], b: &[Corner]) -> Option<Vec<Corner>> {
    (a.iter().filter(|corner| b.contains(corner)).count() == 2).then_some(())?;
    let shared = |i: usize| {
        b.iter().position(|&own| own == a[i]).filter(|&j| b[(j + b.len() - 1) % b.len()] == a[(i + 1) % a.len()])
    };
    let (i, j) = (0..a.len()).find_map(|i| Some((i, shared(i)?)))?;
    let rest = (1..b.len() - 1).map(|step| b[(j + step) % b.len()]);
    Some(a[..=i].iter().copied().chain(rest).chain(a[i + 1..].iter().copied()).collect())
}

pub(super) fn fresh(drafting: &mut Drafting) -> Option<Draft> {
    let size = drafting.size;
    let dark = match drafting.picture {
        Some(picture) => Grid::from_fn(size, |cell| picture.is_dark(cell, size)),
        None => Some(figure(drafting)).filter(|dark| {
            (25..=65).contains(&(100 * dark.values().iter().filter(|&&own| own).count() / size.area()))
        })?,
    };
    let mut cut = Grid::from_fn(size, |cell| shards(cell, &dark, drafting));
    for edge in drafting.shuffled(size.inner_edges()) {
        let [near, far] = edge.cells();
        let (i, j) = (drafting.below(cut[near].len()), drafting.below(cut[far].len()));
        let pair = cut[near].get(i).zip(cut[far].get(j)).filter(|(a, b)| a.1 == b.1 && a.0.len() + b.0.len() <= 9);
        if let Some(outline) = pair.and_then(|(a, b)| joined(&a.0, &b.0)).filter(|_| drafting.chance(0.6)) {
            cut[near][i].0 = outline;
            cut[far].remove(j);
        }
    }
    (!drafting.budget.is_stopped()).then_some(())?;
    let mut text = String::from("[pieces]\n");
    for ((outline, _), name) in cut.values().iter().flatten().zip(1..) {
        let corners: Vec<String> = outline.iter().map(|corner| format!("{},{}", corner.col, corner.row)).collect();
        text += &format!("{name}: {}\n", corners.join(" "));
    }
    let mut puzzle = from_text(drafting, &(text + "[circles]"))?;
    let mut answer = puzzle.blank_answer();
    cut.values().iter().flatten().enumerate().for_each(|(index, shard)| answer.set(item(index), i32::from(shard.1)));
    for (place, clue) in GENRE.reveal(&puzzle, &answer) {
        let window: &Window = puzzle.sheet();
        let spot = window.spot(place)?;
        // Black or white between two pieces gives both away. A hard puzzle gets such circles only where it needs them.
        if drafting.difficulty == crate::Difficulty::Hard && spot.pieces.len() == 2 && clue != CIRCLES[1].0 {
            continue;
        }
        let (x, y) = window.frame.point(spot.at);
        let at_corner = x.fract() == 0.0 && y.fract() == 0.0;
        puzzle.set(place, Some(clue).filter(|_| at_corner || drafting.chance(ON_EDGES[drafting.difficulty as usize])));
    }
    Some(Draft { puzzle, answer })
}
