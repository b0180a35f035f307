use enpitsu_rules::constraints::cycle::single_cycle;

use crate::harness::{NO_BOARD, check, for_seeds};
use crate::network::{Link, labels, pair};

const EDGES: usize = 10;

/// Open paths only, or one cycle and nothing else.
fn is_paths_or_one_cycle(points: usize, lines: &[[usize; 2]]) -> bool {
    let degree = |point: usize| lines.iter().filter(|ends| ends.contains(&point)).count();
    let labels = labels(points, lines.iter().copied());
    let pieces: Vec<usize> = (0..points).filter(|&point| labels[point] == point && degree(point) > 0).collect();
    let has_an_end = |&piece: &usize| (0..points).any(|point| labels[point] == piece && degree(point) == 1);
    (0..points).all(|point| degree(point) <= 2) && (pieces.len() == 1 || pieces.iter().all(has_an_end))
}

#[test]
fn a_cycle_holds_every_line() {
    for_seeds(40, 500, |dice| {
        let points = dice.among(5..=8);
        let links: Vec<Link> =
            (0..EDGES).map(|own| Link { ends: pair(dice, points), switch: dice.switch(own) }).collect();
        check(
            NO_BOARD,
            EDGES,
            |model, lits| {
                let edges = links.iter().map(|&Link { ends: [a, b], switch }| (a, b, switch.lit(lits)));
                single_cycle(model, points, &Vec::from_iter(edges));
            },
            |values| {
                let lines = links.iter().filter(|link| link.switch.is_on(values)).map(|link| link.ends);
                is_paths_or_one_cycle(points, &Vec::from_iter(lines))
            },
        )
    });
}
