//! Beams that enter from the margin and are turned by diagonal mirrors.
//!
//! A beam with few enough routes has them listed, and one of them is chosen. Any other is only followed as far as the
//! cells are decided, which is complete but deduces little.

use enpitsu_core::prelude::*;
use enpitsu_kernel::{Conflict, Context, Propagator};
use enpitsu_rules::constraints::table::{Ways, one_of};

/// The most cells that the listing of one beam's routes may step through, which keeps it to milliseconds.
const LISTING_STEPS: usize = 400_000;
/// Each change on the board costs a pass over the bit sets of the routes, so more would cost more than they prune.
const MOST_ROUTES: usize = 8000;
/// Routes with this many turns are never listed: the numbers of turns are the bits of a `u16`.
pub(super) const MOST_TURNS: u32 = 16;

/// A beam with more routes than this does not keep them for its words, since a step would seldom leave only a few.
const MOST_ROUTES_TOLD: usize = 500;
/// A step lists the routes that are left if they have at most this many turns in all.
const FEW_TURNS: usize = 6;
/// With more facts than this, a step that has several routes left has no words to spare for them.
const FEW_FACTS: usize = 3;

/// What a cell may hold: nothing, `\` or `/`. Exactly one of the literals holds.
pub(crate) type Mirror = [Lit; 3];

#[derive(Clone)]
pub(crate) struct Beam {
    /// The cell of the margin at which it enters.
    pub start: Cell,
    /// The cells of the margin at which it may leave.
    pub ends: Vec<Cell>,
    pub turns: Option<u32>,
}

/// The direction from a cell of the margin into the board.
pub(crate) fn inward(size: Size, start: Cell) -> Dir {
    Dir::ALL.into_iter().find(|&dir| size.contains(start.step(dir))).unwrap_or(Dir::Down)
}

/// The direction after a cell that holds nothing (0), `\` (1) or `/` (2).
pub(super) fn turned(dir: Dir, content: usize) -> Dir {
    Dir::ALL[dir as usize ^ [0, 2, 3][content]]
}

/// What the beams so far say about the mirrors that are hit.
pub(super) struct Hits {
    /// For each cell, whether each beam with listed routes hits a mirror there.
    by_cell: Grid<Vec<Lit>>,
    are_all_listed: bool,
    beams: Vec<Beam>,
}

impl Hits {
    pub fn new(size: Size) -> Hits {
        Hits { by_cell: Grid::filled(size, Vec::new()), are_all_listed: true, beams: Vec::new() }
    }
}

/// A beam keeps to its ends and turns. Each room has one mirror, which the caller states. Returns false if there is no
/// point in stating more.
pub(super) fn shine(
    model: &mut Constraints,
    mirrors: &Grid<Mirror>,
    rooms: &Rooms,
    beam: Beam,
    name: &dyn Fn() -> Arg,
    hits: &mut Hits,
) -> bool {
    // For search, what the short beams decide thins out the routes of the long ones.
    if !model.spend(4 * mirrors.size().area()) || !model.look_ahead() {
        model.require(Lit::FALSE);
        return false;
    }
    let allowed = Grid::from_fn(mirrors.size(), |cell| mirrors[cell].map(|lit| model.known(lit) != Some(false)));
    match Listing::run(model, rooms, &allowed, &beam) {
        Some(routes) => choose_route(model, mirrors, rooms, &routes, name, hits),
        None => {
            hits.are_all_listed = false;
            trace(model, mirrors, vec![beam.clone()], false);
        }
    }
    hits.beams.push(beam);
    true
}

fn choose_route(
    model: &mut Constraints,
    mirrors: &Grid<Mirror>,
    rooms: &Rooms,
    routes: &[Route],
    name: &dyn Fn() -> Arg,
    hits: &mut Hits,
) {
    let (mut hit, mut ways) = (Grid::filled(mirrors.size(), Lit::FALSE), Ways::default());
    let (mut told, is_told) = (Vec::new(), model.is_stepwise() && routes.len() <= MOST_ROUTES_TOLD);
    for route in routes {
        let mut lits = Vec::with_capacity(4 * route.len());
        for &(cell, content) in route {
            lits.push(mirrors[cell][content]);
            if content != 0 {
                if hit[cell] == Lit::FALSE {
                    hit[cell] = model.possibility(cell, || msg!("kin-kon-kan-turns-at", beam = name(), subject = cell));
                    hits.by_cell[cell].push(hit[cell]);
                }
                lits.extend([hit[cell], !mirrors[cell][0]]);
                lits.extend(rooms.holding(cell).iter().filter(|&&mate| mate != cell).map(|&mate| mirrors[mate][0]));
            }
        }
        if !model.spend(lits.len() / 4) {
            return;
        }
        if is_told {
            let turns = route.iter().filter(|&&(_, content)| content != 0).map(|&(cell, _)| cell);
            told.push(Told { turns: turns.collect(), needs: lits.clone() });
        }
        ways.add(lits.into_iter().filter(|&lit| model.known(lit) != Some(true)));
    }
    one_of(model, ways, hit.values().iter().copied(), Pace::Local);
    if let Some(count) = told.first().map(|route| route.turns.len()) {
        model.detail(|| {
            let beam = name();
            Box::new(move |occasion| {
                few_routes(&beam, &told, &hit, occasion)
                    .unwrap_or_else(|| msg!("kin-kon-kan-must-arrive", beam = beam.clone(), numbered = true, count))
            })
        });
    }
}

