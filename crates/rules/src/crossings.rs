//! Lines that may cross themselves on ice or at a cross.
//!
//! Such a cell counts as two points, one for each strand, so that the line is again one cycle.

use enpitsu_core::prelude::*;

use crate::constraints::connectivity::connected_with_size;
use crate::constraints::cycle::single_cycle;
use crate::constraints::graph::{Graph, NodeSet};
use crate::loops::{self, Lines, at_point, check_unbroken, lines, none_or_two};

pub const ICE_FORM: ClueForm = ClueForm::new("ice", Site::Cells, ClueKind::Symbol('~', None), Spare::Never);
pub const CROSS: Clue = Clue::Symbol('+', None);

/// On a board of up to this many cells, search loses more time to [`IN_REACH`] than it gains.
const SMALL_BOARD: usize = 100;

pub fn is_ice(puzzle: &Puzzle, cell: Cell) -> bool {
    puzzle.clue(cell) == Some(Clue::ICE)
}

fn is_crossable(puzzle: &Puzzle, cell: Cell) -> bool {
    matches!(puzzle.clue(cell), Some(Clue::ICE | CROSS))
}

/// What the line does where it may cross is for another rule to say.
pub const CROSSING_LINE: Rule =
    Rule::new(loops::LINE.id, phrase!("line-off-ice"), &check_line, &state_line).essential();

fn plain_cells(puzzle: &Puzzle) -> impl Iterator<Item = Cell> + '_ {
    puzzle.size.cells().filter(|&cell| !is_crossable(puzzle, cell))
}

fn check_line(check: &mut Check) {
    plain_cells(check.puzzle).for_each(|cell| check_unbroken(check, cell));
}

fn state_line(puzzle: &Puzzle, model: &mut Stating) {
    let lines = lines(model);
    for cell in plain_cells(puzzle) {
        none_or_two(&mut at_point(model, cell, phrase!("loop-runs-on")), lines.at(cell));
    }
}

pub const SLIDE: Rule = Rule::new("ice", phrase!("ice"), &check_slide, &state_slide);

fn check_slide(check: &mut Check) {
    let puzzle = check.puzzle;
    for cell in puzzle.size.cells().filter(|&cell| is_ice(puzzle, cell)) {
        for [near, far] in [Dir::Up, Dir::Left].map(|dir| [cell.side(dir), cell.side(dir.opposite())]) {
            if check.answer.on(near) != check.answer.on(far) {
                check.fail([near, far], || msg!("line-turns-on-ice", cell));
            }
        }
    }
}

fn state_slide(puzzle: &Puzzle, model: &mut Stating) {
    let lines = lines(model);
    for cell in puzzle.size.cells().filter(|&cell| is_ice(puzzle, cell)) {
        straight_across(&mut model.at(cell, || msg!("line-slides", cell)), &lines, cell);
    }
}

/// Each line that enters a cell leaves by the opposite side.
pub fn straight_across(model: &mut Constraints, lines: &Lines, cell: Cell) {
    for dir in [Dir::Up, Dir::Left] {
        model.equal(lines[cell.side(dir)], lines[cell.side(dir.opposite())]);
    }
}

/// Lets an instance rest on the clues at the sides of a cell, such as walls and arrows.
pub fn cite_sides(model: &mut Constraints, puzzle: &Puzzle, cell: Cell) {
    cell.sides().into_iter().filter(|side| puzzle.clue(side).is_some()).for_each(|side| model.cite(side));
}

/// A genre must add that it [needs](Rule::needing) the rule that keeps the line straight where it may cross.
pub const ONE_CROSSING_LOOP: Rule =
    Rule::new(loops::ONE_LOOP.id, loops::ONE_LOOP.text, &check_one_loop, &state_one_loop);

/// The drawn lines, each followed straight on where it may cross.
pub fn strands(check: &Check) -> Vec<Piece> {
    Piece::all(check.answer, check.size, |cell| Passage::straight_if(is_crossable(check.puzzle, cell)))
}

fn check_one_loop(check: &mut Check) {
    match &strands(check)[..] {
        [] => check.fail(check.size.inner_edges(), || msg!("no-loop")),
        [_] => {}
        pieces => {
            for (index, closed) in pieces.iter().enumerate().filter(|(_, piece)| piece.closed) {
                let stray = pieces[usize::from(index == 0)].edges().take(1);
                check.fail(closed.edges().chain(stray), || msg!("loop-leaves-lines", point = closed.cells[0]));
            }
        }
    }
}

