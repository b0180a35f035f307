//! An outside number as a player uses it: at a glance, and then by weighing the orders of its line.

use std::rc::Rc;

use enpitsu_core::prelude::*;
use enpitsu_rules::constraints::findings::{Looked, Sight, either_way, findings};
use enpitsu_rules::digits::singles::{Obstacle, Obstacles, Scope, point_at, twin_in_line};
use enpitsu_rules::digits::{Digits, digits};

use super::orders::{Heights, LONGEST, Orders, Wanted};
use super::{LINES, Lookout, VISIBLE_ID, state_views, tallest};

/// With up to this many cells empty, a player sees their order at a glance.
const EMPTY_AT_A_GLANCE: usize = 2;
/// A step lists up to this many orders of a line.
const LISTED_ORDERS: usize = 3;

const WITH_LINES: &[&str] = &[LINES.id];

pub(super) const POINT_AT_CLUES: Aid =
    Aid::new(Use::Steps, &|puzzle, model| point_at(model, Sights::of(puzzle))).first();
pub(super) const AT_A_GLANCE: Aid =
    Aid::new(Use::Steps, &state_at_a_glance).needing(WITH_LINES).replacing(&[VISIBLE_ID]);
pub(super) const BEHIND_A_TWO: Aid =
    Aid::technique("behind-a-two", phrase!("skyscrapers-behind-a-two"), &state_behind_twos).needing(WITH_LINES);
pub(super) const SKYLINE: Aid =
    Aid::technique("skyline", phrase!("skyscrapers-skyline"), &|puzzle, model| weigh(puzzle, model, skyline::<false>))
        .needing(WITH_LINES);
pub(super) const FEW_ORDERS: Aid =
    Aid::technique("few-orders", phrase!("skyscrapers-few-orders"), &|puzzle, model| weigh(puzzle, model, few_orders))
        .needing(WITH_LINES);
pub(super) const CANDIDATE_SKYLINE: Aid =
    Aid::technique("candidate-skyline", phrase!("skyscrapers-candidate-skyline"), &|puzzle, model| {
        weigh(puzzle, model, skyline::<true>)
    })
    .needing(WITH_LINES);

/// A line with its outside number, and the one that faces it if there is one.
struct Street {
    front: Lookout,
    back: Option<Lookout>,
    heights: Rc<Digits>,
}

impl Street {
    /// None on a board whose lines do not have every height, or are too long to weigh.
    fn all(puzzle: &Puzzle, model: &Builder) -> Option<Vec<Street>> {
        (puzzle.size.rows == puzzle.size.cols && puzzle.size.width() <= LONGEST).then_some(())?;
        let lookouts: Vec<Lookout> = Lookout::all(puzzle).collect();
        let street = |front: &Lookout| {
            let faces = |other: &&Lookout| {
                other.view.dir == front.view.dir.opposite() && other.view.cells.last() == front.view.cells.first()
            };
            Street { front: front.clone(), back: lookouts.iter().find(faces).cloned(), heights: digits(model) }
        };
        Some(lookouts.iter().map(street).collect())
    }

    fn cells(&self) -> &[Cell] {
        &self.front.view.cells
    }

    fn watched(&self) -> Vec<Lit> {
        either_way(self.cells().iter().flat_map(|&cell| self.heights[cell].lits()))
    }

    /// What the cells can be by the heights written in the line, which become premises.
    fn by_written(&self, sight: &mut Sight) -> Vec<Heights> {
        let mut written = |cell: Cell| self.heights[cell].options().find(|&(_, lit)| sight.sees(lit));
        let own: Vec<Heights> =
            self.cells().iter().map(|&cell| written(cell).map_or(0, |(height, _)| only(height))).collect();
        let free = own.iter().fold((1 << own.len()) - 1, |free, taken| free & !taken);
        sight.spend(1 << own.len());
        own.into_iter().map(|set| if set == 0 { free } else { set }).collect()
    }

    /// Likewise by their candidates too. Those that no order has anyway are no premises.
    fn by_candidates(&self, sight: &mut Sight, wanted: Wanted) -> Vec<Heights> {
        let mut allowed = self.by_written(sight);
        let possible = Orders::new(&allowed, wanted).possible();
        for (index, &cell) in self.cells().iter().enumerate() {
            for height in members(possible[index]).filter(|&height| sight.sees(!self.heights[cell].is(height))) {
                allowed[index] &= !only(height);
            }
        }
        allowed
    }

