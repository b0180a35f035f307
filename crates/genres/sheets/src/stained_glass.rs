//! Stained Glass. Each circle bounds the count of the shaded pieces that it touches.
//!
//! The pieces are the first items. Then come the spots that may hold a circle, which is a clue on its spot.

mod draft;
mod geometry;
mod text;

use std::sync::OnceLock;

use self::geometry::{Exact, Frame, Piece};
use crate::genres::prelude::*;
use crate::scene::Point;

const BLACK_RULE: Rule = Rule::new("black", "More than half of the pieces that a black circle touches are shaded.");
const WHITE_RULE: Rule = Rule::new("white", "Fewer than half of the pieces that a white circle touches are shaded.");
const GRAY_RULE: Rule = Rule::new("gray", "Exactly half of the pieces that a gray circle touches are shaded.");

/// The circles by how the shaded pieces compare with the others: fewer, as many, more.
const CIRCLES: [(Clue, &str, &Rule, Tone); 3] = [
    (Clue::Symbol('○', None), "white", &WHITE_RULE, Tone::Paper),
    (Clue::Symbol('◍', None), "gray", &GRAY_RULE, Tone::Tint),
    (Clue::Symbol('●', None), "black", &BLACK_RULE, Tone::Ink),
];

static SPEC: Spec = Spec {
    id: "stained-glass",
    name: "Stained Glass",
    japanese: "ステンドグラス",
    aliases: &["sutendogurasu"],
    rules: &[&BLACK_RULE, &WHITE_RULE, &GRAY_RULE],
    notes: Some(phrase!("stained-glass-notes")),
    clues: &[],
    walls: Walls::None,
    variants: &[],
    formats: Formats::Sheet(&text::Text),
    grid: GridStyle::Bare,
    key: KeyStyle::Own,
    recipe: Recipe {
        geometric: false,
        picture: true,
        min_side: 3,
        ..Recipe::new(10, Symmetry::None, Thinning::To(50))
    },
    example: example!("stained-glass"),
};

pub(super) struct StainedGlass;
pub(super) static GENRE: StainedGlass = StainedGlass;

struct Spot {
    at: Exact,
    /// The pieces that it touches.
    pieces: Vec<usize>,
}

struct Window {
    pieces: Vec<Piece>,
    /// The label and the piece of each cell, if the pieces were given as a grid.
    grid: Option<Grid<(String, usize)>>,
    /// The spots of the circles that were read.
    spots: Vec<Spot>,
    /// The other corners and middles of edges, which only a setter needs.
    spare: OnceLock<Vec<Spot>>,
    frame: Frame,
}

fn item(index: usize) -> Place {
    Place::Item(index as u32)
}

impl Window {
    fn spare(&self) -> &[Spot] {
        self.spare.get_or_init(|| {
            let mut taken: Vec<Exact> = self.spots.iter().map(|spot| spot.at).collect();
            taken.sort_unstable();
            let mut points = geometry::landmarks(&self.pieces);
            points.retain(|point| taken.binary_search(point).is_err());
            let touched = geometry::touched(&self.pieces, &points).unwrap_or_default();
            points.into_iter().zip(touched).map(|(at, pieces)| Spot { at, pieces }).collect()
        })
    }

    fn spot(&self, place: Place) -> Option<&Spot> {
        let Place::Item(index) = place else { return None };
        let index = (index as usize).checked_sub(self.pieces.len())?;
        self.spots.get(index).or_else(|| self.spare().get(index - self.spots.len()))
    }
}

/// Each circle with its place and its index in [`CIRCLES`], in reading order.
fn circles(puzzle: &Puzzle) -> Vec<(&Spot, Place, usize)> {
    let window: &Window = puzzle.sheet();
    let circle = |(place, clue)| Some((window.spot(place)?, place, CIRCLES.iter().position(|own| own.0 == clue)?));
    let mut circles: Vec<(&Spot, Place, usize)> = puzzle.all_clues().filter_map(circle).collect();
    circles.sort_by_key(|circle| (circle.0.at.y, circle.0.at.x, circle.2));
    circles
}

