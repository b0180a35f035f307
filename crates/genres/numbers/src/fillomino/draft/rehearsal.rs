//! How far the plainest reasoning gets on a draft: a region takes each cell without which it has too little room.
//!
//! It knows the solution, and after a change it looks again only nearby, which is far cheaper than a model. It proves
//! nothing: the generator judges every draft.

use super::board::{Board, Spot};

impl Board {
    /// Solves the board from its givens.
    pub fn rehearse(&mut self) {
        let all: Vec<Spot> = self.spots().collect();
        all.iter().for_each(|&spot| self[spot].is_known = self[spot].is_given);
        // A reason may lie further off than `solve` looks again.
        self.solve(all.clone());
        self.solve(all);
    }

    /// Solves it again where it has changed. What rested on that from afar is kept, so this may be too hopeful.
    pub fn revise(&mut self, changed: &[Spot]) {
        let mut doubted = Vec::with_capacity(8 * changed.len());
        for next in changed.iter().flat_map(|&spot| self.around(spot).into_iter().chain([spot])) {
            if !self[next].is_frame() && !doubted.contains(&next) {
                doubted.extend(self.region(next));
            }
        }
        doubted.iter().for_each(|&spot| self[spot].is_known = self[spot].is_given);
        self.solve(doubted);
    }

    /// Looks at the regions of the `waiting` spots, and again around each region in which it finds something.
    fn solve(&mut self, mut waiting: Vec<Spot>) {
        waiting.retain(|&spot| !self[spot].is_known);
        waiting.iter().for_each(|&spot| self[spot].is_waiting = true);
        while let Some(spot) = waiting.pop() {
            if !self[spot].is_waiting {
                continue;
            }
            let region = self.region(spot);
            region.iter().for_each(|&own| self[own].is_waiting = false);
            if !self.settle(&region) {
                continue;
            }
            // A region that is hemmed in here may have its open cells a step further on.
            for beside in region.iter().flat_map(|&own| self.around(own)).collect::<Vec<Spot>>() {
                for near in self.around(beside).into_iter().chain([beside]) {
                    if !self[near].is_known && !std::mem::replace(&mut self[near].is_waiting, true) {
                        waiting.push(near);
                    }
                }
            }
        }
    }

    /// Writes the cells of a region that have a reason. Returns whether there were any.
    fn settle(&mut self, region: &[Spot]) -> bool {
        if let [spot] = *region {
            self[spot].is_known = self.around(spot).into_iter().all(|next| self.is_complete(next));
            return self[spot].is_known;
        }
        let (mut is_found, mut seen) = (false, Vec::new());
        for &start in region {
            if !self[start].is_known || seen.contains(&start) {
                continue;
            }
            let body = self.body(start);
            // Only a cell of the first room that turns up can be one that every room has.
            for spot in self.room(&body, None) {
                let is_own = !self[spot].is_known && region.contains(&spot);
                if is_own && self.room(&body, Some(spot)).len() < region.len() {
                    (self[spot].is_known, is_found) = (true, true);
                }
            }
            seen.extend(body);
        }
        is_found
    }

    fn is_complete(&self, spot: Spot) -> bool {
        self[spot].is_frame() || self[spot].is_known && self.body(spot).len() == usize::from(self[spot].number)
    }

    /// The known cells of a region that are joined to a known one.
    fn body(&self, start: Spot) -> Vec<Spot> {
        self.group(start, |square| square.shows(self[start].number))
    }

    /// A body and the nearest cells that it may take, until there are enough for its number.
    fn room(&self, body: &[Spot], avoid: Option<Spot>) -> Vec<Spot> {
        let (number, mut room, mut done) = (self[body[0]].number, Vec::with_capacity(16), 0);
        room.extend(body);
        while let Some(&from) = room.get(done).filter(|_| room.len() < usize::from(number)) {
            for next in self.around(from) {
                if self[next].is_known && self[next].number != number || Some(next) == avoid || room.contains(&next) {
                    continue;
                }
                let overfills = |other: Spot| {
                    self[other].shows(number)
                        && !room.contains(&other)
                        && body.len() + self.body(other).len() >= usize::from(number)
                };
                if self[next].is_known || !self.around(next).into_iter().any(overfills) {
                    room.push(next);
                }
            }
            done += 1;
        }
        room
    }
}
