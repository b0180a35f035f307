//! Reflect Link.

mod draft;

use enpitsu_core::prelude::*;
use enpitsu_formats::link::{Cursor, LinkPart, LinkWriter};
use enpitsu_formats::penpa::{Glyph, Penpa};
use enpitsu_formats::{Pzpr, pzpr_parts as file};
use enpitsu_rules::crossings::{CROSS, CROSSING_LINE, ONE_CROSSING_LOOP};
use enpitsu_rules::loops::{
    INSIDE_OUTSIDE, INSIDE_OUTSIDE_FOR_SEARCH, check_visited, closing_early, declare_loop, lines,
};

pub static SPEC: Spec = Spec {
    id: "reflect-link",
    name: "Reflect Link",
    japanese: "リフレクトリンク",
    notes: Some(phrase!("reflect-link-notes")),
    clues: &[
        triangle_form("lower left triangle", 0),
        triangle_form("lower right triangle", 1),
        triangle_form("upper right triangle", 2),
        triangle_form("upper left triangle", 3),
        ClueForm::new("cross", Site::Cells, ClueKind::Symbol('+', None), Spare::Never),
    ],
    filling: Filling::new(|puzzle| Slot::flags(open_edges(puzzle), Ink::Line), declare_loop),
    rules: &[
        ONE_CROSSING_LOOP.worded(phrase!("reflect-link-loop")).needing(&[CROSSING.id]),
        CROSSING_LINE
            .worded(phrase!("reflect-link-line"))
            .aided(&[INSIDE_OUTSIDE.needing(&[CROSSING.id]), INSIDE_OUTSIDE_FOR_SEARCH.needing(&[CROSSING.id])]),
        CROSSING,
        Rule::new("triangle", phrase!("reflect-link-triangle"), &check_triangles, &state_triangles),
        Rule::new("arm-length", phrase!("reflect-link-arms"), &check_arms, &state_arms).revealing(&reveal),
    ],
    codec: Some(&Pzpr::new(&["reflect"], &[&Marks], &[&MARKS, &file::LINES]).in_penpa(Penpa::PLAIN.with_glyphs(&[
        ('P', Glyph::Shape("tri", 1)),
        ('L', Glyph::Shape("tri", 2)),
        ('J', Glyph::Shape("tri", 3)),
        ('Q', Glyph::Shape("tri", 4)),
    ]))),
    look: Look { clue: draw_clue, ..Look::on(GridStyle::Dashed) },
    key: KeyStyle::Segments,
    recipe: draft::RECIPE,
    example: example!("reflect-link"),
    glances: &[closing_early(&[CROSSING_LINE.id])],
    lesson_examples: lessons!("reflect-link"),
    ..Spec::DEFAULTS
};

struct Triangle {
    letter: char,
    open: [Dir; 2],
}

/// In the order of their codes.
static TRIANGLES: [Triangle; 4] = [
    Triangle { letter: 'L', open: [Dir::Up, Dir::Right] },
    Triangle { letter: 'J', open: [Dir::Up, Dir::Left] },
    Triangle { letter: 'Q', open: [Dir::Down, Dir::Left] },
    Triangle { letter: 'P', open: [Dir::Down, Dir::Right] },
];

const fn triangle_form(name: &'static str, code: usize) -> ClueForm {
    ClueForm::new(name, Site::Cells, ClueKind::Symbol(TRIANGLES[code].letter, Some(999)), Spare::Remove)
        .facing(&TRIANGLES[code].open)
}

/// The code of a triangle, from 0.
fn code(clue: Clue) -> Option<usize> {
    TRIANGLES.iter().position(|triangle| matches!(clue, Clue::Symbol(symbol, _) if symbol == triangle.letter))
}

fn triangle(code: u32, number: u32) -> Option<Clue> {
    Some(Clue::Symbol(TRIANGLES.get(code as usize)?.letter, (number > 0).then_some(number)))
}

fn open_sides(puzzle: &Puzzle, cell: Cell) -> Option<[Dir; 2]> {
    Some(TRIANGLES[code(puzzle.clue(cell)?)?].open)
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

/// Each triangle's cell and open sides.
fn triangles(puzzle: &Puzzle) -> impl Iterator<Item = (Cell, [Dir; 2])> + '_ {
    puzzle.cell_clues().filter_map(|(cell, _)| Some((cell, open_sides(puzzle, cell)?)))
}

fn crosses(puzzle: &Puzzle) -> impl Iterator<Item = Cell> + '_ {
    puzzle.size.cells().filter(|cell| puzzle.clue(cell) == Some(CROSS))
}

const CROSSING: Rule = Rule::new("cross", phrase!("reflect-link-cross"), &check_crosses, &state_crosses);

fn check_crosses(check: &mut Check) {
    let answer = check.answer;
    for cell in crosses(check.puzzle) {
        for side in cell.sides().into_iter().filter(|side| !answer.on(side)) {
            check.fail([side], || msg!("reflect-link-cross-lacks-line", cell, side));
        }
    }
}

