//! Answers that are lines from cell to cell, both ways.

use enpitsu_core::prelude::*;

use crate::{grids, regex};

/// Box-drawing characters, by the sides that they touch: up 1, down 2, left 4, right 8.
const PIECES: [&str; 16] =
    [".·", "╵", "╷", "│┃|", "╴", "┘┛╯", "┐┓╮", "┤", "╶", "└┗╰", "┌┏╭", "├", "─━-", "┴", "┬", "┼╋+"];

/// Each line on a row of text. One that is doubled is told from a single one, so it goes from clue to clue.
pub(crate) fn write(puzzle: &Puzzle, solution: &Answer) -> String {
    let slots = puzzle.slots();
    let has_doubles = slots.iter().any(|slot| slot.may_grow(1));
    let passage = |cell: Cell| match cell.sides().iter().filter(|side| solution.on(side)).count() {
        _ if has_doubles => Passage::stop_if(puzzle.clue(cell).is_some()),
        count => Passage::straight_if(count == 4),
    };
    let spelled = |piece: &Piece| {
        let names: Vec<String> = piece.cells.iter().map(Cell::to_string).collect();
        match piece.edges().next().and_then(|edge| solution.get(edge)).filter(|_| has_doubles) {
            Some(count) => format!("{}-{}={count}", names[0], names[names.len() - 1]),
            None => names.join("-"),
        }
    };
    let mut rows: Vec<String> = Piece::all(solution, puzzle.size, passage).iter().map(spelled).collect();
    let shaded: Vec<String> =
        puzzle.size.cells().filter(|cell| solution.on(cell)).map(|cell| cell.to_string()).collect();
    rows.extend((!shaded.is_empty()).then(|| format!("shaded: {}", shaded.join(", "))));
    if rows.is_empty() { "none".into() } else { rows.join("\n") }
}

/// What one row of text says.
#[derive(Default)]
struct Said {
    edges: Vec<(Edge, i32)>,
    shaded: Vec<Cell>,
}

/// The edges from one cell straight to another. `None` if they are not in line, or one is far off the board.
fn stretch(size: Size, from: Cell, to: Cell) -> Option<Vec<Edge>> {
    let is_near = |cell: Cell| (-1..=size.rows).contains(&cell.row) && (-1..=size.cols).contains(&cell.col);
    let delta = ((to.row - from.row).signum(), (to.col - from.col).signum());
    let dir = Dir::ALL.into_iter().find(|dir| dir.delta() == delta).filter(|_| is_near(from) && is_near(to))?;
    let cells = std::iter::successors(Some(from), |cell| Some(cell.step(dir))).take_while(|&cell| cell != to);
    Some(cells.map(|cell| cell.side(dir)).collect())
}

/// `None` if the row is a sentence that only mentions cells. A step that no line could take is left out.
fn read_row(size: Size, row: &str) -> Option<Said> {
    let names: Vec<_> = regex!(r"(?i)r(\d{1,4})c(\d{1,4})").captures_iter(row).collect();
    let spans: Vec<_> = names.iter().filter_map(|name| name.get(0)).map(|name| name.range()).collect();
    let Some(first) = spans.first() else {
        return regex!(r"(?i)^\W*(\w+:\W*)?none\W*$").is_match(row).then(Said::default);
    };
    let cell = |index: usize| {
        let [row, col] = [1, 2].map(|part| names[index][part].parse::<i32>().unwrap_or_default() - 1);
        Cell::new(row, col)
    };
    let gap = |index: usize| &row[spans[index].end..spans.get(index + 1).map_or(row.len(), |next| next.start)];
    let (heading, lead) = row[..first.start].rsplit_once(':').unwrap_or(("", &row[..first.start]));
    let is_wordless =
        |text: &str| regex!(r"(?i)^(?:[^a-z\u{3040}-\u{9fff}]|to|x|double|single|bridges?)*$").is_match(text);
    if !is_wordless(lead) || !(0..spans.len()).map(gap).all(is_wordless) {
        return None;
    }
    if heading.to_lowercase().contains("shade") {
        return Some(Said { shaded: (0..spans.len()).map(cell).collect(), ..Said::default() });
    }
    // Where no dash or arrow joins cells, the row is a list of the cells of one line.
    let is_link = |index: usize| regex!(r"^\s*(?:[-–—=→>]+|to)\s*$").is_match(gap(index));
    let is_list = !(0..spans.len() - 1).any(is_link);
    let mut said = Said::default();
    for index in (0..spans.len() - 1).filter(|&index| is_list || is_link(index)) {
        let stated = regex!(r"(?i)^\W*(?:x\s*)?(\d|double)\b").captures(gap(index + 1));
        let count = stated.map_or(1 + i32::from(gap(index).trim() == "="), |stated| stated[1].parse().unwrap_or(2));
        let edges = stretch(size, cell(index), cell(index + 1)).unwrap_or_default();
        said.edges.extend(edges.into_iter().map(|edge| (edge, count)));
    }
    (spans.len() > 1).then_some(said)
}

