//! What a step draws, said as whole runs of line and not edge by edge.

use std::rc::Rc;

use enpitsu_core::prelude::*;
use enpitsu_core::words::{Join, joined};

use super::{Flow, ways};
use crate::loops::{Lines, lines};

/// More runs or crosses than these are counted, and the picture shows them.
const RUNS_NAMED: usize = 2;
const CROSSES_NAMED: usize = 2;

/// Has the steps of an instance, which `text` words, say what they draw as runs.
pub fn tell_runs(here: &mut Constraints, flow: &Rc<Flow>, text: impl Fn(&Occasion) -> Message + 'static) {
    let (lines, flow) = (lines(here), flow.clone());
    here.detail(|| Box::new(move |occasion| with_outcome(text(occasion), occasion, &lines, &flow)));
}

/// Gives a message its own `$result` if the step draws or directs a line. The notes that go with a line, such as whose
/// it is, can be read off the board, so they are left out.
pub(super) fn with_outcome(message: Message, occasion: &Occasion, lines: &Lines, flow: &Flow) -> Message {
    let holds = |lit: Lit| occasion.sets.contains(&lit) || (occasion.is_known)(lit);
    let mut edges: Vec<Edge> = Vec::new();
    for fact in occasion.sets.iter().filter_map(|&lit| (occasion.fact)(lit)) {
        if let Place::Edge(edge) = fact.place {
            edges.push(edge);
        }
    }
    edges.sort_unstable();
    edges.dedup();
    let (mut directed, mut plain, mut crossed) = (Vec::new(), Vec::new(), Vec::new());
    for edge in edges {
        let ([first, second], [back, onward], line) = (edge.cells(), ways(edge), lines[edge]);
        let is_new = |lit: Lit| occasion.sets.contains(&lit);
        let runs = |from: Cell, dir: Dir| {
            let way = flow.leaves(from, dir);
            holds(way) && (is_new(way) || is_new(line))
        };
        if !edge.cells().iter().all(|&cell| occasion.puzzle.size.contains(cell)) {
            return message;
        } else if runs(first, onward) {
            directed.push([first, second]);
        } else if runs(second, back) {
            directed.push([second, first]);
        } else if is_new(line) {
            plain.push([first, second]);
        } else if is_new(!line) {
            crossed.push(edge);
        }
    }
    let mut clauses: Vec<Message> = Vec::new();
    if !directed.is_empty() {
        clauses.push(msg!("line-runs", runs = named(chain(directed, true), |run| directed_run(run).into())));
    }
    if !plain.is_empty() {
        let runs = chain(plain, false);
        clauses.push(msg!("is-drawn", subjects = runs.len(), subject = named(runs, |run| dashed(run).into())));
    }
    match crossed.len() {
        _ if clauses.is_empty() => return message,
        0 => {}
        subjects @ ..=CROSSES_NAMED => clauses.push(msg!("is-drawn", subjects, subject = list(crossed)).holding(false)),
        count => clauses.push(msg!("edges-crossed-out", count)),
    }
    message.with("result", joined(Join::Clauses, clauses))
}

fn named(runs: Vec<Vec<Cell>>, name: impl Fn(&[Cell]) -> Arg) -> Arg {
    let more = (runs.len() > RUNS_NAMED).then(|| msg!("more-runs", count = runs.len() - RUNS_NAMED).into());
    list(runs.iter().take(RUNS_NAMED).map(|run| name(run)).chain(more))
}

fn directed_run(run: &[Cell]) -> Message {
    msg!("run-from", from = run[0], rest = dashed(&run[1..]), is_long = run.len() > 2)
}

fn dashed(cells: &[Cell]) -> String {
    cells.iter().map(Cell::to_string).collect::<Vec<_>>().join("-")
}

/// Joins steps from cell to cell into runs.
fn chain(mut steps: Vec<[Cell; 2]>, is_directed: bool) -> Vec<Vec<Cell>> {
    let mut runs = Vec::new();
    while !steps.is_empty() {
        let mut run = steps.remove(0).to_vec();
        for far in [1, 0] {
            let fits = |step: &[Cell; 2], end: Cell| step[1 - far] == end || (!is_directed && step[far] == end);
            while let Some(index) = steps.iter().position(|step| fits(step, run[run.len() - 1])) {
                let step = steps.remove(index);
                run.push(step[usize::from(step[0] == run[run.len() - 1])]);
            }
            run.reverse();
        }
        runs.push(run);
    }
    runs
}

#[test]
fn steps_join_into_runs_only_the_way_they_point() {
    let [a, b, c, d] = [0, 1, 2, 3].map(|col| Cell::new(0, col));
    assert_eq!(chain(vec![[b, c], [d, c], [a, b]], true), [vec![a, b, c], vec![d, c]]);
    assert_eq!(chain(vec![[b, c], [d, c], [a, b]], false), [vec![a, b, c, d]]);
}
