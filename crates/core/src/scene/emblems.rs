//! The small figures that stand in cells.

use super::{Layer, Painter, Point, Shape, Tone};

/// A figure, with its corners measured in cells from the middle of its own.
#[derive(Clone, Copy)]
pub struct Emblem {
    /// What a terminal shows for it.
    pub symbol: char,
    pub corners: &'static [Point],
}

impl Emblem {
    #[rustfmt::skip]
    pub const STAR: Emblem = Emblem {
        symbol: '★',
        corners: &[
            (0.0, -0.37), (0.1, -0.1), (0.38, -0.09), (0.16, 0.08), (0.24, 0.35),
            (0.0, 0.2), (-0.24, 0.35), (-0.16, 0.08), (-0.38, -0.09), (-0.1, -0.1),
        ],
    };

    pub const TENT: Emblem = Emblem {
        symbol: '▲',
        corners: &[(0.0, -0.33), (0.38, 0.3), (0.12, 0.3), (0.0, 0.0), (-0.12, 0.3), (-0.38, 0.3)],
    };

    /// By value, from 1. See [`Ink::Triangle`](crate::genre::Ink::Triangle).
    pub const TRIANGLES: [Emblem; 4] = [
        Emblem { symbol: '◣', corners: &[(-0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)] },
        Emblem { symbol: '◢', corners: &[(0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)] },
        Emblem { symbol: '◥', corners: &[(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5)] },
        Emblem { symbol: '◤', corners: &[(-0.5, -0.5), (0.5, -0.5), (-0.5, 0.5)] },
    ];
}

impl Painter {
    pub fn emblem(&mut self, layer: Layer, tone: Tone, at @ (x, y): Point, emblem: Emblem) {
        let points = emblem.corners.iter().map(|(right, down)| (x + right, y + down)).collect();
        self.push(layer, tone, Shape::Emblem { points, at, symbol: emblem.symbol });
    }
}
