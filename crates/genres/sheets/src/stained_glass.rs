//! Stained Glass. Each circle bounds the count of the shaded pieces that it touches.
//!
//! The pieces are the first items. Then come the spots that may hold a circle, which is a clue on its spot.

pub(crate) mod draft;
pub(crate) mod geometry;
mod look;
mod text;

use std::cmp::Ordering;
use std::sync::OnceLock;

use enpitsu_core::prelude::*;
use enpitsu_formats::OwnText;

use self::geometry::{Exact, Frame, Piece};
use crate::item;

pub static SPEC: Spec = Spec {
    id: "stained-glass",
    name: "Stained Glass",
    japanese: "ステンドグラス",
    aliases: &["sutendogurasu"],
    notes: Some(phrase!("stained-glass-notes")),
    filling: Filling { item_name, ..Filling::new(|puzzle| Slot::flags(pieces(puzzle), Ink::Shade), declare) },
    rules: &[BLACK.revealing(&reveal), WHITE, GRAY],
    codec: Some(&OwnText(&text::Text)),
    look: look::LOOK,
    key: KeyStyle::Own(look::key),
    recipe: Recipe {
        draft: draft::fresh,
        vary: draft::vary,
        geometric: false,
        picture: true,
        min_side: 3,
        ..Recipe::new(10, Symmetry::None, Thinning::To(50))
    },
    example: example!("stained-glass"),
    ..Spec::DEFAULTS
};

const BLACK: Rule = Rule::new(
    "black",
    phrase!("stained-glass-black"),
    &|check| check_circles(check, Colour::Black),
    &|puzzle, model| state_circles(puzzle, model, Colour::Black),
);
const WHITE: Rule = Rule::new(
    "white",
    phrase!("stained-glass-white"),
    &|check| check_circles(check, Colour::White),
    &|puzzle, model| state_circles(puzzle, model, Colour::White),
);
const GRAY: Rule =
    Rule::new("gray", phrase!("stained-glass-gray"), &|check| check_circles(check, Colour::Gray), &|puzzle, model| {
        state_circles(puzzle, model, Colour::Gray)
    });

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Colour {
    White,
    Gray,
    Black,
}

impl Colour {
    pub const ALL: [Colour; 3] = [Colour::Black, Colour::White, Colour::Gray];

    pub fn clue(self) -> Clue {
        Clue::Symbol(['○', '◍', '●'][self as usize], None)
    }

    /// Its name in files, and its key in the catalogue.
    fn key(self) -> &'static str {
        ["white", "gray", "black"][self as usize]
    }

    /// The colour that is true of a spot.
    fn of(spot: &Spot, answer: &Answer) -> Colour {
        let shaded = spot.pieces.iter().filter(|&&piece| answer.on(item(piece))).count();
        match (2 * shaded).cmp(&spot.pieces.len()) {
            Ordering::Less => Colour::White,
            Ordering::Equal => Colour::Gray,
            Ordering::Greater => Colour::Black,
        }
    }
}

struct Spot {
    at: Exact,
    /// The pieces that it touches.
    pieces: Vec<usize>,
}

struct Square {
    label: String,
    piece: usize,
}

struct Window {
    pieces: Vec<Piece>,
    /// `None` unless the pieces were given as a grid.
    grid: Option<Grid<Square>>,
    /// The spots of the circles that were read.
    spots: Vec<Spot>,
    /// The other corners and middles of edges, which only a setter needs.
    spare: OnceLock<Vec<Spot>>,
    frame: Frame,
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

struct Circle<'a> {
    spot: &'a Spot,
    place: Place,
}

/// The circles of a colour, in reading order.
fn circles(puzzle: &Puzzle, colour: Colour) -> Vec<Circle<'_>> {
    let window: &Window = puzzle.sheet();
    let own = puzzle.all_clues().filter(|&(_, clue)| clue == colour.clue());
    let mut circles: Vec<Circle> =
        own.filter_map(|(place, _)| Some(Circle { spot: window.spot(place)?, place })).collect();
    circles.sort_by_key(|circle| (circle.spot.at.y, circle.spot.at.x));
    circles
}

fn pieces(puzzle: &Puzzle) -> impl Iterator<Item = Place> {
    (0..puzzle.sheet::<Window>().pieces.len()).map(item)
}

/// Provides a flag for each piece.
fn declare(puzzle: &Puzzle, model: &mut Builder) {
    let shaded: Vec<Lit> = pieces(puzzle).map(|piece| model.flag(piece, &said::SHADED)).collect();
    model.provide(shaded);
}

fn item_name(puzzle: &Puzzle, index: u32) -> Message {
    let window: &Window = puzzle.sheet();
    match (window.pieces.get(index as usize), window.spot(Place::Item(index))) {
        (Some(piece), _) => msg!("stained-glass-piece", name = piece.name.clone()),
        (_, Some(spot)) => msg!("stained-glass-point", at = spot.at.to_string()),
        _ => msg!("stained-glass-unknown-spot"),
    }
}

fn check_circles(check: &mut Check, colour: Colour) {
    let answer = check.answer;
    for Circle { spot, .. } in circles(check.puzzle, colour) {
        let found = Colour::of(spot, answer);
        if found != colour {
            let evidence =
                spot.pieces.iter().map(|&piece| item(piece)).filter(|piece| answer.on(piece) == (found > colour));
            check.fail(evidence, || {
                msg!("stained-glass-wrong-share", found = found.key(), colour = colour.key(), at = spot.at.to_string())
            });
        }
    }
}

fn state_circles(puzzle: &Puzzle, model: &mut Stating, colour: Colour) {
    let shaded = model.get::<Vec<Lit>>();
    for Circle { spot, place } in circles(puzzle, colour) {
        let (count, lits) = (spot.pieces.len(), spot.pieces.iter().map(|&piece| shaded[piece]));
        let (least, most) = match colour {
            Colour::White => (0, (count - 1) / 2),
            Colour::Gray => (count.div_ceil(2), count / 2),
            Colour::Black => (count / 2 + 1, count),
        };
        let text = || msg!("stained-glass-share", colour = colour.key(), at = spot.at.to_string(), least, most, count);
        let mut here = model.at(place, text);
        here.at_least(lits.clone(), least);
        here.at_most(lits, most);
    }
}

/// Circles of all three colours, since each is true of the answer whichever rules are in force.
fn reveal(puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
    let window: &Window = puzzle.sheet();
    let spots = window.spots.iter().chain(window.spare()).zip((window.pieces.len()..).map(item));
    let free = spots.filter(|(spot, place)| spot.pieces.len() > 1 && puzzle.clue(place).is_none());
    free.map(|(spot, place)| (place, Colour::of(spot, answer).clue())).collect()
}
