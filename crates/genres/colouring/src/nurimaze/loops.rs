//! The unshaded cells form no loop: every wall reaches the frame, if need be from corner to corner. A 2x2 block rings
//! nothing, and has a rule of its own.

use enpitsu_core::prelude::*;
use enpitsu_rules::constraints::connectivity::connected;
use enpitsu_rules::constraints::findings::{Looked, Sight, either_way, findings};
use enpitsu_rules::constraints::forest::no_cycle;
use enpitsu_rules::constraints::graph::Graph;
use enpitsu_rules::marks::tiles::Tiles;
use enpitsu_rules::marks::{Marked, NO_2X2_UNSHADED, marked, point_at_stranded};

use crate::flood::{Flood, Trails, around};

const ID: &str = "no-loop";
pub(super) const NO_LOOP: Rule = Rule::new(ID, phrase!("nurimaze-no-loop"), &check, &state).aided(&[CLOSING, FOREST]);
const CLOSING: Aid = Aid::new(Use::Steps, &state_closing).needing(&[NO_2X2_UNSHADED.id]);
const FOREST: Aid = Aid::new(Use::Search, &state_forest).needing(&[NO_2X2_UNSHADED.id]).replacing(&[ID]);

/// An unshaded cell ties its four sides together, and the ties form a forest.
fn state_forest(puzzle: &Puzzle, model: &mut Stating) {
    let (size, shaded) = (puzzle.size, marked(model));
    let wide = 2 * size.cols + 1;
    let point = |side: Edge| (side.y * wide + side.x) as usize / 2;
    let links = size.cells().map(|cell| (!shaded[cell], cell.sides().map(point))).collect();
    no_cycle(
        &mut model.everywhere(|| msg!("nurimaze-would-close")),
        2 * size.area() + size.width() + size.height(),
        links,
    );
}

fn check(check: &mut Check) {
    let (size, answer) = (check.size, check.answer);
    let mut is_seen = Grid::filled(size, false);
    for cell in size.cells().filter(|cell| answer.on(cell)) {
        if std::mem::replace(&mut is_seen[cell], true) {
            continue;
        }
        let (mut waiting, mut ring, mut reaches_frame) = (vec![cell], Vec::new(), false);
        while let Some(wall) = waiting.pop() {
            for next in around(wall) {
                if !size.contains(next) {
                    reaches_frame = true;
                } else if !answer.on(next) {
                    ring.push(next);
                } else if !std::mem::replace(&mut is_seen[next], true) {
                    waiting.push(next);
                }
            }
        }
        if !reaches_frame {
            ring.push(cell);
            ring.sort_unstable();
            ring.dedup();
            check.fail(ring, || msg!("nurimaze-loop-around", cell));
        }
    }
}

fn state(puzzle: &Puzzle, model: &mut Stating) {
    let (size, shaded) = (puzzle.size, marked(model));
    // Node 0 is the world beyond the frame.
    let node = |cell: Cell| 1 + size.index(cell);
    let nodes = [Lit::TRUE].into_iter().chain(size.cells().map(|cell| shaded[cell])).collect();
    let onward = |cell: Cell| around(cell).into_iter().filter(move |&next| next > cell && size.contains(next));
    let inner = size.cells().flat_map(|cell| onward(cell).map(move |next| (node(cell), node(next), Lit::TRUE)));
    let outer = size.cells().filter(|&cell| size.neighbours(cell).count() < 4).map(|cell| (0, node(cell), Lit::TRUE));
    let (graph, mut here) = (Graph::new(nodes, inner.chain(outer)), model.everywhere(|| msg!("nurimaze-reach-frame")));
    point_at_stranded(&mut here, &graph, |_| msg!("nurimaze-reach-frame"));
    connected(&mut here, graph);
}

/// A player sees a tile that would close a loop before there is any wall inside that.
fn state_closing(puzzle: &Puzzle, model: &mut Stating) {
    let (size, shaded, tiles, flood) = (puzzle.size, marked(model), model.get::<Tiles>(), Flood::shared(model));
    let watched = either_way(size.cells().map(|cell| shaded[cell]));
    let rims: Vec<Vec<Cell>> = tiles.cells.iter().map(|tile| flood.rim(tile)).collect();
    findings(&mut model.everywhere(|| msg!("nurimaze-would-close")), Looked::AtOnce, watched, move |sight| {
        let passages = Rooms::groups(size, |cell| sight.is_true(!shaded[cell]));
        sight.spend(size.area());
        for (tile, rim) in tiles.cells.iter().zip(&rims) {
            if tile.iter().all(|cell| sight.is_open(shaded[cell])) {
                bar_if_closing(tile, rim, &passages, &shaded, sight);
            }
        }
    });
}

fn bar_if_closing(tile: &[Cell], rim: &[Cell], passages: &Rooms, shaded: &Marked, sight: &mut Sight) {
    let touching = || rim.iter().copied().filter(|&cell| passages.find(cell).is_some());
    let twin = |a: Cell| touching().find(|&b| b != a && passages.id(b) == passages.id(a)).map(|b| (a, b));
    let Some((a, b)) = touching().find_map(twin) else { return };
    sight.afresh();
    let trails = Trails::new(shaded.size(), a, |cell| passages.find(cell).is_some());
    trails.back_from(b).for_each(|cell| _ = sight.sees(!shaded[cell]));
    sight.conclude_apart([shaded[tile[0]]], || msg!("nurimaze-would-close"));
}
