use enpitsu_rules::constraints::region_size::group_sizes;

use crate::harness::{NO_BOARD, check, for_seeds};
use crate::network::Network;

const NODES: usize = 9;

#[test]
fn every_group_is_within_bounds() {
    for_seeds(80, 500, |dice| {
        let (network, least) = (Network::random(dice, NODES), dice.below(5));
        let most = if dice.one_in(4) { usize::MAX } else { least + dice.below(3) };
        check(
            NO_BOARD,
            NODES,
            |model, lits| group_sizes(model, network.graph(lits), least, most),
            |values| network.group_sizes(values).iter().all(|size| (least..=most).contains(size)),
        )
    });
}
