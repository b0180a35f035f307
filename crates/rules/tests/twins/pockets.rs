use enpitsu_core::board::{PlaceMap, Size};
use enpitsu_core::model::{Constraints, Lit};
use enpitsu_rules::constraints::connectivity::connected;
use enpitsu_rules::constraints::graph::Graph;
use enpitsu_rules::constraints::pockets::{no_pockets, no_small_part};

use crate::harness::{NO_BOARD, check, check_redundant, for_seeds};
use crate::network::Network;

const BOARD: Size = Size::of(4, 3);

#[test]
fn deductions_follow_from_connectivity() {
    for_seeds(30, 300, |dice| {
        let (network, most) = (Network::random(dice, 8), dice.among(1..=6));
        let is_connected = |values: &[bool]| network.group_sizes(values).len() <= 1;
        check_redundant(NO_BOARD, 8, |model, lits| no_small_part(model, network.graph(lits), most), is_connected)
    });
}

#[test]
fn a_board_keeps_all_its_connected_sets() {
    let network = Network::grid(BOARD);
    for most in [2, 5, 12] {
        let state = |model: &mut Constraints, lits: &[Lit]| {
            let graph = Graph::of_grid(BOARD, |cell| lits[BOARD.index(cell)]);
            no_small_part(model, graph.clone(), most);
            connected(model, graph);
        };
        let tally = check(BOARD, BOARD.area(), state, |values| network.group_sizes(values).len() <= 1);
        assert_eq!(tally.models, 1127);
        assert!(tally.reasons >= 100, "{tally:?}");
    }
}

#[test]
fn the_clauses_forbid_just_the_groups_of_one_or_two() {
    let network = Network::grid(BOARD);
    let state = |model: &mut Constraints, lits: &[Lit]| {
        let mut shaded = PlaceMap::new(BOARD);
        BOARD.cells().for_each(|cell| shaded[cell] = !lits[BOARD.index(cell)]);
        no_pockets(model, &shaded);
    };
    let tally = check(BOARD, BOARD.area(), state, |values| network.group_sizes(values).iter().all(|&size| size >= 3));
    assert!(tally.models >= 1000, "{tally:?}");
}
