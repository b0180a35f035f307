//! Polygons with exact decimal corners, and how they are fitted to the page.

use std::cmp::Ordering;
use std::fmt;

use enpitsu_core::board::Size;
use enpitsu_core::scene::Point;
use num_bigint::BigInt;

pub(crate) const WHOLE_DIGITS: usize = 12;
pub(crate) const DECIMALS: usize = 24;
const ONE: i128 = 10i128.pow(DECIMALS as u32);
/// The most comparisons of a point with a box or an edge.
const WORK: usize = 400_000_000;

/// A point, in units of the last decimal.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Exact {
    pub x: i128,
    pub y: i128,
}

fn decimal(text: &str) -> Option<i128> {
    let (sign, text) = text.strip_prefix(['-', '−']).map_or((1, text), |rest| (-1, rest));
    let (whole, part) = text.split_once('.').unwrap_or((text, ""));
    let is_number = whole.len() + part.len() > 0 && whole.bytes().chain(part.bytes()).all(|byte| byte.is_ascii_digit());
    let (whole, part) = (whole.trim_start_matches('0'), part.trim_end_matches('0'));
    if !is_number || whole.len() > WHOLE_DIGITS || part.len() > DECIMALS {
        return None;
    }
    let digits = whole.bytes().chain(part.bytes()).fold(0, |value, byte| value * 10 + i128::from(byte - b'0'));
    Some(sign * digits * 10i128.pow((DECIMALS - part.len()) as u32))
}

impl Exact {
    pub fn whole(x: i32, y: i32) -> Exact {
        Exact { x: i128::from(x) * ONE, y: i128::from(y) * ONE }
    }

    pub fn parse(text: &str) -> Option<Exact> {
        let (x, y) = text.split_once(',')?;
        Some(Exact { x: decimal(x)?, y: decimal(y)? })
    }
}

impl fmt::Display for Exact {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [x, y] = [self.x, self.y].map(|value| {
            let (sign, whole, part) = (if value < 0 { "-" } else { "" }, value.abs() / ONE, value.abs() % ONE);
            format!("{sign}{whole}.{part:0DECIMALS$}").trim_end_matches('0').trim_end_matches('.').to_string()
        });
        write!(f, "{x},{y}")
    }
}

pub(crate) struct Piece {
    pub name: String,
    pub polygons: Vec<Vec<Exact>>,
}

fn edges(polygon: &[Exact]) -> impl Iterator<Item = [Exact; 2]> + '_ {
    polygon.iter().zip(polygon.iter().cycle().skip(1)).map(|(&a, &b)| [a.min(b), a.max(b)])
}

impl Piece {
    /// The edges of its polygons, without the seams that two of them share.
    pub fn outer_edges(&self) -> Vec<[Exact; 2]> {
        let mut all: Vec<[Exact; 2]> = self.polygons.iter().flat_map(|polygon| edges(polygon)).collect();
        all.sort_unstable();
        all.chunk_by(|a, b| a == b).filter(|same| same.len() % 2 == 1).map(|same| same[0]).collect()
    }
}

/// The corners of the pieces and the middles of their edges, sorted.
pub(crate) fn landmarks(pieces: &[Piece]) -> Vec<Exact> {
    let marks = |[a, b]: [Exact; 2]| {
        let exact = (a.x + b.x) % 2 == 0 && (a.y + b.y) % 2 == 0;
        [a, b].into_iter().chain(exact.then_some(Exact { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }))
    };
    let mut points: Vec<Exact> = pieces.iter().flat_map(Piece::outer_edges).flat_map(marks).collect();
    points.sort_unstable();
    points.dedup();
    points
}

/// Whether a point is on the rim of a polygon or inside it, by the edges that pass above the point.
fn covers(polygon: &[Exact], point: Exact, work: &mut usize) -> bool {
    let mut inside = false;
    *work += polygon.len();
    for [a, b] in edges(polygon).filter(|[a, b]| (a.x..=b.x).contains(&point.x)) {
        let side = if point.y < a.y.min(b.y) {
            Ordering::Less
        } else if point.y > a.y.max(b.y) {
            Ordering::Greater
        } else if a.x == b.x || a.y == b.y {
            Ordering::Equal
        } else {
            *work += 40;
            (BigInt::from(point.y - a.y) * (b.x - a.x)).cmp(&(BigInt::from(b.y - a.y) * (point.x - a.x)))
        };
        if side.is_eq() {
            return true;
        }
        inside ^= side.is_gt() && point.x < b.x;
    }
    inside
}