/// A route, as a step tells it.
struct Told {
    turns: Vec<Cell>,
    needs: Vec<Lit>,
}

/// Words that list the routes that are left, if those are few.
fn few_routes(beam: &Arg, routes: &[Told], hit: &Grid<Lit>, occasion: &Occasion) -> Option<Message> {
    let holds = |lit: Lit| (occasion.is_known)(lit) || occasion.premises.contains(&lit);
    let certain: Vec<Lit> = hit.values().iter().copied().filter(|&lit| holds(lit)).collect();
    let is_left = |route: &&Told| {
        certain.iter().all(|lit| route.needs.contains(lit)) && !route.needs.iter().any(|&lit| holds(!lit))
    };
    let left: Vec<&Told> = routes.iter().filter(is_left).collect();
    let (turns, is_brief) = (left.iter().map(|route| route.turns.len()).sum(), occasion.sets.len() <= FEW_FACTS);
    let spelt = |route: &&Told| msg!("kin-kon-kan-route", cells = list(&route.turns));
    let is_worth_listing =
        (1..=FEW_TURNS).contains(&turns) && !occasion.sets.is_empty() && (is_brief || left.len() == 1);
    is_worth_listing.then(|| {
        let routes = either(left.iter().map(spelt));
        msg!("kin-kon-kan-few-routes", beam = beam.clone(), routes, count = left.len(), is_brief)
    })
}

/// Follows beams through decided cells. It judges each beam, or with `hit_all` whether they miss a mirror.
pub(crate) fn trace(model: &mut Constraints, mirrors: &Grid<Mirror>, beams: Vec<Beam>, hit_all: bool) {
    let watches = mirrors.values().iter().flatten().map(|&lit| (lit, 0)).collect();
    model.propagator(
        Tracer { mirrors: mirrors.clone(), beams, hit_all },
        if hit_all { Pace::Global } else { Pace::Local },
        watches,
    );
}

pub(super) fn state_all_hit(puzzle: &Puzzle, model: &mut Stating) {
    let (mirrors, hits) = (model.get::<Grid<Mirror>>(), model.get::<Hits>());
    if !hits.are_all_listed {
        return trace(&mut model.everywhere(|| msg!("kin-kon-kan-all-hit")), &mirrors, hits.beams.clone(), true);
    }
    for cell in puzzle.size.cells() {
        let empty = mirrors[cell][0];
        let mut here = model.at(cell, || msg!("kin-kon-kan-must-be-hit", cell, is_empty = false));
        here.any(hits.by_cell[cell].iter().copied().chain([empty]));
        here.detail(|| {
            Box::new(move |occasion| msg!("kin-kon-kan-must-be-hit", cell, is_empty = occasion.sets.contains(&empty)))
        });
    }
}

/// For a beam that enters a cell in a direction: the numbers of turns, up to `turns`, with which it might reach an end.
pub(super) fn reach(allowed: &Grid<[bool; 3]>, ends: &[Cell], turns: u32) -> Grid<[u16; 4]> {
    let size = allowed.size();
    let mut reach = Grid::filled(size, [0u16; 4]);
    let mut open: Vec<(Cell, Dir, u32)> = ends.iter().map(|&end| (end, inward(size, end), 0)).collect();
    // Walks back from the ends: `back` points against the beam, which has `after` turns to come.
    while let Some((next, back, after)) = open.pop() {
        let cell = next.step(back);
        let Some(allowed) = allowed.get(cell) else { continue };
        for content in (0..3).filter(|&content| allowed[content]) {
            let (back, after) = (turned(back, content), after + u32::from(content != 0));
            let reach = &mut reach[cell][back.opposite() as usize];
            if after <= turns && *reach >> after & 1 == 0 {
                *reach |= 1 << after;
                open.push((cell, back, after));
            }
        }
    }
    reach
}

/// The cells that a beam enters, each with what it holds.
type Route = Vec<(Cell, usize)>;