fn state_crosses(puzzle: &Puzzle, model: &mut Stating) {
    let lines = lines(model);
    for cell in crosses(puzzle) {
        let mut cross = model.at(cell, || msg!("reflect-link-crosses-at", cell));
        lines.at(cell).into_iter().for_each(|line| cross.require(line));
    }
}

fn check_triangles(check: &mut Check) {
    triangles(check.puzzle).for_each(|(cell, _)| check_visited(check, cell));
}

fn state_triangles(puzzle: &Puzzle, model: &mut Stating) {
    let lines = lines(model);
    for (cell, dirs) in triangles(puzzle) {
        let mut turn = model.at(cell, || msg!("reflect-link-turns-at", cell));
        dirs.iter().for_each(|&dir| turn.require(lines[cell.side(dir)]));
    }
}

fn check_arms(check: &mut Check) {
    let (puzzle, answer, size) = (check.puzzle, check.answer, check.size);
    for (cell, dirs) in triangles(puzzle) {
        let Some(number) = puzzle.clue(cell).and_then(Clue::number) else { continue };
        let lengths = dirs.map(|dir| arm_length(answer, size, cell, dir));
        let count = 1 + lengths[0] + lengths[1];
        if count != number as usize {
            // Arms that are too short rest also on the edge at which each ends.
            let end = usize::from(count < number as usize);
            let evidence = [0, 1].map(|arm| edges_ahead(size, cell, dirs[arm]).take(lengths[arm] + end));
            check.fail(evidence.into_iter().flatten(), || msg!("reflect-link-wrong-arms", cell, count, number));
        }
    }
}

fn state_arms(puzzle: &Puzzle, model: &mut Stating) {
    let lines = lines(model);
    for (cell, dirs) in triangles(puzzle) {
        let Some(count) = puzzle.clue(cell).and_then(Clue::number) else { continue };
        let arms = dirs.map(|dir| edges_ahead(puzzle.size, cell, dir).map(|edge| lines[edge]));
        arms_cover(&mut model.at(cell, || msg!("reflect-link-arms-cover", cell, count)), arms, count);
    }
}

/// The true literals at the start of two arms are one fewer than `cells`.
fn arms_cover(model: &mut Constraints, arms: [impl Iterator<Item = Lit>; 2], cells: u32) {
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

fn reveal(puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
    let clue = |cell: Cell| {
        TRIANGLES.iter().find_map(|triangle| {
            let [a, b] = triangle.open.map(|dir| arm_length(answer, puzzle.size, cell, dir) as u32);
            (a > 0 && b > 0).then_some((cell.into(), Clue::Symbol(triangle.letter, Some(1 + a + b))))
        })
    };
    puzzle.size.cells().filter(|cell| puzzle.clue(cell) != Some(CROSS)).filter_map(clue).collect()
}

fn draw_clue(_: &Puzzle, place: Place, clue: Clue, painter: &mut Painter) {
    let (x, y) = centre(place);
    let Some([upright, level]) = code(clue).map(|code| TRIANGLES[code].open) else {
        painter.line(Layer::Clues, Tone::Ink, (x - 0.4, y), (x + 0.4, y), 0.06);
        return painter.line(Layer::Clues, Tone::Ink, (x, y - 0.4), (x, y + 0.4), 0.06);
    };
    // From the centre to the corner that is filled.
    let ((rows, _), (_, cols)) = (upright.delta(), level.delta());
    let (dx, dy) = (-0.5 * cols as f32, -0.5 * rows as f32);
    painter.polygon(Layer::Clues, Tone::Ink, vec![(x + dx, y + dy), (x - dx, y + dy), (x + dx, y - dy)]);
    // A terminal shows which corner is filled only by these two sides.
    for side in place.cell().into_iter().flat_map(|cell| [upright, level].map(|dir| cell.side(dir.opposite()))) {
        painter.along(Layer::Walls, Tone::Ink, side, Painter::THIN);
    }
    if let Some(number) = clue.number() {
        painter.text(Layer::Clues, Tone::Paper, (x + 0.46 * dx, y + 0.46 * dy), number, 0.44, 0.42);
    }
}

struct Marks;

impl LinkPart for Marks {
    fn read(&self, link: &mut Cursor, puzzle: &mut Puzzle) -> Result<()> {
        link.runs(puzzle.size.area(), 'a'..='z', |link, index, first| {
            let clue = match first.to_digit(10) {
                Some(5) => Some(CROSS),
                Some(code @ 1..) => triangle((code - 1) % 5, link.digits(1 + code as usize / 5, 16)?),
                _ => return Err(link.unexpected(msg!("reflect-link-mark-or-gap"))),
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
    what: phrase!("reflect-link-marks"),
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