    fn seen_from_front(&self) -> Wanted {
        Wanted { front: self.front.count..=self.front.count, back: None }
    }

    /// That a cell has none of some heights.
    fn none_of(&self, index: usize, set: Heights) -> impl Iterator<Item = Lit> {
        members(set).map(move |height| !self.heights[self.cells()[index]].is(height))
    }
}

fn only(height: i32) -> Heights {
    1 << (height - 1)
}

fn members(set: Heights) -> impl Iterator<Item = i32> {
    (1..=LONGEST as i32).filter(move |&height| set & only(height) != 0)
}

/// How tall each cell may be, the cell behind a 1, and the last cells of a line.
fn state_at_a_glance(puzzle: &Puzzle, model: &mut Stating) {
    let Some(streets) = Street::all(puzzle, model) else { return state_views(puzzle, model) };
    for street in streets {
        let (Lookout { view, count }, most, outside) = (&street.front, tallest(puzzle.size), street.front.name());
        if *count == 1 {
            let words = || msg!("skyscrapers-sees-one", outside = outside.clone());
            model.at(view.from, words).require(street.heights[view.cells[0]].is(most));
        }
        let mut here = model.at(view.from, || msg!("skyscrapers-keeps-low", outside = outside.clone()));
        for (index, &cell) in view.cells.iter().enumerate() {
            let too_tall =
                street.heights[cell].options().filter(|&(height, _)| height > street.front.ceiling(index, puzzle.size));
            too_tall.for_each(|(_, lit)| here.require(!lit));
        }
        let mut here = model.at(view.from, || msg!("skyscrapers-must-see", outside = outside.clone()));
        findings(&mut here, Looked::AtOnce, street.watched(), move |sight| last_cells(&street, sight));
    }
}

fn last_cells(street: &Street, sight: &mut Sight) {
    let allowed = street.by_written(sight);
    let orders = Orders::new(&allowed, street.seen_from_front());
    let outside = || street.front.name();
    match orders.listed(1).as_deref() {
        Some([]) => sight.conclude([Lit::FALSE], || msg!("skyscrapers-must-see", outside = outside())),
        // One empty cell is a plain single.
        Some([order]) if allowed.iter().filter(|set| set.count_ones() > 1).count() == EMPTY_AT_A_GLANCE => {
            let follows = street.cells().iter().zip(order).map(|(&cell, &height)| street.heights[cell].is(height));
            sight.conclude(follows, || msg!("skyscrapers-last-two", outside = outside()));
        }
        _ => {}
    }
}

fn state_behind_twos(puzzle: &Puzzle, model: &mut Stating) {
    let most = tallest(puzzle.size);
    for Street { front, heights, .. } in Street::all(puzzle, model).into_iter().flatten() {
        if front.count == 2 && most > 2 {
            let mut here =
                model.at(front.view.from, || msg!("skyscrapers-second-tallest", outside = front.name(), most));
            here.require(!heights[front.view.cells[1]].is(most - 1));
        }
    }
}

fn weigh(puzzle: &Puzzle, model: &mut Stating, look: fn(&Street, &mut Sight)) {
    for street in Street::all(puzzle, model).into_iter().flatten() {
        let mut here = model.at(street.front.view.from, || msg!("skyscrapers-must-see", outside = street.front.name()));
        findings(&mut here, Looked::WhenStuck, street.watched(), move |sight| look(&street, sight));
    }
}

