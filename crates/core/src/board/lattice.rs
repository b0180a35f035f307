//! The two grids on which lines are drawn.

use super::{Place, Site, Size};

/// Where a line runs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lattice {
    /// From centre to centre, across edges.
    Centres,
    /// From corner to corner, along edges.
    Corners,
}

impl Lattice {
    pub fn points(self, size: Size) -> Vec<Place> {
        if self == Lattice::Centres { Site::Cells } else { Site::Corners }.places(size)
    }

    /// The areas between the lines that can lie inside a loop.
    pub fn faces(self, size: Size) -> Vec<Place> {
        if self == Lattice::Centres { Site::InnerCorners } else { Site::Cells }.places(size)
    }
}
