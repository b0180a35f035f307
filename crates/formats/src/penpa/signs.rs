//! What a reader sees in a mark, whichever of Penpa+'s many ways it was drawn in.

use std::collections::BTreeMap;

use enpitsu_core::prelude::*;
use enpitsu_core::text::fold;

use super::drawing::{BLACK, DARK_GREY, DOUBLE, GREY, Half, LIGHT_GREY, Mark, Pen};

/// By the digit after the `_` of a text in arrow mode.
pub(super) const TEXT_ARROWS: [Dir; 4] = [Dir::Up, Dir::Left, Dir::Right, Dir::Down];
/// By the value of a firefly, from 1.
pub(super) const FIREFLY_DOTS: [Dir; 4] = [Dir::Right, Dir::Down, Dir::Left, Dir::Up];
/// By half the value of an arrow. Those between are diagonal.
pub(super) const SHAPE_ARROWS: [Dir; 4] = [Dir::Left, Dir::Up, Dir::Right, Dir::Down];
/// By the number of the flag of an arrow that runs along a side, from 1.
const SIDE_ARROWS: [Dir; 8] = [Dir::Right, Dir::Down, Dir::Left, Dir::Up, Dir::Left, Dir::Up, Dir::Right, Dir::Down];
/// The styles of line that are as thin as the grid's, or dotted.
const FAINT: [u8; 4] = [1, 11, 12, 80];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Sign {
    Dark,
    Grey,
    Colour,
    /// It may be blank.
    Text(String),
    Small(u8, String),
    Circle {
        is_black: bool,
    },
    Arrow(Dir),
    /// A cell for sums.
    Split,
    /// Its name is without its size.
    Shape(String, u8),
    Stroke(Pen),
    DoubleLine,
    CageSide(Dir),
    Hole,
    Other(&'static str),
}

impl Sign {
    /// Whether it may be there only to set a clue off.
    pub fn is_trimming(&self) -> bool {
        matches!(self, Sign::Dark | Sign::Grey | Sign::Colour | Sign::Circle { .. })
    }

    /// Whether it shows at all.
    pub fn is_seen(&self) -> bool {
        *self != Sign::Text(String::new())
    }

    /// For a warning.
    pub fn name(&self) -> Message {
        match self {
            Sign::Text(text) | Sign::Small(_, text) => msg!("penpa-text", text = quote(text)),
            Sign::Shape(shape, _) => msg!("penpa-shape", shape = quote(shape)),
            Sign::Dark | Sign::Grey | Sign::Colour => msg!("penpa-mark", kind = "shading"),
            Sign::Circle { .. } => msg!("penpa-mark", kind = "circle"),
            Sign::Arrow(_) => msg!("penpa-mark", kind = "arrows"),
            Sign::Split => msg!("penpa-mark", kind = "split"),
            Sign::Stroke(_) | Sign::DoubleLine => msg!("penpa-mark", kind = "line"),
            Sign::CageSide(_) => msg!("penpa-mark", kind = "cage"),
            Sign::Hole => msg!("penpa-mark", kind = "hole"),
            Sign::Other(kind) => msg!("penpa-mark", kind = *kind),
        }
    }
}

/// The signs at one place.
#[derive(Clone, Debug, Default)]
pub(super) struct Spot {
    pub signs: Vec<Sign>,
}

impl Spot {
    pub fn of<'a>(marks: impl IntoIterator<Item = &'a Mark>) -> Spot {
        let mut spot = Spot::default();
        for sign in marks.into_iter().flat_map(signs) {
            if !spot.signs.contains(&sign) {
                spot.signs.push(sign);
            }
        }
        // A black disc cannot be seen on a black cell.
        if spot.signs.contains(&Sign::Dark) && spot.signs.iter().any(|sign| matches!(sign, Sign::Text(_))) {
            spot.take(&Sign::Circle { is_black: true });
        }
        spot
    }

    /// Removes a sign, and says whether it was there.
    pub fn take(&mut self, wanted: &Sign) -> bool {
        self.take_with(|sign| (sign == wanted).then_some(())).is_some()
    }

    /// Removes the first sign that means something, and returns what.
    pub fn take_with<T>(&mut self, meaning: impl Fn(&Sign) -> Option<T>) -> Option<T> {
        let (index, found) = self.signs.iter().enumerate().find_map(|(index, sign)| Some((index, meaning(sign)?)))?;
        self.signs.remove(index);
        Some(found)
    }

    /// Removes all the signs of some marks, unless one is missing.
    pub fn take_all(&mut self, marks: &[Mark]) -> bool {
        let wanted = Spot::of(marks).signs;
        let has_all = wanted.iter().all(|sign| self.signs.contains(sign));
        self.signs.retain(|sign| !(has_all && wanted.contains(sign)));
        has_all
    }
}