/// The last block of rows that list lines, and the line of text on which it ends.
fn last_list(size: Size, text: &str) -> Option<(usize, Said)> {
    let rows: Vec<&str> = text.lines().collect();
    let (mut found, mut end) = (Said::default(), None);
    for (index, row) in rows.iter().enumerate().rev() {
        match read_row(size, row) {
            Some(said) => {
                found.edges.extend(said.edges);
                found.shaded.extend(said.shaded);
                end = end.or(Some(index));
            }
            None if end.is_some() && !row.chars().all(|c| c.is_whitespace() || "[],".contains(c)) => break,
            None => {}
        }
    }
    Some((end?, found))
}

/// A grid of box-drawing characters, or of the letters U, D, L and R. Either cell of an edge may draw it.
fn read_drawing(puzzle: &Puzzle, tokens: &Grid<&str>) -> Option<Said> {
    let mut said = Said::default();
    for cell in puzzle.size.cells() {
        let letters = tokens[cell].chars().map(|letter| Some(1 << "UDLR".find(letter)?)).sum::<Option<usize>>();
        match PIECES.iter().position(|piece| piece.contains(tokens[cell])).or(letters) {
            Some(sides) => {
                let drawn = (0..4).filter(|side| sides >> side & 1 == 1).map(|side| cell.sides()[side]);
                said.edges.extend(drawn.map(|edge| (edge, 1)));
            }
            None if puzzle.clue(cell).is_some() => {}
            None if tokens[cell] == "#" => said.shaded.push(cell),
            None => return None,
        }
    }
    said.edges.sort_unstable();
    said.edges.dedup();
    Some(said).filter(|said| !said.edges.is_empty())
}

pub(crate) fn read(puzzle: &Puzzle, text: &str) -> Option<Answer> {
    let named = regex!(r"[(\[]\s*r?(\d+)\s*,\s*c?(\d+)\s*[)\]]").replace_all(text, "r${1}c${2}");
    let unwrapped = regex!(r"([-→>])[ ]*\n\s*r").replace_all(&named, "${1}r");
    // In an array of strings, the shaded cells must not run on from the line before.
    let text = regex!(r"(?i)\bshaded\W{0,2}:").replace_all(&grids::unnested(&unwrapped), "\nshaded:").into_owned();
    let drawing = grids::last(&text, puzzle.size, false, |tokens| read_drawing(puzzle, tokens));
    let (_, said) = drawing.into_iter().chain(last_list(puzzle.size, &text)).max_by_key(|&(line, _)| line)?;

    let (mut answer, slots) = (puzzle.blank_answer(), puzzle.slot_map());
    for (edge, count) in
        said.edges.into_iter().filter(|(edge, _)| edge.cells().iter().any(|&cell| puzzle.size.contains(cell)))
    {
        let most = slots[edge].map_or(1, |slot| slot.high);
        answer.set(edge, if most == 1 { 1 } else { answer.get(edge).unwrap_or(0).saturating_add(count) });
    }
    // A line that must come in through the frame need not say so, and nor need the cells that no line leaves white.
    for slot in puzzle.slots() {
        let is_implied = match slot.place {
            Place::Cell(cell) if said.shaded.is_empty() => !cell.sides().iter().any(|side| answer.on(side)),
            place => Site::Frame.contains(place, puzzle.size) && puzzle.clue(place).is_some(),
        };
        if is_implied {
            answer.set(slot.place, 1);
        }
    }
    said.shaded.into_iter().filter(|&cell| puzzle.size.contains(cell)).for_each(|cell| answer.set(cell, 1));
    answer.finish(puzzle);
    Some(answer)
}
