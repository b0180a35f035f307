//! A picture is cut into squares and half squares, and small groups of one colour are joined into polygons.

use enpitsu_core::prelude::*;

use super::{Colour, Window, reveal};
use crate::{from_text, item};

/// The chance that a plain cell is cut along a diagonal.
const CUT: f64 = 0.3;
/// The chance that the middle of an edge starts with a circle, by difficulty. Every corner does.
const ON_EDGES: [f64; 3] = [0.12, 0.12, 0.5];

/// The chance that two shards of one colour are joined, and the most corners that they may have between them. Together
/// they keep pieces small and of mixed shapes.
const JOIN: f64 = 0.6;
const MOST_CORNERS: usize = 9;
/// A figure stands out from its ground if this many of 100 cells are dark.
const DARK_SHARE: std::ops::RangeInclusive<usize> = 25..=65;

struct Shard {
    /// Clockwise.
    outline: Vec<Corner>,
    is_shaded: bool,
}

/// A figure that mirrors from left to right, made of a few overlapping ovals.
fn figure(drafting: &mut Drafting) -> Grid<bool> {
    let size = drafting.size;
    let mut dark = Grid::filled(size, false);
    // Long steps arise only along the outline, so a hard puzzle gets a figure with much of it.
    let intricate = drafting.difficulty == Difficulty::Hard;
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
        return vec![Shard { outline: square.into(), is_shaded: dark[cell] }];
    };
    let half = |corner: usize| [3, 0, 1].map(|offset| square[(corner + offset) % 4]).into();
    vec![
        Shard { outline: half(corner), is_shaded: dark[cell] || step.is_some() },
        Shard { outline: half(corner + 2), is_shaded: dark[cell] },
    ]
}

/// The outline of two polygons that share one edge and no other corner.
fn joined(a: &[Corner], b: &[Corner]) -> Option<Vec<Corner>> {
    if a.iter().filter(|corner| b.contains(corner)).count() != 2 {
        return None;
    }
    let shared = |i: usize| {
        b.iter().position(|&own| own == a[i]).filter(|&j| b[(j + b.len() - 1) % b.len()] == a[(i + 1) % a.len()])
    };
    let (i, j) = (0..a.len()).find_map(|i| Some((i, shared(i)?)))?;
    let rest = (1..b.len() - 1).map(|step| b[(j + step) % b.len()]);
    Some(a[..=i].iter().copied().chain(rest).chain(a[i + 1..].iter().copied()).collect())
}

pub(crate) fn fresh(drafting: &mut Drafting) -> Option<Draft> {
    let size = drafting.size;
    let dark = match drafting.picture {
        Some(picture) => Grid::from_fn(size, |cell| picture.is_dark(cell, size)),
        None => Some(figure(drafting)).filter(|dark| {
            DARK_SHARE.contains(&(100 * dark.values().iter().filter(|&&own| own).count() / size.area()))
        })?,
    };
    let mut cut = Grid::from_fn(size, |cell| shards(cell, &dark, drafting));
    for edge in drafting.shuffled(size.inner_edges()) {
        let [near, far] = edge.cells();
        let (i, j) = (drafting.below(cut[near].len()), drafting.below(cut[far].len()));
        let pair = cut[near]
            .get(i)
            .zip(cut[far].get(j))
            .filter(|(a, b)| a.is_shaded == b.is_shaded && a.outline.len() + b.outline.len() <= MOST_CORNERS);
        if let Some(outline) = pair.and_then(|(a, b)| joined(&a.outline, &b.outline))
            && drafting.chance(JOIN)
        {
            cut[near][i].outline = outline;
            cut[far].remove(j);
        }
    }
    if drafting.budget.is_stopped() {
        return None;
    }
    let mut text = String::from("[pieces]\n");
    for (Shard { outline, .. }, name) in cut.values().iter().flatten().zip(1..) {
        let corners: Vec<String> = outline.iter().map(|corner| format!("{},{}", corner.col, corner.row)).collect();
        text += &format!("{name}: {}\n", corners.join(" "));
    }
    let mut puzzle = from_text(drafting, &(text + "[circles]"))?;
    let mut answer = puzzle.blank_answer();
    cut.values()
        .iter()
        .flatten()
        .enumerate()
        .for_each(|(index, shard)| answer.set(item(index), i32::from(shard.is_shaded)));
    for (place, clue) in reveal(&puzzle, &answer) {
        let window: &Window = puzzle.sheet();
        let spot = window.spot(place)?;
        // Black or white between two pieces gives both away. A hard puzzle gets such circles only where it needs them.
        if drafting.difficulty == Difficulty::Hard && spot.pieces.len() == 2 && clue != Colour::Gray.clue() {
            continue;
        }
        let (x, y) = window.frame.point(spot.at);
        let at_corner = x.fract() == 0.0 && y.fract() == 0.0;
        if at_corner || drafting.chance(ON_EDGES[drafting.difficulty as usize]) {
            puzzle.set(place, clue);
        }
    }
    Some(Draft { puzzle, answer })
}

/// Adds a circle that touches a piece.
pub(super) fn vary(old: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    let (window, mut draft): (&Window, Draft) = (old.puzzle.sheet(), old.clone());
    let mut clues = reveal(&old.puzzle, &old.answer);
    clues.retain(|&(place, _)| {
        window.spot(place).is_some_and(|spot| spot.pieces.iter().any(|&piece| item(piece) == near))
    });
    drafting.pick(&clues).into_iter().for_each(|(place, clue)| draft.puzzle.set(place, clue));
    Some(draft)
}
