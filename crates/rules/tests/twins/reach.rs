use enpitsu_rules::constraints::reach::reach;

use crate::harness::{NO_BOARD, Switch, check_redundant, for_seeds};
use crate::network::Network;

const NODES: usize = 8;

#[test]
fn deductions_follow_from_a_small_connected_region() {
    for_seeds(60, 500, |dice| {
        let (mut network, root, area) = (Network::random(dice, NODES), dice.below(NODES), dice.among(2..=7));
        if dice.one_in(2) {
            network.nodes[root] = Switch::Fixed(true);
        }
        let is_region = |values: &[bool]| {
            network.nodes[root].is_on(values) && matches!(network.group_sizes(values)[..], [size] if size <= area)
        };
        check_redundant(NO_BOARD, NODES, |model, lits| reach(model, network.graph(lits), root, area), is_region)
    });
}
