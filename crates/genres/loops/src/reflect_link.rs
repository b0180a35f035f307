//! Reflect Link.

use crate::formats::link::{Cursor, LinkPart, LinkWriter};
use crate::genres::prelude::*;
use crate::scene::centre;
use crate::vocabulary::crossings::crossing_loop;
use crate::vocabulary::loops::lines_at;

const LOOP: Rule = ONE_LOOP.worded("Draw exactly one loop through the centres of cells.");
const PLAIN_LINE: Rule = LINE.worded("The line does not branch or stop, and crosses itself only at a cross.");
const CROSSING: Rule = Rule::new("cross", "The loop crosses itself at every cross, and runs straight on both times.");
const REFLECT: Rule = Rule::new("triangle", "The loop turns at every triangle, by the two sides that it leaves open.");
const ARMS: Rule = Rule::new(
    "arm-length",
    "A number counts the cells on the two straight arms from its triangle: its own, and those where the arms turn too.",
);

const CROSS: Clue = Clue::Symbol('+', None);
/// Each triangle's letter and open sides, in the order of their codes.
const TRIANGLES: [(char, [Dir; 2]); 4] = [
    ('L', [Dir::Up, Dir::Right]),
    ('J', [Dir::Up, Dir::Left]),
    ('Q', [Dir::Down, Dir::Left]),
    ('P', [Dir::Down, Dir::Right]),
];

/// The code of a triangle, from 0.
fn code(clue: Clue) -> Option<usize> {
    TRIANGLES.iter().position(|triangle| matches!(clue, Clue::Symbol(symbol, _) if symbol == triangle.0))
}

fn triangle(code: u32, number: u32) -> Option<Clue> {
    Some(Clue::Symbol(TRIANGLES.get(code as usize)?.0, (number > 0).then_some(number)))
}

struct Marks;

impl LinkPart for Marks {
    fn read(&self, link: &mut Cursor, puzzle: &mut Puzzle) -> Result<()> {
        link.runs(puzzle.size.area(), 'a'..='z', |link, index, first| {
            let clue = match first.to_digit(10) {
                Some(5) => Some(CROSS),
                Some(code @ 1..) => triangle((code - 1) % 5, link.digits(1 + code as usize / 5, 16)?),
                _ => return Err(link.unexpected("a triangle, a cross or a gap")),
            };
            puzzle.set(puzzle.size.cell(index), clue);
            Ok(1)
        })
    }

    fn write(&self, puzzle: &Puzzle, link: &mut LinkWriter) {
        link.runs(puzzle.size.area(), 'a'..='z', |index| {
            let clue = puzzle.clue(puzzle.size.cell(index))?;
            let text = match (code(clue), clue.number().filter(|&number| number < 256).unwrap_or(0)) {
                (None, _) => "5".into(),
                (Some(code), number) => format!("{}{number:x}", code + if number < 16 { 1 } else { 6 }),
            };
            Some((text, 1))
        });
    }
}

const MARKS: file::Layer = file::Layer {
    what: "the triangles and crosses",
    read: |token, place, puzzle, _| {
        let clue = match token.split_at_checked(1)? {
            (".", "") => None,
            ("+", "") => Some(CROSS),
            (code, number) => {
                // puzz.link writes a `?` as -2, and it says no more than no number.
                let number = if ["", "-2"].contains(&number) { 0 } else { number.parse().ok()? };
                Some(triangle(code.parse::<u32>().ok()?.checked_sub(1)?, number)?)
            }
        };
        puzzle.set(place, clue);
        Some(())
    },
    write: |place, puzzle, _| match puzzle.clue(place).map(|clue| (code(clue), clue.number())) {
        None => ".".into(),
        Some((None, _)) => "+".into(),
        Some((Some(code), number)) => format!("{}{}", code + 1, number.map_or("".into(), file::token)).into(),
    },
    ..file::NUMBERS
};

const fn triangle_form(name: &'static str, code: usize) -> ClueForm {
    ClueForm::new(name, Site::Cells, ClueKind::Symbol(TRIANGLES[code].0, Some(999)), Spare::Remove)
}