pub(super) type Spots = BTreeMap<Half, Spot>;

pub(super) fn spots(marks: &[(Half, Mark)]) -> Spots {
    let mut by_place: BTreeMap<Half, Vec<&Mark>> = BTreeMap::new();
    marks.iter().for_each(|(at, mark)| by_place.entry(*at).or_default().push(mark));
    by_place.into_iter().map(|(at, marks)| (at, Spot::of(marks))).collect()
}

fn signs(mark: &Mark) -> Vec<Sign> {
    let tidy = |text: &str| fold(text).trim().to_string();
    vec![match *mark {
        Mark::Ground(BLACK | DARK_GREY) => Sign::Dark,
        Mark::Ground(LIGHT_GREY | GREY) => Sign::Grey,
        Mark::Ground(_) => Sign::Colour,
        Mark::Text { ref text, style, mode } => {
            let arrow =
                |(text, digit): (&str, &str)| Some((tidy(text), *TEXT_ARROWS.get(digit.parse::<usize>().ok()?)?));
            let (text, dir) = text
                .rsplit_once('_')
                .filter(|_| mode == "2")
                .and_then(arrow)
                .map_or((tidy(text), None), |(text, dir)| (text, Some(dir)));
            let circle = matches!(style, 5..=7 | 11).then_some(Sign::Circle { is_black: style == 7 });
            return [Sign::Text(text)].into_iter().chain(dir.map(Sign::Arrow)).chain(circle).collect();
        }
        Mark::Small { ref text, .. } if text.trim().is_empty() => return Vec::new(),
        Mark::Small { quarter, ref text, .. } => Sign::Small(quarter, tidy(text)),
        Mark::Shape { ref shape, value } => return shape_signs(shape, value),
        Mark::Stroke { pen: Pen::Border, style } if FAINT.contains(&style) => Sign::Other("line"),
        Mark::Stroke { pen: Pen::Line, style: DOUBLE } => Sign::DoubleLine,
        Mark::Stroke { pen, .. } => Sign::Stroke(pen),
        Mark::CageSide(dir) => Sign::CageSide(dir),
        Mark::Hole => Sign::Hole,
        Mark::Other(kind) => Sign::Other(kind),
    }]
}

fn shape_signs(shape: &str, value: u8) -> Vec<Sign> {
    let name = ["_LL", "_L", "_M", "_SS", "_S"].iter().find_map(|size| shape.strip_suffix(size)).unwrap_or(shape);
    let index = usize::from(value).saturating_sub(1);
    vec![match (name, value) {
        ("circle", 1 | 2 | 8) => Sign::Circle { is_black: value == 2 },
        ("ox_B" | "ox_E" | "ox_G", 1) => Sign::Circle { is_black: false },
        ("square", 2) => Sign::Dark,
        ("kakuro", _) => Sign::Split,
        ("line", 1) => Sign::Text("-".into()),
        ("line", 2) => Sign::Text("|".into()),
        ("line", 5) => Sign::Text("+".into()),
        ("star", 1..=3) => Sign::Shape("star".into(), 2),
        ("firefly", 1..=5) => {
            return [Sign::Circle { is_black: false }]
                .into_iter()
                .chain(FIREFLY_DOTS.get(index).copied().map(Sign::Arrow))
                .collect();
        }
        (_, 1..=8) if name.starts_with("arrow_fouredge") => Sign::Arrow(SIDE_ARROWS[index]),
        ("arrow_cross" | "arrow_fourtip", 1..=4) => Sign::Arrow(SHAPE_ARROWS[index]),
        (_, 1 | 3 | 5 | 7) if name.starts_with("arrow") && !name.starts_with("arrow_GP") => {
            Sign::Arrow(SHAPE_ARROWS[index / 2])
        }
        _ => Sign::Shape(name.into(), value),
    }]
}
