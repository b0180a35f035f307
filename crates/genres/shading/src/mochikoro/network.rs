//! The rule that the islands hang together by their corners.

use enpitsu_core::prelude::*;
use enpitsu_rules::constraints::connectivity::connected;
use enpitsu_rules::constraints::graph::Graph;
use enpitsu_rules::marks::{marked, point_at_stranded};

pub(super) const NETWORK: Rule = Rule::new("islands-connected", phrase!("mochikoro-network"), &check, &state);

/// The cells that share a side or a corner with a cell.
pub(super) fn around(size: Size, cell: Cell) -> impl Iterator<Item = Cell> {
    let block = Rect { top: cell.row - 1, left: cell.col - 1, bottom: cell.row + 2, right: cell.col + 2 };
    block.cells().filter(move |&next| next != cell && size.contains(next))
}

/// The groups of islands that meet at corners, each as its first cell and the shaded cells around it.
pub(super) fn networks(size: Size, answer: &Answer) -> Vec<(Cell, Vec<Cell>)> {
    let (mut seen, mut networks) = (Grid::filled(size, false), Vec::new());
    for first in size.cells().filter(|cell| !answer.on(cell)) {
        if std::mem::replace(&mut seen[first], true) {
            continue;
        }
        let (mut open, mut fence) = (vec![first], Vec::new());
        while let Some(cell) = open.pop() {
            for next in around(size, cell) {
                if answer.on(next) {
                    fence.push(next);
                } else if !std::mem::replace(&mut seen[next], true) {
                    open.push(next);
                }
            }
        }
        fence.sort_unstable();
        fence.dedup();
        networks.push((first, fence));
    }
    networks
}

fn check(check: &mut Check) {
    let mut networks = networks(check.size, check.answer);
    networks.sort_by_key(|(_, fence)| fence.len());
    let Some((main, _)) = networks.pop() else { return };
    for (first, fence) in networks {
        check.fail(fence.into_iter().chain([first, main]), || msg!("mochikoro-cut-off", first, main));
    }
}

fn state(puzzle: &Puzzle, model: &mut Stating) {
    let (size, shaded) = (puzzle.size, marked(model));
    let pairs =
        size.cells().flat_map(|cell| around(size, cell).filter(move |&next| next > cell).map(move |next| (cell, next)));
    let edges = pairs.map(|(a, b)| (size.index(a), size.index(b), Lit::TRUE));
    let graph = Graph::new(size.cells().map(|cell| !shaded[cell]).collect(), edges);
    let mut here = model.everywhere(|| msg!("mochikoro-must-connect"));
    point_at_stranded(&mut here, &graph, |_| msg!("mochikoro-must-connect"));
    connected(&mut here, graph);
}
