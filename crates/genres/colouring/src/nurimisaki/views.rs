//! A cape looks in one direction, so its number leaves it at most four ways.

use enpitsu_core::prelude::*;
use enpitsu_rules::constraints::table::{Ways, one_of};
use enpitsu_rules::marks::{SIGHT, marked};

use super::CAPES;

pub(super) const VIEW: Rule = SIGHT.worded(phrase!("nurimisaki-view")).aided(AIDS).revealing(&reveal);
const AIDS: &[Aid] = &[Aid::new(Use::Always, &state).needing(&[CAPES.id]).replacing(&[SIGHT.id])];

/// A new circle would have to be a cape, and every cape has one.
fn reveal(puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
    let everywhere = SIGHT.reveal.into_iter().flat_map(|reveal| reveal(puzzle, answer));
    everywhere.filter(|&(place, _)| puzzle.clue(place).is_some()).collect()
}

fn state(puzzle: &Puzzle, model: &mut Stating) {
    let (size, shaded) = (puzzle.size, marked(model));
    for (cell, number) in puzzle.cell_numbers() {
        let beyond = (number as usize).saturating_sub(1);
        let has_room = |&dir: &Dir| beyond > 0 && size.ray(cell, dir).nth(beyond - 1).is_some();
        let way = |dir: Dir| -> Vec<Lit> {
            let along = size.ray(cell, dir).take(beyond + 1).enumerate();
            let aside = size.neighbours(cell).filter(|&next| next != cell.step(dir)).map(|next| shaded[next]);
            along.map(|(index, other)| shaded[other].is(index == beyond)).chain(aside).collect()
        };
        let listed: Vec<(Dir, Vec<Lit>)> = Dir::ALL.into_iter().filter(has_room).map(|dir| (dir, way(dir))).collect();
        let mut ways = Ways::default();
        listed.iter().for_each(|(_, lits)| ways.add(lits.iter().copied()));
        let mut here = model.at(cell, || msg!("nurimisaki-cannot-look", number, cell));
        here.detail(|| {
            Box::new(move |occasion| {
                let is_lost = |lit: &Lit| *lit == Lit::FALSE || (occasion.is_known)(!*lit);
                match Vec::from_iter(listed.iter().filter(|(_, lits)| !lits.iter().any(is_lost)))[..] {
                    [&(dir, _)] => msg!("nurimisaki-looks", number, cell, dir),
                    _ => msg!("nurimisaki-cannot-look", number, cell),
                }
            })
        });
        one_of(&mut here, ways, [], Pace::Local);
    }
}