static SPEC: Spec = Spec {
    id: "reflect-link",
    name: "Reflect Link",
    japanese: "リフレクトリンク",
    aliases: &[],
    rules: &[&LOOP, &PLAIN_LINE, &CROSSING, &REFLECT, &ARMS],
    notes: Some(phrase!("reflect-link-notes")),
    clues: &[
        triangle_form("lower left triangle", 0),
        triangle_form("lower right triangle", 1),
        triangle_form("upper right triangle", 2),
        triangle_form("upper left triangle", 3),
        ClueForm::new("cross", Site::Cells, ClueKind::Symbol('+', None), Spare::Never),
    ],
    walls: Walls::None,
    variants: &[],
    formats: Formats::Grid {
        names: &["reflect"],
        link: &[&Marks],
        file_id: FileId::new("reflect", 0),
        file: &[&MARKS, &file::LINES],
    },
    grid: GridStyle::Dashed,
    key: KeyStyle::Segments,
    recipe: Recipe::new(10, Symmetry::None, Thinning::To(16)),
    example: example!("reflect-link"),
};

pub(super) struct ReflectLink;
pub(super) static GENRE: ReflectLink = ReflectLink;

fn open_sides(puzzle: &Puzzle, cell: Cell) -> Option<[Dir; 2]> {
    Some(TRIANGLES[code(puzzle.clue(cell)?)?].1)
}

/// The edges that no triangle covers.
fn open_edges(puzzle: &Puzzle) -> impl Iterator<Item = Edge> + '_ {
    let admits = |cell: Cell, edge: Edge| {
        open_sides(puzzle, cell).is_none_or(|dirs| dirs.iter().any(|&dir| cell.side(dir) == edge))
    };
    puzzle.size.inner_edges().filter(move |&edge| edge.cells().iter().all(|&cell| admits(cell, edge)))
}

/// The edges from a cell to the frame, the frame's own included.
fn edges_ahead(size: Size, cell: Cell, dir: Dir) -> impl Iterator<Item = Edge> + Clone {
    [cell].into_iter().chain(size.ray(cell, dir)).map(move |cell| cell.side(dir))
}

fn arm_length(answer: &Answer, size: Size, cell: Cell, dir: Dir) -> usize {
    edges_ahead(size, cell, dir).take_while(|edge| answer.on(edge)).count()
}

impl Rules for ReflectLink {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn slots(&self, puzzle: &Puzzle) -> Vec<Slot> {
        Slot::flags(open_edges(puzzle), Ink::Line)
    }

    fn check(&self, check: &mut Check) {
        let (puzzle, answer, size) = (check.puzzle, check.answer, check.size);
        check.crossing_loop(|cell| puzzle.clue(cell) == Some(CROSS));
        for (cell, clue) in puzzle.cell_clues() {
            let Some(dirs) = open_sides(puzzle, cell) else {
                for side in cell.sides().into_iter().filter(|side| !answer.on(side)) {
                    check.fail(&CROSSING, [side], || {
                        format!("the cross at {cell} has no line at {}", puzzle.name(side))
                    });
                }
                continue;
            };
            check.visits(&REFLECT, [cell]);
            let lengths = dirs.map(|dir| arm_length(answer, size, cell, dir));
            let found = 1 + lengths[0] + lengths[1];
            if let Some(number) = clue.number().filter(|&number| number as usize != found) {
                let short = usize::from(found < number as usize);
                let evidence = [0, 1].map(|arm| edges_ahead(size, cell, dirs[arm]).take(lengths[arm] + short));
                check.fail(&ARMS, evidence.into_iter().flatten(), || {
                    format!("the arms from {cell} cover {} and need {number}", counted(found, "cell"))
                });
            }
        }
    }

    fn model(&self, puzzle: &Puzzle, model: &mut Model) {
        let lines = model.flags(open_edges(puzzle), &Words::LOOP);
        for (cell, clue) in puzzle.cell_clues() {
            let Some(dirs) = open_sides(puzzle, cell) else {
                model.rule(&CROSSING, cell, || format!("the loop crosses itself at {cell}"));
                lines_at(&lines, cell).into_iter().for_each(|line| model.require(line));
                continue;
            };
            model.rule(&REFLECT, cell, || format!("the loop turns at the triangle {cell}"));
            dirs.iter().for_each(|&dir| model.require(lines[cell.side(dir)]));
            if let Some(number) = clue.number() {
                model.rule(&ARMS, cell, || format!("the arms from {cell} cover {}", counted(number, "cell")));
                arms_cover(model, dirs.map(|dir| edges_ahead(puzzle.size, cell, dir).map(|edge| lines[edge])), number);
            }
        }
        crossing_loop(model, &lines, |cell| puzzle.clue(cell) == Some(CROSS));
    }