/// The index in [`CIRCLES`] of the circle that is true of an answer.
fn colour(spot: &Spot, answer: &Answer) -> usize {
    let shaded = spot.pieces.iter().filter(|&&piece| answer.on(item(piece))).count();
    ((2 * shaded).cmp(&spot.pieces.len()) as i8 + 1) as usize
}

impl Rules for StainedGlass {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn slots(&self, puzzle: &Puzzle) -> Vec<Slot> {
        Slot::flags((0..puzzle.sheet::<Window>().pieces.len()).map(item), Ink::Shade)
    }

    fn check(&self, check: &mut Check) {
        let answer = check.answer;
        for (spot, _, wanted) in circles(check.puzzle) {
            let found = colour(spot, answer);
            if found != wanted {
                let evidence =
                    spot.pieces.iter().map(|&piece| item(piece)).filter(|piece| answer.on(piece) == (found > wanted));
                check.fail(CIRCLES[wanted].2, evidence, || {
                    let share = ["fewer than half", "half", "more than half"][found];
                    format!("{share} of the pieces at the {} circle at {} are shaded", CIRCLES[wanted].1, spot.at)
                });
            }
        }
    }

    fn model(&self, puzzle: &Puzzle, model: &mut Model) {
        let pieces = 0..puzzle.sheet::<Window>().pieces.len();
        let shaded: Vec<Lit> = pieces.map(|piece| model.flag(item(piece), &Words::SHADED)).collect();
        for (spot, place, colour) in circles(puzzle) {
            let (count, lits) = (spot.pieces.len(), spot.pieces.iter().map(|&piece| shaded[piece]));
            let (least, most) = [(0, (count - 1) / 2), (count.div_ceil(2), count / 2), (count / 2 + 1, count)][colour];
            model.rule(CIRCLES[colour].2, place, || {
                let share = [format!("at most {most}"), "exactly half".into(), format!("at least {least}")];
                format!(
                    "the {} circle at {} has {} of its {} shaded",
                    CIRCLES[colour].1,
                    spot.at,
                    share[colour],
                    counted(count, "piece")
                )
            });
            model.at_least(lits.clone(), least);
            model.at_most(lits, most);
        }
    }

    fn draft(&self, drafting: &mut Drafting) -> Option<Draft> {
        draft::fresh(drafting)
    }

    fn vary(&self, old: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
        let (window, mut draft): (&Window, Draft) = (old.puzzle.sheet(), old.clone());
        let mut clues = self.reveal(&old.puzzle, &old.answer);
        clues.retain(|clue| {
            window.spot(clue.0).is_some_and(|spot| spot.pieces.iter().any(|&piece| item(piece) == near))
        });
        drafting.pick(&clues).into_iter().for_each(|(place, clue)| draft.puzzle.set(place, clue));
        Some(draft)
    }

    fn reveal(&self, puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
        let window: &Window = puzzle.sheet();
        let spots = window.spots.iter().chain(window.spare()).zip((window.pieces.len()..).map(item));
        let free = spots.filter(|(spot, place)| spot.pieces.len() > 1 && puzzle.clue(place).is_none());
        free.map(|(spot, place)| (place, CIRCLES[colour(spot, answer)].0)).collect()
    }

    fn item_name(&self, puzzle: &Puzzle, index: u32) -> String {
        let window: &Window = puzzle.sheet();
        match (window.pieces.get(index as usize), window.spot(Place::Item(index))) {
            (Some(piece), _) => format!("piece {}", piece.name),
            (_, spot) => spot.map_or("an unknown spot".into(), |spot| format!("the point {}", spot.at)),
        }
    }

