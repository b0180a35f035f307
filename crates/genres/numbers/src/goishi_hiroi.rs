//! Goishi Hiroi: stones are picked up along rows and columns, with no turning back.

pub(crate) mod draft;
mod order;
mod reasons;

use enpitsu_core::prelude::*;
use enpitsu_formats::link::{Cursor, LinkPart, LinkWriter};
use enpitsu_formats::link_parts::Packed;
use enpitsu_formats::{Pzpr, pzpr_parts as file};
use enpitsu_rules::digits::check_distinct;

pub(crate) const STONE: Clue = Clue::Symbol('o', None);

pub static SPEC: Spec = Spec {
    id: "goishi-hiroi",
    name: "Goishi Hiroi",
    japanese: "碁石ひろい",
    aliases: &["hiroimono"],
    notes: Some(phrase!("goishi-hiroi-notes")),
    clues: &[ClueForm::new("stone", Site::Cells, ClueKind::Symbol('o', None), Spare::Never)],
    filling: Filling { reading_off: Some(phrase!("goishi-hiroi-notes-agree")), ..Filling::new(slots, order::declare) },
    rules: &[EACH_ONCE, NEAREST, NO_REVERSAL],
    codec: Some(&Pzpr::new(&["goishi"], &[&Stones], &[&STONES])),
    look: Look { board: draw_board, clue: draw_stone, answer: draw_order, ..Look::on(GridStyle::Bare) },
    key: KeyStyle::Values,
    recipe: Recipe {
        draft: draft::fresh,
        vary: |old, _, drafting| draft::vary(old, drafting),
        ..Recipe::new(7, Symmetry::None, Thinning::Keep)
    },
    example: example!("goishi-hiroi"),
    lesson_examples: lessons!("goishi-hiroi"),
    ..Spec::DEFAULTS
};

// The variables are moves along lines, of which a stone has one a side at most, so all three rules are essential.
const EACH_ONCE: Rule = Rule::new("each-once", phrase!("goishi-hiroi-each-once"), &check_each_once, &order::each_once)
    .aided(&[Aid::new(Use::Steps, &order::numbers_give_moves)])
    .essential();
const NEAREST: Rule =
    Rule::new("nearest", phrase!("goishi-hiroi-nearest"), &check_nearest, &order::nearest).essential();
const NO_REVERSAL: Rule =
    Rule::new("no-reversal", phrase!("goishi-hiroi-no-reversal"), &check_no_reversal, &order::no_reversal)
        .aided(&[
            Aid::new(Use::Steps, &|_, model| drop(model.provide(order::NoteExits))).first(),
            Aid::new(Use::Steps, &order::whole_lines),
        ])
        .essential();

/// A bit for each point, which is set where there is no stone.
struct Stones;

impl LinkPart for Stones {
    fn read(&self, link: &mut Cursor, puzzle: &mut Puzzle) -> Result<()> {
        // Points that a short link does not reach stay empty.
        let reached = 5 * link.rest().len();
        Packed(&[Some(STONE), None]).read(link, puzzle)?;
        puzzle.size.cells().skip(reached).for_each(|cell| puzzle.set(cell, None));
        Ok(())
    }

    fn write(&self, puzzle: &Puzzle, link: &mut LinkWriter) {
        Packed(&[Some(STONE), None]).write(puzzle, link);
    }
}

const STONES: file::Layer = file::Layer {
    what: phrase!("goishi-hiroi-layer"),
    read: |token, place, puzzle, answer| {
        if token != "." {
            let number: i32 = token.parse().ok().filter(|&number| number >= 0)?;
            puzzle.set(place, STONE);
            answer.set(place, (number > 0).then_some(number));
        }
        Some(())
    },
    write: |place, puzzle, answer| match puzzle.clue(place) {
        Some(_) => file::token(answer.get(place).unwrap_or(0).max(0)),
        None => ".".into(),
    },
    ..file::NUMBERS
};

fn stones(puzzle: &Puzzle) -> Vec<Cell> {
    puzzle.cell_clues().map(|(cell, _)| cell).collect()
}

/// The direction from one point to another of its row or column.
fn heading(from: Cell, to: Cell) -> Option<Dir> {
    Dir::ALL.into_iter().find(|dir| dir.delta() == ((to.row - from.row).signum(), (to.col - from.col).signum()))
}

fn slots(puzzle: &Puzzle) -> Vec<Slot> {
    let stones = stones(puzzle);
    Slot::ranges(&stones, Ink::Order, 1, stones.len() as i32)
}

/// The stone with each number, as far as an answer tells. There is no stone 0.
fn picked(check: &mut Check) -> std::rc::Rc<Vec<Option<Cell>>> {
    check.shared(|check| {
        let stones = stones(check.puzzle);
        let mut order = vec![None; stones.len() + 1];
        for stone in stones {
            check
                .answer
                .get(stone)
                .and_then(|number| order.get_mut(number as usize))
                .into_iter()
                .for_each(|entry| *entry = Some(stone));
        }
        order
    })
}

fn check_each_once(check: &mut Check) {
    let stones = stones(check.puzzle);
    if stones.is_empty() {
        check.fail(&stones, || msg!("goishi-hiroi-no-stone"));
    }
    check_distinct(check, &stones);
    for &stone in &stones {
        if check.answer.get(stone).is_none() {
            check.fail([stone], || msg!("goishi-hiroi-left-lying", stone));
        }
    }
}

fn check_nearest(check: &mut Check) {
    let (puzzle, answer) = (check.puzzle, check.answer);
    for (pair, number) in picked(check).windows(2).zip(0..) {
        let [Some(from), Some(to)] = *pair else { continue };
        let Some(dir) = heading(from, to) else {
            check.fail([from, to], || msg!("goishi-hiroi-not-in-line", from, to));
            continue;
        };
        let still_lies = |cell: &Cell| puzzle.clue(cell).is_some() && answer.get(cell).is_none_or(|own| own > number);
        if let Some(over) = check.size.ray(from, dir).take_while(|&cell| cell != to).find(still_lies) {
            check.fail([from, to, over], || msg!("goishi-hiroi-jumps", from, to, over));
        }
    }
}

fn check_no_reversal(check: &mut Check) {
    for three in picked(check).windows(3) {
        if let [Some(back), Some(stone), Some(next)] = *three
            && heading(stone, next).is_some_and(|dir| heading(stone, back) == Some(dir))
        {
            check.fail([back, stone, next], || msg!("goishi-hiroi-turns-back", stone));
        }
    }
}

fn draw_board(puzzle: &Puzzle, painter: &mut Painter) {
    for line in puzzle.size.lines().filter(|line| line.len() > 1) {
        painter.line(Layer::Grid, Tone::Grid, centre(line[0]), centre(line[line.len() - 1]), Painter::THIN);
    }
    painter.board(puzzle);
}

fn draw_stone(_: &Puzzle, place: Place, _: Clue, painter: &mut Painter) {
    painter.circle(Layer::Walls, Tone::Ink, centre(place), 0.4, Some(Tone::Paper));
}

fn draw_order(_: &Puzzle, answer: &Answer, painter: &mut Painter) {
    for (place, number) in answer.entries() {
        painter.text(Layer::Answer, Tone::Answer, centre(place), number, 0.52, 0.6);
    }
}