    fn draft(&self, drafting: &mut Drafting) -> Option<Draft> {
        let worth = |answer: &Answer, cell: Cell| match cell.sides().map(|side| answer.on(side)) {
            [false, false, false, false] => 0,
            [true, true, true, true] => 2,
            [up, down, ..] => 1 + 2 * i32::from(up == down),
        };
        // A cross cannot be left out for want of a partner, as a triangle can.
        let answer = drafting.shaped_loop(drafting.symmetry == Symmetry::None, worth)?;
        let mut puzzle = drafting.blank();
        for cell in puzzle.size.cells().filter(|cell| cell.sides().iter().all(|side| answer.on(side))) {
            puzzle.set(cell, CROSS);
        }
        for (place, clue) in self.reveal(&puzzle, &answer) {
            puzzle.set(place, if drafting.chance(0.45) { Some(clue) } else { triangle(code(clue)? as u32, 0) });
        }
        Some(Draft { puzzle, answer })
    }

    fn vary(&self, draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
        drafting.resolve(draft.puzzle.clone(), &draft.answer, near)
    }

    fn reveal(&self, puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
        let clue = |cell: Cell| {
            let lengths = |dirs: [Dir; 2]| dirs.map(|dir| arm_length(answer, puzzle.size, cell, dir) as u32);
            let (symbol, [a, b]) =
                TRIANGLES.iter().map(|own| (own.0, lengths(own.1))).find(|own| !own.1.contains(&0))?;
            Some((cell.into(), Clue::Symbol(symbol, Some(1 + a + b))))
        };
        puzzle.size.cells().filter(|cell| puzzle.clue(cell) != Some(CROSS)).filter_map(clue).collect()
    }

    fn draw_clue(&self, _: &Puzzle, place: Place, clue: Clue, painter: &mut Painter) {
        let (x, y) = centre(place);
        let Some([upright, level]) = code(clue).map(|code| TRIANGLES[code].1) else {
            painter.line(Layer::Clues, Tone::Ink, (x - 0.4, y), (x + 0.4, y), 0.06);
            return painter.line(Layer::Clues, Tone::Ink, (x, y - 0.4), (x, y + 0.4), 0.06);
        };
        // From the centre to the corner that is filled.
        let (dx, dy) = (-0.5 * level.delta().1 as f32, -0.5 * upright.delta().0 as f32);
        painter.polygon(Layer::Clues, Tone::Ink, vec![(x + dx, y + dy), (x - dx, y + dy), (x + dx, y - dy)]);
        // A terminal shows which corner is filled only by these two sides.
        for side in place.cell().into_iter().flat_map(|cell| [upright, level].map(|dir| cell.side(dir.opposite()))) {
            painter.along(Layer::Walls, Tone::Ink, side, Painter::THIN);
        }
        if let Some(number) = clue.number() {
            painter.text(Layer::Clues, Tone::Paper, (x + 0.46 * dx, y + 0.46 * dy), number, 0.44, 0.42);
        }
    }
}

/// The true literals at the start of two arms are one fewer than `cells`.
fn arms_cover(model: &mut Model, arms: [impl Iterator<Item = Lit>; 2], cells: u32) {
    let cells = cells as usize;
    let at_least = arms.map(|arm| {
        let mut ladder = vec![Lit::TRUE];
        for line in arm.take(cells).take_while(|&line| line != Lit::FALSE) {
            ladder.push(model.and([ladder[ladder.len() - 1], line]));
        }
        ladder
    });
    let reaches = |arm: usize, length: usize| at_least[arm].get(length).copied().unwrap_or(Lit::FALSE);
    for length in 0..=cells.min(at_least[0].len()) {
        model.forbid([reaches(0, length), reaches(1, cells - length)]);
        if length < cells {
            model.any([reaches(0, length + 1), reaches(1, cells - 1 - length)]);
        }
    }
}
