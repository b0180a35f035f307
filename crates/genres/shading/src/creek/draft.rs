//! Drafting a Creek along its solving path. Each number settles the open cells around it, all to one shade, and the
//! need to stay connected settles others for nothing.

use enpitsu_core::drafting::shading::Cuts;
use enpitsu_core::prelude::*;

/// What a point needs to get a new number.
struct Demand {
    least_open: usize,
    most_neighbours: usize,
    /// Whether it is passed over if an image of it would settle little, or if its cells cannot be shaded as wished.
    is_choosy: bool,
}

/// First come numbers that have little company and settle much, and last whatever settles the rest.
const DEMANDS: [Demand; 4] = [
    Demand { least_open: 2, most_neighbours: 1, is_choosy: true },
    Demand { least_open: 2, most_neighbours: 4, is_choosy: true },
    Demand { least_open: 2, most_neighbours: 4, is_choosy: false },
    Demand { least_open: 1, most_neighbours: 4, is_choosy: false },
];
/// A 0 or a 4 is a way in. One is laid for this many cells. More come by themselves, up to the published one in ten.
const CELLS_AN_OPENING: usize = 100;

struct Bed {
    /// By cell: whether it is shaded, once that is settled. The cells that are not shaded stay connected.
    shades: Grid<Option<bool>>,
    numbered: PlaceMap<bool>,
    shaded: usize,
    unshaded: usize,
    /// The points at which something has changed since they were looked at.
    stirred: Vec<Corner>,
    cuts: Cuts,
}

pub(super) fn along_path(drafting: &mut Drafting) -> Option<Draft> {
    let size = drafting.size;
    let (shades, numbered) = (Grid::filled(size, None), PlaceMap::new(size));
    let mut bed = Bed { shades, numbered, shaded: 0, unshaded: 0, stirred: Vec::new(), cuts: Cuts::new(size) };
    for point in drafting.shuffled(size.inner_corners()).into_iter().take(size.area().div_ceil(CELLS_AN_OPENING)) {
        bed.settle(point, false, drafting);
    }
    for demand in &DEMANDS {
        let mut is_stuck = false;
        while !std::mem::replace(&mut is_stuck, true) {
            for point in drafting.shuffled(size.corners().filter(|&point| !bed.open_at(point).is_empty())) {
                if bed.suits(point, demand, drafting.symmetry) && bed.settle(point, demand.is_choosy, drafting) {
                    is_stuck = false;
                    // The images of earlier numbers cost nothing more, so each is used while it still settles much.
                    while let Some(image) = bed.stirred.pop() {
                        if bed.numbered[image] && (2..4).contains(&bed.open_at(image).len()) {
                            bed.settle(image, false, drafting);
                        }
                    }
                }
            }
        }
    }
    let (mut puzzle, mut answer) = (drafting.blank(), Answer::new(size));
    for cell in size.cells() {
        answer.set(cell, i32::from(bed.shades[cell]?));
    }
    // Thinning reaches a harder puzzle only if it has other numbers to keep than those of the easy path. One published
    // board in four has numbers on half of its points, and the same style has thinning stop there.
    let spare = match (drafting.leaning(Aspect::Clues, 1, 4), drafting.difficulty) {
        (4, _) => 0.5,
        (_, Difficulty::Easy) => 0.0,
        (_, Difficulty::Medium) => 0.06,
        _ => 0.14,
    };
    for point in drafting.in_time(size.corners()) {
        if drafting.chance(spare) {
            bed.number(point, drafting.symmetry);
        }
    }
    for (place, clue) in puzzle.reveal(&answer) {
        puzzle.set(place, bed.numbered[place].then_some(clue));
    }
    Some(Draft { puzzle, answer })
}

impl Bed {
    fn open_at(&self, point: Corner) -> Vec<Cell> {
        point.cells().into_iter().filter(|&cell| self.shades.get(cell) == Some(&None)).collect()
    }

    fn suits(&self, point: Corner, demand: &Demand, symmetry: Symmetry) -> bool {
        let ends = point.edges().into_iter().flat_map(Edge::corners);
        let neighbours = ends.filter(|&end| end != point && self.numbered[end]).count();
        let is_inner = point.cells().iter().all(|&cell| self.shades.size().contains(cell));
        match self.open_at(point).len() {
            0 | 4 => false,
            _ if self.numbered[point] => true,
            _ if demand.is_choosy && self.images(point, symmetry).any(|image| self.open_at(image).len() < 2) => false,
            // Five published numbers in six stand off the rim, so the rim waits.
            open => {
                open >= demand.least_open
                    && neighbours <= demand.most_neighbours
                    && (is_inner || demand.most_neighbours > 1)
            }
        }
    }

    fn number(&mut self, point: Corner, symmetry: Symmetry) {
        for image in self.images(point, symmetry) {
            self.numbered[image] = true;
            self.stirred.push(image);
        }
    }

    fn images(&self, point: Corner, symmetry: Symmetry) -> impl Iterator<Item = Corner> + use<> {
        let orbit = symmetry.orbit(point, self.shades.size()).into_iter();
        orbit.filter_map(|image| if let Place::Corner(corner) = image { Some(corner) } else { None })
    }

    /// Numbers a point, and gives its open cells one shade. Returns whether it did.
    fn settle(&mut self, point: Corner, is_choosy: bool, drafting: &mut Drafting) -> bool {
        let open = self.open_at(point);
        let shows = |shade: bool| point.cells().iter().any(|&cell| self.shades.get(cell) == Some(&Some(shade)));
        // Published solutions shade 43 to 56 cells in 100. The aim is higher, since some cells cannot be shaded.
        let is_light =
            100 * self.shaded <= drafting.leaning(Aspect::Ink, 52, 72) as usize * (self.shaded + self.unshaded);
        // The chances lean toward that share, and away from another 0 or 4.
        let chance = match (shows(true), shows(false)) {
            (true, false) => 0.25,
            (false, true) => 1.0,
            _ if is_light => 0.95,
            _ => 0.5,
        };
        let wants_shade = drafting.chance(chance);
        if wants_shade && self.shade(&open) {
            self.shaded += open.len();
        } else if wants_shade && is_choosy {
            return false;
        } else {
            open.iter().for_each(|&cell| self.shades[cell] = Some(false));
            self.unshaded += open.len();
        }
        self.number(point, drafting.symmetry);
        self.keep_connected(open);
        true
    }

    /// Shades all of some cells, or none if that would part the others.
    fn shade(&mut self, cells: &[Cell]) -> bool {
        for &cell in cells {
            if self.cuts.piece(cell, |other| self.shades[other] != Some(true)).is_some() {
                cells.iter().for_each(|&cell| self.shades[cell] = None);
                return false;
            }
            self.shades[cell] = Some(true);
        }
        true
    }

    /// Unshades the open cells near some `settled` ones that are the only way between unshaded cells.
    fn keep_connected(&mut self, mut settled: Vec<Cell>) {
        while let Some(from) = settled.pop() {
            self.stirred.extend(from.corners());
            for cell in from.corners().into_iter().flat_map(Corner::cells) {
                if self.shades.get(cell) != Some(&None) {
                    continue;
                }
                let piece = self.cuts.piece(cell, |other| self.shades[other] != Some(true)).unwrap_or_default();
                let shut_in = piece.iter().filter(|&&other| self.shades[other].is_some()).count();
                if (1..self.unshaded).contains(&shut_in) {
                    self.shades[cell] = Some(false);
                    self.unshaded += 1;
                    settled.push(cell);
                }
            }
        }
    }
}
