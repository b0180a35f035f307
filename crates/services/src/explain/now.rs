//! How easily one given fact follows from the board as it stands.

use enpitsu_core::model::Lit;
use enpitsu_kernel::Pace;

use super::TOGETHER;
use super::reasoner::Reasoner;
use super::refutation::Depth;

impl Reasoner<'_> {
    /// The least tier, up to 3, at which one step gives all the literals of one of the `ways`. Notes may come before it,
    /// and so may the dots and crosses that one rule gives, which many players leave out. No other move may.
    pub(crate) fn tier_now(&mut self, ways: &[Vec<Lit>]) -> Option<u8> {
        for (tier, pace, weight) in [(1, Pace::Global, 1), (2, Pace::Last, TOGETHER)] {
            loop {
                if !self.settle(pace) || self.is_out_of_budget() {
                    return None;
                }
                let is_offered =
                    |lit: &Lit| self.offers.iter().any(|(own, support)| own == lit && support.weight <= weight);
                let follows = |lit: &Lit| self.model.solver().value(*lit) == Some(true) || is_offered(lit);
                if ways.iter().any(|way| way.iter().all(follows)) {
                    return Some(tier);
                }
                if !self.take_all_but_moves(weight) {
                    break;
                }
            }
        }
        self.note_changes();
        let mut tier_of = |way: &Vec<Lit>| {
            let open: Vec<Lit> =
                way.iter().copied().filter(|&lit| self.model.solver().value(lit) != Some(true)).collect();
            open.into_iter().try_fold(2, |tier, lit| {
                Some(self.is_open(lit).then(|| self.suppose(!lit, Depth::CostOnly))??.tier.max(tier))
            })
        };
        ways.iter().filter_map(&mut tier_of).min().filter(|&tier| tier <= 3)
    }

    fn take_all_but_moves(&mut self, max_weight: u32) -> bool {
        let (moves, rest): (Vec<_>, _) = std::mem::take(&mut self.offers).into_iter().partition(|(lit, support)| {
            let is_dot = |place, value| value == 0 && self.slots[place].is_some_and(|slot| slot.is_optional());
            self.value_written(*lit).is_some_and(|(place, value)| support.weight > 1 || !is_dot(place, value))
        });
        self.offers = rest;
        let has_taken = self.take_offers(max_weight);
        self.offers.extend(moves);
        has_taken
    }
}