    fn outline(&self, puzzle: &Puzzle, place: Place) -> Vec<Vec<Point>> {
        let (window, Place::Item(index)): (&Window, Place) = (puzzle.sheet(), place) else { return Vec::new() };
        let Some(piece) = window.pieces.get(index as usize) else {
            let diamond = |(x, y): Point| vec![(x, y - 0.35), (x + 0.35, y), (x, y + 0.35), (x - 0.35, y)];
            return window.spot(place).map(|spot| diamond(window.frame.point(spot.at))).into_iter().collect();
        };
        piece
            .polygons
            .iter()
            .map(|polygon| polygon.iter().map(|&corner| window.frame.point(corner)).collect())
            .collect()
    }

    fn draw(&self, puzzle: &Puzzle, painter: &mut Painter) {
        let window: &Window = puzzle.sheet();
        let mut edges: Vec<[Exact; 2]> = window.pieces.iter().flat_map(Piece::outer_edges).collect();
        edges.sort_unstable();
        edges.dedup();
        for [from, to] in edges {
            painter.line(Layer::Walls, Tone::Ink, window.frame.point(from), window.frame.point(to), 0.04);
        }
        for (spot, _, colour) in circles(puzzle) {
            painter.circle(Layer::Clues, Tone::Ink, window.frame.point(spot.at), 0.16, Some(CIRCLES[colour].3));
        }
    }

    fn draw_answer(&self, puzzle: &Puzzle, answer: &Answer, painter: &mut Painter) {
        let window: &Window = puzzle.sheet();
        for (index, piece) in window.pieces.iter().enumerate() {
            match answer.get(item(index)) {
                None => {}
                Some(0) => {
                    painter.circle(Layer::Answer, Tone::Mark, window.frame.inside(piece), 0.06, Some(Tone::Mark))
                }
                Some(_) => self
                    .outline(puzzle, item(index))
                    .into_iter()
                    .for_each(|points| painter.polygon(Layer::Shading, Tone::Shade, points)),
            }
        }
    }

    fn key(&self, puzzle: &Puzzle, answer: &Answer, index: usize, column: bool) -> Option<String> {
        let (window, size): (&Window, Size) = (puzzle.sheet(), puzzle.size);
        (index < if column { size.width() } else { size.height() }).then_some(())?;
        let Some(grid) = &window.grid else {
            let side = |point: &Point| if column { point.0 } else { point.1 } < index as f32 + 0.5;
            let crosses = |polygon: &Vec<Point>| polygon.iter().any(side) && !polygon.iter().all(side);
            let shaded = (0..window.pieces.len()).map(item).filter(|piece| answer.on(piece));
            return Some(shaded.filter(|&piece| self.outline(puzzle, piece).iter().any(crosses)).count().to_string());
        };
        let line = size.lines().nth(index + usize::from(column) * size.height())?;
        let runs = line.split(|&cell| !answer.on(item(grid[cell].1))).filter(|run| !run.is_empty());
        Some(runs.map(|run| run.len().to_string()).reduce(|key, more| key + &more).unwrap_or("0".into()))
    }

    #[cfg(test)]
    fn sample(&self, drafting: &mut Drafting) -> Option<Puzzle> {
        drafting.size = Size::of(3, drafting.between(2, 3));
        let mut puzzle = match drafting.chance(0.3) {
            true => super::from_text(
                drafting,
                "[grid]\nA A .\n. B B\n[circles]\ngray: 1,0.5 2,1.5\nblack: 1,1 2,1\nwhite: 0,1 2.5,0.5",
            )?,
            false => draft::fresh(drafting)?.puzzle,
        };
        for (place, clue) in puzzle.clone().all_clues() {
            let clue = if drafting.chance(0.05) { drafting.pick(&CIRCLES)?.0 } else { clue };
            puzzle.set(place, Some(clue).filter(|_| drafting.chance(0.8)));
        }
        Some(puzzle)
    }
}
