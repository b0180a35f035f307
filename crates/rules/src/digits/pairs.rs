//! Rules about any two cells that lie a certain move apart.

use enpitsu_core::prelude::*;

use super::singles::{Obstacle, Obstacles, also_point_at, shown, twin_among};
use super::{FILLED, digits};

pub const ANTI_KNIGHT: Rule = rule::<Knights>("anti-knight", phrase!("anti-knight"));
pub const NO_CONSECUTIVE: Rule = rule::<Neighbours>("no-consecutive", phrase!("no-consecutive"));

trait Pairs: Obstacles + Default + 'static {
    /// Rows down and columns right. They come in both directions.
    const MOVES: &'static [(i32, i32)];
    /// The numbers of a pair do not differ by this.
    const GAP: i32;
    /// The entry of its instance, and that of a fault. Both get `$a` and `$b`.
    const INSTANCE: Phrase;
    const FAULT: Phrase;
    const AIDS: &'static [Aid] = &[Aid::new(Use::Steps, &|_, model| also_point_at(model, Self::default())).first()];

    fn partners(size: Size, cell: Cell) -> impl Iterator<Item = Cell> {
        let targets = Self::MOVES.iter().map(move |(down, right)| Cell::new(cell.row + down, cell.col + right));
        targets.filter(move |&other| size.contains(other))
    }
}

const fn rule<P: Pairs>(id: &'static str, text: Phrase) -> Rule {
    Rule::new(id, text, &check::<P>, &state::<P>).aided(P::AIDS).needing(&[FILLED.id]).suiting(&[Medium::Digits])
}

fn check<P: Pairs>(check: &mut Check) {
    for a in check.size.cells() {
        for b in P::partners(check.size, a).filter(|&b| b > a) {
            if check.number(a).zip(check.number(b)).is_some_and(|(first, second)| (first - second).abs() == P::GAP) {
                check.fail([a, b], || P::FAULT.with("a", a).with("b", b));
            }
        }
    }
}

fn state<P: Pairs>(puzzle: &Puzzle, model: &mut Stating) {
    let digits = digits(model);
    for cell in puzzle.size.cells() {
        for other in P::partners(puzzle.size, cell).filter(|&other| other > cell) {
            let mut here = model.at(cell, || P::INSTANCE.with("a", cell).with("b", other));
            for (value, lit) in digits[cell].options() {
                here.forbid([lit, digits[other].is(value + P::GAP)]);
                if P::GAP != 0 {
                    here.forbid([lit, digits[other].is(value - P::GAP)]);
                }
            }
        }
    }
}

#[derive(Default)]
struct Knights;

impl Pairs for Knights {
    const MOVES: &'static [(i32, i32)] = &[(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];
    const GAP: i32 = 0;
    const INSTANCE: Phrase = phrase!("knights-differ");
    const FAULT: Phrase = phrase!("knights-are-equal");
}

impl Obstacles for Knights {
    fn obstacle(&self, occasion: &Occasion, cell: Cell, value: i32) -> Option<Obstacle> {
        twin_among(occasion, Self::partners(occasion.puzzle.size, cell), value, phrase!("a-knight-has"))
    }
}

#[derive(Default)]
struct Neighbours;

impl Pairs for Neighbours {
    const MOVES: &'static [(i32, i32)] = &[(-1, 0), (0, -1), (0, 1), (1, 0)];
    const GAP: i32 = 1;
    const INSTANCE: Phrase = phrase!("never-consecutive");
    const FAULT: Phrase = phrase!("are-consecutive");
}

impl Obstacles for Neighbours {
    fn obstacle(&self, occasion: &Occasion, cell: Cell, value: i32) -> Option<Obstacle> {
        let mut beside = Self::partners(occasion.puzzle.size, cell).filter_map(|other| shown(occasion, other));
        let number = beside.find(|number| (number - value).abs() == 1)?;
        Some(Obstacle { words: phrase!("beside-it-rules-out").with("number", number), twin: None })
    }
}