/// The least and the greatest coordinates.
fn bounds(points: impl Iterator<Item = Exact>) -> [Exact; 2] {
    let widen = |[low, high]: [Exact; 2], [own, _]: [Exact; 2]| {
        [Exact { x: low.x.min(own.x), y: low.y.min(own.y) }, Exact { x: high.x.max(own.x), y: high.y.max(own.y) }]
    };
    points.map(|point| [point; 2]).reduce(widen).unwrap_or([Exact::whole(0, 0); 2])
}

#[derive(Clone, Copy)]
struct Numbered {
    at: Exact,
    number: usize,
}

/// The points between two upright lines, from the top down.
struct Strip {
    left: i128,
    right: i128,
    points: Vec<Numbered>,
}

impl Strip {
    /// From left to right, as many strips as each has points, so that neither a wide piece nor a tall one meets many.
    fn all(points: &[Exact]) -> Vec<Strip> {
        let mut order: Vec<Numbered> = points.iter().zip(0..).map(|(&at, number)| Numbered { at, number }).collect();
        order.sort_unstable_by_key(|point| point.at);
        let strip = |own: &mut [Numbered]| {
            let (left, right) = (own[0].at.x, own[own.len() - 1].at.x);
            own.sort_unstable_by_key(|point| point.at.y);
            Strip { left, right, points: own.to_vec() }
        };
        order.chunks_mut(points.len().isqrt().max(1)).map(strip).collect()
    }
}

/// The pieces that each point touches. `None` if so many overlap that this would take too long.
pub(crate) fn touched(pieces: &[Piece], points: &[Exact]) -> Option<Vec<Vec<usize>>> {
    let strips = Strip::all(points);
    let (mut touched, mut work) = (vec![Vec::new(); points.len()], 0);
    for (index, polygon) in
        pieces.iter().enumerate().flat_map(|(index, piece)| piece.polygons.iter().map(move |own| (index, own)))
    {
        let [low, high] = bounds(polygon.iter().copied());
        let first = strips.partition_point(|strip| strip.right < low.x);
        for strip in strips[first..].iter().take_while(|strip| strip.left <= high.x) {
            let below = &strip.points[strip.points.partition_point(|point| point.at.y < low.y)..];
            for &Numbered { at, number } in below.iter().take_while(|point| point.at.y <= high.y) {
                work += 1;
                let near = (low.x..=high.x).contains(&at.x) && touched[number].last() != Some(&index);
                if near && covers(polygon, at, &mut work) {
                    touched[number].push(index);
                    work += 20;
                }
            }
            work += strip.points.len().ilog2() as usize;
            if work > WORK {
                return None;
            }
        }
    }
    Some(touched)
}

/// From exact coordinates to those of the picture, in which a usual piece is about as large as a cell.
pub(crate) struct Frame {
    origin: Exact,
    scale: f64,
    pub size: Size,
}

impl Frame {
    pub fn new(pieces: &[Piece]) -> Frame {
        let polygons = || pieces.iter().flat_map(|piece| &piece.polygons);
        let [origin, end] = bounds(polygons().flatten().copied());
        let [width, height] =
            [end.x - origin.x, end.y - origin.y].map(|side| (side / 1000) as f64 / (ONE / 1000) as f64);
        let usual = (width * height / polygons().count().max(1) as f64).sqrt();
        let longest = width.max(height).max(1e-21);
        // Coordinates of a handy size are kept as they are, so that rows can be counted off them.
        let scale = if (0.6..=3.0).contains(&usual) { 1.0 } else { 1.4 / usual.max(longest / 1000.0) };
        let scale = scale.min(Size::MAX_SIDE as f64 / longest);
        let side = |length: f64| ((length * scale - 1e-6).ceil() as i32).clamp(1, Size::MAX_SIDE as i32);
        Frame { origin, scale, size: Size::of(side(width), side(height)) }
    }

    pub fn point(&self, at: Exact) -> Point {
        let [x, y] =
            [at.x - self.origin.x, at.y - self.origin.y].map(|own| (own as f64 / ONE as f64 * self.scale) as f32);
        (x, y)
    }

    /// A point inside a piece: the middle of the first stretch of its first polygon, half way down.
    pub fn inside(&self, piece: &Piece) -> Point {
        let [low, high] = bounds(piece.polygons[0].iter().copied());
        let ((left, top), (_, bottom)) = (self.point(low), self.point(high));
        let y = top.midpoint(bottom);
        let sides = edges(&piece.polygons[0]).map(|ends| ends.map(|end| self.point(end)));
        let crossing = sides
            .filter(|&[(_, y1), (_, y2)]| (y1 > y) != (y2 > y))
            .map(|[(x1, y1), (x2, y2)]| x1 + (y - y1) / (y2 - y1) * (x2 - x1));
        let mut crossings: Vec<f32> = crossing.collect();
        crossings.sort_by(f32::total_cmp);
        (crossings.get(..2).map_or(left, |ends| ends[0].midpoint(ends[1])), y)
    }
}
