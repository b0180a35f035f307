//! Random loops, as the outline of a patch of faces that has no hole and does not touch itself at a corner.

use super::Drafting;
use crate::board::{Answer, Dir, Place};
use crate::vocabulary::loops::Lattice;

impl Drafting<'_> {
    /// A winding loop that passes most of the board.
    pub fn random_loop(&mut self, lattice: Lattice) -> Option<Answer> {
        let (faces, mut answer) = (lattice.faces(self.size), Answer::new(self.size));
        flip(&mut answer, self.pick(&faces)?);
        for _ in 0..4 + self.size.rows.max(self.size.cols) {
            for face in self.shuffled(faces.iter().copied()) {
                // A face with one side on the loop makes it longer, and one with three makes it shorter.
                let wish = [0.0, 0.9, 0.25, 0.03, 0.0][sides(face).iter().filter(|side| answer.on(side)).count()];
                if self.chance(wish) {
                    reroute(&mut answer, face);
                }
            }
        }
        Some(answer)
    }

    /// The loop moved across a face or two near a place.
    pub fn nudge_loop(&mut self, lattice: Lattice, old: &Answer, near: Place) -> Option<Answer> {
        let mut answer = old.clone();
        for _ in 0..3 {
            let cell = self.cell_near(near, 1);
            let face = if lattice == Lattice::Corners { cell.into() } else { self.pick(&cell.corners())?.into() };
            if lattice == Lattice::Corners || crate::board::Site::InnerCorners.contains(face, self.size) {
                reroute(&mut answer, face);
            }
        }
        (answer != *old).then_some(answer)
    }
}

/// Clockwise.
const AROUND: [Dir; 4] = [Dir::Up, Dir::Right, Dir::Down, Dir::Left];

fn sides(face: Place) -> [Place; 4] {
    AROUND.map(|dir| face.half_step(dir))
}

fn flip(answer: &mut Answer, face: Place) {
    sides(face).into_iter().for_each(|side| answer.set(side, (!answer.on(side)).then_some(1)));
}

/// Takes the loop round the other side of a face, if it stays one simple loop.
pub(crate) fn reroute(answer: &mut Answer, face: Place) -> bool {
    let on = sides(face).map(|side| answer.on(side));
    let stretches = (0..4).filter(|&side| on[side] && !on[(side + 1) % 4]).count();
    let free = (0..4).filter(|&side| !on[side] && !on[(side + 1) % 4]).all(|side| {
        let point = face.half_step(AROUND[side]).half_step(AROUND[(side + 1) % 4]);
        Dir::ALL.iter().all(|&dir| !answer.on(point.half_step(dir)))
    });
    if stretches == 1 && free {
        flip(answer, face);
    }
    stretches == 1 && free
}