/// The heights of one cell with which the number would see too many, or too few.
fn skyline<const BY_CANDIDATES: bool>(street: &Street, sight: &mut Sight) {
    let (wanted, count) = (street.seen_from_front(), street.front.count);
    let allowed = if BY_CANDIDATES { street.by_candidates(sight, wanted.clone()) } else { street.by_written(sight) };
    let possible = |front| Orders::new(&allowed, Wanted { front, back: None }).possible();
    let right = possible(wanted.front);
    let wrong = |index: usize| allowed[index] & !right[index];
    let is_news = |&index: &usize| street.none_of(index, wrong(index)).any(|lit| !sight.is_true(lit));
    let Some(index) = (0..allowed.len()).filter(is_news).min_by_key(|&index| right[index].count_ones()) else { return };
    let (cell, news) = (street.cells()[index], members(wrong(index)));
    let news = news
        .filter(|&height| !sight.is_true(!street.heights[cell].is(height)))
        .fold(0, |set, height| set | only(height));
    sight.conclude(street.none_of(index, news), || {
        let [fewer, more] = [0..=count - 1, count + 1..=i32::MAX].map(|front| possible(front)[index] & news != 0);
        let fault = match (fewer, more) {
            (false, true) => "many",
            (true, false) => "few",
            (true, true) => "either",
            (false, false) => "other",
        };
        msg!("skyscrapers-would-see", outside = street.front.name(), fault, count, by_candidates = BY_CANDIDATES)
    });
}

/// What all orders share, where the candidates leave so few that they can be listed.
fn few_orders(street: &Street, sight: &mut Sight) {
    // One of two facing numbers speaks for both.
    let back = street.back.as_ref().filter(|back| back.view.from > street.front.view.from);
    for back in [None].into_iter().chain(back.map(Some)) {
        sight.afresh();
        let wanted = Wanted { back: back.map(|back| back.count), ..street.seen_from_front() };
        let allowed = street.by_candidates(sight, wanted.clone());
        let orders = Orders::new(&allowed, wanted);
        let Some(listed) = orders.listed(LISTED_ORDERS) else { continue };
        let (possible, outside) = (orders.possible(), list([&street.front].into_iter().chain(back).map(Lookout::name)));
        let settled = |(index, &set): (usize, &Heights)| match set.count_ones() {
            0 => vec![Lit::FALSE],
            1 => Vec::from_iter(street.none_of(index, set).map(|lit| !lit)),
            _ => Vec::from_iter(street.none_of(index, allowed[index] & !set)),
        };
        sight.conclude_apart(possible.iter().enumerate().flat_map(settled), || {
            let is_reversed = matches!(street.front.view.dir, Dir::Up | Dir::Left);
            let spelt = |mut order: Vec<i32>| {
                if is_reversed {
                    order.reverse();
                }
                Vec::from_iter(order.iter().map(i32::to_string)).join("-")
            };
            let (line, orders) = (street.front.view.line(), either(listed.into_iter().map(spelt)));
            msg!("skyscrapers-orders", outside, line, orders)
        });
    }
}

/// What the lines and the outside numbers rule out in a cell.
struct Sights {
    has_lines: bool,
    lookouts: Vec<Lookout>,
}

impl Sights {
    fn of(puzzle: &Puzzle) -> Sights {
        let lookouts = if puzzle.has_rule(VISIBLE_ID) { Lookout::all(puzzle).collect() } else { Vec::new() };
        Sights { has_lines: puzzle.has_rule(LINES.id), lookouts }
    }

    /// The outside number that keeps a cell lowest, and how tall it lets it be.
    fn strictest(&self, size: Size, cell: Cell) -> Option<(i32, &Lookout)> {
        let ceiling =
            |lookout: &Lookout| Some(lookout.ceiling(lookout.view.cells.iter().position(|&own| own == cell)?, size));
        let all = self.lookouts.iter().filter_map(|lookout| Some((ceiling(lookout)?, lookout)));
        all.min_by_key(|&(ceiling, _)| ceiling).filter(|&(ceiling, _)| (1..tallest(size)).contains(&ceiling))
    }
}

impl Obstacles for Sights {
    fn obstacle(&self, occasion: &Occasion, cell: Cell, value: i32) -> Option<Obstacle> {
        twin_in_line(occasion, cell, value).filter(|_| self.has_lines).or_else(|| {
            let (ceiling, _) = self.strictest(occasion.puzzle.size, cell)?;
            (value > ceiling).then(|| Obstacle { words: phrase!("skyscrapers-too-near").into(), twin: None })
        })
    }

    fn scope(&self, occasion: &Occasion, cell: Cell) -> Option<Scope> {
        let (ceiling, lookout) = self.strictest(occasion.puzzle.size, cell)?;
        Some(Scope {
            values: (1..=ceiling).collect(),
            words: msg!("skyscrapers-ceiling", outside = lookout.name(), cell, ceiling),
        })
    }
}
