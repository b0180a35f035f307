//! The orders in which a line can have the heights from 1 to its length, given what is seen from its ends.
//!
//! The set of heights in its first cells tells whether the next is seen from either end. So a table by that set stands in
//! for a walk through every order.

/// The longest line that is weighed. A table has an entry for each set of heights.
pub(super) const LONGEST: usize = 10;

/// A set of heights, with bit 0 for the height 1.
pub(super) type Heights = u32;

/// A set of pairs of counts, with a bit for each: how many are seen from the front, and from the back.
type Counts = u128;
const A_BACK: usize = LONGEST + 1;

/// What the two ends must see. `None` at the back lets it see anything.
#[derive(Clone)]
pub(super) struct Wanted {
    pub front: std::ops::RangeInclusive<i32>,
    pub back: Option<i32>,
}

pub(super) struct Orders<'a> {
    /// By cell, from the front.
    allowed: &'a [Heights],
    looks_back: bool,
    /// By the set of heights in the first cells: the counts among those with which the line can be finished.
    finishing: Vec<Counts>,
}

impl<'a> Orders<'a> {
    pub fn new(allowed: &'a [Heights], wanted: Wanted) -> Orders<'a> {
        let (possible, sets) = (1..=allowed.len() as i32, 1 << allowed.len());
        let mut orders = Orders { allowed, looks_back: wanted.back.is_some(), finishing: vec![0; sets] };
        if wanted.back.is_none_or(|back| possible.contains(&back)) {
            let fronts = possible.filter(|front| wanted.front.contains(front));
            let back = A_BACK * wanted.back.unwrap_or(0) as usize;
            orders.finishing[sets - 1] = fronts.fold(0, |counts, front| counts | 1 << (front as usize + back));
        }
        for used in (0..sets as Heights - 1).rev() {
            let earlier = orders.moves(used).map(|(next, shift)| orders.finishing[(used | next) as usize] >> shift);
            orders.finishing[used as usize] = earlier.fold(0, |all, counts| all | counts);
        }
        orders
    }

    /// Each height that the next cell can have, with what it adds to the counts.
    fn moves(&self, used: Heights) -> impl Iterator<Item = (Heights, usize)> + use<> {
        let (all, looks_back) = ((1 << self.allowed.len()) - 1, self.looks_back);
        let free = self.allowed.get(used.count_ones() as usize).map_or(0, |allowed| allowed & all & !used);
        (0..LONGEST).map(|bit| 1 << bit).filter(move |next| free & next != 0).map(move |next: Heights| {
            let (from_front, from_back) = (next > used, looks_back && next > all & !used & !next);
            (next, usize::from(from_front) + A_BACK * usize::from(from_back))
        })
    }

    /// By cell: the heights that it has in some order.
    pub fn possible(&self) -> Vec<Heights> {
        let (mut reached, mut possible) = (vec![0; self.finishing.len()], vec![0; self.allowed.len()]);
        reached[0] = 1;
        for used in 0..reached.len() as Heights {
            for (next, shift) in self.moves(used) {
                let counts = reached[used as usize] << shift & self.finishing[(used | next) as usize];
                reached[(used | next) as usize] |= counts;
                possible[used.count_ones() as usize] |= if counts == 0 { 0 } else { next };
            }
        }
        possible
    }

    /// All the orders, unless there are more than `most`.
    pub fn listed(&self, most: usize) -> Option<Vec<Vec<i32>>> {
        let (mut found, mut open) = (Vec::new(), vec![(Vec::new(), 0, 0)]);
        while let Some((order, used, counts)) = open.pop() {
            if self.finishing[used as usize] >> counts & 1 == 0 {
                continue;
            }
            for (next, shift) in self.moves(used) {
                open.push(([&order[..], &[next.ilog2() as i32 + 1]].concat(), used | next, counts + shift));
            }
            found.extend((order.len() == self.allowed.len()).then_some(order));
            (found.len() <= most).then_some(())?;
        }
        found.reverse();
        Some(found)
    }
}

#[test]
fn the_table_agrees_with_trying_every_order() {
    use super::count_visible;
    let digits = |code: i32| Vec::from_iter((0..5).rev().map(|place| code / 5i32.pow(place) % 5 + 1));
    let all: Vec<Vec<i32>> = (0..3125).map(digits).filter(|order| (1..=5).all(|own| order.contains(&own))).collect();
    for allowed in [[31; 5], [0b01111, 31, 0b10110, 31, 0b11011], [31, 0b00100, 31, 0b11001, 31]] {
        for (front, back) in
            (0..7).flat_map(|front| [None, Some(0), Some(1), Some(2), Some(3)].map(|back| (front, back)))
        {
            let fits = |order: &&Vec<i32>| {
                order.iter().zip(allowed).all(|(height, set)| set >> (height - 1) & 1 == 1)
                    && count_visible(order.iter().copied()) == front as usize
                    && back.is_none_or(|back| count_visible(order.iter().rev().copied()) == back as usize)
            };
            let expected: Vec<Vec<i32>> = all.iter().filter(fits).cloned().collect();
            let heights = |cell: usize| expected.iter().fold(0, |set, order| set | 1 << (order[cell] - 1));
            let orders = Orders::new(&allowed, Wanted { front: front..=front, back });
            assert_eq!(orders.possible(), Vec::from_iter((0..5).map(heights)));
            assert_eq!(orders.listed(120), Some(expected));
        }
    }
}