fn state_one_loop(puzzle: &Puzzle, model: &mut Stating) {
    let lines = lines(model);
    model.everywhere(|| msg!("must-be-a-loop")).any(puzzle.size.inner_edges().map(|edge| lines[edge]));
    one_strand(&mut model.everywhere(|| msg!("all-one-loop")), puzzle);
}

/// Two for each cell, and a last one for all that lies outside the frame.
fn point_count(size: Size) -> usize {
    2 * size.area() + 1
}

/// Each line that may be drawn, with the two points that it joins.
fn links(puzzle: &Puzzle, lines: &Lines) -> Vec<(usize, usize, Lit)> {
    let size = puzzle.size;
    let link = |edge: Edge| {
        let [a, b] = edge.cells().map(|cell| match size.contains(cell) {
            true => size.index(cell) + size.area() * usize::from(edge.is_vertical() && is_crossable(puzzle, cell)),
            false => point_count(size) - 1,
        });
        (a, b, lines[edge])
    };
    size.edges().filter(|&edge| lines[edge] != Lit::FALSE).map(link).collect()
}

/// A cycle holds every line. Lines through the frame meet outside it.
pub fn one_strand(model: &mut Constraints, puzzle: &Puzzle) {
    let links = links(puzzle, &lines(model));
    single_cycle(model, point_count(puzzle.size), &links);
}

/// For a rule that makes all lines one closed line: the points that it uses are connected.
pub const IN_REACH: Aid =
    Aid::technique("in-reach", phrase!("in-reach"), &|puzzle, model| within_reach(puzzle, model, Pace::Last));

pub const IN_REACH_FOR_SEARCH: Aid = Aid::new(Use::Search, &|puzzle, model| {
    if puzzle.size.area() > SMALL_BOARD {
        within_reach(puzzle, model, Pace::Global);
    }
});

fn within_reach(puzzle: &Puzzle, model: &mut Stating, pace: Pace) {
    let links = links(puzzle, &lines(model));
    let mut around: Vec<Vec<Lit>> = vec![Vec::new(); point_count(puzzle.size)];
    for &(a, b, line) in &links {
        around[a].push(line);
        around[b].push(line);
    }
    // A closed line cannot use a point that has only one way out.
    let used = around.into_iter().map(|lines| if lines.len() > 1 { model.or(lines) } else { Lit::FALSE }).collect();
    let mut board = model.everywhere(|| msg!("pieces-in-reach"));
    let graph = Graph::new(used, links.iter().copied());
    board.detail(|| {
        let graph = graph.clone();
        Box::new(move |occasion| {
            let located =
                if occasion.sets.is_empty() { walled_piece(&graph, &links, occasion) } else { pocket(occasion) };
            located.unwrap_or_else(|| msg!("pieces-in-reach"))
        })
    });
    connected_with_size(&mut board, graph, 0, pace);
}

/// Names a line of the smallest part of the board that has one and is walled off from another.
fn walled_piece(graph: &Graph, links: &[(usize, usize, Lit)], occasion: &Occasion) -> Option<Message> {
    let is_closed = |lit: Lit| lit == Lit::FALSE || occasion.premises.contains(&!lit) || (occasion.is_known)(!lit);
    let (mut side, mut seen, mut parts) = (NodeSet::new(graph.len()), NodeSet::new(graph.len()), Vec::new());
    for &(point, _, line) in links.iter().filter(|&&(_, _, line)| (occasion.is_known)(line)) {
        if !seen.contains(point as u32) {
            side.flood(graph, point as u32, usize::MAX, |arc| !is_closed(arc.lit) && !is_closed(graph.lit(arc.to)));
            side.members.iter().for_each(|&member| _ = seen.insert(member));
            parts.push((side.members.len(), line));
        }
    }
    let &(_, line) = parts.iter().min().filter(|_| parts.len() > 1)?;
    Some(msg!("piece-walled-off", edge = (occasion.fact)(line)?.place))
}

/// A step lists up to this many edges of a pocket. More would be spelt as a path that winds or closes.
const EDGES_LISTED: usize = 2;

/// Words for a step that crosses out the edges of a pocket.
fn pocket(occasion: &Occasion) -> Option<Message> {
    let crossed_out = |&lit: &Lit| Some((occasion.fact)(lit).filter(|fact| fact.lit != lit)?.place);
    let edges: Vec<Place> = occasion.sets.iter().map(crossed_out).collect::<Option<_>>()?;
    let cell = edges.iter().map(|edge| edge.nearest_cell(occasion.puzzle.size)).min()?;
    (edges.len() > EDGES_LISTED).then(|| msg!("pocket-walled-off", cell, count = edges.len()))
}
