//! Symmetries of a board.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Motion, Place, Size};
use crate::error::{Error, Result};
use crate::msg;
use crate::words::{Join, joined, quote};

/// A way in which a pattern of clues or rooms maps onto itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Symmetry {
    /// No symmetry is asked for.
    None,
    /// A turn by 180 degrees.
    HalfTurn,
    /// A turn by 90 degrees.
    QuarterTurn,
    /// The left half mirrors the right.
    MirrorLeftRight,
    /// The top half mirrors the bottom.
    MirrorTopBottom,
    /// Both mirrors at once.
    Mirrors,
    /// A mirror along the diagonal from the top left.
    Diagonal,
    /// A mirror along the diagonal from the top right.
    AntiDiagonal,
}

const NAMES: [(Symmetry, &str); 8] = [
    (Symmetry::None, "none"),
    (Symmetry::HalfTurn, "half-turn"),
    (Symmetry::QuarterTurn, "quarter-turn"),
    (Symmetry::MirrorLeftRight, "mirror-left-right"),
    (Symmetry::MirrorTopBottom, "mirror-top-bottom"),
    (Symmetry::Mirrors, "mirrors"),
    (Symmetry::Diagonal, "diagonal"),
    (Symmetry::AntiDiagonal, "anti-diagonal"),
];

impl Symmetry {
    /// Every symmetry, starting with [`Symmetry::None`].
    pub fn all() -> impl Iterator<Item = Symmetry> {
        NAMES.into_iter().map(|(symmetry, _)| symmetry)
    }
}

#[doc(hidden)]
impl Symmetry {
    pub fn name(self) -> &'static str {
        let (_, name) = NAMES[self as usize];
        name
    }

    pub fn fits(self, size: Size) -> bool {
        size.rows == size.cols || !matches!(self, Symmetry::QuarterTurn | Symmetry::Diagonal | Symmetry::AntiDiagonal)
    }

    pub fn ensure_fits(self, size: Size) -> Result<()> {
        if !self.fits(size) {
            return Err(Error::request(msg!("symmetry-needs-square", symmetry = self.name(), size)));
        }
        Ok(())
    }

    /// The motions that keep it, apart from lying still.
    pub fn motions(self) -> &'static [Motion] {
        match self {
            Symmetry::None => &[],
            Symmetry::HalfTurn => &[Motion::HALF_TURN],
            Symmetry::QuarterTurn => &[Motion::CLOCKWISE, Motion::HALF_TURN, Motion::ANTICLOCKWISE],
            Symmetry::MirrorLeftRight => &[Motion::LEFT_RIGHT],
            Symmetry::MirrorTopBottom => &[Motion::TOP_BOTTOM],
            Symmetry::Mirrors => &[Motion::LEFT_RIGHT, Motion::TOP_BOTTOM, Motion::HALF_TURN],
            Symmetry::Diagonal => &[Motion::DIAGONAL],
            Symmetry::AntiDiagonal => &[Motion::ANTI_DIAGONAL],
        }
    }

    /// The images of a place, itself first and with repeats, in an order that is the same for every place.
    pub fn images(self, place: Place, size: Size) -> Vec<Place> {
        let motions = if place.half().is_some() { self.motions() } else { &[] };
        std::iter::once(place).chain(motions.iter().map(|motion| motion.place(place, size))).collect()
    }

    /// The distinct images of a place, sorted.
    pub fn orbit(self, place: impl Into<Place>, size: Size) -> Vec<Place> {
        let mut orbit = self.images(place.into(), size);
        orbit.sort_unstable();
        orbit.dedup();
        orbit
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Symmetry {
    type Err = Error;

    fn from_str(name: &str) -> Result<Symmetry> {
        let wanted = name.to_lowercase().replace([' ', '_'], "-");
        Symmetry::all().find(|symmetry| symmetry.name() == wanted).ok_or_else(|| {
            let choices = joined(Join::Commas, Symmetry::all().map(Symmetry::name));
            Error::request(msg!("not-a-symmetry", name = quote(name), choices))
        })
    }
}