/// A depth-first walk through the routes of one beam.
struct Listing<'a> {
    rooms: &'a Rooms,
    allowed: &'a Grid<[bool; 3]>,
    reach: Grid<[u16; 4]>,
    /// What the route so far has found in each cell.
    contents: Grid<Option<usize>>,
    /// For each room: whether the route has met its mirror, and how many of its cells the route has not passed.
    met: Vec<bool>,
    unpassed: Vec<usize>,
    ends: &'a [Cell],
    route: Route,
    routes: Vec<Route>,
    steps: usize,
}

impl Listing<'_> {
    /// `None` if there are too many routes.
    fn run(model: &mut Builder, rooms: &Rooms, allowed: &Grid<[bool; 3]>, beam: &Beam) -> Option<Vec<Route>> {
        let (size, turns) = (model.size(), beam.turns.filter(|&turns| turns < MOST_TURNS)?);
        let mut listing = Listing {
            rooms,
            allowed,
            reach: reach(allowed, &beam.ends, turns),
            contents: Grid::filled(size, None),
            met: vec![false; rooms.len()],
            unpassed: rooms.iter().map(<[Cell]>::len).collect(),
            ends: &beam.ends,
            route: Vec::new(),
            routes: Vec::new(),
            steps: 0,
        };
        listing.walk(beam.start, inward(size, beam.start), turns);
        model.spend(listing.steps / 8);
        (!listing.is_too_long()).then_some(listing.routes)
    }

    fn is_too_long(&self) -> bool {
        self.steps > LISTING_STEPS || self.routes.len() > MOST_ROUTES
    }

    /// Goes straight on from a cell, and branches wherever a mirror could stand. It recurses only at a turn.
    fn walk(&mut self, mut cell: Cell, dir: Dir, turns: u32) {
        let (start, mut passed) = (self.route.len(), Vec::new());
        while !self.is_too_long() {
            self.steps += 1;
            cell = cell.step(dir);
            let Some(reach) = self.reach.get(cell) else {
                if turns == 0 && self.ends.contains(&cell) {
                    self.routes.push(self.route.clone());
                }
                break;
            };
            if reach[dir as usize] >> turns & 1 == 0 {
                break;
            }
            let (room, known) = (self.rooms.id(cell), self.contents[cell]);
            let turning = if turns > 0 { 1..3 } else { 0..0 };
            for content in turning {
                if known.map_or(!self.met[room] && self.allowed[cell][content], |known| known == content) {
                    (self.contents[cell], self.met[room]) = (Some(content), true);
                    self.route.push((cell, content));
                    self.walk(cell, turned(dir, content), turns - 1);
                    self.route.pop();
                    (self.contents[cell], self.met[room]) = (known, known.is_some());
                }
            }
            match known {
                None if self.unpassed[room] > 1 && self.allowed[cell][0] => {
                    (self.contents[cell], self.unpassed[room]) = (Some(0), self.unpassed[room] - 1);
                    passed.push(cell);
                    self.route.push((cell, 0));
                }
                Some(0) => {}
                _ => break,
            }
        }
        for cell in passed {
            self.contents[cell] = None;
            self.unpassed[self.rooms.id(cell)] += 1;
        }
        self.route.truncate(start);
    }
}

struct Tracer {
    mirrors: Grid<Mirror>,
    beams: Vec<Beam>,
    hit_all: bool,
}

impl Propagator for Tracer {
    fn propagate(&mut self, _: &[u32], context: &mut Context) -> std::result::Result<(), Conflict> {
        let (size, mut premises) = (self.mirrors.size(), Vec::new());
        for beam in &self.beams {
            let (mut dir, mut turns) = (inward(size, beam.start), 0);
            let mut cell = beam.start.step(dir);
            while let Some(mirror) = self.mirrors.get(cell) {
                context.spend(1);
                let Some(content) = mirror.iter().position(|&lit| context.is_true(lit)) else { return Ok(()) };
                premises.push(mirror[content]);
                (dir, turns) = (turned(dir, content), turns + u32::from(content != 0));
                cell = cell.step(dir);
                if !self.hit_all && beam.turns.is_some_and(|wanted| turns > wanted) {
                    return context.fail(0, &premises);
                }
            }
            let arrives = beam.ends.contains(&cell) && beam.turns.is_none_or(|wanted| wanted == turns);
            if !self.hit_all && !arrives {
                return context.fail(0, &premises);
            }
        }
        premises.sort_unstable();
        context.spend(size.area());
        let mut placed = self.mirrors.values().iter().flat_map(|mirror| [mirror[1], mirror[2]]);
        match placed.find(|lit| self.hit_all && context.is_true(*lit) && premises.binary_search(lit).is_err()) {
            Some(missed) => context.imply(!missed, 0, &premises),
            None => Ok(()),
        }
    }
}
