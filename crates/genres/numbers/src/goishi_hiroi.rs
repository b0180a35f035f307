//! Goishi Hiroi: stones are picked up along rows and columns, with no turning back.

mod draft;
mod order;

use crate::formats::link_parts::Packed;
use crate::genres::prelude::*;
use crate::scene::centre;

const EACH_ONCE: Rule = Rule::new("each-once", "Pick up every stone once, and number the stones in that order.");
const NEAREST: Rule = Rule::new("nearest", "A move runs along a row or column to the nearest stone still lying there.");
const NO_REVERSAL: Rule = Rule::new("no-reversal", "A move never reverses the direction of the one before.");

const STONE: Clue = Clue::Symbol('o', None);

static SPEC: Spec = Spec {
    id: "goishi-hiroi",
    name: "Goishi Hiroi",
    japanese: "碁石ひろい",
    aliases: &["hiroimono"],
    rules: &[&EACH_ONCE, &NEAREST, &NO_REVERSAL],
    notes: Some(phrase!("goishi-hiroi-notes")),
    clues: &[ClueForm::new("stone", Site::Cells, ClueKind::Symbol('o', None), Spare::Never)],
    walls: Walls::None,
    variants: &[],
    formats: Formats::Grid {
        names: &["goishi"],
        link: &[&Stones],
        file_id: FileId::new("goishi", 0),
        file: &[&STONES],
    },
    grid: GridStyle::Bare,
    key: KeyStyle::Values,
    recipe: Recipe::new(7, Symmetry::None, Thinning::Keep),
    example: example!("goishi-hiroi"),
};

/// A bit for each point, which is set where there is no stone.
struct Stones;

impl crate::formats::link::LinkPart for Stones {
    fn read(&self, link: &mut crate::formats::link::Cursor, puzzle: &mut Puzzle) -> Result<()> {
        // Points that a short link does not reach stay empty.
        let reached = 5 * link.rest().len();
        Packed(&[Some(STONE), None]).read(link, puzzle)?;
        puzzle.size.cells().skip(reached).for_each(|cell| puzzle.set(cell, None));
        Ok(())
    }

    fn write(&self, puzzle: &Puzzle, link: &mut crate::formats::link::LinkWriter) {
        Packed(&[Some(STONE), None]).write(puzzle, link);
    }
}

const STONES: file::Layer = file::Layer {
    what: "the stones",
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

pub(super) struct GoishiHiroi;
pub(super) static GENRE: GoishiHiroi = GoishiHiroi;

fn stones(puzzle: &Puzzle) -> Vec<Cell> {
    puzzle.cell_clues().map(|clue| clue.0).collect()
}

/// The direction from one point to another of its row or column.
fn heading(from: Cell, to: Cell) -> Option<Dir> {
    Dir::ALL.into_iter().find(|dir| dir.delta() == ((to.row - from.row).signum(), (to.col - from.col).signum()))
}

impl Rules for GoishiHiroi {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn slots(&self, puzzle: &Puzzle) -> Vec<Slot> {
        let stones = stones(puzzle);
        Slot::ranges(&stones, Ink::Order, 1, stones.len() as i32)
    }

    fn check(&self, check: &mut Check) {
        let (puzzle, answer, stones) = (check.puzzle, check.answer, stones(check.puzzle));
        if stones.is_empty() {
            check.fail(&EACH_ONCE, &stones, || "the board has no stone".into());
        }
        check.distinct(&EACH_ONCE, &stones);
        let mut order: Vec<Option<Cell>> = vec![None; stones.len() + 1];
        for &stone in &stones {
            match answer.get(stone).and_then(|number| order.get_mut(number as usize)) {
                Some(entry) => *entry = Some(stone),
                None => check.fail(&EACH_ONCE, [stone], || format!("the stone at {stone} is not picked up")),
            }
        }
        for number in 1..stones.len() {
            let (Some(from), Some(to)) = (order[number], order[number + 1]) else { continue };
            let Some(dir) = heading(from, to) else {
                check.fail(&NEAREST, [from, to], || format!("{from} and {to} are not in one row or column"));
                continue;
            };
            let lies =
                |cell: &Cell| puzzle.clue(cell).is_some() && answer.get(cell).is_none_or(|own| own > number as i32);
            if let Some(over) = check.size.ray(from, dir).take_while(|&cell| cell != to).find(lies) {
                check.fail(&NEAREST, [from, to, over], || format!("the move from {from} to {to} jumps over {over}"));
            }
            if let Some(back) = order[number - 1].filter(|&back| heading(back, from) == Some(dir.opposite())) {
                check.fail(&NO_REVERSAL, [back, from, to], || format!("the path turns back at {from}"));
            }
        }
    }

    fn model(&self, puzzle: &Puzzle, model: &mut Model) {
        order::model(puzzle, model);
    }

    fn draft(&self, drafting: &mut Drafting) -> Option<Draft> {
        if drafting.symmetry != Symmetry::None {
            return drafting.refuse("symmetric stones always have a second solution; choose the symmetry `none`");
        }
        draft::fresh(drafting)
    }

    fn vary(&self, old: &Draft, _: Place, drafting: &mut Drafting) -> Option<Draft> {
        draft::vary(old, drafting)
    }

    fn draw(&self, puzzle: &Puzzle, painter: &mut Painter) {
        for line in puzzle.size.lines().filter(|line| line.len() > 1) {
            painter.line(Layer::Grid, Tone::Grid, centre(line[0]), centre(line[line.len() - 1]), Painter::THIN);
        }
        painter.board(puzzle);
    }

    fn draw_clue(&self, _: &Puzzle, place: Place, _: Clue, painter: &mut Painter) {
        painter.circle(Layer::Walls, Tone::Ink, centre(place), 0.4, Some(Tone::Paper));
    }

    fn draw_answer(&self, _: &Puzzle, answer: &Answer, painter: &mut Painter) {
        for (place, number) in answer.entries() {
            painter.text(Layer::Answer, Tone::Answer, centre(place), number, 0.52, 0.6);
        }
    }

    #[cfg(test)]
    fn sample(&self, drafting: &mut Drafting) -> Option<Puzzle> {
        let (mut puzzle, count) = (drafting.blank(), drafting.below(8));
        let mut cells = draft::walk(drafting, count);
        if drafting.chance(0.3) {
            cells = drafting.shuffled(drafting.size.cells()).to_vec();
        }
        cells.iter().take(count).for_each(|cell| puzzle.set(cell, STONE));
        Some(puzzle)
    }
}
