use enpitsu_kernel::{Pace, twin::Tally};
use enpitsu_rules::constraints::connectivity::{connected, connected_with_size};

use crate::harness::{Dice, NO_BOARD, check, for_seeds};
use crate::network::Network;

fn check_network(network: &Network, variables: usize, least: usize) -> Tally {
    check(
        NO_BOARD,
        variables,
        |model, lits| match least {
            0 => connected(model, network.graph(lits)),
            _ => connected_with_size(model, network.graph(lits), least, Pace::Local),
        },
        |values| {
            let sizes = network.group_sizes(values);
            sizes.len() <= 1 && sizes.iter().all(|&size| size >= least)
        },
    )
}

/// Five nodes and five links have a variable each.
fn switchable(dice: &mut Dice) -> Network {
    let mut network = Network::random(dice, 5);
    for (link, own) in network.links.iter_mut().zip(5..10) {
        link.switch = dice.switch(own);
    }
    network
}

#[test]
fn nodes_are_connected() {
    for_seeds(40, 500, |dice| check_network(&Network::random(dice, 10), 10, 0));
}

#[test]
fn with_a_least_size() {
    for_seeds(40, 500, |dice| check_network(&Network::random(dice, 9), 9, dice.among(1..=6)));
}

#[test]
fn with_switchable_edges() {
    for_seeds(40, 500, |dice| check_network(&switchable(dice), 10, dice.below(5)));
}
